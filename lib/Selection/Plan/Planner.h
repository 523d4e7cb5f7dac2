// Chooses which few cells of a table to measure.
//
// Rules need the best solution at each size, and not every solution's time. So
// trials come in rounds. Before each, a `PooledModel` learns from all trials so
// far, and predicts every solution at some new sizes. Each of those sizes then
// gets the few solutions that look best once noise is added to the predictions,
// and more noise for a solution that has been tried less. This is Thompson
// sampling: a solution is tried about as often as it might be the best.
//
// The planner keeps no state. What it knows is the library's measurements, so a
// run resumes from its results, and equal results give equal plans.

#ifndef GEMM_LIB_SELECTION_PLAN_PLANNER_H
#define GEMM_LIB_SELECTION_PLAN_PLANNER_H

#include "Selection/Fit/Prior.h"

namespace gemm::plan {

/// What the rules are for, and what else is known.
struct Goal {
  /// The sizes to choose among. If their calls differ, each matters as much as
  /// the time that is spent on it.
  std::vector<WorkloadEntry> sizes;
  fit::PooledModel::Prior prior = {};
  uint64_t seed = 1;

  bool isWeighted() const;
};

struct PlannedTrial {
  Size size;
  SolutionId solution;
  /// 0 if there is no model yet.
  double predictedUs = 0;
};

/// What a trial takes: a fixed time, and that of some runs of its solution.
struct TrialCost {
  double fixedSeconds, runs;

  double secondsFor(double timeUs) const {
    return fixedSeconds + runs * timeUs / 1e6;
  }
};

struct RoundLimits {
  size_t trials;
  /// How many solutions may be tried for the first time, and so be compiled.
  size_t newSolutions = SIZE_MAX;
  /// If it is set, cheap sizes are preferred, and the round fits in `seconds`.
  std::optional<TrialCost> cost = {};
  double seconds = INFINITY;
};

/// How many trials to run before learning again, `done` of `budget` being done.
size_t roundLength(size_t done, size_t budget);

/// Legal trials that `library` has no cell for, those of one size together.
/// There are fewer than the limit when no others could change a choice.
Result<std::vector<PlannedTrial>>
planRound(const Library &library, const Goal &goal, const RoundLimits &limits);

/// The solutions that rules may use at a size where they were not timed.
std::vector<SolutionId> soundSolutions(const Library &library);

} // namespace gemm::plan

#endif // GEMM_LIB_SELECTION_PLAN_PLANNER_H
