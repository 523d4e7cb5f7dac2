// Libraries, as they are read from many files.

#ifndef GEMM_FORMATS_LOGICFILES_H
#define GEMM_FORMATS_LOGICFILES_H

#include "gemm/Model/Library.h"

#include <functional>

namespace gemm {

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

} // namespace gemm

#endif // GEMM_FORMATS_LOGICFILES_H
