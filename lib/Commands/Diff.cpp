// gemm-select diff: where two sets of rules decide differently.

#include "Inputs.h"
#include "Output.h"

#include "gemm/Formats/Tensile/Lint.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Lookup.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Compare.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// For each solution of `after`, the same kernel in `before`: one of its name
/// that is not described otherwise, or else the only one described alike.
std::vector<SolutionId> counterpartsOf(const Library &before,
                                       const Library &after) {
  auto byIdentity = [](const Library &library) {
    std::map<std::string, std::vector<SolutionId>> groups;
    for (auto [id, solution] : llvm::enumerate(library.solutions))
      groups[tensile::identityOf(solution)].push_back(SolutionId(id));
    return groups;
  };
  std::vector<SolutionId> counterparts(after.solutions.size(), kNoSolution);
  auto old = byIdentity(before);
  for (const auto &[identity, ids] : byIdentity(after))
    if (ids.size() == 1 && old[identity].size() == 1)
      counterparts[ids.front()] = old[identity].front();

  auto isBare = [](const Solution &solution) {
    return solution.tiling == Tiling() && solution.parameters.empty();
  };
  for (auto [counterpart, now] : llvm::zip(counterparts, after.solutions)) {
    SolutionId namesake = before.findSolution(now.name);
    if (namesake == kNoSolution)
      continue;
    const Solution &then = before.solutions[namesake];
    if (isBare(then) || isBare(now) ||
        (then.tiling == now.tiling && then.parameters == now.parameters))
      counterpart = namesake;
  }
  return counterparts;
}

/// Old time over new time, at each measured size that has both.
using Speedups = std::map<Size, double>;

Speedups speedupsOf(const Library &before, const Library &after,
                    const Library *results) {
  auto timesOf = [&](const Library &logic) {
    std::map<Size, double> times;
    for (const Library *source :
         results ? std::vector{results} : std::vector{&after, &before})
      for (const SizeScore &score : evaluate(logic, *source).scores)
        if (score.outcome == SizeScore::Outcome::Scored &&
            (source == &logic || !times.contains(score.size)))
          times[score.size] = score.chosenTime;
    return times;
  };
  Speedups speedups;
  std::map<Size, double> now = timesOf(after);
  for (auto [size, old] : timesOf(before))
    if (now.contains(size))
      speedups[size] = old / now[size];
  return speedups;
}

/// The changes between one library of each side.
struct Difference {
  const Library &before, &after;
  Speedups speedups;
  std::vector<DecisionChange> changes =
      compareSelectors(before, after, counterpartsOf(before, after));

  static std::string choiceOf(const Library &library, const Size &size) {
    SolutionId chosen = select(library, size);
    return chosen == kNoSolution ? "none" : library.solutions[chosen].name;
  }

  static std::string sizesOf(const DecisionChange &change) {
    const Box &box = change.region.box();
    if (box.least == box.most)
      return box.least.str();
    auto spell = [](const SizeRegion &region) {
      Constraint condition = region.asConstraint();
      return condition.isAlways() ? "all sizes" : condition.str();
    };
    // The legality of a whole table's solutions would fill pages.
    constexpr size_t kLongestCondition = 400;
    std::string exact = spell(change.region);
    return exact.size() <= kLongestCondition
               ? exact
               : "part of " + spell(SizeRegion(box));
  }

  EfficiencySummary gainIn(const SizeRegion &region) const {
    std::vector<double> ratios;
    for (auto [size, speedup] : speedups)
      if (region.contains(size))
        ratios.push_back(speedup);
    return summarize(std::move(ratios));
  }

  std::string describe(const DecisionChange &change) const {
    if (!change.example)
      return "not proved alike, though no size was found to change";
    std::string text = concat(choiceOf(before, *change.example), " -> ",
                              choiceOf(after, *change.example));
    if (const Box &box = change.region.box(); box.least != box.most)
      text += concat(" at ", *change.example);
    if (EfficiencySummary gain = gainIn(change.region); gain.sizes > 0)
      text += concat("; ", formatFixed(gain.geomean, 3), " times the speed on ",
                     countOf(int64_t(gain.sizes), "measured size"));
    return text;
  }

  std::string text(size_t limit) const {
    std::string text =
        concat(after.name, ": ", countOf(std::ssize(changes), "region"),
               " differ", changes.size() == 1 ? "s\n" : "\n");
    for (const DecisionChange &change :
         llvm::ArrayRef(changes).take_front(limit))
      text += concat("  ", sizesOf(change), "\n    ", describe(change), '\n');
    if (changes.size() > limit)
      text += concat("  and ", changes.size() - limit,
                     " more; see --limit or --json\n");
    if (EfficiencySummary gain = gainIn({}); gain.sizes > 0)
      text +=
          concat("  on ", countOf(int64_t(gain.sizes), "measured size"), ": ",
                 formatFixed(gain.geomean, 3), " times the speed (geomean), ",
                 formatFixed(gain.worst, 3), " at worst\n");
    return text;
  }

  void writeGain(llvm::json::OStream &json, const SizeRegion &region) const {
    EfficiencySummary gain = gainIn(region);
    json.attribute("measured_sizes", gain.sizes);
    if (gain.sizes == 0)
      return;
    json.attribute("speedup", gain.geomean);
    json.attribute("worst_speedup", gain.worst);
  }

