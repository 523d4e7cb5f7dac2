// Turns rules into code.

#ifndef GEMM_LIB_DRIVER_EMIT_H
#define GEMM_LIB_DRIVER_EMIT_H

#include "Inputs.h"

namespace gemm {

struct BackEnd {
  /// Its flag of gemm-translate.
  const char *flag;
  const char *summary, *extension;
  Result<std::string> (*emit)(std::span<const Library>);
};

/// In the order of the C API's `GemmFormat`, so a new one goes last.
std::span<const BackEnd> backEnds();

/// `name`, unless empty, stands for that of the only library, or starts the
/// name of each.
Result<std::string> emitCode(const Logic &logic, const BackEnd &backEnd,
                             const std::string &name, Listener &listener);

/// Replaces each file whole or not at all, and makes the folders that they are
/// in below `root`.
Status writeFiles(std::span<const SourceFile> files, const std::string &root);

} // namespace gemm

#endif // GEMM_LIB_DRIVER_EMIT_H
