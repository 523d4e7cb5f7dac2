#include "Machine.h"

#include "Runtime/Geometry.h"

#include <algorithm>
#include <list>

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

void Thread::meetWarp() { meetAt(group->warpBarriers[id / 32], 32); }

Operands Thread::operandsOfLane(size_t other) const {
  return group->threads[id - lane() + other].operands;
}

bool WorkGroup::hasEnded() const {
  return std::ranges::all_of(threads, &Thread::hasEnded);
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

void Machine::runSomeWarp(WorkGroup &group) {
  constexpr int64_t kMostIdleTurns = 5000;
  std::span warp = std::span(group.threads)
                       .subspan(random() % (grid.groupSize / 32) * 32, 32);
  for (size_t turns = 1 + random() % 12; turns > 0; --turns)
    for (Thread &thread : warp)
      if (running = &thread; !thread.hasEnded)
        swapcontext(&scheduler, &thread.context);
  // Work-items' own copies come by the hundred.
  std::vector<Action> &loads = group.loads;
  for (size_t landing = random() % 3 ? 0 : divideUp(loads.size(), 4);
       landing > 0; --landing) {
    std::swap(loads[random() % loads.size()], loads.back());
    loads.back()();
    loads.pop_back();
  }
  require(++idleTurns < kMostIdleTurns, "the kernel is deadlocked");
}

void Machine::giveTurn(WorkGroup &group) {
  std::ranges::copy(group.parkedBytes, group.memory->bytes);
  for (size_t warps = 1 + random() % 64; warps > 0 && !group.hasEnded();
       --warps)
    runSomeWarp(group);
  std::ranges::copy(group.memory->bytes, group.parkedBytes.begin());
  require(!group.hasEnded() || group.loads.empty(),
          "a load outlives its work-group");
}

void Machine::startGroup(WorkGroup &group, size_t index) {
  auto runThread = [] {
    Thread &self = thread();
    self.machine->kernel.run();
    self.hasEnded = true;
  };
  auto [across, down, deep] = grid.groups;
  group.id = {index % across, index / across % down, index / across / down};
  group.memory = kernel.memory;
  group.threads.resize(grid.groupSize);
  group.stacks =
      std::make_unique_for_overwrite<char[]>(grid.groupSize * kStackBytes);
  for (size_t i = 0; i < grid.groupSize; ++i) {
    group.threads[i] = {this, &group, i};
    ucontext_t &context = group.threads[i].context;
    getcontext(&context);
    context.uc_stack = {.ss_sp = &group.stacks[i * kStackBytes],
                        .ss_size = kStackBytes};
    context.uc_link = &scheduler;
    makecontext(&context, runThread, 0);
  }
}

Status Machine::launch(Kernel launched, const Grid &over, size_t residents) {
  kernel = std::move(launched);
  grid = over;
  size_t started = 0, count = grid.groups[0] * grid.groups[1] * grid.groups[2];
  std::list<WorkGroup> groups;
  while (status.ok() && (started < count || !groups.empty())) {
    if (started < count && groups.size() < residents)
      startGroup(groups.emplace_back(), started++);
    for (WorkGroup &group : groups)
      giveTurn(group);
    groups.remove_if(std::mem_fn(&WorkGroup::hasEnded));
  }
  return status;
}

} // namespace gemm::simulator
