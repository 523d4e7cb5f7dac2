// gemm-select explain: why one size gets its solution.

#include "ExplainNearest.h"
#include "Inputs.h"
#include "Output.h"
#include "Routing.h"
#include "gemm/Formats/Results.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Model/SizeIndex.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

using Rows = std::vector<std::vector<std::string>>;

struct Explanation {
  const Library &library;
  Size size;

  const std::string &nameOf(SolutionId solution) const {
    return library.solutions[solution].name;
  }

  std::string verdictOn(SolutionId solution) const {
    return concat("requires ", library.solutions[solution].requirement,
                  library.isLegal(solution, size) ? ", which holds"
                                                  : ", which fails");
  }

  std::string describe(const Pick &pick) const {
    if (!pick.ifLegal)
      return "pick " + nameOf(pick.solution);
    return concat("try ", nameOf(pick.solution), ": ",
                  verdictOn(pick.solution));
  }

  std::string describe(const Exact &exact) const {
    SolutionId hit = exact.find(size);
    return concat("exact, ", countOf(std::ssize(exact.entries), "entry"), ": ",
                  hit == kNoSolution ? "not listed" : nameOf(hit));
  }

  std::string describe(const Cheapest &cheapest) const {
    std::vector<std::pair<int64_t, SolutionId>> costs;
    Rows illegal;
    for (const Candidate &candidate : cheapest.candidates) {
      SolutionId solution = candidate.solution;
      if (library.isLegal(solution, size))
        costs.emplace_back(costOf(candidate, library.solutions[solution].tiling)
                               .evaluate(size),
                           solution);
      else
        illegal.push_back({nameOf(solution), verdictOn(solution)});
    }
    llvm::stable_sort(costs, llvm::less_first());
    Rows rows;
    for (auto [cost, solution] : costs) {
      int64_t least = std::max<int64_t>(costs.front().first, 1);
      rows.push_back(
          {nameOf(solution),
           concat("cost ", cost,
                  rows.empty()
                      ? ""
                      : concat(" (+",
                               formatPercent(double(cost) / double(least) - 1),
                               ')'))});
    }
    llvm::append_range(rows, illegal);
    return concat("cheapest of ", cheapest.candidates.size(), ":\n",
                  formatColumns(rows));
  }

  std::string describe(const Nearest &nearest) const {
    return explainNearest(nearest, library, size);
  }

  std::string describe(const When &when) const {
    if (&when.body == tensile::findRangeTree(library))
      return "range tree: Tensile's run time ignores it; --range-tree follows "
             "it";
    return concat("when ", when.condition, ": ",
                  when.condition.holds(size) ? "yes" : "no");
  }

  std::string describe(const Range &range) const {
    int64_t value = range.subject.evaluate(size);
    size_t index = range.caseOf(value);
    std::vector<std::string> sides;
    if (index > 0)
      sides.push_back(concat("above ", range.bounds[index - 1]));
    if (index < range.bounds.size())
      sides.push_back(concat("up to ", range.bounds[index]));
    return concat("range ", range.subject, " = ", value, ": ",
                  sides.empty() ? "any" : join(sides, ", "));
  }

  std::string path(const std::vector<TraceStep> &trace) const {
    std::string text = "path:\n";
    for (auto [rule, depth] : trace) {
      std::string step =
          rule->visit([&](const auto &form) { return describe(form); });
      for (std::string_view line : split(trim(step), '\n'))
        text += concat(std::string(2 * size_t(depth + 1), ' '), line, '\n');
    }
    return text;
  }

