// What NVIDIA's two tensor-core families share.

// Both leave their sums in blocks of 16 x 8, four to each item of a warp:
//
//   sum[i] is at row  item / 4 + 8 * (i / 2),  column  2 * (item % 4) + i % 2
//
// If SWAPPED, rows and columns change places.

#if TYPE_BF16
#define PTX_TYPE "bf16"
#else
#define PTX_TYPE "f16"
#endif

INLINE uint sharedAddress(const local void *pointer) {
  return (uint)(ulong)pointer;
}

// If `isWanted`, starts a copy to a shared address. It brings zeros unless
// `isInside`.
#define COPY_ASYNC(cache, bytes, to, from, isInside, isWanted)                 \
  asm volatile("{ .reg .pred outside, wanted; setp.eq.u32 outside, %2, 0;"     \
               "  setp.ne.u32 wanted, %3, 0; @wanted cp.async." cache          \
               ".shared.global [%0], [%1], " #bytes ", outside; }" ::"r"(to),  \
               "l"(from), "r"((uint)(isInside)), "r"((uint)(isWanted))         \
               : "memory")

INLINE uint itemOfWarp(void) { return (uint)get_local_id(0) % 32; }
INLINE uint downBlock(int i) { return itemOfWarp() / 4 + 8 * (i / 2); }
INLINE uint acrossBlock(int i) { return 2 * (itemOfWarp() % 4) + i % 2; }
INLINE uint rowInBlock(int i) {
  return SWAPPED ? acrossBlock(i) : downBlock(i);
}
INLINE uint columnInBlock(int i) {
  return SWAPPED ? downBlock(i) : acrossBlock(i);
}

// Whether the sums that reach `emitBlocks` cover only a part of k.
#define PARTIAL (SPLIT && PARTNERS == 1)

INLINE void emitBlock(Output out, uint row, uint column, const real *sum) {
  UNROLL for (int i = 0; i < 4; ++i)
    if (PARTIAL)
      emit(out, row + rowInBlock(i), column + columnInBlock(i), sum + i, 1);
    else
      updateC(out, row + rowInBlock(i), column + columnInBlock(i), sum + i, 1);
}

// The same, but quicker, where the sums replace C.
INLINE void replaceBlock(Output out, uint row, uint column, const real *sum) {
  UNROLL for (int i = 0; i < 4; ++i) {
    uint ownRow = row + rowInBlock(i), ownColumn = column + columnInBlock(i);
    if (ownRow < out.rows && ownColumn < out.columns)
      out.origin[ownColumn * out.leadingDim + ownRow] =
          narrow1(out.alpha * sum[i]);
  }
}

INLINE bool replacesC(Output out) { return !PARTIAL && out.beta == 0; }

// Whether `storeBlock` may stand in for `emitBlock` throughout this tile.
INLINE bool allowsWideStores(Output out) {
  return !SWAPPED && sizeof(element) == 2 && replacesC(out) &&
         out.rows % 4 == 0 && isAligned(out, 4);
}

// Rounds a thread's two neighbouring sums.
INLINE uint packPair(Output out, const real *sum) {
  uint pair;
  asm("cvt.rn." PTX_TYPE "x2.f32 %0, %2, %1;"
      : "=r"(pair)
      : "f"((float)(out.alpha * sum[0])), "f"((float)(out.alpha * sum[1])));
  return pair;
}

// Trades neighbours in a row across the warp, for neighbours in a column.
INLINE uint transposePair(uint pair) {
  asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %0;" : "+r"(pair));
  return pair;
}

// Four threads write each column's 16 rows as one whole 32-byte sector.
INLINE void storeBlock(Output out, uint row, uint column, const real *sum) {
  uint upper = transposePair(packPair(out, sum));
  uint lower = transposePair(packPair(out, sum + 2));
  uint item = itemOfWarp();
  bool takesLower = item % 2;
  uint traded = takesLower ? upper : lower;
  asm volatile("shfl.sync.bfly.b32 %0, %0, 1, 31, -1;" : "+r"(traded));
  row += item % 2 * 8 + (item & 2) * 2;
  column += item / 4;
  // A branch here would keep one block's shuffles from overlapping the next's.
  asm volatile("{ .reg .pred inside; setp.ne.u32 inside, %1, 0;"
               "  @inside st.global.v2.b32 [%0], {%2, %3}; }" ::"l"(
                   out.origin + column * out.leadingDim + row),
               "r"((uint)(row < out.rows & column < out.columns)),
               "r"(takesLower ? traded : upper),
               "r"(takesLower ? lower : traded));
}

// Delivers a warp's `down` x `across` blocks, which are `rowStep` rows apart.
INLINE void emitBlocks(Output out, uint row, uint column, const real *sums,
                       int down, int across, int rowStep) {
  // The compiler would else work out every address once for all tiles, and
  // spill them.
  asm volatile("" : "+l"(out.leadingDim), "+r"(row), "+r"(column));
  if (allowsWideStores(out)) {
    UNROLL for (int i = 0; i < down * across; ++i)
      storeBlock(out, row + i / across * rowStep, column + i % across * 8,
                 sums + 4 * i);
  } else if (replacesC(out)) {
    UNROLL for (int i = 0; i < down * across; ++i)
      replaceBlock(out, row + i / across * rowStep, column + i % across * 8,
                   sums + 4 * i);
  } else {
    UNROLL for (int i = 0; i < down * across; ++i)
      emitBlock(out, row + i / across * rowStep, column + i % across * 8,
                sums + 4 * i);
  }
}
