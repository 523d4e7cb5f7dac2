// Hands each input to the reader of its format.

#include "gemm/Formats/Results.h"

#include "Formats/Native/NativeResults.h"
#include "ResultsFiles.h"
#include "gemm/Formats/Tensile/Benchmarks.h"
#include "gemm/Formats/Tuners.h"
#include "gemm/Support/Text.h"

namespace gemm {

/// A time where `requires` is false suggests that the constraint is wrong.
static void warnOfIllegalTimes(const Library &library, const std::string &file,
                               ResultsBuilder &results) {
  const Table &table = library.measurements;
  int64_t count = 0;
  std::string first;
  for (size_t row = 0; row < table.rows(); ++row)
    for (SolutionId id = 0; id < std::ssize(library.solutions); ++id)
      if (isTime(table.at(row, id)) && !library.isLegal(id, table.size(row)) &&
          ++count == 1)
        first =
            concat(quote(library.solutions[id].name), " at ", table.size(row));
  if (count > 0)
    results.warn(
        {concat("ignoring ", countOf(count, "time"),
                " measured where the solution's `requires` is false, as of ",
                first, "; check the constraint"),
         file});
}

Result<ImportedResults> importResults(std::vector<SourceFile> files,
                                      const ImportOptions &options) {
  ResultsBuilder results(options);
  NativeResultsReader native(results);
  if (!options.solutionsPath.empty()) {
    GEMM_TRY_ASSIGN(SourceFile table, readTextFile(options.solutionsPath));
    GEMM_TRY(native.readSolutions(table));
  }

  std::string firstName = files.empty() ? "" : files.front().name;
  std::vector<SourceFile> tensileFiles;
  for (SourceFile &raw : files) {
    GEMM_TRY_ASSIGN(SourceFile file, asText(std::move(raw)));
    if (isTunerFile(file.contents))
      GEMM_TRY(importTunerFile(file, results));
    else if (isTensileBenchmark(file))
      tensileFiles.push_back(std::move(file));
    else
      GEMM_TRY(native.readResults(file));
  }
  GEMM_TRY(readTensileBenchmarks(tensileFiles, results));
  native.finish();

  GEMM_TRY_ASSIGN(std::vector<Library> libraries, results.finish());
  if (libraries.empty())
    return results.warnings.empty()
               ? Error{"there are no results to read", firstName}
               : results.warnings.front();
  for (const Library &library : libraries)
    warnOfIllegalTimes(library, firstName, results);
  return ImportedResults{std::move(libraries), std::move(results.warnings)};
}

Result<ImportedResults> importResults(const std::vector<std::string> &paths,
                                      const ImportOptions &options) {
  GEMM_TRY_ASSIGN(std::vector<SourceFile> files,
                  gatherInputs(paths, options.solutionsPath));
  return importResults(std::move(files), options);
}

} // namespace gemm
