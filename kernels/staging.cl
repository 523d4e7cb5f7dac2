// How a work-group shares out the copy of a panel's step to local memory.

// A step of a panel is `lanes` by TILE_K. In global memory it is a stack of
// contiguous lines, each cut into runs of `width` elements. Work-items form a
// grid over the runs, and move it across and down in passes.

#define LINE_LENGTH(lanes, alongK) ((alongK) ? TILE_K : (lanes))
#define LINE_COUNT(lanes, alongK) ((alongK) ? (lanes) : TILE_K)
#define ITEMS_ACROSS(lanes, alongK, width)                                     \
  MIN(LOW_BIT(LINE_LENGTH(lanes, alongK) / (width)), LOW_BIT(THREADS))
#define PASSES_ACROSS(lanes, alongK, width)                                    \
  (LINE_LENGTH(lanes, alongK) / (width) / ITEMS_ACROSS(lanes, alongK, width))
#define PASSES(lanes, alongK, width)                                           \
  (PASSES_ACROSS(lanes, alongK, width) *                                       \
   CEIL_DIV(LINE_COUNT(lanes, alongK),                                         \
            THREADS / ITEMS_ACROSS(lanes, alongK, width)))

// Constants that describe one operand's copy.
typedef struct {
  int lanes;
  bool alongK;
  int width;
} Copy;

typedef struct {
  uint lane, depth;
} Place;

INLINE int passesOf(Copy copy) {
  return PASSES(copy.lanes, copy.alongK, copy.width);
}

INLINE Place placeOf(Copy copy, uint line, uint run) {
  Place place;
  place.lane = copy.alongK ? line : run * copy.width;
  place.depth = copy.alongK ? run * copy.width : line;
  return place;
}

// Where this work-item's run of the first pass starts.
INLINE Place firstPlace(Copy copy) {
  const uint across = ITEMS_ACROSS(copy.lanes, copy.alongK, copy.width);
  uint item = get_local_id(0);
  return placeOf(copy, item / across, item % across);
}

// How far a pass is from the first: a constant, alike for all work-items.
INLINE Place shiftOf(Copy copy, int pass) {
  const int across = ITEMS_ACROSS(copy.lanes, copy.alongK, copy.width);
  const int passesAcross = PASSES_ACROSS(copy.lanes, copy.alongK, copy.width);
  return placeOf(copy, pass / passesAcross * (THREADS / across),
                 pass % passesAcross * across);
}

// False for work-items that the last pass down leaves below the last line.
INLINE bool takesPart(Copy copy, int pass) {
  const int down = THREADS / ITEMS_ACROSS(copy.lanes, copy.alongK, copy.width);
  const int lines = LINE_COUNT(copy.lanes, copy.alongK);
  Place first = firstPlace(copy), shift = shiftOf(copy, pass);
  return lines % down == 0 || (copy.alongK ? first.lane + shift.lane
                                           : first.depth + shift.depth) < lines;
}

// Moves a panel's origin to this work-item's first run.
INLINE Panel ownPanel(Panel panel, Copy copy) {
  Place first = firstPlace(copy);
  panel.origin = addressIn(panel, first.lane, first.depth);
  panel.lanes -= (int)first.lane;
  return panel;
}
