// Builds the arith and scf ops that run rules.

#ifndef GEMM_LIB_CONVERSION_DISPATCHBUILDER_H
#define GEMM_LIB_CONVERSION_DISPATCHBUILDER_H

#include "CheapestSearch.h"
#include "gemm/Model/Rules.h"

namespace gemm {

/// Every rule yields an i32: a solution number, or -1 when it does not answer.
class DispatchBuilder {
public:
  /// `builder` is in `function`, whose arguments are m, n, k and batch.
  DispatchBuilder(mlir::ImplicitLocOpBuilder &builder,
                  mlir::func::FuncOp function,
                  std::span<const Solution> solutions, CheapestSearch &cheapest)
      : builder(builder), function(function), solutions(solutions),
        cheapestSearch(cheapest) {}

  /// Gives -1 outside the domain, where the arithmetic could overflow.
  mlir::Value lowerSelector(const Rules &rules);

private:
  using Branch = llvm::function_ref<mlir::Value()>;

  Scalar extent(Dim dim) {
    return {&builder, function.getArgument(unsigned(dim))};
  }
  Scalar constant(int64_t value) { return extent(Dim::M).like(value); }
  Scalar answer(SolutionId solution);
  mlir::Value branch(Scalar condition, Branch ifTrue, Branch ifFalse);

  Scalar lower(const Expr &expr);
  Scalar lower(const Constraint &constraint);
  mlir::Value lower(const Rules &rules);
  mlir::Value lower(const Pick &pick);
  mlir::Value lower(const Exact &exact);
  mlir::Value lower(const Cheapest &cheapest);
  mlir::Value lower(const Nearest &nearest);
  mlir::Value lower(const When &when);
  mlir::Value lower(const Range &range);

  Scalar mayHaveEntry(const Exact &exact);
  mlir::Value search(std::span<const Exact::Entry> entries);
  mlir::Value search(Scalar subject, std::span<const int64_t> bounds,
                     std::span<const Rules> cases);

  mlir::ImplicitLocOpBuilder &builder;
  mlir::func::FuncOp function;
  std::span<const Solution> solutions;
  CheapestSearch &cheapestSearch;
};

} // namespace gemm

#endif // GEMM_LIB_CONVERSION_DISPATCHBUILDER_H
