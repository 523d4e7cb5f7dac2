// A problem that an application asks for.

#ifndef GEMM_MODEL_CALL_H
#define GEMM_MODEL_CALL_H

#include "gemm/Model/Labels.h"
#include "gemm/Model/Problem.h"

namespace gemm {

struct Call {
  TypePattern type;
  /// An extent may be 0: applications make empty calls.
  Size size;
  int64_t count = 1;
  /// Where the call first appears.
  int64_t line = 0;
  /// The caller asked for kernels tuned for efficiency per compute unit.
  bool cuEfficiency = false;
  Labels labels = {};
};

} // namespace gemm

#endif // GEMM_MODEL_CALL_H
