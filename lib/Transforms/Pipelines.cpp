#include "gemm/Transforms/Pipelines.h"

#include "mlir/Pass/PassManager.h"

using namespace mlir;

namespace gemm {

namespace {
struct FitPipelineOptions : PassPipelineOptions<FitPipelineOptions> {
  Option<int64_t> maxSolutions{
      *this, "max-solutions",
      llvm::cl::desc("Keep at most this many solutions; 0 for no limit")};
};
} // namespace

void addFitPipeline(OpPassManager &passes, const FitRulesPassOptions &fit,
                    bool allowGaps) {
  passes.addPass(createRemoveInvalidPass());
  passes.addPass(createFitRulesPass(fit));
  passes.addPass(createCheckRulesPass({.allowGaps = allowGaps}));
}

void addTensilePipeline(OpPassManager &passes,
                        const PruneSolutionsPassOptions &prune,
                        double mergeTolerance, bool allowGaps) {
  passes.addPass(createRemoveInvalidPass());
  passes.addPass(createPruneSolutionsPass(prune));
  passes.addPass(createBuildRangesPass({.trustFailed = true}));
  passes.addPass(createMergeRangesPass({.tolerance = mergeTolerance}));
  passes.addPass(
      createCheckRulesPass({.trustFailed = true, .allowGaps = allowGaps}));
}

void registerGemmPipelines() {
  PassPipelineRegistration<FitPipelineOptions>(
      "gemm-fit", "Build rules from a learnt cost model, and check them",
      [](OpPassManager &passes, const FitPipelineOptions &options) {
        addFitPipeline(passes, {.maxSolutions = options.maxSolutions});
      });
  PassPipelineRegistration<>(
      "gemm-tensile-winners",
      "Build rules as Tensile's analyzer does, keeping every winner",
      [](OpPassManager &passes) { addTensilePipeline(passes, {}); });
  PassPipelineRegistration<>(
      "gemm-tensile-importance",
      "Build rules as Tensile's analyzer does, dropping unimportant solutions",
      [](OpPassManager &passes) {
        addTensilePipeline(passes, {.minImportance = kTensileMinImportance});
      });
}

} // namespace gemm
