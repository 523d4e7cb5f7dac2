// Where the wgmma family's tiles lie in C.

#define ROUND_UP(a, b) (CEIL_DIV(a, b) * (b))

// The product falls short of the quotient by at most one.
INLINE uint divide(uint number, Divisor divisor) {
  uint quotient = (ulong)number * divisor.reciprocal >> 32;
  return quotient + (number - quotient * divisor.value >= divisor.value);
}

typedef struct {
  uint start, count;
} Span;

// The copy engine is slow on lines outside a matrix. So the last tile starts at
// the first `multiple` from which it reaches the edge, and the one before it is
// cut short.
INLINE Span spanOf(uint tile, uint lanes, uint extent, uint multiple) {
  uint start = tile * lanes;
  uint lastStart = ROUND_UP(extent - min(lanes, extent), multiple);
  if (start >= lastStart)
    return (Span){lastStart, extent - lastStart};
  return (Span){start, min(lanes, lastStart - start)};
}

// Every other band runs backwards, to start with the columns just read.
INLINE uint2 positionOfTile(Schedule schedule, uint tile) {
  uint band = min(divide(tile, schedule.tilesOfBand), schedule.lastBand);
  Divisor height = schedule.bandHeight;
  uint top = band * height.value;
  if (band == schedule.lastBand)
    height = schedule.lastBandHeight;
  uint inBand = tile - band * schedule.tilesOfBand.value;
  uint across = divide(inBand, height);
  return (uint2)(top + inBand - across * height.value,
                 band % 2 ? schedule.lastTileAcross - across : across);
}

// The work covers all of k, until `workAt` splits it.
INLINE Work locate(Problem problem, uint tile, uint part, uint batch) {
  Schedule schedule = problem.schedule;
  uint2 position = positionOfTile(schedule, tile);
  Span rows = spanOf(position.x, schedule.rowsPerTile, problem.m, 8);
  Span columns = spanOf(position.y, schedule.columnsPerTile, problem.n,
                        B_ALONG_K ? 1 : 8);
  return (Work){.batch = batch,
                .part = part,
                .tile = batch * schedule.tilesOfMatrix.value + tile,
                .row = rows.start,
                .column = columns.start,
                .rows = rows.count,
                .columns = columns.count,
                .depth = problem.k};
}