  /// The fastest solutions at the closest measured size, and the chosen one.
  std::string runnersUp(const Library &results, SolutionId chosen,
                        size_t count) const {
    const Table &table = results.measurements;
    if (table.empty())
      return "no measurements to compare with; add --results FILE\n";
    size_t row = SizeIndex(table.sizes()).closest(size);
    std::vector<std::pair<double, SolutionId>> ranking;
    for (SolutionId solution = 0; solution < std::ssize(results.solutions);
         ++solution)
      if (isTime(table.at(row, solution)))
        ranking.emplace_back(table.at(row, solution), solution);
    llvm::sort(ranking);
    Rows rows;
    for (auto [rank, entry] : llvm::enumerate(ranking)) {
      const std::string &name = results.solutions[entry.second].name;
      bool isChosen = chosen != kNoSolution && name == nameOf(chosen);
      if (rank < count || isChosen)
        rows.push_back({concat(rank + 1), name,
                        formatFixed(entry.first, 3) + " us",
                        formatFixed(ranking.front().first / entry.first, 3),
                        isChosen ? "chosen" : ""});
    }
    return concat(
        table.size(row) == size
            ? "measured at this size"
            : concat("measured at the closest size, ", table.size(row)),
        " (rank, solution, time, efficiency):\n", formatColumns(rows));
  }
};

/// What Tensile's run time does besides searching the library that answers.
std::string runTimeNotes(const tensile::Answer &answer, const Library &library,
                         const Size &size) {
  std::string text;
  for (const Library *other : answer.passedOver)
    if (other != &library)
      text += concat("fell through from ", other->name,
                     ", which has no solution for this size\n");
  if (!answer.library)
    return text;
  if (answer.solution != select(library, size))
    text += concat("row ", *answer.row,
                   " serves instead, once the rows of the other files of this "
                   "kind are joined\n");
  std::vector<std::string> conditions =
      tensile::unjudgedConditions(library.solutions[answer.solution]);
  if (!conditions.empty())
    text += concat("cannot be judged from sizes alone, and taken to hold:\n  ",
                   join(conditions, "\n  "), '\n');
  return text;
}

class Explain : public Command {
public:
  Result<int> run() override {
    if (positional.empty() == named.empty())
      return Error{"give one size after the logic, as MxNxK or MxNxKxBATCH"};
    GEMM_TRY_ASSIGN(Size size, parseSize(positional + named));
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    logic.load(gpu.readOptions()));
    if (llvm::any_of(libraries, [&](const Library &each) {
          return &each != &libraries.front() &&
                 (!tensile::isImported(each) ||
                  each.problem != libraries.front().problem);
        }))
      return logic.severalLibraries(libraries);
    GEMM_TRY(requireSelector(libraries.front(), logic.path()));
    GEMM_TRY_ASSIGN(tensile::Answer answer,
                    Router(libraries, gpu.target()).route({.size = size}));
    const Library &library =
        answer.library ? *answer.library : libraries.back();
    std::vector<Library> measured;
    const Library *results = &library;
    if (!resultPaths.empty()) {
      GEMM_TRY_ASSIGN(
          ImportedResults imported,
          importResults(resultPaths,
                        {.defaultType = library.problem, .size = size}));
      measured = std::move(imported.libraries);
      results = resultsFor(library, measured);
      if (!results)
        return Error{
            concat("the results time none of the solutions of ", logic.path()),
            resultPaths.front()};
    }

    std::vector<TraceStep> trace;
    select(library, size, &trace);
    SolutionId chosen = answer.solution;
    Explanation explanation{library, size};
    GEMM_TRY(writeFile(
        "-", concat(library.name, " at ", size, ": ",
                    chosen == kNoSolution ? "no solution"
                                          : explanation.nameOf(chosen),
                    '\n', explanation.path(trace),
                    runTimeNotes(answer, library, size),
                    explanation.runnersUp(*results, chosen, count))));
    return 0;
  }

private:
  LogicFlags logic{flags};
  TargetFlags gpu{flags};
  cl::opt<std::string> positional{cl::Positional, cl::sub(flags),
                                  cl::desc("MxNxK[xBATCH]")};
  cl::opt<std::string> named{"size", cl::sub(flags),
                             cl::value_desc("MxNxK[xBATCH]"),
                             cl::desc("Another way to give the size")};
  cl::list<std::string> resultPaths{
      "results", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Rank these results, not the library's own")};
  cl::opt<unsigned> count{"top", cl::sub(flags), cl::init(5),
                          cl::value_desc("count"),
                          cl::desc("How many solutions to rank (5)")};
};

RegisterCommand<Explain> explainCommand(
    "explain",
    "Show the path through the rules for one size, and the runners-up",
    "gemm-select explain rules.mlir 1760x16x1760");

} // namespace
} // namespace gemm
