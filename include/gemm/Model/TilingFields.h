// The names that files and generated code give to the parts of a tiling.

#ifndef GEMM_MODEL_TILINGFIELDS_H
#define GEMM_MODEL_TILINGFIELDS_H

#include "gemm/Model/Solution.h"

namespace gemm {

struct TilingField {
  const char *name;
  int64_t Tiling::*member;
};

/// The three extents of the tile come first.
inline constexpr std::array<TilingField, 6> kTilingFields{{
    {"tile_m", &Tiling::m},
    {"tile_n", &Tiling::n},
    {"tile_k", &Tiling::k},
    {"split_k", &Tiling::splitK},
    {"cluster_m", &Tiling::clusterM},
    {"cluster_n", &Tiling::clusterN},
}};

} // namespace gemm

#endif // GEMM_MODEL_TILINGFIELDS_H
