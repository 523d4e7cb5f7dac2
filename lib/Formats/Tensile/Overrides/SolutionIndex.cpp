#include "SolutionIndex.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/TensileConventions.h"
#include "gemm/Support/Text.h"

namespace gemm::tensile {

std::optional<SolutionIndex> SolutionIndex::of(const Library &library,
                                               const Solution &solution) {
  if (formOf(library) != Form::Installed)
    return inName(solution.name);
  std::optional<int64_t> index =
      conventions(library).indexOf(library, solution);
  if (!index)
    return std::nullopt;
  // rocBLAS keeps 0 for its own choice, and so counts from 1.
  return SolutionIndex{dialectOf(library),
                       *index + (dialectOf(library) == Dialect::Tensile)};
}

std::optional<SolutionIndex> SolutionIndex::inName(std::string_view name) {
  // Older names have the transposes before the number.
  std::vector<std::string_view> words = split(name, '_');
  std::optional<int64_t> number = parseInteger(words.back());
  if (words.size() < 3 || words[0] != "Gemm" ||
      !isOneOf(words[1], "Hipblaslt Rocblas") || !number)
    return std::nullopt;
  return SolutionIndex{
      words[1] == "Rocblas" ? Dialect::Tensile : Dialect::HipBlasLt, *number};
}

std::string SolutionIndex::name() const {
  return concat(library == Dialect::Tensile ? "Gemm_Rocblas_"
                                            : "Gemm_Hipblaslt_",
                number);
}

} // namespace gemm::tensile
