// The warps that keep the wgmma family's ring filled, each with A or with B.

// Each operand has warps of its own, since a warp that also drove the copy
// engine would copy lines much more slowly.

typedef struct {
  const global element *matrix;
  Layout layout;
  // All of its lanes, and those that the copy engine brings for a tile.
  uint lanes, copiedLanes;
  // One for whole boxes and one for a narrow box. Null where work-items copy
  // the operand, and not the copy engine.
  global uchar *maps;
} Operand;

// Those of one work-group.
#define MAP_COUNT 4

typedef struct {
  Operand a, b;
} Operands;

INLINE Operands operandsOf(Problem problem, const global element *a,
                           const global element *b, global uchar *maps) {
  bool byLinesA = needsLineCopies(a, problem.a);
  bool byLinesB = needsLineCopies(b, problem.b);
  // The two ways of copying run into different limits, so the copy engine
  // takes the smaller side.
  if (byLinesA && byLinesB) {
    byLinesA = TILE_M > TILE_N;
    byLinesB = !byLinesA;
  }
  // The stale lanes beyond a tile's reach only sums that are never stored.
  Operands operands = {
      {a, problem.a, problem.m, problem.schedule.rowsPerTile,
       byLinesA ? 0 : maps},
      {b, problem.b, problem.n, problem.schedule.columnsPerTile,
       byLinesB ? 0 : maps + 2 * MAP_BYTES}};
  return operands;
}

INLINE bool isMapped(Operand operand) { return !LINE_COPIES || operand.maps; }

// How many arrivals say that a step of it has come.
INLINE uint arrivalsOf(Operand operand) {
  return isMapped(operand) ? 1 : SIDE_ITEMS;
}

// A step of a tile is one box, if its lines run along k. If not, it is a box
// for each 64 lanes, and a narrow one for the rest.
INLINE uint wholeBoxesOf(Operand operand, Side side) {
  return side.alongK ? 1 : operand.copiedLanes / BOX_LINE;
}
INLINE uint narrowLanesOf(Operand operand, Side side) {
  return side.alongK ? 0 : operand.copiedLanes % BOX_LINE;
}

// A whole warp writes one of the operand's maps.
INLINE void prepareMap(Operand operand, Problem problem, Side side,
                       bool isNarrow, local uint *draft) {
  uint narrowLanes = narrowLanesOf(operand, side);
  if (!isMapped(operand) ||
      (isNarrow ? narrowLanes : wholeBoxesOf(operand, side)) == 0)
    return;
  Tensor tensor = {operand.matrix,
                   operand.layout,
                   side.alongK ? problem.k : operand.lanes,
                   side.alongK ? operand.lanes : problem.k,
                   problem.batch,
                   isNarrow ? narrowLanes : BOX_LINE,
                   side.alongK ? operand.copiedLanes : TILE_K};
  writeMap(operand.maps + isNarrow * MAP_BYTES, draft, tensor);
}

// One work-item has the copy engine bring the steps from `lane` on.
INLINE void copyBoxes(Ring *ring, Operand operand, Work work, uint lane,
                      Side side) {
  const int mostBoxes = side.alongK ? 1 : CEIL_DIV(side.tileLanes, BOX_LINE);
  uint wholeBoxes = wholeBoxesOf(operand, side);
  uint boxes = wholeBoxes + (narrowLanesOf(operand, side) > 0);
  uint batch = operand.layout.batchStride ? work.batch : 0;
  _Pragma("unroll 1") for (uint k = work.k; k < work.k + work.depth;
                           k += TILE_K) {
    awaitRoom(*ring);
    arriveExpecting(filled(*ring), operand.copiedLanes * LANE_BYTES);
    UNROLL for (int box = 0; box < mostBoxes; ++box) {
      Corner corner = {side.alongK ? k : lane + box * BOX_LINE,
                       side.alongK ? lane : k, batch};
      if (box < boxes)
        loadBox(bufferOf(*ring) + side.start + box * BOX_LINE * LANE_BYTES,
                operand.maps + (box >= wholeBoxes) * MAP_BYTES, corner,
                filled(*ring));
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
    if (wholeBoxesOf(operand, side) > 0)
      acquireMap(operand.maps);
    if (narrowLanesOf(operand, side) > 0)
      acquireMap(operand.maps + MAP_BYTES);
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
