// The steps of a CPU schedule that upstream has only for static shapes.

#ifndef GEMM_LIB_LINALG_TILES_H
#define GEMM_LIB_LINALG_TILES_H

#include "gemm/Model/Problem.h"
#include "mlir/IR/PatternMatch.h"

namespace gemm {

/// As `transform.gemm.tile_evenly`. Gives the ops that replace `op`.
Result<llvm::SmallVector<mlir::Operation *>>
tileEvenly(mlir::RewriterBase &rewriter, mlir::Operation *op, Dim dim,
           int64_t size, int64_t least);

/// As `transform.gemm.pack`. Changes `op` in place.
Status packRightOperand(mlir::RewriterBase &rewriter, mlir::Operation *op,
                        int64_t depth);

/// As `transform.gemm.vectorize_dots`. Gives `op` if it stays.
Result<llvm::SmallVector<mlir::Operation *>>
vectorizeDots(mlir::RewriterBase &rewriter, mlir::Operation *op);

} // namespace gemm

#endif // GEMM_LIB_LINALG_TILES_H
