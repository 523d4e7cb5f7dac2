// Compiles a model, with the rules choosing a schedule for each GEMM.

#include "Compiler.h"
#include "Host.h"
#include "Jobs.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FileUtilities.h"
#include "llvm/Support/Path.h"

using namespace mlir;

namespace gemm::cpu {

static Status warnOfOtherHosts(const std::string &rules) {
  GEMM_TRY_ASSIGN(std::vector<Library> libraries, loadLogic(rules));
  for (const Library &library : libraries)
    if (const std::string &device = library.device.name;
        !device.empty() && device != hostDevice().name)
      llvm::errs() << Error{concat("library ", quote(library.name),
                                   " was tuned on ", device, ", and this is ",
                                   hostDevice().name),
                            rules}
                          .str("warning")
                   << '\n';
  return {};
}

/// A result that is computed in an argument is gone from the signature, so the
/// user must be told what is left.
static void printInterface(ModuleOp module) {
  for (auto function : module.getOps<func::FuncOp>())
    if (function.isPublic())
      llvm::errs() << "_mlir_ciface_" << function.getName() << ": "
                   << function.getFunctionType() << '\n';
}

static Status linkSharedLibrary(const std::string &object,
                                const std::string &output) {
  llvm::SmallString<64> path;
  if (std::error_code failure =
          llvm::sys::fs::createTemporaryFile("gemm-cpu", "o", path))
    return Error{"cannot make a temporary file: " + failure.message()};
  llvm::FileRemover remover(path);
  GEMM_TRY(writeFile(std::string(path), object));
  return execute({"cc", "-shared", "-Wl,-Bsymbolic", std::string(path), "-lm",
                  "-o", output});
}

Status compile(const CompileOptions &options) {
  StringRef ending = llvm::sys::path::extension(options.output);
  if (!isOneOf(ending, ".so .o .s .mlir"))
    return Error{"expected an output that ends in .so, .o, .s or .mlir",
                 options.output};
  GEMM_TRY(warnOfOtherHosts(options.rules));
  Compiler compiler(options.schedule);
  GEMM_TRY_ASSIGN(OwningOpRef<ModuleOp> model, compiler.read(options.model));
  GEMM_TRY(compiler.run(createSelectLinalgPass({.files = {options.rules},
                                                .dispatch = "if",
                                                .asWritten = true,
                                                .strict = options.isStrict}),
                        *model));
  GEMM_TRY(compiler.lower(*model, printInterface));
  if (ending == ".mlir")
    return saveIR(*model, options.output);
  GEMM_TRY_ASSIGN(
      std::string code,
      compiler.emit(*model, ending == ".s"
                                ? llvm::CodeGenFileType::AssemblyFile
                                : llvm::CodeGenFileType::ObjectFile));
  return ending == ".so" ? linkSharedLibrary(code, options.output)
                         : writeFile(options.output, code);
}

} // namespace gemm::cpu
