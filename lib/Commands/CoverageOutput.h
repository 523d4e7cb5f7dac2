// What gemm-select coverage prints.

#ifndef GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H
#define GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H

#include "gemm/Report/CallCoverage.h"

namespace gemm {

struct CoverageFindings {
  std::vector<Call> problems;
  /// The first of the logs' lines that held no call, and how many there were.
  std::vector<Error> skipped;
  int64_t skippedCount = 0;
  /// The logic files that could not be read.
  std::vector<Error> unreadable;
  Coverage coverage;
  /// By the library of --against.
  std::optional<Coverage> other;
};

/// Each lists at most `top` problems, and as many changes; totals are of all.
Status printCoverageText(const CoverageFindings &findings, size_t top);
Status printCoverageJson(const CoverageFindings &findings, size_t top);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H
