// The configurations that are worth trying on each kind of device.

#include "Candidates.h"

namespace gemm {
namespace {

using Seeds = std::vector<CandidateSeed>;
constexpr bool kAlsoUnaligned = true;

/// Few work-items, with wide vectors and large register tiles.
Seeds cpuSeeds(const ProblemType &type) {
  if (type.transA == Transpose::N)
    return {{"tiled_16x48x16_im16_in6_v8_b0", {1, 4}},
            {"tiled_64x1x16_im64_in1_v8_b0", {1, 4}},
            {"tiled_64x64x32_im16_v8_b1"},
            {"tiled_32x4x16_im16_v8_b0", {1, 4}},
            {"tiled_8x32x16_im8_in8_v8_b0"},
            {"skinny_1x8x8_im1_in8_ik8"}};
  return {{"tiled_64x64x32_im16_v8_b1", {1, 4}},
          {"skinny_8x1x8_im8_in1_ik8", {1, 4}},
          {"tiled_32x16x32_im16_v8_b1", {1, 4}},
          {"skinny_4x4x4"},
          {"tiled_8x32x16_im8_in8_v8_b0"}};
}

/// Register tiles of 8 x 8 and more, for any GPU.
Seeds singleSeeds() {
  return {
      {"tiled_128x128x8_im8_in8_la4_lb4_r128", {1, 2, 3}, kAlsoUnaligned},
      {"tiled_64x64x16_im8_la4_lb4", {1, 2, 4, 8, 32}, kAlsoUnaligned},
      {"tiled_64x16x32_la4_lb4_sl2", {4, 1, 8, 16, 64}, kAlsoUnaligned},
      {"skinny_16x1x256_in1_la4_lb4", {1, 4, 16}, kAlsoUnaligned},
      {"skinny_16x4x256_la4_lb4", {1, 4, 16}},
      {"tiled_128x64x16_im8_in8_la4_lb4_r168", {1, 2, 4, 8}},
      {"tiled_40x64x16_im10_v2_la4_lb4", {1, 4, 8}, kAlsoUnaligned},
      {"tiled_32x32x64_la4_lb4_sl4", {1, 4, 16}, kAlsoUnaligned},
      {"tiled_128x128x16_im8_in8_la4_lb4_r128"},
      {"tiled_256x128x8_im8_in16_la4_lb4_r255"},
      {"tiled_128x128x8_im8_in16_la4_lb4_r255"},
      {"tiled_64x128x16_im8_in8_la4_lb4_r168", {1}, kAlsoUnaligned},
      {"tiled_64x64x32_im8_in8_la4_lb4_sl4", {1, 2, 4}},
      {"tiled_128x32x16_im8_la4_lb4", {8, 1, 4, 16}},
      {"tiled_32x16x64_la4_lb4_sl8", {1, 2, 4}},
      {"tiled_16x16x128_la4_lb4_sl16"},
      {"tiled_128x8x32_la4_lb4_sl2", {8, 64}},
      {"skinny_16x2x256_in2_la4_lb4", {1, 4, 16}},
      {"skinny_16x8x256_in8_la4_lb4", {1, 16}},
      {"skinny_128x1x64_in1_ik8_la4_lb4", {128}},
      {"skinny_128x4x32_la4_lb4", {16, 128}},
      {"skinny_1x16x256_im1_la4_lb4", {1, 8}, kAlsoUnaligned},
      {"skinny_4x16x256_la4_lb4", {1, 8}, kAlsoUnaligned},
  };
}

/// Doubles take twice the registers and local memory.
Seeds doubleSeeds() {
  return {
      {"tiled_128x64x8_im8_v2_la2_lb2", {1, 2}, kAlsoUnaligned},
      {"tiled_64x64x8_v2_la2_lb2", {1, 4, 16}, kAlsoUnaligned},
      {"tiled_64x16x16_v2_la2_lb2_sl2", {4, 1, 16, 64}, kAlsoUnaligned},
      {"skinny_16x1x128_im2_in1_la2_lb2", {1, 16}, kAlsoUnaligned},
      {"skinny_16x4x128_im2_la2_lb2", {1, 16}},
      {"tiled_32x32x32_v2_la2_lb2_sl4", {1, 4}},
      {"skinny_1x16x128_im1_in2_la2_lb2", {1, 16}, kAlsoUnaligned},
  };
}

/// Many widths, since a tile's overhang costs as much as real work.
Seeds wgmmaSeeds() {
  return {
      {"wgmma_128x256x64_wg2", {1, 2, 3, 4}},
      {"wgmma_128x128x64_wg2_st6", {1, 2, 3, 4, 16}},
      {"wgmma_64x8x64_st16", {1, 2, 8}},
      {"wgmma_64x64x64_st12", {1, 2, 8}},
      {"wgmma_64x32x64_st16", {1, 2, 8}},
      {"wgmma_192x128x64_wg3_st5", {1, 2}},
      {"wgmma_64x128x64_st8", {1, 2}},
      {"wgmma_128x192x64_wg2_st5", {1, 2, 4}},
      {"wgmma_64x16x64_st16", {1, 2}},
      {"wgmma_64x96x64_st10", {1, 2}},
      {"wgmma_128x144x64_wg2_st6", {1, 2, 4}},
      {"wgmma_128x64x64_wg2_st8", {1, 4}},
      {"wgmma_192x192x64_wg3"},
      {"wgmma_256x128x64_wg2"},
      {"wgmma_128x160x64_wg2_st6"},
      {"wgmma_128x176x64_wg2_st5"},
      {"wgmma_128x208x64_wg2_st5"},
      {"wgmma_128x96x64_wg2_st7"},
      {"wgmma_64x16x64_st8_re2", {1, 4}},
      {"wgmma_64x48x64_st14"},
      {"wgmma_64x72x64_st12"},
      {"wgmma_64x144x64_st8"},
  };
}

Seeds mmaSeeds() {
  return {
      {"mma_128x128x32_wm64_wn64_st2", {1, 4}},
      {"mma_32x8x128_wm16_wn8_sl4_st3", {1, 4}},
      {"mma_64x64x32", {1, 4}},
      {"mma_64x32x64_sl2_st2", {1, 4}},
  };
}

/// For 16-bit sizes that tensor cores cannot take, as they are not aligned.
Seeds unalignedSeeds() {
  return {{"tiled_128x128x8_im8_in8_r128"},
          {"tiled_64x16x32_sl2", {1, 8}},
          {"skinny_16x1x256_in1", {1, 16}},
          {"skinny_1x16x256_im1", {1, 16}}};
}

Seeds joined(std::initializer_list<Seeds> lists) {
  Seeds all;
  for (const Seeds &list : lists)
    all.insert(all.end(), list.begin(), list.end());
  return all;
}

} // namespace

std::vector<CandidateSeed> seedsFor(const ProblemType &type,
                                    const DeviceInfo &device) {
  if (!device.isGpu)
    return cpuSeeds(type);
  if (type.input == ElementType::F64)
    return doubleSeeds();
  if (type.input == ElementType::F32 || device.nvidiaArch < 80)
    return singleSeeds();
  return joined({device.nvidiaArch == 90 ? wgmmaSeeds() : Seeds(), mmaSeeds(),
                 unalignedSeeds()});
}

} // namespace gemm
