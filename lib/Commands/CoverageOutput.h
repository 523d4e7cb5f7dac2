// What gemm-select coverage prints.

#ifndef GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H
#define GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H

#include "Driver/Coverage.h"

namespace gemm {

/// Each lists at most `top` problems, and as many changes; totals are of all.
Status printCoverageText(const CoverageFindings &findings, size_t top);
Status printCoverageJson(const CoverageFindings &findings, size_t top);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_COVERAGEOUTPUT_H
