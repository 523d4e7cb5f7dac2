// Writes a chosen solution on an op.

#ifndef GEMM_LIB_LINALG_CHOICEATTR_H
#define GEMM_LIB_LINALG_CHOICEATTR_H

#include "gemm/Model/Library.h"
#include "mlir/IR/Operation.h"

namespace gemm {

/// Gives `op` its `gemm.choice`. Each of `exports`, as NAME or NAME=PARAMETER,
/// also sets the attribute NAME to a parameter of the solution.
Status setChoice(mlir::Operation *op, const Library &library,
                 const Solution &solution, llvm::ArrayRef<std::string> exports);

} // namespace gemm

#endif // GEMM_LIB_LINALG_CHOICEATTR_H
