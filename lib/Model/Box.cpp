#include "gemm/Model/Box.h"

#include <algorithm>

namespace gemm {

bool Box::empty() const {
  return std::ranges::any_of(kDims,
                             [&](Dim dim) { return least[dim] > most[dim]; });
}

bool Box::contains(const Size &size) const {
  return std::ranges::all_of(kDims, [&](Dim dim) {
    return size[dim] >= least[dim] && size[dim] <= most[dim];
  });
}

void Box::include(const Size &size) {
  for (Dim dim : kDims) {
    least[dim] = std::min(least[dim], size[dim]);
    most[dim] = std::max(most[dim], size[dim]);
  }
}

Interval Box::rangeOf(const Expr &expr) const {
  if (expr.isConstant())
    return {expr.constant(), expr.constant()};
  if (expr.kind() == Expr::Kind::Dim)
    return {least[expr.dim()], most[expr.dim()]};
  Interval lhs = rangeOf(expr.lhs()), rhs = rangeOf(expr.rhs());
  // Every operation rises with its operands, except a remainder that wraps.
  if (expr.kind() == Expr::Kind::Mod &&
      lhs.least / rhs.least != lhs.most / rhs.least)
    return {0, rhs.least - 1};
  return {Expr::apply(expr.kind(), lhs.least, rhs.least),
          Expr::apply(expr.kind(), lhs.most, rhs.most)};
}

} // namespace gemm
