#include "gemm/Transforms/Pipelines.h"

#include "mlir/Pass/PassManager.h"

using namespace mlir;

namespace gemm {

void addTensilePipeline(OpPassManager &passes,
                        const PruneSolutionsPassOptions &prune,
                        double mergeTolerance) {
  passes.addPass(createRemoveInvalidPass());
  passes.addPass(createPruneSolutionsPass(prune));
  passes.addPass(createBuildRangesPass({.trustFailed = true}));
  passes.addPass(createMergeRangesPass({.tolerance = mergeTolerance}));
  passes.addPass(createCheckRulesPass({.trustFailed = true}));
}

void registerGemmPipelines() {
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
