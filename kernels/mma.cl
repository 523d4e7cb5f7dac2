// The mma family: tensor cores through `mma.sync`, on Ampere and later.

// Each warp computes WARP_M x WARP_N. Asynchronous copies run STAGES - 1 steps
// ahead of the products, and fill what lies outside the matrices with zeros.

#define WARPS_M (TILE_M / WARP_M)
#define WARPS_N (TILE_N / WARP_N)
#define BLOCKS_M (WARP_M / 16)
#define BLOCKS_N (WARP_N / 8)
#define SLICE_DEPTH (TILE_K / SLICES)

// Lines keep their direction in local memory. A pitch of an odd number of
// 16-byte runs puts the eight lines of a matrix load in different banks.
#define PITCH(lanes, alongK) (LINE_LENGTH(lanes, alongK) * 2 | 16)
#define STAGED_BYTES(lanes, alongK)                                            \
  (LINE_COUNT(lanes, alongK) * PITCH(lanes, alongK))
#define BYTES_A STAGED_BYTES(TILE_M, A_ALONG_K)
#define STAGE_BYTES (BYTES_A + STAGED_BYTES(TILE_N, B_ALONG_K))
#define LOCAL_SIZE                                                             \
  MAX(STAGES * STAGE_BYTES / 4, SLICES > 1 ? SLICES * SLICE_PITCH : 0)

INLINE uint stagedOffset(Copy copy, uint lane, uint depth) {
  const uint pitch = PITCH(copy.lanes, copy.alongK);
  return copy.alongK ? lane * pitch + depth * 2 : depth * pitch + lane * 2;
}

// Starts to copy a panel's next step, of which `depth` is inside the matrix.
INLINE void startCopy(uint staged, Panel *panel, Copy copy, uint depth) {
  Place first = firstPlace(copy);
  staged += stagedOffset(copy, first.lane, first.depth);
  UNROLL for (int pass = 0; pass < passesOf(copy); ++pass) {
    Place shift = shiftOf(copy, pass);
    bool inside =
        (int)shift.lane < panel->lanes && first.depth + shift.depth < depth;
    if (takesPart(copy, pass))
      asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(
                       staged + stagedOffset(copy, shift.lane, shift.depth)),
                   "l"(addressIn(*panel, shift.lane, shift.depth)),
                   "r"(inside ? 16 : 0)
                   : "memory");
  }
  panel->origin = addressIn(*panel, 0, TILE_K);
}

// Where this thread points `ldmatrix`: at one line of an 8 x 8 matrix.
INLINE uint lineOfMatrix(Copy copy, uint lane, uint depth) {
  uint line = laneOfWarp() % 8;
  return copy.alongK ? stagedOffset(copy, lane + line, depth)
                     : stagedOffset(copy, lane, depth + line);
}

#if A_ALONG_K
#define TRANSPOSE_A ""
#else
#define TRANSPOSE_A ".trans"
#endif
#if B_ALONG_K
#define TRANSPOSE_B ""
#else
#define TRANSPOSE_B ".trans"
#endif

// Adds the product of a warp's operands over 16 of k.
INLINE void multiply(float *sums, uint fromA, uint fromB, Copy copyA,
                     Copy copyB) {
  uint a[BLOCKS_M][4], b[BLOCKS_N][2];
  UNROLL for (int i = 0; i < BLOCKS_M; ++i)
    asm volatile("ldmatrix.sync.aligned.m8n8.x4" TRANSPOSE_A
                 ".shared.b16 {%0, %1, %2, %3}, [%4];"
                 : "=r"(a[i][0]), "=r"(a[i][1]), "=r"(a[i][2]), "=r"(a[i][3])
                 : "r"(fromA + stagedOffset(copyA, 16 * i, 0))
                 : "memory");
  UNROLL for (int j = 0; j < BLOCKS_N; ++j)
    asm volatile("ldmatrix.sync.aligned.m8n8.x2" TRANSPOSE_B
                 ".shared.b16 {%0, %1}, [%2];"
                 : "=r"(b[j][0]), "=r"(b[j][1])
                 : "r"(fromB + stagedOffset(copyB, 8 * j, 0))
                 : "memory");
  UNROLL for (int block = 0; block < BLOCKS_M * BLOCKS_N; ++block) {
    const int i = block / BLOCKS_N, j = block % BLOCKS_N;
    float *sum = sums + 4 * block;
    asm("mma.sync.aligned.m16n8k16.row.col.f32." PTX_TYPE "." PTX_TYPE ".f32 "
        "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
        : "+f"(sum[0]), "+f"(sum[1]), "+f"(sum[2]), "+f"(sum[3])
        : "r"(a[i][0]), "r"(a[i][1]), "r"(a[i][2]), "r"(a[i][3]), "r"(b[j][0]),
          "r"(b[j][1]));
  }
}

