// Cuts the domain into regions where one rule of each side decides.

#include "gemm/Selection/Compare.h"

#include "Model/Sampler.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Selection/Check.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace gemm {
namespace {

/// Takes a region and the rule that decides there, or null if none does.
using LeafVisitor = std::function<void(const SizeRegion &, const Rule *)>;

/// Finds the leaves that decide in a region, in a time that grows with their
/// number, and not with the whole tree's size.
class LeafFinder {
public:
  explicit LeafFinder(const Library &library) : library(library) {}

  void visitLeaves(const SizeRegion &region, const LeafVisitor &visit) {
    visit(visitLeaves(*library.selector, region, visit), nullptr);
  }

private:
  /// Returns what is left of `region` after `rules`. Tables of single sizes
  /// count as never answering.
  SizeRegion visitLeaves(const Rules &rules, SizeRegion region,
                         const LeafVisitor &visit) {
    for (const Rule &rule : rules) {
      if (region.isEmpty())
        break;
      const Constraint &unanswered = gapOf(rule);
      for (auto [index, end] = childrenWithin(rule, region.box()); index < end;
           ++index)
        visitLeaves(rule.children()[index],
                    region.where(rule.conditionOfChild(index)), visit);
      if (rule.children().empty() && !unanswered.isAlways())
        visit(region.where(unanswered.negated()), &rule);
      region = region.where(unanswered);
    }
    return region;
  }

  /// The first child that a size in `box` may reach, and the one past the last.
  static std::pair<size_t, size_t> childrenWithin(const Rule &rule,
                                                  const Box &box) {
    const auto *range = rule.getIf<Range>();
    if (!range)
      return {0, rule.children().size()};
    Interval values = box.rangeOf(range->subject);
    return {range->caseOf(values.least), range->caseOf(values.most) + 1};
  }

  const Constraint &gapOf(const Rule &rule) {
    auto [gap, isNew] = gaps.try_emplace(&rule);
    if (isNew)
      gap->second = unansweredBy(rule, library.solutions);
    return gap->second;
  }

  const Library &library;
  std::unordered_map<const Rule *, Constraint> gaps;
};

/// Whether many branches fall through to later rules, as in a forest of
/// decision trees. The prover would take hours to cut those into regions.
bool fallsThroughOften(const Library &library) {
  constexpr int64_t kMostOpenBranches = 16;
  int64_t open = 0;
  auto countIn = [&](const Rules &rules) {
    for (const Rule &rule : rules)
      open += &rule != &rules.back() && !rule.children().empty();
  };
  countIn(*library.selector);
  walk(*library.selector, [&](const Rule &rule) {
    std::ranges::for_each(rule.children(), countIn);
  });
  return open > kMostOpenBranches;
}

/// The one answer of a leaf, if it has but one.
std::optional<SolutionId> soleAnswerOf(const Rule *leaf) {
  if (!leaf)
    return kNoSolution;
  std::vector<SolutionId> named = solutionsNamedBy(*leaf);
  if (std::ranges::count(named, named.front()) < std::ssize(named))
    return std::nullopt;
  return named.front();
}

/// Speeds only break ties, so their order is all that matters.
std::vector<size_t> speedRanksOf(const Nearest &table) {
  std::vector<double> speeds;
  speeds.reserve(table.rows.size());
  for (const Nearest::Row &row : table.rows)
    speeds.push_back(table.isGrid() ? 0 : row.speed);
  std::vector<double> ascending = speeds;
  std::ranges::sort(ascending);
  std::vector<size_t> ranks(speeds.size());
  std::ranges::transform(speeds, ranks.begin(), [&](double speed) {
    return std::ranges::lower_bound(ascending, speed) - ascending.begin();
  });
  return ranks;
}

class Comparison {
public:
  Comparison(const Library &before, const Library &after,
             std::span<const SolutionId> counterparts)
      : before(before), after(after), counterparts(counterparts) {}

  std::vector<DecisionChange> run() {
    for (const Library *side : {&before, &after})
      for (const Size &size : listedSizes(*side->selector))
        listed.insert(size);
    for (const Size &size : listed)
      if (changes(size))
        found.push_back({SizeRegion(Box{size, size}), size});

    compareLists(*before.selector, *after.selector, {});
    return std::move(found);
  }

private:
  bool isSameKernel(SolutionId old, SolutionId now) const {
    return old == kNoSolution || now == kNoSolution ? old == now
                                                    : counterparts[now] == old;
  }

  bool changes(const Size &size) const {
    return !isSameKernel(oldChoice.select(size), newChoice.select(size));
  }

  /// Whether a rule would treat the two alike.
  bool areAlike(SolutionId old, SolutionId now) const {
    const Solution &first = before.solutions[old],
                   &second = after.solutions[now];
    return isSameKernel(old, now) && first.requirement == second.requirement;
  }

  bool areAlike(const Pick &old, const Pick &now) const {
    return old.ifLegal == now.ifLegal && areAlike(old.solution, now.solution);
  }

  /// Listed sizes are compared one by one.
  bool areAlike(const Exact &, const Exact &) const { return true; }

