// Every kernel family against the reference BLAS.

#include "Fixture.h"
#include "KernelCases.h"

#include "Runtime/Padder.h"
#include "gemm/Runtime/SearchSpace.h"

#include <cstdlib>

namespace gemm::test {
namespace {

/// A simulator is slow, so it gets fewer and smaller problems.
bool isSimulated() { return TestDevice::get().info.platform == "Oclgrind"; }

void testRandomCalls(const KernelConfig &config, const ProblemType &type,
                     int rounds) {
  SCOPED_TRACE(config.name());
  const TestDevice &on = TestDevice::get();
  Result<Kernel> kernel = Kernel::build(on.context, on.device, type, config);
  if (!kernel.ok() &&
      kernel.error().message.starts_with("the kernel needs work-groups of"))
    GTEST_SKIP() << kernel.error().message;
  ASSERT_TRUE(kernel.ok()) << kernel.error().str();
  std::mt19937 random(config.tileM() + config.tileN());
  Workspace workspace;
  for (int round = 0; round < rounds; ++round) {
    RandomGemm gemm(RandomProduct::forKernel(config, type, round,
                                             isSimulated() ? 1 : 3, random));
    ASSERT_TRUE(kernel->accepts(gemm.call));
    Status status = kernel->enqueue(on.queue(), gemm.call, workspace);
    ASSERT_TRUE(status.ok()) << status.error().str();
    ASSERT_TRUE(gemm.isCorrect());
  }
}

TEST(Padder, CopiesOperandsIntoAlignedLines) {
  const TestDevice &on = TestDevice::get();
  std::mt19937 random(1);
  for (const char *name : {"f16_TN", "bf16_NT"}) {
    ProblemType type = *parseProblemType(name);
    auto padder = Padder::build(on.context, on.device, type);
    Result<Kernel> kernel =
        Kernel::build(on.context, on.device, type,
                      *KernelConfig::parse("tiled_8x8x8_in2_b0"));
    ASSERT_TRUE(padder.ok() && kernel.ok());
    Workspace workspace;
    for (bool sharesInputs : {false, true}) {
      RandomGemm gemm(type, {13, 16, 21, 3}, 1, 0.5, random, {3, sharesInputs});
      Result<GemmCall> call =
          (*padder)->enqueue({}, on.queue(), gemm.call, workspace);
      ASSERT_TRUE(call.ok());
      EXPECT_GE(std::ranges::min(alignmentsOf(*call, type)), 8);
      ASSERT_TRUE(kernel->enqueue(on.queue(), *call, workspace).ok());
      EXPECT_TRUE(gemm.isCorrect());
    }
  }
}

TEST(Padder, WaitsForLargerProductsWherePairsAreAligned) {
  auto pads = [](const Size &size, int64_t offset = 0) {
    ProblemType type = *parseProblemType("f16_NT");
    GemmCall call = GemmCall::packed(type, size, nullptr, nullptr, nullptr);
    call.a.offset = offset;
    return isWorthPadding(call, type, {.isGpu = true, .nvidiaArch = 90});
  };
  EXPECT_FALSE(pads({1000, 501, 240}));
  EXPECT_TRUE(pads({1000, 501, 260}));
  EXPECT_FALSE(pads({1000, 502, 490}));
  EXPECT_TRUE(pads({1000, 502, 490}, /*offset=*/1));
  EXPECT_TRUE(pads({1000, 502, 510}));
  EXPECT_TRUE(pads({1000, 500, 510}));
  EXPECT_FALSE(pads({1000, 504, 5001}));
}

class Kernels : public testing::TestWithParam<Case> {};

TEST_P(Kernels, MatchTheReference) {
  ProblemType type = *parseProblemType(GetParam().type);
  KernelConfig config = *KernelConfig::parse(GetParam().solution);
  const DeviceInfo &device = TestDevice::get().info;
  // Each case must suit Hopper. Other devices run what they can.
  if (Status fit = config.check(type, device);
      !fit.ok() && device.nvidiaArch != 90)
    GTEST_SKIP() << fit.error().message;
  testRandomCalls(config, type, isSimulated() ? 5 : 40);
}

INSTANTIATE_TEST_SUITE_P(Portable, Kernels, testing::ValuesIn(kPortable),
                         nameOfCase);

INSTANTIATE_TEST_SUITE_P(Nvidia, Kernels, testing::ValuesIn(kNvidia),
                         nameOfCase);

} // namespace
} // namespace gemm::test
