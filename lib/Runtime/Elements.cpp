// Matrix elements on the host.

#include "gemm/Runtime/Elements.h"

#include <bit>
#include <cmath>

namespace gemm {
namespace {

// Scaled by this, an f16 is a float with 13 fewer bits of fraction.
constexpr float kHalfScale = 0x1p-112F;
constexpr uint16_t kHalfSign = 0x8000, kHalfInfinity = 0x7c00;

float widenHalf(uint16_t bits) {
  uint32_t magnitude = bits & ~kHalfSign;
  float value = magnitude > kHalfInfinity ? NAN
                : magnitude == kHalfInfinity
                    ? INFINITY
                    : std::bit_cast<float>(magnitude << 13) / kHalfScale;
  return bits & kHalfSign ? -value : value;
}

uint16_t narrowToHalf(float value) {
  if (std::isnan(value))
    return kHalfInfinity | 0x200;
  uint32_t magnitude =
      std::bit_cast<uint32_t>(std::abs(value) * kHalfScale) >> 13;
  return (std::signbit(value) ? kHalfSign : 0) |
         std::min<uint32_t>(magnitude, kHalfInfinity);
}

double epsilonOf(ElementType type) {
  switch (type) {
  case ElementType::F64:
    return 0x1p-52;
  case ElementType::F32:
    return 0x1p-23;
  case ElementType::F16:
    return 0x1p-10;
  default:
    return 0x1p-7;
  }
}

} // namespace

double readElement(ElementType type, const void *data, size_t index) {
  if (type == ElementType::F64)
    return static_cast<const double *>(data)[index];
  if (type == ElementType::F32)
    return static_cast<const float *>(data)[index];
  uint16_t bits = static_cast<const uint16_t *>(data)[index];
  return type == ElementType::F16 ? widenHalf(bits)
                                  : std::bit_cast<float>(uint32_t{bits} << 16);
}

void writeElement(ElementType type, void *data, size_t index, double value) {
  if (type == ElementType::F64)
    static_cast<double *>(data)[index] = value;
  else if (type == ElementType::F32)
    static_cast<float *>(data)[index] = float(value);
  else
    static_cast<uint16_t *>(data)[index] =
        type == ElementType::F16 ? narrowToHalf(float(value))
                                 : std::bit_cast<uint32_t>(float(value)) >> 16;
}

double productAt(const ProblemType &type, const Size &size, const void *a,
                 const void *b, int64_t index) {
  auto [m, n, k, batch] = size;
  int64_t row = index % m, column = index / m % n, item = index / m / n;
  double sum = 0;
  for (int64_t i = 0; i < k; ++i) {
    int64_t inA = type.transA == Transpose::N ? i * m + row : row * k + i;
    int64_t inB = type.transB == Transpose::N ? column * k + i : i * n + column;
    sum += readElement(type.input, a, item * m * k + inA) *
           readElement(type.input, b, item * k * n + inB);
  }
  return sum;
}

double toleranceOf(const ProblemType &type, int64_t k, double expected) {
  // Tensor cores truncate where other hardware rounds, so their errors add up.
  double slack = bytesOf(type.input) == 2 ? 16 : 2;
  return slack * epsilonOf(type.compute) * double(k + 8) +
         epsilonOf(type.output) * std::abs(expected);
}

} // namespace gemm
