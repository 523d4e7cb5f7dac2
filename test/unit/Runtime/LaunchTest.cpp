// The registers, warps and parts that the host gives a wgmma kernel.

#include "Runtime/LaunchPlanner.h"
#include "Runtime/ProgramSource.h"

#include <gtest/gtest.h>

namespace gemm::test {
namespace {

const DeviceInfo kFourUnits{.isGpu = true, .computeUnits = 4, .nvidiaArch = 90};

TEST(ProgramSource, ResidentsLeaveRoomForTheSums) {
  for (auto [name, cap] : {std::pair("wgmma_64x16x64_st8_re2", "=128"),
                           {"wgmma_64x128x64_st2_re4", "=96"},
                           {"wgmma_256x192x64_wg2", "=168"}})
    EXPECT_TRUE(sourceOf(*KernelConfig::parse(name),
                         *parseProblemType("f16_NN"), kFourUnits)
                    .options.ends_with(cap))
        << name;
}

TEST(Geometry, LineCopiesTakeNeitherTheCacheNorAResident) {
  for (auto [name, copies] : {std::pair("wgmma_128x128x64_wg2_st6", true),
                              {"wgmma_128x128x64_wg2_st7", false},
                              {"wgmma_64x16x64_st8_re2", true},
                              {"wgmma_128x128x64_wg2_st3_re2", false}})
    EXPECT_EQ(
        copiesLines(*KernelConfig::parse(name), *parseProblemType("f16_NN")),
        copies)
        << name;
}

TEST(LaunchPlanner, PairsShareOnlyALastRoundThatLeavesHalfTheDeviceIdle) {
  ProblemType type = *parseProblemType("f16_NN");
  LaunchPlanner planner(*KernelConfig::parse("wgmma_64x32x64_sk2_f1"), type,
                        kFourUnits);
  for (auto [tiles, parts] :
       {std::pair(1, 2U), {2, 2}, {3, 1}, {4, 1}, {6, 2}, {7, 1}}) {
    Size size{64, int64_t{32} * tiles, 512};
    EXPECT_EQ(planner.problemOf({size}).parts, parts) << tiles;
    EXPECT_EQ(planner.scratchFor(size).sums > 0, parts > 1) << tiles;
  }
}

} // namespace
} // namespace gemm::test
