// Works out every answer of some rules along one extent.

#ifndef GEMM_LIB_SELECTION_REWRITE_SWEEP_H
#define GEMM_LIB_SELECTION_REWRITE_SWEEP_H

#include "gemm/Model/Rules.h"
#include "gemm/Selection/Region.h"

namespace gemm {

/// The extents after the previous run, up to `last`, all get `answer`.
struct Run {
  int64_t last;
  SolutionId answer;
  /// That of the rule which answers first in the run.
  void *origin;
};

/// `simplifyRules`, also dropping the candidates that are never the cheapest,
/// and the rows of an `equality` table that are out of the region.
Rules narrowRules(Rules rules, std::span<const Solution> solutions,
                  const SizeRegion &region);

/// The answers throughout `region`, in which only `dim` varies; or none if they
/// cannot be proved with reasonable effort.
std::optional<std::vector<Run>> sweep(const Rules &rules,
                                      std::span<const Solution> solutions,
                                      const SizeRegion &region, Dim dim);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_REWRITE_SWEEP_H
