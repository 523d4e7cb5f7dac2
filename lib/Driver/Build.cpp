#include "Build.h"
#include "Selection/Fit/PooledModel.h"
#include "Suggest.h"
#include "Transforms/Priors.h"

#include "Formats/IR/IRFormat.h"
#include "Model/Configs.h"
#include "Model/ImportedLogic.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Registration.h"
#include "gemm/Selection/Screen.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Pipelines.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/FileSystem.h"

namespace gemm {

static bool prunesByImportance(const BuildOptions &options) {
  return options.strategy == Strategy::TensileImportance &&
         !options.maxSolutions && !options.maxLoss && !options.meanLoss;
}

static Status checkOptions(const BuildOptions &options) {
  struct Stated {
    const char *flag;
    std::optional<double> value;
    double least;
    /// Set if the option has no effect as things are.
    const char *onlyFor = nullptr;
  };
  auto given = [](bool isGiven) {
    return isGiven ? std::optional(1.0) : std::nullopt;
  };
  bool fits = options.strategy == Strategy::Fit;
  const char *fitOnly = fits ? nullptr : "--strategy fit";
  for (const auto &[flag, value, least, onlyFor] :
       {Stated{"max-solutions", options.maxSolutions, 1},
        {"max-loss", options.maxLoss, 0},
        {"mean-loss", options.meanLoss, 0},
        {"min-importance", options.minImportance, 0,
         prunesByImportance(options) ? nullptr
                                     : "--strategy tensile-importance with no "
                                       "solution count or loss bound"},
        {"merge-tolerance", options.mergeTolerance, 0,
         fits ? "the Tensile strategies" : nullptr},
        {"max-leaves", options.maxLeaves, 1, fitOnly},
        {"max-candidates", options.maxCandidates, 1, fitOnly},
        {"tolerance", options.tolerance, 0, fitOnly},
        {"noise", options.noise, 0, fitOnly},
        {"cross-validate", given(options.crossValidate), 1, fitOnly},
        {"folds", options.folds, 2, fitOnly},
        {"prior", given(!options.priors.empty()), 1, fitOnly},
        {"default", given(!options.defaultSolution.empty()), 1, fitOnly}}) {
    if (value && !(*value >= least))
      return Error{concat("--", flag, " must be at least ", least)};
    if (value && onlyFor)
      return Error{concat("--", flag, " applies only to ", onlyFor)};
  }
  return {};
}

/// Names the faults of a table that the passes could only report by their
/// effects.
static Status checkTable(const Library &library, const BuildOptions &options) {
  const Table &table = library.measurements;
  const std::string &file = options.results.inputs.front().path;
  if (llvm::all_of(llvm::seq(table.rows()), [&](size_t row) {
        return table.fastest(row) == kNoSolution;
      }))
    return Error{
        concat("library ", quote(library.name),
               " has no time to build from: each cell is empty or a failure"),
        file};
  if (options.strategy != Strategy::Fit || options.allowGaps ||
      library.solutions.size() == 1)
    return {};
  for (size_t row = 0; row < table.rows(); ++row)
    if (std::ranges::count_if(table.cellsOf(row), isFailure, &Cell::value) ==
        std::ssize(library.solutions))
      return Error{concat("every solution failed at size ", table.size(row),
                          "; remove that size from the results, or add a "
                          "solution that serves it"),
                   file};
  return {};
}

static Status checkDefault(std::span<const Library> libraries,
                           const BuildOptions &options) {
  const std::string &name = options.defaultSolution;
  if (name.empty() || llvm::any_of(libraries, [&](const Library &library) {
        return library.findSolution(name) != kNoSolution;
      }))
    return {};
  return Error{concat("--default names ", quote(name),
                      ", but the results have no such solution"),
               options.results.inputs.front().path};
}

static void warnOfMissingTiles(const Library &library,
                               const BuildOptions &options,
                               Listener &listener) {
  if (options.strategy == Strategy::Fit && library.solutions.size() > 1 &&
      llvm::none_of(library.solutions, [](const Solution &solution) {
        return solution.tiling.hasTile();
      }))
    listener.warn(
        {concat(
             "no solution of ", quote(library.name),
             " has a tile, so the fit cannot count waves and chooses less "
             "well; state tile_m and tile_n in the results or in --solutions"),
         options.results.inputs.front().path});
}

static void addBuildPasses(mlir::PassManager &passes,
                           const BuildOptions &options,
                           std::span<const Library> priors) {
  constexpr int64_t kUsualFolds = 5;
  FitRulesPassOptions usual;
  PruneSolutionsPassOptions budget{
      options.maxSolutions.value_or(usual.maxSolutions),
      options.maxLoss.value_or(usual.maxLoss),
      options.meanLoss.value_or(usual.meanLoss)};
  if (options.strategy == Strategy::Fit)
    return addFitWithPriorsPipeline(
        passes,
        {budget.maxSolutions, budget.maxLoss, budget.meanLoss,
         options.maxLeaves.value_or(usual.maxLeaves),
         options.maxCandidates.value_or(usual.maxCandidates),
         options.tolerance.value_or(usual.tolerance),
         options.noise.value_or(usual.noise),
         options.folds.value_or(options.crossValidate ? kUsualFolds : 0),
         !options.noProgress, options.defaultSolution,
         // Reading the results has screened them.
         /*keepOutliers=*/true},
        priors, options.allowGaps);
  if (prunesByImportance(options))
    budget.minImportance =
        options.minImportance.value_or(kTensileMinImportance);
  addTensilePipeline(passes, budget, options.mergeTolerance.value_or(0),
                     options.allowGaps);
}

static Status runPasses(mlir::PassManager &passes, mlir::ModuleOp module,
                        Listener &listener) {
  return catchFirstError(
      *module.getContext(), [&] { return passes.run(module); },
      [&](const mlir::Diagnostic &diagnostic) {
        if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Warning)
          listener.warn(toError(diagnostic));
        else
          listener.note(diagnostic.str());
      });
}

