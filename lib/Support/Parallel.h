// A parallel loop, for code that builds without LLVM.

#ifndef GEMM_LIB_SUPPORT_PARALLEL_H
#define GEMM_LIB_SUPPORT_PARALLEL_H

#include <cstddef>
#include <functional>

namespace gemm {

/// The cores that this process may run on.
int usableCores();

/// Calls `work` once for each index below `count`, on all usable cores.
void parallelFor(size_t count, const std::function<void(size_t)> &work);

} // namespace gemm

#endif // GEMM_LIB_SUPPORT_PARALLEL_H
