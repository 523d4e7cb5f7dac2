// Reads size expressions and constraints.

// One grammar serves both, since a parenthesis may open either:
//
//   any     = all ("or" all)*
//   all     = compare ("and" compare)*
//   compare = "not" compare | sum (relation sum)?
//   sum     = product ("+" product)*
//   product = atom (("*" | "/" | "mod") atom)*
//   atom    = integer | dimension | "true" | "false" | "(" any ")"
//           | ("ceildiv" | "min" | "max") "(" any "," any ")"

#include "gemm/Model/Expr.h"
#include "gemm/Support/Limits.h"
#include "gemm/Support/Text.h"

#include <cctype>

namespace gemm {
namespace {

using Term = std::variant<Expr, Constraint>;
using Kind = Expr::Kind;

Error tooDeep() {
  return {concat("the expression is deeper than the limit of ",
                 limits::kExprDepth, " levels")};
}

Result<Expr> asExpr(const Result<Term> &term) {
  if (!term.ok())
    return term.error();
  if (const auto *expr = std::get_if<Expr>(&*term))
    return *expr;
  return Error{concat("expected a number, got the condition ",
                      quote(std::get<Constraint>(*term).str()))};
}

Result<Constraint> asConstraint(const Result<Term> &term) {
  if (!term.ok())
    return term.error();
  if (const auto *constraint = std::get_if<Constraint>(&*term))
    return *constraint;
  return Error{concat("expected a condition such as 'm < 64', got ",
                      quote(std::get<Expr>(*term).str()))};
}

Result<Term> arithmetic(Kind kind, const Result<Term> &left,
                        const Result<Term> &right) {
  GEMM_TRY_ASSIGN(Expr lhs, asExpr(left));
  GEMM_TRY_ASSIGN(Expr rhs, asExpr(right));
  bool divides =
      kind == Kind::Div || kind == Kind::CeilDiv || kind == Kind::Mod;
  if (divides && (!rhs.isConstant() || rhs.constant() == 0))
    return Error{
        concat("expected a positive constant divisor, got ", quote(rhs.str()))};
  Expr result = Expr::binary(kind, lhs, rhs);
  if (result.depth() > limits::kExprDepth)
    return tooDeep();
  return Term(result);
}

/// Levels of `and` and `or`, plus those of the deepest expression.
int depthOf(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare)
    return std::max(constraint.lhs().depth(), constraint.rhs().depth());
  int deepest = 0;
  for (const Constraint &term : constraint.terms())
    deepest = std::max(deepest, depthOf(term));
  return deepest + 1;
}

class Parser {
public:
  explicit Parser(std::string_view text)
      : source(lowercase(text)), rest(source) {
    advance();
  }

  Result<Term> parseAll() {
    GEMM_TRY_ASSIGN(Term term, any());
    if (!token.empty())
      return unexpected("the end");
    return term;
  }

private:
  void advance() {
    rest = trim(rest);
    auto isWordPart = [](unsigned char c) {
      return std::isalnum(c) || c == '_' || c == '.' || c >= 0x80;
    };
    size_t length = 0;
    while (length < rest.size() && isWordPart(rest[length]))
      ++length;
    for (const char *pair : {"<=", ">=", "==", "!=", "<>", "&&", "||", "//"})
      if (rest.starts_with(pair))
        length = 2;
    token = rest.substr(0, std::max<size_t>(length, 1));
    rest.remove_prefix(token.size());
  }

  bool accept(std::string_view spelling) {
    if (token != spelling)
      return false;
    advance();
    return true;
  }

  Error unexpected(std::string_view wanted) const {
    if (token == "-")
      return {"size expressions are never negative and have no '-'; add the "
              "term to the other side instead"};
    return {concat("expected ", wanted, ", got ",
                   token.empty() ? "the end" : quote(token))};
  }

  Status expect(std::string_view spelling) {
    return accept(spelling) ? Status() : unexpected(quote(spelling));
  }

