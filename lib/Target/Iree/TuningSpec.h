// Choices as a tuning spec: a transform script that IREE runs on each op.

#ifndef GEMM_LIB_TARGET_IREE_TUNINGSPEC_H
#define GEMM_LIB_TARGET_IREE_TUNINGSPEC_H

#include "gemm/Model/Library.h"

namespace gemm::iree {

struct Choice {
  ProblemType type;
  Size size;
  int64_t calls;
  const Solution *solution;
  /// Whether the size is a batch's with its rows joined, as IREE joins them
  /// when the matrices share their other operand.
  bool isJoinedBatch = false;
};

/// A static op gets the solution of its size. IREE compiles a dynamic op once,
/// so that gets the solution that does most of the work of the sizes that it
/// could have, among those that are legal at all of them.
Result<std::string> writeTuningSpec(std::span<const Choice> choices);

} // namespace gemm::iree

#endif // GEMM_LIB_TARGET_IREE_TUNINGSPEC_H
