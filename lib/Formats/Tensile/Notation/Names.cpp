// The names that Tensile gives to element types and problem types.

#include "gemm/Formats/Tensile/Names.h"

#include "gemm/Support/Text.h"

namespace gemm {

const char *tensileLettersOf(ElementType type) {
  // In the order of ElementType.
  static constexpr std::array kLetters{"H",  "B",    "S",    "D",  "X",   "C",
                                       "Z",  "I8",   "4xi8", "I",  "I64", "F8",
                                       "B8", "F8B8", "B8F8", "F6", "B6",  "F4"};
  static_assert(kLetters.size() == size_t(ElementType::F4) + 1);
  return kLetters[size_t(type)];
}

std::string tensileTypesOf(ElementType input, ElementType output,
                           ElementType compute) {
  if (compute == input)
    return tensileLettersOf(input);
  return concat(tensileLettersOf(input), tensileLettersOf(output),
                tensileLettersOf(compute), '_');
}

std::string tensileNameOf(const ProblemType &type,
                          const TensileFeatures &features) {
  // To Tensile, xf32 is a way of multiplying f32 values.
  auto stored = [](ElementType element) {
    return element == ElementType::XF32 ? ElementType::F32 : element;
  };
  auto indices = [&](Transpose transpose, const char *plain,
                     const char *swapped) {
    bool conjugated = transpose == Transpose::C && type.flopScale() > 1;
    return concat(transpose == Transpose::N ? plain : swapped,
                  conjugated ? "C_" : "_");
  };
  ElementType input = stored(type.input), compute = stored(type.compute);

  std::string name = concat("Cijk_", indices(type.transA, "Ailk", "Alik"),
                            indices(type.transB, "Bljk", "Bjlk"));
  if (features.operands)
    name += concat(tensileLettersOf(features.operands->first),
                   tensileLettersOf(features.operands->second), '_');
  name += tensileTypesOf(input, stored(type.output), compute);
  name += compute == input ? "B" : "BH";
  if (features.altFp16 != TensileFeatures::AltFp16::Off)
    name += features.altFp16 == TensileFeatures::AltFp16::Round ? "RZ" : "R";
  if (features.batchOfPointers)
    name += "_GB";
  if (input != type.input || compute != type.compute)
    name += "_MX";
  if (features.stochasticRounding)
    name += "_SR";
  return name;
}

} // namespace gemm
