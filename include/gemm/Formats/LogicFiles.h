// Libraries, as they are read from many files.

#ifndef GEMM_FORMATS_LOGICFILES_H
#define GEMM_FORMATS_LOGICFILES_H

#include "gemm/Model/Library.h"

#include <functional>

namespace gemm {

struct ReadOptions {
  /// Holds only what a look-up needs. Such a library cannot be exported.
  bool lookupOnly = false;
  /// Libraries that this refuses are dropped as soon as they are read. It may
  /// first be shown one without its solutions and rules. It is called on
  /// several threads.
  std::function<bool(const Library &)> wanted;
  /// Shows progress on standard error when reading takes more than a moment.
  bool showProgress = true;
  /// The same as `wanted`, for a reader that learns the device before the rest.
  std::function<bool(const Device &)> wantedDevice = {};
};

struct LogicFiles {
  /// In the order asked for, named after their files, with distinct names.
  std::vector<Library> libraries;
  /// The file of each library.
  std::vector<std::string> paths;
  /// One for each file that could not be read. The others still are.
  std::vector<Error> errors;
  /// What was passed over in the files that were read.
  std::vector<Error> warnings = {};
};

} // namespace gemm

#endif // GEMM_FORMATS_LOGICFILES_H
