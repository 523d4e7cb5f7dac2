// What a linalg op multiplies, and in which element types.

#ifndef GEMM_LIB_LINALG_MULTIPLYADD_H
#define GEMM_LIB_LINALG_MULTIPLYADD_H

#include "gemm/Linalg/Interfaces.h"

namespace gemm {

/// Front ends often widen an operand in an op of its own, before the product.
enum class Widening { LookThrough, AsWritten };

/// One of the two matrices of a product.
struct Multiplicand {
  mlir::OpOperand *operand = nullptr;
  /// The narrowest type that it has on its way to the multiplication.
  mlir::Type element;
  bool isUnsigned = false;
};

/// Whether `op` is a linalg op that sums products, as every GEMM does.
bool isContraction(mlir::Operation *op);

/// Fails unless the body of the linalg op `op` adds a product of two inputs to
/// its output. Casts, and the scales and zero points of quantised inputs, may
/// come between.
Result<std::array<Multiplicand, 2>> multiplicandsOf(mlir::Operation *op);

/// A form with only its element types set. `a` and `b` are BLAS's operands.
Result<GemmForm> elementTypesOf(Multiplicand a, Multiplicand b,
                                Widening widening);

} // namespace gemm

#endif // GEMM_LIB_LINALG_MULTIPLYADD_H
