// Random calls in host memory, checked against the reference BLAS.

#ifndef GEMM_TEST_UNIT_RUNTIME_RANDOMPRODUCT_H
#define GEMM_TEST_UNIT_RUNTIME_RANDOMPRODUCT_H

#include "gemm/Runtime/Kernel.h"

#include <gtest/gtest.h>
#include <random>

namespace gemm::test {

/// Ways to lay out the operands of a call.
struct Padding {
  /// Offsets, leading dimensions and strides are multiples of this.
  int multiple = 1;
  /// One A and one B serve the whole batch.
  bool sharesInputs = false;
};

/// A call on random data. All around the matrices is NaN, and so is C itself if
/// beta is 0: a stray read spoils the result, and a stray write shows.
class RandomProduct {
public:
  RandomProduct(const ProblemType &type, const Size &size, double alpha,
                double beta, std::mt19937 &random, Padding padding = {});

  /// One of a series that has extents of up to `tiles` tiles, around their
  /// edges, and every kind of alpha, beta and batch.
  static RandomProduct forKernel(const KernelConfig &config,
                                 const ProblemType &type, int round,
                                 int64_t tiles, std::mt19937 &random);

  /// Compares all of C's buffer.
  testing::AssertionResult hasResult(std::span<const char> buffer) const;

  /// It names no buffers.
  GemmCall call;
  /// The buffers of A, B and C before the call.
  std::array<std::vector<char>, 3> bytes;
  ProblemType type;

private:
  std::vector<double> expected;
};

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_RUNTIME_RANDOMPRODUCT_H
