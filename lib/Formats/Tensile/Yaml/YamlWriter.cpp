// Writes values as YAML that PyYAML reads back with the same types.

#include "Yaml.h"

#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/YAMLParser.h"

#include <algorithm>
#include <cmath>

namespace gemm::tensile {

static std::string realText(double real) {
  if (std::isnan(real))
    return ".nan";
  if (std::isinf(real))
    return real < 0 ? "-.inf" : ".inf";
  std::string text = formatDouble(real);
  if (text.find('.') == text.npos)
    text.insert(std::min(text.find('e'), text.size()), ".0");
  return text;
}

static std::string stringText(const std::string &text) {
  auto isSafe = [](char c) {
    return llvm::isAlnum(c) || c == '_' || c == '.' || c == ' ';
  };
  // Text of digits alone may be an integer too large for us, but not for
  // Python.
  if (std::ranges::all_of(text, isSafe) && trim(text) == text &&
      !text.starts_with('.') &&
      text.find_first_not_of("0123456789_") != text.npos &&
      resolvePlainScalar(text).getIf<std::string>())
    return text;
  // YAML holds only Unicode, and `escape` would stop at the first bad byte.
  std::string unicode =
      llvm::json::isUTF8(text) ? text : llvm::json::fixUTF8(text);
  // It also lets DEL through, which YAML forbids.
  std::string escaped = llvm::yaml::escape(unicode);
  std::vector<std::string_view> parts = split(escaped, '\x7F');
  return concat('"', join({parts.begin(), parts.end()}, "\\x7F"), '"');
}

static bool isScalar(const Value &value) {
  return !value.getIf<Value::List>() && !value.getIf<Value::Map>();
}

static bool fitsOneLine(const Value &value) {
  if (const auto *list = value.getIf<Value::List>())
    return std::ranges::all_of(*list, isScalar);
  if (const auto *map = value.getIf<Value::Map>())
    return map->size() <= 4 && std::ranges::all_of(*map, [](const auto &entry) {
             return isScalar(entry.second);
           });
  return true;
}

static std::string flowText(const Value &value) {
  std::vector<std::string> items;
  if (const auto *list = value.getIf<Value::List>()) {
    for (const Value &item : *list)
      items.push_back(flowText(item));
    return concat('[', join(items, ", "), ']');
  }
  if (const auto *map = value.getIf<Value::Map>()) {
    for (const auto &[key, item] : *map)
      items.push_back(concat(flowText(key), ": ", flowText(item)));
    return concat('{', join(items, ", "), '}');
  }
  if (const auto *text = value.getIf<std::string>())
    return stringText(*text);
  if (const auto *real = value.getIf<double>())
    return realText(*real);
  return value.str();
}

/// The first line of `value` continues the line that `out` ends with.
static void writeBlock(std::string &out, const Value &value, size_t indent) {
  auto startLine = [&] { out.append(out.ends_with('\n') ? indent : 0, ' '); };
  if (fitsOneLine(value)) {
    out += flowText(value);
    out += '\n';
  } else if (const auto *list = value.getIf<Value::List>()) {
    for (const Value &item : *list) {
      startLine();
      out += "- ";
      writeBlock(out, item, indent + 2);
    }
  } else {
    for (const auto &[key, item] : *value.getIf<Value::Map>()) {
      startLine();
      out += flowText(key);
      out += fitsOneLine(item) ? ": " : ":\n";
      writeBlock(out, item, item.getIf<Value::Map>() ? indent + 2 : indent);
    }
  }
}

std::string writeYaml(const Value &root) {
  std::string out;
  writeBlock(out, root, 0);
  return out;
}

} // namespace gemm::tensile
