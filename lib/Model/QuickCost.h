// When a cost can be computed with no division and no test for overflow.

#ifndef GEMM_LIB_MODEL_QUICKCOST_H
#define GEMM_LIB_MODEL_QUICKCOST_H

#include "Model/Cluster.h"
#include "gemm/Model/Cost.h"

#include <span>

namespace gemm {

/// The *inverse* of d is 2^kInverseBits / d. Multiplying by it, and shifting
/// back, is quicker than dividing.
inline constexpr int kInverseBits = 40;

/// Up to how many cost blocks that arithmetic is exact for all of `candidates`.
int64_t mostBlocks(std::span<const Candidate> candidates,
                   std::span<const Solution> solutions);

} // namespace gemm

#endif // GEMM_LIB_MODEL_QUICKCOST_H
