// Takes linalg ops to machine code for the host.

#ifndef GEMM_TOOLS_RUNNERS_CPU_COMPILER_H
#define GEMM_TOOLS_RUNNERS_CPU_COMPILER_H

#include "gemm/Support/Result.h"
#include "mlir/ExecutionEngine/ExecutionEngine.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Pass/Pass.h"
#include "llvm/Target/TargetMachine.h"

namespace gemm::cpu {

class Compiler {
public:
  /// An empty `schedule` is the default one.
  explicit Compiler(std::string schedule);

  Result<mlir::OwningOpRef<mlir::ModuleOp>> read(const std::string &path);

  /// Remarks and warnings go to standard error.
  Status run(std::unique_ptr<mlir::Pass> pass, mlir::ModuleOp module);

  /// Schedules the chosen ops, and lowers everything to the LLVM dialect.
  /// `onBuffers` sees the module once its functions have their last signatures.
  Status lower(mlir::ModuleOp module,
               const std::function<void(mlir::ModuleOp)> &onBuffers = {});

  // These take a lowered module.
  Result<std::unique_ptr<mlir::ExecutionEngine>> load(mlir::ModuleOp module);
  Result<std::string> emit(mlir::ModuleOp module, llvm::CodeGenFileType type);

  mlir::MLIRContext context;
  const std::string schedule;

private:
  Status run(mlir::PassManager &passes, mlir::ModuleOp module);
};

} // namespace gemm::cpu

#endif // GEMM_TOOLS_RUNNERS_CPU_COMPILER_H
