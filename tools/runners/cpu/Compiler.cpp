#include "Compiler.h"

#include "Formats/IR/IRFormat.h"
#include "gemm/Cpu/Passes.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Registration.h"
#include "mlir/ExecutionEngine/OptUtils.h"
#include "mlir/Pass/PassInstrumentation.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "llvm/ExecutionEngine/Orc/JITTargetMachineBuilder.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"

using namespace mlir;

namespace gemm::cpu {

static constexpr unsigned kOptimizationLevel = 3;

Compiler::Compiler(std::string schedule)
    : context(MLIRContext::Threading::DISABLED), schedule(std::move(schedule)) {
  DialectRegistry registry;
  registerDialects(registry);
  registerGemmDialect(registry);
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  context.appendDialectRegistry(registry);
  context.printOpOnDiagnostic(false);
}

Result<OwningOpRef<ModuleOp>> Compiler::read(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readFile(path));
  return parseIR(std::move(file), context);
}

Status Compiler::run(PassManager &passes, ModuleOp module) {
  return catchFirstError(
      context, [&] { return passes.run(module); },
      [](const Diagnostic &other) {
        llvm::errs() << toError(other).str("note") << '\n';
      });
}

Status Compiler::run(std::unique_ptr<Pass> pass, ModuleOp module) {
  PassManager passes(&context);
  passes.addPass(std::move(pass));
  return run(passes, module);
}

Status Compiler::lower(ModuleOp module,
                       const std::function<void(ModuleOp)> &onBuffers) {
  GEMM_TRY(run(createApplySchedulePass({schedule}), module));
  PassManager bufferizing(&context), lowering(&context);
  addBufferizeForCpuPipeline(bufferizing);
  GEMM_TRY(run(bufferizing, module));
  if (onBuffers)
    onBuffers(module);
  addLowerBuffersToCpuPipeline(lowering);
  return run(lowering, module);
}

static Result<std::unique_ptr<llvm::TargetMachine>> hostMachine() {
  auto builder = llvm::orc::JITTargetMachineBuilder::detectHost();
  if (!builder)
    return Error{llvm::toString(builder.takeError())};
  auto machine = builder->setRelocationModel(llvm::Reloc::PIC_)
                     .setCodeModel(llvm::CodeModel::Small)
                     .setCodeGenOptLevel(llvm::CodeGenOptLevel::Aggressive)
                     .createTargetMachine();
  if (!machine)
    return Error{llvm::toString(machine.takeError())};
  return std::move(*machine);
}

static llvm::Error optimize(llvm::Module *module,
                            llvm::TargetMachine &machine) {
  return makeOptimizingTransformer(kOptimizationLevel, 0, &machine)(module);
}

Result<std::unique_ptr<ExecutionEngine>> Compiler::load(ModuleOp module) {
  GEMM_TRY_ASSIGN(std::unique_ptr<llvm::TargetMachine> forPasses,
                  hostMachine());
  GEMM_TRY_ASSIGN(std::unique_ptr<llvm::TargetMachine> forCode, hostMachine());
  auto transformer = [&](llvm::Module *code) {
    return optimize(code, *forPasses);
  };
  ExecutionEngineOptions options;
  options.transformer = transformer;
  options.enableGDBNotificationListener =
      options.enablePerfNotificationListener = false;
  auto engine = ExecutionEngine::create(module, options, std::move(forCode));
  if (!engine)
    return Error{llvm::toString(engine.takeError())};
  return std::move(*engine);
}

Result<std::string> Compiler::emit(ModuleOp module,
                                   llvm::CodeGenFileType type) {
  GEMM_TRY_ASSIGN(std::unique_ptr<llvm::TargetMachine> machine, hostMachine());
  llvm::LLVMContext llvmContext;
  std::unique_ptr<llvm::Module> code;
  GEMM_TRY(catchFirstError(context, [&] {
    code = translateModuleToLLVMIR(module, llvmContext);
    return success(bool(code));
  }));
  ExecutionEngine::setupTargetTripleAndDataLayout(code.get(), machine.get());
  if (llvm::Error failure = optimize(code.get(), *machine))
    return Error{llvm::toString(std::move(failure))};

  llvm::SmallString<0> bytes;
  llvm::raw_svector_ostream stream(bytes);
  llvm::legacy::PassManager passes;
  if (machine->addPassesToEmitFile(passes, stream, nullptr, type))
    return Error{"LLVM cannot write code for this processor"};
  passes.run(*code);
  return std::string(bytes);
}

} // namespace gemm::cpu
