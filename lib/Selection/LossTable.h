// The time that each choice would lose at each of many sizes.

#ifndef GEMM_LIB_SELECTION_LOSSTABLE_H
#define GEMM_LIB_SELECTION_LOSSTABLE_H

#include "gemm/Model/Table.h"

#include <limits>

namespace gemm::fit {

/// A row of `Regrets`, and how much it matters.
struct Probe {
  uint32_t row;
  double weight;
};
using Probes = std::vector<Probe>;

/// The regret of a solution that is illegal, failed or unmeasured.
inline constexpr float kUnusable = std::numeric_limits<float>::infinity();
/// What a size loses with no solution at all, and so the most it can lose.
inline constexpr float kUnserved = 20;

/// A regret is a time over its size's best, less one.
class Regrets {
public:
  explicit Regrets(std::vector<SolutionId> solutions)
      : columnIds(std::move(solutions)) {}

  /// `times` has a cell for each column. A size without any time is left out.
  void add(const Size &size, std::span<const double> times, double weight);

  size_t columns() const { return columnIds.size(); }
  const std::vector<SolutionId> &solutions() const { return columnIds; }
  const Size &size(size_t row) const { return sizes[row]; }
  double bestTime(size_t row) const { return bestTimes[row]; }
  std::span<const float> row(size_t row) const {
    return {&cells[row * columns()], columns()};
  }

  /// One for each row, in order.
  Probes probes;

private:
  std::vector<SolutionId> columnIds;
  std::vector<Size> sizes;
  std::vector<double> bestTimes;
  std::vector<float> cells;
};

/// The least time among cells of a table; infinite if there is none.
double leastTime(std::span<const double> cells);

double weightOf(const Probes &probes);

/// About `count` of `probes` that weigh what all of them do. Heavy ones stay.
Probes thin(const Probes &probes, size_t count);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_LOSSTABLE_H
