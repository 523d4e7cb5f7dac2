// The pass that chooses solutions and rules from a learnt cost model.

#include "PassSupport/EachLibrary.h"
#include "Priors.h"
#include "gemm/Selection/CrossValidation.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Passes.h"

using namespace mlir;

namespace gemm {

#define GEN_PASS_DEF_FITRULESPASS
#include "gemm/Transforms/Passes.h.inc"

namespace {

struct FitRulesPass : OnEachLibrary<impl::FitRulesPassBase<FitRulesPass>> {
  using OnEachLibrary::OnEachLibrary;

  void tell(LibraryOp op, StringRef name, std::string text) const {
    report(op, {PassRemark::RemarkAnalysis,
                name,
                std::move(text),
                {},
                /*showsUnasked=*/true});
  }

  FitOptions optionsFor(LibraryOp op, const Library &library) const {
    FitOptions options{.budget = budgetOf(maxSolutions, maxLoss, meanLoss),
                       .maxLeaves = maxLeaves,
                       .maxCandidates = maxCandidates,
                       .tolerance = tolerance,
                       .noise = noise,
                       .keepOutliers = keepOutliers};
    if (library.findSolution(defaultSolution) != kNoSolution)
      options.defaultSolution = defaultSolution;
    else if (!defaultSolution.empty())
      emitWarning(op.getLoc())
          << "library " << quote(library.name) << " has no valid solution "
          << quote(defaultSolution.getValue()) << ", so it gets no default";
    if (progress)
      options.progress = [this, op](std::string_view stage) {
        tell(op, "Stage", concat(stage, "..."));
      };
    return options;
  }

  Status fit(LibraryOp op, Library &library) const {
    FitOptions options = optionsFor(op, library);
    std::vector<Library> priors(givenPriors.begin(), givenPriors.end());
    llvm::copy_if(labelled, std::back_inserter(priors),
                  [&](const Library &other) {
                    return other.problem == library.problem &&
                           other.device == library.device &&
                           other.labels != library.labels;
                  });
    options.priors = priors;
    GEMM_TRY_ASSIGN(Fit fitted, fitRules(library, options));
    for (const std::string &note : fitted.notes)
      tell(op, "Note", note);
    if (folds != 0) {
      GEMM_TRY_ASSIGN(Comparison scores,
                      crossValidate(library, options, folds));
      tell(op, "CrossValidation",
           concat("efficiency on sizes held out of the fit\n",
                  trim(scores.str())));
    }

    std::vector<SolutionId> kept;
    kept.reserve(fitted.library.solutions.size());
    for (const Solution &solution : fitted.library.solutions)
      kept.push_back(library.findSolution(solution.name));
    int64_t leaves = countRules(*fitted.library.selector).leaves;
    report(op, {PassRemark::RemarkPassed,
                "Fitted",
                concat("kept ", kept.size(), " of ",
                       countOf(std::ssize(library.solutions), "solution"),
                       ", in a tree of ", leaves,
                       leaves == 1 ? " leaf" : " leaves"),
                {{"Kept", kept.size()},
                 {"Solutions", library.solutions.size()},
                 {"Leaves", leaves}}});
    retainSolutions(op, library, kept);
    updateSelector(op, fitted.library);
    return {};
  }

  /// Libraries that differ only in labels are priors for each other, as they
  /// were before any was fitted.
  void runOnOperation() override {
    labelled = readLibraries(getOperation());
    if (llvm::all_of(labelled, [](const Library &library) {
          return library.labels.empty();
        }))
      labelled.clear();
    OnEachLibrary::runOnOperation();
    labelled.clear();
  }

  LogicalResult runOnLibrary(LibraryOp op, Library &library) override {
    if (failed(requireMeasurements(op, library)))
      return failure();
    if (Status status = fit(op, library); !status.ok())
      return libraryError(op) << status.error().message;
    return success();
  }

  std::span<const Library> givenPriors;
  std::vector<Library> labelled;
};

} // namespace

std::unique_ptr<Pass>
createFitWithPriorsPass(const FitRulesPassOptions &options,
                        std::span<const Library> priors) {
  auto pass = std::make_unique<FitRulesPass>(options);
  pass->givenPriors = priors;
  return pass;
}

} // namespace gemm
