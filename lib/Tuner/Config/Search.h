// Narrows a config's parameters down, stage by stage.

#ifndef GEMM_LIB_TUNER_CONFIG_SEARCH_H
#define GEMM_LIB_TUNER_CONFIG_SEARCH_H

#include "Config.h"
#include "Tuner/OpenCL/Kernels.h"

#include <functional>

namespace gemm::tuner {

/// The score of a candidate that could run on none of the sizes.
inline constexpr double kInvalid = -1;

/// Gives each candidate of the job its highest speed: 0 if there was no time
/// to measure it, or `kInvalid`. `title` names the step.
using Scorer = std::function<Result<std::vector<double>>(
    const std::string &title, const KernelJob &job)>;

/// The job of the final stage, with the best survivor first. It is given the
/// fallback if every survivor has a `requires`.
Result<KernelJob> search(const Group &group, const DeviceInfo &device,
                         const Scorer &score);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CONFIG_SEARCH_H
