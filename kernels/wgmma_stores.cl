// How the wgmma family writes C.

// A warp's sums cover only 32 bytes of a column, and such short writes are slow
// unless they are aligned. So a warpgroup gathers patches of up to 64 x 64 in
// local memory, and writes whole columns of those. It has room in the last
// stage that it multiplied, where no other reads its strip.
#define PATCH_BLOCKS 8
// Each column of a patch is eight runs of 16 bytes, swizzled.
INLINE uint runOfPatch(uint patch, uint column, uint run) {
  return patch + column * 128 + (run ^ column % 8) * 16;
}

// Barriers 0 and 1 are taken. A number that is not a constant reserves all 16,
// which leaves room for few residents.
INLINE void awaitWarpgroup(void) {
  uint warpgroup = WARPGROUPS > 1 ? (uint)get_local_id(0) / 128 : 0;
  asm volatile("bar.sync %1, %0;" ::"n"(128), "r"(2 + warpgroup) : "memory");
}

#if SWAPPED
#define STORE_MATRICES "stmatrix.sync.aligned.m8n8.x2.shared.b16"
#else
#define STORE_MATRICES "stmatrix.sync.aligned.m8n8.x2.trans.shared.b16"
#endif

// A block is two matrices of 8 x 8. 16 work-items place a column each.
INLINE void fillPatch(uint patch, Output out, const float *sums, int blocks) {
  uint eighth = itemOfWarpgroup() / 32 * 2 + itemOfWarp() / 8 % 2;
  UNROLL for (int i = 0; i < blocks; ++i) {
    uint column = (SWAPPED ? eighth : i) * 8 + itemOfWarp() % 8;
    asm volatile(STORE_MATRICES " [%0], {%1, %2};"
                 ::"r"(runOfPatch(patch, column, SWAPPED ? i : eighth)),
                 "r"(packPair(out, sums + 4 * i)),
                 "r"(packPair(out, sums + 4 * i + 2))
                 : "memory");
  }
}

// Eight work-items write each column. `out` is the patch's part of C.
INLINE void writeRuns(uint patch, Output out, int mostColumns) {
  uint run = itemOfWarpgroup() % 8, column = itemOfWarpgroup() / 8;
  uint words[16];
  UNROLL for (int i = 0; i < CEIL_DIV(mostColumns, 16); ++i)
    asm volatile("ld.shared.v4.b32 {%0, %1, %2, %3}, [%4];"
                 : "=r"(words[4 * i]), "=r"(words[4 * i + 1]),
                   "=r"(words[4 * i + 2]), "=r"(words[4 * i + 3])
                 : "r"(runOfPatch(patch + i * 16 * 128, column, run))
                 : "memory");
  global element *to = out.origin + column * out.leadingDim + run * 8;
  bool isInside = run * 8 < out.rows;
  UNROLL for (int i = 0; i < CEIL_DIV(mostColumns, 16); ++i)
    asm volatile("{ .reg .pred inside; setp.ne.u32 inside, %1, 0;"
                 "  @inside st.global.v4.b32 [%0], {%2, %3, %4, %5}; }"
                 ::"l"(to + i * 16 * out.leadingDim),
                 "r"((uint)(isInside & column + i * 16 < out.columns)),
                 "r"(words[4 * i]), "r"(words[4 * i + 1]),
                 "r"(words[4 * i + 2]), "r"(words[4 * i + 3]));
}

// The same, for a C of any alignment.
INLINE void writeElements(uint patch, Output out) {
  uint row = itemOfWarpgroup() % 64;
  if (row >= out.rows)
    return;
  _Pragma("unroll 4") for (uint column = itemOfWarpgroup() / 64;
                           column < out.columns; column += 2) {
    ushort value;
    asm volatile("ld.shared.b16 %0, [%1];"
                 : "=h"(value)
                 : "r"(runOfPatch(patch, column, row / 8) + row % 8 * 2));
    out.origin[column * out.leadingDim + row] = value;
  }
}

// Stores `blocks` of a strip, which start at these lanes of the tile.
INLINE void storePatch(uint patch, Output out, uint left, uint right,
                       const float *sums, int blocks) {
  awaitWarpgroup();
  fillPatch(patch, out, sums, blocks);
  awaitWarpgroup();
  const uint height = SWAPPED ? blocks * 8 : 64;
  const uint width = SWAPPED ? 64 : blocks * 8;
  uint row = SWAPPED ? right : left, column = SWAPPED ? left : right;
  bool hasRuns = out.rows % 8 == 0 && isAligned(out, 8);
  out.origin += column * out.leadingDim + row;
  out.rows = min(out.rows - min(row, out.rows), height);
  out.columns = min(out.columns - min(column, out.columns), width);
  if (hasRuns)
    writeRuns(patch, out, width);
  else
    writeElements(patch, out);
}

// Delivers `blocks` of each of a warpgroup's strips, from these lanes of the
// tile on, and hands back the `last` stage.
INLINE void emitStrips(Output out, uint left, uint right, const float *sums,
                       int blocks, Ring last) {
  // A narrow tile has too few stores to make up for the barriers.
  if (replacesC(out) && (WIDTH > 64 || !allowsWideStores(out))) {
    // As in `emitBlocks`, this keeps the addresses from being spilled.
    asm volatile("" : "+l"(out.leadingDim), "+r"(left), "+r"(right));
    uint patch = bufferOf(last) + LEFT.start + left * LANE_BYTES;
    UNROLL for (int i = 0; i < STRIPS; ++i)
      UNROLL for (int j = 0; j < blocks; j += PATCH_BLOCKS)
        storePatch(patch, out, left + i * 64, right + j * 8,
                   sums + (i * blocks + j) * 4, MIN(PATCH_BLOCKS, blocks - j));
    showToAsyncUnits();
    awaitWarpgroup();
    release(last);
    return;
  }
  release(last);
  left += itemOfWarpgroup() / 32 * 16;
  if (SWAPPED) {
    UNROLL for (int i = 0; i < STRIPS; ++i)
      emitBlocks(out, right, left + i * 64, sums + i * blocks * 4, blocks, 1,
                 8);
  } else {
    emitBlocks(out, left, right, sums, STRIPS, blocks, 64);
  }
}
