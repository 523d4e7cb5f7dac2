// How the wgmma family's warpgroups multiply out of the ring.

// A `wgmma` gives a strip of 64 lanes of its left operand by WIDTH lanes of its
// right, where WIDTH is any multiple of 8. A is on the left, unless SWAPPED.
//
// The host writes out the operand lists, whose length depends on WIDTH:
// SUM_REGISTERS, SUM_OPERANDS(sum), and INPUT_REGISTERS for the two after them.
#if SWAPPED
#define LEFT SIDE_B
#define RIGHT SIDE_A
#else
#define LEFT SIDE_A
#define RIGHT SIDE_B
#endif
// Those of one warpgroup.
#define STRIPS (TILE_SIZE / WIDTH / 64 / WARPGROUPS)
#define STRIP_SUMS (WIDTH / 2)

// Tells `wgmma` where 16 of k lie, from `k` on, in a swizzled buffer.
INLINE ulong descriptorOf(uint buffer, int k, bool alongK) {
  const ulong nextLanes = alongK ? 16 : BOX_LINE * LANE_BYTES;
  const ulong nextLines = SWIZZLE_BYTES, swizzle128 = 1;
  const ulong layout = nextLanes / 16 << 16 | nextLines / 16 << 32;
  return (layout | swizzle128 << 62 | (buffer & 0x3ffff) / 16) +
         k * (alongK ? 2 : 2 * BOX_LINE) / 16;
}

#define QUOTE(text) #text
#define TEXT_OF(macro) QUOTE(macro)
#if A_ALONG_K
#define TRANSPOSE_A "0"
#else
#define TRANSPOSE_A "1"
#endif
#if SWAPPED
#define TRANSPOSES TEXT_OF(TRANS_B) ", " TRANSPOSE_A
#else
#define TRANSPOSES TRANSPOSE_A ", " TEXT_OF(TRANS_B)
#endif

// Starts the products of one step.
INLINE void multiply(float *sums, uint left, uint right) {
  asm volatile(SM90A "wgmma.fence.sync.aligned;" ::: "memory");
  UNROLL for (int k = 0; k < TILE_K; k += 16) {
    UNROLL for (int i = 0; i < STRIPS; ++i) {
      float *sum = sums + i * STRIP_SUMS;
      asm volatile(
          SM90A "wgmma.mma_async.sync.aligned.m64n" TEXT_OF(WIDTH) "k16.f32."
          PTX_TYPE "." PTX_TYPE " {" SUM_REGISTERS "}, " INPUT_REGISTERS
          ", 1, 1, 1, " TRANSPOSES ";"
          : SUM_OPERANDS(sum)
          : "l"(descriptorOf(left + i * 64 * LANE_BYTES, k, LEFT.alongK)),
            "l"(descriptorOf(right, k, RIGHT.alongK)));
    }
  }
  asm volatile(SM90A "wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Keeps the compiler from moving uses of the sums past this point.
INLINE void pin(float *sums) {
  UNROLL for (int i = 0; i < STRIPS * STRIP_SUMS; ++i)
    asm volatile("" : "+f"(sums[i])::"memory");
}

// A stage is handed back one step late, so the tensor cores never run dry.
// The last is left for the caller to hand back.
INLINE Ring multiplyTile(float *sums, Ring *ring, uint firstLane, uint depth,
                         bool hasLineCopies) {
  Ring previous;
  clear(sums, STRIPS * STRIP_SUMS);
  pin(sums);
  uint k = 0;
  _Pragma("unroll 1") do {
    awaitPhase(filled(*ring), ring->parity);
    if (hasLineCopies)
      showToAsyncUnits();
    multiply(sums, bufferOf(*ring) + LEFT.start + firstLane * LANE_BYTES,
             bufferOf(*ring) + RIGHT.start);
    asm volatile(SM90A "wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (k > 0)
      release(previous);
    previous = *ring;
    advance(ring);
    k += TILE_K;
  } while (k < depth);
  asm volatile(SM90A "wgmma.wait_group.sync.aligned 0;" ::: "memory");
  pin(sums);
  return previous;
}
