// The conditions under which Tensile's run time may use a solution.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_LEGALITY_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_LEGALITY_H

#include "Contraction.h"

#include "gemm/Model/Solution.h"

namespace gemm::tensile {

/// Holds the part of a `requires` that none of Tensile's keys can state.
inline constexpr const char *kExtraRequirementKey = "GemmSelectRequires";

/// Refuses a value that cannot be a condition's, if `key` names one.
Status checkCondition(std::string_view key, const Value &value);

/// What the `Assert` keys and the implied conditions ask of a size. Where they
/// depend on more, such as a leading dimension, the best case is taken.
Constraint requirementOf(const Parameters &parameters, const Contraction &type);

/// Adds keys until `parameters` imply `requirement`.
void stateRequirement(Parameters &parameters, const Constraint &requirement,
                      const Contraction &type);

/// In words, what this parameter asks of a call besides its size.
std::optional<std::string> unjudgedCondition(std::string_view key,
                                             const Value &value);

/// Whether `narrow` has every `Assert` that `wide` has on more than the size.
bool assertsNoMore(const Parameters &wide, const Parameters &narrow);
/// The same, and for the workspace and deterministic mode as well.
bool asksNoMore(const Parameters &wide, const Parameters &narrow);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_LEGALITY_H
