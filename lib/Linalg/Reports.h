// What the passes over contractions tell their users.

#ifndef GEMM_LIB_LINALG_REPORTS_H
#define GEMM_LIB_LINALG_REPORTS_H

#include "PassSupport/Remarks.h"
#include "gemm/Support/Result.h"
#include "gemm/Support/Text.h"
#include "mlir/Pass/Pass.h"

namespace gemm {

/// At the file and line that `error` names, or else at `location`.
inline mlir::LogicalResult reportError(mlir::Location location,
                                       const Error &error) {
  return emitError(error.file.empty()
                       ? location
                       : mlir::FileLineColLoc::get(location.getContext(),
                                                   error.file, error.line, 0),
                   error.message);
}

/// Counts the contractions that a pass handled, and names the others.
class Tally {
public:
  /// The second two are such as "LeftAlone" and "left alone".
  Tally(const mlir::Pass &pass, llvm::StringLiteral remarkName,
        llvm::StringLiteral outcome)
      : pass(pass.getArgument()), remarkName(remarkName), outcome(outcome) {}

  void handled() { ++total; }

  void missed(mlir::Operation *op, const Error &reason) {
    ++total;
    ++misses;
    lastMissed = op;
    emitPassRemark(pass, op,
                   {PassRemark::RemarkMissed,
                    remarkName,
                    concat(op->getName().getStringRef(), " is ", outcome, ": ",
                           reason.message),
                    {},
                    /*showsUnasked=*/true});
  }

  /// Gives the total, which is an error if `isStrict` and an op was missed. It
  /// stands at the last such op, since a module often has no line.
  mlir::LogicalResult finish(mlir::Operation *root, bool isStrict) const {
    std::string text = concat(misses, " of ", countOf(total, "contraction"),
                              misses == 1 ? " is " : " are ", outcome);
    if (isStrict && misses > 0)
      return reportError(lastMissed->getLoc(), {text});
    emitPassRemark(pass, lastMissed ? lastMissed : root,
                   {PassRemark::RemarkAnalysis,
                    "Total",
                    text,
                    {{"Contractions", total}, {"Missed", misses}},
                    /*showsUnasked=*/misses > 0});
    return mlir::success();
  }

private:
  llvm::StringRef pass, remarkName, outcome;
  int64_t total = 0, misses = 0;
  mlir::Operation *lastMissed = nullptr;
};

} // namespace gemm

#endif // GEMM_LIB_LINALG_REPORTS_H
