// Tensor cores, and the conversions and matrix moves that serve them.

#include "Instructions.h"

#include "gemm/Runtime/Elements.h"

#include "llvm/ADT/APFloat.h"

#include <bit>

namespace gemm::simulator {
namespace {

float asFloat(uint64_t bits) { return std::bit_cast<float>(uint32_t(bits)); }
uint64_t bitsOf(float value) { return std::bit_cast<uint32_t>(value); }
uint16_t halfOf(uint64_t pair, size_t index) {
  return uint16_t(pair >> 16 * index);
}

ElementType halfTypeOf(const Step &step) {
  return step.has("bf16") ? ElementType::BF16 : ElementType::F16;
}

float widened(ElementType type, uint16_t bits) {
  return float(readElement(type, &bits, 0));
}

void widen(const Step &step) {
  step.operands[0] =
      bitsOf(widened(ElementType::F16, halfOf(step.operands[1], 0)));
}

/// One value, or a pair.
void narrow(const Step &step) {
  step.operands[0] = 0;
  for (size_t i = 1; i < step.operands.size(); ++i) {
    llvm::APFloat value(asFloat(step.operands[i]));
    bool isInexact = false;
    value.convert(step.has("bf16") ? llvm::APFloat::BFloat()
                                   : llvm::APFloat::IEEEhalf(),
                  llvm::APFloat::rmNearestTiesToEven, &isInexact);
    step.operands[0] |= value.bitcastToAPInt().getZExtValue() << 16 * (i - 1);
  }
}

/// A thread holds two neighbours in one row of each 8 x 8 matrix.
struct Share {
  size_t row, column;

  explicit Share(const Thread &thread)
      : row(thread.lane() / 4), column(thread.lane() % 4 * 2) {}
};

void transposeMatrix(const Step &step) {
  Thread &thread = step.thread;
  auto [row, column] = Share(thread);
  thread.meetWarp();
  uint64_t pair = 0;
  for (size_t i : {0, 1})
    pair |= uint64_t{halfOf(
                thread.operandsOfLane((column + i) * 4 + row / 2)[0], row % 2)}
            << 16 * i;
  thread.meetWarp();
  step.operands[0] = pair;
}

/// Where one of a thread's two neighbours in `matrix` lies in local memory.
/// Each lane gives the address of one line, as operand `address`.
uint16_t &elementOfMatrix(const Step &step, size_t address, size_t matrix,
                          size_t neighbour) {
  Thread &thread = step.thread;
  auto [row, column] = Share(thread);
  column += neighbour;
  if (step.has(".trans"))
    std::swap(row, column);
  uint64_t line = thread.operandsOfLane(matrix * 8 + row)[address];
  thread.machine->require(line % 16 == 0, "a matrix is misaligned");
  return step.local<uint16_t>(line)[column];
}

void loadMatrices(const Step &step) {
  size_t count = step.operands.size() - 1;
  step.thread.meetWarp();
  for (size_t matrix = 0; matrix < count; ++matrix)
    step.operands[matrix] = elementOfMatrix(step, count, matrix, 0) |
                            uint64_t{elementOfMatrix(step, count, matrix, 1)}
                                << 16;
  step.thread.meetWarp();
}

void storeMatrices(const Step &step) {
  step.thread.meetWarp();
  for (size_t matrix = 0; matrix + 1 < step.operands.size(); ++matrix)
    for (size_t i : {0, 1})
      elementOfMatrix(step, 0, matrix, i) =
          halfOf(step.operands[matrix + 1], i);
  step.thread.meetWarp();
}

void multiplyHalves(const Step &step) {
  Thread &thread = step.thread;
  auto [row, column] = Share(thread);
  ElementType type = halfTypeOf(step);
  auto element = [&](size_t lane, size_t operand, size_t k) {
    return widened(
        type,
        halfOf(thread.operandsOfLane(lane * 4 + k % 8 / 2)[operand], k % 2));
  };
  thread.meetWarp();
  for (size_t i = 0; i < 4; ++i)
    for (size_t k = 0; k < 16; ++k)
      step.operands[i] = bitsOf(asFloat(step.operands[i]) +
                                element(row, 4 + i / 2 + k / 8 * 2, k) *
                                    element(column + i % 2, 8 + k / 8, k));
  thread.meetWarp();
}

void multiplyDoubles(const Step &step) {
  Thread &thread = step.thread;
  auto [row, column] = Share(thread);
  auto element = [&](size_t lane, size_t operand, size_t k) {
    return std::bit_cast<double>(
        thread.operandsOfLane(lane * 4 + k % 4)[operand]);
  };
  size_t depth = step.numberAfter("m16n8k"), firstOfB = 4 + depth / 2;
  thread.meetWarp();
  for (size_t i = 0; i < 4; ++i)
    for (size_t k = 0; k < depth; ++k)
      step.operands[i] = std::bit_cast<uint64_t>(
          std::bit_cast<double>(step.operands[i]) +
          element(row, 4 + i / 2 + k / 4 * 2, k) *
              element(column + i % 2, firstOfB + k / 4, k));
  thread.meetWarp();
}

/// An operand of `wgmma` in local memory.
struct Described {
  LocalMemory *memory;
  uint64_t descriptor;
  bool isTransposed;

