// The configurations that are worth trying on each kind of device.

#include "Candidates.h"

#include "Geometry.h"

namespace gemm {
namespace {

using Seeds = std::vector<CandidateSeed>;
constexpr bool kAlsoUnaligned = true;

/// Few work-items with wide vectors, and no staging: barriers are costly on a
/// CPU. Splitting k keeps a panel in the cache.
Seeds cpuSeeds(const ProblemType &type) {
  if (type.transA == Transpose::N)
    return {{"tiled_16x48x16_im16_in6_v8_b0", {1, 4, 16}},
            {"tiled_64x1x16_im64_in1_v8_b0", {1, 8, 64}},
            {"tiled_16x16x16_im16_v8_b0", {1, 4, 16}},
            {"tiled_32x2x16_im32_in2_v8_b0", {1, 8, 64}},
            {"tiled_8x32x16_im8_in8_v8_b0", {1, 4}},
            {"skinny_1x8x8_im1_in8_ik8", {1, 4}}};
  return {{"tiled_8x32x16_im8_in8_v8_b0", {1, 4}},
          {"skinny_8x1x8_im8_in1_ik8", {1, 4}},
          {"skinny_8x8x4_im8_in8", {1, 4}},
          {"skinny_4x4x4", {1, 4}},
          {"skinny_1x8x8_im1_in8_ik8", {1, 4}}};
}

/// For any GPU. Odd splits of k often fill a device better than powers of two.
Seeds singleSeeds() {
  return {
      // One for each kind of shape.
      {"tiled_128x128x8_im8_in8_la4_lb4_r128", {1, 2}, kAlsoUnaligned},
      {"tiled_64x64x16_im8_la4_lb4", {1, 4, 32}, kAlsoUnaligned},
      {"tiled_64x16x32_la4_lb4_sl2", {4, 1, 16, 64}, kAlsoUnaligned},
      {"skinny_16x1x256_in1_la4_lb4", {1, 4, 16}, kAlsoUnaligned},
      {"skinny_16x4x256_la4_lb4", {1, 4, 16}},
      // A large C.
      {"tiled_256x128x8_im8_in16_la4_lb4_r255", {1}, kAlsoUnaligned},
      {"tiled_128x128x16_im8_in8_la4_lb4_r128", {1, 2, 3}},
      {"tiled_128x128x8_im8_in16_la4_lb4_r255"},
      {"tiled_128x96x8_im8_in12_la4_lb4_r168"},
      {"tiled_128x96x16_im8_in12_la4_lb4_r168", {1, 2}},
      {"tiled_64x128x16_im8_in8_la4_lb4_r168", {1}, kAlsoUnaligned},
      // A C of about one tile for each compute unit.
      {"tiled_128x64x16_im8_in8_la4_lb4_r168", {1, 2, 3, 4, 5, 8}},
      {"tiled_128x64x32_im8_in8_la4_lb4_sl2_r255", {1, 2, 3}},
      {"tiled_64x96x32_im8_in12_la4_lb4_sl4_r255"},
      {"tiled_64x64x16_im8_in8_la4_lb4_sl2_r168"},
      {"tiled_64x64x32_im8_in8_la4_lb4_sl4", {1, 2, 3}},
      {"tiled_32x32x64_in8_la4_lb4_sl8", {1, 4}, kAlsoUnaligned},
      // Few columns.
      {"tiled_64x32x32_im8_in8_la4_lb4_sl4", {3, 1, 2, 4, 6, 8}},
      {"tiled_128x32x16_im8_la4_lb4", {8, 4, 64}},
      {"tiled_64x16x64_im8_in8_la4_lb4_sl8", {1, 2, 3, 4}},
      {"tiled_32x16x64_in8_la4_lb4_sl8", {1, 2, 3, 4, 8}},
      {"tiled_128x8x32_la4_lb4_sl2", {8, 64}},
      {"skinny_16x16x128_in16_la4_lb4"},
      {"skinny_16x8x256_in8_la4_lb4"},
      {"skinny_64x4x128_ik8_la4_lb4", {2, 4, 8}},
      {"skinny_16x2x256_in2_la4_lb4", {1, 4}},
      {"skinny_32x1x512_in1_ik8_la4_lb4", {1, 4, 32}},
      {"skinny_4x1x1024_in1_la4_lb4"},
      {"skinny_128x1x32_in1_la4_lb4", {64}},
      // Few rows.
      {"tiled_40x64x32_im10_v2_la4_lb4_sl2", {1, 3, 4, 6}, kAlsoUnaligned},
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

/// f32 on the tensor cores of f64. They leave the time for loads of any
/// alignment.
Seeds widenedSeeds() {
  return {
      // This one fits in the 48 KiB of older drivers.
      {"mma_64x64x16_la1_lb1", {1, 2, 3, 4, 6, 8}},
      {"mma_64x32x32_sl2_st3_la1_lb1", {1, 2, 3, 4, 8}},
      {"mma_32x32x64_sl4_st3_la1_lb1", {1, 2, 4, 16}},
      {"mma_64x64x32_sl2_st3_la1_lb1", {1, 2, 3}},
      {"mma_32x64x32_sl2_st3_la1_lb1"},
      {"mma_96x64x32_wm48_st3_la1_lb1"},
      {"mma_48x64x16_wm48_wn16_la1_lb1"},
      {"mma_32x32x32_wm16_sl2_st3_la1_lb1"},
  };
}

Seeds doubleMmaSeeds() {
  return {
      {"mma_64x64x16_st3_la1_lb1", {1, 2, 3, 4, 6, 8}},
      {"mma_128x64x16_wm64_st3_la1_lb1", {1, 2}},
      {"mma_64x32x32_sl2_st3_la1_lb1", {1, 2, 4}},
      {"mma_32x32x32_sl2_st3_la1_lb1", {1, 2, 4, 16}},
      {"mma_32x32x64_wm16_sl4_st3_la1_lb1", {1, 4}},
      {"mma_96x64x16_wm48_st3_la1_lb1"},
      {"mma_48x64x16_wm48_wn16_la1_lb1"},
      // This one fits in the 48 KiB of older drivers.
      {"mma_64x64x16_st2_la1_lb1"},
  };
}

/// Many widths and heights, since a tile's overhang costs as much as real work.
/// Each has the most stages that leave room to copy lines.
Seeds wgmmaSeeds() {
  return {
      {"wgmma_128x256x64_wg2", {1, 2}},
      {"wgmma_128x128x64_wg2_st6", {1, 2, 3, 4, 6, 8, 16}},
      {"wgmma_64x8x64_st16", {1, 2, 8}},
      {"wgmma_64x64x64_st12", {1, 2, 4, 8}},
      {"wgmma_64x32x64_st16", {1, 2, 4, 8}},
      {"wgmma_192x128x64_wg3", {1, 2, 4}},
      {"wgmma_64x128x64_st8", {1, 2, 3, 4, 8}},
      {"wgmma_128x192x64_wg2", {1, 2}},
      {"wgmma_64x16x64_st16", {1, 2}},
      {"wgmma_64x96x64_st9", {1, 2, 4}},
      {"wgmma_128x144x64_wg2_st5", {1, 2, 3, 4}},
      {"wgmma_128x64x64_wg2_st8", {1, 2, 4}},
      {"wgmma_192x192x64_wg3", {1, 2}},
      {"wgmma_128x160x64_wg2_st5", {1, 2, 3}},
      {"wgmma_128x176x64_wg2_st5", {1, 2}},
      {"wgmma_128x208x64_wg2", {1, 2}},
      {"wgmma_128x96x64_wg2_st6", {1, 2, 3, 4}},
      {"wgmma_128x112x64_wg2_st6", {1, 3}},
      {"wgmma_128x80x64_wg2_st7", {1, 2, 3}},
      {"wgmma_64x16x64_st8_re2", {1, 4}},
      {"wgmma_64x48x64_st13"},
      {"wgmma_64x80x64_st10"},
      {"wgmma_64x112x64_st8", {1, 2}},
      {"wgmma_64x144x64_st7", {1, 3}},
      {"wgmma_64x160x64_st6", {1, 4}},
      {"wgmma_64x176x64_st6"},
      {"wgmma_192x160x64_wg3", {1, 2}},
      {"wgmma_128x224x64_wg2"},
      {"wgmma_128x240x64_wg2", {2}},
      {"wgmma_192x96x64_wg3_st5", {1, 2}},
      {"wgmma_192x112x64_wg3_st5", {1, 2}},
      {"wgmma_192x144x64_wg3", {1, 2}},
      {"wgmma_192x176x64_wg3"},
      // The warpgroups of these share out the columns.
      {"wgmma_224x128x64_wg2", {1, 2}},
      {"wgmma_208x128x64_wg2"},
      {"wgmma_192x128x64_wg2"},
      {"wgmma_176x128x64_wg2_st5", {1, 3}},
      {"wgmma_160x128x64_wg2_st5", {1, 2}},
      {"wgmma_144x128x64_wg2_st5", {1, 2, 3}},
      {"wgmma_112x128x64_wg2_st6"},
      {"wgmma_96x128x64_wg2_st6", {1, 2, 3, 4, 6}},
      {"wgmma_80x128x64_wg2_st7", {2}},
      {"wgmma_176x192x64_wg3"},
      {"wgmma_160x192x64_wg3"},
      {"wgmma_144x192x64_wg3", {1, 2}},
      {"wgmma_176x64x64_st6"},
      {"wgmma_160x64x64_st6", {1, 4}},
      {"wgmma_144x64x64_st7", {1, 3}},
      {"wgmma_112x64x64_st8", {1, 2}},
      {"wgmma_96x64x64_st9", {1, 2}},
      {"wgmma_80x64x64_st10"},
      {"wgmma_48x64x64_st13"},
      // These leave no such room. But they read the least, so the copy engine
      // keeps up on any lines.
      {"wgmma_256x192x64_wg2"},
      {"wgmma_256x160x64_wg2"},
      {"wgmma_192x256x64_wg2"},
      {"wgmma_176x256x64_wg2"},
      {"wgmma_160x256x64_wg2"},
      {"wgmma_144x256x64_wg2"},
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

/// For 16-bit sizes that are not aligned, and too small to pad.
Seeds unalignedSeeds() {
  return {{"mma_64x64x64_sl2_st2_la1_lb1"},
          {"mma_64x64x32_wm16_st2_la1_lb1"},
          {"mma_64x32x64_wm16_sl2_st2_la1_lb1"},
          {"mma_64x64x32_la2_lb2"},
          {"mma_64x32x64_sl2_st3_la2_lb2"},
          {"mma_32x32x128_wm16_sl4_st2_la1_lb1", {1, 4}},
          {"tiled_128x128x8_im8_in8_r128"},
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

KernelConfig singleItemConfig() {
  return *KernelConfig::parse("tiled_4x4x8_b0");
}

std::vector<CandidateSeed> seedsFor(const ProblemType &type,
                                    const DeviceInfo &device) {
  if (!device.isGpu)
    return cpuSeeds(type);
  bool usesMma = hasFastDoubles(device);
  if (type.input == ElementType::F64)
    return joined({usesMma ? doubleMmaSeeds() : Seeds(), doubleSeeds()});
  if (type.input == ElementType::F32 || device.nvidiaArch < 80)
    return joined({usesMma ? widenedSeeds() : Seeds(), singleSeeds()});
  return joined({device.nvidiaArch == 90 ? wgmmaSeeds() : Seeds(), mmaSeeds(),
                 unalignedSeeds()});
}

} // namespace gemm
