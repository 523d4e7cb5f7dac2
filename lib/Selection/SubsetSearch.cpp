// A set of solutions, chosen for the time that the best of them loses.

#include "SubsetSearch.h"

#include <algorithm>
#include <cmath>

namespace gemm::fit {
namespace {
/// Gains are running sums, so one that should be 0 is only about this small.
constexpr double kRoundoff = 1e-11;
} // namespace

Portfolio::Portfolio(const Regrets &regrets, const Probes &probes,
                     double jitter)
    : regrets(regrets), probes(probes), jitter(jitter), least(probes.size()),
      gains(regrets.columns()) {
  for (size_t probe = 0; probe < probes.size(); ++probe)
    setRegret(probe, kUnserved);
}

void Portfolio::setRegret(size_t probe, float regret) {
  double before = std::exchange(least[probe], regret), after = regret;
  double weight = probes[probe].weight;
  std::span<const float> row = regrets.row(probes[probe].row);
  for (size_t column = 0; column < row.size(); ++column) {
    double own = row[column];
    gains[column] += weight * ((after - std::min(after, own)) -
                               (before - std::min(before, own)));
  }
}

void Portfolio::add(size_t column) {
  chosen.push_back(column);
  for (size_t probe = 0; probe < probes.size(); ++probe)
    if (float regret = regrets.row(probes[probe].row)[column];
        regret < least[probe])
      setRegret(probe, regret);
}

void Portfolio::remove(size_t column) {
  std::erase(chosen, column);
  for (size_t probe = 0; probe < probes.size(); ++probe) {
    std::span<const float> row = regrets.row(probes[probe].row);
    if (row[column] > least[probe])
      continue;
    float next = kUnserved;
    for (size_t member : chosen)
      next = std::min(next, row[member]);
    setRegret(probe, next);
  }
}

double Portfolio::marginOf(size_t column) const {
  double share = 0;
  for (size_t probe = 0; probe < probes.size(); ++probe)
    if (regrets.row(probes[probe].row)[column] < least[probe])
      share += probes[probe].weight;
  return std::min(jitter * std::sqrt(share), gains[column] / 4);
}

size_t Portfolio::mostUseful() const {
  auto best = size_t(std::ranges::max_element(gains) - gains.begin());
  double enough = gains[best] - std::max(marginOf(best), 0.0);
  return size_t(
      std::ranges::find_if(gains, [&](double gain) { return gain >= enough; }) -
      gains.begin());
}

void Portfolio::grow(size_t limit, double leastGain) {
  while (chosen.size() < std::min(limit, gains.size()) &&
         std::ranges::max(gains) > std::max(leastGain, 2 * kRoundoff))
    add(mostUseful());
}

void Portfolio::exchange(size_t fixed) {
  constexpr int kMostRounds = 4;
  bool changed = true;
  for (int round = 0; changed && round < kMostRounds; ++round) {
    changed = false;
    for (size_t member : std::vector(chosen.begin() + fixed, chosen.end())) {
      remove(member);
      size_t rival = mostUseful();
      bool better = gains[rival] > gains[member] + marginOf(rival) + kRoundoff;
      add(better ? rival : member);
      changed |= better;
    }
  }
}

} // namespace gemm::fit