  void writeJson(llvm::json::OStream &json) const {
    json.attribute("name", jsonText(after.name));
    writeGain(json, {});
    json.attributeArray("regions", [&] {
      for (const DecisionChange &change : changes)
        json.object([&] {
          json.attribute("sizes", sizesOf(change));
          writeGain(json, change.region);
          if (change.example)
            json.attributeObject("example", [&] {
              writeSize(json, *change.example);
              json.attribute("before",
                             jsonText(choiceOf(before, *change.example)));
              json.attribute("after",
                             jsonText(choiceOf(after, *change.example)));
            });
        });
    });
  }
};

class Diff : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> before, load(beforePath));
    GEMM_TRY_ASSIGN(std::vector<Library> after, load(afterPath));
    std::vector<Library> measured;
    if (!resultPaths.empty()) {
      GEMM_TRY_ASSIGN(measured, results.import(resultPaths));
    }

    for (auto [old, now] : pairUp(before, after)) {
      const Library *times = resultsFor(*now, measured);
      Difference difference{*old, *now, speedupsOf(*old, *now, times)};
      if (!difference.changes.empty())
        differences.push_back(std::move(difference));
    }
    bool areAlike = differences.empty() && removed.empty() && added.empty();
    GEMM_TRY(
        asJson ? printJson([&](auto &json) { writeJson(json, areAlike); })
               : writeFile("-", areAlike ? "the two decide alike\n" : text()));
    return areAlike ? 0 : 1;
  }

private:
  Result<std::vector<Library>> load(const std::string &path) const {
    GEMM_TRY_ASSIGN(tensile::LogicFiles files, loadLogicWithErrors(path));
    std::vector<Library> libraries = std::move(files.libraries);
    for (Library &library : libraries) {
      GEMM_TRY(requireSelector(library, path));
      if (!tensile::isImported(library))
        continue;
      // Rows and solutions that decide nothing are no difference.
      tensile::shrink(library);
      if (rangeTree)
        tensile::followRangeTree(library);
    }
    return libraries;
  }

  static bool differInScope(const Library &old, const Library &now) {
    return tensile::isImported(old) && tensile::isImported(now) &&
           tensile::scopeNameOf(old) != tensile::scopeNameOf(now);
  }

  /// By problem type and scope, preferring the same name and then the same
  /// device.
  std::vector<std::pair<const Library *, const Library *>>
  pairUp(const std::vector<Library> &before,
         const std::vector<Library> &after) {
    removed = llvm::to_vector(llvm::make_pointer_range(before));
    added = llvm::to_vector(llvm::make_pointer_range(after));
    std::vector<std::pair<const Library *, const Library *>> pairs;
    auto pairWhere = [&](auto agree) {
      llvm::erase_if(added, [&](const Library *now) {
        auto *old = llvm::find_if(removed, [&](const Library *each) {
          return TypePattern::of(each->problem).matches(now->problem) &&
                 !differInScope(*each, *now) && agree(*each, *now);
        });
        if (old == removed.end())
          return false;
        pairs.emplace_back(*old, now);
        removed.erase(old);
        return true;
      });
    };
    pairWhere([](auto &old, auto &now) { return old.name == now.name; });
    pairWhere([&](auto &old, auto &now) {
      return old.device == now.device || before.size() + after.size() == 2;
    });
    return pairs;
  }

  std::string text() const {
    std::string text;
    for (auto [libraries, path] :
         {std::pair(&removed, &beforePath), std::pair(&added, &afterPath)})
      for (const Library *library : *libraries)
        text += concat(library->name, " (", library->problem,
                       tensile::isImported(*library)
                           ? "; " + tensile::scopeNameOf(*library)
                           : "",
                       "): only in ", path->getValue(), '\n');
    for (const Difference &difference : differences)
      text += difference.text(limit);
    return text;
  }

  void writeJson(llvm::json::OStream &json, bool areAlike) const {
    json.object([&] {
      json.attribute("alike", areAlike);
      for (auto [key, libraries] :
           {std::pair("removed", &removed), std::pair("added", &added)})
        json.attributeArray(key, [&] {
          for (const Library *library : *libraries)
            json.value(jsonText(library->name));
        });
      json.attributeArray("changed", [&] {
        for (const Difference &difference : differences)
          json.object([&] { difference.writeJson(json); });
      });
    });
  }

  cl::opt<std::string> beforePath{cl::Positional, cl::Required, cl::sub(flags),
                                  cl::desc("OLD")};
  cl::opt<std::string> afterPath{cl::Positional, cl::Required, cl::sub(flags),
                                 cl::desc("NEW")};
  cl::list<std::string> resultPaths{
      "results", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Weigh changes by these results, not the libraries' own")};
  ResultsFlags results{flags};
  cl::opt<bool> rangeTree{"range-tree", cl::sub(flags),
                          cl::desc("Compare Tensile logic by its range trees")};
  cl::opt<unsigned> limit{
      "limit", cl::sub(flags), cl::init(20), cl::value_desc("count"),
      cl::desc("How many regions of a library to list (20)")};
  cl::opt<bool> asJson{"json", cl::sub(flags),
                       cl::desc("Print one JSON object, with every region")};

  llvm::SmallVector<const Library *> removed, added;
  std::vector<Difference> differences;
};

RegisterCommand<Diff> diffCommand(
    "diff", "Show which sizes change solution, and what that gains or costs",
    "gemm-select diff old.mlir new.mlir --results results.csv\n\n"
    "The exit status is 0 if the two are proved to decide alike, and otherwise "
    "1.");

} // namespace
} // namespace gemm
