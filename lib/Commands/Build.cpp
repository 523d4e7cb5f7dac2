// gemm-select build: from results to checked rules.

#include "Inputs.h"
#include "Output.h"
#include "gemm/Dialect/Model.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Support/Text.h"
#include "gemm/Transforms/Pipelines.h"
#include "mlir/Pass/PassManager.h"
#include "llvm/Support/FileSystem.h"

namespace gemm {
namespace {

enum class Strategy { Fit, TensileWinners, TensileImportance };

class Build : public Command {
public:
  Result<int> run() override {
    GEMM_TRY(checkFlags());
    GEMM_TRY(checkOutput());
    GEMM_TRY_ASSIGN(std::vector<Library> measured, results.import(inputs));
    for (const Library &library : measured)
      GEMM_TRY(checkTable(library));
    if (!workload.empty())
      GEMM_TRY(attachWorkload(measured, workload));

    mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
    // Diagnostics point at the results, since the IR has no file yet.
    auto module = buildModule(
        mlir::FileLineColLoc::get(&context, inputs.front(), 0, 0), measured);
    GEMM_TRY(runPipeline(*module));
    std::vector<Library> built = readLibraries(*module);
    if (rulesOnly)
      module->walk([](MeasurementsOp op) { op.erase(); });
    GEMM_TRY(saveIR(*module, output));

    for (auto [before, after] : llvm::zip_equal(measured, built))
      llvm::errs() << summaryOf(before, after);
    return 0;
  }

private:
  Status checkFlags() const {
    for (const cl::opt<double> *fraction :
         {&maxLoss, &meanLoss, &tolerance, &noise, &minImportance,
          &mergeTolerance})
      if (fraction->getNumOccurrences() && !(*fraction >= 0))
        return Error{
            concat("--", fraction->ArgStr.str(), " must be at least 0")};
    for (const cl::opt<unsigned> *count :
         {&maxSolutions, &maxLeaves, &maxCandidates})
      if (count->getNumOccurrences() && *count == 0)
        return Error{concat("--", count->ArgStr.str(), " must be at least 1")};
    if (folds < 2)
      return Error{"--folds must be at least 2"};
    if (!prunesByImportance())
      GEMM_TRY(refuse({&minImportance}, "--strategy tensile-importance with no "
                                        "solution count or loss bound"));
    if (strategy == Strategy::Fit)
      return refuse({&mergeTolerance}, "the Tensile strategies");
    return refuse({&maxLeaves, &maxCandidates, &tolerance, &noise,
                   &crossValidate, &folds},
                  "--strategy fit");
  }

  static Status refuse(llvm::ArrayRef<const cl::Option *> options,
                       const char *owner) {
    for (const cl::Option *option : options)
      if (option->getNumOccurrences())
        return Error{
            concat("--", option->ArgStr.str(), " applies only to ", owner)};
    return {};
  }

  Status checkOutput() const {
    GEMM_TRY_ASSIGN(ImportOptions options, results.options());
    std::vector<std::string> read{options.solutionsPath, workload};
    llvm::append_range(read, inputs);
    for (const std::string &path : read)
      if (llvm::sys::fs::equivalent(path, output.getValue()))
        return Error{"-o would overwrite this input; name another file", path};
    return {};
  }

  /// Names the faults of a table that the passes could only report by their
  /// effects.
  Status checkTable(const Library &library) const {
    const Table &table = library.measurements;
    auto rows = llvm::seq<size_t>(0, table.rows());
    if (llvm::all_of(rows, [&](size_t row) {
          return table.fastest(row) == kNoSolution;
        }))
      return Error{
          concat("library ", quote(library.name),
                 " has no time to build from: each cell is empty or a failure"),
          inputs.front()};
    if (strategy != Strategy::Fit || allowGaps || library.solutions.size() == 1)
      return {};
    for (size_t row : rows)
      if (llvm::all_of(table.row(row), isFailure))
        return Error{concat("every solution failed at size ", table.size(row),
                            "; remove that size from the results, or add a "
                            "solution that serves it"),
                     inputs.front()};
    return {};
  }

  bool prunesByImportance() const {
    bool hasBudget = maxSolutions > 0 || maxLoss >= 0 || meanLoss >= 0;
    return strategy == Strategy::TensileImportance && !hasBudget;
  }

  FitRulesPassOptions fitOptions() const {
    bool validates = crossValidate || folds.getNumOccurrences();
    return {.maxSolutions = maxSolutions,
            .maxLoss = maxLoss,
            .meanLoss = meanLoss,
            .maxLeaves = maxLeaves,
            .maxCandidates = maxCandidates,
            .tolerance = tolerance,
            .noise = noise,
            .folds = validates ? int64_t(folds) : 0,
            .progress = !noProgress};
  }

  void addPasses(mlir::PassManager &passes) const {
    if (strategy == Strategy::Fit)
      return addFitPipeline(passes, fitOptions(), allowGaps);
    PruneSolutionsPassOptions budget{
        .maxSolutions = maxSolutions, .maxLoss = maxLoss, .meanLoss = meanLoss};
    if (prunesByImportance())
      budget.minImportance = minImportance;
    addTensilePipeline(passes, budget, mergeTolerance, allowGaps);
  }

