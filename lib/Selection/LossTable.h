// What each of some solutions would lose at each of many sizes.

#ifndef GEMM_LIB_SELECTION_LOSSTABLE_H
#define GEMM_LIB_SELECTION_LOSSTABLE_H

#include "gemm/Model/Library.h"

#include <limits>

namespace gemm {

/// A row for each size, and a column for each solution.
template <typename Loss>
class BasicLossTable {
public:
  explicit BasicLossTable(std::vector<SolutionId> solutions)
      : ids(std::move(solutions)) {}

  size_t columns() const { return ids.size(); }
  const std::vector<SolutionId> &solutions() const { return ids; }
  std::span<const Loss> row(size_t row) const {
    return {cells.data() + row * columns(), columns()};
  }

protected:
  std::vector<SolutionId> ids;
  /// Row after row.
  std::vector<Loss> cells;
};

/// A row of a table, and how much its size matters.
struct WeightedRow {
  uint32_t row;
  double weight;
};
using WeightedRows = std::vector<WeightedRow>;

/// The loss of a solution that is illegal, failed or unmeasured.
inline constexpr float kUnusable = std::numeric_limits<float>::infinity();

/// A loss is a time over its size's best, less one: 0.02 is 2% slower.
class LossTable : public BasicLossTable<float> {
public:
  /// A size with no usable solution loses `unservedLoss`. Other losses stop at
  /// half of that.
  LossTable(std::vector<SolutionId> solutions, float unservedLoss)
      : BasicLossTable(std::move(solutions)), unservedLoss(unservedLoss) {}

  /// Every solution at the measured sizes, weighted by the workload. Leaving a
  /// size unserved outweighs all else.
  static LossTable measuredIn(const Library &library);

  /// `times` has a cell for each column. A size without any time is left out.
  void add(const Size &size, std::span<const double> times, double weight);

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
