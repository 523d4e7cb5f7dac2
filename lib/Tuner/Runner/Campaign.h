// Runs the trials that the planner picks, round after round.

#ifndef GEMM_LIB_TUNER_RUNNER_CAMPAIGN_H
#define GEMM_LIB_TUNER_RUNNER_CAMPAIGN_H

#include "Target.h"

namespace gemm::tuner {

struct CampaignSettings {
  /// For all jobs together, with those that the journal has already. Without
  /// it, a job's whole table is measured if the time allows.
  std::optional<int64_t> trials;
  uint64_t seed = 1;
  std::vector<Library> priors;
};

/// Whether the jobs have so many cells that a time limit should be planned.
bool areWorthPlanning(std::span<const Job> jobs);

/// The jobs get equal shares of the trials and of the time.
Status runCampaigns(std::vector<Job> jobs, CampaignSettings settings,
                    Target &target, Journal &journal, Deadline deadline);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_CAMPAIGN_H
