// Names, literals and expressions in Python.

#include "PythonModule.h"

#include "gemm/Selection/Region.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

#include <cmath>

namespace gemm {

void PythonModule::define(std::string_view code) {
  if (defined.emplace(code).second)
    text += concat("\n\n", trim(code), '\n');
}

std::string PythonModule::freshName(std::string_view stem) {
  return concat('_', stem, '_', ++serials[std::string(stem)]);
}

std::string PythonModule::defineTable(std::string_view stem,
                                      std::string_view type,
                                      const std::vector<std::string> &items) {
  bool isDictionary = type.starts_with("dict");
  std::string name = freshName(stem);
  text += concat("\n\n", name, ": ", type, isDictionary ? " = {\n" : " = (\n");
  for (const std::string &item : items)
    text += concat("    ", item, ",\n");
  text += isDictionary ? "}\n" : ")\n";
  return name;
}

static std::string stringLiteral(llvm::StringRef text) {
  constexpr llvm::UTF32 kEscapedByte = 0xDC00;
  std::string literal = "\"";
  for (const llvm::UTF8 *next = text.bytes_begin(); next != text.bytes_end();) {
    const llvm::UTF8 *start = next;
    llvm::UTF32 code = 0;
    if (llvm::convertUTF8Sequence(&next, text.bytes_end(), &code,
                                  llvm::strictConversion) !=
        llvm::conversionOK) {
      code = kEscapedByte + *start;
      next = start + 1;
    }
    if (code == '"' || code == '\\')
      literal += {'\\', char(code)};
    else if (code >= ' ' && code <= '~')
      literal += char(code);
    else if (code <= 0xFFFF)
      literal += "\\u" + llvm::utohexstr(code, /*LowerCase=*/true, 4);
    else
      literal += "\\U" + llvm::utohexstr(code, /*LowerCase=*/true, 8);
  }
  return literal + '"';
}

static std::string floatLiteral(double value) {
  std::string text = formatDouble(value);
  if (!std::isfinite(value))
    return concat("float(\"", text, "\")");
  return text.find_first_of(".e") == text.npos ? text + ".0" : text;
}

/// A dictionary cannot be a key, nor part of one.
static std::string literalOf(const Value &value, bool isKey) {
  if (const auto *text = value.getIf<std::string>())
    return stringLiteral(*text);
  if (const auto *flag = value.getIf<bool>())
    return *flag ? "True" : "False";
  if (const auto *real = value.getIf<double>())
    return floatLiteral(*real);
  std::vector<std::string> items;
  if (const auto *list = value.getIf<Value::List>()) {
    for (const Value &item : *list)
      items.push_back(literalOf(item, isKey));
    return concat('(', join(items, ", "), items.size() == 1 ? ",)" : ")");
  }
  if (const auto *map = value.getIf<Value::Map>()) {
    if (isKey)
      return stringLiteral(value.str());
    for (const auto &[key, item] : *map)
      items.push_back(
          concat(literalOf(key, /*isKey=*/true), ": ", literalOf(item)));
    return concat('{', join(items, ", "), '}');
  }
  return value.isNull() ? "None" : value.str();
}

std::string literalOf(const Value &value) {
  return literalOf(value, /*isKey=*/false);
}

std::string spellInPython(const Expr &expr) {
  using enum Expr::Kind;
  if (expr.isConstant() || expr.kind() == Dim)
    return expr.str();
  auto operand = [](const Expr &side) {
    return side.depth() > 1 && side.kind() != CeilDiv
               ? concat('(', spellInPython(side), ')')
               : spellInPython(side);
  };
  auto infix = [&](const char *symbol) {
    return concat(operand(expr.lhs()), symbol, operand(expr.rhs()));
  };
  auto call = [&](const char *name) {
    return concat(name, '(', spellInPython(expr.lhs()), ", ",
                  spellInPython(expr.rhs()), ')');
  };
  switch (expr.kind()) {
  case Div:
    return infix(" // ");
  case Mod:
    return infix(" % ");
  case CeilDiv:
    return call("_ceildiv");
  case Min:
    return call("min");
  case Max:
    return call("max");
  default:
    std::string exact = infix(expr.kind() == Add ? " + " : " * ");
    return Box().rangeOf(expr).most < kSaturated
               ? exact
               : concat("min(", exact, ", _SATURATED)");
  }
}

std::string spellInPython(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare)
    return concat(spellInPython(constraint.lhs()), ' ',
                  spellingOf(constraint.relation()), ' ',
                  spellInPython(constraint.rhs()));
  if (constraint.terms().empty())
    return literalOf(constraint.isAlways());
  std::vector<std::string> terms;
  for (const Constraint &term : constraint.terms())
    terms.push_back(term.kind() == Constraint::Kind::Compare
                        ? spellInPython(term)
                        : concat('(', spellInPython(term), ')'));
  return join(terms,
              constraint.kind() == Constraint::Kind::All ? " and " : " or ");
}

} // namespace gemm
