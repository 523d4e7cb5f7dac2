// Keeps a device busy while the host enqueues the launches to be timed.

#ifndef GEMM_LIB_TUNER_OPENCL_STALL_H
#define GEMM_LIB_TUNER_OPENCL_STALL_H

#include "gemm/Runtime/OpenCL.h"

namespace gemm::tuner {

/// A user event would not do: NVIDIA's driver keeps what waits for one on the
/// host, and then submits it at the host's pace.
class Stall {
public:
  /// Enqueues a kernel that runs for about `microseconds`. The queue profiles.
  Status enqueue(const cl::CommandQueue &queue, double microseconds);

private:
  Status calibrate(const cl::CommandQueue &queue);
  Status spin(const cl::CommandQueue &queue, cl_uint turns, cl::Event *event);

  cl::Kernel kernel;
  cl::Buffer sink;
  double turnsPerMicrosecond = 0;
};

/// From the start of `first` to the end of `last`, which have both finished.
Result<double> microsecondsSpanning(const cl::Event &first,
                                    const cl::Event &last);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_STALL_H
