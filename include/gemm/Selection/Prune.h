// Choosing which solutions to keep. Each function returns them ascending.

#ifndef GEMM_SELECTION_PRUNE_H
#define GEMM_SELECTION_PRUNE_H

#include "gemm/Model/Library.h"

namespace gemm {

/// All but the solutions that are broken, that failed wherever they were tried,
/// or whose `requires` no size meets.
std::vector<SolutionId> validSolutions(const Library &library);

/// The fastest solution of each size: Tensile's algorithm 1.
std::vector<SolutionId> winningSolutions(const Library &library);

/// Tensile's algorithm 0: drops the solution that saves least time while its
/// share of all savings is under `minImportance`.
std::vector<SolutionId> importantSolutions(const Library &library,
                                           double minImportance);

/// Losses are fractions of the best time: 0.02 means 2% slower.
struct PruneBudget {
  std::optional<int64_t> maxSolutions;
  std::optional<double> maxLoss;
  /// Weighted by the workload.
  std::optional<double> meanLoss;
};

/// Few solutions that meet the budget's losses, or the best for its count.
/// Fails if the count is too small to serve every size or to meet a loss.
Result<std::vector<SolutionId>>
solutionsWithinBudget(const Library &library, const PruneBudget &budget);

/// Adds to `kept` until it serves every size that the whole library serves,
/// measured or not.
void keepEverySizeServed(std::vector<SolutionId> &kept, const Library &library);

/// What a perfect choice among `kept` loses against the whole library.
struct Loss {
  double mean = 0, worst = 0;
};
Loss lossOfKeeping(std::span<const SolutionId> kept, const Library &library);

/// Solutions in the order that lowers the mean loss fastest, at most `limit`.
std::vector<SolutionId> solutionsByUsefulness(const Library &library,
                                              size_t limit);

} // namespace gemm

#endif // GEMM_SELECTION_PRUNE_H
