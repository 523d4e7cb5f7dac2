// A generated selector, and those that are built in.

#ifndef GEMM_LIB_RUNTIME_SELECTOR_H
#define GEMM_LIB_RUNTIME_SELECTOR_H

#include "gemm/Model/Problem.h"
#include "gemm/Runtime/DeviceInfo.h"

namespace gemm {

struct Selector {
  int (*select)(int64_t m, int64_t n, int64_t k, int64_t batch) = nullptr;
  const char *(*solutionName)(int solution) = nullptr;

  /// May be null.
  int (*rank)(int64_t m, int64_t n, int64_t k, int64_t batch, int *solutions,
              int capacity) = nullptr;

  int pick(const Size &size) const {
    return select ? select(size.m, size.n, size.k, size.batch) : -1;
  }
};

/// Empty unless one was tuned for this type on this kind of device.
Selector builtInSelector(const ProblemType &type, const DeviceInfo &device);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_SELECTOR_H
