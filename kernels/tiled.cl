// The tiled family, staged through local memory.

// A work-group computes TILE_M x TILE_N of C, and each work-item keeps
// ITEM_M x ITEM_N of it in registers. While one step of TILE_K is multiplied
// out of local memory, the next is on its way from global memory to registers.

#define ITEMS_M (TILE_M / ITEM_M)
#define ITEMS_N (TILE_N / ITEM_N)
#define SLICE_DEPTH (TILE_K / SLICES)

// An item's rows and columns come in vectors, interleaved with those of the
// other items, so that neighbouring items read neighbouring local memory.
#define WIDTH_M VECTOR_WIDTH
#define WIDTH_N MIN(4, LOW_BIT(ITEM_N))
#define VECTORS_M (ITEM_M / WIDTH_M)
typedef JOIN(REAL, VECTOR_WIDTH) Vector;

// Local memory holds a step as TILE_K lines of lanes. An operand that runs
// along k is transposed on its way in; a skew after each `width` lines spreads
// those stores over the memory banks.
#define SKEW(alongK, width)                                                    \
  ((alongK) ? MAX(MAX(4, VECTOR_WIDTH), LOW_BIT(32 * (width) / TILE_K)) : 0)
#define STAGED_SIZE(lanes, alongK, width)                                      \
  (CEIL_DIV(TILE_K * (lanes) + TILE_K / (width) * SKEW(alongK, width), 16) * 16)
#define STAGED_A STAGED_SIZE(TILE_M, A_ALONG_K, LOAD_A)
#define BUFFER_SIZE (STAGED_A + STAGED_SIZE(TILE_N, B_ALONG_K, LOAD_B))
#define LOCAL_SIZE                                                             \
  MAX(LOCAL_BUFFERS *BUFFER_SIZE, SLICES > 1 ? SLICES * SLICE_PITCH : 0)

INLINE uint stagedIndex(Copy copy, uint lane, uint depth) {
  return depth * copy.lanes + lane +
         depth / copy.width * SKEW(copy.alongK, copy.width);
}

// Loads this item's runs of the step at `start`, which is `depth` deep. Runs
// outside the matrix are left as they were.
INLINE void fetch(real *fetched, Panel panel, Copy copy, uint start,
                  uint depth) {
  UNROLL for (int pass = 0; pass < passesOf(copy); ++pass) {
    Place shift = shiftOf(copy, pass);
    if (takesPart(copy, pass) && shift.lane < panel.lanes &&
        (depth == TILE_K || firstPlace(copy).depth + shift.depth < depth))
      loadElements(fetched + pass * copy.width,
                   addressIn(panel, shift.lane, start + shift.depth),
                   copy.width);
  }
}

INLINE void stash(local real *staged, const real *fetched, Copy copy) {
  Place first = firstPlace(copy);
  staged += stagedIndex(copy, first.lane, first.depth);
  UNROLL for (int pass = 0; pass < passesOf(copy); ++pass) {
    if (!takesPart(copy, pass))
      continue;
    Place shift = shiftOf(copy, pass);
    local real *to = staged + stagedIndex(copy, shift.lane, shift.depth);
    const real *run = fetched + pass * copy.width;
    if (copy.alongK) {
      UNROLL for (int i = 0; i < copy.width; ++i)
        to[i * copy.lanes] = run[i];
    } else {
      storeLocal(to, run, copy.width);
    }
  }
}

// An item's share of one column of op(A) and one row of op(B).
typedef struct {
  Vector a[VECTORS_M];
  real b[ITEM_N];
} Fragment;

INLINE void readFragment(Fragment *fragment, const local real *a,
                         const local real *b) {
  UNROLL for (int i = 0; i < VECTORS_M; ++i)
    fragment->a[i] = READ(local, REAL, WIDTH_M, a + i * WIDTH_M * ITEMS_M);
  UNROLL for (int j = 0; j < ITEM_N; j += WIDTH_N)
    loadLocal(fragment->b + j, b + j * ITEMS_N, WIDTH_N);
}

INLINE void accumulate(Vector sum[ITEM_N][VECTORS_M],
                       const Fragment *fragment) {
#if VARIANT == 0
  UNROLL for (int j = 0; j < ITEM_N; ++j)
    UNROLL for (int i = 0; i < VECTORS_M; ++i)
      sum[j][i] += fragment->a[i] * fragment->b[j];
#elif VARIANT == 1
  UNROLL for (int j = 0; j < ITEM_N; ++j)
    UNROLL for (int t = 0; t < ITEM_M; ++t) {
      int i = j % 2 ? ITEM_M - 1 - t : t;
      ((real *)sum[j])[i] += ((real *)fragment->a)[i] * fragment->b[j];
    }
#else
  UNROLL for (int i = 0; i < ITEM_M; ++i)
    UNROLL for (int t = 0; t < ITEM_N; ++t) {
      int j = i % 2 ? ITEM_N - 1 - t : t;
      ((real *)sum[j])[i] += ((real *)fragment->a)[i] * fragment->b[j];
    }
#endif
}

