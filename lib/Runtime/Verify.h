// Running a selector's picks at the edges of their ranges.

#ifndef GEMM_LIB_RUNTIME_VERIFY_H
#define GEMM_LIB_RUNTIME_VERIFY_H

#include "Dispatcher.h"

namespace gemm {

/// Sizes up to `maxExtent` on both sides of where `selector` changes its pick,
/// and a small size for every pick that was seen. A selector is opaque code, so
/// edges are found by bisection along lines through the domain.
std::vector<Size> findEdges(const Selector &selector, int64_t maxExtent);

/// Runs the pick at each edge. Gives the number of sizes, or the first fault.
Result<int64_t> verifyPicks(Dispatcher &dispatcher, int64_t maxExtent);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_VERIFY_H
