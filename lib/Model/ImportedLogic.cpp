#include "ImportedLogic.h"

#include <algorithm>

namespace gemm {

bool isImportedLogic(const Parameters &metadata) {
  constexpr std::string_view kSuffix = "_form";
  return std::ranges::any_of(metadata, [&](const auto &entry) {
    const auto &[key, form] = entry;
    if (!key.ends_with(kSuffix) || form == Value("benchmark"))
      return false;
    std::string itemPrefix = key.substr(0, key.size() - kSuffix.size()) + '.';
    auto item = metadata.lower_bound(itemPrefix);
    return item != metadata.end() && item->first.starts_with(itemPrefix);
  });
}

const Rules *inactiveRulesOf(const Library &library) {
  if (!library.selector || library.selector->empty() ||
      !isImportedLogic(library.metadata))
    return nullptr;
  const auto *last = library.selector->back().getIf<When>();
  return last && last->condition.isNever() ? &last->body : nullptr;
}

} // namespace gemm
