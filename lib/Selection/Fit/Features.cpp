// What the boosted trees know of one solution at one size.

#include "Features.h"

#include "Sampler.h"

#include <set>

namespace gemm::fit {
namespace {

/// Tensile's solutions have hundreds of parameters, and each costs time.
constexpr size_t kMostParameters = 16;
constexpr size_t kLaunchFeatures = 22;

using Trait = std::vector<float>;

/// The rank of each solution's value of the parameter `name`: trees look only
/// at order. Numbers come in their own order, and anything else by its text.
Trait ranksOf(std::span<const Solution> solutions, const std::string &name) {
  std::vector<std::pair<double, std::string>> keys(solutions.size());
  for (size_t i = 0; i < solutions.size(); ++i) {
    auto entry = solutions[i].parameters.find(name);
    if (entry == solutions[i].parameters.end())
      continue;
    if (const auto *whole = entry->second.getIf<int64_t>())
      keys[i].first = double(*whole);
    keys[i].second = entry->second.str();
  }
  std::set distinct(keys.begin(), keys.end());
  Trait ranks;
  for (const auto &key : keys)
    ranks.push_back(float(std::distance(distinct.begin(), distinct.find(key))));
  return ranks;
}

/// How many pairs of solutions `trait` tells apart.
size_t contrastOf(const Trait &trait) {
  size_t pairs = 0;
  for (float value : trait)
    pairs += trait.size() - size_t(std::ranges::count(trait, value));
  return pairs;
}

std::vector<Trait> parameterTraits(std::span<const Solution> solutions) {
  std::set<std::string> names;
  for (const Solution &solution : solutions)
    for (const auto &[name, value] : solution.parameters)
      names.insert(name);
  std::set<std::pair<size_t, Trait>, std::greater<>> ranking;
  for (const std::string &name : names) {
    Trait ranks = ranksOf(solutions, name);
    ranking.emplace(contrastOf(ranks), ranks);
  }
  std::vector<Trait> traits;
  for (const auto &[contrast, trait] : ranking)
    if (contrast > 0 && traits.size() < kMostParameters)
      traits.push_back(trait);
  return traits;
}

} // namespace

Features::Features(std::span<const Solution> solutions) {
  std::vector<Trait> parameters = parameterTraits(solutions);
  for (size_t i = 0; i < solutions.size(); ++i) {
    auto [m, n, k, splitK, clusterM, clusterN] = solutions[i].tiling;
    traits.push_back({float(m), float(n), float(k), float(m) * float(n),
                      float(splitK), float(clusterM), float(clusterN),
                      float(clusterM) * float(clusterN)});
    for (const Trait &parameter : parameters)
      traits.back().push_back(parameter[i]);
  }
}

FeatureRows Features::emptyRows() const {
  return {kLaunchFeatures + traits.front().size(), {}};
}

void Features::append(FeatureRows &rows, const Size &size, size_t solution,
                      const WaveFormula &formula, double bestTime) const {
  const Tiling &tiling = formula.tiling;
  auto [tiles, waves, steps] = formula.launchOf(size);
  auto m = double(size.m), n = double(size.n), k = double(size.k);
  double tilesM = std::ceil(m / extentOf(tiling.m));
  double tilesN = std::ceil(n / extentOf(tiling.n));
  double busyTiles =
      tilesM * tilesN * double(tiling.splitK) * double(size.batch);
  double load = tiles / double(formula.slots);
  double time = formula.timeOf(size);
  const std::array<double, kLaunchFeatures> launch{
      m, n, k, double(size.batch), outputsOf(size), inputsOf(size),
      // Waves, and how full the last one is.
      load, load / waves, steps, tilesM, tilesN, busyTiles, busyTiles / tiles,
      // What padding leaves of each dimension.
      m / (tilesM * extentOf(tiling.m)), n / (tilesN * extentOf(tiling.n)),
      double(alignmentOf(size.m, 128)), double(alignmentOf(size.n, 128)),
      double(alignmentOf(size.k, 128)),
      // How close the formula comes to the device's limits.
      time / bestTime, inputsOf(size) / time, size.flops() / time, time};
  for (double value : launch)
    rows.values.push_back(float(std::min(value, 1e30)));
  rows.values.insert(rows.values.end(), traits[solution].begin(),
                     traits[solution].end());
}

} // namespace gemm::fit
