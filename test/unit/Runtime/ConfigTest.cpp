// Names, checks and search spaces: what needs no device.

#include "Runtime/Selector.h"
#include "gemm/Runtime/Elements.h"
#include "gemm/Runtime/SearchSpace.h"
#include "gemm/Support/Files.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>
#include <gtest/gtest.h>
#include <random>
#include <set>

namespace gemm {
namespace {

const DeviceInfo kCpu{.hasDouble = true, .computeUnits = 8};
const DeviceInfo kSmallGpu{
    .isGpu = true, .maxWorkGroupSize = 32, .localBytes = 1024};
const DeviceInfo kAmpere{.isGpu = true,
                         .hasDouble = true,
                         .computeUnits = 108,
                         .maxWorkGroupSize = 1024,
                         .localBytes = 48 << 10,
                         .nvidiaArch = 80};
const DeviceInfo kHopper{.name = "NVIDIA H100 80GB HBM3",
                         .isGpu = true,
                         .hasDouble = true,
                         .computeUnits = 132,
                         .maxWorkGroupSize = 1024,
                         .localBytes = 227 << 10,
                         .nvidiaArch = 90};

std::string complaintAbout(const char *name, const char *type = "f32",
                           const DeviceInfo &device = kHopper) {
  Result<KernelConfig> config = KernelConfig::parse(name);
  Status status = config.ok() ? config->check(*parseProblemType(type), device)
                              : config.error();
  return status.ok() ? "" : status.error().message;
}

std::string requirementOf(const char *name, const char *type) {
  return KernelConfig::parse(name)->requirement(*parseProblemType(type)).str();
}

#define EXPECT_MENTIONS(text, part)                                            \
  EXPECT_NE((text).find(part), std::string::npos) << (text)

TEST(KernelConfig, FrozenNamesKeepTheirMeaning) {
  SourceFile file =
      *readTextFile(GEMM_TEST_INPUTS "/frozen/v1/solution-names.txt");
  for (std::string_view line : split(trim(file.contents), '\n')) {
    std::vector<std::string_view> words = split(line, ' ');
    Result<KernelConfig> config = KernelConfig::parse(words[0]);
    ASSERT_TRUE(config.ok()) << line;
    EXPECT_EQ(config->name(), words[0]);
    for (std::string_view word : std::span(words).subspan(1)) {
      std::vector<std::string_view> setting = split(word, '=');
      EXPECT_EQ(config->get(setting[0]), parseInteger(setting[1])) << line;
    }
  }
}

TEST(KernelConfig, ResultsOfRelease1ResumeWhereTheKernelsAreTheSame) {
  constexpr const char *kRelease1 = "83359f2592e2119b";
  EXPECT_EQ(kernelSourceHashOn(kCpu), kRelease1);
  EXPECT_EQ(kernelSourceHashOn(kSmallGpu), kRelease1);
  EXPECT_NE(kernelSourceHashOn(kHopper), kRelease1);
}

TEST(KernelConfig, ExplainsBadNames) {
  EXPECT_MENTIONS(complaintAbout(""), "expected tiled, skinny");
  EXPECT_MENTIONS(complaintAbout("Cijk_Ailk_Bljk"), "expected tiled, skinny");
  EXPECT_MENTIONS(complaintAbout("tiled_64x64"), "not a tile");
  EXPECT_MENTIONS(complaintAbout("tiled_0x64x8"), "tile_m must be from 1");
  EXPECT_MENTIONS(complaintAbout("tiled_8x8x8_st3"), "sets no parameter");
  EXPECT_MENTIONS(complaintAbout("tiled_8x8x8_im"), "sets no parameter");
  EXPECT_MENTIONS(complaintAbout("tiled_8x8x8_"), "sets no parameter");
}

TEST(KernelConfig, ExplainsWhatCannotBeBuilt) {
  EXPECT_EQ(complaintAbout("tiled_30x32x8"),
            "tile_m (30) must be a multiple of item_m (4)");
  EXPECT_MENTIONS(complaintAbout("tiled_32x32x8_la3"), "load_a must be 1, 2");
  EXPECT_MENTIONS(complaintAbout("tiled_256x256x8"), "work-group size");
  EXPECT_MENTIONS(complaintAbout("tiled_64x64x128", "f32", kCpu),
                  "local memory");
  EXPECT_MENTIONS(complaintAbout("tiled_32x32x8_sk2_f1", "f32", kCpu),
                  "NVIDIA");
  EXPECT_MENTIONS(complaintAbout("wgmma_64x64x64"), "only f16 and bf16");
  EXPECT_MENTIONS(complaintAbout("wgmma_64x64x64", "f16", kAmpere), "Hopper");
  EXPECT_MENTIONS(complaintAbout("tiled_8x8x8", "f64", kSmallGpu), "no f64");
  EXPECT_MENTIONS(complaintAbout("tiled_8x8x8", "i8"), "no kernels for i8");
}

TEST(KernelConfig, ExplainsWhatTensorCoresCannotDo) {
  EXPECT_EQ(complaintAbout("mma_64x64x32"),
            "load_a in f32 must be at most 4, not 8");
  EXPECT_MENTIONS(complaintAbout("mma_64x64x16_la1_lb1", "f64", kAmpere),
                  "Hopper or later, in f64");
  EXPECT_MENTIONS(complaintAbout("mma_64x64x32_la3", "f16"), "1, 2, 4");
  // An A that is not transposed, or a B that is, takes whole boxes of 64.
  EXPECT_EQ(complaintAbout("wgmma_128x144x64_wg2_st6", "f16_TN"), "");
  EXPECT_EQ(complaintAbout("wgmma_144x128x64_wg2_st6", "f16_TN"), "");
  EXPECT_MENTIONS(complaintAbout("wgmma_144x128x64_wg2_st6", "f16_NN"),
                  "local memory");
  EXPECT_MENTIONS(
      complaintAbout("wgmma_144x192x64_wg2", "f16"),
      "tile_m or tile_n must be a multiple of 64 * warpgroups (128)");
  EXPECT_MENTIONS(complaintAbout("wgmma_128x144x64_wg2_st6", "f16_NT"),
                  "local memory");
  EXPECT_MENTIONS(complaintAbout("wgmma_192x256x64_wg3_st3", "f16"),
                  "2 warpgroups");
}

TEST(KernelConfig, RequiresAlignmentOfContiguousExtents) {
  EXPECT_EQ(requirementOf("tiled_64x64x16_la4_lb2", "f32_NN"),
            "m mod 4 == 0 and k mod 2 == 0");
  EXPECT_EQ(requirementOf("tiled_64x64x16_la4_lb2", "f32_TT"),
            "k mod 4 == 0 and n mod 2 == 0");
  EXPECT_EQ(requirementOf("wgmma_64x64x64", "f16_TN"), "k mod 8 == 0");
  EXPECT_EQ(requirementOf("mma_64x64x32", "f16_NT"),
            "m mod 8 == 0 and n mod 8 == 0");
  EXPECT_EQ(requirementOf("mma_64x64x32_la1_lb2", "f16_NT"), "n mod 2 == 0");
  EXPECT_EQ(requirementOf("tiled_64x64x16_sk4", "f32"),
            "ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048");
}

void checkSearchSpace(const ProblemType &type, const DeviceInfo &device) {
  std::vector<KernelConfig> space = defaultSearchSpace(type, device);
  EXPECT_EQ(space.front(), fallbackConfig(type, device));
  EXPECT_TRUE(space.front().requirement(type).isAlways());
  EXPECT_EQ(std::set(space.begin(), space.end()).size(), space.size());
  for (const KernelConfig &config : space) {
    EXPECT_TRUE(config.check(type, device).ok()) << config.name();
    EXPECT_EQ(*KernelConfig::parse(config.name()), config);
  }
}

TEST(SearchSpace, IsValidOnEveryDevice) {
  for (const DeviceInfo *device : {&kCpu, &kSmallGpu, &kAmpere, &kHopper})
    for (const char *name : {"f32_NN", "f32_TT", "f64_NT", "f16_TN", "bf16_NT"})
      if (ProblemType type = *parseProblemType(name);
          checkSupported(type, *device).ok())
        checkSearchSpace(type, *device);
}

TEST(SearchSpace, OffersTensorCoresOnlyWhereTheyExist) {
  auto offers = [](const DeviceInfo &device, Family family) {
    return std::ranges::count(
               defaultSearchSpace(*parseProblemType("f16_TN"), device), family,
               &KernelConfig::family) > 0;
  };
  EXPECT_TRUE(offers(kHopper, Family::Wgmma));
  EXPECT_TRUE(offers(kAmpere, Family::Mma));
  EXPECT_FALSE(offers(kAmpere, Family::Wgmma));
  EXPECT_FALSE(offers(kCpu, Family::Mma));
}

TEST(SearchSpace, WidensToDoublesOnlyWhereTheyAreFast) {
  auto offersMma = [](const char *name) {
    DeviceInfo device = kHopper;
    device.name = name;
    return std::ranges::count(defaultSearchSpace({}, device), Family::Mma,
                              &KernelConfig::family) > 0;
  };
  EXPECT_TRUE(offersMma("NVIDIA H100 PCIe"));
  EXPECT_TRUE(offersMma("NVIDIA GH200 480GB"));
  EXPECT_FALSE(offersMma("NVIDIA H20"));
  EXPECT_FALSE(offersMma("NVIDIA H800"));
}

TEST(SearchSpace, TellsPlausibleFromHopeless) {
  auto plausible = [](const char *name, Size size) {
    return isPlausible(*KernelConfig::parse(name), size, kHopper);
  };
  EXPECT_TRUE(plausible("skinny_16x1x256_in1", {4096, 1, 4096}));
  EXPECT_FALSE(plausible("skinny_16x1x256_in1", {4096, 4096, 4096}));
  EXPECT_FALSE(plausible("tiled_128x128x8", {4096, 1, 4096}));
  EXPECT_FALSE(plausible("tiled_128x128x8_sk4", {8192, 8192, 4096}));
  EXPECT_TRUE(plausible("tiled_64x16x32_sk64", {512, 16, 500000}));
}

/// Uniform in the logarithm over the whole domain, and aligned half the time.
Size randomSize(std::mt19937 &random) {
  Size size;
  for (Dim dim : kDims) {
    int64_t extent = 1 + random() % (kMaxExtent >> random() % 31);
    size[dim] = extent > 8 && random() % 2 ? extent / 8 * 8 : extent;
  }
  size.batch = random() % 4 ? 1 : size.batch;
  return size;
}

void checkHopperPicks(const ProblemType &type) {
  Selector selector = builtInSelector(type, kHopper);
  std::mt19937 random(1);
  for (int round = 0; round < 2000; ++round) {
    Size size = randomSize(random);
    int pick = selector.pick(size);
    ASSERT_GE(pick, 0) << type.str() << ' ' << size.str();
    Result<KernelConfig> config =
        KernelConfig::parse(selector.solutionName(pick));
    ASSERT_TRUE(config.ok() && config->check(type, kHopper).ok() &&
                config->requirement(type).holds(size))
        << selector.solutionName(pick) << " at " << type.str() << ' '
        << size.str();
  }
}

TEST(Config, KeepsWgmmaFromDriversThatAssembleItWrongly) {
  DeviceInfo device = kHopper;
  device.driver = "550.54.15";
  EXPECT_MENTIONS(complaintAbout("wgmma_64x64x64", "f16", device),
                  "driver 555");
  EXPECT_EQ(complaintAbout("mma_64x64x32", "f16", device),
            complaintAbout("mma_64x64x32", "f16"));
  device.driver = "555.42";
  EXPECT_EQ(complaintAbout("wgmma_64x64x64", "f16", device),
            complaintAbout("wgmma_64x64x64", "f16"));
}

TEST(BuiltInSelector, PicksLegalKernelsOnHopper) {
  for (const char *element : {"f32", "f64", "f16", "bf16"})
    for (const char *layout : {"_NN", "_NT", "_TN", "_TT"})
      checkHopperPicks(*parseProblemType(concat(element, layout)));
}

TEST(BuiltInSelector, IsEmptyWhereNothingWasTuned) {
  EXPECT_EQ(builtInSelector({}, kAmpere).select, nullptr);
}

TEST(Elements, HalvesHaveTheStandardBits) {
  for (auto [bits, value] : {std::pair<uint16_t, double>{0x3c00, 1},
                             {0xc100, -2.5},
                             {0x7bff, 65504},
                             {0x0001, 0x1p-24},
                             {0xfc00, -INFINITY}}) {
    uint16_t written = 0;
    writeElement(ElementType::F16, &written, 0, value);
    EXPECT_EQ(written, bits);
    EXPECT_EQ(readElement(ElementType::F16, &bits, 0), value);
  }
}

} // namespace
} // namespace gemm
