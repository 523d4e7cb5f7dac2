// One group of a benchmark run: a CSV of speeds, and its solutions YAML.

#ifndef GEMM_LIB_FORMATS_TENSILE_BENCHMARKS_BENCHMARKGROUP_H
#define GEMM_LIB_FORMATS_TENSILE_BENCHMARKS_BENCHMARKGROUP_H

#include "Formats/Tensile/Logic/Contraction.h"

#include "gemm/Model/Solution.h"
#include "gemm/Model/Table.h"

#include <set>

namespace gemm::tensile {

struct BenchmarkGroup {
  Contraction type;
  /// The YAML's own map, or null.
  Value typeMap;
  /// One for each column of speeds, with what identifies it across groups.
  std::vector<Solution> solutions;
  std::vector<std::string> identities;

  /// Whether speeds are GFLOPS for each compute unit.
  bool perComputeUnit = false;
  /// In file order. A size may come twice.
  std::vector<Size> sizes;
  /// For each size, a speed or a cell that is not a time for each solution.
  std::vector<std::vector<double>> speeds;
  std::set<Size> exactSizes, gridSizes;

  static Result<BenchmarkGroup> read(const SourceFile &csv,
                                     const SourceFile *yaml);
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_BENCHMARKS_BENCHMARKGROUP_H
