// The meaning of plain scalars in YAML 1.1.

#include "Yaml.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

#include <algorithm>
#include <cmath>

using llvm::StringRef;

namespace gemm::tensile {

/// Whether `text` is `word` in lower case, in upper case or capitalised.
static bool spells(StringRef text, StringRef word) {
  if (!text.equals_insensitive(word))
    return false;
  return text.drop_front() == word.drop_front() || text == word.upper();
}

/// A real has a point, and a sign on any exponent.
static bool looksReal(StringRef digits) {
  StringRef rest = digits.drop_while(llvm::isDigit);
  if (!rest.consume_front("."))
    return false;
  rest = rest.drop_while(llvm::isDigit);
  return rest.empty() || (rest.size() > 2 && llvm::toLower(rest[0]) == 'e' &&
                          (rest[1] == '+' || rest[1] == '-'));
}

static std::optional<Value> resolveNumber(StringRef text) {
  bool negative = text.consume_front("-");
  if (!negative)
    text.consume_front("+");
  if (text.starts_with(".") && spells(text.drop_front(), "inf"))
    return negative ? -HUGE_VAL : HUGE_VAL;
  if (text.empty() || !(llvm::isDigit(text[0]) || text[0] == '.'))
    return std::nullopt;

  std::string digits = text.str();
  std::erase(digits, '_');
  if (looksReal(digits)) {
    if (std::optional<double> real = parseDouble(digits))
      return negative ? -*real : *real;
    return std::nullopt;
  }
  // A radix of 0 follows the prefixes 0x, 0b and 0, as YAML 1.1 does.
  int64_t whole = 0;
  if (StringRef(digits).getAsInteger(0, whole))
    return std::nullopt;
  return negative ? -whole : whole;
}

Value resolvePlainScalar(std::string_view view) {
  StringRef text = view;
  if (text.empty())
    return {};
  if (std::optional<Value> number = resolveNumber(text))
    return *number;
  if (text.size() <= 5) {
    if (spells(text, "false") || spells(text, "no") || spells(text, "off"))
      return false;
    if (spells(text, "true") || spells(text, "yes") || spells(text, "on"))
      return true;
    if (spells(text, "null") || text == "~")
      return {};
    if (text == ".nan" || text == ".NaN" || text == ".NAN")
      return std::nan("");
  }
  return text.str();
}

std::optional<double> numberOf(const Value &value) {
  if (const auto *whole = value.getIf<int64_t>())
    return double(*whole);
  if (const auto *real = value.getIf<double>())
    return *real;
  return std::nullopt;
}

bool isTrue(const Value *value) {
  if (!value || value->isNull())
    return false;
  if (const auto *flag = value->getIf<bool>())
    return *flag;
  if (const auto *text = value->getIf<std::string>())
    return !text->empty();
  if (const auto *list = value->getIf<Value::List>())
    return !list->empty();
  if (const auto *map = value->getIf<Value::Map>())
    return !map->empty();
  return numberOf(*value) != 0;
}

Value *findEntry(Value &map, std::string_view key) {
  return const_cast<Value *>(map.find(key));
}

void setEntry(Value &map, const std::string &key, Value value) {
  if (!map.getIf<Value::Map>())
    map = Value::Map();
  if (Value *entry = findEntry(map, key))
    *entry = std::move(value);
  else
    map.getIf<Value::Map>()->emplace_back(key, std::move(value));
}

} // namespace gemm::tensile
