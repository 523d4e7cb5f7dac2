// cuBLAS with its own choice of kernel. f32 is true f32, not TF32.

#include "Contender.h"

#include "gemm/Runtime/Kernel.h"
#include "gemm/Support/Text.h"

#include <cublas_v2.h>
#include <cuda_runtime.h>

namespace gemm::bench {
namespace {

class Cublas : public Contender {
public:
  explicit Cublas(const Operands &operands) : Contender("cuBLAS") {
    cublasCreate(&handle);
    cudaMalloc(&a, operands.a.size());
    cudaMalloc(&b, operands.b.size());
    cudaMalloc(&c, operands.bytesOfC);
    cudaMemcpy(a, operands.a.data(), operands.a.size(), cudaMemcpyDefault);
    cudaMemcpy(b, operands.b.data(), operands.b.size(), cudaMemcpyDefault);
  }

  ~Cublas() override {
    for (void *buffer : {a, b, c})
      cudaFree(buffer);
    cublasDestroy(handle);
  }

  Status enqueue(const Problem &problem) override {
    cublasStatus_t status = problem.type.input == ElementType::F64
                                ? multiply<double>(problem, CUBLAS_COMPUTE_64F)
                                : multiply<float>(problem, CUBLAS_COMPUTE_32F);
    if (status != CUBLAS_STATUS_SUCCESS)
      return Error{concat("cuBLAS failed: ", cublasGetStatusName(status))};
    return {};
  }

  Status finish() override {
    if (cudaError_t status = cudaDeviceSynchronize())
      return Error{concat("CUDA failed: ", cudaGetErrorString(status))};
    return {};
  }

  void poison(size_t bytes) override { cudaMemset(c, 0xff, bytes); }
  void read(size_t offset, size_t bytes, void *to) override {
    cudaMemcpy(to, static_cast<char *>(c) + offset, bytes, cudaMemcpyDefault);
  }

private:
  template <typename T>
  cublasStatus_t multiply(const Problem &problem, cublasComputeType_t compute) {
    const auto &[type, size] = problem;
    cudaDataType data = type.input == ElementType::F64   ? CUDA_R_64F
                        : type.input == ElementType::F32 ? CUDA_R_32F
                        : type.input == ElementType::F16 ? CUDA_R_16F
                                                         : CUDA_R_16BF;
    auto opA = type.transA == Transpose::N ? CUBLAS_OP_N : CUBLAS_OP_T;
    auto opB = type.transB == Transpose::N ? CUBLAS_OP_N : CUBLAS_OP_T;
    GemmCall call = GemmCall::packed(type, size, nullptr, nullptr, nullptr);
    T alpha = 1, beta = 0;
    if (size.batch == 1)
      return cublasGemmEx(handle, opA, opB, size.m, size.n, size.k, &alpha, a,
                          data, call.a.leadingDim, b, data, call.b.leadingDim,
                          &beta, c, data, size.m, compute, CUBLAS_GEMM_DEFAULT);
    return cublasGemmStridedBatchedEx(
        handle, opA, opB, size.m, size.n, size.k, &alpha, a, data,
        call.a.leadingDim, call.a.batchStride, b, data, call.b.leadingDim,
        call.b.batchStride, &beta, c, data, size.m, call.c.batchStride,
        size.batch, compute, CUBLAS_GEMM_DEFAULT);
  }

  cublasHandle_t handle = nullptr;
  void *a = nullptr, *b = nullptr, *c = nullptr;
};

} // namespace

std::unique_ptr<Contender> cublasContender(const Operands &operands) {
  return std::make_unique<Cublas>(operands);
}

} // namespace gemm::bench
