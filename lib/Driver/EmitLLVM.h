// Selectors as LLVM IR, by way of the lowering passes.

#ifndef GEMM_LIB_DRIVER_EMITLLVM_H
#define GEMM_LIB_DRIVER_EMITLLVM_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Its functions have the names that the C header gives them.
Result<std::string> emitLLVM(std::span<const Library> libraries);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_EMITLLVM_H
