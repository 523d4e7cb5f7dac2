// How the tiles of a wgmma kernel cover C.

#ifndef GEMM_LIB_RUNTIME_TILESCHEDULE_H
#define GEMM_LIB_RUNTIME_TILESCHEDULE_H

#include "Geometry.h"
#include "gemm/Runtime/Kernel.h"

namespace gemm {

/// Mirrors `Schedule` in kernels/problem.cl. Work-groups could work this out,
/// but their first copies would have to wait for a dozen divisions.
struct TileSchedule {
  struct Divisor {
    cl_uint value, reciprocal;
  };

  cl_uint rowsPerTile, columnsPerTile;
  cl_uint wholeTiles, splitTiles;
  cl_uint lastBand, lastTileAcross;
  Divisor tilesOfMatrix, tilesOfBand, bandHeight, lastBandHeight;
};

/// The last `splitTiles` of the batch are split along k.
TileSchedule scheduleOf(const GemmCall &call,
                        const std::array<OperandAccess, 2> &accesses,
                        int64_t splitTiles);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_TILESCHEDULE_H
