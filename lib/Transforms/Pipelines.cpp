// Each pipeline takes the options of its passes, under the same names.

#include "gemm/Transforms/Pipelines.h"
#include "Priors.h"

#include "mlir/Pass/PassManager.h"
#include <cmath>

using namespace mlir;

namespace gemm {
namespace {

using llvm::cl::desc;
using llvm::cl::init;

/// What every pipeline that builds rules takes.
template <typename Derived>
struct BuildPipelineOptions : PassPipelineOptions<Derived> {
  template <typename T>
  using Option = mlir::detail::PassOptions::Option<T>;

  Option<int64_t> maxSolutions{
      *this, "max-solutions",
      desc("Keep at most this many solutions; 0 for no limit")};
  Option<double> maxLoss{
      *this, "max-loss",
      desc("Lose at most this fraction at any measured size"), init(-1)};
  Option<double> meanLoss{*this, "mean-loss",
                          desc("Lose at most this fraction on average"),
                          init(-1)};
  Option<bool> allowGaps{*this, "allow-gaps", desc("As in --gemm-check-rules")};

private:
  friend Derived;
  BuildPipelineOptions() = default;
};

struct FitPipelineOptions : BuildPipelineOptions<FitPipelineOptions> {
  const FitRulesPassOptions usual;
  const desc asInFit{"As in --gemm-fit-rules"};
  Option<int64_t> maxLeaves{*this, "max-leaves", asInFit,
                            init(usual.maxLeaves)};
  Option<int64_t> maxCandidates{*this, "max-candidates", asInFit,
                                init(usual.maxCandidates)};
  Option<double> tolerance{*this, "tolerance", asInFit, init(usual.tolerance)};
  Option<double> noise{*this, "noise", asInFit, init(usual.noise)};
  Option<int64_t> folds{*this, "cross-validate", asInFit};
  Option<bool> progress{*this, "progress", asInFit};
  Option<std::string> defaultSolution{*this, "default", asInFit};
  Option<bool> keepOutliers{*this, "keep-outliers", asInFit};
  Option<bool> trustFailed{*this, "trust-failed",
                           desc("As in --gemm-check-rules")};
};

struct RangePipelineOptions : BuildPipelineOptions<RangePipelineOptions> {
  Option<double> minImportance{*this, "min-importance",
                               desc("As in --gemm-prune-solutions"), init(-1)};
  Option<double> tolerance{*this, "tolerance",
                           desc("As in --gemm-merge-ranges")};
  Option<bool> trustFailed{*this, "trust-failed",
                           desc("As in --gemm-build-ranges and "
                                "--gemm-check-rules, but on by default"),
                           init(true)};
};

void addFitPasses(OpPassManager &passes, const FitRulesPassOptions &fit,
                  CheckRulesPassOptions check,
                  std::span<const Library> priors = {}) {
  passes.addPass(createRemoveInvalidPass());
  passes.addPass(createFitWithPriorsPass(fit, priors));
  passes.addPass(createCheckRulesPass(check));
}

/// Pruning and merging each lose time, and the losses multiply. This gives
/// merging at most half of a bound, and pruning the rest.
void shareLossBounds(PruneSolutionsPassOptions &prune, double &mergeTolerance) {
  for (double bound : {prune.maxLoss, prune.meanLoss})
    if (bound >= 0)
      mergeTolerance = std::min(mergeTolerance, std::sqrt(1 + bound) - 1);
  for (double *bound : {&prune.maxLoss, &prune.meanLoss})
    if (*bound >= 0 && mergeTolerance > 0)
      *bound = (1 + *bound) / (1 + mergeTolerance) - 1;
}

void addRangePasses(OpPassManager &passes, PruneSolutionsPassOptions prune,
                    double mergeTolerance, CheckRulesPassOptions check) {
  shareLossBounds(prune, mergeTolerance);
  passes.addPass(createRemoveInvalidPass());
  passes.addPass(createPruneSolutionsPass(prune));
  passes.addPass(createBuildRangesPass({check.trustFailed}));
  passes.addPass(createMergeRangesPass({mergeTolerance}));
  passes.addPass(createCheckRulesPass(check));
}

/// `usualImportance` applies unless the options say how to prune.
void registerRangePipeline(StringRef flag, StringRef summary,
                           double usualImportance) {
  PassPipelineRegistration<RangePipelineOptions>(
      flag, summary,
      [=](OpPassManager &passes, const RangePipelineOptions &given) {
        bool isStated = given.maxSolutions != 0 || given.maxLoss >= 0 ||
                        given.meanLoss >= 0 || given.minImportance >= 0;
        addRangePasses(
            passes,
            {given.maxSolutions, given.maxLoss, given.meanLoss,
             isStated ? given.minImportance.getValue() : usualImportance},
            given.tolerance, {given.trustFailed, given.allowGaps});
      });
}

} // namespace

void addFitPipeline(OpPassManager &passes, const FitRulesPassOptions &fit,
                    bool allowGaps) {
  addFitPasses(passes, fit, {.allowGaps = allowGaps});
}

void addFitWithPriorsPipeline(OpPassManager &passes,
                              const FitRulesPassOptions &fit,
                              std::span<const Library> priors, bool allowGaps) {
  addFitPasses(passes, fit, {.allowGaps = allowGaps}, priors);
}

void addTensilePipeline(OpPassManager &passes,
                        const PruneSolutionsPassOptions &prune,
                        double mergeTolerance, bool allowGaps) {
  addRangePasses(passes, prune, mergeTolerance,
                 {.trustFailed = true, .allowGaps = allowGaps});
}

void registerGemmPipelines() {
  PassPipelineRegistration<FitPipelineOptions>(
      "gemm-fit", "Build rules from a learnt cost model, and check them",
      [](OpPassManager &passes, const FitPipelineOptions &given) {
        addFitPasses(passes,
                     {given.maxSolutions, given.maxLoss, given.meanLoss,
                      given.maxLeaves, given.maxCandidates, given.tolerance,
                      given.noise, given.folds, given.progress,
                      given.defaultSolution, given.keepOutliers},
                     {given.trustFailed, given.allowGaps});
      });
  registerRangePipeline(
      "gemm-tensile-winners",
      "Build rules as Tensile's analyzer does, keeping every winner",
      /*usualImportance=*/-1);
  registerRangePipeline(
      "gemm-tensile-importance",
      "Build rules as Tensile's analyzer does, dropping unimportant solutions",
      kTensileMinImportance);
}

} // namespace gemm
