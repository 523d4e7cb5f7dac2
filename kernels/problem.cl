// The arguments of every GEMM kernel, and what one piece of work covers.

// Matrices are column-major. Extents are below 2^31, so positions fit a uint
// even past the last tile's edge. Addresses are computed in 64 bits.

typedef struct {
  long offset, leadingDim, batchStride;
} Layout;

// The reciprocal is (2^32 - 1) / value, so that a product replaces a division.
typedef struct {
  uint value, reciprocal;
} Divisor;

// Only the wgmma family has one. It mirrors `TileSchedule` on the host.
typedef struct {
  uint rowsPerTile, columnsPerTile;
  // Over the whole batch. The later tiles are split along k.
  uint wholeTiles, splitTiles;
  // Tiles are numbered down bands of rows. Heights are in tiles.
  uint lastBand, lastTileAcross;
  Divisor tilesOfMatrix, tilesOfBand, bandHeight, lastBandHeight;
} Schedule;

// Mirrors `ProblemArgument` on the host.
typedef struct {
  Layout a, b, c;
  uint m, n, k, batch;
  // Split-k cuts k into `parts` of `partDepth`, a multiple of TILE_K. The last
  // may be shorter, but none is empty unless k is 0. The wgmma family cuts
  // more evenly, and needs only the count.
  uint parts, partDepth;
  Schedule schedule;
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
