// Checks and times algorithms at one size after another.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_BENCH_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_BENCH_H

#include "Operands.h"

namespace gemm::lt {

/// Launches go into a CUDA graph, between two events, so that the device's own
/// pace is timed and not the host's.
class Bench {
public:
  /// With `isCold`, no launch finds its operands in the cache.
  Bench(const Gpu &gpu, bool isCold) : gpu(gpu), isCold(isCold) {}

  Status load(const Problem &problem, const Size &size);
  /// Null until a size is loaded.
  const Matmul *matmul() const { return loaded ? &*loaded : nullptr; }

  struct Launches {
    Owned<cudaGraphExec_t> graph;
    int count;
  };
  /// Fails unless the algorithm gives the right product.
  Result<Launches> capture(const cublasLtMatmulAlgo_t &algorithm);

  /// Microseconds for each of them.
  Result<double> time(const Launches &launches);

private:
  Status enqueue(const cublasLtMatmulAlgo_t &algorithm);

  const Gpu &gpu;
  bool isCold;
  std::optional<Matmul> loaded;
  int launchCount = 1;
  Operands operands;
  Owned<void *> cacheFiller;
  std::array<Owned<cudaEvent_t>, 2> events;
};

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_BENCH_H
