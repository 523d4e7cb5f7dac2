// What the readers of logic files share.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_IMPORT_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_IMPORT_H

#include "gemm/Model/Library.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/StringRef.h"

namespace gemm::tensile {

/// Whether the `start` of a logic file shows a library that is not `wanted`.
bool isRuledOutByHead(std::string_view start,
                      const std::function<bool(const Library &)> &wanted);

/// The files at any depth whose names, in lower case, are `wanted`; sorted.
Result<std::vector<std::string>>
findFiles(const std::string &folder,
          llvm::function_ref<bool(llvm::StringRef)> wanted);

/// Drops the kernels' parameters, which are most of a library's memory.
void keepWhatLookupNeeds(Library &library);
void makeNamesDistinct(std::vector<Library> &libraries);

/// An identifier, so that generated code can use it.
std::string libraryNameFor(std::string_view path);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_IMPORT_H
