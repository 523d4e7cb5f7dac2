#include "LossTable.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gemm {

LossTable LossTable::measuredIn(const Library &library) {
  constexpr float kWorseThanAnyLoss = 1e6;
  std::vector<SolutionId> all(library.solutions.size());
  std::iota(all.begin(), all.end(), 0);
  Table times = legalMeasurements(library);
  LossTable losses(std::move(all), kWorseThanAnyLoss, times.isSparse());
  std::vector<double> weights = rowWeights(library);
  for (size_t row = 0; row < times.rows(); ++row)
    losses.add(times.size(row), times.cellsOf(row), weights[row]);
  double total = weightOf(losses.rows);
  for (WeightedRow &row : losses.rows)
    row.weight /= total;
  return losses;
}

void LossTable::add(const Size &size, std::span<const Cell> times,
                    double weight) {
  double best = INFINITY;
  for (auto [column, time] : times)
    if (isTime(time))
      best = std::min(best, time);
  if (std::isinf(best))
    return;
  rows.push_back({uint32_t(sizes.size()), weight});
  sizes.push_back(size);
  bestTimes.push_back(best);

  size_t start = cells.size();
  if (!isSparse())
    cells.resize(start + columns(), kUnusable);
  for (auto [column, time] : times) {
    if (!isTime(time))
      continue;
    auto loss = float(std::min<double>(time / best - 1, unservedLoss / 2));
    if (isSparse()) {
      columnOf.push_back(column);
      cells.push_back(loss);
    } else {
      cells[start + column] = loss;
    }
  }
  if (isSparse())
    rowStarts.push_back(cells.size());
}

float LossTable::sparseAt(size_t row, size_t column) const {
  auto first = columnOf.begin(), end = first + rowStarts[row + 1];
  auto found =
      std::lower_bound(first + rowStarts[row], end, SolutionId(column));
  return found != end && size_t(*found) == column ? cells[found - first]
                                                  : kUnusable;
}

std::vector<float>
LossTable::leastAmong(std::span<const SolutionId> kept) const {
  std::vector<float> least(rows.size(), unservedLoss);
  for (size_t row = 0; row < least.size(); ++row)
    for (SolutionId column : kept)
      least[row] = std::min(least[row], at(row, column));
  return least;
}

double LossTable::weightedSum(std::span<const float> losses) const {
  double sum = 0;
  for (auto [row, weight] : rows)
    sum += weight * losses[row];
  return sum;
}

double leastTime(std::span<const double> cells) {
  double least = INFINITY;
  for (double cell : cells)
    if (isTime(cell))
      least = std::min(least, cell);
  return least;
}

double weightOf(const WeightedRows &rows) {
  double total = 0;
  for (const WeightedRow &each : rows)
    total += each.weight;
  return total;
}

WeightedRows subsample(const WeightedRows &rows, size_t count) {
  if (rows.size() <= count)
    return rows;
  double total = weightOf(rows), due = 0.5;
  WeightedRows kept;
  for (auto [row, weight] : rows) {
    // Systematic sampling. Half of a row's chance is by its weight and half is
    // even, so that light regions stay in sight.
    double chance = std::min(
        1.0, double(count) / 2 * (weight / total + 1 / double(rows.size())));
    due += chance;
    if (due >= 1) {
      due -= 1;
      kept.push_back({row, weight / chance});
    }
  }
  return kept;
}

} // namespace gemm
