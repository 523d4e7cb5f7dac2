#include "NameClashes.h"

#include "gemm/Target/Source.h"

#include <algorithm>
#include <cctype>
#include <map>

namespace gemm {

/// Calls `rewrite` on each name of the section's own, outside string literals.
static void rewriteNames(CSection &section, auto rewrite) {
  std::string_view rest = section.code;
  std::string code, ownStart = section.prefix + '_';
  while (!rest.empty()) {
    size_t end = 0;
    while (end < rest.size() &&
           (std::isalnum(uint8_t(rest[end])) || rest[end] == '_'))
      ++end;
    if (rest.front() == '"')
      for (end = 1; rest[end] != '"';)
        end += rest[end] == '\\' ? 2 : 1;
    std::string token(rest.substr(0, end + (end == 0 || rest.front() == '"')));
    rest.remove_prefix(token.size());
    code += token.starts_with(ownStart) ? rewrite(token) : token;
  }
  section.code = std::move(code);
}

static bool isForCallers(const CSection &section, std::string_view name) {
  static constexpr std::array kFunctions{"select",        "rank",
                                         "is_legal",      "solution_info",
                                         "solution_name", "solution_parameter"};
  name.remove_prefix(section.prefix.size() + 1);
  return name.starts_with("SOLUTION_") ||
         std::ranges::count(kFunctions, name) > 0;
}

Status resolveNameClashes(std::span<CSection> sections) {
  std::map<std::string, std::set<CSection *>> definers;
  for (CSection &section : sections)
    rewriteNames(section, [&](const std::string &name) {
      definers[name].insert(&section);
      return name;
    });

  IdentifierPool names;
  for (const auto &[name, users] : definers)
    names.claim(name);
  for (const auto &[name, users] : definers) {
    CSection *keeper = std::ranges::max(
        users, {}, [&](CSection *each) { return isForCallers(*each, name); });
    for (CSection *other : users) {
      if (other == keeper)
        continue;
      if (isForCallers(*other, name))
        return Error{concat("libraries ", quote(keeper->library), " and ",
                            quote(other->library), " would both define ", name,
                            "; rename one")};
      std::string numbered = names.claim(name);
      rewriteNames(*other, [&](const std::string &each) {
        return each == name ? numbered : each;
      });
    }
  }
  return {};
}

} // namespace gemm
