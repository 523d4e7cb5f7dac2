// The configurations that are worth trying on each kind of device.

#ifndef GEMM_LIB_RUNTIME_CANDIDATES_H
#define GEMM_LIB_RUNTIME_CANDIDATES_H

#include "gemm/Runtime/KernelConfig.h"

namespace gemm {

/// A configuration, and the values of split_k to try it with.
struct CandidateSeed {
  std::string_view name;
  std::vector<int> splits = {1};
  /// Also try it with scalar loads, for sizes that are not aligned.
  bool alsoUnaligned = false;
};

/// Runs on any device, slowly.
KernelConfig singleItemConfig();

/// The most widely useful come first. Some may not suit the type or device.
std::vector<CandidateSeed> seedsFor(const ProblemType &type,
                                    const DeviceInfo &device);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_CANDIDATES_H
