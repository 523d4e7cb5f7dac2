// The arguments of every GEMM kernel, and each work-group's share of the work.

// Matrices are column-major. Extents are below 2^31, so positions fit a uint
// even past the last tile's edge. Addresses are computed in 64 bits.

typedef struct {
  long offset, leadingDim, batchStride;
} Layout;

// Mirrors `ProblemArgument` on the host.
typedef struct {
  Layout a, b, c;
  uint m, n, k, batch;
  // Split-k cuts k into `parts` of `partDepth`, a multiple of TILE_K. The last
  // may be shorter, but none is empty unless k is 0.
  uint parts, partDepth;
} Problem;

#define GEMM_KERNEL(name, threads)                                             \
  kernel __attribute__((reqd_work_group_size(threads, 1, 1))) void name(       \
      Problem problem, real alpha, real beta,                                  \
      const global element *restrict a, const global element *restrict b,      \
      global element *c, global real *sums, global uint *counters,             \
      global uchar *tensorMaps)

// Whether neighbours along k are neighbours in memory.
#define A_ALONG_K (TRANS_A)
#define B_ALONG_K (!TRANS_B)

// One part of k for one tile of C.
typedef struct {
  uint batch, part;
  // Counts tiles over the whole batch.
  uint tile;
  // Where the work starts, and how much of the tile lies inside the problem.
  uint row, column, k;
  uint rows, columns, depth;
} Work;

INLINE uint tilesOf(Problem problem) {
  return CEIL_DIV(problem.m, TILE_M) * CEIL_DIV(problem.n, TILE_N);
}

// The wgmma family shares the columns evenly among the tiles where it can, so
// that the last does not hang far over the edge.
INLINE uint columnsPerTile(Problem problem) {
#if defined(WARPGROUPS) && B_ALONG_K
  return CEIL_DIV(problem.n, CEIL_DIV(problem.n, TILE_N));
#else
  return TILE_N;
#endif
}

// Tiles are numbered down bands of rows, so that those in progress at one time
// cover a squarish patch of C and share their inputs in the cache.
#ifdef WARPGROUPS
// Hopper puts about 16 work-groups in a row close together, and they read
// faster if they read the same lines. So these bands are low, the last takes in
// what is left over, and every other one runs backwards.
INLINE uint2 positionOfTile(uint tile, uint tilesM, uint tilesN) {
  uint height = tilesN < 16 ? 4 : 8, lastBand = MAX(tilesM / height, 1) - 1;
  uint band = min(tile / (height * tilesN), lastBand), top = band * height;
  if (band == lastBand)
    height = tilesM - top;
  uint inBand = tile - top * tilesN, across = inBand / height;
  return (uint2)(top + inBand - across * height,
                 band % 2 ? tilesN - 1 - across : across);
}
#else
#define BAND_TILES MAX(1, 2048 / TILE_M)

INLINE uint2 positionOfTile(uint tile, uint tilesM, uint tilesN) {
  if (tilesN <= 1)
    return (uint2)(tile, 0);
  uint top = tile / BAND_TILES / tilesN * BAND_TILES;
  uint height = min(tilesM - top, (uint)BAND_TILES);
  uint inBand = tile - top * tilesN, across = inBand / height;
  return (uint2)(top + inBand - across * height, across);
}
#endif

INLINE Work locate(Problem problem, uint tile, uint part, uint batch) {
  uint tilesM = CEIL_DIV(problem.m, TILE_M);
  uint tilesN = CEIL_DIV(problem.n, TILE_N);
  uint2 position = positionOfTile(tile, tilesM, tilesN);
  Work work;
  work.batch = batch;
  work.part = SPLIT ? part : 0;
  work.tile = batch * tilesM * tilesN + tile;
  work.row = position.x * TILE_M;
  work.column = position.y * columnsPerTile(problem);
  work.k = work.part * problem.partDepth;
  work.rows = min(problem.m - work.row, (uint)TILE_M);
  work.columns = min(problem.n - work.column, columnsPerTile(problem));
  work.depth = min(problem.k - work.k, problem.partDepth);
  return work;
}

// The work of a kernel that is launched with one work-group for each.
INLINE Work workOfGroup(Problem problem) {
  return locate(problem, get_group_id(0), get_group_id(1), get_group_id(2));
}

// The rows of op(A) or the columns of op(B) that one piece of work reads. Both
// are called lanes, so that one function serves either operand.
typedef struct {
  const global element *origin;
  long laneStride, depthStride;
  // How many lie inside the matrix, counting from the origin.
  int lanes;
} Panel;

INLINE const global element *addressIn(Panel panel, uint lane, uint depth) {
  return panel.origin + lane * panel.laneStride + depth * panel.depthStride;
}

INLINE Panel panelOf(const global element *matrix, Layout layout, bool alongK,
                     Work work, uint firstLane, uint lanes) {
  Panel panel;
  panel.origin = matrix + layout.offset + work.batch * layout.batchStride;
  panel.laneStride = alongK ? layout.leadingDim : 1;
  panel.depthStride = alongK ? 1 : layout.leadingDim;
  panel.origin = addressIn(panel, firstLane, work.k);
  panel.lanes = lanes;
  return panel;
}

INLINE Panel panelOfA(const global element *a, Problem problem, Work work) {
  return panelOf(a, problem.a, A_ALONG_K, work, work.row, work.rows);
}

INLINE Panel panelOfB(const global element *b, Problem problem, Work work) {
  return panelOf(b, problem.b, B_ALONG_K, work, work.column, work.columns);
}
