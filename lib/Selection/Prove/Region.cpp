#include "gemm/Selection/Region.h"

#include <algorithm>

namespace gemm {

void SizeRegion::add(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::All) {
    for (const Constraint &term : constraint.terms())
      add(term);
    return;
  }
  // As a fact, it would be reached only after a search of all earlier ones.
  if (constraint.isNever()) {
    bounds.most[Dim::M] = 0;
    return;
  }
  bool boundsOneDim = constraint.kind() == Constraint::Kind::Compare &&
                      constraint.lhs().kind() == Expr::Kind::Dim &&
                      constraint.rhs().isConstant() &&
                      constraint.relation() != Relation::NotEqual;
  if (!boundsOneDim) {
    facts.push_back(constraint);
    return;
  }
  using enum Relation;
  Dim dim = constraint.lhs().dim();
  Relation relation = constraint.relation();
  int64_t limit = std::min(constraint.rhs().constant(), kMaxExtent + 1);
  if (relation != Less && relation != LessEqual)
    bounds.least[dim] =
        std::max(bounds.least[dim], limit + (relation == Greater));
  if (relation != Greater && relation != GreaterEqual)
    bounds.most[dim] = std::min(bounds.most[dim], limit - (relation == Less));
}

SizeRegion SizeRegion::where(const Constraint &constraint) const {
  SizeRegion part = *this;
  part.add(constraint);
  return part;
}

bool SizeRegion::contains(const Size &size) const {
  return bounds.contains(size) &&
         std::ranges::all_of(
             facts, [&](const Constraint &fact) { return fact.holds(size); });
}

Constraint SizeRegion::asConstraint() const {
  if (bounds.empty())
    return Constraint::never();
  std::vector<Constraint> terms;
  for (Dim dim : kDims) {
    int64_t least = bounds.least[dim], most = bounds.most[dim];
    if (least == most) {
      terms.push_back(Constraint::compare(dim, Relation::Equal, least));
      continue;
    }
    if (least > 1)
      terms.push_back(Constraint::compare(dim, Relation::GreaterEqual, least));
    if (most < kMaxExtent)
      terms.push_back(Constraint::compare(dim, Relation::LessEqual, most));
  }
  terms.insert(terms.end(), facts.begin(), facts.end());
  return Constraint::all(std::move(terms));
}

bool SizeRegion::implies(const Constraint &constraint) const {
  return constraint.isAlways() || where(constraint.negated()).isEmpty();
}

} // namespace gemm
