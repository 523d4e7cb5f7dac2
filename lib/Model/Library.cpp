#include "gemm/Model/Library.h"

#include "gemm/Model/SizeIndex.h"

#include <algorithm>
#include <numeric>

namespace gemm {

std::string Library::typeName() const {
  auto label = labels.find(kTypeLabel);
  return label == labels.end() ? problem.str()
                               : label->second + '_' + problem.layout();
}

SolutionId Library::findSolution(std::string_view wanted) const {
  auto found = std::ranges::find(solutions, wanted, &Solution::name);
  return found == solutions.end() ? kNoSolution
                                  : SolutionId(found - solutions.begin());
}

void Library::retainSolutions(std::span<const SolutionId> kept) {
  std::vector<SolutionId> newIds(solutions.size(), kNoSolution);
  std::vector<Solution> survivors;
  for (SolutionId solution : kept) {
    newIds[solution] = SolutionId(survivors.size());
    survivors.push_back(std::move(solutions[solution]));
  }
  solutions = std::move(survivors);
  measurements = measurements.selectColumns(kept);
  if (selector)
    renumberSolutions(*selector, newIds);
}

Table legalMeasurements(const Library &library) {
  Table table = library.measurements;
  table.changeCells([&](size_t row, Cell cell) {
    return library.isLegal(cell.solution, table.size(row)) ? cell.value
                                                           : kFailed;
  });
  return table;
}

std::vector<std::optional<Size>> unexplainedFailures(const Library &library) {
  const Table &table = library.measurements;
  std::vector<std::optional<Size>> failures(library.solutions.size());
  for (size_t row = 0; row < table.rows(); ++row)
    for (auto [solution, cell] : table.cellsOf(row))
      if (isFailure(cell) && !failures[solution] &&
          library.isLegal(solution, table.size(row)))
        failures[solution] = table.size(row);
  return failures;
}

std::vector<double> rowWeights(const Library &library) {
  const Table &table = library.measurements;
  std::vector<double> weights(table.rows());
  if (!table.empty() && !library.workload.empty()) {
    SizeIndex index(table.sizes());
    for (const WorkloadEntry &entry : library.workload) {
      size_t row = index.closest(entry.size);
      if (SolutionId best = table.fastest(row); best != kNoSolution)
        weights[row] += double(entry.calls) * table.at(row, best) *
                        entry.size.flops() / table.size(row).flops();
    }
  }
  // Sizes that the workload never calls keep a small share, which breaks ties.
  double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  double evenShare = total > 0 ? 1e-3 : 1;
  for (double &weight : weights)
    weight = (total > 0 ? (1 - evenShare) * weight / total : 0) +
             evenShare / double(weights.size());
  return weights;
}

} // namespace gemm
