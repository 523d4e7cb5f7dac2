// Shrinks a table search to the rows that matter in a region.

#ifndef GEMM_LIB_SELECTION_REWRITE_NARROWNEAREST_H
#define GEMM_LIB_SELECTION_REWRITE_NARROWNEAREST_H

#include "gemm/Model/Nearest.h"
#include "gemm/Selection/Region.h"

namespace gemm {

/// Drops rows that are never the closest legal one in `region`. It can tell
/// under the Euclidean, Manhattan and ratio metrics, and leaves others alone.
void dropFarRows(Nearest &table, std::span<const Solution> solutions,
                 const SizeRegion &region);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_REWRITE_NARROWNEAREST_H
