// The tiled family, staged through local memory.

// A work-group computes TILE_M x TILE_N of C, and each work-item keeps
// ITEM_M x ITEM_N of it in registers. While one step of TILE_K is multiplied
// out of local memory, the next is on its way from global memory to registers.

#define SLICE_DEPTH (TILE_K / SLICES)

// An item's rows and columns come in vectors, interleaved with those of the
// other items, so that neighbouring items read neighbouring local memory.
#define WIDTH_M VECTOR_WIDTH
#define WIDTH_N MIN(4, LOW_BIT(ITEM_N))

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
  MAX(LOCAL_BUFFERS * BUFFER_SIZE, SLICES > 1 ? SLICES * SLICE_PITCH : 0)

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
    if (takesPart(copy, pass) && (int)shift.lane < panel.lanes &&
        (depth == TILE_K || firstPlace(copy).depth + shift.depth < depth))
      loadElements(fetched + pass * copy.width,
                   addressIn(panel, shift.lane, start + shift.depth),
                   copy.width);
  }
}

INLINE void fetchNext(real *fetched, Panel *panel, Copy copy, bool exists) {
  if (!exists)
    panel->lanes = 0;
  fetch(fetched, *panel, copy, 0, TILE_K);
  panel->origin = addressIn(*panel, 0, TILE_K);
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

INLINE void readFragment(Fragment *fragment, const local real *a,
                         const local real *b, Copy copyA, Copy copyB, uint k) {
  a += stagedIndex(copyA, 0, k);
  b += stagedIndex(copyB, 0, k);
  UNROLL for (int i = 0; i < VECTORS_M; ++i)
    fragment->a[i] = READ(local, REAL, WIDTH_M, a + i * WIDTH_M * ITEMS_M);
  UNROLL for (int j = 0; j < ITEM_N; j += WIDTH_N)
    loadLocal(fragment->b + j, b + j * ITEMS_N, WIDTH_N);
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
  real results[ITEM_N * ITEM_M];
  unpackSums(results, sum);
  UNROLL_ON_GPU for (int i = 0; i < ITEM_N * VECTORS_M; ++i) {
    const int j = i / VECTORS_M;
    uint row = corner.x + i % VECTORS_M * WIDTH_M * ITEMS_M;
    uint column = corner.y + j / WIDTH_N * WIDTH_N * ITEMS_N + j % WIDTH_N;
    const real *run = results + i * WIDTH_M;
    if (SLICES == 1) {
      emit(out, row, column, run, WIDTH_M);
    } else {
      UNROLL for (int r = 0; r < WIDTH_M; ++r)
        keepSlice(scratch, slice, row + r, column, run[r]);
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
  uint last = ((int)work.depth - 1) / TILE_K * TILE_K;
  real fetchedA[PASSES(TILE_M, A_ALONG_K, LOAD_A) * LOAD_A] = {0};
  real fetchedB[PASSES(TILE_N, B_ALONG_K, LOAD_B) * LOAD_B] = {0};
  fetch(fetchedA, panelA, copyA, last, work.depth - last);
  fetch(fetchedB, panelB, copyB, last, work.depth - last);
  stash(staged, fetchedA, copyA);
  stash(staged + STAGED_A, fetchedB, copyB);
  fetchNext(fetchedA, &panelA, copyA, last > 0);
  fetchNext(fetchedB, &panelB, copyB, last > 0);
  barrier(CLK_LOCAL_MEM_FENCE);

  uint item = get_local_id(0);
  uint slice = SLICES > 1 ? item / (ITEMS_M * ITEMS_N) : 0;
  uint2 corner = cornerOf(item - slice * ITEMS_M * ITEMS_N);
  const local real *ownA =
      staged + stagedIndex(copyA, corner.x, slice * SLICE_DEPTH);
  const local real *ownB =
      staged + STAGED_A + stagedIndex(copyB, corner.y, slice * SLICE_DEPTH);

  Vector sum[ITEM_N][VECTORS_M];
  clearSums(sum);
  // Each fragment is read while the one before it is multiplied.
  Fragment even, odd;
  readFragment(&even, ownA, ownB, copyA, copyB, 0);
  uint buffer = 0;
  for (int left = last / TILE_K; left >= 0; --left) {
    UNROLL_ON_GPU for (int k = 1; k < SLICE_DEPTH; k += 2) {
      readFragment(&odd, ownA + buffer, ownB + buffer, copyA, copyB, k);
      accumulate(sum, &even);
      if (k + 1 == SLICE_DEPTH)
        break;
      readFragment(&even, ownA + buffer, ownB + buffer, copyA, copyB, k + 1);
      accumulate(sum, &odd);
    }
    if (LOCAL_BUFFERS == 2)
      buffer = BUFFER_SIZE - buffer;
    else
      barrier(CLK_LOCAL_MEM_FENCE);
    stash(staged + buffer, fetchedA, copyA);
    stash(staged + buffer + STAGED_A, fetchedB, copyB);
    // Loads that stood after the barrier would be moved down to their uses.
    fetchNext(fetchedA, &panelA, copyA, left > 1);
    fetchNext(fetchedB, &panelB, copyB, left > 1);
    barrier(CLK_LOCAL_MEM_FENCE);
    readFragment(&even, ownA + buffer, ownB + buffer, copyA, copyB, 0);
    accumulate(sum, &odd);
  }

  Output out = outputOf(problem, work, alpha, beta, c, sums);
  emitTile(out, sum, corner, staged, slice);
  finishTile(out, counters + work.tile, THREADS);
}
