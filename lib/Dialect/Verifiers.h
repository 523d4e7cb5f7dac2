// Checks that several ops share.

#ifndef GEMM_LIB_DIALECT_VERIFIERS_H
#define GEMM_LIB_DIALECT_VERIFIERS_H

#include "gemm/Dialect/GemmDialect.h"

namespace gemm {

/// Checks that `extents` hold `count` distinct sizes of the domain.
mlir::LogicalResult verifySizes(mlir::Operation *op,
                                llvm::ArrayRef<int64_t> extents, size_t count);

/// Checks that each of `names` is a solution of the library that holds `op`.
mlir::LogicalResult verifySolutions(mlir::Operation *op,
                                    llvm::ArrayRef<mlir::Attribute> names,
                                    mlir::SymbolTableCollection &symbols);

} // namespace gemm

#endif // GEMM_LIB_DIALECT_VERIFIERS_H
