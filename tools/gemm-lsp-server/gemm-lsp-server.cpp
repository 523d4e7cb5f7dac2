// MLIR's language server, with the gemm dialect.

#include "gemm/Formats/IRFile.h"
#include "gemm/Registration.h"
#include "mlir/Tools/mlir-lsp-server/MlirLspServerMain.h"
#include "llvm/Support/CommandLine.h"

int main(int argc, char **argv) {
  llvm::cl::extrahelp example(
      "\nEXAMPLE:\n\n  Give an editor this command for .mlir files:\n\n"
      "    gemm-lsp-server --log=error\n");
  mlir::DialectRegistry registry;
  gemm::registerDialects(registry);
  gemm::registerGemmDialect(registry);
  return mlir::failed(mlir::MlirLspServerMain(argc, argv, registry));
}
