// Our OpenCL kernels as a runner.

#ifndef GEMM_LIB_TUNER_OPENCL_SERVE_H
#define GEMM_LIB_TUNER_OPENCL_SERVE_H

#include "Tuner/Runner/Process.h"

namespace gemm::tuner {

/// The runner is this program, started with this flag and a device's number.
inline constexpr const char *kWorkerFlag = "--serve-trials";

/// `device` is a position in `listDevices`.
Command openCLWorker(size_t device);

/// That runner's main function.
Status serveTrials(std::string_view device);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_SERVE_H
