// Turns the paths that a user names into files.

#ifndef GEMM_LIB_FORMATS_RESULTSFILES_H
#define GEMM_LIB_FORMATS_RESULTSFILES_H

#include "gemm/Support/Files.h"

#include <vector>

namespace gemm {

/// A file as it is, and the results files of a folder or a tar archive, sorted
/// by name. A CSV comes with the YAML of the same stem, as Tensile pairs them.
/// A folder's solutions table is left out.
Result<std::vector<SourceFile>>
gatherInputs(const std::vector<std::string> &paths,
             const std::string &solutionsPath);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_RESULTSFILES_H
