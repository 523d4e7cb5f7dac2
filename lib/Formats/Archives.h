// Archives and compressed files: tar, zip, gzip, bzip2, xz and zstd.

#ifndef GEMM_LIB_FORMATS_ARCHIVES_H
#define GEMM_LIB_FORMATS_ARCHIVES_H

#include "gemm/Support/Files.h"

#include <functional>
#include <vector>

namespace gemm {

struct Unpacked {
  /// An archive's members are named after it, as in `runs.zip/a.csv`.
  std::vector<SourceFile> files;
  bool wasArchive = false;
};

/// The members of an archive whose names are `wanted`, each unpacked in turn.
/// Any other file gives itself, decompressed.
Result<Unpacked> unpack(SourceFile file,
                        const std::function<bool(const std::string &)> &wanted);

/// For an input that is one file. An archive must hold no other.
Result<SourceFile> unpackOnlyFile(SourceFile file);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_ARCHIVES_H
