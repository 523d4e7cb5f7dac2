// Selectors as a Python module.

#ifndef GEMM_TARGET_PYTHON_H
#define GEMM_TARGET_PYTHON_H

#include "gemm/Model/Library.h"

namespace gemm {

/// One module for all of `libraries`. Fails if one has no selector.
Result<std::string> emitPython(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_TARGET_PYTHON_H
