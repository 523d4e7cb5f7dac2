// The pipelines from measurements to checked rules.

#ifndef GEMM_TRANSFORMS_PIPELINES_H
#define GEMM_TRANSFORMS_PIPELINES_H

#include "gemm/Transforms/Passes.h"

namespace gemm {

/// Removes invalid solutions, fits rules as `fit` says, and checks them.
void addFitPipeline(mlir::OpPassManager &passes, const FitRulesPassOptions &fit,
                    bool allowGaps = false);

/// Prunes as `prune` says, then builds Tensile's tree, merges it within
/// `mergeTolerance`, and checks it.
void addTensilePipeline(mlir::OpPassManager &passes,
                        const PruneSolutionsPassOptions &prune,
                        double mergeTolerance = 0, bool allowGaps = false);

/// Tensile's default for SolutionImportanceMin.
inline constexpr double kTensileMinImportance = 0.01;

void registerGemmPipelines();

} // namespace gemm

#endif // GEMM_TRANSFORMS_PIPELINES_H
