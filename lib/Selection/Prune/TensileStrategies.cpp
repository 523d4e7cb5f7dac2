// The two ways in which Tensile's analyzer chooses the solutions to keep.

#include "gemm/Selection/Prune.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace gemm {

/// Whether the cross product of the samples' extents has a cell with no sample.
static bool gridHasHoles(const Table &table) {
  std::array<std::set<int64_t>, 4> axes;
  double samples = 0, cells = 1;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (!table.isSample(row))
      continue;
    ++samples;
    for (Dim dim : kDims)
      axes[size_t(dim)].insert(table.size(row)[dim]);
  }
  for (const std::set<int64_t> &axis : axes)
    cells *= double(axis.size());
  return cells > samples;
}

std::vector<SolutionId> winningSolutions(const Library &library) {
  Table table = legalMeasurements(library);
  std::set<SolutionId> winners;
  for (size_t row = 0; row < table.rows(); ++row)
    if (SolutionId winner = table.fastest(row); winner != kNoSolution)
      winners.insert(winner);
  // Tensile gives every unmeasured cell of its grid to the first solution.
  if (!library.problem.tensileName.empty() && !library.solutions.empty() &&
      gridHasHoles(table))
    winners.insert(0);
  return {winners.begin(), winners.end()};
}

namespace {

/// The two fastest of the solutions that are left, at one size.
struct FastestTwo {
  size_t row;
  SolutionId first = kNoSolution, second = kNoSolution;
  double savedMs = 0;

  void fill(const Table &table, const std::vector<SolutionId> &left) {
    Cell best{kNoSolution, INFINITY}, next = best;
    for (Cell cell : table.cellsOf(row)) {
      if (!isTime(cell.value) || cell.value >= next.value ||
          !std::ranges::binary_search(left, cell.solution))
        continue;
      next = cell.value < best.value ? std::exchange(best, cell) : cell;
    }
    first = best.solution;
    second = next.solution;
    savedMs = second == kNoSolution ? 0 : (next.value - best.value) / 1000;
  }
};

struct Importance {
  double savedMs = 0;
  bool wins = false, indispensable = false;
};

} // namespace

std::vector<SolutionId> importantSolutions(const Library &library,
                                           double minImportance) {
  Table table = legalMeasurements(library);
  std::vector<SolutionId> left(library.solutions.size());
  std::iota(left.begin(), left.end(), 0);
  std::vector<Importance> ofExactSizes(left.size());
  std::vector<FastestTwo> samples;
  for (size_t row = 0; row < table.rows(); ++row) {
    if (table.isSample(row))
      samples.emplace_back(FastestTwo{row}).fill(table, left);
    if (SolutionId winner =
            table.isExact(row) ? table.fastest(row) : kNoSolution;
        winner != kNoSolution)
      ofExactSizes[winner].indispensable = true;
  }

  while (left.size() > 1) {
    std::vector<Importance> importance = ofExactSizes;
    double totalSavedMs = 0;
    for (const FastestTwo &sample : samples) {
      if (sample.first == kNoSolution)
        continue;
      Importance &winner = importance[sample.first];
      winner.wins = true;
      winner.indispensable |= sample.second == kNoSolution;
      winner.savedMs += sample.savedMs;
      totalSavedMs += sample.savedMs;
    }
    SolutionId least = std::ranges::min(left, {}, [&](SolutionId solution) {
      return std::pair(importance[solution].indispensable,
                       importance[solution].savedMs);
    });
    auto [savedMs, wins, indispensable] = importance[least];
    if (indispensable ||
        (wins && savedMs / std::max(1.0, totalSavedMs) >= minImportance))
      break;
    std::erase(left, least);
    // Only the sizes where it was first or second can change.
    for (FastestTwo &sample : samples)
      if (sample.first == least || sample.second == least)
        sample.fill(table, left);
  }
  return left;
}

} // namespace gemm
