// The wgmma family: Hopper's asynchronous tensor cores.

// A work-group stays resident and takes one tile after another. Its last warps
// keep a ring of STAGES buffers filled, running ahead into the next tile. The
// others, in warpgroups of four, multiply straight out of the ring, each for
// its own rows of the tile.
//
// The host writes out the operand lists, whose length depends on TILE_N:
// SUM_REGISTERS, SUM_OPERANDS(sum), and INPUT_REGISTERS for the two after them.

#define BLOCKS_M (TILE_M / 64 / WARPGROUPS)
#define BLOCK_SUMS (TILE_N / 2)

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

// Starts the products of one step.
INLINE void multiply(float *sums, uint bufferA, uint bufferB) {
  asm volatile(SM90A "wgmma.fence.sync.aligned;" ::: "memory");
  UNROLL for (int k = 0; k < TILE_K; k += 16) {
    UNROLL for (int i = 0; i < BLOCKS_M; ++i) {
      float *sum = sums + i * BLOCK_SUMS;
      asm volatile(
          SM90A "wgmma.mma_async.sync.aligned.m64n" TEXT_OF(TILE_N) "k16.f32."
          PTX_TYPE "." PTX_TYPE " {" SUM_REGISTERS "}, " INPUT_REGISTERS
          ", 1, 1, 1, " TRANSPOSE_A ", " TEXT_OF(TRANS_B) ";"
          : SUM_OPERANDS(sum)
          : "l"(descriptorOf(bufferA + i * 64 * LANE_BYTES, k, A_ALONG_K)),
            "l"(descriptorOf(bufferB, k, B_ALONG_K)));
    }
  }
  asm volatile(SM90A "wgmma.commit_group.sync.aligned;" ::: "memory");
}

// Keeps the compiler from moving uses of the sums past this point.
INLINE void pin(float *sums) {
  UNROLL for (int i = 0; i < BLOCKS_M * BLOCK_SUMS; ++i)
    asm volatile("" : "+f"(sums[i])::"memory");
}

// A stage is handed back one step late, so the tensor cores never run dry.
INLINE void multiplyTile(float *sums, Ring *ring, uint firstRow, uint depth,
                         bool hasLineCopies) {
  uint previous = 0;
  clear(sums, BLOCKS_M * BLOCK_SUMS);
  pin(sums);
  uint k = 0;
  _Pragma("unroll 1") do {
    awaitPhase(filled(*ring), ring->parity);
    if (hasLineCopies)
      showToAsyncUnits();
    multiply(sums, bufferOf(*ring) + firstRow * LANE_BYTES,
             bufferOf(*ring) + BYTES_A);
    asm volatile(SM90A "wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (k > 0)
      release(previous);
    previous = emptied(*ring);
    advance(ring);
    k += TILE_K;
  } while (k < depth);
  asm volatile(SM90A "wgmma.wait_group.sync.aligned 0;" ::: "memory");
  pin(sums);
  release(previous);
}

// For the largest tiles, the producers' warpgroup lends registers to the two
// that multiply. The three have 512 between them.
#define SET_REGISTERS(change, count)                                           \
  if (BORROWS_REGISTERS)                                                       \
  asm volatile(SM90A "setmaxnreg." change ".sync.aligned.u32 %0;" ::"n"(count))

GEMM_KERNEL(gemm, THREADS) {
  local uchar buffers[STAGES * STAGE_BYTES + SWIZZLE_BYTES];
  local uint drafts[2][MAP_BYTES / 4] __attribute__((aligned(MAP_BYTES)));
  local ulong barriers[2 * STAGES];
  Operands operands =
      operandsOf(problem, a, b, tensorMaps + get_group_id(0) * 2 * MAP_BYTES);
  Ring ring = {CEIL_DIV(sharedAddress(buffers), SWIZZLE_BYTES) * SWIZZLE_BYTES,
               sharedAddress(barriers), 0, 0};

  // Taking the index from one lane shows the compiler that warps never diverge.
  uint warp = (uint)get_local_id(0) / 32;
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(warp));
  // The first copy waits for all four of these, so they go side by side.
  Work first;
  if (warp >= CONSUMERS / 32)
    first = workAt(problem, get_group_id(0));
  else if (warp == 0 && isMapped(operands.a))
    writeMap(operands.a.map, drafts[0], tensorOf(operands.a, problem, SIDE_A));
  else if (warp == 1 && isMapped(operands.b))
    writeMap(operands.b.map, drafts[1], tensorOf(operands.b, problem, SIDE_B));
  else if (warp == 2)
    initRing(ring, arrivalsOf(operands.a) + arrivalsOf(operands.b));
  barrier(CLK_LOCAL_MEM_FENCE);

  if (warp >= CONSUMERS / 32) {
    SET_REGISTERS("dec", 40);
    if (warp < (CONSUMERS + SIDE_ITEMS) / 32)
      produce(ring, problem, first, operands.a, SIDE_A);
    else
      produce(ring, problem, first, operands.b, SIDE_B);
    return;
  }
  SET_REGISTERS("inc", 232);
  uint firstRow = warp / 4 * BLOCKS_M * 64;
  for (uint index = get_group_id(0); index < workCount(problem);
       index += get_num_groups(0)) {
    Work work = workAt(problem, index);
    float sum[BLOCKS_M * BLOCK_SUMS];
    multiplyTile(sum, &ring, firstRow, work.depth,
                 !isMapped(operands.a) || !isMapped(operands.b));
    Output out = outputOf(problem, work, alpha, beta, c, sums);
    // Only a tile that was split has a partner.
    if (PAIRED && work.depth < problem.k &&
        !joinPair(out, counters + work.tile, sum, CONSUMERS))
      continue;
    emitBlocks(out, firstRow + warp % 4 * 16, 0, sum, BLOCKS_M, TILE_N / 8, 64);
    if (!PAIRED)
      finishTile(out, counters + work.tile, CONSUMERS);
  }
}
