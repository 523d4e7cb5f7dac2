#include "gemm-c/Dialect.h"

#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Registration.h"
#include "mlir/CAPI/Registration.h"

MLIR_DEFINE_CAPI_DIALECT_REGISTRATION(Gemm, gemm, gemm::GemmDialect)

void mlirGemmRegisterDialects(MlirDialectRegistry registry) {
  gemm::registerGemmDialect(*unwrap(registry));
}

void mlirRegisterGemmPasses() { gemm::registerAllGemmPasses(); }
