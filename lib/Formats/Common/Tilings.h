// From other tools' descriptions of a kernel to our tiling.

#ifndef GEMM_LIB_FORMATS_COMMON_TILINGS_H
#define GEMM_LIB_FORMATS_COMMON_TILINGS_H

#include "gemm/Model/Solution.h"

namespace gemm {

/// The tile and split-k that `parameters` state, under the names that CLBlast,
/// CUTLASS, Triton and Kernel Tuner's examples use.
Tiling tilingOf(const Parameters &parameters);

/// Restates a row-major solution for our column-major sizes: m and n change
/// places in its tiling and its requirement. Its parameters stay the kernel's.
void transpose(Solution &solution);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_COMMON_TILINGS_H
