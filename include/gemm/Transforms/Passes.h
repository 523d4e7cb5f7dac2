// The passes over gemm IR. Each works on every library below the op it runs on.

#ifndef GEMM_TRANSFORMS_PASSES_H
#define GEMM_TRANSFORMS_PASSES_H

#include "mlir/Pass/Pass.h"

namespace gemm {

#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "gemm/Transforms/Passes.h.inc"

} // namespace gemm

#endif // GEMM_TRANSFORMS_PASSES_H
