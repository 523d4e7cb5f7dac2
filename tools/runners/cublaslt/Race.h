// Races compiled rules against cuBLASLt's heuristic.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_RACE_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_RACE_H

#include "Bench.h"

namespace gemm::lt {

/// `rules` is a shared library of a generated header whose name is `type`.
/// Prints a CSV row for each size of the file `sizes`, and then a summary on
/// standard error.
Status race(Bench &bench, const std::string &rules, const std::string &type,
            const std::string &sizes);

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_RACE_H
