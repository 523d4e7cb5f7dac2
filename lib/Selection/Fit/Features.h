// What the boosted trees know of one solution at one size.

#ifndef GEMM_LIB_SELECTION_FIT_FEATURES_H
#define GEMM_LIB_SELECTION_FIT_FEATURES_H

#include "BoostedTrees.h"
#include "WaveModel.h"

namespace gemm::fit {

/// Solutions are known by their position in the list given.
class Features {
public:
  explicit Features(std::span<const Solution> solutions);

  /// `bestTime` is the least that any formula gives to `size`.
  void append(FeatureRows &rows, const Size &size, size_t solution,
              const WaveFormula &formula, double bestTime) const;

private:
  /// For each solution, the parameters in which solutions differ.
  std::vector<std::vector<float>> features;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_FEATURES_H
