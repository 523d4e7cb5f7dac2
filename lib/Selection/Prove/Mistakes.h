// Finds what is valid in a library, but can hardly be what its author meant.

#ifndef GEMM_LIB_SELECTION_PROVE_MISTAKES_H
#define GEMM_LIB_SELECTION_PROVE_MISTAKES_H

#include "gemm/Model/Library.h"

namespace gemm {

struct LikelyMistake {
  std::string message;
  /// Where it is: in a rule, or else in a solution.
  const Rule *rule = nullptr;
  SolutionId solution = kNoSolution;
};

/// Rules that no size gets an answer from, and free parameters that were meant
/// as a solution's tiling or `requires`.
std::vector<LikelyMistake> findLikelyMistakes(const Library &library);

} // namespace gemm

#endif // GEMM_LIB_SELECTION_PROVE_MISTAKES_H
