// How the mma family copies a panel's steps to local memory.

#define WARPS_M (TILE_M / WARP_M)
#define WARPS_N (TILE_N / WARP_N)
#define BLOCKS_M (WARP_M / 16)
#define BLOCKS_N (WARP_N / 8)

// Lines keep their direction in local memory. Their pitch is an odd number of
// these units, which puts the lines that a warp reads in different banks.
#if TYPE_F64
#define PITCH_UNIT(alongK) 4
#elif TYPE_F32
#define PITCH_UNIT(alongK) ((alongK) ? 4 : 8)
#else
#define PITCH_UNIT(alongK) 8
#endif
#define PITCH(lanes, alongK) (LINE_LENGTH(lanes, alongK) | PITCH_UNIT(alongK))
#define STAGED_SIZE(lanes, alongK)                                             \
  (LINE_COUNT(lanes, alongK) * PITCH(lanes, alongK))

// One step of a panel, in local memory.
typedef struct {
  local element *origin;
  Copy copy;
} Staged;

INLINE local element *elementOf(Staged staged, uint lane, uint depth) {
  const uint pitch = PITCH(staged.copy.lanes, staged.copy.alongK);
  return staged.origin +
         (staged.copy.alongK ? lane * pitch + depth : depth * pitch + lane);
}

INLINE Staged movedBy(Staged staged, uint lane, uint depth) {
  staged.origin = elementOf(staged, lane, depth);
  return staged;
}

// What is left to copy of a panel, from this work-item's first run on.
typedef struct {
  Panel panel;
  int depth;
} Source;

INLINE Source sourceOf(Panel panel, Copy copy, uint depth) {
  Source source = {ownPanel(panel, copy), depth - firstPlace(copy).depth};
  return source;
}

// An asynchronous copy moves at least four bytes. Single 16-bit elements wait
// in registers for a step instead.
INLINE bool isHeld(Copy copy) { return copy.width * sizeof(element) < 4; }

INLINE void copyRun(local element *to, const global element *from, int width,
                    bool isInside) {
  if (width * sizeof(element) == 16)
    COPY_ASYNC("cg", 16, sharedAddress(to), from, isInside, true);
  else if (width * sizeof(element) == 8)
    COPY_ASYNC("ca", 8, sharedAddress(to), from, isInside, true);
  else
    COPY_ASYNC("ca", 4, sharedAddress(to), from, isInside, true);
}

// Starts to read the next step. Whatever lies outside the matrix becomes zeros.
INLINE void readStep(Staged to, element *held, Source *source) {
  const Copy copy = to.copy;
  const int passesAcross = PASSES_ACROSS(copy.lanes, copy.alongK, copy.width);
  const Place nextLine = shiftOf(copy, passesAcross);
  int length = copy.alongK ? source->depth : source->panel.lanes;
  int lines = copy.alongK ? source->panel.lanes : source->depth;
  Panel walker = source->panel;
  UNROLL for (int pass = 0; pass < passesOf(copy); ++pass) {
    Place shift = shiftOf(copy, pass);
    int along = copy.alongK ? shift.depth : shift.lane;
    int line = copy.alongK ? shift.lane : shift.depth;
    if (pass > 0 && along == 0)
      walker.origin = addressIn(walker, nextLine.lane, nextLine.depth);
    // The compiler would else keep an address and a test for each pass.
    int linesInside = along < length ? lines : 0;
    asm("" : "+l"(walker.origin), "+r"(linesInside));
    bool isInside = line < linesInside;
    if (isHeld(copy))
      held[pass] = isInside && takesPart(copy, pass) ? walker.origin[along] : 0;
    else if (takesPart(copy, pass))
      copyRun(elementOf(to, shift.lane, shift.depth), walker.origin + along,
              copy.width, isInside);
  }
  source->panel.origin = addressIn(source->panel, 0, TILE_K);
  source->depth -= TILE_K;
}

// Call this once before `fillStage`.
INLINE void primeCopy(Staged to, element *held, Source *source) {
  if (isHeld(to.copy))
    readStep(to, held, source);
}

INLINE void fillStage(Staged to, element *held, Source *source) {
  Place first = firstPlace(to.copy);
  to = movedBy(to, first.lane, first.depth);
  UNROLL for (int pass = 0; pass < passesOf(to.copy); ++pass) {
    Place shift = shiftOf(to.copy, pass);
    if (isHeld(to.copy) && takesPart(to.copy, pass))
      *elementOf(to, shift.lane, shift.depth) = held[pass];
  }
  readStep(to, held, source);
}
