// The passes that remove solutions.

#include "PassSupport/EachLibrary.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_PRUNESOLUTIONSPASS
#define GEN_PASS_DEF_REMOVEINVALIDPASS
#include "gemm/Selection/Efficiency.h"
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct RemoveInvalidPass
    : OnEachLibrary<impl::RemoveInvalidPassBase<RemoveInvalidPass>> {
  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    std::vector<SolutionId> valid = validSolutions(library);
    size_t invalid = library.solutions.size() - valid.size();
    if (invalid == 0)
      return success();
    if (valid.empty())
      return libraryError(op) << "has no valid solution: each is broken, or "
                                 "failed wherever it was tried";
    report(op, {PassRemark::RemarkPassed,
                "Removed",
                "removed " + countOf(invalid, "invalid solution"),
                {{"Removed", invalid}},
                /*showsUnasked=*/true});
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
};

struct PruneSolutionsPass
    : OnEachLibrary<impl::PruneSolutionsPassBase<PruneSolutionsPass>> {
  using OnEachLibrary::OnEachLibrary;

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

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (failed(requireMeasurements(op, library)))
      return failure();
    Result<std::vector<SolutionId>> kept = choose(library);
    if (!kept.ok())
      return libraryError(op) << kept.error().message;
    PassRemark remark{
        PassRemark::RemarkPassed,
        "Pruned",
        concat("kept ", kept->size(), " of ",
               countOf(library.solutions.size(), "solution")),
        {{"Kept", kept->size()}, {"Solutions", library.solutions.size()}},
        /*showsUnasked=*/true};
    // With nothing to compare a winner to, the loss is unknown.
    if (!hasOnlyWinners(library.measurements)) {
      Loss loss = lossOfKeeping(*kept, library);
      remark.text += concat("; mean loss ", formatPercent(loss.mean),
                            ", worst ", formatPercent(loss.worst));
      remark.metrics.emplace_back("MeanLoss", loss.mean);
      remark.metrics.emplace_back("WorstLoss", loss.worst);
    }
    report(op, remark);
    retainSolutions(op, library, *kept);
    return success();
  }
};

} // namespace
} // namespace gemm
