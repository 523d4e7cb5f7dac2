// A `nearest` rule in the forms that generated code searches.

#ifndef GEMM_MODEL_FLATNEAREST_H
#define GEMM_MODEL_FLATNEAREST_H

#include "gemm/Model/Rules.h"

namespace gemm {

struct FlatRow {
  /// With a batch of 1 where the metric ignores it.
  Size size;
  SolutionId solution;
  /// Stands for the speed: a faster row has a higher rank.
  int64_t rank;
};

/// In search order.
std::vector<FlatRow> flatRowsOf(const Nearest &table);

/// Decides as `table` does, whose metric is `Equality`.
Exact asExact(const Nearest &table, std::span<const Solution> solutions);

} // namespace gemm

#endif // GEMM_MODEL_FLATNEAREST_H
