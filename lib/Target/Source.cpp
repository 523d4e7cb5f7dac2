#include "gemm/Target/Source.h"

namespace gemm {

std::string fillIn(std::string_view code, std::string_view name) {
  std::vector<std::string_view> parts = split(code, '$');
  return join({parts.begin(), parts.end()}, name);
}

std::string identifierOf(std::string_view name) {
  auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
  std::string identifier = name.empty() || isDigit(name.front()) ? "gemm_" : "";
  for (char c : name)
    identifier += isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z')
                      ? c
                      : '_';
  return identifier;
}

std::string IdentifierPool::claim(std::string_view name) {
  std::string wanted = identifierOf(name), identifier = wanted;
  for (int serial = 2; !taken.insert(identifier).second; ++serial)
    identifier = concat(wanted, '_', serial);
  return identifier;
}

} // namespace gemm
