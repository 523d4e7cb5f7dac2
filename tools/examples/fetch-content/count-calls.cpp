// Counts the GEMM calls in a log or a sizes CSV on standard input.

#include "gemm/Formats/Workload.h"

#include <cstdio>

int main() {
  gemm::Result<gemm::CallList> list = gemm::readCalls("-");
  if (!list.ok()) {
    std::fprintf(stderr, "%s\n", list.error().str().c_str());
    return 1;
  }
  long long total = 0;
  for (const gemm::Call &call : list->calls)
    total += call.count;
  std::printf("%lld calls\n", total);
}