  Result<Term> any() {
    return chain("or", "||", &Parser::all, Constraint::any);
  }
  Result<Term> all() {
    return chain("and", "&&", &Parser::nestedCompare, Constraint::all);
  }

  Result<Term> chain(std::string_view word, std::string_view symbol,
                     Result<Term> (Parser::*operand)(),
                     Constraint (*combine)(std::vector<Constraint>)) {
    Result<Term> first = (this->*operand)();
    if (token != word && token != symbol)
      return first;
    std::vector<Constraint> terms;
    GEMM_TRY_ASSIGN(terms.emplace_back(), asConstraint(first));
    while (accept(word) || accept(symbol)) {
      GEMM_TRY_ASSIGN(terms.emplace_back(), asConstraint((this->*operand)()));
    }
    Constraint combined = combine(std::move(terms));
    if (depthOf(combined) > limits::kExprDepth)
      return tooDeep();
    return Term(std::move(combined));
  }

  /// Every recursion passes through here.
  Result<Term> nestedCompare() {
    if (nesting >= limits::kExprDepth)
      return tooDeep();
    ++nesting;
    Result<Term> term = compare();
    --nesting;
    return term;
  }

  Result<Term> compare() {
    if (accept("not") || accept("!")) {
      GEMM_TRY_ASSIGN(Constraint inner, asConstraint(nestedCompare()));
      return Term(inner.negated());
    }
    GEMM_TRY_ASSIGN(Term first, sum());
    for (int index = 0; index <= int(Relation::Greater); ++index) {
      if (!accept(spellingOf(Relation(index))) &&
          !(Relation(index) == Relation::NotEqual && accept("<>")))
        continue;
      GEMM_TRY_ASSIGN(Expr lhs, asExpr(first));
      GEMM_TRY_ASSIGN(Expr rhs, asExpr(sum()));
      return Term(Constraint::compare(lhs, Relation(index), rhs));
    }
    return first;
  }

  Result<Term> sum() {
    Result<Term> term = product();
    while (term.ok() && accept("+"))
      term = arithmetic(Kind::Add, term, product());
    return term;
  }

  Result<Term> product() {
    Result<Term> term = atom();
    while (term.ok()) {
      if (accept("*"))
        term = arithmetic(Kind::Mul, term, atom());
      else if (accept("/") || accept("//"))
        term = arithmetic(Kind::Div, term, atom());
      else if (accept("mod") || accept("%"))
        term = arithmetic(Kind::Mod, term, atom());
      else
        break;
    }
    return term;
  }

  Result<Term> atom() {
    if (auto number = parseInteger(token)) {
      advance();
      return Term(Expr(*number));
    }
    for (Dim dim : kDims)
      if (accept(nameOf(dim)))
        return Term(Expr(dim));
    if (accept("true"))
      return Term(Constraint());
    if (accept("false"))
      return Term(Constraint::never());
    if (accept("ceildiv"))
      return call(Kind::CeilDiv);
    if (accept("min"))
      return call(Kind::Min);
    if (accept("max"))
      return call(Kind::Max);
    if (!accept("("))
      return unexpected("m, n, k, batch or a whole number below 2^63");
    GEMM_TRY_ASSIGN(Term inner, any());
    GEMM_TRY(expect(")"));
    return inner;
  }

  Result<Term> call(Kind kind) {
    GEMM_TRY(expect("("));
    GEMM_TRY_ASSIGN(Term lhs, any());
    GEMM_TRY(expect(","));
    GEMM_TRY_ASSIGN(Term rhs, any());
    GEMM_TRY(expect(")"));
    return arithmetic(kind, lhs, rhs);
  }

  std::string source;
  std::string_view rest, token;
  int nesting = 0;
};

} // namespace

Result<Expr> parseExpr(std::string_view text) {
  return asExpr(Parser(text).parseAll());
}

Result<Constraint> parseConstraint(std::string_view text) {
  if (trim(text).empty())
    return Constraint();
  return asConstraint(Parser(text).parseAll());
}

} // namespace gemm
