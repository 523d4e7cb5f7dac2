// The pass that chooses solutions and rules from a learnt cost model.

#include "gemm/Selection/CrossValidation.h"
#include "gemm/Transforms/LibraryPass.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_FITRULESPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct FitRulesPass : impl::FitRulesPassBase<FitRulesPass> {
  using Base::Base;

  FitOptions optionsFor(LibraryOp op) const {
    FitOptions options{.budget = budgetOf(maxSolutions, maxLoss, meanLoss),
                       .maxLeaves = maxLeaves,
                       .maxCandidates = maxCandidates,
                       .tolerance = tolerance,
                       .noise = noise};
    if (progress)
      options.progress = [op](std::string_view stage) {
        libraryRemark(op) << StringRef(stage) << "...";
      };
    return options;
  }

  Status fit(LibraryOp op, Library &library) const {
    FitOptions options = optionsFor(op);
    GEMM_TRY_ASSIGN(Fit fitted, fitRules(library, options));
    for (const std::string &note : fitted.notes)
      libraryRemark(op) << note;
    if (folds != 0) {
      GEMM_TRY_ASSIGN(Comparison scores,
                      crossValidate(library, options, folds));
      libraryRemark(op) << "efficiency on sizes held out of the fit\n"
                        << StringRef(scores.str()).rtrim();
    }

    std::vector<SolutionId> kept;
    kept.reserve(fitted.library.solutions.size());
    for (const Solution &solution : fitted.library.solutions)
      kept.push_back(library.findSolution(solution.name));
    retainSolutions(op, library, kept);
    updateSelector(op, fitted.library);
    return {};
  }

  void runOnOperation() override {
    auto fitOrReport = [&](LibraryOp op, Library &library) -> LogicalResult {
      if (failed(requireMeasurements(op, library)))
        return failure();
      if (Status status = fit(op, library); !status.ok())
        return libraryError(op) << status.error().message;
      return success();
    };
    if (failed(forEachLibrary(getOperation(), fitOrReport)))
      signalPassFailure();
  }
};

} // namespace
} // namespace gemm
