// The fit, with measurements from outside the module.

#ifndef GEMM_LIB_TRANSFORMS_PRIORS_H
#define GEMM_LIB_TRANSFORMS_PRIORS_H

#include "gemm/Model/Library.h"
#include "gemm/Transforms/Passes.h"

namespace gemm {

/// `priors` must outlive the pass.
std::unique_ptr<mlir::Pass>
createFitWithPriorsPass(const FitRulesPassOptions &options,
                        std::span<const Library> priors);

void addFitWithPriorsPipeline(mlir::OpPassManager &passes,
                              const FitRulesPassOptions &fit,
                              std::span<const Library> priors, bool allowGaps);

} // namespace gemm

#endif // GEMM_LIB_TRANSFORMS_PRIORS_H
