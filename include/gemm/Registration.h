// Everything that an opt-like tool needs to host the gemm dialect.

#ifndef GEMM_REGISTRATION_H
#define GEMM_REGISTRATION_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace gemm {

/// Registers the dialect, and the `transform.gemm` ops.
void registerGemmDialect(mlir::DialectRegistry &registry);

/// Registers every gemm pass and pipeline under its flag. Later calls do
/// nothing.
void registerAllGemmPasses();

} // namespace gemm

#endif // GEMM_REGISTRATION_H
