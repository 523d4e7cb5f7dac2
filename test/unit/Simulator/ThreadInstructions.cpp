// Special registers, barriers, shuffles, stores and atomics.

#include "Instructions.h"

#include <algorithm>
#include <bit>

namespace gemm::simulator {

static void readRegister(const Step &step) {
  const Thread &thread = step.thread;
  step.operands[0] = step.has("%tid.x")     ? thread.id
                     : step.has("%ctaid.x") ? thread.group->id[0]
                     : step.has("%ctaid.y") ? thread.group->id[1]
                     : step.has("%ctaid.z") ? thread.group->id[2]
                                            : thread.machine->grid.groups[0];
}

static void syncThreads(const Step &step) {
  Thread &thread = step.thread;
  if (step.has("bar.sync 0;"))
    thread.meetAt(thread.group->barriers[0], thread.group->threads.size());
  else
    thread.meetAt(thread.group->barriers[step.has("$1") ? step.operands[1] : 1],
                  step.operands[0]);
}

static void countVotes(const Step &step) {
  step.operands[0] = step.thread.meetAt(step.thread.group->barriers[1],
                                        step.operands[1], step.operands[0]);
}

static void shuffle(const Step &step) {
  Thread &thread = step.thread;
  size_t source =
      step.numberAfter("0, $0, ") ^ (step.has(".bfly") ? thread.lane() : 0);
  thread.meetWarp();
  uint64_t value = thread.operandsOfLane(source)[0];
  thread.meetWarp();
  step.operands[0] = value;
}

static void incrementAndWrap(const Step &step) {
  uint32_t &counter = *std::bit_cast<uint32_t *>(step.operands[1]);
  step.operands[0] =
      std::exchange(counter, counter >= step.operands[2] ? 0 : counter + 1);
}

/// An address, whether to store there, and the words.
static void storeWords(const Step &step) {
  if (!step.operands[1])
    return;
  step.thread.machine->require(
      step.operands[0] % ((step.operands.size() - 2) * 4) == 0,
      "a store is misaligned");
  std::ranges::copy(step.operands.subspan(2),
                    std::bit_cast<uint32_t *>(step.operands[0]));
}

/// The last operand is the address, and each of the others gets a `Word`.
template <typename Word>
static void loadLocal(const Step &step) {
  std::copy_n(step.local<Word>(step.operands.back()), step.operands.size() - 1,
              step.operands.begin());
}

static void awaitZero(const Step &step) {
  step.thread.waitUntil(
      [&] { return *std::bit_cast<uint32_t *>(step.operands[0]) == 0; });
}

std::span<const Instruction> threadInstructions() {
  static constexpr Instruction kAll[] = {
      {"mov.u32 $0, %", readRegister},
      {"bar.sync", syncThreads},
      {"bar.red.popc", countVotes},
      {"bar.warp.sync", [](const Step &step) { step.thread.meetWarp(); }},
      {"shfl.sync", shuffle},
      {"atom.acq_rel.gpu.global.inc", incrementAndWrap},
      {"@inside st.global", storeWords},
      {"ld.shared.v4.b32", loadLocal<uint32_t>},
      {"ld.shared.b16", loadLocal<uint16_t>},
      {"again: ld.acquire", awaitZero},
      {"discard.global.L2",
       [](const Step &step) {
         std::fill_n(std::bit_cast<char *>(step.operands[0]), 128, char(0xff));
       }},
      // All threads see one memory, and have all the registers that they need.
      {"fence.", [](const Step &) {}},
      {"setmaxnreg", [](const Step &) {}}};
  return kAll;
}

} // namespace gemm::simulator