// The first row and column of a work-item. 32 neighbours cover 8 x 4 items, in
// the order that lets a GPU broadcast most of their local reads.
INLINE uint2 cornerOf(uint item) {
  const uint pair = MIN(2, LOW_BIT(ITEMS_N)), down = MIN(8, LOW_BIT(ITEMS_M));
  uint block = item / (pair * down);
  uint m = item / pair % down + block / (ITEMS_N / pair) * down;
  uint n = item % pair + block % (ITEMS_N / pair) * pair;
  return (uint2)(m * WIDTH_M, n * WIDTH_N);
}

INLINE void emitTile(Output out, Vector sum[ITEM_N][VECTORS_M], uint2 corner,
                     local real *scratch, uint slice) {
  if (SLICES > 1)
    barrier(CLK_LOCAL_MEM_FENCE);
  UNROLL for (int j = 0; j < ITEM_N; ++j) {
    uint column = corner.y + j / WIDTH_N * WIDTH_N * ITEMS_N + j % WIDTH_N;
    UNROLL for (int i = 0; i < VECTORS_M; ++i) {
      uint row = corner.x + i * WIDTH_M * ITEMS_M;
      real run[WIDTH_M];
      JOIN(unpack, WIDTH_M)(run, sum[j][i]);
      if (SLICES == 1) {
        emit(out, row, column, run, WIDTH_M);
      } else {
        UNROLL for (int r = 0; r < WIDTH_M; ++r)
          keepSlice(scratch, slice, row + r, column, run[r]);
      }
    }
  }
  if (SLICES > 1)
    emitSlices(out, scratch, SLICES);
}

GEMM_KERNEL(gemm, THREADS) {
  local real staged[LOCAL_SIZE] __attribute__((aligned(128)));
  const Copy copyA = {TILE_M, A_ALONG_K, LOAD_A};
  const Copy copyB = {TILE_N, B_ALONG_K, LOAD_B};
  Work work = workOfGroup(problem);
  Panel panelA = ownPanel(panelOfA(a, problem, work), copyA);
  Panel panelB = ownPanel(panelOfB(b, problem, work), copyB);

  // The last step goes first. It alone may be short and need zeros, so the
  // loop has no edge in k. Stale lanes reach only sums that are never stored.
  uint last = work.depth == 0 ? 0 : (work.depth - 1) / TILE_K * TILE_K;
  real fetchedA[PASSES(TILE_M, A_ALONG_K, LOAD_A) * LOAD_A] = {0};
  real fetchedB[PASSES(TILE_N, B_ALONG_K, LOAD_B) * LOAD_B] = {0};
  fetch(fetchedA, panelA, copyA, last, work.depth - last);
  fetch(fetchedB, panelB, copyB, last, work.depth - last);
  stash(staged, fetchedA, copyA);
  stash(staged + STAGED_A, fetchedB, copyB);
  barrier(CLK_LOCAL_MEM_FENCE);

  uint item = get_local_id(0);
  uint slice = SLICES > 1 ? item / (ITEMS_M * ITEMS_N) : 0;
  uint2 corner = cornerOf(item - slice * ITEMS_M * ITEMS_N);
  const local real *ownA =
      staged + stagedIndex(copyA, corner.x, slice * SLICE_DEPTH);
  const local real *ownB =
      staged + STAGED_A + stagedIndex(copyB, corner.y, slice * SLICE_DEPTH);

  Vector sum[ITEM_N][VECTORS_M];
  UNROLL for (int i = 0; i < ITEM_N * VECTORS_M; ++i)
    sum[i / VECTORS_M][i % VECTORS_M] = 0;
  // Each fragment is read while the one before it is multiplied.
  Fragment fragments[2];
  readFragment(&fragments[0], ownA, ownB);
  uint buffer = 0;
  for (int left = last / TILE_K; left >= 0; --left) {
    if (left > 0) {
      fetch(fetchedA, panelA, copyA, 0, TILE_K);
      fetch(fetchedB, panelB, copyB, 0, TILE_K);
    }
    panelA.origin = addressIn(panelA, 0, TILE_K);
    panelB.origin = addressIn(panelB, 0, TILE_K);
    UNROLL for (int k = 1; k < SLICE_DEPTH; ++k) {
      readFragment(&fragments[k % 2], ownA + buffer + stagedIndex(copyA, 0, k),
                   ownB + buffer + stagedIndex(copyB, 0, k));
      accumulate(sum, &fragments[(k - 1) % 2]);
    }
    if (LOCAL_BUFFERS == 2)
      buffer = BUFFER_SIZE - buffer;
    else
      barrier(CLK_LOCAL_MEM_FENCE);
    stash(staged + buffer, fetchedA, copyA);
    stash(staged + buffer + STAGED_A, fetchedB, copyB);
    barrier(CLK_LOCAL_MEM_FENCE);
    readFragment(&fragments[0], ownA + buffer, ownB + buffer);
    accumulate(sum, &fragments[1]);
  }

  Output out = outputOf(problem, work, alpha, beta, c, sums);
  emitTile(out, sum, corner, staged, slice);
  finishTile(out, counters + work.tile, THREADS);
}
