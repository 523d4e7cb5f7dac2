// Tensile's rows in the table of formats.

#ifndef GEMM_LIB_FORMATS_TENSILE_TENSILEFORMATS_H
#define GEMM_LIB_FORMATS_TENSILE_TENSILEFORMATS_H

#include "Formats/Common/Format.h"

namespace gemm::tensile {

extern const Format kBenchmarkFormat, kLogicFormat, kInstalledFormat,
    kBenchOutputFormat, kOverrideFormat;

/// Keeps the names of libraries and files distinct. An empty `fileName` stands
/// for the one that Tensile would give.
void addToFolder(LogicFolder &folder, Library library,
                 const std::string &fileName = {});

/// Takes the libraries out of `files`, with the names that their files have
/// below `path`, where they were read.
LogicFolder asFolder(LogicFiles &files, const std::string &path);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_TENSILEFORMATS_H
