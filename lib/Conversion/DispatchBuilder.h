// Builds the arith and scf ops that run rules.

#ifndef GEMM_LIB_CONVERSION_DISPATCHBUILDER_H
#define GEMM_LIB_CONVERSION_DISPATCHBUILDER_H

#include "gemm/Model/Library.h"
#include "mlir/IR/Builders.h"

namespace gemm {

/// Every rule yields an i32: a solution number, or -1 when it does not answer.
class DispatchBuilder {
public:
  /// `extents` are i64 values of m, n, k and batch.
  DispatchBuilder(mlir::OpBuilder &builder, mlir::Location location,
                  std::span<const Solution> solutions,
                  llvm::ArrayRef<mlir::Value> extents)
      : builder(builder), location(location), solutions(solutions),
        extents(extents) {}

  /// Gives -1 outside the domain, where the arithmetic could overflow.
  mlir::Value lowerSelector(const Rules &rules);

private:
  using Branch = llvm::function_ref<mlir::Value()>;

  mlir::Value constant(int64_t value);
  mlir::Value answer(SolutionId solution);
  mlir::Value compare(mlir::Value lhs, Relation relation, mlir::Value rhs);
  mlir::Value choose(mlir::Value condition, mlir::Value ifTrue,
                     mlir::Value ifFalse);
  mlir::Value branch(mlir::Value condition, Branch ifTrue, Branch ifFalse);

  mlir::Value lower(const Expr &expr);
  mlir::Value lower(const Constraint &constraint);

  mlir::Value lower(const Rules &rules);
  mlir::Value lower(const Pick &pick);
  mlir::Value lower(const Exact &exact) { return search(exact.entries); }
  mlir::Value lower(const Cheapest &cheapest);
  mlir::Value lower(const Nearest &nearest);
  mlir::Value lower(const When &when);
  mlir::Value lower(const Range &range);

  mlir::Value search(std::span<const Exact::Entry> entries);
  mlir::Value search(mlir::Value subject, std::span<const int64_t> bounds,
                     std::span<const Rules> cases);

  mlir::OpBuilder &builder;
  mlir::Location location;
  std::span<const Solution> solutions;
  llvm::SmallVector<mlir::Value, 4> extents;
};

} // namespace gemm

#endif // GEMM_LIB_CONVERSION_DISPATCHBUILDER_H
