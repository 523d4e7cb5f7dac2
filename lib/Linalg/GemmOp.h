// An op that is a GEMM, whether linalg's or one with the interface.

#ifndef GEMM_LIB_LINALG_GEMMOP_H
#define GEMM_LIB_LINALG_GEMMOP_H

#include "Contraction.h"
#include "gemm/Selection/Region.h"
#include "mlir/IR/Builders.h"

namespace gemm {

/// Marks the copy of a dynamic op that runs where the rules give no answer.
inline constexpr llvm::StringLiteral kFallbackAttr = "gemm.fallback";

/// The ops below `root` that may be GEMMs.
llvm::SmallVector<mlir::Operation *> contractionsIn(mlir::Operation *root);

struct GemmOp {
  /// Fails with the reason why `op` is not a GEMM.
  static Result<GemmOp> match(mlir::Operation *op, Widening widening);

  bool isDynamic() const;

  /// The size when each dynamic extent is `dynamicExtent`.
  Size size(int64_t dynamicExtent = 1) const;

  /// The sizes that it can have.
  SizeRegion region() const;

  /// Computes m, n, k and batch as i64 values.
  llvm::SmallVector<mlir::Value> buildSize(mlir::OpBuilder &builder) const;

  /// The form names operands by number, so it holds for a copy of the op too.
  mlir::Operation *op;
  GemmForm form;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_GEMMOP_H
