// Carries out a plan, or describes it.

#ifndef GEMM_LIB_TUNER_RUN_H
#define GEMM_LIB_TUNER_RUN_H

#include "Options.h"

namespace gemm::tuner {

Status tune(const Options &options, Deadline deadline);

/// Needs no device, and writes no file.
Result<std::string> describeRun(const Options &options);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUN_H
