// What each solution loses at each measured size.

#ifndef GEMM_LIB_SELECTION_LOSSMATRIX_H
#define GEMM_LIB_SELECTION_LOSSMATRIX_H

#include "gemm/Model/Library.h"

namespace gemm {

/// A loss is the time over the size's best, less 1. Sizes at which nothing
/// passed are left out.
class LossMatrix {
public:
  /// Stands for a cell with no time, and is worse than any measured loss.
  static constexpr float kUnknown = 1e6;

  explicit LossMatrix(const Library &library);

  SolutionId solutions() const { return count; }
  std::span<const float> of(SolutionId solution) const {
    return {losses.data() + solution * weights.size(), weights.size()};
  }

  /// At each size, the least loss among `kept`.
  std::vector<float> leastOf(std::span<const SolutionId> kept) const;

  /// The weighted mean loss of a choice between `least` and `solution`.
  double meanWith(std::span<const float> least, SolutionId solution) const;
  double mean(std::span<const float> least) const;

private:
  SolutionId count;
  std::vector<double> weights;
  /// Solution after solution.
  std::vector<float> losses;
};

} // namespace gemm

#endif // GEMM_LIB_SELECTION_LOSSMATRIX_H
