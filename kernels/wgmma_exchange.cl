// A fused split of k, in which the work-groups of a tile trade their sums.

// These PARTNERS run at one time. Each keeps a share of the tile, and posts its
// sums for the rest to the others' mailboxes. Each total is taken in a fixed
// order, so equal calls give equal bits. Without such a split, PARTNERS is 1.

// A share has this many blocks of each strip, and these in all.
#define SHARE_WIDTH CEIL_DIV(WIDTH / 8, PARTNERS)
#define SHARE_BLOCKS (STRIPS * SHARE_WIDTH)
// A mailbox holds this many blocks of each work-item.
#define MAILBOX_BLOCKS ((PARTNERS - 1) * SHARE_BLOCKS)

// The last shares may reach past the tile.
INLINE float4 blockOfShare(const float *sums, int share, int index) {
  int block = share * SHARE_WIDTH + index % SHARE_WIDTH;
  if (block >= WIDTH / 8)
    return 0;
  const float *sum = sums + index / SHARE_WIDTH * STRIP_SUMS + block * 4;
  return (float4)(sum[0], sum[1], sum[2], sum[3]);
}

// The last partner to come turns the counter back to 0.
INLINE void awaitPartners(global uint *counter) {
  awaitWriters(CONSUMERS);
  if (get_local_id(0) == 0 && countEvent(counter, PARTNERS) != PARTNERS - 1)
    asm volatile("{ .reg .b32 count; .reg .pred busy;\n"
                 "again: ld.acquire.gpu.global.u32 count, [%0];"
                 "  setp.ne.u32 busy, count, 0; @busy bra again; }"
                 ::"l"(counter)
                 : "memory");
  awaitWriters(CONSUMERS);
}

// Mail that has been read would else crowd the operands out of the L2 cache,
// and be written to memory. Eight work-items share each line of 128 bytes.
INLINE void discardMail(const global float4 *mail) {
  uint inLine = itemOfWarp() % 8;
  asm volatile("bar.warp.sync -1;" ::: "memory");
  UNROLL for (int i = 0; i < MAILBOX_BLOCKS; i += 8)
    if (i + inLine < MAILBOX_BLOCKS)
      asm volatile("discard.global.L2 [%0], 128;"
                   ::"l"(mail - inLine + (i + inLine) * CONSUMERS)
                   : "memory");
}

// Turns one part's `sums` for a tile into the `totals` of its share. Split
// tiles are counted from the first.
INLINE void exchange(const float *sums, float *totals, uint part, uint tile,
                     global float4 *mailboxes, global uint *counters) {
  mailboxes += tile * PARTNERS * MAILBOX_BLOCKS * CONSUMERS + get_local_id(0);
  float4 kept[SHARE_BLOCKS];
  UNROLL for (int share = 0; share < PARTNERS; ++share) {
    uint slot = share * MAILBOX_BLOCKS + (part - (part > share)) * SHARE_BLOCKS;
    global float4 *to = mailboxes + slot * CONSUMERS;
    UNROLL for (int i = 0; i < SHARE_BLOCKS; ++i) {
      float4 block = blockOfShare(sums, share, i);
      if (share == 0 || share == part)
        kept[i] = block;
      if (share != part)
        to[i * CONSUMERS] = block;
    }
  }
  awaitPartners(counters + tile);
  const global float4 *mail = mailboxes + part * MAILBOX_BLOCKS * CONSUMERS;
  UNROLL for (int i = 0; i < MAILBOX_BLOCKS; ++i)
    kept[i % SHARE_BLOCKS] += mail[i * CONSUMERS];
  UNROLL for (int i = 0; i < SHARE_BLOCKS; ++i) {
    totals[4 * i] = kept[i].x;
    totals[4 * i + 1] = kept[i].y;
    totals[4 * i + 2] = kept[i].z;
    totals[4 * i + 3] = kept[i].w;
  }
  discardMail(mail);
}
