// The passes that remove solutions.

#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/LibraryPass.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_PRUNESOLUTIONSPASS
#define GEN_PASS_DEF_REMOVEINVALIDPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct RemoveInvalidPass : impl::RemoveInvalidPassBase<RemoveInvalidPass> {
  static LogicalResult removeInvalid(LibraryOp op, Library &library) {
    std::vector<SolutionId> valid = validSolutions(library);
    size_t invalid = library.solutions.size() - valid.size();
    if (invalid == 0)
      return success();
    if (valid.empty())
      return libraryError(op) << "has no valid solution: each is broken, or "
                                 "failed wherever it was tried";
    libraryRemark(op) << "removed " << countOf(invalid, "invalid solution");
    bool breaksRules =
        library.selector &&
        !llvm::includes(valid, referencedSolutions(*library.selector));
    retainSolutions(op, library, valid);
    if (breaksRules) {
      addGuards(*library.selector, library);
      updateSelector(op, library);
    }
    return success();
  }

  void runOnOperation() override {
    if (failed(forEachLibrary(getOperation(), removeInvalid)))
      signalPassFailure();
  }
};

struct PruneSolutionsPass : impl::PruneSolutionsPassBase<PruneSolutionsPass> {
  using Base::Base;

  Result<std::vector<SolutionId>> choose(const Library &library) const {
    PruneBudget budget = budgetOf(maxSolutions, maxLoss, meanLoss);
    if (budget.maxSolutions || budget.maxLoss || budget.meanLoss) {
      if (minImportance >= 0)
        return Error{"min-importance cannot be combined with a budget"};
      return solutionsWithinBudget(library, budget);
    }
    std::vector<SolutionId> kept =
        minImportance >= 0 ? importantSolutions(library, minImportance)
                           : winningSolutions(library);
    if (library.selector)
      llvm::append_range(kept, referencedSolutions(*library.selector));
    keepEverySizeServed(kept, library);
    return kept;
  }

  LogicalResult prune(LibraryOp op, Library &library) const {
    if (failed(requireMeasurements(op, library)))
      return failure();
    Result<std::vector<SolutionId>> kept = choose(library);
    if (!kept.ok())
      return libraryError(op) << kept.error().message;
    Loss loss = lossOfKeeping(*kept, library);
    libraryRemark(op) << "kept " << kept->size() << " of "
                      << countOf(library.solutions.size(), "solution")
                      << "; mean loss " << formatPercent(loss.mean)
                      << ", worst " << formatPercent(loss.worst);
    retainSolutions(op, library, *kept);
    return success();
  }

  void runOnOperation() override {
    if (failed(
            forEachLibrary(getOperation(), [&](LibraryOp op, Library &library) {
              return prune(op, library);
            })))
      signalPassFailure();
  }
};

} // namespace
} // namespace gemm
