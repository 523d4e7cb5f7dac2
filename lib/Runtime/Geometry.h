// What follows from a configuration's parameters.

#ifndef GEMM_LIB_RUNTIME_GEOMETRY_H
#define GEMM_LIB_RUNTIME_GEOMETRY_H

#include "gemm/Runtime/KernelConfig.h"

namespace gemm {

inline int64_t divideUp(int64_t value, int64_t divisor) {
  return (value + divisor - 1) / divisor;
}

/// How a kernel reads A or B. Its lanes are the rows of op(A) or the columns
/// of op(B).
struct OperandAccess {
  /// The dimension whose neighbours are neighbours in memory.
  Dim contiguous;
  int tileLanes;
  /// Elements in one aligned load.
  int width;

  bool alongK() const { return contiguous == Dim::K; }
};
std::array<OperandAccess, 2> accessesOf(const KernelConfig &config,
                                        const ProblemType &type);

int64_t workGroupSizeOf(const KernelConfig &config);
int64_t localBytesOf(const KernelConfig &config, const ProblemType &type);

/// Tiles of C over the whole batch, as a double since it may pass 2^63.
double tileCountOf(const KernelConfig &config, const Size &size);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_GEOMETRY_H
