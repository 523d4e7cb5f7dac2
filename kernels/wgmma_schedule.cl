// How the wgmma family deals out work: of n work-groups, each takes every n-th.

INLINE uint tileCount(Problem problem) {
  return tilesOf(problem) * problem.batch;
}

// The last tiles are split along k. Pairs split only those of a last round that
// would leave work-groups idle, since each hand-over takes microseconds.
// Where that would not pay, `LaunchPlanner::splitFor` asks for a single part.
INLINE uint splitTileCount(Problem problem) {
  uint tiles = tileCount(problem);
  return PAIRED ? tiles % (uint)get_num_groups(0) : SPLIT ? tiles : 0;
}

INLINE uint workCount(Problem problem) {
  return tileCount(problem) + splitTileCount(problem) * (problem.parts - 1);
}

INLINE Work workAt(Problem problem, uint index) {
  uint splitTiles = splitTileCount(problem);
  uint wholeTiles = tileCount(problem) - splitTiles;
  bool isSplit = splitTiles > 0 && index >= wholeTiles;
  uint part = isSplit ? (index - wholeTiles) / splitTiles : 0;
  uint tile = index - part * splitTiles, batch = tile / tilesOf(problem);
  Work work = locate(problem, tile - batch * tilesOf(problem), part, batch);
  if (!isSplit)
    work.depth = problem.k;
  return work;
}
