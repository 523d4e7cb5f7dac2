// The table of formats, and reading and writing through it.

#ifndef GEMM_LIB_FORMATS_FORMATS_H
#define GEMM_LIB_FORMATS_FORMATS_H

#include "Formats/Common/Format.h"
#include "gemm/Formats/Results.h"
#include "gemm/Formats/TableMeaning.h"

namespace gemm {

/// In the order that they are tried on a file.
FormatList formats();

/// Those of the format that governs `library`, or else the native ones.
const Conventions &conventionsOf(const Library &library);

/// A file or a folder to read.
struct Input {
  Input(std::string path = {}) : path(std::move(path)) {}

  std::string path;
  /// If set, `path` is only a name for messages.
  std::optional<std::string> contents;
  /// Null to tell the format from the contents.
  const Format *format = nullptr;
  TableMeaning meaning;

  Result<SourceFile> read() const;
};

/// A folder's bad files are listed, and the rest still read.
Result<LogicFiles> readLogic(const Input &input, const ReadOptions &options,
                             Places &places);
/// `solutions` takes the place of the path in `options`, and may have no path.
Result<ImportedResults> readResults(std::span<const Input> inputs,
                                    const Input &solutions,
                                    const ImportOptions &options);
Result<CallList> readCallList(const Input &input);

/// The files to write: in the format that the ending of `path` names, or else
/// in the one that the libraries were read from.
Result<std::vector<SourceFile>> writeLogic(const LogicFolder &folder,
                                           const std::string &path,
                                           std::vector<Error> &warnings);

} // namespace gemm

#endif // GEMM_LIB_FORMATS_FORMATS_H
