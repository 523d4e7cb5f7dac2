// Each solution's time as a weighted sum of the cost terms.

#include "WaveModel.h"

#include "LeastSquares.h"
#include "Model/Sampler.h"
#include "RobustFormula.h"

#include "Support/Parallel.h"

#include <algorithm>
#include <bit>
#include <functional>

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
    for (auto [column, time] : times.cellsOf(row))
      if (isTime(time))
        columns[column].push_back(
            {times.size(row), time, relevanceOf(time / best)});
  }
  return columns;
}

LeastSquares::Answer fitWeights(const Observations &seen, const Tiling &tiling,
                                int64_t slots) {
  LeastSquares problem;
  for (const auto &[size, time, importance] : seen)
    problem.add(Launch::of(size, tiling, slots).terms(size), time, importance);
  return problem.solve();
}

/// The one of `choices` with the least error. A later one must be clearly
/// better.
int64_t bestSlots(const std::vector<int64_t> &choices,
                  const std::function<double(int64_t)> &errorWith) {
  int64_t best = choices.front();
  double leastError = INFINITY;
  for (int64_t slots : choices)
    if (double error = errorWith(slots); error < 0.99 * leastError)
      std::tie(leastError, best) = std::pair(error, slots);
  return best;
}

WaveFormula fitFormula(const Observations &seen, const Tiling &tiling,
                       const std::vector<int64_t> &slotChoices) {
  int64_t slots = bestSlots(slotChoices, [&](int64_t choice) {
    return fitWeights(seen, tiling, choice).error;
  });
  return {tiling, slots, fitWeights(seen, tiling, slots).weights};
}

/// The work-groups in a cluster.
int64_t clusterOf(const Tiling &tiling) {
  return saturatingMul(tiling.clusterM, tiling.clusterN);
}

/// `tiling` with the tile that best explains the steps in the times.
Tiling withLikelyTile(Tiling tiling, const Observations &all,
                      int64_t computeUnits) {
  constexpr size_t kMostObservations = 500;
  constexpr std::array<int64_t, 7> kExtents{8, 16, 32, 64, 128, 256, 512};
  Observations seen;
  // An odd stride does not fall in step with a grid.
  for (size_t i = 0; i < all.size(); i += all.size() / kMostObservations | 1)
    seen.push_back(all[i]);
  std::vector<int64_t> slotChoices{16, 32, 64, 128, 256};
  if (computeUnits > 0)
    slotChoices = {computeUnits};

  Tiling best = tiling;
  double leastError = INFINITY;
  for (int64_t m : kExtents)
    for (int64_t n : kExtents)
      for (int64_t slots : slotChoices) {
        std::tie(tiling.m, tiling.n) = std::pair(m, n);
        if (double error = fitWeights(seen, tiling, slots).error;
            error < leastError)
          std::tie(leastError, best) = std::pair(error, tiling);
      }
  return best;
}

/// Reads the width of the device off the steps in the times of the solutions
/// that matter most. They may differ, so there are several guesses.
std::vector<int64_t> guessComputeUnits(std::span<const Observations> columns,
                                       std::span<const Tiling> tilings) {
  constexpr size_t kSolutionsAsked = 9;
  constexpr int64_t kMostUnits = 320;
  std::vector<std::pair<double, size_t>> ranking;
  for (size_t column = 0; column < columns.size(); ++column) {

    // Large sizes have several waves, and so show the steps.
    double clarity = 0;
    for (const Observation &seen : columns[column])
      clarity += seen.importance * std::sqrt(outputsOf(seen.size));
    ranking.emplace_back(-clarity, column);
  }
  std::ranges::sort(ranking);
  ranking.resize(std::min(ranking.size(), kSolutionsAsked));

  std::vector<int64_t> choices(kMostUnits), guesses;
  std::iota(choices.begin(), choices.end(), 1);
  for (auto [clarity, column] : ranking)
    guesses.push_back(
        fitFormula(columns[column], tilings[column], choices).slots);

  std::ranges::sort(guesses);
  std::swap(guesses.front(), guesses[guesses.size() / 2]);
  return guesses;
}

