// The solutions that --solutions names.

#ifndef GEMM_LIB_TUNER_CANDIDATES_H
#define GEMM_LIB_TUNER_CANDIDATES_H

#include "gemm/Support/Result.h"

#include <span>
#include <vector>

namespace gemm::tuner {

struct NamedSolution {
  std::string name;
  /// Empty if it stood on the command line.
  std::string file = {};
  int64_t line = 0;

  Error error(const std::string &cause) const;
};

/// Each of `words` is a name, or a file of names. Repeats are left out.
Result<std::vector<NamedSolution>>
readSolutionNames(std::span<const std::string> words);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CANDIDATES_H
