// One problem and size, in cuBLASLt's terms.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_MATMUL_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_MATMUL_H

#include "Protocol/Messages.h"
#include "gemm-c/CublasLt.h"

#include <memory>

namespace gemm::lt {

using protocol::Problem;

Status check(cudaError_t status, const char *action);
Status check(cublasStatus_t status, const char *action);

/// Owns a handle of CUDA's.
template <typename Handle>
using Owned = std::shared_ptr<std::remove_pointer_t<Handle>>;

Result<Owned<void *>> allocate(size_t bytes);

/// The device, with a handle and a workspace.
struct Gpu {
  /// The ranks on one host share out its devices.
  static Result<Gpu> open(size_t workspaceBytes);

  cudaDeviceProp properties;
  Owned<cublasLtHandle_t> handle;
  Owned<cudaStream_t> stream;
  Owned<void *> workspace;
  size_t workspaceBytes;
};

/// fp8 inputs give bf16. A bias has the output's type.
struct Elements {
  static Result<Elements> of(const Problem &problem);

  cudaDataType_t input, output;
  size_t inputBytes, outputBytes;
  bool hasBias;
};

/// Packed, column-major operands.
class Matmul {
public:
  static Result<Matmul> describe(const Gpu &gpu, const Problem &problem,
                                 const Size &size);

  Status setBias(const void *bias) const;
  /// cuBLASLt's own choices, the best first. Empty if it has none.
  std::vector<cublasLtMatmulAlgo_t> heuristics(int count) const;
  Status launch(const cublasLtMatmulAlgo_t &algorithm, const void *a,
                const void *b, void *d) const;

  const Gpu *gpu;
  ProblemType type;
  Size size;
  Elements elements;
  GemmLtCall call;

private:
  std::vector<std::shared_ptr<void>> owned;
};

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_MATMUL_H
