// The parts of MLIR that our programs offer beside the gemm dialect.

#ifndef GEMM_LIB_FORMATS_IR_UPSTREAM_H
#define GEMM_LIB_FORMATS_IR_UPSTREAM_H

#include "mlir/IR/DialectRegistry.h"

namespace gemm {

/// All of them, unless MLIR is linked statically. Then they are the ones that
/// our own passes read and write, which keeps the wheel small.
void registerUpstreamDialects(mlir::DialectRegistry &registry);
void registerUpstreamPasses();

} // namespace gemm

#endif // GEMM_LIB_FORMATS_IR_UPSTREAM_H
