// Pruning to a count or a loss.

#include "Selection/SubsetSearch.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {
namespace {

using Ids = std::vector<SolutionId>;

class BudgetSearch {
public:
  BudgetSearch(const Library &library, const PruneBudget &budget)
      : library(library), budget(budget),
        losses(LossTable::measuredIn(library)) {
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
      kept = bestForCount(kept);
    } else {
      if (budget.maxLoss)
        coverWithin(*budget.maxLoss, kept);
      if (budget.meanLoss)
        kept = growToMeanLoss(kept);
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

  /// The pinned solutions come first among its members.
  SubsetSearch searchFrom(Ids kept) const {
    std::ranges::stable_partition(kept,
                                  [&](SolutionId id) { return isPinned(id); });
    SubsetSearch search(losses, losses.rows);
    for (SolutionId solution : kept)
      search.add(solution);
    return search;
  }

  Ids bestForCount(const Ids &kept) const {
    constexpr int kSwapRounds = 3;
    SubsetSearch search = searchFrom(kept);
    search.grow(budget.maxSolutions.value_or(kSaturated));
    search.improveBySwaps(pinned.size(), kSwapRounds, [&](Ids ids) {
      return servesEverySize(std::move(ids));
    });
    return search.members();
  }

  Ids growToMeanLoss(Ids kept) const {
    SubsetSearch search = searchFrom(kept);
    while (!meetsLosses(kept) && search.grow(kept.size() + 1))
      kept.push_back(search.members().back());
    return kept;
  }

  /// Greedy set cover: adds the solution that is within `bound` at the most
  /// sizes where no kept one is.
  void coverWithin(double bound, Ids &kept) const {
    while (true) {
      std::vector<float> least = losses.leastAmong(kept);
      std::vector<int64_t> covers(losses.columns());
      for (size_t row = 0; row < least.size(); ++row)
        if (!isWithin(least[row], bound))
          losses.forEachStored(row, [&](size_t column, float loss) {
            covers[column] += isWithin(loss, bound);
          });
      auto best = std::ranges::max_element(covers);
      if (best == covers.end() || *best == 0)
        return;
      kept.push_back(SolutionId(best - covers.begin()));
    }
  }

  bool isWithin(float loss, double bound) const {
    return loss <= float(bound) && loss < losses.unservedLoss;
  }

  bool meetsLosses(const Ids &kept) const {
    std::vector<float> least = losses.leastAmong(kept);
    return (!budget.meanLoss ||
            losses.weightedSum(least) <= *budget.meanLoss) &&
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

  const Library &library;
  const PruneBudget &budget;
  LossTable losses;
  /// The solutions that existing rules name.
  Ids pinned;
};

} // namespace

Result<Ids> solutionsWithinBudget(const Library &library,
                                  const PruneBudget &budget) {
  return BudgetSearch(library, budget).run();
}

Ids solutionsByUsefulness(const Library &library, size_t limit) {
  LossTable losses = LossTable::measuredIn(library);
  SubsetSearch search(losses, losses.rows);
  search.grow(limit);
  return search.members();
}

Loss lossOfKeeping(std::span<const SolutionId> kept, const Library &library) {
  LossTable losses = LossTable::measuredIn(library);
  std::vector<float> least = losses.leastAmong(kept);
  // Where no kept solution was timed, there is no loss to report.
  std::ranges::replace(least, losses.unservedLoss, 0.0F);
  return {losses.weightedSum(least),
          least.empty() ? 0 : std::ranges::max(least)};
}

} // namespace gemm
