// Finds an algorithm's `requires` by asking, since cuBLASLt does not state it.

#ifndef GEMM_TOOLS_RUNNERS_CUBLASLT_REQUIREMENT_H
#define GEMM_TOOLS_RUNNERS_CUBLASLT_REQUIREMENT_H

#include "gemm/Model/Expr.h"

#include <functional>

namespace gemm::lt {

/// The alignments and bounds that hold around `accepted`. They may miss a rare
/// limit, which is why `gemmLtChoose` checks again.
Constraint requirementOf(const std::function<bool(const Size &)> &accepts,
                         const Size &accepted);

} // namespace gemm::lt

#endif // GEMM_TOOLS_RUNNERS_CUBLASLT_REQUIREMENT_H
