#include "gemm/Model/Labels.h"

#include "gemm/Model/Problem.h"
#include "gemm/Support/Text.h"

namespace gemm {

std::string nameOfInputs(const std::string &a, const std::string &b) {
  return a == b ? a : parseElementType(a + b) ? a + b : concat(a, '_', b);
}

std::string_view labelOf(const Labels &labels, std::string_view name) {
  auto label = labels.find(name);
  return label == labels.end() ? std::string_view() : label->second;
}

std::string describe(const Labels &labels) {
  std::vector<std::string> parts;
  for (const auto &[name, value] : labels)
    parts.push_back(concat(name, '=', value));
  return join(parts, ", ");
}

Status addLabel(Labels &labels, std::string_view text) {
  size_t equals = text.find('=');
  std::string_view name = trim(text.substr(0, equals));
  if (equals == text.npos || name.empty())
    return Error{concat("expected a label as NAME=VALUE, got ", quote(text))};
  labels[std::string(name)] = trim(text.substr(equals + 1));
  return {};
}

} // namespace gemm
