// Reads many logic files at once.

#ifndef GEMM_FORMATS_TENSILE_FOLDER_H
#define GEMM_FORMATS_TENSILE_FOLDER_H

#include "gemm/Model/Library.h"

namespace gemm::tensile {

/// The YAML files at any depth under `folder`, sorted. There must be one.
Result<std::vector<std::string>> findLogicFiles(const std::string &folder);

struct ReadOptions {
  /// Holds only what a look-up needs. Such a library cannot be exported.
  bool lookupOnly = false;
  /// Libraries that this refuses are dropped as soon as they are read. It is
  /// called on several threads.
  std::function<bool(const Library &)> wanted;
  /// Shows progress on standard error when reading takes more than a moment.
  bool showProgress = true;
};

struct LogicFiles {
  /// In the order asked for, named after their files, with distinct names.
  std::vector<Library> libraries;
  /// The file of each library.
  std::vector<std::string> paths;
  /// One for each file that could not be read. The others still are.
  std::vector<Error> errors;
};

/// Reads in parallel.
LogicFiles readLogicFiles(const std::vector<std::string> &paths,
                          const ReadOptions &options = {});

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_FOLDER_H
