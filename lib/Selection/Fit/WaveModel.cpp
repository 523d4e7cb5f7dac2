// Each solution's time as a weighted sum of the cost terms.

#include "WaveModel.h"

#include "LeastSquares.h"
#include "Sampler.h"

#include <set>

namespace gemm::fit {
namespace {

struct Observation {
  Size size;
  double time, importance;
};
using Observations = std::vector<Observation>;

std::vector<Observations> observationsOf(const Table &times) {
  std::vector<Observations> columns(times.columns());
  for (size_t row = 0; row < times.rows(); ++row) {
    double best = times.at(row, times.fastest(row));
    for (size_t column = 0; column < columns.size(); ++column)
      if (double time = times.row(row)[column]; isTime(time))
        columns[column].push_back(
            {times.size(row), time, relevanceOf(time / best)});
  }
  return columns;
}

/// The best formula with any of `slotChoices`, the first on a tie.
WaveFormula fitFormula(const Observations &seen, const Tiling &tiling,
                       const std::vector<int64_t> &slotChoices) {
  WaveFormula best;
  double leastError = INFINITY;
  for (int64_t slots : slotChoices) {
    LeastSquares problem;
    for (const auto &[size, time, importance] : seen)
      problem.add(Launch::of(size, tiling, slots).terms(size), time,
                  importance);
    if (auto [weights, error] = problem.solve(); error < 0.99 * leastError) {
      leastError = error;
      best = {tiling, slots, weights};
    }
  }
  return best;
}

/// Reads the width of the device off the steps in the times of the solutions
/// that matter most. They may differ, so there are several guesses.
std::vector<int64_t> guessComputeUnits(std::span<const Observations> columns,
                                       std::span<const Tiling> tilings) {
  constexpr size_t kWitnesses = 9;
  constexpr int64_t kMostUnits = 320;
  std::vector<std::pair<double, size_t>> ranking;
  for (size_t column = 0; column < columns.size(); ++column) {
    if (!tilings[column].hasTile())
      continue;
    // Large sizes have several waves, and so show the steps.
    double evidence = 0;
    for (const Observation &seen : columns[column])
      evidence += seen.importance * std::sqrt(outputsOf(seen.size));
    ranking.emplace_back(-evidence, column);
  }
  std::ranges::sort(ranking);
  ranking.resize(std::min(ranking.size(), kWitnesses));

  std::vector<int64_t> choices(kMostUnits), guesses;
  std::iota(choices.begin(), choices.end(), 1);
  for (auto [evidence, column] : ranking)
    guesses.push_back(
        fitFormula(columns[column], tilings[column], choices).slots);
  if (guesses.empty())
    return {1};
  std::ranges::sort(guesses);
  std::swap(guesses.front(), guesses[guesses.size() / 2]);
  return guesses;
}

/// A unit may hold several work-groups, and whole clusters leave some idle.
/// Without a tile, a slot is one output element, so any scale is possible.
std::vector<int64_t> slotChoicesFor(const Tiling &tiling,
                                    std::span<const int64_t> unitCounts) {
  std::vector<int64_t> choices;
  auto offer = [&](int64_t slots) {
    if (slots > 0 && std::ranges::count(choices, slots) == 0)
      choices.push_back(slots);
  };
  if (!tiling.hasTile()) {
    for (int64_t slots = 64; slots <= 1 << 24; slots *= 2) {
      offer(slots);
      offer(slots / 2 * 3);
    }
    return choices;
  }
  for (int64_t units : unitCounts)
    offer(units);
  int64_t units = std::min(unitCounts.front(), kMaxExtent);
  for (int64_t resident : {2, 3, 4, 6, 8})
    offer(units * resident);
  int64_t cluster = std::min(tiling.clusterM, kMaxExtent) *
                    std::min(tiling.clusterN, kMaxExtent);
  if (cluster > 1)
    for (int64_t idle = 0; idle < 6; ++idle)
      offer((units / cluster - idle) * cluster);
  return choices;
}

/// One formula for the whole family, in the shape of the tile. It stands in
/// where a solution's own times say too little.
class FamilyFormula {
public:
  FamilyFormula(std::span<const Observations> columns,
                std::span<const Tiling> tilings, int64_t units)
      : units(units) {
    LeastSquares problem;
    for (size_t column = 0; column < columns.size(); ++column)
      for (const auto &[size, time, importance] : columns[column])
        problem.add(termsOf(size, tilings[column]), time, importance);
    weights = problem.solve().weights;
  }

  /// Made-up times at `sizes`, scaled to agree with the real ones in `seen`.
  Observations imagine(std::span<const Size> sizes, const Tiling &tiling,
                       const Observations &seen) const {
    double logRatio = 0, total = 0;
    for (const auto &[size, time, importance] : seen) {
      logRatio += importance * std::log(time / timeOf(size, tiling));
      total += importance;
    }
    double scale = std::exp(logRatio / total);
    Observations imagined;
    for (const Size &size : sizes)
      imagined.push_back(
          {size, scale * timeOf(size, tiling), 0.3 / double(sizes.size())});
    return imagined;
  }

private:
  double timeOf(const Size &size, const Tiling &tiling) const {
    return dot(weights, termsOf(size, tiling));
  }

  Terms termsOf(const Size &size, const Tiling &tiling) const {
    auto [tiles, waves, steps] = Launch::of(size, tiling, units);
    double area = extentOf(tiling.m) * extentOf(tiling.n);
    double edge = extentOf(tiling.m) + extentOf(tiling.n);
    double depth = steps * extentOf(tiling.k);
    return {1,
            waves * area,
            waves * depth * area,
            waves * depth * edge,
            steps,
            tiles * depth * edge,
            outputsOf(size) * double(tiling.splitK),
            inputsOf(size)};
  }

  int64_t units;
  Terms weights;
};

} // namespace

std::vector<WaveFormula> fitWaveFormulas(const Table &times,
                                         std::span<const Tiling> tilings,
                                         int64_t computeUnits) {
  std::vector<Observations> columns = observationsOf(times);
  std::vector<int64_t> unitCounts = computeUnits > 0
                                        ? std::vector{computeUnits}
                                        : guessComputeUnits(columns, tilings);
  FamilyFormula family(columns, tilings, unitCounts.front());

  SizeSampler sampler(times.sizes());
  std::vector<Size> anchors;
  for (int pair = 0; pair < 24; ++pair)
    anchors.insert(anchors.end(), {sampler.inside(), sampler.beyond()});

  std::vector<WaveFormula> formulas;
  for (size_t column = 0; column < columns.size(); ++column) {
    const Tiling &tiling = tilings[column];
    Observations seen = family.imagine(anchors, tiling, columns[column]);
    seen.insert(seen.end(), columns[column].begin(), columns[column].end());
    formulas.push_back(
        fitFormula(seen, tiling, slotChoicesFor(tiling, unitCounts)));
  }
  return formulas;
}

} // namespace gemm::fit
