// Which kernels are worth timing.

#include "gemm/Runtime/SearchSpace.h"

#include "Candidates.h"
#include "Geometry.h"

#include <algorithm>

namespace gemm {
namespace {

/// Whether a quarter of the tile would do as well along one side.
bool overhangs(int tileExtent, int64_t extent, int smallestTile) {
  return tileExtent > smallestTile && tileExtent > 4 * extent;
}

bool fitsShape(const KernelConfig &config, const Size &size) {
  int tileM = config.tileM(), tileN = config.tileN();
  if (config.family() != Family::Skinny)
    return !overhangs(tileM, size.m, 64) && !overhangs(tileN, size.n, 16);
  int thinTile = std::min(tileM, tileN);
  int64_t thin = tileM >= tileN ? size.n : size.m;
  return thin <= 4 * thinTile && !overhangs(thinTile, thin, 1);
}

/// Multiply-adds for each element that a tile loads.
double reuseOf(int64_t rows, int64_t columns) {
  return double(rows * columns) / double(rows + columns);
}

struct Loads {
  bool wideA = true, wideB = true;
};

KernelConfig growSeed(const CandidateSeed &seed, int split, Loads loads,
                      const ProblemType &type, const DeviceInfo &device) {
  KernelConfig config = *KernelConfig::parse(seed.name);
  (void)config.set("split_k", split);
  // Many parts are too much for one work-group to add up.
  bool isFewSums = split * config.tileM() * config.tileN() <= 1 << 17;
  (void)config.set("fused", split > 1 && isFewSums && device.nvidiaArch >= 70);
  if (config.family() == Family::Wgmma) {
    // A transposed B takes more room, and older drivers allow less.
    while (config.get("stages") > 4 &&
           (!copiesLines(config, type) ||
            localBytesOf(config, type) > device.localBytes))
      (void)config.set("stages", config.get("stages") - 1);
    return config;
  }
  // Both operands run along k in TN, so they are aligned together or not.
  auto [a, b] = accessesOf(config, type);
  if (a.alongK() && b.alongK())
    loads.wideA = loads.wideB = loads.wideA && loads.wideB;
  if (!loads.wideA || (!a.alongK() && a.tileLanes % a.width))
    (void)config.set("load_a", 1);
  if (!loads.wideB || (!b.alongK() && b.tileLanes % b.width))
    (void)config.set("load_b", 1);
  return config;
}

} // namespace

KernelConfig fallbackConfig(const ProblemType &type, const DeviceInfo &device) {
  for (const char *name :
       {device.isGpu ? "tiled_64x64x16" : "tiled_16x16x16_im8_v8_b0",
        "tiled_32x32x8"})
    if (KernelConfig config = *KernelConfig::parse(name);
        config.check(type, device).ok())
      return config;
  return singleItemConfig();
}

std::vector<KernelConfig> defaultSearchSpace(const ProblemType &type,
                                             const DeviceInfo &device) {
  std::vector<KernelConfig> space{fallbackConfig(type, device)};
  auto offer = [&](const CandidateSeed &seed, int split, Loads loads) {
    KernelConfig config = growSeed(seed, split, loads, type, device);
    if (config.check(type, device).ok() && !std::ranges::count(space, config))
      space.push_back(config);
  };
  std::vector<CandidateSeed> seeds = seedsFor(type, device);
  for (const CandidateSeed &seed : seeds)
    offer(seed, seed.splits.front(), {});
  for (Loads loads :
       {Loads{}, Loads{false, false}, Loads{false, true}, Loads{true, false}})
    for (const CandidateSeed &seed : seeds)
      if (seed.alsoUnaligned || (loads.wideA && loads.wideB))
        for (int split : seed.splits)
          offer(seed, split, loads);
  return space;
}

// The bounds are loose on purpose. Rules that were fitted without seeing a
// kernel start to lose would go on choosing it.
bool isPlausible(const KernelConfig &config, const Size &size,
                 const DeviceInfo &device) {
  if (!fitsShape(config, size))
    return false;
  double groupsPerUnit =
      tileCountOf(config, size) * config.splitK() / double(device.computeUnits);
  int64_t partDepth = size.k / config.splitK();
  if (config.splitK() > 1 &&
      (groupsPerUnit > 20 || partDepth < std::max(48, config.tileK() / 4)))
    return false;
  if (!device.isGpu)
    return true;
  bool starvesDevice = groupsPerUnit < 0.2 && partDepth > 32 * config.tileK();
  double bestReuse =
      reuseOf(std::min<int64_t>(size.m, 128), std::min<int64_t>(size.n, 128));
  bool wastesLoads = groupsPerUnit > 12 &&
                     reuseOf(config.tileM(), config.tileN()) < 0.45 * bestReuse;
  return !starvesDevice && !wastesLoads;
}

} // namespace gemm
