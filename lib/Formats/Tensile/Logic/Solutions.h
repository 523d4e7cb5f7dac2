// Tensile's solutions: maps of kernel parameters.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_SOLUTIONS_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_SOLUTIONS_H

#include "Contraction.h"

#include "gemm/Formats/Tensile/Logic.h"

namespace gemm::tensile {

/// Takes the entries of `node`, and derives the tiling and `requires` from
/// them. The name is left empty.
Result<Solution> readSolution(const Document &document, Value &node,
                              const Contraction &type);

/// What a name such as `..._MT64x32x16_SE_GSU4` tells of a solution.
Solution solutionFromName(const std::string &name, const Contraction &type);

/// The parameters, with keys added for any tiling or `requires` that they do
/// not imply already.
Parameters parametersToWrite(const Solution &solution, const Contraction &type);

/// Gives each solution a name that no earlier one has, by a suffix if need be.
void makeNamesDistinct(std::vector<Solution> &solutions);

const Value *findParameter(const Parameters &parameters, std::string_view key);
/// The parameter if it is a whole number from 1 to 2^31-1.
int64_t positiveParameter(const Parameters &parameters, std::string_view key,
                          int64_t otherwise);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_SOLUTIONS_H
