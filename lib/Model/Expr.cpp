#include "gemm/Model/Expr.h"

#include "gemm/Support/Text.h"

#include <algorithm>
#include <cassert>

namespace gemm {

struct Expr::Node {
  Kind kind;
  /// The constant, or the dimension's number.
  int64_t value = 0;
  int depth = 1;
  std::optional<Expr> lhs, rhs;
};

Expr::Expr(int64_t constant)
    : node(std::make_shared<Node>(Node{Kind::Constant, constant})) {
  assert(constant >= 0 && "size expressions are never negative");
}

Expr::Expr(Dim dim)
    : node(std::make_shared<Node>(Node{Kind::Dim, int64_t(dim)})) {}

Expr::Kind Expr::kind() const { return node->kind; }
int64_t Expr::constant() const { return node->value; }
Dim Expr::dim() const { return Dim(node->value); }
const Expr &Expr::lhs() const { return *node->lhs; }
const Expr &Expr::rhs() const { return *node->rhs; }
int Expr::depth() const { return node->depth; }

int64_t Expr::apply(Kind kind, int64_t lhs, int64_t rhs) {
  switch (kind) {
  case Kind::Add:
    return saturatingAdd(lhs, rhs);
  case Kind::Mul:
    return saturatingMul(lhs, rhs);
  case Kind::Div:
    return lhs / rhs;
  case Kind::CeilDiv:
    return lhs / rhs + (lhs % rhs != 0);
  case Kind::Mod:
    return lhs % rhs;
  case Kind::Min:
    return std::min(lhs, rhs);
  case Kind::Max:
    return std::max(lhs, rhs);
  case Kind::Constant:
  case Kind::Dim:
    break;
  }
  assert(false && "not a binary kind");
  return 0;
}

Expr Expr::binary(Kind kind, const Expr &lhs, const Expr &rhs) {
  auto is = [](const Expr &expr, int64_t value) {
    return expr.isConstant() && expr.constant() == value;
  };
  bool divides =
      kind == Kind::Div || kind == Kind::CeilDiv || kind == Kind::Mod;
  assert((!divides || (rhs.isConstant() && rhs.constant() > 0)) &&
         "a divisor is a positive constant");

  if (lhs.isConstant() && rhs.isConstant())
    return apply(kind, lhs.constant(), rhs.constant());
  if (divides && is(rhs, 1))
    return kind == Kind::Mod ? Expr(0) : lhs;
  if (kind == Kind::Mul && (is(lhs, 0) || is(rhs, 0)))
    return 0;
  if (kind == Kind::Add || kind == Kind::Mul) {
    int64_t identity = kind == Kind::Mul ? 1 : 0;
    if (is(lhs, identity))
      return rhs;
    if (is(rhs, identity))
      return lhs;
  }
  int depth = 1 + std::max(lhs.depth(), rhs.depth());
  return Expr(std::make_shared<const Node>(Node{kind, 0, depth, lhs, rhs}));
}

Expr operator+(const Expr &lhs, const Expr &rhs) {
  return Expr::binary(Expr::Kind::Add, lhs, rhs);
}
Expr operator*(const Expr &lhs, const Expr &rhs) {
  return Expr::binary(Expr::Kind::Mul, lhs, rhs);
}
Expr operator/(const Expr &lhs, int64_t divisor) {
  return Expr::binary(Expr::Kind::Div, lhs, divisor);
}
Expr operator%(const Expr &lhs, int64_t divisor) {
  return Expr::binary(Expr::Kind::Mod, lhs, divisor);
}
Expr ceilDiv(const Expr &lhs, int64_t divisor) {
  return Expr::binary(Expr::Kind::CeilDiv, lhs, divisor);
}

bool Expr::uses(Dim wanted) const {
  if (node->lhs)
    return lhs().uses(wanted) || rhs().uses(wanted);
  return kind() == Kind::Dim && dim() == wanted;
}

int64_t Expr::evaluate(const Size &size) const {
  if (node->lhs)
    return apply(kind(), lhs().evaluate(size), rhs().evaluate(size));
  return isConstant() ? constant() : size[dim()];
}

Expr Expr::substitute(Dim replaced, const Expr &replacement) const {
  if (node->lhs)
    return binary(kind(), lhs().substitute(replaced, replacement),
                  rhs().substitute(replaced, replacement));
  return uses(replaced) ? replacement : *this;
}

bool Expr::operator==(const Expr &other) const {
  return node == other.node ||
         (kind() == other.kind() && node->value == other.node->value &&
          node->lhs == other.node->lhs && node->rhs == other.node->rhs);
}

/// Higher binds tighter.
static int precedenceOf(Expr::Kind kind) {
  using enum Expr::Kind;
  if (kind == Add)
    return 1;
  return kind == Mul || kind == Div || kind == Mod ? 2 : 3;
}

std::string Expr::str() const {
  auto infix = [&](const char *symbol) {
    auto operand = [](const Expr &expr, int weakestBare) {
      return precedenceOf(expr.kind()) < weakestBare ? concat('(', expr, ')')
                                                     : expr.str();
    };
    int own = precedenceOf(kind());
    return concat(operand(lhs(), own), symbol, operand(rhs(), own + 1));
  };
  auto call = [&](const char *name) {
    return concat(name, '(', lhs(), ", ", rhs(), ')');
  };
  switch (kind()) {
  case Kind::Constant:
    return std::to_string(constant());
  case Kind::Dim:
    return nameOf(dim());
  case Kind::Add:
    return infix(" + ");
  case Kind::Mul:
    return infix(" * ");
  case Kind::Div:
    return infix(" / ");
  case Kind::Mod:
    return infix(" mod ");
  case Kind::CeilDiv:
    return call("ceildiv");
  case Kind::Min:
    return call("min");
  case Kind::Max:
    break;
  }
  return call("max");
}

} // namespace gemm
