// Labels many sizes, measured or not, with the loss of each solution.

#include "Labeller.h"

#include "Model/Sampler.h"
#include "Terms.h"
#include "TimedRegion.h"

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
constexpr Shares kForAnyCaller{0, 0.1, 0.22, 0.53, 0.15};
/// A pooled model knows little beyond its box, and a measured size few times.
constexpr Shares kForFewTrials{0, 0.02, 0.22, 0.71, 0.05};
constexpr Shares kForExactSizes{0, 0.7, 0.2, 0.08, 0.02};
constexpr Shares kForWorkload{0.8, 0.02, 0.1, 0.07, 0.01};

/// More measured sizes than this are subsampled.
constexpr size_t kMostSizes = 8000;
/// How thoroughly a region must be timed, in a table that is mostly empty.
constexpr int64_t kTimedPerUntimed = 3, kLeastSurplus = 20;

Shares sharesFor(const Measurements &measurements, bool isPooled) {
  if (!measurements.library.workload.empty())
    return kForWorkload;
  bool allExact =
      std::ranges::none_of(measurements.rows, [&](WeightedRow each) {
        return measurements.times.isSample(each.row);
      });
  return allExact ? kForExactSizes : isPooled ? kForFewTrials : kForAnyCaller;
}

/// Puts what was measured in place of what was predicted. An untried solution
/// is not taken to beat all those that were tried, if they are many.
void overlay(std::span<double> predicted, const Table &measured, size_t row,
             std::span<const SolutionId> ids, bool triedMost) {
  double best = triedMost ? measured.at(row, measured.fastest(row)) : 0;
  for (size_t column = 0; column < ids.size(); ++column) {
    if (double cell = measured.at(row, ids[column]); cell != kUnmeasured)
      predicted[column] = cell;
    else if (isTime(predicted[column]))
      predicted[column] = std::max(predicted[column], best);
  }
}

bool areFarApart(const Size &lhs, const Size &rhs) {
  constexpr int64_t kFarFactor = 4;
  return std::ranges::any_of(kDims, [&](Dim dim) {
    return std::max(lhs[dim], rhs[dim]) >
           kFarFactor * std::min(lhs[dim], rhs[dim]);
  });
}

} // namespace

Status Labeller::learnTimes(std::vector<SolutionId> solutions) {
  if (solutions.empty())
    return {};
  GEMM_TRY_ASSIGN(model, CostModel::learn(measurements->library, solutions));
  learnt = std::move(solutions);
  workload = workloadSizes();
  return {};
}

Status Labeller::learnPooledTimes(std::vector<SolutionId> solutions,
                                  const PooledModel::Prior &prior) {
  GEMM_TRY_ASSIGN(pooled, PooledModel::learn(measurements->library, prior,
                                             PooledModel::Effort::Thorough));
  // A planner tries a solution here and there, where it looks good. That bounds
  // nothing; a region in which it was timed throughout does.
  const Table &times = measurements->times;
  for (SolutionId id : solutions) {
    Constraint region = timedRegionOf(id, measurements->library);
    int64_t surplus = 0;
    for (size_t row = 0; row < times.rows(); ++row)
      if (region.holds(times.size(row)) && times.at(row, id) != kFailed)
        surplus += isTime(times.at(row, id)) ? 1 : -kTimedPerUntimed;
    if (surplus >= kLeastSurplus)
      regions[id] = region;
  }
  learnt = std::move(solutions);
  workload = workloadSizes();
  return {};
}

void Labeller::learnWinners(std::vector<SolutionId> solutions) {
  votes.emplace(*measurements);
  learnt = std::move(solutions);
  workload = workloadSizes();
}

bool Labeller::hasLearnt(SolutionId id) const {
  return std::ranges::count(learnt, id) > 0;
}

bool Labeller::covers(SolutionId id) const {
  return !predicts() || hasLearnt(id) || id == defaultSolution;
}

int64_t Labeller::slotsOf(SolutionId id) const {
  if (pooled)
    return pooled->formulaOf(id).slotsInRules(
        measurements->solution(id).tiling);
  return model && hasLearnt(id) ? model->slotsOf(id) : 1;
}

Constraint Labeller::timedRegion(SolutionId id) const {
  if (auto found = regions.find(id); found != regions.end())
    return found->second;
  return model && hasLearnt(id) ? model->timedRegion(id) : Constraint();
}

