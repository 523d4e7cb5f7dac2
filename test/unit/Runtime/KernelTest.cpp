// Every kernel family against the reference BLAS.

#include "Fixture.h"

#include "Runtime/Padder.h"
#include "gemm/Runtime/SearchSpace.h"

#include <cstdlib>

namespace gemm::test {
namespace {

/// A simulator is slow, so it gets fewer and smaller problems.
bool isSimulated() { return TestDevice::get().info.platform == "Oclgrind"; }

/// Extents around the edges of the tile, primes and 1 among them.
int64_t randomExtent(int64_t tile, std::mt19937 &random) {
  int64_t tiles = isSimulated() ? 1 : 3;
  std::array<int64_t, 8> choices{1,
                                 2,
                                 13,
                                 31,
                                 tile,
                                 tile + 1,
                                 tiles * tile + 7,
                                 1 + int64_t(random() % (tiles * tile))};
  return choices[random() % choices.size()];
}

/// Rounds extents up only as far as the kernel's `requires` demands.
Size randomLegalSize(const KernelConfig &config, const ProblemType &type,
                     std::mt19937 &random) {
  Size size{
      randomExtent(config.tileM(), random),
      randomExtent(config.tileN(), random),
      randomExtent(config.tileK() * std::min(config.splitK() + 1, 5), random),
      random() % 3 ? 1 : 3};
  Constraint requirement = config.requirement(type);
  for (Dim dim : {Dim::M, Dim::N, Dim::K})
    for (Size probe{16, 16, 16};
         probe[dim] = size[dim], !requirement.holds(probe);)
      ++size[dim];
  return size;
}

void testRandomCalls(const KernelConfig &config, const ProblemType &type,
                     int rounds) {
  SCOPED_TRACE(config.name());
  const TestDevice &on = TestDevice::get();
  Result<Kernel> kernel = Kernel::build(on.context, on.device, type, config);
  if (!kernel.ok() &&
      kernel.error().message.starts_with("the kernel needs work-groups of"))
    GTEST_SKIP() << kernel.error().message;
  ASSERT_TRUE(kernel.ok()) << kernel.error().str();
  Padding padding{config.requirement(type).isAlways() ? 1 : 16};
  std::mt19937 random(config.tileM() + config.tileN());
  Workspace workspace;
  for (int round = 0; round < rounds; ++round) {
    padding.sharesInputs = round % 5 == 4;
    RandomGemm gemm(type, randomLegalSize(config, type, random),
                    round % 3 ? -0.75 : 1, round % 2 ? 0.5 : 0, random,
                    padding);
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

struct Case {
  const char *type, *solution;
};
void PrintTo(const Case &test, std::ostream *out) { *out << test.solution; }

std::string nameOfCase(const testing::TestParamInfo<Case> &info) {
  return std::string(info.param.type) + "_" + info.param.solution;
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

constexpr Case kPortable[] = {
    {"f32_NN", "tiled_32x16x8_la4_lb4"},
    {"f32_NT", "tiled_24x12x4_sk3_in3_v2_b1"},
    {"f32_TN", "tiled_16x8x16_la4_lb2_sl2"},
    {"f64_TT", "tiled_16x16x4_im8_in2_v8_lb2"},
    {"f16_TN", "tiled_8x8x8_sk2_im2_in2_v1_la8"},
    {"bf16_NT", "tiled_16x16x4_la2"},
    {"f32_NN", "tiled_16x12x8_sk2_im8_in3_b0"},
    {"f16_TT", "tiled_8x8x8_in2_b0"},
    {"f32_NN", "skinny_8x1x128_in1_la4_lb4"},
    {"f64_TN", "skinny_4x2x32_sk5_im2_in2_la2"},
    {"bf16_NT", "skinny_6x3x8_im3_in3_ik2"},
    {"f16_TT", "skinny_1x16x16_im1_lb4"},
};
INSTANTIATE_TEST_SUITE_P(Portable, Kernels, testing::ValuesIn(kPortable),
                         nameOfCase);

constexpr Case kNvidia[] = {
    {"f32_NN", "tiled_128x64x16_sk3_f1_im8_in8_la4_lb4"},
    {"f64_TT", "tiled_32x16x16_sk7_f1_sl2"},
    {"f32_TN", "skinny_8x2x128_sk19_f1_im1_in2_la4_lb4"},
    {"f16_NN", "mma_128x64x32_wm64_st3"},
    {"f16_TN", "mma_32x8x128_wm16_wn8_sl4"},
    {"bf16_NT", "mma_64x24x64_sk3_f1_wm16_wn24_st2"},
    {"bf16_TT", "mma_64x64x32_sk2"},
    {"f16_TN", "wgmma_128x256x64_wg2"},
    {"bf16_TN", "wgmma_64x24x64_sk3_f1_st6_re2"},
    {"f16_NN", "wgmma_256x72x64_sk2_wg2_st3"},
    {"bf16_NT", "wgmma_128x128x64_wg2_st2"},
    {"f16_TT", "wgmma_64x192x64"},
};
INSTANTIATE_TEST_SUITE_P(Nvidia, Kernels, testing::ValuesIn(kNvidia),
                         nameOfCase);

} // namespace
} // namespace gemm::test
