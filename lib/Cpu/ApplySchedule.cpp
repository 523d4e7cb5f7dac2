// The pass that runs a transform schedule on the chosen ops.

#include "Linalg/Reports.h"
#include "PlainMatmul.h"
#include "gemm/Cpu/Passes.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Linalg/Passes.h"
#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Transform/IR/TransformDialect.h"
#include "mlir/Dialect/Transform/Transforms/TransformInterpreterUtils.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_APPLYSCHEDULEPASS
#include "gemm/Cpu/Passes.h.inc"

Result<SourceFile> readSchedule(const std::string &path) {
  static constexpr const char *kDefault =
#include "schedule.mlir.inc"
      ;
  return path.empty() ? SourceFile{"<default schedule>", kDefault}
                      : readFile(path);
}

namespace {

struct ApplySchedulePass : impl::ApplySchedulePassBase<ApplySchedulePass> {
  using Base::Base;

  void getDependentDialects(DialectRegistry &registry) const override {
    registry.insert<affine::AffineDialect, arith::ArithDialect,
                    linalg::LinalgDialect, scf::SCFDialect,
                    tensor::TensorDialect, transform::TransformDialect>();
    registerTransformOps(registry);
  }

  /// Parsing may load dialects, which is not allowed once passes run.
  LogicalResult initialize(MLIRContext *context) override {
    Result<SourceFile> file = readSchedule(schedule);
    Result<OwningOpRef<ModuleOp>> parsed =
        file.ok() ? parseIR(*file, *context) : file.error();
    if (!parsed.ok())
      return reportError(UnknownLoc::get(context), parsed.error());
    script = std::make_shared<OwningOpRef<ModuleOp>>(std::move(*parsed));
    return success();
  }

  void runOnOperation() override {
    SmallVector<Operation *> chosen;
    getOperation().walk([&](Operation *op) {
      if (op->hasAttr(kChoiceAttr))
        chosen.push_back(op);
    });
    Tally tally(*this, "Unscheduled", "left unscheduled");
    for (Operation *op : chosen) {
      if (Status lowered = lowerToMatmul(op); !lowered.ok()) {
        tally.missed(op, lowered.error());
        op->removeDiscardableAttr(kChoiceAttr);
      } else {
        tally.handled();
      }
    }
    transform::TransformOpInterface main =
        transform::detail::findTransformEntryPoint(**script, {});
    // The checks take time in proportion to the module, at every step.
    auto options = transform::TransformOptions().enableExpensiveChecks(false);
    if (failed(tally.finish(getOperation(), strict)) || !main ||
        failed(transform::applyTransformNamedSequence(getOperation(), main, {},
                                                      options)))
      signalPassFailure();
  }

  std::shared_ptr<OwningOpRef<ModuleOp>> script;
};

} // namespace
} // namespace gemm
