// From another tuner's parameters to a solution of ours.

#include "Configuration.h"

#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {
namespace {

/// Parameters by name, whatever its case and punctuation.
class Extents {
public:
  explicit Extents(const Parameters &parameters) {
    for (const auto &[name, value] : parameters) {
      const int64_t *extent = value.getIf<int64_t>();
      if (!extent || *extent < 1 || *extent > kMaxExtent)
        continue;
      std::string plain = lowercase(name);
      std::erase_if(plain,
                    [](char letter) { return letter == '_' || letter == '-'; });
      byName.emplace(std::move(plain), *extent);
    }
  }

  int64_t get(const std::string &name, int64_t fallback) const {
    auto found = byName.find(name);
    return found == byName.end() ? fallback : found->second;
  }

  /// The tile's extent along `dim`, or 0.
  int64_t tile(Dim dim) const {
    const char *axis = nameOf(dim);
    for (const std::string &name :
         {concat(axis, "wg"), concat("wgd"), concat("block", axis),
          concat("blocksize", axis), concat("tile", axis),
          concat(axis, "perblock"), concat('b', axis)})
      if (int64_t extent = get(name, 0))
        return extent;
    if (dim == Dim::K)
      return 0;
    // Work-items times outputs for each, along the launch grid's x and y.
    char grid = dim == Dim::M ? 'x' : 'y';
    int64_t extent =
        get(concat("blocksize", grid), 0) * get(concat("tilesize", grid), 1);
    return extent <= kMaxExtent ? extent : 0;
  }

private:
  std::map<std::string, int64_t> byName;
};

} // namespace

Tiling tilingOf(const Parameters &parameters) {
  Extents extents(parameters);
  Tiling tiling{extents.tile(Dim::M), extents.tile(Dim::N),
                extents.tile(Dim::K), extents.get("splitk", 1)};
  return tiling.hasTile() ? tiling : Tiling{.splitK = tiling.splitK};
}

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
                            Parameters parameters) {
  std::string name(kernel), identity(kernel);
  for (const auto &[key, value] : parameters) {
    name += concat('_', key, value);
    identity += concat('\n', key, '=', value);
  }
  Tiling tiling = tilingOf(parameters);
  return builder.addSolution({name, tiling, {}, std::move(parameters)},
                             identity);
}

} // namespace gemm
