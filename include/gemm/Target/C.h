// Selectors as a C99 header.

#ifndef GEMM_TARGET_C_H
#define GEMM_TARGET_C_H

#include "gemm/Model/Library.h"

namespace gemm {

/// One header for all of `libraries`. Fails if one has no selector.
Result<std::string> emitC(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_TARGET_C_H
