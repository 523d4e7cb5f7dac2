// The time that each choice would lose at each of many sizes.

#include "LossTable.h"

#include <algorithm>
#include <cmath>

namespace gemm::fit {

void Regrets::add(const Size &size, std::span<const double> times,
                  double weight) {
  double best = leastTime(times);
  if (std::isinf(best))
    return;
  probes.push_back({uint32_t(sizes.size()), weight});
  sizes.push_back(size);
  bestTimes.push_back(best);
  for (double time : times)
    cells.push_back(
        isTime(time) ? float(std::min<double>(time / best - 1, kUnserved / 2))
                     : kUnusable);
}

double leastTime(std::span<const double> cells) {
  double least = INFINITY;
  for (double cell : cells)
    if (isTime(cell))
      least = std::min(least, cell);
  return least;
}

double weightOf(const Probes &probes) {
  double total = 0;
  for (const Probe &probe : probes)
    total += probe.weight;
  return total;
}

Probes thin(const Probes &probes, size_t count) {
  if (probes.size() <= count)
    return probes;
  double total = weightOf(probes), due = 0.5;
  Probes kept;
  for (auto [row, weight] : probes) {
    // Half by weight and half by number, so that light regions stay in sight.
    double chance = std::min(
        1.0, double(count) / 2 * (weight / total + 1 / double(probes.size())));
    due += chance;
    if (due >= 1) {
      due -= 1;
      kept.push_back({row, weight / chance});
    }
  }
  return kept;
}

} // namespace gemm::fit
