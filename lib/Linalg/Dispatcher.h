// Replaces a dynamic op by a call of a selector, and a case for each solution.

#ifndef GEMM_LIB_LINALG_DISPATCHER_H
#define GEMM_LIB_LINALG_DISPATCHER_H

#include "Chooser.h"
#include "gemm/Selection/Prune.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace gemm {

class Dispatcher {
public:
  struct Options {
    /// Whether cases are chains of `scf.if`, in functions that ops share.
    bool usesIf = false;
    /// Applies to each selector, if it states anything.
    PruneBudget cap;
    /// As `setChoice` takes them.
    llvm::ArrayRef<std::string> exports;
  };

  explicit Dispatcher(const Options &options) : options(options) {}

  /// Call this for every plan before any is carried out, since they share
  /// selectors.
  void announce(const Plan &plan);

  /// Erases the plan's op.
  Status carryOut(const Plan &plan);

private:
  struct Selector {
    /// One for each op that asks it.
    std::vector<Consultation> users;
    /// For each of its answers, the stage's solution.
    std::vector<SolutionId> solutions;
    /// With `usesIf`, a wrapper that takes disguised arguments.
    mlir::func::FuncOp function;
  };

  Selector &selectorFor(mlir::Operation *op, const Consultation &consultation);
  Status define(Selector &selector, mlir::Operation *op);

  /// These two give the values that stand for the op's results.
  Result<mlir::ValueRange> buildCases(mlir::OpBuilder &builder,
                                      const GemmOp &gemm,
                                      std::span<const Consultation> left);
  Result<mlir::ValueRange> callSharedCases(const Plan &plan);

  /// Adds `function` to the module of `user`, under a free name.
  void adopt(mlir::func::FuncOp function, mlir::Operation *user);
  std::string freeName(mlir::Operation *user, const std::string &stem);

  Options options;
  mlir::SymbolTableCollection symbols;
  /// By symbol table, stage, and region unless all regions share one.
  std::map<std::tuple<mlir::Operation *, const Router::Stage *, std::string>,
           Selector>
      selectors;
  /// By symbol table, the op's text, and the rules that it consults.
  std::map<
      std::tuple<mlir::Operation *, std::string, std::vector<const Rules *>>,
      mlir::func::FuncOp>
      sharedCases;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_DISPATCHER_H
