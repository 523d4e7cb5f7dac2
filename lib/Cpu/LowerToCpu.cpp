// The pipeline from a scheduled model to the LLVM dialect.

#include "gemm/Cpu/Passes.h"
#include "mlir/Dialect/Bufferization/Transforms/Passes.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Pass/PassRegistry.h"

using namespace mlir;

namespace gemm {

static constexpr StringLiteral kBufferize = R"(
  canonicalize, cse,
  func.func(convert-elementwise-to-linalg, fold-tensor-subset-ops),
  one-shot-bufferize{bufferize-function-boundaries
                     function-boundary-type-conversion=identity-layout-map},
  canonicalize, cse)";

static constexpr StringLiteral kLower = R"(
  func.func(convert-linalg-to-loops, lower-vector-multi-reduction,
            lower-vector-mask, convert-vector-to-scf{full-unroll}),
  expand-strided-metadata, lower-affine, canonicalize, cse,
  convert-math-to-funcs, math-expand-ops{ops=fpowi}, arith-expand,
  convert-scf-to-cf, convert-vector-to-llvm, convert-math-to-llvm,
  convert-math-to-libm, convert-to-llvm, reconcile-unrealized-casts)";

namespace {

/// Drops a result that is computed in an argument, which would otherwise be
/// copied to a new buffer. Upstream does so only for private functions.
struct ReturnInPlacePass
    : PassWrapper<ReturnInPlacePass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ReturnInPlacePass)

  void runOnOperation() override {
    auto exported =
        llvm::filter_to_vector(getOperation().getOps<func::FuncOp>(),
                               [](func::FuncOp op) { return op.isPublic(); });
    for (func::FuncOp function : exported)
      function.setPrivate();
    if (failed(bufferization::dropEquivalentBufferResults(getOperation())))
      signalPassFailure();
    for (func::FuncOp function : exported)
      function.setPublic();
  }
};

/// Makes the code stand alone, and callable from C.
struct PrepareForCPass : PassWrapper<PrepareForCPass, OperationPass<ModuleOp>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PrepareForCPass)

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<linalg::LinalgDialect, LLVM::LLVMDialect>();
  }

  void runOnOperation() override {
    // A strided memref.copy would call MLIR's run-time library.
    getOperation().walk([](memref::CopyOp op) {
      OpBuilder builder(op);
      if (!isa<MemRefType>(op.getSource().getType()))
        return;
      linalg::CopyOp::create(builder, op.getLoc(), op.getSource(),
                             op.getTarget());
      op.erase();
    });
    for (auto function : getOperation().getOps<func::FuncOp>()) {
      if (function.isPublic())
        function->setDiscardableAttr(
            LLVM::LLVMDialect::getEmitCWrapperAttrName(),
            UnitAttr::get(&getContext()));
      else if (!function.isExternal())
        function->setDiscardableAttr(
            "llvm.linkage",
            LLVM::LinkageAttr::get(&getContext(), LLVM::Linkage::Internal));
    }
  }
};

} // namespace

static void addPipeline(StringRef text, OpPassManager &passes) {
  if (failed(parsePassPipeline(text, passes)))
    llvm::reportFatalUsageError(
        "gemm-lower-to-cpu needs mlir::registerAllPasses()");
}

void addBufferizeForCpuPipeline(OpPassManager &passes) {
  addPipeline(kBufferize, passes);
  passes.addPass(std::make_unique<ReturnInPlacePass>());
  addPipeline("buffer-deallocation-pipeline, convert-bufferization-to-memref",
              passes);
}

void addLowerBuffersToCpuPipeline(OpPassManager &passes) {
  passes.addPass(std::make_unique<PrepareForCPass>());
  addPipeline(kLower, passes);
}

void registerGemmCpuPipelines() {
  PassPipelineRegistration<>("gemm-lower-to-cpu",
                             "Lower a scheduled model to the LLVM dialect",
                             [](OpPassManager &passes) {
                               addBufferizeForCpuPipeline(passes);
                               addLowerBuffersToCpuPipeline(passes);
                             });
}

} // namespace gemm
