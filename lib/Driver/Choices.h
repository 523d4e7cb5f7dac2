// What rules choose for the calls of a workload, for files that list sizes.

#ifndef GEMM_LIB_DRIVER_CHOICES_H
#define GEMM_LIB_DRIVER_CHOICES_H

#include "Inputs.h"
#include "Model/Router.h"

namespace gemm {

struct WorkloadOptions {
  Input workload;
  Hardware hardware;
};

/// Fails, with the reason, unless the call gets a legal solution.
Result<Route> legalRouteOf(Router &router, const Call &call);

Result<std::string> emitIreeSpec(const Logic &logic,
                                 const WorkloadOptions &options,
                                 Listener &listener);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_CHOICES_H