static Result<mlir::OwningOpRef<mlir::ModuleOp>>
buildRules(mlir::MLIRContext &context, std::span<const Library> measured,
           std::span<const Library> priors, const BuildOptions &options,
           Listener &listener) {
  // Diagnostics point at the results, since the IR has no file yet.
  auto module =
      buildModule(mlir::FileLineColLoc::get(
                      &context, options.results.inputs.front().path, 0, 0),
                  measured);
  mlir::PassManager passes(&context);
  addBuildPasses(passes, options, priors);
  GEMM_TRY(runPasses(passes, *module, listener));
  return module;
}

/// Builds again without some sizes, and scores the rules on those.
static Result<Comparison> estimateEfficiency(const Library &measured,
                                             std::span<const Library> priors,
                                             BuildOptions options) {
  constexpr size_t kFewestSizes = 10;
  // A mean over this many sizes is good to about 0.005. Small tables get there
  // with several folds, each of which is quick.
  constexpr size_t kEnoughSizes = 150;
  constexpr int64_t kFolds = 4;
  size_t sizes = measured.measurements.rows();
  if (options.noEstimate)
    return Error{"none was asked for"};
  if (sizes < kFewestSizes)
    return Error{
        concat("that takes ", kFewestSizes, " measured sizes, not ", sizes)};
  options.crossValidate = false;
  options.folds.reset();
  // More leaves would take much longer, and add under 0.003.
  constexpr int64_t kEnoughLeaves = 40;
  if (options.strategy == Strategy::Fit)
    options.maxLeaves =
        std::min(options.maxLeaves.value_or(kEnoughLeaves), kEnoughLeaves);
  auto build = [&](const Library &seen) -> Result<Library> {
    mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
    Listener deaf;
    GEMM_TRY_ASSIGN(auto module,
                    buildRules(context, {&seen, 1}, priors, options, deaf));
    return std::move(readLibraries(*module).front());
  };
  return scoreHeldOut(measured, build, kFolds, kEnoughSizes);
}

