// The wgmma family: Hopper's asynchronous tensor cores.

// A work-group stays resident and takes one tile after another. Its last warp
// keeps a ring of STAGES buffers filled through the copy engine, running ahead
// into the next tile. The other warps, in warpgroups of four, multiply straight
// out of the ring, each for its own rows of the tile.
//
// The host writes out the operand lists, whose length depends on TILE_N:
// SUM_REGISTERS, SUM_OPERANDS(sum), and INPUT_REGISTERS for the two after them.

#define CONSUMERS (WARPGROUPS * 128)
#define BLOCKS_M (TILE_M / 64 / WARPGROUPS)
#define BLOCK_SUMS (TILE_N / 2)

// Either way round, 64 lanes of a step take 64 lines of 128 bytes.
#define LANE_BYTES (TILE_K * 2)
#define BYTES_A (TILE_M * LANE_BYTES)
#define STAGE_BYTES ((TILE_M + TILE_N) * LANE_BYTES)
// The swizzle repeats every eight lines, and buffers must start with it.
#define SWIZZLE_BYTES 1024

// One side's position in the ring. Each stage has two barriers: copies complete
// the first, and warpgroups that have finished reading complete the second.
typedef struct {
  uint buffers, barriers;
  uint stage, parity;
} Ring;

INLINE uint bufferOf(Ring ring) {
  return ring.buffers + ring.stage * STAGE_BYTES;
}
INLINE uint filled(Ring ring) { return ring.barriers + ring.stage * 16; }
INLINE uint emptied(Ring ring) { return filled(ring) + 8; }

INLINE void advance(Ring *ring) {
  if (++ring->stage == STAGES) {
    ring->stage = 0;
    ring->parity ^= 1;
  }
}

INLINE uint workCount(Problem problem) {
  return tilesOf(problem) * problem.parts * problem.batch;
}

INLINE Work workAt(Problem problem, uint index) {
  uint tiles = tilesOf(problem), round = index / tiles;
  uint parts = SPLIT ? problem.parts : 1;
  return locate(problem, index - round * tiles, round % parts, round / parts);
}

//===-- The producer ------------------------------------------------------===//

// The rows that one step copies. Lines outside a matrix are slow to copy, so
// a box is no larger than it must be. The stale lanes beyond it reach only sums
// that are never stored.
INLINE uint copiedRows(Problem problem) {
  return A_ALONG_K ? min(problem.m, (uint)TILE_M) : TILE_M;
}

// The copy engine takes no batch stride of 0: a shared operand is one matrix.
INLINE void describeOperand(uint map, const global element *matrix,
                            Layout layout, Problem problem, uint lanes,
                            uint boxLanes, bool alongK) {
  uint batch = layout.batchStride ? problem.batch : 1;
  if (!layout.batchStride)
    layout.batchStride = layout.leadingDim;
  describeMatrix(map, matrix, layout, alongK ? problem.k : lanes,
                 alongK ? lanes : problem.k, batch,
                 alongK ? boxLanes : TILE_K);
}

INLINE void writeMaps(global uchar *maps, local ulong *drafts, Problem problem,
                      const global element *a, const global element *b) {
  uint draft = sharedAddress(drafts);
  drafts[laneOfWarp()] = 0;
  asm volatile("bar.warp.sync -1;" ::: "memory");
  if (laneOfWarp() == 0) {
    describeOperand(draft, a, problem.a, problem, problem.m,
                    copiedRows(problem), A_ALONG_K);
    describeOperand(draft + MAP_BYTES, b, problem.b, problem, problem.n,
                    columnsPerTile(problem), B_ALONG_K);
  }
  asm volatile("bar.warp.sync -1;" ::: "memory");
  publishMap(maps, draft);
  publishMap(maps + MAP_BYTES, draft + MAP_BYTES);
  acquireMap(maps);
  acquireMap(maps + MAP_BYTES);
}

INLINE void copyStep(uint to, global uchar *map, uint lane, uint k, uint batch,
                     int tileLanes, bool alongK, uint barrier) {
  if (alongK) {
    copyBox(to, map, k, lane, batch, barrier);
    return;
  }
  UNROLL for (int i = 0; i < tileLanes; i += BOX_LINE)
    copyBox(to + i * LANE_BYTES, map, lane + i, k, batch, barrier);
}

