// The tiled family without local memory, for devices where caches do as well.

// Each work-item computes a block of ITEM_M x ITEM_N straight from global
// memory, and never waits for another.

// Lanes past the edge repeat the last one. Their sums are never stored.
INLINE real readClamped(Panel panel, uint lane, uint depth) {
  return widen1(*addressIn(panel, min(lane, (uint)panel.lanes - 1), depth));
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
    Fragment fragment;
    UNROLL for (int i = 0; i < VECTORS_M; ++i)
      fragment.a[i] = readRows(a, row + i * VECTOR_WIDTH, k, isContiguous);
    UNROLL for (int j = 0; j < ITEM_N; ++j)
      fragment.b[j] = readClamped(b, column + j, k);
    accumulate(sum, &fragment);
  }
}

GEMM_KERNEL(gemm, THREADS) {
  Work work = workOfGroup(problem);
  Panel panelA = panelOfA(a, problem, work);
  Panel panelB = panelOfB(b, problem, work);
  uint row = get_local_id(0) % ITEMS_M * ITEM_M;
  uint column = get_local_id(0) / ITEMS_M * ITEM_N;

  Vector sum[ITEM_N][VECTORS_M];
  clearSums(sum);
  if (row < work.rows && column < work.columns) {
    if (!A_ALONG_K && row + ITEM_M <= work.rows)
      multiply(sum, panelA, panelB, row, column, work.depth, true);
    else
      multiply(sum, panelA, panelB, row, column, work.depth, false);
  }

  Output out = outputOf(problem, work, alpha, beta, c, sums);
  real results[ITEM_N * ITEM_M];
  unpackSums(results, sum);
  UNROLL_ON_GPU for (int i = 0; i < ITEM_N * ITEM_M; i += VECTOR_WIDTH)
    emit(out, row + i % ITEM_M, column + i / ITEM_M, results + i, VECTOR_WIDTH);
  finishTile(out, counters + work.tile, THREADS);
}
