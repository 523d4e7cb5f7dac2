#include "Sweep.h"

#include "Selection/Prove/ProofBudget.h"
#include "gemm/Model/FlatNearest.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Simplify.h"

#include <algorithm>

namespace gemm {

static void dropLosers(std::vector<Candidate> &candidates,
                       std::span<const Solution> solutions,
                       const SizeRegion &region) {
  // Position follows cost, since the first candidate wins a tie.
  using Rank = std::pair<int64_t, size_t>;
  Rank assured{kSaturated, candidates.size()};
  std::vector<Rank> best;
  for (const Candidate &candidate : candidates) {
    const Solution &solution = solutions[candidate.solution];
    Interval cost = region.box().rangeOf(costOf(candidate, solution.tiling));
    Rank worst{cost.most, best.size()};
    best.emplace_back(cost.least, best.size());
    if (worst < assured && region.implies(solution.requirement))
      assured = worst;
  }
  std::vector<Candidate> kept;
  for (Rank rank : best)
    if (rank <= assured)
      kept.push_back(candidates[rank.second]);
  candidates = std::move(kept);
}

Rules narrowRules(Rules rules, std::span<const Solution> solutions,
                  const SizeRegion &region) {
  for (Rule &rule : rules)
    if (auto *cheapest = rule.getIf<Cheapest>())
      dropLosers(cheapest->candidates, solutions, region);
    else if (const auto *table = rule.getIf<Nearest>();
             table && table->metric == Nearest::Metric::Equality)
      rule.form = asExact(*table, solutions);
  return simplifyRules(rules, solutions, region);
}

namespace {

/// Halves the region until the rules narrow to one answer, or until so few
/// sizes are left that asking for each is quicker.
struct Sweeper {
  static constexpr int64_t kFewSizes = 32, kMostParts = 2048;

  std::span<const Solution> solutions;
  Dim dim;
  std::vector<Run> runs;
  int64_t parts = 0;

  void extend(int64_t last, SolutionId answer, void *origin) {
    if (runs.empty() || runs.back().answer != answer)
      runs.push_back({last, answer, origin});
    runs.back().last = last;
  }

  void extendTo(const Size &size, const Rules &rules) {
    std::vector<TraceStep> trace;
    SolutionId answer = interpret(rules, solutions, size, &trace);
    extend(size[dim], answer,
           trace.empty() ? nullptr : trace.back().rule->origin);
  }

  bool cover(const Rules &rules, const SizeRegion &region) {
    if (++parts > kMostParts || ProofBudget::isSpent())
      return false;
    int64_t least = region.box().least[dim], most = region.box().most[dim];
    if (most - least < kFewSizes) {
      for (Size size = region.box().least; size[dim] <= most; ++size[dim])
        if (region.contains(size))
          extendTo(size, rules);
      return true;
    }
    if (region.isEmpty())
      return true;
    Rules local = narrowRules(rules, solutions, region);
    const Pick *pick = local.empty() ? nullptr : local.front().getIf<Pick>();
    if (local.empty() || (pick && !pick->ifLegal)) {
      extend(most, pick ? pick->solution : kNoSolution,
             pick ? local.front().origin : nullptr);
      return true;
    }
    Constraint isLower = Constraint::compare(dim, Relation::LessEqual,
                                             least + (most - least) / 2);
    return cover(local, region.where(isLower)) &&
           cover(local, region.where(isLower.negated()));
  }
};

} // namespace

std::optional<std::vector<Run>> sweep(const Rules &rules,
                                      std::span<const Solution> solutions,
                                      const SizeRegion &region, Dim dim) {
  // A table search never narrows, so it has to be asked at every size.
  bool searchesTable = std::ranges::any_of(
      rules, [](const Rule &rule) { return rule.getIf<Nearest>() != nullptr; });
  int64_t width = region.box().most[dim] - region.box().least[dim];
  if (searchesTable && width >= Sweeper::kFewSizes * Sweeper::kMostParts / 2)
    return std::nullopt;
  Sweeper sweeper{solutions, dim};
  if (!sweeper.cover(rules, region))
    return std::nullopt;
  return std::move(sweeper.runs);
}

} // namespace gemm
