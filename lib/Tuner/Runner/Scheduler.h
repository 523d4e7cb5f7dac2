// Runs the missing trials of some jobs, within a time limit.
//
// A job is a table to fill: sizes by candidate solutions, for one problem type.
// A trial fills one cell, and the journal records it at once. Rules are best
// fitted to a table without holes, so the scheduler admits sizes and candidates
// a few at a time, and fills every admitted cell before it admits more.
//
// 1. The first round admits a few candidates, and the sizes from the cheapest
//    up. It shows the device's speed, and sets aside the sizes that would leave
//    no time for other candidates.
// 2. Each later round admits four times as many candidates, while time allows.
// 3. What time is left goes to the sizes that were set aside.
//
// Without a time limit, the first round admits everything.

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
struct TargetDevice {
  size_t deviceNumber;
  DeviceInfo device;
  TrialSettings settings;
  Worker worker{deviceNumber};
};

/// Returns the number of trials that there was no time for.
Result<int64_t> runJobs(std::vector<Job> jobs, TargetDevice &target,
                        Journal &journal, Deadline deadline);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_SCHEDULER_H
