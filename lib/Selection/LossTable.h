// What each of some solutions would lose at each of many sizes.

#ifndef GEMM_LIB_SELECTION_LOSSTABLE_H
#define GEMM_LIB_SELECTION_LOSSTABLE_H

#include "gemm/Model/Library.h"

#include <limits>

namespace gemm {

/// A row of a table, and how much its size matters.
struct WeightedRow {
  uint32_t row;
  double weight;
};
using WeightedRows = std::vector<WeightedRow>;

/// The loss of a solution that is illegal, failed or unmeasured.
inline constexpr float kUnusable = std::numeric_limits<float>::infinity();

/// A row for each size, and a column for each solution. A loss is a time over
/// its size's best, less one: 0.02 is 2% slower.
class LossTable {
public:
  /// A size with no usable solution loses `unservedLoss`. Other losses stop at
  /// half of that. A sparse table stores only the usable losses.
  LossTable(std::vector<SolutionId> solutions, float unservedLoss,
            bool isSparse = false)
      : unservedLoss(unservedLoss), ids(std::move(solutions)),
        rowStarts(isSparse) {}

  /// Every solution at the measured sizes, weighted by the workload. Leaving a
  /// size unserved outweighs all else.
  static LossTable measuredIn(const Library &library);

  /// `times` name columns, in order. A size without any time is left out.
  void add(const Size &size, std::span<const Cell> times, double weight);

  size_t columns() const { return ids.size(); }
  const std::vector<SolutionId> &solutions() const { return ids; }
  float at(size_t row, size_t column) const {
    return isSparse() ? sparseAt(row, column) : cells[row * columns() + column];
  }
  /// Calls `visit` with each column and its loss, but may skip unusable ones.
  void forEachStored(size_t row, auto visit) const {
    if (isSparse())
      for (size_t place = rowStarts[row]; place < rowStarts[row + 1]; ++place)
        visit(size_t(columnOf[place]), cells[place]);
    else
      for (size_t column = 0, width = columns(); column < width; ++column)
        visit(column, cells[row * width + column]);
  }

  const Size &size(size_t row) const { return sizes[row]; }
  double bestTime(size_t row) const { return bestTimes[row]; }

  /// For each row, the least loss among the columns `kept`.
  std::vector<float> leastAmong(std::span<const SolutionId> kept) const;
  /// Takes a loss for each row.
  double weightedSum(std::span<const float> losses) const;

  /// Every row, in order.
  WeightedRows rows;
  const float unservedLoss;

private:
  bool isSparse() const { return !rowStarts.empty(); }
  float sparseAt(size_t row, size_t column) const;

  std::vector<SolutionId> ids;
  /// Row after row.
  std::vector<float> cells;
  /// As in a sparse `Table`.
  std::vector<size_t> rowStarts;
  std::vector<SolutionId> columnOf;
  std::vector<Size> sizes;
  std::vector<double> bestTimes;
};

/// The least time among cells of a table; infinite if there is none.
double leastTime(std::span<const double> cells);

double weightOf(const WeightedRows &rows);

/// About `count` of `rows` that weigh what all of them do. Heavy ones stay.
WeightedRows subsample(const WeightedRows &rows, size_t count);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_LOSSTABLE_H
