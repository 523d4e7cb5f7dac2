// What to expect of fitted rules at sizes that were not measured.

#ifndef GEMM_SELECTION_CROSSVALIDATION_H
#define GEMM_SELECTION_CROSSVALIDATION_H

#include "gemm/Selection/Fit.h"

namespace gemm {

/// The measured size closest by Euclidean distance, with its fastest solution.
Rules nearestSizeRules(const Library &library);

/// The one solution that does best overall, and others only where it is
/// illegal.
Rules bestSingleRules(const Library &library);

/// The scores of three selectors on the same sizes.
struct Comparison {
  Evaluation fit, nearestSize, bestSingle;

  /// A table of efficiencies, a line for each selector.
  std::string str() const;
};

/// Makes a library with a selector of one with measurements.
using RuleBuilder = std::function<Result<Library>(const Library &)>;

/// As `crossValidate`, for any way to build rules. It stops after the fold that
/// brings the held-out sizes to `enoughSizes`.
Result<Comparison> scoreHeldOut(const Library &library,
                                const RuleBuilder &build, int64_t folds,
                                size_t enoughSizes = SIZE_MAX);

/// Deals the measured sizes into `folds` parts, and scores each part with
/// selectors built from the others. Scores are against all solutions.
Result<Comparison> crossValidate(const Library &library,
                                 const FitOptions &options, int64_t folds);

} // namespace gemm

#endif // GEMM_SELECTION_CROSSVALIDATION_H
