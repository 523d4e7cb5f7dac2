// How much of a problem one cluster of work-groups covers.

#ifndef GEMM_LIB_MODEL_CLUSTER_H
#define GEMM_LIB_MODEL_CLUSTER_H

#include "gemm/Model/Solution.h"

#include <algorithm>

namespace gemm {

/// Every count of tiles, waves and steps starts from these four numbers.
struct Cluster {
  /// The outputs of one cluster, and its step along k.
  int64_t m, n, k;
  int64_t workGroups;

  /// An unknown tile extent counts as 1.
  static Cluster of(const Tiling &tiling) {
    auto known = [](int64_t extent) { return std::max<int64_t>(extent, 1); };
    return {known(tiling.m) * tiling.clusterM,
            known(tiling.n) * tiling.clusterN, known(tiling.k) * tiling.splitK,
            saturatingMul(tiling.clusterM * tiling.clusterN, tiling.splitK)};
  }
};

/// No cost term of a size exceeds that of this block times the number of blocks
/// that cover the size. One test of that number thus rules out overflow.
inline constexpr Size kCostBlock{1024, 1024, 1024, 1};

} // namespace gemm

#endif // GEMM_LIB_MODEL_CLUSTER_H
