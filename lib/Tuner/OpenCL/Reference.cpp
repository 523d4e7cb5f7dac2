// Random operands whose product is cheap to know.

#include "Reference.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <numeric>
#include <random>

namespace gemm::tuner {

/// Primes, so that they line up with no tile.
constexpr int64_t kLinesOfA = 31, kLinesOfB = 29;
constexpr int kFloatFractionBits = std::numeric_limits<float>::digits - 1;

static int fractionBitsOf(ElementType element) {
  switch (element) {
  case ElementType::BF16:
    return 7;
  case ElementType::F16:
    return 10;
  case ElementType::F64:
    return std::numeric_limits<double>::digits - 1;
  default:
    return kFloatFractionBits;
  }
}

/// Uniform from -1 to 1, cut to `fractionBits`.
static std::vector<float> randomValues(int64_t count, int fractionBits,
                                       std::mt19937 &random) {
  uint32_t mask = ~0U << std::max(kFloatFractionBits - fractionBits, 0);
  std::vector<float> values(count);
  for (float &value : values) {
    // A step of 2^-24 is the least that f16 holds.
    float uniform = float(int32_t(random()) >> 7) * 0x1p-24F;
    value = std::bit_cast<float>(std::bit_cast<uint32_t>(uniform) & mask);
  }
  return values;
}

Reference::Reference(ElementType element, const Size &size)
    : linesOfA(std::min(kLinesOfA, size.m * size.batch)),
      linesOfB(std::min(kLinesOfB, size.n * size.batch)) {
  int fractionBits = fractionBitsOf(element);
  std::mt19937 random(SizeHash()(size));
  a = randomValues(linesOfA * size.k, fractionBits, random);
  b = randomValues(linesOfB * size.k, fractionBits, random);

  for (int64_t j = 0; j < linesOfB; ++j)
    for (int64_t i = 0; i < linesOfA; ++i) {
      const float *row = &a[i * size.k], *column = &b[j * size.k];
      products.push_back(std::transform_reduce(row, row + size.k, column, 0.0,
                                               std::plus<double>(),
                                               std::multiplies<double>()));
    }

  // The error of k sums near sqrt(k) grows as k. Tensor cores, which take the
  // narrow types, truncate where other hardware rounds.
  double sumEpsilon =
      std::ldexp(1, -std::max(fractionBits, kFloatFractionBits));
  double margin = fractionBits < kFloatFractionBits ? 8 : 2;
  absoluteTolerance = margin * sumEpsilon * double(size.k + 8);
  relativeTolerance = std::ldexp(1, -fractionBits);
}

} // namespace gemm::tuner
