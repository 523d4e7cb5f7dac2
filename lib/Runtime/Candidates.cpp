// The configurations that are worth trying on each kind of device.

#include "Candidates.h"

namespace gemm {
namespace {

/// Few work-items with wide vectors and large register tiles.
std::vector<CandidateSeed> cpuSeeds(const ProblemType &type) {
  bool transA = type.transA != Transpose::N;
  return {
      {transA ? "tiled_32x32x32_im16_v8_b1" : "tiled_32x32x16_im16_v8_b0",
       {1, 4}},
      {transA ? "skinny_8x1x8_im8_in1_ik8" : "tiled_64x1x16_im64_in1_v8_b0",
       {1, 4}},
      {"tiled_64x64x32_im16_v8_b1"},
      {"tiled_16x48x16_im16_in6_v8_b0"},
      {"tiled_64x8x32_im8_in8_v8_b1"},
      {"skinny_4x4x4"},
  };
}

std::vector<CandidateSeed> gpuSeeds() {
  return {
      {"tiled_128x128x16_im8_in8_la4_lb4", {1, 2, 4}},
      {"tiled_64x64x16_la4_lb4", {1, 4}},
      {"tiled_64x16x32_la4_lb4_sl2", {1, 4, 16}},
      {"skinny_16x1x256_in1_la4", {1, 8, 64}},
      {"skinny_16x4x256_la4", {1, 8, 64}},
  };
}

} // namespace

std::vector<CandidateSeed> seedsFor(const ProblemType &type,
                                    const DeviceInfo &device) {
  return device.isGpu ? gpuSeeds() : cpuSeeds(type);
}

} // namespace gemm
