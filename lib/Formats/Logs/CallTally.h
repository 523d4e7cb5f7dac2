// Adds up a log's calls.

#ifndef GEMM_LIB_FORMATS_LOGS_CALLTALLY_H
#define GEMM_LIB_FORMATS_LOGS_CALLTALLY_H

#include "gemm/Formats/Workload.h"
#include "gemm/Model/Expr.h"

#include <unordered_map>

namespace gemm {

class CallTally {
public:
  /// Calls of equal size, type and labels become one. Gives its place in the
  /// list.
  size_t add(Call call) {
    auto [first, last] = bySize.equal_range(call.size);
    for (; first != last; ++first) {
      Call &known = list.calls[first->second];
      if (known.type == call.type && known.cuEfficiency == call.cuEfficiency &&
          known.labels == call.labels) {
        known.count = saturatingAdd(known.count, call.count);
        return first->second;
      }
    }
    bySize.emplace(call.size, list.calls.size());
    list.calls.push_back(std::move(call));
    return list.calls.size() - 1;
  }

  /// Counts a line that held no call.
  void skip(Error reason) {
    constexpr int64_t kReasonsKept = 100;
    if (list.skippedCount++ < kReasonsKept)
      list.skipped.push_back(std::move(reason));
  }

  CallList list;

private:
  std::unordered_multimap<Size, size_t, SizeHash> bySize;
};

} // namespace gemm

#endif // GEMM_LIB_FORMATS_LOGS_CALLTALLY_H
