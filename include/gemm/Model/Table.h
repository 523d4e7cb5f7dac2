// Measured times: one row for each size, one column for each solution.

#ifndef GEMM_MODEL_TABLE_H
#define GEMM_MODEL_TABLE_H

#include "gemm/Model/Problem.h"

#include <span>
#include <vector>

namespace gemm {

/// A solution's position in its library.
using SolutionId = int32_t;
inline constexpr SolutionId kNoSolution = -1;

/// A cell holds a positive time in microseconds, or one of these.
inline constexpr double kUnmeasured = 0;
inline constexpr double kFailed = -1;
/// A failure that condemns the solution at every size.
inline constexpr double kBroken = -2;

inline bool isTime(double cell) { return cell > 0; }
inline bool isFailure(double cell) { return cell < 0; }

/// Why a size was measured.
enum class RowRole : int8_t {
  /// It stands for the sizes around it.
  Sample,
  /// It matters in itself, and should get its fastest solution.
  Exact,
  /// Both.
  ExactSample
};

class Table {
public:
  explicit Table(size_t columns = 0) : width(columns) {}

  size_t rows() const { return rowSizes.size(); }
  size_t columns() const { return width; }
  bool empty() const { return rowSizes.empty(); }

  /// Appends a row of unmeasured cells. Sizes must be distinct.
  std::span<double> addRow(const Size &size, RowRole role = RowRole::Sample);
  void reserve(size_t rows);

  const std::vector<Size> &sizes() const { return rowSizes; }
  const Size &size(size_t row) const { return rowSizes[row]; }
  RowRole role(size_t row) const { return roles[row]; }
  bool isExact(size_t row) const { return roles[row] != RowRole::Sample; }
  bool isSample(size_t row) const { return roles[row] != RowRole::Exact; }

  std::span<double> row(size_t row) { return {&times[row * width], width}; }
  std::span<const double> row(size_t row) const {
    return {&times[row * width], width};
  }
  double at(size_t row, SolutionId solution) const {
    return times[row * width + size_t(solution)];
  }
  /// Every cell, row after row.
  std::span<const double> cells() const { return times; }

  /// The fastest solution of a row, the first on a tie; none if none passed.
  SolutionId fastest(size_t row) const;

  Table selectRows(std::span<const size_t> rows) const;
  Table selectColumns(std::span<const SolutionId> columns) const;

  bool operator==(const Table &) const = default;

private:
  size_t width;
  std::vector<Size> rowSizes;
  std::vector<RowRole> roles;
  std::vector<double> times;
};

} // namespace gemm

#endif // GEMM_MODEL_TABLE_H
