// The kernels that are run on random calls.

#ifndef GEMM_TEST_UNIT_RUNTIME_KERNELCASES_H
#define GEMM_TEST_UNIT_RUNTIME_KERNELCASES_H

#include <gtest/gtest.h>

namespace gemm::test {

struct Case {
  const char *type, *solution;
};
inline void PrintTo(const Case &test, std::ostream *out) {
  *out << test.solution;
}

inline std::string nameOfCase(const testing::TestParamInfo<Case> &info) {
  return std::string(info.param.type) + "_" + info.param.solution;
}

inline constexpr Case kPortable[] = {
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

inline constexpr Case kNvidia[] = {
    {"f32_NN", "tiled_128x64x16_sk3_f1_im8_in8_la4_lb4"},
    {"f64_TT", "tiled_32x16x16_sk7_f1_sl2"},
    {"f32_TN", "skinny_8x2x128_sk19_f1_im1_in2_la4_lb4"},
    {"f16_NN", "mma_128x64x32_wm64_st3"},
    {"f16_TN", "mma_32x8x128_wm16_wn8_sl4"},
    {"bf16_NT", "mma_64x24x64_sk3_f1_wm16_wn24_st2"},
    {"bf16_TT", "mma_64x64x32_sk2"},
    {"f16_TN", "wgmma_128x256x64_wg2"},
    {"bf16_TN", "wgmma_64x24x64_sk3_f1_st6"},
    {"bf16_TN", "wgmma_64x24x64_sk3_f1_st6_re2"},
    {"f16_NN", "wgmma_256x72x64_sk2_wg2_st3"},
    {"bf16_NT", "wgmma_128x128x64_wg2_st2"},
    {"f16_TT", "wgmma_64x192x64"},
    {"f16_NT", "mma_64x32x64_st2_la1_lb1"},
    {"bf16_TN", "mma_48x24x32_sk2_f1_wm16_wn24_sl2_la2_lb1"},
    {"f16_TT", "mma_32x32x32_wm16_st3_la4_lb2"},
    {"f32_NN", "mma_128x64x32_wm64_st3_la1_lb1"},
    {"f32_TT", "mma_48x24x32_sk3_f1_wm16_wn24_sl2_la4_lb2"},
    {"f64_NT", "mma_96x64x16_wm48_la2_lb1"},
    {"f64_TN", "mma_32x32x32_sk2_sl4_st2_la1_lb1"},
    {"f16_NN", "wgmma_128x128x64_sk2_f1_wg2"},
    {"bf16_TT", "wgmma_64x72x64_sk2_f1_st3_re2"},
    {"f16_NT", "wgmma_192x152x64_wg3"},
    {"f16_TN", "wgmma_256x176x64_sk2_f1_wg2"},
    {"bf16_NT", "wgmma_256x192x64_wg2_st3"},
    {"f16_NT", "wgmma_136x128x64_wg2"},
    {"bf16_NN", "wgmma_80x128x64_sk4_f1_st3"},
    {"f16_TT", "wgmma_24x64x64_sk9_f1"},
    {"f16_TN", "wgmma_48x64x64_sk2_f1"},
};

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_RUNTIME_KERNELCASES_H
