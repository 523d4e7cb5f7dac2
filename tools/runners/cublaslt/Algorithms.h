// cuBLASLt's algorithms as solutions.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_ALGORITHMS_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_ALGORITHMS_H

#include "Matmul.h"

namespace gemm::lt {

/// The solution that asks cuBLASLt's heuristic at each size.
inline constexpr const char *kHeuristic = "heuristic";

/// The heuristic, and then every algorithm that it offers at any of some
/// hundreds of sizes, those that it ranks highest first.
Result<std::vector<Solution>> listSolutions(const Gpu &gpu,
                                            const Problem &problem);

/// As `gemmLtAlgorithmNamed` reads it.
std::string nameOf(const cublasLtMatmulAlgo_t &algorithm);

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_ALGORITHMS_H
