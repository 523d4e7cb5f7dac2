// Regression by gradient-boosted trees.

#ifndef GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H
#define GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H

#include "gemm/Support/Lines.h"
#include "gemm/Support/Result.h"

#include <vector>

namespace gemm::fit {

/// One row for each example.
struct FeatureRows {
  size_t count = 0;
  std::vector<float> values;

  size_t width() const { return count ? values.size() / count : 0; }
};

struct Boosting {
  int trees, depth;
  double learningRate, leastLeafWeight;
  /// What each split, and each tree, gets to see.
  double featureShare, exampleShare;
  /// If not empty, the examples come in runs of these lengths. The trees are
  /// then forgiven `sharedErrorDiscount` of the error that a run shares.
  std::vector<size_t> runs = {};
  double sharedErrorDiscount = 0;
};

class BoostedTrees {
public:
  /// XGBoost learns the trees on one thread, since sums split among threads
  /// would vary with their number. There must be at least one example.
  static Result<BoostedTrees> train(const FeatureRows &examples,
                                    const std::vector<float> &labels,
                                    const std::vector<float> &weights,
                                    const Boosting &boosting);

  /// Several times faster than XGBoost's own prediction, which would take
  /// longer than the rest of a fit.
  std::vector<float> predict(const FeatureRows &examples) const;

private:
  struct Node {
    uint32_t feature = 0;
    /// A threshold, or on the last level the tree's answer.
    float value = 0;
  };
  /// A complete binary tree: node `i` has the children `2i` and `2i + 1`.
  using Tree = std::vector<Node>;

  static Status readSubtree(LineReader &lines, Tree &tree, size_t at);

  std::vector<Tree> trees;
  int depth = 0;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_BOOSTEDTREES_H
