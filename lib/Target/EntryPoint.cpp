#include "EntryPoint.h"

#include "Model/ImportedLogic.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm {

bool needsEntryPoint(std::span<const Library> libraries) {
  return !libraries.empty() &&
         (libraries.size() > 1 || !libraries.front().labels.empty()) &&
         std::ranges::none_of(libraries, isImportedLogic, &Library::metadata);
}

std::string sharedStemOf(std::span<const Library> libraries) {
  std::optional<std::string> shared;
  for (const Library &library : libraries) {
    std::string words = concat('_', library.name, '_');
    if (size_t type = words.find(concat('_', library.typeName(), '_'));
        type != words.npos)
      words.resize(type + 1);
    if (shared)
      words.erase(std::ranges::mismatch(words, *shared).in1, words.end());
    shared = words;
  }
  size_t end = shared ? shared->rfind('_') : 0;
  return end == 0 ? "" : shared->substr(1, end - 1);
}

} // namespace gemm
