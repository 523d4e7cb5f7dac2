#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Ranges.h"

#include <algorithm>

namespace gemm {
namespace {

constexpr std::array kLevels{Dim::Batch, Dim::K, Dim::M, Dim::N};

/// Works from the sorted winners alone, so scattered sizes cost no more than a
/// grid of as many.
class TreeBuilder {
public:
  explicit TreeBuilder(const std::vector<Size> &measured) {
    for (Dim dim : kDims) {
      std::vector<int64_t> &axis = axes[size_t(dim)];
      for (const Size &size : measured)
        axis.push_back(size[dim]);
      std::ranges::sort(axis);
    }
  }

  Rules build(std::vector<Exact::Entry> winners) const {
    std::ranges::sort(winners, {}, [](const Exact::Entry &winner) {
      return std::apply(
          [&](auto... dims) { return std::array{winner.size[dims]...}; },
          kLevels);
    });
    return winners.empty() ? Rules() : subtree(winners, 0);
  }

private:
  Rules subtree(std::span<const Exact::Entry> winners, size_t level) const {
    if (level == kLevels.size())
      return {{Pick{winners.front().solution}}};
    Dim dim = kLevels[level];
    Range range{dim};
    while (!winners.empty()) {
      int64_t extent = winners.front().size[dim];
      size_t count = std::ranges::find_if(winners,
                                          [&](const Exact::Entry &winner) {
                                            return winner.size[dim] != extent;
                                          }) -
                     winners.begin();
      Rules child = subtree(winners.first(count), level + 1);
      winners = winners.subspan(count);
      if (!range.cases.empty() && child == range.cases.back())
        continue;
      // Extents that have no winner here stay with the case before them.
      if (!range.cases.empty())
        range.bounds.push_back(
            *std::prev(std::ranges::lower_bound(axes[size_t(dim)], extent)));
      range.cases.push_back(std::move(child));
    }
    if (range.bounds.empty())
      return std::move(range.cases.front());
    Rules rules;
    rules.push_back({std::move(range)});
    return rules;
  }

  /// The measured extents of each dimension, ascending.
  std::array<std::vector<int64_t>, 4> axes;
};

} // namespace

Rules buildRanges(const Library &library, RangeTrust trust) {
  Table table = legalMeasurements(library);
  std::vector<std::optional<Size>> failures(library.solutions.size());
  if (trust == RangeTrust::Strict)
    failures = unexplainedFailures(library);

  // Without samples, the exact sizes are all there is to build a tree from.
  bool hasSamples = false;
  for (size_t row = 0; row < table.rows(); ++row)
    hasSamples |= table.isSample(row);

  Table trusted = table;
  trusted.changeCells([&](size_t, Cell cell) {
    return failures[cell.solution] ? kFailed : cell.value;
  });

  Exact exact;
  std::vector<Size> samples;
  std::vector<Exact::Entry> winners;
  for (size_t row = 0; row < table.rows(); ++row) {
    const Size &size = table.size(row);
    SolutionId winner = table.fastest(row);
    if (winner != kNoSolution && (table.isExact(row) || failures[winner]))
      exact.entries.push_back({size, winner});
    if (hasSamples && !table.isSample(row))
      continue;
    samples.push_back(size);
    winner = trusted.fastest(row);
    if (winner != kNoSolution)
      winners.push_back({size, winner});
  }

  Rules rules = TreeBuilder(samples).build(std::move(winners));
  if (!exact.entries.empty()) {
    std::ranges::sort(exact.entries);
    rules.insert(rules.begin(), {std::move(exact)});
  }
  addGuards(rules, library);
  return rules;
}

} // namespace gemm
