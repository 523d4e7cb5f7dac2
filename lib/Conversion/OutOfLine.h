// Functions that IREE must not inline, since its passes are slow on large ones.
//
// IREE 3.14 merges two parameters if just some of the calls pass one value for
// both. So such a function gets each argument in a different disguise.

#ifndef GEMM_LIB_CONVERSION_OUTOFLINE_H
#define GEMM_LIB_CONVERSION_OUTOFLINE_H

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace gemm {

inline void keepOutOfLine(mlir::func::FuncOp function) {
  function->setDiscardableAttr("noinline",
                               mlir::UnitAttr::get(function.getContext()));
}

/// Disguises the argument at `position`, or else undoes that.
inline int64_t disguise(int64_t number, size_t position) {
  return number ^ int64_t(position + 1) << 56;
}

inline mlir::Value disguise(mlir::OpBuilder &builder, mlir::Value value,
                            size_t position) {
  mlir::Value mask = mlir::arith::ConstantIntOp::create(
      builder, value.getLoc(), disguise(0, position), 64);
  return mlir::arith::XOrIOp::create(builder, value.getLoc(), value, mask);
}

} // namespace gemm

#endif // GEMM_LIB_CONVERSION_OUTOFLINE_H
