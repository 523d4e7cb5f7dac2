// Tensile's run-time search of a table of tuned sizes.

#ifndef GEMM_SELECTION_NEAREST_H
#define GEMM_SELECTION_NEAREST_H

#include "gemm/Selection/Solution.h"
#include "gemm/Selection/Table.h"

namespace gemm {

/// Answers with the legal solution of the closest row.
struct Nearest {
  enum class Metric { Euclidean };

  struct Row {
    Size size;
    SolutionId solution = kNoSolution;
    double speed = 0;

    bool operator==(const Row &) const = default;
  };

  Metric metric = Metric::Euclidean;
  std::vector<Row> rows;

  bool operator==(const Nearest &) const = default;
};

/// The row that serves `size`, or null if none does.
const Nearest::Row *findNearest(const Nearest &table,
                                std::span<const Solution> solutions,
                                const Size &size);

} // namespace gemm

#endif // GEMM_SELECTION_NEAREST_H
