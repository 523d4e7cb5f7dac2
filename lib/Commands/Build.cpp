// gemm-select build: from results to checked rules.

#include "Driver/Build.h"
#include "Command.h"
#include "Output.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

std::string describeScore(const Evaluation &scores) {
  EfficiencySummary scored = scores.summary();
  if (scores.hasOnlyWinners)
    return formatPercent(scores.agreement());
  if (scored.sizes == 0)
    return "unknown";
  size_t untimed = scores.scores.size() - scored.sizes;
  return formatFixed(scored.geomean, 3) +
         (untimed ? concat(" (without ",
                           countOf(int64_t(untimed), "untimed pick"), ')')
                  : "");
}

std::string describeEstimate(const BuildSummary &built) {
  if (built.expectedByModel)
    return concat("estimate for unseen sizes: efficiency ",
                  formatFixed(*built.expectedByModel, 3),
                  "; a rough one, by the model, since most cells have no time");
  if (!built.estimate.ok())
    return "no estimate for unseen sizes: " + built.estimate.error().message;
  const auto &[fit, nearestSize, bestSingle] = *built.estimate;
  return concat(
      "estimate for unseen sizes: ",
      fit.hasOnlyWinners ? "the winner at " : "efficiency ", describeScore(fit),
      ", best single solution ", describeScore(bestSingle), "; from ",
      fit.scores.size(), " sizes held out",
      built.isGrid ? " of a grid, so expect less between its lines" : "",
      fit.hasOnlyWinners ? ". Only winners were timed, so the loss is unknown"
                         : "");
}

struct Build : Command {
  void declare(Flags &flags) override {
    flags.add("", options.results.inputs, "", "RESULTS...", cl::OneOrMore);
    flags.addOutput(options.output,
                    "Where to write the IR; bytecode if it ends in .mlirbc");
    flags.addResults(options.results);
    flags.add("workload", options.results.workload, "file",
              "Weigh sizes by the calls in this sizes CSV or log");
    flags.reads(Role::Calls, options.results.workload);
    flags.add(
        "strategy", options.strategy, "", "How to choose solutions and rules",
        cl::values(clEnumValN(Strategy::Fit, "fit",
                              "Rules from a learnt cost model (the default)"),
                   clEnumValN(Strategy::TensileWinners, "tensile-winners",
                              "Tensile's range tree over every winner"),
                   clEnumValN(Strategy::TensileImportance, "tensile-importance",
                              "The same, less the unimportant solutions")));
    flags.add("max-solutions", options.maxSolutions, "count",
              "Keep at most this many solutions");
    flags.add(
        "max-loss", options.maxLoss, "fraction",
        "Keep enough solutions to lose at most this at any measured size");
    flags.add("mean-loss", options.meanLoss, "fraction",
              "Keep enough solutions to lose at most this on average");
    flags.add("max-leaves", options.maxLeaves, "count",
              "Give the fitted tree at most this many leaves (128)");
    flags.add("max-candidates", options.maxCandidates, "count",
              "Compare at most this many solutions in a leaf (8)");
    flags.add("tolerance", options.tolerance, "fraction",
              "The most that a measured size may lose to the best solution "
              "kept (0.05)");
    flags.add("noise", options.noise, "fraction",
              "Times that differ by less than this are ties (0.01)");
    flags.add("default", options.defaultSolution, "name",
              "The solution to use where the measurements say too little");
    flags.add("prior", options.priors, "file",
              "Results or IR from another device, layout or label");
    flags.reads(Role::Results, options.priors);
    flags.add("keep-outliers", options.keepOutliers,
              "Trust times that are far from their solution's other times");
    flags.add("no-estimate", options.noEstimate,
              "Do not build again to estimate the efficiency on unseen sizes");
    flags.add("cross-validate", options.crossValidate,
              "Report efficiency on held-out sizes, beside two baselines");
    flags.add("folds", options.folds, "count",
              "Cross-validate in this many folds, each a fit of its own (5)");
    flags.add("no-progress", options.noProgress,
              "Do not announce the stages of a fit");
    flags.add("min-importance", options.minImportance, "fraction",
              "Tensile's SolutionImportanceMin (0.01)");
    flags.add("merge-tolerance", options.mergeTolerance, "fraction",
              "Join ranges if no measured size loses more than this");
    flags.add("allow-gaps", options.allowGaps,
              "Accept that sizes with no legal solution get none");
    flags.add("row-major-calls", options.rowMajorCalls,
              "Let Python take row-major sizes, though the results are not");
    flags.add("rules-only", options.rulesOnly,
              "Leave the measurements out of the IR");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<BuildSummary> summaries,
                    buildLogic(options, console));
    for (const BuildSummary &built : summaries)
      console.note(concat(
          built.library, ": ", countOf(int64_t(built.solutionsIn), "solution"),
          " in, ", built.solutionsOut, " out; ", describe(built.rules),
          options.noEstimate ? "" : "\n  " + describeEstimate(built)));
    return 0;
  }

  BuildOptions options;
};

RegisterCommand<Build>
    buildCommand("build", "Turn tuning results into checked rules",
                 "gemm-select build results.csv --solutions solutions.csv \\\n"
                 "    --name hgemm --max-solutions 32 -o rules.mlir");

} // namespace
} // namespace gemm
