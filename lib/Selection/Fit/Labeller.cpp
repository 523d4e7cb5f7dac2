// Labels many sizes, measured or not, with the loss of each solution.

#include "Labeller.h"

#include "Model/Sampler.h"
#include "Terms.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace gemm::fit {
namespace {

/// How the weight is shared among the kinds of size.
struct Shares {
  double workload, measured;
  /// Drawn around the sizes that matter, all over their box, and outside it.
  double near, inside, beyond;
};
constexpr Shares kForAnyCaller{0, 0.1, 0.22, 0.65, 0.03};
constexpr Shares kForExactSizes{0, 0.7, 0.2, 0.08, 0.02};
constexpr Shares kForWorkload{0.8, 0.02, 0.1, 0.07, 0.01};

/// More measured or workload sizes than this are subsampled.
constexpr size_t kMostSizes = 8000;

Shares sharesFor(const Measurements &measurements) {
  if (!measurements.library.workload.empty())
    return kForWorkload;
  bool allExact =
      std::ranges::none_of(measurements.rows, [&](WeightedRow each) {
        return measurements.times.isSample(each.row);
      });
  return allExact ? kForExactSizes : kForAnyCaller;
}

/// Puts what was measured in place of what was predicted. An untried solution
/// is not taken to beat all those that were tried.
void overlay(std::span<double> predicted, std::span<const double> measured,
             std::span<const SolutionId> ids) {
  double best = leastTime(measured);
  for (size_t column = 0; column < ids.size(); ++column) {
    if (double cell = measured[size_t(ids[column])]; cell != kUnmeasured)
      predicted[column] = cell;
    else if (isTime(predicted[column]))
      predicted[column] = std::max(predicted[column], best);
  }
}

} // namespace

Result<Labeller> Labeller::train(const Measurements &measurements,
                                 std::vector<SolutionId> model) {
  Labeller labeller(measurements);
  if (model.empty())
    return labeller;
  GEMM_TRY_ASSIGN(labeller.model,
                  CostModel::learn(measurements.library, model));
  labeller.modelled = std::move(model);
  labeller.workload = labeller.workloadSizes();
  return labeller;
}

bool Labeller::models(SolutionId id) const {
  return std::ranges::count(modelled, id) > 0;
}

int64_t Labeller::slotsOf(SolutionId id) const {
  return model ? model->slotsOf(id) : 1;
}

Table Labeller::predict(std::span<const Size> sizes,
                        const std::vector<SolutionId> &ids) const {
  std::vector<SolutionId> known;
  std::vector<size_t> columns;
  for (size_t column = 0; column < ids.size(); ++column) {
    if (models(ids[column])) {
      known.push_back(ids[column]);
      columns.push_back(column);
    }
  }
  Table times(ids.size());
  for (const Size &size : sizes)
    times.addRow(size);
  if (known.empty())
    return times;
  Table predicted = model->predict(sizes, known);
  for (size_t row = 0; row < times.rows(); ++row)
    for (size_t i = 0; i < known.size(); ++i)
      times.row(row)[columns[i]] = predicted.row(row)[i];
  return times;
}

/// A size weighs as much as the time that the workload spends on it.
std::vector<Labeller::WeightedSize> Labeller::workloadSizes() const {
  std::vector<WorkloadEntry> entries = measurements->library.workload;
  std::ranges::sort(entries);
  // Work stands in for time while subsampling, to spare the model a long log.
  WeightedRows byWork;
  for (const auto &[size, calls] : entries)
    byWork.push_back(
        {uint32_t(byWork.size()), double(calls) * std::sqrt(size.flops())});
  WeightedRows kept = subsample(byWork, kMostSizes);
  std::vector<Size> sizes;
  for (WeightedRow each : kept)
    sizes.push_back(entries[each.row].size);
  Table times = model->predict(sizes, modelled);

  std::vector<WeightedSize> result;
  double total = 0;
  for (size_t i = 0; i < sizes.size(); ++i) {
    double time =
        kept[i].weight / std::sqrt(sizes[i].flops()) * leastTime(times.row(i));
    if (std::isfinite(time) && time > 0) {
      result.push_back({sizes[i], time});
      total += time;
    }
  }
  for (WeightedSize &entry : result)
    entry.weight /= total;
  return result;
}

std::vector<Labeller::WeightedSize> Labeller::drawSizes(size_t draws) const {
  Shares shares = sharesFor(*measurements);
  std::vector<WeightedSize> measured, drawn;
  std::vector<Size> extents;
  for (auto [row, weight] : measurements->rows)
    extents.push_back(measurements->times.size(row));
  for (auto [row, weight] : subsample(measurements->rows, kMostSizes))
    measured.push_back({measurements->times.size(row), weight});
  if (!model)
    return measured;

  for (auto [size, weight] : measured)
    drawn.push_back({size, weight * shares.measured});
  for (auto [size, weight] : workload)
    drawn.push_back({size, weight * shares.workload});

  SizeSampler sampler(extents);
  // The rest are drawn beyond the box.
  constexpr double kNearDraws = 0.3, kInsideDraws = 0.6;
  double nearDraws = kNearDraws * double(draws), due = 0.5;
  for (auto [size, weight] : workload.empty() ? measured : workload) {
    due += weight * nearDraws;
    auto count = size_t(due);
    due -= double(count);
    for (size_t i = 0; i < count; ++i)
      drawn.push_back({sampler.near(size), shares.near / nearDraws});
  }
  auto insideDraws = size_t(kInsideDraws * double(draws));
  size_t beyondDraws = draws - insideDraws - size_t(nearDraws);
  for (size_t i = 0; i < insideDraws; ++i)
    drawn.push_back({sampler.inside(), shares.inside / double(insideDraws)});
  for (size_t i = 0; i < beyondDraws; ++i)
    drawn.push_back({sampler.beyond(), shares.beyond / double(beyondDraws)});
  return drawn;
}

LossTable Labeller::label(const std::vector<SolutionId> &ids,
                          size_t draws) const {
  std::vector<Size> sizes;
  std::unordered_map<Size, double, SizeHash> weights;
  for (auto [size, weight] : drawSizes(draws)) {
    if (!weights.contains(size))
      sizes.push_back(size);
    weights[size] += weight;
  }
  std::unordered_map<Size, size_t, SizeHash> measuredRows;
  for (WeightedRow each : measurements->rows)
    measuredRows[measurements->times.size(each.row)] = each.row;

  Table times = predict(sizes, ids);
  LossTable losses(ids, kUnservedLoss);
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (auto found = measuredRows.find(sizes[i]); found != measuredRows.end())
      overlay(times.row(i), measurements->times.row(found->second), ids);
    losses.add(sizes[i], times.row(i), weights[sizes[i]]);
  }
  return losses;
}

} // namespace gemm::fit