void Labeller::keepToRegions(Table &times,
                             const std::vector<SolutionId> &ids) const {
  if (regions.empty())
    return;
  std::vector<Constraint> own(ids.size());
  std::ranges::transform(ids, own.begin(),
                         [&](SolutionId id) { return timedRegion(id); });
  for (size_t row = 0; row < times.rows(); ++row)
    distrustOutsideRegions(times.row(row), own, times.size(row));
}

Table Labeller::predict(std::span<const Size> sizes,
                        const std::vector<SolutionId> &ids) const {
  std::vector<SolutionId> known;
  std::vector<size_t> columns;
  for (size_t column = 0; column < ids.size(); ++column) {
    if (hasLearnt(ids[column])) {
      known.push_back(ids[column]);
      columns.push_back(column);
    }
  }
  Table times(ids.size());
  for (const Size &size : sizes)
    times.addRow(size);
  if (known.empty())
    return times;
  Table predicted = model    ? model->predict(sizes, known)
                    : pooled ? pooled->predict(sizes, known)
                             : votes->predict(sizes, known);
  keepToRegions(predicted, known);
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
  WeightedRows kept = subsample(byWork, mostWorkloadSizes);
  std::vector<Size> sizes;
  for (WeightedRow each : kept)
    sizes.push_back(entries[each.row].size);
  Table times = predict(sizes, learnt);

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
  Shares shares = sharesFor(*measurements, isPooled());
  std::vector<WeightedSize> measured, drawn;

  for (auto [row, weight] : subsample(measurements->rows, kMostSizes))
    measured.push_back({measurements->times.size(row), weight});
  if (!predicts())
    return measured;

  for (auto [size, weight] : measured)
    drawn.push_back({size, weight * shares.measured});
  for (auto [size, weight] : workload)
    drawn.push_back({size, weight * shares.workload});

  SizeSampler sampler(measurements->sizes());
  // The rest are drawn beyond the box.
  constexpr double kNearDraws = 0.25, kInsideDraws = 0.55;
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

void Labeller::favourDefault(Table &times,
                             const std::vector<SolutionId> &ids) const {
  size_t own = std::ranges::find(ids, defaultSolution) - ids.begin();
  if (own == ids.size() || !predicts())
    return;
  std::vector<Size> measured = measurements->sizes();
  SizeIndex index(measured);
  std::vector<Constraint> timedIn;
  timedIn.reserve(ids.size());
  for (SolutionId id : ids)
    timedIn.push_back(timedRegion(id));

  for (size_t row = 0; row < times.rows(); ++row) {
    const Size &size = times.size(row);
    std::span<double> cells = times.row(row);
    double best = leastTime(cells);
    if (!measurements->library.isLegal(defaultSolution, size) ||
        std::isinf(best))
      continue;
    bool isTimedHere = false;
    for (size_t column = 0; column < ids.size(); ++column)
      isTimedHere |= isTime(cells[column]) && timedIn[column].holds(size);
    if (!isTimedHere || areFarApart(size, measured[index.closest(size)])) {
      for (double &cell : cells)
        cell *= isTime(cell) ? kDistrust : 1;
      cells[own] = best;
    } else if (!isTime(cells[own])) {
      cells[own] = kDistrust * best;
    }
  }
}

LossTable Labeller::label(const std::vector<SolutionId> &ids,
                          size_t draws) const {
  std::vector<Size> sizes;
  std::unordered_map<Size, double, SizeHash> weights;
  // The default takes these before the tree is asked.
  Constraint far = defaultSolution == kNoSolution
                       ? Constraint::any({})
                       : farOutside(measurements->sizes());
  for (auto [size, weight] : drawSizes(draws)) {
    if (far.holds(size))
      continue;
    if (!weights.contains(size))
      sizes.push_back(size);
    weights[size] += weight;
  }
  std::unordered_map<Size, size_t, SizeHash> measuredRows;
  for (WeightedRow each : measurements->rows)
    measuredRows[measurements->times.size(each.row)] = each.row;

  Table times = predict(sizes, ids);
  favourDefault(times, ids);
  LossTable losses(ids, kUnservedLoss);
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (auto found = measuredRows.find(sizes[i]); found != measuredRows.end())
      overlay(times.row(i), measurements->times, found->second, ids, !pooled);
    losses.add(sizes[i], times.cellsOf(i), weights[sizes[i]]);
  }
  return losses;
}

} // namespace gemm::fit
