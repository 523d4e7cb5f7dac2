#include "SubsetSearch.h"

#include <algorithm>
#include <cmath>

namespace gemm {

/// Gains are running sums, so one that should be 0 is only about this small.
static constexpr double kRoundoff = 1e-11;

SubsetSearch::SubsetSearch(const LossTable &losses, const WeightedRows &rows,
                           double standardError)
    : losses(losses), rows(rows), standardError(standardError),
      least(rows.size()), gains(losses.columns()) {
  setLeastLosses(std::vector(rows.size(), losses.unservedLoss));
}

void SubsetSearch::setLeastLosses(std::vector<float> updated) {
  // Taking a huge loss out of a sum would leave its rounding error behind, so
  // the sums then start again from nothing.
  constexpr float kHugeDrop = 1000;
  if (!std::ranges::equal(least, updated, [](float before, float after) {
        return before - after < kHugeDrop;
      })) {
    std::ranges::fill(least, 0);
    std::ranges::fill(gains, 0);
  }
  for (size_t index = 0; index < rows.size(); ++index) {
    double before = least[index], after = updated[index],
           weight = rows[index].weight;
    if (before == after)
      continue;
    losses.forEachStored(rows[index].row, [&](size_t column, double own) {
      gains[column] += weight * ((after - std::min(after, own)) -
                                 (before - std::min(before, own)));
    });
  }
  least = std::move(updated);
}

void SubsetSearch::add(SolutionId column) {
  chosen.push_back(column);
  std::vector<float> updated = least;
  for (size_t index = 0; index < rows.size(); ++index)
    updated[index] = std::min(least[index], lossAt(index, column));
  setLeastLosses(std::move(updated));
}

void SubsetSearch::remove(SolutionId column) {
  std::erase(chosen, column);
  std::vector<float> updated = least;
  for (size_t index = 0; index < rows.size(); ++index) {
    if (lossAt(index, column) > least[index])
      continue;
    updated[index] = losses.unservedLoss;
    for (SolutionId member : chosen)
      updated[index] = std::min(updated[index], lossAt(index, member));
  }
  setLeastLosses(std::move(updated));
}

double SubsetSearch::marginOf(SolutionId column) const {
  double share = 0;
  for (size_t index = 0; index < rows.size(); ++index)
    if (lossAt(index, column) < least[index])
      share += rows[index].weight;
  return std::min(standardError * std::sqrt(share), gains[column] / 4);
}

SolutionId SubsetSearch::mostUseful() const {
  auto best = SolutionId(std::ranges::max_element(gains) - gains.begin());
  double enough = gains[best] - std::max(marginOf(best), kRoundoff);
  return SolutionId(
      std::ranges::find_if(gains, [&](double gain) { return gain >= enough; }) -
      gains.begin());
}

bool SubsetSearch::grow(size_t limit, double leastGain) {
  size_t before = chosen.size();
  while (chosen.size() < std::min(limit, gains.size()) &&
         std::ranges::max(gains) > std::max(leastGain, 2 * kRoundoff))
    add(mostUseful());
  return chosen.size() > before;
}

void SubsetSearch::improveBySwaps(
    size_t fixed, int mostRounds,
    const std::function<bool(std::vector<SolutionId>)> &isAllowed) {
  bool changed = true;
  for (int round = 0; changed && round < mostRounds; ++round) {
    changed = false;
    for (SolutionId member :
         std::vector(chosen.begin() + fixed, chosen.end())) {
      remove(member);
      std::vector<SolutionId> swapped = chosen;
      SolutionId rival = swapped.emplace_back(mostUseful());
      bool swaps = gains[rival] > gains[member] + marginOf(rival) + kRoundoff &&
                   (!isAllowed || isAllowed(std::move(swapped)));
      add(swaps ? rival : member);
      changed |= swaps;
    }
  }
}

} // namespace gemm
