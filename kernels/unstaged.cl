// The tiled family without local memory, for devices where caches do as well.

// Each work-item computes a block of ITEM_M x ITEM_N straight from global
// memory, and never waits for another.

#define ITEMS_M (TILE_M / ITEM_M)
#define VECTORS_M (ITEM_M / VECTOR_WIDTH)
typedef JOIN(REAL, VECTOR_WIDTH) Vector;

// Lanes past the edge repeat the last one. Their sums are never stored.
INLINE real readClamped(Panel panel, uint lane, uint depth) {
  return widen1(*addressIn(panel, min(lane, panel.lanes - 1), depth));
}

INLINE Vector readRows(Panel a, uint row, uint depth, bool isContiguous) {
  if (isContiguous)
    return JOIN(widen, VECTOR_WIDTH)(
        VLOAD(VECTOR_WIDTH)(0, addressIn(a, row, depth)));
  real rows[VECTOR_WIDTH];
  UNROLL for (int i = 0; i < VECTOR_WIDTH; ++i)
    rows[i] = readClamped(a, row + i, depth);
  return JOIN(pack, VECTOR_WIDTH)(rows);
}

INLINE void multiply(Vector sum[ITEM_N][VECTORS_M], Panel a, Panel b, uint row,
                     uint column, uint depth, bool isContiguous) {
  for (uint k = 0; k < depth; ++k) {
    Vector rows[VECTORS_M];
    UNROLL for (int i = 0; i < VECTORS_M; ++i)
      rows[i] = readRows(a, row + i * VECTOR_WIDTH, k, isContiguous);
    UNROLL for (int j = 0; j < ITEM_N; ++j) {
      real factor = readClamped(b, column + j, k);
      UNROLL for (int i = 0; i < VECTORS_M; ++i)
        sum[j][i] += rows[i] * factor;
    }
  }
}

GEMM_KERNEL(gemm, THREADS) {
  Work work = workOfGroup(problem);
  Panel panelA = panelOfA(a, problem, work);
  Panel panelB = panelOfB(b, problem, work);
  uint row = get_local_id(0) % ITEMS_M * ITEM_M;
  uint column = get_local_id(0) / ITEMS_M * ITEM_N;

  Vector sum[ITEM_N][VECTORS_M];
  UNROLL for (int i = 0; i < ITEM_N * VECTORS_M; ++i)
    sum[i / VECTORS_M][i % VECTORS_M] = 0;
  if (row < work.rows && column < work.columns) {
    if (!A_ALONG_K && row + ITEM_M <= work.rows)
      multiply(sum, panelA, panelB, row, column, work.depth, true);
    else
      multiply(sum, panelA, panelB, row, column, work.depth, false);
  }

  Output out = outputOf(problem, work, alpha, beta, c, sums);
  UNROLL for (int j = 0; j < ITEM_N; ++j) {
    UNROLL for (int i = 0; i < VECTORS_M; ++i) {
      real run[VECTOR_WIDTH];
      JOIN(unpack, VECTOR_WIDTH)(run, sum[j][i]);
      emit(out, row + i * VECTOR_WIDTH, column + j, run, VECTOR_WIDTH);
    }
  }
  finishTile(out, counters + work.tile, THREADS);
}