  bool areAlike(const Cheapest &old, const Cheapest &now) const {
    return std::ranges::equal(
        old.candidates, now.candidates, [&](const auto &a, const auto &b) {
          return areAlike(a.solution, b.solution) &&
                 costOf(a, before.solutions[a.solution].tiling) ==
                     costOf(b, after.solutions[b.solution].tiling);
        });
  }

  bool areAlike(const Nearest &old, const Nearest &now) const {
    return old.metric == now.metric &&
           std::ranges::equal(old.rows, now.rows,
                              [&](const auto &a, const auto &b) {
                                return old.keyOf(a.size) == now.keyOf(b.size) &&
                                       areAlike(a.solution, b.solution);
                              }) &&
           speedRanksOf(old) == speedRanksOf(now);
  }

  bool areAlike(const When &old, const When &now) const {
    return old.condition == now.condition && areAlike(old.body, now.body);
  }

  bool areAlike(const Range &old, const Range &now) const {
    return old.subject == now.subject && old.bounds == now.bounds &&
           areAlike(old.cases, now.cases);
  }

  bool areAlike(const Rule &old, const Rule &now) const {
    return old.visit([&]<typename Form>(const Form &form) {
      return now.getIf<Form>() && areAlike(form, *now.getIf<Form>());
    });
  }

  template <typename T>
  bool areAlike(const std::vector<T> &old, const std::vector<T> &now) const {
    return std::ranges::equal(
        old, now, [&](const T &a, const T &b) { return areAlike(a, b); });
  }

  /// Follows the two trees for as long as they branch alike. Sizes that reach
  /// no difference between them cannot change.
  void compareLists(const Rules &old, const Rules &now,
                    const SizeRegion &region) {
    auto branchAlike = [&](const Rule &a, const Rule &b) {
      if (const auto *when = a.getIf<When>(); when && b.getIf<When>())
        return when->condition == b.getIf<When>()->condition;
      if (const auto *range = a.getIf<Range>(); range && b.getIf<Range>())
        return range->subject == b.getIf<Range>()->subject &&
               range->bounds == b.getIf<Range>()->bounds;
      return areAlike(a, b);
    };
    if (!std::ranges::equal(old, now, branchAlike))
      return compareRegion(region);
    for (size_t at = 0; at < old.size(); ++at)
      for (size_t index = 0; index < old[at].children().size(); ++index)
        compareLists(old[at].children()[index], now[at].children()[index],
                     region.where(old[at].conditionOfChild(index)));
  }

  void compareRegion(const SizeRegion &region) {
    if (isTangled)
      return report(region);
    oldLeaves.visitLeaves(
        region, [&](const SizeRegion &outer, const Rule *old) {
          newLeaves.visitLeaves(outer,
                                [&](const SizeRegion &inner, const Rule *now) {
                                  compareLeaves(inner, old, now);
                                });
        });
  }

  void compareLeaves(const SizeRegion &region, const Rule *old,
                     const Rule *now) {
    std::optional<SolutionId> first = soleAnswerOf(old),
                              second = soleAnswerOf(now);
    if (first && second ? isSameKernel(*first, *second)
                        : old && now && areAlike(*old, *now))
      return;
    report(region);
  }

  void report(const SizeRegion &region) {
    Witness unlisted = region.findSize(
        [&](const Size &size) { return listed.contains(size); });
    if (unlisted.provedNone())
      return;
    found.push_back({region, unlisted.size && changes(*unlisted.size)
                                 ? unlisted.size
                                 : probe(region)});
  }

  /// Costs and distances are beyond the prover, so this looks for a size that
  /// changes by seeded chance: near the listed ones, and anywhere.
  std::optional<Size> probe(const SizeRegion &region) const {

    auto shows = [&](const Size &size) {
      return region.contains(size) && !listed.contains(size) && changes(size);
    };
    for (const DecisionChange &change : found) {
      Size beside = change.example.value_or(Size());
      ++beside.m;
      if (shows(beside))
        return beside;
    }

    constexpr int kProbes = 2000;
    constexpr int64_t kWidestRatio = 1 << 16;
    Box box = region.box();
    for (Dim dim : kDims)
      box.most[dim] = std::min(box.most[dim], box.least[dim] * kWidestRatio);
    SizeSampler sampler(box);
    for (int trial = 0; trial < kProbes; ++trial) {
      // Many kernels need aligned extents, and most calls have no batch.
      Size size = sampler.inside(trial % 2 ? Size{8, 8, 8} : Size());
      if (trial % 4 != 0)
        size.batch = box.least.batch;
      if (shows(size))
        return size;
    }
    return std::nullopt;
  }

  const Library &before, &after;
  std::span<const SolutionId> counterparts;
  Evaluator oldChoice{before}, newChoice{after};
  LeafFinder oldLeaves{before}, newLeaves{after};
  bool isTangled = fallsThroughOften(before) || fallsThroughOften(after);
  std::set<Size> listed;
  std::vector<DecisionChange> found;
};

} // namespace

std::vector<DecisionChange>
compareSelectors(const Library &before, const Library &after,
                 std::span<const SolutionId> counterparts) {
  return Comparison(before, after, counterparts).run();
}

} // namespace gemm
