// gemm-select report: a page that shows what the rules do.

#include "Command.h"
#include "Driver/Score.h"

namespace gemm {
namespace {

struct ReportCommand : Command {
  void declare(Flags &flags) override {
    flags.addLogic(source);
    flags.add("results", options.results.inputs, "file",
              "Times to score the rules on, in place of the logic's own; may "
              "be repeated");
    flags.addResults(options.results);
    flags.add(
        "baseline", options.baselines, "file",
        "A CSV of m, n, k and time_us, to mark in the chart; may be repeated");
    flags.add("k-values", options.kValues, "k,...", "Draw maps at these k",
              cl::CommaSeparated);
    flags.add("batch-values", options.batchValues, "batch,...",
              "Draw maps at these batch counts", cl::CommaSeparated);
    flags.addOutput(pagePath, "Where to write the page");
    flags.addOutput("csv", slicesPath, "Write the maps' slices as CSV");
    flags.addOutput("dot", graphPath, "Write the rule tree for Graphviz");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(Logic logic, openLogic(source, console));
    GEMM_TRY_ASSIGN(Reports reports, reportOn(logic, options, console));
    if (!slicesPath.empty())
      GEMM_TRY(writeFile(slicesPath, renderSlices(reports.byLibrary)));
    if (!graphPath.empty())
      GEMM_TRY(writeFile(graphPath, renderGraph(logic.libraries)));
    if (!pagePath.empty() || (slicesPath.empty() && graphPath.empty()))
      GEMM_TRY(writeFile(pagePath.empty() ? "-" : pagePath,
                         renderPage(reports.byLibrary)));
    return 0;
  }

  LogicOptions source;
  ReportOptions options;
  std::string pagePath, slicesPath, graphPath;
};

RegisterCommand<ReportCommand> reportCommand(
    "report", "Draw what the rules choose, and what that costs, as one page",
    "gemm-select report rules.mlir --results validate.csv -o report.html\n"
    "  gemm-select report rules.mlir --csv slices.csv --dot rules.dot");

} // namespace
} // namespace gemm