/// A unit may hold several work-groups, and whole clusters leave some idle.
std::vector<int64_t> slotChoicesFor(int64_t cluster,
                                    std::span<const int64_t> unitCounts) {
  std::vector<int64_t> choices;
  auto offer = [&](int64_t slots) {
    if (slots > 0 && std::ranges::count(choices, slots) == 0)
      choices.push_back(slots);
  };
  for (int64_t units : unitCounts)
    offer(units);
  int64_t units = std::min(unitCounts.front(), kMaxExtent);
  for (int64_t resident : {2, 3, 4, 6, 8})
    offer(units * resident);
  if (cluster > 1)
    for (int64_t idle = 0; idle < 6; ++idle)
      offer((units / cluster - idle) * cluster);
  return choices;
}

/// How much of one of a solution's terms each term of the family's formula is.
std::array<std::pair<CostTerm, double>, kCostTerms>
familyScales(const Tiling &tiling) {
  using enum CostTerm;
  double area = extentOf(tiling.m) * extentOf(tiling.n);
  double edge = extentOf(tiling.m) + extentOf(tiling.n);
  double depth = extentOf(tiling.k);
  return {{{Fixed, 1},
           {Waves, area},
           {WaveSteps, depth * area},
           {WaveSteps, depth * edge},
           {WaveSteps, 1},
           {TileSteps, depth * edge},
           {Outputs, double(tiling.splitK)},
           {Inputs, 1}}};
}

Terms familyTerms(const Size &size, const Tiling &tiling, int64_t slots) {
  Terms own = Launch::of(size, tiling, slots).terms(size), terms;
  std::ranges::transform(familyScales(tiling), terms.begin(), [&](auto scale) {
    return own[size_t(scale.first)] * scale.second;
  });
  return terms;
}

/// One formula for the whole family, in the shape of the tile. It stands in
/// where a solution's own times say too little.
class FamilyFormula {
public:
  FamilyFormula(std::span<const Observations> columns,
                std::span<const Tiling> tilings,
                std::span<const int64_t> unitCounts) {
    std::map<int64_t, std::vector<size_t>> groups;
    for (size_t column = 0; column < columns.size(); ++column)
      groups[clusterOf(tilings[column])].push_back(column);
    for (const auto &group : groups)
      slotsByCluster[group.first] = bestSlots(
          slotChoicesFor(group.first, unitCounts), [&](int64_t slots) {
            double error = 0;
            for (size_t column : group.second)
              error +=
                  fitWeights(columns[column], tilings[column], slots).error;
            return error;
          });

    LeastSquares problem;
    for (size_t column = 0; column < columns.size(); ++column)
      for (const auto &[size, time, importance] : columns[column])
        problem.add(termsOf(size, tilings[column]), time, importance);
    weights = problem.solve().weights;
  }

  /// A prior for one solution: the family's times at `sizes`, scaled to agree
  /// with the solution's real ones in `seen`.
  Observations pseudoObservations(std::span<const Size> sizes,
                                  const Tiling &tiling,
                                  const Observations &seen) const {
    double logRatio = 0, total = 0;
    for (const auto &[size, time, importance] : seen) {
      logRatio += importance * std::log(time / timeOf(size, tiling));
      total += importance;
    }
    double scale = std::exp(logRatio / total);
    // Worth half a measurement, and a tenth of all those that there are.
    double importance = (0.5 + 0.1 * total) / double(sizes.size());
    Observations madeUp;
    for (const Size &size : sizes)
      madeUp.push_back({size, scale * timeOf(size, tiling), importance});
    return madeUp;
  }

private:
  double timeOf(const Size &size, const Tiling &tiling) const {
    return dot(weights, termsOf(size, tiling));
  }

  Terms termsOf(const Size &size, const Tiling &tiling) const {
    return familyTerms(size, tiling, slotsByCluster.at(clusterOf(tiling)));
  }

  std::map<int64_t, int64_t> slotsByCluster;
  Terms weights;
};

} // namespace

