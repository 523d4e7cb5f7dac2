// Where two selectors decide differently.

#ifndef GEMM_SELECTION_COMPARE_H
#define GEMM_SELECTION_COMPARE_H

#include "gemm/Model/Library.h"
#include "gemm/Selection/Region.h"

namespace gemm {

struct DecisionChange {
  /// Holds the sizes that change. Where a side searches by cost or distance, it
  /// may hold others too.
  SizeRegion region;
  /// Absent when no size was found to change, yet the two sides could not be
  /// proved alike there.
  std::optional<Size> example;
};

/// Empty only if every size is proved to get the same kernel from both.
/// `counterparts` gives, for each solution of `after`, the same kernel in
/// `before`, or `kNoSolution`. Sizes that a table lists come first, one by one.
std::vector<DecisionChange>
compareSelectors(const Library &before, const Library &after,
                 std::span<const SolutionId> counterparts);

} // namespace gemm

#endif // GEMM_SELECTION_COMPARE_H
