// Random GEMMs on a device, checked against the reference BLAS.

#ifndef GEMM_TEST_UNIT_RUNTIME_FIXTURE_H
#define GEMM_TEST_UNIT_RUNTIME_FIXTURE_H

#include "gemm/Runtime/Kernel.h"

#include <gtest/gtest.h>
#include <random>

namespace gemm::test {

/// The device that $GEMM_DEVICE names, or else the first.
struct TestDevice {
  cl::Device device;
  DeviceInfo info;
  cl::Context context;
  cl::CommandQueue queue;

  static const TestDevice &get();
};

/// Ways to lay out the operands of a call.
struct Padding {
  /// Offsets, leading dimensions and strides grow by multiples of this.
  int multiple = 1;
  /// One A and one B serve the whole batch.
  bool sharesInputs = false;
};

/// A call on random data. All around the matrices is NaN, and so is C itself if
/// beta is 0: a stray read spoils the result, and a stray write shows.
class RandomGemm {
public:
  RandomGemm(const ProblemType &type, const Size &size, double alpha,
             double beta, std::mt19937 &random, Padding padding = {});

  /// Reads all of C's buffer back through `queue`, and compares it.
  testing::AssertionResult
  isCorrect(const cl::CommandQueue &queue = TestDevice::get().queue) const;

  /// C's buffer as it is now.
  std::vector<double> readC(const cl::CommandQueue &queue) const;

  GemmCall call;

private:
  ProblemType type;
  std::array<cl::Buffer, 3> buffers;
  std::vector<double> expected;
};

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_RUNTIME_FIXTURE_H
