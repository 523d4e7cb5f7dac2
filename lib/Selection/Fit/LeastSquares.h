// Fits the weights of cost terms to times.

#ifndef GEMM_LIB_SELECTION_FIT_LEASTSQUARES_H
#define GEMM_LIB_SELECTION_FIT_LEASTSQUARES_H

#include "Terms.h"

namespace gemm::fit {

/// Least squares on relative error, with weights that are never negative: a
/// cost that cannot fall as work grows stays sensible far from the data.
class LeastSquares {
public:
  void add(const Terms &terms, double time, double importance) {
    double inverseTime = 1 / time;
    Terms relative = terms;
    for (double &term : relative)
      term *= inverseTime;
    // Unrolled, the triangle takes half as long as the whole square.
#pragma GCC unroll 8
    for (size_t i = 0; i < kCostTerms; ++i) {
      double weighted = importance * relative[i];
      moments[i] += weighted;
#pragma GCC unroll 8
      for (size_t j = i; j < kCostTerms; ++j)
        gram[i * kCostTerms + j] += weighted * relative[j];
    }
    total += importance;
  }

  struct Answer {
    Terms weights{};
    /// The weighted sum of squared relative errors.
    double error = 0;
  };
  Answer solve() const;

private:
  /// Symmetric, so only one triangle is filled.
  std::array<double, kCostTerms * kCostTerms> gram{};
  Terms moments{};
  double total = 0;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_LEASTSQUARES_H
