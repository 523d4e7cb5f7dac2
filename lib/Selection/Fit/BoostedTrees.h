// Regression by XGBoost.

#ifndef GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H
#define GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H

#include "gemm/Support/Result.h"

#include <memory>
#include <vector>

namespace gemm::fit {

/// One row for each example. A missing value is NaN.
struct FeatureRows {
  size_t width = 0;
  std::vector<float> values;

  size_t rows() const { return values.size() / width; }
};

/// Runs on one thread, since sums split among threads would vary with their
/// number.
class BoostedTrees {
public:
  static Result<BoostedTrees> train(const FeatureRows &examples,
                                    const std::vector<float> &labels,
                                    const std::vector<float> &weights);

  Result<std::vector<float>> predict(const FeatureRows &examples) const;

private:
  std::shared_ptr<void> booster;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H