std::vector<WaveFormula> fitWaveFormulas(const Table &times,
                                         std::vector<Tiling> tilings,
                                         int64_t computeUnits) {
  std::vector<Observations> columns = observationsOf(times);
  parallelFor(columns.size(), [&](size_t column) {
    if (!tilings[column].hasTile())
      tilings[column] =
          withLikelyTile(tilings[column], columns[column], computeUnits);
  });
  std::vector<int64_t> unitCounts = computeUnits > 0
                                        ? std::vector{computeUnits}
                                        : guessComputeUnits(columns, tilings);
  FamilyFormula family(columns, tilings, unitCounts);

  SizeSampler sampler(times.sizes());
  // Where nothing was measured, the family's formula holds each solution's in
  // line.
  constexpr size_t kAnchors = 48;
  std::vector<Size> anchors(kAnchors);
  std::ranges::generate(anchors, [&] { return sampler.beyond(); });

  std::vector<WaveFormula> formulas(columns.size());
  parallelFor(columns.size(), [&](size_t column) {
    const Tiling &tiling = tilings[column];
    Observations seen =
        family.pseudoObservations(anchors, tiling, columns[column]);
    seen.insert(seen.end(), columns[column].begin(), columns[column].end());
    formulas[column] =
        fitFormula(seen, tiling, slotChoicesFor(clusterOf(tiling), unitCounts));
  });
  return formulas;
}

std::vector<WaveFormula> fitFamilyFormulas(const Table &times,
                                           std::vector<Tiling> tilings,
                                           int64_t computeUnits) {
  // So few times cannot show a tile. A small one stands in, and the boosted
  // trees learn the difference.
  for (Tiling &tiling : tilings)
    if (!tiling.hasTile())
      tiling = {32, 32, 16, tiling.splitK, tiling.clusterM, tiling.clusterN};
  std::vector<Observations> columns = observationsOf(times);
  int64_t units = computeUnits > 0
                      ? computeUnits
                      : guessComputeUnits(columns, tilings).front();

  std::vector<WaveFormula> formulas;
  std::map<int64_t, std::vector<size_t>> byCluster;
  for (const Tiling &tiling : tilings) {
    int64_t cluster = clusterOf(tiling);
    byCluster[cluster].push_back(formulas.size());
    formulas.push_back(
        {tiling, std::max<int64_t>(units / cluster, 1) * cluster});
  }
  auto fitShared = [&] {
    std::vector<Terms> terms;
    std::vector<double> measured;
    for (size_t column = 0; column < columns.size(); ++column)
      for (const Observation &seen : columns[column]) {
        terms.push_back(
            familyTerms(seen.size, tilings[column], formulas[column].slots));
        measured.push_back(seen.time);
      }
    return robustWeights(terms, measured);
  };
  Terms shared = fitShared();
  // Large clusters leave some compute units idle.

  for (const auto &[cluster, group] : byCluster) {
    std::vector<int64_t> choices = slotChoicesFor(cluster, {&units, 1});
    std::erase_if(choices, [&](int64_t slots) { return slots > units; });
    int64_t slots = bestSlots(choices, [&](int64_t choice) {
      double error = 0;
      for (size_t column : group)
        for (const Observation &seen : columns[column])
          error += std::abs(std::log(
              seen.time /
              dot(shared, familyTerms(seen.size, tilings[column], choice))));
      return error;
    });
    for (size_t column : group)
      formulas[column].slots = slots;
  }
  shared = fitShared();
  for (WaveFormula &formula : formulas)
    for (size_t i = 0; auto [term, scale] : familyScales(formula.tiling))
      formula.weights[size_t(term)] += shared[i++] * scale;
  return formulas;
}

int64_t WaveFormula::slotsInRules(const Tiling &stated) const {

  if (stated.hasTile())
    return slots;
  // Rules know nothing of a guessed tile, so their slots hold single outputs.
  // Dividing by a power of two keeps the emitted C quick.
  int64_t outputs = slots * tiling.m * tiling.n;
  return int64_t(std::bit_floor(uint64_t(std::min(outputs, kMaxExtent))));
}

} // namespace gemm::fit
