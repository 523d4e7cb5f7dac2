// The `cheapest` rules of one selector, as calls of functions that they share.

#ifndef GEMM_LIB_CONVERSION_CHEAPESTSEARCH_H
#define GEMM_LIB_CONVERSION_CHEAPESTSEARCH_H

#include "Scalar.h"
#include "gemm/Conversion/Dispatch.h"
#include "gemm/Model/Cost.h"

namespace gemm {

/// A free name for something that `function` uses.
std::string nameBeside(mlir::func::FuncOp function, llvm::StringRef ending);

class CheapestSearch {
public:
  CheapestSearch(mlir::func::FuncOp selector,
                 std::span<const Solution> solutions, SelectorStyle style)
      : selector(selector), solutions(solutions), style(style) {}

  /// Gives the answer as an i32. `isLegal` has an i1 for each candidate, or
  /// null for one that always is.
  mlir::Value build(mlir::ImplicitLocOpBuilder &builder,
                    std::span<const Candidate> candidates,
                    llvm::ArrayRef<mlir::Value> isLegal);

  /// Call this when the selector is complete.
  void defineFunctions();

private:
  mlir::Value scanTable(mlir::ImplicitLocOpBuilder &builder,
                        std::span<const Candidate> candidates,
                        llvm::ArrayRef<mlir::Value> isLegal);
  mlir::Value weighEach(mlir::ImplicitLocOpBuilder &builder,
                        std::span<const Candidate> candidates,
                        llvm::ArrayRef<mlir::Value> isLegal);

  /// All its arguments and results are i64, and begin with the extents.
  mlir::func::FuncOp declare(llvm::StringRef ending, size_t arguments,
                             size_t results) const;
  mlir::Value buildScan(mlir::ImplicitLocOpBuilder &builder,
                        mlir::func::FuncOp function, bool saturates) const;
  void defineScan();

  mlir::func::FuncOp selector;
  std::span<const Solution> solutions;
  SelectorStyle style;
  /// Each is null until a rule needs it.
  mlir::func::FuncOp scan, weighQuickly, weighSafely;
  /// The tables of `scan`: the weights of one rule's candidates after
  /// another's, and their distinct tilings and slots.
  std::vector<std::vector<int64_t>> weights, geometries;
};

} // namespace gemm

#endif // GEMM_LIB_CONVERSION_CHEAPESTSEARCH_H
