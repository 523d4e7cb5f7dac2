// Keeps apart the names that the libraries of one header define.

#ifndef GEMM_LIB_TARGET_C_NAMECLASHES_H
#define GEMM_LIB_TARGET_C_NAMECLASHES_H

#include "gemm/Support/Result.h"

#include <span>

namespace gemm {

/// The code of one library. Each name that it defines starts with `prefix`.
struct CSection {
  std::string library, prefix, code;
};

/// Where one prefix starts another, both may define a name:
/// `a_solution_parameter` is a function of library `a`, and a type of
/// `a_solution`. The one that callers need not spell gets a number. Fails if
/// they need both.
Status resolveNameClashes(std::span<CSection> sections);

} // namespace gemm

#endif // GEMM_LIB_TARGET_C_NAMECLASHES_H
