// Fewer solutions for rules that exist, when each one costs code.

#ifndef GEMM_LIB_SELECTION_PRUNE_CAPCHOICES_H
#define GEMM_LIB_SELECTION_PRUNE_CAPCHOICES_H

#include "gemm/Selection/Prune.h"
#include "gemm/Selection/Region.h"

namespace gemm {

struct CappedChoices {
  std::vector<SolutionId> kept;
  /// Against the rules as they were.
  double meanLoss = 0;
};

/// The solutions to keep within `budget`, for sizes drawn evenly from each of
/// `regions`. Measurements may be sparse or gone, so the rules' own cost
/// formulas say what a runner-up loses. A solution that has no runner-up stays.
Result<CappedChoices> capChoices(const Library &library,
                                 std::span<const SizeRegion> regions,
                                 const PruneBudget &budget);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_PRUNE_CAPCHOICES_H
