#include "Diff.h"

#include "Model/Configs.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Selection/Compare.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

namespace gemm {
namespace {

/// For each solution of `after`, the same kernel in `before`: one of its name
/// that is not described otherwise, or else the only one described alike.
std::vector<SolutionId> counterpartsOf(const Library &before,
                                       const Library &after) {
  if (before.metadata.contains(kIsNameless) !=
      after.metadata.contains(kIsNameless))
    return matchSolutions(after, before);
  // One side may be native, and both must be judged alike.
  const Conventions &conventions = conventionsOf(
      &conventionsOf(before) == &nativeConventions(before) ? after : before);
  auto byIdentity = [&](const Library &library) {
    std::map<std::string, std::vector<SolutionId>> groups;
    for (auto [id, solution] : llvm::enumerate(library.solutions))
      groups[conventions.identityOf(solution)].push_back(SolutionId(id));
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

EfficiencySummary speedupIn(const SizeRegion &region,
                            const Speedups &speedups) {
  std::vector<double> ratios;
  for (auto each = speedups.lower_bound(region.box().least);
       each != speedups.end() && each->first <= region.box().most; ++each)
    if (region.contains(each->first))
      ratios.push_back(each->second);
  return summarize(std::move(ratios));
}

std::string spell(const SizeRegion &region) {
  const Box &box = region.box();
  if (box.least == box.most)
    return box.least.str();
  auto textOf = [](const Constraint &condition) {
    return condition.isAlways() ? "all sizes" : condition.str();
  };
  // The legality of a whole table's solutions would fill pages.
  constexpr size_t kLongestCondition = 400;
  std::string exact = textOf(region.asConstraint());
  return exact.size() <= kLongestCondition
             ? exact
             : "part of " + textOf(SizeRegion(box).asConstraint());
}

DiffReport::Changed changesBetween(const Library &before, const Library &after,
                                   const Library *results) {
  Speedups speedups = speedupsOf(before, after, results);
  std::vector<SolutionId> counterparts = counterpartsOf(before, after);
  DiffReport::Changed changed{after.name,
                              {},
                              speedupIn({}, speedups),
                              changedRowsOf(before, after, counterparts)};
  Evaluator oldChoice(before), newChoice(after);
  for (const auto &[region, example] :
       compareSelectors(before, after, counterparts)) {
    auto choiceOf = [&](const Library &library, const Evaluator &evaluator) {
      SolutionId chosen = example ? evaluator.select(*example) : kNoSolution;
      return chosen == kNoSolution ? "none" : library.solutions[chosen].name;
    };
    changed.regions.push_back(
        {spell(region), region.box().least == region.box().most, example,
         choiceOf(before, oldChoice), choiceOf(after, newChoice),
         speedupIn(region, speedups)});
  }
  return changed;
}

Result<std::vector<Library>>
openSide(const Input &input, const DiffOptions &options, Listener &listener) {
  LogicOptions source{input};
  source.narrowTo({options.architecture});
  // Kernels are told apart by their parameters.
  source.read.lookupOnly = false;
  GEMM_TRY_ASSIGN(Logic logic, openLogic(source, listener));
  GEMM_TRY(logic.requireSelectors());
  for (Library &library : logic.libraries) {
    conventionsOf(library).normalize(library);
    if (options.rangeTree)
      conventionsOf(library).activateInactiveRules(library);
  }
  return std::move(logic.libraries);
}

/// A library that has no partner yet.
struct Single {
  Single(const Library &library)
      : library(&library),
        scope(conventionsOf(library).applicabilityOf(library).description) {}

  bool mayPairWith(const Single &other) const {
    // A file of configs says little of its type, and nothing of our labels.
    if (library->metadata.contains(kIsNameless) !=
        other.library->metadata.contains(kIsNameless))
      return llvm::any_of(matchSolutions(*library, *other.library),
                          [](SolutionId id) { return id != kNoSolution; });
    return TypePattern::of(library->problem).matches(other.library->problem) &&
           library->labels == other.library->labels &&
           (scope.empty() || other.scope.empty() || scope == other.scope);
  }
  operator DiffReport::Unpaired() const {
    return {library->name, concat(library->problem, scope.empty() ? "" : "; ",
                                  scope, library->labels.empty() ? "" : "; ",
                                  describe(library->labels))};
  }

  const Library *library;
  std::string scope;
};

} // namespace

Result<DiffReport> diffLogic(const DiffOptions &options, Listener &listener) {
  GEMM_TRY_ASSIGN(std::vector<Library> before,
                  openSide(options.before, options, listener));
  GEMM_TRY_ASSIGN(std::vector<Library> after,
                  openSide(options.after, options, listener));
  GEMM_TRY_ASSIGN(std::vector<Library> measured,
                  openResults(withLabelsOf(after, options.results), listener));
  DiffReport report;
  std::vector<Single> removed(before.begin(), before.end()),
      added(after.begin(), after.end());
  auto pairWhere = [&](auto agree) {
    llvm::erase_if(added, [&](const Single &now) {
      auto old = llvm::find_if(removed, [&](const Single &each) {
        return each.mayPairWith(now) && agree(*each.library, *now.library);
      });
      if (old == removed.end())
        return false;
      if (auto changed = changesBetween(*old->library, *now.library,
                                        resultsFor(*now.library, measured));
          !changed.regions.empty())
        report.changed.push_back(std::move(changed));
      removed.erase(old);
      return true;
    });
  };
  auto haveOneDevice = [](const Library &old, const Library &now) {
    return old.device.name == now.device.name;
  };
  pairWhere([&](auto &old, auto &now) {
    return haveOneDevice(old, now) && old.name == now.name;
  });
  pairWhere(haveOneDevice);
  // A name such as f32_NN_2 says nothing of which device is meant.
  pairWhere([&](auto &old, auto &now) {
    return before.size() + after.size() == 2 ||
           (old.name == now.name &&
            (old.device.name.empty() || now.device.name.empty()));
  });
  report.removed.assign(removed.begin(), removed.end());
  report.added.assign(added.begin(), added.end());
  return report;
}

} // namespace gemm
