// The tiled family's register tile: ITEM_M x ITEM_N sums for each work-item.

#define ITEMS_M (TILE_M / ITEM_M)
#define ITEMS_N (TILE_N / ITEM_N)
#define VECTORS_M (ITEM_M / VECTOR_WIDTH)
typedef JOIN(REAL, VECTOR_WIDTH) Vector;

// An item's share of one column of op(A) and one row of op(B).
typedef struct {
  Vector a[VECTORS_M];
  real b[ITEM_N];
} Fragment;

INLINE void clearSums(Vector sum[ITEM_N][VECTORS_M]) {
  UNROLL for (int i = 0; i < ITEM_N * VECTORS_M; ++i)
    sum[i / VECTORS_M][i % VECTORS_M] = 0;
}

INLINE void accumulate(Vector sum[ITEM_N][VECTORS_M],
                       const Fragment *fragment) {
  UNROLL for (int j = 0; j < ITEM_N; ++j)
    UNROLL for (int i = 0; i < VECTORS_M; ++i)
      sum[j][i] += fragment->a[i] * fragment->b[j];
}

// Copies the sums, column by column, to an array that a loop may index without
// forcing the sums themselves out of registers.
INLINE void unpackSums(real *to, Vector sum[ITEM_N][VECTORS_M]) {
  UNROLL for (int i = 0; i < ITEM_N * VECTORS_M; ++i)
    JOIN(unpack, VECTOR_WIDTH)(to + i * VECTOR_WIDTH,
                               sum[i / VECTORS_M][i % VECTORS_M]);
}
