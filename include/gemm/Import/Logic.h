// Reads and writes the files that hold libraries.

#ifndef GEMM_IMPORT_LOGIC_H
#define GEMM_IMPORT_LOGIC_H

#include "gemm/Selection/Library.h"
#include "gemm/Support/Files.h"

namespace gemm {

/// The libraries of a LOGIC argument. There is at least one.
Result<std::vector<Library>> loadLogic(const std::string &path);

/// Writes gemm IR: bytecode if `path` ends in .mlirbc, and otherwise text.
Status saveLogic(std::span<const Library> libraries, const std::string &path);

} // namespace gemm

#endif // GEMM_IMPORT_LOGIC_H
