// A selector as func, scf and arith ops.

#ifndef GEMM_CONVERSION_DISPATCH_H
#define GEMM_CONVERSION_DISPATCH_H

#include "gemm/Model/Library.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace gemm {

/// Builds `func.func @name(m, n, k, batch: i64) -> i32`, which decides as
/// `select` does. The func, scf and arith dialects must be loaded.
mlir::func::FuncOp buildSelectFunction(mlir::OpBuilder &builder,
                                       mlir::Location location,
                                       llvm::StringRef name,
                                       const Library &library);

/// Where the weights of cost formulas go.
enum class SelectorStyle {
  /// Into an `scf.index_switch` that a loop reads. LLVM makes arrays of it.
  Tables,
  /// Into the arguments of calls. The only control flow is then `scf.if`.
  Calls
};

/// The same in a given style. Private functions that it calls come before it.
mlir::func::FuncOp buildSelectFunction(mlir::OpBuilder &builder,
                                       mlir::Location location,
                                       llvm::StringRef name,
                                       const Library &library,
                                       SelectorStyle style);

} // namespace gemm

#endif // GEMM_CONVERSION_DISPATCH_H
