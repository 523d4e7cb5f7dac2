// One solution of an installed library, in the terms of a logic file's.

#ifndef GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDSOLUTION_H
#define GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDSOLUTION_H

#include "Formats/Tensile/Logic/Contraction.h"

#include "gemm/Model/Solution.h"

namespace gemm::tensile {

struct PackedSolution {
  /// The number that the run time, its logs and override files know it by.
  int64_t index = 0;
  Solution solution;
  /// As a logic file's `ProblemType`.
  Value typeMap;
  Dialect dialect = Dialect::Tensile;

  static Result<PackedSolution> read(const Value &record);
};

/// The parts of an `And`, at any depth; or else the predicate itself.
Status flattenPredicate(const Value &predicate,
                        std::vector<const Value *> &parts);
/// Whether a predicate of this kind tests what a solution's problem type
/// states.
bool testsProblemType(std::string_view kind);

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_INSTALLED_PACKEDSOLUTION_H
