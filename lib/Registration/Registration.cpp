#include "gemm/Registration.h"

#include "gemm/Conversion/Passes.h"
#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Transforms/Pipelines.h"

#include "gemm/Cpu/Passes.h"
#include <mutex>

void gemm::registerGemmDialect(mlir::DialectRegistry &registry) {
  registry.insert<GemmDialect>();
  registerTransformOps(registry);
}

void gemm::registerAllGemmPasses() {
  static std::once_flag once;
  std::call_once(once, [] {
    registerGemmPasses();
    registerGemmPipelines();
    registerGemmConversionPasses();
    registerGemmConversionPipelines();
    registerGemmLinalgPasses();
#if GEMM_ENABLE_CPU
    registerGemmCpuPasses();
    registerGemmCpuPipelines();
#endif
  });
}