  /// Its 16 of k for one row of A or column of B.
  std::array<uint16_t, 16> lane(size_t index) const {
    auto field = [&](int shift) { return (descriptor >> shift & 0x3fff) * 16; };
    std::array<uint16_t, 16> elements{};
    for (size_t k = 0; k < 16; ++k) {
      uint64_t offset = isTransposed
                            ? index / 64 * field(16) + index % 64 * 2 +
                                  k / 8 * field(32) + k % 8 * 128
                            : index / 8 * field(32) + index % 8 * 128 + k * 2;
      elements[k] = *memory->at<uint16_t>(swizzled(field(0) + offset));
    }
    return elements;
  }
};

void multiplyAsync(const Step &step) {
  Thread &thread = step.thread;
  size_t sums = step.operands.size() - 2;
  Described a{thread.group->memory, step.operands[sums],
              step.has(", 1, 1, 1, 1, ")};
  Described b{thread.group->memory, step.operands[sums + 1],
              step.text.ends_with("1;")};
  auto [row, column] = Share(thread);
  row += thread.id / 32 % 4 * 16;
  ElementType type = halfTypeOf(step);
  std::array rows{a.lane(row), a.lane(row + 8)};
  for (size_t i = 0; i < sums; ++i) {
    std::array fromB = b.lane(i / 4 * 8 + column + i % 2);
    float sum = asFloat(step.operands[i]);
    for (size_t k = 0; k < 16; ++k)
      sum += widened(type, rows[i % 4 / 2][k]) * widened(type, fromB[k]);
    step.operands[i] = bitsOf(sum);
  }
  thread.products.add([=, fromB = b.lane(column), machine = thread.machine] {
    machine->require(a.lane(row) == rows[0] && b.lane(column) == fromB,
                     "an operand changed while it was multiplied");
  });
}

void awaitProducts(const Step &step) {
  Thread &thread = step.thread;
  thread.products.await(step.numberAfter(".aligned "));
  thread.meetAt(thread.group->warpgroupBarriers[thread.id / 128], 128);
}

} // namespace

std::span<const Instruction> tensorInstructions() {
  static constexpr Instruction kAll[] = {
      {"cvt.f32.f16", widen},
      {"cvt.rn.", narrow},
      {"movmatrix", transposeMatrix},
      {"ldmatrix", loadMatrices},
      {"stmatrix", storeMatrices},
      {"m16n8k16.row.col.f32", multiplyHalves},
      {".row.col.f64", multiplyDoubles},
      {"wgmma.mma_async", multiplyAsync},
      {"wgmma.commit_group",
       [](const Step &step) { step.thread.products.commit(); }},
      {"wgmma.wait_group", awaitProducts}};
  return kAll;
}

} // namespace gemm::simulator
