// Size expressions and the constraints built from them.

#ifndef GEMM_MODEL_EXPR_H
#define GEMM_MODEL_EXPR_H

#include "gemm/Model/Problem.h"
#include "gemm/Support/Result.h"

#include <memory>
#include <vector>

namespace gemm {

/// Sums and products stop here instead of overflowing, in every back end.
inline constexpr int64_t kSaturated = INT64_MAX;

inline int64_t saturatingAdd(int64_t lhs, int64_t rhs) {
  int64_t sum = 0;
  return __builtin_add_overflow(lhs, rhs, &sum) ? kSaturated : sum;
}

inline int64_t saturatingMul(int64_t lhs, int64_t rhs) {
  int64_t product = 0;
  return __builtin_mul_overflow(lhs, rhs, &product) ? kSaturated : product;
}

/// An immutable integer function of a size, such as `ceildiv(m, 128) * n`.
/// Values are never negative, and divisors are positive constants.
class Expr {
public:
  enum class Kind { Constant, Dim, Add, Mul, Div, CeilDiv, Mod, Min, Max };

  Expr(int64_t constant = 0);
  Expr(Dim dim);
  /// Folds constants and identities.
  static Expr binary(Kind kind, const Expr &lhs, const Expr &rhs);
  /// What a binary `kind` computes.
  static int64_t apply(Kind kind, int64_t lhs, int64_t rhs);

  Kind kind() const;
  bool isConstant() const { return kind() == Kind::Constant; }
  int64_t constant() const;
  Dim dim() const;
  const Expr &lhs() const;
  const Expr &rhs() const;
  int depth() const;
  bool uses(Dim dim) const;

  int64_t evaluate(const Size &size) const;
  Expr substitute(Dim dim, const Expr &replacement) const;
  std::string str() const;
  bool operator==(const Expr &other) const;

private:
  struct Node;
  explicit Expr(std::shared_ptr<const Node> node) : node(std::move(node)) {}
  std::shared_ptr<const Node> node;
};

Expr operator+(const Expr &lhs, const Expr &rhs);
Expr operator*(const Expr &lhs, const Expr &rhs);
Expr operator/(const Expr &lhs, int64_t divisor);
Expr operator%(const Expr &lhs, int64_t divisor);
Expr ceilDiv(const Expr &lhs, int64_t divisor);

enum class Relation { Less, LessEqual, Equal, NotEqual, GreaterEqual, Greater };
/// "<", "<=", "==", ...
const char *spellingOf(Relation relation);

/// A condition on a size, such as `k mod 8 == 0 and m * n < 4096`.
class Constraint {
public:
  enum class Kind { All, Any, Compare };

  /// Always true.
  Constraint() = default;
  static Constraint never() { return any({}); }
  /// These three fold what is constant and flatten what is nested.
  static Constraint compare(const Expr &lhs, Relation relation,
                            const Expr &rhs);
  static Constraint all(std::vector<Constraint> terms);
  static Constraint any(std::vector<Constraint> terms);
  static Constraint multipleOf(const Expr &value, int64_t factor);

  Kind kind() const { return form; }
  bool isAlways() const { return form == Kind::All && parts.empty(); }
  bool isNever() const { return form == Kind::Any && parts.empty(); }
  const std::vector<Constraint> &terms() const { return parts; }
  const Expr &lhs() const { return left; }
  const Expr &rhs() const { return right; }
  Relation relation() const { return comparison; }

  bool holds(const Size &size) const;
  Constraint negated() const;
  Constraint substitute(Dim dim, const Expr &replacement) const;
  std::string str() const;
  bool operator==(const Constraint &other) const;

private:
  static Constraint combine(Kind kind, std::vector<Constraint> terms);

  Kind form = Kind::All;
  Relation comparison = Relation::Equal;
  Expr left, right;
  std::vector<Constraint> parts;
};

/// These read what `str` writes, and C's `%`, `&&`, `||` and `!` as well. An
/// empty constraint is always true.
Result<Expr> parseExpr(std::string_view text);
Result<Constraint> parseConstraint(std::string_view text);

} // namespace gemm

#endif // GEMM_MODEL_EXPR_H
