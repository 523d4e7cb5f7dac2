// Why one size gets its solution.

#include "ExplainNearest.h"
#include "Model/ImportedLogic.h"
#include "Query.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Model/SizeIndex.h"
#include "gemm/Support/Text.h"
#include "gemm/Target/RuleWriter.h"
#include "llvm/ADT/STLExtras.h"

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
    if (&when.body == inactiveRulesOf(library))
      return concat("range tree: ", conventionsOf(library).runTimeName(),
                    "'s run time ignores it; --range-tree follows it");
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

  std::string laterAnswers(size_t count) const {
    std::vector<std::string> names;
    for (SolutionId solution : rankSolutions(library, size, count))
      names.push_back(nameOf(solution));
    return names.size() < 2 ? "" : concat("ranking: ", join(names, ", "), '\n');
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

/// What the run time does besides searching the library that answers.
std::string runTimeNotes(const Route &route, const Library &library,
                         const Call &call, const Hardware &hardware) {
  std::string text;
  for (const Library *other : route.passedOver)
    if (other != &library)
      text += concat("fell through from ", other->name,
                     ", which has no solution for this size\n");
  if (route.isPredicted)
    text +=
        "the run time ranks this library's solutions by a model of its own\n";
  if (!route.library)
    return text;
  const Conventions &conventions = conventionsOf(library);
  if (SolutionId first = select(library, call.size);
      first != kNoSolution &&
      !conventions.allows(library, library.solutions[first], call, hardware))
    text += concat("the call's arguments or the GPU rule out ",
                   library.solutions[first].name, '\n');
  else if (route.solution != first)
    text += concat("row ", *route.row,
                   " serves instead, once the rows of the other files of this "
                   "kind are joined\n");
  std::vector<std::string> conditions = conventions.assumptionsOf(
      library, library.solutions[route.solution], call, hardware);
  if (auto index =
          conventions.indexOf(library, library.solutions[route.solution]))
    text += concat("solution index: ", *index, '\n');
  if (!conditions.empty())
    text += concat("cannot be judged from sizes alone, and taken to hold:\n  ",
                   join(conditions, "\n  "), '\n');
  return text;
}

} // namespace

Result<std::string> explainChoice(const Logic &logic,
                                  const ExplainOptions &options,
                                  Listener &listener) {
  std::span libraries(logic.libraries);
  if (options.library)
    libraries = libraries.subspan(*options.library, 1);
  Router router = routerFor(libraries, options.hardware);
  const Size &size = options.size;
  Call call{.size = size, .labels = options.labels};
  std::vector<const Library *> asked = router.librariesFor(call);
  if (asked.empty() && !call.labels.empty())
    return Error{concat("no library is for ", quote(describe(call.labels)),
                        "; there are ", logic.names()),
                 logic.path};
  // A size alone names no type.
  if (asked.size() > 1 && llvm::any_of(asked, [&](const Library *each) {
        return each->problem != asked.front()->problem ||
               (!isImportedLogic(each->metadata) &&
                each->labels == asked.front()->labels && each != asked.front());
      }))
    return Error{"choose one of the libraries with --library: " + logic.names(),
                 logic.path};
  for (const Library &library : libraries)
    if (Status checked = checkHasSelector(library); !checked.ok())
      return logic.errorAt(library, checked.error().message);
  GEMM_TRY(router.checkUnambiguous(call));
  Route route = router.route(call);
  for (const std::string &guess : router.guesses())
    listener.warn({guess});
  const Library &library = route.library ? *route.library
                           : route.passedOver.empty()
                               ? libraries.back()
                               : *route.passedOver.back();

  std::optional<Library> results;
  if (!options.results.empty()) {
    GEMM_TRY_ASSIGN(results,
                    openResultsFor(library, options.results, size, listener));
  }
  std::vector<TraceStep> trace;
  select(library, size, &trace);
  Explanation explanation{library, size};
  return concat(
      library.name, " at ", size, ": ",
      route.library ? explanation.nameOf(route.solution) : "no solution", '\n',
      library.labels.empty()
          ? ""
          : concat("labels: ", describe(library.labels), '\n'),
      explanation.path(trace),
      explanation.laterAnswers(options.rankedSolutions),
      runTimeNotes(route, library, call, options.hardware),
      explanation.runnersUp(results ? *results : library, route.solution,
                            options.rankedSolutions));
}

} // namespace gemm
