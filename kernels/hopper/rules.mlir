module {
  gemm.library @f32_NN version 1 problem  <f32, f32, f32, NN> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4_lb4 tile [16, 2, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 4}
    gemm.solution @skinny_32x1x256_in1_ik8_la4_lb4 tile [32, 1, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 8, item_m = 4, item_n = 1, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x1x1024_in1_la4_lb4 tile [4, 1, 1024] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_lb4_sl2 tile [64, 16, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1_la4 tile [16, 1, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sk4_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 4 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256_la4_lb4 tile [4, 16, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x8x256_in8_la4_lb4 tile [16, 8, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 8, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x64x16_im8_la4_lb4 tile [64, 64, 16] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 tile [64, 64, 16] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 2, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_la4_lb4_sl8 tile [32, 32, 64] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x32x32_im8_in8_la4_lb4_sl4 tile [64, 32, 32] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_sl8 tile [32, 32, 64] {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_sl2 tile [40, 64, 32] {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x64x16_im8_lb4 tile [64, 64, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_lb4_sl8 tile [32, 32, 64] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_lb4_sl2 tile [40, 64, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x64x16_im8_la4 tile [64, 64, 16] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x128x16_im8_in8_la4_lb4_r168 tile [64, 128, 16] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 3 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_64x128x16_im8_in8_r168 tile [64, 128, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x128x16_im8_in8_lb4_r168 tile [64, 128, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 4 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk4_f1_im8 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_sl8 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_la4_sl8 tile [32, 32, 64] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_64x4x128_sk8_f1_ik8_la4_lb4 tile [64, 4, 128] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 8, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_128x32x16_sk4_f1_im8_la4_lb4 tile [128, 32, 16] split_k 4 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 32) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 tile [128, 64, 16] split_k 3 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1365) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_sl2 tile [40, 64, 32] split_k 6 requires (ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 tile [40, 64, 32] split_k 6 requires (k mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_128x128x8_im8_in8_la4_lb4_r128 tile [128, 128, 8] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_256x128x8_im8_in16_r255 tile [256, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 16, load_a = 1, load_b = 1, local_buffers = 2, registers = 255, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x128x8_im8_in8_la4_r128 tile [128, 128, 8] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_256x128x8_im8_in16_la4_r255 tile [256, 128, 8] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 16, load_a = 4, load_b = 1, local_buffers = 2, registers = 255, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 tile [128, 64, 16] split_k 5 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 819) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x32x16_sk64_im8_la4_lb4 tile [128, 32, 16] split_k 64 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 32) * batch <= 128) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk32_f1_im8 tile [64, 64, 16] split_k 32 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 256) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [5, 1079, 1184] -> @skinny_4x16x256
        [8, 8, 2] -> @skinny_4x16x256
        [8, 8, 3929] -> @tiled_64x16x32_sk64_f1_la4_sl2
        [8, 9, 42] -> @tiled_64x16x32_la4_sl2
        [8, 24, 352, 9] -> @skinny_16x8x256_in8_la4_lb4
        [8, 969, 4336] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [9, 306, 1407] -> @skinny_4x16x256_sk8_f1
        [10, 262, 1144] -> @skinny_4x16x256_sk8_f1
        [11, 65, 1] -> @skinny_4x16x256
        [12, 261, 32] -> @tiled_64x16x32_la4_lb4_sl2
        [14, 340, 540] -> @skinny_4x16x256
        [16, 60, 72] -> @skinny_16x16x128_in16_la4_lb4
        [16, 84, 196] -> @skinny_4x16x256_la4_lb4
        [16, 200, 208] -> @skinny_4x16x256_la4_lb4
        [16, 3084, 1276] -> @tiled_32x32x64_in8_la4_lb4_sl8
        [17, 62, 112] -> @tiled_64x16x32_lb4_sl2
        [24, 20, 6988] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [28, 476, 492] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [30, 54, 143] -> @tiled_32x32x64_in8_sl8
        [32, 16, 608] -> @skinny_16x4x256_la4_lb4
        [32, 16, 1168] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [32, 16, 1376] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [32, 32, 4048] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [32, 32, 5504] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [32, 256, 476] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [48, 7, 640] -> @skinny_16x2x256_in2_la4_lb4
        [48, 112, 1072] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [51, 8, 1] -> @tiled_64x16x32_sl2
        [52, 132, 124] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [56, 56, 340] -> @skinny_16x16x128_in16_la4_lb4
        [59, 22, 19] -> @tiled_64x16x32_sl2
        [63, 3, 2] -> @skinny_16x1x256_in1
        [64, 11, 672] -> @skinny_16x4x256_la4_lb4
        [64, 32, 3488] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [64, 32, 4208] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [68, 6, 1] -> @tiled_64x16x32_la4_sl2
        [69, 30, 1094] -> @tiled_64x16x32_sk16_f1_sl2
        [76, 604, 2032] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [84, 20, 700] -> @skinny_16x8x256_in8_la4_lb4
        [96, 28, 88] -> @skinny_16x16x128_in16_la4_lb4
        [108, 100, 2944] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [112, 8, 832] -> @skinny_16x2x256_in2_la4_lb4
        [128, 13, 2464] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [144, 13, 1328] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [176, 5, 560] -> @skinny_16x2x256_in2_la4_lb4
        [176, 7, 944] -> @skinny_16x2x256_in2_la4_lb4
        [176, 32, 976] -> @skinny_16x8x256_in8_la4_lb4
        [203, 47, 546] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [208, 1, 2800] -> @skinny_4x1x1024_in1_la4_lb4
        [208, 64, 736] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [236, 20, 676] -> @skinny_16x8x256_in8_la4_lb4
        [245, 12, 47] -> @tiled_64x16x32_sl2
        [256, 32, 832] -> @skinny_16x8x256_in8_la4_lb4
        [256, 64, 288] -> @skinny_16x16x128_in16_la4_lb4
        [268, 48, 200] -> @skinny_16x16x128_in16_la4_lb4
        [285, 5029, 1] -> @tiled_64x16x32_sl2
        [288, 116, 960] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [292, 24, 1776] -> @skinny_16x8x256_in8_la4_lb4
        [336, 96, 1472] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [360, 40, 1056] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [512, 18120, 2136] -> @tiled_64x128x16_im8_in8_la4_lb4_r168
        [528, 8656, 144] -> @tiled_64x128x16_im8_in8_lb4_r168
        [816, 48, 66608] -> @tiled_128x32x16_sk64_im8_la4_lb4
        [848, 8288, 528] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [1776, 4384, 1712] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [1864, 3440, 3672] -> @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168
        [2032, 1, 3968] -> @skinny_64x4x128_sk8_f1_ik8_la4_lb4
        [2432, 1, 7024] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [3808, 3, 5056] -> @skinny_16x8x256_in8_la4_lb4
        [3808, 4, 6768] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [4116, 1708, 7020] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [4352, 2496, 1664] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [4832, 400, 3376] -> @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168
        [6224, 1696, 5040] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [6480, 160, 400] -> @tiled_128x32x16_sk4_f1_im8_la4_lb4
        [10720, 2, 2576] -> @tiled_64x16x32_sk4_f1_la4_lb4_sl2
        [11600, 2, 1536] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [12816, 272, 976] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [14672, 464, 656] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 1536 {
          gemm.range m mod 4 upto 0 {
            gemm.range n upto 6 {
              gemm.range m * n * batch upto 512 {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(46100000 + 12390000 * waves + 39040000 * wave_steps + 354600 * tiles + 66430 * tile_steps + 5431000 * steps + 54120 * outputs + 388 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 264 cost(710000 * waves + 39250000 * wave_steps + 4006000 * tiles + 1634000 * tile_steps + 6246000 * steps + 4003 * outputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(20100000 + 893600 * waves + 52110000 * wave_steps + 1092000 * tile_steps + 16440000 * steps + 758 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(80900000 + 7008000 * waves + 28390000 * wave_steps + 640800 * tiles + 269900 * tile_steps + 64310 * steps + 139980 * outputs + 295 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(333000000 + 208600000 * waves + 165100000 * wave_steps + 1892000 * tiles + 1316000 * tile_steps + 1045000 * steps + 55169 * outputs + 12 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 264 cost(1750000 * waves + 310900000 * wave_steps + 3530000 * tiles + 1885000 * tile_steps + 45990000 * steps + 55469 * outputs + 198 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(256000000 + 180900000 * waves + 318800000 * wave_steps + 3015000 * tiles + 1134000 * tile_steps + 48990000 * steps + 457 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(760000000 + 137300000 * waves + 391900000 * wave_steps + 2440000 * tiles + 805300 * tile_steps + 74560000 * steps + 7874 * outputs + 515 * inputs)
                  @skinny_32x1x256_in1_ik8_la4_lb4 slots 132 cost(611000000 + 173900000 * waves + 403500000 * wave_steps + 1085000 * tiles + 1037000 * tile_steps + 355100000 * steps + 32659 * outputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(608000000 + 222100000 * waves + 413700000 * wave_steps + 820800 * tiles + 565200 * tile_steps + 156100000 * steps + 35269 * outputs + 392 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(2760000000 + 1639000000 * waves + 196400000 * wave_steps + 740800 * tiles + 2121000 * tile_steps + 200500000 * steps + 87239 * outputs + 363 * inputs)
                }
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @skinny_16x16x128_in16_la4_lb4 slots 264 cost(97800000 + 28980000 * waves + 55100000 * wave_steps + 341700 * tiles + 94230 * tile_steps + 11190000 * steps + 90 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(37300000 + 11650000 * waves + 21480000 * wave_steps + 142800 * tiles + 138700 * tile_steps + 370100 * steps + 8840 * outputs + 162 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 264 cost(29810000 * wave_steps + 329600 * tiles + 206000 * tile_steps + 23620000 * steps + 4183 * outputs + 367 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(69300000 + 25510000 * waves + 28440000 * wave_steps + 42420 * tiles + 123200 * tile_steps + 25500000 * steps + 1533 * outputs + 131 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(122900000 + 58080000 * waves + 40560000 * wave_steps + 17100 * tiles + 107000 * tile_steps + 18400000 * steps + 87 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(251800000 + 75300000 * waves + 25910000 * wave_steps + 421900 * tiles + 61600 * tile_steps + 15580000 * steps + 1858 * outputs + 21 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(247700000 + 48420000 * waves + 22190000 * wave_steps + 429400 * tiles + 208800 * tile_steps + 10170000 * steps + 7508 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(68000000 + 26220000 * waves + 49420000 * wave_steps + 13530000 * steps + 251 * outputs + 363 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(9987000 * waves + 23300000 * wave_steps + 207500 * tiles + 174500 * tile_steps + 215600 * steps + 1459 * outputs + 190 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(52500000 + 10410000 * waves + 5716000 * wave_steps + 117400 * tiles + 126700 * tile_steps + 23230000 * steps + 11261 * outputs + 112 * inputs)
                  @skinny_4x16x256 slots 132 cost(2700000 + 22450000 * waves + 13240000 * wave_steps + 210300 * tiles + 199700 * tile_steps + 102600000 * steps + 1047 * outputs + 365 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(145800000 + 43360000 * waves + 88760000 * wave_steps + 1157000 * tiles + 72050 * tile_steps + 15890000 * steps + 2388 * outputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(19700000 + 6999000 * waves + 58300000 * wave_steps + 186100 * tiles + 44800 * tile_steps + 21090000 * steps + 375 * outputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(250700000 + 93890000 * waves + 73800000 * wave_steps + 282800 * tiles + 193600 * tile_steps + 27620000 * steps + 2637 * outputs + 132 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(157200000 + 126400000 * waves + 65370000 * wave_steps + 198100 * tiles + 230300 * tile_steps + 17540000 * steps + 2174 * outputs + 60 * inputs)
                  @tiled_64x64x16 slots 132 cost(49500000 + 21110000 * waves + 60700000 * wave_steps + 35620 * tiles + 86370 * tile_steps + 30000000 * steps + 261 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 256 {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(14200000 + 24940000 * waves + 18020000 * wave_steps + 401800 * tiles + 179400 * tile_steps + 202700 * steps + 11360 * outputs + 16 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(2600000 + 14320000 * waves + 9689000 * wave_steps + 305900 * tiles + 188600 * tile_steps + 1222000 * steps + 6591 * outputs)
                  @skinny_4x16x256 slots 132 cost(57200000 + 422000 * tiles + 169400 * tile_steps + 16160000 * steps + 9199 * outputs + 305 * inputs)
                  @tiled_64x16x32_lb4_sl2 slots 132 cost(500000 + 27180000 * waves + 32360000 * wave_steps + 38830000 * steps + 130 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(22410000 * waves + 56130000 * wave_steps + 123700 * tiles + 72400000 * steps + 10 * outputs + 161 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(1881000 * waves + 1881000 * wave_steps + 43560 * tiles + 19950 * tile_steps + 856 * outputs + 21 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(5840000 + 854400 * waves + 854400 * wave_steps + 27920 * tiles + 14520 * tile_steps + 369300 * steps + 1248 * outputs + 30 * inputs)
                  @skinny_4x16x256 slots 132 cost(10530000 + 491000 * waves + 491000 * wave_steps + 34100 * tiles + 11610 * tile_steps + 2683000 * steps + 206 * outputs + 70 * inputs)
                  @tiled_64x16x32_lb4_sl2 slots 132 cost(2450000 + 694500 * waves + 5912000 * wave_steps + 11450 * tile_steps + 2347000 * steps + 22 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(860000 + 1042000 * waves + 5683000 * wave_steps + 64230 * tiles + 3462 * tile_steps + 6668000 * steps + 28 * outputs)
                  @tiled_64x64x16 slots 132 cost(5640000 + 3134000 * waves + 7998000 * wave_steps + 16030 * tile_steps + 2639000 * steps + 111 * outputs + 38 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(196000000 + 78190000 * waves + 386700000 * wave_steps + 583800 * tiles + 1666000 * tile_steps + 129000000 * steps + 142899 * outputs + 756 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(387000000 + 137300000 * waves + 183300000 * wave_steps + 1890000 * tiles + 328300 * tile_steps + 5287000 * steps + 192899 * outputs)
                @skinny_4x16x256 slots 132 cost(191000000 + 71200000 * waves + 76130000 * wave_steps + 153800 * tiles + 3665000 * tile_steps + 987400000 * steps + 32489 * outputs + 2266 * inputs)
                @tiled_32x32x64_in8_lb4_sl8 slots 132 cost(2680000000 * waves + 541300000 * wave_steps + 3543000 * tiles + 212700 * tile_steps + 212000000 * steps + 16699 * outputs + 206 * inputs)
                @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3270000000 + 961600000 * waves + 586000000 * wave_steps + 6831000 * tiles + 483500 * tile_steps + 201400000 * steps + 17029 * outputs + 45 * inputs)
                @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(4532000000 + 957900000 * waves + 472100000 * wave_steps + 1815000 * tiles + 217800 * tile_steps + 187100000 * steps + 41169 * outputs + 169 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(2900000000 + 1695000000 * waves + 278800000 * wave_steps + 2485000 * tiles + 2084000 * tile_steps + 54970000 * steps + 104699 * outputs + 32 * inputs)
                @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1368000000 + 3071000000 * waves + 515800000 * wave_steps + 6180000 * tiles + 1545000 * tile_steps + 57060000 * steps + 302 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m mod 4 upto 0 {
            gemm.range m upto 384 {
              gemm.range k mod 4 upto 0 {
                gemm.range n upto 3 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 264 cost(290500000 + 3365000000 * waves + 397600000 * wave_steps + 288200 * tiles + 60330 * tile_steps + 61190000 * steps + 11655 * outputs + 874 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 528 cost(2846500000 + 315500000 * waves + 427100000 * wave_steps + 3961000 * tiles + 826200 * tile_steps + 164800000 * steps + 174325 * outputs + 1011 * inputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(2657500000 + 440600000 * wave_steps + 3570000 * tiles + 5152000 * tile_steps + 199200000 * steps + 822525 * outputs + 248 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(4159000000 * waves + 748100000 * wave_steps + 187700 * tiles + 853500 * tile_steps + 97130000 * steps + 183625 * outputs + 748 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2211500000 + 2295000000 * waves + 163800000 * wave_steps + 7740000 * tiles + 486800 * tile_steps + 152300000 * steps)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(4676500000 + 2061000000 * waves + 315300000 * wave_steps + 3256000 * tiles + 1606000 * tile_steps + 3994925 * outputs + 189 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 3072 {
                    gemm.cheapest {
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 528 cost(679600000 * waves + 732400000 * wave_steps + 2642000 * tiles + 725800 * tile_steps + 293300 * outputs + 1017 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(293000000 + 218100000 * waves + 231000000 * wave_steps + 108100000 * steps + 13710 * outputs)
                      @skinny_4x16x256_sk8_f1 slots 264 cost(2112000000 + 530500000 * waves + 621100000 * wave_steps + 2238000 * tiles + 357200 * tile_steps + 120100000 * steps + 368400 * outputs + 647 * inputs)
                      @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(188000000 + 1676000000 * waves + 717600000 * wave_steps + 1708000 * tiles + 495200 * tile_steps + 51030000 * steps + 953 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(1659000000 + 412700000 * waves + 286800000 * wave_steps + 8687000 * tiles + 1820000 * tile_steps + 14030000 * steps + 78650 * outputs)
                      @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(4258000000 + 367200000 * waves + 502400000 * wave_steps + 2697000 * tiles + 1010000 * tile_steps + 47680000 * steps + 137000 * outputs + 355 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(420000000 + 741600000 * waves + 334500000 * wave_steps + 278400 * tile_steps + 38420000 * steps + 6031 * outputs + 781 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(514000000 + 256000000 * waves + 75770000 * wave_steps + 2041000 * tile_steps + 487000000 * steps + 719 * inputs)
                      @skinny_4x16x256_sk8_f1 slots 264 cost(1662000000 + 612500000 * waves + 601600000 * wave_steps + 1867000 * tiles + 1029000 * tile_steps + 1826 * steps + 264500 * outputs + 1049 * inputs)
                      @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(464000000 + 462800000 * wave_steps + 2605000 * tiles + 2551000 * tile_steps + 70070000 * steps + 19110 * outputs + 963 * inputs)
                      @tiled_128x32x16_sk64_im8_la4_lb4 slots 792 cost(4689000000 + 1911000000 * waves + 362300000 * wave_steps + 2351000 * tile_steps + 74280000 * steps + 145900 * outputs + 56 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(876200000 * waves + 240600000 * wave_steps + 5188000 * tiles + 1866000 * tile_steps + 36940000 * steps + 55280 * outputs)
                      @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(2142000000 + 1768000000 * waves + 255300000 * wave_steps + 6568000 * tiles + 1457000 * tile_steps + 2134 * steps + 183100 * outputs + 431 * inputs)
                      @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(3528000000 + 3667000000 * waves + 400700000 * wave_steps + 559100 * tiles + 1170000 * tile_steps + 49710000 * steps + 4862 * outputs + 499 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(2307000 * waves + 253400000 * wave_steps + 2610000 * tiles + 44800 * tile_steps + 193500000 * steps + 172500 * outputs + 617 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 1056 cost(943000000 + 4810000 * waves + 754800000 * wave_steps + 322500 * tiles + 1415000 * tile_steps + 38830000 * steps + 3377000 * outputs + 1136 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(566000000 + 589700000 * waves + 217200000 * wave_steps + 77190000 * steps + 699 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(2063000000 + 160000000 * waves + 176900000 * wave_steps + 198500 * tiles + 760100 * tile_steps + 72810000 * steps + 377400 * outputs + 1014 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(2015000000 + 103100000 * waves + 811500000 * wave_steps + 3275000 * tiles + 400600 * tile_steps + 55500000 * steps + 656300 * outputs + 686 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(4322000000 + 652600000 * waves + 547300000 * wave_steps + 921800 * tile_steps + 107500000 * steps)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(512000000 + 5082000000 * waves + 465200000 * wave_steps + 1511000 * tiles + 2076000 * tile_steps + 22930000 * steps + 13380 * outputs + 2 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(4718000000 + 1386000000 * waves + 354000000 * wave_steps + 746300 * tiles + 921500 * tile_steps + 193300 * outputs + 602 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 12288 {
                gemm.range k upto 4096 {
                  gemm.range m upto 1536 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1_la4 slots 132 cost(122200000 * waves + 214600000 * wave_steps + 687300 * tile_steps + 239400000 * steps)
                      @skinny_16x2x256_in2_la4_lb4 slots 264 cost(106000000 + 841600000 * waves + 255100000 * wave_steps + 7561 * tiles + 443800 * tile_steps + 165600000 * steps + 197300 * outputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(475000000 + 292300000 * waves + 233600000 * wave_steps + 1273000 * tiles + 375200 * tile_steps + 213300000 * steps + 33770 * outputs + 42 * inputs)
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 528 cost(307000000 + 261900000 * waves + 261900000 * wave_steps + 1625000 * tiles + 287400 * tile_steps + 63790000 * steps + 619200 * outputs + 826 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(869000000 + 155300000 * waves + 275200000 * wave_steps + 3513000 * tiles + 920200 * tile_steps + 87150000 * steps + 1745 * outputs + 171 * inputs)
                      @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(942000000 + 196500000 * waves + 544700000 * wave_steps + 2243000 * tiles + 2233000 * tile_steps + 40300000 * steps + 152000 * outputs + 108 * inputs)
                      @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(893000000 + 717300000 * waves + 261100000 * wave_steps + 2878000 * tiles + 366500 * tile_steps + 24830000 * steps + 47960 * outputs + 11 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(866000000 + 265100000 * waves + 196400000 * wave_steps + 2458000 * tiles + 2313000 * tile_steps + 2587000 * steps + 35210 * outputs + 247 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1_la4 slots 132 cost(560000000 * waves + 69210000 * wave_steps + 2040000 * tiles + 1976000 * tile_steps + 990100 * steps + 52220 * outputs + 494 * inputs)
                      @skinny_16x2x256_in2_la4_lb4 slots 264 cost(213200000 + 472700000 * waves + 209700000 * wave_steps + 2648000 * tiles + 1138000 * tile_steps + 26810000 * steps + 3150 * outputs + 543 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(135500000 + 452200000 * waves + 53500000 * wave_steps + 4022000 * tiles + 1370000 * tile_steps + 2372000 * steps + 5070 * outputs + 781 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(220200000 + 208600000 * waves + 141600000 * wave_steps + 3325000 * tiles + 3347000 * tile_steps + 21210000 * steps + 22630 * outputs + 350 * inputs)
                      @skinny_32x1x256_in1_ik8_la4_lb4 slots 132 cost(2584000000 + 237700000 * waves + 334100000 * wave_steps + 1878000 * tiles + 425900 * tile_steps + 258300000 * steps + 46240 * outputs + 350 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1227000000 + 1319000000 * waves + 247700000 * wave_steps + 3478000 * tiles + 88100 * tile_steps + 25060 * outputs)
                      @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1734000000 + 1090000000 * waves + 173000000 * wave_steps + 2751000 * tiles + 62440 * tile_steps + 43050000 * steps + 371 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1042000000 + 3566000000 * waves + 486100000 * wave_steps + 9464000 * tiles + 965900 * tile_steps + 63050000 * steps + 120970 * outputs + 257 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(538600000 + 6694000 * waves + 220300000 * wave_steps + 94170 * tiles + 217300 * tile_steps + 193600000 * steps + 5892 * outputs + 526 * inputs)
                    @skinny_16x2x256_in2_la4_lb4 slots 264 cost(1705000000 + 231800000 * waves + 299300000 * wave_steps + 1654000 * tiles + 593400 * tile_steps + 207600000 * steps + 590 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 528 cost(191100000 + 873100000 * waves + 10680000 * wave_steps + 937100 * tiles + 2004000 * tile_steps + 69720 * steps + 504600 * outputs + 804 * inputs)
                    @skinny_32x1x256_in1_ik8_la4_lb4 slots 132 cost(5654000000 + 304400000 * waves + 270100000 * wave_steps + 3016000 * tiles + 184700 * tile_steps + 524800000 * steps + 35160 * outputs + 436 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(418900000 + 2053000000 * waves + 258200000 * wave_steps + 3195000 * tiles + 2400000 * tile_steps + 83550000 * steps + 359400 * outputs + 516 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(96660000 + 2054000000 * waves + 207900000 * wave_steps + 4503000 * tiles + 562000 * tile_steps + 154800000 * steps + 215 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(3454000000 + 445000000 * waves + 214700000 * wave_steps + 1532000 * tiles + 758900 * tile_steps + 64320000 * steps + 22380 * outputs + 22 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(2476000000 * waves + 176600000 * wave_steps + 4838000 * tiles + 2192000 * tile_steps + 89960 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(21390000000 + 7562000000 * waves + 251200000 * wave_steps + 70530000 * tiles + 48760 * tile_steps + 170800000 * steps + 4428000 * outputs + 599 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 528 cost(84900000 + 835000000 * waves + 295900000 * wave_steps + 11790000 * tiles + 1990000 * tile_steps + 139700000 * steps + 903 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 264 cost(10320000000 + 825900000 * waves + 753900000 * wave_steps + 212300 * tiles + 17 * tile_steps + 486200000 * steps + 3016000 * outputs + 795 * inputs)
                  @tiled_128x32x16_sk64_im8_la4_lb4 slots 792 cost(3817000000 + 3505000000 * waves + 270100000 * wave_steps + 42050000 * tiles + 3172000 * tile_steps + 29580000 * steps + 2164 * outputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(2181000000 + 6929000000 * waves + 314100000 * wave_steps + 38730000 * tiles + 1301000 * tile_steps + 916300 * steps + 539800 * outputs + 444 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(18840000000 * waves + 553500000 * wave_steps + 19070000 * tiles + 1374000 * tile_steps + 31850000 * steps + 746000 * outputs + 276 * inputs)
                  @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(8053000000 * waves + 534900000 * wave_steps + 31960000 * tiles + 830300 * tile_steps + 1929000 * outputs + 697 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(10200000000 + 5125000000 * waves + 577200000 * wave_steps + 16740000 * tiles + 1075000 * tile_steps + 152200000 * steps + 3161000 * outputs + 597 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 6 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(3224000000 + 183200000 * waves + 364500000 * wave_steps + 3863000 * tiles + 423900 * tile_steps + 259500000 * steps + 690500 * outputs + 871 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 1056 cost(3293000000 + 794000000 * wave_steps + 1017000 * tiles + 1515000 * tile_steps + 102500000 * steps + 1812000 * outputs + 1190 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(4333000000 + 55590000 * waves + 189800000 * wave_steps + 759200 * tiles + 948600 * tile_steps + 134800000 * steps + 3064000 * outputs + 1008 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(3519000000 + 736600000 * waves + 762800000 * wave_steps + 2492000 * tiles + 642800 * tile_steps + 69940000 * steps + 205300 * outputs + 806 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(3858000000 * waves + 604800000 * wave_steps + 10490000 * tiles + 1924000 * tile_steps + 89150000 * steps + 5 * outputs)
                @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(4404000000 + 7634000000 * waves + 435000000 * wave_steps + 2019000 * tile_steps + 237900 * outputs + 93 * inputs)
                @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(3142000000 + 3355000000 * waves + 345700000 * wave_steps + 7384000 * tiles + 1325000 * tile_steps + 568 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(3503000000 + 4510000000 * waves + 393000000 * wave_steps + 5694000 * tiles + 1494000 * tile_steps + 29230000 * steps + 856800 * outputs + 490 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_1x16x256_im1 slots 132 cost(152800000 * waves + 204500000 * wave_steps + 81150 * tile_steps + 191500000 * steps + 259000 * outputs + 416 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(290000000 + 212800000 * waves + 214100000 * wave_steps + 2632000 * tiles + 990000 * tile_steps + 143000000 * steps + 1915000 * outputs + 556 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(1256000000 + 1064000000 * waves + 687100000 * wave_steps + 1702000 * tiles + 532800 * tile_steps + 39900000 * steps + 428400 * outputs + 1046 * inputs)
                @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2282000000 + 2290000000 * waves + 586800000 * wave_steps + 425500 * tiles + 2152 * tile_steps + 220700000 * steps + 20490 * outputs + 114 * inputs)
                @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(470000000 + 4680000000 * waves + 419400000 * wave_steps + 5664000 * tiles + 598700 * tile_steps + 256000000 * steps + 92850 * outputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(518000000 + 3189000000 * waves + 547200000 * wave_steps + 2318000 * tiles + 1919000 * tile_steps + 87360000 * steps + 68280 * outputs + 62 * inputs)
                @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(2028000000 + 2919000000 * waves + 312000000 * wave_steps + 3812000 * tiles + 1341000 * tile_steps + 2548 * outputs + 570 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(4501000000 + 4421000000 * waves + 317100000 * wave_steps + 1384000 * tiles + 1558000 * tile_steps + 679 * inputs)
              }
            }
          }
        }
      } otherwise {
        gemm.range m mod 4 upto 0 {
          gemm.range k mod 4 upto 0 {
            gemm.range k upto 1024 {
              gemm.range m * n * batch upto 196608 {
                gemm.cheapest {
                  @skinny_16x16x128_in16_la4_lb4 slots 264 cost(591000000 + 652400000 * waves + 250300000 * wave_steps + 2749000 * tiles + 2550000 * tile_steps + 5950000 * steps + 4904 * outputs + 236 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 264 cost(63740000 * waves + 196400000 * wave_steps + 81550 * tiles + 1804000 * tile_steps + 527700000 * steps + 2642 * outputs + 711 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(564000000 + 18980000 * waves + 102600000 * wave_steps + 196800 * tiles + 2775000 * tile_steps + 9794 * outputs + 713 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(629000000 + 187500000 * waves + 204000000 * wave_steps + 918500 * tiles + 2848000 * tile_steps + 9530 * outputs + 384 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(650000000 + 498800000 * waves + 242100000 * wave_steps + 3147000 * tiles + 289600 * tile_steps + 137300000 * steps + 26 * inputs)
                  @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(1028000000 + 1145000000 * waves + 487900000 * wave_steps + 4268000 * tiles + 118400 * tile_steps + 5345 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(639000000 + 424300000 * waves + 270800000 * wave_steps + 1601000 * tiles + 212100000 * steps + 1372 * outputs)
                  @tiled_64x64x16 slots 132 cost(1082000000 + 172000000 * waves + 574400000 * wave_steps + 1142000 * tiles + 309300 * tile_steps + 204300000 * steps + 1358 * outputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 524288 {
                  gemm.cheapest {
                    @skinny_4x16x256_la4_lb4 slots 132 cost(4544000000 + 41910000 * waves + 239200000 * wave_steps + 235100 * tiles + 824500 * tile_steps + 1026000000 * steps + 3747 * outputs + 1268 * inputs)
                    @tiled_128x32x16_sk4_f1_im8_la4_lb4 slots 132 cost(3525000000 + 362100000 * waves + 335300000 * wave_steps + 1857000 * tiles + 877400 * tile_steps + 87940000 * steps + 1924 * outputs + 65 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(579400000 * waves + 231100000 * wave_steps + 828000 * tiles + 689900 * tile_steps + 5033 * outputs + 127 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(1087000000 + 1105000000 * waves + 441200000 * wave_steps + 3831000 * tiles + 648100 * tile_steps + 23110000 * steps + 571 * outputs + 180 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3899000000 + 467700000 * waves + 448500000 * wave_steps + 2006000 * tiles + 179000000 * steps + 753 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(566000000 + 365700000 * waves + 259600000 * wave_steps + 1364000 * tiles + 218500000 * steps + 798 * outputs + 111 * inputs)
                    @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(2245000000 + 1130000000 * waves + 411000000 * wave_steps + 3280000 * tiles + 41520 * tile_steps + 70150000 * steps + 312 * outputs + 206 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(1596000000 + 361300000 * waves + 442300000 * wave_steps + 188500 * tiles + 175100 * tile_steps + 197500000 * steps + 67 * outputs)
                  }
                } otherwise {
                  gemm.range k upto 384 {
                    gemm.cheapest {
                      @skinny_4x16x256_la4_lb4 slots 132 cost(6108000000 + 1882000 * tile_steps + 5265000000 * steps + 703 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(1526000000 + 217500000 * waves + 705100000 * wave_steps + 8088000 * tiles + 104200 * tile_steps + 70160000 * steps + 347 * outputs + 813 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(619000000 + 606200000 * waves + 480900000 * wave_steps + 6492000 * tiles + 679200 * tile_steps + 3037 * outputs)
                      @tiled_64x128x16_im8_in8_la4_lb4_r168 slots 132 cost(1911000000 + 230000000 * waves + 590000000 * wave_steps + 7610000 * tiles + 1065000 * tile_steps + 217500000 * steps + 112 * outputs + 832 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(625000000 + 277600000 * waves + 233700000 * wave_steps + 860200 * tiles + 448700 * tile_steps + 734 * outputs + 160 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(806500000 * waves + 346600000 * wave_steps + 1616000 * tiles + 930000 * tile_steps + 103100000 * steps + 1207 * outputs + 226 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1609000000 + 368900000 * waves + 337700000 * wave_steps + 155000 * tiles + 579000 * tile_steps + 160200000 * steps + 51 * outputs + 408 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_4x16x256_la4_lb4 slots 132 cost(2093400000 + 6843000 * waves + 289300000 * wave_steps + 350700 * tiles + 18290 * tile_steps + 4113000000 * steps + 783 * outputs + 1020 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(3051400000 + 4789000000 * waves + 699300000 * wave_steps + 6939000 * tiles + 107500 * tile_steps + 56890000 * steps + 166 * inputs)
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(4743400000 + 601100000 * waves + 562500000 * wave_steps + 18360000 * tiles + 1125000 * tile_steps + 68670000 * steps + 2087 * outputs + 170 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(498900000 * waves + 536600000 * wave_steps + 12160000 * tiles + 192600 * tile_steps + 242000000 * steps + 1155 * outputs + 17 * inputs)
                      @tiled_64x128x16_im8_in8_la4_lb4_r168 slots 132 cost(2312400000 + 1604000000 * waves + 658700000 * wave_steps + 11890000 * tiles + 510400 * tile_steps + 226300000 * steps + 113 * outputs + 149 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(2912400000 + 466700000 * waves + 267600000 * wave_steps + 5634000 * tiles + 116000 * tile_steps + 2206 * outputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(619500000 + 1160000000 * waves + 404600000 * wave_steps + 1406000 * tiles + 75760 * tile_steps + 171600000 * steps + 1581 * outputs + 260 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2414400000 + 756200000 * waves + 370700000 * wave_steps + 6174000 * tiles + 83870 * tile_steps + 118500000 * steps + 399 * outputs + 350 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 131072 {
                gemm.range m upto 4096 {
                  gemm.range k upto 3072 {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 264 cost(2333700000 + 1873000000 * waves + 315000000 * wave_steps + 201700 * tiles + 1721000 * tile_steps + 64330000 * steps + 7980 * outputs + 272 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(493200000 * waves + 388800000 * wave_steps + 1611000 * tiles + 297500 * tile_steps + 37290 * outputs + 820 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2152700000 + 138000000 * waves + 243300000 * wave_steps + 1733000 * tiles + 246100 * tile_steps + 156500000 * steps + 2260 * outputs + 130 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(3021700000 + 414000000 * waves + 240000000 * wave_steps + 6008000 * tiles + 321600 * tile_steps + 508300 * steps + 284 * inputs)
                      @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1820700000 + 403300000 * waves + 200700000 * wave_steps + 6838000 * tiles + 786500 * tile_steps + 6723 * outputs + 229 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(3312700000 + 630600000 * waves + 536100000 * wave_steps + 171400 * tile_steps + 39670000 * steps + 53 * inputs)
                      @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5171700000 + 331700000 * waves + 387400000 * wave_steps + 2020000 * tiles + 536300 * tile_steps + 82100000 * steps + 1026 * outputs + 227 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(6218700000 + 765400000 * waves + 377900000 * wave_steps + 23600 * tile_steps + 60760000 * steps + 18960 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 264 cost(1465020000 + 1224000000 * waves + 344100000 * wave_steps + 11180000 * tiles + 1006000 * tile_steps + 81880000 * steps + 34810 * outputs + 433 * inputs)
                      @tiled_128x32x16_sk64_im8_la4_lb4 slots 792 cost(10528020000 + 2128000000 * waves + 133200000 * wave_steps + 958600 * tiles + 2581000 * tile_steps + 299600000 * steps + 32490 * outputs + 381 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1687020000 + 1375000000 * waves + 173200000 * wave_steps + 1058000 * tiles + 554900 * tile_steps + 106300000 * steps + 487 * outputs + 582 * inputs)
                      @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2729020000 + 654000000 * waves + 187500000 * wave_steps + 2853000 * tiles + 1001000 * tile_steps + 83530000 * steps + 14590 * outputs + 101 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(1590000000 * waves + 491800000 * wave_steps + 7130000 * tiles + 1178000 * tile_steps + 6128 * steps + 40810 * outputs + 335 * inputs)
                      @tiled_64x16x32_sk4_f1_la4_lb4_sl2 slots 132 cost(5328020000 + 200700000 * wave_steps + 423500 * tile_steps + 293100000 * steps + 13120 * outputs)
                      @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(7772020000 + 1105000000 * waves + 342400000 * wave_steps + 4953000 * tiles + 1100000 * tile_steps + 330200000 * steps + 40840 * outputs + 536 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(6676020000 + 1011000000 * waves + 326600000 * wave_steps + 158600000 * steps + 365 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(6105000000 + 106500000 * waves + 262400000 * wave_steps + 820700 * tiles + 877700 * steps + 51310 * outputs + 528 * inputs)
                    @skinny_16x2x256_in2_la4_lb4 slots 264 cost(1899000000 + 480500000 * waves + 307700000 * wave_steps + 1682000 * tiles + 614500 * tile_steps + 28900000 * steps + 60180 * outputs + 901 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(256600000 * waves + 354500000 * wave_steps + 3728000 * tiles + 465900 * tile_steps + 50930 * outputs + 955 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1817000000 + 466400000 * waves + 185500000 * wave_steps + 1285000 * tiles + 373400 * tile_steps + 268800000 * steps + 2409 * outputs + 474 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1303000000 * waves + 145500000 * wave_steps + 2903000 * tiles + 267000 * tile_steps + 15330 * outputs + 1005 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1657000000 + 264000000 * wave_steps + 548400 * tile_steps + 232400000 * steps + 10600 * outputs)
                    @tiled_64x16x32_sk4_f1_la4_lb4_sl2 slots 132 cost(3640000000 + 1463000000 * waves + 115800000 * wave_steps + 2984000 * tiles + 262300 * tile_steps + 422700000 * steps + 425 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(1011000000 + 1377000000 * waves + 524700000 * wave_steps + 2118000 * tiles + 67700 * tile_steps + 33290000 * steps + 9381 * outputs + 12 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 786432 {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 264 cost(2000000000 + 581500000 * waves + 372300000 * wave_steps + 4772000 * tiles + 1049000 * tile_steps + 52150000 * steps + 15850 * outputs + 468 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(1163000000 + 16520000 * waves + 30490000 * wave_steps + 104100 * tiles + 2007000 * tile_steps + 646000000 * steps + 12070 * outputs + 858 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(4784000000 + 1655000000 * waves + 602600000 * wave_steps + 10740000 * tiles + 1228000 * tile_steps + 115700000 * steps + 162 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(2540000000 + 1469000000 * waves + 456300000 * wave_steps + 1496000 * tiles + 370600 * tile_steps + 44610000 * steps + 2231 * outputs + 129 * inputs)
                      @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(6555000000 + 1208000000 * waves + 300700000 * wave_steps + 1725000 * tiles + 2018000 * tile_steps + 370500000 * steps + 2024 * outputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(75000000 + 2447000000 * waves + 392900000 * wave_steps + 4899000 * tiles + 115900000 * steps + 194 * inputs)
                      @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(744000000 + 1856000000 * waves + 361900000 * wave_steps + 4587000 * tiles + 457200 * tile_steps + 607 * outputs + 149 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(394600000 * waves + 379200000 * wave_steps + 9186000 * tiles + 250400 * tile_steps + 16050 * outputs + 302 * inputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 262144 {
                      gemm.cheapest {
                        @tiled_128x32x16_sk4_f1_im8_la4_lb4 slots 132 cost(6326000000 + 71140000 * waves + 369000000 * wave_steps + 782700 * tiles + 482200 * tile_steps + 219200000 * steps)
                        @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(9028000000 + 1487000000 * waves + 676300000 * wave_steps + 24210000 * tiles + 190400 * tile_steps + 95370000 * steps + 7958 * outputs + 392 * inputs)
                        @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2999000000 + 445700000 * waves + 206300000 * wave_steps + 307100 * tiles + 228800 * tile_steps + 151800000 * steps + 721 * outputs + 465 * inputs)
                        @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(2208000000 * waves + 450900000 * wave_steps + 9526000 * tiles + 14260 * tile_steps + 5572 * outputs + 627 * inputs)
                        @tiled_64x16x32_sk4_f1_la4_lb4_sl2 slots 132 cost(3098000000 + 1007000000 * waves + 175700000 * wave_steps + 3832000 * tiles + 598300 * tile_steps + 2446000 * steps + 14720 * outputs + 230 * inputs)
                        @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(1744000000 + 424400000 * waves + 385600000 * wave_steps + 19980 * tile_steps + 144800000 * steps + 613 * inputs)
                        @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(3854000000 + 805300000 * waves + 362500000 * wave_steps + 9862000 * tiles + 294500 * tile_steps + 29850000 * steps + 45 * outputs + 83 * inputs)
                        @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2226000000 + 1429000000 * waves + 348700000 * wave_steps + 964400 * tiles + 725900 * tile_steps + 2065000 * steps + 6565 * outputs + 208 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @tiled_128x32x16_sk4_f1_im8_la4_lb4 slots 132 cost(1158000000 * waves + 399200000 * wave_steps + 7730000 * tiles + 772000 * tile_steps + 33620000 * steps + 7011 * outputs)
                        @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(6377000000 + 2259000000 * waves + 659400000 * wave_steps + 15740000 * tiles + 320400 * tile_steps + 142500000 * steps + 5011 * outputs + 248 * inputs)
                        @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(10950000000 + 1183000000 * waves + 624600000 * wave_steps + 11560000 * tiles + 828300 * tile_steps + 70160000 * steps + 167 * outputs + 267 * inputs)
                        @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1673000000 + 593300000 * waves + 262600000 * wave_steps + 3014000 * tiles + 258300 * tile_steps + 103500000 * steps + 2489 * outputs + 219 * inputs)
                        @tiled_64x16x32_sk4_f1_la4_lb4_sl2 slots 132 cost(9153000000 + 308600000 * waves + 117100000 * wave_steps + 2781000 * tiles + 1088000 * tile_steps + 122600000 * steps + 16940 * outputs + 190 * inputs)
                        @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(9615000000 + 95480000 * waves + 384100000 * wave_steps + 132 * tile_steps + 151800000 * steps + 335 * inputs)
                        @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(7581000000 + 714700000 * waves + 363600000 * wave_steps + 6304000 * tiles + 123900 * tile_steps + 53050000 * steps + 10770 * outputs + 591 * inputs)
                        @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(3771000000 + 945000000 * waves + 382300000 * wave_steps + 7433000 * tiles + 80600 * tile_steps + 1358000 * steps + 9680 * outputs + 554 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 264 cost(11220000000 + 257300000 * waves + 344900000 * wave_steps + 2907000 * tiles + 1165000 * tile_steps + 551700000 * steps + 4474 * outputs + 532 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(186100000 * waves + 282300000 * wave_steps + 1415000 * tiles + 67070 * tile_steps + 22158 * outputs + 933 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(14080000000 * waves + 697600000 * wave_steps + 51460000 * tiles + 85340 * tile_steps + 62160000 * steps + 536 * outputs + 233 * inputs)
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(10560000000 + 2807000000 * waves + 723700000 * wave_steps + 14030000 * tiles + 16 * tile_steps + 650 * steps + 163 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(4493000000 + 723900000 * waves + 583100000 * wave_steps + 18740000 * tiles + 599500 * tile_steps + 381300000 * steps + 7779 * outputs + 453 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(9046000000 + 2138000000 * waves + 517600000 * wave_steps + 8923000 * tiles + 293200 * tile_steps + 59240000 * steps + 4019 * outputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(6099000000 + 691700000 * waves + 319800000 * wave_steps + 14910000 * tiles + 645600 * tile_steps + 98640000 * steps + 4754 * outputs + 319 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(3515000000 + 2874000000 * waves + 318900000 * wave_steps + 18150000 * tiles + 349500 * tile_steps + 88650000 * steps + 1987 * outputs + 474 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(11640000000 * waves + 693100000 * wave_steps + 24450000 * tiles + 35310 * tile_steps + 56770000 * steps + 2379 * inputs)
                      @tiled_128x32x16_sk4_f1_im8_la4_lb4 slots 132 cost(6001270000 + 410800000 * waves + 359100000 * wave_steps + 3382000 * tiles + 533300 * tile_steps + 63660000 * steps + 6988 * outputs)
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(6518270000 + 2314000000 * waves + 683500000 * wave_steps + 11150000 * tiles + 251900 * tile_steps + 214600000 * steps + 2210 * outputs + 59 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(7050270000 + 1487000000 * waves + 609800000 * wave_steps + 7732000 * tiles + 779200 * tile_steps + 347600000 * steps + 5207 * outputs + 62 * inputs)
                      @tiled_64x128x16_im8_in8_la4_lb4_r168 slots 132 cost(8650270000 + 3648000000 * waves + 655600000 * wave_steps + 12890000 * tiles + 713000 * tile_steps + 262900000 * steps + 886 * outputs + 367 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(9097270000 + 1073000000 * waves + 235400000 * wave_steps + 4761000 * tiles + 387000 * tile_steps + 310700000 * steps + 5411 * outputs + 27 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(4089270000 + 1189000000 * waves + 401900000 * wave_steps + 4621000 * tiles + 151300 * tile_steps + 65140000 * steps + 4479 * outputs + 296 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(7090270000 + 4036000000 * waves + 347800000 * wave_steps + 3734000 * tiles + 190200 * tile_steps + 58280000 * steps + 513 * outputs + 861 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m upto 48 {
              gemm.range k upto 1536 {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(2377000000 + 29820000 * waves + 170700000 * wave_steps + 194400 * tiles + 97020 * tile_steps + 146400000 * steps + 12336 * outputs + 762 * inputs)
                  @skinny_4x16x256 slots 132 cost(1131000000 + 19920000 * waves + 39880000 * wave_steps + 751400 * tiles + 2518000 * tile_steps + 1196000000 * steps + 593 * outputs + 2318 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(757000000 + 402000000 * waves + 480300000 * wave_steps + 10020000 * tiles + 924800 * tile_steps + 1461 * outputs + 211 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1361000000 + 81240000 * waves + 226100000 * wave_steps + 6358000 * tiles + 2560000 * tile_steps + 5004 * outputs + 577 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2989000000 + 839500000 * waves + 616200000 * wave_steps + 1337000 * tiles + 731700 * tile_steps + 345300000 * steps + 4010 * outputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(101000000 * waves + 171200000 * wave_steps + 3546000 * tiles + 1085000 * tile_steps + 42720000 * steps + 2185 * outputs + 385 * inputs)
                  @tiled_64x64x16_im8 slots 132 cost(1447000000 + 2211 * waves + 341300000 * wave_steps + 1502000 * tiles + 50380 * tile_steps + 562500000 * steps + 3328 * outputs + 856 * inputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(763000000 + 112700000 * waves + 393100000 * wave_steps + 3814000 * tiles + 214300 * tile_steps + 157900000 * steps + 440 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(8618000000 + 15400000 * waves + 186900000 * wave_steps + 113700 * tiles + 41610 * tile_steps + 925800000 * steps + 7877 * outputs + 779 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(69380000000 + 795300000 * wave_steps + 377700 * tile_steps + 4875000000 * steps + 273046 * outputs + 1044 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(3331000000 + 2477000000 * waves + 524800000 * wave_steps + 15770000 * tiles + 541200 * tile_steps + 425700000 * steps + 199 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1356000000 + 1321000000 * waves + 503300000 * wave_steps + 14950000 * tiles + 520600 * tile_steps + 57090000 * steps + 55266 * outputs + 390 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(18560000000 + 1943000000 * waves + 568900000 * wave_steps + 25690000 * tiles + 1126000 * tile_steps + 220900000 * steps + 191 * outputs + 102 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(1041000000 * waves + 27970000 * wave_steps + 391400 * tiles + 1667000 * tile_steps + 196746 * outputs + 631 * inputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(14030000000 + 3292000000 * waves + 390600000 * wave_steps + 34020000 * tiles + 320500 * tile_steps + 172400000 * steps + 18646 * outputs + 55 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 132 cost(16630000000 + 1820000000 * waves + 411700000 * wave_steps + 22430000 * tiles + 6628 * tile_steps + 171200000 * steps + 62096 * outputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 524288 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(35240000 * waves + 237700000 * wave_steps + 215200 * tiles + 165500 * tile_steps + 628100000 * steps + 13430 * outputs + 673 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(893000000 + 159400000 * waves + 202200000 * wave_steps + 529300 * tiles + 621500 * tile_steps + 87840000 * steps + 1427 * outputs + 331 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(2298000000 + 3128000000 * waves + 416100000 * wave_steps + 5878000 * tiles + 2387000 * tile_steps + 29930000 * steps + 23250 * outputs + 67 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1115000000 + 1395000000 * waves + 309900000 * wave_steps + 2284000 * tile_steps + 385 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2037000000 + 120500000 * waves + 203200000 * wave_steps + 793400 * tiles + 569600 * tile_steps + 556900000 * steps + 2176 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1616000000 + 885000000 * waves + 515100000 * wave_steps + 2676000 * tiles + 939400 * tile_steps + 189600000 * steps + 6300 * outputs + 223 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(5104000000 + 1348000000 * waves + 626500000 * wave_steps + 2646000 * tiles + 444400 * tile_steps + 348400000 * steps + 7958 * outputs + 6 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(406800000 * waves + 287800000 * wave_steps + 2730000 * tiles + 199400000 * steps + 660 * outputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(853000000 + 792600000 * waves + 438200000 * wave_steps + 2771000 * tiles + 1549000 * tile_steps + 212400000 * steps + 17124 * outputs + 458 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 396 cost(22954000000 + 221200000 * waves + 37390000 * wave_steps + 556700 * tiles + 1817000 * tile_steps + 44330000 * steps + 45114 * outputs + 678 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(1139000000 + 75180000 * waves + 372400000 * wave_steps + 509700 * tiles + 252700 * tile_steps + 256000000 * steps + 269 * outputs + 530 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 132 cost(7068000000 + 345200000 * waves + 253900000 * wave_steps + 2639000 * tiles + 1320000 * tile_steps + 352900000 * steps + 39324 * outputs + 867 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(4492000000 + 417200000 * waves + 355500000 * wave_steps + 1863000 * tiles + 1233000 * tile_steps + 177300000 * steps + 4 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @tiled_128x128x8_im8_in8_la4_r128 slots 132 cost(826000000 + 889500000 * waves + 781800000 * wave_steps + 8670000 * tiles + 246900 * tile_steps + 165400000 * steps + 74 * outputs + 63 * inputs)
                  @tiled_256x128x8_im8_in16_la4_r255 slots 132 cost(11963000000 + 5220000000 * waves + 1453000000 * wave_steps + 9394000 * tiles + 306200 * tile_steps + 39390000 * steps + 496 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(341900000 * waves + 681800000 * wave_steps + 416000 * tiles + 363400 * tile_steps + 937900000 * steps + 2969 * outputs + 91 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(2976000000 + 583400000 * waves + 576400000 * wave_steps + 637500 * tiles + 1103000 * tile_steps + 9930 * outputs + 357 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(2051000000 + 127200000 * waves + 242400000 * wave_steps + 1398000 * tiles + 431400 * tile_steps + 2060 * outputs + 316 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(2397000000 + 397000000 * waves + 215600000 * wave_steps + 953100 * tiles + 391400 * tile_steps + 573800000 * steps + 895 * outputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(599000000 + 183500000 * waves + 364500000 * wave_steps + 3896000 * tiles + 463700 * tile_steps + 176500000 * steps + 197 * outputs + 233 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 132 cost(5941000000 + 219400000 * waves + 389000000 * wave_steps + 541400 * tile_steps + 291900000 * steps + 2659 * outputs + 268 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 393216 {
            gemm.range k mod 4 upto 0 {
              gemm.range k upto 2048 {
                gemm.cheapest {
                  @tiled_32x32x64_in8_lb4_sl8 slots 132 cost(90000000 + 1020000000 * waves + 525700000 * wave_steps + 191300 * tiles + 1099000 * tile_steps + 8447 * outputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(1232000000 + 793800000 * waves + 226900000 * wave_steps + 556800 * tiles + 3362000 * tile_steps + 18150000 * steps + 5491 * outputs + 469 * inputs)
                  @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(2354000000 + 472100000 * waves + 537300000 * wave_steps + 51080 * tile_steps + 336100000 * steps + 6898 * outputs + 27 * inputs)
                  @tiled_64x16x32_lb4_sl2 slots 132 cost(243600000 * waves + 323900000 * wave_steps + 2125000 * tiles + 179300 * tile_steps + 136900000 * steps + 151 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1899000000 + 1719000000 * waves + 234600000 * wave_steps + 1386000 * tiles + 1820000 * tile_steps + 1929000 * steps + 5449 * outputs + 756 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(598000000 + 161200000 * waves + 306300000 * wave_steps + 2023000 * tiles + 55290 * tile_steps + 459400000 * steps + 6176 * outputs + 2 * inputs)
                  @tiled_64x64x16 slots 132 cost(559000000 + 135900000 * waves + 527400000 * wave_steps + 1088000 * tiles + 177000000 * steps + 6743 * outputs + 599 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 132 cost(2927000000 + 127400000 * waves + 427900000 * wave_steps + 1889000 * tiles + 844900 * tile_steps + 266500000 * steps + 13 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(28920000000 + 220600000 * waves + 198400000 * wave_steps + 1603000 * tiles + 44630 * tile_steps + 101500000 * steps + 125100 * outputs + 578 * inputs)
                  @tiled_32x32x64_in8_lb4_sl8 slots 132 cost(6257000000 + 1873000000 * waves + 390300000 * wave_steps + 797500 * tile_steps + 174800000 * steps + 61100 * outputs + 244 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(5568000000 + 1809000000 * waves + 616200000 * wave_steps + 24470000 * tiles + 607800 * tile_steps + 58010 * outputs + 287 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(4588000000 + 2555000000 * waves + 335000000 * wave_steps + 15320000 * tiles + 1545000 * tile_steps + 255300000 * steps + 20580 * outputs + 45 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(235700000 + 5894000000 * waves + 499400000 * wave_steps + 3805000 * tiles + 2168000 * tile_steps + 40090000 * steps)
                  @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(5453000000 + 9593000000 * waves + 453000000 * wave_steps + 1485000 * tiles + 1712000 * tile_steps + 74540000 * steps + 3 * outputs + 332 * inputs)
                  @tiled_64x16x32_sk64_f1_lb4_sl2 slots 792 cost(1627000000 + 2721000000 * waves + 33030000 * wave_steps + 3015000 * tiles + 1641000 * tile_steps + 912700000 * steps + 145300 * outputs + 542 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(181800000 * wave_steps + 712900 * tile_steps + 453100000 * steps + 119700 * outputs + 94 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 24 {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(5302000000 + 12960000 * waves + 82880000 * wave_steps + 76100 * tiles + 1176000 * tile_steps + 6887000 * steps + 17176 * outputs + 231 * inputs)
                  @skinny_4x16x256 slots 132 cost(98290000 * waves + 55110000 * wave_steps + 1115000 * tiles + 2576000 * tile_steps + 183700000 * steps + 28836 * outputs + 2567 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(23921000000 + 217600000 * waves + 759500000 * wave_steps + 788200 * tiles + 113700 * tile_steps + 601900000 * steps + 123126 * outputs + 1062 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(732000000 + 361200000 * waves + 537900000 * wave_steps + 11520000 * tiles + 299400 * tile_steps + 290500000 * steps + 4146 * outputs + 25 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3063000000 + 355800000 * waves + 499300000 * wave_steps + 8137000 * tiles + 1034000 * tile_steps + 5993000 * steps + 18356 * outputs + 300 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2884000000 + 796500000 * waves + 691400000 * wave_steps + 2421000 * tiles + 328500 * tile_steps + 452900000 * steps + 1914 * outputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(23801000000 + 59100000 * waves + 13360000 * wave_steps + 75810 * tiles + 1794000 * tile_steps + 1336000000 * steps + 101826 * outputs + 445 * inputs)
                  @tiled_64x64x16 slots 132 cost(662000000 + 20560000 * waves + 521500000 * wave_steps + 3048000 * tiles + 648300 * tile_steps + 124100000 * steps + 868 * inputs)
                }
              } otherwise {
                gemm.range k upto 1024 {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @tiled_32x32x64_in8_sl8 slots 132 cost(920000000 + 746100000 * waves + 599700000 * wave_steps + 2658000 * tiles + 13330 * tile_steps + 64210000 * steps + 12540 * outputs + 350 * inputs)
                      @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2101000000 + 466000000 * waves + 246800000 * wave_steps + 1164000 * tiles + 4826000 * tile_steps + 135900000 * steps + 8662 * outputs + 298 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1559000000 + 1171000000 * waves + 518800000 * wave_steps + 348400 * tiles + 2047000 * tile_steps + 14940 * outputs + 290 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(149300000 * waves + 241800000 * wave_steps + 2597000 * tiles + 543300000 * steps + 5977 * outputs + 13 * inputs)
                      @tiled_64x64x16 slots 132 cost(847000000 + 126700000 * waves + 632500000 * wave_steps + 2641000 * tiles + 1414000 * tile_steps + 348400000 * steps)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(2877000000 + 228200000 * waves + 455600000 * wave_steps + 1521000 * tiles + 302000 * tile_steps + 312900000 * steps + 2771 * outputs + 462 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_32x32x64_in8_sl8 slots 132 cost(21000000 + 76570000 * waves + 55480000 * wave_steps + 780600 * tiles + 11 * tile_steps + 17280000 * steps + 448 * outputs + 57 * inputs)
                      @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(236300000 + 99360000 * waves + 21570000 * wave_steps + 160800 * tiles + 416700 * tile_steps + 69160 * steps + 402 * outputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(89100000 + 139800000 * waves + 34660000 * wave_steps + 196500 * tiles + 208600 * tile_steps + 61 * steps + 827 * outputs + 103 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(18640000 * waves + 22340000 * wave_steps + 474500 * tiles + 14850 * tile_steps + 41090000 * steps + 111 * inputs)
                      @tiled_64x64x16 slots 132 cost(51200000 + 70390000 * waves + 60380000 * wave_steps + 23100000 * steps + 201 * outputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(289800000 + 48910000 * waves + 37620000 * wave_steps + 437900 * tiles + 22280 * tile_steps + 29510000 * steps + 463 * outputs + 73 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3050300000 + 1252000000 * waves + 565900000 * wave_steps + 6192000 * tiles + 1026000 * tile_steps + 91310000 * steps + 40480 * outputs + 224 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(6134300000 + 81580000 * waves + 549900000 * wave_steps + 16930000 * tiles + 1621000 * tile_steps + 390900000 * steps + 32590 * outputs + 117 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(1181300000 + 539000000 * wave_steps + 10410000 * tiles + 1831000 * tile_steps + 162600000 * steps + 160 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(2624300000 + 1886000000 * waves + 455800000 * wave_steps + 6824000 * tiles + 1882000 * tile_steps + 47800000 * steps + 33910 * outputs + 280 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(3438000000 * waves + 89780000 * wave_steps + 4267000 * tiles + 2015000 * tile_steps + 79660000 * steps + 453 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4206300000 + 2465000000 * waves + 204500000 * wave_steps + 427800 * tile_steps + 437700000 * steps + 36100 * outputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 132 cost(9207300000 + 516100000 * waves + 226700000 * wave_steps + 5923000 * tiles + 1502000 * tile_steps + 334700000 * steps + 72590 * outputs + 777 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(10260300000 + 588200000 * waves + 395700000 * wave_steps + 5238000 * tiles + 480000 * tile_steps + 301700000 * steps + 1851 * outputs + 478 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m upto 128 {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(76900000000 + 14770000 * waves + 14740000 * wave_steps + 111900 * tiles + 1099000 * tile_steps + 1275000000 * steps + 7011 * outputs + 956 * inputs)
                  @tiled_32x32x64_in8_lb4_sl8 slots 132 cost(1115000000 * waves + 468200000 * wave_steps + 12790000 * tiles + 371900 * tile_steps + 99900000 * steps + 205 * inputs)
                  @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3904000000 + 467500000 * waves + 481200000 * wave_steps + 776000 * tiles + 627800 * tile_steps + 435100000 * steps + 1755 * outputs + 226 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(22260000000 + 1377000000 * waves + 275400000 * wave_steps + 11350000 * tiles + 1897000 * tile_steps + 11150000 * steps + 140 * inputs)
                  @tiled_64x128x16_im8_in8_lb4_r168 slots 132 cost(7562000000 + 310900000 * waves + 796800000 * wave_steps + 9814000 * tiles + 141600 * tile_steps + 196100000 * steps + 91 * outputs + 96 * inputs)
                  @tiled_64x64x16_im8_lb4 slots 132 cost(4129000000 + 187600000 * waves + 383500000 * wave_steps + 1485000 * tiles + 515600 * tile_steps + 344900000 * steps + 215 * outputs + 85 * inputs)
                  @tiled_64x64x16_sk32_f1_im8 slots 132 cost(29720000000 + 259700000 * waves + 6355000 * wave_steps + 2663000 * tiles + 3141000 * tile_steps + 939600000 * steps + 70560 * outputs + 380 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 132 cost(4078000000 + 693100000 * waves + 381500000 * wave_steps + 987300 * tiles + 667400 * tile_steps + 335000000 * steps + 4233 * outputs)
                }
              } otherwise {
                gemm.range m upto 24 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(11360000 * wave_steps + 69420 * tiles + 1573000 * tile_steps + 11120000000 * steps + 671 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(7436000000 + 1763000000 * waves + 357400000 * wave_steps + 5102000 * tiles + 2000000 * tile_steps + 696600000 * steps)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(9055000000 + 547300000 * waves + 543000000 * wave_steps + 1691000 * tile_steps + 205600000 * steps + 5231 * outputs + 41 * inputs)
                    @tiled_64x64x16 slots 132 cost(2886000000 + 117500000 * waves + 320600000 * wave_steps + 3784000 * tiles + 1654000 * tile_steps + 202000000 * steps + 1479 * outputs + 702 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(4967000000 + 7511000 * waves + 292600000 * wave_steps + 1749000 * tiles + 1265000 * tile_steps + 1003000000 * steps + 2117 * outputs + 449 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_32x32x64_in8_sl8 slots 132 cost(4244600000 + 904700000 * waves + 556300000 * wave_steps + 7738000 * tiles + 299100 * tile_steps + 69980000 * steps + 3530 * outputs + 21 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(6851600000 + 280200000 * waves + 665700000 * wave_steps + 7981000 * tiles + 55790 * tile_steps + 341000000 * steps + 227 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(32650600000 + 1578000000 * waves + 565900000 * wave_steps + 3755000 * tiles + 623400 * tile_steps + 55920000 * steps + 14980 * outputs + 161 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(11370600000 + 172400000 * waves + 782400000 * wave_steps + 12830000 * tiles + 1886000 * tile_steps + 1288000000 * steps + 1 * outputs)
                    @tiled_64x64x16 slots 132 cost(96870000 * waves + 411700000 * wave_steps + 4735000 * tiles + 768600 * tile_steps + 280400000 * steps + 1470 * outputs + 139 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(7904600000 + 365200000 * wave_steps + 1938000 * tiles + 369300 * tile_steps + 327100000 * steps + 1923 * outputs + 260 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 132 cost(29040600000 + 61670000 * waves + 738400 * tiles + 3045000 * tile_steps + 438600000 * steps + 67350 * outputs + 474 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(3884600000 + 769300000 * waves + 397200000 * wave_steps + 2109000 * tiles + 263000 * tile_steps + 265400000 * steps + 6420 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @tiled_32x32x64_in8_lb4_sl8 slots 132 cost(13620550 + 1094000000 * waves + 363900000 * wave_steps + 7776000 * tiles + 1688000 * tile_steps + 202700000 * steps + 8293 * outputs + 50 * inputs)
                  @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3396980550 + 454400000 * waves + 478700000 * wave_steps + 2984000 * tiles + 500000 * tile_steps + 162200000 * steps + 1192 * outputs + 441 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(10449980550 + 586400000 * waves + 423800000 * wave_steps + 1597000 * tiles + 565400 * tile_steps + 104500000 * steps + 18676 * outputs + 712 * inputs)
                  @tiled_64x128x16_im8_in8_lb4_r168 slots 132 cost(4760980550 + 621400000 * waves + 698500000 * wave_steps + 4138000 * tiles + 410700 * tile_steps + 93520000 * steps + 229 * outputs + 800 * inputs)
                  @tiled_64x16x32_lb4_sl2 slots 132 cost(2641980550 + 227600000 * waves + 224700000 * wave_steps + 109500 * tiles + 258900 * tile_steps + 137500000 * steps + 1354 * outputs + 641 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(416700000 * waves + 238100000 * wave_steps + 956500 * tiles + 188200 * tile_steps + 872800000 * steps + 5560 * outputs)
                  @tiled_64x64x16_im8_lb4 slots 132 cost(3996980550 + 78160000 * waves + 347900000 * wave_steps + 3010000 * tiles + 600900 * tile_steps + 211700000 * steps + 330 * inputs)
                }
              } otherwise {
                gemm.range k upto 24 {
                  gemm.cheapest {
                    @tiled_256x128x8_im8_in16_r255 slots 132 cost(240000000 + 4372000000 * waves + 1723000000 * wave_steps + 8357000 * tiles + 5156000 * tile_steps + 1239000000 * steps + 684 * outputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(6433000000 + 622400000 * waves + 43940000 * wave_steps + 4875000 * tiles + 6702000 * tile_steps + 3688000000 * steps + 4154 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1155000000 + 496000000 * waves + 9909000 * wave_steps + 536300 * tiles + 77740 * tile_steps + 418200000 * steps + 1873 * outputs + 1792 * inputs)
                    @tiled_64x64x16 slots 132 cost(29910000 * waves + 32640000 * wave_steps + 2217000 * tiles + 4606000 * tile_steps + 1991000000 * steps + 1185 * outputs + 2953 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(3676000000 + 14330000 * waves + 19210000 * wave_steps + 926100 * tiles + 3696000 * tile_steps + 2432000000 * steps + 1257 * outputs + 1968 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 4194304 {
                    gemm.cheapest {
                      @tiled_256x128x8_im8_in16_r255 slots 132 cost(3737000000 + 5434000000 * waves + 1641000000 * wave_steps + 2978000 * tiles + 158800 * tile_steps + 76320000 * steps + 188 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(2238000000 + 1515000000 * waves + 367600000 * wave_steps + 538900 * tiles + 1836000 * tile_steps + 18700000 * steps + 5892 * outputs + 516 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(198200000 * waves + 218100000 * wave_steps + 3461000 * tiles + 298000 * tile_steps + 529900000 * steps + 1121 * outputs)
                      @tiled_64x64x16 slots 132 cost(1442000000 + 81340000 * waves + 489400000 * wave_steps + 918700 * tile_steps + 213100000 * steps + 235 * outputs)
                      @tiled_64x64x16_im8 slots 132 cost(2557000000 + 322300000 * waves + 345200000 * wave_steps + 5140000 * tiles + 639800 * tile_steps + 253800000 * steps + 9 * outputs + 634 * inputs)
                      @tiled_64x64x16_sk32_f1_im8 slots 132 cost(37374000000 + 443900000 * waves + 97940000 * wave_steps + 1601000 * tiles + 1941000 * tile_steps + 6880000 * steps + 88428 * outputs + 1151 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(2097000000 + 547000000 * waves + 367900000 * wave_steps + 1531000 * tiles + 491800 * tile_steps + 457400000 * steps + 3758 * outputs + 285 * inputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 134217728 {
                      gemm.cheapest {
                        @tiled_256x128x8_im8_in16_r255 slots 132 cost(12839000000 + 4511000000 * waves + 1528000000 * wave_steps + 31590000 * tiles + 511000 * tile_steps + 256000000 * steps + 456 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(4146000000 + 216700000 * waves + 254600000 * wave_steps + 242000 * tiles + 95020 * tile_steps + 421900000 * steps + 2329 * outputs)
                        @tiled_64x64x16_im8 slots 132 cost(121600000 * waves + 301300000 * wave_steps + 3405000 * tiles + 967300 * tile_steps + 363000000 * steps + 919 * outputs + 228 * inputs)
                        @tiled_64x64x16_sk4_f1_im8 slots 132 cost(126909000000 + 1527000000 * waves + 187100000 * wave_steps + 7887000 * tiles + 1459000 * tile_steps + 125600000 * steps + 14005 * outputs + 504 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @tiled_256x128x8_im8_in16_r255 slots 132 cost(389700000 * waves + 105800000 * wave_steps + 6480000 * tiles + 407700 * tile_steps + 342700000 * steps + 94 * inputs)
                        @tiled_64x128x16_im8_in8_r168 slots 132 cost(12556000000 + 52730000 * waves + 1190000 * wave_steps + 1407000 * tiles + 638200 * tile_steps + 405200000 * steps + 10 * outputs + 103 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(452986000000 + 1528000 * waves + 26480000 * wave_steps + 140000 * tiles + 16250 * tile_steps + 513000000 * steps + 74 * outputs)
                        @tiled_64x64x16_im8 slots 132 cost(9666000000 + 19510000 * waves + 1243000 * wave_steps + 897000 * tiles + 328900 * tile_steps + 228700000 * steps + 54 * outputs + 38 * inputs)
                      }
                    }
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_NT version 1 problem  <f32, f32, f32, NT> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4 tile [16, 2, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x1x1024_in1_la4 tile [4, 1, 1024] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_la4 tile [4, 16, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x64x16_im8_la4_lb4 tile [64, 64, 16] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 tile [64, 64, 16] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_sl8 tile [32, 32, 64] {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_sl2 tile [40, 64, 32] {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x64x16_im8_lb4 tile [64, 64, 16] requires (n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_lb4_sl2 tile [40, 64, 32] requires (n mod 4 == 0) {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_4x16x256_lb4 tile [4, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @tiled_64x64x16_im8_la4 tile [64, 64, 16] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_la4_sl8 tile [32, 32, 64] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk4_f1_in1 tile [16, 1, 256] split_k 4 requires (ceildiv(m, 16) * n * batch <= 524288) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x128x16_im8_in8_r168 tile [64, 128, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_40x64x32_sk3_f1_im10_v2_lb4_sl2 tile [40, 64, 32] split_k 3 requires (n mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 4369) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x128x16_im8_in8_la4_r168 tile [64, 128, 16] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 32, 64] split_k 4 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk4_f1_im8 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_sl8 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_sk4_f1_im10_v2_sl2 tile [40, 64, 32] split_k 4 requires (ceildiv(m, 40) * ceildiv(n, 64) * batch <= 3276) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x16x32_sk4_f1_lb4_sl2 tile [64, 16, 32] split_k 4 requires (n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk4_f1_im8_la4 tile [64, 64, 16] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 8 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @skinny_128x1x32_sk64_f1_in1_la4 tile [128, 1, 32] split_k 64 requires (m mod 4 == 0 and ceildiv(m, 128) * n * batch <= 4096) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1_la4 tile [16, 1, 256] split_k 16 requires (m mod 4 == 0 and ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 tile [128, 64, 16] split_k 3 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1365) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_256x128x8_im8_in16_la4_lb4_r255 tile [256, 128, 8] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 16, load_a = 4, load_b = 4, local_buffers = 2, registers = 255, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 tile [128, 64, 16] split_k 5 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 819) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x8x32_sk64_f1_la4_lb4_sl2 tile [128, 8, 32] split_k 64 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 8) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_1x16x256_im1_lb4 tile [1, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [5, 1079, 1184] -> @skinny_4x16x256
        [7, 881, 265] -> @skinny_4x16x256
        [8, 8, 3929] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [8, 9, 42] -> @skinny_4x16x256_la4
        [8, 24, 352, 9] -> @skinny_4x16x256_la4
        [11, 65, 1] -> @skinny_4x16x256
        [16, 16, 5816] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [16, 60, 72] -> @skinny_4x16x256_la4
        [16, 84, 196] -> @skinny_4x16x256_la4
        [16, 200, 208] -> @skinny_4x16x256_la4
        [17, 62, 112] -> @tiled_64x16x32_sl2
        [24, 4, 112] -> @skinny_16x2x256_in2_la4
        [24, 20, 6988] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [28, 476, 492] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [30, 54, 143] -> @tiled_64x16x32_sl2
        [32, 256, 476] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [36, 8, 248] -> @skinny_16x4x256_la4_lb4
        [44, 8, 100] -> @skinny_16x2x256_in2_la4
        [51, 8, 1] -> @tiled_64x16x32_sl2
        [52, 132, 124] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [56, 56, 340] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [69, 30, 1094] -> @tiled_64x16x32_sk16_f1_sl2
        [84, 20, 700] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [96, 28, 88] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [180, 14, 5400] -> @tiled_64x16x32_sk64_f1_la4_sl2
        [203, 47, 546] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [236, 20, 676] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [245, 12, 47] -> @tiled_64x16x32_sl2
        [268, 48, 200] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [285, 5029, 1] -> @tiled_64x16x32_sl2
        [292, 24, 1776] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [512, 18120, 2136] -> @tiled_64x128x16_im8_in8_la4_r168
        [820, 16, 168] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [1048, 4648, 6536] -> @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168
        [4116, 1708, 7020] -> @tiled_64x128x16_im8_in8_la4_r168
        [7296, 1304, 1316] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [11615, 140, 90] -> @tiled_64x64x16_im8
        [13308, 1, 3896] -> @skinny_16x1x256_in1
      }
      gemm.range m * n * batch upto 12288 {
        gemm.range m mod 4 upto 0 {
          gemm.range n mod 4 upto 0 {
            gemm.range m * n * batch upto 3072 {
              gemm.range m upto 16 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 792 cost(19700000 + 1156000 * waves + 59430000 * wave_steps + 1654000 * tiles + 795000 * tile_steps + 13330000 * steps + 1774 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(251600000 + 49520000 * waves + 46390000 * wave_steps + 364500 * tiles + 38320 * tile_steps + 19780000 * steps + 26770 * outputs + 30 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(56900000 + 14780000 * waves + 18430000 * wave_steps + 424800 * tiles + 94600 * tile_steps + 30140000 * steps + 23830 * outputs + 32 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(127500000 + 34760000 * waves + 10230000 * wave_steps + 229400 * tiles + 101300 * tile_steps + 28000000 * steps + 70820 * outputs + 428 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 264 cost(243400000 + 37350000 * waves + 92360000 * wave_steps + 687800 * tiles + 50080 * tile_steps + 1321000 * steps + 162160 * outputs + 75 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(24300000 * waves + 7797000 * wave_steps + 587000 * tiles + 499000 * tile_steps + 79880000 * steps + 146660 * outputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(103400000 + 22870000 * waves + 21890000 * wave_steps + 3448000 * steps + 33950 * outputs + 2627 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 792 cost(9514000 * waves + 410700000 * wave_steps + 3350000 * tiles + 4124000 * tile_steps + 142700000 * steps + 10754 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(771000000 + 396100000 * waves + 179800000 * wave_steps + 166500 * tiles + 191 * tile_steps + 273400000 * steps + 77970 * outputs + 2528 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1579000000 + 145500000 * waves + 366500000 * wave_steps + 799400 * tiles + 580800 * tile_steps + 356800 * outputs + 546 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(265000000 + 138300000 * waves + 121800000 * wave_steps + 6445000 * tiles + 809200 * tile_steps + 357900 * outputs + 2545 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1787000000 + 188900000 * waves + 222800000 * wave_steps + 932800 * tiles + 134500 * tile_steps + 24570000 * steps + 706700 * outputs + 763 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 264 cost(1358000000 + 188200000 * waves + 764500000 * wave_steps + 4159000 * tiles + 408500 * tile_steps + 375300000 * steps + 326800 * outputs + 616 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2018000000 + 243300000 * waves + 227300000 * wave_steps + 2979000 * tiles + 1392000 * tile_steps + 123000000 * steps + 120000 * outputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(372000000 + 66740000 * waves + 398800000 * wave_steps + 4487000 * tile_steps + 118600000 * steps + 10004 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(584000000 + 236100000 * waves + 543100000 * wave_steps + 134400000 * steps + 3173 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1897000000 + 280100000 * waves + 449500000 * wave_steps + 2478000 * tiles + 940600 * tile_steps + 602900 * outputs + 721 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(66970000 * waves + 278000000 * wave_steps + 4574000 * tiles + 742600 * tile_steps + 119500000 * steps + 299700 * outputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(119000000 + 14760000 * waves + 68200000 * wave_steps + 2841000 * tiles + 2688000 * tile_steps + 763100000 * steps + 385000 * outputs + 2590 * inputs)
                  @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 528 cost(5208000000 + 1425000000 * waves + 170300000 * wave_steps + 1377000 * tile_steps + 482200000 * steps + 460300 * outputs + 555 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2311000000 + 588700000 * waves + 269400000 * wave_steps + 11790000 * tiles + 766400 * tile_steps + 132000000 * steps + 64040 * outputs + 88 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(1715000000 + 7084000000 * waves + 1262000 * wave_steps + 16100000 * tiles + 1216000 * tile_steps + 279800000 * steps + 611400 * outputs + 647 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 1536 {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(39700000 + 14390000 * waves + 25750000 * wave_steps + 146600 * tiles + 179300 * tile_steps + 18390000 * steps + 515 * outputs + 137 * inputs)
                  @skinny_4x16x256_la4 slots 132 cost(54400000 + 9083000 * waves + 6885000 * wave_steps + 113700 * tiles + 185300 * tile_steps + 71360000 * steps + 4644 * outputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(7500000 + 30550000 * waves + 40180000 * wave_steps + 445800 * tiles + 289100 * tile_steps + 15350000 * steps + 41 * outputs + 17 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(192500000 + 57790000 * waves + 28890000 * wave_steps + 185600 * tiles + 23360 * tile_steps + 9515000 * steps + 980 * outputs + 44 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(180900000 + 47790000 * waves + 14700000 * wave_steps + 213800 * tiles + 181100 * tile_steps + 12790000 * steps + 4430 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(4908000 * waves + 46510000 * wave_steps + 218000 * tile_steps + 19300000 * steps + 394 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(141200000 * waves + 288700000 * wave_steps + 1578000 * tiles + 435400 * tile_steps + 205600000 * steps + 3570 * outputs + 1379 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(3819000000 + 225500000 * waves + 488800000 * wave_steps + 942300 * tiles + 960800 * tile_steps + 139800 * outputs + 1267 * inputs)
                  @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 528 cost(2512000000 + 364000000 * wave_steps + 2855000 * tiles + 1699000 * tile_steps + 118500000 * steps + 711600 * outputs + 421 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1395000000 + 491100000 * waves + 266200000 * wave_steps + 4086000 * tiles + 532200 * tile_steps + 115500000 * steps + 51270 * outputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1051000000 + 779100000 * waves + 306700000 * wave_steps + 1736000 * tiles + 674600 * tile_steps + 83920000 * steps + 150 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(592000000 + 1262000000 * waves + 132100000 * wave_steps + 510100 * tiles + 1442000 * tile_steps + 129800000 * steps + 73380 * outputs + 139 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(2962000000 + 2885000000 * waves + 244400000 * wave_steps + 4912000 * tiles + 1079000 * tile_steps + 620 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 16 {
              gemm.cheapest {
                @skinny_128x1x32_sk64_f1_in1_la4 slots 528 cost(6304400000 + 636500000 * waves + 835700000 * wave_steps + 581100 * tiles + 139700 * tile_steps + 76880000 * steps + 205800 * outputs + 249 * inputs)
                @skinny_16x1x256_sk16_f1_in1_la4 slots 528 cost(3861400000 + 171800000 * waves + 708400000 * wave_steps + 1462000 * tiles + 1758000 * tile_steps + 52460000 * steps + 62600 * outputs + 366 * inputs)
                @skinny_16x2x256_in2_la4 slots 792 cost(2540000000 * waves + 558600000 * wave_steps + 2212000 * tiles + 1089000 * tile_steps + 192400000 * steps + 101400 * outputs + 626 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(4192400000 + 53050000 * waves + 181800000 * wave_steps + 570100 * tiles + 336100 * tile_steps + 237200000 * steps + 998200 * outputs + 990 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(4353400000 + 502400000 * waves + 893300000 * wave_steps + 1575000 * tiles + 815800 * tile_steps + 107100000 * steps + 1311 * inputs)
                @skinny_4x1x1024_in1_la4 slots 132 cost(2637400000 + 53880000 * waves + 137400000 * wave_steps + 1879000 * tiles + 1547000 * tile_steps + 674900000 * steps + 469700 * outputs + 1335 * inputs)
                @tiled_64x16x32_la4_sl2 slots 132 cost(3155400000 + 175500000 * waves + 125600000 * wave_steps + 5067000 * tile_steps + 181300000 * steps + 21680 * outputs + 3008 * inputs)
                @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(7874400000 + 2087000000 * waves + 366200000 * wave_steps + 42020 * tiles + 1667000 * tile_steps + 15410000 * steps + 852000 * outputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x2x256_in2_la4 slots 792 cost(499000000 * wave_steps + 2862000 * tiles + 1934000 * tile_steps + 85860000 * steps + 51528 * outputs + 443 * inputs)
                @skinny_1x16x256_im1 slots 264 cost(1163000000 + 289700000 * waves + 92200000 * wave_steps + 2249000 * tiles + 1557000 * tile_steps + 143600000 * steps + 200148 * outputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(2332000000 + 62870000 * waves + 241900000 * wave_steps + 496500 * tiles + 150300 * tile_steps + 109400000 * steps + 455748 * outputs + 903 * inputs)
                @skinny_4x16x256_la4 slots 132 cost(452000000 + 170900000 * waves + 88120000 * wave_steps + 3238000 * tiles + 3584000 * tile_steps + 501100000 * steps + 76678 * outputs + 1165 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(1712000000 + 322200000 * waves + 696900000 * wave_steps + 2715000 * tiles + 315100 * tile_steps + 104100000 * steps + 605148 * outputs + 1093 * inputs)
                @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3100000000 + 878900000 * waves + 491200000 * wave_steps + 10760000 * tiles + 523300 * tile_steps + 138100000 * steps + 84148 * outputs + 199 * inputs)
                @tiled_64x16x32_la4_sl2 slots 132 cost(310000000 + 30570000 * waves + 178300000 * wave_steps + 5309000 * tile_steps + 420100000 * steps + 1729 * inputs)
                @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(6391000000 + 1223000000 * waves + 480600000 * wave_steps + 264800 * tiles + 1235000 * tile_steps + 240900000 * steps + 170548 * outputs + 49 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 512 {
            gemm.range k upto 4 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(365000 + 33540 * waves + 33540 * wave_steps + 5514 * tiles + 3572 * tile_steps + 53120 * steps + 221 * outputs + 226 * inputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(21650 * waves + 21650 * wave_steps + 3266 * tiles + 2244 * tile_steps + 228 * outputs + 1197 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(510000 + 524700 * waves + 252600 * wave_steps + 10030 * tiles + 9162 * tile_steps + 245100 * steps)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(284600 * tiles + 440400 * tile_steps + 107400000 * steps + 14120 * outputs)
                @skinny_1x16x256_im1 slots 264 cost(111900000 + 28070000 * waves + 219100 * tiles + 264400 * tile_steps + 11660 * outputs + 88 * inputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(28600000 + 8002000 * waves + 14550000 * wave_steps + 160900 * tiles + 174300 * tile_steps + 4445 * steps + 11590 * outputs + 244 * inputs)
                @skinny_4x16x256 slots 132 cost(76100000 + 26620000 * waves + 16460000 * wave_steps + 288400 * tiles + 399300 * tile_steps + 91590000 * steps + 2471 * outputs + 417 * inputs)
                @skinny_4x16x256_lb4 slots 132 cost(88500000 + 7782000 * waves + 7937 * wave_steps + 360800 * tiles + 217600 * tile_steps + 85890000 * steps + 4683 * outputs + 475 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(41500000 + 1859000 * waves + 50440000 * wave_steps + 255400 * tiles + 245600 * tile_steps + 40430000 * steps + 672 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1536 {
              gemm.cheapest {
                @skinny_16x1x256_sk16_f1_in1 slots 528 cost(1296000000 + 447400000 * wave_steps + 785900 * tiles + 2107000 * tile_steps + 203200000 * steps + 271700 * outputs + 668 * inputs)
                @skinny_16x1x256_sk4_f1_in1 slots 528 cost(872000000 + 2744000 * waves + 533200000 * wave_steps + 3156000 * tiles + 1402000 * tile_steps + 272400000 * steps + 397 * inputs)
                @skinny_1x16x256_im1 slots 264 cost(272000000 + 111100000 * wave_steps + 1672000 * tile_steps + 233600000 * steps + 571000 * outputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(42090000 * waves + 173500000 * wave_steps + 4808000 * tiles + 270100 * tile_steps + 136700000 * steps + 586500 * outputs + 432 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(946000000 + 218000000 * waves + 236600000 * wave_steps + 1318000 * tiles + 444800 * tile_steps + 144800000 * steps + 296800 * outputs + 27 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(1859000000 + 789700000 * waves + 811500000 * wave_steps + 259100 * tiles + 87400000 * steps + 10430 * outputs + 1013 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(4790000000 + 2577000000 * waves + 430900000 * wave_steps + 2430000 * tiles + 1704000 * tile_steps + 1874000 * steps + 348900 * outputs + 45 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 528 cost(2816000000 + 457400000 * waves + 196500000 * wave_steps + 755200 * tiles + 2049000 * tile_steps + 445000000 * steps + 920800 * outputs + 867 * inputs)
                  @skinny_16x1x256_sk4_f1_in1 slots 528 cost(1054000000 + 638800000 * waves + 487800000 * wave_steps + 47500 * tiles + 1364000 * tile_steps + 304100000 * steps + 599 * inputs)
                  @skinny_1x16x256_im1 slots 264 cost(411000000 + 1922000 * waves + 101900000 * wave_steps + 962600 * tiles + 1505000 * tile_steps + 248100000 * steps + 165100 * outputs + 524 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(93790000 * waves + 154000000 * wave_steps + 121700 * tiles + 478600 * tile_steps + 156200000 * steps + 41610 * outputs + 478 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1093000000 + 34420000 * waves + 261700000 * wave_steps + 270100 * tiles + 167600 * tile_steps + 77160000 * steps + 674800 * outputs + 449 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(1344000000 + 664800000 * waves + 818700000 * wave_steps + 782500 * tiles + 385200 * tile_steps + 1201 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 396 cost(2230000000 + 47970000 * waves + 559900000 * wave_steps + 5811000 * tiles + 1344000 * tile_steps + 133300000 * steps + 207400 * outputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(4644000000 + 1400000000 * waves + 489800000 * wave_steps + 1038000 * tiles + 1614000 * tile_steps + 1122000 * outputs + 115 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_sk4_f1_in1 slots 528 cost(681000000 + 13380000 * waves + 528900000 * wave_steps + 262300 * tiles + 1623000 * tile_steps + 190000000 * steps + 344290 * outputs + 706 * inputs)
                  @skinny_1x16x256_im1 slots 264 cost(1530000000 + 102700000 * wave_steps + 277400 * tiles + 1383000 * tile_steps + 241400000 * steps + 46940 * outputs + 417 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(138700000 * waves + 161400000 * wave_steps + 1793000 * tiles + 416700 * tile_steps + 198300000 * steps + 365 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(1843000000 + 94590000 * waves + 43470000 * wave_steps + 249200 * tiles + 2228000 * tile_steps + 656600000 * steps + 315 * outputs + 686 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(2656000000 + 550200000 * waves + 712500000 * wave_steps + 1385000 * tiles + 337800 * tile_steps + 69200 * outputs + 1724 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3710000000 + 464100000 * waves + 537900000 * wave_steps + 1298000 * tiles + 757400 * tile_steps + 116000000 * steps + 32140 * outputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 396 cost(3531000000 + 173300000 * waves + 565800000 * wave_steps + 2425000 * tiles + 1125000 * tile_steps + 88490000 * steps + 48610 * outputs + 250 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(6298000000 + 1284000000 * waves + 418400000 * wave_steps + 1349000 * tiles + 1616000 * tile_steps + 98820000 * steps + 18130 * outputs + 306 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m mod 4 upto 0 {
          gemm.range n mod 4 upto 0 {
            gemm.range m * n * batch upto 786432 {
              gemm.range m * n * batch upto 131072 {
                gemm.range k upto 768 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 792 cost(57700000 * wave_steps + 54550 * tiles + 159500 * tile_steps + 8425000 * steps + 1817 * outputs + 278 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(95700000 + 11190000 * waves + 25930000 * wave_steps + 76610 * tiles + 169300 * tile_steps + 531100 * steps + 1105 * outputs + 81 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(123200000 + 4108000 * waves + 8252000 * wave_steps + 24110 * tiles + 303900 * tile_steps + 106700000 * steps + 525 * outputs + 111 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(18400000 + 55070000 * waves + 28320000 * wave_steps + 196500 * tiles + 62090 * tile_steps + 21360000 * steps + 417 * outputs + 27 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(190500000 + 28210000 * waves + 36280000 * wave_steps + 90630 * tiles + 39120 * tile_steps + 18720000 * steps + 1204 * outputs + 94 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(230200000 + 37910000 * waves + 7149000 * wave_steps + 170600 * tiles + 256300 * tile_steps + 2631000 * steps + 1509 * outputs + 1 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(16400000 + 36200000 * waves + 35630000 * wave_steps + 308000 * tiles + 13310 * tile_steps + 22620000 * steps + 142 * outputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(46400000 + 38510000 * waves + 48970000 * wave_steps + 189400 * tiles + 226900 * tile_steps + 41620000 * steps + 257 * inputs)
                  }
                } otherwise {
                  gemm.range n upto 12 {
                    gemm.cheapest {
                      @skinny_16x4x256_la4_lb4 slots 132 cost(18770000 * waves + 356300000 * wave_steps + 2154000 * tiles + 481700 * tile_steps + 58210000 * steps + 82925 * outputs + 1047 * inputs)
                      @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 528 cost(13128000000 + 1351000000 * waves + 70110000 * wave_steps + 3518000 * tiles + 1902000 * tile_steps + 400355 * outputs + 685 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(3712000000 + 3139000 * waves + 219600000 * wave_steps + 679600 * tile_steps + 161800000 * steps + 1499 * outputs + 24 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1984000000 + 455100000 * waves + 157000000 * wave_steps + 4590000 * tiles + 1305000 * tile_steps + 36110000 * steps + 4470 * outputs + 399 * inputs)
                      @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1066000000 + 831900000 * waves + 280500000 * wave_steps + 1419000 * tiles + 44770 * tile_steps + 44220000 * steps + 23085 * outputs + 554 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1569000000 + 655500000 * waves + 102800000 * wave_steps + 2058000 * tiles + 2407000 * tile_steps + 70345 * outputs + 56 * inputs)
                      @tiled_64x16x32_sk4_f1_lb4_sl2 slots 396 cost(1686000000 + 2379000000 * waves + 273500000 * wave_steps + 6771000 * tiles + 1533000 * tile_steps + 254900000 * steps)
                      @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(8634000000 + 417100000 * waves + 57990000 * wave_steps + 846200 * tiles + 1626000 * tile_steps + 87260000 * steps + 217355 * outputs + 533 * inputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 49152 {
                      gemm.cheapest {
                        @skinny_4x16x256_lb4 slots 132 cost(38040000 * waves + 40960000 * wave_steps + 331300 * tiles + 2467000 * tile_steps + 629300000 * steps + 60240 * outputs + 834 * inputs)
                        @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(535000000 + 131800000 * waves + 263800000 * wave_steps + 68340 * tile_steps + 168300000 * steps + 2707 * outputs)
                        @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(944000000 + 544300000 * waves + 283000000 * wave_steps + 3687000 * tiles + 790 * tile_steps + 36500000 * steps + 475 * inputs)
                        @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(455000000 + 457300000 * waves + 247300000 * wave_steps + 5632000 * tiles + 41780 * tile_steps + 83870000 * steps + 599 * inputs)
                        @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(857000000 + 124200000 * waves + 196900000 * wave_steps + 3782000 * tiles + 1257000 * tile_steps + 37570 * outputs + 132 * inputs)
                        @tiled_32x32x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1076000000 + 664500000 * waves + 431000000 * wave_steps + 6314000 * tiles + 550800 * tile_steps + 66960000 * steps + 8802 * outputs + 210 * inputs)
                        @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(3984000000 + 1434000000 * waves + 350000000 * wave_steps + 1711000 * tiles + 1194000 * tile_steps + 110300000 * steps + 152700 * outputs + 555 * inputs)
                        @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2664000000 + 1214000000 * waves + 399300000 * wave_steps + 3268000 * tiles + 210800 * tile_steps + 73100000 * steps + 2821 * outputs + 47 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @skinny_4x16x256_lb4 slots 132 cost(3551000000 + 142400000 * waves + 12290000 * wave_steps + 1135000 * tiles + 2093000 * tile_steps + 721900000 * steps + 32610 * outputs + 1064 * inputs)
                        @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(88930 * waves + 257100000 * wave_steps + 267100 * tile_steps + 184900000 * steps + 334 * outputs + 255 * inputs)
                        @tiled_32x32x64_in8_la4_sl8 slots 132 cost(1480000000 + 733300000 * waves + 431800000 * wave_steps + 1900000 * tiles + 427700 * tile_steps + 176400000 * steps + 8933 * outputs)
                        @tiled_32x32x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(110000000 + 1159000000 * waves + 339900000 * wave_steps + 7322000 * tiles + 880200 * tile_steps + 25980000 * steps + 6779 * outputs + 182 * inputs)
                        @tiled_40x64x32_sk3_f1_im10_v2_lb4_sl2 slots 132 cost(5329000000 + 1421000000 * waves + 540600000 * wave_steps + 3167000 * tiles + 61440 * tile_steps + 92540000 * steps)
                        @tiled_64x16x32_sk4_f1_lb4_sl2 slots 396 cost(1534000000 + 445800000 * waves + 341300000 * wave_steps + 3222000 * tiles + 1494000 * tile_steps + 123900000 * steps + 1796 * outputs + 331 * inputs)
                        @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(12052000000 + 1359000000 * waves + 192600000 * wave_steps + 398300 * tiles + 1380000 * tile_steps + 528000000 * steps + 81350 * outputs + 292 * inputs)
                        @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2656000000 + 1014000000 * waves + 371800000 * wave_steps + 2940000 * tiles + 24920 * tile_steps + 13600 * outputs + 245 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range k upto 1536 {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(715000000 + 20270000 * waves + 322300000 * wave_steps + 155300 * tiles + 130100 * tile_steps + 1308000000 * steps + 7914 * outputs + 1038 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(240200000 * waves + 234200000 * wave_steps + 1522000 * tiles + 548300 * tile_steps + 54830000 * steps + 3090 * outputs + 269 * inputs)
                      @tiled_32x32x64_in8_la4_sl8 slots 132 cost(651000000 + 515600000 * waves + 423300000 * wave_steps + 5312000 * tiles + 1304000 * tile_steps + 57310000 * steps + 645 * outputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(1631000000 + 900000000 * waves + 524500000 * wave_steps + 1734000 * tiles + 91580 * tile_steps + 157600000 * steps + 1343 * outputs + 63 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(353000000 + 46880000 * waves + 236700000 * wave_steps + 1891000 * tiles + 589500 * tile_steps + 84130000 * steps + 724 * outputs + 239 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2304000000 + 649100000 * waves + 380800000 * wave_steps + 2834000 * tiles + 10200 * tile_steps + 107400000 * steps + 563 * outputs + 239 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(290000000 + 147600000 * waves + 389300000 * wave_steps + 1698000 * tiles + 386800000 * steps + 160 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(3000000000 + 529400000 * waves + 305000000 * wave_steps + 1123000 * tiles + 976800 * tile_steps + 287500000 * steps + 1586 * outputs + 72 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(3517000000 + 1021000000 * waves + 688700000 * wave_steps + 3093000 * tiles + 339900 * tile_steps + 92320000 * steps + 2781 * outputs + 684 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(6101000000 + 898600000 * waves + 647300000 * wave_steps + 4085000 * tiles + 69530 * tile_steps + 115700000 * steps + 7727 * outputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(256500000 * waves + 201800000 * wave_steps + 2729000 * tiles + 770700 * tile_steps + 3002 * outputs + 340 * inputs)
                      @tiled_32x32x64_in8_la4_sl8 slots 132 cost(853000000 + 166200000 * waves + 481900000 * wave_steps + 4724000 * tiles + 489200 * tile_steps + 39510000 * steps + 5494 * outputs + 29 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(411000000 + 172700000 * waves + 222500000 * wave_steps + 805300 * tiles + 586500 * tile_steps + 113300000 * steps + 1045 * outputs + 265 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2365000000 + 529000000 * waves + 347000000 * wave_steps + 1410000 * tiles + 5168 * tile_steps + 135600000 * steps + 960 * outputs + 89 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(602000000 + 243100000 * waves + 393800000 * wave_steps + 1801000 * tiles + 317600000 * steps)
                      @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(2306000000 + 582400000 * waves + 398900000 * wave_steps + 794400 * tiles + 94960000 * steps + 6647 * outputs + 15 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_4x16x256_lb4 slots 132 cost(29950000000 + 519600000 * waves + 5299000 * tiles + 1825000 * tile_steps + 542700000 * steps + 62500 * outputs + 828 * inputs)
                    @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(6199000000 + 2351000000 * waves + 678600000 * wave_steps + 1553000 * tiles + 119 * tile_steps + 226800000 * steps + 329 * outputs + 532 * inputs)
                    @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(11060000000 + 2270000000 * waves + 691100000 * wave_steps + 1127000 * tiles + 76270 * tile_steps + 245500000 * steps)
                    @tiled_32x32x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1222000000 * waves + 381400000 * wave_steps + 3525000 * tiles + 687000 * tile_steps + 26720 * outputs + 375 * inputs)
                    @tiled_40x64x32_sk3_f1_im10_v2_lb4_sl2 slots 132 cost(5245000000 + 833200000 * waves + 548500000 * wave_steps + 5067000 * tiles + 488700 * tile_steps + 120600000 * steps + 2975 * outputs)
                    @tiled_64x16x32_sk4_f1_lb4_sl2 slots 396 cost(10190000000 + 282600000 * waves + 297400000 * wave_steps + 3564000 * tiles + 1335000 * tile_steps + 149200000 * steps + 718 * outputs + 359 * inputs)
                    @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 slots 132 cost(4243000000 + 371000000 * waves + 367600000 * wave_steps + 5506000 * tiles + 156000 * tile_steps + 56280000 * steps + 29600 * outputs + 238 * inputs)
                    @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(3352000000 + 1110000000 * waves + 394300000 * wave_steps + 12170000 * tiles + 214900 * tile_steps + 89240000 * steps + 1022 * outputs + 107 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 384 {
                gemm.cheapest {
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(1292000000 + 78960000 * waves + 759400000 * wave_steps + 2657000 * tiles + 331600 * tile_steps + 116800000 * steps + 1233 * outputs + 1148 * inputs)
                  @tiled_256x128x8_im8_in16_la4_lb4_r255 slots 132 cost(2271000000 + 2688000000 * waves + 1340000000 * wave_steps + 8489000 * tiles + 400400 * tile_steps + 1227 * outputs + 1915 * inputs)
                  @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3227000000 + 530000000 * waves + 520700000 * wave_steps + 1685000 * tiles + 327600 * tile_steps + 119700000 * steps + 1714 * outputs + 20 * inputs)
                  @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(2370000000 + 171100000 * waves + 666000000 * wave_steps + 2419000 * tiles + 873500 * tile_steps + 167400000 * steps + 711 * outputs + 169 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(773000000 + 95490000 * waves + 205400000 * wave_steps + 1010000 * tiles + 733000 * tile_steps + 294400000 * steps + 1175 * outputs)
                  @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2040000000 + 695800000 * waves + 295300000 * wave_steps + 4283000 * tiles + 589200 * tile_steps + 3021000 * steps + 1736 * outputs + 391 * inputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(452000000 + 53830000 * waves + 381900000 * wave_steps + 2596000 * tiles + 1087000 * tile_steps + 343100000 * steps + 1910 * inputs)
                  @tiled_64x64x16_im8_la4_lb4 slots 132 cost(93630000 * waves + 354700000 * wave_steps + 2440000 * tiles + 519200 * tile_steps + 366100000 * steps + 444 * outputs + 181 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 3145728 {
                  gemm.range n upto 1536 {
                    gemm.cheapest {
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(6371220000 + 628700000 * waves + 674000000 * wave_steps + 3427000 * tiles + 242400 * tile_steps + 86250000 * steps + 3463 * outputs + 227 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(4509220000 + 919400000 * waves + 648500000 * wave_steps + 5916000 * tiles + 126600 * tile_steps + 405500000 * steps + 3467 * outputs + 184 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(7572220000 + 234300000 * waves + 246700000 * wave_steps + 4727000 * tiles + 21460 * tile_steps + 3372 * outputs + 379 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(4984220000 + 644000000 * waves + 503500000 * wave_steps + 5139000 * tiles + 202200 * tile_steps + 181100000 * steps + 3797 * outputs)
                      @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(3139220000 + 1076000000 * waves + 650200000 * wave_steps + 1939000 * tiles + 386200 * tile_steps + 209400000 * steps + 450 * outputs + 214 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(5947220000 + 297800000 * waves + 235800000 * wave_steps + 42640 * tile_steps + 374700000 * steps + 477 * inputs)
                      @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 slots 132 cost(266100000 * waves + 103300000 * wave_steps + 5676000 * tiles + 2225000 * tile_steps + 11280 * outputs + 160 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2510220000 + 1076000000 * waves + 365400000 * wave_steps + 902000 * tiles + 1 * tile_steps + 39460000 * steps + 2006 * outputs + 375 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(1726000000 + 1097000 * waves + 11500000 * wave_steps + 839900 * tiles + 2065000 * tile_steps + 3977000000 * steps + 126 * outputs + 960 * inputs)
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(18620 + 2608000000 * waves + 653000000 * wave_steps + 8035000 * tiles + 336300 * tile_steps + 190400000 * steps + 2293 * outputs + 273 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(8999000000 + 1718000000 * waves + 567300000 * wave_steps + 3618000 * tiles + 808900 * tile_steps + 444500000 * steps + 4956 * outputs + 489 * inputs)
                      @tiled_32x32x64_in8_la4_sl8 slots 132 cost(6400000000 + 1742000000 * waves + 391800000 * wave_steps + 5197000 * tiles + 671800 * tile_steps + 107200000 * steps + 10767 * outputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(12050000000 + 2306000000 * waves + 487700000 * wave_steps + 10670000 * tiles + 461400 * tile_steps + 27660000 * steps + 46 * inputs)
                      @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(5215000000 * waves + 632100000 * wave_steps + 6079000 * tiles + 167900 * tile_steps + 320200000 * steps + 16 * outputs + 121 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(10250000000 + 653700000 * waves + 353000000 * wave_steps + 123000 * tiles + 324000 * tile_steps + 2511 * outputs + 103 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(373000000 + 1049000000 * waves + 397200000 * wave_steps + 3951000 * tiles + 140900 * tile_steps + 2927000 * steps + 2448 * outputs + 166 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 768 {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(34067659000 + 89530000 * waves + 13920000 * wave_steps + 678700 * tiles + 2123000 * tile_steps + 1035000000 * steps + 24690 * outputs + 1085 * inputs)
                      @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(5383659000 + 3247000000 * waves + 674300000 * wave_steps + 8043000 * tiles + 141600 * tile_steps + 535100000 * steps + 141 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(2808000000 * waves + 642300000 * wave_steps + 12170000 * tiles + 137500 * tile_steps + 26060000 * steps + 8050 * outputs + 1127 * inputs)
                      @tiled_256x128x8_im8_in16_la4_lb4_r255 slots 132 cost(7089659000 + 15870000000 * waves + 1354000000 * wave_steps + 33810000 * tiles + 576500 * tile_steps + 123000000 * steps + 484 * outputs)
                      @tiled_32x32x64_in8_la4_sl8 slots 132 cost(15687659000 + 1759000000 * waves + 497000000 * wave_steps + 7396000 * tiles + 91180 * tile_steps + 320700000 * steps + 14290 * outputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(38357659000 + 757100000 * waves + 463200000 * wave_steps + 6732000 * tiles + 683000 * tile_steps + 533500 * steps + 2653 * outputs + 119 * inputs)
                      @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(5145659000 + 3134000000 * waves + 542100000 * wave_steps + 9145000 * tiles + 1313000 * tile_steps + 530700000 * steps + 1347 * outputs + 515 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(8435659000 + 1259000000 * waves + 345300000 * wave_steps + 12360000 * tiles + 104400 * tile_steps + 117200000 * steps + 3015 * outputs + 846 * inputs)
                    }
                  } otherwise {
                    gemm.range n upto 1536 {
                      gemm.cheapest {
                        @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(9913000000 + 883200000 * waves + 659900000 * wave_steps + 9956000 * tiles + 242300 * tile_steps + 174500000 * steps + 5802 * outputs + 1362 * inputs)
                        @tiled_256x128x8_im8_in16_la4_lb4_r255 slots 132 cost(32930000000 * waves + 1370000000 * wave_steps + 73670000 * tiles + 107900 * tile_steps + 15890000 * steps + 62 * outputs)
                        @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(9323000000 + 1192000000 * waves + 502600000 * wave_steps + 7508000 * tiles + 2006000 * tile_steps + 969600000 * steps + 1316 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(43803000000 + 443000000 * waves + 56540000 * wave_steps + 1086000 * tiles + 1528000 * tile_steps + 1337000000 * steps + 306 * outputs + 486 * inputs)
                        @tiled_64x32x32_sk8_f1_im8_in8_la4_lb4_sl4 slots 132 cost(23753000000 + 643400000 * waves + 376100000 * wave_steps + 1189000 * tiles + 82130 * tile_steps + 4488000000 * steps + 9815 * outputs + 298 * inputs)
                        @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2444000000 + 1647000000 * waves + 356600000 * wave_steps + 10940000 * tiles + 70430 * tile_steps + 226400000 * steps + 3336 * outputs + 159 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @tiled_128x64x16_sk3_f1_im8_in8_la4_lb4_r168 slots 132 cost(1045000000 + 289800000 * waves + 65210000 * wave_steps + 888200 * tiles + 31820 * tile_steps + 35440000 * steps + 285 * outputs + 136 * inputs)
                        @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(190300000 * waves + 55050000 * wave_steps + 1625000 * tiles + 82440 * tile_steps + 8142000 * steps + 1852 * outputs + 91 * inputs)
                        @tiled_256x128x8_im8_in16_la4_lb4_r255 slots 132 cost(846000000 + 2371000000 * waves + 136300000 * wave_steps + 2746000 * tiles + 5452 * tile_steps + 14570000 * steps + 297 * inputs)
                        @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(1787000000 + 237700000 * waves + 71580000 * wave_steps + 1050000 * tiles + 29860 * tile_steps + 51980000 * steps + 133 * outputs)
                        @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2514000000 + 109700000 * waves + 36540000 * wave_steps + 731100 * tiles + 14010 * tile_steps + 4027000 * steps + 325 * outputs + 48 * inputs)
                      }
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 131072 {
              gemm.range m upto 24 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4 slots 792 cost(728900000 * waves + 256700000 * wave_steps + 557900 * tiles + 1072000 * tile_steps + 1519000 * steps + 33888 * outputs + 1960 * inputs)
                  @skinny_4x16x256_la4 slots 132 cost(1062000000 + 135700000 * waves + 6687000 * wave_steps + 1519000 * tiles + 2772000 * tile_steps + 385300000 * steps + 20748 * outputs + 976 * inputs)
                  @tiled_32x32x64_in8_la4_sl8 slots 132 cost(2435000000 + 651700000 * waves + 373600000 * wave_steps + 4441000 * tiles + 616900 * tile_steps + 301400000 * steps + 1699 * outputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(1912000000 + 869500000 * waves + 495900000 * wave_steps + 11470000 * tiles + 737000 * tile_steps + 24550000 * steps + 25048 * outputs + 162 * inputs)
                  @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(4534000000 + 964700000 * waves + 563700000 * wave_steps + 6851000 * tiles + 96360 * tile_steps + 146800000 * steps + 48 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(589000000 + 218300000 * waves + 337800000 * wave_steps + 4140000 * tiles + 778500 * tile_steps + 14110000 * steps + 3977 * outputs + 1372 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(11756000000 + 861000000 * waves + 5444000 * wave_steps + 284200 * tiles + 1560000 * tile_steps + 105678 * outputs + 647 * inputs)
                  @tiled_64x64x16_im8 slots 132 cost(1843000000 + 424500000 * waves + 389100000 * wave_steps + 5612000 * tiles + 22990 * tile_steps + 333100000 * steps + 773 * outputs + 335 * inputs)
                }
              } otherwise {
                gemm.range n upto 2 {
                  gemm.cheapest {
                    @skinny_128x1x32_sk64_f1_in1_la4 slots 528 cost(622700000 * waves + 222400000 * wave_steps + 328600 * tiles + 1317000 * tile_steps + 5407000000 * steps + 153800 * outputs + 638 * inputs)
                    @skinny_16x2x256_in2_la4 slots 792 cost(1104000000 + 502900000 * waves + 590000000 * wave_steps + 1213000 * tiles + 1288000 * tile_steps + 1210 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(3201000000 + 95890000 * waves + 237600000 * wave_steps + 501200 * tile_steps + 243300000 * steps + 27250 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 792 cost(97000000 + 296100000 * waves + 563000000 * wave_steps + 480400 * tiles + 1046000 * tile_steps + 14900 * outputs + 982 * inputs)
                    @tiled_32x32x64_in8_la4_sl8 slots 132 cost(1577000000 + 308300000 * waves + 491200000 * wave_steps + 1116000 * tiles + 172700000 * steps + 94 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2051000000 + 277700000 * waves + 470500000 * wave_steps + 1557000 * tiles + 548900 * tile_steps + 285300000 * steps + 34520 * outputs + 99 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(5448000000 + 294400000 * waves + 575600000 * wave_steps + 5208000 * tiles + 345300 * tile_steps + 78600000 * steps + 10620 * outputs + 316 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(386200 * waves + 250100000 * wave_steps + 545100 * tiles + 377200 * tile_steps + 210400000 * steps + 6317 * outputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 396 cost(3024000000 + 470400000 * waves + 488800000 * wave_steps + 1449000 * tiles + 1309000 * tile_steps + 4024000 * steps + 42240 * outputs + 447 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(2245000000 + 365600000 * waves + 533200000 * wave_steps + 3017000 * tiles + 1608000 * tile_steps + 2200000 * steps + 6736 * outputs + 389 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(10779000000 + 1595000000 * waves + 304200000 * wave_steps + 1246000 * tiles + 1235000 * tile_steps + 248100000 * steps + 46290 * outputs + 594 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 768 {
                gemm.range k upto 24 {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(519000000 + 19300000 * waves + 745800000 * wave_steps + 1258000 * tiles + 787700 * tile_steps + 124100000 * steps + 1098 * outputs + 564 * inputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(1066000000 + 299000000 * waves + 200100000 * wave_steps + 110100 * tiles + 4706000 * tile_steps + 985700000 * steps + 500 * outputs + 673 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(154000000 + 167500000 * waves + 1736000 * tiles + 245100000 * steps + 1253 * outputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(236400000 * waves + 175100000 * wave_steps + 497500 * tiles + 2264000 * tile_steps + 246000000 * steps + 767 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_4x16x256_la4 slots 132 cost(11900000 * waves + 177100000 * wave_steps + 97980 * tiles + 897400 * tile_steps + 2930000000 * steps + 6611 * outputs + 1248 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(2458200000 + 1014000000 * waves + 780600000 * wave_steps + 1703000 * tiles + 542200 * tile_steps + 35740000 * steps + 862 * outputs)
                    @tiled_32x32x64_in8_la4_sl8 slots 132 cost(2317200000 + 205400000 * waves + 428700000 * wave_steps + 6622000 * tiles + 536200 * tile_steps + 198900000 * steps + 798 * outputs + 63 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2502200000 + 722000000 * waves + 580400000 * wave_steps + 485800 * tiles + 101400 * tile_steps + 70350000 * steps + 2577 * outputs + 69 * inputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(5871200000 + 117700000 * waves + 690300000 * wave_steps + 3609000 * tiles + 201000 * tile_steps + 137400000 * steps + 851 * outputs + 147 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(651200000 + 289200000 * waves + 248600000 * wave_steps + 545700 * tiles + 444500 * tile_steps + 138600000 * steps + 1165 * outputs + 79 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(1905200000 + 171700000 * waves + 388400000 * wave_steps + 3240000 * tiles + 220700 * tile_steps + 258900000 * steps + 314 * inputs)
                    @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(4713200000 + 359100000 * waves + 381500000 * wave_steps + 865400 * tiles + 49940 * tile_steps + 19220000 * steps + 4250 * outputs + 26 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1572864 {
                  gemm.cheapest {
                    @skinny_128x1x32_sk64_f1_in1_la4 slots 528 cost(109600000000 + 85480000 * waves + 12020000 * wave_steps + 162000 * tiles + 1191000 * tile_steps + 15330000000 * steps + 342610 * outputs + 816 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(85770000 * waves + 286100000 * wave_steps + 599300 * tiles + 259500 * tile_steps + 1911000000 * steps + 10810 * outputs + 1063 * inputs)
                    @tiled_32x32x64_in8_la4_sl8 slots 132 cost(682700000 * waves + 432100000 * wave_steps + 8188000 * tiles + 727500 * tile_steps + 197900000 * steps + 4722 * outputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(7448000000 + 295200000 * wave_steps + 1773000 * tile_steps + 373300000 * steps + 18510 * outputs + 451 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(6165000000 + 935100000 * waves + 542300000 * wave_steps + 1970000 * tiles + 232800 * tile_steps + 7751000 * steps + 3689 * outputs + 318 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(1455000000 + 1313000000 * waves + 226100000 * wave_steps + 336900 * tile_steps + 86360000 * steps + 48 * outputs + 272 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(18030000000 + 969600000 * waves + 482600000 * wave_steps + 656800 * tiles + 740200 * tile_steps + 116910 * outputs + 440 * inputs)
                    @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(5166000000 + 458200000 * waves + 372300000 * wave_steps + 2858000 * tiles + 335200 * tile_steps + 91250000 * steps + 4 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_4x16x256_la4 slots 132 cost(352000000 * waves + 23530000 * wave_steps + 2904000 * tiles + 2101000 * tile_steps + 3438000000 * steps + 44371 * outputs + 1100 * inputs)
                    @tiled_32x32x64_in8_la4_sl8 slots 132 cost(1562000000 * waves + 255800000 * wave_steps + 8485000 * tiles + 2062000 * tile_steps + 10891 * outputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(73690000000 + 2242000000 * waves + 505300000 * wave_steps + 13420000 * tiles + 679700 * tile_steps + 913000000 * steps + 209 * outputs + 244 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(38150000000 + 1183000000 * waves + 390200000 * wave_steps + 3508000 * tiles + 1346000 * tile_steps + 1315000000 * steps + 6218 * outputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(25050000000 + 6251000000 * waves + 634500000 * wave_steps + 30480000 * tiles + 546600 * tile_steps + 185900000 * steps + 141 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(22030000000 + 291100000 * waves + 186800000 * wave_steps + 2086000 * tiles + 441800 * tile_steps + 275900000 * steps + 6123 * outputs + 424 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(48320000000 + 2026000000 * waves + 356400000 * wave_steps + 15070000 * tiles + 336900 * tile_steps + 585500000 * steps + 4785 * outputs + 128 * inputs)
                    @tiled_64x64x16_sk4_f1_im8_la4 slots 132 cost(10730000000 + 1021000000 * waves + 360400000 * wave_steps + 9824000 * tiles + 274000 * tile_steps + 285900000 * steps + 2722 * outputs + 105 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 512 {
            gemm.range n upto 64 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(1539000000 + 14630000 * waves + 11410000 * wave_steps + 113800 * tiles + 1371000 * tile_steps + 606900000 * steps + 7312 * outputs + 1482 * inputs)
                @skinny_4x16x256 slots 132 cost(756000000 + 38850000 * waves + 19400000 * wave_steps + 477600 * tiles + 2297000 * tile_steps + 594700000 * steps + 6315 * outputs + 1998 * inputs)
                @skinny_4x16x256_lb4 slots 132 cost(353000000 + 23350000 * waves + 23010000 * wave_steps + 202000 * tiles + 2487000 * tile_steps + 509100000 * steps + 383 * outputs + 1937 * inputs)
                @tiled_32x32x64_in8_sl8 slots 132 cost(756000000 + 374700000 * waves + 535900000 * wave_steps + 3269000 * tiles + 1063000 * tile_steps + 199900000 * steps + 3402 * outputs + 109 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(63190000 * waves + 286600000 * wave_steps + 2614000 * tiles + 528400 * tile_steps + 286300000 * steps + 1326 * outputs)
                @tiled_64x64x16_im8 slots 132 cost(708000000 + 196500000 * waves + 394000000 * wave_steps + 3212000 * tiles + 78470 * tile_steps + 471500000 * steps + 1338 * outputs + 697 * inputs)
                @tiled_64x64x16_im8_lb4 slots 132 cost(1496000000 + 254000000 * waves + 339300000 * wave_steps + 4633000 * tiles + 723300 * tile_steps + 672700000 * steps + 267 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 786432 {
                gemm.range k upto 4 {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(261500000 + 62120000 * waves + 680600 * wave_steps + 349400 * tiles + 268 * tile_steps + 79390000 * steps + 496 * outputs + 1666 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(26530000 * waves + 9265000 * wave_steps + 419900 * tiles + 101300 * tile_steps + 46960 * steps)
                    @tiled_64x64x16_im8 slots 132 cost(124600000 + 41490000 * waves + 8055000 * wave_steps + 351500 * tiles + 8274 * tile_steps + 20970000 * steps + 229 * outputs + 1867 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 264 cost(913000000 + 24760000 * waves + 14440000 * wave_steps + 85830 * tiles + 1600000 * tile_steps + 864300000 * steps + 21730 * outputs + 850 * inputs)
                    @skinny_4x16x256 slots 132 cost(553000000 + 10380000 * waves + 33830000 * wave_steps + 230200 * tiles + 2446000 * tile_steps + 696700000 * steps + 6208 * outputs + 2542 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(91000000 + 64940000 * waves + 38660000 * wave_steps + 622700 * tiles + 2546000 * tile_steps + 479500000 * steps + 16110 * outputs + 615 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(438000000 + 388900000 * waves + 511500000 * wave_steps + 3409000 * tiles + 1430000 * tile_steps + 241700000 * steps + 2237 * outputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(1731000000 + 548200000 * waves + 514900000 * wave_steps + 9669 * tiles + 687300 * tile_steps + 176600000 * steps + 4134 * outputs + 291 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(1389000000 + 745000000 * waves + 602900000 * wave_steps + 132800 * tiles + 331100000 * steps + 3509 * outputs + 375 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(60470000 * waves + 223800000 * wave_steps + 3043000 * tiles + 420800 * tile_steps + 253900000 * steps + 1468 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(787000000 + 472200000 * wave_steps + 2788000 * tiles + 1743000 * tile_steps + 509100000 * steps + 2299 * outputs + 813 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 24 {
                  gemm.range k upto 12 {
                    gemm.range m * n * batch upto 6291456 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(1225000000 + 139900000 * waves + 556400000 * wave_steps + 2868000 * tiles + 3918000 * tile_steps + 538600000 * steps + 1635 * outputs + 1737 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(115600000 * waves + 115600000 * wave_steps + 6647000 * tiles + 650900 * tile_steps + 120200000 * steps + 636 * outputs)
                        @tiled_64x64x16_im8_lb4 slots 132 cost(330000000 + 74980000 * waves + 74980000 * wave_steps + 6964000 * tiles + 756600 * tile_steps + 189900000 * steps + 2506 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(1426000000 + 231700000 * waves + 1066000000 * wave_steps + 33650 * tiles + 1568000 * tile_steps + 1469000000 * steps + 1342 * outputs)
                        @tiled_64x64x16_im8 slots 132 cost(533000000 + 573300000 * waves + 48700000 * wave_steps + 2831000 * tiles + 357700 * tile_steps + 161100000 * steps + 409 * outputs + 367 * inputs)
                        @tiled_64x64x16_im8_lb4 slots 132 cost(405400000 * waves + 35750000 * wave_steps + 4256000 * tiles + 272700 * tile_steps + 146400000 * steps + 1441 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(5333300000 + 71940000 * waves + 531100000 * wave_steps + 1724000 * tiles + 4706000 * tile_steps + 1616000000 * steps + 1237 * outputs + 23 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3535300000 + 49700000 * waves + 49700000 * wave_steps + 6842000 * tiles + 495900 * tile_steps + 410800000 * steps + 3364 * outputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(3832300000 + 1083000000 * waves + 52010000 * wave_steps + 383500 * tiles + 383500 * tile_steps + 86320000 * steps + 3437 * outputs + 341 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(43650000 * waves + 43650000 * wave_steps + 6121000 * tiles + 371700 * tile_steps + 25640000 * steps + 312 * outputs + 516 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(2765300000 + 173400000 * waves + 29440000 * wave_steps + 1279000 * tiles + 4074000 * tile_steps + 1537000000 * steps + 534 * outputs + 1380 * inputs)
                      @tiled_64x64x16_im8_lb4 slots 132 cost(1870300000 + 53900000 * waves + 2661000 * wave_steps + 3397000 * tiles + 3268000 * tile_steps + 2456000000 * steps + 1996 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 16777216 {
                    gemm.range k upto 128 {
                      gemm.cheapest {
                        @skinny_1x16x256_im1_lb4 slots 132 cost(64742300000 + 3061000 * waves + 3061000 * wave_steps + 976200 * tiles + 23190 * tile_steps + 5400000000 * steps + 1472 * outputs + 1034 * inputs)
                        @skinny_4x16x256 slots 132 cost(6349300000 + 358700000 * waves + 6396000 * wave_steps + 48520 * tiles + 48520 * tile_steps + 2729000000 * steps + 10430 * outputs + 1259 * inputs)
                        @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(2578300000 + 442300000 * waves + 455800000 * wave_steps + 284400 * tiles + 848700 * tile_steps + 884900000 * steps + 2510 * outputs)
                        @tiled_40x64x32_im10_v2_sl2 slots 132 cost(4032300000 + 699900000 * waves + 267200000 * wave_steps + 265800 * tiles + 2256000 * tile_steps + 22950000 * steps + 2605 * outputs + 407 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(432200000 * waves + 243300000 * wave_steps + 89450 * tiles + 233000 * tile_steps + 939400000 * steps + 130 * outputs + 696 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(3386300000 + 519300000 * waves + 174400000 * wave_steps + 525300 * tiles + 2498000 * tile_steps + 585600000 * steps + 445 * outputs + 541 * inputs)
                        @tiled_64x64x16_im8_lb4 slots 132 cost(4301300000 + 59200000 * waves + 177400000 * wave_steps + 2959000 * tiles + 2565000 * tile_steps + 532300000 * steps + 341 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @skinny_1x16x256_im1 slots 264 cost(8416000000 + 5275000 * waves + 3776000 * wave_steps + 221600 * tiles + 1458000 * tile_steps + 8240000000 * steps + 1264 * outputs + 511 * inputs)
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(4475000000 + 4983000000 * waves + 784600000 * wave_steps + 10750000 * tiles + 476100 * tile_steps + 106300000 * steps + 88 * outputs)
                        @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3129000000 + 234300000 * waves + 494100000 * wave_steps + 7563000 * tiles + 533600 * tile_steps + 146200000 * steps + 2646 * outputs + 2 * inputs)
                        @tiled_40x64x32_im10_v2_sl2 slots 132 cost(4471000000 + 1081000000 * waves + 491700000 * wave_steps + 1969000 * tiles + 249900 * tile_steps + 293300000 * steps + 2398 * outputs + 667 * inputs)
                        @tiled_64x128x16_im8_in8_r168 slots 132 cost(9735000000 + 1676000000 * waves + 671400000 * wave_steps + 17630000 * tiles + 25220 * tile_steps + 396100000 * steps + 32 * outputs + 521 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(170500000 * waves + 222800000 * wave_steps + 2555000 * tiles + 670100 * tile_steps + 204300000 * steps + 528 * outputs + 54 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(3544000000 + 170700000 * waves + 411800000 * wave_steps + 9403000 * tiles + 238500 * tile_steps + 282000000 * steps + 330 * outputs + 453 * inputs)
                        @tiled_64x64x16_im8_lb4 slots 132 cost(1635000000 + 819400000 * waves + 423200000 * wave_steps + 649100 * tiles + 449500 * tile_steps + 454400000 * steps + 22 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_1x16x256_im1 slots 264 cost(47430000000 + 1676000 * waves + 234300000 * wave_steps + 6348 * tiles + 5829 * tile_steps + 367200000000 * steps + 292 * outputs + 1026 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(12660000000 + 1217000000 * waves + 747900000 * wave_steps + 2513000 * tiles + 189200 * tile_steps + 702900000 * steps + 1357 * outputs + 488 * inputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(7116000000 + 261300000 * waves + 250200000 * wave_steps + 137200 * tiles + 2828000 * tile_steps + 137800000 * steps + 1557 * outputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(128400000 * waves + 4454000 * tiles + 4005000 * tile_steps + 9416000000 * steps + 2768 * outputs + 193 * inputs)
                      @tiled_64x128x16_im8_in8_r168 slots 132 cost(20550000000 + 1454000000 * waves + 145800000 * wave_steps + 1057000 * tiles + 4607000 * tile_steps + 703100000 * steps + 404 * outputs + 961 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(1379000000 + 574600000 * waves + 11760000 * wave_steps + 504800 * tiles + 3165000 * tile_steps + 2260000000 * steps + 693 * outputs + 712 * inputs)
                      @tiled_64x64x16_im8_lb4 slots 132 cost(14800000000 + 527900000 * waves + 34160000 * wave_steps + 462600 * tiles + 3238000 * tile_steps + 52030000 * steps + 124 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 262144 {
              gemm.range n mod 4 upto 0 {
                gemm.cheapest {
                  @skinny_1x16x256_im1_lb4 slots 132 cost(6782600 + 293800000 * waves + 147700000 * wave_steps + 2364000 * tiles + 566000 * tile_steps + 169000000 * steps + 157700 * outputs + 516 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(6559433600 + 37830000 * waves + 5385000 * wave_steps + 316700 * tiles + 2087000 * tile_steps + 1006000000 * steps + 26610 * outputs + 887 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(1998433600 + 1423000000 * waves + 536300000 * wave_steps + 14180000 * tiles + 161000 * tile_steps + 187600000 * steps + 3414 * outputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(4779433600 + 529500000 * waves + 458900000 * wave_steps + 2520000 * tiles + 1113000 * tile_steps + 66250000 * steps + 18370 * outputs + 234 * inputs)
                  @tiled_40x64x32_sk3_f1_im10_v2_lb4_sl2 slots 132 cost(9840433600 + 1229000000 * waves + 546500000 * wave_steps + 5222000 * tiles + 111100000 * steps + 174 * inputs)
                  @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(6818433600 + 200300000 * waves + 553700000 * wave_steps + 1476000 * tiles + 98950 * tile_steps + 159600000 * steps + 30550 * outputs + 181 * inputs)
                  @tiled_64x16x32_sk4_f1_lb4_sl2 slots 396 cost(3785433600 + 146400000 * waves + 339400000 * wave_steps + 5365000 * tiles + 1319000 * tile_steps + 173900000 * steps + 13230 * outputs + 198 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(1606000000 * waves + 367300000 * wave_steps + 1641000 * tiles + 1555000 * tile_steps + 203700 * outputs + 486 * inputs)
                }
              } otherwise {
                gemm.range m upto 16 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(1532000000 + 26300000 * wave_steps + 425400 * tiles + 1544000 * tile_steps + 499500000 * steps + 18700 * outputs + 1097 * inputs)
                    @skinny_1x16x256_im1 slots 264 cost(3353000000 + 215700000 * waves + 95780000 * wave_steps + 624100 * tiles + 1408000 * tile_steps + 162300 * steps + 6637 * outputs + 537 * inputs)
                    @skinny_4x16x256 slots 132 cost(20280000 * wave_steps + 5198000 * tiles + 2533000 * tile_steps + 719600000 * steps + 41490 * outputs + 1879 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(2161000000 + 2244000000 * waves + 491000000 * wave_steps + 1911000 * tiles + 469800 * tile_steps + 163500000 * steps + 17360 * outputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3562000000 + 602900000 * waves + 451300000 * wave_steps + 4258000 * tiles + 909100 * tile_steps + 20050000 * steps + 7329 * outputs + 336 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(7172000000 + 959700000 * waves + 497300000 * wave_steps + 11060000 * tiles + 616200 * tile_steps + 277900000 * steps + 31 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_sk4_f1_in1 slots 528 cost(5515000000 + 430500000 * waves + 169300000 * wave_steps + 830500 * tiles + 1769000 * tile_steps + 145200000 * steps + 153800 * outputs + 891 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(595000000 + 1159000000 * waves + 491200000 * wave_steps + 991100 * tiles + 287000 * tile_steps + 207200000 * steps + 12500 * outputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(1880000000 + 977900000 * waves + 469100000 * wave_steps + 2876000 * tiles + 721100 * tile_steps + 92790000 * steps + 49 * outputs + 266 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(4142000000 + 998100000 * waves + 557900000 * wave_steps + 9092000 * tiles + 208200 * tile_steps + 138600000 * steps)
                    @tiled_64x16x32_sk16_f1_sl2 slots 396 cost(2009000000 + 195400000 * waves + 458600000 * wave_steps + 1423000 * tiles + 1314000 * tile_steps + 4480000 * steps + 65980 * outputs + 498 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 792 cost(1419000000 * waves + 587800000 * wave_steps + 6589000 * tiles + 1544000 * tile_steps + 46170000 * steps + 9951 * outputs + 349 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(1634000000 + 1112000000 * waves + 353600000 * wave_steps + 1275000 * tiles + 1509000 * tile_steps + 252300000 * steps + 195400 * outputs + 456 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(324000000 + 794900000 * waves + 252200000 * wave_steps + 1793000 * tiles + 39980 * tile_steps + 265700000 * steps + 134 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n mod 4 upto 0 {
                gemm.range m * n * batch upto 3145728 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1_lb4 slots 132 cost(74170000000 + 201400000 * waves + 7599000 * wave_steps + 1527000 * tiles + 1492000 * tile_steps + 1368000000 * steps + 111100 * outputs + 470 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(199400000 * waves + 27400000 * wave_steps + 1663000 * tiles + 2372000 * tile_steps + 24090 * outputs + 789 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(14610000000 + 941000000 * waves + 509600000 * wave_steps + 5197000 * tiles + 887400 * tile_steps + 46510000 * steps + 36 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(7917000000 + 1684000000 * waves + 499500000 * wave_steps + 3474000 * tiles + 729800 * tile_steps + 186100000 * steps + 2193 * outputs)
                    @tiled_40x64x32_sk3_f1_im10_v2_lb4_sl2 slots 132 cost(14740000000 + 872900000 * waves + 499500000 * wave_steps + 4828000 * tiles + 804500 * tile_steps + 77720000 * steps + 151 * inputs)
                    @tiled_64x16x32_sk4_f1_lb4_sl2 slots 396 cost(1717000000 + 809600000 * waves + 186000000 * wave_steps + 5414000 * tiles + 1745000 * tile_steps + 304900000 * steps + 10730 * outputs + 263 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(753100000 * waves + 212500000 * wave_steps + 345500 * tile_steps + 372700000 * steps + 9657 * outputs + 407 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(17610000000 + 460400000 * waves + 406800000 * wave_steps + 1350000 * tiles + 271900 * tile_steps + 343900000 * steps + 6271 * outputs + 288 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1_lb4 slots 132 cost(1005948000000 + 76850000 * waves + 195600000 * wave_steps + 582300 * tiles + 30870 * tile_steps + 21330000000 * steps + 37667 * outputs + 437 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(491948000000 + 385300000 * waves + 294600000 * wave_steps + 2719000 * tiles + 47690 * tile_steps + 7834000000 * steps + 40517 * outputs + 830 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(44588000000 + 661400000 * waves + 467000000 * wave_steps + 5240000 * tiles + 648900 * tile_steps + 766100000 * steps + 9079 * outputs + 208 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(6273000000 * waves + 761400000 * wave_steps + 44050000 * tiles + 163600 * tile_steps + 855300000 * steps + 314 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(75748000000 + 137800000 * waves + 260400000 * wave_steps + 2556000 * tiles + 108400 * tile_steps + 3212 * outputs)
                    @tiled_64x64x16_im8_lb4 slots 132 cost(4441000000 + 2482000000 * waves + 427500000 * wave_steps + 17100000 * tiles + 83570 * tile_steps + 882400000 * steps + 1638 * outputs + 37 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(35738000000 + 1204000000 * waves + 302200000 * wave_steps + 13210000 * tiles + 759700 * tile_steps + 377500000 * steps + 9634 * outputs + 490 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 2097152 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 264 cost(7198000000 + 108800000 * waves + 13450000 * wave_steps + 419700 * tiles + 1571000 * tile_steps + 1774000000 * steps + 37710 * outputs + 552 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(1033000000 * waves + 437200000 * wave_steps + 12650000 * tiles + 1109000 * tile_steps + 163900000 * steps + 8529 * outputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(29042000000 + 811100000 * waves + 477200000 * wave_steps + 3874000 * tiles + 558400 * tile_steps + 24730000 * steps + 16870 * outputs + 504 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(8097000000 + 963100000 * waves + 578300000 * wave_steps + 10570000 * tiles + 557300 * tile_steps + 275800000 * steps + 454 * outputs + 281 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(9232000000 + 783200000 * waves + 531600000 * wave_steps + 8297000 * tiles + 531000 * tile_steps + 55210000 * steps + 392 * outputs + 183 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(6553000000 + 239300000 * waves + 52190000 * wave_steps + 1253000 * tiles + 1885000 * tile_steps + 530000000 * steps + 24170 * outputs + 551 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(6150000000 + 392300000 * waves + 229000000 * wave_steps + 6686000 * tiles + 358500 * tile_steps + 104600000 * steps + 5854 * outputs + 356 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(4949000000 + 1821000000 * waves + 426000000 * wave_steps + 8650000 * tiles + 84200 * tile_steps + 324400000 * steps + 45 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 264 cost(89580000 * waves + 8011000 * wave_steps + 339800 * tiles + 1578000 * tile_steps + 18840000000 * steps + 21969 * outputs + 580 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(58080000000 + 399600000 * waves + 444500000 * wave_steps + 1694000 * tiles + 1133000 * tile_steps + 124100000 * steps + 7940 * outputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2192000000 + 2152000000 * waves + 560100000 * wave_steps + 16150000 * tiles + 138400 * tile_steps + 663300000 * steps + 1617 * outputs + 330 * inputs)
                    @tiled_40x64x32_sk4_f1_im10_v2_sl2 slots 132 cost(44860000000 + 660100000 * waves + 377200000 * wave_steps + 1831000 * tiles + 1743000 * tile_steps + 129600000 * steps + 6126 * outputs + 218 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(15180000000 + 5548000000 * waves + 766800000 * wave_steps + 39680000 * tiles + 146400 * tile_steps + 367700000 * steps + 486 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1155000000 * waves + 252100000 * wave_steps + 7439000 * tiles + 37040 * tile_steps + 384900000 * steps + 6642 * outputs + 386 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(4169000000 + 2093000000 * waves + 367200000 * wave_steps + 18200000 * tiles + 591300 * tile_steps + 462600000 * steps + 3536 * outputs + 253 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(22260000000 + 655200000 * waves + 373400000 * wave_steps + 6735000 * tiles + 441600 * tile_steps + 686200000 * steps + 2449 * outputs + 261 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_TN version 1 problem  <f32, f32, f32, TN> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4_lb4 tile [16, 2, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x1x1024_in1_la4_lb4 tile [4, 1, 1024] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_la4_lb4 tile [4, 16, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x8x256_in8_la4_lb4 tile [16, 8, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 8, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x64x16_im8_la4_lb4 tile [64, 64, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 tile [64, 64, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 2, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_la4_lb4_sl8 tile [32, 32, 64] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x32x32_im8_in8_la4_lb4_sl4 tile [64, 32, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_sl8 tile [32, 32, 64] {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_sl2 tile [40, 64, 32] {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk4_f1_in1 tile [16, 1, 256] split_k 4 requires (ceildiv(m, 16) * n * batch <= 524288) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 3 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 tile [40, 64, 32] split_k 3 requires (k mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 4369) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_4x16x256_sk8_f1_la4_lb4 tile [4, 16, 256] split_k 8 requires (k mod 4 == 0 and ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x64x16_sk4_f1_im8_la4_lb4 tile [64, 64, 16] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk4_f1_im8 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_sl8 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk4_f1_la4_lb4 tile [16, 4, 256] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_sl2 tile [40, 64, 32] split_k 6 requires (ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_128x128x16_im8_in8_la4_lb4_r128 tile [128, 128, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x96x16_im8_in12_la4_lb4_r168 tile [128, 96, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 12, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 tile [128, 64, 16] split_k 5 requires (k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 819) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk32_f1_im8 tile [64, 64, 16] split_k 32 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 256) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [3, 121, 216] -> @skinny_4x16x256_la4_lb4
        [3, 126, 102] -> @skinny_1x16x256_im1
        [8, 8, 3929] -> @skinny_4x16x256_sk8_f1
        [8, 24, 352, 9] -> @skinny_4x16x256_la4_lb4
        [8, 14467, 707] -> @tiled_32x32x64_in8_sl8
        [9, 306, 1407] -> @skinny_4x16x256_sk8_f1
        [9, 6653, 1936] -> @skinny_4x16x256_la4_lb4
        [11, 9307, 646] -> @tiled_32x32x64_in8_sl8
        [14, 340, 540] -> @skinny_4x16x256_la4_lb4
        [14, 5484, 2956] -> @skinny_4x16x256_la4_lb4
        [16, 60, 72] -> @skinny_4x16x256_la4_lb4
        [16, 84, 196] -> @skinny_4x16x256_la4_lb4
        [16, 200, 208] -> @skinny_4x16x256_la4_lb4
        [16, 256, 1652] -> @skinny_4x16x256_la4_lb4
        [16, 3084, 1276] -> @skinny_4x16x256_la4_lb4
        [17, 62, 112] -> @skinny_16x16x128_in16_la4_lb4
        [18, 110, 11] -> @tiled_64x64x16
        [24, 8, 2500] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [24, 20, 6988] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [26, 563, 1239] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [28, 476, 492] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [30, 54, 143] -> @tiled_32x32x64_in8_sl8
        [32, 16, 608] -> @skinny_16x4x256_la4_lb4
        [32, 16, 1168] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [32, 16, 1376] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [32, 32, 4048] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [32, 32, 5504] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [32, 112, 5104] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [32, 256, 476] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [34, 396, 1967] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [39, 573, 3821] -> @tiled_64x16x32_sk16_f1_sl2
        [39, 1175, 1] -> @tiled_64x16x32_sl2
        [48, 5, 2864] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [48, 7, 640] -> @skinny_16x2x256_in2_la4_lb4
        [48, 112, 1072] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [51, 8, 1] -> @tiled_64x64x16
        [52, 132, 124] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [56, 56, 340] -> @skinny_16x16x128_in16_la4_lb4
        [59, 22, 19] -> @tiled_64x16x32_sl2
        [63, 3, 2] -> @skinny_16x1x256_in1
        [64, 11, 672] -> @skinny_16x4x256_la4_lb4
        [64, 32, 3488] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [64, 32, 4208] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [68, 6, 1] -> @tiled_64x64x16
        [69, 30, 1094] -> @tiled_64x16x32_sk16_f1_sl2
        [76, 604, 2032] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [84, 20, 700] -> @skinny_16x8x256_in8_la4_lb4
        [93, 35, 6] -> @tiled_64x64x16
        [96, 28, 88] -> @skinny_16x16x128_in16_la4_lb4
        [100, 40, 4940] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [112, 8, 832] -> @skinny_16x2x256_in2_la4_lb4
        [124, 4285, 6302] -> @tiled_64x64x16_sk4_f1_im8
        [134, 17, 1] -> @tiled_64x64x16
        [144, 13, 1328] -> @skinny_16x4x256_sk4_f1_la4_lb4
        [152, 408, 824] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [176, 5, 560] -> @skinny_16x2x256_in2_la4_lb4
        [176, 7, 944] -> @skinny_16x2x256_in2_la4_lb4
        [176, 32, 976] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [176, 752, 368] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [192, 14, 800] -> @skinny_16x4x256_la4_lb4
        [203, 47, 546] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [208, 64, 736] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [236, 20, 676] -> @skinny_16x8x256_in8_la4_lb4
        [245, 12, 47] -> @tiled_32x32x64_in8_sl8
        [256, 9, 1456] -> @skinny_16x4x256_la4_lb4
        [256, 32, 832] -> @skinny_16x8x256_in8_la4_lb4
        [256, 64, 288] -> @skinny_16x16x128_in16_la4_lb4
        [268, 48, 200] -> @skinny_16x16x128_in16_la4_lb4
        [288, 64, 448] -> @skinny_16x16x128_in16_la4_lb4
        [288, 64, 496] -> @skinny_16x16x128_in16_la4_lb4
        [288, 116, 960] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [292, 24, 1776] -> @skinny_16x8x256_in8_la4_lb4
        [336, 96, 1472] -> @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8
        [360, 40, 1056] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [368, 64, 800] -> @skinny_16x16x128_in16_la4_lb4
        [384, 64, 1392] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [512, 7, 5376] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [544, 16, 1024] -> @skinny_16x4x256_la4_lb4
        [544, 1040, 896] -> @tiled_64x32x32_im8_in8_la4_lb4_sl4
        [576, 112, 2752] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [624, 16, 528] -> @skinny_16x4x256_la4_lb4
        [624, 304, 6496] -> @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168
        [640, 16, 688] -> @skinny_16x4x256_la4_lb4
        [816, 48, 66608] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [896, 17968, 1008] -> @tiled_128x96x16_im8_in12_la4_lb4_r168
        [1412, 52, 65168] -> @tiled_64x64x16_sk32_f1_im8
        [1616, 1, 304] -> @skinny_4x1x1024_in1_la4_lb4
        [1808, 2368, 4912] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [1864, 3440, 3672] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [2608, 228, 2712] -> @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2
        [3232, 4, 184976] -> @skinny_16x4x256_la4_lb4
        [6256, 32, 944] -> @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4
        [6360, 2480, 2400] -> @tiled_128x96x16_im8_in12_la4_lb4_r168
        [9344, 80, 5104] -> @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4
        [14272, 1492, 860] -> @tiled_128x96x16_im8_in12_la4_lb4_r168
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k mod 4 upto 0 {
          gemm.range k upto 2048 {
            gemm.range k upto 512 {
              gemm.cheapest {
                @skinny_16x16x128_in16_la4_lb4 slots 264 cost(60680000 * waves + 63170000 * wave_steps + 260200 * tiles + 215600 * tile_steps + 36810000 * steps + 378 * outputs + 27 * inputs)
                @skinny_16x2x256_in2_la4_lb4 slots 132 cost(12000000 + 7897000 * wave_steps + 264600 * tiles + 327000 * tile_steps + 37600000 * steps + 5892 * outputs + 44 * inputs)
                @skinny_16x4x256_la4_lb4 slots 132 cost(20000000 + 15710000 * waves + 23660000 * wave_steps + 156600 * tiles + 234000 * tile_steps + 35240000 * steps + 108 * inputs)
                @skinny_16x8x256_in8_la4_lb4 slots 264 cost(25100000 + 61910000 * waves + 34270000 * wave_steps + 248100 * tiles + 296600 * tile_steps + 41190000 * steps + 3864 * outputs + 59 * inputs)
                @skinny_4x16x256_la4_lb4 slots 132 cost(57700000 + 14570000 * waves + 14450000 * wave_steps + 129300 * tile_steps + 39010000 * steps + 10080 * outputs)
                @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(57200000 + 7464000 * waves + 1018000 * wave_steps + 154300 * tiles + 81790 * tile_steps + 6599000 * steps + 35430 * outputs)
                @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(9300000 + 19520000 * waves + 38210000 * wave_steps + 58770 * tiles + 386800 * tile_steps + 35350000 * steps + 1907 * outputs + 74 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x2x256_in2_la4_lb4 slots 132 cost(631000000 + 239000000 * waves + 203900000 * wave_steps + 3023000 * tiles + 616900 * tile_steps + 66410000 * steps + 53260 * outputs + 349 * inputs)
                @skinny_16x4x256_la4_lb4 slots 132 cost(601000000 + 254500000 * waves + 273900000 * wave_steps + 2066000 * tiles + 1084000 * tile_steps + 108600000 * steps + 7976 * outputs + 421 * inputs)
                @skinny_16x8x256_in8_la4_lb4 slots 264 cost(51000000 + 1335000000 * waves + 375900000 * wave_steps + 2673000 * tiles + 2246000 * tile_steps + 83990000 * steps + 699 * inputs)
                @skinny_4x16x256_la4_lb4 slots 132 cost(842000000 + 6428000 * waves + 138300000 * wave_steps + 1690000 * tile_steps + 234700000 * steps + 35180 * outputs)
                @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(16460000 * waves + 292100000 * wave_steps + 940100 * tiles + 1687000 * tile_steps + 203700 * outputs + 512 * inputs)
                @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2549000000 + 433600000 * waves + 315400000 * wave_steps + 2625000 * tiles + 844600 * tile_steps + 126600000 * steps + 552 * outputs)
                @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(1828000000 + 581800000 * waves + 263500000 * wave_steps + 2734000 * tiles + 2851000 * tile_steps + 25090000 * steps + 57560 * outputs)
              }
            }
          } otherwise {
            gemm.range m upto 256 {
              gemm.range n upto 3 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(643000000 + 307700000 * waves + 231800000 * wave_steps + 4055000 * tiles + 439600 * tile_steps + 54040000 * steps + 60205 * outputs + 298 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(1609000000 + 427400000 * waves + 333100000 * wave_steps + 7619000 * tiles + 521700 * tile_steps + 46920000 * steps + 237 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 396 cost(1376000000 + 325300000 * waves + 177400000 * wave_steps + 4871000 * tiles + 1070000 * tile_steps + 20480000 * steps + 575215 * outputs + 526 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 264 cost(1655000000 + 1007000000 * waves + 307100000 * wave_steps + 7629000 * tiles + 36110000 * steps + 348515 * outputs + 455 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(86270000 * waves + 435500000 * wave_steps + 3721000 * tiles + 673800 * tile_steps + 119200000 * steps + 1319315 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 396 cost(1817000000 + 43980000 * waves + 88670000 * wave_steps + 1903000 * tiles + 1314000 * tile_steps + 722719 * outputs + 1220 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 264 cost(2017000000 + 297100000 * waves + 324700000 * wave_steps + 3772000 * tiles + 532900 * tile_steps + 77770000 * steps + 847 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 264 cost(1042000000 + 883000000 * waves + 396700000 * wave_steps + 7988000 * tiles + 1370000 * tile_steps + 20190000 * steps + 1649 * outputs + 737 * inputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(1540000000 + 218600000 * wave_steps + 1746000 * tiles + 416900 * tile_steps + 121500000 * steps + 137919 * outputs + 348 * inputs)
                  @skinny_4x16x256_sk8_f1_la4_lb4 slots 1056 cost(1276000000 + 578900000 * waves + 409500000 * wave_steps + 1269000 * tiles + 2495000 * tile_steps + 83550000 * steps + 296919 * outputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(260400000 * waves + 365700000 * wave_steps + 1223000 * tiles + 974500 * tile_steps + 114300000 * steps + 45879 * outputs + 270 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(2153000000 + 831600000 * waves + 284700000 * wave_steps + 5347000 * tiles + 1873000 * tile_steps + 34330000 * steps + 9999 * outputs + 354 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(6296000000 + 1768000000 * waves + 233600000 * wave_steps + 4218000 * tiles + 1093000 * tile_steps + 14420000 * steps + 42379 * outputs + 964 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 512 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(2179700000 + 155100000 * waves + 196800000 * wave_steps + 901700 * tiles + 821200 * tile_steps + 101800000 * steps + 365 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(2837700000 + 476400000 * waves + 242000000 * wave_steps + 197500 * tiles + 68450 * tile_steps + 102700000 * steps + 23610 * outputs + 506 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 396 cost(2975700000 + 385300000 * waves + 264800000 * wave_steps + 517600 * tiles + 1065000 * tile_steps + 652100 * outputs + 817 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 264 cost(2749700000 + 312600000 * waves + 215800000 * wave_steps + 3430000 * tiles + 375700 * tile_steps + 198800000 * steps + 255000 * outputs + 687 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(1469700000 + 231100000 * wave_steps + 1851000 * tiles + 1510000 * tile_steps + 210400000 * steps + 352500 * outputs + 432 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(4109700000 + 662200000 * waves + 325500000 * wave_steps + 2699000 * tiles + 67770000 * steps + 35130 * outputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(3388000000 * waves + 223000000 * wave_steps + 5807000 * tiles + 2190000 * tile_steps + 42030 * outputs + 453 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(4209700000 + 3571000000 * waves + 253900000 * wave_steps + 2755000 * tiles + 848400 * tile_steps + 778300 * outputs + 890 * inputs)
                }
              } otherwise {
                gemm.range k upto 6144 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(225300000 * wave_steps + 3229000 * tiles + 700300 * tile_steps + 83830000 * steps + 27110 * outputs + 441 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(432200000 + 270000000 * waves + 175800000 * wave_steps + 4938000 * tiles + 828800 * tile_steps + 176200000 * steps + 96280 * outputs + 506 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 264 cost(734200000 + 1301000000 * waves + 49580000 * wave_steps + 2699000 * tiles + 2277000 * tile_steps + 121900 * outputs + 498 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(488500000 + 1450000000 * waves + 289400000 * wave_steps + 7996000 * tiles + 3029000 * tile_steps + 25220000 * steps + 31300 * outputs + 344 * inputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(648700000 + 550500000 * waves + 252500000 * wave_steps + 1225000 * tiles + 851900 * tile_steps + 99080000 * steps + 306200 * outputs + 278 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4299000000 + 393700000 * waves + 297400000 * wave_steps + 1009000 * tile_steps + 52910000 * steps + 141 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(1286000000 + 2219000000 * waves + 287300000 * wave_steps + 3852000 * tiles + 2525000 * tile_steps + 56100000 * steps + 25790 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(2124000000 + 1527000000 * waves + 97370000 * wave_steps + 15540000 * tiles + 287700 * tile_steps + 207500000 * steps + 55330 * outputs + 269 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(2744000000 * waves + 173700000 * wave_steps + 30960000 * tiles + 15490 * tile_steps + 173500000 * steps + 302 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 396 cost(3907000000 + 2675000000 * waves + 232900000 * wave_steps + 4679000 * tiles + 1107000 * tile_steps + 1487000 * outputs + 343 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 264 cost(224100000 + 246700000 * waves + 149100000 * wave_steps + 10460000 * tiles + 1090000 * tile_steps + 49330000 * steps + 600700 * outputs + 491 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(7410000000 + 309500000 * wave_steps + 11450000 * tiles + 521800 * tile_steps + 126700000 * steps + 75220 * outputs + 437 * inputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 264 cost(321200000 + 229600000 * waves + 154700000 * wave_steps + 2699000 * tiles + 1229000 * tile_steps + 311800 * outputs + 360 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(1581000000 + 2016000000 * waves + 374600000 * wave_steps + 11020000 * tiles + 1332000 * tile_steps + 84620000 * steps + 164400 * outputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(1461000000 * waves + 469700000 * wave_steps + 12060000 * tiles + 646100 * tile_steps + 10080000 * steps + 522800 * outputs + 575 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 1024 {
            gemm.cheapest {
              @skinny_16x1x256_in1 slots 132 cost(31000000 + 5820000 * waves + 7244000 * wave_steps + 119000 * tiles + 305000 * tile_steps + 65090000 * steps + 10550 * outputs + 35 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(85500000 + 12220000 * waves + 2276000 * wave_steps + 37870 * tiles + 154100 * tile_steps + 11920 * outputs + 16 * inputs)
              @skinny_4x16x256 slots 132 cost(11400 * waves + 19030000 * wave_steps + 218900 * tiles + 260700 * tile_steps + 59400000 * steps + 2699 * outputs + 78 * inputs)
              @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(299500000 + 23070000 * waves + 27180000 * wave_steps + 354600 * tiles + 78750000 * steps + 8686 * outputs)
              @tiled_64x16x32_sl2 slots 132 cost(41100000 + 51040000 * waves + 50080000 * wave_steps + 48930 * tile_steps + 78930000 * steps + 288 * outputs + 371 * inputs)
              @tiled_64x64x16 slots 132 cost(31400000 + 14250000 * waves + 64970000 * wave_steps + 245800 * tiles + 38190000 * steps + 542 * inputs)
            }
          } otherwise {
            gemm.range n upto 8 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(826000000 + 48050000 * waves + 272200000 * wave_steps + 2408000 * tiles + 307900 * tile_steps + 488700000 * steps + 123400 * outputs + 1045 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 1056 cost(455000000 + 24670000 * waves + 456100000 * wave_steps + 1247000 * tiles + 1319000 * tile_steps + 214200000 * steps + 1294000 * outputs + 1040 * inputs)
                @skinny_16x1x256_sk4_f1_in1 slots 264 cost(270000000 + 708600000 * waves + 608500000 * wave_steps + 2515000 * tiles + 335600 * tile_steps + 19340000 * steps + 834 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(202700000 * waves + 196200000 * wave_steps + 1567000 * tiles + 750500 * tile_steps + 45380000 * steps + 1577000 * outputs + 922 * inputs)
                @skinny_4x16x256 slots 132 cost(80000000 + 259100000 * waves + 240400000 * wave_steps + 257100 * tiles + 1889000 * tile_steps + 350400000 * steps + 1252 * inputs)
                @skinny_4x16x256_sk8_f1 slots 396 cost(136000000 + 578900000 * waves + 599600000 * wave_steps + 929800 * tiles + 1546000 * tile_steps + 24370000 * steps + 1180000 * outputs + 863 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(1552000000 + 2573000000 * waves + 791800000 * wave_steps + 2268000 * tiles + 2584000 * tile_steps + 50650000 * steps + 181800 * outputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(2651000000 + 2134000000 * waves + 562500000 * wave_steps + 2770000 * tiles + 2300000 * tile_steps + 26210000 * steps + 979700 * outputs + 267 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_1x16x256_im1 slots 132 cost(160100000 * wave_steps + 3148000 * tiles + 479200 * tile_steps + 139100000 * steps + 158035 * outputs + 503 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(174000000 + 70730000 * waves + 121100000 * wave_steps + 1728000 * tiles + 1318000 * tile_steps + 81840000 * steps + 1508935 * outputs + 631 * inputs)
                @skinny_4x16x256 slots 132 cost(1301000000 + 160000000 * wave_steps + 1459000 * tile_steps + 446400000 * steps + 96335 * outputs + 1298 * inputs)
                @skinny_4x16x256_sk8_f1 slots 396 cost(477000000 + 422100000 * waves + 517800000 * wave_steps + 3774000 * tiles + 1356000 * tile_steps + 97600000 * steps + 148135 * outputs + 1000 * inputs)
                @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3127000000 + 2650000000 * waves + 702200000 * wave_steps + 2345000 * tiles + 287000000 * steps)
                @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(2945000000 + 934700000 * waves + 715200000 * wave_steps + 542600 * tiles + 2409000 * tile_steps + 82980000 * steps + 362435 * outputs + 27 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(6254000000 + 335100000 * waves + 576600000 * wave_steps + 3255000 * tiles + 2358000 * tile_steps + 24820 * steps + 361535 * outputs + 223 * inputs)
                @tiled_64x64x16_sk32_f1_im8 slots 132 cost(4887000000 + 1294000000 * waves + 407300000 * wave_steps + 1285000 * tiles + 836100 * tile_steps + 360800000 * steps + 274235 * outputs + 52 * inputs)
              }
            }
          }
        }
      } otherwise {
        gemm.range k mod 4 upto 0 {
          gemm.range m * n * batch upto 196608 {
            gemm.range k upto 1536 {
              gemm.range k upto 512 {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(314000000 + 739200000 * waves + 377000000 * wave_steps + 1896000 * tiles + 1136000 * tile_steps + 112400 * steps + 7038 * outputs + 548 * inputs)
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(489000000 + 86160000 * waves + 267800000 * wave_steps + 311100 * tiles + 192400 * tile_steps + 335900000 * steps + 9747 * outputs + 218 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(883000000 + 72630000 * waves + 139800000 * wave_steps + 441900 * tiles + 1757000 * tile_steps + 212200000 * steps + 2614 * outputs + 315 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(319000000 + 573900000 * waves + 297000000 * wave_steps + 1563000 * tiles + 201700 * tile_steps + 162000000 * steps + 636 * outputs + 13 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(177000000 + 1462000000 * waves + 451800000 * wave_steps + 4364000 * tiles + 534000 * tile_steps + 64120000 * steps + 4286 * outputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(486800000 * waves + 289100000 * wave_steps + 747700 * tiles + 358800 * tile_steps + 160500000 * steps + 229 * outputs + 66 * inputs)
                    @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(1578000000 + 722200000 * waves + 481900000 * wave_steps + 3869000 * tiles + 105600 * tile_steps + 88750000 * steps + 539 * inputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(400000000 + 276100000 * waves + 447600000 * wave_steps + 5594 * tiles + 1022000 * tile_steps + 314900000 * steps + 89 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(748300000 * waves + 363400000 * wave_steps + 700900 * tiles + 1527000 * tile_steps + 144200000 * steps + 10614 * outputs + 689 * inputs)
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(683000000 + 92920000 * waves + 187300000 * wave_steps + 133200 * tiles + 283100 * tile_steps + 295600000 * steps + 7172 * outputs + 508 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(663000000 + 73800000 * waves + 26560000 * wave_steps + 326700 * tiles + 2076000 * tile_steps + 772300000 * steps + 12914 * outputs + 161 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(324000000 + 401900000 * waves + 328800000 * wave_steps + 1327000 * tiles + 873400 * tile_steps + 5696000 * steps + 1664 * outputs + 122 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(389000000 + 1255000000 * waves + 490100000 * wave_steps + 1658000 * tiles + 659000 * tile_steps + 18390 * steps + 6260 * outputs + 205 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(219000000 + 186300000 * waves + 346800000 * wave_steps + 1435000 * tiles + 502100 * tile_steps + 127700000 * steps + 175 * inputs)
                    @tiled_64x64x16 slots 132 cost(824000000 + 195000000 * waves + 515800000 * wave_steps + 173700000 * steps + 4636 * outputs + 4994 * inputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(976000000 + 661600000 * waves + 452200000 * wave_steps + 215600000 * steps + 1493 * outputs)
                  }
                }
              } otherwise {
                gemm.range m upto 2048 {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(829700000 * waves + 497000000 * wave_steps + 2199000 * tiles + 1147000 * tile_steps + 13870000 * steps + 276 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(274000000 + 1251000000 * waves + 216300000 * wave_steps + 2307000 * tile_steps + 7679 * outputs + 829 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(1918000000 + 184500000 * wave_steps + 631800 * tiles + 892700 * tile_steps + 133900000 * steps + 2081 * outputs + 319 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1967000000 + 422100000 * waves + 273800000 * wave_steps + 534600 * tiles + 11740 * tile_steps + 108000000 * steps + 336 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(1339000000 + 1206000000 * waves + 487200000 * wave_steps + 2159000 * tiles + 79360 * tile_steps + 45140000 * steps + 3271 * outputs + 146 * inputs)
                    @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(2226000000 + 614100000 * waves + 474900000 * wave_steps + 148300 * tiles + 102100 * tile_steps + 30050000 * steps + 271 * outputs + 914 * inputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2960000000 + 1434000000 * waves + 361200000 * wave_steps + 972600 * tiles + 519300 * tile_steps + 57840000 * steps + 75 * outputs + 295 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(4471000000 + 323500000 * waves + 366000000 * wave_steps + 4262000 * tiles + 208100000 * steps + 1956 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(1012000000 + 56880000 * waves + 106100000 * wave_steps + 421100 * tiles + 887300 * tile_steps + 426400000 * steps + 13190 * outputs + 614 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(1505000000 + 83270000 * waves + 195200000 * wave_steps + 433600 * tiles + 1489000 * tile_steps + 354600000 * steps + 464 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(839300000 * waves + 505900000 * wave_steps + 1191000 * tiles + 1727000 * tile_steps + 20950 * outputs + 662 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(4035000000 + 141400000 * waves + 263100000 * wave_steps + 3023000 * tiles + 390900 * tile_steps + 74160000 * steps + 159 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2979000000 + 674400000 * waves + 199400000 * wave_steps + 225300 * tiles + 993100 * tile_steps + 43670000 * steps + 11850 * outputs + 314 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(2733000000 + 1170000000 * waves + 473900000 * wave_steps + 4753000 * tiles + 404800 * tile_steps + 15380000 * steps + 5677 * outputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5290000000 + 1182000000 * waves + 328900000 * wave_steps + 3541000 * tiles + 1154000 * tile_steps + 61810000 * steps + 811 * outputs + 18 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(4021000000 + 765500000 * waves + 431700000 * wave_steps + 2696 * tiles + 702400 * tile_steps + 148400000 * steps + 7041 * outputs + 4 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.range m upto 3072 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(987400000 + 91260000 * waves + 96580000 * wave_steps + 715100 * tiles + 1013000 * tile_steps + 70180000 * steps + 24230 * outputs + 646 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(970100000 + 184700000 * waves + 407400000 * wave_steps + 3762000 * tiles + 1310000 * tile_steps + 162100000 * steps + 45790 * outputs + 567 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1252000000 + 879100000 * waves + 179800000 * wave_steps + 956300 * tile_steps + 166200000 * steps + 675 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2863000000 + 429300000 * waves + 238300000 * wave_steps + 2370000 * tiles + 649100 * tile_steps + 65830000 * steps + 16350 * outputs + 419 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 528 cost(40610000 + 1384000000 * waves + 414600000 * wave_steps + 5941000 * tiles + 1496000 * tile_steps + 371400 * steps + 71760 * outputs + 494 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(3149000000 * waves + 132800000 * wave_steps + 1829000 * tiles + 990900 * tile_steps + 23790000 * steps + 168500 * outputs + 1063 * inputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2295000000 + 2331000000 * waves + 287000000 * wave_steps + 4682000 * tiles + 1222000 * tile_steps + 220100000 * steps + 7766 * outputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(3855000000 + 534300000 * waves + 376600000 * wave_steps + 921600 * tiles + 713800 * tile_steps + 225400000 * steps + 11530 * outputs + 158 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(4357557700 + 255500000 * waves + 90540000 * wave_steps + 501100 * tiles + 768100 * tile_steps + 366800000 * steps + 46330 * outputs + 604 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(4552557700 + 231100000 * waves + 227700000 * wave_steps + 4517000 * tiles + 504200 * tile_steps + 224000000 * steps + 580 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 264 cost(2302557700 + 1486000000 * waves + 623900000 * wave_steps + 5690000 * tiles + 47090 * tile_steps + 145000000 * steps + 317 * outputs + 729 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(4793557700 + 1567000000 * waves + 180700000 * wave_steps + 2385 * tiles + 467500 * tile_steps + 213200000 * steps + 1147 * outputs + 349 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(776500000 * waves + 146200000 * wave_steps + 782900 * tiles + 975200 * tile_steps + 8007 * steps + 82990 * outputs + 685 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(5214557700 + 423500000 * waves + 114400000 * wave_steps + 8653000 * tiles + 1269000 * tile_steps + 94140000 * steps + 16610 * outputs + 486 * inputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2700557700 + 1812000000 * waves + 427000000 * wave_steps + 18880000 * tiles + 85690 * tile_steps + 37570000 * steps + 6412 * outputs + 136 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(84647700 + 2285000000 * waves + 468500000 * wave_steps + 4908000 * tiles + 574000 * tile_steps + 31910000 * steps + 20050 * outputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 98304 {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(2059300000 + 2198000000 * waves + 486800000 * wave_steps + 3333000 * tiles + 275500 * tile_steps + 74540000 * steps + 233 * outputs + 447 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(275500000 * waves + 247500000 * wave_steps + 2759000 * tiles + 315400 * tile_steps + 45860000 * steps + 49940 * outputs + 396 * inputs)
                    @skinny_4x16x256_sk8_f1_la4_lb4 slots 1056 cost(5315300000 + 1238000000 * waves + 429300000 * wave_steps + 179500 * tiles + 1983000 * tile_steps + 346700000 * steps + 252 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2971300000 + 681700000 * waves + 262100000 * wave_steps + 4436000 * tiles + 88680 * tile_steps + 36020000 * steps + 19860 * outputs + 350 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1937300000 + 843800000 * waves + 246100000 * wave_steps + 719900 * tiles + 757600 * tile_steps + 12880 * outputs + 332 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(8143300000 + 1582000000 * waves + 258600000 * wave_steps + 1617000 * tiles + 906100 * tile_steps + 65700000 * steps + 116200 * outputs + 461 * inputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5535300000 + 935500000 * waves + 357300000 * wave_steps + 8908000 * tiles + 2234 * tile_steps + 136300000 * steps + 13600 * outputs + 68 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5327300000 + 1828000000 * waves + 389500000 * wave_steps + 2033000 * tiles + 98720 * tile_steps + 117300000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(906700000 * waves + 407900000 * wave_steps + 587300 * tiles + 1030000 * tile_steps + 44350000 * steps + 11900 * outputs + 532 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(4378000000 + 241000000 * wave_steps + 176000 * tile_steps + 340100000 * steps + 36110 * outputs + 586 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2050000000 + 239200000 * waves + 147900000 * wave_steps + 3675000 * tiles + 1316000 * tile_steps + 6745 * outputs + 356 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(996400000 + 391800000 * wave_steps + 1526000 * tiles + 69920 * tile_steps + 278900000 * steps + 8721 * outputs + 269 * inputs)
                    @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(6984000000 + 1133000000 * waves + 458000000 * wave_steps + 518300 * tile_steps + 129200000 * steps + 317 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(5329000000 + 1451000000 * waves + 42950000 * wave_steps + 116000 * tiles + 1220000 * tile_steps + 805500000 * steps + 56960 * outputs + 829 * inputs)
                    @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5838000000 + 887900000 * waves + 370400000 * wave_steps + 4308000 * tiles + 653600 * tile_steps + 100900 * steps + 1886 * outputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(6321000000 + 910300000 * waves + 409200000 * wave_steps + 119800 * tiles + 443100 * tile_steps + 1223000 * steps + 4262 * outputs + 78 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m upto 384 {
              gemm.range m upto 32 {
                gemm.range k upto 2048 {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(1422000000 + 640000000 * waves + 393400000 * wave_steps + 504300 * tiles + 827400 * tile_steps + 182000000 * steps + 4138 * outputs + 429 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(878000000 + 2961000 * waves + 2484000 * wave_steps + 22460 * tiles + 1156000 * tile_steps + 4879000000 * steps + 1408 * outputs + 785 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(420000000 + 43370000 * waves + 113500000 * wave_steps + 105300 * tiles + 1057000 * tile_steps + 978400000 * steps + 3544 * outputs + 411 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2000000 + 311000000 * waves + 203000000 * wave_steps + 1408000 * tiles + 1238000 * tile_steps + 384800 * steps + 4477 * outputs + 300 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(1203000000 + 1099000000 * waves + 386200000 * wave_steps + 2110000 * tiles + 895500 * tile_steps + 137700000 * steps + 1007 * outputs)
                    @tiled_64x64x16_im8 slots 132 cost(1079000000 + 327700000 * wave_steps + 1155000 * tiles + 1107000 * tile_steps + 115700000 * steps + 2739 * outputs + 421 * inputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(62200000 * waves + 316000000 * wave_steps + 3378000 * tiles + 329700 * tile_steps + 242200000 * steps + 537 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x16x128_in16_la4_lb4 slots 264 cost(75920000000 + 3966000000 * waves + 99880000 * wave_steps + 14720000 * tiles + 2063000 * tile_steps + 168300000 * steps + 755 * outputs + 617 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(115200000 * waves + 117700000 * wave_steps + 917400 * tiles + 1284000 * tile_steps + 2406000000 * steps + 100798 * outputs + 549 * inputs)
                    @skinny_4x16x256_sk8_f1_la4_lb4 slots 1056 cost(226300000000 + 1680000000 * waves + 532000000 * wave_steps + 2365000 * tiles + 1690000 * tile_steps + 2709000000 * steps + 352 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(100400000000 + 2563000000 * waves + 363800000 * wave_steps + 6100000 * tiles + 442000 * tile_steps + 6997 * outputs + 747 * inputs)
                    @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(5177000000 * waves + 429300000 * wave_steps + 46720000 * tiles + 895500 * tile_steps + 680600000 * steps + 64288 * outputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 786432 {
                  gemm.cheapest {
                    @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(7470000000 + 767900000 * waves + 643100000 * wave_steps + 7759 * tiles + 1086000 * tile_steps + 156900000 * steps + 2636 * outputs + 256 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(130000000 + 1352000000 * waves + 450900000 * wave_steps + 1921000 * tiles + 646800 * tile_steps + 3686 * outputs + 640 * inputs)
                    @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(4131000000 + 918300000 * waves + 442100000 * wave_steps + 896700 * tiles + 1016000 * tile_steps + 5168 * outputs + 344 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(347000000 + 373600000 * waves + 254300000 * wave_steps + 897000 * tiles + 106300 * tile_steps + 114600000 * steps + 2766 * outputs + 440 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(36168000000 + 153600000 * waves + 23940000 * wave_steps + 196100 * tiles + 1287000 * tile_steps + 764700000 * steps + 86510 * outputs + 1378 * inputs)
                    @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(1371000000 + 693200000 * waves + 394900000 * wave_steps + 368 * tiles + 152200 * tile_steps + 57730000 * steps + 4343 * outputs + 510 * inputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(242000000 + 1031000000 * waves + 351100000 * wave_steps + 5459000 * tiles + 155700 * tile_steps + 247600000 * steps)
                    @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(660900000 * waves + 307800000 * wave_steps + 8293000 * tiles + 894800 * tile_steps + 172600000 * steps + 4385 * outputs + 38 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 192 {
                    gemm.cheapest {
                      @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(4797000000 * waves + 1373000000 * wave_steps + 15410000 * tiles + 350000 * tile_steps + 192100000 * steps + 2933 * outputs + 32 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(5036000000 + 206400000 * waves + 879200000 * wave_steps + 6637000 * tiles + 563800 * tile_steps + 417600000 * steps + 1149 * outputs + 319 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(34260000000 + 1686000000 * waves + 462200000 * wave_steps + 9009000 * tiles + 1972000 * tile_steps + 142700000 * steps + 15070 * outputs + 136 * inputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(9237000000 + 282800000 * waves + 612700000 * wave_steps + 11090000 * tiles + 73260 * tile_steps + 644800000 * steps + 2545 * outputs + 185 * inputs)
                      @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(16910000000 + 1123000000 * waves + 451900000 * wave_steps + 520300 * tiles + 393100 * tile_steps + 200600000 * steps + 405 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(2513000000 + 1553000000 * waves + 275100000 * wave_steps + 10030000 * tiles + 549800 * tile_steps + 169900000 * steps + 3787 * outputs + 374 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(4192000000 + 89550000 * waves + 357200000 * wave_steps + 3816000 * tiles + 705400 * tile_steps + 260200000 * steps)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(11660000000 + 623500000 * waves + 389500000 * wave_steps + 1714000 * tiles + 173400 * tile_steps + 27090000 * steps + 1498 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(6118000000 * waves + 1409000000 * wave_steps + 22390000 * tiles + 361500 * tile_steps + 20930000 * steps + 1091 * outputs + 96 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(9455000000 + 79190000 * waves + 855100000 * wave_steps + 4211000 * tiles + 596800 * tile_steps + 335100000 * steps + 1041 * outputs + 1733 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(17140000000 + 1558000000 * waves + 518100000 * wave_steps + 6086000 * tiles + 1279000 * tile_steps + 320200000 * steps + 9513 * outputs)
                      @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(2543000000 + 2495000000 * waves + 1110000000 * wave_steps + 24720000 * tiles + 426100 * tile_steps + 6957000 * steps + 1638 * outputs)
                      @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(8599000000 + 360600000 * waves + 456100000 * wave_steps + 11450000 * tiles + 400400 * tile_steps + 111600000 * steps + 1666 * outputs + 252 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(10290000000 + 972500000 * waves + 345500000 * wave_steps + 13980000 * tiles + 34800 * tile_steps + 78110000 * steps + 1808 * outputs + 603 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1721000000 + 29380000 * waves + 371600000 * wave_steps + 3285000 * tiles + 518000 * tile_steps + 455900000 * steps + 529 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(405600000 * waves + 327700000 * wave_steps + 7255000 * tiles + 388600 * tile_steps + 398100000 * steps + 3202 * outputs + 222 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range n upto 192 {
                gemm.range n upto 64 {
                  gemm.range n upto 24 {
                    gemm.cheapest {
                      @skinny_16x2x256_in2_la4_lb4 slots 132 cost(224000000 + 15730000 * waves + 4139000 * wave_steps + 119700 * tiles + 1654000 * tile_steps + 1005000000 * steps + 2502 * outputs + 432 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(18900000 * waves + 246000000 * wave_steps + 4379 * tiles + 101300 * tile_steps + 1107000000 * steps + 7226 * outputs + 556 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 264 cost(488700000 + 228000000 * waves + 27470000 * wave_steps + 684700 * tiles + 2739000 * tile_steps + 11918 * outputs + 601 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(377500000 + 564400000 * waves + 150600000 * wave_steps + 2803000 * tiles + 1273000 * tile_steps + 2803000 * steps + 9782 * outputs + 430 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(2377000000 + 220300000 * waves + 137100000 * wave_steps + 294200 * tiles + 542100 * tile_steps + 376900000 * steps + 297 * outputs + 454 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(5911000000 + 638900000 * waves + 275500000 * wave_steps + 244700 * tiles + 1186000 * tile_steps + 346400000 * steps)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(18400000000 + 763900000 * waves + 220400000 * wave_steps + 2197000 * tiles + 734300 * tile_steps + 282300000 * steps + 4671 * outputs + 538 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(2641000000 + 298300000 * waves + 317700000 * wave_steps + 84720 * tiles + 673400 * tile_steps + 37850000 * steps + 26 * outputs + 297 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(3892000000 + 994500000 * waves + 541900000 * wave_steps + 621100 * tile_steps + 204200000 * steps + 7489 * outputs + 455 * inputs)
                      @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(2840000000 + 1095000000 * waves + 404500000 * wave_steps + 1968000 * tiles + 166700 * tile_steps + 89430000 * steps + 690 * outputs + 760 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(360000000 + 461400000 * waves + 227000000 * wave_steps + 1180000 * tiles + 92200 * tile_steps + 112800000 * steps + 1779 * outputs + 390 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(1051000000 + 947800000 * waves + 294900000 * wave_steps + 162500 * tiles + 513300 * tile_steps + 158800000 * steps + 2054 * outputs + 364 * inputs)
                      @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(468800000 * waves + 282600000 * wave_steps + 5301000 * tiles + 1191000 * tile_steps + 16380 * outputs + 326 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(3748000000 + 1420000000 * waves + 231900000 * wave_steps + 2762000 * tiles + 902200 * tile_steps + 231200000 * steps + 287 * outputs + 22 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1359000000 + 277200000 * waves + 309500000 * wave_steps + 123300 * tiles + 708100 * tile_steps + 183500000 * steps)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(3263000000 + 753400000 * waves + 319800000 * wave_steps + 2050000 * tiles + 23670 * tile_steps + 100900000 * steps + 200 * outputs + 591 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 786432 {
                    gemm.cheapest {
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(8518000000 + 757800000 * waves + 590200000 * wave_steps + 6479000 * tiles + 1018000 * tile_steps + 66440000 * steps + 737 * inputs)
                      @tiled_40x64x32_sk3_f1_im10_v2_la4_lb4_sl2 slots 132 cost(998400000 * waves + 465500000 * wave_steps + 7121000 * tiles + 1029000 * tile_steps + 1925000 * steps + 7081 * outputs + 195 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(512000000 + 331500000 * waves + 264300000 * wave_steps + 3370000 * tiles + 32210 * tile_steps + 123000000 * steps + 1339 * outputs + 521 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 792 cost(20508000000 + 221400000 * waves + 16060000 * wave_steps + 284500 * tiles + 990300 * tile_steps + 855800000 * steps + 162800 * outputs + 1843 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(1305000000 + 2018000000 * waves + 418200000 * wave_steps + 139500 * tile_steps + 73100000 * steps + 2 * outputs + 31 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(4204000000 + 780800000 * waves + 382100000 * wave_steps + 1225000 * tiles + 47340 * tile_steps + 163700000 * steps + 12810 * outputs + 630 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(2051000000 + 483500000 * waves + 377300000 * wave_steps + 63570 * tiles + 545800 * tile_steps + 170500000 * steps + 229 * outputs + 948 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(2580000000 + 742200000 * waves + 362300000 * wave_steps + 2696000 * tiles + 318700 * tile_steps + 169500000 * steps + 6204 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(3599000000 + 3720000000 * waves + 1497000000 * wave_steps + 14330000 * tiles + 167900 * tile_steps + 96440000 * steps + 1845 * outputs + 114 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(22280000000 + 75630000 * waves + 610500000 * wave_steps + 1101000 * tiles + 1145000 * tile_steps + 382400000 * steps + 4797 * outputs + 141 * inputs)
                      @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(4232000000 + 2348000000 * waves + 1182000000 * wave_steps + 11390000 * tiles + 94310000 * steps + 189 * outputs + 314 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(5887000000 + 52340000 * waves + 260600000 * wave_steps + 207200 * tile_steps + 212800000 * steps + 2410 * outputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(4675000000 + 324700000 * waves + 382700000 * wave_steps + 11020000 * tiles + 54420 * tile_steps + 277900000 * steps + 625 * inputs)
                      @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(1242000000 * waves + 358300000 * wave_steps + 3281000 * tiles + 783600 * tile_steps + 4520 * outputs + 349 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(1027000000 + 1944000000 * waves + 307400000 * wave_steps + 12360000 * tiles + 517300 * tile_steps + 156000000 * steps + 4219 * outputs + 188 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(2790000000 + 165000000 * waves + 359600000 * wave_steps + 2319000 * tiles + 589300 * tile_steps + 291500000 * steps + 479 * outputs + 333 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 3145728 {
                  gemm.range m * n * batch upto 786432 {
                    gemm.cheapest {
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(673600000 + 13530000 * waves + 57410000 * wave_steps + 408300 * tiles + 125500 * tile_steps + 26540000 * steps + 372 * outputs + 45 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(198300000 + 106500000 * waves + 47600000 * wave_steps + 821200 * tiles + 32620 * tile_steps + 427 * outputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(23570000 * waves + 22630000 * wave_steps + 85980 * tiles + 2165 * tile_steps + 9613000 * steps + 294 * outputs + 390 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(148100000 + 100000000 * waves + 37220000 * wave_steps + 165200 * tiles + 4913 * tile_steps + 10360000 * steps + 76 * inputs)
                      @tiled_64x32x32_sk3_f1_im8_in8_la4_lb4_sl4 slots 132 cost(361200000 + 100800000 * waves + 41930000 * wave_steps + 250900 * tiles + 16290 * tile_steps + 688 * outputs + 11 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(259600000 + 101000000 * waves + 32440000 * wave_steps + 170800 * tiles + 93990 * tile_steps + 6176000 * steps + 799 * outputs + 13 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(145900000 + 47220000 * waves + 35930000 * wave_steps + 106100 * tiles + 2229 * tile_steps + 18130000 * steps + 2 * outputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(154400000 + 61860000 * waves + 26130000 * wave_steps + 36760 * tiles + 110400 * tile_steps + 17390000 * steps + 538 * outputs + 54 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(350200000 + 245300000 * waves + 144000000 * wave_steps + 1907000 * tiles + 42620 * tile_steps + 4435000 * steps + 41 * outputs + 73 * inputs)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(719200000 + 70980000 * waves + 52730000 * wave_steps + 924200 * tiles + 170500 * tile_steps + 27530000 * steps + 399 * outputs + 75 * inputs)
                      @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(863400000 + 181400000 * waves + 108900000 * wave_steps + 16210 * tiles + 6275000 * steps + 95 * inputs)
                      @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(377100000 + 127400000 * waves + 39930000 * wave_steps + 291900 * tiles + 26350 * tile_steps + 4809000 * steps + 56 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(83680000 * waves + 41050000 * wave_steps + 493200 * tiles + 26140 * tile_steps + 1427 * outputs + 1 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(186200000 * waves + 32120000 * wave_steps + 1945000 * tiles + 53090 * tile_steps + 8872000 * steps + 142 * outputs + 21 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(266600000 + 68860000 * waves + 36790000 * wave_steps + 41510 * tiles + 42120 * tile_steps + 18380000 * steps + 80 * outputs + 28 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(215300000 + 73530000 * waves + 26210000 * wave_steps + 225900 * tiles + 116400 * tile_steps + 26850000 * steps + 474 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(425800000 + 730900000 * waves + 142300000 * wave_steps + 2823000 * tiles + 7640000 * steps)
                      @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(54840000 * waves + 53670000 * wave_steps + 388100 * tiles + 142600 * tile_steps + 9044000 * steps + 1121 * outputs)
                      @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(4182000000 + 137000000 * waves + 88280000 * wave_steps + 712900 * tiles + 38220 * tile_steps + 139700000 * steps + 145 * outputs + 679 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(681200000 + 132200000 * waves + 30200000 * wave_steps + 994300 * tiles + 44890 * tile_steps + 15520000 * steps + 158 * outputs + 2 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(622600000 + 25990000 * waves + 36580000 * wave_steps + 98440 * tiles + 55430 * tile_steps + 15900000 * steps + 24 * outputs + 45 * inputs)
                    }
                  } otherwise {
                    gemm.range n upto 8192 {
                      gemm.cheapest {
                        @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(5712900000 + 8951000000 * waves + 1352000000 * wave_steps + 20250000 * tiles + 378900 * tile_steps + 205300000 * steps + 839 * inputs)
                        @tiled_128x64x16_sk5_f1_im8_in8_la4_lb4_r168 slots 132 cost(15285900000 + 437700000 * waves + 709200000 * wave_steps + 11150000 * tiles + 289100 * tile_steps + 790500000 * steps + 7430 * outputs)
                        @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(18125900000 + 1706000000 * waves + 881700000 * wave_steps + 21670000 * tiles + 1682000 * tile_steps + 624900000 * steps + 713 * outputs + 772 * inputs)
                        @tiled_64x32x32_im8_in8_la4_lb4_sl4 slots 132 cost(53835900000 + 1111000000 * waves + 306800000 * wave_steps + 1034000 * tiles + 906900 * tile_steps + 1006000 * steps + 628 * outputs + 19 * inputs)
                        @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(6180900000 + 570500000 * waves + 317700000 * wave_steps + 11930000 * tiles + 313800 * tile_steps + 256800000 * steps + 1833 * outputs + 995 * inputs)
                        @tiled_64x64x16_im8_la4_lb4 slots 132 cost(165800000 * waves + 366200000 * wave_steps + 3774000 * tiles + 571900 * tile_steps + 521100000 * steps + 9 * outputs + 1140 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @tiled_128x128x16_im8_in8_la4_lb4_r128 slots 132 cost(4756000000 + 4844000000 * waves + 971400000 * wave_steps + 23640000 * tiles + 1606000 * tile_steps + 5429000000 * steps + 2296 * outputs + 10182 * inputs)
                        @tiled_128x96x16_im8_in12_la4_lb4_r168 slots 132 cost(131500000000 + 2754000000 * waves + 872400000 * wave_steps + 8906000 * tiles + 1941000 * tile_steps + 64070000 * steps + 317 * outputs + 1417 * inputs)
                        @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(48180000000 + 2106000000 * waves + 259000000 * wave_steps + 9366000 * tiles + 757300 * tile_steps + 983800000 * steps + 5313 * outputs)
                        @tiled_64x64x16_im8_la4_lb4 slots 132 cost(233000000 * waves + 372600000 * wave_steps + 148200 * tiles + 782000 * tile_steps + 2005000000 * steps + 488 * inputs)
                      }
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m upto 64 {
            gemm.range m upto 32 {
              gemm.range k upto 1536 {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(782000000 + 35660000 * waves + 182000000 * wave_steps + 142900 * tiles + 67220 * tile_steps + 262600000 * steps + 7718 * outputs + 499 * inputs)
                  @skinny_4x16x256 slots 132 cost(909000000 + 27430000 * waves + 39590000 * wave_steps + 698900 * tiles + 2716000 * tile_steps + 168000000 * steps + 8811 * outputs + 1156 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(830000000 + 490500000 * waves + 620300000 * wave_steps + 8088000 * tiles + 675500 * tile_steps + 135400000 * steps + 6136 * outputs + 217 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2607000000 + 59670000 * waves + 462000000 * wave_steps + 5757000 * tiles + 2238000 * tile_steps + 49850000 * steps + 4517 * outputs + 217 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(3923000000 + 987900000 * waves + 557600000 * wave_steps + 2816000 * tiles + 659100 * tile_steps + 681600000 * steps + 1142 * outputs)
                  @tiled_64x64x16 slots 132 cost(190200000 * waves + 474100000 * wave_steps + 2433000 * tiles + 481100 * tile_steps + 270300000 * steps + 799 * outputs + 1248 * inputs)
                  @tiled_64x64x16_im8 slots 132 cost(2784000000 + 2050000 * waves + 384000000 * wave_steps + 1944000 * tiles + 242600 * tile_steps + 441800000 * steps + 1094 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(433000000 + 197900000 * waves + 7164000 * wave_steps + 1742000 * tiles + 1323000 * tile_steps + 712500000 * steps + 70430 * outputs + 714 * inputs)
                  @skinny_4x16x256 slots 132 cost(6301000000 + 432300000 * waves + 177900000 * wave_steps + 4055000 * tiles + 1566000 * tile_steps + 1269000000 * steps + 54470 * outputs + 1260 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 396 cost(16660000000 + 571400000 * waves + 596300000 * wave_steps + 614300 * tiles + 1406000 * tile_steps + 285400000 * steps + 81500 * outputs + 836 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(6892000000 + 5832000000 * waves + 629800000 * wave_steps + 14850000 * tiles + 316600 * tile_steps + 197900000 * steps + 35290 * outputs + 243 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2360000000 + 1965000000 * waves + 653900000 * wave_steps + 19190000 * tiles + 696300 * tile_steps + 15220000 * steps + 456 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(144900000000 + 5473000000 * waves + 648900000 * wave_steps + 24160000 * tiles + 130900 * tile_steps + 503200000 * steps + 1628 * outputs + 23 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(4236000000 + 1962000000 * waves + 599800000 * wave_steps + 16500000 * tiles + 960100 * tile_steps + 777200000 * steps + 41510 * outputs)
                  @tiled_64x64x16_sk32_f1_im8 slots 132 cost(813900000 * waves + 369700000 * wave_steps + 10180000 * tiles + 1108000 * tile_steps + 530 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 524288 {
                gemm.cheapest {
                  @skinny_4x16x256 slots 132 cost(30520000 * waves + 79530000 * wave_steps + 332800 * tiles + 2313000 * tile_steps + 464200000 * steps + 19370 * outputs + 2425 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(1007000000 + 301600000 * waves + 716000000 * wave_steps + 7221000 * tiles + 713700 * tile_steps + 217800000 * steps + 3 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(6036000000 + 1013000000 * waves + 564000000 * wave_steps + 926800 * tiles + 864700 * tile_steps + 420800000 * steps + 4814 * outputs + 77 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(1817000000 + 1047000000 * waves + 782400000 * wave_steps + 2469000 * tiles + 2329000 * tile_steps + 253400000 * steps + 23900 * outputs + 128 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(2295000000 + 157800000 * waves + 323000000 * wave_steps + 1608000 * tiles + 832300 * tile_steps + 323100000 * steps + 19940 * outputs + 101 * inputs)
                  @tiled_64x64x16 slots 132 cost(827000000 + 193600000 * waves + 516100000 * wave_steps + 138200000 * steps + 2749 * outputs)
                  @tiled_64x64x16_sk32_f1_im8 slots 132 cost(4013000000 + 389500000 * waves + 322200000 * wave_steps + 7047000 * tiles + 373100 * tile_steps + 95030000 * steps + 136300 * outputs + 1001 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 528 cost(3970000000 + 595500000 * wave_steps + 9263000 * tiles + 2676000 * tile_steps + 118800000 * steps + 32 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(8627000000 + 34460000 * waves + 540100000 * wave_steps + 8716000 * tiles + 755300000 * steps)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(39407000000 + 1368000000 * waves + 436100000 * wave_steps + 2997000 * tiles + 1078000 * tile_steps + 1114000000 * steps + 10350 * outputs + 2 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(13227000000 + 331000000 * waves + 373200000 * wave_steps + 659900 * tiles + 104900 * tile_steps + 10830 * outputs + 38 * inputs)
                  @tiled_64x64x16 slots 132 cost(194300000 * waves + 376500000 * wave_steps + 4993000 * tiles + 374800 * tile_steps + 137400000 * steps + 1781 * outputs + 1579 * inputs)
                  @tiled_64x64x16_im8 slots 132 cost(3757000000 + 230600 * waves + 289300000 * wave_steps + 2055000 * tiles + 56410 * tile_steps + 470500000 * steps + 656 * outputs + 926 * inputs)
                  @tiled_64x64x16_sk32_f1_im8 slots 132 cost(29217000000 + 61550000 * waves + 4804000 * wave_steps + 467000 * tiles + 36560 * tile_steps + 702200000 * steps + 98230 * outputs + 3492 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 528 cost(8387000000 + 212400000 * waves + 531200000 * wave_steps + 2669000 * tiles + 2627000 * tile_steps + 613 * outputs + 181 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 786432 {
              gemm.range k upto 768 {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(60670000 * waves + 101200000 * wave_steps + 238900 * tiles + 1279000 * tile_steps + 2640000000 * steps + 14440 * outputs + 964 * inputs)
                    @skinny_4x16x256 slots 132 cost(57000000 + 45510000 * waves + 288700000 * wave_steps + 461700 * tiles + 1152000 * tile_steps + 153100000 * steps + 12090 * outputs + 1724 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(646000000 + 348400000 * waves + 751100000 * wave_steps + 3944000 * tiles + 1053000 * tile_steps + 176100000 * steps + 1932 * outputs + 708 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(1939000000 + 436400000 * waves + 173900000 * wave_steps + 4359000 * tile_steps + 495500000 * steps + 32640 * outputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(2647000000 + 92810000 * waves + 264100000 * wave_steps + 1757000 * tiles + 975700 * tile_steps + 321400000 * steps + 13700 * outputs + 220 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(253000000 + 514900000 * waves + 445400000 * wave_steps + 1799000 * tiles + 264400 * tile_steps + 574700000 * steps)
                    @tiled_64x64x16 slots 132 cost(181000000 + 10930000 * waves + 591100000 * wave_steps + 344100 * tile_steps + 399400000 * steps + 3026 * outputs + 3203 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(3064000000 + 9950000 * wave_steps + 1878000 * tile_steps + 3262000000 * steps + 1429 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(208000000 + 784500000 * waves + 673000000 * wave_steps + 1331000 * tiles + 2413000 * tile_steps + 75690000 * steps + 289 * outputs + 390 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2852000000 + 883700000 * waves + 654500000 * wave_steps + 851000 * tiles + 216700 * tile_steps + 629000000 * steps + 832 * outputs + 42 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(2184000000 + 57990000 * waves + 405000000 * wave_steps + 1148000 * tiles + 379800 * tile_steps + 354300000 * steps + 15300 * outputs + 258 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(298400000 * waves + 378400000 * wave_steps + 1748000 * tiles + 593100 * tile_steps + 542400000 * steps + 1560 * outputs)
                    @tiled_64x64x16 slots 132 cost(251000000 + 41500000 * waves + 504600000 * wave_steps + 1926000 * tiles + 174700000 * steps + 1191 * outputs + 995 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(1655000000 + 4731000 * waves + 390500000 * wave_steps + 1119000 * tiles + 417900 * tile_steps + 401500000 * steps + 497 * outputs + 125 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 528 cost(2871000000 + 1222000000 * waves + 530000000 * wave_steps + 2120000 * tiles + 2774000 * tile_steps + 20260000 * steps + 8005 * outputs + 325 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 3 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(744228000 + 497300000 * waves + 167500000 * wave_steps + 1481000 * tiles + 335200 * tile_steps + 1735000000 * steps + 96820 * outputs + 842 * inputs)
                    @skinny_16x1x256_sk4_f1_in1 slots 264 cost(294300000 * waves + 87180000 * wave_steps + 1123000 * tiles + 1755000 * tile_steps + 3858000000 * steps + 286800 * outputs + 269 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(1318328000 + 7363000000 * waves + 101500000 * wave_steps + 8526000 * tiles + 2376000 * tile_steps + 882200 * outputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(12991328000 + 864800000 * waves + 179500000 * wave_steps + 4644000 * tiles + 314000 * tile_steps + 1010000000 * steps + 83020 * outputs + 9 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(73461328000 + 165400000 * waves + 258500000 * wave_steps + 452800 * tiles + 118500 * tile_steps + 628400000 * steps + 3 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_32x32x64_in8_sl8 slots 132 cost(3617000000 + 686300000 * waves + 730900000 * wave_steps + 371500 * tiles + 60990 * tile_steps + 274500000 * steps + 33050 * outputs + 72 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(1647000000 + 958500000 * waves + 629200000 * wave_steps + 12100000 * tiles + 921100 * tile_steps + 161000000 * steps + 26830 * outputs + 550 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(6738000000 + 770100000 * waves + 692500000 * wave_steps + 17510000 * tiles + 410500 * tile_steps + 310600000 * steps + 240 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 792 cost(1156000000 + 1137000000 * waves + 777900000 * wave_steps + 2129000 * tiles + 2474000 * tile_steps + 84450000 * steps + 110400 * outputs + 187 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(2394000000 + 301900000 * waves + 315700000 * wave_steps + 2713000 * tiles + 363300 * tile_steps + 810700000 * steps + 40290 * outputs + 144 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(2406000000 * waves + 166100000 * wave_steps + 2627000 * tiles + 2782000 * tile_steps + 48030000 * steps + 69020 * outputs + 506 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 132 cost(7891000000 + 592800000 * waves + 383500000 * wave_steps + 7607000 * tiles + 302400 * tile_steps + 549800000 * steps + 33620 * outputs + 508 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 528 cost(5186000000 + 3268000000 * waves + 610000000 * wave_steps + 7154000 * tiles + 2682000 * tile_steps + 150600000 * steps)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 4096 {
                gemm.range m * n * batch upto 2097152 {
                  gemm.range m * n * batch upto 1572864 {
                    gemm.range k upto 768 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(3071000000 + 330700000 * waves + 883700000 * wave_steps + 9836000 * tiles + 1495000 * tile_steps + 335100000 * steps + 1655 * inputs)
                        @tiled_32x32x64_in8_sl8 slots 132 cost(773300000 * waves + 305300000 * wave_steps + 381600 * tiles + 3444000 * tile_steps + 1123000 * steps + 3201 * outputs + 185 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(3933000000 + 3533000 * waves + 279500000 * wave_steps + 2460000 * tiles + 435300 * tile_steps + 792000000 * steps + 1169 * outputs)
                        @tiled_64x64x16 slots 132 cost(1224000000 + 102000000 * waves + 577800000 * wave_steps + 2350000 * tiles + 497500 * tile_steps + 1795 * outputs + 433 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(3519000000 + 373300000 * wave_steps + 582200 * tiles + 111100 * tile_steps + 414500000 * steps + 1172 * outputs + 409 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @skinny_16x1x256_sk4_f1_in1 slots 264 cost(498700000 * wave_steps + 150700 * tile_steps + 77290000000 * steps + 1100 * inputs)
                        @tiled_32x32x64_in8_sl8 slots 132 cost(8632000000 + 333700000 * waves + 576700000 * wave_steps + 9303000 * tiles + 1363000 * tile_steps + 416600000 * steps + 5588 * outputs + 141 * inputs)
                        @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(17200000000 + 992900000 * waves + 530500000 * wave_steps + 2055000 * tiles + 1304000 * tile_steps + 749900000 * steps)
                        @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(82810000000 + 1366000000 * waves + 1722000 * wave_steps + 10310000 * tiles + 2606000 * tile_steps + 659600000 * steps + 99800 * outputs + 150 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(30660000000 + 2193000000 * waves + 165400000 * wave_steps + 17590000 * tiles + 1984000 * tile_steps + 469600000 * steps + 334 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(7232000000 + 754700000 * waves + 378000000 * wave_steps + 901400 * tile_steps + 166800000 * steps + 297 * inputs)
                        @tiled_64x64x16_sk32_f1_im8 slots 132 cost(31310000000 + 372800000 * waves + 10060000 * tiles + 2847000 * tile_steps + 35400 * outputs)
                        @tiled_64x64x16_sk4_f1_im8 slots 528 cost(29090000 + 1169000000 * waves + 478500000 * wave_steps + 12220000 * tiles + 2585000 * tile_steps + 4106000 * steps + 14400 * outputs + 210 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(1111000000 + 526400000 * waves + 915400000 * wave_steps + 2471000 * tiles + 542 * inputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(3936000000 + 936800000 * waves + 697600000 * wave_steps + 4541000 * tiles + 218500 * tile_steps + 219100000 * steps + 6131 * outputs + 20 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(7478000000 + 220400000 * waves + 11290000 * wave_steps + 2088000 * tiles + 2648000 * tile_steps + 1209000000 * steps + 16577 * outputs)
                      @tiled_64x16x32_sl2 slots 132 cost(76200000 * waves + 86690000 * wave_steps + 2145000 * tiles + 2102000 * tile_steps + 367300000 * steps + 1650 * outputs + 195 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(1970000000 + 69930000 * waves + 424700000 * wave_steps + 1307000 * tiles + 61200 * tile_steps + 179100000 * steps + 71 * outputs + 49 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 528 cost(2067000000 + 1589000000 * waves + 482400000 * wave_steps + 2560000 * tiles + 2318000 * tile_steps + 5887 * steps + 5352 * outputs + 631 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 32 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(374000000 + 271500000 * waves + 1061000000 * wave_steps + 5977000 * tiles + 989200 * tile_steps + 219100000 * steps)
                      @tiled_64x16x32_sl2 slots 132 cost(515000000 + 23500000 * waves + 23500000 * wave_steps + 5986000 * tiles + 179100 * tile_steps + 2040000000 * steps + 1343 * outputs + 690 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(194700000 * waves + 452200000 * wave_steps + 536800 * tiles + 497400 * tile_steps + 142200000 * steps + 837 * outputs + 587 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(12110000000 + 703700000 * waves + 819000000 * wave_steps + 7430000 * tiles + 323800 * tile_steps + 749000000 * steps + 889 * outputs + 94 * inputs)
                      @tiled_32x32x64_in8_sl8 slots 132 cost(50840000000 + 1140000000 * waves + 522400000 * wave_steps + 3023000 * tiles + 1720000 * tile_steps + 1897000000 * steps + 3275 * outputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(8671000000 + 897100000 * waves + 659900000 * wave_steps + 864500 * tiles + 113800 * tile_steps + 1194000000 * steps + 2019 * outputs + 302 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(41890000000 + 369800000 * waves + 160900000 * wave_steps + 2632000 * tiles + 1890000 * tile_steps + 20088 * outputs + 159 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(2728000000 + 383100000 * waves + 57630000 * wave_steps + 1556000 * tiles + 2521000 * tile_steps + 1142000000 * steps + 855 * outputs + 271 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(2825000000 + 400500000 * waves + 375900000 * wave_steps + 4486000 * tiles + 571300 * tile_steps + 573100000 * steps + 245 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 528 cost(2684000000 * waves + 625200000 * wave_steps + 4733000 * tiles + 2749000 * tile_steps + 73750000 * steps + 6266 * outputs + 620 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range batch upto 3 {
                  gemm.range n upto 12288 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(4945000000 + 257900000 * waves + 798400000 * wave_steps + 16930000 * tiles + 11390 * tile_steps + 448100000 * steps + 379 * outputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(1044000000 * waves + 667300000 * wave_steps + 3090000 * tiles + 245000 * tile_steps + 150000000 * steps + 3886 * outputs + 1359 * inputs)
                      @tiled_64x64x16 slots 132 cost(381000000 + 377200000 * waves + 441900000 * wave_steps + 10870000 * tiles + 916300 * tile_steps + 448700000 * steps + 4 * outputs + 3254 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(5251000000 + 22100000 * waves + 312300000 * wave_steps + 6601000 * tiles + 808200 * tile_steps + 469600000 * steps + 195 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 528 cost(1978000000 + 588300000 * waves + 360300000 * wave_steps + 5649000 * tiles + 3049000 * tile_steps + 7144 * outputs + 379 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(1208000000 + 315600000 * waves + 818400000 * wave_steps + 15850000 * tiles + 99910 * tile_steps + 1969000000 * steps + 192 * outputs + 114 * inputs)
                      @tiled_40x64x32_im10_v2_sl2 slots 132 cost(167300000 * waves + 696600000 * wave_steps + 7064000 * tiles + 430100 * tile_steps + 1241000000 * steps + 430 * outputs + 339 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(5465000000 + 27870000 * waves + 393900000 * wave_steps + 5455000 * tiles + 494700 * tile_steps + 371500000 * steps + 681 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 528 cost(1729000000 + 90730000 * waves + 990100000 * wave_steps + 3187000 * tiles + 2366000 * tile_steps + 19240000 * steps + 101 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(311000000 * waves + 805900000 * wave_steps + 13570000 * tiles + 270100 * tile_steps + 1382000000 * steps + 433 * outputs + 121 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(13860000000 + 453400000 * waves + 675000000 * wave_steps + 4382000 * tiles + 285900 * tile_steps + 562100000 * steps)
                    @tiled_64x64x16_im8 slots 132 cost(1823000000 + 86520000 * waves + 436000000 * wave_steps + 5150000 * tiles + 80440 * tile_steps + 571300000 * steps + 239 * outputs + 163 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_TT version 1 problem  <f32, f32, f32, TT> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4 tile [16, 2, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x1x1024_in1_la4 tile [4, 1, 1024] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x64x16_im8_la4_lb4 tile [64, 64, 16] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 tile [64, 64, 16] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 2, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_la4_lb4_sl8 tile [32, 32, 64] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_in8_sl8 tile [32, 32, 64] {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_sl2 tile [40, 64, 32] {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x64x16_im8_lb4 tile [64, 64, 16] requires (n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_lb4_sl2 tile [40, 64, 32] requires (n mod 4 == 0) {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_4x16x256_lb4 tile [4, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @tiled_64x64x16_im8_la4 tile [64, 64, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_40x64x32_im10_v2_la4_sl2 tile [40, 64, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 10, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk4_f1_in1 tile [16, 1, 256] split_k 4 requires (ceildiv(m, 16) * n * batch <= 524288) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x128x16_im8_in8_r168 tile [64, 128, 16] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x128x16_im8_in8_la4_r168 tile [64, 128, 16] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x64x16_sk4_f1_im8_la4_lb4 tile [64, 64, 16] split_k 4 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 tile [64, 32, 32] split_k 4 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "tiled", fused = 1, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 4, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk4_f1_im8 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_sl8 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x32x64_sk4_f1_in8_la4_sl8 tile [32, 32, 64] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_sl2 tile [40, 64, 32] split_k 6 requires (ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 tile [40, 64, 32] split_k 6 requires (k mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_128x128x8_im8_in8_la4_lb4_r128 tile [128, 128, 8] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_sk32_f1_im8 tile [64, 64, 16] split_k 32 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 256) {family = "tiled", fused = 1, item_m = 8, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1_lb4 tile [1, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [5, 1079, 1184] -> @skinny_4x16x256
        [8, 8, 2] -> @skinny_4x16x256_lb4
        [8, 8, 3929] -> @skinny_4x16x256_sk8_f1
        [8, 9, 42] -> @skinny_4x16x256
        [8, 24, 352, 9] -> @skinny_4x16x256_lb4
        [8, 271, 23] -> @tiled_64x16x32_sl2
        [11, 65, 1] -> @skinny_4x16x256
        [16, 16, 5816] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [16, 60, 72] -> @skinny_4x16x256_lb4
        [16, 84, 196] -> @skinny_4x16x256_lb4
        [16, 200, 208] -> @skinny_4x16x256_lb4
        [17, 62, 112] -> @tiled_64x16x32_la4_sl2
        [24, 4, 112] -> @skinny_16x4x256_la4_lb4
        [24, 8, 2500] -> @skinny_16x4x256_sk16_f1_la4_lb4
        [24, 20, 6988] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [30, 54, 143] -> @tiled_32x32x64_in8_sl8
        [32, 256, 476] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [36, 8, 248] -> @skinny_16x4x256_la4_lb4
        [39, 1175, 1] -> @tiled_64x16x32_sl2
        [44, 8, 100] -> @skinny_16x4x256_la4_lb4
        [51, 8, 1] -> @tiled_64x64x16
        [52, 132, 124] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [56, 56, 340] -> @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8
        [59, 22, 19] -> @tiled_64x64x16
        [68, 6, 1] -> @tiled_64x64x16
        [69, 30, 1094] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [84, 20, 700] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [96, 28, 88] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [133, 5340, 18] -> @tiled_40x64x32_im10_v2_lb4_sl2
        [180, 14, 5400] -> @tiled_64x16x32_sk64_f1_la4_sl2
        [203, 47, 546] -> @tiled_32x32x64_sk4_f1_in8_sl8
        [236, 20, 676] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [245, 12, 47] -> @tiled_32x32x64_in8_sl8
        [268, 48, 200] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [308, 9540, 6904] -> @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168
        [820, 16, 168] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [1412, 52, 65168] -> @tiled_64x64x16_sk32_f1_im8
      }
      gemm.range m * n * batch upto 12288 {
        gemm.range k upto 768 {
          gemm.range n mod 4 upto 0 {
            gemm.range m * n * batch upto 6144 {
              gemm.range m * n * batch upto 512 {
                gemm.cheapest {
                  @skinny_1x16x256_im1_lb4 slots 132 cost(44280 * waves + 5441000 * wave_steps + 2613000 * steps + 122 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 792 cost(9650000 + 1650000 * waves + 1650000 * wave_steps + 75970 * tiles + 75970 * tile_steps + 1650000 * steps + 27560 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(88800000 + 29820000 * waves + 59130000 * wave_steps + 53230000 * steps + 56 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(14250000 * waves + 15900000 * wave_steps + 162100 * tiles + 161300 * tile_steps + 11420000 * steps + 31380 * outputs + 246 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(68900000 + 30290000 * waves + 15440000 * wave_steps + 87970000 * steps + 22290 * outputs + 244 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(83700000 + 11090000 * waves + 58090000 * wave_steps + 942800 * tile_steps + 18260000 * steps + 13 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(59800000 + 5094000 * waves + 54250000 * wave_steps + 1805 * tiles + 232800 * tile_steps + 15240000 * steps + 582 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x4x256_la4_lb4 slots 132 cost(265627000 + 39100000 * waves + 42690000 * wave_steps + 176800 * tiles + 174000 * tile_steps + 20770000 * steps + 3278 * outputs + 87 * inputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(306927000 + 2960000 * waves + 12090000 * wave_steps + 23510 * tiles + 90490 * tile_steps + 48380000 * steps + 3895 * outputs)
                @skinny_4x16x256_lb4 slots 132 cost(320927000 + 190700 * tiles + 236900 * tile_steps + 81930000 * steps + 973 * outputs + 66 * inputs)
                @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(139827000 + 180800000 * waves + 9472000 * wave_steps + 652100 * tiles + 349800 * tile_steps + 48220000 * steps + 45 * outputs + 158 * inputs)
                @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(411927000 + 74460000 * waves + 54330000 * wave_steps + 133800 * tiles + 10360 * tile_steps + 6483000 * steps + 8 * inputs)
                @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(449327000 + 35970000 * waves + 24400000 * wave_steps + 483200 * tiles + 44710 * tile_steps + 15560000 * steps + 817 * outputs + 41 * inputs)
                @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(280800000 * waves + 18910000 * wave_steps + 38610 * tiles + 406400 * tile_steps + 49470000 * steps + 115 * outputs + 408 * inputs)
                @tiled_64x64x16 slots 132 cost(313527000 + 17140000 * waves + 62100000 * wave_steps + 114100 * tiles + 105600 * tile_steps + 17230000 * steps + 2996 * outputs + 655 * inputs)
              }
            }
          } otherwise {
            gemm.range k upto 6 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(38000 + 110600 * waves + 110600 * wave_steps + 4898 * tiles + 2880 * tile_steps + 10630 * steps + 250 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(42330 * waves + 42160 * wave_steps + 3901 * tiles + 2383 * tile_steps + 598 * inputs)
                @skinny_4x16x256 slots 132 cost(483000 + 125900 * waves + 125900 * wave_steps + 4878 * tiles + 2608 * tile_steps + 154700 * steps + 145 * outputs + 211 * inputs)
                @tiled_64x16x32_la4_sl2 slots 132 cost(143000 + 47180 * waves + 47180 * wave_steps + 47650 * steps)
                @tiled_64x64x16 slots 132 cost(306000 + 684400 * waves + 229700 * wave_steps + 7789 * tiles + 6757 * tile_steps + 235900 * steps + 40 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(15200000 + 10560000 * wave_steps + 159700 * tiles + 382900 * tile_steps + 73260000 * steps + 12340 * outputs + 212 * inputs)
                @skinny_16x2x256_in2_la4 slots 1056 cost(5810 * waves + 45020000 * wave_steps + 311800 * tiles + 461500 * tile_steps + 42240000 * steps + 21 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(62500000 + 2425000 * waves + 6102000 * wave_steps + 212800 * tiles + 270800 * tile_steps + 27760000 * steps + 16280 * outputs)
                @skinny_4x16x256 slots 132 cost(77100000 + 24640000 * waves + 35960000 * wave_steps + 191600 * tiles + 148800 * tile_steps + 86370000 * steps + 605 * inputs)
                @skinny_4x1x1024_in1_la4 slots 792 cost(54400000 + 28200000 * waves + 14230000 * wave_steps + 289500 * tiles + 95920 * tile_steps + 1055000 * steps + 8328 * outputs + 16 * inputs)
                @tiled_64x16x32_la4_sl2 slots 132 cost(256900 * waves + 43960000 * wave_steps + 128700 * tiles + 434500 * tile_steps + 28890000 * steps + 7951 * outputs + 595 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(83800000 + 51570000 * waves + 61590000 * wave_steps + 456400 * tiles + 574200 * tile_steps + 75640000 * steps + 228 * outputs + 601 * inputs)
                @tiled_64x64x16 slots 132 cost(22100000 + 8813000 * waves + 67400000 * wave_steps + 31060 * tiles + 418500 * tile_steps + 38510000 * steps + 7593 * outputs + 1332 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k mod 4 upto 0 {
            gemm.range n mod 4 upto 0 {
              gemm.range m * n * batch upto 4096 {
                gemm.range n upto 4 {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 528 cost(1990000000 + 259000000 * waves + 122400000 * wave_steps + 937200 * tiles + 2036000 * tile_steps + 74780000 * steps + 1549070 * outputs + 971 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(176500000 * waves + 317000000 * wave_steps + 7392000 * tiles + 207600 * tile_steps + 178700000 * steps + 80770 * outputs + 357 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 264 cost(1186000000 + 256200000 * waves + 663600000 * wave_steps + 635700 * tiles + 813400 * tile_steps + 123000000 * steps + 195570 * outputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(25000000 + 462400000 * waves + 216400000 * wave_steps + 3235000 * tiles + 95050 * tile_steps + 100900000 * steps + 766770 * outputs + 363 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 792 cost(194000000 + 357400000 * wave_steps + 355400 * tiles + 2952000 * tile_steps + 204100000 * steps + 453 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 528 cost(3249000000 + 720900000 * waves + 170200000 * wave_steps + 1006000 * tiles + 1591000 * tile_steps + 1256000 * steps + 1195000 * outputs + 5 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 264 cost(2565000000 + 580100000 * waves + 579500000 * wave_steps + 3575000 * tiles + 1216000 * tile_steps + 64390000 * steps + 1170000 * outputs + 658 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(479400000 * waves + 224100000 * wave_steps + 21250 * tiles + 182300000 * steps + 529600 * outputs + 1143 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1954000000 + 311300000 * waves + 183100000 * wave_steps + 2358000 * tiles + 1442000 * tile_steps + 13510000 * steps + 1605000 * outputs)
                    @skinny_4x16x256_sk8_f1 slots 264 cost(1692000000 + 484200000 * waves + 720600000 * wave_steps + 78930 * tiles + 489700000 * steps + 870700 * outputs + 1214 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 792 cost(1116000000 + 454400000 * waves + 235700 * tiles + 2769000 * tile_steps + 365700000 * steps + 146400 * outputs + 2963 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2894000000 + 813500000 * waves + 261300000 * wave_steps + 4817000 * tiles + 631400 * tile_steps + 119100000 * steps + 428 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 396 cost(5625000000 + 1146000000 * waves + 329100000 * wave_steps + 3559000 * tiles + 318500 * tile_steps + 190200000 * steps + 525500 * outputs + 761 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(9338000 * waves + 349500000 * wave_steps + 4276000 * tiles + 627500 * tile_steps + 340100000 * steps + 10441 * outputs + 744 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 264 cost(3849000000 + 55260000 * waves + 157200000 * wave_steps + 481100 * tiles + 2821000 * tile_steps + 7086000 * steps + 94141 * outputs + 460 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1609000000 + 97850000 * waves + 5785000 * wave_steps + 1274000 * tiles + 1725000 * tile_steps + 171200000 * steps + 65051 * outputs + 735 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1802000000 + 447900000 * waves + 316300000 * wave_steps + 3097000 * tiles + 81740000 * steps + 43071 * outputs + 317 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1639000000 + 523100000 * waves + 360500000 * wave_steps + 910800 * tiles + 204000 * tile_steps + 49620000 * steps + 446 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1284000000 + 466200000 * waves + 186300000 * wave_steps + 2701000 * tiles + 1245000 * tile_steps + 136900000 * steps + 48291 * outputs + 255 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1967000000 + 1274000000 * waves + 602300000 * wave_steps + 226900 * tile_steps + 74800000 * steps + 52411 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 396 cost(5955000000 + 235900000 * waves + 204500000 * wave_steps + 2894000 * tiles + 837000 * tile_steps + 144851 * outputs + 839 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 528 cost(1978000000 + 160300000 * waves + 246400000 * wave_steps + 753700 * tiles + 1985000 * tile_steps + 1737000 * outputs + 897 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1088000000 + 220900000 * waves + 36780000 * wave_steps + 1125000 * tiles + 1887000 * tile_steps + 235000000 * steps + 5202 * outputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1627000000 + 181600000 * waves + 247700000 * wave_steps + 1279000 * tiles + 367400 * tile_steps + 187000000 * steps + 2266000 * outputs + 501 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(1099000000 + 359600000 * waves + 641600000 * wave_steps + 674300 * tiles + 508300 * tile_steps + 160400000 * steps + 674600 * outputs + 1542 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 792 cost(117800000 * waves + 154400000 * wave_steps + 3800000 * tiles + 1881000 * tile_steps + 329300000 * steps + 677 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(3524000000 + 3512000000 * waves + 426400000 * wave_steps + 1194000 * tile_steps + 13170000 * steps + 452800 * outputs + 726 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(53000000 + 1336000 * waves + 28460000 * wave_steps + 856900 * tiles + 2155000 * tile_steps + 676500000 * steps + 40980 * outputs + 730 * inputs)
                  @skinny_16x2x256_in2_la4 slots 1056 cost(741100000 * waves + 435100000 * wave_steps + 3116000 * tiles + 2021000 * tile_steps + 124300000 * steps + 971 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1600000000 + 20420000 * wave_steps + 248500 * tiles + 1742000 * tile_steps + 158100000 * steps + 37960 * outputs + 832 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(1368000000 + 501600000 * wave_steps + 1164000 * tiles + 1616000 * tile_steps + 33620000 * steps + 239100 * outputs + 1761 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 792 cost(604000000 + 10440000 * waves + 458100000 * wave_steps + 95040 * tiles + 2178000 * tile_steps + 234200000 * steps + 60530 * outputs + 695 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(2899000000 + 673400000 * waves + 477500000 * wave_steps + 1355000 * tiles + 1027000 * tile_steps + 173000000 * steps + 62110 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(4210000000 + 1207000000 * waves + 563900000 * wave_steps + 824900 * tiles + 1398000 * tile_steps + 254400000 * steps + 336100 * outputs + 552 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 4096 {
              gemm.range m upto 16 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(1134000000 + 426000000 * waves + 12230000 * wave_steps + 4068000 * tiles + 2339000 * tile_steps + 431500000 * steps + 120256 * outputs + 673 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 528 cost(1226000000 + 137800000 * waves + 221500000 * wave_steps + 1599000 * tiles + 2105000 * tile_steps + 73406 * outputs + 466 * inputs)
                  @skinny_16x1x256_sk4_f1_in1 slots 528 cost(1230000000 + 546700000 * waves + 511500000 * wave_steps + 2207000 * tiles + 1335000 * tile_steps + 121000000 * steps + 535756 * outputs + 327 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(555000000 + 20020000 * wave_steps + 190600 * tiles + 1679000 * tile_steps + 233600000 * steps + 195456 * outputs + 166 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(365500000 * waves + 215200000 * wave_steps + 357800 * tiles + 105200 * tile_steps + 119200000 * steps + 70 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(277000000 + 339000000 * waves + 259900000 * wave_steps + 2505000 * tiles + 371000 * tile_steps + 128300000 * steps + 196456 * outputs + 324 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(497000000 + 758600000 * waves + 619800000 * wave_steps + 2030000 * tiles + 515000 * tile_steps + 218100000 * steps + 221156 * outputs + 1124 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(6849000000 + 1191000000 * waves + 586500000 * wave_steps + 2330000 * tiles + 2183000 * tile_steps + 78440000 * steps + 3822656 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(55000000 + 545400000 * waves + 40260000 * wave_steps + 360000 * tiles + 2102000 * tile_steps + 573600000 * steps + 4902 * outputs + 522 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 528 cost(1158000000 + 239900000 * waves + 282400000 * wave_steps + 539400 * tiles + 2125000 * tile_steps + 242000 * steps + 1177000 * outputs + 737 * inputs)
                  @skinny_16x1x256_sk4_f1_in1 slots 528 cost(616000000 + 319800000 * waves + 581900000 * wave_steps + 1028000 * tiles + 1561000 * tile_steps + 191300000 * steps + 81530 * outputs + 472 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(36070000 * waves + 213200000 * wave_steps + 967400 * tiles + 246400 * tile_steps + 139800000 * steps + 4800 * outputs + 1112 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(1133000000 + 317800000 * waves + 672900000 * wave_steps + 1406000 * tiles + 210500 * tile_steps + 150100000 * steps + 192500 * outputs + 1772 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3242000000 + 538100000 * waves + 600800000 * wave_steps + 111000 * tiles + 129600 * tile_steps + 98610000 * steps + 231000 * outputs + 471 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(5426000000 + 2171000000 * waves + 593600000 * wave_steps + 352100 * tiles + 2403000 * tile_steps + 46330000 * steps)
                }
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(1347000000 + 53620 * waves + 11100000 * wave_steps + 2949000 * tiles + 2179000 * tile_steps + 693200000 * steps + 140300 * outputs + 751 * inputs)
                @skinny_16x1x256_sk4_f1_in1 slots 528 cost(1091000000 + 838700000 * waves + 388800000 * wave_steps + 1936000 * tile_steps + 570600000 * steps + 101200 * outputs + 721 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(799000000 + 883200 * wave_steps + 2765000 * tiles + 1820000 * tile_steps + 219100000 * steps + 203100 * outputs + 646 * inputs)
                @skinny_4x16x256_lb4 slots 132 cost(896200000 * waves + 40400000 * wave_steps + 6009000 * tiles + 1974000 * tile_steps + 562600000 * steps + 996 * inputs)
                @skinny_4x16x256_sk8_f1 slots 264 cost(175000000 + 403400000 * waves + 554400000 * wave_steps + 777800 * tiles + 935000 * tile_steps + 1269000 * steps + 519200 * outputs + 1801 * inputs)
                @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3572000000 + 1130000000 * waves + 711000000 * wave_steps + 93600 * tile_steps + 158900000 * steps + 147300 * outputs + 38 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(9459000000 + 888200000 * waves + 614000000 * wave_steps + 1229000 * tiles + 2107000 * tile_steps + 2849 * outputs + 344 * inputs)
                @tiled_64x64x16_sk32_f1_im8 slots 396 cost(9559000000 + 2439000000 * waves + 427300000 * wave_steps + 1915000 * tiles + 3173000 * tile_steps + 16070000 * steps + 24130 * outputs)
              }
            }
          }
        }
      } otherwise {
        gemm.range k mod 4 upto 0 {
          gemm.range m * n * batch upto 131072 {
            gemm.range n mod 4 upto 0 {
              gemm.range k upto 768 {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(85900000 + 6635000 * waves + 33850000 * wave_steps + 53860 * tiles + 158400 * tile_steps + 67270000 * steps + 871 * outputs + 17 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(4894000 * waves + 8765000 * wave_steps + 63120 * tiles + 319100 * tile_steps + 88280000 * steps + 1470 * outputs + 40 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(16300000 + 48410000 * waves + 30840000 * wave_steps + 343800 * tiles + 3105 * tile_steps + 18760000 * steps + 629 * outputs + 38 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(161100000 + 28880000 * waves + 36750000 * wave_steps + 76030 * tiles + 41030 * tile_steps + 12280000 * steps + 1096 * outputs + 105 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(183400000 + 34180000 * waves + 19420000 * wave_steps + 104300 * tiles + 228100 * tile_steps + 3063000 * steps + 861 * outputs + 25 * inputs)
                  @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(53500000 + 127300000 * waves + 59520000 * wave_steps + 421200 * tiles + 26590 * tile_steps + 1638 * steps + 715 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(15300000 + 48430000 * waves + 33870000 * wave_steps + 140000 * tiles + 52420 * tile_steps + 19210000 * steps + 97 * outputs + 77 * inputs)
                  @tiled_64x64x16 slots 132 cost(22100000 + 74430000 * waves + 53260000 * wave_steps + 5667 * tiles + 241200 * tile_steps + 34050000 * steps + 49 * inputs)
                }
              } otherwise {
                gemm.range k upto 8192 {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(1038000000 + 103300000 * waves + 235800000 * wave_steps + 1101000 * tiles + 1222000 * tile_steps + 288000000 * steps + 16560 * outputs + 371 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(1617000000 + 205000000 * waves + 34290000 * wave_steps + 2036000 * tiles + 2475000 * tile_steps + 232500000 * steps + 39420 * outputs + 680 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1225000000 + 662300000 * waves + 256000000 * wave_steps + 166000000 * steps + 8265 * outputs + 179 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2023000000 + 612000000 * waves + 264900000 * wave_steps + 1731000 * tiles + 603200 * tile_steps + 10970000 * steps + 3384 * outputs + 206 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1377000000 + 517900000 * waves + 279300000 * wave_steps + 4418000 * tiles + 399800 * tile_steps + 1371 * outputs + 359 * inputs)
                    @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(734400000 * waves + 510600000 * wave_steps + 519300 * tiles + 324200 * tile_steps + 119200000 * steps + 3143 * outputs + 118 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(2407000000 + 716200000 * waves + 390500000 * wave_steps + 9344000 * tiles + 722900 * tile_steps + 101000000 * steps + 7941 * outputs + 52 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(5060000000 + 159000000 * waves + 483300000 * wave_steps + 63290 * tiles + 127100 * tile_steps + 30290000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(311100000 * wave_steps + 336000 * tile_steps + 205000000 * steps + 407 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 264 cost(18880000000 + 353700000 * waves + 486800000 * wave_steps + 1365000 * tiles + 1029000 * tile_steps + 577000000 * steps + 316300 * outputs + 127 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(5710000000 + 252100000 * waves + 93230000 * wave_steps + 6048000 * tiles + 756600 * tile_steps + 192500000 * steps + 151500 * outputs + 121 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(253100000 * wave_steps + 352800 * tile_steps + 150900000 * steps)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2934000000 + 117000000 * waves + 239600000 * wave_steps + 3486000 * tiles + 639900 * tile_steps + 162500000 * steps + 138400 * outputs + 87 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(3487000000 + 2196000000 * waves + 381600000 * wave_steps + 263500 * tiles + 749500 * tile_steps + 184900000 * steps + 10210 * outputs + 89 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 396 cost(13130000000 + 431400000 * waves + 127300000 * wave_steps + 2547000 * tiles + 891600 * tile_steps + 19690 * outputs + 603 * inputs)
                    @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2223000000 + 1478000000 * waves + 436600000 * wave_steps + 2109000 * tiles + 226400 * tile_steps + 62480000 * steps + 1634 * outputs + 66 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 192 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4 slots 1056 cost(36920000 * waves + 491000000 * wave_steps + 573700 * tiles + 1877000 * tile_steps + 1792000 * steps + 6179 * outputs + 1135 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1725000000 + 49010000 * waves + 56500000 * wave_steps + 377100 * tiles + 1328000 * tile_steps + 173800000 * steps + 39980 * outputs + 462 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(1396000000 + 595700000 * waves + 584300000 * wave_steps + 4462000 * tiles + 184000 * tile_steps + 246800000 * steps + 5904 * outputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1594000000 + 687600000 * waves + 394000000 * wave_steps + 5401000 * tiles + 1020000 * tile_steps + 133100000 * steps + 2973 * outputs + 225 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 slots 132 cost(4984000000 + 472300000 * waves + 275200000 * wave_steps + 9344000 * tiles + 2728000 * tile_steps + 233600000 * steps + 165 * outputs + 70 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(400000000 + 57840000 * waves + 255300000 * wave_steps + 2819000 * tiles + 739600 * tile_steps + 163700000 * steps + 188 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(7010000000 + 736400000 * waves + 353700000 * wave_steps + 548000 * tiles + 1150000 * tile_steps + 258830 * outputs + 607 * inputs)
                  @tiled_64x64x16 slots 132 cost(649000000 + 300300000 * waves + 515900000 * wave_steps + 241600 * tile_steps + 205900000 * steps + 4360 * outputs + 1482 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(556000000 + 2913000 * waves + 19250000 * wave_steps + 375200 * tiles + 1792000 * tile_steps + 913300000 * steps + 1875 * outputs + 678 * inputs)
                  @skinny_16x2x256_in2_la4 slots 1056 cost(796000000 + 65840000 * wave_steps + 351800 * tiles + 2445000 * tile_steps + 176000000 * steps + 943 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 792 cost(80600000 * waves + 139600000 * wave_steps + 178900 * tiles + 2196000 * tile_steps + 1177000000 * steps + 44570 * outputs + 608 * inputs)
                  @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(2299000000 + 249000000 * waves + 338400000 * wave_steps + 2578000 * tiles + 1446000 * tile_steps + 46210000 * steps + 45110 * outputs + 296 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(1480000000 + 70960000 * waves + 255000000 * wave_steps + 517400 * tile_steps + 172500000 * steps + 2635 * outputs + 6 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(9169000000 + 968600000 * waves + 580000000 * wave_steps + 442000 * tiles + 894000 * tile_steps + 395000000 * steps + 134500 * outputs + 841 * inputs)
                  @tiled_64x64x16_sk32_f1_im8 slots 396 cost(5473000000 + 127500000 * waves + 244600000 * wave_steps + 163000 * tiles + 3314000 * tile_steps + 139300000 * steps + 35940 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 1024 {
              gemm.range n mod 4 upto 0 {
                gemm.range m * n * batch upto 1048576 {
                  gemm.range m * n * batch upto 393216 {
                    gemm.cheapest {
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(148000000 + 119700000 * waves + 259300000 * wave_steps + 1860000 * tiles + 791900 * tile_steps + 3771000 * steps + 4108 * outputs + 270 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(658200000 * waves + 486900000 * wave_steps + 4986000 * tiles + 857700 * tile_steps + 27700000 * steps + 777 * outputs + 34 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(1596000000 + 930800000 * waves + 546500000 * wave_steps + 2217000 * tiles + 35720 * tile_steps + 138000000 * steps + 1634 * outputs + 156 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(184000000 + 79650000 * waves + 241100000 * wave_steps + 2039000 * tiles + 551500 * tile_steps + 130900000 * steps + 76 * outputs + 294 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(2604000000 + 355500000 * waves + 395800000 * wave_steps + 816700 * tiles + 618300 * tile_steps + 236700000 * steps + 13094 * outputs + 7 * inputs)
                      @tiled_64x64x16 slots 132 cost(430000000 + 147300000 * waves + 593000000 * wave_steps + 492600 * tile_steps + 137200000 * steps + 602 * outputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1109000000 + 355600000 * wave_steps + 4814 * tile_steps + 264500000 * steps + 1306 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(3292000000 + 594300000 * waves + 386800000 * wave_steps + 237200 * tiles + 131600000 * steps + 694 * outputs + 610 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(1450000000 + 110600 * tiles + 2182000 * tile_steps + 1280000000 * steps + 910 * outputs + 1025 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(1607000000 + 376700000 * waves + 813000000 * wave_steps + 4612000 * tiles + 932800 * tile_steps + 98290000 * steps + 273 * outputs + 596 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(1226000000 + 237800000 * waves + 532700000 * wave_steps + 6276000 * tiles + 203700 * tile_steps + 3406 * outputs + 231 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(1990000000 + 1070000000 * waves + 516500000 * wave_steps + 5135000 * tiles + 1032000 * tile_steps + 49400000 * steps)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(227900000 * waves + 222900000 * wave_steps + 942300 * tiles + 573600 * tile_steps + 160700000 * steps + 1758 * outputs + 366 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(3186000000 + 486900000 * waves + 354800000 * wave_steps + 5417000 * tiles + 639400 * tile_steps + 6822000 * steps + 844 * outputs + 119 * inputs)
                      @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1108000000 + 145000000 * waves + 389200000 * wave_steps + 1900000 * tiles + 657300 * tile_steps + 167300000 * steps + 378 * outputs + 209 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(3220000000 + 313500000 * waves + 397800000 * wave_steps + 1246000 * tiles + 163900 * tile_steps + 177000000 * steps + 5765 * outputs + 6 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(1171100000 + 847300 * waves + 649400 * wave_steps + 6420 * tiles + 453700 * tile_steps + 86680000000 * steps + 409 * outputs + 1954 * inputs)
                    @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(1892000000 * waves + 669100000 * wave_steps + 14950000 * tiles + 13690 * tile_steps + 93900000 * steps + 1719 * outputs + 293 * inputs)
                    @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(46100000 + 272600000 * waves + 521100000 * wave_steps + 6364000 * tiles + 130200 * tile_steps + 648900000 * steps + 1051 * outputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(5043100000 + 397700000 * waves + 729600000 * wave_steps + 1324000 * tiles + 662200 * tile_steps + 367 * outputs + 672 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(3308100000 + 154000000 * waves + 184600000 * wave_steps + 563800 * tiles + 561500 * tile_steps + 456000000 * steps + 1571 * outputs + 312 * inputs)
                    @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(5913100000 + 438400000 * waves + 326600000 * wave_steps + 7037000 * tiles + 227100 * tile_steps + 67070000 * steps + 1836 * outputs + 130 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(1863100000 + 347300000 * waves + 381400000 * wave_steps + 1714000 * tiles + 428600 * tile_steps + 400200000 * steps + 934 * inputs)
                    @tiled_64x64x16_im8_la4_lb4 slots 132 cost(1716100000 + 259400000 * waves + 363000000 * wave_steps + 1081000 * tiles + 480600 * tile_steps + 224500000 * steps + 869 * outputs + 123 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 64 {
                  gemm.range n upto 2048 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(2081000000 + 79190000 * waves + 91500000 * wave_steps + 792100 * tiles + 6449000 * tile_steps + 572000000 * steps + 1340 * outputs + 869 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(628000000 + 341400000 * waves + 563700000 * wave_steps + 1353 * tiles + 823800 * tile_steps + 711100000 * steps + 3105 * outputs)
                      @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(2863000000 + 195700000 * waves + 519500000 * wave_steps + 1824000 * tiles + 3092000 * tile_steps + 306700000 * steps + 74 * outputs + 163 * inputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(28030000 * waves + 115700000 * wave_steps + 1160000 * tiles + 1850000 * tile_steps + 31870000 * steps + 1966 * outputs + 227 * inputs)
                      @tiled_64x64x16 slots 132 cost(530000000 + 245000000 * waves + 506100000 * wave_steps + 71050 * tile_steps + 143100000 * steps + 1923 * outputs + 713 * inputs)
                      @tiled_64x64x16_im8_la4 slots 132 cost(1071000000 + 374000000 * waves + 449300000 * wave_steps + 228700 * tiles + 123800 * tile_steps + 268700000 * steps + 289 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(1798000000 + 138800 * waves + 839200000 * wave_steps + 813 * tiles + 589100 * tile_steps + 803300000 * steps + 1105 * outputs + 454 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(3839000000 + 363600000 * waves + 396100000 * wave_steps + 1786000 * tiles + 816300 * tile_steps + 236900000 * steps + 455 * outputs + 393 * inputs)
                      @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(1313000000 + 205400000 * waves + 823500000 * wave_steps + 331500 * tiles + 223100 * tile_steps + 1809000000 * steps + 132 * outputs)
                      @tiled_64x64x16_im8_la4 slots 132 cost(349100000 * waves + 445000000 * wave_steps + 518300 * tiles + 162200 * tile_steps + 1452 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(14850500000 + 4355000 * waves + 4167000 * wave_steps + 32920 * tiles + 1430000 * tile_steps + 7703000000 * steps + 2156 * outputs + 980 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(754500000 + 490700000 * waves + 555000000 * wave_steps + 252000 * tiles + 850600 * tile_steps + 58680000 * steps + 4120 * outputs + 365 * inputs)
                    @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(3326500000 + 584600000 * waves + 520700000 * wave_steps + 594800 * tiles + 106800 * tile_steps + 153600000 * steps + 2170 * outputs + 307 * inputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(10240500000 + 477400000 * waves + 682100000 * wave_steps + 6259000 * tiles + 768000 * tile_steps + 690700 * steps + 155 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(107900000 * waves + 254600000 * wave_steps + 2543000 * tiles + 40420 * tile_steps + 182200000 * steps + 2546 * outputs + 265 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(4912500000 + 524800000 * waves + 379900000 * wave_steps + 1145000 * tiles + 425900 * tile_steps + 132400000 * steps + 55 * outputs + 72 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(6839500000 + 614600000 * waves + 365200000 * wave_steps + 2138000 * tiles + 3509000 * steps + 6648 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range n mod 4 upto 0 {
                gemm.range n upto 3072 {
                  gemm.range m * n * batch upto 786432 {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(2116000 * tile_steps + 809 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2039100000 + 1129000000 * waves + 293400000 * wave_steps + 11400000 * tiles + 123400 * tile_steps + 23600000 * steps + 4011 * outputs + 188 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(962100000 + 973400000 * waves + 511400000 * wave_steps + 6490000 * tiles + 396700 * tile_steps + 68760000 * steps + 2681 * outputs + 322 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(1805100000 + 1476000000 * waves + 538400000 * wave_steps + 3575000 * tiles + 306400 * tile_steps + 117200000 * steps + 798 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(2055100000 + 862200000 * waves + 240700000 * wave_steps + 11060000 * tiles + 78560 * tile_steps + 107200000 * steps + 4176 * outputs + 333 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 396 cost(36000000 + 517000000 * waves + 218900000 * wave_steps + 887600 * tiles + 514700 * tile_steps + 8730000 * steps + 129000 * outputs + 949 * inputs)
                      @tiled_64x32x32_sk4_f1_im8_in8_la4_lb4_sl4 slots 132 cost(6473100000 + 155900000 * waves + 371900000 * wave_steps + 5484000 * tiles + 432400 * tile_steps + 18480 * outputs + 308 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(4094100000 + 876700000 * waves + 361600000 * wave_steps + 3722000 * tiles + 8839 * tile_steps + 332000000 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(39910000000 + 42870000 * waves + 3818000 * wave_steps + 389900 * tiles + 2173000 * tile_steps + 1660000000 * steps + 5119 * outputs + 1114 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(13220000000 + 11580000000 * waves + 715500000 * wave_steps + 4961000 * tiles + 1287000 * steps + 89 * outputs + 894 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(13540000000 + 960800000 * waves + 498400000 * wave_steps + 7822000 * tiles + 402300 * tile_steps + 333500000 * steps + 6805 * outputs + 174 * inputs)
                      @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 slots 132 cost(41400000000 + 976800000 * waves + 324100000 * wave_steps + 10200000 * tiles + 1955000 * tile_steps + 1015000000 * steps + 26900 * outputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(606100000 * waves + 255000000 * wave_steps + 5308000 * tiles + 32270 * tile_steps + 232300000 * steps + 279 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(10970000000 + 2508000000 * waves + 367200000 * wave_steps + 5155000 * tiles + 55220 * tile_steps + 35990000 * steps + 2130 * outputs + 92 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(136600000 + 615500000 * waves + 342800000 * wave_steps + 3940000 * tiles + 346800 * tile_steps + 167300000 * steps + 7601 * outputs + 80 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 24576 {
                    gemm.cheapest {
                      @skinny_4x16x256_lb4 slots 132 cost(57639400000 + 214500000 * waves + 277900000 * wave_steps + 1421000 * tiles + 33930 * tile_steps + 1699000000 * steps + 23570 * outputs + 672 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(35889400000 + 10610000000 * waves + 684200000 * wave_steps + 2056000 * tiles + 208000 * tile_steps + 4735000 * steps + 345 * outputs + 960 * inputs)
                      @tiled_32x32x64_in8_la4_lb4_sl8 slots 132 cost(6151400000 + 911400000 * waves + 422600000 * wave_steps + 4981000 * tiles + 845400 * tile_steps + 127600000 * steps + 5552 * outputs + 136 * inputs)
                      @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(6618400000 + 917100000 * waves + 223800000 * wave_steps + 2734000 * tiles + 2128000 * tile_steps + 63230000 * steps + 29730 * outputs + 308 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(4428400000 + 2499000000 * waves + 470700000 * wave_steps + 13550000 * tiles + 444500 * tile_steps + 471500000 * steps + 4900 * outputs)
                      @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 slots 132 cost(9336400000 + 1214000000 * waves + 289000000 * wave_steps + 5187000 * tiles + 2544000 * tile_steps + 388600000 * steps + 18230 * outputs + 99 * inputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(3714000000 * waves + 346600000 * wave_steps + 17260000 * tiles + 114300 * tile_steps + 233400000 * steps + 428 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(7653400000 + 1196000000 * waves + 374800000 * wave_steps + 4106000 * tiles + 130100 * tile_steps + 154400000 * steps + 6612 * outputs + 382 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_1x16x256_im1_lb4 slots 132 cost(97060000000 + 65540000 * waves + 1500000 * wave_steps + 496800 * tiles + 1484000 * tile_steps + 4395000000 * steps + 30633 * outputs + 544 * inputs)
                      @tiled_128x128x8_im8_in8_la4_lb4_r128 slots 132 cost(79780000000 + 6651000000 * waves + 589800000 * wave_steps + 14730000 * tiles + 933500 * tile_steps + 864500 * steps + 527 * inputs)
                      @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(97670000000 + 1056000000 * waves + 337400000 * wave_steps + 7623000 * tiles + 1516000 * tile_steps + 63060000 * steps + 3788 * outputs)
                      @tiled_64x64x16_im8_in8_la4_lb4_sl2_r168 slots 132 cost(47920000000 + 1835000000 * waves + 309400000 * wave_steps + 13060000 * tiles + 397200 * tile_steps + 43530000 * steps + 2623 * outputs + 473 * inputs)
                      @tiled_64x64x16_sk4_f1_im8_la4_lb4 slots 132 cost(1268000000 * waves + 221100000 * wave_steps + 5158000 * tiles + 1628000 * tile_steps + 542600000 * steps + 6797 * outputs + 341 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m upto 96 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(20090000000 + 67880000 * waves + 12910000 * wave_steps + 852300 * tiles + 1697000 * tile_steps + 61130000 * steps + 30280 * outputs + 598 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(1610000000 * waves + 390800000 * wave_steps + 11310000 * tiles + 885500 * tile_steps + 448900000 * steps + 35980 * outputs + 243 * inputs)
                    @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(21220000000 + 190800 * waves + 503200000 * wave_steps + 418200 * tile_steps + 668600000 * steps + 1585 * outputs + 87 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 slots 132 cost(26920000000 + 1151000000 * waves + 288700000 * wave_steps + 4279000 * tiles + 2122000 * tile_steps + 166800000 * steps + 27590 * outputs + 169 * inputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(168900000000 + 17090000 * waves + 667100000 * wave_steps + 117300 * tiles + 410600 * tile_steps + 588500000 * steps + 25 * outputs + 343 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 396 cost(29850000000 + 2452000000 * waves + 512400000 * wave_steps + 5990000 * tiles + 1994000 * tile_steps + 475400 * steps + 146900 * outputs + 3 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(17620000000 + 2732000000 * waves + 366500000 * wave_steps + 8238000 * tiles + 607600 * tile_steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_32x32x64_sk4_f1_in8_la4_sl8 slots 132 cost(14560000000 + 920900000 * waves + 520300000 * wave_steps + 4296000 * tiles + 278700 * tile_steps + 393200000 * steps)
                    @tiled_40x64x32_im10_v2_la4_sl2 slots 132 cost(9378000000 + 3551000000 * waves + 482700000 * wave_steps + 32230000 * tiles + 397700 * tile_steps + 201800000 * steps + 2251 * outputs + 385 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_la4_sl2 slots 132 cost(30550000000 + 1342000000 * waves + 228700000 * wave_steps + 12850000 * tiles + 2621000 * tile_steps + 162900000 * steps + 11320 * outputs + 240 * inputs)
                    @tiled_64x128x16_im8_in8_la4_r168 slots 132 cost(25970000000 + 11130000000 * waves + 700400000 * wave_steps + 67010000 * tiles + 427400 * tile_steps + 140800000 * steps + 224 * outputs + 399 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(358300000 + 227500000 * wave_steps + 403800 * tile_steps + 303900000 * steps + 27520 * outputs + 20 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 792 cost(61480000000 + 380200000 * waves + 95540 * tiles + 1308000 * tile_steps + 125800 * outputs + 1020 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(3503000000 * waves + 377300000 * wave_steps + 24890000 * tiles + 321000 * tile_steps + 487600000 * steps + 6352 * outputs + 217 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(1538000000 + 2188000000 * waves + 369800000 * wave_steps + 11610000 * tiles + 368500 * tile_steps + 236400000 * steps + 3877 * outputs + 229 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 196608 {
            gemm.range k upto 512 {
              gemm.range m * n * batch upto 98304 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(42940000 * waves + 40200000 * wave_steps + 90330 * tiles + 1999000 * tile_steps + 1186000000 * steps + 8156 * outputs + 1054 * inputs)
                  @skinny_4x16x256 slots 132 cost(246000000 + 2912000 * waves + 18630000 * wave_steps + 870400 * tiles + 2151000 * tile_steps + 687600000 * steps + 26906 * outputs + 2764 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(125000000 + 56830000 * waves + 50650000 * wave_steps + 744300 * tiles + 2666000 * tile_steps + 545900000 * steps + 1489 * outputs + 714 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(1620000000 + 8925000 * waves + 758800000 * wave_steps + 16 * tile_steps + 403400000 * steps + 9406 * outputs + 1369 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(876000000 + 699500000 * waves + 691800000 * wave_steps + 1096000 * tiles + 555100 * tile_steps + 241400000 * steps + 258 * outputs + 5 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 396 cost(2629000000 + 103500000 * waves + 607100000 * wave_steps + 1225000 * tiles + 1920000 * tile_steps + 337600000 * steps + 9356 * outputs + 447 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(597000000 + 205300000 * waves + 467400000 * wave_steps + 2556000 * tiles + 125500 * tile_steps + 608000000 * steps)
                  @tiled_64x64x16 slots 132 cost(302000000 + 124000000 * waves + 581000000 * wave_steps + 7528 * tiles + 37710 * tile_steps + 286800000 * steps + 4510 * outputs + 3486 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_4x16x256 slots 132 cost(40660000 * waves + 39380000 * wave_steps + 1132000 * tiles + 1752000 * tile_steps + 3939000000 * steps + 19250 * outputs + 1724 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(3410000000 + 94310000 * waves + 859500000 * wave_steps + 352200000 * steps)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(2589000000 + 600100000 * waves + 442700000 * wave_steps + 3759000 * tiles + 796100 * tile_steps + 317000000 * steps + 1883 * outputs + 561 * inputs)
                  @tiled_40x64x32_im10_v2_sl2 slots 132 cost(2731000000 + 887100000 * waves + 773200000 * wave_steps + 3155000 * tiles + 196600 * tile_steps + 270100000 * steps + 97 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(2279000000 + 177200000 * waves + 336800000 * wave_steps + 843600 * tiles + 789800 * tile_steps + 486100000 * steps + 6084 * outputs + 23 * inputs)
                  @tiled_64x64x16 slots 132 cost(1493000000 + 557300000 * wave_steps + 1678000 * tiles + 598000 * tile_steps + 401900000 * steps + 3344 * inputs)
                  @tiled_64x64x16_im8 slots 132 cost(2994000000 + 113500000 * waves + 438200000 * wave_steps + 22910 * tiles + 52860 * tile_steps + 579500000 * steps + 5705 * outputs + 1076 * inputs)
                  @tiled_64x64x16_sk4_f1_im8 slots 132 cost(3674000000 + 446800000 * waves + 324600000 * wave_steps + 2029000 * tiles + 15120 * outputs + 2679 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 16 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(2001000000 + 106100 * tiles + 1920000 * tile_steps + 537100000 * steps + 11665 * outputs + 605 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1032000000 + 127600000 * waves + 7352000 * wave_steps + 1498000 * tiles + 1683000 * tile_steps + 271000000 * steps + 618 * inputs)
                  @skinny_4x16x256 slots 132 cost(109800000 * waves + 59070000 * wave_steps + 2188000 * tiles + 2828000 * tile_steps + 531400000 * steps + 78575 * outputs + 1838 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(885000000 + 199700000 * waves + 26730000 * wave_steps + 1725000 * tiles + 2471000 * tile_steps + 463300000 * steps + 71185 * outputs + 901 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 264 cost(7898000000 + 64800000 * waves + 655500000 * wave_steps + 202000 * tiles + 368300 * tile_steps + 21320000 * steps + 418825 * outputs + 1723 * inputs)
                  @tiled_32x32x64_in8_sl8 slots 132 cost(1621000000 + 3330000000 * waves + 554400000 * wave_steps + 661200 * tiles + 774100 * tile_steps + 118500000 * steps + 31895 * outputs)
                  @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(5893000000 + 1081000000 * waves + 572200000 * wave_steps + 1832000 * tiles + 891700 * tile_steps + 69440000 * steps + 2455 * outputs + 251 * inputs)
                  @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(6681000000 + 908500000 * waves + 485400000 * wave_steps + 5802000 * tiles + 1615000 * tile_steps + 133400000 * steps + 43315 * outputs)
                }
              } otherwise {
                gemm.range n upto 24 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(738000000 + 26560000 * waves + 89880000 * wave_steps + 190100 * tiles + 1557000 * tile_steps + 779600000 * steps + 42600 * outputs + 783 * inputs)
                    @skinny_4x16x256 slots 132 cost(147600000 * waves + 81020000 * wave_steps + 1368000 * tiles + 2099000 * tile_steps + 582200000 * steps + 2961 * outputs + 2067 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(1433000000 + 76070000 * waves + 10950000 * wave_steps + 507500 * tiles + 2361000 * tile_steps + 748200000 * steps + 794 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(2489000000 + 1392000000 * waves + 620300000 * wave_steps + 7483000 * tiles + 292900 * tile_steps + 131300000 * steps + 1936 * outputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3789000000 + 432900000 * waves + 566100000 * wave_steps + 1815000 * tiles + 657300 * tile_steps + 291800000 * steps + 30260 * outputs + 289 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 396 cost(2973000000 + 51370000 * waves + 562900000 * wave_steps + 2244000 * tiles + 1892000 * tile_steps + 368600000 * steps + 22040 * outputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(9581000000 + 308500000 * wave_steps + 465500 * tiles + 2323000 * tile_steps + 34670000 * steps + 183300 * outputs + 510 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_4x16x256 slots 132 cost(56070000 * waves + 49230000 * wave_steps + 2167000 * tiles + 2428000 * tile_steps + 509600000 * steps + 46590 * outputs + 2775 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(3396000000 + 2215000000 * waves + 622200000 * wave_steps + 1659 * tile_steps + 104600000 * steps + 27830 * outputs + 481 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(2077000000 + 1476000000 * waves + 638300000 * wave_steps + 5753000 * tiles + 270600 * tile_steps + 95680000 * steps + 21560 * outputs + 420 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(8386000000 + 1750000000 * waves + 458300000 * wave_steps + 5349000 * tiles + 1848000 * tile_steps + 188000000 * steps + 142 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(5600000000 + 907500000 * waves + 579700000 * wave_steps + 1006000 * tiles + 2286000 * tile_steps + 15030000 * steps + 202600 * outputs + 82 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 396 cost(7768000000 + 78300000 * waves + 438500000 * wave_steps + 2877000 * tiles + 2978000 * tile_steps + 57850000 * steps + 97760 * outputs + 55 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(2916000000 + 2565000000 * waves + 440200000 * wave_steps + 10220000 * tiles + 2860 * tile_steps + 196400000 * steps + 19680 * outputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 768 {
              gemm.range m upto 128 {
                gemm.range m upto 32 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(9150200000 + 9955000 * waves + 8650000 * wave_steps + 75660 * tiles + 1465000 * tile_steps + 3193000000 * steps + 4739 * outputs + 889 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(511500 * waves + 4083000 * wave_steps + 4165 * tiles + 2412000 * tile_steps + 590200000 * steps + 3637 * outputs + 1073 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(4766200000 + 121500000 * waves + 781200000 * wave_steps + 1173000000 * steps + 1244 * outputs + 2633 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(1670200000 + 430300000 * waves + 508800000 * wave_steps + 4180000 * tiles + 2006000 * tile_steps + 51930000 * steps + 5227 * outputs + 113 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(3356200000 + 502800000 * waves + 508500000 * wave_steps + 436200 * tiles + 254300 * tile_steps + 337500000 * steps + 4309 * outputs + 3 * inputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(4061200000 + 577300000 * waves + 634000000 * wave_steps + 62810 * tiles + 640700 * tile_steps + 160300000 * steps + 7104 * outputs + 137 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(1986200000 + 133100000 * waves + 475900000 * wave_steps + 2203000 * tiles + 488600 * tile_steps + 1061000000 * steps + 660 * outputs + 171 * inputs)
                    @tiled_64x64x16_im8_lb4 slots 132 cost(3328200000 + 125300000 * waves + 317100000 * wave_steps + 3528000 * tiles + 1466000 * tile_steps + 39800000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(2602000000 + 227400000 * waves + 709500000 * wave_steps + 2579000 * tile_steps + 815200000 * steps + 911 * outputs + 2 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(1313000000 + 966100000 * waves + 307400000 * wave_steps + 1806000 * tiles + 2498000 * tile_steps + 88790000 * steps)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(813000000 + 1030000000 * waves + 574500000 * wave_steps + 3088000 * tiles + 1584000 * tile_steps + 578 * outputs + 11 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(5243000000 + 1246000000 * waves + 684600000 * wave_steps + 3098000 * tiles + 1142000 * tile_steps + 424900000 * steps + 907 * outputs + 596 * inputs)
                    @tiled_64x64x16 slots 132 cost(109300000 * waves + 480900000 * wave_steps + 7169000 * tiles + 575300 * tile_steps + 118200000 * steps + 1164 * outputs + 881 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(1914000000 + 443400000 * wave_steps + 2108000 * tiles + 967700 * tile_steps + 377100000 * steps + 449 * outputs)
                    @tiled_64x64x16_im8_lb4 slots 132 cost(417000000 + 124000000 * waves + 370600000 * wave_steps + 2508000 * tiles + 585200 * tile_steps + 720700000 * steps + 271 * outputs + 128 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(1139000000 + 504200000 * waves + 118000000 * wave_steps + 1645000 * tiles + 2147000 * tile_steps + 7518 * outputs + 1359 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 3 {
                  gemm.range m * n * batch upto 25165824 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(3388000000 + 455200000 * waves + 37840000 * wave_steps + 5053000 * tiles + 808300 * tile_steps + 975600000 * steps + 1022 * outputs)
                      @tiled_64x64x16 slots 132 cost(177900000 * waves + 177900000 * wave_steps + 7125000 * tiles + 1084000 * tile_steps + 2632 * outputs)
                      @tiled_64x64x16_im8 slots 132 cost(1663000000 + 38850000 * waves + 38850000 * wave_steps + 5369000 * tiles + 370700 * tile_steps + 151800000 * steps + 449 * outputs + 14690 * inputs)
                      @tiled_64x64x16_im8_lb4 slots 132 cost(1103000000 + 60550000 * waves + 60550000 * wave_steps + 6234000 * tiles + 611800 * tile_steps + 89390000 * steps + 15330 * inputs)
                    }
                  } otherwise {
                    gemm.pick @tiled_128x128x8_im8_in8_r128
                  }
                } otherwise {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(4544000000 + 444300000 * waves + 687100000 * wave_steps + 2627000 * tiles + 1855000 * tile_steps + 800000000 * steps + 564 * outputs + 1438 * inputs)
                      @tiled_32x32x64_in8_sl8 slots 132 cost(785000000 + 711900000 * waves + 455600000 * wave_steps + 310100 * tiles + 1315000 * tile_steps + 178300000 * steps + 1712 * outputs)
                      @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(691000000 + 681200000 * waves + 489800000 * wave_steps + 1980000 * tiles + 1010000 * tile_steps + 10530000 * steps + 2148 * outputs + 2348 * inputs)
                      @tiled_64x128x16_im8_in8_r168 slots 132 cost(6449000000 + 321700000 * waves + 654900000 * wave_steps + 11500000 * tiles + 1173000 * tile_steps + 708200000 * steps + 815 * inputs)
                      @tiled_64x64x16 slots 132 cost(197500000 * waves + 434400000 * wave_steps + 4292000 * tiles + 894100 * tile_steps + 289200000 * steps + 2398 * outputs + 319 * inputs)
                      @tiled_64x64x16_im8_lb4 slots 132 cost(1277000000 + 7391000 * waves + 418700000 * wave_steps + 2641000 * tiles + 529700 * tile_steps + 228100000 * steps + 115 * outputs + 57 * inputs)
                    }
                  } otherwise {
                    gemm.range m upto 512 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(3067000000 + 111100000 * waves + 788400000 * wave_steps + 1453000 * tiles + 1596000 * tile_steps + 773400000 * steps + 1500 * outputs + 1724 * inputs)
                        @tiled_32x32x64_in8_sl8 slots 132 cost(583000000 * waves + 399900000 * wave_steps + 1359000 * tiles + 2058000 * tile_steps + 3874000 * steps + 6169 * outputs + 999 * inputs)
                        @tiled_40x64x32_im10_v2_sl2 slots 132 cost(1470000000 + 452600000 * waves + 584400000 * wave_steps + 4193000 * tiles + 70240 * tile_steps + 163300000 * steps + 3357 * outputs + 1551 * inputs)
                        @tiled_64x128x16_im8_in8_r168 slots 132 cost(8070000000 + 375000000 * waves + 806400000 * wave_steps + 3451000 * tiles + 452100 * tile_steps + 572200000 * steps + 825 * outputs + 1143 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(2262000000 + 245000000 * waves + 208300000 * wave_steps + 133400 * tiles + 1291000 * tile_steps + 723600000 * steps + 4633 * outputs + 1146 * inputs)
                        @tiled_64x64x16 slots 132 cost(376000000 + 357900000 * waves + 354400000 * wave_steps + 1842000 * tiles + 1886000 * tile_steps + 488400000 * steps + 2468 * outputs + 800 * inputs)
                        @tiled_64x64x16_im8 slots 132 cost(3892000000 + 73310000 * waves + 253900000 * wave_steps + 3218000 * tiles + 2194000 * tile_steps + 105500000 * steps + 579 * outputs + 245 * inputs)
                        @tiled_64x64x16_im8_lb4 slots 132 cost(2821000000 + 5218000 * tiles + 3749000 * tile_steps + 511900000 * steps)
                      }
                    } otherwise {
                      gemm.range n upto 96 {
                        gemm.cheapest {
                          @skinny_16x1x256_in1 slots 132 cost(10359000000 + 15600000 * waves + 161500000 * wave_steps + 118300 * tiles + 89900 * tile_steps + 3207000000 * steps + 7411 * outputs + 1038 * inputs)
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(3756000000 + 6449000 * waves + 800500000 * wave_steps + 334000 * tiles + 839300 * tile_steps + 980200000 * steps + 1610 * outputs + 307 * inputs)
                          @tiled_32x32x64_in8_sl8 slots 132 cost(610000000 + 497000000 * waves + 532500000 * wave_steps + 235100 * tiles + 1257000 * tile_steps + 357500000 * steps + 4578 * outputs + 1 * inputs)
                          @tiled_64x16x32_sk4_f1_sl2 slots 396 cost(4791000000 + 218200000 * waves + 332700000 * wave_steps + 117800 * tiles + 2392000 * tile_steps + 397100000 * steps + 10540 * outputs)
                          @tiled_64x16x32_sl2 slots 132 cost(647000000 + 268100000 * waves + 325800000 * wave_steps + 604700 * tiles + 451400 * tile_steps + 782500000 * steps + 3321 * outputs + 134 * inputs)
                          @tiled_64x64x16_im8 slots 132 cost(2055000000 + 136600000 * waves + 347100000 * wave_steps + 2997000 * tiles + 1065000 * tile_steps + 151400000 * steps + 722 * outputs + 2 * inputs)
                          @tiled_64x64x16_im8_lb4 slots 132 cost(1579000000 + 492100000 * waves + 395400000 * wave_steps + 1031000 * tiles + 174500 * tile_steps + 103900000 * steps + 409 * inputs)
                          @tiled_64x64x16_sk4_f1_im8 slots 132 cost(242400000 * waves + 409500000 * wave_steps + 564600 * tiles + 6968 * tile_steps + 8304 * outputs + 254 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(280500000 * waves + 759300000 * wave_steps + 877500 * tiles + 1429000 * tile_steps + 2318000000 * steps + 1082 * outputs)
                          @tiled_40x64x32_im10_v2_sl2 slots 132 cost(3336000000 + 922500000 * waves + 508400000 * wave_steps + 2013000 * tiles + 1137000 * tile_steps + 77630000 * steps + 3033 * outputs + 1015 * inputs)
                          @tiled_64x128x16_im8_in8_r168 slots 132 cost(9897000000 + 1289000000 * waves + 827800000 * wave_steps + 721 * tiles + 553700 * tile_steps + 4 * outputs + 385 * inputs)
                          @tiled_64x64x16_im8 slots 132 cost(280000000 + 611400000 * waves + 432300000 * wave_steps + 88970 * tiles + 568700 * tile_steps + 311200000 * steps + 12 * outputs + 1103 * inputs)
                          @tiled_64x64x16_im8_lb4 slots 132 cost(171000000 + 547900000 * waves + 447500000 * wave_steps + 336800 * tile_steps + 255900000 * steps + 80 * inputs)
                          @tiled_64x64x16_sk4_f1_im8 slots 132 cost(3049000000 + 844700000 * waves + 365300000 * wave_steps + 1109000 * tiles + 245100 * tile_steps + 243300000 * steps + 4185 * outputs + 1113 * inputs)
                        }
                      }
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 96 {
                gemm.range m * n * batch upto 3145728 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(214500000 * waves + 12800000 * wave_steps + 1671000 * tiles + 1733000 * tile_steps + 1131000000 * steps + 119381 * outputs + 491 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(11990000000 + 100500000 * waves + 8243000 * wave_steps + 797700 * tiles + 2239000 * tile_steps + 3443000000 * steps + 18171 * outputs + 896 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(1330000000 + 2620000000 * waves + 509900000 * wave_steps + 10830000 * tiles + 1179000 * tile_steps + 120000000 * steps + 22171 * outputs + 57 * inputs)
                    @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(23160000000 + 1156000000 * waves + 320900000 * wave_steps + 6859000 * tiles + 2684000 * tile_steps + 246900000 * steps + 32591 * outputs + 475 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(34790000000 + 1104000000 * waves + 551100000 * wave_steps + 4655000 * tiles + 392800 * tile_steps + 197500000 * steps + 29011 * outputs + 5 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(1731000000 + 1145000000 * waves + 354100000 * wave_steps + 6856000 * tiles + 2449000 * tile_steps + 226800000 * steps + 14251 * outputs + 110 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 396 cost(16380000 * waves + 598300000 * wave_steps + 285900 * tiles + 2581000 * tile_steps + 17660000 * steps + 112181 * outputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(19470000000 + 555700000 * waves + 415800000 * wave_steps + 6606000 * tiles + 286100 * tile_steps + 199700000 * steps + 6 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(859700000000 + 35180000 * waves + 239100000 * wave_steps + 458700 * tiles + 120300 * tile_steps + 17490000000 * steps + 17850 * outputs + 535 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(1382000000000 + 76470000 * waves + 2896000 * wave_steps + 579400 * tiles + 1577000 * tile_steps + 6776000000 * steps + 36230 * outputs + 420 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(369900000000 + 463600000 * waves + 280900000 * wave_steps + 3512000 * tiles + 819600000 * steps + 52310 * outputs + 873 * inputs)
                    @tiled_32x32x64_in8_sl8 slots 132 cost(1825000000 * waves + 540100000 * wave_steps + 15020000 * tiles + 1392000 * tile_steps + 80390000 * steps + 55390 * outputs + 169 * inputs)
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(133100000000 + 1744000000 * waves + 581300000 * wave_steps + 13260000 * tiles + 33600 * tile_steps + 31220000 * steps + 8549 * outputs)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(147100000000 + 2163000000 * waves + 644900000 * wave_steps + 13170000 * tiles + 76910 * tile_steps + 2580000000 * steps + 5242 * outputs + 227 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(138400000000 + 3147000000 * waves + 789900000 * wave_steps + 25470000 * tiles + 15280 * tile_steps + 1580000000 * steps + 267 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(47390000000 + 773600000 * waves + 378300000 * wave_steps + 5808000 * tiles + 654600 * tile_steps + 977200000 * steps + 4820 * outputs + 195 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 128 {
                  gemm.range m * n * batch upto 524288 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(46399000000 + 113800000 * waves + 259300000 * wave_steps + 864800 * tiles + 112200 * tile_steps + 2208000000 * steps + 48839 * outputs + 710 * inputs)
                      @tiled_32x32x64_in8_sl8 slots 132 cost(282200000 * waves + 576000000 * wave_steps + 2536000 * tiles + 590200 * tile_steps + 37590000 * steps + 342 * outputs + 82 * inputs)
                      @tiled_32x32x64_sk4_f1_in8_sl8 slots 132 cost(3586000000 + 60000000 * waves + 414300000 * wave_steps + 2998000 * tiles + 1843000 * tile_steps + 246500000 * steps + 1263 * outputs + 301 * inputs)
                      @tiled_40x64x32_sk6_f1_im10_v2_sl2 slots 132 cost(7895000000 + 437300000 * wave_steps + 946500 * tiles + 1610000 * tile_steps + 384600000 * steps + 17509 * outputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 396 cost(6888000000 + 1541000000 * waves + 467900000 * wave_steps + 1570000 * tiles + 1756000 * tile_steps + 1189000000 * steps + 18209 * outputs)
                      @tiled_64x16x32_sk64_f1_sl2 slots 792 cost(32099000000 + 3176000000 * waves + 444400000 * wave_steps + 3780000 * tiles + 1807000 * tile_steps + 292379 * outputs + 587 * inputs)
                      @tiled_64x64x16_sk32_f1_im8 slots 396 cost(2739000000 + 475700000 * waves + 474600000 * wave_steps + 1349000 * tiles + 2404000 * tile_steps + 12070000 * steps + 90589 * outputs + 85 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(5255000000 + 372100000 * waves + 382300000 * wave_steps + 2319000 * tiles + 174600 * tile_steps + 143600000 * steps + 184 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(161800000 * waves + 27710000 * wave_steps + 994300 * tiles + 2123000 * tile_steps + 15480000000 * steps + 62510 * outputs + 896 * inputs)
                      @tiled_32x32x64_in8_sl8 slots 132 cost(17990000000 + 1099000000 * waves + 602100000 * wave_steps + 7163000 * tiles + 262400 * tile_steps + 117500000 * steps + 24530 * outputs)
                      @tiled_64x128x16_im8_in8_r168 slots 132 cost(697600000 * wave_steps + 847300000 * steps + 11930 * outputs + 784 * inputs)
                      @tiled_64x16x32_sk4_f1_sl2 slots 396 cost(19570000000 + 1267000000 * waves + 388000000 * wave_steps + 3113000 * tiles + 2180000 * tile_steps + 1377000000 * steps + 52810 * outputs + 8 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(19070000000 + 1865000000 * waves + 375300000 * wave_steps + 11400000 * tiles + 124900 * tile_steps + 797200000 * steps + 301 * inputs)
                      @tiled_64x64x16_im8 slots 132 cost(4994000000 + 1063000000 * waves + 441000000 * wave_steps + 9431000 * tiles + 354800 * tile_steps + 378800000 * steps + 4873 * outputs + 8 * inputs)
                      @tiled_64x64x16_im8_lb4 slots 132 cost(58080000000 + 150300000 * waves + 402100000 * wave_steps + 782000 * tiles + 128200 * tile_steps + 491800000 * steps + 1835 * outputs + 102 * inputs)
                      @tiled_64x64x16_sk4_f1_im8 slots 132 cost(5889000000 + 1248000000 * waves + 425000000 * wave_steps + 9956000 * tiles + 62300 * tile_steps + 84 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_40x64x32_im10_v2_lb4_sl2 slots 132 cost(365500000 + 381800000 * waves + 57560000 * wave_steps + 1993000 * tiles + 20860 * tile_steps + 25930000 * steps)
                    @tiled_40x64x32_im10_v2_sl2 slots 132 cost(6148000000 + 384000000 * waves + 60990000 * wave_steps + 1852000 * tiles + 17060 * tile_steps + 79070000 * steps + 39 * inputs)
                    @tiled_64x128x16_im8_in8_r168 slots 132 cost(1928000000 + 727700000 * waves + 77670000 * wave_steps + 5002000 * tiles + 15170 * tile_steps + 76470000 * steps + 108 * inputs)
                    @tiled_64x64x16_im8 slots 132 cost(4919000000 + 296000000 * waves + 42680000 * wave_steps + 1929000 * tiles + 25130 * tile_steps + 58830000 * steps + 526 * outputs + 66 * inputs)
                    @tiled_64x64x16_im8_lb4 slots 132 cost(1566000000 + 161500000 * waves + 42610000 * wave_steps + 1311000 * tiles + 10890 * tile_steps + 37070000 * steps + 662 * outputs + 64 * inputs)
                    @tiled_64x64x16_sk32_f1_im8 slots 396 cost(231300000 * waves + 21420000 * wave_steps + 422800 * tiles + 319500 * tile_steps + 12190000 * steps + 7040 * outputs + 89 * inputs)
                    @tiled_64x64x16_sk4_f1_im8 slots 132 cost(230600000 + 76990000 * waves + 41100000 * wave_steps + 624200 * tiles + 12180 * tile_steps + 20270000 * steps + 1936 * outputs + 63 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_NN version 1 problem  <f16, f16, f32, NN> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x16x64_st8_re2 tile [64, 16, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_64x8x64_sk8_f1_st16 tile [64, 8, 64] split_k 8 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 8) * batch <= 8192) {family = "wgmma", fused = 1, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sk8_f1_sl2 tile [64, 16, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 4096) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @wgmma_64x96x64_st10 tile [64, 96, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_64x48x64_st14 tile [64, 48, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 14, warpgroups = 1}
    gemm.solution @wgmma_64x144x64_st8 tile [64, 144, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @wgmma_192x128x64_wg3_st5 tile [192, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_128x144x64_wg2_st6 tile [128, 144, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x64x64_wg3_st7 tile [192, 64, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 3}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_wg2_st6 tile [128, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x256x64_sk4_f1_wg2 tile [128, 256, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 256) * batch <= 256) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk16_wg2_st6 tile [128, 128, 64] split_k 16 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 128) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [9, 3424, 50] -> @tiled_64x64x16
        [19, 29, 173] -> @tiled_64x16x32_sl2
        [24, 560, 9016] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [24, 7640, 13104] -> @wgmma_64x144x64_st8
        [26, 27, 1010] -> @tiled_64x16x32_sk8_f1_sl2
        [29, 23, 92] -> @tiled_64x16x32_sl2
        [35, 299, 276] -> @tiled_64x16x32_sl2
        [37, 8, 349] -> @tiled_64x16x32_sl2
        [48, 6, 3136] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [88, 1, 5] -> @skinny_16x1x256_in1
        [96, 8, 912] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [103, 2, 230] -> @skinny_16x1x256_in1
        [110, 10, 2] -> @tiled_64x64x16
        [116, 2546, 4668] -> @tiled_64x64x16
        [148, 9, 279] -> @tiled_64x16x32_sl2
        [208, 32, 88] -> @mma_64x64x32
        [736, 7, 3170] -> @tiled_64x16x32_sk8_f1_sl2
        [3195, 4336, 26] -> @tiled_64x64x16
        [3926, 5085, 48] -> @tiled_128x128x8_im8_in8_r128
        [8896, 8, 96] -> @wgmma_64x16x64_st8_re2
        [27288, 4, 2656] -> @wgmma_64x16x64_st8_re2
      }
      gemm.range m * n * batch upto 12288 {
        gemm.range n upto 8 {
          gemm.range m * n * batch upto 2048 {
            gemm.range k upto 32 {
              gemm.cheapest {
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(0)
                @skinny_16x1x256_in1 slots 132 cost(738000 + 309400 * waves + 189400 * wave_steps + 3968 * tiles + 3351 * tile_steps + 203800 * steps + 10 * outputs + 3 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(212000 + 192800 * waves + 111100 * wave_steps + 2377 * tiles + 1989 * tile_steps + 255 * outputs + 32 * inputs)
              }
            } otherwise {
              gemm.range batch upto 2 {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(2039000000 + 231400000 * waves + 274900000 * wave_steps + 7242000 * tiles + 58860 * tile_steps + 49060000 * steps + 604300 * outputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(2312 * waves + 253300000 * wave_steps + 12400000 * tile_steps + 32990000 * steps + 5286 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(1456000000 + 251700000 * waves + 387500000 * wave_steps + 9510000 * tiles + 1988000 * tile_steps + 82200000 * steps + 362100 * outputs + 693 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2960000000 + 207800000 * waves + 142300000 * wave_steps + 1150000 * tiles + 1476000 * tile_steps + 252900000 * steps + 1252000 * outputs + 619 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1193000000 + 190300000 * waves + 114300000 * wave_steps + 727600 * tiles + 452900 * tile_steps + 62080000 * steps + 186700 * outputs + 3549 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2866000000 + 110800000 * waves + 117400000 * wave_steps + 850500 * tiles + 600100 * tile_steps + 11680 * steps + 4682000 * outputs + 281 * inputs)
                  @wgmma_64x8x64_sk8_f1_st16 slots 132 cost(3271000000 + 858100000 * waves + 95100000 * wave_steps + 10900000 * tiles + 8604000 * steps + 363100 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(1410000000 + 191400000 * wave_steps)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(190100000 * wave_steps + 316600 * tile_steps + 6691000 * steps + 1328 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(733000000 + 240700000 * waves + 117700000 * wave_steps + 2208000 * tiles + 1273000 * tile_steps + 328200000 * steps + 822100 * outputs + 299 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2389000000 + 71570000 * waves + 89320000 * wave_steps + 816900 * tiles + 1999000 * tile_steps + 501800000 * steps + 1156000 * outputs + 511 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(136000000 + 211300000 * waves + 98150000 * wave_steps + 2723000 * tiles + 814000 * tile_steps + 119500000 * steps + 901 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2321000000 + 108300000 * waves + 115200000 * wave_steps + 657200 * tiles + 1068000 * tile_steps + 61360000 * steps + 315 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 2 {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(1914000000 + 462300000 * waves + 174300000 * wave_steps + 2657000 * tiles + 743400 * tile_steps + 158090 * outputs + 151 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(4008 * waves + 69590000 * wave_steps + 395 * tiles + 1702000 * tile_steps + 219300000 * steps + 475 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(981000000 + 125000000 * waves + 103200000 * wave_steps + 535200 * tiles + 735100 * tile_steps + 234200000 * steps + 11680 * outputs + 767 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(907000000 + 12080000 * waves + 85090000 * wave_steps + 93790 * tiles + 287200 * tile_steps + 280100000 * steps + 186790 * outputs + 521 * inputs)
                @tiled_64x64x16 slots 132 cost(386000000 + 1101000000 * waves + 127500000 * wave_steps + 1714000 * tiles + 1624000 * tile_steps + 349100000 * steps + 2459 * outputs + 1793 * inputs)
                @wgmma_64x16x64_st8_re2 slots 132 cost(1404000000 + 246500000 * waves + 81630000 * wave_steps + 764300 * tiles + 981400 * tile_steps + 54820000 * steps + 26590 * outputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(759000000 + 502900000 * waves + 314500000 * wave_steps + 1661000 * tiles + 69120000 * steps + 20290 * outputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(165900000 * wave_steps + 554400 * tile_steps + 10410000 * steps + 920 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(695000000 + 107300000 * waves + 44030000 * wave_steps + 1223000 * tiles + 1202000 * tile_steps + 226500000 * steps + 33790 * outputs + 598 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2452000000 + 41320000 * waves + 195200000 * wave_steps + 183700 * tiles + 123500 * tile_steps + 334100000 * steps + 264200 * outputs + 1020 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(223000000 + 81940000 * waves + 35370000 * wave_steps + 769600 * tiles + 1199000 * tile_steps + 8016000 * steps + 25790 * outputs)
                @tiled_64x16x32_sl2 slots 132 cost(1151000000 + 564800000 * waves + 232800000 * wave_steps + 375 * tiles + 4068000 * tile_steps + 744600000 * steps + 13880 * outputs + 3212 * inputs)
                @tiled_64x64x16 slots 132 cost(420000000 + 773300000 * waves + 163100000 * wave_steps + 3475000 * tile_steps + 500300000 * steps + 773 * outputs + 11690 * inputs)
                @wgmma_64x8x64_sk8_f1_st16 slots 132 cost(2625000000 + 518200000 * waves + 51900000 * wave_steps + 3257000 * tiles + 1249000 * tile_steps + 1105000 * steps + 122100 * outputs + 244 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range n upto 128 {
            gemm.range k upto 48 {
              gemm.cheapest {
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(0)
                @skinny_1x16x256_im1 slots 132 cost(4690000 + 438300 * waves + 438300 * wave_steps + 10740 * tiles + 4792 * tile_steps + 281100 * steps + 875 * outputs + 28 * inputs)
                @tiled_64x64x16 slots 132 cost(1880000 + 6567000 * waves + 5852000 * wave_steps + 14 * tiles + 34570 * tile_steps + 5680000 * steps)
              }
            } otherwise {
              gemm.range m upto 8 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(164500000 * wave_steps + 369800 * tile_steps)
                  @skinny_1x16x256_im1 slots 132 cost(761000000 + 88970000 * wave_steps + 5782 * tiles + 902600 * tile_steps + 146100000 * steps + 396 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2724000000 + 61360000 * waves + 116900000 * wave_steps + 674800 * tiles + 706200 * tile_steps + 75340000 * steps + 1236000 * outputs + 350 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(175700000 + 24490000 * waves + 18960000 * wave_steps + 464900 * tiles + 43070 * tile_steps + 21660000 * steps + 5377 * outputs + 36 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(27440000 * wave_steps + 222900 * tile_steps + 5504000 * steps + 338 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(95500000 + 9502000 * waves + 6987000 * wave_steps + 66450 * tiles + 68610 * tile_steps + 13310000 * steps + 5286 * outputs + 139 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(237400000 + 4185000 * waves + 3988000 * wave_steps + 60890 * tiles + 161800 * tile_steps + 8631000 * steps + 43039 * outputs + 137 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(577600000 + 70740000 * waves + 23620000 * wave_steps + 217900 * tiles + 202300 * tile_steps + 36480000 * steps + 10789 * outputs + 60 * inputs)
                  @wgmma_64x8x64_sk8_f1_st16 slots 132 cost(265700000 + 124000000 * waves + 11110000 * wave_steps + 802100 * tiles + 83280 * tile_steps + 29150 * steps + 6967 * outputs)
                }
              }
            }
          } otherwise {
            gemm.cheapest {
              @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 264 cost(1777000000 + 411800000 * waves + 118300000 * wave_steps + 1535000 * tiles + 1590000 * tile_steps + 37173 * outputs)
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(146100 * waves + 222300000 * wave_steps + 1989 * tiles + 1888000 * tile_steps + 32050000 * steps + 570 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(674000000 + 127700000 * waves + 120100000 * wave_steps + 504400 * tiles + 168800 * tile_steps + 130100000 * steps + 29163 * outputs + 542 * inputs)
              @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2317000000 + 70940000 * waves + 27600000 * wave_steps + 448000 * tiles + 1569000 * tile_steps + 90310000 * steps + 462743 * outputs + 224 * inputs)
              @wgmma_128x128x64_sk16_wg2_st6 slots 132 cost(6557000000 + 51440000 * waves + 265700000 * wave_steps + 50220000 * steps + 17613 * outputs + 456 * inputs)
            }
          }
        }
      } otherwise {
        gemm.range m mod 8 upto 0 {
          gemm.range m * n * batch upto 524288 {
            gemm.range k mod 8 upto 0 {
              gemm.range m * n * batch upto 98304 {
                gemm.range n mod 16 upto 0 {
                  gemm.range k upto 2048 {
                    gemm.range n upto 64 {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(167400000 * waves + 67180000 * wave_steps + 1779000 * tiles + 2569000 * tile_steps + 112700000 * steps + 11710 * outputs + 634 * inputs)
                        @mma_64x64x32 slots 264 cost(816000000 + 143000000 * waves + 316600000 * wave_steps + 624700 * tiles + 345400 * tile_steps + 82380000 * steps + 151 * inputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(1657000000 + 634000000 * waves + 111800000 * wave_steps + 3728000 * tiles + 13250 * tile_steps + 17150000 * steps + 2350 * outputs + 29 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2470000000 + 2048000000 * waves + 47130000 * wave_steps + 4638000 * tiles + 15610 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(192500000 * waves + 194600000 * wave_steps + 899500 * tiles + 2325000 * tile_steps)
                        @mma_64x64x32 slots 264 cost(722000000 + 281600000 * wave_steps + 2584000 * tile_steps + 58540000 * steps + 907 * inputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(1117000000 + 646900000 * waves + 95260000 * wave_steps + 1810000 * tiles + 6955 * tile_steps + 9822000 * steps + 1302 * outputs + 1213 * inputs)
                        @wgmma_64x48x64_st14 slots 132 cost(2444000000 + 332600000 * waves + 113500000 * wave_steps + 7826000 * tiles + 745900 * tile_steps + 14540000 * steps + 6532 * outputs + 17 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x128x64_sk16_wg2_st6 slots 132 cost(6460800000 + 398000000 * waves + 328300000 * wave_steps + 15740000 * tiles + 5262000 * tile_steps + 1187000 * steps + 13177 * outputs)
                      @wgmma_64x48x64_st14 slots 132 cost(3507800000 + 742300000 * waves + 87090000 * wave_steps + 41010000 * tiles + 1110000 * tile_steps + 1799000 * steps + 9107 * outputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2936000000 * waves + 148900000 * wave_steps + 17280000 * tiles + 899500 * tile_steps + 5634000 * steps + 109 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(4684800000 + 212700000 * waves + 84910000 * wave_steps + 331400 * tiles + 323300 * tile_steps + 8043000 * steps + 486 * outputs + 475 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 2048 {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(181700000 * waves + 140600000 * wave_steps + 1418000 * tiles + 1337000 * tile_steps + 19420000 * steps + 9948 * outputs + 2053 * inputs)
                      @mma_64x64x32 slots 264 cost(992000000 + 52770000 * waves + 328900000 * wave_steps + 34440 * tile_steps + 85300000 * steps + 531 * outputs)
                      @wgmma_128x128x64_sk16_wg2_st6 slots 132 cost(5536000000 + 905200000 * waves + 32600000 * wave_steps + 12280000 * tiles + 3163000 * tile_steps + 40770000 * steps + 26130 * outputs + 440 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(1826000000 + 356900000 * waves + 56920000 * wave_steps + 3005000 * tiles + 1094000 * tile_steps + 691 * inputs)
                      @wgmma_64x48x64_st14 slots 132 cost(2168000000 + 658500000 * waves + 107900000 * wave_steps + 14380000 * tiles + 1776000 * tile_steps + 7411000 * steps + 1662 * outputs + 3 * inputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2811000000 + 963800000 * waves + 94820000 * wave_steps + 14150000 * tiles + 2100000 * tile_steps + 300500 * steps + 10700 * outputs + 153 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(2181000000 + 989500000 * waves + 36520000 * wave_steps + 677 * tile_steps + 143300000 * steps + 12320 * outputs + 328 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(773100000 * wave_steps + 13470000 * tile_steps + 1660000000 * steps + 284200 * outputs + 3328 * inputs)
                      @mma_64x64x32 slots 264 cost(5590000000 + 2185000000 * waves + 2138000000 * wave_steps + 17420000 * tiles + 9787000 * tile_steps + 568600000 * steps)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(20650000000 + 21800000000 * waves + 396000000 * wave_steps + 72250000 * tiles + 1504000000 * steps + 140400 * outputs + 1137 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(16910000000 + 2222000000 * waves + 164200000 * wave_steps + 12280000 * tile_steps + 401200000 * steps + 32850 * outputs + 682 * inputs)
                      @wgmma_64x48x64_st14 slots 132 cost(19590000000 + 6179000000 * waves + 204700000 * wave_steps + 50660000 * tiles + 9459000 * tile_steps + 5889000 * steps + 24920 * outputs + 2092 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m upto 4096 {
                  gemm.range n upto 64 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 264 cost(543500 * waves + 236500000 * wave_steps + 135800 * tiles + 538200 * tile_steps + 35190000 * steps + 213 * outputs + 650 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(965000000 + 1353000000 * waves + 240500000 * wave_steps + 5683000 * tiles + 1319000 * tile_steps + 88810000 * steps + 1446 * outputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(958000000 + 182100000 * waves + 108200000 * wave_steps + 369600 * tiles + 651800 * tile_steps + 4688000 * steps + 1935 * outputs + 219 * inputs)
                      @wgmma_64x48x64_st14 slots 132 cost(836000000 + 614800000 * waves + 100800000 * wave_steps + 2887000 * tiles + 1790000 * tile_steps + 17100000 * steps)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(461000000 + 1351000000 * waves + 57010000 * wave_steps + 5262000 * tiles + 2046000 * tile_steps + 10906 * outputs + 131 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(1020000000 + 1107000000 * waves + 72490000 * wave_steps + 3876000 * tiles + 8448 * tile_steps + 21020000 * steps + 1367 * outputs + 563 * inputs)
                    }
                  } otherwise {
                    gemm.range k upto 3072 {
                      gemm.range m upto 256 {
                        gemm.cheapest {
                          @mma_64x64x32 slots 264 cost(51930000 * waves + 306300000 * wave_steps + 1636000 * tiles + 842400 * tile_steps + 53990000 * steps + 917 * outputs + 122 * inputs)
                          @wgmma_64x144x64_st8 slots 132 cost(1361000000 + 2268000000 * waves + 341900000 * wave_steps + 891 * tile_steps + 96130000 * steps)
                          @wgmma_64x16x64_st8_re2 slots 132 cost(481000000 + 416200000 * waves + 181300000 * wave_steps + 1971000 * tiles + 17660 * tile_steps + 2041 * outputs + 221 * inputs)
                          @wgmma_64x48x64_st14 slots 132 cost(809000000 + 613200000 * waves + 16580000 * wave_steps + 6580000 * tiles + 1707000 * tile_steps + 93180000 * steps + 1028 * outputs + 446 * inputs)
                          @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3452000000 + 1247000000 * waves + 8988000 * wave_steps + 5763000 * tiles + 1146000 * tile_steps + 4112000 * steps + 3225 * outputs + 622 * inputs)
                          @wgmma_64x96x64_st10 slots 132 cost(1314000000 + 1532000000 * waves + 52950000 * wave_steps + 791900 * tiles + 164200000 * steps + 291 * outputs + 436 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_64x64x32 slots 264 cost(281100000 * wave_steps + 811300 * tile_steps + 66740000 * steps + 911 * inputs)
                          @wgmma_64x16x64_st8_re2 slots 132 cost(137000000 + 776000000 * waves + 77430000 * wave_steps + 1950000 * tiles + 497300 * tile_steps + 1707 * outputs + 828 * inputs)
                          @wgmma_64x48x64_st14 slots 132 cost(597000000 + 833300000 * waves + 68110000 * wave_steps + 3673000 * tiles + 2344000 * tile_steps + 21880000 * steps + 1118 * outputs)
                          @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(1702000000 + 1535000000 * waves + 6341000 * tiles + 1926000 * tile_steps + 8469 * outputs + 137 * inputs)
                          @wgmma_64x96x64_st10 slots 132 cost(2767000000 + 732100000 * waves + 85030000 * wave_steps + 1216000 * tile_steps + 21560000 * steps + 284 * outputs + 110 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x256x64_sk4_f1_wg2 slots 132 cost(285300000 + 6775000000 * waves + 243800000 * wave_steps + 4536000 * tiles + 1560000 * tile_steps + 388200000 * steps + 4595 * outputs + 5 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(202600000 + 1713000000 * waves + 134900000 * wave_steps + 2324000 * tiles + 1385000 * tile_steps + 3137000 * steps + 4362 * outputs)
                        @wgmma_64x96x64_st10 slots 132 cost(1595000000 * waves + 99950000 * wave_steps + 5267000 * tiles + 1701000 * tile_steps + 3482 * steps + 221 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 264 cost(2630000000 * waves + 2274000000 * wave_steps + 14120000 * tiles + 12600000 * tile_steps + 330200000 * steps + 3529 * outputs + 1419 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(12570000000 + 13660000000 * waves + 1692000000 * wave_steps + 109900 * tiles + 19480000 * tile_steps + 444000000 * steps + 13440 * outputs + 2370 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(17800000000 + 1102000000 * waves + 1001000000 * wave_steps + 8409000 * tiles + 6534000 * tile_steps + 18520 * outputs + 3365 * inputs)
                    @wgmma_64x48x64_st14 slots 132 cost(8280000000 + 4166000000 * waves + 966500000 * wave_steps + 56850000 * tiles + 24070000 * tile_steps + 24080000 * steps)
                    @wgmma_64x96x64_st10 slots 132 cost(10880000000 + 6691000000 * waves + 172200000 * wave_steps + 35580000 * tiles + 25930000 * tile_steps + 235300000 * steps + 18090 * outputs + 2305 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(3050700000 + 21200000 * waves + 24160000 * wave_steps + 176900 * tiles + 1060000 * tile_steps + 333200000 * steps + 7838 * outputs + 659 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(3787700000 + 15370000 * waves + 10620000 * wave_steps + 112700 * tiles + 995900 * tile_steps + 78030 * steps + 3843 * outputs + 396 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 264 cost(5459000000 * waves + 222700000 * wave_steps + 1259000 * tiles + 2372000 * tile_steps + 365000000 * steps + 2908 * outputs + 2932 * inputs)
                @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(7426700000 + 479600000 * waves + 64200000 * wave_steps + 918600 * tiles + 1807000 * tile_steps + 242200000 * steps + 4284 * outputs + 565 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(3400700000 + 259900000 * waves + 140600000 * wave_steps + 703400 * tiles + 1411000 * tile_steps + 663400000 * steps + 881 * outputs)
                @tiled_64x64x16 slots 132 cost(2186700000 + 978300000 * waves + 220500000 * wave_steps + 2409000 * tiles + 488900 * tile_steps + 577800000 * steps + 72 * inputs)
              }
            }
          } otherwise {
            gemm.range k mod 8 upto 0 {
              gemm.range n upto 3072 {
                gemm.range k upto 4096 {
                  gemm.range m mod 16 upto 0 {
                    gemm.range m * n * batch upto 1572864 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 264 cost(443000000 * waves + 238100000 * wave_steps + 1087000 * tiles + 1353000 * tile_steps + 1987000 * steps + 1056 * outputs + 10 * inputs)
                        @wgmma_128x144x64_wg2_st6 slots 132 cost(2122000000 + 1699000000 * waves + 252000000 * wave_steps + 2985000 * tiles + 1549000 * tile_steps + 39680000 * steps + 347 * inputs)
                        @wgmma_192x128x64_wg3_st5 slots 132 cost(2014000000 + 1322000000 * waves + 384100000 * wave_steps + 6381000 * tiles + 3127000 * tile_steps + 48490000 * steps + 1005 * outputs + 98 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1701000000 + 826600000 * waves + 339200000 * wave_steps + 1187000 * tiles + 2563000 * tile_steps + 116600000 * steps + 219 * outputs)
                        @wgmma_64x144x64_st8 slots 132 cost(736000000 + 1735000000 * waves + 225600000 * wave_steps + 4505000 * tiles + 222 * tile_steps + 88270 * steps + 921 * outputs + 402 * inputs)
                        @wgmma_64x96x64_st10 slots 132 cost(1651000000 + 574200000 * waves + 181300000 * wave_steps + 2932000 * tiles + 1535000 * tile_steps + 245600 * steps + 660 * outputs + 341 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 264 cost(46080000 * waves + 185800000 * wave_steps + 134200 * tiles + 1063000 * tile_steps + 186900000 * steps + 745 * outputs + 170 * inputs)
                        @wgmma_128x144x64_wg2_st6 slots 132 cost(576000000 + 1907000000 * waves + 333400000 * wave_steps + 504800 * tiles + 2005000 * tile_steps + 32570000 * steps + 235 * inputs)
                        @wgmma_128x160x64_wg2_st6 slots 132 cost(1438000000 + 1460000000 * waves + 242200000 * wave_steps + 1068000 * tiles + 3885000 * tile_steps + 125700000 * steps + 72 * outputs + 37 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(1494000000 + 2188000000 * waves + 519100000 * wave_steps + 3025000 * tile_steps + 26530000 * steps + 349 * outputs + 40 * inputs)
                        @wgmma_192x128x64_wg3_st5 slots 132 cost(1093000000 + 1980000000 * waves + 326600000 * wave_steps + 2673000 * tiles + 3436000 * tile_steps + 2431000 * steps + 24 * outputs + 94 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(834000000 + 3166000000 * waves + 465800000 * wave_steps + 3336000 * tiles + 3494000 * tile_steps + 145100000 * steps + 121 * outputs + 163 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1694000000 + 630200000 * waves + 223400000 * wave_steps + 1227000 * tiles + 2787000 * tile_steps + 226000000 * steps + 330 * outputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(538000000 + 7193000 * waves + 154800000 * wave_steps + 54310 * tiles + 10150 * tile_steps + 74340000 * steps + 1105 * outputs + 275 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 264 cost(15040000 * waves + 124300000 * wave_steps + 1413000 * tile_steps + 161200000 * steps + 494 * outputs + 229 * inputs)
                      @wgmma_128x144x64_wg2_st6 slots 132 cost(1593000000 + 1849000000 * waves + 202600000 * wave_steps + 3205000 * tile_steps + 27390000 * steps + 204 * inputs)
                      @wgmma_128x160x64_wg2_st6 slots 132 cost(1926000000 + 1995000000 * waves + 266700000 * wave_steps + 2728000 * tile_steps + 130400000 * steps + 215 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(3086000000 + 1178000000 * waves + 478200000 * wave_steps + 10360000 * tiles + 3202000 * tile_steps + 80430000 * steps + 49 * outputs + 83 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(2139000000 + 2485000000 * waves + 276000000 * wave_steps + 4205000 * tile_steps + 117600000 * steps)
                      @wgmma_192x192x64_wg3 slots 132 cost(3170000000 + 3558000000 * waves + 465600000 * wave_steps + 778000 * tiles + 3479000 * tile_steps + 214200000 * steps + 9 * outputs + 9 * inputs)
                      @wgmma_64x144x64_st8 slots 132 cost(842000000 + 1392000000 * waves + 147000000 * wave_steps + 3304000 * tiles + 1720000 * tile_steps + 117 * outputs + 324 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(1072000000 + 1002000000 * waves + 85060000 * wave_steps + 3044000 * tiles + 2163000 * tile_steps + 20090 * steps + 10 * outputs + 253 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x144x64_wg2_st6 slots 132 cost(14820000 * waves + 2448000000 * wave_steps + 405200000 * tiles + 28100000 * tile_steps + 25146 * outputs + 2135 * inputs)
                    @wgmma_128x160x64_wg2_st6 slots 132 cost(28830830000 + 2828000000 * wave_steps + 28340000 * tile_steps + 820900000 * steps + 18566 * outputs + 1586 * inputs)
                    @wgmma_128x256x64_sk4_f1_wg2 slots 132 cost(50060830000 + 35070000000 * waves + 5628000000 * wave_steps + 45250000 * tiles + 19820000 * tile_steps + 7229000 * steps + 112096 * outputs + 579 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(27650830000 + 1537000000 * wave_steps + 805200000 * tiles + 40480000 * tile_steps + 1792000000 * steps)
                    @wgmma_192x192x64_wg3 slots 132 cost(28280830000 + 36850000000 * waves + 4802000000 * wave_steps + 1266000000 * tiles + 19410000 * tile_steps + 3346 * outputs + 1674 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(47310830000 + 1598000000 * wave_steps + 117300000 * tiles + 29760000 * tile_steps + 842400000 * steps + 18256 * outputs + 794 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(1898830000 + 4433000000 * waves + 2673000000 * wave_steps + 31570000 * tiles + 1868000 * tile_steps + 220000000 * steps + 59006 * outputs + 1689 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 16384 {
                  gemm.range m mod 64 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x144x64_wg2_st6 slots 132 cost(1954000000 + 1778000000 * waves + 341100000 * wave_steps + 2364000 * tiles + 1401000 * tile_steps + 72100000 * steps + 59 * outputs + 244 * inputs)
                      @wgmma_128x160x64_wg2_st6 slots 132 cost(2244000000 + 1864000000 * waves + 138100000 * wave_steps + 2019000 * tiles + 4242000 * tile_steps + 53630000 * steps + 110 * outputs + 141 * inputs)
                      @wgmma_128x256x64_sk4_f1_wg2 slots 132 cost(6049000000 * waves + 1319000 * tiles + 8232000 * tile_steps + 1839 * outputs + 85 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(4712000000 + 2313000000 * waves + 520600000 * wave_steps + 3038000 * tiles + 2899000 * tile_steps + 155100000 * steps)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(2012000000 + 1953000000 * waves + 199300000 * wave_steps + 1073000 * tiles + 3513000 * tile_steps + 114400000 * steps + 31 * outputs + 1032 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(2187000000 + 3302000000 * waves + 489300000 * wave_steps + 5293000 * tiles + 2107000 * tile_steps + 73630000 * steps + 4 * outputs + 727 * inputs)
                      @wgmma_64x144x64_st8 slots 132 cost(971000000 + 1651000000 * waves + 219000000 * wave_steps + 2568000 * tiles + 1067000 * tile_steps + 61460000 * steps + 277 * outputs + 147 * inputs)
                    }
                  } otherwise {
                    gemm.range k upto 1024 {
                      gemm.range m * n * batch upto 25165824 {
                        gemm.cheapest {
                          @mma_64x64x32 slots 264 cost(293000000 * waves + 316000000 * wave_steps + 584200 * tiles + 636000 * tile_steps + 141600 * steps + 1163 * outputs + 681 * inputs)
                          @wgmma_128x144x64_wg2_st6 slots 132 cost(977000000 + 2148000000 * waves + 493100000 * wave_steps + 730300 * tiles + 363800 * tile_steps + 196 * inputs)
                          @wgmma_128x160x64_wg2_st6 slots 132 cost(1656000000 + 2062000000 * waves + 297400000 * wave_steps + 373000 * tiles + 2485000 * tile_steps + 47300000 * steps + 185 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(2400000000 + 1733000000 * waves + 642300000 * wave_steps + 8212000 * tiles + 566100 * tile_steps + 185000000 * steps + 215 * outputs + 4 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(1554000000 + 2187000000 * waves + 250400000 * wave_steps + 1311000 * tiles + 4245000 * tile_steps + 73570000 * steps + 23 * outputs + 561 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(3457000000 + 2634000000 * waves + 505400000 * wave_steps + 10180000 * tiles + 1834000 * tile_steps + 313600000 * steps + 14 * outputs)
                          @wgmma_64x144x64_st8 slots 132 cost(1871000000 + 1863000000 * waves + 277200000 * wave_steps + 2223000 * tiles + 226200 * tile_steps + 22870000 * steps + 137 * outputs + 171 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x256x64_wg2 slots 132 cost(10620000 * waves + 282400000 * wave_steps + 75410 * tiles + 3482000 * tile_steps + 577700000 * steps + 280 * outputs + 2462 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(13700000000 + 3707000000 * waves + 429100000 * wave_steps + 5582000 * tiles + 1084000 * tile_steps + 30350000 * steps)
                        }
                      }
                    } otherwise {
                      gemm.range k upto 4096 {
                        gemm.cheapest {
                          @wgmma_128x144x64_wg2_st6 slots 132 cost(389900000 * waves + 320900000 * wave_steps + 1482000 * tiles + 2367000 * tile_steps + 231 * outputs + 571 * inputs)
                          @wgmma_128x160x64_wg2_st6 slots 132 cost(486800000 * waves + 194500000 * wave_steps + 636700 * tiles + 3895000 * tile_steps + 95810000 * steps + 164 * outputs + 499 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(1907000000 + 3216000000 * waves + 426000000 * wave_steps + 2776000 * tiles + 4164000 * tile_steps + 126000 * steps + 84 * outputs + 155 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(7519000000 + 1678000000 * waves + 238900000 * wave_steps + 9527000 * tiles + 3838000 * tile_steps + 109700000 * steps + 723 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(5199000000 + 3437000000 * waves + 373000000 * wave_steps + 1842000 * tiles + 3754000 * tile_steps + 199400000 * steps + 220 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x144x64_wg2_st6 slots 132 cost(29300000 + 691800000 * waves + 671300000 * wave_steps + 332700 * tiles + 724700 * tile_steps + 2669000 * steps + 411 * inputs)
                          @wgmma_128x160x64_wg2_st6 slots 132 cost(2114000000 + 4090000000 * waves + 286100000 * wave_steps + 19510000 * tiles + 3798000 * tile_steps + 7737000 * steps + 808 * outputs + 392 * inputs)
                          @wgmma_128x256x64_sk4_f1_wg2 slots 132 cost(8932000000 + 5273000000 * waves + 636600000 * wave_steps + 43700000 * tiles + 3899000 * tile_steps + 94440000 * steps + 3280 * outputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(15530000000 + 3198000000 * waves + 749900000 * wave_steps + 13430000 * tiles + 1569000 * tile_steps + 69760000 * steps + 1 * outputs + 112 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(3309000000 * waves + 193200000 * wave_steps + 19400000 * tiles + 5398000 * tile_steps + 396400000 * steps + 1413 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(2165000000 + 3205000000 * waves + 638700000 * wave_steps + 10360000 * tiles + 2094000 * tile_steps + 118100000 * steps + 269 * outputs + 672 * inputs)
                        }
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 264 cost(319000000 + 8659000 * waves + 70130000 * wave_steps + 1784000 * tiles + 2102000 * tile_steps + 178800000 * steps + 86 * outputs + 354 * inputs)
                    @wgmma_128x160x64_wg2_st6 slots 132 cost(1260000000 + 448700000 * waves + 683900000 * wave_steps + 10640000 * tiles + 518500 * tile_steps + 39170000 * steps + 253 * inputs)
                    @wgmma_128x256x64_sk4_f1_wg2 slots 132 cost(5564000000 + 2216000000 * waves + 641900000 * wave_steps + 32570000 * tiles + 4705000 * tile_steps + 194900000 * steps + 400 * outputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(442000000 + 2289000000 * waves + 735400000 * wave_steps + 4963000 * tiles + 505800 * tile_steps + 436400000 * steps + 59 * outputs + 157 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(703000000 + 1910000000 * waves + 522700000 * wave_steps + 1842000 * tiles + 1597000 * tile_steps + 174500000 * steps + 59 * outputs + 291 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(909600000 * waves + 741500000 * wave_steps + 23390000 * tiles + 617800 * tile_steps + 304100000 * steps + 37 * outputs + 344 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(788000000 + 1584000000 * waves + 365000000 * wave_steps + 6938000 * tiles + 586500 * tile_steps + 4146000 * steps + 113 * outputs + 204 * inputs)
                    @wgmma_64x96x64_st10 slots 132 cost(1735000000 + 898700000 * waves + 73880000 * wave_steps + 2966000 * tile_steps + 1830000 * steps + 207 * outputs + 201 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 25165824 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(640300000 + 4349000 * waves + 6313000 * wave_steps + 32980 * tiles + 974800 * tile_steps + 14760000000 * steps + 2125 * outputs + 782 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(4062000000 + 2228000 * waves + 1544000 * wave_steps + 16880 * tiles + 858700 * tile_steps + 4559000000 * steps + 1181 * outputs + 696 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 264 cost(6383000000 * waves + 630100000 * wave_steps + 2831000 * tile_steps + 153000000 * steps + 3022 * outputs + 717 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(1643000000 + 346100000 * waves + 376800000 * wave_steps + 1434000 * tiles + 976000 * tile_steps + 825600 * steps + 8384 * outputs + 610 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(5530000000 + 89680000 * waves + 148300000 * wave_steps + 720200 * tiles + 1278000 * tile_steps + 1059000000 * steps + 292 * inputs)
                  @tiled_64x64x16 slots 132 cost(3541000000 + 722700000 * waves + 174500000 * wave_steps + 1067000 * tiles + 1776000 * tile_steps + 577500000 * steps + 2364 * outputs)
                }
              } otherwise {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(736700 * tile_steps + 508 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(170600000000 + 12590000000 * waves + 415500000 * wave_steps + 34870000 * tiles + 3288000 * tile_steps + 3689 * outputs + 5364 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(112300000 * waves + 13610000 * wave_steps + 1952000 * tile_steps + 17020000000 * steps + 58 * inputs)
                    @tiled_64x64x16 slots 132 cost(24590000000 + 985400000 * waves + 14430000 * wave_steps + 207800 * tiles + 2708000 * tile_steps + 6595000000 * steps + 1191 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(104100000000 + 1286000 * waves + 101200000 * wave_steps + 9739 * tiles + 10010 * tile_steps + 395100000000 * steps + 616 * outputs + 672 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(1418000000 + 8726000000 * waves + 497800000 * wave_steps + 8573000 * tiles + 3622000 * tile_steps + 313800000 * steps + 1767 * outputs + 944 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(34360000 * wave_steps + 833500 * tiles + 2229000 * tile_steps + 39100000000 * steps)
                    @tiled_64x64x16 slots 132 cost(48720000000 + 193700000 * waves + 381500000 * wave_steps + 6438000 * tiles + 93820 * tile_steps + 1460000000 * steps + 2610 * outputs + 267 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 3145728 {
            gemm.range k upto 128 {
              gemm.range n upto 192 {
                gemm.range n upto 6 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(1373000000 + 12570000 * waves + 12570000 * wave_steps + 1068000 * tiles + 95490 * tile_steps + 4946 * outputs + 220 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1474000000 + 173500000 * waves + 139600000 * wave_steps + 321900 * tiles + 952600 * tile_steps + 408400000 * steps)
                    @tiled_64x64x16 slots 132 cost(804600000 * waves + 210400000 * wave_steps + 1103000 * tiles + 2772000 * tile_steps + 332400000 * steps + 4378 * outputs + 264 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(385310000 + 12400000 * waves + 1457000 * wave_steps + 22410 * tiles + 11090 * tile_steps + 22900000 * steps + 658 * outputs + 372 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(357810000 + 4010000 * waves + 1720000 * wave_steps + 65850 * tiles + 13920 * tile_steps + 14230000 * steps + 1887 * outputs + 144 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(571800000 * waves + 107900000 * wave_steps + 227000 * tiles + 116000 * tile_steps + 6305000 * steps + 247 * outputs + 434 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(341810000 + 18090000 * waves + 29810000 * wave_steps + 48550 * tiles + 86070 * tile_steps + 86490000 * steps + 49 * inputs)
                    @tiled_64x64x16 slots 132 cost(226710000 + 69610000 * waves + 46040000 * wave_steps + 194000 * tiles + 71930 * tile_steps + 43490000 * steps + 238 * outputs)
                  }
                }
              } otherwise {
                gemm.range m upto 96 {
                  gemm.range batch upto 12 {
                    gemm.cheapest {
                      @skinny_1x16x256_im1 slots 132 cost(319770000 + 835600 * waves + 835600 * wave_steps + 68500 * tiles + 7050 * tile_steps + 4513000 * steps + 2568 * outputs + 11 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 264 cost(610000000 * waves + 64920000 * wave_steps + 252100 * tiles + 189200 * tile_steps + 309 * outputs + 18 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(326270000 + 26860000 * waves + 29640000 * wave_steps + 46310 * tiles + 119100 * tile_steps + 42030000 * steps + 97 * inputs)
                      @tiled_64x64x16 slots 132 cost(225970000 + 84280000 * waves + 39520000 * wave_steps + 148400 * tiles + 2279 * tile_steps + 32110000 * steps + 326 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_1x16x256_im1 slots 132 cost(2887500000 + 52170000 * waves + 7975000 * wave_steps + 656000 * tiles + 61420 * tile_steps + 29780000 * steps + 2268 * outputs + 624 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 264 cost(5574000000 * waves + 577300000 * wave_steps + 502500 * tiles + 3953000 * tile_steps + 7667000 * steps + 55 * outputs + 594 * inputs)
                      @tiled_64x64x16 slots 132 cost(1967500000 + 824200000 * waves + 171800000 * wave_steps + 1275000 * tiles + 1804000 * tile_steps + 447500000 * steps)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(7018000000 * waves + 1060000000 * wave_steps + 318600 * tiles + 8785000 * tile_steps + 464600000 * steps + 1750 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2099000000 + 413700000 * waves + 390100000 * wave_steps + 167700 * tiles + 794300 * tile_steps + 736800000 * steps + 4078 * inputs)
                    @tiled_64x64x16 slots 132 cost(1451000000 + 1793000000 * waves + 267000000 * wave_steps + 4791000 * tile_steps + 334800000 * steps + 740 * outputs + 3384 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 512 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(922000000 + 17480000 * waves + 84290000 * wave_steps + 170700 * tiles + 592300 * tile_steps + 348700000 * steps + 6453 * outputs + 794 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1178000000 + 15850000 * waves + 94270000 * wave_steps + 118000 * tiles + 385000 * tile_steps + 74480000 * steps + 1194 * outputs + 194 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 264 cost(5118000000 * waves + 786000000 * wave_steps + 166 * tiles + 2839000 * tile_steps + 106100000 * steps + 3132 * outputs + 77 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(5418000000 + 345500000 * waves + 58510000 * wave_steps + 890200 * tiles + 2355000 * tile_steps + 101600000 * steps + 7902 * outputs + 77 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1216000000 + 81320000 * waves + 176300000 * wave_steps + 1856000 * tiles + 1288000 * tile_steps + 646100000 * steps + 2295 * outputs)
                  @tiled_64x64x16 slots 132 cost(631000000 + 1440000000 * waves + 171100000 * wave_steps + 3408000 * tiles + 1649000 * tile_steps + 427300000 * steps + 391 * inputs)
                }
              } otherwise {
                gemm.range m upto 12 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(354300000 * waves + 328000000 * wave_steps + 2633000 * tiles + 7758000 * tile_steps + 4279000000 * steps + 152390 * outputs + 2883 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(59274000000 + 69680000 * waves + 353300000 * wave_steps + 528100 * tiles + 15930000 * tile_steps + 20400000000 * steps + 1406190 * outputs)
                    @tiled_64x64x16 slots 132 cost(170884000000 + 5094000000 * waves + 238800000 * wave_steps + 38970000 * tiles + 12370000 * tile_steps + 6352000000 * steps + 15011 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 262144 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(1669000000 + 78000000 * waves + 15680000 * wave_steps + 648100 * tiles + 1181000 * tile_steps + 281700000 * steps + 41840 * outputs + 587 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(1162000000 + 31250000 * waves + 40730000 * wave_steps + 221600 * tiles + 824700 * tile_steps + 1051000 * steps + 749 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3907000000 + 630500000 * waves + 21780000 * wave_steps + 2330000 * tiles + 2145000 * tile_steps + 406300000 * steps + 22690 * outputs + 311 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(4649000000 + 1025000000 * waves + 66470000 * wave_steps + 2469000 * tiles + 1746000 * tile_steps + 711800000 * steps + 5012 * outputs)
                      @tiled_64x64x16 slots 132 cost(2987000000 * waves + 103900000 * wave_steps + 21490000 * tiles + 2504000 * tile_steps + 485900000 * steps + 2200 * outputs + 177 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(47110000 * waves + 13400000 * wave_steps + 364000 * tiles + 1151000 * tile_steps + 6603000000 * steps + 20100 * outputs + 569 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 264 cost(17710000000 + 10950000000 * waves + 538900000 * wave_steps + 39440000 * tiles + 3120000 * tile_steps + 111700000 * steps + 602 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(6895000000 + 452000000 * waves + 14290000 * wave_steps + 3874000 * tiles + 2010000 * tile_steps + 655 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(645800000 * waves + 66340000 * wave_steps + 2329000 * tiles + 2117000 * tile_steps + 915100000 * steps + 2162 * outputs + 73 * inputs)
                      @tiled_64x64x16 slots 132 cost(8661000000 + 397400000 * waves + 90820000 * wave_steps + 6700000 * tiles + 2151000 * tile_steps + 466200000 * steps + 11560 * outputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 12582912 {
              gemm.range n upto 96 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(11110000 * wave_steps + 990400 * tile_steps + 12310000000 * steps + 709 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(3118000000 + 6796000 * waves + 71880000 * wave_steps + 794100 * tiles + 1738000 * tile_steps + 2168000000 * steps + 124 * outputs + 243 * inputs)
                  @tiled_64x64x16 slots 132 cost(931100000 + 445000000 * waves + 41020000 * wave_steps + 2866000 * tile_steps + 232500000 * steps + 3044 * outputs)
                }
              } otherwise {
                gemm.range k upto 128 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(44728000000 + 2337000 * waves + 2337000 * wave_steps + 17670 * tiles + 17670 * tile_steps + 3198000000 * steps + 50850 * outputs + 1639 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(6075000000 * waves + 1092000000 * wave_steps + 5497000 * tiles + 3318000 * tile_steps + 682500 * steps + 2563 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2335000000 + 209100000 * waves + 275400000 * wave_steps + 175100 * tiles + 272600 * tile_steps + 3008000000 * steps + 870 * inputs)
                    @tiled_64x64x16 slots 132 cost(2278000000 + 384600000 * waves + 312600000 * wave_steps + 2626000 * tiles + 1289000 * tile_steps + 609600000 * steps + 2847 * outputs + 195 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(492760000 + 17500000 * waves + 135800000 * wave_steps + 132800 * tiles + 25590 * tile_steps + 31960000000 * steps + 7578 * outputs + 189 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(18130000000 * waves + 490300000 * wave_steps + 7720000 * tiles + 3671000 * tile_steps + 27250000 * steps + 948 * inputs)
                    @tiled_64x64x16 slots 132 cost(4812660000 + 772600000 * waves + 96180000 * wave_steps + 5644000 * tiles + 2507000 * tile_steps + 457200000 * steps + 1730 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 24576 {
                gemm.range n upto 6144 {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(5224000000 * waves + 390400000 * wave_steps + 10960000 * tiles + 4005000 * tile_steps + 207000000 * steps + 2239 * outputs + 769 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2094000000 + 22460000 * waves + 10910000 * wave_steps + 1397000 * tiles + 2030000 * tile_steps + 4412000000 * steps + 700 * inputs)
                    @tiled_64x64x16 slots 132 cost(4570000000 + 340800000 * waves + 175900000 * wave_steps + 4032000 * tiles + 1645000 * tile_steps + 1834000000 * steps + 2072 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(240040000000 + 2018000 * waves + 108400000 * wave_steps + 15290 * tiles + 49030 * tile_steps + 50200000000 * steps + 952 * outputs + 642 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 264 cost(733000000 + 5267000000 * waves + 653000000 * wave_steps + 1678000 * tiles + 3055000 * tile_steps + 1214000000 * steps + 2791 * outputs + 736 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(12530000 * waves + 21170000 * wave_steps + 1397000 * tiles + 2098000 * tile_steps + 6835000000 * steps + 722 * inputs)
                    @tiled_64x64x16 slots 132 cost(1903000000 + 60440000 * waves + 13030000 * wave_steps + 6032000 * tiles + 2864000 * tile_steps + 3805000000 * steps + 2223 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(15190000000 + 3910000 * waves + 107000000 * wave_steps + 29620 * tiles + 19120 * tile_steps + 81460000000 * steps + 1781 * outputs + 675 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 264 cost(39520000000 + 9431000000 * waves + 192100000 * wave_steps + 12270000 * tiles + 4724000 * tile_steps + 1154000000 * steps + 1557 * outputs + 1089 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(121600000 * waves + 287300000 * wave_steps + 8984 * tiles + 223500 * tile_steps + 13930000000 * steps)
                  @tiled_64x64x16 slots 132 cost(22750000000 + 197600000 * waves + 378500000 * wave_steps + 6228000 * tiles + 119200 * tile_steps + 2710000000 * steps + 2030 * outputs + 280 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_NT version 1 problem  <f16, f16, f32, NT> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (m mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sk8_f1_sl2 tile [64, 16, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 4096) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (m mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg3_st5 tile [192, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_128x64x64_wg2_st8 tile [128, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x64x64_wg3_st7 tile [192, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 3}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x256x64_sk3_f1_wg2 tile [128, 256, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 256) * batch <= 341) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [4, 34, 217] -> @skinny_1x16x256_im1
        [16, 2, 736] -> @skinny_16x1x256_in1
        [16, 4, 800] -> @skinny_16x1x256_in1
        [19, 29, 173] -> @tiled_64x16x32_sl2
        [24, 560, 9016] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [24, 7640, 13104] -> @wgmma_64x128x64_st8
        [26, 27, 1010] -> @tiled_64x16x32_sk8_f1_sl2
        [29, 23, 92] -> @tiled_64x16x32_sl2
        [35, 299, 276] -> @tiled_64x16x32_sl2
        [37, 8, 349] -> @tiled_64x16x32_sl2
        [48, 3, 216] -> @skinny_16x1x256_in1
        [48, 6, 3136] -> @tiled_64x16x32_sk8_f1_sl2
        [72, 5, 240] -> @tiled_64x16x32_sl2
        [96, 8, 912] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [103, 2, 230] -> @skinny_16x1x256_in1
        [110, 10, 2] -> @tiled_64x16x32_sl2
        [112, 5, 312] -> @tiled_64x16x32_sl2
        [116, 2546, 4668] -> @tiled_64x16x32_sl2
        [144, 3, 1080] -> @skinny_16x1x256_sk16_f1_in1
        [148, 9, 279] -> @tiled_64x16x32_sl2
        [736, 7, 3170] -> @tiled_64x16x32_sk8_f1_sl2
        [984, 5272, 6648] -> @wgmma_128x256x64_sk3_f1_wg2
        [3195, 4336, 26] -> @tiled_64x64x16
        [27288, 4, 2656] -> @tiled_64x16x32_sl2
      }
      gemm.range m * n * batch upto 12288 {
        gemm.range k upto 48 {
          gemm.range batch upto 3 {
            gemm.cheapest {
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(0)
              @skinny_16x1x256_in1 slots 132 cost(4240000 + 2216000 * waves + 1427000 * wave_steps + 30340 * tiles + 22330 * tile_steps + 442 * outputs + 138 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(4200000 + 497800 * waves + 497800 * wave_steps + 28550 * tiles + 19090 * tile_steps + 59240 * steps + 146 * inputs)
              @tiled_64x16x32_sl2 slots 132 cost(7330000 + 2978000 * waves + 6344000 * wave_steps + 113800 * tiles + 118300 * tile_steps + 7490000 * steps + 1257 * outputs + 62 * inputs)
              @tiled_64x64x16 slots 132 cost(2080000 + 8752000 * waves + 6804000 * wave_steps + 51930 * tiles + 85480 * tile_steps + 9957000 * steps + 22 * outputs)
            }
          } otherwise {
            gemm.cheapest {
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(0)
              @skinny_16x1x256_in1 slots 132 cost(3450000 + 2597000 * waves + 1194000 * wave_steps + 10180 * tiles + 8827 * tile_steps + 54 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(3870000 + 476000 * waves + 325000 * wave_steps + 7943 * tiles + 2601 * tile_steps + 507900 * steps + 1250 * outputs + 93 * inputs)
              @tiled_64x16x32_sl2 slots 132 cost(4660000 + 5887000 * waves + 4999000 * wave_steps + 1 * tiles + 27310 * tile_steps + 10330000 * steps + 14 * inputs)
              @tiled_64x64x16 slots 132 cost(170000 + 6930000 * waves + 6654000 * wave_steps + 16040 * tiles + 33250 * tile_steps + 6986000 * steps + 100 * outputs)
            }
          }
        } otherwise {
          gemm.range m mod 16 upto 0 {
            gemm.range m * n * batch upto 384 {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(185100000 + 31710000 * waves + 10380000 * wave_steps + 9226000 * tiles + 326300 * tile_steps + 196800 * outputs + 11 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(28720000 * wave_steps + 8874000 * steps + 865 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(20900000 + 1413000 * waves + 67280000 * wave_steps + 5452000 * tiles + 3561000 * tile_steps + 10670000 * steps + 328900 * outputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(231400000 + 52540000 * waves + 119300 * tiles + 80210 * tile_steps + 76920000 * steps + 119300 * outputs + 114 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(41700000 + 32140000 * waves + 6029000 * wave_steps + 912700 * tiles + 25320 * tile_steps + 29360000 * steps + 14 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 2048 {
                gemm.range n mod 8 upto 0 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(195900000 + 53650000 * waves + 14510000 * wave_steps + 2708000 * tiles + 87870 * tile_steps + 20610 * outputs + 8 * inputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(217200 * waves + 28840000 * wave_steps + 1316000 * tile_steps + 8824000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(72300000 + 202100 * tiles + 155800 * tile_steps + 13290000 * steps + 36950 * outputs + 392 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(364000000 + 160900000 * waves + 619300000 * wave_steps + 4354000 * tiles + 35350 * tile_steps + 112300000 * steps + 272100 * outputs + 355 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2134000000 + 72450000 * waves + 34880000 * wave_steps + 778400 * tiles + 3084000 * tile_steps + 406500000 * steps + 778400 * outputs)
                    @skinny_1x16x256_im1 slots 132 cost(67560000 * waves + 2427000 * tiles + 1143000 * tile_steps + 319000000 * steps + 1382 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2423000000 + 29840000 * waves + 193800000 * wave_steps + 230900 * tiles + 216900 * tile_steps + 198900000 * steps + 449700 * outputs + 1149 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1650000000 + 397600000 * waves + 1013000 * tiles + 3395000 * tile_steps + 45460000 * steps + 12762 * outputs + 1145 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(242400000 * wave_steps + 154100 * tiles + 4005000 * tile_steps + 35220000 * steps + 531 * outputs + 313 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(39000000 + 55790000 * waves + 82000000 * wave_steps + 1288000 * tiles + 627400 * tile_steps + 394400000 * steps + 46222 * outputs + 446 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1080000000 + 25360000 * waves + 178100000 * wave_steps + 601300 * tiles + 67710 * tile_steps + 723100000 * steps + 195742 * outputs + 595 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(760000000 + 54250000 * waves + 21420000 * wave_steps + 862500 * tiles + 1151000 * tile_steps + 133700000 * steps + 190 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3828000000 + 814900000 * waves + 460000000 * wave_steps + 167600 * tile_steps + 313800000 * steps + 34482 * outputs + 29 * inputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3867000000 + 413300000 * waves + 67710000 * wave_steps + 44760000 * tiles + 1880000 * tile_steps + 8611000 * steps + 33472 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 12 {
              gemm.range n upto 1 {
                gemm.range m * n * batch upto 192 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(261900000 * waves + 32240000 * wave_steps + 283000 * tiles + 952500 * tile_steps + 47360000 * steps + 1112 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(494900000 + 14020000 * waves + 6369000 * wave_steps + 191800 * tiles + 131500 * tile_steps + 23510000 * steps + 226400 * outputs)
                    @skinny_1x16x256_im1 slots 132 cost(304200000 + 621000 * waves + 244700 * wave_steps + 625500 * tiles + 60170 * tile_steps + 15730000 * steps + 589300 * outputs + 416 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(407100000 + 5563000 * waves + 6080000 * wave_steps + 58510 * tiles + 107900 * tile_steps + 13980000 * steps + 834800 * outputs + 28 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(1784000 * waves + 165800000 * wave_steps + 548100 * tiles + 2305 * tile_steps + 413400000 * steps)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2119000000 + 99190000 * waves + 21570000 * wave_steps + 348000 * tiles + 1455000 * tile_steps + 189000000 * steps + 1856 * outputs + 366 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(597000000 + 44590000 * waves + 8435000 * wave_steps + 426300 * tiles + 1020000 * tile_steps + 32420000 * steps + 426300 * outputs + 264 * inputs)
                  }
                }
              } otherwise {
                gemm.range batch upto 1 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(382000000 + 652800000 * waves + 170500000 * steps + 863 * inputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(264200000 * wave_steps + 1479000 * tile_steps)
                    @skinny_16x1x256_in1 slots 132 cost(782000000 + 194200000 * waves + 140700000 * wave_steps + 387800 * tiles + 203000 * tile_steps + 646500000 * steps + 12580 * outputs + 173 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(3063000000 + 253500000 * waves + 100900000 * wave_steps + 623800 * tiles + 1334000 * tile_steps + 131600000 * steps + 659600 * outputs + 655 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(240000000 + 13750000 * wave_steps + 260900 * tiles + 971200 * tile_steps + 271600000 * steps + 214700 * outputs + 2351 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2557000000 + 48210000 * waves + 34800000 * wave_steps + 956700 * tiles + 1116000 * tile_steps + 1960000 * outputs + 2472 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(5119000000 + 24650000 * waves + 93920000 * wave_steps + 708200 * tile_steps + 741900000 * steps + 404 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1649000000 + 47850 * tiles + 535900 * tile_steps + 193900000 * steps + 57180 * outputs + 235 * inputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(211700000 * wave_steps + 274800 * tile_steps + 84 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(1048000000 + 295000000 * waves + 189500000 * wave_steps + 2217000 * tiles + 316800 * tile_steps + 347200000 * steps + 366 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2633000000 + 31710000 * waves + 77720000 * wave_steps + 331600 * tiles + 1696000 * tile_steps + 331900000 * steps + 969000 * outputs + 671 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(433000000 + 41520000 * waves + 7250000 * wave_steps + 1430000 * tiles + 977900 * tile_steps + 242600000 * steps + 136300 * outputs + 731 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2352000000 + 9578000 * waves + 66580000 * wave_steps + 96270 * tiles + 1115000 * tile_steps + 28910000 * steps + 176500 * outputs + 111 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(4356000000 + 618500000 * waves + 461300000 * wave_steps + 5252000 * tiles + 261300 * tile_steps + 351900000 * steps + 82100 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 48 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1642000000 + 177300000 * waves + 10700000 * wave_steps + 4314000 * tiles + 1894000 * tile_steps + 176900000 * steps + 54470 * outputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(11590 * waves + 297000000 * wave_steps + 3228000 * tile_steps + 96910000 * steps + 2726 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(762000000 + 100400000 * waves + 40740000 * wave_steps + 790700 * tiles + 733700 * tile_steps + 191900000 * steps + 111300 * outputs + 1481 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(2228000000 + 19060000 * waves + 9588000 * wave_steps + 148500 * tiles + 1249000 * tile_steps + 265000000 * steps + 480500 * outputs + 183 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 512 {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(11520000 * wave_steps + 14450 * tile_steps)
                      @skinny_16x1x256_in1 slots 132 cost(33600000 + 11790000 * waves + 38280000 * wave_steps + 74670 * tiles + 157200 * tile_steps + 20840000 * steps + 2841 * outputs + 35 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(143400000 + 7088000 * waves + 6137 * tiles + 4962 * outputs + 128 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1295000000 + 84980 * waves + 46860000 * wave_steps + 4414000 * tiles + 3102000 * tile_steps + 127500000 * steps + 91010 * outputs + 354 * inputs)
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(244500000 * wave_steps + 94920 * tiles + 2490000 * tile_steps + 4961000 * steps + 88550 * outputs + 482 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(1288000000 + 32180000 * waves + 40700000 * wave_steps + 173900 * tiles + 675400 * tile_steps + 196600000 * steps + 31740 * outputs + 791 * inputs)
                      @skinny_1x16x256_sk16_f1_im1 slots 132 cost(3038000000 + 32210000 * waves + 176300000 * wave_steps + 387700 * tiles + 99020 * tile_steps + 63330000 * steps + 909800 * outputs + 298 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3721000000 + 698100000 * waves + 441600000 * wave_steps + 1725000 * tiles + 92000 * tile_steps + 329900000 * steps + 12510 * outputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4876000000 + 227700000 * waves + 47020000 * wave_steps + 59370000 * tiles + 4099000 * tile_steps + 2259000 * steps)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1627000000 + 13900000 * waves + 48630000 * wave_steps + 1640000 * tiles + 1765000 * tile_steps + 138600 * outputs + 780 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(62240000 * waves + 262800000 * wave_steps + 839400 * tile_steps + 44460000 * steps + 17 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(138000000 + 105200000 * waves + 96990000 * wave_steps + 768800 * tiles + 1436000 * tile_steps + 536400000 * steps + 131000 * outputs + 2948 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(927000000 + 124900000 * waves + 34100000 * wave_steps + 342300 * tiles + 656500 * tile_steps + 242100000 * steps + 12540 * outputs + 855 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(3340000000 + 11860000 * waves + 71590000 * wave_steps + 73060 * tiles + 1303000 * tile_steps + 207800000 * steps + 19880 * outputs + 278 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3895000000 + 179100000 * waves + 329500000 * wave_steps + 2242000 * tiles + 820200 * tile_steps + 234200000 * steps + 146800 * outputs + 490 * inputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3920000000 + 63590000 * wave_steps)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m upto 96 {
          gemm.range k upto 1536 {
            gemm.range m * n * batch upto 196608 {
              gemm.range n upto 64 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(490000000 + 99000000 * waves + 120500000 * wave_steps + 1772000 * tiles + 3409000 * tile_steps + 8230 * outputs + 960 * inputs)
                  @mma_64x64x32 slots 396 cost(1029000000 + 198400000 * waves + 153900000 * wave_steps + 3503000 * tiles + 1163000 * tile_steps + 28820000 * steps + 122 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(979000000 + 41580000 * waves + 174300000 * wave_steps + 260500 * tiles + 262900 * tile_steps + 534300000 * steps + 16789 * outputs + 348 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(1281000000 + 31350000 * waves + 22680000 * wave_steps + 237700 * tiles + 1029000 * tile_steps + 153600000 * steps + 2104 * outputs + 973 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(4805000000 + 595000000 * waves + 292100000 * wave_steps + 1150000 * tiles + 701800 * tile_steps + 237900000 * steps + 27279 * outputs + 393 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1331000000 + 186500000 * waves + 148200000 * wave_steps + 1529000 * tiles + 3 * tile_steps + 828600000 * steps + 2000 * outputs + 1367 * inputs)
                  @tiled_64x64x16 slots 132 cost(767400000 * waves + 327100000 * wave_steps + 3372000 * tiles + 2933000 * tile_steps + 725100000 * steps + 2641 * outputs)
                  @wgmma_64x64x64_st12 slots 132 cost(1093000000 + 1084000000 * waves + 23050000 * wave_steps + 3847000 * tiles + 111400 * tile_steps + 195600000 * steps + 3069 * outputs + 315 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(155000000 + 96490000 * waves + 178100000 * wave_steps + 1072000 * tiles + 1538000 * tile_steps + 3693000 * steps + 2764 * outputs + 1171 * inputs)
                  @mma_64x64x32 slots 396 cost(748000000 + 64310000 * waves + 226900000 * wave_steps + 508000 * tile_steps + 30470000 * steps + 428 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(958000000 + 11660000 * waves + 21840000 * wave_steps + 89930 * tiles + 1098000 * tile_steps + 158200000 * steps + 12170 * outputs + 685 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3373000000 + 432300000 * waves + 349400000 * wave_steps + 920600 * tiles + 471100 * tile_steps + 443200000 * steps + 9580 * outputs + 1448 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(673000000 + 268700000 * waves + 247100000 * wave_steps + 528400 * tiles + 210700 * tile_steps + 714900000 * steps + 762 * outputs + 530 * inputs)
                  @tiled_64x64x16 slots 132 cost(882500000 * waves + 347700000 * wave_steps + 1019000 * tile_steps + 772500000 * steps + 2220 * outputs + 273 * inputs)
                  @wgmma_64x128x64_st8 slots 132 cost(2669000000 + 322900000 * waves + 233500000 * wave_steps + 235700 * tiles + 1383000 * tile_steps + 35700000 * steps + 3816 * outputs + 45 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(1390000000 + 826300000 * waves + 174000000 * wave_steps + 3632000 * tiles + 822500 * tile_steps + 5764 * outputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 524288 {
                gemm.cheapest {
                  @mma_64x64x32 slots 396 cost(462000000 + 37860000 * wave_steps + 2313000 * tiles + 92090 * tile_steps + 283300000 * steps + 510 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(3455000000 + 10470000 * waves + 125900000 * wave_steps + 32490 * tiles + 74190 * tile_steps + 921900000 * steps + 1888 * outputs + 521 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(2949000000 + 158800000 * waves + 434800000 * wave_steps + 1802000 * tiles + 147300 * tile_steps + 509600000 * steps + 481 * outputs + 1223 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1112000000 + 35260000 * waves + 222400000 * wave_steps + 1108000 * tiles + 80560 * tile_steps + 563800000 * steps + 2557 * outputs + 745 * inputs)
                  @tiled_64x64x16 slots 132 cost(914100000 * waves + 201700000 * wave_steps + 321600 * tiles + 766800 * tile_steps + 903600000 * steps + 1739 * outputs)
                  @wgmma_64x128x64_st8 slots 132 cost(1496000000 + 1375000000 * waves + 371000000 * wave_steps + 2475000 * tiles + 600000 * tile_steps + 14080000 * steps + 1566 * outputs + 15 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(1171000000 + 1146000000 * waves + 169900000 * wave_steps + 912600 * tile_steps + 38780000 * steps + 2413 * outputs)
                }
              } otherwise {
                gemm.range m upto 8 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 396 cost(538000 * tiles + 2145000 * tile_steps)
                    @skinny_1x16x256_im1 slots 132 cost(523600 * waves + 134600000 * wave_steps + 152400 * tiles + 154200 * tile_steps + 6166000000 * steps + 230 * outputs + 224 * inputs)
                    @tiled_64x64x16 slots 132 cost(6520000000 + 746400000 * waves + 7501000 * wave_steps + 661200 * tiles + 1978000 * tile_steps + 1753000000 * steps + 2560 * outputs + 7 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 396 cost(392000000 + 1037000000 * waves + 272100000 * wave_steps + 158500 * tiles + 675100 * tile_steps + 558 * outputs + 205 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(3227000000 + 570000000 * waves + 438100000 * wave_steps + 11280000 * tiles + 780000 * tile_steps + 733400000 * steps + 2798 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1002000000 + 179100000 * wave_steps + 806100 * tiles + 568300 * tile_steps + 834200000 * steps + 1729 * outputs + 213 * inputs)
                    @tiled_64x64x16 slots 132 cost(667700000 * waves + 118200000 * wave_steps + 408900 * tiles + 1652000 * tile_steps + 862800000 * steps + 2365 * outputs + 84 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1356000000 + 1616000000 * waves + 174600000 * wave_steps + 562200 * tiles + 2979000 * tile_steps + 96 * outputs + 389 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(362000000 + 3617000000 * waves + 139800000 * wave_steps + 7110000 * tiles + 2428000 * tile_steps + 174600000 * steps + 514 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1611000000 + 1063000000 * waves + 86380000 * wave_steps + 816100 * tiles + 1862000 * tile_steps + 111700000 * steps + 250 * outputs + 317 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 65536 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(3775462400 + 217500000 * waves + 94920000 * wave_steps + 1635000 * tiles + 474500 * tile_steps + 665000000 * steps + 229100 * outputs + 923 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(169900000 * waves + 31880000 * wave_steps + 1353000 * tiles + 845900 * tile_steps + 231100000 * steps + 836 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(5903462400 + 16260000 * waves + 183700000 * wave_steps + 67830 * tiles + 104400 * tile_steps + 2342000000 * steps + 94950 * outputs + 306 * inputs)
                @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(6451462400 + 512900000 * waves + 420400000 * wave_steps + 1702000 * tiles + 261500 * tile_steps + 172500000 * steps + 12580 * outputs + 822 * inputs)
                @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5548462400 + 761500000 * waves + 226500000 * wave_steps + 5956000 * tiles + 2638000 * tile_steps + 18770000 * steps + 19330 * outputs + 7 * inputs)
                @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4712462400 + 53140000 * wave_steps + 10040000 * tiles + 3313000 * tile_steps + 40670 * outputs + 12 * inputs)
                @wgmma_64x64x64_st12 slots 132 cost(3860462400 + 495900000 * waves + 156200000 * wave_steps + 201400 * tile_steps + 10710000 * steps + 42810 * outputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 196608 {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(16310000000 + 31680000 * waves + 69860000 * wave_steps + 203600 * tiles + 341900 * tile_steps + 1529000000 * steps + 84500 * outputs + 832 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(9335000 * waves + 180500000 * wave_steps + 172900 * tiles + 175300 * tile_steps + 9071000000 * steps + 65330 * outputs + 345 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(414000000 * waves + 485900000 * wave_steps + 3039000 * tiles + 156200 * tile_steps + 5024 * outputs + 653 * inputs)
                  @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(433000000 + 5787000000 * waves + 295100000 * wave_steps + 4631000 * tile_steps + 8645000 * steps + 46520 * outputs + 30 * inputs)
                  @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(5239000000 + 14740000000 * waves + 171700000 * wave_steps + 15730000 * tiles + 31150 * outputs + 502 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3918000000 + 2441000000 * waves + 93370000 * wave_steps + 5944000 * tiles + 4682000 * tile_steps + 15460000 * steps + 1763 * outputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3238000000 + 35110000 * wave_steps + 16370000 * tiles + 1952000 * tile_steps + 8090 * outputs + 662 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(1733000000 + 250200000 * waves + 143300000 * wave_steps + 650400 * tile_steps + 36460000 * steps + 636 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 524288 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(193500000000 + 287600000 * waves + 1087000000 * wave_steps + 1624000 * tiles + 350 * tile_steps + 10650000000 * steps + 165300 * outputs + 8463 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(139000000 * waves + 148900000 * wave_steps + 1635000 * tiles + 12290000 * tile_steps + 19610000000 * steps + 1058000 * outputs + 3428 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(26790000000 + 4180000000 * waves + 3910000000 * wave_steps + 39420000 * tiles + 1012000 * tile_steps + 5748000000 * steps + 5042 * outputs + 4938 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4069000000 * waves + 2030000000 * wave_steps + 60540000 * tiles + 1897000 * tile_steps + 6278000000 * steps + 62870 * outputs + 1894 * inputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(60750000000 + 65330000000 * waves + 5670000000 * wave_steps + 751400000 * tiles + 41080000 * tile_steps + 1081000000 * steps)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(15390000000 + 2424000000 * waves + 1956000000 * wave_steps + 80350000 * tiles + 40570000 * tile_steps + 657600000 * steps + 44810 * outputs + 223 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(5841000000 + 27810000000 * waves + 1178000000 * wave_steps + 20720000 * tiles + 16220000 * tile_steps + 143100 * outputs + 5378 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(9667000000 + 15120000000 * waves + 1056000000 * wave_steps + 141000000 * tiles + 10470000 * tile_steps + 45670 * steps + 28660 * outputs + 5101 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(48870000 * waves + 124700000 * wave_steps + 365700 * tiles + 64200 * tile_steps + 1839000000 * steps + 22350 * outputs + 855 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(24450000000 + 8960000 * waves + 161000000 * wave_steps + 33320 * tiles + 168400 * tile_steps + 102800000000 * steps + 33750 * outputs + 397 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(30510000000 + 23600000000 * waves + 457400000 * wave_steps + 31810000 * tiles + 753500 * tile_steps + 391300000 * steps + 326 * outputs + 4 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(20700000 + 513000000 * waves + 14570000 * wave_steps + 3651000 * tiles + 1654000 * tile_steps + 428000000 * steps + 16400 * outputs + 621 * inputs)
                    @tiled_64x64x16 slots 132 cost(61370000000 + 1486000000 * waves + 189300000 * wave_steps + 18520000 * tiles + 1064000 * tile_steps + 579500000 * steps + 2848 * outputs + 2 * inputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(16030000000 + 3856000000 * waves + 462800000 * wave_steps + 2643000 * tiles + 5316000 * tile_steps + 144900000 * steps + 11490 * outputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(5383000000 + 9219000000 * waves + 625600000 * wave_steps + 20890000 * tiles + 277600 * tile_steps + 188200000 * steps + 385 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(10210000 + 1165000000 * waves + 99390000 * wave_steps + 7949000 * tiles + 3437000 * tile_steps + 406900 * steps + 8 * outputs + 353 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 196608 {
            gemm.range k upto 384 {
              gemm.range n mod 16 upto 0 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(7234000 * waves + 15880000 * wave_steps + 231100 * tiles + 256000 * tile_steps + 9118000 * steps + 602 * outputs + 153 * inputs)
                  @mma_64x64x32 slots 396 cost(44000000 + 1583000 * waves + 29100000 * wave_steps + 44330 * tiles + 199900 * tile_steps + 6840000 * steps + 152 * outputs + 65 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(15200000 + 53290000 * waves + 25420000 * wave_steps + 175500 * tiles + 89210 * tile_steps + 47240000 * steps + 321 * outputs + 71 * inputs)
                  @tiled_64x64x16 slots 132 cost(33200000 + 88790000 * waves + 44590000 * wave_steps + 58490000 * steps + 274 * outputs + 39 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(91400000 + 158900000 * waves + 3274000 * wave_steps + 1362000 * tiles + 73340 * tile_steps + 21080000 * steps)
                }
              } otherwise {
                gemm.range n upto 8 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(36300000 * waves + 19030000 * wave_steps + 1082000 * tiles + 3080000 * tile_steps + 41600 * steps + 6092 * outputs + 232 * inputs)
                    @mma_64x64x32 slots 396 cost(514000000 + 159900000 * waves + 248600000 * wave_steps + 1057000 * tile_steps + 85380000 * steps)
                    @skinny_16x1x256_in1 slots 132 cost(479000000 + 27460000 * waves + 134100000 * wave_steps + 218600 * tiles + 679500 * tile_steps + 13360 * outputs + 450 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(814000000 + 185100000 * waves + 172800000 * wave_steps + 345100 * tiles + 185700 * tile_steps + 547100000 * steps + 337 * inputs)
                  }
                } otherwise {
                  gemm.range n upto 48 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 396 cost(605000000 + 224800000 * wave_steps + 4499000 * tiles + 487 * outputs)
                      @skinny_16x1x256_in1 slots 132 cost(222000000 + 52510000 * waves + 92010000 * wave_steps + 121500 * tiles + 338100 * tile_steps + 1363000000 * steps + 7771 * outputs + 824 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(655000000 + 9834000 * waves + 12120000 * wave_steps + 145000 * tiles + 974300 * tile_steps + 791400000 * steps + 870 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3960000000 + 461200000 * waves + 138800000 * wave_steps + 1013000 * tiles + 1332000 * tile_steps + 12760000 * steps + 9164 * outputs + 905 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1121000000 + 175300000 * waves + 254400000 * wave_steps + 1154000 * tiles + 180200 * tile_steps + 699600000 * steps + 2870 * outputs + 182 * inputs)
                      @tiled_64x64x16 slots 132 cost(653200000 * waves + 323400000 * wave_steps + 5139000 * tiles + 4588000 * tile_steps + 800300000 * steps + 381 * outputs + 1634 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 396 cost(22130000 * wave_steps + 157100 * tile_steps + 2806000 * steps)
                      @skinny_1x16x256_im1 slots 132 cost(48300000 + 2100000 * waves + 3771000 * wave_steps + 16340 * tiles + 56720 * tile_steps + 22720000 * steps + 3488 * outputs + 694 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(412500000 + 47200000 * waves + 32920000 * wave_steps + 74750 * tiles + 130100 * tile_steps + 23980000 * steps + 1017 * outputs + 62 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(22000000 + 77110000 * waves + 41890000 * wave_steps + 48250000 * steps + 581 * inputs)
                      @tiled_64x64x16 slots 132 cost(33600000 + 5717000 * waves + 98410000 * wave_steps + 249700 * tiles + 413400 * tile_steps + 11610000 * steps + 514 * outputs)
                      @wgmma_64x64x64_st12 slots 132 cost(147500000 + 21190000 * waves + 9464000 * wave_steps + 581100 * tiles + 18490 * tile_steps + 141 * outputs + 69 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 1536 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1162700000 + 378200000 * waves + 28890000 * wave_steps + 1146000 * tiles + 2233000 * tile_steps + 194600000 * steps + 3371 * outputs + 1122 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(326700000 + 146400000 * waves + 138300000 * wave_steps + 269200 * tiles + 134300 * tile_steps + 585100000 * steps + 17516 * outputs + 690 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(6181700000 + 303600000 * waves + 382500000 * wave_steps + 173600 * tiles + 443900 * tile_steps + 173200000 * steps + 330 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(2676700000 + 194800000 * wave_steps + 128400 * tile_steps + 574600000 * steps + 2751 * outputs + 193 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3370700000 + 4427000000 * waves + 101900000 * wave_steps + 17050000 * tiles + 2225000 * tile_steps + 2149000 * steps + 2811 * outputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(6440000000 * waves + 1294000 * tiles + 2769000 * tile_steps + 2166 * outputs + 53 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(3272700000 + 24420000 * waves + 126800000 * wave_steps + 1101000 * tile_steps + 12120000 * steps + 630 * outputs + 504 * inputs)
                }
              } otherwise {
                gemm.range k upto 1024 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1618000000 + 3186000 * tiles + 3108000 * tile_steps + 147600000 * steps + 12730 * outputs)
                    @skinny_16x1x256_in1 slots 132 cost(73860000 * waves + 21490000 * wave_steps + 1302000 * tiles + 1090000 * tile_steps + 285500000 * steps + 36340 * outputs + 490 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(4406000000 + 914600000 * waves + 175400000 * wave_steps + 745900 * tiles + 790200 * tile_steps + 346100000 * steps + 572 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4416000000 + 3879 * waves + 148400000 * wave_steps + 474 * tiles + 159200 * tile_steps + 676800000 * steps + 12520 * outputs + 409 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(2689000000 + 344500000 * waves + 227600000 * wave_steps + 5804000 * tiles + 15450 * tile_steps + 24790000 * steps + 6751 * outputs + 320 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1523000000 + 1102000000 * waves + 132600000 * wave_steps + 6235000 * tiles + 411900 * tile_steps + 914000 * steps + 470 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(133800000 * waves + 151300000 * wave_steps + 1036000 * tiles + 84370 * tile_steps + 413200000 * steps + 64880 * outputs + 454 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3312000000 + 346100000 * waves + 296800000 * wave_steps + 1543000 * tiles + 1012000 * tile_steps + 58 * outputs + 145 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(828000000 + 165300000 * wave_steps + 4577000 * tiles + 222800 * tile_steps + 673400000 * steps + 19600 * outputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(1565000000 + 1851000000 * waves + 69390000 * wave_steps + 5845000 * tiles + 3676000 * tile_steps + 11850 * outputs + 118 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(4646000000 + 431700000 * waves + 156400000 * wave_steps + 53630 * tiles + 1617000 * tile_steps + 4473000 * steps + 3012 * outputs + 63 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(839000000 + 3881000000 * waves + 101800000 * wave_steps + 13810000 * steps + 175 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(126400000000 + 4562000000 * waves + 221100000 * wave_steps + 35260000 * tiles + 11410000 * tile_steps + 9572000000 * steps + 3245813 * outputs + 5571 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(10300000000 * waves + 2878000000 * wave_steps + 76110000 * tiles + 4853000 * tile_steps + 1915000000 * steps + 154513 * outputs + 3899 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(57090000000 + 32600000000 * waves + 1516000000 * wave_steps + 244800000 * tiles + 6327000 * tile_steps + 6050000000 * steps)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(25380000000 * waves + 2229000000 * wave_steps + 60740000 * tiles + 18570000 * tile_steps + 77883 * outputs + 3580 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(13360000000 + 13310000000 * waves + 2447000000 * wave_steps + 1098000000 * tiles + 30660000 * tile_steps + 82270000 * steps + 57093 * outputs + 587 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(7038000000 + 31510000000 * waves + 1019000000 * wave_steps + 14530000 * tile_steps + 45830000 * steps + 84183 * outputs + 1642 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1572864 {
              gemm.range k upto 3072 {
                gemm.range k upto 192 {
                  gemm.range m mod 16 upto 0 {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1351000000 + 20240000 * waves + 17080000 * wave_steps + 164700 * tiles + 2025000 * tile_steps + 173900000 * steps + 657 * outputs + 96 * inputs)
                      @mma_64x64x32 slots 396 cost(240000000 + 227400000 * waves + 195600000 * wave_steps + 282600 * tiles + 1435000 * tile_steps + 22230000 * steps + 1376 * outputs + 90 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1320000000 + 112300000 * waves + 144300000 * wave_steps + 292000 * tiles + 1134000 * tile_steps + 819900000 * steps + 1818 * outputs + 110 * inputs)
                      @tiled_64x64x16 slots 132 cost(821600000 * waves + 183900000 * wave_steps + 3909000 * tiles + 2423000 * tile_steps + 595500000 * steps + 2000 * outputs + 235 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1474000000 + 2117000000 * waves + 305000000 * wave_steps + 2086000 * tiles + 1564000 * tile_steps + 71800000 * steps + 194 * outputs + 499 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1649000000 + 1333000000 * waves + 300400000 * wave_steps + 763000 * tile_steps + 27450000 * steps + 1 * outputs + 322 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(1716000000 + 1024000000 * waves + 306400000 * wave_steps + 2029000 * tile_steps + 266600000 * steps)
                      @wgmma_64x64x64_st12 slots 132 cost(1354000000 + 818400000 * waves + 197300000 * wave_steps + 1078000 * tiles + 935000 * tile_steps + 2373000 * steps + 43 * outputs + 103 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 396 cost(723000000 + 162400000 * waves + 160000000 * wave_steps + 699900 * tile_steps)
                      @tiled_64x16x32_sl2 slots 132 cost(1379000000 + 95460000 * waves + 280400000 * wave_steps + 274300 * tiles + 538900 * tile_steps + 833800000 * steps + 1372 * outputs + 1249 * inputs)
                      @tiled_64x64x16 slots 132 cost(747500000 * waves + 455100000 * wave_steps + 1605000 * tiles + 991100 * tile_steps + 999900000 * steps + 1655 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range n mod 8 upto 0 {
                    gemm.cheapest {
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(1720000000 + 650700000 * waves + 403300000 * wave_steps + 662900 * tiles + 123100 * tile_steps + 5664 * outputs + 378 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1570000000 + 135300000 * wave_steps + 834500 * tile_steps + 602600000 * steps + 49 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(882000000 + 2481000000 * waves + 223800000 * wave_steps + 7821000 * tiles + 2714000 * tile_steps + 15400000 * steps + 332 * outputs + 281 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(618000000 + 1252000000 * waves + 165500000 * wave_steps + 9859000 * tiles + 1889000 * tile_steps + 4383000 * steps + 74 * outputs + 255 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(3191000000 + 2304000000 * waves + 306400000 * wave_steps + 15060000 * tiles + 3404000 * tile_steps + 24150000 * steps + 978 * outputs + 115 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(1803000000 + 1065000000 * waves + 270000000 * wave_steps + 389600 * tiles + 2893000 * tile_steps + 107800000 * steps + 271 * outputs)
                      @wgmma_64x128x64_st8 slots 132 cost(1536000000 + 1820000000 * waves + 102600000 * wave_steps + 5761000 * tiles + 2074000 * tile_steps + 13700000 * steps + 501 * outputs + 157 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(1221000000 * waves + 124200000 * wave_steps + 4636000 * tiles + 959900 * tile_steps + 318900 * steps + 885 * outputs + 266 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(7935000000 + 47100000 * waves + 169200000 * wave_steps + 264700 * tiles + 167300 * tile_steps + 4891000000 * steps + 15493 * outputs + 493 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(682000000 + 556200000 * waves + 164000000 * wave_steps + 663900 * tiles + 1239000 * tile_steps + 307800000 * steps + 5325 * outputs + 329 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(301000000 * waves + 233900000 * wave_steps + 1304000 * tiles + 305900 * tile_steps + 392500000 * steps + 559 * outputs)
                      @tiled_64x64x16 slots 132 cost(4200000000 + 743200000 * waves + 190200000 * wave_steps + 2354000 * tiles + 664000 * tile_steps + 817300000 * steps + 85 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 524288 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(210393876000 + 1648000000 * waves + 91120000 * wave_steps + 83810000 * tiles + 967700 * tile_steps + 76440000000 * steps + 782200 * outputs + 6026 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(225293876000 + 3906000000 * waves + 60170000 * wave_steps + 18630000 * tiles + 18200000 * tile_steps + 216700 * outputs + 2090 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(7464876000 + 31990000000 * waves + 1389000000 * wave_steps + 275800000 * tiles + 4001000 * tile_steps + 5764000000 * steps + 298 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(24853876000 + 54270000000 * waves + 2707000000 * wave_steps + 201400000 * tiles + 33720000 * tile_steps + 4531000 * steps + 8051 * outputs + 820 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(50993876000 + 7982000000 * waves + 2838000000 * wave_steps + 135400000 * tiles + 9441000 * tile_steps + 98310 * outputs + 2351 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(12343876000 + 36090000000 * waves + 1386000000 * wave_steps + 35720000 * tiles + 23800000 * tile_steps + 237800000 * steps + 18940 * outputs + 1222 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(59973876000 + 46580000000 * waves + 1942000000 * wave_steps + 119500000 * tiles + 21980000 * tile_steps + 278600000 * steps + 228500 * outputs + 122 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(29180000000 * waves + 486700000 * wave_steps + 24720000 * tile_steps + 172400000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(286700000 * waves + 426900000 * wave_steps + 1129000 * tiles + 15440 * tile_steps + 28430 * outputs + 574 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(5867000000 + 3726000 * waves + 185300000 * wave_steps + 314300 * tile_steps + 773600000 * steps + 17350 * outputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(5454000000 * waves + 320600000 * wave_steps + 16560000 * tiles + 2400000 * tile_steps + 3990 * outputs + 263 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(2275000000 + 2963000000 * waves + 207000000 * wave_steps + 2884000 * tile_steps + 13460000 * steps + 387 * inputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(3715000000 + 8364000000 * waves + 323900000 * wave_steps + 30160000 * tiles + 6346000 * tile_steps + 2371 * outputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(897000000 + 300800000 * waves + 224600000 * wave_steps + 94040000 * tiles + 5194000 * tile_steps + 95920000 * steps + 76 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(3195000000 + 2788000000 * waves + 192300000 * wave_steps + 6237000 * tiles + 3041000 * tile_steps + 29240000 * steps + 3561 * outputs + 219 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(147000000 + 397800000 * waves + 212300000 * wave_steps + 255 * tiles + 1668000 * tile_steps + 20380000 * steps + 292 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 33554432 {
                gemm.range k upto 48 {
                  gemm.range n mod 8 upto 0 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 396 cost(194000000 + 549400000 * waves + 269000000 * wave_steps + 773400 * tiles + 272500 * tile_steps + 756900000 * steps + 1098 * outputs + 434 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1661000000 + 30540000 * waves + 225900000 * wave_steps + 405700 * tiles + 472800 * tile_steps + 3227000000 * steps + 2209 * outputs + 1279 * inputs)
                      @tiled_64x64x16 slots 132 cost(846400000 * waves + 301100000 * wave_steps + 1532000 * tiles + 903300 * tile_steps + 2114000000 * steps + 2317 * outputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(3065000000 + 1747000000 * waves + 187400000 * wave_steps + 1293000 * tiles + 769000 * tile_steps + 166900000 * steps + 43 * outputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(2112000000 + 3428000000 * waves + 298500000 * wave_steps + 3212000 * tiles + 1523000 * tile_steps + 1317000 * steps + 65 * outputs + 841 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(3858000000 + 2487000000 * waves + 152200000 * wave_steps + 113800 * tiles + 113800 * tile_steps + 1098000000 * steps + 291 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(2901000000 + 845300000 * waves + 577800000 * wave_steps + 9871000 * tiles + 963000 * tile_steps + 721300000 * steps + 1363 * outputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1077000000 + 65570000 * waves + 32840000 * wave_steps + 489000 * tiles + 1590000 * tile_steps + 2598000000 * steps + 1217 * inputs)
                      @tiled_64x64x16 slots 132 cost(662100000 * waves + 220400000 * wave_steps + 817000 * tiles + 979300 * tile_steps + 1579000000 * steps + 778 * outputs + 443 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 1536 {
                    gemm.range n upto 192 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(83400000000 + 31030000000 * waves + 4166000000 * wave_steps + 176200000 * tiles + 16040000 * tile_steps + 2615000000 * steps + 17840 * outputs + 1682 * inputs)
                        @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(125300000000 + 1019000000 * waves + 4568000000 * wave_steps + 18450000 * tiles + 613700 * tile_steps + 12830000000 * steps + 96500 * outputs + 6382 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(6074000000 + 1523000000 * waves + 2317000000 * wave_steps + 8618000 * tiles + 673900 * tile_steps + 9394000000 * steps + 32460 * outputs + 2685 * inputs)
                        @tiled_64x64x16 slots 132 cost(6330000000 * waves + 1390000000 * wave_steps + 34410000 * tiles + 16040000 * tile_steps + 6974000000 * steps + 39480 * outputs)
                        @wgmma_192x128x64_wg3_st5 slots 132 cost(9798000000 + 30820000000 * waves + 1792000000 * wave_steps + 176500000 * tiles + 33070000 * tile_steps + 2869000000 * steps + 249 * outputs + 2165 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(23930000000 + 35570000000 * waves + 2695000000 * wave_steps + 50230000 * tiles + 80510000 * tile_steps + 992000000 * steps + 482 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(30720000000 + 8562000000 * waves + 1971000000 * wave_steps + 18770000 * tiles + 23690000 * tile_steps + 4277 * outputs + 3350 * inputs)
                      }
                    } otherwise {
                      gemm.range k upto 768 {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(5866000000 + 1546000000 * waves + 377600000 * wave_steps + 12100000 * tiles + 1800000 * tile_steps + 465000000 * steps + 3204 * outputs + 149 * inputs)
                          @tiled_64x16x32_sl2 slots 132 cost(1356000000 + 65540000 * waves + 254900000 * wave_steps + 191500 * tiles + 273200 * tile_steps + 559400000 * steps + 2010 * outputs)
                          @tiled_64x64x16 slots 132 cost(258500000 * waves + 93850000 * wave_steps + 1665000 * tiles + 2194000 * tile_steps + 614600000 * steps + 3842 * outputs + 468 * inputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(2796000000 + 1483000000 * waves + 306600000 * wave_steps + 1416000 * tiles + 2701000 * tile_steps + 12950000 * steps + 112 * outputs + 308 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(2734000000 + 2946000000 * waves + 468000000 * wave_steps + 1885000 * tiles + 3547000 * tile_steps + 123500000 * steps + 166 * outputs + 103 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(3679000000 + 1565000000 * waves + 425600000 * wave_steps + 4441000 * tile_steps + 29 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(3357000000 + 3670000000 * waves + 480600000 * wave_steps + 1653000 * tiles + 3985000 * tile_steps + 167100000 * steps + 170 * inputs)
                          @wgmma_192x64x64_wg3_st7 slots 132 cost(3180000000 + 679400000 * waves + 346100000 * wave_steps + 2399000 * tile_steps + 196500000 * steps + 476 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(4784000000 + 12290000000 * waves + 415900000 * wave_steps + 70270000 * tiles + 1665000 * tile_steps + 318200000 * steps + 1185 * outputs + 18 * inputs)
                          @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(11690000000 + 645700000 * waves + 447900000 * wave_steps + 844100 * tiles + 2185 * tile_steps + 6803000 * steps + 6366 * outputs + 1090 * inputs)
                          @tiled_64x64x16 slots 132 cost(934200000 * waves + 184700000 * wave_steps + 14210000 * tiles + 1269000 * tile_steps + 586100000 * steps + 7669 * outputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(4739000000 + 1125000000 * waves + 235700000 * wave_steps + 16430000 * tiles + 1913000 * tile_steps + 962 * outputs + 258 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(4091000000 + 1697000000 * waves + 479000000 * wave_steps + 32280000 * tiles + 1919000 * tile_steps + 63050000 * steps + 43 * outputs + 213 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(424800000 + 4152000000 * waves + 152700000 * wave_steps + 1723000 * tiles + 4121000 * tile_steps + 321700000 * steps + 16 * outputs + 72 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(1651000000 + 6079000000 * waves + 294400000 * wave_steps + 4083000 * tile_steps + 111900000 * steps + 182 * inputs)
                        }
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(8626200000 + 2652000000 * waves + 325500000 * wave_steps + 4572000 * tiles + 2096000 * tile_steps + 333500000 * steps + 2156 * outputs + 489 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(180900000 * waves + 124100000 * wave_steps + 83910 * tiles + 928400 * tile_steps + 1861000000 * steps + 798 * outputs + 1532 * inputs)
                      @tiled_64x64x16 slots 132 cost(2261200000 + 129200000 * waves + 121700000 * wave_steps + 5625000 * tiles + 1834000 * tile_steps + 446700000 * steps + 2649 * outputs + 113 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(4520200000 + 1496000000 * waves + 478000000 * wave_steps + 1765000 * tiles + 753600 * tile_steps + 69810000 * steps + 62 * outputs + 117 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(4219200000 + 3997000000 * waves + 578800000 * wave_steps + 2257000 * tile_steps + 165900000 * steps + 17 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(3539200000 + 2425000000 * waves + 129800000 * wave_steps + 2368000 * tiles + 4679000 * tile_steps + 386500000 * steps + 67 * outputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(5266200000 + 3865000000 * waves + 503300000 * wave_steps + 2349000 * tiles + 3596000 * tile_steps + 12 * outputs + 124 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(55450900000 + 2233000000 * waves + 339700000 * wave_steps + 5393000 * tiles + 1675000 * tile_steps + 516900000 * steps + 2957 * outputs + 1450 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(32920900000 + 12770000 * waves + 26110000 * wave_steps + 1141000 * tiles + 1576000 * tile_steps + 5137000000 * steps + 1367 * outputs + 45 * inputs)
                    @tiled_64x64x16 slots 132 cost(277200000 * waves + 2495000 * wave_steps + 7264000 * tiles + 2269000 * tile_steps + 1245000000 * steps + 2052 * outputs + 967 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(6482900000 + 1081000000 * waves + 570100000 * wave_steps + 16170000 * tiles + 2008000 * tile_steps + 35390000 * steps + 67 * outputs + 73 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(913900000 + 14980000 * waves + 599600000 * wave_steps + 11360000 * tiles + 1456000 * tile_steps + 669400000 * steps)
                    @wgmma_192x192x64_wg3 slots 132 cost(1918900000 + 2923000000 * waves + 453000000 * wave_steps + 969400 * tiles + 2383000 * tile_steps + 254700000 * steps + 1 * outputs + 661 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 8192 {
                    gemm.range n upto 2048 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(639700000 * waves + 278500000 * wave_steps + 13830000 * tiles + 3407000 * tile_steps + 437900000 * steps + 3280 * outputs + 338 * inputs)
                        @tiled_64x16x32_sl2 slots 132 cost(670000000 + 7867000 * waves + 36930000 * wave_steps + 410900 * tiles + 1901000 * tile_steps + 14770000000 * steps + 1736 * outputs + 346 * inputs)
                        @tiled_64x64x16 slots 132 cost(7415000000 + 122500000 * waves + 39180000 * wave_steps + 4940000 * tiles + 2643000 * tile_steps + 555900000 * steps + 2584 * outputs + 366 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(7335000000 + 2987000000 * waves + 7981 * wave_steps + 1728000 * tiles + 7614000 * tile_steps)
                      }
                    } otherwise {
                      gemm.range k upto 192 {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(22520000000 + 301800000 * waves + 113300000 * wave_steps + 13660000 * tiles + 4688000 * tile_steps + 8286000000 * steps + 3307 * outputs + 2173 * inputs)
                          @tiled_64x16x32_sl2 slots 132 cost(97130000 * waves + 252700000 * wave_steps + 135000 * tiles + 421400 * tile_steps + 32760000000 * steps + 1344 * outputs + 469 * inputs)
                          @tiled_64x64x16 slots 132 cost(16570000000 + 41540000 * waves + 61440000 * wave_steps + 4757000 * tiles + 2753000 * tile_steps + 16970000000 * steps + 2642 * outputs + 139 * inputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(7896000000 + 1212000000 * waves + 601400000 * wave_steps + 342300 * tiles + 450700 * tile_steps + 16520000000 * steps)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(51600000 * waves + 15300000 * wave_steps + 12580000 * tiles + 3202000 * tile_steps + 41 * outputs + 3031 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(14967000000 + 3282000000 * waves + 17370000 * wave_steps + 24890000 * tiles + 4435000 * tile_steps + 997200000 * steps + 2528 * outputs + 379 * inputs)
                          @tiled_64x64x16 slots 132 cost(33637000000 + 197800000 * waves + 315300000 * wave_steps + 1547000 * tiles + 81720 * tile_steps + 2178000000 * steps + 4533 * outputs + 166 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(2943000000 * waves + 346900000 * wave_steps + 2146000 * tiles + 3922000 * tile_steps + 538500000 * steps)
                          @wgmma_192x192x64_wg3 slots 132 cost(19907000000 + 371400000 * waves + 264400000 * wave_steps + 19460000 * tiles + 4660000 * tile_steps + 119 * outputs + 549 * inputs)
                        }
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(1502000000 + 715700000 * waves + 194000000 * wave_steps + 16120000 * tiles + 3136000 * tile_steps + 2811000000 * steps + 2475 * outputs + 98 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(20440000000 + 4847000 * waves + 25600000 * wave_steps + 752100 * tiles + 1771000 * tile_steps + 4624000000 * steps + 818 * outputs + 70 * inputs)
                      @tiled_64x64x16 slots 132 cost(12480000000 + 691500000 * waves + 315600000 * wave_steps + 642700 * tiles + 79890 * tile_steps + 5037000000 * steps + 1870 * outputs + 28 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(25020000 * waves + 915400000 * wave_steps + 964700000 * steps)
                    }
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TN version 1 problem  <f16, f16, f32, TN> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x16x64_st16 tile [64, 16, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @wgmma_64x16x64_st8_re2 tile [64, 16, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0) {family = "mma", fused = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_64x16x64_sk4_f1_st8_re2 tile [64, 16, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sk8_f1_sl2 tile [64, 16, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 4096) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_st16 tile [64, 32, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_st10 tile [64, 96, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_64x144x64_st8 tile [64, 144, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0) {family = "mma", fused = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg3_st5 tile [192, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_128x64x64_wg2_st8 tile [128, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_256x128x64_wg2 tile [256, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_192x64x64_wg3_st7 tile [192, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 3}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_wg2_st6 tile [128, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x176x64_wg2_st5 tile [128, 176, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2_st5 tile [128, 208, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x224x64_wg2_st5 tile [128, 224, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_64x128x64_sk2_f1_st8 tile [64, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_sk2_f1_wg2_st5 tile [128, 192, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 192) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [9, 3424, 50] -> @tiled_64x64x16
        [16, 2, 736] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [16, 4, 800] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [19, 29, 173] -> @tiled_64x64x16
        [26, 27, 1010] -> @tiled_64x16x32_sk8_f1_sl2
        [29, 23, 92] -> @tiled_64x64x16
        [35, 299, 276] -> @tiled_64x16x32_sl2
        [37, 8, 349] -> @tiled_64x64x16
        [48, 6, 3136] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [50, 1, 5173] -> @skinny_16x1x256_sk16_f1_in1
        [64, 2, 12560] -> @skinny_16x1x256_sk16_f1_in1
        [64, 8, 3576] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [72, 16, 3680] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [88, 1, 5] -> @skinny_16x1x256_in1
        [96, 8, 912] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [103, 2, 230] -> @skinny_16x1x256_in1
        [110, 10, 2] -> @tiled_64x64x16
        [116, 2546, 4668] -> @tiled_64x64x16
        [128, 4, 2376] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [128, 8, 696] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [136, 8, 6512] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [144, 3, 1080] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [148, 9, 279] -> @tiled_64x64x16
        [217, 1, 9] -> @skinny_16x1x256_in1
        [224, 4, 4] -> @skinny_16x1x256_in1
        [272, 6456, 2600] -> @wgmma_192x192x64_wg3
        [736, 7, 3170] -> @tiled_64x16x32_sk8_f1_sl2
        [2328, 1, 7968] -> @wgmma_64x16x64_sk4_f1_st8_re2
        [2328, 416, 4216] -> @wgmma_128x128x64_wg2_st6
        [2360, 2, 5488] -> @wgmma_64x16x64_sk4_f1_st8_re2
        [2376, 112, 8504] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [2376, 2304, 4424] -> @wgmma_128x224x64_wg2_st5
        [2392, 128, 3328] -> @wgmma_64x64x64_st12
        [2424, 120, 13272] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [2480, 184, 9376] -> @wgmma_64x144x64_st8
        [2504, 1584, 3648] -> @wgmma_256x128x64_wg2
        [2568, 768, 8536] -> @wgmma_128x256x64_wg2
        [2616, 8, 2744] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [2976, 24, 7952] -> @wgmma_64x32x64_st16
        [2992, 976, 9016] -> @wgmma_192x192x64_wg3
        [3112, 552, 2184] -> @wgmma_128x208x64_wg2_st5
        [3200, 192, 4800] -> @wgmma_64x144x64_st8
        [3264, 21, 4992] -> @wgmma_64x64x64_sk2_f1_st12
        [3576, 1, 9744] -> @wgmma_64x16x64_st16
        [3608, 40, 10312] -> @wgmma_64x128x64_sk2_f1_st8
        [3736, 288, 6496] -> @wgmma_128x192x64_sk2_f1_wg2_st5
        [4032, 2696, 3656] -> @wgmma_192x192x64_wg3
        [4280, 96, 3464] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [4368, 384, 4488] -> @wgmma_128x208x64_wg2_st5
        [4472, 72, 7544] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [5704, 336, 4776] -> @wgmma_256x128x64_wg2
        [6016, 30, 4736] -> @wgmma_64x96x64_st10
        [6808, 72, 15512] -> @wgmma_128x128x64_wg2_st6
        [7464, 2808, 2920] -> @wgmma_192x192x64_wg3
        [8608, 432, 15872] -> @wgmma_128x176x64_wg2_st5
        [8768, 1, 3816] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [9040, 128, 9336] -> @wgmma_192x128x64_wg3_st5
        [14736, 1, 4120] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [18168, 1, 12472] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [19712, 64, 14784] -> @wgmma_192x64x64_wg3_st7
        [20888, 3, 6568] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [21176, 1, 6920] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [24064, 64, 11592] -> @wgmma_192x128x64_wg3_st5
        [25144, 96, 4112] -> @wgmma_64x96x64_st10
        [26408, 64, 5128] -> @wgmma_128x64x64_wg2_st8
        [29040, 1, 13480] -> @wgmma_64x16x64_st16
        [47424, 1, 5832] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [57296, 1, 7720] -> @wgmma_64x16x64_st16
        [61720, 112, 6136] -> @wgmma_256x128x64_wg2
        [62784, 2328, 4976] -> @wgmma_128x256x64_wg2
        [77424, 1, 15344] -> @wgmma_64x16x64_st16
        [118320, 1, 16264] -> @mma_32x8x128_wm16_wn8_sl4_st3
      }
      gemm.range n upto 16 {
        gemm.range k upto 2048 {
          gemm.range k upto 384 {
            gemm.cheapest {
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(2000000 + 13970 * waves + 59300000 * wave_steps + 119700 * tiles + 1549000 * tile_steps + 3198000 * steps + 8161 * outputs + 187 * inputs)
              @mma_64x64x32 slots 396 cost(447300000 * waves + 220800000 * wave_steps + 335400 * tiles + 886900 * tile_steps + 1918000 * steps + 498 * inputs)
              @skinny_16x1x256_in1 slots 528 cost(476000000 + 61720000 * waves + 256500000 * wave_steps + 86010 * tiles + 903200 * tile_steps + 523200000 * steps + 6036 * outputs + 708 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(222000000 + 15340000 * waves + 84610000 * wave_steps + 222600 * tiles + 385700 * tile_steps + 280500000 * steps)
              @tiled_64x16x32_sl2 slots 132 cost(3294000000 + 84120000 * waves + 539000000 * wave_steps + 1728000 * tiles + 835100 * tile_steps + 937100000 * steps + 2562 * outputs + 1401 * inputs)
              @tiled_64x64x16 slots 132 cost(160000000 + 899800000 * waves + 445100000 * wave_steps + 3955000 * tiles + 1629000 * tile_steps + 332000000 * steps + 3302 * outputs + 1075 * inputs)
              @wgmma_64x16x64_st8_re2 slots 132 cost(1848000000 + 20210000 * waves + 35980000 * wave_steps + 31930 * tiles + 542400 * tile_steps + 257300000 * steps + 3427 * outputs + 322 * inputs)
            }
          } otherwise {
            gemm.cheapest {
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(31570000 * waves + 197900000 * wave_steps + 648300 * tiles + 451200 * tile_steps + 46760000 * steps + 26370 * outputs)
              @skinny_16x1x256_in1 slots 528 cost(1404000000 + 126500000 * waves + 224600000 * wave_steps + 396400 * tiles + 735800 * tile_steps + 34090 * outputs + 345 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(1014000000 + 42240000 * waves + 72200000 * wave_steps + 396300 * tiles + 117000 * tile_steps + 25940000 * steps + 481 * inputs)
              @tiled_64x16x32_sl2 slots 132 cost(8762000000 + 611200000 * waves + 172100000 * wave_steps + 5481000 * tiles + 1929000 * tile_steps + 466000000 * steps + 8816 * outputs + 1114 * inputs)
              @wgmma_64x16x64_st8_re2 slots 132 cost(419000000 + 1400000000 * waves + 112400000 * wave_steps + 19160 * tiles + 286200 * tile_steps + 41700000 * steps + 55 * inputs)
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 12288 {
            gemm.range n upto 2 {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 396 cost(5110000000 + 9181000000 * waves + 3168000000 * wave_steps + 26260000 * tiles + 12980000 * tile_steps)
                @skinny_16x1x256_in1 slots 528 cost(21600000000 + 17450000000 * waves + 1634000000 * wave_steps + 1993000 * tiles + 8981000 * tile_steps + 217100000 * steps + 5342000 * outputs + 4568 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 792 cost(42150000000 + 3840000000 * waves + 4538000000 * wave_steps + 5642000 * tiles + 6284000 * tile_steps + 6650000000 * steps + 1378 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(21450000000 + 40280000 * waves + 341400000 * wave_steps + 4096000 * tiles + 4862000 * tile_steps + 213100000 * steps + 7584000 * outputs + 2200 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(24940000000 + 501400000 * wave_steps + 4802000 * tiles + 7089000 * tile_steps + 85530000 * outputs + 2107 * inputs)
                @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(31510000000 * waves + 1858000000 * wave_steps + 28640000 * tiles + 5338000 * tile_steps + 499000000 * steps + 176 * outputs + 1271 * inputs)
                @wgmma_64x16x64_st8_re2 slots 132 cost(12470000000 + 34300000000 * waves + 539700000 * wave_steps + 2241000 * tile_steps + 345400000 * steps + 2934000 * outputs + 965 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 396 cost(4353000000 * waves + 280700000 * wave_steps + 37820000 * steps + 94 * inputs)
                @skinny_16x1x256_in1 slots 528 cost(4927400000 + 690000000 * waves + 124000000 * wave_steps + 446400 * tiles + 891100 * tile_steps + 86190000 * steps + 95370 * outputs + 388 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 792 cost(4786400000 + 180000000 * waves + 623100000 * wave_steps + 196000 * tiles + 502200 * tile_steps + 1261000000 * steps + 252000 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(2509400000 + 227200 * waves + 42970000 * wave_steps + 806500 * tiles + 326400 * tile_steps + 47300000 * steps + 299600 * outputs + 708 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(3250400000 + 23590000 * waves + 10760000 * wave_steps + 593600 * tiles + 853100 * tile_steps + 1606000 * outputs + 442 * inputs)
                @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(2345400000 + 2066000000 * waves + 100900000 * wave_steps + 4571000 * tiles + 340700 * tile_steps + 81880000 * steps + 90240 * outputs + 121 * inputs)
              }
            }
          } otherwise {
            gemm.range m upto 6144 {
              gemm.range m upto 3072 {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 396 cost(27461000000 + 3723000000 * wave_steps + 1984000 * tiles + 2435000 * tile_steps + 662000 * outputs + 3140 * inputs)
                  @skinny_16x1x256_in1 slots 528 cost(41681000000 + 581700000 * waves + 1223000000 * wave_steps + 1108000 * tiles + 9535000 * tile_steps + 1140000000 * steps + 8568 * outputs + 5437 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 792 cost(2155000000 + 610800000 * waves + 6404000000 * wave_steps + 778200 * tiles + 3641000 * tile_steps + 35930000000 * steps + 1126000 * outputs + 3031 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(12021000000 + 1143000000 * waves + 342500000 * wave_steps + 9328000 * tiles + 4441000 * tile_steps + 1302000000 * steps + 380800 * outputs + 6627 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(90631000000 + 8481000 * waves + 2613000000 * wave_steps + 147700000 * tiles + 15900000 * tile_steps + 6805000000 * steps + 153500 * outputs + 10712 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(13650000000 * waves + 1301000000 * wave_steps + 14820000 * tiles + 12730000 * tile_steps + 26170000 * steps + 102100 * outputs + 3134 * inputs)
                  @wgmma_64x16x64_st16 slots 132 cost(17131000000 + 32640000000 * waves + 376400000 * wave_steps + 2638000 * tiles + 14810000 * tile_steps + 304100000 * steps + 368700 * outputs)
                  @wgmma_64x32x64_st16 slots 132 cost(7765000000 + 29130000000 * waves + 527200000 * wave_steps + 102700000 * tiles + 18340000 * tile_steps + 95830000 * steps + 889 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 528 cost(77280000000 + 60910000 * waves + 997800000 * wave_steps + 8098000 * tiles + 9398000 * tile_steps + 856900000 * steps + 495100 * outputs + 4579 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 792 cost(6960000 + 432900000 * waves + 156500000 * wave_steps + 531900 * tiles + 10820000 * tile_steps + 38920000000 * steps + 548300 * outputs + 3538 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(97230000 * waves + 330800000 * wave_steps + 1008000 * tiles + 305500 * tile_steps + 1591000 * steps + 678600 * outputs + 23746 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(90540000000 + 5140000 * tiles + 47340000 * tile_steps + 5342000000 * steps + 817 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(42130000000 + 31130000000 * waves + 1004000000 * wave_steps + 365800000 * tiles + 41740000 * tile_steps + 3860000000 * steps + 601900 * outputs + 2686 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(519300000 + 12860000000 * waves + 2248000000 * wave_steps + 70730000 * tiles + 2912000 * tile_steps + 184000 * outputs + 5107 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(12350000000 + 3363000000 * waves + 599200000 * wave_steps + 25590000 * tile_steps + 360100000 * steps + 25140 * outputs)
                }
              }
            } otherwise {
              gemm.range m upto 16384 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(38310000 * waves + 421000000 * wave_steps + 27770000 * tiles + 17620000 * tile_steps + 621100000 * steps + 52010 * outputs + 3720 * inputs)
                  @skinny_16x1x256_in1 slots 528 cost(43660000000 + 1324000000 * wave_steps + 8465000 * tile_steps + 1697000000 * steps + 6156 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 792 cost(159400000000 + 1040000000 * waves + 249500000 * wave_steps + 1318000 * tiles + 10970000 * tile_steps + 58750000000 * steps + 1317000 * outputs + 3580 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(20890000000 + 36790000000 * waves + 4343000000 * wave_steps + 41250000 * tiles + 9013000 * tile_steps + 3297000000 * steps + 604100 * outputs + 14400 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(159100000000 + 36540000000 * waves + 738800000 * wave_steps + 325900000 * tiles + 45170000 * tile_steps + 5210000000 * steps + 751300 * outputs + 387 * inputs)
                  @wgmma_64x16x64_st16 slots 132 cost(56410000000 + 11710000000 * waves + 1111000000 * wave_steps + 16020000 * tile_steps + 800900000 * steps + 19560 * outputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(5532000000 + 29970000000 * waves + 318900000 * wave_steps + 120300000 * tiles + 25810000 * tile_steps + 42540 * steps + 69460 * outputs + 75 * inputs)
                }
              } otherwise {
                gemm.range m upto 24576 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 528 cost(72560000000 + 3973000000 * waves + 938900000 * wave_steps + 6998000 * tiles + 7974000 * tile_steps + 1589000000 * steps + 438500 * outputs + 5769 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 792 cost(222800000000 + 2210000000 * waves + 308900 * wave_steps + 3117000 * tiles + 10140000 * tile_steps + 344000000 * steps + 2807000 * outputs + 2759 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(21740000000 * waves + 7028000000 * wave_steps + 13390000 * tiles + 20410000 * tile_steps + 7271 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(255800000000 + 140000000 * waves + 1113000000 * wave_steps + 1179000 * tiles + 1296000 * tile_steps + 5085000000 * steps + 21826 * inputs)
                    @wgmma_64x16x64_st16 slots 132 cost(848500000 * wave_steps + 21910000 * tile_steps + 624500000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 528 cost(203985000000 + 5389000000 * waves + 167200000 * wave_steps + 9768000 * tiles + 10180000 * tile_steps + 62230000 * steps + 593490 * outputs + 5673 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 792 cost(282585000000 + 1345000000 * waves + 8508000000 * wave_steps + 1442000 * tiles + 763100 * tile_steps + 7165000000 * steps + 1423590 * outputs + 2801 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(591485000000 + 23290000000 * waves + 4446000000 * wave_steps + 45670000 * tiles + 30770000 * tile_steps + 24330000000 * steps + 367890 * outputs + 2466 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1634785000000 + 56910000000 * waves + 426600000 * tiles + 8155000000 * steps + 435890 * outputs + 23875 * inputs)
                    @wgmma_64x16x64_st16 slots 132 cost(2083000000 * waves + 645100000 * wave_steps + 7835000 * tiles + 22650000 * tile_steps + 1271000000 * steps)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m upto 4096 {
          gemm.range m upto 128 {
            gemm.range m * n * batch upto 98304 {
              gemm.range k upto 2048 {
                gemm.range n upto 48 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(4221000 * waves + 18800000 * wave_steps + 259000 * tiles + 68010 * tile_steps + 4668000 * steps + 278 * outputs + 95 * inputs)
                    @mma_64x64x32 slots 396 cost(94400000 + 27100000 * waves + 32510000 * wave_steps + 50070 * tile_steps + 13030000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(77900000 + 3376000 * waves + 11360000 * wave_steps + 13030 * tiles + 24300 * tile_steps + 1963 * outputs + 89 * inputs)
                    @tiled_64x64x16 slots 132 cost(44300000 + 106000000 * waves + 40780000 * wave_steps + 317900 * tiles + 307900 * tile_steps + 42930000 * steps + 2111 * outputs + 15 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(85320000 * waves + 171300000 * wave_steps + 1271000 * tiles + 1199000 * tile_steps + 47050000 * steps + 5634 * outputs)
                    @mma_64x64x32 slots 396 cost(801000000 + 552400000 * waves + 300500000 * wave_steps + 1006000 * tiles + 360800 * tile_steps + 70490000 * steps + 1015 * outputs + 780 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(852000000 + 15000000 * waves + 92240000 * wave_steps + 107000 * tiles + 94250 * tile_steps + 9094 * outputs + 934 * inputs)
                    @tiled_64x64x16 slots 132 cost(421000000 + 1349000000 * waves + 433200000 * wave_steps + 639300 * tile_steps + 375400000 * steps + 4408 * outputs + 2194 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(1295000000 + 748500000 * waves + 137200000 * wave_steps + 5222000 * tiles + 340300 * tile_steps + 56920000 * steps + 153 * inputs)
                    @wgmma_64x96x64_st10 slots 132 cost(1281000000 + 1658000000 * waves + 54000000 * wave_steps + 2103000 * tiles + 1012000 * tile_steps + 164200000 * steps + 17711 * outputs + 13 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 12288 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 396 cost(25170000000 * waves + 2712000000 * wave_steps + 44400000 * tiles + 4344000 * tile_steps + 425900000 * steps + 10110 * outputs + 7917 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(37108660000 + 1586000000 * waves + 466700000 * wave_steps + 1917000 * tile_steps + 283700000 * steps + 574 * outputs + 5807 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(39828660000 + 860300000 * waves + 588000000 * wave_steps + 6859000 * tiles + 6798000 * tile_steps + 7327000 * outputs + 1182 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(51388660000 + 10990000000 * waves + 1308000000 * wave_steps + 7569000 * tile_steps + 5078000 * outputs + 101 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(8843660000 + 56840000000 * waves + 1322000000 * wave_steps + 468600000 * tiles + 916200 * tile_steps + 62210000 * steps + 4522000 * outputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(8988660000 + 53220000000 * waves + 1404000000 * wave_steps + 55420000 * tiles + 253300 * tile_steps + 179100000 * steps + 3263 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(22431000000 + 163400000 * waves + 10520000 * wave_steps + 2063000 * tiles + 6432000 * tile_steps + 643600 * outputs + 7070 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(48181000000 + 51790000 * waves + 165900000 * wave_steps + 396300 * tiles + 9731000 * tile_steps + 53210000000 * steps + 199200 * outputs + 3825 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(56941000000 + 18210000000 * waves + 284200000 * wave_steps + 49800000 * tiles + 25150000 * tile_steps + 3227000000 * steps + 10032 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(12511000000 + 57250000000 * waves + 1426000000 * wave_steps + 68730000 * tiles + 13510000 * tile_steps + 488000000 * steps + 359600 * outputs + 515 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(20351000000 + 59180000000 * waves + 1143000000 * wave_steps + 5853000 * tile_steps + 248500000 * steps + 543500 * outputs + 980 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 264 cost(19000000 + 23690000000 * waves + 725500000 * wave_steps + 10470000 * tile_steps + 1662 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(3299000000 + 44040000000 * waves + 606800000 * wave_steps + 94800000 * tiles + 13580000 * tile_steps + 41770000 * steps + 117600 * outputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(23920000000 * waves + 1094000000 * wave_steps + 5394000 * tiles + 19660000 * tile_steps + 3319000 * steps + 1847 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 3072 {
                gemm.range k mod 8 upto 0 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 396 cost(879000000 + 323700000 * waves + 262400000 * wave_steps + 19100 * tiles + 1469000 * tile_steps + 886 * outputs + 200 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(35780000 * waves + 55160000 * wave_steps + 45180 * tiles + 31830 * tile_steps + 4521000000 * steps + 2836 * outputs + 349 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(900000000 + 2833000000 * waves + 545200000 * wave_steps + 1228000 * tiles + 536300 * tile_steps + 35280000 * steps + 40 * outputs + 142 * inputs)
                    @wgmma_128x224x64_wg2_st5 slots 132 cost(1277000000 + 3160000000 * waves + 503400000 * wave_steps + 2563000 * tiles + 166000 * tile_steps + 80240000 * steps + 43 * outputs + 204 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(612000000 + 3714000000 * waves + 412700000 * wave_steps + 6604000 * tiles + 364600000 * steps + 180 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(988000000 + 2054000000 * waves + 180700000 * wave_steps + 621700 * tile_steps + 86390000 * steps + 2120 * outputs)
                    @wgmma_64x32x64_st16 slots 132 cost(1336000000 + 525000000 * waves + 1799000 * tiles + 1686000 * tile_steps + 1240000 * steps + 1749 * outputs + 290 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1377000000 + 924400000 * waves + 128300000 * wave_steps + 836100 * tiles + 1266000 * tile_steps + 16030000 * steps + 1206 * outputs + 22 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(738000000 + 379900 * waves + 92450000 * wave_steps + 2581 * tiles + 76680 * tile_steps + 238500000 * steps + 1268 * outputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(671000000 + 2692000000 * waves + 351100000 * wave_steps + 3004000 * tiles + 2874000 * tile_steps + 384100000 * steps + 2060 * outputs + 1306 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(7563000000 + 101700000 * waves + 367900000 * wave_steps + 2096000 * tiles + 2006000 * tile_steps + 1399000000 * steps + 15289 * outputs + 716 * inputs)
                    @tiled_64x64x16 slots 132 cost(1140000000 * waves + 129500000 * wave_steps + 1681000 * tiles + 3109000 * tile_steps + 361900000 * steps + 160 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1572864 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(2823000000 + 773500000 * waves + 9862000 * wave_steps + 5765000 * tiles + 6167000 * tile_steps + 80720000 * steps + 1562000 * outputs + 6725 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(3420000000 + 261700000 * waves + 1320000000 * wave_steps + 1987000 * tiles + 1592000 * tile_steps + 276100000000 * steps + 1978000 * outputs + 3190 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(130800000000 + 24960000000 * waves + 563300000 * wave_steps + 52310000 * tiles + 24930000 * tile_steps + 1839000000 * steps + 1198000 * outputs + 5380 * inputs)
                    @tiled_64x64x16 slots 132 cost(419000000000 + 52070000000 * waves + 1150000000 * wave_steps + 241600000 * tiles + 25770000 * tile_steps + 4024000000 * steps + 7762 * inputs)
                    @wgmma_128x224x64_wg2_st5 slots 132 cost(6031000000 * wave_steps + 160300000 * tiles + 4043000 * tile_steps + 586000000 * steps + 1106 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(27040000000 + 19070000000 * waves + 342000000 * wave_steps + 29010000 * tile_steps + 1786000000 * steps + 52720 * outputs + 337 * inputs)
                    @wgmma_64x144x64_st8 slots 132 cost(66390000000 + 1990000000 * waves + 1845000000 * wave_steps + 13990 * tiles + 6359000 * tile_steps + 253700 * outputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(334100 + 199900 * waves + 189300000 * wave_steps + 129000000 * tiles + 34220000 * tile_steps + 412000000 * steps + 269500 * outputs + 135 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(1341000000000 + 189400000 * waves + 88940000 * wave_steps + 1403000 * tiles + 6958000 * tile_steps + 194400000000 * steps + 65159 * outputs + 6562 * inputs)
                    @skinny_1x16x256_sk16_f1_im1 slots 132 cost(4333000000000 + 128600000 * waves + 38640000 * wave_steps + 974300 * tiles + 8928000 * tile_steps + 1297000000000 * steps + 976199 * outputs + 4605 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(4127000000000 + 446800000000 * waves + 2573000000 * wave_steps + 2008000000 * tiles + 23000000 * tile_steps + 6329000000 * steps + 112799 * outputs + 26056 * inputs)
                    @tiled_64x64x16 slots 132 cost(155700000000 * waves + 772700000 * wave_steps + 1337000000 * tiles + 38470000 * tile_steps + 67809 * outputs + 7673 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(249000000000 + 22240000000 * waves + 4968000000 * wave_steps + 95660000 * tiles + 36470000 * tile_steps + 4342000000 * steps + 178599 * outputs)
                    @wgmma_64x144x64_st8 slots 132 cost(221500000000 + 16870000000 * waves + 4641000000 * wave_steps + 95900000 * tiles + 1744000 * tile_steps + 1362 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 524288 {
              gemm.range k upto 2048 {
                gemm.range n upto 64 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(20190000 * waves + 57940000 * wave_steps + 2398000 * tiles + 1146000 * tile_steps + 123000000 * steps + 3749 * outputs + 1152 * inputs)
                    @mma_64x64x32 slots 396 cost(899000000 + 24030000 * waves + 35610000 * wave_steps + 333500 * tile_steps + 198000000 * steps + 96 * outputs + 911 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(867000000 + 12350000 * waves + 8062000 * wave_steps + 64100 * tiles + 689900 * tile_steps + 1077 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(7432000000 + 772500000 * waves + 615300000 * wave_steps + 1383000 * tiles + 2024000 * tile_steps + 300600000 * steps + 34450 * outputs + 661 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(3160000000 + 201200000 * waves + 166900000 * wave_steps + 761300 * tiles + 3390000 * tile_steps + 541700000 * steps + 6244 * outputs + 476 * inputs)
                    @tiled_64x64x16 slots 132 cost(31000000 + 982600000 * waves + 332100000 * wave_steps + 1120000 * tile_steps + 271900000 * steps + 510 * outputs + 2621 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(1529000000 + 1015000000 * waves + 68520000 * wave_steps + 1670000 * tile_steps + 12770000 * steps + 887 * outputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1484000000 + 1305000000 * waves + 112400000 * wave_steps + 11490000 * tiles + 238800 * tile_steps + 28330000 * steps + 1374 * outputs + 59 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(248300000 * waves + 198400000 * wave_steps + 403800 * tiles + 282800 * tile_steps + 921 * outputs + 473 * inputs)
                    @mma_64x64x32 slots 396 cost(495000000 + 289800000 * wave_steps + 397400 * tile_steps + 85170000 * steps + 1715 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(535000000 + 8280000 * wave_steps + 684300 * tile_steps + 167200000 * steps + 610 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(7716000000 + 1219000000 * waves + 235800000 * wave_steps + 756600 * tiles + 2154000 * tile_steps + 295200000 * steps + 8637 * outputs + 1579 * inputs)
                    @tiled_64x64x16 slots 132 cost(177000000 + 1240000000 * waves + 114500000 * wave_steps + 1979000 * tiles + 2766000 * tile_steps + 387800000 * steps + 677 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(1115000000 + 171700000 * waves + 3214000 * wave_steps + 3805000 * tiles + 1212000 * tile_steps + 40120000 * steps + 6953 * outputs + 584 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(1058000000 + 1040000000 * waves + 127100000 * wave_steps + 2344000 * tiles + 476800 * tile_steps + 4260000 * steps + 1034 * outputs)
                    @wgmma_64x96x64_st10 slots 132 cost(2358000000 + 357900000 * waves + 171300000 * wave_steps + 4641000 * tiles + 789200 * tile_steps + 31450000 * steps + 934 * outputs)
                  }
                }
              } otherwise {
                gemm.range m upto 1536 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 396 cost(2517000000 + 323100000 * waves + 165400000 * wave_steps + 8825 * tiles + 901800 * tile_steps + 290 * outputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1253000000 + 158800000 * wave_steps + 519600 * tile_steps)
                    @skinny_1x16x256_im1 slots 132 cost(1494000000 + 65240000 * waves + 4653000 * wave_steps + 508500 * tiles + 581400 * tile_steps + 31040000 * steps + 70010 * outputs + 1571 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(14800000000 + 1721000000 * waves + 188600000 * wave_steps + 10920 * tiles + 1778000 * tile_steps + 230200000 * steps + 10770 * outputs + 811 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(1641000000 + 7114000000 * waves + 272300000 * wave_steps + 3902000 * tiles + 1253000 * tile_steps + 12300000 * steps + 4463 * outputs + 265 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(1388000000 + 2090000000 * waves + 164600000 * wave_steps + 14400000 * tiles + 1963000 * tile_steps + 4593000 * steps + 5193 * outputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(819100000 + 2836000000 * waves + 130600000 * wave_steps + 759800 * tiles + 918100 * tile_steps + 1252 * outputs + 105 * inputs)
                    @wgmma_64x96x64_st10 slots 132 cost(3820000000 * waves + 91160000 * wave_steps + 9703000 * tiles + 1421000 * tile_steps + 5132000 * steps + 596 * outputs + 148 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 3072 {
                    gemm.cheapest {
                      @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(1130642400 + 34120000 * wave_steps + 2344000 * tile_steps + 745100000 * steps + 62760 * outputs + 449 * inputs)
                      @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(518842400 + 2460000000 * waves + 118100000 * wave_steps + 12240000 * tiles + 1392000 * tile_steps + 33830 * steps + 7344 * outputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(354342400 + 488100000 * waves + 131300000 * wave_steps + 7673000 * tiles + 824800 * tile_steps + 16080 * outputs + 44 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(2669000000 * waves + 86710000 * wave_steps + 2228000 * tiles + 1223000 * tile_steps + 8153000 * steps + 335 * outputs + 18 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(2585642400 + 359800000 * waves + 103700000 * wave_steps + 4179000 * tiles + 753400 * tile_steps + 8733000 * steps + 170 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(1402000000 * wave_steps + 22080000 * tile_steps + 9868000000 * steps + 267300 * outputs + 7405 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(13020000000 * waves + 2241000000 * wave_steps + 305900000 * tiles + 6590000 * tile_steps + 15180000 * steps + 101200 * outputs + 4646 * inputs)
                      @wgmma_64x144x64_st8 slots 132 cost(21050000000 + 11220000000 * waves + 985800000 * wave_steps + 140300000 * tiles + 25160000 * tile_steps + 189900000 * steps)
                      @wgmma_64x32x64_st16 slots 132 cost(320300000 * wave_steps + 105900000 * tiles + 7438000 * tile_steps + 170600 * outputs + 3584 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(191500000 + 209100000 * waves + 380500000 * wave_steps + 240700000 * tiles + 12270000 * tile_steps + 124500 * outputs + 2905 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(9509000000 + 9509000000 * waves + 604100000 * wave_steps + 158100000 * tiles + 11470000 * tile_steps + 54280000 * steps + 48520 * outputs + 2890 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1572864 {
                gemm.range batch upto 2 {
                  gemm.range k mod 32 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(4968600000 + 3565000000 * waves + 350600000 * wave_steps + 20290000 * tiles + 300800 * tile_steps + 10273 * outputs + 146 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(4919600000 + 181700000 * waves + 200200000 * wave_steps + 409200 * tiles + 1513000 * tile_steps + 24100000 * steps + 192 * inputs)
                      @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(3392600000 + 12380000000 * waves + 303300000 * wave_steps + 22460000 * tiles + 460500 * tile_steps + 3598000 * steps + 4531 * outputs + 43 * inputs)
                      @wgmma_64x144x64_st8 slots 132 cost(40000000 + 2703000000 * waves + 119900000 * wave_steps + 2756000 * tiles + 1299000 * tile_steps + 17280000 * steps + 1367 * outputs)
                      @wgmma_64x96x64_st10 slots 132 cost(2097000000 * waves + 112600000 * wave_steps + 3321000 * tiles + 1181000 * tile_steps + 10200000 * steps + 790 * outputs + 55 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 396 cost(1082000000 * waves + 99990000 * wave_steps + 5622000 * tiles + 1841000 * tile_steps + 8934000 * steps + 122 * outputs + 1306 * inputs)
                      @tiled_64x64x16 slots 132 cost(1749800000 + 765500000 * waves + 115000000 * wave_steps + 1927000 * tile_steps + 341600000 * steps + 397 * outputs + 1369 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(629800000 + 7902000000 * waves + 204400000 * wave_steps + 5369000 * tiles + 670900 * tile_steps + 193400000 * steps + 2535 * outputs + 389 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(5095800000 + 807800000 * waves + 172300000 * wave_steps + 9034 * tiles + 2127000 * tile_steps + 51600000 * steps + 190 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(4774800000 + 685600000 * waves + 336200000 * wave_steps + 854700 * tile_steps + 5878000 * steps + 484 * outputs + 364 * inputs)
                      @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(811800000 + 7767000000 * waves + 348100000 * wave_steps + 24460000 * tiles + 428300 * tile_steps + 6030 * outputs + 249 * inputs)
                      @wgmma_64x144x64_st8 slots 132 cost(44000000 + 2147000000 * waves + 185400000 * wave_steps + 2148000 * tiles + 1825000 * tile_steps + 18020000 * steps + 2281 * outputs)
                      @wgmma_64x96x64_st10 slots 132 cost(593800000 + 748500000 * waves + 180600000 * wave_steps + 3420000 * tiles + 978200 * tile_steps + 17100000 * steps + 2812 * outputs + 183 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 396 cost(456000000 + 4281000 * waves + 221600000 * wave_steps + 64530 * tiles + 1355000 * tile_steps + 375400000 * steps + 1049 * outputs + 1554 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(698000000 + 2638000000 * waves + 423000000 * wave_steps + 308 * tiles + 2652000 * tile_steps + 376000000 * steps + 2782 * outputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(19839000000 + 1574000000 * waves + 151100000 * wave_steps + 969400 * tiles + 2279000 * tile_steps + 3478000000 * steps + 14890 * outputs + 748 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2542000000 + 87330000 * waves + 125100000 * wave_steps + 1072000 * tiles + 3243000 * tile_steps + 312200000 * steps + 2260 * outputs + 760 * inputs)
                    @tiled_64x64x16 slots 132 cost(1021000000 * waves + 87760000 * wave_steps + 2492000 * tiles + 3178000 * tile_steps + 133800000 * steps + 677 * outputs + 1663 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(844000000 + 2404000000 * waves + 161600000 * wave_steps + 8211000 * tiles + 1119000 * tile_steps + 5163000 * steps + 521 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(1341000000 + 229000000 * waves + 8361000 * wave_steps + 3147000 * tiles + 844200 * tile_steps + 279300000 * steps + 1402 * outputs + 371 * inputs)
                    @wgmma_64x96x64_st10 slots 132 cost(807000000 + 1340000000 * waves + 171700000 * wave_steps + 779300 * tiles + 57090 * tile_steps + 79610000 * steps + 786 * outputs + 402 * inputs)
                  }
                }
              } otherwise {
                gemm.range k mod 64 upto 0 {
                  gemm.cheapest {
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1949000000 * waves + 305300000 * wave_steps + 21020000 * tiles + 1224000 * tile_steps + 705 * outputs + 19 * inputs)
                    @wgmma_128x160x64_wg2_st6 slots 132 cost(1680000000 + 2837000000 * waves + 346000000 * wave_steps + 11060000 * tiles + 1172000 * tile_steps + 151 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(816400000 + 2379000000 * waves + 371800000 * wave_steps + 24130000 * tiles + 985700 * tile_steps + 16180000 * steps + 450 * outputs + 264 * inputs)
                    @wgmma_128x208x64_wg2_st5 slots 132 cost(5375000000 + 2782000000 * waves + 469500000 * wave_steps + 9440000 * tiles + 1027000 * tile_steps + 50480000 * steps + 35 * outputs)
                    @wgmma_128x224x64_wg2_st5 slots 132 cost(5688000000 + 4346000000 * waves + 507300000 * wave_steps + 39740 * tiles + 822800 * tile_steps + 85150000 * steps + 82 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(5523000000 + 4144000000 * waves + 581700000 * wave_steps + 614900 * tiles + 754600 * tile_steps + 74150000 * steps + 113 * outputs + 95 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(1128000000 + 4139000000 * waves + 284900000 * wave_steps + 3726000 * tiles + 1836000 * tile_steps + 34840000 * steps + 115 * outputs + 488 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(1461000000 + 6339000000 * waves + 595900000 * wave_steps + 226400 * tiles + 1181000 * tile_steps + 105900000 * steps + 1 * outputs + 152 * inputs)
                  }
                } otherwise {
                  gemm.range k mod 8 upto 0 {
                    gemm.range m mod 16 upto 0 {
                      gemm.cheapest {
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(2542000000 * waves + 213500000 * wave_steps + 6940000 * tiles + 2606000 * tile_steps + 471 * outputs + 140 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(32000000 + 3691000000 * waves + 293200000 * wave_steps + 9320000 * tiles + 2709000 * tile_steps + 241 * outputs)
                        @wgmma_128x208x64_wg2_st5 slots 132 cost(1914000000 + 4404000000 * waves + 358600000 * wave_steps + 5099000 * tiles + 2354000 * tile_steps + 8694000 * steps + 243 * outputs + 293 * inputs)
                        @wgmma_128x224x64_wg2_st5 slots 132 cost(2580000000 + 4135000000 * waves + 457800000 * wave_steps + 2836000 * tiles + 2006000 * tile_steps + 119500000 * steps + 52 * outputs + 57 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(5878000000 + 4218000000 * waves + 575900000 * wave_steps + 1535 * tiles + 1479000 * tile_steps + 142000000 * steps + 38 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(3087000000 + 4846000000 * waves + 631800000 * wave_steps + 4205000 * tiles + 1049000 * tile_steps + 202800000 * steps + 9 * outputs + 185 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(4888000000 + 1026000000 * waves + 107600000 * wave_steps + 798800 * tiles + 4368000 * tile_steps + 172600000 * steps + 104 * outputs + 271 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 396 cost(252600000 * waves + 193500000 * wave_steps + 560100 * tiles + 2135000 * tile_steps + 59970000 * steps + 1185 * outputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(896000000 + 2660000000 * waves + 342800000 * wave_steps + 4201000 * tiles + 2664000 * tile_steps + 159 * outputs + 374 * inputs)
                        @wgmma_128x208x64_wg2_st5 slots 132 cost(1179000000 + 3062000000 * waves + 408000000 * wave_steps + 2012000 * tiles + 2789000 * tile_steps + 71290000 * steps + 214 * outputs + 260 * inputs)
                        @wgmma_128x224x64_wg2_st5 slots 132 cost(879000000 + 3206000000 * waves + 409500000 * wave_steps + 2366000 * tiles + 2920000 * tile_steps + 64100000 * steps + 298 * outputs + 452 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(5644000000 + 3013000000 * waves + 485600000 * wave_steps + 5924000 * tiles + 2742000 * tile_steps + 220900000 * steps + 176 * outputs + 149 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(938000000 + 4892000000 * waves + 558400000 * wave_steps + 5355000 * tiles + 2555000 * tile_steps + 179900000 * steps + 236 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(5501000000 + 105000000 * wave_steps + 870800 * tiles + 5466000 * tile_steps + 141700000 * steps + 765 * outputs + 350 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(6064000000 + 394800000 * waves + 83190000 * wave_steps + 1124000 * tiles + 1502000 * tile_steps + 131100000 * steps + 1859 * outputs + 104 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(59000000 + 2326000000 * waves + 413100000 * wave_steps + 949600 * tiles + 3419000 * tile_steps + 222400000 * steps + 1848 * outputs + 298 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(14087000000 + 1118000000 * waves + 36970 * wave_steps + 2397000 * tile_steps + 4411000000 * steps + 6309 * outputs + 431 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(2824000000 + 4651000 * waves + 100200000 * wave_steps + 831500 * tiles + 2994000 * tile_steps + 682000000 * steps + 631 * inputs)
                      @tiled_64x64x16 slots 132 cost(929800000 * waves + 94150000 * wave_steps + 785000 * tiles + 3564000 * tile_steps + 113 * outputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 96 {
            gemm.range k mod 8 upto 0 {
              gemm.range batch upto 1 {
                gemm.range n upto 32 {
                  gemm.cheapest {
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(11663190000 + 21820000000 * waves + 819500000 * wave_steps + 59020000 * tile_steps + 73090 * steps + 9845 * outputs + 53 * inputs)
                    @wgmma_64x32x64_st16 slots 132 cost(12253190000 + 15610000000 * waves + 1215000000 * wave_steps + 23700000 * tiles + 19490000 * tile_steps + 245200000 * steps)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(15360000000 * waves + 1476000000 * wave_steps + 27180000 * tiles + 9078000 * tile_steps + 7969000 * steps + 94845 * outputs + 3689 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 1572864 {
                    gemm.cheapest {
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(6287000000 + 36950000000 * waves + 2550000000 * wave_steps + 269600000 * tiles + 17310000 * tile_steps + 557500000 * steps + 172300 * outputs + 3512 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(8648000000 + 71570000000 * waves + 1411000000 * wave_steps + 130600000 * tiles + 54000000 * tile_steps + 78240000 * steps)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(53710000000 * waves + 963300000 * wave_steps + 185000000 * tiles + 18360000 * tile_steps + 6 * outputs + 4359 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(20840000000 + 67230000000 * waves + 2046000000 * wave_steps + 255800000 * tiles + 3404000 * tile_steps + 217100000 * steps + 8600 * outputs + 6294 * inputs)
                      @wgmma_192x64x64_wg3_st7 slots 132 cost(3297000000 + 70980000000 * waves + 809200000 * wave_steps + 162800000 * tiles + 26270000 * tile_steps + 8123 * outputs + 4939 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(22460000000 + 30410000000 * waves + 1059000000 * wave_steps + 10150000 * tile_steps + 250200000 * steps + 2473 * inputs)
                      @wgmma_64x96x64_st10 slots 132 cost(13080000000 + 35630000000 * waves + 934200000 * wave_steps + 105500000 * tiles + 26470000 * tile_steps + 261300000 * steps + 297 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(117900000000 + 54770000000 * waves + 3252000000 * wave_steps + 101300000 * tiles + 35500000 * tile_steps + 8724 * outputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(18840000000 + 62450000000 * waves + 4348000000 * wave_steps + 204600000 * tiles + 61150000 * tile_steps + 418400000 * steps + 169 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(69030000000 * waves + 3969000000 * wave_steps + 265900000 * tiles + 96230000 * tile_steps + 494800000 * steps + 14440 * outputs + 48 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(26260000000 + 4536000000 * waves + 1271000000 * wave_steps + 65830000 * tiles + 5289000 * tile_steps + 249800000 * steps + 9582 * outputs + 2678 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32 slots 396 cost(17067000000 + 1091000000 * waves + 1484000000 * wave_steps + 2412000 * tiles + 19370000 * tile_steps + 732000000 * steps + 12750 * outputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(34197000000 + 21360000000 * waves + 1865000000 * wave_steps + 27920000 * tiles + 30530000 * tile_steps + 718700000 * steps + 1422 * outputs + 2148 * inputs)
                  @wgmma_128x64x64_wg2_st8 slots 132 cost(8287000000 + 16970000000 * waves + 1348000000 * wave_steps + 34940000 * tiles + 25540000 * tile_steps + 234400 * steps + 18290 * outputs + 3003 * inputs)
                  @wgmma_192x128x64_wg3_st5 slots 132 cost(64207000000 + 28650000000 * waves + 2823000000 * wave_steps + 226900 * tiles + 69090000 * tile_steps + 65170 * steps + 20 * outputs + 290 * inputs)
                  @wgmma_192x64x64_wg3_st7 slots 132 cost(72217000000 + 6507000000 * waves + 790800000 * wave_steps + 11720000 * tiles + 45610000 * tile_steps + 636800000 * steps + 919 * outputs + 3957 * inputs)
                  @wgmma_256x128x64_wg2 slots 132 cost(88290000000 * waves + 3671000000 * wave_steps + 175100000 * tiles + 85600000 * tile_steps + 556800000 * steps + 303 * inputs)
                  @wgmma_64x32x64_st16 slots 132 cost(46097000000 + 4028000000 * waves + 764100000 * wave_steps + 34020000 * tiles + 3530000 * tile_steps + 1618000000 * steps + 196 * outputs + 2725 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(19807000000 + 19770000000 * waves + 988300000 * wave_steps + 40090000 * tiles + 14670000 * tile_steps + 1085000000 * steps + 445 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 48 {
                gemm.cheapest {
                  @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(12122000000 + 1829000000 * waves + 533700000 * wave_steps + 900700 * tiles + 1348000 * tile_steps + 127200000 * steps + 5613 * outputs + 1018 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(5687000000 + 26030000 * waves + 39100000 * wave_steps + 882600 * tiles + 3941000 * tile_steps + 288200000 * steps + 9 * inputs)
                  @tiled_64x64x16 slots 132 cost(1075000000 * waves + 23310000 * wave_steps + 1785000 * tiles + 3743000 * tile_steps + 496800000 * steps + 464 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(753000000 + 2213000000 * waves + 194100000 * wave_steps + 4187000 * tiles + 5078000 * tile_steps + 334300000 * steps + 2183 * outputs + 509 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 528 cost(8513000000 + 43540000 * wave_steps + 2085000 * tiles + 2753000 * tile_steps + 2351000000 * steps + 5072 * outputs + 117 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(7368000000 + 13300000 * waves + 18760000 * wave_steps + 1046000 * tiles + 3861000 * tile_steps + 1831000000 * steps + 1085 * inputs)
                  @tiled_64x64x16 slots 132 cost(1087000000 * waves + 131800000 * wave_steps + 443500 * tiles + 3435000 * tile_steps + 216900000 * steps + 477 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range k mod 32 upto 0 {
              gemm.range n upto 256 {
                gemm.cheapest {
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(3383300000 + 59820000000 * waves + 1716000000 * wave_steps + 14010000 * tiles + 14980000 * tile_steps + 95810000 * steps + 6028 * outputs + 3803 * inputs)
                  @wgmma_128x176x64_wg2_st5 slots 132 cost(44556300000 + 53560000000 * waves + 2703000000 * wave_steps + 63120000 * tiles + 10470000 * tile_steps + 311400000 * steps + 868 * outputs + 3722 * inputs)
                  @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(9400300000 + 60790000000 * waves + 3572000000 * wave_steps + 257700000 * tiles + 7944000 * tile_steps + 72030000 * steps + 75657 * outputs + 4194 * inputs)
                  @wgmma_128x208x64_wg2_st5 slots 132 cost(42736300000 + 43720000000 * waves + 3197000000 * wave_steps + 338700000 * tiles + 14130000 * tile_steps + 440900000 * steps + 7142 * outputs + 2854 * inputs)
                  @wgmma_128x256x64_wg2 slots 132 cost(92136300000 + 42560000000 * waves + 4901000000 * wave_steps + 187600000 * tiles + 27860000 * tile_steps + 938900000 * steps + 8274 * outputs)
                  @wgmma_192x128x64_wg3_st5 slots 132 cost(24986300000 + 84230000000 * waves + 2417000000 * wave_steps + 207500000 * tiles + 13680000 * tile_steps + 458000000 * steps + 731 * outputs + 4201 * inputs)
                  @wgmma_192x192x64_wg3 slots 132 cost(7082300000 + 114000000000 * waves + 4279000000 * wave_steps + 324200000 * tiles + 20880000 * tile_steps + 37220000 * steps + 3188 * inputs)
                  @wgmma_64x144x64_st8 slots 132 cost(27630000000 * waves + 1545000000 * wave_steps + 98650000 * tiles + 8651000 * tile_steps + 242300 * steps + 22707 * outputs + 3381 * inputs)
                }
              } otherwise {
                gemm.range k mod 64 upto 0 {
                  gemm.range n upto 512 {
                    gemm.cheapest {
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1107000000 * waves + 306000000 * wave_steps + 10200000 * tiles + 776300 * tile_steps + 1767 * outputs + 318 * inputs)
                      @wgmma_128x160x64_wg2_st6 slots 132 cost(2183000000 + 4538000000 * waves + 343200000 * wave_steps + 5998000 * tiles + 464500 * tile_steps + 92 * outputs + 354 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(3965000000 + 4990000000 * waves + 402900000 * wave_steps + 11640000 * tiles + 619100 * tile_steps + 82140000 * steps + 130 * inputs)
                      @wgmma_128x224x64_wg2_st5 slots 132 cost(4466000000 + 5491000000 * waves + 560400000 * wave_steps + 4657000 * tiles + 587900 * tile_steps + 62340000 * steps + 180 * outputs + 96 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(263700000 + 5998000000 * waves + 606600000 * wave_steps + 19180000 * tiles + 671300 * tile_steps + 152600000 * steps + 587 * outputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(3081000000 + 2712000000 * waves + 480600000 * wave_steps + 276400 * tile_steps + 56130000 * steps + 1394 * outputs + 259 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(3792000000 + 7344000000 * waves + 615400000 * wave_steps + 1139000 * tile_steps + 120800000 * steps + 661 * outputs + 111 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(2410000000 + 5432000000 * waves + 583300000 * wave_steps + 14510000 * tiles + 1262000 * tile_steps + 102000000 * steps + 633 * outputs + 72 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x160x64_wg2_st6 slots 132 cost(2199000000 + 936800000 * waves + 334000000 * wave_steps + 22140000 * tiles + 1437000 * tile_steps + 6750000 * steps + 128 * outputs + 185 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(3384000000 + 1727000000 * waves + 383000000 * wave_steps + 17410000 * tiles + 1270000 * tile_steps + 29560000 * steps + 66 * outputs + 206 * inputs)
                      @wgmma_128x208x64_wg2_st5 slots 132 cost(2001000000 + 1859000000 * waves + 489100000 * wave_steps + 26000000 * tiles + 1204000 * tile_steps + 137100000 * steps)
                      @wgmma_128x224x64_wg2_st5 slots 132 cost(2031000000 * waves + 541100000 * wave_steps + 29130000 * tiles + 1175000 * tile_steps + 111400000 * steps + 43 * outputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(9831000000 + 1679000000 * waves + 600500000 * wave_steps + 20350000 * tiles + 938800 * tile_steps + 65750000 * steps + 280 * outputs + 128 * inputs)
                      @wgmma_192x128x64_wg3_st5 slots 132 cost(3283000000 + 1442000000 * waves + 384200000 * wave_steps + 29250000 * tiles + 1549000 * tile_steps + 7120000 * steps + 188 * outputs + 243 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(3971000000 + 2987000000 * waves + 630100000 * wave_steps + 4485000 * tiles + 1452000 * tile_steps + 104200000 * steps + 662 * outputs + 197 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(707600000 + 4202000000 * waves + 540200000 * wave_steps + 21550000 * tiles + 1474000 * tile_steps + 157600000 * steps + 64 * outputs + 177 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x160x64_wg2_st6 slots 132 cost(624400000 * waves + 369400000 * wave_steps + 1462000 * tiles + 1884000 * tile_steps + 3373000 * steps + 835 * outputs + 51 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(277400000 + 1011000000 * waves + 394100000 * wave_steps + 5581000 * tiles + 1489000 * tile_steps + 16180000 * steps + 772 * outputs + 151 * inputs)
                    @wgmma_128x208x64_wg2_st5 slots 132 cost(2944500000 + 1714000000 * waves + 441800000 * wave_steps + 4980000 * tiles + 1685000 * tile_steps + 48440000 * steps + 255 * outputs + 36 * inputs)
                    @wgmma_128x224x64_wg2_st5 slots 132 cost(3324500000 + 1918000000 * waves + 470100000 * wave_steps + 6937000 * tiles + 1614000 * tile_steps + 100700000 * steps + 210 * outputs + 17 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(8788500000 + 1714000000 * waves + 543700000 * wave_steps + 8350000 * tiles + 1377000 * tile_steps + 58910000 * steps + 276 * outputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(6258500000 + 4228000000 * waves + 538400000 * wave_steps + 6102000 * tiles + 1933000 * tile_steps + 76160000 * steps + 137 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(4880500000 + 119600000 * waves + 157000000 * wave_steps + 928500 * tiles + 3449000 * tile_steps + 537800000 * steps + 440 * outputs + 116 * inputs)
                    @wgmma_256x128x64_wg2 slots 132 cost(5209500000 + 2618000000 * waves + 466800000 * wave_steps + 11520000 * tiles + 2264000 * tile_steps + 26660000 * steps + 787 * outputs + 149 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 8192 {
                gemm.range k upto 48 {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(129000000 + 1885000000 * waves + 716200000 * wave_steps + 2071000 * tiles + 513400 * tile_steps + 1958000000 * steps + 2394 * outputs + 1625 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(3942000000 + 18860000 * waves + 462600000 * wave_steps + 39030 * tiles + 38020 * tile_steps + 3862000000 * steps + 1231 * outputs + 2621 * inputs)
                    @tiled_64x64x16 slots 132 cost(414000000 + 278600000 * waves + 489900000 * wave_steps + 4457000 * tiles + 453700 * tile_steps + 2582000000 * steps + 733 * outputs + 1747 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(1629000000 + 2289000000 * waves + 132800000 * wave_steps + 12400000 * tiles + 588000 * tile_steps + 12548 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(5664000000 * waves + 404500000 * wave_steps + 1912000 * tiles + 1912000 * tile_steps + 629400000 * steps + 32 * outputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(4060000000 + 10410000 * waves + 10410000 * wave_steps + 1039000 * tiles + 203200 * tile_steps + 567800000 * steps + 927 * outputs + 2965 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 3072 {
                    gemm.range n upto 384 {
                      gemm.cheapest {
                        @tiled_128x128x8_im8_in8_r128 slots 132 cost(4223000000 + 2856000000 * waves + 236600000 * wave_steps + 17360000 * tiles + 4398000 * tile_steps + 270400000 * steps + 2105 * outputs + 1547 * inputs)
                        @tiled_64x64x16 slots 132 cost(5952000000 + 1357000000 * waves + 40530000 * wave_steps + 2034000 * tiles + 3792000 * tile_steps + 63190000 * steps + 651 * outputs + 1156 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(702900000 + 2265000000 * waves + 131500000 * wave_steps + 514300 * tiles + 2223000 * tile_steps + 730 * outputs + 233 * inputs)
                        @wgmma_128x160x64_wg2_st6 slots 132 cost(1218000000 + 3060000000 * waves + 211300000 * wave_steps + 9347000 * tiles + 1834000 * tile_steps + 99150000 * steps + 50 * outputs + 63 * inputs)
                        @wgmma_128x208x64_wg2_st5 slots 132 cost(2108000000 + 1127000000 * waves + 424500000 * wave_steps + 6519000 * tiles + 878200 * tile_steps + 31930000 * steps + 847 * outputs + 97 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(3681000000 + 443200000 * waves + 496900000 * wave_steps + 6464000 * tiles + 1148000 * tile_steps + 46080000 * steps + 986 * outputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(2497000000 + 4145000000 * waves + 480100000 * wave_steps + 3539 * tiles + 1292000 * tile_steps + 61010000 * steps + 83 * inputs)
                        @wgmma_64x144x64_st8 slots 132 cost(2492000000 * waves + 56710000 * wave_steps + 6965000 * tiles + 2229000 * tile_steps + 852 * outputs + 12 * inputs)
                      }
                    } otherwise {
                      gemm.range m upto 12288 {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(43649623300 + 497900000 * waves + 51940000 * wave_steps + 26460 * tiles + 4281000 * tile_steps + 46220000 * steps + 1558 * outputs + 3232 * inputs)
                          @tiled_64x64x16 slots 132 cost(362200000 * waves + 30170000 * wave_steps + 2837000 * tiles + 3542000 * tile_steps + 78190000 * steps + 3305 * outputs)
                          @wgmma_128x208x64_wg2_st5 slots 132 cost(563600 + 3718000000 * waves + 446400000 * wave_steps + 5676000 * tiles + 2267000 * tile_steps + 10200 * steps + 336 * outputs + 38 * inputs)
                          @wgmma_128x224x64_wg2_st5 slots 132 cost(5236623300 + 3514000000 * waves + 519700000 * wave_steps + 703300 * tiles + 1749000 * tile_steps + 122100000 * steps)
                          @wgmma_128x256x64_wg2 slots 132 cost(8382623300 + 3502000000 * waves + 550100000 * wave_steps + 839000 * tiles + 1873000 * tile_steps + 92830000 * steps + 94 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(4401623300 + 5023000000 * waves + 615700000 * wave_steps + 230700 * tiles + 1053000 * tile_steps + 256200000 * steps + 1 * outputs + 390 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(5515000 * tile_steps + 2739 * outputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(5773000000 + 590300000 * waves + 652400000 * wave_steps + 21350000 * tiles + 913000 * tile_steps + 58870000 * steps + 497 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(4028000000 + 449000000 * waves + 740800000 * wave_steps + 19170000 * tiles + 269400 * tile_steps + 265300000 * steps + 299 * outputs + 588 * inputs)
                        }
                      }
                    }
                  } otherwise {
                    gemm.range n mod 16 upto 0 {
                      gemm.range m mod 16 upto 0 {
                        gemm.cheapest {
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(2834000000 * waves + 213800000 * wave_steps + 7551000 * tiles + 2585000 * tile_steps + 3498 * outputs + 135 * inputs)
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(4290000000 + 9350000000 * waves + 370200000 * wave_steps + 4259000 * tiles + 1785000 * tile_steps + 2793000 * steps + 1514 * outputs)
                          @wgmma_128x208x64_wg2_st5 slots 132 cost(1777000000 + 2020000000 * waves + 492400000 * wave_steps + 7534000 * tiles + 1337000 * tile_steps + 60700000 * steps + 2401 * outputs + 102 * inputs)
                          @wgmma_128x224x64_wg2_st5 slots 132 cost(3788000000 + 3080000000 * waves + 514400000 * wave_steps + 10850000 * tiles + 1703000 * tile_steps + 39990000 * steps + 1745 * outputs + 45 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(9144000000 + 2268000000 * waves + 618100000 * wave_steps + 8385000 * tiles + 1274000 * tile_steps + 10240000 * steps + 1525 * outputs + 43 * inputs)
                          @wgmma_192x128x64_wg3_st5 slots 132 cost(1526000000 + 7311000000 * waves + 354800000 * wave_steps + 50500000 * tiles + 2547000 * tile_steps + 387100 * steps + 3081 * outputs + 105 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(9217000000 + 8156000000 * waves + 484000000 * wave_steps + 6612000 * tiles + 2504000 * tile_steps + 172300000 * steps + 106 * inputs)
                          @wgmma_64x144x64_st8 slots 132 cost(1256000000 * waves + 124800000 * wave_steps + 11820000 * tiles + 2061000 * tile_steps + 4163 * outputs + 33 * inputs)
                        }
                        gemm.pick @tiled_64x64x16
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(5441000 * tile_steps + 236100000 * steps + 2209 * outputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(4042000000 + 2627000000 * waves + 188000000 * wave_steps + 24340000 * tiles + 2963000 * tile_steps + 4180 * outputs + 53 * inputs)
                          @wgmma_128x160x64_wg2_st6 slots 132 cost(267100000 * wave_steps + 3419000 * tiles + 3290000 * tile_steps + 64640000 * steps + 421 * inputs)
                          @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(5206000000 + 2367000000 * waves + 369600000 * wave_steps + 131700000 * tiles + 1209000 * tile_steps + 58310000 * steps + 5842 * outputs + 116 * inputs)
                          @wgmma_128x208x64_wg2_st5 slots 132 cost(1167000000 * waves + 392000000 * wave_steps + 4533000 * tiles + 3536000 * tile_steps + 32380000 * steps + 28 * outputs + 178 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(3527000000 + 2293000000 * waves + 545800000 * wave_steps + 15970000 * tiles + 2864000 * tile_steps + 5409000 * steps + 676 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(18610000000 + 2741000000 * waves + 385500000 * wave_steps + 8953000 * tiles + 4067000 * tile_steps + 194500000 * steps + 82 * outputs + 110 * inputs)
                          @wgmma_64x144x64_st8 slots 132 cost(65320000 + 788800000 * waves + 159500000 * wave_steps + 9835000 * tiles + 2119000 * tile_steps + 6460000 * steps + 4106 * outputs + 114 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.range k mod 8 upto 0 {
                        gemm.cheapest {
                          @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(794300000 + 1256000000 * waves + 398300000 * wave_steps + 9704000 * tiles + 1172000 * tile_steps + 117800000 * steps + 6970 * outputs + 185 * inputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(5209000000 + 1354000000 * waves + 222500000 * wave_steps + 26670000 * tiles + 2155000 * tile_steps + 25270000 * steps + 3137 * outputs + 10 * inputs)
                          @wgmma_128x160x64_wg2_st6 slots 132 cost(2641000000 * waves + 301400000 * wave_steps + 2467000 * tiles + 2535000 * tile_steps + 66740000 * steps + 143 * outputs + 26 * inputs)
                          @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(4028000000 + 824000000 * waves + 345800000 * wave_steps + 22470000 * tiles + 3053000 * tile_steps + 7683000 * steps + 3570 * outputs + 177 * inputs)
                          @wgmma_128x208x64_wg2_st5 slots 132 cost(1525000000 * waves + 460700000 * wave_steps + 14770000 * tiles + 2122000 * tile_steps + 431 * outputs + 53 * inputs)
                          @wgmma_128x224x64_wg2_st5 slots 132 cost(2769000000 + 1697000000 * waves + 384300000 * wave_steps + 19690000 * tiles + 2593000 * tile_steps + 45550000 * steps + 1357 * outputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(4797000000 + 2926000000 * waves + 409500000 * wave_steps + 10580000 * tiles + 2623000 * tile_steps + 148900000 * steps + 216 * outputs + 20 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(18100000000 + 2577000000 * waves + 394200000 * wave_steps + 11780000 * tiles + 3002000 * tile_steps + 73520000 * steps + 155 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @tiled_128x128x8_im8_in8_r128 slots 132 cost(37280000000 + 668300000 * waves + 16810000 * wave_steps + 6011000 * tiles + 487300 * tile_steps + 219 * inputs)
                          @tiled_64x64x16 slots 132 cost(758400000 * waves + 14130000 * wave_steps + 5842000 * tiles + 308200 * tile_steps + 64900000 * steps + 2318 * outputs)
                        }
                      }
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(58970000000 + 63110000000 * waves + 518200000 * tiles + 5859000 * tile_steps + 173900000 * steps + 2575 * inputs)
                  @tiled_64x64x16 slots 132 cost(95630000000 + 10530000000 * waves + 86290000 * wave_steps + 90200000 * tiles + 3368000 * tile_steps + 70670000 * steps + 48100 * outputs + 1244 * inputs)
                  @wgmma_128x176x64_wg2_st5 slots 132 cost(5657000000 + 9399000000 * waves + 336800000 * wave_steps + 22220000 * tiles + 2714000 * tile_steps + 1685 * outputs + 128 * inputs)
                  @wgmma_128x192x64_sk2_f1_wg2_st5 slots 132 cost(1788000000 + 3234000000 * waves + 514100000 * wave_steps + 26770000 * tiles + 1922000 * tile_steps + 32660000 * steps + 6078 * outputs + 255 * inputs)
                  @wgmma_128x224x64_wg2_st5 slots 132 cost(7417000000 * waves + 504500000 * wave_steps + 2787000 * tile_steps + 60540000 * steps + 102 * inputs)
                  @wgmma_128x256x64_wg2 slots 132 cost(7706000000 + 2294000000 * waves + 614000000 * wave_steps + 316800 * tiles + 2525000 * tile_steps + 153000000 * steps)
                  @wgmma_192x192x64_wg3 slots 132 cost(20710000000 + 11890000000 * waves + 495000000 * wave_steps + 9480000 * tiles + 2872000 * tile_steps + 48910000 * steps + 868 * outputs + 205 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TT version 1 problem  <f16, f16, f32, TT> device  <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @tiled_64x16x32_sk8_f1_sl2 tile [64, 16, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 4096) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg3_st5 tile [192, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_128x64x64_wg2_st8 tile [128, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x64x64_wg3_st7 tile [192, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 3}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x192x64_wg2_st5 tile [128, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x256x64_sk3_f1_wg2 tile [128, 256, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 256) * batch <= 341) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [3, 207, 254] -> @skinny_1x16x256_im1
        [4, 34, 217] -> @skinny_1x16x256_im1
        [4, 53, 1] -> @skinny_1x16x256_im1
        [16, 2, 736] -> @skinny_16x1x256_in1
        [16, 4, 800] -> @skinny_16x1x256_in1
        [19, 29, 173] -> @tiled_64x64x16
        [24, 7640, 13104] -> @wgmma_64x64x64_st12
        [26, 27, 1010] -> @tiled_64x16x32_sk8_f1_sl2
        [29, 23, 92] -> @tiled_64x64x16
        [35, 299, 276] -> @tiled_64x16x32_sl2
        [37, 8, 349] -> @tiled_64x64x16
        [48, 3, 216] -> @skinny_16x1x256_in1
        [48, 6, 3136] -> @tiled_64x16x32_sk8_f1_sl2
        [72, 5, 240] -> @tiled_64x64x16
        [96, 8, 912] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [110, 10, 2] -> @tiled_64x64x16
        [112, 5, 312] -> @tiled_64x64x16
        [116, 2546, 4668] -> @tiled_64x64x16
        [148, 9, 279] -> @tiled_64x64x16
        [536, 16, 152] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [736, 7, 3170] -> @tiled_64x16x32_sk8_f1_sl2
        [3195, 4336, 26] -> @tiled_64x64x16
        [10512, 7, 1304] -> @tiled_64x16x32_sk8_f1_sl2
        [27288, 4, 2656] -> @tiled_64x16x32_sl2
      }
      gemm.range k upto 1536 {
        gemm.range k mod 8 upto 0 {
          gemm.range n mod 8 upto 0 {
            gemm.range m * n * batch upto 1572864 {
              gemm.range batch upto 2 {
                gemm.range m upto 384 {
                  gemm.range n upto 768 {
                    gemm.range k upto 768 {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(775400 * waves + 7039000 * wave_steps + 130800 * tiles + 320500 * tile_steps + 11990000 * steps + 261 * outputs)
                        @mma_64x64x32 slots 264 cost(37400000 + 7910000 * waves + 30820000 * wave_steps + 870 * tiles + 219500 * tile_steps + 5610000 * steps + 660 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(164400000 + 28860000 * waves + 10970000 * wave_steps + 2346000 * tiles + 35130 * tile_steps + 326800 * steps + 398 * outputs + 86 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(218400000 + 23130000 * waves + 186100 * wave_steps + 395800 * tiles + 189500 * tile_steps + 302300 * steps + 4086 * outputs + 27 * inputs)
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(11700000 + 5391000 * wave_steps + 193800 * tile_steps + 21230000 * steps + 2826 * outputs)
                        @skinny_16x1x256_in1 slots 132 cost(52300000 + 10400000 * waves + 18190000 * wave_steps + 577 * tile_steps + 21700000 * steps)
                        @skinny_1x16x256_im1 slots 132 cost(64380 * waves + 6172000 * wave_steps + 92410 * tiles + 97210 * tile_steps + 24820000 * steps + 22330 * outputs + 394 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(177500000 + 16380000 * waves + 13440000 * wave_steps + 585500 * tiles + 22740 * tile_steps + 1780000 * steps + 116 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 264 cost(282100000 * wave_steps + 848200 * tiles + 1080000 * tile_steps + 67310000 * steps + 1954 * outputs + 165 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(732000000 + 7598000 * waves + 4075000 * wave_steps + 458900 * tiles + 646300 * tile_steps + 938000000 * steps + 4561 * outputs + 623 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1250000000 + 1033000000 * waves + 362800000 * wave_steps + 1190000 * tile_steps + 54110000 * steps + 1097 * outputs + 156 * inputs)
                      @wgmma_128x192x64_wg2_st5 slots 132 cost(1564000000 + 1996000000 * waves + 521200000 * wave_steps + 311400 * tiles + 1937000 * tile_steps + 82780000 * steps)
                      @wgmma_128x256x64_wg2 slots 132 cost(1036000000 + 2444000000 * waves + 615000000 * wave_steps + 131300 * tiles + 992900 * tile_steps + 614 * outputs + 201 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1758000000 + 433800000 * waves + 210100000 * wave_steps + 2568 * tiles + 1091000 * tile_steps + 43630000 * steps + 1222 * outputs + 158 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(2589000000 + 1580000000 * waves + 232700000 * wave_steps + 1952000 * tiles + 835100 * tile_steps + 77840000 * steps + 910 * outputs + 15 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(976000000 + 717200000 * waves + 84740000 * wave_steps + 4270000 * tiles + 1143000 * tile_steps + 1299 * outputs + 276 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 256 {
                    gemm.range n mod 16 upto 0 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 264 cost(249400000 * wave_steps + 1305000 * tile_steps + 62580000 * steps + 1569 * outputs + 371 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(374000000 + 2650000000 * waves + 289500000 * wave_steps + 1202000 * tiles + 1206000 * tile_steps + 80420000 * steps + 28 * outputs + 66 * inputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(1234000000 + 1073000000 * waves + 182900000 * wave_steps + 781500 * tiles + 1118000 * tile_steps + 46080000 * steps + 303 * outputs + 218 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1472000000 + 1182000000 * waves + 193200000 * wave_steps + 1343000 * tiles + 2755000 * tile_steps + 114200000 * steps + 924 * outputs + 22 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(930000000 + 805500000 * waves + 21580000 * wave_steps + 5564000 * tiles + 1459000 * tile_steps)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(206000000 + 275400000 * waves + 55530000 * wave_steps + 245300 * tiles + 2273000 * tile_steps + 55330000 * steps)
                        @mma_64x64x32 slots 264 cost(505600000 * waves + 294900000 * wave_steps + 1522000 * tiles + 733200 * tile_steps + 42680000 * steps + 240 * outputs + 807 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1880000000 + 787600000 * waves + 338300000 * wave_steps + 3353000 * tiles + 187100 * tile_steps + 64470000 * steps + 508 * outputs + 270 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(1399000000 + 515500000 * waves + 235100000 * wave_steps + 1148000 * tiles + 276300 * tile_steps + 3647000 * steps + 771 * outputs + 368 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range n mod 16 upto 0 {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(964000000 + 2554000 * tiles + 2069000 * tile_steps + 58370000 * steps + 8943 * outputs + 1051 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(3456000000 * waves + 296300000 * wave_steps + 1096000 * tiles + 1840000 * tile_steps + 23850000 * steps + 111 * inputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(1843000000 + 934200000 * waves + 212200000 * wave_steps + 896400 * tile_steps + 17530000 * steps + 188 * outputs + 175 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1057000000 + 2459000000 * waves + 248900000 * wave_steps + 2743000 * tile_steps + 64240000 * steps + 108 * outputs)
                        @wgmma_64x64x64_st12 slots 132 cost(1427000000 + 894200000 * waves + 134000000 * wave_steps + 711200 * tile_steps + 13450000 * steps + 278 * outputs + 103 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(55690000 * waves + 57000000 * wave_steps + 1763000 * tiles + 1288000 * tile_steps + 170600000 * steps + 15380 * outputs + 647 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(1250000000 + 2748000000 * waves + 356600000 * wave_steps + 1271000 * tile_steps + 49720000 * steps + 78 * outputs + 314 * inputs)
                        @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2365000000 + 328400000 * waves + 469000000 * wave_steps + 20400000 * tiles + 824400 * tile_steps + 1120000 * steps + 4540 * outputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(2419000000 + 1114000000 * waves + 210800000 * wave_steps + 234500 * tiles + 1284000 * tile_steps + 28990000 * steps + 500 * inputs)
                        @wgmma_192x64x64_wg3_st7 slots 132 cost(1424000000 + 2069000000 * waves + 243800000 * wave_steps + 3660000 * tiles + 3324000 * tile_steps + 39250000 * steps + 1020 * outputs + 117 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(2106000000 + 342700000 * waves + 177100000 * wave_steps + 3719000 * tiles + 980800 * tile_steps + 8065000 * steps + 552 * outputs + 357 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 131072 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(152400000 * waves + 187200000 * wave_steps + 343800 * tiles + 2085000 * tile_steps + 152100000 * steps + 18040 * outputs + 386 * inputs)
                    @mma_64x64x32 slots 264 cost(664000000 + 236900000 * waves + 407000000 * wave_steps + 668900 * tiles + 1275000 * tile_steps + 169500000 * steps + 416 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(1047000000 + 32560000 * waves + 91670000 * wave_steps + 520100 * tiles + 826900 * tile_steps + 269000000 * steps + 49470 * outputs + 1013 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1588000000 + 951000000 * waves + 123500000 * wave_steps + 5425000 * tiles + 2189000 * tile_steps + 36120000 * steps + 6046 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 264 cost(11090000 * waves + 321200000 * wave_steps + 760300 * tile_steps + 23930000 * steps + 203 * outputs + 41 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(811000000 + 1346000000 * waves + 350700000 * wave_steps + 2491000 * tiles + 1064000 * tile_steps + 36000000 * steps + 155 * inputs)
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(824000000 + 2136000000 * waves + 448000000 * wave_steps + 58960 * tiles + 772100 * tile_steps + 80700000 * steps + 307 * outputs + 2 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(1108000000 + 245000000 * waves + 252900000 * wave_steps + 1223000 * tiles + 288800 * tile_steps + 51810000 * steps + 1352 * outputs + 106 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1109000000 + 1356000000 * waves + 191100000 * wave_steps + 940100 * tiles + 1362000 * tile_steps + 25040000 * steps + 1050 * outputs)
                    @wgmma_64x64x64_st12 slots 132 cost(618000000 + 459000000 * waves + 171700000 * wave_steps + 1314000 * tiles + 823800 * tile_steps + 1376 * outputs + 41 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 384 {
                gemm.range n upto 6144 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 264 cost(96090000 * waves + 217900000 * wave_steps + 1358000 * tiles + 991800 * tile_steps + 52750000 * steps + 849 * outputs + 213 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1561000000 + 1317000000 * waves + 368500000 * wave_steps + 1201000 * tiles + 2141000 * tile_steps + 81890000 * steps + 63 * outputs + 179 * inputs)
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(1485000000 + 2138000000 * waves + 552800000 * wave_steps + 890800 * tiles + 3094000 * tile_steps + 38 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(1246000000 + 3122000000 * waves + 989600000 * wave_steps + 506900 * tiles + 1095000 * tile_steps + 237000 * steps + 3 * outputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(3631000000 + 809000000 * waves + 334500000 * wave_steps + 799100 * tiles + 4170000 * tile_steps + 107800000 * steps + 272 * outputs + 551 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(1488000000 + 3371000000 * waves + 691500000 * wave_steps + 197100 * tiles + 2434000 * tile_steps + 486600000 * steps + 502 * inputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(1870000000 + 420600000 * waves + 188900000 * wave_steps + 1393000 * tiles + 3194000 * tile_steps + 336000000 * steps + 238 * outputs + 341 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1794000000 + 962200000 * waves + 317900000 * wave_steps + 3683000 * tiles + 687000 * tile_steps + 25370000 * steps + 93 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 264 cost(280600000 * waves + 99960000 * wave_steps + 349400 * tiles + 954200 * tile_steps + 838300000 * steps + 1161 * outputs + 144 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1981000000 + 1223000000 * waves + 408800000 * wave_steps + 406900 * tiles + 242400 * tile_steps + 161800000 * steps + 137 * outputs + 266 * inputs)
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(1710000000 + 2147000000 * waves + 608800000 * wave_steps + 555000 * tile_steps + 236400000 * steps + 15 * outputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(1232000000 + 2467000000 * waves + 564300000 * wave_steps + 1508000 * tiles + 55800000 * steps + 273 * outputs + 318 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(1588000000 + 1142000000 * waves + 430100000 * wave_steps + 317 * tiles + 4046000 * tile_steps + 3899000 * steps + 41 * outputs + 1624 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(1848000000 + 3037000000 * waves + 76840000 * wave_steps + 5019000 * tiles + 4796000 * tile_steps + 218100000 * steps + 314 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(34000000 + 1035000000 * waves + 288600000 * wave_steps + 5760000 * tiles + 3291000 * tile_steps + 692700 * steps + 223 * outputs + 90 * inputs)
                  @wgmma_128x192x64_wg2_st5 slots 132 cost(1473000000 * waves + 549900000 * wave_steps + 3346000 * tiles + 2305000 * tile_steps + 55850000 * steps + 166 * outputs)
                  @wgmma_128x256x64_wg2 slots 132 cost(2107000000 + 972100000 * waves + 526500000 * wave_steps + 5917000 * tiles + 3556000 * tile_steps + 94380000 * steps + 23 * outputs + 200 * inputs)
                  @wgmma_192x128x64_wg3_st5 slots 132 cost(3445000000 + 455800000 * waves + 544300000 * wave_steps + 4189000 * tiles + 1976000 * tile_steps + 2508000 * steps + 554 * outputs + 131 * inputs)
                  @wgmma_192x192x64_wg3 slots 132 cost(305000000 + 3149000000 * waves + 631000000 * wave_steps + 967400 * tiles + 2419000 * tile_steps + 150200000 * steps + 219 * inputs)
                  @wgmma_192x64x64_wg3_st7 slots 132 cost(1129000000 + 345900000 * waves + 231000000 * wave_steps + 2729000 * tiles + 2460000 * tile_steps + 369400000 * steps + 961 * outputs + 44 * inputs)
                  @wgmma_64x128x64_st8 slots 132 cost(1275000000 + 237100000 * waves + 23630000 * wave_steps + 5079000 * tiles + 3125000 * tile_steps + 92520000 * steps + 191 * outputs + 52 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 48 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(1242000000 + 91960000 * waves + 36720000 * wave_steps + 785800 * tiles + 306900 * tile_steps + 19789 * outputs + 686 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(1368000000 + 30590000 * waves + 30590000 * wave_steps + 1021000 * tiles + 240600 * tile_steps + 82740000 * steps + 3152 * outputs + 2806 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(3957000000 * waves + 573900000 * wave_steps + 3282000 * tiles + 1447000 * tile_steps + 869000000 * steps + 1044 * outputs + 3914 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(2088000000 + 122600000 * waves + 176100000 * wave_steps + 74390 * tiles + 1335000 * tile_steps + 1681000000 * steps + 1807 * inputs)
                @tiled_64x64x16 slots 132 cost(247000000 + 605800000 * waves + 417300000 * wave_steps + 1151000 * tiles + 984000 * tile_steps + 801400000 * steps + 1514 * outputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 256 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(208300 * waves + 4831000 * wave_steps + 624900 * tiles + 314700 * tile_steps + 702200 * steps + 60440 * outputs + 7 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(3400000 + 1754000 * waves + 130700 * wave_steps + 102400 * tiles + 60200 * tile_steps + 2341000 * steps)
                }
              } otherwise {
                gemm.range m upto 256 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(35250000 * waves + 181100000 * wave_steps + 94270 * tile_steps + 188300000 * steps + 2713 * outputs)
                    @skinny_1x16x256_im1 slots 132 cost(409000000 + 78700000 * waves + 34440000 * wave_steps + 756500 * tile_steps + 91520000 * steps + 1088 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(6900000000 + 345600000 * waves + 635700000 * wave_steps + 760600 * tiles + 70060 * tile_steps + 184100000 * steps + 12360 * outputs + 1117 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1551000000 + 251600000 * waves + 191000000 * wave_steps + 1494000 * tiles + 819900 * tile_steps + 1051000000 * steps + 4733 * outputs + 856 * inputs)
                    @tiled_64x64x16 slots 132 cost(471000000 + 127800000 * waves + 272300000 * wave_steps + 34800 * tiles + 546200 * tile_steps + 478600000 * steps + 4113 * outputs + 308 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(1886900000 + 4307000 * waves + 122100000 * wave_steps + 199900 * tiles + 233500 * tile_steps + 334000000 * steps + 2023 * outputs + 177 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(16694900000 + 4550000000 * waves + 142800000 * wave_steps + 2959000 * tiles + 3774000 * tile_steps + 328900000 * steps + 1174 * outputs + 1517 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(4268900000 + 546200000 * waves + 710400000 * wave_steps + 658900 * tiles + 309100 * tile_steps + 760 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(7189900000 + 67310000 * waves + 129900000 * wave_steps + 85930 * tiles + 1008000 * tile_steps + 1405000000 * steps + 2169 * outputs + 864 * inputs)
                    @tiled_64x64x16 slots 132 cost(897900000 * waves + 282900000 * wave_steps + 5084000 * tiles + 504500 * tile_steps + 268000000 * steps + 2981 * outputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m upto 16 {
            gemm.range m * n * batch upto 512 {
              gemm.range n upto 6 {
                gemm.range batch upto 8 {
                  gemm.pick @skinny_1x16x256_im1
                } otherwise {
                  gemm.pick @skinny_16x1x256_in1
                }
              } otherwise {
                gemm.pick @skinny_16x1x256_in1
              }
            } otherwise {
              gemm.range n upto 768 {
                gemm.range m * n * batch upto 1536 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(7742000 * waves + 19340000 * wave_steps + 101700 * tiles + 96790 * tile_steps + 8076000 * steps + 14643 * outputs)
                    @skinny_1x16x256_im1 slots 132 cost(79800000 + 19690000 * waves + 15490000 * wave_steps + 100000 * tiles + 30750000 * steps + 366 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(237000000 + 44670000 * waves + 149500000 * wave_steps + 304800 * tiles + 289600 * tile_steps + 146600000 * steps + 54390 * outputs + 301 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(431000000 + 42560000 * waves + 99710000 * wave_steps + 253100 * tiles + 747700 * tile_steps + 233000000 * steps + 196 * inputs)
                    @tiled_64x64x16 slots 132 cost(675600000 * waves + 365600000 * wave_steps + 127200 * tiles + 239900 * tile_steps + 505500000 * steps + 7850 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_1x16x256_im1 slots 132 cost(783000000 + 3137000 * waves + 98300000 * wave_steps + 18510 * tiles + 380300 * tile_steps + 287900000 * steps + 10472 * outputs + 583 * inputs)
                  @tiled_64x64x16 slots 132 cost(564800000 * waves + 249900000 * wave_steps + 376200 * tiles + 224100 * tile_steps + 403400000 * steps)
                }
              }
            }
          } otherwise {
            gemm.range batch upto 2 {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(13400000 + 707300 * waves + 18770000 * wave_steps + 85940 * tiles + 42240 * tile_steps + 41600000 * steps + 3843 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(40800000 + 12440000 * waves + 10700000 * wave_steps + 85700 * tiles + 71730 * tile_steps + 9017000 * steps + 8534 * outputs + 90 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(113900000 + 24490000 * waves + 17530000 * wave_steps + 59850 * tile_steps + 145800000 * steps + 337 * inputs)
                  @tiled_64x64x16 slots 132 cost(55690000 * waves + 28480000 * wave_steps + 3859 * tiles + 181600 * tile_steps + 44680000 * steps + 105 * outputs + 451 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 393216 {
                  gemm.range batch upto 1 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(14500000 + 5375000 * waves + 18500000 * wave_steps + 55260 * tiles + 21890 * tile_steps + 43480000 * steps + 2063 * outputs + 44 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(78700000 + 1701000 * waves + 13840000 * wave_steps + 17760 * tiles + 25110 * tile_steps + 32670000 * steps + 349 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(481000000 + 25340000 * waves + 20680000 * wave_steps + 137400 * tiles + 304900 * tile_steps + 86950000 * steps + 258 * outputs + 146 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(122000000 + 42240000 * waves + 22950000 * wave_steps + 81240 * tiles + 164500 * tile_steps + 126000000 * steps + 163 * outputs + 165 * inputs)
                      @tiled_64x64x16 slots 132 cost(49900000 * waves + 49280000 * wave_steps + 399000 * tiles + 113900 * tile_steps + 34440000 * steps + 323 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(35400000 + 7012000 * waves + 17230000 * wave_steps + 15370 * tiles + 15840 * tile_steps + 19400000 * steps)
                      @skinny_1x16x256_im1 slots 132 cost(75300000 + 4198000 * waves + 8874000 * wave_steps + 17490 * tiles + 56370 * tile_steps + 10250000 * steps + 53 * outputs + 322 * inputs)
                      @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(443300000 + 38260000 * waves + 50700000 * wave_steps + 325800 * tiles + 38390 * tile_steps + 42460000 * steps + 2503 * outputs + 208 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(118700000 + 21580000 * waves + 34070000 * wave_steps + 73710 * tiles + 178800 * tile_steps + 118300000 * steps + 15 * outputs + 33 * inputs)
                      @tiled_64x64x16 slots 132 cost(55320000 * waves + 45950000 * wave_steps + 56130 * tiles + 36800000 * steps + 324 * outputs + 54 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 33554432 {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(4239000000 * waves + 672000000 * wave_steps + 10910000 * tiles + 537400 * tile_steps + 616800000 * steps + 1065 * outputs + 1878 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(3074000000 + 218900000 * waves + 275200000 * wave_steps + 48730 * tiles + 339500 * tile_steps + 2081000000 * steps + 1144 * inputs)
                      @tiled_64x64x16 slots 132 cost(567000000 + 1053000000 * waves + 369800000 * wave_steps + 1233000 * tiles + 1073000 * tile_steps + 130300000 * steps + 1168 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(358600000 * waves + 625100000 * wave_steps + 3216000 * tiles + 355900 * tile_steps + 4122000000 * steps + 3832 * outputs + 7549 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(3736000000 + 4675000 * waves + 23660000 * wave_steps + 2362000 * tiles + 1803000 * tile_steps + 20140000000 * steps)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 3145728 {
                gemm.range k upto 32 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(99900000 + 12900000 * waves + 2981000 * wave_steps + 17630 * tiles + 17630 * tile_steps + 7891000 * steps + 3174 * outputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(380400000 * waves + 97600000 * wave_steps + 248900 * tiles + 77990 * tile_steps + 21120000 * steps + 42 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(260500000 + 37070000 * waves + 4310000 * wave_steps + 37020 * tiles + 37020 * tile_steps + 41740000 * steps + 151 * inputs)
                    @tiled_64x64x16 slots 132 cost(35100000 + 47820000 * waves + 46090000 * wave_steps + 77040 * tiles + 88430 * tile_steps + 41510000 * steps + 89 * outputs + 27 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(480000000 + 20990000 * waves + 134500000 * wave_steps + 122100 * tiles + 178300 * tile_steps + 210500000 * steps + 8838 * outputs + 209 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(765000000 + 11250000 * waves + 31870000 * wave_steps + 94060 * tiles + 887900 * tile_steps + 175900000 * steps + 901 * inputs)
                    @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(3547000000 + 550700000 * waves + 620200000 * wave_steps + 966100 * tiles + 313700 * tile_steps + 218700000 * steps + 14180 * outputs + 650 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(942000000 + 95990000 * waves + 228700000 * wave_steps + 400500 * tiles + 466100 * tile_steps + 1136000000 * steps + 2246 * outputs + 936 * inputs)
                    @tiled_64x64x16 slots 132 cost(433000000 * waves + 318900000 * wave_steps + 1228000 * tiles + 301200 * tile_steps + 369000000 * steps + 3601 * outputs)
                  }
                }
              } otherwise {
                gemm.range n upto 12288 {
                  gemm.range n upto 4096 {
                    gemm.cheapest {
                      @skinny_16x1x256_in1 slots 132 cost(13341000000 + 1030000 * waves + 2049000 * wave_steps + 7798 * tiles + 856400 * tile_steps + 57060000000 * steps + 355 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(231000000 + 3596000000 * waves + 665800000 * wave_steps + 3295000 * tiles + 488600 * tile_steps + 365700000 * steps + 1839 * outputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1092000000 + 130200000 * waves + 239900000 * wave_steps + 165300 * tiles + 274600 * tile_steps + 3002000000 * steps + 765 * outputs + 599 * inputs)
                      @tiled_64x64x16 slots 132 cost(507000000 * waves + 351500000 * wave_steps + 748400 * tiles + 255700 * tile_steps + 754100000 * steps + 2470 * outputs + 193 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(1812000000 + 3295000000 * waves + 644500000 * wave_steps + 1145000 * tiles + 447100 * tile_steps + 779900000 * steps + 620 * outputs + 132 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(8277000000 + 6163000 * waves + 18890000 * wave_steps + 900500 * tiles + 1743000 * tile_steps + 1677000000 * steps + 1582 * inputs)
                      @tiled_64x64x16 slots 132 cost(323200000 * waves + 357400000 * wave_steps + 555000 * tiles + 264800 * tile_steps + 2359000000 * steps + 1571 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(3096000000 * waves + 607400000 * wave_steps + 1300000 * tiles + 328900 * tile_steps + 638700000 * steps + 1098 * outputs + 44 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(426000000 + 93910000 * waves + 232600000 * wave_steps + 100400 * tiles + 189300 * tile_steps + 11470000000 * steps + 1797 * inputs)
                    @tiled_64x64x16 slots 132 cost(5131000000 + 269000000 * waves + 25620000 * wave_steps + 242300 * tiles + 2653000 * tile_steps + 2468000000 * steps + 1890 * outputs)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range n mod 8 upto 0 {
          gemm.range k mod 8 upto 0 {
            gemm.range n upto 192 {
              gemm.range m upto 3072 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(2885200000 + 10680 * waves + 77730000 * wave_steps + 3659000 * tiles + 2051000 * tile_steps + 126000000 * steps + 50450 * outputs + 284 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4012000000 * waves + 221400000 * wave_steps + 1946000 * tile_steps + 1147000 * steps + 253 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(3063200000 + 2740000000 * waves + 177600000 * wave_steps + 18280000 * tiles + 1482000 * tile_steps + 21730000 * steps + 20730 * outputs + 72 * inputs)
                    @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(5347200000 + 1002000000 * waves + 702100 * wave_steps + 12730000 * tiles + 3576000 * tile_steps + 18040 * outputs + 156 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(2677200000 + 1850000000 * waves + 112800000 * wave_steps + 6037000 * tiles + 1612000 * tile_steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1257000000 + 47060000 * waves + 163900000 * wave_steps + 346100 * tiles + 511600 * tile_steps + 10600000 * steps + 42110 * outputs + 828 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(4057000000 + 5319000000 * waves + 229100000 * wave_steps + 23850000 * tiles + 2660000 * tile_steps + 8855000 * steps + 5540 * outputs + 98 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(2925000000 + 804400000 * waves + 279500000 * wave_steps + 22660000 * tiles + 2013000 * tile_steps + 18660000 * steps + 1126 * outputs + 84 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(1676000000 + 2336000000 * waves + 194000000 * wave_steps + 4524000 * tiles + 2317000 * tile_steps + 18320 * outputs + 61 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(3665000000 * waves + 214500000 * wave_steps + 5273000 * tiles + 138200 * tile_steps + 16810000 * steps + 1085 * outputs + 417 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(278000000 + 4258000000 * waves + 161200000 * wave_steps + 6215000 * tiles + 1644000 * tile_steps + 46040000 * steps)
                    @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(3942000000 + 802000000 * waves + 27110000 * wave_steps + 3001000 * tile_steps + 145000 * steps + 346 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(667000000 + 1159000000 * waves + 128400000 * wave_steps + 9212000 * tiles + 1310000 * tile_steps + 26080000 * steps + 3369 * outputs + 81 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 48 {
                  gemm.cheapest {
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(38030000000 * waves + 1973000000 * wave_steps + 75460000 * tiles + 33290000 * tile_steps + 538600000 * steps + 54420 * outputs + 2078 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(21570000000 + 55230000000 * waves + 1921000000 * wave_steps + 109100000 * tiles + 38420000 * tile_steps + 46740000 * steps)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(77430000000 + 53590000000 * waves + 1155000000 * wave_steps + 1638000 * tiles + 68240000 * tile_steps + 561300000 * steps + 370 * outputs + 17 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(24410000000 + 29400000000 * waves + 934100000 * wave_steps + 52830000 * tiles + 12680000 * tile_steps + 93320000 * steps + 30920 * outputs + 2771 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(74000000 + 28810000000 * waves + 2129000000 * wave_steps + 27910000 * tile_steps + 482100000 * steps + 2802 * inputs)
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(15550000000 * waves + 2859000000 * wave_steps + 262700000 * tiles + 48640000 * tile_steps + 384900000 * steps + 541 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(9406000000 + 18550000000 * waves + 1223000000 * wave_steps + 34130000 * tiles + 14060000 * tile_steps + 154900000 * steps + 11190 * outputs + 4084 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(27106000000 + 29720000000 * waves + 1534000000 * wave_steps + 918000000 * tiles + 30990000 * tile_steps + 863800000 * steps + 30230 * outputs + 2298 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(62416000000 + 22630000000 * waves + 4502000000 * wave_steps + 1252000000 * tiles + 55380000 * tile_steps + 370400000 * steps + 1138 * outputs)
                    @wgmma_192x64x64_wg3_st7 slots 132 cost(56006000000 + 24510000000 * waves + 2263000000 * wave_steps + 144400000 * tiles + 20450000 * tile_steps + 431100000 * steps + 21780 * outputs + 2607 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(16546000000 + 7851000000 * waves + 699600000 * wave_steps + 133600000 * tiles + 29520000 * tile_steps + 894 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1566000000 + 24740000000 * waves + 354100000 * wave_steps + 84560000 * tiles + 18570000 * tile_steps + 20710 * outputs + 2667 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 2097152 {
                gemm.range m upto 192 {
                  gemm.cheapest {
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(21960000000 + 75400000000 * waves + 1490000000 * wave_steps + 60750000 * tile_steps + 1828000000 * steps + 44710 * outputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(7420000000 + 21830000000 * waves + 1782000000 * wave_steps + 125000000 * tiles + 33640000 * tile_steps + 123200000 * steps + 9412 * outputs + 1646 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(28790000000 + 13220000000 * waves + 1535000000 * wave_steps + 106700000 * tiles + 330400 * tile_steps + 1429000000 * steps + 23500 * outputs + 6771 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(6400000000 + 30280000000 * waves + 1451000000 * wave_steps + 197000000 * tiles + 16260000 * tile_steps + 607500000 * steps + 20770 * outputs + 1706 * inputs)
                    @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(22150000000 + 15640000000 * waves + 700500000 * wave_steps + 332000 * tiles + 33110000 * tile_steps + 442 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(4066000000 * waves + 1217000000 * wave_steps + 40990000 * tiles + 12010000 * tile_steps + 254900000 * steps + 32770 * outputs + 3435 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(4592600000 + 4157000000 * waves + 202300000 * wave_steps + 18780000 * tiles + 3794000 * tile_steps + 4251 * outputs + 99 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1622600000 + 6297000000 * waves + 258300000 * wave_steps + 657900 * tiles + 2353000 * tile_steps + 29880000 * steps + 198 * outputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(4777600000 + 10230000000 * waves + 302900000 * wave_steps + 55510000 * tiles + 4435000 * tile_steps + 3981 * outputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3754600000 + 1498000000 * waves + 206600000 * wave_steps + 4769000 * tiles + 2905000 * tile_steps + 166700 * steps + 1968 * outputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(1356600000 + 1791000000 * waves + 206500000 * wave_steps + 5686000 * tiles + 1664000 * tile_steps + 4523000 * steps + 250 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(4219600000 + 988000000 * waves + 602500000 * wave_steps + 2037000 * tile_steps + 21400000 * steps)
                    @wgmma_64x128x64_st8 slots 132 cost(3435000000 * waves + 232200000 * wave_steps + 556900 * tiles + 1499000 * tile_steps + 23720000 * steps + 926 * outputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1714600000 + 9698000 * waves + 146800000 * wave_steps + 81190 * tiles + 1507000 * tile_steps + 28930000 * steps + 16 * outputs + 103 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 6144 {
                  gemm.cheapest {
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1497000000 * waves + 378500000 * wave_steps + 11200000 * tiles + 2048000 * tile_steps + 653 * outputs + 268 * inputs)
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(768560000 + 2184000000 * waves + 528200000 * wave_steps + 9728000 * tiles + 2879000 * tile_steps + 19870000 * steps + 413 * outputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(14045760000 + 2247000000 * waves + 513100000 * wave_steps + 13690000 * tiles + 2575000 * tile_steps + 3109 * outputs + 402 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(5485760000 + 2453000000 * waves + 783900000 * wave_steps + 35200000 * tiles + 842200 * tile_steps + 57010000 * steps + 168 * outputs + 17 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(7721760000 + 5444000000 * waves + 695100000 * wave_steps + 20460000 * tiles + 1454000 * tile_steps + 326700000 * steps + 186 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x192x64_wg2_st5 slots 132 cost(10156200000 + 2197000000 * waves + 441600000 * wave_steps + 7315000 * tiles + 2244000 * tile_steps + 11740000 * steps + 156 * outputs + 46 * inputs)
                    @wgmma_128x256x64_sk3_f1_wg2 slots 132 cost(5035200000 + 5427000000 * waves + 370800000 * wave_steps + 7616000 * tiles + 4189000 * tile_steps + 8733000 * steps + 4459 * outputs + 16 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(7006000000 * waves + 534700000 * wave_steps + 6399000 * tiles + 2230000 * tile_steps + 28130000 * steps + 146 * inputs)
                    @wgmma_192x128x64_wg3_st5 slots 132 cost(9415200000 + 3772000000 * waves + 219700000 * wave_steps + 18540000 * tiles + 4555000 * tile_steps + 109800000 * steps + 967 * outputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(9272200000 + 2688000000 * waves + 621500000 * wave_steps + 26000000 * tiles + 2008000 * tile_steps + 122200000 * steps + 130 * outputs + 139 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 4194304 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(424000000 + 102400000 * waves + 134500000 * wave_steps + 30740 * tile_steps + 111600000 * steps + 415 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 264 cost(1514000000 + 25440000 * waves + 134200000 * wave_steps + 70200 * tiles + 976400 * tile_steps + 548000000 * steps + 165067 * outputs + 13 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(21530000 * waves + 8956000 * wave_steps + 601300 * tiles + 913600 * tile_steps + 210500000 * steps + 6614 * outputs + 767 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 1056 cost(57000000 + 133400000 * waves + 163600000 * wave_steps + 153500 * tiles + 1473000 * tile_steps + 803800000 * steps + 52877 * outputs + 120 * inputs)
                @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(4306000000 + 541100000 * wave_steps + 1066 * tile_steps + 416800000 * steps + 45837 * outputs + 600 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(37225000000 + 1181000000 * waves + 1249000 * wave_steps + 11030000 * tiles + 1852000 * tile_steps + 366800000 * steps + 18397 * outputs + 848 * inputs)
                @tiled_64x64x16 slots 132 cost(29425000000 + 6054000000 * waves + 32700000 * wave_steps + 9689000 * tiles + 1845000 * tile_steps + 372400000 * steps + 2118 * outputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_1x16x256_im1 slots 132 cost(1195600000000 + 99470000 * waves + 6956000 * wave_steps + 1309000 * tiles + 929200 * tile_steps + 99970000000 * steps + 47860 * outputs + 732 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(60400000000 + 10030000000 * waves + 492900000 * wave_steps + 119400000 * tiles + 925300 * tile_steps + 145400000 * steps)
                @tiled_64x16x32_sl2 slots 132 cost(254600000000 + 1029000000 * waves + 223600000 * wave_steps + 7810000 * tiles + 87120 * tile_steps + 2817000000 * steps + 11300 * outputs + 940 * inputs)
                @tiled_64x64x16 slots 132 cost(2885000000 * waves + 11190000 * wave_steps + 19540000 * tiles + 2459000 * tile_steps + 441200000 * steps + 8043 * outputs + 4 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 16384 {
            gemm.range batch upto 12 {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(321000000 + 258900000 * waves + 141800000 * wave_steps + 1343000 * tiles + 178800 * tile_steps + 225200000 * steps + 192 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 264 cost(1674000000 + 106900000 * waves + 438400000 * wave_steps + 332300 * tiles + 176900 * tile_steps + 345800000 * steps + 561550 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(34890000 * wave_steps + 4513000 * tiles + 762300 * tile_steps + 258800000 * steps + 42340 * outputs + 757 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 1056 cost(2040000000 + 51420000 * waves + 89890000 * wave_steps + 366900 * tiles + 1589000 * tile_steps + 280950 * outputs + 305 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @skinny_16x1x256_in1 slots 132 cost(566000000 + 178500000 * waves + 126800000 * wave_steps + 1037000 * tiles + 98330 * tile_steps + 138200000 * steps + 303 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 264 cost(1129000000 + 134200000 * waves + 377700000 * wave_steps + 486600 * tiles + 98490 * tile_steps + 297500000 * steps + 412920 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(15230000 * wave_steps + 2307000 * tiles + 860600 * tile_steps + 224700000 * steps + 14110 * outputs + 695 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 1056 cost(1242000000 + 353400000 * waves + 120800000 * wave_steps + 235700 * tiles + 1384000 * tile_steps + 192000000 * steps + 100120 * outputs + 255 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 6291456 {
              gemm.range batch upto 2 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(46790000000 + 118900000 * waves + 998700000 * wave_steps + 579900 * tiles + 3518000 * tile_steps + 1493000000 * steps + 690351 * outputs + 1830 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 264 cost(381100000 * waves + 3782000000 * wave_steps + 10310 * tiles + 753400 * tile_steps + 2212551 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(1760000000 * waves + 84140000 * wave_steps + 12480000 * tiles + 9707000 * tile_steps + 362300000 * steps + 1362551 * outputs + 8645 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 1056 cost(650700000 * waves + 1501000000 * wave_steps + 589500 * tiles + 14910000 * tile_steps + 1535551 * outputs + 2849 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(364900000000 + 232300000000 * waves + 5329000000 * wave_steps + 55920000 * tiles + 6647000 * tile_steps + 2864000000 * steps + 6164 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(56860000000 + 12150000000 * waves + 3320000000 * wave_steps + 6135000 * tiles + 8855000 * tile_steps + 6342000000 * steps + 386451 * outputs + 8104 * inputs)
                  @tiled_64x64x16 slots 132 cost(112100000000 + 8506000000 * waves + 3144000000 * wave_steps + 265200000 * tiles + 4204000 * tile_steps + 2256000000 * steps + 135051 * outputs + 608 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(102200000000 + 1327000000 * waves + 1232000000 * wave_steps + 9390000 * tiles + 238800 * tile_steps + 6207000000 * steps + 86100 * outputs + 2017 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 264 cost(115400000000 + 160300000 * waves + 147600000 * wave_steps + 611900 * tiles + 14590000 * tile_steps + 78480000000 * steps + 1050700 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(1873000000 * waves + 99640000 * wave_steps + 18780000 * tiles + 9409000 * tile_steps + 2501000000 * steps + 1241700 * outputs + 7852 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 1056 cost(23780000000 + 1036000000 * waves + 1789000000 * wave_steps + 832100 * tiles + 13920000 * tile_steps + 2434700 * outputs + 2995 * inputs)
                  @tiled_64x16x32_sk8_f1_sl2 slots 264 cost(78480000000 + 8376000000 * waves + 5382000000 * wave_steps + 33930000 * tiles + 1150000 * tile_steps + 8535000000 * steps + 43700 * outputs + 6621 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(168000000000 + 1803000000 * waves + 1502000000 * wave_steps + 18000000 * tiles + 7176000 * tile_steps + 11700000000 * steps + 212600 * outputs + 9407 * inputs)
                  @tiled_64x64x16 slots 132 cost(59200000000 * waves + 2706000000 * wave_steps + 573500000 * tiles + 1290000 * tile_steps + 4291000000 * steps)
                }
              }
            } otherwise {
              gemm.range batch upto 6 {
                gemm.cheapest {
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(18126500000 + 1027000000 * waves + 46630000 * wave_steps + 6187000 * tiles + 139000 * tile_steps + 16910000 * steps)
                  @tiled_64x64x16 slots 132 cost(337000000 * waves + 35230000 * wave_steps + 2552000 * tiles + 5839 * tile_steps + 56300000 * steps + 1224 * outputs + 22 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(128300000 * waves + 1276000000 * wave_steps + 972100 * tiles + 147300 * tile_steps + 354400000000 * steps + 151226 * outputs + 1604 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(14310000000000 + 2580000000 * waves + 1348000000 * wave_steps + 20720000 * tiles + 725000 * tile_steps + 1368426 * outputs + 9336 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(2370000000 + 144700000000 * waves + 5407000000 * wave_steps + 1079000000 * tiles + 5177000 * tile_steps + 1284000000 * steps + 1187 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(350900000000 + 9596000000 * waves + 2304000000 * wave_steps + 73080000 * tiles + 1068000 * tile_steps + 29590000000 * steps + 57146 * outputs + 11030 * inputs)
                  @tiled_64x64x16 slots 132 cost(902000000000 + 12370000000 * waves + 1737000000 * wave_steps + 90520000 * tiles + 12180000 * tile_steps + 5575000000 * steps + 80736 * outputs)
                }
              }
            }
          }
        }
      }
    }
  }
}
