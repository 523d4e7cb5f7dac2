// The frame of a pass that works on one library at a time.

#ifndef GEMM_LIB_PASSSUPPORT_EACHLIBRARY_H
#define GEMM_LIB_PASSSUPPORT_EACHLIBRARY_H

#include "PassSupport/Remarks.h"
#include "Selection/Prove/ProofBudget.h"
#include "gemm/Transforms/LibraryPass.h"

namespace gemm {

/// `Base` is the class that TableGen made for the pass.
template <typename Base>
struct OnEachLibrary : Base {
  using Base::Base;

  virtual mlir::LogicalResult runOnLibrary(LibraryOp op, Library &library) = 0;

  void runOnOperation() override {
    if (failed(forEachLibrary(this->getOperation(),
                              [&](LibraryOp op, Library &library) {
                                return runOnLibrary(op, library);
                              })))
      this->signalPassFailure();
  }

  void report(LibraryOp op, const PassRemark &remark) const {
    emitPassRemark(this->getArgument(), op, remark);
  }

  /// For a pass that runs under a `ProofBudget`.
  void reportIfBudgetSpent(LibraryOp op) const {
    if (ProofBudget::isSpent())
      report(op, {PassRemark::RemarkMissed,
                  "BudgetSpent",
                  "the prover reached its limit of work, so some rules stay as "
                  "they were",
                  {},
                  /*showsUnasked=*/true});
  }
};

} // namespace gemm

#endif // GEMM_LIB_PASSSUPPORT_EACHLIBRARY_H
