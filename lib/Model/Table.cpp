#include "gemm/Model/Table.h"

#include <algorithm>
#include <mutex>
#include <utility>

namespace gemm {

Table Table::sparse(size_t columns) {
  Table table(columns);
  table.rowStarts = {0};
  return table;
}

bool Table::suitsSparse(size_t rows, size_t columns, size_t measuredCells) {
  constexpr size_t kFewCells = 1 << 14, kLeastEmptiness = 8;
  return rows * columns > std::max(kFewCells, measuredCells * kLeastEmptiness);
}

size_t Table::measuredCells() const {
  return times.size() - size_t(std::ranges::count(times, kUnmeasured));
}

std::span<double> Table::addRow(const Size &size, RowRole role) {
  makeDense();
  rowSizes.push_back(size);
  roles.push_back(role);
  times.resize(times.size() + width, kUnmeasured);
  return row(rows() - 1);
}

void Table::addRow(const Size &size, RowRole role,
                   std::span<const Cell> cells) {
  if (!isSparse()) {
    std::span<double> added = addRow(size, role);
    for (auto [solution, value] : cells)
      added[solution] = value;
    return;
  }
  dense = nullptr;
  rowSizes.push_back(size);
  roles.push_back(role);
  for (auto [solution, value] : cells) {
    solutionOf.push_back(solution);
    times.push_back(value);
  }
  rowStarts.push_back(times.size());
}

void Table::reserve(size_t rows) {
  rowSizes.reserve(rows);
  roles.reserve(rows);
  if (!isSparse())
    times.reserve(rows * width);
}

void Table::forEachStored(size_t row, auto visit) const {
  if (isSparse())
    for (size_t place = rowStarts[row]; place < rowStarts[row + 1]; ++place)
      visit(solutionOf[place], place);
  else
    for (size_t column = 0; column < width; ++column)
      visit(SolutionId(column), row * width + column);
}

double Table::sparseAt(size_t row, SolutionId solution) const {
  auto first = solutionOf.begin(), end = first + rowStarts[row + 1];
  auto found = std::lower_bound(first + rowStarts[row], end, solution);
  return found != end && *found == solution ? times[found - first]
                                            : kUnmeasured;
}

std::vector<Cell> Table::cellsOf(size_t row) const {
  std::vector<Cell> cells;
  cells.reserve(isSparse() ? rowStarts[row + 1] - rowStarts[row] : width);
  forEachStored(row, [&](SolutionId solution, size_t place) {
    if (times[place] != kUnmeasured)
      cells.push_back({solution, times[place]});
  });
  return cells;
}

void Table::changeCells(const std::function<double(size_t, Cell)> &change) {
  dense = nullptr;
  for (size_t row = 0; row < rows(); ++row)
    forEachStored(row, [&](SolutionId solution, size_t place) {
      times[place] = change(row, {solution, times[place]});
    });
}

const std::vector<double> &Table::denseCopy() const {
  // Threads may share a table that they only read.
  static std::mutex mutex;
  std::scoped_lock lock(mutex);
  if (!dense) {
    std::vector<double> all(rows() * width, kUnmeasured);
    for (size_t row = 0; row < rows(); ++row)
      for (auto [solution, value] : cellsOf(row))
        all[row * width + size_t(solution)] = value;
    dense = std::make_shared<std::vector<double>>(std::move(all));
  }
  return *dense;
}

void Table::makeDense() {
  if (!isSparse())
    return;
  times = denseCopy();
  rowStarts = {};
  solutionOf = {};
  dense = nullptr;
}

std::span<double> Table::row(size_t row) {
  makeDense();
  return std::span(times).subspan(row * width, width);
}

SolutionId Table::fastest(size_t row) const {
  Cell best{kNoSolution, 0};
  forEachStored(row, [&](SolutionId solution, size_t place) {
    if (isTime(times[place]) &&
        (best.solution == kNoSolution || times[place] < best.value))
      best = {solution, times[place]};
  });
  return best.solution;
}

Table Table::selectRows(std::span<const size_t> wanted) const {
  Table result = isSparse() ? sparse(width) : Table(width);
  result.reserve(wanted.size());
  for (size_t row : wanted)
    result.addRow(size(row), role(row), cellsOf(row));
  return result;
}

Table Table::selectColumns(std::span<const SolutionId> wanted) const {
  Table result = isSparse() ? sparse(wanted.size()) : Table(wanted.size());
  result.reserve(rows());
  // A solution may be wanted twice, so each has a chain of new columns.
  std::vector<SolutionId> first(width, kNoSolution), next(wanted.size());
  for (SolutionId column = 0; column < std::ssize(wanted) && !empty(); ++column)
    next[column] = std::exchange(first[wanted[column]], column);
  std::vector<Cell> cells;
  for (size_t row = 0; row < rows(); ++row) {
    cells.clear();
    forEachStored(row, [&](SolutionId solution, size_t place) {
      for (SolutionId column = first[solution]; column != kNoSolution;
           column = next[column])
        cells.push_back({column, times[place]});
    });
    if (isSparse())
      std::ranges::sort(cells, {}, &Cell::solution);
    result.addRow(size(row), role(row), cells);
  }
  return result;
}

bool Table::operator==(const Table &other) const {
  if (width != other.width || rowSizes != other.rowSizes ||
      roles != other.roles)
    return false;
  for (size_t row = 0; row < rows(); ++row)
    if (cellsOf(row) != other.cellsOf(row))
      return false;
  return true;
}

} // namespace gemm
