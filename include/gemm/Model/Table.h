// Measured times: one row for each size, one column for each solution.
//
// A *dense* table stores every cell. A *sparse* one stores only the cells that
// were measured, since a tuner may try three of a thousand solutions at each
// size. Code that reads cells through `cellsOf` and `at` suits both.

#ifndef GEMM_MODEL_TABLE_H
#define GEMM_MODEL_TABLE_H

#include "gemm/Model/Problem.h"

#include <functional>
#include <memory>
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

/// A time or a failure, and whose it is.
struct Cell {
  SolutionId solution;
  double value;

  bool operator==(const Cell &) const = default;
};

class Table {
public:
  explicit Table(size_t columns = 0) : width(columns) {}
  static Table sparse(size_t columns);
  /// Whether a table is large and empty enough to be worth storing sparsely.
  static bool suitsSparse(size_t rows, size_t columns, size_t measuredCells);

  size_t rows() const { return rowSizes.size(); }
  size_t columns() const { return width; }
  bool empty() const { return rowSizes.empty(); }
  bool isSparse() const { return !rowStarts.empty(); }
  /// How many cells hold a time or a failure.
  size_t measuredCells() const;

  /// Appends a row of unmeasured cells. Sizes must be distinct.
  std::span<double> addRow(const Size &size, RowRole role = RowRole::Sample);
  /// Appends a row with `cells`, which are in order of solution.
  void addRow(const Size &size, RowRole role, std::span<const Cell> cells);
  void reserve(size_t rows);

  const std::vector<Size> &sizes() const { return rowSizes; }
  const Size &size(size_t row) const { return rowSizes[row]; }
  RowRole role(size_t row) const { return roles[row]; }
  bool isExact(size_t row) const { return roles[row] != RowRole::Sample; }
  bool isSample(size_t row) const { return roles[row] != RowRole::Exact; }

  double at(size_t row, SolutionId solution) const {
    return isSparse() ? sparseAt(row, solution)
                      : times[row * width + size_t(solution)];
  }
  /// The times and failures of a row, in order of solution.
  std::vector<Cell> cellsOf(size_t row) const;
  /// Gives each stored cell the value that `change` returns for it.
  void changeCells(const std::function<double(size_t row, Cell)> &change);

  /// These three cost a sparse table the memory of a dense one.
  std::span<double> row(size_t row);
  std::span<const double> row(size_t row) const {
    return cells().subspan(row * width, width);
  }
  /// Every cell, row after row.
  std::span<const double> cells() const {
    return isSparse() ? denseCopy() : times;
  }

  /// The fastest solution of a row, the first on a tie; none if none passed.
  SolutionId fastest(size_t row) const;

  Table selectRows(std::span<const size_t> rows) const;
  Table selectColumns(std::span<const SolutionId> columns) const;

  bool operator==(const Table &other) const;

private:
  /// Calls `visit` with the solution and the place in `times` of stored cells.
  void forEachStored(size_t row, auto visit) const;
  double sparseAt(size_t row, SolutionId solution) const;
  const std::vector<double> &denseCopy() const;
  void makeDense();

  size_t width;
  std::vector<Size> rowSizes;
  std::vector<RowRole> roles;
  std::vector<double> times;
  /// In a sparse table: where each row starts in `times` and where the last one
  /// ends, and the solution of each time.
  std::vector<size_t> rowStarts;
  std::vector<SolutionId> solutionOf;
  mutable std::shared_ptr<const std::vector<double>> dense;
};

} // namespace gemm

#endif // GEMM_MODEL_TABLE_H
