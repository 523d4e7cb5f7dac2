// The names that Tensile gives to element types and problem types.

#ifndef GEMM_FORMATS_TENSILE_NAMES_H
#define GEMM_FORMATS_TENSILE_NAMES_H

#include "gemm/Model/Problem.h"

namespace gemm {

/// "S", "H", "4xi8", ...
const char *tensileLettersOf(ElementType type);

/// The types in a problem's name: "S" when `compute` is `input`, and otherwise
/// all three, as in "HHS_".
std::string tensileTypesOf(ElementType input, ElementType output,
                           ElementType compute);

/// What a call asks for besides its types and transposes.
struct TensileFeatures {
  /// The alternative fp16 arithmetic, which may also round.
  enum class AltFp16 { Off, Truncate, Round };

  /// The types of A and B, when they are not both the input type.
  std::optional<std::pair<ElementType, ElementType>> operands;
  AltFp16 altFp16 = AltFp16::Off;
  bool batchOfPointers = false;
  bool stochasticRounding = false;
};

/// The name of the batched GEMM with beta, such as "Cijk_Alik_Bljk_HHS_BH",
/// which is what rocBLAS and hipBLASLt look up for every call.
std::string tensileNameOf(const ProblemType &type,
                          const TensileFeatures &features = {});

} // namespace gemm

#endif // GEMM_FORMATS_TENSILE_NAMES_H
