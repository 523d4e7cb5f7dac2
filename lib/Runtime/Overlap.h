// Whether strided batches of matrices share memory.

#ifndef GEMM_LIB_RUNTIME_OVERLAP_H
#define GEMM_LIB_RUNTIME_OVERLAP_H

#include <cstdint>

namespace gemm {

/// `count` matrices, each of `lines` runs of `length` bytes. All distances are
/// in bytes, and the whole lies within one buffer.
struct Footprint {
  int64_t start, length, lines, lineStep, count, stride;
};

/// Interleaved matrices, such as blocks of one larger matrix, do not overlap.
/// Both give false for a layout that takes over a million steps to decide.
bool overlap(const Footprint &first, const Footprint &second);
bool overlapsItself(const Footprint &batch);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_OVERLAP_H
