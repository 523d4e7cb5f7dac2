// Where the wgmma family's tiles lie in C.

#define ROUND_UP(a, b) (CEIL_DIV(a, b) * (b))

// How many lanes of an operand each tile reads. The tiles share them about
// evenly, so that none reads more than it must.
INLINE uint lanesPerTile(uint extent, uint tileLanes, uint multiple) {
  uint even = CEIL_DIV(extent, CEIL_DIV(extent, tileLanes));
  return min(ROUND_UP(even, multiple), min(tileLanes, extent));
}

// Neighbours in memory are shared out by 32 bytes, and copied by 16. Their
// extent may be odd where the run time has padded the operand.
INLINE uint rowsPerTile(Problem problem) {
  return lanesPerTile(ROUND_UP(problem.m, A_ALONG_K ? 1 : 8), TILE_M, 16);
}
INLINE uint columnsPerTile(Problem problem) {
  return B_ALONG_K ? lanesPerTile(problem.n, TILE_N, 1)
                   : lanesPerTile(ROUND_UP(problem.n, 8), TILE_N, 16);
}

typedef struct {
  uint start, count;
} Span;

// The copy engine is slow on lines outside a matrix. So the last tile starts at
// the first `multiple` from which it reaches the edge, and the one before it is
// cut short.
INLINE Span spanOf(uint tile, uint lanes, uint extent, uint multiple) {
  uint start = tile * lanes;
  uint lastStart = ROUND_UP(extent - min(lanes, extent), multiple);
  if (start >= lastStart)
    return (Span){lastStart, extent - lastStart};
  return (Span){start, min(lanes, lastStart - start)};
}

// Hopper puts about 16 work-groups in a row close together, and they read
// faster if they read the same lines. So tiles are numbered down low bands of
// rows, and the lower the narrower C is. The last band takes in what is left
// over, and every other one runs backwards.
INLINE uint2 positionOfTile(uint tile, uint tilesM, uint tilesN) {
  uint height = MAX(min(tilesN / 3, 8u), 1);
  uint lastBand = MAX(tilesM / height, 1) - 1;
  uint band = min(tile / (height * tilesN), lastBand), top = band * height;
  if (band == lastBand)
    height = tilesM - top;
  uint inBand = tile - top * tilesN, across = inBand / height;
  return (uint2)(top + inBand - across * height,
                 band % 2 ? tilesN - 1 - across : across);
}

// The work covers all of k, until `workAt` splits it.
INLINE Work locate(Problem problem, uint tile, uint part, uint batch) {
  uint tilesM = CEIL_DIV(problem.m, TILE_M);
  uint tilesN = CEIL_DIV(problem.n, TILE_N);
  uint2 position = positionOfTile(tile, tilesM, tilesN);
  Span rows = spanOf(position.x, rowsPerTile(problem), problem.m, 8);
  Span columns = spanOf(position.y, columnsPerTile(problem), problem.n,
                        B_ALONG_K ? 1 : 8);
  return (Work){.batch = batch,
                .part = part,
                .tile = batch * tilesM * tilesN + tile,
                .row = rows.start,
                .column = columns.start,
                .rows = rows.count,
                .columns = columns.count,
                .depth = problem.k};
}
