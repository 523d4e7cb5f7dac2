// The processor that this program runs on.

#ifndef GEMM_TOOLS_RUNNERS_CPU_HOST_H
#define GEMM_TOOLS_RUNNERS_CPU_HOST_H

#include "gemm/Model/Library.h"

namespace gemm::cpu {

/// Named as LLVM names it. Code runs on one thread, so it has one compute unit.
Device hostDevice();

/// Solutions for the default schedule that suit the host's registers.
std::vector<Solution> searchSpaceFor(const ProblemType &type);

} // namespace gemm::cpu

#endif // GEMM_TOOLS_RUNNERS_CPU_HOST_H
