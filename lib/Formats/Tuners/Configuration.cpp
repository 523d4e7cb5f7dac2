// From another tuner's parameters to a solution of ours.

#include "Configuration.h"

#include "gemm/Support/Text.h"

#include "Formats/Common/Tilings.h"
#include <algorithm>

namespace gemm {
std::optional<ElementType> elementOfPrecision(std::string_view precision) {
  static constexpr std::pair<std::string_view, ElementType> kCodes[] = {
      {"16", ElementType::F16},
      {"32", ElementType::F32},
      {"64", ElementType::F64},
      {"3232", ElementType::C32},
      {"6464", ElementType::C64}};
  for (auto [code, element] : kCodes)
    if (code == precision)
      return element;
  return std::nullopt;
}

ProblemType withElement(const ProblemType &defaults, ElementType element) {
  return TypePattern{.input = element}.resolve(defaults);
}

SolutionId addConfiguration(LibraryBuilder &builder, std::string_view kernel,
                            Parameters parameters, bool isRowMajor) {
  std::string name(kernel), identity(kernel);
  for (const auto &[key, value] : parameters) {
    name += concat('_', key, value);
    identity += concat('\n', key, '=', value);
  }
  Solution solution{name, tilingOf(parameters), {}, std::move(parameters)};
  if (isRowMajor)
    transpose(solution);
  return builder.addSolution(std::move(solution), identity);
}

} // namespace gemm