GEMM_KERNEL(gemm, THREADS) {
  local float staged[LOCAL_SIZE] __attribute__((aligned(128)));
  const Copy copyA = {TILE_M, A_ALONG_K, 8}, copyB = {TILE_N, B_ALONG_K, 8};
  Work work = workOfGroup(problem);
  Panel panelA = ownPanel(panelOfA(a, problem, work), copyA);
  Panel panelB = ownPanel(panelOfB(b, problem, work), copyB);

  uint warp = (uint)get_local_id(0) / 32, matrix = laneOfWarp() / 8;
  uint row = warp % WARPS_M * WARP_M;
  uint column = warp / WARPS_M % WARPS_N * WARP_N;
  uint slice = warp / (WARPS_M * WARPS_N), firstK = slice * SLICE_DEPTH;
  uint ownA =
      lineOfMatrix(copyA, row + matrix % 2 * 8, firstK + matrix / 2 * 8);
  uint ownB = BYTES_A + lineOfMatrix(copyB, column, firstK + matrix % 2 * 8);

  float sum[BLOCKS_M * BLOCKS_N * 4] = {0};
  int steps = CEIL_DIV(work.depth, TILE_K);
  // Each turn copies into one stage and multiplies out of the one after it.
  uint stage = 0;
  for (int ahead = 0; ahead < steps + STAGES - 1; ++ahead) {
    asm volatile("cp.async.wait_group %0;" ::"n"(STAGES - 2) : "memory");
    barrier(CLK_LOCAL_MEM_FENCE);
    if (ahead < steps) {
      uint to = sharedAddress(staged) + stage * STAGE_BYTES;
      uint depth = work.depth - (uint)ahead * TILE_K;
      startCopy(to, &panelA, copyA, depth);
      startCopy(to + BYTES_A, &panelB, copyB, depth);
    }
    asm volatile("cp.async.commit_group;" ::: "memory");
    stage = stage + 1 == STAGES ? 0 : stage + 1;
    if (ahead < STAGES - 1)
      continue;
    uint from = sharedAddress(staged) + stage * STAGE_BYTES;
    UNROLL for (int k = 0; k < SLICE_DEPTH; k += 16)
      multiply(sum, from + ownA + stagedOffset(copyA, 0, k),
               from + ownB + stagedOffset(copyB, 0, k), copyA, copyB);
  }

  Output out = outputOf(problem, work, alpha, beta, c, sums);
  if (SLICES == 1) {
    emitBlocks(out, row, column, sum, BLOCKS_M, BLOCKS_N, 16);
  } else {
    barrier(CLK_LOCAL_MEM_FENCE);
    UNROLL for (int i = 0; i < BLOCKS_M * BLOCKS_N * 4; ++i)
      keepSlice(staged, slice, row + i / 4 / BLOCKS_N * 16 + rowInBlock(i % 4),
                column + i / 4 % BLOCKS_N * 8 + columnInBlock(i % 4), sum[i]);
    emitSlices(out, staged, SLICES);
  }
  finishTile(out, counters + work.tile, THREADS);
}
