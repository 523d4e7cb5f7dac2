// Reads and writes the files that hold libraries.

#ifndef GEMM_FORMATS_LOGIC_H
#define GEMM_FORMATS_LOGIC_H

#include "gemm/Formats/LogicFiles.h"
#include "gemm/Support/Files.h"

namespace gemm {

/// The libraries of a LOGIC argument: gemm IR, or another project's logic file
/// or folder. There is at least one.
Result<std::vector<Library>> loadLogic(const std::string &path);

/// The same, but a folder's bad files are listed and the rest still read.
Result<LogicFiles> loadLogicFiles(const std::string &path,
                                  const ReadOptions &options = {});

/// Whether the file or folder at `path` holds logic, as against results.
bool holdsLogic(const std::string &path);

/// Writes gemm IR: bytecode if `path` ends in .mlirbc, and otherwise text.
Status saveLogic(std::span<const Library> libraries, const std::string &path);

} // namespace gemm

#endif // GEMM_FORMATS_LOGIC_H
