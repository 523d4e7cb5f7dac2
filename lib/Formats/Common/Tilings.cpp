#include "Tilings.h"

#include "gemm/Support/Text.h"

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
          concat(axis, "perblock"), concat("cta", axis), concat('b', axis)})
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

static Expr transposed(const Expr &expr) {
  if (expr.isConstant())
    return expr;
  if (expr.kind() != Expr::Kind::Dim)
    return Expr::binary(expr.kind(), transposed(expr.lhs()),
                        transposed(expr.rhs()));
  return expr.dim() == Dim::M   ? Dim::N
         : expr.dim() == Dim::N ? Dim::M
                                : expr.dim();
}

static Constraint transposed(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare)
    return Constraint::compare(transposed(constraint.lhs()),
                               constraint.relation(),
                               transposed(constraint.rhs()));
  std::vector<Constraint> terms = constraint.terms();
  for (Constraint &term : terms)
    term = transposed(term);
  return constraint.kind() == Constraint::Kind::All
             ? Constraint::all(std::move(terms))
             : Constraint::any(std::move(terms));
}

void transpose(Solution &solution) {
  std::swap(solution.tiling.m, solution.tiling.n);
  std::swap(solution.tiling.clusterM, solution.tiling.clusterN);
  solution.requirement = transposed(solution.requirement);
}

} // namespace gemm
