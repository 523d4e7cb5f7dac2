// Writing results: alpha and beta, edges, and the sums of split-k and slices.

// Every sum is taken in a fixed order, so equal calls give equal bits.

#define TILE_SIZE (TILE_M * TILE_N)

// One tile of C.
typedef struct {
  global element *origin;
  long leadingDim;
  uint rows, columns;
  real alpha, beta;
  // Has a low bit set unless every column starts on that power of two.
  uint addressBits;
  // With split-k: a whole tile of partial sums for each part.
  global real *sums;
  uint part, parts;
} Output;

INLINE Output outputOf(Problem problem, Work work, real alpha, real beta,
                       global element *c, global real *sums) {
  Output out;
  out.leadingDim = problem.c.leadingDim;
  out.origin = c + problem.c.offset + work.batch * problem.c.batchStride +
               work.column * out.leadingDim + work.row;
  out.rows = work.rows;
  out.columns = work.columns;
  out.alpha = alpha;
  out.beta = beta;
  out.addressBits = (size_t)out.origin | out.leadingDim * sizeof(element);
  out.sums = sums + (size_t)work.tile * problem.parts * TILE_SIZE;
  out.part = work.part;
  out.parts = problem.parts;
  return out;
}

INLINE bool isAligned(Output out, int width) {
  return !GPU || out.addressBits % (width * sizeof(element)) == 0;
}

INLINE void blend(Output out, global element *to, const real *sums, int width) {
  real result[16];
  clear(result, width);
  if (out.beta != 0)
    loadElements(result, to, width);
  UNROLL for (int i = 0; i < width; ++i)
    result[i] = out.alpha * sums[i] + out.beta * result[i];
  storeElements(to, result, width);
}

// Updates those of `width` neighbours in a column that lie inside C.
INLINE void updateC(Output out, uint row, uint column, const real *sums,
                    int width) {
  if (column >= out.columns)
    return;
  global element *to = out.origin + column * out.leadingDim + row;
  if (width > 1 && row + width <= out.rows && isAligned(out, width)) {
    blend(out, to, sums, width);
    return;
  }
  UNROLL_ON_GPU for (int i = 0; i < width; ++i)
    if (row + i < out.rows)
      blend(out, to + i, sums + i, 1);
}

// Delivers a work-group's sums for `width` neighbours in a column.
INLINE void emit(Output out, uint row, uint column, const real *sums,
                 int width) {
  if (!SPLIT)
    updateC(out, row, column, sums, width);
  else if (column < out.columns)
    storeReals(out.sums + out.part * TILE_SIZE + column * TILE_M + row, sums,
               width);
}

//===-- Slices: work-items of one group that share outputs and split k ----===//

// The odd pitch keeps the slices of one output in different memory banks.
#define SLICE_PITCH (TILE_SIZE | 1)

INLINE void keepSlice(local real *slices, uint slice, uint row, uint column,
                      real sum) {
  slices[slice * SLICE_PITCH + column * TILE_M + row] = sum;
}

// Adds up and emits what the whole work-group gave to `keepSlice`.
INLINE void emitSlices(Output out, local real *slices, int count) {
  uint item = get_local_id(0);
  barrier(CLK_LOCAL_MEM_FENCE);
  // With few outputs, spare work-items first fold the slices into fewer.
  const int folded = MIN(THREADS / TILE_SIZE, 16);
  if (folded > 1 && folded < count) {
    if (item < folded * TILE_SIZE) {
      local real *first = slices + item % TILE_SIZE;
      real sum = 0;
      for (uint slice = item / TILE_SIZE; slice < count; slice += folded)
        sum += first[slice * SLICE_PITCH];
      first[item / TILE_SIZE * SLICE_PITCH] = sum;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    count = folded;
  }
  for (uint index = item; index < TILE_SIZE; index += THREADS) {
    real sum = 0;
    UNROLL for (int slice = 0; slice < count; ++slice)
      sum += slices[slice * SLICE_PITCH + index];
    emit(out, index % TILE_M, index / TILE_M, &sum, 1);
  }
}

//===-- Split-k: work-groups that share a tile ----------------------------===//

// Partial sums are read in runs, with this many loads in flight for each item.
#define RUN MIN(4, LOW_BIT(TILE_M))
#define RUNS (TILE_SIZE / RUN)
#define IN_FLIGHT (GPU ? 16 : 1)

// Adds up the parts of `count` runs, `stride` apart, and updates C.
INLINE void sumParts(Output out, uint firstRun, int stride, int count) {
  const int partsAtOnce = IN_FLIGHT / count;
  uint end = out.columns * TILE_M;
  real total[IN_FLIGHT * RUN], loaded[IN_FLIGHT * RUN];
  clear(total, count * RUN);
  for (uint firstPart = 0; firstPart < out.parts; firstPart += partsAtOnce) {
    clear(loaded, IN_FLIGHT * RUN);
    UNROLL for (int i = 0; i < partsAtOnce * count; ++i) {
      uint part = firstPart + i / count;
      uint index = (firstRun + i % count * stride) * RUN;
      if (part < out.parts && index < end)
        loadReals(loaded + i * RUN, out.sums + part * TILE_SIZE + index, RUN);
    }
    UNROLL for (int i = 0; i < partsAtOnce * count * RUN; ++i)
      total[i % (count * RUN)] += loaded[i];
  }
  UNROLL for (int i = 0; i < count; ++i) {
    uint index = (firstRun + i * stride) * RUN;
    updateC(out, index % TILE_M, index / TILE_M, total + i * RUN, RUN);
  }
}

#if SPLIT && !FUSED
// The second launch of a split GEMM: a work-item for each run of each tile.
GEMM_KERNEL(reduce, REDUCE_THREADS) {
  Work work = locate(problem, get_group_id(0), 0, get_group_id(2));
  sumParts(outputOf(problem, work, alpha, beta, c, sums),
           get_group_id(1) * REDUCE_THREADS + get_local_id(0), 0, 1);
}
#endif

// OpenCL 1.2 has no fence between work-groups, so fused kernels take NVIDIA's.
#if NVIDIA
// Gives the count so far. After `events` it wraps to 0, for the next launch.
INLINE uint countEvent(global uint *counter, uint events) {
  uint earlier;
  asm volatile("atom.acq_rel.gpu.global.inc.u32 %0, [%1], %2;"
               : "=r"(earlier)
               : "l"(counter), "r"(events - 1)
               : "memory");
  return earlier;
}

INLINE void awaitWriters(int writers) {
  asm volatile("bar.sync 1, %0;" ::"r"(writers) : "memory");
}

// Waits for the first `writers` work-items, and tells if any of them says yes.
INLINE bool anyWriter(uint vote, int writers) {
  asm volatile("{ .reg .pred yes; setp.ne.u32 yes, %0, 0;"
               "  bar.red.popc.u32 %0, 1, %1, yes; }"
               : "+r"(vote)
               : "r"(writers)
               : "memory");
  return vote;
}
#endif

// Called by the first `writers` work-items once they have emitted a tile. In a
// fused kernel, the work-group that delivers the last part adds them all up.
INLINE void finishTile(Output out, global uint *counter, int writers) {
#if SPLIT && FUSED
  awaitWriters(writers);
  bool isLast =
      get_local_id(0) == 0 && countEvent(counter, out.parts) == out.parts - 1;
  if (!anyWriter(isLast, writers))
    return;
  const int count = MIN(4, CEIL_DIV(RUNS, writers));
  for (uint run = get_local_id(0); run < RUNS; run += count * writers)
    sumParts(out, run, writers, count);
#endif
}
