// Overlaps of matrices, against marking every byte.

#include "Runtime/Overlap.h"

#include <algorithm>
#include <gtest/gtest.h>
#include <random>
#include <set>

namespace gemm::test {
namespace {

std::multiset<int64_t> bytesIn(const Footprint &batch) {
  std::multiset<int64_t> bytes;
  for (int64_t matrix = 0; matrix < batch.count; ++matrix)
    for (int64_t line = 0; line < batch.lines; ++line)
      for (int64_t byte = 0; byte < batch.length; ++byte)
        bytes.insert(batch.start + matrix * batch.stride +
                     line * batch.lineStep + byte);
  return bytes;
}

TEST(Overlap, IsExact) {
  std::mt19937 random(1);
  auto upTo = [&](int64_t most) { return int64_t(random() % (most + 1)); };
  auto draw = [&] {
    int64_t length = 1 + upTo(2);
    return Footprint{upTo(40),         length,      1 + upTo(4),
                     length + upTo(9), 1 + upTo(3), upTo(30)};
  };
  for (int round = 0; round < 50'000; ++round) {
    Footprint first = draw(), second = draw();
    if (round % 2)
      second.lineStep = first.lineStep =
          std::max(first.lineStep, second.lineStep);
    if (round % 3 == 0)
      std::tie(second.stride, second.count) =
          std::tie(first.stride, first.count);
    std::multiset<int64_t> own = bytesIn(first), other = bytesIn(second);
    ASSERT_EQ(overlapsItself(first),
              std::ranges::adjacent_find(own) != own.end())
        << round;
    ASSERT_EQ(overlap(first, second),
              std::ranges::find_first_of(own, other) != own.end())
        << round;
  }
}

} // namespace
} // namespace gemm::test
