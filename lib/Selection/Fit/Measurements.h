// The measurements, arranged for fitting.

#ifndef GEMM_LIB_SELECTION_FIT_MEASUREMENTS_H
#define GEMM_LIB_SELECTION_FIT_MEASUREMENTS_H

#include "Selection/LossTable.h"

#include "gemm/Model/Library.h"

namespace gemm::fit {

/// Sizes and solutions are put in an order of their own, so that the order of
/// the input decides nothing.
class Measurements {
public:
  /// `library` must outlive the measurements.
  explicit Measurements(const Library &library);

  const Solution &solution(SolutionId id) const {
    return library.solutions[size_t(id)];
  }
  /// Whether the solution may be used where it was not measured.
  bool isTrusted(SolutionId id) const { return trusted[size_t(id)]; }
  std::vector<SolutionId> trustedAmong(std::vector<SolutionId> ids) const;
  /// Sorts by name and removes repeats.
  std::vector<SolutionId> inOrder(std::vector<SolutionId> ids) const;
  /// Those of `rows`.
  std::vector<Size> sizes() const;
  /// The losses of `ids` at the measured sizes.
  LossTable lossesOf(const std::vector<SolutionId> &ids,
                     float unservedLoss) const;

  const Library &library;
  /// Illegal cells are failures.
  Table times;
  /// The rows that hold a time, by size. Every one has some weight.
  WeightedRows rows;
  /// The solutions that are not broken, and those of them that have a time.
  std::vector<SolutionId> valid, timed;

private:
  std::vector<bool> trusted;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_MEASUREMENTS_H
