// Finds the libraries for an op, and what they can give it.

#ifndef GEMM_LIB_LINALG_CHOOSER_H
#define GEMM_LIB_LINALG_CHOOSER_H

#include "GemmOp.h"
#include "Model/Router.h"

namespace gemm {

/// A library that a dynamic op asks at run time.
struct Consultation {
  const Router::Stage *stage;
  /// The sizes at which it is asked.
  SizeRegion region;
  /// Its selector, specialised for those.
  const Rules *rules;
};

struct Plan {
  GemmOp gemm;
  /// For an op of static size.
  Route route = {};
  /// For a dynamic one. Each is asked when those before it have no answer.
  std::vector<Consultation> consultations = {};
};

class Chooser {
public:
  /// Every dynamic size is expected to lie in `promised`.
  Chooser(std::span<const Library> libraries, Router router, Labels labels,
          SizeRegion promised);

  /// Fails with the reason why `op` can get no choice. A plan points into the
  /// chooser.
  Result<Plan> planFor(mlir::Operation *op, Widening widening);

private:
  /// The kinds of call whose libraries can serve `form`, the better first.
  std::vector<CallKind> kindsServing(const GemmForm &form) const;
  Result<std::vector<const Router::Stage *>>
  candidatesFor(const GemmForm &form);
  Result<Plan> planFor(const GemmOp &gemm);
  std::vector<Consultation> consult(const GemmOp &gemm,
                                    std::span<const Router::Stage *const> all);

  std::span<const Library> libraries;
  Router router;
  Labels labels;
  SizeRegion promised;
  /// By stage and region: a model's layers repeat their shapes.
  std::map<std::pair<const Router::Stage *, std::string>, Rules> specialized;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_CHOOSER_H
