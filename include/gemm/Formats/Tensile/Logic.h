// Tensile's and hipBLASLt's library logic files, as libraries and back.

#ifndef GEMM_FORMATS_TENSILE_LOGIC_H
#define GEMM_FORMATS_TENSILE_LOGIC_H

#include "gemm/Model/Library.h"
#include "gemm/Support/Files.h"

namespace gemm::tensile {

/// Whether `file` begins as a logic file does, in either form.
bool isLogic(const SourceFile &file);

/// The selector answers as today's run time does. That ignores a range tree, so
/// the tree stands last, under a condition that never holds. Whatever else the
/// file says goes into the metadata and the solutions' parameters.
Result<Library> importLogic(const SourceFile &file);

/// Whether `library` came from a logic file.
bool isImported(const Library &library);

/// Names the GPU that an export is for. What is empty stays as it was.
void setHardware(Library &library, const std::string &architecture,
                 const std::string &schedule);

/// Whether the selector is one that `exportLogic` can write: a table, or what
/// `importLogic` gave. `convertToRows` makes one of any other.
bool isExportable(const Library &library);

/// An imported library that is unchanged gives equal data.
Result<std::string> exportLogic(const Library &library,
                                std::vector<Error> &warnings);

/// The name that Tensile would give the library's file.
std::string fileNameOf(const Library &library);

/// The imported range tree, or null.
const Rules *findRangeTree(const Library &library);

/// Makes the selector answer as Tensile did up to version 4.4: by an exact row,
/// and otherwise by the range tree. False if there is no tree.
bool followRangeTree(Library &library);

/// Equal for solutions that build the same kernel.
std::string identityOf(const Solution &solution);

/// In words, what the run time also asks of a call before it uses `solution`.
std::vector<std::string> unjudgedConditions(const Solution &solution);

/// Whether the selector came from decision trees, which have no range leaves.
bool hasDecisionTrees(const Library &library);

/// The solutions that the rules or the tile indices name, ascending; all of
/// them for a library that has no table by design.
std::vector<SolutionId> solutionsInUse(const Library &library);

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_LOGIC_H
