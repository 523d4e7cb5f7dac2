// The NVIDIA kernels against the reference BLAS, with no GPU.

#include "Program.h"
#include "Runtime/KernelCases.h"
#include "Runtime/RandomProduct.h"

namespace gemm::test {
namespace {

using namespace simulator;

/// So few compute units that each work-group takes several tiles.
const DeviceInfo kSmallHopper{.isGpu = true,
                              .hasDouble = true,
                              .computeUnits = 4,
                              .maxWorkGroupSize = 1024,
                              .localBytes = 227 << 10,
                              .nvidiaArch = 90};

testing::AssertionResult computes(const Program &program,
                                  const LaunchPlanner &planner,
                                  RandomProduct product, Machine machine) {
  const GemmCall &call = product.call;
  auto &[a, b, c] = product.bytes;
  Scratch bytes = planner.scratchFor(call.size);
  std::vector<char> sums(bytes.sums), counters(bytes.counters),
      maps(bytes.tensorMaps);
  Arguments arguments{planner.problemOf(call),
                      call.alpha,
                      call.beta,
                      a.data(),
                      b.data(),
                      c.data(),
                      sums.data(),
                      counters.data(),
                      maps.data()};
  Status status =
      machine.launch(program.kernel("gemm", arguments),
                     planner.gridOf(call.size, arguments.problem.parts));
  if (status.ok() && planner.reduces())
    status = machine.launch(program.kernel("reduce", arguments),
                            planner.reduceGridOf(call.size));
  if (!status.ok())
    return testing::AssertionFailure()
           << status.error().message << " at " << call.size.str();
  if (std::ranges::count(counters, 0) != bytes.counters)
    return testing::AssertionFailure() << "a counter is not back at 0";
  return product.hasResult(c);
}

/// Runs a kernel on random calls, after one change to its source if `from` is
/// given.
testing::AssertionResult passes(const Case &test, std::string_view from = {},
                                std::string_view to = {}) {
  constexpr int kRounds = 16, kTiles = 2;
  ProblemType type = *parseProblemType(test.type);
  KernelConfig config = *KernelConfig::parse(test.solution);
  EXPECT_TRUE(config.check(type, kSmallHopper).ok());
  ProgramSource source = sourceOf(config, type, kSmallHopper);
  source.text.replace(source.text.find(from), from.size(), to);
  Result<Program> program = Program::build(source);
  if (!program.ok()) {
    ADD_FAILURE() << program.error().message;
    return testing::AssertionFailure();
  }
  EXPECT_LE(program->localBytes, localBytesOf(config, type));

  LaunchPlanner planner(config, type, kSmallHopper);
  std::mt19937 random(config.tileM() + config.tileN());
  for (int round = 0; round < kRounds; ++round)
    if (testing::AssertionResult result = computes(
            *program, planner,
            RandomProduct::forKernel(config, type, round, kTiles, random),
            Machine(/*isEager=*/round / 2 % 2, random));
        !result)
      return result;
  return testing::AssertionSuccess();
}

class Simulated : public testing::TestWithParam<Case> {};

TEST_P(Simulated, MatchesTheReference) { EXPECT_TRUE(passes(GetParam())); }

INSTANTIATE_TEST_SUITE_P(Nvidia, Simulated, testing::ValuesIn(kNvidia),
                         nameOfCase);

TEST(Simulator, FindsMissingWaits) {
  Case mma{"f32_NN", "mma_32x32x8_wm16_st2_la1_lb1"};
  EXPECT_TRUE(passes(mma));
  EXPECT_FALSE(passes(mma, "AWAIT_COPIES(STAGES - 2)", "AWAIT_COPIES(STAGES)"));
  Case wgmma{"f16_NN", "wgmma_64x32x64_sk2_f1_st2"};
  EXPECT_TRUE(passes(wgmma));
  EXPECT_FALSE(passes(wgmma, "awaitPhase(filled(*ring), ring->parity);", ""));
  EXPECT_FALSE(
      passes(wgmma, "wait_group.sync.aligned 1", "wait_group.sync.aligned 2"));
  EXPECT_FALSE(passes(wgmma, "arriveAfterCopies(filled(*ring));",
                      "arrive(filled(*ring));"));
}

TEST(Simulator, PairsTakeWholeTilesInBandsAndThenSplitOnes) {
  ProblemType type = *parseProblemType("f16_TN");
  KernelConfig config = *KernelConfig::parse("wgmma_64x8x64_sk2_f1_st2");
  Result<Program> program =
      Program::build(sourceOf(config, type, kSmallHopper));
  ASSERT_TRUE(program.ok());
  std::mt19937 random;
  // Two low bands, the second taller, and two high ones.
  for (Size size : {Size{9 * 64, 2 * 8, 136}, Size{17 * 64, 17 * 8, 72}})
    EXPECT_TRUE(computes(*program, LaunchPlanner(config, type, kSmallHopper),
                         {type, size, 1, 0, random, {.multiple = 8}},
                         Machine(/*isEager=*/false, random)));
}

} // namespace
} // namespace gemm::test
