#include "EmitLLVM.h"

#include "gemm/Conversion/Passes.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Target/Source.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/IR/LLVMContext.h"
#include "llvm/IR/Module.h"

namespace gemm {

Result<std::string> emitLLVM(std::span<const Library> libraries) {
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::registerBuiltinDialectTranslation(registry);
  mlir::registerLLVMDialectTranslation(registry);
  mlir::MLIRContext context(registry, mlir::MLIRContext::Threading::DISABLED);
  auto module = buildModule(mlir::UnknownLoc::get(&context), libraries);
  IdentifierPool names;
  for (LibraryOp library : module->getOps<LibraryOp>())
    library.setSymName(names.claim(library.getSymName()));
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

} // namespace gemm
