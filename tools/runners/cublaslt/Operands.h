// Random matrices on the device, and a check of their product.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_OPERANDS_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_OPERANDS_H

#include "Matmul.h"

namespace gemm::lt {

/// Inputs repeat one random sequence, so the host knows any element of them
/// without a copy, and a new size needs no new data.
class Operands {
public:
  /// Makes room for `copies` of each matrix, which do not overlap.
  Status load(const Matmul &matmul, int copies);

  Status launch(const Matmul &matmul, const cublasLtMatmulAlgo_t &algorithm,
                int copy) const;

  /// Launches on an output of NaNs, and compares its corners and some random
  /// elements with sums taken on the host.
  Status checkProduct(const Matmul &matmul,
                      const cublasLtMatmulAlgo_t &algorithm) const;

private:
  struct Buffer {
    Owned<void *> memory;
    size_t bytes = 0;
    cudaDataType_t element = CUDA_R_32F;

    Status fill(size_t least, cudaDataType_t type, size_t elementBytes,
                size_t shift);
    char *at(size_t offset) const {
      return static_cast<char *>(memory.get()) + offset;
    }
  };
  struct Sample {
    size_t index;
    double expected;
  };
  void drawSamples(const Matmul &matmul);

  Buffer a, b, d, bias;
  /// From one copy to the next.
  size_t strideA = 0, strideB = 0, strideD = 0;
  std::vector<Sample> samples;
};

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_OPERANDS_H
