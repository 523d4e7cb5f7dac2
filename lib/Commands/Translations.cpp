// gemm-translate: results to IR, and IR to C, Python or LLVM IR.

#include "Inputs.h"
#include "gemm/Conversion/Passes.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Selection/Check.h"
#include "gemm/Target/C.h"
#include "gemm/Target/Python.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace gemm {
namespace {

class ImportResults : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries,
                    results.import(inputs.empty()
                                       ? std::vector<std::string>{"-"}
                                       : inputs));
    if (!workload.empty())
      GEMM_TRY(attachWorkload(libraries, workload));
    GEMM_TRY(saveLogic(libraries, output));
    return 0;
  }

private:
  cl::list<std::string> inputs{cl::Positional, cl::sub(flags),
                               cl::desc("RESULTS...")};
  cl::opt<std::string> output{"o", cl::sub(flags), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where to write the IR")};
  ResultsFlags results{flags};
  cl::opt<std::string> workload{
      "workload", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Add the calls in this sizes CSV or log")};
};

Result<std::string> emitLLVM(std::span<const Library> libraries) {
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  mlir::MLIRContext context(registry, mlir::MLIRContext::Threading::DISABLED);
  auto module = buildModule(mlir::UnknownLoc::get(&context), libraries);
  mlir::PassManager passes(&context);
  addLowerToLLVMPipeline(passes);
  llvm::LLVMContext llvmContext;
  std::unique_ptr<llvm::Module> lowered;
  if (mlir::succeeded(passes.run(*module)))
    lowered = mlir::translateModuleToLLVMIR(*module, llvmContext, "gemm");
  if (!lowered)
    return Error{"cannot lower the rules to LLVM IR"};
  std::string text;
  llvm::raw_string_ostream(text) << *lowered;
  return text;
}

/// Rules edited by hand may never have been checked. Tensile's are for `lint`.
void warnIfIllegal(const Library &library, const std::string &path) {
  if (tensile::isImported(library))
    return;
  std::vector<Violation> violations = checkRules(library);
  auto illegal =
      std::ranges::find(violations, Violation::Kind::Illegal, &Violation::kind);
  if (illegal != violations.end())
    warn({illegal->describe(library) +
              "; gemm-opt --gemm-check-rules lists every fault",
          path});
}

/// Turns libraries with selectors into the text that `Emit` gives.
template <auto Emit>
class Emitter : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    for (const Library &library : libraries) {
      GEMM_TRY(requireSelector(library, logic.path()));
      warnIfIllegal(library, logic.path());
    }
    if (!name.empty() && libraries.size() > 1)
      return Error{"--name needs a single library; choose one with --library",
                   logic.path()};
    if (!name.empty())
      libraries.front().name = name;
    GEMM_TRY_ASSIGN(std::string text, Emit(libraries));
    GEMM_TRY(writeFile(output, text));
    return 0;
  }

private:
  LogicFlags logic{flags};
  cl::opt<std::string> name{
      "name", cl::sub(flags), cl::value_desc("name"),
      cl::desc("Use this in place of the library's name")};
  cl::opt<std::string> output{"o", cl::sub(flags), cl::init("-"),
                              cl::value_desc("file"),
                              cl::desc("Where to write the code")};
};

RegisterCommand<ImportResults>
    toIR("--import-results", "Turn tuning results into gemm IR without rules",
         "gemm-translate --import-results results.csv --solutions "
         "solutions.csv \\\n    -o results.mlir");
RegisterCommand<Emitter<emitC>>
    toC("--emit-c", "Write the selectors as a C99 header",
        "gemm-translate --emit-c rules.mlir -o rules.h");
RegisterCommand<Emitter<emitPython>>
    toPython("--emit-python", "Write the selectors as a Python module",
             "gemm-translate --emit-python rules.mlir -o rules.py");
RegisterCommand<Emitter<emitLLVM>>
    toLLVM("--emit-llvm", "Write the selectors as LLVM IR",
           "gemm-translate --emit-llvm rules.mlir -o rules.ll");

} // namespace
} // namespace gemm
