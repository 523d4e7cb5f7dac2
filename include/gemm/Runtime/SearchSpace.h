// Which kernels are worth timing.

#ifndef GEMM_RUNTIME_SEARCHSPACE_H
#define GEMM_RUNTIME_SEARCHSPACE_H

#include "gemm/Runtime/KernelConfig.h"

namespace gemm {

/// A solution with no `requires`, which passes `check` for any supported type.
KernelConfig fallbackConfig(const ProblemType &type, const DeviceInfo &device);

/// Distinct candidates that pass `check`. The fallback is first, and the rest
/// are ordered so that any first few of them cover all kinds of shape.
std::vector<KernelConfig> defaultSearchSpace(const ProblemType &type,
                                             const DeviceInfo &device);

/// False where `config` has no chance of being the fastest: a tile far larger
/// than the problem, or a split of k when the device is full already. It does
/// not test `requirement`.
bool isPlausible(const KernelConfig &config, const Size &size,
                 const DeviceInfo &device);

/// A rough time in processor cycles, for choosing without measurements.
double estimateCycles(const KernelConfig &config, const ProblemType &type,
                      const Size &size, const DeviceInfo &device);

} // namespace gemm

#endif // GEMM_RUNTIME_SEARCHSPACE_H
