#include "Jobs.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/TensileFormats.h"
#include "gemm/Formats/Tensile/Logic.h"
#include "gemm/Formats/Tensile/Rows.h"
#include "gemm/Selection/Efficiency.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/STLExtras.h"

#include <algorithm>

namespace gemm::tensile {

Result<Edit> finishEdit(const LogicFolder &folder, std::string summary,
                        const std::string &output, Listener &listener,
                        const Format *format) {
  std::vector<Error> warnings;
  GEMM_TRY_ASSIGN(
      std::vector<SourceFile> files,
      (format ? format->writeLogic : writeLogic)(folder, output, warnings));
  for (const Error &warning : warnings)
    listener.warn(warning);
  return Edit{std::move(files), std::move(summary)};
}

Result<std::vector<std::pair<std::string, Finding>>> lintLogic(Logic logic) {
  GEMM_TRY(logic.requireSelectors());
  std::vector<std::pair<std::string, Finding>> findings;
  for (Library &library : logic.libraries) {
    std::vector<Finding> mistakes = findMistakes(library),
                         own = shrink(library);
    for (Finding &finding : llvm::concat<Finding>(own, mistakes))
      findings.emplace_back(library.name, std::move(finding));
  }
  return findings;
}

Result<Edit> shrinkLogic(Logic logic, const ShrinkOptions &options,
                         const std::string &output, Listener &listener) {
  GEMM_TRY(logic.requireSelectors());
  LogicFolder folder = asFolder(logic, logic.path);
  std::string summary;
  for (Library &library : folder.libraries) {
    int64_t solutions = std::ssize(library.solutions),
            rows = countRules(*library.selector).exactEntries;
    int64_t kept =
        std::ranges::count(shrink(library, options), false, &Finding::removed);
    summary += concat(library.name, ": removed ",
                      solutions - std::ssize(library.solutions), " of ",
                      countOf(solutions, "solution"), " and ",
                      rows - countRules(*library.selector).exactEntries, " of ",
                      countOf(rows, "row"),
                      kept ? concat("; --lossy would remove ", kept,
                                    " more that some size still gets")
                           : "",
                      '\n');
  }
  return finishEdit(folder, summary, output, listener);
}

Result<Edit> exportAsLogic(Logic logic, const ExportOptions &options,
                           const std::string &output, Listener &listener) {
  GEMM_TRY(logic.requireSelectors());
  LogicFolder folder = asFolder(logic, logic.path);
  std::string summary;
  for (Library &library : folder.libraries) {
    setHardware(library, options.architecture, options.schedule);
    GEMM_TRY(setKindOfFile(library, options.blas, options.table));
    if (isExportable(library))
      continue;
    GEMM_TRY_ASSIGN(RowsReport report, convertToRows(library, options.maxRows));
    summary += concat(library.name, ": ", report, '\n');
    auto score = [&](const Library &results, const char *sizes) {
      EfficiencySummary efficiency = evaluate(library, results).summary();
      if (efficiency.sizes > 0)
        summary += concat("  nearest-row efficiency on ",
                          countOf(int64_t(efficiency.sizes), sizes), ": ",
                          efficiency, '\n');
    };
    if (!library.measurements.empty())
      score(library, "measured size");
    if (!options.results.empty()) {
      GEMM_TRY_ASSIGN(Library results,
                      openResultsFor(library, options.results, {}, listener));
      score(results, "other size");
    }
  }
  return finishEdit(folder, summary, output, listener, &kLogicFormat);
}

} // namespace gemm::tensile