static bool beatsBestSingle(const Comparison &estimate) {
  const auto &[fit, nearestSize, bestSingle] = estimate;
  if (fit.hasOnlyWinners)
    return fit.agreement() > bestSingle.agreement();
  // Scores on different sizes cannot be compared.
  constexpr double kLeastGain = 0.002;
  return fit.summary().sizes > bestSingle.summary().sizes ||
         fit.summary().geomean > bestSingle.summary().geomean + kLeastGain;
}

Result<std::vector<BuildSummary>> buildLogic(BuildOptions options,
                                             Listener &listener) {
  GEMM_TRY(checkOptions(options));
  GEMM_TRY(checkSuitsIR(options.output));
  ResultsOptions results = options.results;
  results.outliers =
      options.keepOutliers ? OutlierPolicy::Trust : OutlierPolicy::Drop;
  GEMM_TRY_ASSIGN(std::vector<Library> measured,
                  openResults(results, listener));
  options.allowGaps |= llvm::all_of(measured, [](const Library &library) {
    return library.metadata.contains(kHasOwnFallback);
  });
  GEMM_TRY(checkDefault(measured, options));
  GEMM_TRY_ASSIGN(std::vector<Library> priors,
                  openMeasurements(options.priors, listener));
  for (Library &library : measured) {
    if (options.rowMajorCalls)
      library.metadata.try_emplace(kRowMajor, "calls");
    GEMM_TRY(checkTable(library, options));
    warnOfMissingTiles(library, options, listener);
  }

  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  GEMM_TRY_ASSIGN(auto module,
                  buildRules(context, measured, priors, options, listener));
  std::vector<Library> built = readLibraries(*module);
  if (options.rulesOnly)
    module->walk(eraseMeasurements);
  GEMM_TRY(saveIR(*module, options.output));

  std::vector<BuildSummary> summaries;
  for (auto [before, after] : llvm::zip_equal(measured, built)) {
    // A held-out size would seldom have a time for the rules' choice.
    const Table &table = before.measurements;
    bool isMostlyUntimed =
        options.strategy == Strategy::Fit && !options.noEstimate &&
        fit::PooledModel::suits(table) && !hasOnlyWinners(table);
    Result<Comparison> estimate =
        isMostlyUntimed ? Error{"most cells have no time"}
                        : estimateEfficiency(before, priors, options);
    if (estimate.ok() && before.solutions.size() > 1 &&
        options.maxSolutions != 1 && !beatsBestSingle(*estimate))
      listener.warn(
          {concat("the model did not help: on sizes held out, the rules of ",
                  quote(after.name),
                  " do no better than the best single solution; use that one, "
                  "or measure more sizes"),
           results.inputs.front().path});
    summaries.push_back({after.name, before.solutions.size(),
                         after.solutions.size(), countRules(*after.selector),
                         std::move(estimate), liesOnLines(table.sizes()),
                         isMostlyUntimed ? expectedEfficiencyOf(before, priors)
                                         : std::nullopt});
  }
  return summaries;
}

Result<std::vector<Library>> runPipeline(std::span<const Library> libraries,
                                         std::string_view pipeline,
                                         Listener &listener) {
  registerAllGemmPasses();
  mlir::DialectRegistry registry;
  registerDialects(registry);
  mlir::MLIRContext context(registry, mlir::MLIRContext::Threading::DISABLED);
  mlir::PassManager passes(&context, mlir::ModuleOp::getOperationName());
  std::string complaint;
  llvm::raw_string_ostream complaints(complaint);
  // As mlir-opt spells it. Left in, it would name only modules inside ours.
  llvm::StringRef text = trim(pipeline);
  if (text.ends_with(")") && text.consume_front("builtin.module("))
    text = text.drop_back();
  if (failed(mlir::parsePassPipeline(text, passes, complaints)))
    return Error{concat("cannot read the pipeline ", quote(pipeline), ": ",
                        trim(complaint))};

  auto module = buildModule(mlir::UnknownLoc::get(&context), libraries);
  GEMM_TRY(runPasses(passes, *module, listener));
  std::vector<Library> left = readLibraries(*module);
  if (left.empty())
    return Error{"the pipeline leaves no library"};
  return left;
}

} // namespace gemm
