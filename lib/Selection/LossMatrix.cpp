#include "LossMatrix.h"

#include <algorithm>
#include <numeric>

namespace gemm {

LossMatrix::LossMatrix(const Library &library)
    : count(SolutionId(library.solutions.size())) {
  Table table = legalMeasurements(library);
  std::vector<double> allWeights = rowWeights(library);
  std::vector<std::pair<size_t, double>> bestOfRows;
  for (size_t row = 0; row < table.rows(); ++row)
    if (SolutionId best = table.fastest(row); best != kNoSolution) {
      bestOfRows.emplace_back(row, table.at(row, best));
      weights.push_back(allWeights[row]);
    }
  double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  for (double &weight : weights)
    weight /= total;

  losses.resize(weights.size() * count);
  for (size_t index = 0; index < weights.size(); ++index) {
    auto [row, best] = bestOfRows[index];
    for (SolutionId solution = 0; solution < count; ++solution) {
      double cell = table.at(row, solution);
      losses[solution * weights.size() + index] =
          isTime(cell) ? float(std::min(cell / best - 1, kUnknown / 2.0))
                       : kUnknown;
    }
  }
}

std::vector<float> LossMatrix::leastOf(std::span<const SolutionId> kept) const {
  std::vector<float> least(weights.size(), kUnknown);
  for (SolutionId solution : kept)
    std::ranges::transform(least, of(solution), least.begin(),
                           [](float a, float b) { return std::min(a, b); });
  return least;
}

double LossMatrix::meanWith(std::span<const float> least,
                            SolutionId solution) const {
  std::span<const float> own = of(solution);
  double sum = 0;
  for (size_t row = 0; row < weights.size(); ++row)
    sum += weights[row] * std::min(least[row], own[row]);
  return sum;
}

double LossMatrix::mean(std::span<const float> least) const {
  return std::inner_product(weights.begin(), weights.end(), least.begin(), 0.0);
}

} // namespace gemm
