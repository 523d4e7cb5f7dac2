// Building and merging the range tree.

#ifndef GEMM_SELECTION_RANGES_H
#define GEMM_SELECTION_RANGES_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Who may be picked for a range of sizes.
enum class RangeTrust {
  /// A solution with an unexplained failure gets only exact entries.
  Strict,
  /// Any winner, as in Tensile.
  AnyWinner,
  Tensile = AnyWinner
};

/// Exact entries for the exact sizes, then Tensile's tree over batch, k, m and
/// n for the samples, with guards. Every measured size gets its fastest
/// solution; any other gets that of the next larger measured size.
Rules buildRanges(const Library &library, RangeTrust trust);

/// Joins neighbouring cases that decide alike.
Rules mergeEqualRanges(const Rules &rules, std::span<const Solution> solutions);

/// Also joins cases that differ, as long as each measured size keeps its time
/// or gets one within `tolerance` (0.02 is 2%) of its best.
Rules mergeRangesWithin(double tolerance, const Library &library);

} // namespace gemm

#endif // GEMM_SELECTION_RANGES_H
