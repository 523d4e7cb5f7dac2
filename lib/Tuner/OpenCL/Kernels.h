// Our OpenCL kernels, in the terms that the tuner uses for any runner's.

#ifndef GEMM_LIB_TUNER_OPENCL_KERNELS_H
#define GEMM_LIB_TUNER_OPENCL_KERNELS_H

#include "Tuner/Runner/Trial.h"
#include "gemm/Runtime/KernelConfig.h"

namespace gemm::tuner {

struct KernelJob {
  ProblemType type;
  std::vector<Size> sizes;
  std::vector<KernelConfig> candidates;
};

Job jobOf(const KernelJob &kernels, const DeviceInfo &device);

Solution solutionOf(const KernelConfig &config, const ProblemType &type);

/// Without the solutions.
protocol::Description descriptionOf(const DeviceInfo &device);

/// The results' columns for the parameters of every family.
std::vector<std::string> kernelHeadings();

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_KERNELS_H
