#include "SolutionIndex.h"

#include "Formats/Tensile/Logic/Fields.h"
#include "Formats/Tensile/TensileConventions.h"
#include "gemm/Support/Text.h"

namespace gemm::tensile {

std::optional<SolutionIndex> SolutionIndex::of(const Library &library,
                                               const Solution &solution) {
  // rocBLAS keeps 0 for its own choice, and so counts from 1.
  if (std::optional<int64_t> index =
          conventions(library).indexOf(library, solution))
    return SolutionIndex{dialectOf(library),
                         *index + (dialectOf(library) == Dialect::Tensile)};
  // Older names have the transposes before the number.
  std::vector<std::string_view> words = split(solution.name, '_');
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
