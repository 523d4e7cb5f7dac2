// The skinny family: matrix-vector products, and a C of few rows or columns.

// Such a product reads its large operand once, so nothing is gained by staging
// it. Each work-item loads blocks of ITEM_K straight into registers. Many items
// share each output, which keeps enough loads in flight when C is small.

#define ITEMS_M (TILE_M / ITEM_M)
#define ITEMS_N (TILE_N / ITEM_N)
#define SLICES (TILE_K / ITEM_K)
// Neighbouring work-items read neighbouring parts of the large operand.
#define SLICES_FIRST (TILE_M >= TILE_N ? A_ALONG_K : B_ALONG_K)

// Loads `lanes` x ITEM_K, laid out as in global memory. Lanes past the edge
// repeat the last ones, and depths from `depth` on are zero.
INLINE void loadBlock(real *block, Panel panel, uint firstLane, int lanes,
                      bool alongK, int width, uint depth) {
  UNROLL for (int i = 0; i < lanes * ITEM_K; i += width) {
    uint lane = firstLane + (alongK ? i / ITEM_K : i % lanes);
    uint k = alongK ? i % ITEM_K : i / lanes;
    lane = min(lane, (uint)panel.lanes - (alongK ? 1 : width));
    if (k < depth)
      loadElements(block + i, addressIn(panel, lane, k), width);
    else
      clear(block + i, width);
  }
}

INLINE void multiplyBlock(real sum[ITEM_N][ITEM_M], Panel a, Panel b, uint row,
                          uint column, uint depth) {
  real blockA[ITEM_M * ITEM_K], blockB[ITEM_N * ITEM_K];
  loadBlock(blockA, a, row, ITEM_M, A_ALONG_K, LOAD_A, depth);
  loadBlock(blockB, b, column, ITEM_N, B_ALONG_K, LOAD_B, depth);
  UNROLL for (int k = 0; k < ITEM_K; ++k)
    UNROLL for (int j = 0; j < ITEM_N; ++j)
      UNROLL for (int i = 0; i < ITEM_M; ++i)
        sum[j][i] += blockA[A_ALONG_K ? i * ITEM_K + k : k * ITEM_M + i] *
                     blockB[B_ALONG_K ? j * ITEM_K + k : k * ITEM_N + j];
}

GEMM_KERNEL(gemm, THREADS) {
  local real slices[SLICES * SLICE_PITCH];
  uint item = get_local_id(0);
  uint slice = SLICES_FIRST ? item % SLICES : item / (ITEMS_M * ITEMS_N);
  uint place = SLICES_FIRST ? item / SLICES : item % (ITEMS_M * ITEMS_N);
  uint row = place % ITEMS_M * ITEM_M, column = place / ITEMS_M * ITEM_N;

  Work work = workOfGroup(problem);
  Panel panelA = panelOfA(a, problem, work);
  Panel panelB = panelOfB(b, problem, work);
  uint k = slice * ITEM_K;
  panelA.origin = addressIn(panelA, 0, k);
  panelB.origin = addressIn(panelB, 0, k);

  real sum[ITEM_N][ITEM_M] = {{0}};
  for (; k + ITEM_K <= work.depth; k += TILE_K) {
    multiplyBlock(sum, panelA, panelB, row, column, ITEM_K);
    panelA.origin = addressIn(panelA, 0, TILE_K);
    panelB.origin = addressIn(panelB, 0, TILE_K);
  }
  if (k < work.depth)
    multiplyBlock(sum, panelA, panelB, row, column, work.depth - k);

  UNROLL for (int j = 0; j < ITEM_N; ++j)
    UNROLL for (int i = 0; i < ITEM_M; ++i)
      keepSlice(slices, slice, row + i, column + j, sum[j][i]);
  Output out = outputOf(problem, work, alpha, beta, c, sums);
  emitSlices(out, slices, SLICES);
  finishTile(out, counters + work.tile, THREADS);
}
