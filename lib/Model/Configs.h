// Solutions and sizes in the user's own terms.
//
// A solution's *config* is what its kernel is launched with: its parameters,
// under the names and in the axis order that the user's results gave them.

#ifndef GEMM_LIB_MODEL_CONFIGS_H
#define GEMM_LIB_MODEL_CONFIGS_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Metadata that says what is row-major: the "results", and so the calls too,
/// or only the "calls". The rules themselves are always column-major.
inline constexpr const char *kRowMajor = "row_major";
/// Metadata that maps a tiling field to its heading, where those differ.
inline constexpr const char *kHeadings = "headings";
/// Metadata of logic whose file gives configs and no names.
inline constexpr const char *kIsNameless = "is_nameless";
/// Starts the heading of a parameter that is named like another column.
inline constexpr std::string_view kParameterPrefix = "param_";

inline bool hasRowMajorCalls(const Library &library) {
  return library.metadata.contains(kRowMajor);
}
bool hasRowMajorResults(const Library &library);

/// For each solution, its parameters and then the tiling fields that tell
/// something more, under our names.
std::vector<Value::Map> flatParametersOf(const Library &library);

/// For each solution, its config.
std::vector<Value::Map> configsOf(const Library &library);

/// One name for BLOCK_SIZE_M, BLOCK_M and block_m.
std::string plainNameOf(std::string_view parameter);

/// For each solution of `logic`, the one of `other` that has its name, or else
/// `kNoSolution`. If either is nameless, the only one with its config serves.
std::vector<SolutionId> matchSolutions(const Library &logic,
                                       const Library &other);

} // namespace gemm

#endif // GEMM_LIB_MODEL_CONFIGS_H
