// A fused split of k in two, where only half of the sums go through memory.

// The work-group that ends first leaves its sums, and the other adds them to
// its own. A sum of two is the same either way round, so equal calls give equal
// bits.

// A tile's counter counts two arrivals and one hand-over.
#define PAIR_EVENTS 3

// The other work-group is past its last wait, so this one cannot hang.
INLINE void awaitHandOver(global uint *counter) {
  asm volatile("{ .reg .b32 count; .reg .pred busy;\n"
               "again: ld.acquire.gpu.global.u32 count, [%0];"
               "  setp.ne.u32 busy, count, 0; @busy bra again; }" ::"l"(counter)
               : "memory");
}

// True for the work-group whose `sums` are then those of the whole of k.
INLINE bool joinPair(Output out, global uint *counter, float *sums,
                     int writers) {
  bool isLeader = get_local_id(0) == 0;
  global float4 *left = (global float4 *)out.sums + get_local_id(0);
  uint earlier = isLeader ? countEvent(counter, PAIR_EVENTS) : 0;
  if (earlier == 1)
    awaitHandOver(counter);
  bool isSecond = anyWriter(earlier > 0, writers);
  if (!isSecond) {
    UNROLL for (int i = 0; i < TILE_SIZE / writers; i += 4)
      left[i / 4 * writers] =
          (float4)(sums[i], sums[i + 1], sums[i + 2], sums[i + 3]);
    awaitWriters(writers);
    if (isLeader)
      countEvent(counter, PAIR_EVENTS);
    return false;
  }
  UNROLL for (int i = 0; i < TILE_SIZE / writers; i += 4) {
    float4 other = left[i / 4 * writers];
    sums[i] += other.x;
    sums[i + 1] += other.y;
    sums[i + 2] += other.z;
    sums[i + 3] += other.w;
  }
  return true;
}
