#include "TileSchedule.h"

#include <algorithm>

namespace gemm {
namespace {

TileSchedule::Divisor divisorOf(int64_t value) {
  return {cl_uint(value), CL_UINT_MAX / cl_uint(value)};
}

/// How an operand's lanes are shared out among tiles.
struct Shares {
  int64_t tiles, lanes;
};

/// The shares are about even, so that no tile reads more than it must. They
/// are a `multiple` of lanes.
Shares sharesOf(int64_t extent, const Matrix &matrix,
                const OperandAccess &access, int64_t multiple) {
  // The copy engine moves 16 bytes at a time. A contiguous extent may be odd
  // where the run time has padded the operand.
  extent = roundUp(std::max<int64_t>(extent, 1), access.alongK() ? 1 : 8);
  int64_t tiles = divideUp(extent, access.tileLanes);
  int64_t even = divideUp(extent, tiles);
  // It is quicker to read more lanes than to straddle more cache lines.
  while (!access.alongK() && multiple < kCacheLine &&
         (matrix.leadingDim | extent) % (2 * multiple) == 0 &&
         roundUp(even, 2 * multiple) <= access.tileLanes)
    multiple *= 2;
  return {tiles, std::min<int64_t>(
                     {roundUp(even, multiple), access.tileLanes, extent})};
}

} // namespace

TileSchedule scheduleOf(const GemmCall &call,
                        const std::array<OperandAccess, 2> &accesses,
                        int64_t splitTiles) {
  // Neighbours in memory, as rows are in C, are shared out by 32 bytes.
  const auto &[a, b] = accesses;
  Shares rows = sharesOf(call.size.m, call.a, a, 16);
  Shares columns = sharesOf(call.size.n, call.b, b, b.alongK() ? 1 : 16);
  int64_t tiles = rows.tiles * columns.tiles;

  // Hopper puts about 16 work-groups in a row close together, and they read
  // faster if they read the same lines. So bands are low, and the lower the
  // narrower C is. The last takes in what is left over.
  int64_t height = std::clamp<int64_t>(columns.tiles / 3, 1, 8);
  int64_t lastBand = std::max<int64_t>(rows.tiles / height, 1) - 1;
  return {.rowsPerTile = cl_uint(rows.lanes),
          .columnsPerTile = cl_uint(columns.lanes),
          .wholeTiles = cl_uint(tiles * call.size.batch - splitTiles),
          .splitTiles = cl_uint(splitTiles),
          .lastBand = cl_uint(lastBand),
          .lastTileAcross = cl_uint(columns.tiles - 1),
          .tilesOfMatrix = divisorOf(tiles),
          .tilesOfBand = divisorOf(height * columns.tiles),
          .bandHeight = divisorOf(height),
          .lastBandHeight = divisorOf(rows.tiles - lastBand * height)};
}

} // namespace gemm
