#include "gemm/Model/Value.h"

#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>

namespace gemm {

Value Value::fromText(std::string_view text) {
  if (auto whole = parseInteger(text); whole && std::to_string(*whole) == text)
    return *whole;
  if (auto real = parseDouble(text);
      real && std::isfinite(*real) && formatDouble(*real) == text)
    return *real;
  return std::string(text);
}

const Value *Value::find(std::string_view key) const {
  if (const Map *map = getIf<Map>())
    for (const auto &[name, value] : *map)
      if (const auto *text = name.getIf<std::string>(); text && *text == key)
        return &value;
  return nullptr;
}

std::string Value::str() const {
  if (const auto *text = getIf<std::string>())
    return *text;
  if (const auto *flag = getIf<bool>())
    return *flag ? "true" : "false";
  if (const auto *whole = getIf<int64_t>())
    return std::to_string(*whole);
  if (const auto *real = getIf<double>())
    return formatDouble(*real);
  std::vector<std::string> items;
  if (const auto *list = getIf<List>()) {
    for (const Value &item : *list)
      items.push_back(item.str());
    return concat('[', join(items, ", "), ']');
  }
  if (const auto *map = getIf<Map>()) {
    for (const auto &[key, value] : *map)
      items.push_back(concat(key, ": ", value));
    std::ranges::sort(items);
    return concat('{', join(items, ", "), '}');
  }
  return "null";
}

bool Value::operator==(const Value &other) const {
  const Map *mine = getIf<Map>(), *theirs = other.getIf<Map>();
  if (mine && theirs)
    return std::ranges::is_permutation(*mine, *theirs);
  return data == other.data;
}

} // namespace gemm
