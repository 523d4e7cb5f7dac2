#include "Build.h"

#include "Formats/IR/IRFormat.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Registration.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Pipelines.h"
#include "mlir/Pass/PassManager.h"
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
        {"cross-validate",
         options.crossValidate ? std::optional(1.0) : std::nullopt, 1, fitOnly},
        {"folds", options.folds, 2, fitOnly}}) {
    if (value && !(*value >= least))
      return Error{concat("--", flag, " must be at least ", least)};
    if (value && onlyFor)
      return Error{concat("--", flag, " applies only to ", onlyFor)};
  }
  std::vector<Input> read{options.results.solutions, options.results.workload};
  llvm::append_range(read, options.results.inputs);
  for (const Input &input : read)
    if (llvm::sys::fs::equivalent(input.path, options.output))
      return Error{"-o would overwrite this input; name another file",
                   input.path};
  return {};
}

/// Names the faults of a table that the passes could only report by their
/// effects.
static Status checkTable(const Library &library, const BuildOptions &options) {
  const Table &table = library.measurements;
  const std::string &file = options.results.inputs.front().path;
  if (llvm::none_of(table.cells(), isTime))
    return Error{
        concat("library ", quote(library.name),
               " has no time to build from: each cell is empty or a failure"),
        file};
  if (options.strategy != Strategy::Fit || options.allowGaps ||
      library.solutions.size() == 1)
    return {};
  for (size_t row = 0; row < table.rows(); ++row)
    if (llvm::all_of(table.row(row), isFailure))
      return Error{concat("every solution failed at size ", table.size(row),
                          "; remove that size from the results, or add a "
                          "solution that serves it"),
                   file};
  return {};
}

static void addBuildPasses(mlir::PassManager &passes,
                           const BuildOptions &options) {
  constexpr int64_t kUsualFolds = 5;
  FitRulesPassOptions usual;
  PruneSolutionsPassOptions budget{
      options.maxSolutions.value_or(usual.maxSolutions),
      options.maxLoss.value_or(usual.maxLoss),
      options.meanLoss.value_or(usual.meanLoss)};
  if (options.strategy == Strategy::Fit)
    return addFitPipeline(
        passes,
        {budget.maxSolutions, budget.maxLoss, budget.meanLoss,
         options.maxLeaves.value_or(usual.maxLeaves),
         options.maxCandidates.value_or(usual.maxCandidates),
         options.tolerance.value_or(usual.tolerance),
         options.noise.value_or(usual.noise),
         options.folds.value_or(options.crossValidate ? kUsualFolds : 0),
         !options.noProgress},
        options.allowGaps);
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

Result<std::vector<BuildSummary>> buildLogic(const BuildOptions &options,
                                             Listener &listener) {
  GEMM_TRY(checkOptions(options));
  GEMM_TRY_ASSIGN(std::vector<Library> measured,
                  openResults(options.results, listener));
  for (const Library &library : measured)
    GEMM_TRY(checkTable(library, options));

  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  // Diagnostics point at the results, since the IR has no file yet.
  auto module =
      buildModule(mlir::FileLineColLoc::get(
                      &context, options.results.inputs.front().path, 0, 0),
                  measured);
  mlir::PassManager passes(&context);
  addBuildPasses(passes, options);
  GEMM_TRY(runPasses(passes, *module, listener));

  std::vector<BuildSummary> summaries;
  for (auto [before, after] : llvm::zip_equal(measured, readLibraries(*module)))
    summaries.push_back({after.name, before.solutions.size(),
                         after.solutions.size(), before.measurements.rows(),
                         countRules(*after.selector),
                         evaluate(after, before).summary()});
  if (options.rulesOnly)
    module->walk([](MeasurementsOp op) { op.erase(); });
  GEMM_TRY(saveIR(*module, options.output));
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
