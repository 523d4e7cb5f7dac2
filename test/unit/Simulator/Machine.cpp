#include "Machine.h"

#include "Runtime/Geometry.h"

#include <algorithm>

namespace gemm::simulator {

constexpr size_t kStackBytes = 64 << 10;

void PendingWork::await(size_t groups) {
  for (; committed.size() > groups; committed.pop_front())
    for (const Action &action : committed.front())
      action();
}

void Thread::waitUntil(const std::function<bool()> &isTime) {
  while (!isTime())
    swapcontext(&context, &machine->scheduler);
  machine->idleTurns = 0;
}

int Thread::meetAt(Barrier &barrier, size_t count, bool vote) {
  int phase = barrier.phase;
  barrier.votes += vote;
  if (++barrier.arrivals == int(count))
    barrier = {.phase = phase + 1, .lastVotes = barrier.votes};
  waitUntil([&] { return barrier.phase != phase; });
  return barrier.lastVotes;
}

void Machine::require(bool holds, const char *cause) {
  if (!holds && status.ok())
    status = Error{cause};
}

void Machine::start(PendingWork &pending, Action action) const {
  if (isEager)
    action();
  else
    pending.add(std::move(action));
}

void Machine::schedule(std::span<Thread> threads) {
  constexpr int64_t kMostIdleTurns = 5000;
  while (status.ok() && !std::ranges::all_of(threads, &Thread::hasEnded)) {
    std::span warp = threads.subspan(random() % (threads.size() / 32) * 32, 32);
    for (size_t turns = 1 + random() % 12; turns > 0; --turns)
      for (Thread &thread : warp)
        if (running = &thread; !thread.hasEnded)
          swapcontext(&scheduler, &thread.context);
    // Work-items' own copies come by the hundred.
    for (size_t landing = random() % 3 ? 0 : divideUp(loads.size(), 4);
         landing > 0; --landing) {
      std::swap(loads[random() % loads.size()], loads.back());
      loads.back()();
      loads.pop_back();
    }
    require(++idleTurns < kMostIdleTurns, "the kernel is deadlocked");
  }
  require(loads.empty(), "a load outlives its work-group");
}

void Machine::runGroup(std::array<size_t, 3> id) {
  auto runThread = [] {
    Thread &self = thread();
    self.machine->kernel.run();
    self.hasEnded = true;
  };
  std::vector<Thread> threads(grid.groupSize);
  stacks.resize(threads.size() * kStackBytes);
  // Every type reads a run of ones as a NaN.
  std::ranges::fill(kernel.memory->bytes, char(0xff));
  WorkGroup group{id, kernel.memory, threads};
  for (size_t i = 0; i < threads.size(); ++i) {
    threads[i] = {this, &group, i};
    ucontext_t &context = threads[i].context;
    getcontext(&context);
    context.uc_stack = {.ss_sp = &stacks[i * kStackBytes],
                        .ss_size = kStackBytes};
    context.uc_link = &scheduler;
    makecontext(&context, runThread, 0);
  }
  schedule(threads);
}

Status Machine::launch(Kernel launched, const Grid &over) {
  kernel = std::move(launched);
  grid = over;
  for (size_t z = 0; z < grid.groups[2]; ++z)
    for (size_t y = 0; y < grid.groups[1]; ++y)
      for (size_t x = 0; x < grid.groups[0] && status.ok(); ++x)
        runGroup({x, y, z});
  return status;
}

} // namespace gemm::simulator
