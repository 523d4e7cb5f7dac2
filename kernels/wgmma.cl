// The wgmma family: Hopper's asynchronous tensor cores.

// A work-group stays resident and takes one tile after another. Its last warps
// keep a ring of STAGES buffers filled, running ahead into the next tile. The
// others, in warpgroups of four, multiply straight out of the ring, each for
// its own strips of the tile.

// For the largest tiles, the producers' warpgroup lends registers to the two
// that multiply. The three have 512 between them.
#define SET_REGISTERS(change, count)                                           \
  if (BORROWS_REGISTERS)                                                       \
  asm volatile(SM90A "setmaxnreg." change ".sync.aligned.u32 %0;" ::"n"(count))

GEMM_KERNEL(gemm, THREADS) {
  local uchar buffers[STAGES * STAGE_BYTES + SWIZZLE_BYTES];
  local uint drafts[MAP_COUNT][MAP_BYTES / 4]
      __attribute__((aligned(MAP_BYTES)));
  local ulong barriers[2 * STAGES];
  Operands operands = operandsOf(
      problem, a, b, tensorMaps + get_group_id(0) * MAP_COUNT * MAP_BYTES);
  Ring ring = {ROUND_UP(sharedAddress(buffers), SWIZZLE_BYTES),
               sharedAddress(barriers), 0, 0};

  // Taking the index from one item shows the compiler that warps never diverge.
  uint warp = (uint)get_local_id(0) / 32;
  asm volatile("shfl.sync.idx.b32 %0, %0, 0, 31, -1;" : "+r"(warp));
  // The first copy waits for all of these, so they go side by side.
  Work first;
  if (get_local_id(0) == THREADS - 32)
    initRing(ring, arrivalsOf(operands.a) + arrivalsOf(operands.b));
  if (warp >= CONSUMERS / 32)
    first = workAt(problem, get_group_id(0));
  else if (warp == 0 || warp == 2)
    prepareMap(operands.a, problem, SIDE_A, warp / 2, drafts[warp]);
  else if (warp == 1 || warp == 3)
    prepareMap(operands.b, problem, SIDE_B, warp / 2, drafts[warp]);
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
  uint firstLane = warp / 4 * STRIPS * 64;
  for (uint index = get_group_id(0); index < workCount(problem);
       index += get_num_groups(0)) {
    Work work = workAt(problem, index);
    float sum[STRIPS * STRIP_SUMS];
    Ring last = multiplyTile(sum, &ring, firstLane, work.depth,
                             !isMapped(operands.a) || !isMapped(operands.b));
    Output out = outputOf(problem, work, alpha, beta, c, sums);
    bool isSplit = work.depth < problem.k;
    if (PARTNERS > 1 && isSplit) {
      float totals[SHARE_BLOCKS * 4];
      exchange(sum, totals, work.part, work.tile - problem.schedule.wholeTiles,
               (global float4 *)sums, counters);
      emitStrips(out, firstLane, work.part * SHARE_WIDTH * 8, totals,
                 SHARE_WIDTH, last);
      continue;
    }
    emitStrips(out, firstLane, 0, sum, WIDTH / 8, last);
    if (PARTIAL)
      finishTile(out, counters + work.tile, CONSUMERS);
  }
}
