// The planner, for people who run trials themselves.

#ifndef GEMM_LIB_DRIVER_SUGGEST_H
#define GEMM_LIB_DRIVER_SUGGEST_H

#include "Inputs.h"

namespace gemm {

struct SuggestOptions {
  /// May have no inputs, if it has a solutions table.
  ResultsOptions results;
  /// Without it, sizes are drawn from the box of the measured ones.
  Input sizes;
  std::vector<Input> priors;
  /// For each library. Unset for one round of the planner.
  std::optional<int64_t> trials;
  int64_t seed = 1;
};

struct Suggestion {
  /// With all solutions of the solutions table.
  Library library;
  std::vector<std::pair<Size, SolutionId>> trials;
  std::optional<double> expectedEfficiency;
};

Result<std::vector<Suggestion>> suggestTrials(const SuggestOptions &options,
                                              Listener &listener);

/// What the model expects of its choices at sizes like the measured ones.
std::optional<double> expectedEfficiencyOf(const Library &library,
                                           std::span<const Library> priors);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_SUGGEST_H
