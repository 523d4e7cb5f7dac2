// The guards and fallbacks that make rules total and legal.

#ifndef GEMM_SELECTION_GUARDS_H
#define GEMM_SELECTION_GUARDS_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Makes each pick conditional unless its solution is proved legal wherever the
/// pick is reached, and follows it, and any `cheapest` rule that may not
/// answer, with the solutions that do best on the measured sizes nearby. The
/// result is total if the library's solutions together cover the domain. Legal
/// decisions do not change.
void addGuards(Rules &rules, const Library &library);
/// The same, with `preferred` as the first fallback wherever it is legal.
void addGuards(Rules &rules, const Library &library, SolutionId preferred);

} // namespace gemm

#endif // GEMM_SELECTION_GUARDS_H
