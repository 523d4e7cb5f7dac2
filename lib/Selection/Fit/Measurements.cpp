// The measurements, arranged for fitting.

#include "Measurements.h"

#include "Terms.h"
#include "gemm/Selection/Prune.h"

#include <algorithm>

namespace gemm::fit {
namespace {
/// The share of the weight that is spread over all rows, whatever the workload.
constexpr double kEvenShare = 0.05;
} // namespace

Measurements::Measurements(const Library &library)
    : library(library), times(legalMeasurements(library)),
      valid(inOrder(validSolutions(library))),
      trusted(library.solutions.size()) {
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  std::vector<bool> isValid(library.solutions.size());
  for (SolutionId id : valid) {
    isValid[size_t(id)] = true;
    trusted[size_t(id)] = !failures[size_t(id)];
  }

  std::vector<double> weights = rowWeights(library);
  std::vector<bool> hasTime(library.solutions.size());
  for (size_t row = 0; row < times.rows(); ++row) {
    bool served = false;
    for (auto [id, cell] : times.cellsOf(row))
      if (isTime(cell) && isValid[size_t(id)])
        served = hasTime[size_t(id)] = true;
    if (served)
      rows.push_back({uint32_t(row), (1 - kEvenShare) * weights[row] +
                                         kEvenShare / double(times.rows())});
  }
  std::ranges::sort(rows, {},
                    [&](WeightedRow each) { return times.size(each.row); });
  std::ranges::copy_if(valid, std::back_inserter(timed),
                       [&](SolutionId id) { return hasTime[size_t(id)]; });
}

std::vector<SolutionId>
Measurements::trustedAmong(std::vector<SolutionId> ids) const {
  std::erase_if(ids, [&](SolutionId id) { return !isTrusted(id); });
  return ids;
}

std::vector<SolutionId>
Measurements::inOrder(std::vector<SolutionId> ids) const {
  std::ranges::sort(ids, {}, [&](SolutionId id) -> const std::string & {
    return solution(id).name;
  });
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

std::vector<Size> Measurements::sizes() const {
  std::vector<Size> result;
  result.reserve(rows.size());
  for (WeightedRow each : rows)
    result.push_back(times.size(each.row));
  return result;
}

LossTable Measurements::lossesOf(const std::vector<SolutionId> &ids,
                                 float unservedLoss) const {
  LossTable losses(ids, unservedLoss, times.isSparse());
  Table own = times.selectColumns(ids);
  for (auto [row, weight] : rows)
    losses.add(own.size(row), own.cellsOf(row), weight);
  return losses;
}

} // namespace gemm::fit
