// The dialect and its passes, for mlir-opt's --load-dialect-plugin and
// --load-pass-plugin.

#include "gemm/Registration.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"
#include "mlir/Tools/Plugins/PassPlugin.h"

extern "C" mlir::DialectPluginLibraryInfo mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "GemmSelect", GEMM_VERSION,
          [](mlir::DialectRegistry *registry) {
            gemm::registerGemmDialect(*registry);
            gemm::registerAllGemmPasses();
          }};
}

extern "C" mlir::PassPluginLibraryInfo mlirGetPassPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "GemmSelect", GEMM_VERSION,
          gemm::registerAllGemmPasses};
}
