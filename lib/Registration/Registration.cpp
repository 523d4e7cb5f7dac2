#include "gemm/Registration.h"

#include "gemm/Conversion/Passes.h"
#include "gemm/Transforms/Pipelines.h"

void gemm::registerAllGemmPasses() {
  registerGemmPasses();
  registerGemmPipelines();
  registerGemmConversionPasses();
  registerGemmConversionPipelines();
}
