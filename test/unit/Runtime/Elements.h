// Matrix elements on the host, for tests and benchmarks.

#ifndef GEMM_TEST_UNIT_RUNTIME_ELEMENTS_H
#define GEMM_TEST_UNIT_RUNTIME_ELEMENTS_H

#include "gemm/Support/Problem.h"

#include <bit>
#include <cmath>

namespace gemm::test {

inline double readElement(ElementType type, const void *data, size_t index) {
  if (type == ElementType::F64)
    return static_cast<const double *>(data)[index];
  if (type == ElementType::F32)
    return static_cast<const float *>(data)[index];
  if (type == ElementType::F16)
    return double(static_cast<const _Float16 *>(data)[index]);
  uint32_t bits = static_cast<const uint16_t *>(data)[index];
  return std::bit_cast<float>(bits << 16);
}

inline void writeElement(ElementType type, void *data, size_t index,
                         double value) {
  if (type == ElementType::F64)
    static_cast<double *>(data)[index] = value;
  else if (type == ElementType::F32)
    static_cast<float *>(data)[index] = float(value);
  else if (type == ElementType::F16)
    static_cast<_Float16 *>(data)[index] = _Float16(float(value));
  else
    static_cast<uint16_t *>(data)[index] =
        std::bit_cast<uint32_t>(float(value)) >> 16;
}

/// A value close to `value` that `type` holds exactly.
inline double roundTo(ElementType type, double value) {
  alignas(double) char storage[sizeof(double)];
  writeElement(type, storage, 0, value);
  return readElement(type, storage, 0);
}

/// The error allowed in a sum of `k` products of numbers within 1.
inline double toleranceOf(const ProblemType &type, int64_t k, double expected) {
  auto epsilonOf = [](ElementType element) {
    return element == ElementType::F64   ? 0x1p-52
           : element == ElementType::F32 ? 0x1p-23
           : element == ElementType::F16 ? 0x1p-10
                                         : 0x1p-7;
  };
  // Tensor cores truncate where others round, so their errors add up.
  double slack = bytesOf(type.input) == 2 ? 16 : 2;
  return slack * epsilonOf(type.compute) * double(k + 8) +
         epsilonOf(type.output) * std::abs(expected);
}

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_RUNTIME_ELEMENTS_H
