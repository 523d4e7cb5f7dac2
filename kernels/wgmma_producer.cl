// The warps that keep the wgmma family's ring filled, each with A or with B.

// Each operand has warps of its own, since a warp that also drove the copy
// engine would copy lines much more slowly.

typedef struct {
  const global element *matrix;
  Layout layout;
  // All of its lanes, and those that one box of the copy engine holds.
  uint lanes, boxLanes;
  // Null where work-items copy it, and not the copy engine.
  global uchar *map;
} Operand;

typedef struct {
  Operand a, b;
} Operands;

INLINE Operands operandsOf(Problem problem, const global element *a,
                           const global element *b, global uchar *maps) {
  bool byLinesA = needsLineCopies(a, problem.a);
  bool byLinesB = needsLineCopies(b, problem.b);
  // The two ways of copying run into different limits, so a large tile uses
  // both.
  if (byLinesA && byLinesB && TILE_M + TILE_N > 256) {
    byLinesA = TILE_M > TILE_N;
    byLinesB = !byLinesA;
  }
  // Lines outside a matrix are slow to copy, so a box is no larger than it must
  // be. The stale lanes beyond it reach only sums that are never stored.
  Operands operands = {{a, problem.a, problem.m, min(problem.m, (uint)TILE_M),
                        byLinesA ? 0 : maps},
                       {b, problem.b, problem.n, columnsPerTile(problem),
                        byLinesB ? 0 : maps + MAP_BYTES}};
  return operands;
}

INLINE bool isMapped(Operand operand) { return !LINE_COPIES || operand.map; }

// How many arrivals say that a step of it has come.
INLINE uint arrivalsOf(Operand operand) {
  return isMapped(operand) ? 1 : SIDE_ITEMS;
}

INLINE Tensor tensorOf(Operand operand, Problem problem, Side side) {
  Tensor tensor = {operand.matrix,
                   operand.layout,
                   side.alongK ? problem.k : operand.lanes,
                   side.alongK ? operand.lanes : problem.k,
                   problem.batch,
                   side.alongK ? operand.boxLanes : TILE_K};
  return tensor;
}

// One work-item has the copy engine bring the steps from `lane` on.
INLINE void copyBoxes(Ring *ring, Operand operand, Work work, uint lane,
                      Side side) {
  const int boxes = side.alongK ? 1 : CEIL_DIV(side.tileLanes, BOX_LINE);
  uint lanes = side.alongK ? operand.boxLanes : boxes * BOX_LINE;
  uint batch = operand.layout.batchStride ? work.batch : 0;
  _Pragma("unroll 1") for (uint k = work.k; k < work.k + work.depth;
                           k += TILE_K) {
    awaitRoom(*ring);
    arriveExpecting(filled(*ring), lanes * LANE_BYTES);
    UNROLL for (int i = 0; i < boxes * BOX_LINE; i += BOX_LINE) {
      Corner corner = {side.alongK ? k : lane + i, side.alongK ? lane : k,
                       batch};
      loadBox(bufferOf(*ring) + side.start + i * LANE_BYTES, operand.map,
              corner, filled(*ring));
    }
    advance(ring);
  }
}

// `work` is the work-group's first.
INLINE void produce(Ring ring, Problem problem, Work work, Operand operand,
                    Side side) {
  if (isMapped(operand)) {
    if (get_local_id(0) % SIDE_ITEMS != 0)
      return;
    acquireMap(operand.map);
  }
  for (uint index = get_group_id(0); index < workCount(problem);
       index += get_num_groups(0), work = workAt(problem, index)) {
    if (isMapped(operand))
      copyBoxes(&ring, operand, work, side.isA ? work.row : work.column, side);
    else
      copyLines(&ring,
                side.isA ? panelOfA(operand.matrix, problem, work)
                         : panelOfB(operand.matrix, problem, work),
                work.depth, side);
  }
  if (!isMapped(operand))
    asm volatile("cp.async.wait_all;" ::: "memory");
}
