// Boxes of sizes, and the values that expressions take in them.

#ifndef GEMM_MODEL_BOX_H
#define GEMM_MODEL_BOX_H

#include "gemm/Model/Expr.h"

namespace gemm {

/// Both ends are included.
struct Interval {
  int64_t least, most;
};

/// The sizes from `least` to `most` in every dimension.
struct Box {
  Size least;
  Size most{kMaxExtent, kMaxExtent, kMaxExtent, kMaxExtent};

  bool empty() const;
  bool contains(const Size &size) const;
  /// Grows the box to hold `size`.
  void include(const Size &size);
  /// Bounds the values that `expr` takes in the box.
  Interval rangeOf(const Expr &expr) const;
};

} // namespace gemm

#endif // GEMM_MODEL_BOX_H
