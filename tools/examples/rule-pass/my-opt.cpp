// An opt tool with the gemm passes, and one of its own.

#include "gemm/Registration.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Transforms/LibraryPass.h"
#include "mlir/Pass/Pass.h"
#include "mlir/Tools/mlir-opt/MlirOptMain.h"

namespace {

/// Split-k adds partial sums in no fixed order, so its results vary.
mlir::LogicalResult avoidSplitK(gemm::LibraryOp op, gemm::Library &library) {
  if (failed(gemm::requireSelector(op, library)))
    return mlir::failure();
  std::vector<gemm::SolutionId> kept;
  for (auto [id, solution] : llvm::enumerate(library.solutions))
    if (solution.tiling.splitK == 1)
      kept.push_back(id);
  if (kept.empty())
    return gemm::libraryError(op) << "has only split-k solutions";

  gemm::retainSolutions(op, library, kept);
  gemm::addGuards(*library.selector, library);
  gemm::updateSelector(op, library);
  return mlir::success();
}

struct AvoidSplitKPass
    : mlir::PassWrapper<AvoidSplitKPass, mlir::OperationPass<>> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(AvoidSplitKPass)

  llvm::StringRef getArgument() const override { return "avoid-split-k"; }

  void runOnOperation() override {
    if (failed(gemm::forEachLibrary(getOperation(), avoidSplitK)))
      signalPassFailure();
  }
};

} // namespace

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  gemm::registerGemmDialect(registry);
  gemm::registerAllGemmPasses();
  mlir::PassRegistration<AvoidSplitKPass>();
  return failed(mlir::MlirOptMain(argc, argv, "my-opt", registry));
}
