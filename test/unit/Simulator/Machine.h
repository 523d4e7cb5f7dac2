// A simulated NVIDIA GPU, whose work-groups take turns.

#ifndef GEMM_TEST_UNIT_SIMULATOR_MACHINE_H
#define GEMM_TEST_UNIT_SIMULATOR_MACHINE_H

#include "Runtime/Enqueue.h"

#include <deque>
#include <functional>
#include <map>
#include <memory>
#include <random>
#include <ucontext.h>

namespace gemm::simulator {

using Action = std::function<void()>;
/// The bits of an instruction's %0, %1 and so on.
using Operands = uint64_t *;

/// An address in local memory is the low bits of a pointer into one of these.
struct alignas(1 << 18) LocalMemory {
  char bytes[1 << 18];

  template <typename T = char>
  T *at(uint64_t address) {
    return reinterpret_cast<T *>(bytes + address % sizeof bytes);
  }
};

/// What a thread has started, in the groups that it committed.
class PendingWork {
public:
  void add(Action action) { open.push_back(std::move(action)); }
  void commit() { committed.push_back(std::exchange(open, {})); }
  /// Completes all but the latest `groups`.
  void await(size_t groups);

private:
  std::vector<Action> open;
  std::deque<std::vector<Action>> committed;
};

struct Barrier {
  int arrivals = 0, votes = 0, phase = 0, lastVotes = 0;
};

/// An `mbarrier`, which counts bytes as well as arrivals.
struct TransactionBarrier {
  int64_t arrivals, missingArrivals, missingBytes = 0;
  uint64_t parity = 0;
};

struct WorkGroup;
class Machine;

struct Thread {
  Machine *machine;
  WorkGroup *group;
  size_t id;
  bool hasEnded = false;
  PendingWork copies, products;
  /// Those of the instruction that it is at.
  Operands operands;
  ucontext_t context;

  size_t lane() const { return id % 32; }
  void waitUntil(const std::function<bool()> &isTime);
  /// Waits for `count` threads, and gives the number that voted yes.
  int meetAt(Barrier &barrier, size_t count, bool vote = false);
  void meetWarp();
  /// Between two meetings of the warp.
  Operands operandsOfLane(size_t other) const;
};

struct WorkGroup {
  std::array<size_t, 3> id;
  /// The kernel's, which holds this work-group's bytes while it has its turn.
  LocalMemory *memory;
  /// Those bytes between turns. Every type reads a run of ones as a NaN.
  std::vector<char> parkedBytes = std::vector(sizeof(LocalMemory), char(0xff));
  std::vector<Thread> threads;
  std::unique_ptr<char[]> stacks;
  /// By PTX's number, by warp and by warpgroup.
  std::map<size_t, Barrier> barriers, warpBarriers, warpgroupBarriers;
  std::map<const char *, TransactionBarrier> transactionBarriers;
  /// Loads that end at a barrier. They complete in any order.
  std::vector<Action> loads;

  bool hasEnded() const;
};

/// Warps take turns at random. Asynchronous work happens either as early or as
/// late as it may, so a missing wait gives a wrong result.
class Machine {
public:
  /// What each thread runs, and where that finds its local arrays.
  struct Kernel {
    LocalMemory *memory;
    Action run;
  };

  Machine(bool isEager, std::mt19937 &random)
      : isEager(isEager), random(random) {}

  /// Work-groups start in order, and at most `residents` run at one time. Stops
  /// at the first fault, or at a deadlock.
  Status launch(Kernel launched, const Grid &over, size_t residents = 1);

  /// The one that is running.
  static Thread &thread() { return *running; }
  void require(bool holds, const char *cause);
  /// Does `action` now, or when `pending` is awaited.
  void start(PendingWork &pending, Action action) const;

  const bool isEager;
  Grid grid;

private:
  friend struct Thread;
  void startGroup(WorkGroup &group, size_t index);
  void giveTurn(WorkGroup &group);
  void runSomeWarp(WorkGroup &group);

  static inline Thread *running;
  std::mt19937 &random;
  Kernel kernel;
  ucontext_t scheduler;
  int64_t idleTurns = 0;
  Status status;
};

} // namespace gemm::simulator

#endif // GEMM_TEST_UNIT_SIMULATOR_MACHINE_H
