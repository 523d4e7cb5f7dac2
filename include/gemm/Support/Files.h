// Reading and writing whole files.

#ifndef GEMM_SUPPORT_FILES_H
#define GEMM_SUPPORT_FILES_H

#include "gemm/Support/Result.h"

#include <string>
#include <string_view>

namespace gemm {

/// The contents of an input, and the name that messages give it.
struct SourceFile {
  std::string name;
  std::string contents;

  Error error(int64_t line, std::string message) const {
    return {std::move(message), name, line};
  }
};

/// The bytes at `path` ("-" is standard input), unzipped if gzipped.
Result<SourceFile> readFile(const std::string &path);

/// A file that is not gzipped stays as it is.
Result<SourceFile> gunzip(SourceFile zipped);

/// Fails if `file` would grow past the limit on a file's size.
Status appendWithinLimit(SourceFile &file, std::string_view bytes);

/// Drops a byte-order mark, and refuses a file that is empty or is not text.
Result<SourceFile> asText(SourceFile file);

/// `readFile`, then `asText`.
Result<SourceFile> readTextFile(const std::string &path);

/// Replaces the file at `path` whole or not at all ("-" is standard output),
/// and gzips it if the path ends in .gz.
Status writeFile(const std::string &path, std::string_view contents);

/// Whether `path` is a folder, or ends with a slash.
bool isFolder(const std::string &path);

} // namespace gemm

#endif // GEMM_SUPPORT_FILES_H
