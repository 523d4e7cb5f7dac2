// Turns the paths that a user names into files.

#ifndef GEMM_LIB_FORMATS_RESULTSFILES_H
#define GEMM_LIB_FORMATS_RESULTSFILES_H

#include "Formats.h"

#include <filesystem>

namespace gemm {

struct ResultsFile {
  SourceFile file;
  /// Null unless one was stated.
  const Format *format = nullptr;
};

/// Whether a file of this name is read when its folder or archive is.
bool isResultsName(const std::filesystem::path &path);

/// A file as it is, and the results files of a folder or an archive, sorted
/// by name. A CSV comes with any partner that its format gives it. A folder's
/// solutions table is left out.
Result<std::vector<ResultsFile>>
gatherResultsFiles(std::span<const Input> inputs,
                   const std::string &solutionsPath);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_RESULTSFILES_H
