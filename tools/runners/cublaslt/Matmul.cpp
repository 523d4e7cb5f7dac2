// One problem and size, in cuBLASLt's terms.

#include "Matmul.h"

#include "gemm/Support/Text.h"

#include <cstdlib>

namespace gemm::lt {

Status check(cudaError_t status, const char *action) {
  if (status == cudaSuccess)
    return {};
  return Error{concat("cannot ", action, ": ", cudaGetErrorString(status))};
}

Status check(cublasStatus_t status, const char *action) {
  if (status == CUBLAS_STATUS_SUCCESS)
    return {};
  return Error{
      concat("cannot ", action, ": ", cublasLtGetStatusString(status))};
}

Result<Owned<void *>> allocate(size_t bytes) {
  void *memory = nullptr;
  GEMM_TRY(check(cudaMalloc(&memory, bytes), "allocate device memory"));
  return Owned<void *>(memory, cudaFree);
}

Result<Gpu> Gpu::open(size_t workspaceBytes) {
  int count = 0;
  GEMM_TRY(check(cudaGetDeviceCount(&count), "find a CUDA device"));
  const char *rank = std::getenv("GEMM_LOCAL_RANK");
  auto device = int(parseInteger(rank ? rank : "").value_or(0) % count);
  GEMM_TRY(check(cudaSetDevice(device), "open the device"));

  Gpu gpu{.workspaceBytes = workspaceBytes};
  GEMM_TRY(check(cudaGetDeviceProperties(&gpu.properties, device),
                 "describe the device"));
  cublasLtHandle_t handle = nullptr;
  GEMM_TRY(check(cublasLtCreate(&handle), "start cuBLASLt"));
  gpu.handle.reset(handle, cublasLtDestroy);
  cudaStream_t stream = nullptr;
  GEMM_TRY(check(cudaStreamCreate(&stream), "create a stream"));
  gpu.stream.reset(stream, cudaStreamDestroy);
  GEMM_TRY_ASSIGN(gpu.workspace, allocate(workspaceBytes));
  return gpu;
}

Result<Elements> Elements::of(const Problem &problem) {
  bool hasBias = labelOf(problem.labels, "epilogue") == "bias";
  bool isPlain = labelOf(problem.labels, "epilogue") == "none";
  if (problem.labels.size() > size_t(hasBias || isPlain))
    return Error{"the only labels are epilogue=bias and epilogue=none"};
  switch (problem.type.input) {
  case ElementType::F32:
    return Elements{CUDA_R_32F, CUDA_R_32F, 4, 4, hasBias};
  case ElementType::F16:
    return Elements{CUDA_R_16F, CUDA_R_16F, 2, 2, hasBias};
  case ElementType::BF16:
    return Elements{CUDA_R_16BF, CUDA_R_16BF, 2, 2, hasBias};
  case ElementType::F8:
    return Elements{CUDA_R_8F_E4M3, CUDA_R_16BF, 1, 2, hasBias};
  default:
    return Error{"the only types are f32, f16, bf16 and f8"};
  }
}

Result<Matmul> Matmul::describe(const Gpu &gpu, const Problem &problem,
                                const Size &size) {
  Matmul matmul;
  matmul.gpu = &gpu;
  matmul.type = problem.type;
  matmul.size = size;
  GEMM_TRY_ASSIGN(matmul.elements, Elements::of(problem));
  GemmLtCall &call = matmul.call = {.handle = gpu.handle.get(),
                                    .workspaceBytes = gpu.workspaceBytes};
  constexpr const char *kAction = "describe the product";

  GEMM_TRY(check(
      cublasLtMatmulDescCreate(&call.operation, CUBLAS_COMPUTE_32F, CUDA_R_32F),
      kAction));
  matmul.owned.emplace_back(call.operation, cublasLtMatmulDescDestroy);
  bool transA = problem.type.transA != Transpose::N,
       transB = problem.type.transB != Transpose::N;
  for (auto [attribute, value] :
       {std::pair(CUBLASLT_MATMUL_DESC_TRANSA,
                  int32_t(transA ? CUBLAS_OP_T : CUBLAS_OP_N)),
        {CUBLASLT_MATMUL_DESC_TRANSB, transB ? CUBLAS_OP_T : CUBLAS_OP_N},
        {CUBLASLT_MATMUL_DESC_EPILOGUE, matmul.elements.hasBias
                                            ? CUBLASLT_EPILOGUE_BIAS
                                            : CUBLASLT_EPILOGUE_DEFAULT}})
    GEMM_TRY(check(cublasLtMatmulDescSetAttribute(call.operation, attribute,
                                                  &value, sizeof value),
                   kAction));

  auto describeMatrix = [&](cublasLtMatrixLayout_t &layout,
                            cudaDataType_t element, int64_t rows,
                            int64_t columns, bool isTransposed) -> Status {
    if (isTransposed)
      std::swap(rows, columns);
    GEMM_TRY(
        check(cublasLtMatrixLayoutCreate(&layout, element, rows, columns, rows),
              kAction));
    matmul.owned.emplace_back(layout, cublasLtMatrixLayoutDestroy);
    if (size.batch == 1)
      return {};
    auto count = int32_t(size.batch);
    int64_t stride = rows * columns;
    GEMM_TRY(check(
        cublasLtMatrixLayoutSetAttribute(
            layout, CUBLASLT_MATRIX_LAYOUT_BATCH_COUNT, &count, sizeof count),
        kAction));
    return check(cublasLtMatrixLayoutSetAttribute(
                     layout, CUBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET,
                     &stride, sizeof stride),
                 kAction);
  };
  GEMM_TRY(
      describeMatrix(call.a, matmul.elements.input, size.m, size.k, transA));
  GEMM_TRY(
      describeMatrix(call.b, matmul.elements.input, size.k, size.n, transB));
  GEMM_TRY(
      describeMatrix(call.d, matmul.elements.output, size.m, size.n, false));
  call.c = call.d;
  return matmul;
}

Status Matmul::setBias(const void *bias) const {
  return check(cublasLtMatmulDescSetAttribute(
                   call.operation, CUBLASLT_MATMUL_DESC_BIAS_POINTER,
                   static_cast<const void *>(&bias), sizeof bias),
               "set the bias");
}

std::vector<cublasLtMatmulAlgo_t> Matmul::heuristics(int count) const {
  std::vector<cublasLtMatmulHeuristicResult_t> results(count);
  if (gemmLtFirstHeuristics(&call, count, results.data(), &count) !=
      CUBLAS_STATUS_SUCCESS)
    return {};
  std::vector<cublasLtMatmulAlgo_t> algorithms(count);
  for (int i = 0; i < count; ++i)
    algorithms[i] = results[i].algo;
  return algorithms;
}

Status Matmul::launch(const cublasLtMatmulAlgo_t &algorithm, const void *a,
                      const void *b, void *d) const {
  const float alpha = 1, beta = 0;
  return check(cublasLtMatmul(call.handle, call.operation, &alpha, a, call.a, b,
                              call.b, &beta, d, call.c, d, call.d, &algorithm,
                              gpu->workspace.get(), gpu->workspaceBytes,
                              gpu->stream.get()),
               "launch");
}

} // namespace gemm::lt
