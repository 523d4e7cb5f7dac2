// How an op of any dialect asks for a choice.

#ifndef GEMM_LINALG_INTERFACES_H
#define GEMM_LINALG_INTERFACES_H

#include "gemm/Model/Labels.h"
#include "gemm/Model/Problem.h"
#include "mlir/IR/BuiltinTypeInterfaces.h"
#include "mlir/IR/OpDefinition.h"

namespace gemm {

/// A constant, or a number that is read from an operand at run time.
struct Extent {
  /// `ShapedType::kDynamic` if only the operand tells.
  int64_t constant = 1;
  unsigned operandNumber = 0, dimension = 0;

  /// A dimension of a tensor or a memref, or the value of an integer.
  static Extent of(mlir::OpOperand &operand, unsigned dimension = 0);

  bool isDynamic() const { return mlir::ShapedType::isDynamic(constant); }
};

/// An op, seen as a column-major GEMM.
struct GemmForm {
  ProblemType type;
  /// Each size is the product of its list, and so 1 if that is empty.
  llvm::SmallVector<Extent, 2> m, n, k, batch;
  Labels labels = {};

  const llvm::SmallVector<Extent, 2> &operator[](Dim dim) const {
    return *std::array{&m, &n, &k, &batch}[size_t(dim)];
  }
};

} // namespace gemm

#include "gemm/Linalg/Interfaces.h.inc"

#endif // GEMM_LINALG_INTERFACES_H
