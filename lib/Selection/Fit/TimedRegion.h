// Where a solution was tried, in a table that did not try it everywhere.

#ifndef GEMM_LIB_SELECTION_FIT_TIMEDREGION_H
#define GEMM_LIB_SELECTION_FIT_TIMEDREGION_H

#include "gemm/Model/Library.h"
#include <span>

namespace gemm::fit {

/// How many times slower a solution is taken to be where it should not be
/// relied on. Any real loss is smaller.
inline constexpr double kDistrust = 5;

/// Bounds and alignments that hold wherever `solution` was tried, and that
/// leave out too many measured sizes to be chance. It is always true of a
/// solution that was tried everywhere, or at random.
Constraint timedRegionOf(SolutionId solution, const Library &library);

/// Holds where some extent is under half or over twice all that were measured.
Constraint farOutside(std::span<const Size> measured);

/// Makes each of `times` whose region lacks `size` slower than any other.
void distrustOutsideRegions(std::span<double> times,
                            std::span<const Constraint> regions,
                            const Size &size);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_TIMEDREGION_H
