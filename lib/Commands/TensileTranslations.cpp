// gemm-translate: Tensile's logic files to IR and back.

#include "Inputs.h"
#include "LogicOutput.h"
#include "Output.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Formats/Results.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Rows.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

class ImportTensile : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    GEMM_TRY(saveLogic(libraries, output));
    return 0;
  }

private:
  LogicFlags logic{flags};
  cl::opt<std::string> output{
      "o", cl::sub(flags), cl::init("-"), cl::value_desc("file"),
      cl::desc("Where to write the IR; bytecode if it ends in .mlirbc")};
};

class ExportTensile : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(LogicFolder folder, LogicFolder::loadRules(path));
    std::string summary;
    for (Library &library : folder.libraries) {

      tensile::setHardware(library, architecture, schedule);
      if (tensile::isExportable(library))
        continue;
      GEMM_TRY_ASSIGN(tensile::RowsReport report,
                      tensile::convertToRows(library, rowBudget()));
      GEMM_TRY_ASSIGN(std::string efficiency, efficiencyOf(library));
      summary += concat(library.name, ": ", report, '\n', efficiency);
    }
    GEMM_TRY(folder.saveAsTensile(output));
    llvm::errs() << summary;
    return 0;
  }

private:
  std::optional<int64_t> rowBudget() const {
    return maxRows.getNumOccurrences() ? std::optional<int64_t>(maxRows)
                                       : std::nullopt;
  }

  /// A line for the library's own measurements, and one for any other results.
  Result<std::string> efficiencyOf(const Library &library) {
    auto score = [&](const Library &results, const char *which) {
      EfficiencySummary efficiency = evaluate(library, results).summary();
      return concat("  nearest-row efficiency on ",
                    countOf(int64_t(efficiency.sizes), which), ": ",
                    describe(efficiency), '\n');
    };
    std::string text =
        library.measurements.empty() ? "" : score(library, "measured size");
    if (resultPaths.empty())
      return text;
    GEMM_TRY_ASSIGN(
        ImportedResults imported,
        importResults(resultPaths, {.defaultType = library.problem}));
    const Library *results = resultsFor(library, imported.libraries);
    if (!results)
      return Error{concat("the results time none of the solutions of ",
                          quote(library.name)),
                   resultPaths.front()};
    return text + score(*results, "other size");
  }

  cl::opt<std::string> path{cl::Positional, cl::init("-"), cl::sub(flags),
                            cl::desc("LOGIC")};
  cl::opt<std::string> output{
      "o", cl::sub(flags), cl::init("-"), cl::value_desc("path"),
      cl::desc("The logic file to write; a folder for several libraries")};
  cl::opt<unsigned> maxRows{
      "max-rows", cl::sub(flags), cl::value_desc("count"),
      cl::desc("Turn rules into at most this many rows (20000)")};
  cl::opt<std::string> architecture{
      "architecture", cl::sub(flags), cl::value_desc("name"),
      cl::desc("The GPU that the file is for, such as gfx90a")};
  cl::opt<std::string> schedule{
      "schedule", cl::sub(flags), cl::value_desc("name"),
      cl::desc("The file's schedule name, such as aldebaran")};
  cl::list<std::string> resultPaths{
      "results", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Also score the rows on these results")};
};

RegisterCommand<ImportTensile>
    fromTensile("--import-tensile",
                "Turn a Tensile logic file or folder into gemm IR",
                "gemm-translate --import-tensile "
                "aldebaran_Cijk_Ailk_Bljk_SB.yaml -o logic.mlir");
RegisterCommand<ExportTensile>
    toTensile("--export-tensile",
              "Write Tensile logic, turning rules into table rows",
              "gemm-translate --export-tensile rules.mlir --architecture "
              "gfx90a \\\n    --max-rows 20000 -o logic.yaml");

} // namespace
} // namespace gemm
