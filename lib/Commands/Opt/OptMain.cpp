// mlir-opt with the gemm dialect and its passes.

#include "Formats/IR/Upstream.h"
#include "ShortDiagnostics.h"
#include "gemm/Commands/Main.h"
#include "gemm/Dialect/GemmDialect.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Registration.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/MemoryBuffer.h"

namespace gemm {

/// Unlike MLIR's own main, this reads gzip, and replaces the output only when
/// every pass has succeeded.
static Result<bool> run(const std::string &input, const std::string &output,
                        mlir::DialectRegistry &registry) {
  auto config = mlir::MlirOptMainConfig::createFromCLOptions();
  SourceFile file;
  if (!config.shouldShowDialects() && !config.shouldListPasses()) {
    GEMM_TRY_ASSIGN(file, readFile(input));
    GEMM_TRY_ASSIGN(file, prepareIR(std::move(file)));
  }
  if (!config.shouldVerifyDiagnostics())
    shortenLongDiagnostics(registry, file);
  if (config.shouldEmitBytecode() && !config.bytecodeVersionToEmit())
    config.setEmitBytecodeVersion(GemmDialect::kBytecodeVersion);
  std::string result;
  llvm::raw_string_ostream stream(result);
  bool succeeded = mlir::succeeded(mlir::MlirOptMain(
      stream, llvm::MemoryBuffer::getMemBuffer(file.contents, file.name),
      registry, config));
  if (succeeded || output == "-")
    GEMM_TRY(writeFile(output, result));
  return succeeded;
}

int optMain(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  registerUpstreamPasses();
  registerAllGemmPasses();
  mlir::DialectRegistry registry;
  registerDialects(registry);
  registerGemmDialect(registry);
  auto [input, output] = mlir::registerAndParseCLIOptions(
      argc, argv,
      "Runs passes on gemm IR. For example:\n\n"
      "  gemm-opt results.mlir --gemm-prune-solutions=max-solutions=16 \\\n"
      "    --gemm-build-ranges --gemm-check-rules -o rules.mlir\n",
      registry);

  Result<bool> succeeded = run(input, output, registry);
  if (!succeeded.ok())
    llvm::errs() << succeeded.error().str() << '\n';
  return succeeded.ok() && *succeeded ? 0 : 1;
}

} // namespace gemm
