#include "gemm/Model/Table.h"

#include <algorithm>

namespace gemm {

std::span<double> Table::addRow(const Size &size, RowRole role) {
  rowSizes.push_back(size);
  roles.push_back(role);
  times.resize(times.size() + width, kUnmeasured);
  return row(rows() - 1);
}

void Table::reserve(size_t rows) {
  rowSizes.reserve(rows);
  roles.reserve(rows);
  times.reserve(rows * width);
}

SolutionId Table::fastest(size_t index) const {
  std::span<const double> cells = row(index);
  SolutionId best = kNoSolution;
  for (SolutionId solution = 0; solution < std::ssize(cells); ++solution)
    if (isTime(cells[solution]) &&
        (best == kNoSolution || cells[solution] < cells[best]))
      best = solution;
  return best;
}

Table Table::selectRows(std::span<const size_t> wanted) const {
  Table result(width);
  result.reserve(wanted.size());
  for (size_t index : wanted)
    std::ranges::copy(row(index),
                      result.addRow(size(index), role(index)).begin());
  return result;
}

Table Table::selectColumns(std::span<const SolutionId> wanted) const {
  Table result(wanted.size());
  result.reserve(rows());
  for (size_t index = 0; index < rows(); ++index)
    std::ranges::transform(
        wanted, result.addRow(size(index), role(index)).begin(),
        [&](SolutionId solution) { return at(index, solution); });
  return result;
}

} // namespace gemm
