#include "gemm/Model/Expr.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

const char *spellingOf(Relation relation) {
  return std::array{"<", "<=", "==", "!=", ">=", ">"}[size_t(relation)];
}

static bool related(int64_t lhs, Relation relation, int64_t rhs) {
  return std::array{(lhs < rhs), lhs <= rhs, lhs == rhs,
                    lhs != rhs,  lhs >= rhs, (lhs > rhs)}[size_t(relation)];
}

static Relation oppositeOf(Relation relation) {
  using enum Relation;
  return std::array{
      GreaterEqual, Greater, NotEqual, Equal, Less, LessEqual}[size_t(
      relation)];
}

Constraint Constraint::compare(const Expr &lhs, Relation relation,
                               const Expr &rhs) {
  if (lhs.isConstant() && rhs.isConstant())
    return related(lhs.constant(), relation, rhs.constant()) ? Constraint()
                                                             : never();
  Constraint result;
  result.form = Kind::Compare;
  result.left = lhs;
  result.comparison = relation;
  result.right = rhs;
  return result;
}

Constraint Constraint::combine(Kind kind, std::vector<Constraint> terms) {
  Constraint result;
  result.form = kind;
  for (Constraint &term : terms) {
    if (term.form == kind)
      std::ranges::move(term.parts, std::back_inserter(result.parts));
    else if (term.isAlways() || term.isNever())
      return term;
    else
      result.parts.push_back(std::move(term));
  }
  if (result.parts.size() == 1)
    return std::move(result.parts.front());
  return result;
}

Constraint Constraint::all(std::vector<Constraint> terms) {
  return combine(Kind::All, std::move(terms));
}

Constraint Constraint::any(std::vector<Constraint> terms) {
  return combine(Kind::Any, std::move(terms));
}

Constraint Constraint::multipleOf(const Expr &value, int64_t factor) {
  return compare(value % factor, Relation::Equal, 0);
}

bool Constraint::holds(const Size &size) const {
  if (form == Kind::Compare)
    return related(left.evaluate(size), comparison, right.evaluate(size));
  auto termHolds = [&](const Constraint &term) { return term.holds(size); };
  return form == Kind::All ? std::ranges::all_of(parts, termHolds)
                           : std::ranges::any_of(parts, termHolds);
}

Constraint Constraint::negated() const {
  if (form == Kind::Compare)
    return compare(left, oppositeOf(comparison), right);
  std::vector<Constraint> terms = parts;
  for (Constraint &term : terms)
    term = term.negated();
  return combine(form == Kind::All ? Kind::Any : Kind::All, std::move(terms));
}

Constraint Constraint::substitute(Dim dim, const Expr &replacement) const {
  if (form == Kind::Compare)
    return compare(left.substitute(dim, replacement), comparison,
                   right.substitute(dim, replacement));
  std::vector<Constraint> terms = parts;
  for (Constraint &term : terms)
    term = term.substitute(dim, replacement);
  return combine(form, std::move(terms));
}

std::string Constraint::str() const {
  if (form == Kind::Compare)
    return concat(left, ' ', spellingOf(comparison), ' ', right);
  if (parts.empty())
    return isAlways() ? "true" : "false";
  std::vector<std::string> texts;
  texts.reserve(parts.size());
  for (const Constraint &term : parts)
    texts.push_back(term.form == Kind::Compare ? term.str()
                                               : concat('(', term, ')'));
  return join(texts, form == Kind::All ? " and " : " or ");
}

bool Constraint::operator==(const Constraint &other) const = default;

} // namespace gemm
