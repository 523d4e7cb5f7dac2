// The pipeline from libraries to the LLVM dialect.

#include "gemm/Conversion/Passes.h"
#include "mlir/Conversion/ConvertToLLVM/ToLLVMPass.h"
#include "mlir/Conversion/SCFToControlFlow/SCFToControlFlow.h"
#include "mlir/Pass/PassManager.h"

using namespace mlir;

namespace gemm {
namespace {

struct LowerToLLVMOptions : PassPipelineOptions<LowerToLLVMOptions> {
  Option<bool> keepLibrary{*this, "keep-library",
                           llvm::cl::desc("As in --gemm-emit-dispatch")};
  ListOption<std::string> filterDialects{
      *this, "filter-dialects", llvm::cl::desc("As in --convert-to-llvm")};
  Option<bool> dynamic{*this, "dynamic",
                       llvm::cl::desc("As in --convert-to-llvm")};
  Option<bool> allowRollback{
      *this, "allow-pattern-rollback",
      llvm::cl::desc("As in --convert-scf-to-cf and --convert-to-llvm"),
      llvm::cl::init(true)};
};

void addLowering(OpPassManager &passes, const LowerToLLVMOptions &options) {
  passes.addPass(createEmitDispatchPass({options.keepLibrary}));
  passes.addPass(createSCFToControlFlowPass({options.allowRollback}));
  passes.addPass(
      createConvertToLLVMPass({llvm::to_vector(options.filterDialects),
                               options.dynamic, options.allowRollback}));
}

} // namespace

void addLowerToLLVMPipeline(OpPassManager &passes) {
  addLowering(passes, LowerToLLVMOptions());
}

void registerGemmConversionPipelines() {
  PassPipelineRegistration<LowerToLLVMOptions>(
      "gemm-lower-to-llvm",
      "Lower each selector to a function in the LLVM dialect", addLowering);
}

} // namespace gemm
