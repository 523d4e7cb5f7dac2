// Predicts how long solutions take at sizes that nobody measured.

#ifndef GEMM_SELECTION_COSTMODEL_H
#define GEMM_SELECTION_COSTMODEL_H

#include "gemm/Model/Library.h"

namespace gemm {

/// A formula in tiles and waves for each solution, corrected by boosted trees
/// that all solutions share. It lives at build time only.
class CostModel {
public:
  /// Learns `solutions`, each of which must have a measured time.
  static Result<CostModel> learn(const Library &library,
                                 std::span<const SolutionId> solutions);

  /// Microseconds, with a row for each of `sizes` and a column for each of
  /// `solutions`, which must have been learnt. A cell is `kFailed` where its
  /// solution is illegal. Times far from their row's best are rough.
  Table predict(std::span<const Size> sizes,
                std::span<const SolutionId> solutions) const;

  /// Where `solution` was tried. Elsewhere it is predicted to be several times
  /// slower than any solution that was tried there.
  const Constraint &timedRegion(SolutionId solution) const;

  /// The work-groups of `solution` that seem to run at once.
  int64_t slotsOf(SolutionId solution) const;

private:
  struct Parts;
  explicit CostModel(std::shared_ptr<const Parts> parts)
      : parts(std::move(parts)) {}
  std::shared_ptr<const Parts> parts;
};

} // namespace gemm

#endif // GEMM_SELECTION_COSTMODEL_H
