// Pruning to a count or a loss.

// Both are NP-hard (k-median and set cover), so the sets are built greedily and
// then improved by swaps, or by dropping what became redundant.

#include "Selection/LossMatrix.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>
#include <queue>

namespace gemm {
namespace {

using Ids = std::vector<SolutionId>;

/// Adds the solution that lowers the mean loss most, until `done` or until none
/// lowers it.
void addUsefulSolutions(Ids &kept, const LossMatrix &losses,
                        const std::function<bool(double meanLoss)> &done) {
  // A gain only shrinks as the set grows, so an old one is an upper bound and
  // most need not be computed again. Negated ids favour the first on a tie.
  std::priority_queue<std::pair<double, SolutionId>> gains;
  for (SolutionId solution = 0; solution < losses.solutions(); ++solution)
    gains.emplace(INFINITY, -solution);
  std::vector<float> least = losses.leastOf(kept);
  for (double mean = losses.mean(least); !gains.empty() && !done(mean);) {
    SolutionId solution = -gains.top().second;
    gains.pop();
    std::pair gain(mean - losses.meanWith(least, solution), -solution);
    if (gain.first <= 0)
      continue;
    if (!gains.empty() && gain < gains.top()) {
      gains.push(gain);
      continue;
    }
    kept.push_back(solution);
    least = losses.leastOf(kept);
    mean = losses.mean(least);
  }
}

class BudgetSearch {
public:
  BudgetSearch(const Library &library, const PruneBudget &budget)
      : library(library), budget(budget), losses(library) {
    if (library.selector)
      pinned = referencedSolutions(*library.selector);
  }

  Result<Ids> run() {
    Ids kept = pinned;
    keepEverySizeServed(kept, library);
    if (exceedsCount(kept))
      return tooMany(kept, pinned.empty() ? "to serve every size"
                                          : "by the existing rules");

    if (!budget.maxLoss && !budget.meanLoss) {
      addUsefulSolutions(kept, losses, [&](double) {
        return budget.maxSolutions == std::ssize(kept);
      });
      improveBySwaps(kept);
    } else {
      if (budget.maxLoss)
        coverWithin(*budget.maxLoss, kept);
      if (budget.meanLoss)
        addUsefulSolutions(kept, losses, [&](double mean) {
          return mean <= *budget.meanLoss;
        });
      dropRedundant(kept);
      if (exceedsCount(kept))
        return tooMany(kept, "to keep the loss within its bound");
    }
    std::ranges::sort(kept);
    return kept;
  }

private:
  bool exceedsCount(const Ids &kept) const {
    return budget.maxSolutions && std::ssize(kept) > *budget.maxSolutions;
  }

  Error tooMany(const Ids &kept, std::string_view purpose) const {
    return {concat(countOf(std::ssize(kept), "solution"), " are needed ",
                   purpose, ", but at most ", *budget.maxSolutions,
                   " may be kept")};
  }

  bool isPinned(SolutionId solution) const {
    return std::ranges::binary_search(pinned, solution);
  }

  bool servesEverySize(Ids kept) const {
    size_t before = kept.size();
    keepEverySizeServed(kept, library);
    return kept.size() == before;
  }

  void coverWithin(double bound, Ids &kept) const {
    while (true) {
      std::vector<float> least = losses.leastOf(kept);
      std::vector<size_t> uncovered;
      for (size_t row = 0; row < least.size(); ++row)
        if (!isWithin(least[row], bound))
          uncovered.push_back(row);
      if (uncovered.empty())
        return;
      std::vector<int64_t> covers(losses.solutions());
      for (SolutionId solution = 0; solution < losses.solutions(); ++solution)
        covers[solution] = std::ranges::count_if(uncovered, [&](size_t row) {
          return isWithin(losses.of(solution)[row], bound);
        });
      kept.push_back(
          SolutionId(std::ranges::max_element(covers) - covers.begin()));
    }
  }

  static bool isWithin(float loss, double bound) {
    return loss <= float(bound) && loss < LossMatrix::kUnknown;
  }

  bool meetsLosses(const Ids &kept) const {
    std::vector<float> least = losses.leastOf(kept);
    return (!budget.meanLoss || losses.mean(least) <= *budget.meanLoss) &&
           (!budget.maxLoss || std::ranges::all_of(least, [&](float loss) {
             return isWithin(loss, *budget.maxLoss);
           }));
  }

  void dropRedundant(Ids &kept) const {
    for (SolutionId solution : Ids(kept)) {
      Ids others = kept;
      std::erase(others, solution);
      if (!isPinned(solution) && meetsLosses(others) && servesEverySize(others))
        kept = std::move(others);
    }
  }

  void improveBySwaps(Ids &kept) const {
    constexpr int kMostSweeps = 3;
    Ids before;
    for (int sweep = 0; sweep < kMostSweeps && before != kept; ++sweep) {
      before = kept;
      for (size_t seat = 0; seat < kept.size(); ++seat)
        if (!isPinned(kept[seat]))
          fillSeat(kept, seat);
    }
  }

  /// Puts at `seat` the solution that does best beside the others.
  void fillSeat(Ids &kept, size_t seat) const {
    Ids trial = kept;
    trial.erase(trial.begin() + seat);
    std::vector<float> least = losses.leastOf(trial);
    std::vector<double> means(losses.solutions());
    for (SolutionId solution = 0; solution < losses.solutions(); ++solution)
      means[solution] = losses.meanWith(least, solution);
    auto best = SolutionId(std::ranges::min_element(means) - means.begin());
    trial.push_back(best);
    if (means[best] < means[kept[seat]] && servesEverySize(trial))
      kept[seat] = best;
  }

  const Library &library;
  const PruneBudget &budget;
  LossMatrix losses;
  /// The solutions that existing rules name.
  Ids pinned;
};

} // namespace

Result<Ids> solutionsWithinBudget(const Library &library,
                                  const PruneBudget &budget) {
  return BudgetSearch(library, budget).run();
}

Ids solutionsByUsefulness(const Library &library, size_t limit) {
  Ids order;
  addUsefulSolutions(order, LossMatrix(library),
                     [&](double) { return order.size() >= limit; });
  return order;
}

Loss lossOfKeeping(std::span<const SolutionId> kept, const Library &library) {
  LossMatrix losses(library);
  std::vector<float> least = losses.leastOf(kept);
  // Where no kept solution was timed, there is no loss to report.
  std::ranges::replace(least, LossMatrix::kUnknown, 0.0F);
  return {losses.mean(least), least.empty() ? 0 : std::ranges::max(least)};
}

} // namespace gemm
