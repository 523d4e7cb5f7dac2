#include "RobustFormula.h"

#include "LeastSquares.h"

namespace gemm::fit {
namespace {

/// Weights with which each term alone would explain a good part of the times
/// where it matters most. No single time can move a quantile far.
Terms firstGuess(std::span<const Terms> terms, std::span<const double> times,
                 size_t stride) {
  Terms weights;
  std::vector<double> ratios;
  for (size_t term = 0; term < kCostTerms; ++term) {
    ratios.clear();
    for (size_t i = 0; i < times.size(); i += stride)
      ratios.push_back(terms[i][term] > 0 ? times[i] / terms[i][term] : 0);
    auto low = ratios.begin() + std::ssize(ratios) / 5;
    std::ranges::nth_element(ratios, low);
    weights[term] = *low / 4;
  }
  return weights;
}

} // namespace

double medianOf(std::vector<double> values) {
  auto middle = values.begin() + std::ssize(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

/// Iteratively reweighted least squares: each round moves a prediction at most
/// part of the way to its time, and the further off that is, the less it
/// counts.
Terms robustWeights(std::span<const Terms> terms,
                    std::span<const double> times) {
  constexpr int kRounds = 6;
  constexpr size_t kMostFitted = 1000;
  constexpr double kLongestStep = 2;
  // An odd stride does not fall in step with a grid.
  size_t stride = times.size() / kMostFitted | 1;
  Terms weights = firstGuess(terms, times, stride);
  for (int round = 0; round < kRounds; ++round) {
    LeastSquares problem;
    for (size_t i = 0; i < times.size(); i += stride) {
      double predicted = dot(weights, terms[i]);
      double factor = std::max(times[i] / predicted, predicted / times[i]);
      problem.add(terms[i],
                  std::clamp(times[i], predicted / kLongestStep,
                             predicted * kLongestStep),
                  1 / (factor * factor));
    }
    weights = problem.solve().weights;
  }
  return weights;
}

std::vector<double> robustResiduals(std::span<const Terms> terms,
                                    std::span<const double> times) {
  Terms weights = robustWeights(terms, times);
  std::vector<double> residuals(times.size());
  for (size_t i = 0; i < times.size(); ++i)
    residuals[i] = std::log(times[i] / dot(weights, terms[i]));
  return residuals;
}

} // namespace gemm::fit
