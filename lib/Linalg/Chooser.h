// Puts the choices of libraries on linalg ops.

#ifndef GEMM_LIB_LINALG_CHOOSER_H
#define GEMM_LIB_LINALG_CHOOSER_H

#include "Contraction.h"
#include "Model/Router.h"
#include "gemm/Model/Library.h"
#include "gemm/Selection/Region.h"
#include "mlir/IR/SymbolTable.h"

namespace gemm {

class Chooser {
public:
  /// Every dynamic size is expected to lie in `promised`.
  Chooser(std::span<const Library> libraries, Router router, Labels labels,
          SizeRegion promised);

  /// Fails, with the reason, if it leaves `op` without a choice.
  Status choose(mlir::Operation *op);

private:
  /// A library specialised for the static extents of some ops.
  struct Dispatch {
    /// The reachable solutions, by their numbers in the stage's rules.
    std::vector<SolutionId> solutions;
    /// Null if there are none.
    mlir::Operation *function = nullptr;
  };

  // These two are false if no library has an answer.
  bool annotate(mlir::Operation *op, const LinalgGemm &gemm);
  bool branch(mlir::Operation *op, const LinalgGemm &gemm,
              std::span<const Router::Candidate> candidates);

  /// The sizes that `gemm` can have.
  SizeRegion regionOf(const LinalgGemm &gemm) const;

  const Dispatch &dispatchFor(mlir::Operation *op, const Library &library,
                              const SizeRegion &region);

  std::span<const Library> libraries;
  Router router;
  Labels labels;
  SizeRegion promised;
  mlir::SymbolTableCollection symbols;
  /// By symbol table, library and region: a model's layers repeat their shapes.
  std::map<std::tuple<mlir::Operation *, const Library *, std::string>,
           Dispatch>
      dispatches;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_CHOOSER_H
