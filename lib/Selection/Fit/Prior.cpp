// What another device, layout or label says of a library's solutions.

#include "Prior.h"

#include <algorithm>
#include <unordered_map>

namespace gemm::fit {
namespace {

size_t timedRows(const Table &table) {
  size_t count = 0;
  for (size_t row = 0; row < table.rows(); ++row)
    count += table.fastest(row) != kNoSolution;
  return count;
}

auto likeness(const Library &library, const Library &other) {
  return std::tuple(
      timedRows(other.measurements) > 0,
      bytesOf(other.problem.input) == bytesOf(library.problem.input),
      other.problem.layout() == library.problem.layout(),
      other.labels == library.labels, other.measurements.measuredCells());
}

/// The times of `other`, over the solutions of `library` and then its own.
Library withSolutionsOf(const Library &library, const Library &other) {
  Library merged{.device = other.device,
                 .solutions = library.solutions,
                 .measurements = Table()};
  std::unordered_map<std::string_view, SolutionId> byName;
  for (const Solution &solution : library.solutions)
    byName.emplace(solution.name, byName.size());

  std::vector<SolutionId> ids(other.solutions.size(), kNoSolution);
  std::vector<bool> isMatched(library.solutions.size());
  for (size_t i = 0; i < ids.size(); ++i) {
    // A bare table of times says no more of a solution than its name.
    const Solution &solution = other.solutions[i];
    if (auto ours = byName.find(solution.name);
        ours != byName.end() &&
        (!solution.tiling.hasTile() ||
         solution.tiling == library.solutions[ours->second].tiling)) {
      ids[i] = ours->second;
      isMatched[ours->second] = true;
    }
  }
  // Solutions that look alike pair up in order.
  std::multimap<Appearance, SolutionId> byAppearance;
  for (SolutionId id = 0; id < std::ssize(isMatched); ++id)
    if (!isMatched[id] && library.solutions[id].tiling.hasTile())
      byAppearance.emplace(appearanceOf(library.solutions[id]), id);
  for (size_t i = 0; i < ids.size(); ++i) {
    if (ids[i] != kNoSolution)
      continue;
    if (auto [first, last] =
            byAppearance.equal_range(appearanceOf(other.solutions[i]));
        first != last) {
      ids[i] = byAppearance.extract(first).mapped();
    } else {
      ids[i] = SolutionId(merged.solutions.size());
      merged.solutions.push_back(other.solutions[i]);
    }
  }

  merged.measurements = Table::sparse(merged.solutions.size());
  for (size_t row = 0; row < other.measurements.rows(); ++row) {
    std::vector<Cell> cells = other.measurements.cellsOf(row);
    for (Cell &cell : cells)
      cell.solution = ids[cell.solution];
    std::ranges::sort(cells, {}, &Cell::solution);
    merged.measurements.addRow(other.measurements.size(row), RowRole::Sample,
                               cells);
  }
  return merged;
}

} // namespace

Result<PooledModel::Prior> learnPrior(const Library &library,
                                      std::span<const Library> others) {
  auto closest =
      std::ranges::max_element(others, {}, [&](const Library &other) {
        return likeness(library, other);
      });
  if (closest == others.end() || timedRows(closest->measurements) == 0)
    return PooledModel::Prior();

  Library merged = withSolutionsOf(library, *closest);
  int64_t ours = library.device.computeUnits,
          &theirs = merged.device.computeUnits;
  if (theirs == 0)
    theirs = ours;
  GEMM_TRY_ASSIGN(PooledModel model, PooledModel::learn(merged));
  if (ours > 0)
    model.widenDevice(double(ours) / double(theirs));
  return PooledModel::Prior(std::make_shared<PooledModel>(std::move(model)));
}

} // namespace gemm::fit
