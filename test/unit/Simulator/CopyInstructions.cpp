// Asynchronous copies, the tensor copy engine and its barriers.

#include "Instructions.h"

#include <bit>
#include <cstring>

namespace gemm::simulator {
namespace {

void copyAsync(const Step &step) {
  if (!step.operands[3])
    return;
  size_t bytes = step.numberAfter("[$1], ");
  char *to = step.local(step.operands[0]);
  const char *from =
      step.operands[2] ? std::bit_cast<char *>(step.operands[1]) : nullptr;
  Machine &machine = *step.thread.machine;
  machine.require((step.operands[0] | std::bit_cast<uint64_t>(from)) % bytes ==
                      0,
                  "a copy is misaligned");
  machine.start(step.thread.copies, [=] {
    from ? std::memcpy(to, from, bytes) : std::memset(to, 0, bytes);
  });
}

void awaitAllCopies(const Step &step) {
  step.thread.copies.commit();
  step.thread.copies.await(0);
}

void initBarrier(const Step &step) {
  auto arrivals = int64_t(step.operands[1]);
  step.thread.group->transactionBarriers[step.local(step.operands[0])] = {
      arrivals, arrivals};
}

void countAt(Machine &machine, WorkGroup &group, uint64_t address,
             int64_t arrivals, int64_t bytes) {
  TransactionBarrier &barrier =
      group.transactionBarriers[group.memory->at(address)];
  machine.require(barrier.arrivals > 0,
                  "a barrier is used before it is set up");
  barrier.missingArrivals -= arrivals;
  barrier.missingBytes -= bytes;
  machine.require(barrier.missingArrivals >= 0,
                  "a barrier has too many arrivals");
  if (barrier.missingArrivals == 0 && barrier.missingBytes == 0)
    barrier = {barrier.arrivals, barrier.arrivals, 0, barrier.parity ^ 1};
}

void arrive(const Step &step) {
  countAt(*step.thread.machine, *step.thread.group, step.operands[0], 1,
          step.has("expect_tx") ? -int64_t(step.operands[1]) : 0);
}

void arriveAfterCopies(const Step &step) {
  Thread &thread = step.thread;
  thread.copies.commit();
  thread.group->loads.emplace_back(
      [&thread, barrier = step.operands[0],
       copies = std::exchange(thread.copies, {})]() mutable {
        copies.await(0);
        countAt(*thread.machine, *thread.group, barrier, 1, 0);
      });
}

void awaitPhase(const Step &step) {
  TransactionBarrier &barrier =
      step.thread.group->transactionBarriers[step.local(step.operands[0])];
  step.thread.waitUntil([&] { return barrier.parity != step.operands[1]; });
}

/// Always of 16-bit elements, in three dimensions, and swizzled.
struct TensorMap {
  uint64_t address, extents[3], box[3], strides[2];
};
constexpr size_t kMapBytes = 128;

void setField(const Step &step) {
  TensorMap &map = *step.local<TensorMap>(step.operands[0]);
  if (step.has("global_address"))
    map.address = step.operands[1];
  for (auto [name, field] :
       {std::pair<const char *, uint64_t *>("global_dim", map.extents),
        {"box_dim", map.box},
        {"global_stride", map.strides}})
    if (step.has(name))
      field[step.numberAfter("[$0], ")] = step.operands[1];
}

void publishMap(const Step &step) {
  std::memcpy(std::bit_cast<void *>(step.operands[0]),
              step.local(step.operands[1]), kMapBytes);
}

struct Box {
  TensorMap map;
  uint64_t start, line, matrix, address;

  explicit Box(const Step &step)
      : map(*std::bit_cast<TensorMap *>(step.operands[1])),
        start(step.operands[2]), line(step.operands[3]),
        matrix(step.operands[4]), address(step.operands[0]) {
    uint64_t offsets = map.address | map.strides[0] | map.strides[1] |
                       start * 2 | map.box[0] * 2;
    step.thread.machine->require(address % 1024 == 0 && offsets % 16 == 0,
                                 "a box is misaligned");
  }

  int64_t bytes() const { return int64_t(map.box[0] * map.box[1] * 2); }

  void loadInto(LocalMemory &memory) const {
    for (uint64_t j = 0; j < map.box[1]; ++j)
      for (uint64_t i = 0; i < map.box[0]; ++i) {
        auto *local = memory.at<uint16_t>(swizzled(address + j * 128 + i * 2));
        auto *global = std::bit_cast<uint16_t *>(
            map.address + matrix * map.strides[1] +
            (line + j) * map.strides[0] + (start + i) * 2);
        bool isInside = start + i < map.extents[0] &&
                        line + j < map.extents[1] && matrix < map.extents[2];
        *local = isInside ? *global : 0;
      }
  }
};

void loadBox(const Step &step) {
  Box box(step);
  Machine &machine = *step.thread.machine;
  WorkGroup &group = *step.thread.group;
  if (machine.isEager)
    box.loadInto(*group.memory);
  group.loads.emplace_back([box, barrier = step.operands[5], &machine, &group] {
    if (!machine.isEager)
      box.loadInto(*group.memory);
    countAt(machine, group, barrier, 0, box.bytes());
  });
}

} // namespace

std::span<const Instruction> copyInstructions() {
  static constexpr Instruction kAll[] = {
      {".shared.global", copyAsync},
      {"cp.async.commit_group",
       [](const Step &step) { step.thread.copies.commit(); }},
      {"cp.async.wait_group",
       [](const Step &step) { step.thread.copies.await(step.operands[0]); }},
      {"cp.async.wait_all", awaitAllCopies},
      {"cp.async.mbarrier.arrive.noinc", arriveAfterCopies},
      {"mbarrier.init", initBarrier},
      {"mbarrier.arrive", arrive},
      {"mbarrier.try_wait", awaitPhase},
      {"tensormap.replace", setField},
      {"tensormap.cp_fenceproxy", publishMap},
      {"tensor.3d.shared::cluster.global", loadBox}};
  return kAll;
}

} // namespace gemm::simulator
