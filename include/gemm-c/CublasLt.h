/* Turns the choice of rules that were tuned with gemm-cublaslt into a checked
 * cublasLtMatmulAlgo_t. This header needs only cuBLASLt. */

#ifndef GEMM_C_CUBLASLT_H
#define GEMM_C_CUBLASLT_H

#include <cublasLt.h>
#include <stdint.h>
#include <stdio.h>

/* What cublasLtMatmul is to be called with. */
typedef struct {
  cublasLtHandle_t handle;
  cublasLtMatmulDesc_t operation;
  cublasLtMatrixLayout_t a, b, c, d;
  size_t workspaceBytes;
} GemmLtCall;

/* A generated header's NAME_rank and NAME_solution_name. */
typedef int (*GemmLtRank)(int64_t m, int64_t n, int64_t k, int64_t batch,
                          int *solutions, int capacity);
typedef const char *(*GemmLtSolutionName)(int solution);

/* A solution's name lists the values of cublasLtMatmulAlgoConfigAttributes_t,
 * in their order. */
#define GEMM_LT_NAME_FORMAT "a%d_t%d_k%d_r%d_w%d_o%d_s%d_i%d_c%d"
enum { kGemmLtAttributes = 9 };

static inline cublasStatus_t
gemmLtFirstHeuristics(const GemmLtCall *call, int capacity,
                      cublasLtMatmulHeuristicResult_t *results, int *count) {
  const uint64_t bytes = call->workspaceBytes;
  cublasLtMatmulPreference_t preference;
  cublasStatus_t status = cublasLtMatmulPreferenceCreate(&preference);
  if (status != CUBLAS_STATUS_SUCCESS)
    return status;
  status = cublasLtMatmulPreferenceSetAttribute(
      preference, CUBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES, &bytes,
      sizeof bytes);
  if (status == CUBLAS_STATUS_SUCCESS)
    status = cublasLtMatmulAlgoGetHeuristic(
        call->handle, call->operation, call->a, call->b, call->c, call->d,
        preference, capacity, results, count);
  cublasLtMatmulPreferenceDestroy(preference);
  return status == CUBLAS_STATUS_SUCCESS && *count == 0
             ? CUBLAS_STATUS_NOT_SUPPORTED
             : status;
}

/* Whether cuBLASLt accepts `algorithm` for `call`. */
static inline int gemmLtAccepts(const GemmLtCall *call,
                                const cublasLtMatmulAlgo_t *algorithm) {
  cublasLtMatmulHeuristicResult_t result;
  return cublasLtMatmulAlgoCheck(call->handle, call->operation, call->a,
                                 call->b, call->c, call->d, algorithm,
                                 &result) == CUBLAS_STATUS_SUCCESS &&
         result.workspaceSize <= call->workspaceBytes;
}

/* Makes the algorithm that `name` stands for, for the types of `call`. */
static inline int gemmLtAlgorithmNamed(const GemmLtCall *call, const char *name,
                                       cublasLtMatmulAlgo_t *algorithm) {
  int values[kGemmLtAttributes];
  cublasComputeType_t compute;
  cudaDataType_t scale, types[4];
  const cublasLtMatrixLayout_t layouts[4] = {call->a, call->b, call->c,
                                             call->d};
  size_t written;
  int failures = 0;
  // cuBLASLt checks the numbers.
  // NOLINTNEXTLINE(bugprone-unchecked-string-to-number-conversion)
  if (sscanf(name, GEMM_LT_NAME_FORMAT, &values[0], &values[1], &values[2],
             &values[3], &values[4], &values[5], &values[6], &values[7],
             &values[8]) != kGemmLtAttributes)
    return 0;

  failures += cublasLtMatmulDescGetAttribute(
                  call->operation, CUBLASLT_MATMUL_DESC_COMPUTE_TYPE, &compute,
                  sizeof compute, &written) != CUBLAS_STATUS_SUCCESS;
  failures += cublasLtMatmulDescGetAttribute(
                  call->operation, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale,
                  sizeof scale, &written) != CUBLAS_STATUS_SUCCESS;
  for (int i = 0; i < 4; ++i)
    failures += cublasLtMatrixLayoutGetAttribute(
                    layouts[i], CUBLASLT_MATRIX_LAYOUT_TYPE, &types[i],
                    sizeof types[i], &written) != CUBLAS_STATUS_SUCCESS;
  if (failures ||
      cublasLtMatmulAlgoInit(call->handle, compute, scale, types[0], types[1],
                             types[2], types[3], values[0],
                             algorithm) != CUBLAS_STATUS_SUCCESS)
    return 0;

  for (int i = 1; i < kGemmLtAttributes; ++i) {
    const uint16_t narrow = (uint16_t)values[i];
    const int isNarrow = i >= CUBLASLT_ALGO_CONFIG_INNER_SHAPE_ID;
    failures += cublasLtMatmulAlgoConfigSetAttribute(
                    algorithm, (cublasLtMatmulAlgoConfigAttributes_t)i,
                    isNarrow ? (const void *)&narrow : (const void *)&values[i],
                    isNarrow ? sizeof narrow : sizeof values[i]) !=
                CUBLAS_STATUS_SUCCESS;
  }
  return !failures;
}

/* Gives the first of the rules' answers that cuBLASLt accepts for `call`, or
 * else its own heuristic's. The sizes are those of the column-major product.
 * Like the heuristic, this takes the pointers to be aligned to 256 bytes. It
 * takes microseconds, so keep its answer for a call that is repeated. */
static inline cublasStatus_t gemmLtChoose(const GemmLtCall *call,
                                          GemmLtRank rank,
                                          GemmLtSolutionName nameOf, int64_t m,
                                          int64_t n, int64_t k, int64_t batch,
                                          cublasLtMatmulAlgo_t *algorithm) {
  int ranked[4], count = rank(m, n, k, batch, ranked, 4);
  cublasLtMatmulHeuristicResult_t own;
  cublasStatus_t status;
  /* The name of the heuristic stands for no algorithm, and ends the search. */
  for (int i = 0; i < count && nameOf(ranked[i])[0] == 'a'; ++i)
    if (gemmLtAlgorithmNamed(call, nameOf(ranked[i]), algorithm) &&
        gemmLtAccepts(call, algorithm))
      return CUBLAS_STATUS_SUCCESS;
  status = gemmLtFirstHeuristics(call, 1, &own, &count);
  if (status == CUBLAS_STATUS_SUCCESS)
    *algorithm = own.algo;
  return status;
}

#endif /* GEMM_C_CUBLASLT_H */
