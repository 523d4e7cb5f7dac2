#include "LaunchPlanner.h"

#include <algorithm>

namespace gemm {

LaunchPlanner::LaunchPlanner(const KernelConfig &config,
                             const ProblemType &type, const DeviceInfo &device)
    : config(config), isFused(config.get("fused")),
      isPaired(gemm::isPaired(config)), sumBytes(bytesOf(type.compute)),
      groupSize(workGroupSizeOf(config, type)),
      reduceGroupSize(reduceGroupSizeOn(device)) {
  if (config.has("residents"))
    residentGroups = config.get("residents") * device.computeUnits;
}

size_t LaunchPlanner::tilesOf(const Size &size) const {
  return divideUp(size.m, config.tileM()) * divideUp(size.n, config.tileN());
}

int LaunchPlanner::splitFor(const Size &size) const {
  if (!isPaired)
    return config.splitK();
  // Pairs share the tiles of the last round, if there are enough to go round.
  size_t lastRound = tilesOf(size) * size.batch % residentGroups;
  return lastRound > 0 && 2 * lastRound <= residentGroups ? 2 : 1;
}

ProblemArgument LaunchPlanner::problemOf(const GemmCall &call) const {
  const Size &size = call.size;
  auto layoutOf = [&](const Matrix &matrix) {
    return ProblemArgument::Layout{matrix.offset, matrix.leadingDim,
                                   size.batch > 1 ? matrix.batchStride : 0};
  };
  int64_t steps = std::max<int64_t>(1, divideUp(size.k, config.tileK()));
  int64_t partSteps = divideUp(steps, splitFor(size));
  return {layoutOf(call.a),
          layoutOf(call.b),
          layoutOf(call.c),
          cl_uint(size.m),
          cl_uint(size.n),
          cl_uint(size.k),
          cl_uint(size.batch),
          cl_uint(divideUp(steps, partSteps)),
          cl_uint(partSteps * config.tileK())};
}

Scratch LaunchPlanner::scratchFor(const Size &size) const {
  // Each work-group of the wgmma family has a tensor map for A and for B.
  constexpr int64_t kTensorMapBytes = 2 * 128;
  int64_t splitTiles =
      splitFor(size) > 1 ? int64_t(tilesOf(size)) * size.batch : 0;
  return {.sums = splitTiles * config.splitK() * config.tileM() *
                  config.tileN() * sumBytes,
          .counters = isFused ? splitTiles * int64_t{sizeof(cl_uint)} : 0,
          .tensorMaps = int64_t(residentGroups) * kTensorMapBytes};
}

Grid LaunchPlanner::gridOf(const Size &size, size_t parts) const {
  size_t tiles = tilesOf(size), batch = size.batch;
  if (residentGroups)
    return {groupSize, {std::min(residentGroups, tiles * parts * batch), 1, 1}};
  return {groupSize, {tiles, parts, batch}};
}

Grid LaunchPlanner::reduceGridOf(const Size &size) const {
  int run = std::min(4, config.tileM() & -config.tileM());
  int64_t runs =
      config.tileM() / run * std::min<int64_t>(config.tileN(), size.n);
  return {reduceGroupSize,
          {tilesOf(size), size_t(divideUp(runs, int64_t(reduceGroupSize))),
           size_t(size.batch)}};
}

} // namespace gemm
