// Runs the missing trials of some jobs, within a time limit.

#ifndef GEMM_LIB_TUNER_RUNNER_SCHEDULER_H
#define GEMM_LIB_TUNER_RUNNER_SCHEDULER_H

#include "PendingTrials.h"
#include "Worker.h"

namespace gemm::tuner {

struct TrialSettings {
  int repeats = 5;
  /// A candidate this many times slower than the best gets only two timings.
  /// With 0, every trial takes all its repeats.
  double hopelessFactor = 1.5;
  /// Seconds after which a trial has hung; 0 scales them to the size.
  double timeout = 0;
  /// Processes that compile at once.
  int compilers = 1;
};

/// A device, and the means to run trials on it.
struct Rig {
  size_t deviceNumber;
  DeviceInfo device;
  TrialSettings settings;
  Worker worker{deviceNumber};
};

/// Returns the number of trials that there was no time for.
///
/// Candidates join in rounds, and each round goes over the sizes, so that the
/// table is dense whenever time runs out. The first round is small. It shows
/// the device's pace, and sets aside for the end the sizes that would leave no
/// time for other candidates.
Result<int64_t> runJobs(std::vector<Job> jobs, Rig &rig, Journal &journal,
                        Deadline deadline);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_SCHEDULER_H
