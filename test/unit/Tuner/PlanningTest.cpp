// Sizes, configs, searches, and the choice of trials. No device is needed.

#include "Tuner/Config/Search.h"
#include "Tuner/Config/Sizes.h"
#include "Tuner/OpenCL/Clock.h"
#include "Tuner/Runner/PendingTrials.h"
#include "gemm/Runtime/SearchSpace.h"

#include <algorithm>
#include <gtest/gtest.h>

using namespace gemm;
using namespace gemm::tuner;

namespace {

using Sizes = std::vector<Size>;
using Names = std::vector<std::string>;

Result<Config> configWith(const std::string &stages) {
  return parseConfig(
      {"c.yaml", "ProblemType: {DataType: s, Batched: 1}\n" + stages});
}

/// The final candidates when `speedOf` gives the scores.
Names survivors(
    const std::string &stages,
    const std::function<double(const KernelConfig &)> &speedOf = {}) {
  auto score = [&](const std::string &, const KernelJob &job) {
    std::vector<double> scores;
    std::ranges::transform(job.candidates, std::back_inserter(scores), speedOf);
    return Result(scores);
  };
  Result<KernelJob> job = search(configWith(stages)->groups.front(), {}, score);
  Names names;
  for (const KernelConfig &config : job->candidates)
    names.push_back(config.name());
  return names;
}

TEST(Sizes, PairsOrCrossesLists) {
  ExtentLists lists{*parseExtents("1,2"), *parseExtents("10:25:10"), {7}, {}};
  EXPECT_EQ(*combineExtents(lists, false), (Sizes{{1, 10, 7}, {2, 20, 7}}));
  EXPECT_EQ(*combineExtents(lists, true),
            (Sizes{{1, 10, 7}, {2, 10, 7}, {1, 20, 7}, {2, 20, 7}}));
  for (const char *bad : {"", "0", "1,,2", "9:1:1", "1:9", "1:2000000000:1"})
    EXPECT_FALSE(parseExtents(bad).ok()) << bad;
}

TEST(Sizes, ReadsTensilesForms) {
  EXPECT_EQ(*parseTensileSizes("Exact", "[1, 2, 3, 4]"), (Sizes{{1, 2, 4, 3}}));
  EXPECT_EQ(*parseTensileSizes("Exact", "1,2,3"), (Sizes{{1, 2, 3}}));
  Sizes squares{{8, 8, 5}, {16, 16, 5}};
  EXPECT_EQ(*parseTensileSizes("Range", "[[8, 16], 0, [1], [5]]"), squares);
  EXPECT_EQ(*parseTensileSizes("Range", "[8, 16], 0, [1], [5]"), squares);
}

TEST(Sizes, SamplesInsideTheBox) {
  Sampling sampling{.count = 200, .multipleOf = 8, .maxGflop = 0.01};
  ASSERT_TRUE(sampling.setBox("20:4096,n=1:64,k=100,batch=1:2").ok());
  Sizes sizes = *sampling.draw();
  EXPECT_EQ(std::set(sizes.begin(), sizes.end()).size(), 200U);
  for (const Size &size : sizes)
    EXPECT_TRUE(size.m >= 20 && size.m % 8 == 0 && size.n <= 64 &&
                size.k == 100 && size.batch <= 2 && size.flops() <= 1e7)
        << size.str();
  sampling.count = 50;
  EXPECT_EQ(*sampling.draw(), Sizes(sizes.begin(), sizes.begin() + 50));
  ASSERT_TRUE(sampling.setBox("1:2").ok());
  EXPECT_FALSE(sampling.draw().ok());
}

TEST(Config, FillsInDefaults) {
  Group group = configWith("")->groups.front();
  EXPECT_EQ(group.type.str(), "f32_NT");
  EXPECT_EQ(group.finalSizes.back(), (Size{448, 448, 448}));
  EXPECT_EQ(survivors(""), Names{"tiled_64x64x16"});
}

TEST(Config, MergesMapsUnderTheirOwnKeys) {
  Result<Config> config = parseConfig({"c.yaml", R"(
Shared: &shared {DataType: d, TransposeA: true, TransposeB: true}
ProblemType: {TransposeB: false, <<: *shared})"});
  EXPECT_EQ(config->groups.front().type.str(), "f64_TN");
}

TEST(Config, MapsParameters) {
  EXPECT_EQ(survivors(R"(ForkParameters:
- {WorkGroup: [[8, 4, 2]], ThreadTile: [[2, 8]], DepthU: [8], GlobalSplitU: [3]}
- {PrefetchGlobalRead: [False], GlobalReadVectorWidth: [2]})"),
            (Names{fallbackConfig({}, {}).name(),
                   "tiled_16x32x8_sk3_im2_in8_v2_la2_lb2_b1_sl2"}));
  EXPECT_EQ(survivors("ForkParameters: [MatrixInstruction: [[16, 16, 4, 1, 1, "
                      "2, 1, 4, 1]]]"),
            Names{"tiled_128x16x16_im8_in1"});
  EXPECT_EQ(
      survivors(
          "ForkParameters: [family: [tiled], tile_m: [32], tile_n: [16]]"),
      Names{"tiled_32x16x16"});
}

TEST(Config, SingleStepCrossesAllAndDropsTheInvalid) {
  EXPECT_EQ(survivors(R"(
BenchmarkCommonParameters: [DepthU: [8, 7, 32], ThreadTile: [[1, 1], [2, 2]]]
ForkParameters: [ThreadTile: [[4, 4]], WorkGroup: [[8, 8, 1], [16, 8, 1]], Other: [1, 2]]
JoinParameters:)"),
            (Names{"tiled_32x32x8", "tiled_32x32x32", "tiled_64x32x8",
                   "tiled_64x32x32"}));
}

TEST(Config, StagesKeepEachBranchsWinner) {
  auto speedOf = [](const KernelConfig &config) -> double {
    if (config.tileM() == 16)
      return kInvalid;
    // Each tile has its own best depth.
    return 100 * config.get("item_m") +
           10 * (config.get("local_buffers") == 1) +
           (config.tileK() * 4 == config.tileM()) +
           0.1 * (config.get("vector_width") == 2);
  };
  EXPECT_EQ(survivors(R"(
BenchmarkCommonParameters: [PrefetchGlobalRead: [1, 0]]
ForkParameters: [WorkGroup: [[4, 8, 1], [8, 8, 1]], ThreadTile: [[4, 4], [8, 4]]]
BenchmarkForkParameters: [DepthU: [4, 8, 16]]
JoinParameters: [MacroTile]
BenchmarkJoinParameters: [VectorWidth: [4, 2]])",
                      speedOf),
            (Names{"tiled_32x32x8_im8_v2_b1", "tiled_64x32x16_im8_v2_b1"}));
}

TEST(Config, NamesTheLineOfAFault) {
  std::string wide = "[1";
  for (int value = 2; value < 200; ++value)
    wide += concat(',', value);
  for (const auto &[stages, line, cause] :
       std::vector<std::tuple<std::string, int, std::string>>{
           {"ForkParameters:\n- DepthU: 8", 3, "takes a list"},
           {"ForkParameters:\n- WorkGroup:\n  - [8, 8]", 4,
            "three whole numbers"},
           {"ForkParameters:\n- DepthU: [deep]", 3, "whole numbers"},
           {"ForkParameters: 3", 2, "must be a list"},
           {"ForkParameters: [a", 2, "not valid YAML"},
           {"a:\n\tb: 1", 3, "not tabs"},
           {"ProblemType: {OperationType: gemm}\nForkParameters: "
            "[ProblemSizes: [Exact: [8, 8, 1, 8]]]",
            3, "needs 'Batched: true'"},
           {"a: &a [*a]", 2, "nested more than"},
           {"ProblemType: {DataType: q}", 2, "unknown DataType"},
           {"BenchmarkFinalParameters:\n- ProblemSizes:\n  - Range: [[8, 0, "
            "64]]",
            4, "never ends"},
           {concat("ForkParameters: [tile_m: &w ", wide,
                   "], tile_n: *w, tile_k: *w]"),
            1, "combinations"}}) {
    Result<Config> config = configWith(stages);
    ASSERT_FALSE(config.ok()) << stages;
    EXPECT_EQ(config.error().file, "c.yaml");
    EXPECT_EQ(config.error().line, line) << config.error().str();
    EXPECT_NE(config.error().message.find(cause), std::string::npos)
        << config.error().str();
  }
}

TEST(Clock, ChoosesLevels) {
  using Levels = std::vector<int64_t>;
  Levels available{100, 180, 420, 500, 900};
  EXPECT_EQ(*chooseLevels(available, "all"), available);
  EXPECT_EQ(*chooseLevels(available, "highest,180"), (Levels{180, 900}));
  EXPECT_EQ(*chooseLevels(available, "40%"), (Levels{100, 420, 900}));
  EXPECT_FALSE(chooseLevels(available, "0%").ok());
}

TEST(PendingTrials, SkipsOnlyCostlyTrialsThatLostNearby) {
  Result<Journal> journal = Journal::open("/dev/null", {}, {}, false);
  Job job{{},
          {{512, 512, 512},
           {512, 512, 1024},
           {1024, 1024, 512},
           {65536, 64, 65536}},
          {{"a"}, {"b"}, {"c"}}};
  job.skipsUnlikely = true;
  for (size_t size : {0, 1})
    for (auto [candidate, timeUs] : {std::pair(0, 1e4), {1, 2e4}, {2, 9e4}})
      ASSERT_TRUE(journal
                      ->append({job.problem, job.sizes[size],
                                job.candidates[candidate]},
                               {timeUs})
                      .ok());

  PendingTrials pending(job, *journal);
  EXPECT_FALSE(pending.isMissing(1, 2));
  EXPECT_TRUE(pending.isMissing(2, 2));
  EXPECT_TRUE(pending.isHopeless(2, 2));
  EXPECT_FALSE(pending.isHopeless(2, 1));
  EXPECT_FALSE(pending.isHopeless(3, 2));
}

} // namespace
