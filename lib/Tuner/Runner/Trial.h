// One timing of one solution on one size.

#ifndef GEMM_LIB_TUNER_RUNNER_TRIAL_H
#define GEMM_LIB_TUNER_RUNNER_TRIAL_H

#include "gemm/Runtime/KernelConfig.h"

namespace gemm::tuner {

struct Trial {
  ProblemType type;
  Size size;
  KernelConfig config;
  /// The most timings to take.
  int repeats = 1;
  /// Timing stops early for a solution that is slower than this. 0 is never.
  double hopelessUs = 0;
};

struct Outcome {
  /// The median of the timings.
  double timeUs = 0;
  /// Slowest less fastest, over the median.
  double spread = 0;
  int samples = 0;
  /// Why there is no time; empty if the trial passed.
  std::string failure;

  static Outcome failed(std::string reason) {
    return {.failure = std::move(reason)};
  }
  bool passed() const { return failure.empty(); }
};

/// Candidates, the most promising first, and the sizes to time them on.
struct Job {
  ProblemType type;
  std::vector<Size> sizes;
  std::vector<KernelConfig> candidates;
  /// Leaves out a candidate at the sizes where it has no chance.
  bool skipsUnlikely = false;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_TRIAL_H
