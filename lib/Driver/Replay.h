// A runner that answers from a table, so that tuning needs no device.

#ifndef GEMM_LIB_DRIVER_REPLAY_H
#define GEMM_LIB_DRIVER_REPLAY_H

#include "Inputs.h"

namespace gemm {

/// Speaks the runner protocol on standard input and output, until input ends.
Status replayResults(ResultsOptions options, Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_REPLAY_H
