// Hands each input to the reader of its format.

#include "gemm/Import/Results.h"

#include "Inputs.h"
#include "NativeResults.h"
#include "gemm/Import/Tuners.h"
#include "gemm/Tensile/Benchmarks.h"

namespace gemm {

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
  return ImportedResults{std::move(libraries), std::move(results.warnings)};
}

Result<ImportedResults> importResults(const std::vector<std::string> &paths,
                                      const ImportOptions &options) {
  GEMM_TRY_ASSIGN(std::vector<SourceFile> files, gatherInputs(paths));
  return importResults(std::move(files), options);
}

} // namespace gemm
