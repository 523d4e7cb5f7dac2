// For tables that hold only each size's winner, and so no loss to learn from.

#ifndef GEMM_LIB_SELECTION_FIT_WINNERS_H
#define GEMM_LIB_SELECTION_FIT_WINNERS_H

#include "Measurements.h"
#include "gemm/Model/SizeIndex.h"

namespace gemm::fit {

/// Guesses that a solution is fast where it, or one with a like tile, won at
/// the sizes nearby.
class WinnerVotes {
public:
  /// `measurements` must outlive the votes.
  explicit WinnerVotes(const Measurements &measurements);

  /// As `CostModel::predict`.
  Table predict(std::span<const Size> sizes,
                std::span<const SolutionId> solutions) const;

private:
  const Measurements *measurements;
  SizeIndex index;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_WINNERS_H
