// gemm-select coverage: which of an application's calls a library was tuned
// for.

#include "Command.h"
#include "CoverageOutput.h"

namespace gemm {
namespace {

struct CoverageCommand : Command {
  void declare(Flags &flags) override {
    flags.add("", options.logic, "", "LOGIC...", cl::OneOrMore);
    flags.add("log", options.logs, "file",
              "A rocBLAS or hipBLASLt log, a TunableOp file or a sizes CSV; "
              "may be repeated",
              cl::OneOrMore);
    flags.addHardware(options.hardware);
    flags.add("against", options.against, "logic",
              "Show what this other version gains and loses; may be repeated");
    flags.reads(Role::Logic, options.logic);
    flags.reads(Role::Logic, options.against);
    flags.reads(Role::Calls, options.logs);
    flags.addOutput("untuned-csv", csvPath,
                    "Write the untuned problems as a sizes CSV");
    flags.addOutput("untuned-exact", exactPath,
                    "Write them as a tuning config's list of Exact sizes");
    flags.add("top", top, "count",
              "List only this many problems; the totals are still of all");
    flags.add("json", asJson, "Print one JSON object");
  }

  Result<int> run() override {
    GEMM_TRY_ASSIGN(CoverageFindings findings, findCoverage(options, console));
    if (!csvPath.empty())
      GEMM_TRY(writeFile(csvPath,
                         untunedAsCsv(findings.problems, findings.coverage)));
    if (!exactPath.empty())
      GEMM_TRY(writeFile(
          exactPath, untunedAsExactList(findings.problems, findings.coverage)));
    if (csvPath != "-" && exactPath != "-")
      GEMM_TRY((asJson ? printCoverageJson : printCoverageText)(findings, top));
    return 0;
  }

  CoverageOptions options;
  std::string csvPath, exactPath;
  int64_t top = INT64_MAX;
  bool asJson = false;
};

RegisterCommand<CoverageCommand> coverageCommand(
    "coverage", "Show which of a log's calls a library was tuned for",
    "gemm-select coverage Logic/asm_full --arch gfx90a --log app.log \\\n"
    "    --top 20 --untuned-csv untuned.csv");

} // namespace
} // namespace gemm
