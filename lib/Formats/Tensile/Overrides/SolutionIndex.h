// A solution's number in one build of rocBLAS or hipBLASLt.

#ifndef GEMM_LIB_FORMATS_TENSILE_OVERRIDES_SOLUTIONINDEX_H
#define GEMM_LIB_FORMATS_TENSILE_OVERRIDES_SOLUTIONINDEX_H

#include "Formats/Tensile/Logic/Contraction.h"

#include "gemm/Model/Library.h"

namespace gemm::tensile {

struct SolutionIndex {
  /// Tensile's stands for rocBLAS.
  Dialect library;
  /// As that library's API takes it.
  int64_t number;

  /// From an installed library, or else from a name as TunableOp gives it.
  static std::optional<SolutionIndex> of(const Library &library,
                                         const Solution &solution);
  static std::optional<SolutionIndex> inName(std::string_view name);
  /// Such as "Gemm_Hipblaslt_712".
  std::string name() const;
};

} // namespace gemm::tensile

#endif // GEMM_LIB_FORMATS_TENSILE_OVERRIDES_SOLUTIONINDEX_H
