// How results name their own default solution.

#ifndef GEMM_LIB_MODEL_DEFAULTSOLUTION_H
#define GEMM_LIB_MODEL_DEFAULTSOLUTION_H

#include "gemm/Model/Library.h"

namespace gemm {

/// The solution with this parameter set to true is the default, unless the user
/// names another.
inline constexpr const char *kIsDefault = "is_default";

inline SolutionId markedDefault(const Library &library) {
  for (SolutionId id = 0; id < std::ssize(library.solutions); ++id) {
    const Parameters &parameters = library.solutions[id].parameters;
    if (auto mark = parameters.find(kIsDefault);
        mark != parameters.end() && mark->second == Value(true))
      return id;
  }
  return kNoSolution;
}

} // namespace gemm

#endif // GEMM_LIB_MODEL_DEFAULTSOLUTION_H
