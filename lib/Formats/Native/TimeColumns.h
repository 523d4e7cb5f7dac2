// The columns of a native CSV that hold times, or rates that stand for them.

#ifndef GEMM_LIB_FORMATS_NATIVE_TIMECOLUMNS_H
#define GEMM_LIB_FORMATS_NATIVE_TIMECOLUMNS_H

#include "gemm/Formats/TableMeaning.h"

namespace gemm {

/// Takes the usual spellings, such as "ms", "usec" and "TFLOP/s".
std::optional<Unit> parseUnit(std::string_view text);

/// A heading such as "vendor (TFLOPS)" or "time_ms", taken apart.
struct UnitHeading {
  explicit UnitHeading(std::string_view heading);

  std::string_view stem;
  std::optional<Unit> unit;
  bool isBracketed = false;
};

/// As "time", "us", "latency_ms" and "Runtime (s)" are.
bool isTimeHeading(std::string_view heading);

struct TimeColumn {
  /// The unit that the heading names comes before the stated one.
  static TimeColumn of(const CsvReader &reader, size_t column,
                       std::optional<Unit> named, const TableMeaning &meaning,
                       std::vector<Error> &warnings);

  /// A cell of a `Table`, for a problem of `flops` operations.
  Result<double> read(CsvReader &reader, double flops) const;

  size_t column;
  Unit unit;
};

/// The columns that give the one time of a row, perhaps in several units.
class TrialTime {
public:
  static Result<TrialTime> find(const CsvReader &reader,
                                const TableMeaning &meaning,
                                std::vector<Error> &warnings);

  bool contains(size_t column) const;
  /// From the first column that is filled.
  Result<double> read(CsvReader &reader, double flops) const;

private:
  std::vector<TimeColumn> columns;
  std::vector<size_t> passedOver;
};

} // namespace gemm

#endif // GEMM_LIB_FORMATS_NATIVE_TIMECOLUMNS_H
