// Reads tuning results in any supported format.

#ifndef GEMM_FORMATS_RESULTS_H
#define GEMM_FORMATS_RESULTS_H

#include "gemm/Formats/ResultsBuilder.h"
#include "gemm/Support/Files.h"

namespace gemm {

struct ImportedResults {
  std::vector<Library> libraries;
  std::vector<Error> warnings;
  /// One for each library.
  std::vector<CellPlaces> places = {};
};

/// `paths` are files, folders or archives. Formats are told from contents.
Result<ImportedResults> importResults(const std::vector<std::string> &paths,
                                      const ImportOptions &options);

/// The same for files that are already in memory.
Result<ImportedResults> importResults(std::vector<SourceFile> files,
                                      const ImportOptions &options);

} // namespace gemm

#endif // GEMM_FORMATS_RESULTS_H
