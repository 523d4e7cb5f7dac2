// The passes and transform ops that bring selection to linalg ops.

#ifndef GEMM_LINALG_PASSES_H
#define GEMM_LINALG_PASSES_H

#include "mlir/Pass/Pass.h"

namespace gemm {

/// Holds the solution that was chosen for an op, as a dictionary. Other tools
/// can read that without the gemm dialect.
inline constexpr llvm::StringLiteral kChoiceAttr = "gemm.choice";

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "gemm/Linalg/Passes.h.inc"

/// Adds the `transform.gemm` ops to the transform dialect.
void registerTransformOps(mlir::DialectRegistry &registry);

} // namespace gemm

#endif // GEMM_LINALG_PASSES_H
