// What a solution asks of a call besides its size, such as a beta of 1.

#ifndef GEMM_LIB_FORMATS_TENSILE_LOGIC_ARGUMENTS_H
#define GEMM_LIB_FORMATS_TENSILE_LOGIC_ARGUMENTS_H

#include "Contraction.h"

#include "gemm/Model/Library.h"

namespace gemm::tensile {

/// The arguments that one call states, on a GPU of `computeUnits` (0 if
/// unknown).
struct Arguments {
  const Library &library;
  const Size &size;
  const Labels &labels;
  int64_t computeUnits;

  /// Whether the call meets the condition in a solution's parameter. Absent if
  /// it states too little, or if the parameter is no such condition.
  std::optional<bool> meet(const Solution &solution,
                           std::string_view key) const;
  bool allow(const Solution &solution) const;
};

/// In words, what this parameter asks of a call besides its size.
std::optional<std::string> unjudgedCondition(std::string_view key,
                                             const Value &value);
/// Whether a look-up reads the parameter.
bool mattersToLookup(std::string_view key, const Value &value);

/// Whether `narrow` has every `Assert` that `wide` has on more than the size.
bool assertsNoMore(const Parameters &wide, const Parameters &narrow);
/// The same, and for the workspace and deterministic mode as well.
bool asksNoMore(const Parameters &wide, const Parameters &narrow);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_LOGIC_ARGUMENTS_H