INLINE void produce(Ring ring, Problem problem, global uchar *maps) {
  uint bytes = (copiedRows(problem) + columnsPerTile(problem)) * LANE_BYTES;
  for (uint index = get_group_id(0); index < workCount(problem);
       index += get_num_groups(0)) {
    Work work = workAt(problem, index);
    uint batchA = problem.a.batchStride ? work.batch : 0;
    uint batchB = problem.b.batchStride ? work.batch : 0;
    for (uint k = work.k; k < work.k + work.depth; k += TILE_K) {
      awaitPhase(emptied(ring), ring.parity ^ 1);
      arriveExpecting(filled(ring), bytes);
      copyStep(bufferOf(ring), maps, work.row, k, batchA, TILE_M, A_ALONG_K,
               filled(ring));
      copyStep(bufferOf(ring) + BYTES_A, maps + MAP_BYTES, work.column, k,
               batchB, TILE_N, B_ALONG_K, filled(ring));
      advance(&ring);
    }
  }
}

//===-- The consumers -----------------------------------------------------===//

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
INLINE void multiplyTile(float *sums, Ring *ring, uint firstRow, uint depth) {
  bool leads = get_local_id(0) % 128 == 0;
  uint previous = 0;
  clear(sums, BLOCKS_M * BLOCK_SUMS);
  pin(sums);
  uint k = 0;
  _Pragma("unroll 1") do {
    awaitPhase(filled(*ring), ring->parity);
    multiply(sums, bufferOf(*ring) + firstRow * LANE_BYTES,
             bufferOf(*ring) + BYTES_A);
    asm volatile(SM90A "wgmma.wait_group.sync.aligned 1;" ::: "memory");
    if (leads && k > 0)
      arrive(previous);
    previous = emptied(*ring);
    advance(ring);
    k += TILE_K;
  } while (k < depth);
  asm volatile(SM90A "wgmma.wait_group.sync.aligned 0;" ::: "memory");
  pin(sums);
  if (leads)
    arrive(previous);
}

GEMM_KERNEL(gemm, THREADS) {
  local uchar buffers[STAGES * STAGE_BYTES + SWIZZLE_BYTES];
  local ulong drafts[2 * MAP_BYTES / 8] __attribute__((aligned(MAP_BYTES)));
  local ulong barriers[2 * STAGES];
  Ring ring = {CEIL_DIV(sharedAddress(buffers), SWIZZLE_BYTES) * SWIZZLE_BYTES,
               sharedAddress(barriers), 0, 0};
  global uchar *maps = tensorMaps + get_group_id(0) * 2 * MAP_BYTES;

  // Taking the index from one lane shows the compiler that warps never diverge.
  uint warp = (uint)get_local_id(0) / 32;
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(warp));
  bool produces = warp == CONSUMERS / 32;
  if (produces) {
    writeMaps(maps, drafts, problem, a, b);
  } else if (get_local_id(0) == 0) {
    for (Ring each = ring; each.parity == 0; advance(&each)) {
      initBarrier(filled(each), 1);
      initBarrier(emptied(each), WARPGROUPS);
    }
    asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
  }
  barrier(CLK_LOCAL_MEM_FENCE);

  if (produces) {
    if (laneOfWarp() == 0)
      produce(ring, problem, maps);
    return;
  }
  uint firstRow = warp / 4 * BLOCKS_M * 64;
  for (uint index = get_group_id(0); index < workCount(problem);
       index += get_num_groups(0)) {
    Work work = workAt(problem, index);
    float sum[BLOCKS_M * BLOCK_SUMS];
    multiplyTile(sum, &ring, firstRow, work.depth);
    Output out = outputOf(problem, work, alpha, beta, c, sums);
    emitBlocks(out, firstRow + warp % 4 * 16, 0, sum, BLOCKS_M, TILE_N / 8, 64);
    finishTile(out, counters + work.tile, CONSUMERS);
  }
}
