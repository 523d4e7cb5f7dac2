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

} // namespace gemm

#endif // GEMM_CONVERSION_DISPATCH_H
