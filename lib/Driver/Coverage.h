// Which of an application's calls some logic was tuned for.

#ifndef GEMM_LIB_DRIVER_COVERAGE_H
#define GEMM_LIB_DRIVER_COVERAGE_H

#include "Inputs.h"
#include "gemm/Report/CallCoverage.h"

namespace gemm {

struct CoverageOptions {
  std::vector<Input> logic, logs;
  /// Another version of the logic, to compare with.
  std::vector<Input> against;
  Hardware hardware;
};

struct CoverageFindings {
  std::vector<Call> problems;
  /// The first of the logs' lines that held no call, and how many there were.
  std::vector<Error> skipped;
  int64_t skippedCount = 0;
  /// The logic files that could not be read.
  std::vector<Error> unreadable;
  /// The libraries that the verdicts point into.
  std::vector<Library> libraries, otherLibraries;
  Coverage coverage;
  /// By the library of --against.
  std::optional<Coverage> other;
};

Result<CoverageFindings> findCoverage(const CoverageOptions &options,
                                      Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_COVERAGE_H
