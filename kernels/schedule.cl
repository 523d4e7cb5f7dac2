// Which work falls to a work-group, where one is launched for each piece.

// Tiles are numbered down bands of rows, so that those in progress at one time
// cover a squarish patch of C and share their inputs in the cache.
#define BAND_TILES MAX(1, 2048 / TILE_M)

INLINE Work locate(Problem problem, uint tile, uint part, uint batch) {
  uint tilesM = CEIL_DIV(problem.m, TILE_M);
  uint tilesN = CEIL_DIV(problem.n, TILE_N);
  uint down = tile, across = 0;
  if (tilesN > 1) {
    uint top = tile / BAND_TILES / tilesN * BAND_TILES;
    uint height = min(tilesM - top, (uint)BAND_TILES);
    uint inBand = tile - top * tilesN;
    across = inBand / height;
    down = top + inBand - across * height;
  }
  Work work;
  work.batch = batch;
  work.part = SPLIT ? part : 0;
  work.tile = batch * tilesM * tilesN + tile;
  work.row = down * TILE_M;
  work.column = across * TILE_N;
  work.k = work.part * problem.partDepth;
  work.rows = min(problem.m - work.row, (uint)TILE_M);
  work.columns = min(problem.n - work.column, (uint)TILE_N);
  work.depth = min(problem.k - work.k, problem.partDepth);
  return work;
}

INLINE Work workOfGroup(Problem problem) {
  return locate(problem, get_group_id(0), get_group_id(1), get_group_id(2));
}
