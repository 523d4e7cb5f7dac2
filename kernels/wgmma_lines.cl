// Copies by work-items, of an operand whose lines start in mid-sector.

// Memory arrives in sectors of 32 bytes. The copy engine is slow on a line
// that starts in the middle of one, and so is `cp.async` unless it goes through
// the L1 cache. Only such lines go that way, since the ring leaves that cache
// little room.
#define SECTOR_BYTES 32
// Eight work-items copy 64 elements of a line. A side has two warps.
#define RUN_LENGTH 8
#define LINES_AT_ONCE (SIDE_ITEMS / 8)

INLINE bool needsLineCopies(const global element *matrix, Layout layout) {
  size_t starts = (size_t)(matrix + layout.offset) |
                  (layout.leadingDim | layout.batchStride) * sizeof(element);
  return LINE_COPIES && starts % SECTOR_BYTES != 0;
}

// Where one work-item has come to in a panel.
typedef struct {
  const global element *from;
  long passStride;
  // From the start of the operand's buffer.
  uint to;
  // The lane of its first run, which may lie before the panel's first.
  int lane;
  uint lanes;
  // How much of k lies beyond that run.
  int depth;
} Cursor;

// The L2 cache takes as long over a part of a cache line as over all of it. A
// line along the lanes has fewest such parts if it is copied from the start of
// its first cache line, which only the L1 cache can shift into place.
INLINE bool copiesCacheLines(Side side, bool throughCache) {
  return throughCache && !side.alongK;
}

// Lines outside the panel, and whatever lies past the end of k, become zeros.
INLINE void copyStep(uint buffer, Cursor *at, Side side, bool throughCache) {
  const int lines = side.alongK ? side.tileLanes : TILE_K;
  const int slack = copiesCacheLines(side, throughCache) ? 7 * RUN_LENGTH : 0;
  const int length = side.alongK ? TILE_K : side.tileLanes + slack;
  int linesInside = at->depth;
  if (side.alongK)
    linesInside = at->depth > 0 ? at->lanes - at->lane : 0;
  const global element *from = at->from;
  UNROLL for (int line = 0; line < lines; line += LINES_AT_ONCE) {
    // The compiler would else keep an address and a test for each pass.
    asm("" : "+l"(from), "+r"(linesInside));
    UNROLL for (int i = 0; i < length; i += BOX_LINE) {
      uint to = buffer + at->to + (line + i) * LANE_BYTES;
      bool isWanted = side.alongK || (uint)(at->lane + i) < at->lanes;
      if (throughCache)
        COPY_ASYNC("ca", 16, to, from + i, line < linesInside, isWanted);
      else
        COPY_ASYNC("cg", 16, to, from + i, line < linesInside, isWanted);
    }
    from += at->passStride;
  }
  at->from = side.alongK ? at->from + TILE_K : from;
  at->depth -= TILE_K;
}

INLINE void copySteps(Ring *ring, Cursor at, Side side, uint depth,
                      bool throughCache) {
  _Pragma("unroll 1") for (uint k = 0; k < depth; k += TILE_K) {
    awaitRoom(*ring);
    copyStep(bufferOf(*ring) + side.start, &at, side, throughCache);
    arriveAfterCopies(filled(*ring));
    advance(ring);
  }
}

// All the work-items of a side call this.
INLINE void copyLines(Ring *ring, Panel panel, uint depth, Side side) {
  // One warp has the even lines and the other the odd, so neither diverges.
  uint line = itemOfWarp() / 8 * 2 + get_local_id(0) / 32 % 2;
  long leadingDim = side.alongK ? panel.laneStride : panel.depthStride;
  const global element *start = panel.origin + line * leadingDim;
  bool throughCache = (size_t)start % SECTOR_BYTES != 0;
  int run = itemOfWarp() % 8;
  if (copiesCacheLines(side, throughCache))
    run -= (size_t)start / 16 % 8;
  // `run ^ line` is the swizzle that the copy engine would apply.
  uint to = line * LANE_BYTES + ((run & 7) ^ line) * 16;
  Cursor at = {.from = start + run * RUN_LENGTH,
               .passStride = LINES_AT_ONCE * leadingDim,
               .to = run < 0 ? to - BOX_LINE * LANE_BYTES : to,
               .lane = side.alongK ? line : run * RUN_LENGTH,
               .lanes = panel.lanes,
               .depth = depth - (side.alongK ? run * RUN_LENGTH : line)};
  if (throughCache)
    copySteps(ring, at, side, depth, true);
  else
    copySteps(ring, at, side, depth, false);
}
