// Brings every form of GEMM down to the one that a schedule is written for.

#ifndef GEMM_LIB_CPU_PLAINMATMUL_H
#define GEMM_LIB_CPU_PLAINMATMUL_H

#include "gemm/Model/Problem.h"
#include "mlir/IR/Builders.h"

namespace gemm {

/// `c += b * a` for row-major matrices, where `a` and `b` are BLAS's operands.
mlir::Operation *buildMatmul(mlir::OpBuilder &builder, mlir::Location location,
                             mlir::Value a, Transpose transA, mlir::Value b,
                             Transpose transB, mlir::Value c);

/// Replaces `op` by such a matmul, with its attributes, inside loops over its
/// batch. On failure, `op` is as it was.
Status lowerToMatmul(mlir::Operation *op);

} // namespace gemm

#endif // GEMM_LIB_CPU_PLAINMATMUL_H
