// How the wgmma family deals out work: of n work-groups, each takes every n-th.

INLINE uint tilesOfMatrix(Problem problem) {
  return CEIL_DIV(problem.m, TILE_M) * CEIL_DIV(problem.n, TILE_N);
}

INLINE uint tileCount(Problem problem) {
  return tilesOfMatrix(problem) * problem.batch;
}

// The tiles after these are split along k. Partners split only those of a last
// round that would leave work-groups idle. Where that would not pay,
// `LaunchPlanner::partsOf` asks for a single part.
INLINE uint wholeTileCount(Problem problem) {
  uint tiles = tileCount(problem);
  if (!SPLIT || problem.parts == 1)
    return tiles;
  return PARTNERS > 1 ? tiles - tiles % (uint)get_num_groups(0) : 0;
}

INLINE uint workCount(Problem problem) {
  uint wholeTiles = wholeTileCount(problem);
  return wholeTiles + (tileCount(problem) - wholeTiles) * problem.parts;
}

// A split tile, counted from the first, and a part of it.
typedef struct {
  uint tile, part;
} Piece;

// Partners wait for each other, so they must start close together. But two
// work-groups in a row read fastest if they have the same part of neighbouring
// tiles. So where one round holds them all, tiles take turns in twos.
INLINE Piece pieceAt(uint index, uint tiles, uint parts) {
  uint first = index / (2 * parts) * 2, inTwo = index - first * parts;
  if (first + 1 < tiles && tiles * parts <= get_num_groups(0))
    return (Piece){first + inTwo % 2, inTwo / 2};
  return (Piece){index / parts, index % parts};
}

INLINE Work workOnTile(Problem problem, uint tile, uint part) {
  uint batch = tile / tilesOfMatrix(problem);
  return locate(problem, tile - batch * tilesOfMatrix(problem), part, batch);
}

INLINE Work workAt(Problem problem, uint index) {
  uint wholeTiles = wholeTileCount(problem);
  if (!SPLIT || index < wholeTiles)
    return workOnTile(problem, index, 0);
  uint parts = PARTNERS > 1 ? PARTNERS : problem.parts;
  Piece piece =
      pieceAt(index - wholeTiles, tileCount(problem) - wholeTiles, parts);
  Work work = workOnTile(problem, wholeTiles + piece.tile, piece.part);
  // The first parts take the steps that are left over.
  uint steps = CEIL_DIV(problem.k, TILE_K);
  uint each = steps / parts, leftOver = steps % parts;
  work.k = (work.part * each + min(work.part, leftOver)) * TILE_K;
  work.depth =
      min(problem.k - work.k, (each + (work.part < leftOver)) * TILE_K);
  return work;
}
