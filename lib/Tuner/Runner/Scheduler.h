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
#include "Target.h"

namespace gemm::tuner {

/// Returns the number of trials that there was no time for.
Result<int64_t> runJobs(std::vector<Job> jobs, Target &target, Journal &journal,
                        Deadline deadline);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_SCHEDULER_H
