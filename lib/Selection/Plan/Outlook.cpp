// How good the choices from a partly measured table are likely to be.

#include "Outlook.h"

#include "Model/Sampler.h"
#include "Selection/Fit/RobustFormula.h"
#include "Selection/LossTable.h"
#include "Support/Parallel.h"

#include <algorithm>
#include <unordered_map>

namespace gemm::plan {
namespace {

/// A time against what a model that had not seen its size predicted.
struct Miss {
  PlannedTrial trial;
  /// The logarithm of the time over the prediction.
  double error;
};

using MissesBySize = std::vector<std::vector<Miss>>;

/// A model of each half of the sizes, and its misses on the other half.
struct Halves {
  std::array<std::optional<fit::PooledModel>, 2> models;
  MissesBySize misses;
};

Result<Halves> crossPredict(const Library &library,
                            std::span<const size_t> rows, const Goal &goal) {
  const Table &table = library.measurements;
  Halves halves{.misses = MissesBySize(rows.size())};
  std::array<Status, 2> outcomes;
  auto predictHalf = [&](size_t half) -> Status {
    std::vector<size_t> seen;
    for (size_t i = 1 - half; i < rows.size(); i += 2)
      seen.push_back(rows[i]);
    Library other{.device = library.device,
                  .solutions = library.solutions,
                  .measurements = table.selectRows(seen)};
    GEMM_TRY_ASSIGN(halves.models[half],
                    fit::PooledModel::learn(other, goal.prior));
    for (size_t i = half; i < rows.size(); i += 2)
      for (auto [id, time] : table.cellsOf(rows[i])) {
        if (!isTime(time))
          continue;
        const Size &size = table.size(rows[i]);
        double predicted = halves.models[half]->logTimes(size, {&id, 1})[0];
        halves.misses[i].push_back(
            {{size, id, std::exp(predicted)}, std::log(time) - predicted});
      }
    return {};
  };
  parallelFor(2, [&](size_t half) { outcomes[half] = predictHalf(half); });
  for (const Status &outcome : outcomes)
    GEMM_TRY(outcome);
  return halves;
}

std::vector<PlannedTrial> surprisesAmong(const MissesBySize &misses) {
  constexpr double kLeastFactor = 1.5, kLeastSpreads = 8;
  std::vector<Miss> all;
  std::vector<double> errors;
  for (const std::vector<Miss> &ofSize : misses)
    for (const Miss &miss : ofSize) {
      all.push_back(miss);
      errors.push_back(std::abs(miss.error));
    }
  double limit =
      std::max(std::log(kLeastFactor), kLeastSpreads * fit::medianOf(errors));
  std::erase_if(all, [&](Miss miss) { return std::abs(miss.error) < limit; });
  std::ranges::stable_sort(all, {},
                           [](Miss miss) { return -std::abs(miss.error); });
  std::vector<PlannedTrial> trials(all.size());
  std::ranges::transform(all, trials.begin(), &Miss::trial);
  return trials;
}

/// The standard deviation of the part of a miss that its size's other solutions
/// do not share, which is the part that changes a choice.
std::optional<double> spreadOf(const MissesBySize &misses) {
  // The median gap between two normal variables, in standard deviations.
  constexpr double kMedianGap = 0.954;
  std::vector<double> gaps;
  for (const std::vector<Miss> &ofSize : misses)
    for (size_t i = 1; i < ofSize.size(); ++i)
      gaps.push_back(std::abs(ofSize[i].error - ofSize[i - 1].error));
  if (gaps.empty())
    return std::nullopt;
  return fit::medianOf(std::move(gaps)) / kMedianGap;
}

/// Makes up true times around the predicted ones, and scores the model's
/// choices on those. What was measured stays as it is.
double simulatedEfficiency(const Library &library, const Goal &goal,
                           const fit::PooledModel &model, double spread) {
  constexpr size_t kProbes = 200;
  // Solutions that look alike miss alike, so only a few count as rivals.
  constexpr size_t kRivals = 8;
  const Table &table = library.measurements;
  std::unordered_map<Size, size_t, SizeHash> rowOf;
  for (size_t row = 0; row < table.rows(); ++row)
    rowOf[table.size(row)] = row;
  WeightedRows weighted;
  bool isWeighted = goal.isWeighted();
  for (const auto &[size, calls] : goal.sizes)
    weighted.push_back(
        {uint32_t(weighted.size()),
         isWeighted ? double(calls) * model.bestByFormula(size) : 1});
  weighted = subsample(weighted, kProbes);
  std::vector<Size> probes;
  for (WeightedRow each : weighted)
    probes.push_back(goal.sizes[each.row].size);

  std::vector<SolutionId> ids = soundSolutions(library);
  Table predicted = model.predict(probes, ids);
  RandomFractions random = randomFractions();
  double loss = 0;
  size_t draws = kProbes * 10 / probes.size() + 1;
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    auto own = rowOf.find(probes[probe]);
    // Each rival's log time, and the doubt about it.
    std::vector<std::pair<double, double>> rivals;
    for (auto [column, time] : predicted.cellsOf(probe)) {
      double cell =
          own == rowOf.end() ? kUnmeasured : table.at(own->second, ids[column]);
      if (isTime(time))
        rivals.emplace_back(std::log(isTime(cell) ? cell : time),
                            isTime(cell) ? 0 : spread);
    }
    std::ranges::sort(rivals);
    rivals.resize(std::min(rivals.size(), kRivals));
    std::vector<double> truths(rivals.size());
    for (size_t draw = 0; draw < draws && !rivals.empty(); ++draw) {
      for (size_t i = 0; i < rivals.size(); ++i)
        truths[i] = rivals[i].first + rivals[i].second * roughlyNormal(random);
      loss += weighted[probe].weight *
              (truths.front() - std::ranges::min(truths)) / double(draws);
    }
  }
  return std::exp(-loss / weightOf(weighted));
}

} // namespace

Result<Outlook> outlookOf(const Library &library, const Goal &goal) {
  constexpr size_t kFewestSizes = 4, kFewestCells = 24;
  const Table &table = library.measurements;
  std::vector<size_t> rows;
  for (size_t row = 0; row < table.rows(); ++row)
    if (SolutionId best = table.fastest(row);
        best != kNoSolution && library.isLegal(best, table.size(row)))
      rows.push_back(row);
  if (rows.size() < kFewestSizes || table.measuredCells() < kFewestCells ||
      goal.sizes.empty())
    return Outlook();
  std::ranges::sort(rows, {}, [&](size_t row) { return table.size(row); });

  GEMM_TRY_ASSIGN(Halves halves, crossPredict(library, rows, goal));
  Outlook outlook{.surprises = surprisesAmong(halves.misses)};
  if (std::optional<double> spread = spreadOf(halves.misses))
    outlook.efficiency =
        simulatedEfficiency(library, goal, *halves.models[0], *spread);
  return outlook;
}

} // namespace gemm::plan
