// A linalg op seen as a column-major GEMM.
//
// Each loop of the op belongs to one of m, n, k and batch, by the operands that
// it indexes. Several loops of one kind multiply. That also gives a convolution
// its implicit GEMM: the window is part of k.

#ifndef GEMM_LIB_LINALG_CONTRACTION_H
#define GEMM_LIB_LINALG_CONTRACTION_H

#include "MultiplyAdd.h"

namespace gemm {

using Loops = llvm::SmallVector<unsigned, 4>;

class LinalgGemm {
public:
  /// Fails with the reason why `op` is not a GEMM.
  static Result<LinalgGemm> match(mlir::Operation *op);

  Result<GemmForm> form(Widening widening) const;

  /// For each loop, its step under the op's choice; 0 leaves it whole.
  llvm::SmallVector<int64_t> tileSizes(mlir::DictionaryAttr choice) const;

  /// The loops whose extents multiply to `dim`, outermost first.
  const Loops &loopsOf(Dim dim) const { return loops[size_t(dim)]; }

  Extent extentOf(unsigned loop) const { return extents[loop]; }

  /// BLAS's operands, which need not be in linalg's order.
  Multiplicand a, b;
  Transpose transA = Transpose::N, transB = Transpose::N;
  bool isConvolution = false;

private:
  std::array<Loops, kDims.size()> loops;
  /// One for each loop.
  llvm::SmallVector<Extent> extents;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_CONTRACTION_H
