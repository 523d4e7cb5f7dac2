// Names, strings and expressions in C.

#include "CUnit.h"

#include "gemm/Selection/Region.h"

#include <algorithm>

namespace gemm {

CUnit::CUnit(const Library &library, std::string prefix)
    : library(library), prefix(std::move(prefix)) {
  IdentifierPool pool;
  pool.claim(expand("$_SOLUTION_COUNT"));
  for (const Solution &solution : library.solutions)
    enumerators.push_back(pool.claim(expand("$_SOLUTION_") + solution.name));
}

std::string CUnit::expand(std::string_view text) const {
  return fillIn(text, prefix);
}

void CUnit::define(std::string_view code) {
  if (!defined.emplace(code).second)
    return;
  definitions.line(expand(trim(code)));
  definitions.line();
}

std::string CUnit::freshName(std::string_view stem) {
  return concat(prefix, '_', stem, '_', ++serials[std::string(stem)]);
}

std::string cString(std::string_view text) {
  std::string literal = "\"";
  for (unsigned char c : text) {
    // A bare ? could start a trigraph, and a hex escape has no end.
    if (c == '"' || c == '\\' || c == '?')
      literal += {'\\', char(c)};
    else if (c < ' ' || c > '~')
      literal += concat('\\', c >> 6, (c >> 3) & 7, c & 7);
    else
      literal += char(c);
  }
  return literal + '"';
}

std::string CUnit::helper(Expr::Kind kind) {
  using enum Expr::Kind;
  auto [name, body] =
      std::map<Expr::Kind, std::pair<const char *, const char *>>{
          {Add, {"add", "return a > INT64_MAX - b ? INT64_MAX : a + b;"}},
          {Mul,
           {"mul", "if ((a | b) <= INT32_MAX)\n    return a * b;\n  return b "
                   "!= 0 && a > INT64_MAX / b ? INT64_MAX : a * b;"}},
          {CeilDiv,
           {"ceildiv", "return (int64_t)(((uint64_t)a + (uint64_t)b - 1) / "
                       "(uint64_t)b);"}},
          {Min, {"min", "return a < b ? a : b;"}},
          {Max, {"max", "return a > b ? a : b;"}}}
          .at(kind);
  define(concat("static inline int64_t $_", name,
                "(int64_t a, int64_t b) {\n  ", body, "\n}"));
  return concat(prefix, '_', name);
}

/// The C operator for `expr`, or null if it needs a helper or is a leaf.
static const char *operatorOf(const Expr &expr) {
  using enum Expr::Kind;
  if (expr.kind() == Div || expr.kind() == Mod)
    return expr.kind() == Div ? " / " : " % ";
  if ((expr.kind() == Add || expr.kind() == Mul) &&
      Box().rangeOf(expr).most < kSaturated)
    return expr.kind() == Add ? " + " : " * ";
  return nullptr;
}

/// Higher binds tighter.
static int precedenceOf(const Expr &expr) {
  if (!operatorOf(expr))
    return 3;
  return expr.kind() == Expr::Kind::Add ? 1 : 2;
}

std::string CUnit::operand(const Expr &expr, int weakestBare) {
  return precedenceOf(expr) < weakestBare ? concat('(', spell(expr), ')')
                                          : spell(expr);
}

std::string CUnit::spell(const Expr &expr) {
  if (expr.isConstant() || expr.kind() == Expr::Kind::Dim)
    return expr.str();
  // Named values fix the order in which helpers get defined.
  const char *symbol = operatorOf(expr);
  int own = symbol ? precedenceOf(expr) : 0;
  std::string lhs = operand(expr.lhs(), own),
              rhs = operand(expr.rhs(), own + 1);
  return symbol ? concat(lhs, symbol, rhs)
                : concat(helper(expr.kind()), '(', lhs, ", ", rhs, ')');
}

static bool callsHelper(const Expr &expr) {
  if (expr.isConstant() || expr.kind() == Expr::Kind::Dim)
    return false;
  return !operatorOf(expr) || callsHelper(expr.lhs()) ||
         callsHelper(expr.rhs());
}

/// Whether each comparison has a call in it, which warnings do not see through.
static bool isOpaque(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare)
    return callsHelper(constraint.lhs()) || callsHelper(constraint.rhs());
  return std::ranges::all_of(constraint.terms(), isOpaque);
}

std::string CUnit::spell(const Constraint &constraint) {
  // Compilers warn of a test whose outcome they can foresee.
  if (!isOpaque(constraint) && SizeRegion().implies(constraint))
    return "1";
  if (!isOpaque(constraint) && SizeRegion().where(constraint).isEmpty())
    return "0";
  if (constraint.kind() == Constraint::Kind::Compare) {
    if (constraint.lhs() == constraint.rhs())
      return constraint.holds({}) ? "1" : "0";
    std::string lhs = spell(constraint.lhs());
    return concat(lhs, ' ', spellingOf(constraint.relation()), ' ',
                  spell(constraint.rhs()));
  }
  bool isAll = constraint.kind() == Constraint::Kind::All;
  std::vector<std::string> terms;
  for (const Constraint &term : constraint.terms())
    if (std::string text = spell(term); text != (isAll ? "1" : "0"))
      terms.push_back(term.kind() == Constraint::Kind::Compare
                          ? text
                          : concat('(', text, ')'));
  return terms.empty() ? concat(int(isAll))
                       : join(terms, isAll ? " && " : " || ");
}

} // namespace gemm
