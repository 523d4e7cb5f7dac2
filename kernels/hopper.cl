// Hopper's tensor copy engine and transaction barriers, from OpenCL.

// NVIDIA's OpenCL compiler targets sm_90, whose assembler refuses instructions
// of sm_90a. They go in as marked comments, which the host then uncovers.
#define SM90A "//sm_90a "

INLINE void initBarrier(uint barrier, uint arrivals) {
  asm volatile("mbarrier.init.shared::cta.b64 [%0], %1;" ::"r"(barrier),
               "r"(arrivals)
               : "memory");
}

INLINE void arrive(uint barrier) {
  asm volatile("mbarrier.arrive.shared::cta.b64 _, [%0];" ::"r"(barrier)
               : "memory");
}

// Arrives, and makes the barrier wait for `bytes` of copies as well.
INLINE void arriveExpecting(uint barrier, uint bytes) {
  asm volatile(
      "mbarrier.arrive.expect_tx.shared::cta.b64 _, [%0], %1;" ::"r"(barrier),
      "r"(bytes)
      : "memory");
}

// Arrives once this work-item's `cp.async` copies so far are complete.
INLINE void arriveAfterCopies(uint barrier) {
  asm volatile(
      "cp.async.mbarrier.arrive.noinc.shared::cta.b64 [%0];" ::"r"(barrier)
      : "memory");
}

// The copy engine and `wgmma` are sure to see what work-items wrote to local
// memory only after this.
INLINE void showToAsyncUnits(void) {
  asm volatile("fence.proxy.async.shared::cta;" ::: "memory");
}

// Waits for the end of the barrier's latest phase of this parity.
INLINE void awaitPhase(uint barrier, uint parity) {
  asm volatile("{ .reg .pred done;\n"
               "again: mbarrier.try_wait.parity.shared::cta.b64 done, [%0], %1;"
               "  @!done bra again; }" ::"r"(barrier),
               "r"(parity)
               : "memory");
}

// A tensor map tells the copy engine a matrix's place and shape. The host never
// learns a buffer's address, so each work-group writes its own maps.
#define MAP_BYTES 128
// Copies move boxes of lines. Each line gets 128 bytes of local memory,
// swizzled, and so holds at most this many elements.
#define BOX_LINE 64

#define SET_FIELD(map, field, operands, value)                                 \
  asm volatile(SM90A "tensormap.replace.tile." field " [%0], " operands ";"    \
               :                                                               \
               : "r"(map), value                                               \
               : "memory")
#define B32 ".shared::cta.b1024.b32"
#define B64 ".shared::cta.b1024.b64"
#define SET_DIMENSION(map, index, extent, box)                                 \
  SET_FIELD(map, "global_dim" B32, #index ", %1", "r"(extent));                \
  SET_FIELD(map, "box_dim" B32, #index ", %1", "r"(box));                      \
  SET_FIELD(map, "element_stride" B32, #index ", %1", "r"(1))

// A batch of matrices as they lie in memory, and the shape of a box.
typedef struct {
  const global element *matrix;
  Layout layout;
  uint lineLength, lines, batch, boxLength, boxLines;
} Tensor;

// `map` starts as zeros.
INLINE void describeTensor(uint map, Tensor tensor) {
  // The copy engine takes no batch stride of 0: a shared operand is one matrix.
  Layout layout = tensor.layout;
  uint batch = layout.batchStride ? tensor.batch : 1;
  if (!layout.batchStride)
    layout.batchStride = layout.leadingDim;
  SET_FIELD(map, "global_address" B64, "%1",
            "l"(tensor.matrix + layout.offset));
  SET_FIELD(map, "rank" B32, "%1", "n"(2));         // Three dimensions.
  SET_FIELD(map, "elemtype" B32, "%1", "n"(1));     // Any 16 bits.
  SET_FIELD(map, "swizzle_mode" B32, "%1", "n"(3)); // Within 128 bytes.
  SET_DIMENSION(map, 0, tensor.lineLength, tensor.boxLength);
  SET_DIMENSION(map, 1, tensor.lines, tensor.boxLines);
  SET_DIMENSION(map, 2, batch, 1);
  SET_FIELD(map, "global_stride" B64, "0, %1", "l"(layout.leadingDim * 2));
  SET_FIELD(map, "global_stride" B64, "1, %1", "l"(layout.batchStride * 2));
}

// A whole warp drafts a map in local memory, and hands it to the copy engine at
// `to`.
INLINE void writeMap(global uchar *to, local uint *draft, Tensor tensor) {
  uint map = sharedAddress(draft);
  draft[itemOfWarp()] = 0;
  asm volatile("bar.warp.sync -1;" ::: "memory");
  if (itemOfWarp() == 0)
    describeTensor(map, tensor);
  asm volatile("bar.warp.sync -1;" ::: "memory");
  asm volatile("tensormap.cp_fenceproxy.global.shared::cta.tensormap::generic"
               ".release.gpu.sync.aligned [%0], [%1], 128;" ::"l"(to),
               "r"(map)
               : "memory");
}

INLINE void acquireMap(global uchar *map) {
  asm volatile("{ .reg .b64 generic; cvta.global.u64 generic, %0;"
               "  fence.proxy.tensormap::generic.acquire.gpu [generic], 128; }"
               ::"l"(map)
               : "memory");
}

// A box's first element in its line, its first line, and its matrix.
typedef struct {
  uint start, line, batch;
} Corner;

// Starts to copy a box. Whatever lies outside the matrix arrives as zeros.
INLINE void loadBox(uint to, global uchar *map, Corner corner, uint barrier) {
  asm volatile("{ .reg .b64 generic; cvta.global.u64 generic, %1;"
               "  cp.async.bulk.tensor.3d.shared::cluster.global"
               ".mbarrier::complete_tx::bytes"
               " [%0], [generic, {%2, %3, %4}], [%5]; }" ::"r"(to),
               "l"(map), "r"(corner.start), "r"(corner.line), "r"(corner.batch),
               "r"(barrier)
               : "memory");
}
