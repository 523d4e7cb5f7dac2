// The gemm dialect and its passes, for users of MLIR's C API.

#ifndef GEMM_C_DIALECT_H
#define GEMM_C_DIALECT_H

#include "mlir-c/IR.h"

#ifdef __cplusplus
extern "C" {
#endif

MLIR_DECLARE_CAPI_DIALECT_REGISTRATION(Gemm, gemm);

/// Adds the dialect to `registry`, and with it the `transform.gemm` ops.
MLIR_CAPI_EXPORTED void mlirGemmRegisterDialects(MlirDialectRegistry registry);

/// Lets textual pipelines name the gemm passes.
MLIR_CAPI_EXPORTED void mlirRegisterGemmPasses(void);

#ifdef __cplusplus
}
#endif

#endif // GEMM_C_DIALECT_H
