// A linalg op seen as a column-major GEMM.

#ifndef GEMM_LIB_LINALG_CONTRACTION_H
#define GEMM_LIB_LINALG_CONTRACTION_H

#include "gemm/Model/Problem.h"
#include "mlir/IR/Builders.h"

namespace gemm {

/// Whether `op` is a linalg op that sums products, as every GEMM does.
bool isContraction(mlir::Operation *op);

class LinalgGemm {
public:
  /// Fails with the reason why `op` is not a GEMM.
  static Result<LinalgGemm> match(mlir::Operation *op);

  const ProblemType &type() const { return problem; }

  bool isDynamic(Dim dim) const;
  bool isDynamic() const;

  /// The size when each dynamic loop runs `dynamicExtent` times.
  Size size(int64_t dynamicExtent = 1) const;

  /// Computes m, n, k and batch as i64 values.
  llvm::SmallVector<mlir::Value> buildSize(mlir::OpBuilder &builder) const;

  /// For each loop, its step under the op's choice; 0 leaves it whole.
  llvm::SmallVector<int64_t> tileSizes(mlir::DictionaryAttr choice) const;

private:
  mlir::Operation *op = nullptr;
  ProblemType problem;
  /// For each `Dim`, the loops whose extents multiply to it, outermost first.
  std::array<llvm::SmallVector<unsigned, 2>, kDims.size()> loops;
  llvm::SmallVector<int64_t> extents;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_CONTRACTION_H
