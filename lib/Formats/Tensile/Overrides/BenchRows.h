// The rows of hipblaslt-bench's output, and of both libraries' override files.

#ifndef GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H
#define GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H

#include "gemm/Formats/Workload.h"
#include "gemm/Model/Library.h"

namespace gemm::tensile {

struct BenchRow {
  /// With every label that the row states.
  Call call;
  /// As rocBLAS's or hipBLASLt's API numbers it.
  std::optional<int64_t> index;
  std::string solutionName;
  std::optional<double> microseconds;
  Device device;
  std::string gitVersion;
};

/// The first header of such rows in `text`; empty if there is none.
std::string_view benchHeaderIn(std::string_view text);
Result<std::vector<BenchRow>> readBenchRows(const SourceFile &file);
/// The revision of hipBLASLt, if `line` states one.
std::string_view gitVersionIn(std::string_view line);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_OVERRIDES_BENCHROWS_H
