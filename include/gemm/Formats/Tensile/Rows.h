// Turns rules into table rows, which are all that Tensile's run time reads.

#ifndef GEMM_FORMATS_TENSILE_ROWS_H
#define GEMM_FORMATS_TENSILE_ROWS_H

#include "gemm/Model/Library.h"

namespace gemm::tensile {

inline constexpr int64_t kDefaultRowBudget = 20'000;

struct RowsReport {
  int64_t measuredRows = 0, addedRows = 0;
  /// The share of fresh sizes at which the nearest row gives the solution that
  /// the rules gave: with the measured rows alone, and with all.
  double agreementBefore = 0, agreementAfter = 0;
  /// Measured sizes that get the solution of a row with another batch, or that
  /// a grid has no place for.
  int64_t overruledRows = 0;
  Nearest::Metric metric = Nearest::Metric::Euclidean;

  std::string str() const;
};

/// Replaces the selector by a table: a row for each measured size that suits
/// the kind of table, and more where the nearest row would stray from the
/// rules, up to `maxRows` in all. Added rows have a speed of 0. Rules that form
/// a range tree are kept as one.
Result<RowsReport> convertToRows(Library &library,
                                 std::optional<int64_t> maxRows = {});

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_ROWS_H
