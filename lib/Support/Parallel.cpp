#include "Parallel.h"

#include <atomic>
#include <sched.h>
#include <thread>
#include <vector>

namespace gemm {

int usableCores() {
  cpu_set_t cores;
  return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                         : 1;
}

void parallelFor(size_t count, const std::function<void(size_t)> &work) {
  std::atomic<size_t> next = 0;
  auto takeTurns = [&] {
    for (size_t index = next++; index < count; index = next++)
      work(index);
  };
  std::vector<std::jthread> helpers;
  while (helpers.size() + 1 < std::min<size_t>(count, usableCores()))
    helpers.emplace_back(takeTurns);
  takeTurns();
}

} // namespace gemm
