// The search of a table of tuned sizes for the row closest to a size.

#ifndef GEMM_MODEL_NEAREST_H
#define GEMM_MODEL_NEAREST_H

#include "gemm/Model/Solution.h"
#include "gemm/Model/Table.h"

namespace gemm {

/// Answers with the legal solution of the closest row.
struct Nearest {
  enum class Metric {
    /// These four measure m, n and k, and ignore the batch.
    Euclidean,
    Manhattan,
    Ratio,
    JensenShannon,
    /// Any row will do. The fastest is taken, so that answers repeat.
    Random,
    /// The first row with the same m, n, k and batch, or none.
    Equality,
    /// The next m and n upward, then the closest k.
    Grid,
    /// hipBLASLt's grid: the next m, n and batch upward, then the closest k. If
    /// that row has no batch, the batch is folded into m or n instead.
    BatchedGrid
  };

  struct Row {
    Size size;
    SolutionId solution = kNoSolution;
    /// In any unit. The faster row wins a tie.
    double speed = 0;

    /// The rest plays no part in the search, and lets a file be written back.
    /// Rows are written in order of `position`.
    int64_t position = 0;
    bool speedIsInteger = false;
    /// The leading dimensions; for a tensor contraction, the whole key.
    std::vector<int64_t> extraKey;

    bool operator==(const Row &other) const;
  };

  Metric metric = Metric::Euclidean;
  /// In search order: call `sortRows` after adding any.
  std::vector<Row> rows;

  /// Sorts by key, then by falling speed, then by position. In a batched grid
  /// the last of a key's rows comes first, whatever its speed.
  void sortRows();
  std::vector<const Row *> rowsByPosition() const;

  /// What the search sees of a size, in order of significance: m, n, batch and
  /// k, with a batch of 1 where the metric ignores it.
  std::array<int64_t, 4> keyOf(const Size &size) const;
  bool isGrid() const {
    return metric == Metric::Grid || metric == Metric::BatchedGrid;
  }

  bool operator==(const Nearest &) const = default;
};

/// The metric's name in IR: "euclidean", "batched_grid", ...
const char *nameOf(Nearest::Metric metric);
std::optional<Nearest::Metric> parseMetric(std::string_view name);

/// The row that serves `size`, or null if none does.
const Nearest::Row *findNearest(const Nearest &table,
                                std::span<const Solution> solutions,
                                const Size &size);

/// The straight-line distance over m, n and k, for people to read.
double distanceBetween(const Size &a, const Size &b);

} // namespace gemm

#endif // GEMM_MODEL_NEAREST_H