  Status runPipeline(mlir::ModuleOp module) const {
    std::optional<Error> firstError;
    mlir::ScopedDiagnosticHandler report(
        module.getContext(), [&](mlir::Diagnostic &diagnostic) {
          if (diagnostic.getSeverity() == mlir::DiagnosticSeverity::Warning)
            warn(toError(diagnostic));
          else if (diagnostic.getSeverity() != mlir::DiagnosticSeverity::Error)
            llvm::errs() << diagnostic << '\n';
          else if (!firstError)
            firstError = toError(diagnostic);
        });
    mlir::PassManager passes(module.getContext());
    addPasses(passes);
    if (mlir::failed(passes.run(module)))
      return firstError.value_or(Error{"a pass failed"});
    return {};
  }

  static std::string summaryOf(const Library &measured, const Library &built) {
    EfficiencySummary efficiency = evaluate(built, measured).summary();
    size_t unscored = measured.measurements.rows() - efficiency.sizes;
    return concat(
        built.name, ": ", countOf(std::ssize(measured.solutions), "solution"),
        " in, ", built.solutions.size(), " out; ",
        describe(countRules(*built.selector)), "\n  on the ",
        countOf(int64_t(efficiency.sizes), "size"), " it was built from: loss ",
        formatPercent(1 - efficiency.geomean), " (efficiency ",
        describe(efficiency), ")\n",
        unscored == 0
            ? ""
            : concat("  ", countOf(int64_t(unscored), "more size"),
                     " not scored for want of a time for the choice\n"));
  }

  cl::list<std::string> inputs{cl::Positional, cl::OneOrMore, cl::sub(flags),
                               cl::desc("RESULTS...")};
  cl::opt<std::string> output{
      "o", cl::sub(flags), cl::init("-"), cl::value_desc("file"),
      cl::desc("Where to write the IR; bytecode if it ends in .mlirbc")};
  ResultsFlags results{flags};
  cl::opt<std::string> workload{
      "workload", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Weigh sizes by the calls in this sizes CSV or log")};
  cl::opt<Strategy> strategy{
      "strategy", cl::sub(flags), cl::desc("How to choose solutions and rules"),
      cl::init(Strategy::Fit),
      cl::values(clEnumValN(Strategy::Fit, "fit",
                            "Rules from a learnt cost model (the default)"),
                 clEnumValN(Strategy::TensileWinners, "tensile-winners",
                            "Tensile's range tree over every winner"),
                 clEnumValN(Strategy::TensileImportance, "tensile-importance",
                            "The same, less the unimportant solutions"))};
  cl::opt<unsigned> maxSolutions{"max-solutions", cl::sub(flags),
                                 cl::value_desc("count"),
                                 cl::desc("Keep at most this many solutions")};
  cl::opt<double> maxLoss{
      "max-loss", cl::sub(flags), cl::init(-1), cl::value_desc("fraction"),
      cl::desc(
          "Keep enough solutions to lose at most this at any measured size")};
  cl::opt<double> meanLoss{
      "mean-loss", cl::sub(flags), cl::init(-1), cl::value_desc("fraction"),
      cl::desc("Keep enough solutions to lose at most this on average")};
  cl::opt<unsigned> maxLeaves{
      "max-leaves", cl::sub(flags), cl::init(FitRulesPassOptions().maxLeaves),
      cl::value_desc("count"),
      cl::desc("Give the fitted tree at most this many leaves (128)")};
  cl::opt<unsigned> maxCandidates{
      "max-candidates", cl::sub(flags),
      cl::init(FitRulesPassOptions().maxCandidates), cl::value_desc("count"),
      cl::desc("Compare at most this many solutions in a leaf (8)")};
  cl::opt<double> tolerance{"tolerance", cl::sub(flags),
                            cl::init(FitRulesPassOptions().tolerance),
                            cl::value_desc("fraction"),
                            cl::desc("The most that a measured size may lose "
                                     "to the best solution kept (0.05)")};
  cl::opt<double> noise{
      "noise", cl::sub(flags), cl::init(FitRulesPassOptions().noise),
      cl::value_desc("fraction"),
      cl::desc("Times that differ by less than this are ties (0.01)")};
  cl::opt<bool> crossValidate{
      "cross-validate", cl::sub(flags),
      cl::desc("Report efficiency on held-out sizes, beside two baselines")};
  cl::opt<unsigned> folds{
      "folds", cl::sub(flags), cl::init(5), cl::value_desc("count"),
      cl::desc("Cross-validate in this many folds, each a fit of its own (5)")};
  cl::opt<bool> noProgress{"no-progress", cl::sub(flags),
                           cl::desc("Do not announce the stages of a fit")};
  cl::opt<double> minImportance{
      "min-importance", cl::sub(flags), cl::init(kTensileMinImportance),
      cl::value_desc("fraction"),
      cl::desc("Tensile's SolutionImportanceMin (0.01)")};
  cl::opt<double> mergeTolerance{
      "merge-tolerance", cl::sub(flags), cl::value_desc("fraction"),
      cl::desc("Join ranges if no measured size loses more than this")};
  cl::opt<bool> allowGaps{
      "allow-gaps", cl::sub(flags),
      cl::desc("Accept that sizes with no legal solution get none")};
  cl::opt<bool> rulesOnly{"rules-only", cl::sub(flags),
                          cl::desc("Leave the measurements out of the IR")};
};

RegisterCommand<Build>
    buildCommand("build", "Turn tuning results into checked rules",
                 "gemm-select build results.csv --solutions solutions.csv \\\n"
                 "    --name hgemm --max-solutions 32 -o rules.mlir");

} // namespace
} // namespace gemm
