// Hands each input to the reader of its format.

#include "gemm/Formats/Results.h"

#include "Formats.h"
#include "Formats/Native/SolutionColumns.h"
#include "Formats/Tuners/TunerFormats.h"
#include "ResultsFiles.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/MapVector.h"

namespace gemm {

/// A time where `requires` is false suggests that the constraint is wrong.
static void warnOfIllegalTimes(const Library &library, const std::string &file,
                               ResultsBuilder &results) {
  const Table &table = library.measurements;
  int64_t count = 0;
  std::string first;
  for (size_t row = 0; row < table.rows(); ++row)
    for (auto [id, cell] : table.cellsOf(row))
      if (isTime(cell) && !library.isLegal(id, table.size(row)) && ++count == 1)
        first =
            concat(quote(library.solutions[id].name), " at ", table.size(row));
  if (count > 0)
    results.warn(
        {concat("ignoring ", countOf(count, "time"),
                " measured where the solution's `requires` is false, as of ",
                first, "; check the constraint"),
         file});
}

/// The native reader does this as it goes. Other tuners describe their own
/// solutions, so there the table need not list them all.
static void applySolutionsTable(const SolutionCatalog &catalog,
                                const std::string &path,
                                std::span<Library> libraries,
                                ResultsBuilder &results) {
  bool isUsed = false;
  for (Library &library : libraries)
    for (Solution &solution : library.solutions) {
      isUsed |= catalog.knows(solution.name);
      catalog.fillIn(solution, solution.name, results.options.meaning);
    }
  if (!isUsed)
    results.warn({"this table names no solution of the results", path});
}

static Result<ImportedResults> poolResults(std::vector<ResultsFile> files,
                                           const Input &solutions,
                                           const ImportOptions &options) {
  ResultsBuilder results(options);
  SolutionCatalog catalog;
  if (!solutions.path.empty()) {
    GEMM_TRY_ASSIGN(SourceFile raw, solutions.read());
    GEMM_TRY_ASSIGN(SourceFile table, asText(std::move(raw)));
    GEMM_TRY(catalog.readTable(table, options.meaning, results.warnings));
  }
  std::string firstName = files.empty() ? "" : files.front().file.name;
  // In order of first appearance.
  llvm::MapVector<const Format *, std::vector<SourceFile>> byFormat;
  for (auto &[raw, stated] : files) {
    GEMM_TRY_ASSIGN(SourceFile file, asText(std::move(raw)));
    const Format *format =
        stated ? stated : detectFormat(formats(), file, Role::Results);
    // Of all readers, the CSV's says best what a stray file lacks.
    byFormat[format ? format : &kCsvFormat].push_back(std::move(file));
  }
  for (const auto &[format, own] : byFormat)
    GEMM_TRY(format->readResults({own, &catalog}, results));
  bool hasCsv = byFormat.contains(&kCsvFormat);
  if (!hasCsv && options.meaning.unit)
    results.warn(
        {"--unit applies only to a native CSV, and this is none", firstName});
  if (!hasCsv && !byFormat.contains(&kCutlassFormat) &&
      !options.meaning.labelHeadings.empty())
    results.warn({"--label names a column, and this is no table; give a label "
                  "as NAME=VALUE",
                  firstName});

  GEMM_TRY_ASSIGN(std::vector<Library> libraries, results.finish());
  if (libraries.empty())
    return results.warnings.empty()
               ? Error{"there are no results to read", firstName}
               : results.warnings.front();
  if (catalog.hasTable() && byFormat.size() > size_t(hasCsv))
    applySolutionsTable(catalog, solutions.path, libraries, results);
  for (const Library &library : libraries)
    warnOfIllegalTimes(library, firstName, results);
  return ImportedResults{std::move(libraries), std::move(results.warnings),
                         std::move(results.places)};
}

Result<ImportedResults> readResults(std::span<const Input> inputs,
                                    const Input &solutions,
                                    const ImportOptions &options) {
  GEMM_TRY_ASSIGN(std::vector<ResultsFile> files,
                  gatherResultsFiles(inputs, solutions.path));
  return poolResults(std::move(files), solutions, options);
}

Result<ImportedResults> importResults(std::vector<SourceFile> files,
                                      const ImportOptions &options) {
  std::vector<ResultsFile> undetected;
  undetected.reserve(files.size());
  for (SourceFile &file : files)
    undetected.push_back({std::move(file)});
  return poolResults(std::move(undetected), options.solutionsPath, options);
}

Result<ImportedResults> importResults(const std::vector<std::string> &paths,
                                      const ImportOptions &options) {
  return readResults(std::vector<Input>(paths.begin(), paths.end()),
                     options.solutionsPath, options);
}

} // namespace gemm
