// The jobs that weigh rules against measured times.

#ifndef GEMM_LIB_DRIVER_SCORE_H
#define GEMM_LIB_DRIVER_SCORE_H

#include "Inputs.h"
#include "gemm/Report/Report.h"

namespace gemm {

/// One library of the logic on the results that measured it.
struct Scorecard {
  const Library *logic, *results;
  Evaluation evaluation;

  /// Sizes with a wrong or missing choice first, then the least efficient.
  std::vector<SizeScore> worst(size_t count) const;
};

/// The cards point into the logic, and into `results`.
struct EvalReport {
  std::vector<Library> results;
  std::vector<Scorecard> cards;
  Evaluation all;
};
Result<EvalReport> evalLogic(const Logic &logic, const ResultsOptions &results,
                             Listener &listener);

struct ReportOptions {
  ResultsOptions results;
  std::vector<Input> baselines;
  /// The slices to draw; by default they are chosen to suit the sizes.
  std::vector<int64_t> kValues, batchValues;
};

/// The reports point into the logic, and into `results`.
struct Reports {
  std::vector<Library> results;
  std::vector<Report> byLibrary;
};
Result<Reports> reportOn(const Logic &logic, const ReportOptions &options,
                         Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_SCORE_H
