// The closed-form cost by which a `cheapest` rule compares solutions.

#ifndef GEMM_MODEL_COST_H
#define GEMM_MODEL_COST_H

#include "gemm/Model/Solution.h"
#include "gemm/Model/Table.h"

namespace gemm {

/// The quantities that a cost weighs. With an unknown tile extent taken as 1:
///
///   tiles   work-groups: whole clusters of tiles, times split-k and batch
///   waves   ceildiv(tiles, slots)
///   steps   ceildiv(k, tile k * split-k)
enum class CostTerm {
  Fixed,     ///< 1
  Waves,     ///< waves
  WaveSteps, ///< waves * steps
  Tiles,     ///< tiles
  TileSteps, ///< tiles * steps
  Steps,     ///< steps
  Outputs,   ///< m * n * batch
  Inputs,    ///< (m + n) * k * batch
};
inline constexpr size_t kCostTerms = size_t(CostTerm::Inputs) + 1;

/// The term's name in IR and in generated code.
const char *nameOf(CostTerm term);

/// Costs are whole numbers, so that every back end breaks near-ties alike.
/// Their unit is free, since only those of one rule are compared.
struct Candidate {
  SolutionId solution = kNoSolution;
  /// Work-groups that run at once.
  int64_t slots = 1;
  /// Never negative; indexed by `CostTerm`.
  std::array<int64_t, kCostTerms> weights{};

  bool operator==(const Candidate &) const = default;
};

Expr costTermOf(CostTerm term, const Tiling &tiling, int64_t slots);

/// The weighted sum of the terms: the definition that back ends must match.
Expr costOf(const Candidate &candidate, const Tiling &tiling);

} // namespace gemm

#endif // GEMM_MODEL_COST_H
