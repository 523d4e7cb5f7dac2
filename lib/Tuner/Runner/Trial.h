// One timing of one solution on one size.

#ifndef GEMM_LIB_TUNER_RUNNER_TRIAL_H
#define GEMM_LIB_TUNER_RUNNER_TRIAL_H

#include "Protocol/Messages.h"
#include "gemm/Support/Text.h"

#include <functional>

namespace gemm::tuner {

using protocol::Outcome;
using protocol::Problem;

struct Trial {
  const Problem &problem;
  Size size;
  const Solution &solution;
};

/// Candidates, the most promising first, and the sizes to time them on.
struct Job {
  Problem problem;
  std::vector<Size> sizes;
  std::vector<Solution> candidates = {};
  /// How often a workload calls each size. Empty if they matter alike.
  std::map<Size, int64_t> calls = {};
  /// Leaves out a candidate at the sizes where it has no chance.
  bool skipsUnlikely = false;

  // Of a runner's kernels, less is known than of ours.

  /// A first guess at the device's rate, in the unit of `workOf`.
  double workPerSecond = 1e12;
  std::function<Status(const Size &)> checkFits = [](const Size &) {
    return Status();
  };
  std::function<bool(size_t candidate, const Size &)> isPlausible =
      [](size_t, const Size &) { return true; };

  /// Removes the sizes that fail `checkFits`, with a warning for each.
  void dropOversized();
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_TRIAL_H
