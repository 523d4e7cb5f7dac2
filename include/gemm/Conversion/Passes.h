// The passes that take the gemm dialect to others.

#ifndef GEMM_CONVERSION_PASSES_H
#define GEMM_CONVERSION_PASSES_H

#include "mlir/Pass/Pass.h"

namespace gemm {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "gemm/Conversion/Passes.h.inc"

/// From libraries to the LLVM dialect.
void addLowerToLLVMPipeline(mlir::OpPassManager &passes);
void registerGemmConversionPipelines();

} // namespace gemm

#endif // GEMM_CONVERSION_PASSES_H
