module {
  gemm.library @f16_NN version 1 problem <f16, f16, f32, NN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_wg2 tile [128, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x96x64_st9 tile [64, 96, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x144x64_wg2_st5 tile [128, 144, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_wg2_st5 tile [128, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x176x64_wg2_st5 tile [128, 176, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_wg2_st6 tile [128, 96, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x112x64_wg2_st6 tile [128, 112, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x80x64_wg2_st7 tile [128, 80, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st8_re2 tile [64, 16, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_224x128x64_wg2 tile [224, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg2 tile [192, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_176x192x64_wg3 tile [176, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_48x64x64_st12 tile [48, 64, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_176x256x64_wg2 tile [176, 256, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (m mod 2 == 0 and k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (m mod 2 == 0 and k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk3_f1_st8 tile [64, 128, 64] split_k 3 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_sk8_f1_st8 tile [64, 128, 64] split_k 8 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk2_f1_st9 tile [64, 96, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk4_f1_st9 tile [64, 96, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2_st5 tile [128, 160, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_sk3_f1_wg2_st5 tile [128, 160, 64] split_k 3 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk3_f1_wg2_st6 tile [128, 96, 64] split_k 3 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_sk4_f1_st8_re2 tile [64, 16, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_sk2_f1_wg3 tile [192, 160, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_144x128x64_sk2_f1_wg2 tile [144, 128, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 144) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_96x128x64_sk3_f1_wg2_st6 tile [96, 128, 64] split_k 3 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 96) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [104, 1912, 240] -> @wgmma_64x96x64_st9
        [154, 78, 126] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
        [352, 24, 5848] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [456, 4752, 1216] -> @wgmma_128x144x64_wg2_st5
        [464, 3077, 69] -> @tiled_128x128x8_im8_in8_r128
        [528, 5568, 8136] -> @wgmma_224x128x64_wg2
        [576, 3976, 5336] -> @wgmma_192x192x64_sk2_f1_wg3
        [640, 6848, 1232] -> @wgmma_128x144x64_wg2_st5
        [664, 752, 1992] -> @wgmma_96x128x64_sk3_f1_wg2_st6
        [720, 5528, 2224] -> @wgmma_128x256x64_wg2
        [736, 32, 16, 75] -> @mma_64x64x32
        [752, 320, 1752] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [768, 2360, 3488] -> @wgmma_128x128x64_wg2_st6
        [792, 2, 14560] -> @wgmma_64x64x64_sk8_f1_st12
        [808, 2136, 7008] -> @wgmma_192x192x64_sk2_f1_wg3
        [984, 1792, 3096] -> @wgmma_128x144x64_wg2_st5
        [1000, 2360, 968] -> @wgmma_128x176x64_wg2_st5
        [1016, 4344, 4920] -> @wgmma_256x192x64_wg2
        [1280, 256, 768] -> @wgmma_64x112x64_st8
        [1344, 248, 1104] -> @wgmma_64x96x64_st9
        [1360, 3496, 112] -> @wgmma_128x160x64_wg2_st5
        [1400, 4400, 1816] -> @wgmma_128x192x64_wg2
        [1504, 6616, 1032] -> @wgmma_256x160x64_wg2
        [1640, 4824, 2264] -> @wgmma_192x192x64_wg3
        [1784, 5360, 264] -> @wgmma_128x192x64_wg2
        [1832, 144, 4544] -> @wgmma_64x96x64_sk2_f1_st9
        [2144, 2768, 2440] -> @wgmma_128x192x64_wg2
        [2288, 4736, 4360] -> @wgmma_128x224x64_wg2
        [2496, 13, 7168] -> @wgmma_64x16x64_sk4_f1_st8_re2
        [2576, 4416, 1256] -> @wgmma_256x192x64_wg2
        [2624, 354, 5952] -> @wgmma_64x128x64_st8
        [2728, 1968, 128] -> @wgmma_128x176x64_wg2_st5
        [2744, 848, 1920] -> @wgmma_128x176x64_wg2_st5
        [2744, 2416, 9920] -> @wgmma_192x192x64_sk2_f1_wg3
        [2800, 8504, 152] -> @wgmma_128x256x64_wg2
        [2816, 268, 3072] -> @wgmma_64x96x64_sk2_f1_st9
        [2848, 456, 1992] -> @wgmma_128x112x64_wg2_st6
        [2944, 51, 3520] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [3008, 94, 12736] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [3048, 2736, 192] -> @wgmma_128x256x64_wg2
        [3136, 704, 5400] -> @wgmma_128x160x64_wg2_st5
        [3200, 1262, 12032] -> @wgmma_128x256x64_wg2
        [3200, 2480, 4672] -> @wgmma_128x256x64_wg2
        [3256, 736, 2184] -> @wgmma_128x192x64_wg2
        [3584, 99, 3328] -> @wgmma_64x112x64_st8
        [3584, 327, 9728] -> @wgmma_128x96x64_wg2_st6
        [3640, 3656, 2000] -> @wgmma_128x208x64_wg2
        [3648, 59, 3456] -> @wgmma_48x64x64_st12
        [3680, 696, 1016] -> @wgmma_192x128x64_wg2
        [3712, 9720, 3384] -> @wgmma_192x192x64_wg3
        [3776, 2472, 112] -> @wgmma_128x192x64_wg2
        [3824, 7256, 64] -> @wgmma_192x160x64_wg3
        [3840, 248, 1488] -> @wgmma_128x80x64_wg2_st7
        [3856, 1328, 824] -> @wgmma_128x176x64_wg2_st5
        [3872, 608, 632] -> @wgmma_128x176x64_wg2_st5
        [3880, 728, 992] -> @wgmma_128x192x64_wg2
        [4096, 166, 9728] -> @wgmma_64x112x64_st8
        [4464, 144, 1152] -> @wgmma_64x160x64_st6
        [4984, 2440, 104] -> @wgmma_128x256x64_wg2
        [5328, 2064, 888] -> @wgmma_256x192x64_wg2
        [5376, 2784, 216] -> @wgmma_224x128x64_wg2
        [5472, 136, 1152] -> @wgmma_64x160x64_st6
        [5568, 321, 4672] -> @wgmma_128x128x64_wg2_st6
        [5704, 16, 11112] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [5800, 1056, 5240] -> @wgmma_192x192x64_sk2_f1_wg3
        [5960, 248, 1240] -> @wgmma_128x144x64_wg2_st5
        [6191, 78, 8] -> @tiled_64x16x32_sl2
        [6264, 8520, 3216] -> @wgmma_176x256x64_wg2
        [6656, 56, 14080] -> @wgmma_64x112x64_st8
        [6656, 173, 9216] -> @wgmma_128x112x64_wg2_st6
        [6912, 55, 8448] -> @wgmma_64x112x64_st8
        [6960, 800, 248] -> @wgmma_128x128x64_wg2_st6
        [7232, 6520, 264] -> @wgmma_128x208x64_wg2
        [7288, 128, 2432] -> @wgmma_64x160x64_st6
        [7296, 424, 14528] -> @wgmma_128x224x64_wg2
        [7312, 96, 1352] -> @wgmma_64x128x64_st8
        [7744, 90, 9024] -> @wgmma_64x128x64_sk3_f1_st8
        [7744, 242, 13568] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [7936, 5, 11776] -> @wgmma_64x16x64_st8_re2
        [8064, 365, 8320] -> @wgmma_192x128x64_wg2
        [8128, 51, 12032] -> @wgmma_64x112x64_st8
        [8192, 216, 7680] -> @wgmma_128x128x64_wg2_st6
        [8576, 702, 4416] -> @wgmma_224x128x64_wg2
        [8960, 728, 5120] -> @wgmma_128x160x64_wg2_st5
        [9472, 203, 5376] -> @wgmma_128x208x64_wg2
        [9552, 600, 8032] -> @wgmma_192x128x64_sk2_f1_wg3
        [9720, 7432, 1048] -> @wgmma_192x192x64_wg3
        [9728, 403, 2304] -> @wgmma_128x144x64_wg2_st5
        [10496, 368, 5632] -> @wgmma_128x128x64_wg2_st6
        [11776, 424, 3328] -> @wgmma_128x112x64_wg2_st6
        [12032, 620, 14080] -> @wgmma_192x160x64_sk2_f1_wg3
        [12288, 576, 12032] -> @wgmma_192x192x64_sk2_f1_wg3
        [12480, 6, 64] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [12480, 10, 4800] -> @wgmma_64x16x64_st8_re2
        [13056, 294, 5888] -> @wgmma_128x160x64_sk3_f1_wg2_st5
        [13696, 390, 10368] -> @wgmma_128x160x64_sk2_f1_wg2_st5
        [14080, 597, 13312] -> @wgmma_192x128x64_sk2_f1_wg3
        [14592, 342, 13056] -> @wgmma_128x176x64_wg2_st5
        [15360, 176, 3584] -> @wgmma_128x192x64_wg2
        [15616, 257, 3328] -> @wgmma_128x144x64_wg2_st5
        [15872, 717, 2560] -> @wgmma_128x256x64_wg2
        [16000, 440, 7744] -> @wgmma_128x224x64_wg2
        [19776, 635, 4352] -> @wgmma_128x128x64_wg2_st6
        [22144, 421, 6720] -> @wgmma_128x160x64_wg2_st5
        [23104, 207, 9856] -> @wgmma_192x128x64_wg2
        [35200, 281, 6336] -> @wgmma_192x160x64_wg3
        [38400, 131, 8768] -> @wgmma_128x160x64_sk2_f1_wg2_st5
        [48512, 993, 15040] -> @wgmma_128x256x64_wg2
        [104704, 8, 9152] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [117440, 1022, 14784] -> @wgmma_128x256x64_wg2
        [123392, 261, 7232] -> @wgmma_192x160x64_wg3
      }
      gemm.range m * n * batch upto 196608 {
        gemm.range m * n * batch upto 8192 {
          gemm.range k upto 384 {
            gemm.cheapest {
              @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(129400000 + 112000000 * waves + 62880000 * wave_steps + 243900 * tiles + 386700 * tile_steps + 68480000 * steps + 8780 * outputs + 101 * inputs)
              @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(7833000 * steps)
              @mma_64x64x32_la2_lb2 slots 132 cost(94800000 + 70080000 * waves + 41700000 * wave_steps + 181100 * tiles + 12210000 * steps + 427 * outputs + 451 * inputs)
              @skinny_16x1x256_in1 slots 132 cost(7400000 + 24610000 * waves + 19760000 * wave_steps + 151000 * tiles + 343300 * tile_steps + 42530000 * steps + 8387 * outputs + 457 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(17400000 + 7338000 * waves + 16580000 * wave_steps + 333900 * tiles + 493700 * tile_steps + 62220000 * steps + 985 * outputs + 30 * inputs)
              @tiled_64x64x16 slots 132 cost(87000000 + 67740000 * waves + 82160000 * wave_steps + 318100 * tiles + 198200 * tile_steps + 41700000 * steps + 8977 * outputs + 964 * inputs)
            }
          } otherwise {
            gemm.range m upto 96 {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3402000000 + 367300000 * waves + 416600000 * wave_steps + 10550000 * tiles + 1546000 * tile_steps + 140700000 * steps + 115795 * outputs + 375 * inputs)
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1612000000 + 165100000 * waves + 192100000 * wave_steps + 4957000 * tiles + 1155000 * tile_steps + 28510000 * steps + 19035 * outputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(209300000 * wave_steps + 3300000 * tiles + 2380000 * tile_steps + 25560000 * steps + 24455 * outputs + 297 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(327000000 + 69070000 * waves + 239000000 * wave_steps + 4907000 * tiles + 338900 * tile_steps + 346000000 * steps + 416195 * outputs + 607 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1634000000 + 80650000 * waves + 160900000 * wave_steps + 765500 * tiles + 2837000 * tile_steps + 89290000 * steps + 1219995 * outputs + 449 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(1364000000 + 363800000 * waves + 195700000 * wave_steps + 2736000 * tiles + 1336000 * tile_steps + 289400000 * steps + 11 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1902000000 + 68760000 * waves + 87060000 * wave_steps + 1310000 * tiles + 2776000 * tile_steps + 153300000 * steps + 1078995 * outputs + 196 * inputs)
                @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(2256000000 + 1640000000 * waves + 28130000 * wave_steps + 4699000 * tiles + 2040000 * tile_steps + 124600000 * steps + 61895 * outputs + 622 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3704000000 + 1218000000 * waves + 370100000 * wave_steps + 3918000 * tiles + 908700 * tile_steps + 2631000 * steps + 418 * inputs)
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1392000000 + 231700000 * waves + 198100000 * wave_steps + 5591000 * tiles + 1005000 * tile_steps + 482200 * steps + 45840 * outputs + 281 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(28560000 * waves + 215000000 * wave_steps + 8846000 * tiles + 1162000 * tile_steps + 36530000 * steps + 55170 * outputs + 52 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(1360000000 + 526700000 * waves + 271400000 * wave_steps + 1816000 * tiles + 617300 * tile_steps + 255200000 * steps + 174900 * outputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2491000000 + 95920000 * waves + 351800000 * wave_steps + 221300 * tiles + 1280000 * tile_steps + 120400 * outputs)
                @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(1225000000 + 2240000000 * waves + 220400000 * wave_steps + 7711000 * tiles + 338300 * tile_steps + 10700000 * steps + 9530 * outputs + 331 * inputs)
                @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(2455000000 + 551900000 * waves + 146700000 * wave_steps + 256800 * tiles + 312400 * tile_steps + 24120000 * steps + 8102 * outputs + 332 * inputs)
                @wgmma_64x16x64_st8_re2 slots 132 cost(2606000000 + 1093000000 * waves + 135600000 * wave_steps + 39240 * tiles + 18780000 * steps + 5829 * outputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 1024 {
            gemm.range m mod 8 upto 0 {
              gemm.range k mod 8 upto 0 {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(43320000 * waves + 28320000 * wave_steps + 159100 * tiles + 104500 * tile_steps + 83320 * steps + 2209 * outputs + 50 * inputs)
                    @mma_64x64x32 slots 132 cost(13000000 + 67550000 * waves + 23110000 * wave_steps + 470000 * tiles + 6528000 * steps + 106 * inputs)
                    @wgmma_48x64x64_st12 slots 132 cost(121100000 + 69450000 * waves + 16420000 * wave_steps + 574400 * tiles + 111800 * tile_steps + 7570000 * steps + 801 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(134300000 + 70010000 * waves + 15950000 * wave_steps + 547100 * tiles + 1114000 * steps + 166 * outputs + 40 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(176000000 * waves + 214600000 * wave_steps + 2206000 * tiles + 996100 * tile_steps + 145400000 * steps + 3312 * outputs + 603 * inputs)
                    @wgmma_48x64x64_st12 slots 132 cost(1750000000 + 782500000 * waves + 192700000 * wave_steps + 7241000 * tiles + 53360000 * steps + 62 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1453000000 + 1223000000 * waves + 205800000 * wave_steps + 4648000 * tiles + 1577000 * tile_steps + 94980000 * steps + 2693 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(1948000000 + 397900000 * waves + 145300000 * wave_steps + 1096000 * tiles + 374200 * tile_steps + 418400 * steps + 3223 * outputs + 93 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2376000000 + 438600000 * waves + 764600000 * wave_steps + 1415000 * tiles + 1121000 * tile_steps + 282700000 * steps + 42097 * outputs + 513 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1047000000 + 643300000 * waves + 696500000 * wave_steps + 2984000 * tiles + 825400 * tile_steps + 111500000 * steps + 9437 * outputs + 158 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1674000000 + 497200000 * waves + 228000000 * wave_steps + 42610 * tiles + 417600 * tile_steps + 2976 * outputs + 251 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(101600000 * waves + 263100000 * wave_steps + 3330000 * tiles + 1064000 * tile_steps + 127800000 * steps + 329 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(1726000000 + 56950000 * waves + 43530000 * wave_steps + 444600 * tiles + 3511000 * tile_steps + 571000000 * steps + 30397 * outputs + 442 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(957000000 + 115100000 * waves + 435700000 * wave_steps + 2484000 * tiles + 968100 * tile_steps + 710000000 * steps + 4834 * outputs + 1082 * inputs)
                  @tiled_64x64x16 slots 132 cost(391000000 + 806100000 * waves + 556500000 * wave_steps + 3661000 * tiles + 268100000 * steps + 916 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(106700000 + 124900000 * waves + 33020000 * wave_steps + 93340 * tiles + 93340 * tile_steps + 14660000 * steps + 558 * outputs + 8 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(31700000 + 16670000 * waves + 17800000 * wave_steps)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(75000000 + 133300000 * waves + 63500000 * wave_steps + 329300 * tiles + 315100 * tile_steps + 81160000 * steps + 255 * outputs + 33 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(65200000 + 31460000 * waves + 3552000 * wave_steps + 28510 * tiles + 28510 * tile_steps + 7138 * outputs + 144 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(90600000 + 11030000 * waves + 54410000 * wave_steps + 93160 * tiles + 148500 * tile_steps + 88970000 * steps + 127 * outputs)
                  @tiled_64x64x16 slots 132 cost(66550000 * waves + 66890000 * wave_steps + 251200 * tiles + 105000 * tile_steps + 60440000 * steps + 328 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1454000000 + 857300000 * waves + 661200000 * wave_steps + 2573000 * tiles + 18900 * outputs + 252 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(551000000 + 538100000 * waves + 497100000 * wave_steps + 2258000 * tiles + 471700 * tile_steps + 131400000 * steps + 10590 * outputs + 235 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(506000000 + 279000000 * waves + 243200000 * wave_steps + 1505000 * tiles + 971100 * tile_steps + 72740000 * steps + 2468 * outputs + 11 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(242500000 * wave_steps + 3137000 * tiles + 225800 * tile_steps + 102100000 * steps + 849 * outputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1039000000 + 1120000000 * waves + 693200000 * wave_steps + 1465000 * tiles + 75610000 * steps + 195 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1327000000 + 1404000000 * waves + 749500000 * wave_steps + 2899000 * tiles + 693200 * tile_steps + 70810000 * steps + 4374 * outputs + 66 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(593000000 + 47850000 * waves + 10720000 * wave_steps + 369000 * tiles + 3069000 * tile_steps + 229200000 * steps + 56070 * outputs + 107 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(981000000 + 6600000 * waves + 29230000 * wave_steps + 2861000 * tile_steps + 114800000 * steps + 64 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 65536 {
              gemm.range n upto 32 {
                gemm.range m upto 6144 {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(44590000000 + 9736000000 * waves + 1749000000 * wave_steps + 57200000 * tiles + 21710000 * tile_steps + 598900000 * steps + 200700 * outputs + 4136 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(37790000000 + 8792000000 * waves + 4350000000 * wave_steps + 2870000 * tile_steps + 779600000 * steps + 396800 * outputs + 4661 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(39420000000 + 12760000000 * waves + 2432000000 * wave_steps + 79590000 * tiles + 5104000 * tile_steps + 40440000 * steps + 1869 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(2239000000 * waves + 2335000000 * wave_steps + 16380000 * tiles + 8923000 * tile_steps + 2784000000 * steps + 3732000 * outputs + 1001 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(21490000000 + 20000000000 * waves + 2037000000 * wave_steps + 188000000 * tiles + 9638000 * tile_steps + 252400 * outputs + 3259 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(30220000000 + 7368000000 * waves + 1280000000 * wave_steps + 44700000 * tiles + 8650000 * tile_steps + 100400 * steps + 105100 * outputs + 3230 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(10270000000 + 27140000000 * waves + 1189000000 * wave_steps + 7713000 * tile_steps + 237000000 * steps + 210700 * outputs)
                    @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(41850000000 + 4517000000 * waves + 1791000000 * wave_steps + 1705000 * tiles + 17200000 * tile_steps + 469700000 * steps + 759 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(9559000000 * waves + 4428000000 * wave_steps + 215600000 * tiles + 37570000 * tile_steps + 1083000000 * steps + 735200 * outputs + 502 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(27800000000 + 1316000000 * waves + 1472000000 * wave_steps + 4131000 * tiles + 22680000 * tile_steps + 2693000000 * steps + 257600 * outputs + 2079 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(1842000000 + 6032000000 * waves + 749700000 * wave_steps + 734900000 * tiles + 56140000 * tile_steps + 73990000 * steps + 151700 * outputs + 882 * inputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(46580000000 + 44020000000 * waves + 657400000 * wave_steps + 920000000 * tiles + 50210000 * tile_steps + 10380000 * steps + 1025000 * outputs + 206 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(66820000000 + 102700000000 * waves + 2080000000 * wave_steps + 1479000000 * tiles + 107900 * tile_steps + 1253000 * outputs + 4569 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(58510000000 + 116200000000 * waves + 3233000000 * wave_steps + 280500000 * tiles + 920800000 * steps + 4186 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(7311000000 * waves + 1083000000 * wave_steps + 24060000 * tile_steps + 264800000 * steps + 907300 * outputs + 248 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(73300000000 + 36180000000 * waves + 1263000000 * wave_steps + 69720000 * tiles + 15720000 * tile_steps + 307400000 * steps)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(5504000000 + 1582000000 * waves + 317700000 * wave_steps + 3451000 * tiles + 457 * tile_steps + 147200 * steps + 13930 * outputs + 621 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(4520000000 + 407100 * waves + 509300000 * wave_steps + 3263000 * tiles + 939000 * tile_steps + 97760000 * steps + 11350 * outputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(2411000000 + 191200000 * wave_steps + 1050000 * tiles + 974700 * tile_steps + 24890000 * steps + 1760 * outputs + 1241 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(21150000 * waves + 27600000 * wave_steps + 11270000 * tiles + 1083000 * tile_steps + 590100000 * steps + 1692 * outputs + 431 * inputs)
                  @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(4561000000 + 3290000000 * waves + 36220000 * wave_steps + 4336000 * tiles + 2393 * tile_steps + 195000000 * steps + 11600 * outputs + 190 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(3918000000 + 994700000 * waves + 130200000 * wave_steps + 3931000 * tiles + 825400 * tile_steps + 23860000 * steps)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(968000000 + 3211000000 * waves + 152100000 * wave_steps + 268700 * tile_steps + 23820000 * steps + 887 * outputs + 259 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(5011000000 + 1938000000 * waves + 159400000 * wave_steps + 3377000 * tiles + 8918 * outputs + 79 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 2048 {
                gemm.range m mod 8 upto 0 {
                  gemm.range k upto 1536 {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3644400000 + 1388000000 * waves + 280400000 * wave_steps + 3979000 * tiles + 364200 * tile_steps + 289100000 * steps + 12830 * outputs + 565 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(4634000000 * waves + 76580000 * wave_steps + 10330000 * tiles + 212400 * tile_steps + 184500000 * steps + 2496 * outputs + 210 * inputs)
                      @wgmma_48x64x64_st12 slots 132 cost(4397400000 + 24390000 * waves + 176800000 * wave_steps + 455100 * tiles + 350400 * tile_steps + 18330000 * steps + 408 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(2092400000 + 54650000 * waves + 111400000 * wave_steps + 16670000 * tiles + 206500 * tile_steps + 74900000 * steps + 1 * outputs)
                      @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(4269400000 + 2710000000 * waves + 306500 * wave_steps + 8739000 * tiles + 315800 * steps + 11010 * outputs + 50 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3836100000 + 767400000 * waves + 299300000 * wave_steps + 446800 * tile_steps + 140500000 * steps + 266 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4403100000 + 3268000000 * waves + 199600000 * wave_steps + 4964000 * tiles + 575800 * tile_steps + 27380000 * steps + 1678 * outputs + 185 * inputs)
                      @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(6437000000 * waves + 252600000 * wave_steps + 693600 * tile_steps + 58670000 * steps + 813 * outputs)
                      @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(3443100000 + 2247000000 * waves + 189800000 * wave_steps + 6405000 * tiles + 761400 * tile_steps + 13540 * outputs + 146 * inputs)
                      @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(3943100000 + 1962000000 * waves + 210900000 * wave_steps + 1308000 * tiles + 420400 * tile_steps + 59020000 * steps + 193 * outputs + 132 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(4384000000 + 1371000000 * waves + 108900000 * wave_steps + 6988000 * tiles + 2526000 * tile_steps + 6832000 * steps + 3503 * outputs + 249 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(4629000000 + 1006000000 * waves + 421100000 * wave_steps + 1057000 * tile_steps + 46790000 * steps + 165 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2081000000 + 506400000 * waves + 250000000 * wave_steps + 11120000 * tiles + 635200 * tile_steps + 9023000 * steps + 4028 * outputs + 114 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(206700000 * wave_steps + 10610000 * tiles + 249200 * tile_steps + 70130000 * steps + 10820 * outputs + 28 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5451000000 + 805800000 * waves + 555400000 * wave_steps + 15890000 * tiles + 1388000 * tile_steps + 109000000 * steps + 22860 * outputs)
                    @skinny_16x1x256_in1 slots 132 cost(37779000000 + 5128000 * waves + 2815000 * wave_steps + 41210 * tiles + 2137000 * tile_steps + 1011000000 * steps + 3603 * outputs + 213 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(2118000000 + 12220000 * waves + 10880000 * wave_steps + 102300 * tiles + 2535000 * tile_steps + 3412000000 * steps + 5358 * outputs + 81 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(32500000000 + 4148000000 * waves + 3609000000 * wave_steps + 34670000 * tiles + 9555000 * tile_steps + 1830 * outputs + 5528 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(26820000000 + 7767000000 * waves + 1993000000 * wave_steps + 72830000 * tiles + 3501000 * tile_steps + 220400000 * steps + 163100 * outputs + 4575 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5796000000 + 32400000000 * waves + 1931000000 * wave_steps + 149900000 * tiles + 963700000 * steps + 238700 * outputs + 4275 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(195200000 + 67140000000 * waves + 1848000000 * wave_steps + 367300000 * tiles + 11800000 * tile_steps + 63190 * outputs + 3013 * inputs)
                  @wgmma_224x128x64_wg2 slots 132 cost(52040000000 + 112400000000 * waves + 4185000000 * wave_steps + 220900000 * tiles + 1313000 * tile_steps + 151700000 * steps + 3973 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(15930000000 * waves + 1358000000 * wave_steps + 5358000 * tile_steps + 103200000 * steps + 131500 * outputs + 4257 * inputs)
                  @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(28960000000 + 19770000000 * waves + 1082000000 * wave_steps + 85530000 * tiles + 24190000 * tile_steps + 481500000 * steps + 498 * inputs)
                  @wgmma_64x96x64_st9 slots 132 cost(29950000000 + 19190000000 * waves + 1085000000 * wave_steps + 154000000 * tiles + 19000000 * tile_steps + 143300 * outputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 2097152 {
          gemm.range m * n * batch upto 786432 {
            gemm.range k upto 2048 {
              gemm.range m mod 8 upto 0 {
                gemm.range m * n * batch upto 393216 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(41140000 * waves + 204100000 * wave_steps + 3732000 * tiles + 668600 * tile_steps + 73480000 * steps + 1190 * outputs + 497 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(906000000 + 339600000 * waves + 202700000 * wave_steps + 3263000 * tiles + 328700 * tile_steps + 58300000 * steps + 1804 * outputs + 434 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2429000000 + 946200000 * waves + 554900000 * wave_steps + 3043000 * tiles + 501500 * tile_steps + 72080000 * steps + 2369 * outputs + 387 * inputs)
                    @wgmma_48x64x64_st12 slots 132 cost(1418000000 + 635400000 * waves + 136300000 * wave_steps + 2850000 * tiles + 679600 * tile_steps + 7962000 * steps + 500 * outputs + 116 * inputs)
                    @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(2799000000 + 2171000000 * waves + 97070000 * wave_steps + 3892000 * tiles + 2531 * outputs + 317 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1343000000 + 1261000000 * waves + 275600000 * wave_steps + 378600 * tile_steps + 40600000 * steps + 934 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(2263000000 + 244500000 * waves + 154200000 * wave_steps + 1228000 * tiles + 98610 * tile_steps + 39410000 * steps + 2296 * outputs + 50 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1212000000 + 1248000000 * waves + 237300000 * wave_steps + 35110000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(398700000 * waves + 196400000 * wave_steps + 334400 * tiles + 610500 * tile_steps + 2034 * outputs + 275 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(970000000 + 410400000 * waves + 162800000 * wave_steps + 1246000 * tiles + 530400 * tile_steps + 46640000 * steps + 1902 * outputs + 147 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2510000000 + 1345000000 * waves + 481300000 * wave_steps + 2263000 * tiles + 1447000 * tile_steps + 162100000 * steps + 552 * outputs + 302 * inputs)
                    @tiled_64x64x16 slots 132 cost(1145000000 + 442500000 * waves + 465800000 * wave_steps + 1738000 * tiles + 135900 * tile_steps + 87840000 * steps + 2211 * outputs + 366 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(1395000000 + 1049000000 * waves + 275300000 * wave_steps + 3254000 * tiles + 715200 * tile_steps + 33600000 * steps + 992 * outputs + 20 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1318000000 + 1140000000 * waves + 215600000 * wave_steps + 657700 * tiles + 435600 * tile_steps + 33910000 * steps + 363 * outputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1262000000 + 1099000000 * waves + 237800000 * wave_steps + 410200 * tiles + 688000 * tile_steps + 32180000 * steps + 877 * outputs + 15 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1158000000 + 1097000000 * waves + 153000000 * wave_steps + 2546000 * tiles + 547800 * tile_steps + 6669 * steps + 97 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1139000000 + 318300000 * waves + 276500000 * wave_steps + 1372000 * tiles + 3051000 * tile_steps + 370800000 * steps + 3425 * outputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(662000000 + 157400000 * waves + 305200000 * wave_steps + 120600 * tiles + 661500 * tile_steps + 2013 * outputs + 155 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(340200000 * waves + 228800000 * wave_steps + 509400 * tiles + 441300 * tile_steps + 91310000 * steps + 493 * outputs + 62 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1170000000 + 943600000 * waves + 584800000 * wave_steps + 1932000 * tiles + 440200 * tile_steps + 28450000 * steps + 1641 * outputs + 207 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2038000000 + 1224000000 * waves + 625400000 * wave_steps + 2486000 * tiles + 1538000 * tile_steps + 110400000 * steps + 7 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(4872000000 + 4006000 * waves + 8009000 * wave_steps + 30560 * tiles + 1194000 * tile_steps + 10990000000 * steps + 22567 * outputs + 795 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(628000000 + 255600000 * waves + 437300000 * wave_steps + 83410 * tiles + 331000 * tile_steps + 422700000 * steps + 1484 * outputs + 336 * inputs)
                  @tiled_64x64x16 slots 132 cost(261000000 + 340300000 * waves + 573700000 * wave_steps + 24280 * tiles + 273100 * tile_steps + 370900000 * steps + 1735 * outputs + 564 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 96 {
                gemm.range m upto 4096 {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1648000000 + 1496000 * waves + 1909000000 * wave_steps + 27230 * tiles + 4361000 * tile_steps + 322200000 * steps + 8139 * outputs + 4837 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(7464000000 + 20330000000 * waves + 1739000000 * wave_steps + 208000000 * tiles + 3093000 * tile_steps + 29020000 * steps + 51250 * outputs + 2916 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(16430000000 * waves + 4368000000 * wave_steps + 196100000 * tiles + 3038000 * tile_steps + 177800000 * steps + 5917 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(50660000000 + 27450000000 * waves + 4177000000 * wave_steps + 340200000 * tiles + 1950000 * tile_steps + 1564000000 * steps + 5938 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(500620000000 + 1911000000 * waves + 81580000 * wave_steps + 14550000 * tiles + 3477000 * tile_steps + 24310000000 * steps + 912600 * outputs + 10040 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(538300000 + 41480000000 * waves + 1036000000 * wave_steps + 65360000 * tiles + 976300 * tile_steps + 529700000 * steps + 65520 * outputs + 4527 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1755000000 + 14660000000 * waves + 605800000 * wave_steps + 10950000 * tiles + 25890000 * tile_steps + 203700000 * steps + 29380 * outputs + 224 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(5634000000 + 16770000000 * waves + 1161000000 * wave_steps + 15550000 * tile_steps + 49230000 * steps + 53120 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(13810000000 + 4091000000 * waves + 1845000000 * wave_steps + 35430000 * tiles + 3513000 * tile_steps + 173200000 * steps + 78150 * outputs + 5472 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(74200000000 + 20760000000 * waves + 3863000000 * wave_steps + 281200000 * tiles + 5634000 * tile_steps + 85480000 * steps + 7620 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(205500000000 + 2036000000 * waves + 103100000 * wave_steps + 15470000 * tiles + 3356000 * tile_steps + 61230000000 * steps + 1121000 * outputs + 10980 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(3414000000 + 53290000000 * waves + 1199000000 * wave_steps + 310000000 * tiles + 1351000 * tile_steps + 5523 * inputs)
                    @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(31730000000 + 42030000000 * waves + 1981000000 * wave_steps + 1589000 * tiles + 30580000 * tile_steps + 266100000 * steps + 222000 * outputs + 706 * inputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(11390000000 + 28230000000 * waves + 1301000000 * wave_steps + 327900000 * tiles + 49220000 * tile_steps + 180400000 * steps + 6375 * outputs + 494 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(78830000000 * waves + 3821000000 * wave_steps + 12970000 * tile_steps + 30330000 * steps + 3643 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(4123000000 + 15690000000 * waves + 751800000 * wave_steps + 452300 * tiles + 22510000 * tile_steps + 388400000 * steps + 86100 * outputs)
                  }
                }
              } otherwise {
                gemm.range m mod 64 upto 0 {
                  gemm.range m * n * batch upto 524288 {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(368000000 + 1767000000 * waves + 151200000 * wave_steps + 176900 * tile_steps + 36680000 * steps + 208 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2401000000 + 3275000000 * waves + 252200000 * wave_steps + 8938000 * tiles + 132300 * tile_steps + 47360000 * steps + 5409 * outputs + 209 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(8335000000 * waves + 313100000 * wave_steps + 15190000 * tiles + 843800 * tile_steps + 9353000 * steps + 3833 * outputs + 104 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(1994000000 + 985400000 * waves + 209700000 * wave_steps + 6558000 * tiles + 94730 * tile_steps + 8212 * outputs + 354 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(3988000000 + 3653000000 * waves + 243500000 * wave_steps + 6098000 * tiles + 166400 * tile_steps + 46570000 * steps + 150 * outputs + 95 * inputs)
                      @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(1673000000 + 367100000 * waves + 241100000 * wave_steps + 8256000 * tiles + 368600 * tile_steps + 3940000 * steps + 7275 * outputs + 88 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(3129000000 + 495200000 * waves + 193600000 * wave_steps + 3471000 * tiles + 83210 * tile_steps + 20280000 * steps + 4402 * outputs + 53 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(926000000 + 506800000 * waves + 204600000 * wave_steps + 92100 * tile_steps + 24610000 * steps + 913 * outputs)
                    }
                    gemm.pick @tiled_64x64x16
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(309200000 * wave_steps + 1478000 * tile_steps + 10667 * outputs + 395 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2410000000 + 3422000000 * waves + 203000000 * wave_steps + 17580000 * tiles + 14350000 * steps + 9348 * outputs + 269 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2905000000 + 2492000000 * waves + 213400000 * wave_steps + 11080000 * tiles + 1939 * tile_steps + 103200 * steps + 8241 * outputs + 283 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(4726000000 + 3574000000 * waves + 265800000 * wave_steps + 3454000 * tiles + 93790 * steps + 6346 * outputs + 264 * inputs)
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(4671000000 + 467300000 * waves + 188300000 * wave_steps + 453500 * tiles + 549200 * tile_steps + 8974000 * steps + 119 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(7865000 + 176900000 * waves + 190900000 * wave_steps + 1332000 * tiles + 217500 * tile_steps + 21630000 * steps + 4568 * outputs + 56 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(736400000 + 268000000 * waves + 194100000 * wave_steps + 5524000 * tiles + 170400 * tile_steps + 10180000 * steps + 3731 * outputs + 166 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(194700000 * wave_steps + 239700 * tile_steps + 15650000 * steps + 2991 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 393216 {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(289100000 + 690500000 * waves + 200600000 * wave_steps + 5978000 * tiles + 1848000 * tile_steps + 239 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(378900000 * waves + 185900000 * wave_steps + 4357000 * tiles + 13620 * tile_steps + 3029000 * steps + 1863 * outputs + 116 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(65610100000 + 70140000 * waves + 18590000 * wave_steps + 532900 * tiles + 35000 * tile_steps + 3270000000 * steps + 86140 * outputs + 914 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2021100000 + 1432000000 * waves + 262500000 * wave_steps + 12190000 * tiles + 97 * tile_steps + 81020 * steps + 5731 * outputs + 200 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(3288100000 + 3579000000 * waves + 308000000 * wave_steps + 2303000 * tiles + 557100 * tile_steps + 44860000 * steps + 1928 * outputs + 61 * inputs)
                      @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(1922100000 + 1607000000 * waves + 259100000 * wave_steps + 3305000 * tiles + 541100 * tile_steps + 40270000 * steps + 1063 * outputs + 123 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(4466100000 + 696500000 * waves + 224400000 * wave_steps + 15940000 * tiles + 32410 * tile_steps + 4010000 * steps + 3123 * outputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(2116100000 + 2886000000 * waves + 265500000 * wave_steps + 6751000 * tiles + 1153000 * tile_steps + 12400000 * steps + 1362 * outputs + 145 * inputs)
                    }
                  } otherwise {
                    gemm.range m mod 16 upto 0 {
                      gemm.cheapest {
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(314900000 * wave_steps + 1288000 * tile_steps + 74730000 * steps + 6041 * outputs + 379 * inputs)
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(878400000 + 6209000000 * waves + 194300000 * wave_steps + 10620000 * tiles + 201600 * tile_steps + 115700000 * steps + 96 * outputs + 316 * inputs)
                        @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(3811000000 + 2136000000 * waves + 329000000 * wave_steps + 8101000 * tiles + 7705 * tile_steps + 5267000 * steps + 1094 * outputs + 301 * inputs)
                        @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(4872000000 + 4043000000 * waves + 353100000 * wave_steps + 2751000 * tiles + 450 * tile_steps + 16790000 * steps + 849 * outputs + 244 * inputs)
                        @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(3060000000 + 1994000000 * waves + 301000000 * wave_steps + 7839000 * tiles + 1434 * outputs + 251 * inputs)
                        @wgmma_64x128x64_st8 slots 132 cost(858400000 + 91120000 * waves + 226900000 * wave_steps + 173300 * tile_steps + 60390000 * steps + 3111 * outputs + 99 * inputs)
                        @wgmma_64x96x64_st9 slots 132 cost(624600000 + 219600000 * wave_steps + 534000 * tile_steps + 35720000 * steps)
                        @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(2030000000 + 824300000 * waves + 349200000 * wave_steps + 13150 * tiles + 95040 * tile_steps + 5252000 * steps + 3149 * outputs + 336 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(227200000 + 423000000 * waves + 257100000 * wave_steps + 4009000 * tiles + 1760000 * tile_steps + 109 * inputs)
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2120200000 + 2681000000 * waves + 374500000 * wave_steps + 6565000 * tiles + 6264 * tile_steps + 11370000 * steps + 7205 * outputs)
                        @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2791200000 + 1985000000 * waves + 405800000 * wave_steps + 370600 * tiles + 2017 * tile_steps + 29870000 * steps + 4427 * outputs + 78 * inputs)
                        @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(2030200000 + 2235000000 * waves + 397100000 * wave_steps + 9911000 * tiles + 668400 * tile_steps + 21110000 * steps + 5391 * outputs + 47 * inputs)
                        @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(2360200000 + 2144000000 * waves + 344000000 * wave_steps + 8086000 * tiles + 27740 * tile_steps + 598400 * steps + 4277 * outputs + 13 * inputs)
                        @wgmma_64x160x64_st6 slots 132 cost(210500000 + 3454000000 * waves + 269900000 * wave_steps + 2962000 * tiles + 124200 * tile_steps + 15190000 * steps + 2467 * outputs + 42 * inputs)
                        @wgmma_64x96x64_st9 slots 132 cost(255400000 * waves + 254300000 * wave_steps + 140000 * tile_steps + 56600000 * steps + 3194 * outputs)
                        @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(1489200000 + 1267000000 * waves + 386700000 * wave_steps + 2188000 * tiles + 239900 * tile_steps + 4657 * outputs + 86 * inputs)
                      }
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1048576 {
              gemm.range m mod 64 upto 0 {
                gemm.cheapest {
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(15368000 + 755200000 * waves + 417800000 * wave_steps + 938200 * tile_steps + 7100 * outputs + 275 * inputs)
                  @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2257268000 + 2848000000 * waves + 172600000 * wave_steps + 13200000 * tiles + 209200 * tile_steps + 2892 * outputs + 154 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(661668000 + 2279000000 * waves + 172100000 * wave_steps + 116700 * tile_steps + 23650000 * steps + 3111 * outputs + 35 * inputs)
                  @wgmma_128x96x64_wg2_st6 slots 132 cost(3378000000 * waves + 194100000 * wave_steps + 10160000 * tiles + 431000 * tile_steps + 24520000 * steps + 691 * outputs + 45 * inputs)
                  @wgmma_144x128x64_sk2_f1_wg2 slots 132 cost(5767268000 + 3613000000 * waves + 199300000 * wave_steps + 3839000 * tiles + 44570 * tile_steps + 39230000 * steps + 1344 * outputs + 137 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(14928000 + 1033000000 * waves + 181200000 * wave_steps + 7839000 * tiles + 68550 * tile_steps + 2886000 * steps + 1650 * outputs)
                  @wgmma_64x128x64_st8 slots 132 cost(1869268000 + 2091000000 * waves + 164400000 * wave_steps + 180200 * tiles + 279900 * tile_steps + 5057000 * steps + 14 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(197768000 + 1732000000 * waves + 182900000 * wave_steps + 524500 * tiles + 382100 * tile_steps + 9783000 * steps + 2216 * outputs + 17 * inputs)
                }
              } otherwise {
                gemm.range m mod 8 upto 0 {
                  gemm.range k upto 2048 {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(490000000 + 51700000 * waves + 203900000 * wave_steps + 1536000 * tiles + 437900 * tile_steps + 149300000 * steps + 1209 * outputs + 489 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(5587000000 + 220700000 * waves + 407900000 * wave_steps + 7275000 * tiles + 1745000 * tile_steps + 92850000 * steps + 508 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1041000000 + 1473000000 * waves + 371200000 * wave_steps + 2799000 * tiles + 681600 * tile_steps + 55050000 * steps + 219 * outputs + 69 * inputs)
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(1614000000 + 933800000 * waves + 348700000 * wave_steps + 2367000 * tiles + 252800 * tile_steps + 51100000 * steps + 149 * outputs)
                      @wgmma_64x112x64_st8 slots 132 cost(976000000 * waves + 218700000 * wave_steps + 2057000 * tiles + 1094 * outputs + 200 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(929000000 + 945900000 * waves + 237500000 * wave_steps + 913800 * tiles + 198100 * tile_steps + 14570000 * steps + 363 * outputs + 217 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1608000000 + 837200000 * waves + 289400000 * wave_steps + 122500 * tile_steps + 19660000 * steps + 89 * outputs + 281 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(434100000 * wave_steps + 355900 * tile_steps + 114200000 * steps + 6357 * outputs + 403 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2387000000 + 3642000000 * waves + 319800000 * wave_steps + 22760000 * tiles + 433800 * tile_steps + 1022 * outputs + 67 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(3245000000 + 3094000000 * waves + 378800000 * wave_steps + 8836000 * tiles + 746500 * tile_steps + 81940000 * steps + 701 * outputs + 134 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(11790000 + 1875000000 * waves + 481600000 * wave_steps + 7614000 * tiles + 239000 * tile_steps + 501400 * steps + 5572 * outputs + 89 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(805500000 + 4152000000 * waves + 303300000 * wave_steps + 16440000 * tiles + 537900 * tile_steps + 18670000 * steps + 28 * inputs)
                      @wgmma_144x128x64_sk2_f1_wg2 slots 132 cost(4043000000 + 4695000000 * waves + 361600000 * wave_steps + 6403000 * tiles + 5960000 * steps + 2029 * outputs + 215 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(167900000 + 154100000 * waves + 253300000 * wave_steps + 368300 * tile_steps + 68830000 * steps + 603 * outputs + 94 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(786600000 + 293900000 * wave_steps + 11540000 * tiles + 574200 * tile_steps + 75030000 * steps + 54 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(162600000 * waves + 172900000 * wave_steps + 41560 * tiles + 1111000 * tile_steps + 129400000 * steps + 4357 * outputs + 271 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(2264000000 + 312300000 * waves + 133800000 * wave_steps + 1512000 * tile_steps + 46510000 * steps + 67 * outputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3806000000 + 871800000 * waves + 144600000 * wave_steps + 729600 * tiles + 4169000 * tile_steps + 11600000 * steps + 1350 * outputs + 268 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(4010000000 + 921000000 * waves + 352100000 * wave_steps + 797700 * tiles + 3204000 * tile_steps + 142700000 * steps + 1760 * outputs + 270 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(13049000000 + 30340000 * waves + 170400000 * wave_steps + 101500 * tiles + 62010 * tile_steps + 4254000000 * steps + 7837 * outputs + 727 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(33179000000 + 16360000 * waves + 158000000 * wave_steps + 124000 * tiles + 83780 * tile_steps + 5905000000 * steps + 9812 * outputs + 797 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1075000000 + 124200000 * waves + 454200000 * wave_steps + 97630 * tiles + 93370 * tile_steps + 647800000 * steps + 3333 * outputs + 239 * inputs)
                    @tiled_64x64x16 slots 132 cost(2168000000 + 29600000 * waves + 347100000 * wave_steps + 3465000 * tiles + 2099000 * tile_steps + 772500000 * steps + 314 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1572864 {
                gemm.range m mod 8 upto 0 {
                  gemm.range k mod 64 upto 0 {
                    gemm.range n upto 256 {
                      gemm.cheapest {
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(9654000000 + 29960000000 * waves + 1621000000 * wave_steps + 273300000 * tiles + 3595000 * tile_steps + 236500000 * steps + 46 * outputs + 1472 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(15220000000 + 16030000000 * waves + 1698000000 * wave_steps + 171900000 * tiles + 4102000 * tile_steps + 241200000 * steps + 21320 * outputs + 1661 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(24000000000 + 12660000000 * waves + 2312000000 * wave_steps + 199500000 * tiles + 10680000 * tile_steps + 230100000 * steps + 21960 * outputs + 580 * inputs)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(31490000000 * waves + 1532000000 * wave_steps + 721200 * tile_steps + 49900000 * steps + 23200 * outputs + 1400 * inputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(2500000000 + 35530000000 * waves + 1551000000 * wave_steps + 149900000 * tiles + 2954000 * tile_steps + 35260000 * steps + 9855 * outputs + 1450 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(43190000000 + 53730000000 * waves + 2366000000 * wave_steps + 3145000 * tiles + 58690 * outputs + 928 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(33850000000 + 42570000000 * waves + 3167000000 * wave_steps + 262500000 * tiles + 1536000 * tile_steps + 1138000000 * steps + 42670 * outputs + 162 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(88450000000 * waves + 3048000000 * wave_steps + 15340000 * tile_steps)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(3039000000 + 2406000000 * waves + 225700000 * wave_steps + 92440 * tiles + 935400 * tile_steps + 24080000 * steps + 8 * outputs + 225 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(15450000 + 4145000000 * waves + 284900000 * wave_steps + 47590 * tiles + 1008000 * tile_steps + 51990000 * steps + 1328 * outputs + 40 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(2556000000 + 4770000000 * waves + 322700000 * wave_steps + 37670000 * tiles + 512800 * steps + 4289 * outputs + 82 * inputs)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(222700000 + 269900000 * waves + 263700000 * wave_steps + 20080000 * tiles + 175600 * tile_steps + 7802000 * steps + 2112 * outputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(2940000000 + 2256000000 * waves + 236800000 * wave_steps + 149400 * tiles + 672000 * tile_steps + 17250000 * steps + 5 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(4561000000 + 8841000000 * waves + 342400000 * wave_steps + 33220000 * tiles + 27430 * tile_steps + 5652 * outputs + 2 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(4625000000 + 9563000000 * waves + 392500000 * wave_steps + 30830000 * tiles + 3063000 * steps + 3349 * outputs + 131 * inputs)
                        @wgmma_64x160x64_st6 slots 132 cost(1252000000 * waves + 245000000 * wave_steps + 8648000 * tiles + 338600 * tile_steps + 409900 * steps + 1098 * outputs + 188 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range k upto 4096 {
                      gemm.cheapest {
                        @mma_64x64x32_la2_lb2 slots 132 cost(3211400000 + 199900000 * waves + 149300000 * wave_steps + 411300 * tiles + 827200 * tile_steps + 100200000 * steps + 180 * inputs)
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(195100000 * waves + 447900000 * wave_steps + 6310000 * tiles + 1329000 * tile_steps + 225600000 * steps + 6575 * outputs + 545 * inputs)
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(2347400000 + 1311000000 * waves + 343200000 * wave_steps + 382900 * tiles + 397000 * tile_steps + 35380000 * steps + 535 * outputs + 160 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(2354400000 + 1503000000 * waves + 326100000 * wave_steps + 1489 * tiles + 1141000 * tile_steps + 40250000 * steps + 633 * outputs + 120 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(1610400000 + 4232000000 * waves + 261800000 * wave_steps + 3174000 * tiles + 3228 * outputs + 423 * inputs)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(1647400000 + 928100000 * waves + 308200000 * wave_steps + 2307000 * tiles + 454500 * tile_steps + 81 * steps + 813 * outputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(1713400000 + 1159000000 * waves + 314900000 * wave_steps + 3115000 * tiles + 192000 * tile_steps + 21760000 * steps + 645 * outputs + 218 * inputs)
                        @wgmma_64x160x64_st6 slots 132 cost(1237400000 + 1193000000 * waves + 248000000 * wave_steps + 1183000 * tiles + 403100 * tile_steps + 3697000 * steps + 673 * outputs + 279 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(316078000 + 1911000000 * waves + 4174000000 * wave_steps + 462800000 * tiles + 6894000 * tile_steps + 1004000000 * steps + 295 * outputs + 2379 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(51100178000 + 23210000000 * waves + 3519000000 * wave_steps + 3166000 * tile_steps + 229200000 * steps + 641 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(47870178000 + 19630000000 * waves + 4255000000 * wave_steps + 43160000 * tiles + 1492000 * tile_steps + 10090000 * steps + 614 * outputs + 1216 * inputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(26610000000 * waves + 2875000000 * wave_steps + 9353000 * tile_steps + 436900000 * steps + 8182 * outputs)
                        @wgmma_144x128x64_sk2_f1_wg2 slots 132 cost(13700178000 + 39490000000 * waves + 3820000000 * wave_steps + 79080000 * tiles + 110200 * tile_steps + 1645 * outputs + 1535 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(65920178000 + 23240000000 * waves + 4246000000 * wave_steps + 1578000 * tile_steps + 278900000 * steps + 17820 * outputs + 923 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(95540178000 + 45460000000 * waves + 4281000000 * wave_steps + 108200000 * tiles + 34860 * outputs + 1250 * inputs)
                        @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(112190178000 + 3773000000 * waves + 1746000000 * wave_steps + 31150000 * tiles + 607800 * tile_steps + 2976000000 * steps + 23110 * outputs + 1168 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2756720000 + 113300000 * waves + 10390000 * wave_steps + 2086000 * tile_steps + 17950000 * steps + 1262 * outputs + 186 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(2150720000 + 251300000 * waves + 97090000 * wave_steps + 776200 * tile_steps + 76470000 * steps + 215 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2320720000 + 479500000 * waves + 18740000 * wave_steps + 67230 * tiles + 3967000 * tile_steps + 73620000 * steps + 3557 * outputs + 210 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3132720000 + 779300000 * waves + 112800000 * wave_steps + 7185 * tiles + 3736000 * tile_steps + 23660000 * steps + 2189 * outputs + 289 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(6363720000 + 8902000 * waves + 1706000 * wave_steps + 136100 * tiles + 1167000 * tile_steps + 1149000000 * steps + 5039 * outputs + 642 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(15046720000 + 8660000 * waves + 150900000 * wave_steps + 65640 * tiles + 42700 * tile_steps + 4205000000 * steps + 5270 * outputs + 758 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(79680000 * waves + 299200000 * wave_steps + 159 * tiles + 756100 * tile_steps + 4759 * outputs + 498 * inputs)
                    @tiled_64x64x16 slots 132 cost(821720000 + 296000000 * waves + 428200000 * wave_steps + 4842 * tiles + 23400 * tile_steps + 926900000 * steps + 2384 * outputs)
                  }
                }
              } otherwise {
                gemm.range k mod 32 upto 0 {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(946000000 + 832200000 * waves + 475100000 * wave_steps + 951900 * tiles + 1100000 * tile_steps + 16880000 * steps + 3622 * outputs + 276 * inputs)
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(1958000000 * waves + 268900000 * wave_steps + 1517000 * tiles + 120800 * tile_steps + 190200 * steps + 526 * outputs + 145 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(585000000 + 1830000000 * waves + 242300000 * wave_steps + 3260000 * tiles + 722900 * tile_steps + 10590000 * steps + 414 * outputs + 123 * inputs)
                    @wgmma_128x144x64_wg2_st5 slots 132 cost(1896000000 + 1979000000 * waves + 265400000 * wave_steps + 5106000 * tiles + 661400 * tile_steps + 16580000 * steps + 132 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(2059000000 + 1546000000 * waves + 298000000 * wave_steps + 5435000 * tiles + 755000 * tile_steps + 24530000 * steps + 421 * outputs + 97 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(1388000000 + 3922000000 * waves + 409400000 * wave_steps + 1500000 * tiles + 136100 * tile_steps + 60330000 * steps + 2019 * outputs)
                    @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(3285000000 + 7021000000 * waves + 365000000 * wave_steps + 13750000 * tiles + 7498 * tile_steps + 561000 * steps + 2861 * outputs + 149 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(4534000000 + 5673000000 * waves + 388100000 * wave_steps + 16610000 * tiles + 604400 * tile_steps + 56950000 * steps + 2941 * outputs + 88 * inputs)
                  }
                } otherwise {
                  gemm.range k mod 8 upto 0 {
                    gemm.range k upto 4096 {
                      gemm.cheapest {
                        @mma_64x64x32_la2_lb2 slots 132 cost(2993400000 + 234000000 * waves + 163600000 * wave_steps + 134600 * tiles + 670500 * tile_steps + 23480000 * steps + 421 * outputs + 175 * inputs)
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(163400000 * waves + 464100000 * wave_steps + 5893000 * tiles + 1434000 * tile_steps + 72600000 * steps + 7122 * outputs + 261 * inputs)
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(1852400000 + 1369000000 * waves + 328000000 * wave_steps + 3134000 * tiles + 269300 * tile_steps + 8379 * steps + 557 * outputs + 156 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(3035400000 + 1039000000 * waves + 372900000 * wave_steps + 5508000 * tiles + 287300 * tile_steps + 11290000 * steps + 146 * outputs + 146 * inputs)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(3730400000 + 1778000000 * waves + 298200000 * wave_steps + 1300000 * tile_steps + 32570000 * steps + 134 * inputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(2941400000 + 1509000000 * waves + 432500000 * wave_steps + 2301000 * tiles + 689300 * tile_steps + 43680000 * steps + 621 * outputs + 128 * inputs)
                        @wgmma_128x192x64_wg2 slots 132 cost(2332400000 + 2045000000 * waves + 462400000 * wave_steps + 4788000 * tiles + 1121000 * tile_steps + 40820000 * steps + 746 * outputs + 118 * inputs)
                        @wgmma_64x112x64_st8 slots 132 cost(3451400000 + 670700000 * waves + 198500000 * wave_steps + 201000 * tiles + 793600 * tile_steps + 101800000 * steps + 46 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(5235000000 + 494400000 * waves + 404400000 * wave_steps + 4267000 * tiles + 1005000 * tile_steps + 35840000 * steps + 341 * inputs)
                        @skinny_1x16x256_im1 slots 132 cost(18090000000 + 59700000 * waves + 15240000 * wave_steps + 54580 * tiles + 2282 * tile_steps + 4527000000 * steps + 3081 * outputs + 1086 * inputs)
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(332100000 * wave_steps + 88 * tiles + 1364000 * tile_steps + 11830000 * steps)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(1858000000 + 1829000000 * waves + 301600000 * wave_steps + 35150000 * tiles + 1327000 * tile_steps + 36810000 * steps + 952 * outputs + 202 * inputs)
                        @wgmma_128x208x64_wg2 slots 132 cost(474600000 + 471800000 * waves + 288100000 * wave_steps + 14800000 * tiles + 1795000 * tile_steps + 204200000 * steps + 2959 * outputs + 77 * inputs)
                        @wgmma_144x128x64_sk2_f1_wg2 slots 132 cost(2866000000 + 3183000000 * waves + 217400000 * wave_steps + 10350000 * tiles + 1087 * tile_steps + 481800000 * steps + 4757 * outputs + 185 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(1059000000 + 5911000000 * waves + 472800000 * wave_steps + 1101000 * tiles + 344100 * tile_steps + 123000 * steps + 3302 * outputs + 339 * inputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(1441000000 + 8371000000 * waves + 455100000 * wave_steps + 1342000 * tiles + 537000 * tile_steps + 80310000 * steps + 2272 * outputs + 300 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3406000000 + 44930000 * waves + 30580000 * wave_steps + 2113000 * tiles + 2052000 * tile_steps + 342800 * steps + 394 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(2047000000 + 59020000 * waves + 7207000 * wave_steps + 3193000 * tiles + 1690000 * tile_steps + 78900000 * steps + 634 * outputs + 433 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1314000000 + 108300000 * waves + 22960000 * wave_steps + 5546000 * tiles + 4723000 * tile_steps + 352100000 * steps + 3833 * outputs + 291 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(913400000 * waves + 31070000 * wave_steps + 2004000 * tiles + 5614000 * tile_steps + 238600000 * steps + 3786 * outputs + 355 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(6513000000 + 7228000 * waves + 5488000 * wave_steps + 54780 * tiles + 1089000 * tile_steps + 5703000000 * steps + 15030 * outputs + 1078 * inputs)
                      @tiled_128x128x8_im8_in8_r128 slots 132 cost(167000000 + 2428000000 * waves + 635800000 * wave_steps + 66 * tiles + 180700 * tile_steps + 2971 * outputs + 2021 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(3459000000 + 19130000 * waves + 25330000 * wave_steps + 1021000 * tiles + 3465000 * tile_steps + 1054000000 * steps + 2979 * outputs + 909 * inputs)
                      @tiled_64x64x16 slots 132 cost(1379000000 + 548100000 * waves + 262200000 * wave_steps + 503100 * tiles + 1893000 * tile_steps + 652700000 * steps + 2192 * outputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k mod 8 upto 0 {
            gemm.range m * n * batch upto 3145728 {
              gemm.range m mod 16 upto 0 {
                gemm.range n upto 256 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(493000000 * waves + 1878000000 * wave_steps + 5949000 * tiles + 827400 * tile_steps + 1716000000 * steps + 15626 * outputs + 953 * inputs)
                    @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(53590000000 + 56430000000 * waves + 2440000000 * wave_steps + 279400000 * tiles + 1016000 * tile_steps + 3210000 * steps + 24246 * outputs + 1276 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(3945000000 + 35000000000 * waves + 3412000000 * wave_steps + 294400000 * tiles + 16590000 * tile_steps + 112600000 * steps + 2339 * outputs)
                    @wgmma_144x128x64_sk2_f1_wg2 slots 132 cost(13230000000 + 52410000000 * waves + 1817000000 * wave_steps + 185500000 * tiles + 166700 * tile_steps + 482400 * steps + 2549 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(120900000000 + 50170000000 * waves + 1942000000 * wave_steps + 8963000 * tiles + 682000000 * steps + 3575 * outputs + 1964 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(20090000000 * waves + 2840000000 * wave_steps + 70140000 * tiles + 5253000 * tile_steps + 1019000000 * steps + 3753 * outputs + 1446 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(30650000000 + 48550000000 * waves + 2697000000 * wave_steps + 247400000 * tiles + 15000000 * tile_steps + 410700000 * steps + 16246 * outputs + 1155 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(15700000000 + 55270000000 * waves + 3706000000 * wave_steps + 647200 * tiles + 2104000 * tile_steps + 789300000 * steps + 16076 * outputs + 945 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x144x64_wg2_st5 slots 132 cost(1189500000 + 2238000000 * waves + 373800000 * wave_steps + 4505000 * tiles + 416 * tile_steps + 151 * outputs + 157 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(1756500000 + 1973000000 * waves + 366800000 * wave_steps + 5016000 * tiles + 442900 * tile_steps + 646700 * steps + 151 * outputs + 126 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(2411500000 + 1838000000 * waves + 400500000 * wave_steps + 1470000 * tiles + 496800 * tile_steps + 22030000 * steps + 298 * outputs + 85 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(3106500000 + 2337000000 * waves + 427500000 * wave_steps + 2040000 * tiles + 594700 * tile_steps + 27530000 * steps + 95 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(3025500000 + 2064000000 * waves + 458200000 * wave_steps + 1939000 * tiles + 388000 * tile_steps + 23470000 * steps + 293 * outputs + 290 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(3083500000 + 2165000000 * waves + 443300000 * wave_steps + 877500 * tiles + 1089000 * tile_steps + 29950000 * steps + 259 * outputs + 33 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(5362000000 * waves + 506300000 * wave_steps + 1816000 * tiles + 1314000 * tile_steps + 61640000 * steps + 351 * outputs + 99 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(3345500000 + 2786000000 * waves + 507800000 * wave_steps + 144000 * tiles + 1183000 * tile_steps + 50240000 * steps + 86 * outputs)
                  }
                }
              } otherwise {
                gemm.range m upto 1536 {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(1898561100 + 51760000 * waves + 145500000 * wave_steps + 453900 * tiles + 839400 * tile_steps + 59300000 * steps + 1162 * outputs + 141 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3187561100 + 1643000000 * waves + 368200000 * wave_steps + 5216000 * tiles + 2197000 * tile_steps + 313900000 * steps + 4063 * outputs + 188 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(2151000000 * waves + 352300000 * wave_steps + 1966000 * tiles + 634000 * tile_steps + 996 * outputs + 223 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(2748561100 + 2387000000 * waves + 436900000 * wave_steps + 594900 * tiles + 1199 * tile_steps + 97220000 * steps + 17 * outputs + 209 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(2967561100 + 2219000000 * waves + 449400000 * wave_steps + 10620 * tiles + 376800 * tile_steps + 150900000 * steps + 205 * outputs + 128 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(3129561100 + 2756000000 * waves + 374800000 * wave_steps + 4357000 * tiles + 614100 * tile_steps + 319800000 * steps + 418 * outputs + 158 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(4019561100 + 2146000000 * waves + 556200000 * wave_steps + 1336000 * tiles + 1386000 * tile_steps + 60120000 * steps)
                    @wgmma_64x112x64_st8 slots 132 cost(2434561100 + 653500000 * waves + 221500000 * wave_steps + 109400 * tiles + 364900 * tile_steps + 285600000 * steps + 301 * outputs + 172 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6253000000 + 1091000000 * waves + 428500000 * wave_steps + 1301000 * tiles + 2253000 * tile_steps + 66000000 * steps + 1066 * outputs + 424 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(1872000000 * waves + 395500000 * wave_steps + 7285000 * tiles + 396000 * tile_steps + 43990000 * steps + 227 * outputs + 40 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(2003000000 + 1862000000 * waves + 430800000 * wave_steps + 578800 * tiles + 536700 * tile_steps + 28830000 * steps + 30 * outputs + 55 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(1857000000 + 1406000000 * waves + 504100000 * wave_steps + 2003000 * tiles + 310200 * tile_steps + 39690000 * steps + 436 * outputs + 76 * inputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(2213000000 + 1868000000 * waves + 535200000 * wave_steps + 3405000 * tiles + 436600 * tile_steps + 67800000 * steps + 387 * outputs + 189 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(2284000000 + 1703000000 * waves + 552800000 * wave_steps + 8294000 * tiles + 251500 * tile_steps + 77780000 * steps)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(1214000000 + 6638000000 * waves + 617200000 * wave_steps + 9007000 * tiles + 174400 * tile_steps + 74440000 * steps + 1478 * outputs + 76 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(2795000000 + 1862000000 * waves + 543500000 * wave_steps + 3976000 * tiles + 1479000 * tile_steps + 34580000 * steps + 97 * outputs + 163 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m mod 8 upto 0 {
                gemm.range n upto 512 {
                  gemm.range k upto 6144 {
                    gemm.range n upto 192 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(28095000000 + 2651000000 * waves + 670100000 * wave_steps + 4776000 * tiles + 16330000 * tile_steps + 353300000 * steps + 3837 * outputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(56855000000 + 9350000000 * waves + 2311000000 * wave_steps + 77060000 * tiles + 2104000 * tile_steps + 1373000000 * steps + 3428 * inputs)
                        @wgmma_128x192x64_wg2 slots 132 cost(34235000000 + 21230000000 * waves + 2552000000 * wave_steps + 39200000 * tiles + 18730000 * tile_steps + 1716000000 * steps + 1973 * outputs + 1661 * inputs)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(57385000000 + 9087000000 * waves + 1489000000 * wave_steps + 7162000 * tiles + 2924000 * tile_steps + 2230000000 * steps + 1622 * outputs + 3403 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(53645000000 + 31010000000 * waves + 3549000000 * wave_steps + 49270000 * tiles + 7976000 * tile_steps + 578300000 * steps + 486 * outputs + 3642 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(48460000000 * waves + 3783000000 * wave_steps + 154700000 * tiles + 6565000 * tile_steps + 63470000 * steps + 9614 * outputs + 4335 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(48735000000 + 28610000000 * waves + 3450000000 * wave_steps + 349900 * tiles + 7562000 * tile_steps + 235200000 * steps + 179 * outputs + 3308 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(36165000000 + 33920000000 * waves + 4961000000 * wave_steps + 52990000 * tiles + 5632000 * tile_steps + 334300000 * steps + 2137 * outputs + 3092 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(719000000 + 1992000000 * waves + 386200000 * wave_steps + 3176000 * tiles + 187100 * tile_steps + 6798000 * steps + 23 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(1444000000 + 1620000000 * waves + 401200000 * wave_steps + 3499000 * tiles + 252900 * tile_steps + 65580000 * steps + 247 * outputs + 17 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(1043000000 + 1798000000 * waves + 483200000 * wave_steps + 5889000 * tiles + 197200 * tile_steps + 33970000 * steps + 300 * outputs + 70 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(336000000 + 3199000000 * waves + 594900000 * wave_steps + 3980000 * tiles + 142000 * tile_steps + 49980000 * steps + 263 * outputs + 20 * inputs)
                        @wgmma_176x256x64_wg2 slots 132 cost(523000000 + 3453000000 * waves + 743900000 * wave_steps + 4119000 * tiles + 474200 * tile_steps + 50310000 * steps + 412 * outputs + 75 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(637000000 + 4445000000 * waves + 417900000 * wave_steps + 199100 * tile_steps + 221100000 * steps + 1620 * outputs + 20 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(2205000000 * waves + 622400000 * wave_steps + 8924000 * tiles + 562500 * tile_steps + 39300000 * steps + 569 * outputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(216000000 + 2491000000 * waves + 521900000 * wave_steps + 5297000 * tiles + 54660000 * steps + 200 * outputs + 83 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(14160000000 * waves + 2331000000 * wave_steps + 88720000 * tiles + 1683000 * tile_steps + 52887 * outputs + 2055 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(104900000000 + 73770000000 * waves + 3924000000 * wave_steps + 380400000 * tiles + 6969000 * tile_steps + 716500000 * steps + 629 * outputs + 403 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(10530000000 + 62980000000 * waves + 5329000000 * wave_steps + 175300000 * tiles + 8127000 * tile_steps + 1519000000 * steps)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(52430000000 * waves + 3486000000 * wave_steps + 157300000 * tiles + 1735000 * tile_steps + 606300000 * steps + 27587 * outputs + 1289 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(142300000000 + 46740000000 * waves + 4483000000 * wave_steps + 160500000 * tiles + 2485000 * tile_steps + 1386000000 * steps + 2057 * outputs + 672 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(207300000000 + 78650000000 * waves + 5077000000 * wave_steps + 136100000 * tiles + 145300000 * steps + 8247 * outputs + 1225 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(52160000000 + 77080000000 * waves + 4396000000 * wave_steps + 50440000 * tiles + 1890000 * tile_steps + 580200000 * steps + 28137 * outputs + 1026 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(27250000000 + 92120000000 * waves + 5821000000 * wave_steps + 436600000 * tiles + 9470000 * tile_steps + 329900000 * steps + 30117 * outputs + 335 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x208x64_wg2 slots 132 cost(2083000000 + 2794000000 * waves + 552900000 * wave_steps + 362900 * tiles + 1261000 * tile_steps + 48 * outputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(2345000000 + 2520000000 * waves + 610600000 * wave_steps + 3099000 * tiles + 1034000 * tile_steps + 14820000 * steps + 70 * outputs + 27 * inputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(1724000000 + 3255000000 * waves + 710800000 * wave_steps + 3173000 * tiles + 633800 * tile_steps + 72970000 * steps + 132 * outputs + 141 * inputs)
                    @wgmma_176x256x64_wg2 slots 132 cost(5249000000 * waves + 832400000 * wave_steps + 7982000 * tiles + 1333000 * tile_steps + 141600000 * steps + 202 * outputs + 143 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(1650000000 + 3155000000 * waves + 627200000 * wave_steps + 5095000 * tiles + 1053000 * tile_steps + 52810000 * steps + 38 * outputs + 75 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(1653000000 + 3960000000 * waves + 731700000 * wave_steps + 3948000 * tiles + 709400 * tile_steps + 106400000 * steps + 51 * outputs + 182 * inputs)
                    @wgmma_256x160x64_wg2 slots 132 cost(112000000 + 4346000000 * waves + 735100000 * wave_steps + 8260000 * tiles + 1747000 * tile_steps + 79980000 * steps + 302 * outputs + 140 * inputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(427000000 + 6392000000 * waves + 827300000 * wave_steps + 6818000 * tiles + 1618000 * tile_steps + 158600000 * steps + 260 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(15110000 * wave_steps + 2782000 * tile_steps + 833900000 * steps + 704 * outputs + 227 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(164700000 * waves + 1362000 * wave_steps + 2281000 * tile_steps + 243300000 * steps)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(13000000000 + 700300000 * waves + 16200000 * wave_steps + 1198000 * tiles + 5271000 * tile_steps + 711800000 * steps + 1994 * outputs + 20 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(14170000000 + 869500000 * waves + 3061000 * wave_steps + 1813000 * tiles + 5904000 * tile_steps + 649400000 * steps + 1668 * outputs + 101 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(59520000000 + 4285000 * waves + 79200000 * wave_steps + 32460 * tiles + 15340 * tile_steps + 99690000000 * steps + 2140 * outputs + 1028 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(3761000000 + 2189000000 * waves + 958700000 * wave_steps + 1444000 * tiles + 1433000 * tile_steps + 2714000000 * steps + 1599 * outputs + 1003 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(11170000000 + 50440000 * waves + 13900000 * wave_steps + 1267000 * tiles + 3699000 * tile_steps + 2491000000 * steps + 2930 * outputs + 486 * inputs)
                  @tiled_64x64x16 slots 132 cost(6896000000 + 674200000 * waves + 171400000 * wave_steps + 968400 * tiles + 3712000 * tile_steps + 1122000000 * steps + 1836 * outputs + 630 * inputs)
                }
              }
            }
          } otherwise {
            gemm.cheapest {
              @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1638000000 + 13790000 * wave_steps + 2697000 * tile_steps + 1812000000 * steps + 638 * outputs + 150 * inputs)
              @mma_64x64x32_la2_lb2 slots 132 cost(165700000 * waves + 2259000 * tile_steps + 176700000 * steps + 193 * inputs)
              @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(12910000000 + 355300000 * waves + 24170000 * wave_steps + 243300 * tiles + 5559000 * tile_steps + 458800000 * steps + 1929 * outputs)
              @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(13510000000 + 472200000 * waves + 7288000 * wave_steps + 113600 * tiles + 6204000 * tile_steps + 356800000 * steps + 1656 * outputs + 169 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(43710000000 + 3888000 * waves + 75020000 * wave_steps + 29450 * tiles + 20260 * tile_steps + 82630000000 * steps + 1950 * outputs + 1086 * inputs)
              @tiled_128x128x8_im8_in8_r128 slots 132 cost(4596000000 + 1899000000 * waves + 938600000 * wave_steps + 636200 * tiles + 854900 * tile_steps + 145200000 * steps + 1034 * outputs + 1686 * inputs)
              @tiled_64x16x32_sl2 slots 132 cost(7184000000 + 35750000 * waves + 263900000 * wave_steps + 228400 * tiles + 1349000 * tile_steps + 3660000000 * steps + 2754 * outputs + 299 * inputs)
              @tiled_64x64x16 slots 132 cost(556700000 + 182800000 * waves + 637400000 * wave_steps + 876800 * tiles + 201700 * tile_steps + 2827000000 * steps + 2039 * outputs + 1484 * inputs)
            }
          }
        }
      }
    }
  }
  gemm.library @f16_NT version 1 problem <f16, f16, f32, NT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_wg3 tile [192, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x192x64_wg2 tile [128, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x144x64_wg2 tile [128, 144, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x112x64_wg2_st6 tile [128, 112, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x80x64_wg2_st6 tile [128, 80, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st6_re2 tile [64, 16, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_224x128x64_wg2 tile [224, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_160x128x64_wg2 tile [160, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_96x128x64_wg2_st6 tile [96, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_176x192x64_wg3 tile [176, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_112x64x64_st8 tile [112, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_176x256x64_wg2 tile [176, 256, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_160x256x64_wg2 tile [160, 256, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (m mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (m mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (m mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (m mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x256x64_sk2_f1_wg2 tile [128, 256, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 256) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk8_f1_st8 tile [64, 128, 64] split_k 8 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_sk2_f1_wg2 tile [128, 192, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 192) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x96x64_sk4_f1_st8 tile [64, 96, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2 tile [128, 160, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_sk3_f1_wg2 tile [128, 160, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk3_f1_wg2_st6 tile [128, 96, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk4_f1_wg2_st6 tile [128, 96, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x160x64_sk2_f1_wg3 tile [192, 160, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_96x128x64_sk3_f1_wg2_st6 tile [96, 128, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 96) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [2, 43, 176] -> @skinny_16x1x256_in1
        [8, 656, 488, 7] -> @mma_64x64x32
        [80, 464, 2768] -> @wgmma_64x64x64_sk4_f1_st12
        [80, 3408, 1080] -> @wgmma_112x64x64_st8
        [96, 312, 8, 137] -> @wgmma_96x128x64_wg2_st6
        [96, 1104, 3312] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [112, 3952, 7064] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [128, 576, 392] -> @wgmma_64x16x64_st6_re2
        [128, 672, 3856] -> @wgmma_64x64x64_sk4_f1_st12
        [144, 5728, 5872] -> @wgmma_96x128x64_wg2_st6
        [152, 2160, 280] -> @wgmma_64x64x64_st12
        [160, 4256, 1496] -> @wgmma_96x128x64_wg2_st6
        [160, 4840, 1096] -> @wgmma_96x128x64_wg2_st6
        [168, 456, 976] -> @wgmma_64x96x64_sk4_f1_st8
        [184, 864, 1232] -> @wgmma_64x96x64_sk4_f1_st8
        [192, 2608, 2264] -> @wgmma_64x64x64_st12
        [192, 4328, 4416] -> @wgmma_64x112x64_st8
        [208, 680, 2104] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [224, 48, 952, 6] -> @wgmma_64x16x64_st6_re2
        [240, 20584, 264] -> @wgmma_256x160x64_wg2
        [288, 168, 984] -> @wgmma_64x64x64_sk4_f1_st12
        [288, 304, 1184] -> @wgmma_64x64x64_sk4_f1_st12
        [336, 2800, 1016] -> @wgmma_128x112x64_wg2_st6
        [344, 272, 320] -> @mma_64x64x32
        [368, 472, 360] -> @wgmma_64x64x64_st12
        [392, 128, 1152] -> @wgmma_64x96x64_sk4_f1_st8
        [416, 8048, 2168] -> @wgmma_224x128x64_wg2
        [464, 952, 8, 17] -> @wgmma_176x192x64_wg3
        [466, 230, 314] -> @mma_64x32x64_sl2_st3_la2_lb2
        [480, 4256, 648] -> @wgmma_160x128x64_wg2
        [488, 80, 512] -> @wgmma_64x16x64_st6_re2
        [512, 7840, 144] -> @wgmma_256x160x64_wg2
        [688, 7040, 560] -> @wgmma_256x160x64_wg2
        [744, 2032, 872] -> @wgmma_128x128x64_wg2_st6
        [760, 6520, 1936] -> @wgmma_256x192x64_wg2
        [776, 6816, 4392] -> @wgmma_128x192x64_wg2
        [848, 7000, 1072] -> @wgmma_128x192x64_wg2
        [944, 2240, 1320] -> @wgmma_160x128x64_wg2
        [1008, 3368, 6832] -> @wgmma_128x256x64_sk2_f1_wg2
        [1024, 768, 1536] -> @wgmma_64x96x64_sk4_f1_st8
        [1168, 616, 640] -> @wgmma_64x112x64_st8
        [1216, 168, 416] -> @mma_64x64x32
        [1392, 1104, 2336] -> @wgmma_128x192x64_sk2_f1_wg2
        [1464, 9808, 3720] -> @wgmma_160x256x64_wg2
        [1696, 920, 1160] -> @wgmma_128x112x64_wg2_st6
        [1744, 424, 1760] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [1808, 880, 1536] -> @wgmma_128x144x64_wg2
        [1952, 264, 640] -> @wgmma_64x112x64_st8
        [1976, 3432, 3816] -> @wgmma_192x192x64_sk2_f1_wg3
        [2032, 216, 1800] -> @wgmma_64x64x64_st12
        [2168, 5808, 344] -> @wgmma_128x192x64_wg2
        [2272, 192, 1216] -> @wgmma_128x80x64_wg2_st6
        [2304, 448, 2304] -> @wgmma_128x80x64_wg2_st6
        [2368, 232, 2944] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [2432, 56, 15936] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [2496, 736, 2752] -> @wgmma_128x144x64_wg2
        [2816, 104, 4608] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [2816, 112, 5376] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [2816, 192, 2816] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [2816, 400, 2304] -> @wgmma_128x80x64_wg2_st6
        [2816, 568, 3072] -> @wgmma_128x112x64_wg2_st6
        [2816, 656, 2304] -> @wgmma_128x144x64_wg2
        [3008, 104, 8832] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [3384, 6632, 776] -> @wgmma_192x192x64_wg3
        [4208, 544, 6328] -> @wgmma_192x192x64_sk2_f1_wg3
        [4632, 592, 2024] -> @wgmma_128x224x64_wg2
        [4712, 1576, 3800] -> @wgmma_128x256x64_sk2_f1_wg2
        [4864, 88, 3584] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [5158, 72, 992] -> @mma_64x32x64_sl2_st3_la2_lb2
        [5376, 440, 10240] -> @wgmma_128x192x64_wg2
        [6064, 392, 7688] -> @wgmma_224x128x64_wg2
        [6184, 2912, 824] -> @wgmma_128x224x64_wg2
        [6400, 416, 16128] -> @wgmma_128x224x64_wg2
        [6656, 7784, 64] -> @wgmma_128x144x64_wg2
        [6976, 216, 10752] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [7296, 64, 8128] -> @wgmma_128x80x64_wg2_st6
        [7680, 120, 1664] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [8168, 856, 3384] -> @wgmma_128x256x64_sk2_f1_wg2
        [8192, 168, 6144] -> @wgmma_128x112x64_wg2_st6
        [8192, 224, 5120] -> @wgmma_128x112x64_wg2_st6
        [8960, 144, 2304] -> @wgmma_128x144x64_wg2
        [9128, 7840, 3816] -> @wgmma_160x256x64_wg2
        [9472, 304, 5632] -> @wgmma_192x160x64_wg3
        [10496, 728, 4608] -> @wgmma_128x256x64_sk2_f1_wg2
        [11296, 4040, 1000] -> @wgmma_192x192x64_wg3
        [11520, 184, 3840] -> @wgmma_192x128x64_wg3
        [12768, 1080, 88] -> @wgmma_192x128x64_wg3
        [12864, 152, 8448] -> @wgmma_128x160x64_sk3_f1_wg2
        [13824, 464, 6400] -> @wgmma_128x160x64_sk2_f1_wg2
        [14848, 744, 3072] -> @wgmma_256x192x64_wg2
        [15104, 192, 4864] -> @wgmma_128x224x64_wg2
        [15104, 456, 7168] -> @wgmma_192x160x64_sk2_f1_wg3
        [18752, 8, 10880] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [26592, 24, 3400] -> @wgmma_224x128x64_wg2
        [28992, 24, 9728] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [71808, 24, 16320] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [117568, 168, 8512] -> @wgmma_128x192x64_wg2
        [119040, 1, 7552] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
      }
      gemm.range m * n * batch upto 786432 {
        gemm.range m * n * batch upto 24576 {
          gemm.range k upto 768 {
            gemm.range n mod 8 upto 0 {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(273110000 + 132400000 * waves + 21340000 * wave_steps + 4 * tiles + 12810 * tile_steps + 42740000 * steps + 7245 * outputs + 160 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(190210000 + 12420000 * waves + 16490000 * wave_steps + 681300 * tiles + 427900 * tile_steps + 8346000 * steps)
                @mma_64x64x32 slots 132 cost(187400000 * waves + 6524000 * wave_steps + 483300 * tiles + 23400000 * steps + 1974 * outputs + 136 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(202710000 + 73810000 * waves + 15500000 * wave_steps + 16150000 * steps + 1636 * outputs + 117 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(185610000 + 7060000 * waves + 26360000 * wave_steps + 106800 * tiles + 188200 * tile_steps + 64720000 * steps + 2690 * outputs + 240 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(12970000 + 3718000 * waves + 2266000 * wave_steps + 1707000 * steps + 48 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(11680000 + 2859000 * waves + 2067000 * wave_steps + 25990 * tile_steps + 1404000 * steps + 1014 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(2290000 * waves + 4143000 * wave_steps + 8935 * tiles + 1536 * tile_steps + 7918000 * steps + 3111 * outputs + 40 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(403600000 + 93890000 * waves + 4498000 * wave_steps + 301800 * tiles + 3570 * tile_steps + 576 * outputs + 147 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(226200000 + 84320000 * waves + 49420000 * wave_steps + 31430 * tiles + 270200 * tile_steps + 3069 * outputs + 56 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(246700000 + 32780000 * waves + 18850000 * wave_steps + 362100 * tiles + 78530 * tile_steps + 11330000 * steps + 1605 * outputs + 8 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(112600000 + 1204000 * waves + 24330000 * wave_steps + 3814 * tiles + 12260000 * steps + 2130 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(6668000 * waves + 38850000 * wave_steps + 130000 * tiles + 129800 * tile_steps + 32580000 * steps + 17600 * outputs + 90 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(34000000 + 7952000 * waves + 22130000 * wave_steps + 75630 * tiles + 206200 * tile_steps + 62450000 * steps + 13450 * outputs + 94 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(221800000 + 40570000 * waves + 36660000 * wave_steps + 6192 * tiles + 7496 * tile_steps + 75410000 * steps + 603 * outputs + 267 * inputs)
                  @tiled_64x64x16 slots 132 cost(143700000 + 76510000 * waves + 65620000 * wave_steps + 54840 * tiles + 71190 * tile_steps + 55160000 * steps + 387 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 6144 {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2557000000 + 1006000000 * waves + 397700000 * wave_steps + 3969000 * tiles + 1097000 * tile_steps + 36370000 * steps + 217406 * outputs + 267 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1104000 * waves + 226100000 * wave_steps + 8507000 * steps + 1663 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(835000000 + 406300000 * waves + 284000000 * wave_steps + 165600 * tile_steps + 218600000 * steps + 203006 * outputs + 641 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(735000000 + 165700000 * waves + 200700000 * wave_steps + 1431000 * tiles + 2285000 * tile_steps + 1854206 * outputs + 59 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(763000000 + 675200000 * waves + 310900000 * wave_steps + 249800000 * steps + 172006 * outputs + 476 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(315000000 + 87660000 * waves + 269300000 * wave_steps + 1356000 * tiles + 1231000 * tile_steps + 236000000 * steps + 1881206 * outputs + 315 * inputs)
                @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(3291000000 + 560200000 * waves + 116600000 * wave_steps + 572 * outputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(5088000000 + 1164000000 * waves + 315000000 * wave_steps + 9176000 * tiles + 1448000 * tile_steps + 33470000 * steps + 6074 * outputs + 234 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(5079000000 + 1277000000 * waves + 408400000 * wave_steps + 61200 * tiles + 107700000 * steps + 106679 * outputs + 506 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(2119000000 * waves + 52210000 * wave_steps + 145400 * tiles + 1006000 * tile_steps + 275600000 * steps + 1114 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2827000000 + 570900000 * waves + 229100000 * wave_steps + 920800 * tile_steps + 82700000 * steps + 75529 * outputs + 227 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(3814000000 + 394400000 * waves + 97760000 * wave_steps + 1857000 * tiles + 2034000 * tile_steps + 478600000 * steps + 251079 * outputs + 278 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(3487000000 + 326600000 * waves + 243700000 * wave_steps + 2637000 * tiles + 801800 * tile_steps + 424100000 * steps + 418579 * outputs + 124 * inputs)
                @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(6154000000 + 46250000 * waves + 232500000 * wave_steps + 1329000 * tiles + 218500 * tile_steps + 17400000 * steps + 23629 * outputs)
                @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(5685000000 + 829700000 * waves + 108100000 * wave_steps + 549300 * tiles + 190600 * steps + 12969 * outputs + 224 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 196608 {
            gemm.range k upto 384 {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(891000000 + 536200000 * waves + 431600000 * wave_steps + 2259000 * tiles + 2643000 * tile_steps + 158200000 * steps + 6405 * outputs + 1135 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(211400000 * waves + 297600000 * wave_steps + 1476000 * tiles + 1207000 * tile_steps + 10669 * outputs + 116 * inputs)
                @mma_64x64x32 slots 132 cost(52000000 + 10670000 * waves + 190700000 * wave_steps + 103000000 * steps + 502 * outputs + 262 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(324000000 + 343400000 * waves + 270000000 * wave_steps + 102600000 * steps + 796 * outputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1702000000 + 951300000 * waves + 479300000 * wave_steps + 1501000 * tiles + 1381000 * tile_steps + 496000000 * steps + 3417 * outputs + 516 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(315000000 + 498300000 * waves + 380100000 * wave_steps + 2271000 * tiles + 931000000 * steps + 36 * inputs)
                @tiled_64x64x16 slots 132 cost(136000000 + 770800000 * waves + 688400000 * wave_steps + 427200000 * steps + 6093 * outputs)
                @wgmma_64x16x64_st6_re2 slots 132 cost(1102000000 + 302300000 * waves + 106600000 * wave_steps + 2823000 * tiles + 1282000 * tile_steps + 1571 * outputs + 263 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 98304 {
                gemm.range k upto 2048 {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1479000000 + 444900000 * waves + 446100000 * wave_steps + 5955000 * tiles + 1740000 * tile_steps + 141700000 * steps + 11003 * outputs + 508 * inputs)
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(75860000 * waves + 176900000 * wave_steps + 11610 * tiles + 1700000 * tile_steps + 44830000 * steps + 84 * outputs + 1567 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1167000000 + 148800000 * waves + 238300000 * wave_steps + 8539000 * tiles + 336700 * tile_steps + 26100000 * steps + 7658 * outputs + 156 * inputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(2313000000 + 1919000000 * waves + 55190000 * wave_steps + 5015000 * tiles + 6258 * outputs + 189 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(935000000 + 17330000 * waves + 168400000 * wave_steps + 2048000 * tiles + 1024000 * tile_steps + 31240000 * steps)
                    }
                  } otherwise {
                    gemm.range n mod 8 upto 0 {
                      gemm.cheapest {
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2778000000 + 158200000 * waves + 443900000 * wave_steps + 2340000 * tiles + 1511000 * tile_steps + 59360000 * steps + 6224 * outputs + 303 * inputs)
                        @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1492000000 + 291300000 * waves + 168900000 * wave_steps + 564900 * tiles + 1747000 * tile_steps + 7333000 * steps + 1484 * outputs + 431 * inputs)
                        @wgmma_112x64x64_st8 slots 132 cost(3124000000 * waves + 32920000 * wave_steps + 14550000 * tiles + 446000 * tile_steps + 260500000 * steps + 12020 * outputs + 74 * inputs)
                        @wgmma_64x16x64_st6_re2 slots 132 cost(1878000000 + 115000000 * waves + 207900000 * wave_steps + 430400 * tile_steps + 36860000 * steps + 344 * inputs)
                        @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3927000000 + 1272000000 * waves + 206900000 * wave_steps + 2648000 * tiles + 21090000 * steps + 3081 * outputs + 379 * inputs)
                        @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(3430000000 + 980800000 * waves + 9829000 * tiles + 1534000 * tile_steps + 29750 * outputs)
                        @wgmma_64x64x64_st12 slots 132 cost(948000000 + 2079000000 * waves + 63080000 * wave_steps + 53400 * tiles + 1517000 * tile_steps + 182500000 * steps + 1406 * outputs + 25 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2969000000 + 155900000 * waves + 400300000 * wave_steps + 6871000 * tiles + 1559000 * tile_steps + 38700 * outputs + 933 * inputs)
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2965000000 + 351400000 * waves + 446400000 * wave_steps + 4288000 * tiles + 2149000 * tile_steps + 164400000 * steps + 304 * inputs)
                        @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3911000000 + 817000000 * waves + 263900000 * wave_steps + 66820000 * steps + 54 * outputs)
                        @mma_64x64x32_la2_lb2 slots 132 cost(3697000000 + 584500000 * waves + 178900000 * wave_steps + 1610000 * tiles + 38320000 * steps + 14950 * outputs)
                        @skinny_16x1x256_in1 slots 132 cost(319000000 + 40150000 * waves + 377500000 * wave_steps + 307400 * tiles + 645300 * tile_steps + 527200000 * steps + 143100 * outputs + 195 * inputs)
                        @skinny_1x16x256_im1 slots 132 cost(40070000 * waves + 235700000 * wave_steps + 309300 * tiles + 1187000 * tile_steps + 963000000 * steps + 181500 * outputs + 335 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range n upto 16 {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(72340000000 + 15150000000 * waves + 776800000 * wave_steps + 70880000 * tiles + 24450000 * tile_steps + 3623 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(20410000000 + 11940000000 * waves + 2269000000 * wave_steps + 211100000 * tiles + 13490000 * tile_steps + 730600000 * steps + 720700 * outputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(177800000000 + 25360000000 * waves + 4989000000 * wave_steps + 4046000000 * steps + 3543000 * outputs + 266 * inputs)
                      @skinny_16x1x256_in1 slots 132 cost(1877000000 * waves + 52280000 * wave_steps + 18750000 * tiles + 30770000 * tile_steps + 1175000 * outputs + 4499 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(29350000000 * waves + 1338000000 * wave_steps + 64640000 * tiles + 26380000 * tile_steps + 45300 * outputs + 3693 * inputs)
                      @wgmma_128x80x64_wg2_st6 slots 132 cost(45360000000 + 18150000000 * waves + 1866000000 * wave_steps + 146100000 * tiles + 11760000 * tile_steps + 171000000 * steps + 138400 * outputs + 2415 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(26270000000 + 46540000000 * waves + 1579000000 * wave_steps + 8591 * tiles + 22930000 * tile_steps + 941100000 * steps + 1816 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(1251000000 + 43440000000 * waves + 1178000000 * wave_steps + 7039000 * tiles + 46390000 * tile_steps + 949200000 * steps + 83540 * outputs + 433 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(4320100000 + 976500000 * waves + 339000000 * wave_steps + 14290000 * tiles + 911100 * tile_steps + 466 * inputs)
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(4108100000 + 1238000 * waves + 360800000 * wave_steps + 1255000 * tile_steps + 211000000 * steps + 31850 * outputs + 287 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(3291100000 + 979000000 * waves + 179800000 * wave_steps + 18980 * tile_steps + 41960000 * steps + 28310 * outputs + 73 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(7053000000 * waves + 260100000 * wave_steps + 12400000 * tiles + 738100 * tile_steps + 40270000 * steps + 12220 * outputs + 119 * inputs)
                      @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(3852100000 + 2065000000 * waves + 238200000 * wave_steps + 4331000 * tiles + 1753000 * tile_steps + 13270000 * steps + 17480 * outputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4552100000 + 1538000000 * waves + 153100000 * wave_steps + 2832000 * tiles + 712900 * tile_steps + 37070000 * steps + 292 * inputs)
                      @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(3605100000 + 1713000000 * waves + 117400000 * wave_steps + 1816000 * tiles + 1405000 * tile_steps + 241200 * steps + 4545 * outputs + 319 * inputs)
                      @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(5988100000 + 1125000000 * waves + 199600000 * wave_steps + 8599000 * tiles + 201400 * tile_steps + 41260000 * steps + 11500 * outputs + 165 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range n mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(561000000 + 1222000000 * waves + 243400000 * wave_steps + 5655000 * tiles + 1372000 * tile_steps + 261000000 * steps + 6381 * outputs + 258 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(487000000 + 109000000 * waves + 171300000 * wave_steps + 1866000 * tiles + 1069000 * tile_steps + 47570000 * steps + 1397 * outputs + 152 * inputs)
                    @wgmma_112x64x64_st8 slots 132 cost(759000000 + 378400000 * waves + 186600000 * wave_steps + 802 * tiles + 960900 * tile_steps + 27560000 * steps + 211 * outputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3416000000 * waves + 141100000 * wave_steps + 2950000 * tiles + 1491000 * tile_steps + 11450000 * steps + 67 * inputs)
                    @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(325000000 + 4037000000 * waves + 179200000 * wave_steps + 2719000 * tiles + 1362000 * tile_steps + 24660000 * steps + 3115 * outputs + 97 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(502000000 + 1369000000 * waves + 109000000 * wave_steps + 4699000 * tiles + 656600 * tile_steps + 6770 * outputs + 114 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(30000000 + 1735000 * waves + 139800000 * wave_steps + 131500 * tiles + 831500 * tile_steps + 32120000 * steps + 574 * outputs + 8 * inputs)
                    @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(1123000000 + 1709000000 * waves + 125100000 * wave_steps + 2947000 * tiles + 705900 * tile_steps + 583100 * steps + 3427 * outputs + 153 * inputs)
                  }
                } otherwise {
                  gemm.range n upto 24 {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(122800000000 + 3230000000 * waves + 35230000 * wave_steps + 60250000 * tiles + 26530000 * tile_steps + 689700 * outputs + 4939 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(18150000000 + 4218000000 * waves + 1882000000 * wave_steps + 66650000 * tiles + 12610000 * tile_steps + 729300000 * steps + 332700 * outputs + 1356 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(6646000000 * waves + 5667000000 * wave_steps + 122300000 * tiles + 222400 * tile_steps + 6876000000 * steps + 3160 * outputs)
                      @wgmma_112x64x64_st8 slots 132 cost(17960000000 + 7988000000 * waves + 762000000 * wave_steps + 3195000 * tile_steps + 859300000 * steps + 121000 * outputs + 7237 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(15470000000 + 57570000000 * waves + 1516000000 * wave_steps + 90440000 * tiles + 15330000 * tile_steps + 48610000 * steps + 166600 * outputs + 2861 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(41540000000 + 32150000000 * waves + 137500000 * wave_steps + 114600000 * tiles + 59560000 * tile_steps + 3878000 * steps + 17040 * outputs + 83 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(34440000000 * waves + 1640000000 * wave_steps + 48990000 * tile_steps + 637600000 * steps + 293 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(35170000000 + 31840000000 * waves + 171400000 * wave_steps + 58750000 * tiles + 37580 * tile_steps + 2445000000 * steps + 454600 * outputs + 4317 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1270000000 + 1215000000 * waves + 261300000 * wave_steps + 48250 * tiles + 2485000 * tile_steps + 250100000 * steps + 128 * outputs + 690 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3644000000 + 499000000 * waves + 168100000 * wave_steps + 9613000 * tiles + 974700 * tile_steps + 2038 * outputs + 156 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(2520000000 + 839000000 * waves + 213100000 * wave_steps + 43360 * tile_steps + 20570000 * steps + 2835 * outputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3651000000 + 2283000000 * waves + 200900000 * wave_steps + 4771000 * tiles + 620200 * tile_steps + 24210000 * steps + 3353 * outputs + 242 * inputs)
                      @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(334000000 + 6740000000 * waves + 226900000 * wave_steps + 57720 * tiles + 1052000 * tile_steps + 34320000 * steps + 3268 * outputs + 220 * inputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(2871000000 + 934600000 * waves + 215000000 * wave_steps + 5293000 * tiles + 659300 * tile_steps + 4962 * outputs + 136 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(1598000000 * waves + 48380000 * wave_steps + 869100 * tile_steps + 225500000 * steps + 265 * inputs)
                      @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(3233000000 + 2383000000 * waves + 156300000 * wave_steps + 466700 * tile_steps + 1254 * outputs + 318 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 2048 {
              gemm.range n mod 8 upto 0 {
                gemm.range k upto 1024 {
                  gemm.range m * n * batch upto 524288 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(181700000 * waves + 158200000 * wave_steps + 1099000 * tiles + 896100 * tile_steps + 46740000 * steps + 1387 * outputs + 276 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(762000000 + 334900000 * waves + 166500000 * wave_steps + 2588000 * tiles + 548500 * tile_steps + 63480000 * steps + 1188 * outputs + 424 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1894000000 + 764700000 * waves + 374800000 * wave_steps + 1987000 * tiles + 1487000 * tile_steps + 174100000 * steps + 1026 * outputs + 436 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(1221000000 + 1198000000 * waves + 220200000 * wave_steps + 2775000 * tiles + 36790 * tile_steps + 29200000 * steps + 178 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1082000000 + 884100000 * waves + 215100000 * wave_steps + 1444000 * tiles + 861100 * tile_steps + 57990000 * steps + 1023 * outputs)
                      @wgmma_64x64x64_st12 slots 132 cost(930000000 + 678500000 * waves + 72620000 * wave_steps + 4580000 * tiles + 1828000 * tile_steps + 386 * outputs + 165 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(300300000 * waves + 145200000 * wave_steps + 1207000 * tiles + 1123000 * tile_steps + 9445000 * steps + 30 * outputs + 1207 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(499000000 + 443400000 * waves + 111100000 * wave_steps + 1134000 * tiles + 748200 * tile_steps + 96540000 * steps + 1053 * outputs + 341 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1374000000 + 1237000000 * waves + 458600000 * wave_steps + 2154000 * tiles + 1092000 * tile_steps + 339900000 * steps + 1605 * outputs + 744 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(722000000 + 351900000 * waves + 171400000 * wave_steps + 10710000 * tiles + 1531000 * tile_steps + 665700 * steps + 154 * outputs + 63 * inputs)
                      @wgmma_128x80x64_wg2_st6 slots 132 cost(1055000000 + 923800000 * waves + 312400000 * wave_steps + 5426000 * tiles + 534300 * tile_steps + 42700000 * steps + 545 * outputs + 89 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(724000000 + 899800000 * waves + 161600000 * wave_steps + 6663000 * tiles + 1214000 * tile_steps + 52160000 * steps + 32 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(1013000000 + 1548000000 * waves + 296700000 * wave_steps + 6632000 * tiles + 1172000 * tile_steps + 16850000 * steps + 599 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(360000000 + 280000000 * wave_steps + 1995000 * tile_steps + 58880000 * steps + 8961 * outputs + 349 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(1227000000 + 1079000000 * waves + 150800000 * wave_steps + 10790000 * tiles + 1446000 * tile_steps + 8234000 * steps + 745 * outputs + 54 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2935000000 + 2403000000 * waves + 42160000 * wave_steps + 4478000 * tiles + 1390 * outputs + 317 * inputs)
                      @wgmma_128x80x64_wg2_st6 slots 132 cost(234000000 + 3597000000 * waves + 229900000 * wave_steps + 7412000 * tiles + 626500 * tile_steps + 17690000 * steps + 1091 * outputs + 54 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(2774000000 + 3705000000 * waves + 140500000 * wave_steps + 5895000 * tiles + 832800 * tile_steps + 1309 * outputs + 193 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(350000000 + 2093000000 * waves + 188600000 * wave_steps + 9862000 * tiles + 892200 * tile_steps + 41660000 * steps + 650 * outputs)
                      @wgmma_64x64x64_st12 slots 132 cost(1116000000 + 1056000000 * waves + 111900000 * wave_steps + 2237000 * tiles + 991700 * tile_steps + 3987000 * steps + 56 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(3516000000 * waves + 267400000 * wave_steps + 4843000 * tiles + 897200 * tile_steps + 22300000 * steps + 728 * outputs + 108 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3205300000 + 355200000 * wave_steps + 965300 * tile_steps + 144700000 * steps + 1301 * outputs + 294 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(5326000000 * waves + 187600000 * wave_steps + 1503000 * tile_steps + 48140000 * steps + 7 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3932300000 + 4344000000 * waves + 100200000 * wave_steps + 18050000 * tiles + 1255 * tile_steps + 12160 * steps + 2222 * outputs + 447 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(4907300000 + 3945000000 * waves + 62170000 * wave_steps + 15270000 * tiles + 5700000 * steps + 2351 * outputs + 145 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(4229300000 + 4460000 * waves + 557600000 * wave_steps + 61840 * tiles + 1377000 * tile_steps + 5110 * steps + 5 * outputs + 14 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1695300000 + 3085000000 * waves + 180100000 * wave_steps + 6775000 * tiles + 1663000 * tile_steps + 32740000 * steps)
                      @wgmma_64x64x64_st12 slots 132 cost(1996300000 + 192200000 * wave_steps + 14790000 * tiles + 595600 * tile_steps + 28030000 * steps + 376 * outputs + 249 * inputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(4409300000 + 4571000000 * waves + 2178000 * wave_steps + 5228000 * tiles + 38320 * tile_steps + 2577 * outputs + 279 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(509000000 + 116400000 * waves + 248300000 * wave_steps + 1283000 * tiles + 1166000 * tile_steps + 81770000 * steps + 3845 * outputs + 34 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(166500000 * waves + 179900000 * wave_steps + 2371000 * tiles + 533400 * tile_steps + 65300000 * steps)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1249000000 + 869400000 * waves + 432500000 * wave_steps + 699400 * tiles + 1108000 * tile_steps + 184200000 * steps + 1130 * outputs + 316 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2025000000 + 1160000000 * waves + 656000000 * wave_steps + 868200 * tiles + 1054000 * tile_steps + 94370000 * steps + 11 * outputs + 454 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1643000000 + 160700000 * waves + 273900000 * wave_steps + 422600 * tiles + 749800 * tile_steps + 36360000 * steps + 1452 * outputs + 333 * inputs)
                  @tiled_64x64x16 slots 132 cost(266000000 + 111200000 * waves + 654300000 * wave_steps + 3018000 * tiles + 889500 * tile_steps + 229700000 * steps + 1165 * outputs + 844 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 393216 {
                gemm.range m upto 1536 {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1921000000 * waves + 241800000 * wave_steps + 14110000 * tiles + 1917000 * tile_steps + 440200000 * steps + 23860 * outputs + 504 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(2011000000 + 155100000 * wave_steps + 238900 * tile_steps + 30390000 * steps + 3082 * outputs + 188 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(11790000000 + 7090000000 * waves + 304100000 * wave_steps + 2413000 * tile_steps + 123700000 * steps + 271 * outputs + 231 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3670000000 + 458700000 * waves + 323600000 * wave_steps + 14490000 * tiles + 138300 * tile_steps + 376900 * steps + 808 * outputs + 174 * inputs)
                    @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(4370000000 + 2820000000 * waves + 238500000 * wave_steps + 4213000 * tiles + 1352000 * tile_steps + 21770000 * steps + 919 * outputs + 164 * inputs)
                    @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(3759000000 + 2068000000 * waves + 256200000 * wave_steps + 17330000 * tiles + 504300 * tile_steps + 3752000 * steps + 1534 * outputs + 265 * inputs)
                    @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(3619000000 + 1552000000 * waves + 200500000 * wave_steps + 3522000 * tiles + 737200 * tile_steps + 1396 * outputs + 245 * inputs)
                    @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(3055000000 + 3160000000 * waves + 183200000 * wave_steps + 7809000 * tiles + 1918000 * tile_steps + 99710000 * steps)
                  }
                } otherwise {
                  gemm.range n upto 24 {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(5849800000 + 20800000000 * waves + 3106000000 * wave_steps + 186300000 * tiles + 26950000 * tile_steps + 328000 * outputs + 473 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(22445800000 + 8331000000 * waves + 1623000000 * wave_steps + 97940000 * tiles + 21070000 * tile_steps + 1409000000 * steps + 142200 * outputs + 235 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(218035800000 + 3313000000 * waves + 6461000000 * wave_steps + 17790000 * tiles + 95200 * tile_steps + 8233000000 * steps + 429700 * outputs + 11 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(17485800000 + 63440000000 * waves + 1237000000 * wave_steps + 578700000 * tiles + 50200000 * tile_steps + 9706000 * steps + 40640 * outputs + 62 * inputs)
                      @wgmma_128x80x64_wg2_st6 slots 132 cost(28360000000 * waves + 524800000 * wave_steps + 292000000 * tiles + 62640000 * tile_steps + 2054000 * steps + 771 * inputs)
                      @wgmma_160x128x64_wg2 slots 132 cost(69355800000 + 42470000000 * waves + 2250000000 * wave_steps + 61020 * tiles + 52550000 * tile_steps + 1019000000 * steps + 24460 * outputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(19225800000 + 110500000000 * waves + 2132000000 * wave_steps + 269400000 * tiles + 228300000 * steps + 129300 * outputs + 5735 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(376100000 + 60430000000 * waves + 3850000000 * wave_steps + 8358000 * tiles + 43020000 * tile_steps + 461600000 * steps + 216600 * outputs + 2917 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2251000000 * wave_steps + 12130000 * tile_steps + 2937000000 * steps + 52787 * outputs + 1750 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(53150000000 + 13420000000 * waves + 1512000000 * wave_steps + 123400000 * tiles + 7949000 * tile_steps + 156500000 * steps + 32757 * outputs + 250 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(30730000000 * waves + 2095000000 * wave_steps + 91370000 * tiles + 2634000 * tile_steps + 42017 * outputs + 2153 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(21240000000 + 46940000000 * waves + 1401000000 * wave_steps + 192900000 * tiles + 15680000 * tile_steps + 249700000 * steps + 29057 * outputs + 210 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(33560000000 + 23170000000 * waves + 2427000000 * wave_steps + 3083000 * tiles + 7657000 * tile_steps + 597100000 * steps + 36007 * outputs + 513 * inputs)
                      @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(23450000000 + 23450000000 * waves + 2113000000 * wave_steps + 94710000 * tiles + 10460000 * tile_steps + 1661 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(41000000000 + 11760000000 * waves + 1269000000 * wave_steps + 7388000 * tile_steps + 301700000 * steps + 20587 * outputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(34930000000 + 15950000000 * waves + 1458000000 * wave_steps + 131500000 * tiles + 17310000 * tile_steps + 88820000 * steps + 8477 * outputs + 1214 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 524288 {
                  gemm.range n upto 64 {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(46330000000 + 8813000000 * waves + 1718000000 * wave_steps + 73300000 * tiles + 6546000 * tile_steps + 1802000000 * steps + 134600 * outputs + 3499 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(169200000000 + 11300000 * waves + 2918000000 * wave_steps + 60690 * tiles + 23800000 * tile_steps + 3246000000 * steps + 474800 * outputs + 44 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(695700000 + 52280000000 * waves + 3094000000 * wave_steps + 435300000 * tiles + 43090000 * tile_steps + 2962000000 * steps + 309 * outputs + 1072 * inputs)
                      @wgmma_128x80x64_wg2_st6 slots 132 cost(30400000000 + 53320000000 * waves + 475900000 * wave_steps + 20330000 * tiles + 56680000 * tile_steps + 217100000 * steps + 25140 * outputs + 9 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(19970000000 + 35150000000 * waves + 974300000 * wave_steps + 93310000 * tiles + 51430000 * tile_steps + 484800000 * steps + 91540 * outputs)
                      @wgmma_160x128x64_wg2 slots 132 cost(17570000000 + 84120000000 * waves + 1975000000 * wave_steps + 288900000 * tiles + 40330000 * tile_steps + 7306 * outputs + 1373 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(70590000000 + 44600000000 * waves + 2135000000 * wave_steps + 9392000 * tiles + 858600000 * steps + 94210 * outputs + 4905 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(19660000000 * waves + 1169000000 * wave_steps + 84180 * tiles + 28000000 * tile_steps + 15000000 * steps + 547 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(1981440000 + 384300000 * waves + 127500000 * wave_steps + 3779000 * tiles + 255900 * tile_steps + 52610000 * steps + 78 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2772440000 + 1338000000 * waves + 257200000 * wave_steps + 13050000 * tiles + 1350000 * tile_steps + 190400000 * steps + 3470 * outputs + 330 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(4112440000 + 3395000000 * waves + 221300000 * wave_steps + 9672000 * tiles + 568300 * tile_steps + 50930000 * steps + 1904 * outputs + 150 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(5175440000 + 2399000000 * waves + 304400000 * wave_steps + 9323000 * tiles + 1334000 * tile_steps + 14910000 * steps + 3377 * outputs + 81 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(1974440000 + 1715000000 * waves + 246200000 * wave_steps + 16240000 * tiles + 839700 * tile_steps + 117000000 * steps + 3836 * outputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(2647000000 * waves + 236900000 * wave_steps + 23890000 * tiles + 505600 * tile_steps + 89740000 * steps + 181 * outputs + 105 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1314440000 + 2769000000 * waves + 181500000 * wave_steps + 9813000 * tiles + 886800 * tile_steps + 14450000 * steps + 2328 * outputs + 60 * inputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(1152440000 + 2917000000 * waves + 209600000 * wave_steps + 6716000 * tiles + 1039000 * tile_steps + 56140000 * steps + 1419 * outputs + 151 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(1854000000 + 422500000 * waves + 123800000 * wave_steps + 4278000 * tiles + 584000 * tile_steps + 2130000 * steps + 1695 * outputs + 38 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3692000000 + 1123000000 * waves + 187500000 * wave_steps + 5216000 * tiles + 2119000 * tile_steps + 181900000 * steps + 368 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(183900000 * wave_steps + 28380000 * tiles + 1035000 * tile_steps + 47480000 * steps + 89 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2243000000 + 2246000000 * waves + 334000000 * wave_steps + 20160000 * tiles + 16780 * tile_steps + 78620000 * steps + 4594 * outputs + 32 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2804000000 * waves + 257500000 * wave_steps + 24260000 * tiles + 684800 * tile_steps + 29720000 * steps + 2395 * outputs + 131 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(3963000000 + 4561000000 * waves + 302200000 * wave_steps + 22110000 * tiles + 102400000 * steps + 3547 * outputs + 51 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(2712000000 + 3541000000 * waves + 226400000 * wave_steps + 28330000 * tiles + 387200 * tile_steps + 55110000 * steps + 2908 * outputs + 216 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1131000000 + 849900000 * waves + 165400000 * wave_steps + 23110000 * tiles + 1265000 * tile_steps + 17720000 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(12060000000 + 3417000000 * waves + 963800000 * wave_steps + 30220000 * tiles + 12250000 * tile_steps + 1256000000 * steps + 44020 * outputs + 1521 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(25020000000 + 8090000000 * waves + 2564000000 * wave_steps + 76290000 * tiles + 7446000 * tile_steps + 3658000000 * steps + 88290 * outputs + 3679 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(6234000000 + 29680000000 * waves + 2155000000 * wave_steps + 13670000 * tile_steps + 289600000 * steps + 25000 * outputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(38860000000 + 32310000000 * waves + 1924000000 * wave_steps + 74060000 * tiles + 14400000 * tile_steps + 261600000 * steps + 1720 * outputs + 1079 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(10360000000 + 35600000000 * waves + 2247000000 * wave_steps + 90430000 * tiles + 11760000 * tile_steps + 9640 * outputs + 1747 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(23260000000 + 27630000000 * waves + 2775000000 * wave_steps + 112800000 * tiles + 7491000 * tile_steps + 108900000 * steps + 25600 * outputs + 2104 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(11820000000 * waves + 2567000000 * wave_steps + 250000000 * tiles + 13790000 * tile_steps + 298400000 * steps + 4750 * outputs + 309 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(69820000000 + 79410000000 * waves + 2540000000 * wave_steps + 12890000 * tiles + 3256000 * tile_steps + 800800000 * steps + 845 * inputs)
                    }
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 2097152 {
          gemm.range k upto 2048 {
            gemm.range n mod 8 upto 0 {
              gemm.range m * n * batch upto 1048576 {
                gemm.cheapest {
                  @mma_64x64x32 slots 132 cost(340500000 * waves + 144300000 * wave_steps + 574400 * tiles + 818900 * tile_steps + 100300000 * steps + 1070 * outputs + 807 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(876000000 + 351800000 * waves + 123400000 * wave_steps + 656400 * tiles + 684900 * tile_steps + 73680000 * steps + 1652 * outputs + 82 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1012000000 + 684400000 * waves + 348300000 * wave_steps + 858600 * tiles + 1917000 * tile_steps + 31570000 * steps + 2798 * outputs + 16 * inputs)
                  @tiled_64x64x16 slots 132 cost(1083000000 + 50320000 * waves + 472700000 * wave_steps + 4029000 * tiles + 123700 * tile_steps + 179600000 * steps + 1951 * outputs + 583 * inputs)
                  @wgmma_112x64x64_st8 slots 132 cost(658000000 + 1108000000 * waves + 171600000 * wave_steps + 1443000 * tiles + 853600 * tile_steps + 2290000 * steps + 659 * outputs + 133 * inputs)
                  @wgmma_128x80x64_wg2_st6 slots 132 cost(2316000000 + 536300000 * waves + 259400000 * wave_steps + 4778000 * tiles + 668800 * tile_steps + 13450000 * steps + 33 * outputs + 68 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(2075000000 + 1094000000 * waves + 177000000 * wave_steps + 1847000 * tiles + 648700 * tile_steps)
                  @wgmma_96x128x64_wg2_st6 slots 132 cost(1671000000 + 1044000000 * waves + 298800000 * wave_steps + 214300 * tiles + 872100 * tile_steps + 36490000 * steps + 908 * outputs + 5 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(226000000 + 263300000 * waves + 130900000 * wave_steps + 430400 * tiles + 799800 * tile_steps + 38090000 * steps + 1075 * outputs + 168 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(853000000 + 328700000 * waves + 285100000 * wave_steps + 1978000 * tiles + 2363000 * tile_steps + 1582 * outputs + 203 * inputs)
                  @wgmma_128x112x64_wg2_st6 slots 132 cost(716000000 + 1682000000 * waves + 240600000 * wave_steps + 3579000 * tiles + 2000000 * tile_steps + 208 * outputs + 78 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(1649000000 + 2234000000 * waves + 285600000 * wave_steps + 718000 * tiles + 636000 * tile_steps + 21470000 * steps + 328 * inputs)
                  @wgmma_128x144x64_wg2 slots 132 cost(1116000000 + 1778000000 * waves + 373600000 * wave_steps + 1419000 * tiles + 1068000 * tile_steps + 61860000 * steps + 575 * outputs + 66 * inputs)
                  @wgmma_128x80x64_wg2_st6 slots 132 cost(1435000000 * waves + 275400000 * wave_steps + 3580000 * tiles + 563100 * tile_steps + 541 * outputs + 155 * inputs)
                  @wgmma_160x128x64_wg2 slots 132 cost(1167000000 + 1946000000 * waves + 384200000 * wave_steps + 368800 * tiles + 1753000 * tile_steps + 67990000 * steps + 572 * outputs)
                  @wgmma_96x128x64_wg2_st6 slots 132 cost(572000000 + 1235000000 * waves + 235300000 * wave_steps + 1477000 * tiles + 1489000 * tile_steps + 21420000 * steps + 612 * outputs + 136 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(4241000000 + 302500000 * waves + 320200000 * wave_steps + 561400 * tiles + 80090 * tile_steps + 327300000 * steps + 1810 * outputs + 97 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(576000000 + 434300000 * waves + 80490000 * wave_steps + 1774000 * tiles + 1009000 * tile_steps + 338 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1270000000 + 766700000 * waves + 418700000 * wave_steps + 717800 * tiles + 1215000 * tile_steps + 276100000 * steps + 3404 * outputs + 311 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3282000000 + 1214000000 * waves + 471200000 * wave_steps + 89250 * tiles + 2520000 * tile_steps + 1702 * outputs + 437 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(2257000000 + 1857000000 * waves + 319700000 * wave_steps + 108700 * tiles + 3083000 * tile_steps + 652700000 * steps + 1600 * outputs)
                @tiled_64x16x32_sl2 slots 132 cost(1959000000 + 30810000 * waves + 360300000 * wave_steps + 1210000 * tiles + 646500 * tile_steps + 2716 * outputs + 125 * inputs)
                @tiled_64x64x16 slots 132 cost(255400000 * waves + 604100000 * wave_steps + 1876000 * tiles + 635200 * tile_steps + 846900000 * steps + 2501 * outputs + 261 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1572864 {
              gemm.range n upto 128 {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(256400000 + 1319000000 * wave_steps + 12430000 * tile_steps + 2850000000 * steps + 29 * outputs + 3724 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(57920000000 + 33730000000 * waves + 3008000000 * wave_steps + 259100000 * tiles + 10870000 * tile_steps + 2123000000 * steps + 250000 * outputs + 2916 * inputs)
                  @wgmma_128x112x64_wg2_st6 slots 132 cost(17680000000 + 29860000000 * waves + 1433000000 * wave_steps + 148600000 * tiles + 7879000 * tile_steps + 126200000 * steps + 796 * outputs + 4791 * inputs)
                  @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2689000000 + 41310000000 * waves + 1394000000 * wave_steps + 123000000 * tiles + 49150000 * tile_steps + 32240 * outputs + 50 * inputs)
                  @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(58930000000 + 57030000000 * waves + 2943000000 * wave_steps + 125300000 * tiles + 104900000 * steps + 59860 * outputs + 3974 * inputs)
                  @wgmma_192x128x64_wg3 slots 132 cost(26460000000 + 38390000000 * waves + 2468000000 * wave_steps + 286200 * tile_steps + 503200000 * steps + 29410 * outputs + 4512 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(16590000000 * waves + 1510000000 * wave_steps + 68240000 * tiles + 6471000 * tile_steps + 796600 * steps + 845 * outputs + 4040 * inputs)
                  @wgmma_96x128x64_wg2_st6 slots 132 cost(35880000000 + 9510000000 * waves + 1422000000 * wave_steps + 226200000 * tiles + 38010000 * tile_steps + 215700000 * steps)
                }
              } otherwise {
                gemm.range m upto 4096 {
                  gemm.range m mod 16 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1026000000 + 3097000000 * waves + 304200000 * wave_steps + 1185000 * tile_steps + 45100000 * steps + 702 * outputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2314000000 + 3408000000 * waves + 270200000 * wave_steps + 13650000 * tiles + 1212000 * tile_steps + 1154000 * steps + 152 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(3390000000 + 2267000000 * waves + 380300000 * wave_steps + 13160000 * tiles + 293100 * tile_steps + 4811000 * steps + 3336 * outputs + 206 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(8162 + 2837000000 * waves + 403800000 * wave_steps + 10290000 * tiles + 290400 * tile_steps + 6595 * outputs + 224 * inputs)
                      @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(4217000000 + 5329000000 * waves + 400100000 * wave_steps + 27360000 * tiles + 52310 * tile_steps + 3821000 * steps + 1381 * outputs + 278 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(2804000000 + 5425000000 * waves + 357500000 * wave_steps + 26510000 * tiles + 1345000 * tile_steps + 14340000 * steps + 1146 * outputs + 168 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(1672000000 + 7786000000 * waves + 460300000 * wave_steps + 23460000 * tiles + 610300 * tile_steps + 11670000 * steps + 2338 * outputs + 239 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(249500000 * wave_steps + 8943000 * tiles + 1387000 * tile_steps + 15320000 * steps + 4289 * outputs + 35 * inputs)
                    }
                    gemm.pick @tiled_64x64x16
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(137900000 * wave_steps + 575900 * tile_steps + 14320000 * steps + 367 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3579000000 + 3869000000 * waves + 294600000 * wave_steps + 8433000 * tiles + 2046000 * tile_steps + 324200000 * steps + 6423 * outputs + 458 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(1505000 + 2402000000 * waves + 360300000 * wave_steps + 7268000 * tiles + 318100 * tile_steps + 64540 * steps + 4226 * outputs + 244 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(2337000000 + 3886000000 * waves + 338600000 * wave_steps + 8755000 * tiles + 711100 * tile_steps + 8646000 * steps + 1624 * outputs + 369 * inputs)
                      @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(4461000000 + 6829000000 * waves + 377300000 * wave_steps + 14440000 * tiles + 152500 * tile_steps + 1484000 * steps + 205 * outputs + 369 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(2238000000 + 6620000000 * waves + 362200000 * wave_steps + 21140000 * tiles + 1380000 * tile_steps + 501 * outputs + 197 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(3681000000 + 4984000000 * waves + 425300000 * wave_steps + 14920000 * tiles + 991500 * tile_steps + 8628000 * steps + 2973 * outputs + 251 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(344900000 * wave_steps + 1153000 * tile_steps + 39990000 * steps + 3200 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(2614000000 + 934800000 * waves + 287400000 * wave_steps + 1049000 * tile_steps + 41880000 * steps + 61 * outputs + 209 * inputs)
                    @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(1889000000 + 3871000000 * waves + 274600000 * wave_steps + 15450000 * tiles + 385200 * tile_steps + 13770000 * steps + 2814 * outputs + 224 * inputs)
                    @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(2649000000 + 3723000000 * waves + 219500000 * wave_steps + 55770000 * tiles + 834300 * tile_steps + 4191 * outputs + 272 * inputs)
                    @wgmma_128x256x64_sk2_f1_wg2 slots 132 cost(5360000000 + 5830000000 * waves + 383300000 * wave_steps + 21500000 * tiles + 844000 * tile_steps + 44000000 * steps + 3855 * outputs + 151 * inputs)
                    @wgmma_128x80x64_wg2_st6 slots 132 cost(227200000 * wave_steps + 941100 * tile_steps + 42820000 * steps + 2727 * outputs + 224 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(5442000000 + 4639000000 * waves + 303300000 * wave_steps + 12690000 * tiles + 2128000 * tile_steps + 51440000 * steps)
                    @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(2554000000 + 6585000000 * waves + 324000000 * wave_steps + 23430000 * tiles + 994500 * tile_steps + 20170000 * steps + 1707 * outputs + 270 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(2507000000 + 9562000000 * waves + 335200000 * wave_steps + 26920000 * tiles + 1262000 * tile_steps + 43200000 * steps + 3221 * outputs + 273 * inputs)
                  }
                  gemm.pick @tiled_64x64x16
                }
              }
            } otherwise {
              gemm.range m mod 16 upto 0 {
                gemm.cheapest {
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(169700000 * wave_steps + 5442000 * tiles + 2130000 * tile_steps + 545000000 * steps + 1598 * outputs + 197 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(4026000 + 278800000 * waves + 271900000 * wave_steps + 11600000 * tiles + 1280000 * tile_steps + 28490000 * steps + 12 * inputs)
                  @wgmma_128x144x64_wg2 slots 132 cost(313900000 + 432800000 * waves + 337300000 * wave_steps + 3305000 * tiles + 769600 * tile_steps + 27290000 * steps + 1421 * outputs + 79 * inputs)
                  @wgmma_128x256x64_sk2_f1_wg2 slots 132 cost(4398000000 + 5177000000 * waves + 448900000 * wave_steps + 297400 * tile_steps + 11140000 * steps + 2323 * outputs + 105 * inputs)
                  @wgmma_160x128x64_wg2 slots 132 cost(1435000000 + 328000000 * waves + 371900000 * wave_steps + 552300 * tile_steps + 55780000 * steps + 2025 * outputs + 21 * inputs)
                  @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(1985000000 + 6126000000 * waves + 406500000 * wave_steps + 9602000 * tiles + 213500 * tile_steps + 1726 * outputs + 152 * inputs)
                  @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(6691000000 + 5788000000 * waves + 373500000 * wave_steps + 8353000 * tiles + 1266000 * tile_steps + 6828000 * steps + 1132 * outputs + 145 * inputs)
                  @wgmma_224x128x64_wg2 slots 132 cost(1270000000 + 5360000000 * waves + 431400000 * wave_steps + 940800 * tile_steps + 41030000 * steps + 418 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(99520000 * wave_steps + 7777000 * tiles + 349500 * tile_steps + 140500000 * steps + 257 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(650200000 + 2571000000 * waves + 187500000 * wave_steps + 38100000 * tiles + 3488000 * tile_steps + 229300000 * steps + 20 * outputs + 482 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(271000000 * wave_steps + 11070000 * tiles + 2523000 * tile_steps + 37740000 * steps + 2 * outputs + 60 * inputs)
                  @wgmma_128x144x64_wg2 slots 132 cost(1474000000 + 1564000000 * waves + 341600000 * wave_steps + 4512000 * tiles + 1613000 * tile_steps + 14960000 * steps + 2639 * outputs)
                  @wgmma_128x256x64_sk2_f1_wg2 slots 132 cost(1429000000 + 5046000000 * waves + 424900000 * wave_steps + 28330000 * tiles + 428500 * tile_steps + 71600000 * steps + 2231 * outputs + 292 * inputs)
                  @wgmma_160x128x64_wg2 slots 132 cost(2860000000 + 2850000000 * waves + 399400000 * wave_steps + 24410000 * tiles + 1106000 * tile_steps + 7517000 * steps + 3799 * outputs + 23 * inputs)
                  @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(142800000 + 6120000000 * waves + 419800000 * wave_steps + 43190000 * tiles + 1690000 * tile_steps + 5102000 * steps + 362 * outputs + 100 * inputs)
                  @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(2314000000 + 7368000000 * waves + 439000000 * wave_steps + 66410000 * tiles + 1352000 * tile_steps + 16930000 * steps + 1414 * outputs + 140 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m mod 8 upto 0 {
            gemm.range m * n * batch upto 3145728 {
              gemm.range n upto 768 {
                gemm.range k mod 64 upto 0 {
                  gemm.cheapest {
                    @wgmma_128x144x64_wg2 slots 132 cost(17245000000 + 32740000000 * waves + 3455000000 * wave_steps + 29790000 * tiles + 814200 * tile_steps + 105700000 * steps + 4076 * outputs + 1543 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(50925000000 + 8552000000 * waves + 3706000000 * wave_steps + 33330000 * tiles + 10790000 * tile_steps + 245500000 * steps + 804 * inputs)
                    @wgmma_160x128x64_wg2 slots 132 cost(21630000000 * waves + 3302000000 * wave_steps + 147800000 * tiles + 9948000 * tile_steps + 7969 * outputs + 1004 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(94175000000 + 61840000000 * waves + 3597000000 * wave_steps + 152600000 * tiles + 1853000000 * steps + 17880 * outputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(57595000000 + 9545000000 * waves + 3631000000 * wave_steps + 8062000 * tiles + 8357000 * tile_steps + 375000000 * steps + 9881 * outputs + 1101 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(54635000000 + 38500000000 * waves + 4916000000 * wave_steps + 83930000 * tiles + 6088000 * tile_steps + 828600000 * steps + 6071 * outputs + 483 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(28655000000 + 97470000000 * waves + 5097000000 * wave_steps + 268100000 * tiles + 1605000 * tile_steps + 3227 * outputs + 2001 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(52315000000 + 34600000000 * waves + 4670000000 * wave_steps + 6990000 * tiles + 5108000 * tile_steps + 565900000 * steps + 7908 * outputs + 671 * inputs)
                  }
                  gemm.pick @tiled_64x64x16
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(1142000000 + 336900000 * waves + 106300000 * wave_steps + 763800 * tiles + 831900 * tile_steps + 97930000 * steps + 735 * outputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(527000000 + 938600000 * waves + 262400000 * wave_steps + 3126000 * tile_steps + 212600000 * steps + 1760 * outputs + 252 * inputs)
                    @wgmma_128x144x64_wg2 slots 132 cost(913000000 + 1818000000 * waves + 307500000 * wave_steps + 5661000 * tiles + 783700 * tile_steps + 89830000 * steps + 233 * outputs + 59 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(2366000000 + 2169000000 * waves + 351600000 * wave_steps + 952700 * tile_steps + 8551000 * steps + 513 * outputs + 118 * inputs)
                    @wgmma_160x128x64_wg2 slots 132 cost(860000000 + 1853000000 * waves + 332900000 * wave_steps + 4551000 * tiles + 1275000 * tile_steps + 567 * outputs + 74 * inputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(2525000000 + 2122000000 * waves + 395700000 * wave_steps + 4056000 * tiles + 1314000 * tile_steps + 83520000 * steps + 8 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(3055000000 + 2593000000 * waves + 432500000 * wave_steps + 1804000 * tile_steps + 48710000 * steps + 38 * outputs + 142 * inputs)
                    @wgmma_64x16x64_st6_re2 slots 132 cost(251900000 * waves + 2242000 * wave_steps + 197700 * tiles + 1496000 * tile_steps + 45090000 * steps + 201 * outputs + 182 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(2480000000 + 40170000 * waves + 145100000 * wave_steps + 2897000 * tiles + 340500 * tile_steps + 17100000 * steps + 604 * outputs + 245 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(4466000000 + 696800000 * waves + 206600000 * wave_steps + 828200 * tiles + 3223000 * tile_steps + 72800000 * steps + 966 * outputs + 249 * inputs)
                  @wgmma_128x144x64_wg2 slots 132 cost(413000000 + 1819000000 * waves + 425000000 * wave_steps + 5896000 * tiles + 512700 * tile_steps + 462 * outputs + 79 * inputs)
                  @wgmma_128x192x64_wg2 slots 132 cost(1273000000 + 2463000000 * waves + 346600000 * wave_steps + 5879000 * tiles + 1591000 * tile_steps + 398 * steps + 722 * outputs + 179 * inputs)
                  @wgmma_128x224x64_wg2 slots 132 cost(1996000000 + 2730000000 * waves + 468200000 * wave_steps + 2215000 * tiles + 2095000 * tile_steps + 61870000 * steps + 499 * outputs + 85 * inputs)
                  @wgmma_160x128x64_wg2 slots 132 cost(228000000 + 1796000000 * waves + 383200000 * wave_steps + 9873000 * tiles + 1459000 * tile_steps + 501 * outputs + 44 * inputs)
                  @wgmma_192x128x64_wg3 slots 132 cost(1471000000 + 2427000000 * waves + 422600000 * wave_steps + 8752000 * tiles + 2172000 * tile_steps + 53830000 * steps)
                  @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(7304000000 * waves + 631100000 * wave_steps + 30050000 * tiles + 820200 * tile_steps + 14530000 * steps + 202 * outputs + 105 * inputs)
                }
              }
            } otherwise {
              gemm.range n mod 8 upto 0 {
                gemm.range n upto 512 {
                  gemm.range n upto 128 {
                    gemm.cheapest {
                      @wgmma_112x64x64_st8 slots 132 cost(41980000000 + 8930000000 * waves + 1142000000 * wave_steps + 14200000 * tiles + 2865000 * tile_steps + 3092000000 * steps + 7010 * outputs + 6643 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(444600000000 + 60380000000 * waves + 1281000000 * wave_steps + 265200000 * tiles + 746300000 * steps + 3878 * inputs)
                      @wgmma_160x128x64_wg2 slots 132 cost(527000000 + 48700000000 * waves + 1930000000 * wave_steps + 117700000 * tiles + 32970000 * tile_steps + 816900000 * steps + 209 * outputs + 2700 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(332600000000 + 56290000000 * waves + 2450000000 * wave_steps + 512100000 * tiles + 14310000 * tile_steps + 551400000 * steps + 69690 * outputs + 2001 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(13600000000 + 34390000000 * waves + 2265000000 * wave_steps + 99870000 * tiles + 76770000 * tile_steps + 2019000000 * steps)
                      @wgmma_224x128x64_wg2 slots 132 cost(3725000000 + 35570000000 * waves + 3414000000 * wave_steps + 1215000 * tile_steps + 1302000000 * steps + 17850 * outputs + 4888 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(90640000000 * waves + 3975000000 * wave_steps + 205500000 * tiles + 6926000 * tile_steps + 2117000 * steps + 8876 * outputs + 5160 * inputs)
                      @wgmma_64x16x64_st6_re2 slots 132 cost(118500000000 + 1793000000 * waves + 129100000 * wave_steps + 2869000 * tiles + 16220000 * tile_steps + 6252000000 * steps + 5395 * outputs + 4326 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x144x64_wg2 slots 132 cost(4103000000 + 1209000000 * waves + 366300000 * wave_steps + 3871000 * tiles + 486000 * tile_steps + 118000000 * steps + 424 * outputs + 184 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(3581000000 * waves + 525000000 * wave_steps + 12600000 * tiles + 1079000 * tile_steps + 9475000 * steps + 361 * outputs)
                      @wgmma_176x256x64_wg2 slots 132 cost(6295000000 * waves + 638700000 * wave_steps + 15380000 * tiles + 413800 * tile_steps + 87800000 * steps + 459 * outputs + 187 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(5524000000 + 2452000000 * waves + 524900000 * wave_steps + 1455000 * tiles + 533000 * tile_steps + 12000000 * steps + 295 * outputs + 81 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(4691000000 + 2855000000 * waves + 538300000 * wave_steps + 6153000 * tiles + 819000 * tile_steps + 3425000 * steps + 325 * outputs + 144 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(5049000000 + 2491000000 * waves + 432700000 * wave_steps + 4417000 * tiles + 1306000 * tile_steps + 2707000 * steps + 126 * outputs + 47 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(2917000000 + 5112000000 * waves + 660200000 * wave_steps + 15770000 * tiles + 464500 * tile_steps + 32360000 * steps + 97 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(3027000000 + 5492000000 * waves + 699500000 * wave_steps + 11560000 * tiles + 1089000 * tile_steps + 132100000 * steps + 133 * outputs + 72 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 2048 {
                    gemm.range k upto 384 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(564000000 + 145100000 * waves + 41050000 * wave_steps + 1010000 * tiles + 1539000 * tile_steps + 134200000 * steps + 546 * outputs)
                        @wgmma_160x256x64_wg2 slots 132 cost(617000000 + 4254000000 * waves + 640100000 * wave_steps + 1138000 * tiles + 2105000 * tile_steps + 87640000 * steps + 29 * outputs + 103 * inputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(306000000 + 2355000000 * waves + 447300000 * wave_steps + 869800 * tiles + 1600000 * tile_steps + 146100000 * steps + 54 * outputs + 79 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(814000000 + 2944000000 * waves + 495100000 * wave_steps + 531600 * tiles + 2127000 * tile_steps + 30 * outputs + 136 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(792000000 + 3754000000 * waves + 439400000 * wave_steps + 392000 * tiles + 3118000 * tile_steps + 247 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(387000000 + 2520000000 * waves + 525100000 * wave_steps + 4067000 * tiles + 1596000 * tile_steps + 2871000 * steps + 4 * outputs + 127 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(4853000000 * waves + 678200000 * wave_steps + 6646000 * tiles + 1762000 * tile_steps + 184400000 * steps + 28 * outputs + 293 * inputs)
                        @wgmma_96x128x64_wg2_st6 slots 132 cost(1734000000 + 839900000 * waves + 295900000 * wave_steps + 3682000 * tiles + 614000 * tile_steps + 281800000 * steps + 231 * outputs + 93 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x224x64_wg2 slots 132 cost(3522000000 * waves + 522900000 * wave_steps + 2483000 * tiles + 1776000 * tile_steps + 18280000 * steps + 108 * outputs + 114 * inputs)
                        @wgmma_160x256x64_wg2 slots 132 cost(1460000000 + 4324000000 * waves + 737800000 * wave_steps + 440800 * tiles + 2590000 * tile_steps + 151 * outputs + 70 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(1125000000 + 4369000000 * waves + 558500000 * wave_steps + 1588000 * tiles + 2036000 * tile_steps + 60400000 * steps + 51 * outputs + 93 * inputs)
                        @wgmma_176x256x64_wg2 slots 132 cost(811000000 + 5579000000 * waves + 761900000 * wave_steps + 1177000 * tiles + 2624000 * tile_steps + 68720000 * steps + 43 * outputs + 76 * inputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(503000000 + 1885000000 * waves + 489700000 * wave_steps + 8777000 * tiles + 1856000 * tile_steps + 12290000 * steps + 173 * outputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(1056000000 + 3679000000 * waves + 533600000 * wave_steps + 2218000 * tiles + 2323000 * tile_steps + 11800000 * steps + 12 * outputs + 48 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(1403000000 + 4409000000 * waves + 657000000 * wave_steps + 2446000 * tiles + 1717000 * tile_steps + 61190000 * steps + 47 * outputs + 129 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(1048000000 + 6499000000 * waves + 790800000 * wave_steps + 2593000 * tile_steps + 113500000 * steps + 128 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range k upto 4096 {
                      gemm.cheapest {
                        @wgmma_128x224x64_wg2 slots 132 cost(1944000000 * waves + 595700000 * wave_steps + 1640000 * tiles + 1198000 * tile_steps + 770100 * steps + 866 * outputs + 18 * inputs)
                        @wgmma_160x256x64_wg2 slots 132 cost(6346270000 + 1266000000 * waves + 790700000 * wave_steps + 6291000 * tiles + 1273000 * tile_steps + 1515000 * steps + 729 * outputs + 96 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(5063270000 + 2606000000 * waves + 686200000 * wave_steps + 1068000 * tile_steps + 26040000 * steps + 173 * outputs + 41 * inputs)
                        @wgmma_176x256x64_wg2 slots 132 cost(5571270000 + 3724000000 * waves + 845700000 * wave_steps + 1656000 * tiles + 791100 * tile_steps + 41900000 * steps + 780 * outputs + 119 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(1678270000 + 2586000000 * waves + 606300000 * wave_steps + 5412000 * tiles + 1333000 * tile_steps + 36660000 * steps + 485 * outputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(6498270000 + 3062000000 * waves + 720400000 * wave_steps + 1977000 * tiles + 953400 * tile_steps + 14060000 * steps + 174 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(4505270000 + 3818000000 * waves + 790000000 * wave_steps + 1746000 * tiles + 1075000 * tile_steps + 36160000 * steps + 410 * outputs + 77 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(8656270000 + 4790000000 * waves + 771100000 * wave_steps + 5682000 * tiles + 1730000 * tile_steps + 108400000 * steps + 258 * outputs + 104 * inputs)
                      }
                    } otherwise {
                      gemm.range m mod 16 upto 0 {
                        gemm.cheapest {
                          @wgmma_176x192x64_wg3 slots 132 cost(8466000000 + 5216000000 * waves + 646600000 * wave_steps + 1257000 * tile_steps + 16000000 * steps + 27 * inputs)
                          @wgmma_176x256x64_wg2 slots 132 cost(7173000000 + 3530000000 * waves + 800600000 * wave_steps + 8993000 * tiles + 1328000 * tile_steps + 58380000 * steps + 1054 * outputs + 80 * inputs)
                          @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(13450000000 + 1295000000 * waves + 349000000 * wave_steps + 8949000 * tiles + 2559000 * tile_steps + 226000000 * steps + 2164 * outputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(6199000000 * waves + 591300000 * wave_steps + 1309 * tiles + 1391000 * tile_steps + 454300 * steps + 770 * outputs + 5 * inputs)
                          @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(9047000000 + 4890000000 * waves + 519900000 * wave_steps + 4477000 * tiles + 1186000 * tile_steps + 183800000 * steps + 2754 * outputs + 155 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(9929000000 + 3745000000 * waves + 658200000 * wave_steps + 1218000 * tile_steps + 14530000 * steps + 226 * outputs + 194 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(6553000000 + 5147000000 * waves + 700400000 * wave_steps + 11490000 * tiles + 1399000 * tile_steps + 42420000 * steps + 626 * outputs + 129 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(20290000000 + 4029000000 * waves + 738500000 * wave_steps + 11670000 * tiles + 1969000 * tile_steps + 110000000 * steps + 301 * outputs + 65 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x224x64_wg2 slots 132 cost(24470000 + 5907000000 * waves + 635300000 * wave_steps + 36260000 * tiles + 1157000 * tile_steps + 101500 * steps + 2298 * outputs + 34 * inputs)
                          @wgmma_128x256x64_sk2_f1_wg2 slots 132 cost(15220000000 + 2992000000 * waves + 552000000 * wave_steps + 13620000 * tiles + 977800 * tile_steps + 185000000 * steps + 3496 * outputs + 32 * inputs)
                          @wgmma_160x256x64_wg2 slots 132 cost(5463000000 + 11340000000 * waves + 710400000 * wave_steps + 63940000 * tiles + 2117000 * tile_steps + 30020000 * steps + 249 * outputs)
                          @wgmma_176x192x64_wg3 slots 132 cost(3341000000 + 6698000000 * waves + 677200000 * wave_steps + 9709000 * tiles + 1869000 * tile_steps + 33000000 * steps + 123 * inputs)
                          @wgmma_176x256x64_wg2 slots 132 cost(7239000000 + 14020000000 * waves + 854000000 * wave_steps + 7100 * tiles + 1036000 * tile_steps + 33130000 * steps + 2223 * outputs + 18 * inputs)
                          @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(17680000000 + 5945000000 * waves + 543600000 * wave_steps + 9858000 * tiles + 1591000 * tile_steps + 205600000 * steps + 1634 * outputs + 90 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(5731000000 * waves + 718100000 * wave_steps + 5459000 * tiles + 1804000 * tile_steps + 45720000 * steps + 2019 * outputs + 58 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(11170000000 + 9988000000 * waves + 796000000 * wave_steps + 17350000 * tiles + 1654000 * tile_steps + 65450000 * steps + 2363 * outputs + 176 * inputs)
                        }
                      }
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1948000000 + 59840000 * waves + 365100000 * wave_steps + 1733000 * tiles + 12200 * tile_steps + 198400 * steps + 373 * outputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(1242000000 + 476300000 * waves + 439000 * wave_steps + 980900 * tiles + 1701000 * tile_steps + 36410000 * steps + 211 * outputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(614000000 + 581400000 * waves + 782600000 * wave_steps + 909200 * tiles + 301900 * tile_steps + 4527000000 * steps + 279 * outputs + 40 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(7652000000 + 874200000 * waves + 20230000 * wave_steps + 1755000 * tiles + 6961000 * tile_steps + 34 * outputs + 500 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(2207000000 * waves + 720000000 * wave_steps + 1578000 * tiles + 3297000 * tile_steps + 934700000 * steps + 2605 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(9172000000 + 364100 * waves + 15270000 * wave_steps + 541200 * tiles + 3159000 * tile_steps + 117900000 * steps + 2075 * outputs + 640 * inputs)
                  @tiled_64x64x16 slots 132 cost(1556000000 + 553800000 * waves + 539900000 * wave_steps + 256400 * tiles + 130900 * tile_steps + 2514000000 * steps + 387 * outputs + 550 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 12 {
              gemm.cheapest {
                @mma_64x64x32_la2_lb2 slots 132 cost(703500000 * waves + 68090000 * wave_steps + 512800 * tiles + 512800 * tile_steps + 539300000 * steps + 262 * outputs + 842 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6065000000 + 1951000000 * waves + 125700000 * wave_steps + 794800 * tiles + 794800 * tile_steps + 1438000000 * steps + 887 * outputs + 105 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(1342000000 + 1340000000 * waves + 2102000000 * wave_steps + 4511000 * tiles + 5465 * tile_steps + 3181 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(2218000000 + 552700000 * waves + 34650000 * wave_steps + 280100 * tiles + 280100 * tile_steps + 25260000 * steps + 2415 * outputs)
                @tiled_64x64x16 slots 132 cost(2523000000 + 1123000000 * waves + 13700000 * wave_steps + 178400 * tiles + 178400 * tile_steps + 635700000 * steps + 1103 * outputs + 4730 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(4740000000 + 49440000 * waves + 1728000 * wave_steps + 1867000 * tiles + 2662000 * tile_steps + 56750000 * steps + 1324 * outputs + 2 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(1908000000 + 522700000 * waves + 882100 * tiles + 1591000 * tile_steps + 1544000 * steps)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2797000000 + 422900000 * waves + 191500000 * wave_steps + 4691000 * tile_steps + 218200000 * steps + 1482 * outputs + 88 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(7026000000 + 78930000 * waves + 5013000 * wave_steps + 6332000 * tiles + 7148000 * tile_steps + 665000000 * steps + 816 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(78206000000 + 8278000 * waves + 94420000 * wave_steps + 62720 * tiles + 30730 * tile_steps + 89430000000 * steps + 4120 * outputs + 1285 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(1568000000 * waves + 725900000 * wave_steps + 4818000 * tiles + 1622000 * tile_steps + 1362000000 * steps + 1027 * outputs + 1026 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(4406000000 + 60610000 * waves + 25450000 * wave_steps + 2829000 * tile_steps + 97350000 * steps + 1799 * outputs + 20 * inputs)
                @tiled_64x64x16 slots 132 cost(2666000000 + 24120000 * waves + 565600000 * wave_steps + 4479000 * tiles + 202200 * tile_steps + 900700000 * steps + 1032 * outputs + 39 * inputs)
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TN version 1 problem <f16, f16, f32, TN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_wg2 tile [128, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x96x64_st9 tile [64, 96, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x144x64_wg2_st5 tile [128, 144, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x176x64_wg2_st5 tile [128, 176, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_wg2_st6 tile [128, 96, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st8_re2 tile [64, 16, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_224x128x64_wg2 tile [224, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg2 tile [192, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_160x128x64_wg2_st5 tile [160, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_112x128x64_wg2_st6 tile [112, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_96x128x64_wg2_st6 tile [96, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_176x192x64_wg3 tile [176, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_160x64x64_st6 tile [160, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_112x64x64_st8 tile [112, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_96x64x64_st9 tile [96, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_80x64x64_st10 tile [80, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_48x64x64_st13 tile [48, 64, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 13, warpgroups = 1}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_176x256x64_wg2 tile [176, 256, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_144x256x64_wg2 tile [144, 256, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk3_f1_st8 tile [64, 128, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_sk8_f1_st8 tile [64, 128, 64] split_k 8 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk2_f1_st9 tile [64, 96, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk4_f1_st9 tile [64, 96, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2_st5 tile [128, 160, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_sk3_f1_wg2_st5 tile [128, 160, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk3_f1_wg2_st6 tile [128, 96, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_sk4_f1_st8_re2 tile [64, 16, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_sk2_f1_wg3 tile [192, 160, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_96x128x64_sk3_f1_wg2_st6 tile [96, 128, 64] split_k 3 requires (k mod 8 == 0 and ceildiv(m, 96) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [24, 16, 64, 62] -> @mma_64x64x32
        [64, 6912, 3368] -> @wgmma_64x96x64_st9
        [80, 744, 48, 219] -> @wgmma_96x128x64_wg2_st6
        [80, 3280, 232] -> @wgmma_112x64x64_st8
        [96, 2256, 2880] -> @wgmma_64x96x64_sk2_f1_st9
        [120, 640, 2872] -> @wgmma_64x128x64_sk8_f1_st8
        [120, 2048, 1696] -> @wgmma_80x64x64_st10
        [136, 264, 1000] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [144, 360, 584] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [144, 4192, 104] -> @wgmma_64x128x64_st8
        [184, 3464, 1752] -> @wgmma_112x64x64_st8
        [184, 6792, 2016] -> @wgmma_96x128x64_wg2_st6
        [198, 20, 13] -> @skinny_16x1x256_in1
        [252, 110, 100] -> @mma_64x64x32_la2_lb2
        [352, 1312, 2008] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [368, 104, 856] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [384, 96, 808] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [416, 4680, 7032] -> @wgmma_128x176x64_wg2_st5
        [424, 608, 4960] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [448, 576, 32, 17] -> @wgmma_160x128x64_wg2_st5
        [456, 3776, 1360] -> @wgmma_128x144x64_wg2_st5
        [456, 5112, 6896] -> @wgmma_160x128x64_wg2_st5
        [528, 1648, 7040] -> @wgmma_64x128x64_st8
        [552, 520, 1800] -> @wgmma_48x64x64_st13
        [648, 3096, 7896] -> @wgmma_128x176x64_wg2_st5
        [680, 32, 208, 32] -> @wgmma_112x64x64_st8
        [688, 26808, 72] -> @wgmma_144x256x64_wg2
        [736, 6176, 5800] -> @wgmma_192x192x64_sk2_f1_wg3
        [784, 56, 888, 27] -> @wgmma_112x64x64_st8
        [848, 1392, 2128] -> @wgmma_112x128x64_wg2_st6
        [896, 6112, 1408] -> @wgmma_128x176x64_wg2_st5
        [968, 416, 5448] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [1004, 88, 100] -> @mma_64x64x32_la2_lb2
        [1168, 312, 3712] -> @wgmma_80x64x64_st10
        [1464, 1672, 3704] -> @wgmma_128x192x64_wg2
        [1496, 5960, 544] -> @wgmma_144x256x64_wg2
        [1616, 536, 2656] -> @wgmma_128x96x64_wg2_st6
        [1696, 9264, 112] -> @wgmma_192x128x64_wg2
        [1760, 6880, 1344] -> @wgmma_256x192x64_wg2
        [1808, 4600, 120] -> @wgmma_192x192x64_wg3
        [1816, 2016, 12160] -> @wgmma_192x160x64_wg3
        [1840, 1424, 960] -> @wgmma_64x160x64_st6
        [1984, 904, 1128] -> @wgmma_128x144x64_wg2_st5
        [2048, 103, 2816] -> @wgmma_64x96x64_sk2_f1_st9
        [2128, 10336, 192] -> @wgmma_128x208x64_wg2
        [2528, 112, 4768] -> @wgmma_64x128x64_sk3_f1_st8
        [2688, 7, 5632] -> @wgmma_64x128x64_sk3_f1_st8
        [2816, 267, 2560] -> @wgmma_64x96x64_sk2_f1_st9
        [2816, 380, 6400] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [2928, 4568, 160] -> @wgmma_128x176x64_wg2_st5
        [3072, 120, 3072] -> @wgmma_96x64x64_st9
        [3072, 220, 3072] -> @wgmma_112x64x64_st8
        [3200, 128, 2624] -> @wgmma_80x64x64_st10
        [3240, 264, 2448] -> @wgmma_128x96x64_wg2_st6
        [3424, 232, 1352] -> @wgmma_64x160x64_st6
        [3432, 4544, 160] -> @wgmma_128x192x64_wg2
        [3456, 3506, 9280] -> @wgmma_192x160x64_sk2_f1_wg3
        [3472, 128, 384] -> @wgmma_112x64x64_st8
        [3584, 161, 5376] -> @wgmma_64x96x64_st9
        [3680, 4264, 120] -> @wgmma_192x192x64_wg3
        [3744, 5536, 128] -> @wgmma_256x160x64_wg2
        [3808, 2, 7864] -> @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3
        [3816, 320, 1496] -> @wgmma_160x64x64_st6
        [3840, 451, 11264] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [4032, 240, 3272] -> @wgmma_64x160x64_st6
        [4048, 1776, 3336] -> @wgmma_192x160x64_wg3
        [4408, 8520, 1784] -> @wgmma_176x192x64_wg3
        [4544, 11728, 9616] -> @wgmma_256x192x64_wg2
        [4872, 96, 2496] -> @wgmma_80x64x64_st10
        [4992, 12, 9408] -> @wgmma_48x64x64_st13
        [5120, 376, 168] -> @wgmma_128x144x64_wg2_st5
        [5264, 752, 824] -> @wgmma_192x192x64_wg3
        [5624, 512, 488] -> @wgmma_128x176x64_wg2_st5
        [5632, 12, 2944] -> @wgmma_48x64x64_st13
        [5648, 6680, 4376] -> @wgmma_176x192x64_wg3
        [5744, 984, 120] -> @wgmma_176x256x64_wg2
        [5888, 555, 9728] -> @wgmma_192x160x64_sk2_f1_wg3
        [5976, 1624, 4368] -> @wgmma_256x160x64_wg2
        [6384, 1616, 1608] -> @wgmma_224x128x64_wg2
        [6400, 188, 7424] -> @wgmma_160x64x64_st6
        [6656, 60, 2816] -> @wgmma_96x64x64_st9
        [6912, 681, 3072] -> @wgmma_160x128x64_wg2_st5
        [7152, 1344, 2584] -> @wgmma_128x192x64_wg2
        [7256, 2432, 384] -> @wgmma_128x192x64_wg2
        [7760, 2160, 704] -> @wgmma_128x224x64_wg2
        [8096, 200, 5240] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [8168, 664, 1072] -> @wgmma_128x176x64_wg2_st5
        [8704, 154, 11520] -> @wgmma_192x160x64_sk2_f1_wg3
        [10496, 603, 9472] -> @wgmma_128x160x64_sk2_f1_wg2_st5
        [10776, 1792, 704] -> @wgmma_144x256x64_wg2
        [10880, 609, 2240] -> @wgmma_128x208x64_wg2
        [12032, 474, 9472] -> @wgmma_192x160x64_sk2_f1_wg3
        [12840, 1768, 64] -> @wgmma_176x256x64_wg2
        [13056, 139, 7232] -> @wgmma_128x176x64_wg2_st5
        [14208, 3387, 3648] -> @wgmma_256x192x64_wg2
        [15104, 63, 12032] -> @wgmma_64x96x64_sk4_f1_st9
        [17344, 273, 16064] -> @wgmma_192x160x64_sk2_f1_wg3
        [37824, 4231, 4160] -> @wgmma_176x256x64_wg2
        [43456, 261, 6016] -> @wgmma_192x160x64_sk2_f1_wg3
      }
      gemm.range m * n * batch upto 131072 {
        gemm.range k mod 8 upto 0 {
          gemm.range m * n * batch upto 32768 {
            gemm.range k upto 1024 {
              gemm.cheapest {
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(5400000 + 11440000 * waves + 7300000 * wave_steps + 388400 * tiles + 160300 * tile_steps + 161100 * steps)
                @mma_64x64x32 slots 132 cost(67920000 * waves + 17070000 * wave_steps + 611700 * tiles + 84440 * tile_steps + 13150000 * steps + 917 * outputs + 39 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1267000000 + 167800000 * wave_steps + 3510000 * tiles + 453300 * tile_steps + 30190000 * steps + 123075 * outputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(125000000 * wave_steps + 1579000 * tiles + 848000 * tile_steps + 59030000 * steps + 84675 * outputs + 79 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2952000000 + 166900000 * waves + 101700000 * wave_steps + 216100 * tiles + 440000000 * steps + 56 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1324000000 + 228700000 * wave_steps + 428300 * tile_steps + 142000000 * steps + 1108975 * outputs + 323 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(2399700000 + 401400000 * waves + 31890000 * wave_steps + 4425000 * tiles + 1528000 * tile_steps + 101700000 * steps + 98370 * outputs + 3 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1754700000 + 149200000 * wave_steps + 913500 * tile_steps + 45970000 * steps + 44360 * outputs + 176 * inputs)
                  @wgmma_112x64x64_st8 slots 132 cost(550400000 + 5148000000 * waves + 145500000 * wave_steps + 15060000 * tiles + 298800 * tile_steps + 10440000 * steps + 15100 * outputs + 163 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(4262700000 + 899400000 * waves + 126400000 * wave_steps + 168700 * tiles + 683500 * tile_steps + 18980 * outputs + 95 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(3641000000 * waves + 128400000 * wave_steps + 5981000 * tiles + 423800 * tile_steps + 22590000 * steps + 18330 * outputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4983700000 + 1270000000 * waves + 145200000 * wave_steps + 4241000 * tiles + 79530 * tile_steps + 26410000 * steps + 44250 * outputs + 198 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(5847700000 + 1711000000 * waves + 128500000 * wave_steps + 2621000 * tiles + 2131000 * steps + 247 * inputs)
                  @wgmma_80x64x64_st10 slots 132 cost(868700000 + 3914000000 * waves + 130800000 * wave_steps + 2594000 * tiles + 521000 * tile_steps + 17960000 * steps + 49590 * outputs + 58 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 2048 {
              gemm.range k upto 1024 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(380000000 + 34610000 * waves + 115800000 * wave_steps + 1384000 * tiles + 1559000 * tile_steps + 12120 * outputs + 616 * inputs)
                  @mma_64x64x32 slots 132 cost(504800000 * waves + 174500000 * wave_steps + 5182000 * tiles + 876100 * tile_steps + 177100000 * steps)
                  @wgmma_48x64x64_st13 slots 132 cost(1921000000 + 666400000 * waves + 166800000 * wave_steps + 2291000 * tiles + 12640 * tile_steps + 17040000 * steps + 2263 * outputs + 213 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(1865000000 + 348000000 * waves + 119900000 * wave_steps + 3169000 * tiles + 2251 * outputs + 313 * inputs)
                  @wgmma_64x96x64_st9 slots 132 cost(1669000000 + 990600000 * waves + 204800000 * wave_steps + 1763000 * tiles + 713100 * tile_steps + 50510000 * steps + 4815 * outputs + 42 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @wgmma_112x64x64_st8 slots 132 cost(4707000000 * waves + 182300000 * wave_steps + 1626000 * tile_steps + 17930000 * steps + 6264 * outputs + 244 * inputs)
                  @wgmma_48x64x64_st13 slots 132 cost(1034900000 + 3411000000 * waves + 160300000 * wave_steps + 4478000 * tiles + 448100 * tile_steps + 21820000 * steps + 1271 * outputs + 91 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(2594900000 + 114000000 * waves + 124000000 * wave_steps + 595100 * tile_steps + 37970000 * steps + 522 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4586900000 + 2310000000 * waves + 55170000 * wave_steps + 7298000 * tiles + 37880 * tile_steps + 158 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(4297900000 + 1670000000 * waves + 4587000 * tiles + 500400 * tile_steps + 16500 * outputs)
                  @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(4968900000 + 2309000000 * waves + 171500000 * wave_steps + 2035000 * tiles + 4761 * tile_steps + 17830 * steps + 7518 * outputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @wgmma_112x64x64_st8 slots 132 cost(62920000000 * waves + 971600000 * wave_steps + 34970000 * tiles + 23940000 * tile_steps + 36210000 * steps + 274600 * outputs)
                @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2710000000 + 33620000000 * waves + 2167000000 * wave_steps + 60970000 * tiles + 5290000 * tile_steps + 323700000 * steps + 50400 * outputs + 3138 * inputs)
                @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(21820000000 + 26780000000 * waves + 2101000000 * wave_steps + 152200000 * tiles + 827000 * tile_steps + 217200 * outputs + 1534 * inputs)
                @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(15980000000 + 19140000000 * waves + 2248000000 * wave_steps + 42720000 * tiles + 1581000 * tile_steps + 4991000 * steps + 145800 * outputs + 3281 * inputs)
                @wgmma_64x16x64_st8_re2 slots 132 cost(3070000000 + 28900000000 * waves + 921800000 * wave_steps + 46250000 * tiles + 4263000 * tile_steps + 149500000 * steps + 15170 * outputs + 1854 * inputs)
                @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(7680000000 + 14020000000 * waves + 1782000000 * wave_steps + 5755000 * tile_steps + 737300000 * steps + 2417 * inputs)
                @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(6890000000 + 10750000000 * waves + 1829000000 * wave_steps + 45750000 * tiles + 4301000 * tile_steps + 18820 * steps + 264600 * outputs + 3712 * inputs)
                @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(22310000000 + 16140000000 * waves + 1862000000 * wave_steps + 249000 * tiles + 4025000 * tile_steps + 549200000 * steps + 98 * outputs + 3051 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 1536 {
            gemm.cheapest {
              @skinny_16x1x256_in1 slots 132 cost(825000000 + 287900000 * waves + 172100000 * wave_steps + 1752000 * tiles + 366000000 * steps + 143800 * outputs + 295 * inputs)
              @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2204000000 + 74200000 * waves + 49270000 * wave_steps + 52490 * tiles + 1888000 * tile_steps + 523400000 * steps + 728 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(16290000 * waves + 215200000 * wave_steps + 2719000 * tiles + 249500000 * steps + 327200 * outputs)
              @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1188000000 + 11300000 * waves + 210000000 * wave_steps + 329200 * tiles + 734700 * tile_steps + 85320000 * steps + 701200 * outputs + 196 * inputs)
            }
          } otherwise {
            gemm.cheapest {
              @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3155000000 + 594000000 * waves + 368400000 * wave_steps + 2475000 * tiles + 1487000 * tile_steps + 39850 * outputs + 234 * inputs)
              @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1704000000 + 455200000 * waves + 446900000 * wave_steps + 5640000 * tiles + 38370 * tile_steps + 308500000 * steps + 11470 * outputs + 210 * inputs)
              @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1641000000 + 482600000 * waves + 247500000 * wave_steps + 3951000 * tiles + 296200 * tile_steps + 111300000 * steps + 334 * outputs + 310 * inputs)
              @mma_64x64x32_la2_lb2 slots 132 cost(581000000 + 608400000 * waves + 281000000 * wave_steps + 5683000 * tiles + 212900000 * steps)
              @skinny_16x1x256_in1 slots 132 cost(849000000 + 96250000 * waves + 142500000 * wave_steps + 813800 * tiles + 1240000 * tile_steps + 293300000 * steps + 56680 * outputs + 231 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(95510000 * waves + 135300000 * wave_steps + 1096000 * tiles + 1606000 * tile_steps + 270100 * steps + 9216 * outputs + 364 * inputs)
              @tiled_64x64x16 slots 132 cost(538000000 + 953000000 * waves + 462100000 * wave_steps + 6041000 * tiles + 1713000 * tile_steps + 420800000 * steps + 15340 * outputs)
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 2097152 {
          gemm.range k mod 8 upto 0 {
            gemm.range m * n * batch upto 262144 {
              gemm.range k upto 768 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(955000000 + 61360000 * waves + 42870000 * wave_steps + 260700 * tiles + 1503000 * tile_steps + 96390000 * steps + 55 * outputs + 357 * inputs)
                  @mma_64x64x32 slots 132 cost(181900000 * wave_steps + 2364000 * tiles + 778600 * tile_steps + 137400000 * steps + 553 * inputs)
                  @wgmma_48x64x64_st13 slots 132 cost(1562000000 + 409700000 * waves + 110600000 * wave_steps + 4214000 * tiles + 328 * outputs + 239 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(1403000000 + 29020000 * waves + 149900000 * wave_steps + 434600 * tiles + 634200 * tile_steps + 70300000 * steps + 4312 * outputs + 8 * inputs)
                  @wgmma_64x96x64_st9 slots 132 cost(1312000000 + 866900000 * waves + 240100000 * wave_steps + 636500 * tiles + 230500 * tile_steps + 45830000 * steps + 1789 * outputs + 5 * inputs)
                  @wgmma_96x64x64_st9 slots 132 cost(1202000000 + 870600000 * waves + 250000000 * wave_steps + 385900 * tile_steps + 51390000 * steps + 859 * outputs)
                }
              } otherwise {
                gemm.range m upto 3072 {
                  gemm.range k upto 1536 {
                    gemm.cheapest {
                      @wgmma_48x64x64_st13 slots 132 cost(281000000 + 1003000000 * waves + 165300000 * wave_steps + 342200 * tile_steps + 12680000 * steps + 257 * inputs)
                      @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(1789000000 + 1547000000 * waves + 40910000 * wave_steps + 6162000 * tiles + 813200 * tile_steps + 7904 * outputs)
                      @wgmma_64x96x64_st9 slots 132 cost(2528000000 * waves + 202700000 * wave_steps + 182600 * tile_steps + 29270000 * steps + 2673 * outputs + 54 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3575800000 + 1895000000 * waves + 234600000 * wave_steps + 12110000 * tiles + 21720 * tile_steps + 42150000 * steps + 126 * inputs)
                      @wgmma_48x64x64_st13 slots 132 cost(416800000 + 4595000000 * waves + 135700000 * wave_steps + 5912000 * tiles + 235000 * tile_steps + 6947000 * steps + 2999 * outputs)
                      @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(3252800000 + 2931000000 * waves + 221900000 * wave_steps + 437500 * tile_steps + 29170000 * steps + 844 * outputs + 67 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(4589000000 * waves + 216900000 * wave_steps + 493800 * tile_steps + 31520000 * steps + 808 * outputs + 88 * inputs)
                      @wgmma_64x96x64_sk4_f1_st9 slots 132 cost(3335800000 + 1086000000 * waves + 267500000 * wave_steps + 4358000 * tiles + 33170 * tile_steps + 1086 * outputs + 154 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_112x64x64_st8 slots 132 cost(22650000000 + 56740000000 * waves + 184100000 * wave_steps + 392000000 * tiles + 686200 * tile_steps + 243500000 * steps + 103152 * outputs + 5166 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(2394000000 + 18090000000 * waves + 2075000000 * wave_steps + 184300000 * tiles + 11260000 * tile_steps + 60630 * steps + 32332 * outputs + 287 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(21690000000 * waves + 1130000000 * wave_steps + 61050000 * tiles + 19040000 * tile_steps + 522800000 * steps)
                    @wgmma_80x64x64_st10 slots 132 cost(8887000000 + 32070000000 * waves + 671000000 * wave_steps + 123400000 * tiles + 3808000 * tile_steps + 130200000 * steps + 14692 * outputs + 5496 * inputs)
                    @wgmma_96x64x64_st9 slots 132 cost(894800000 + 15120000000 * waves + 746400000 * wave_steps + 6413000 * tile_steps + 453300000 * steps + 58102 * outputs + 5936 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 786432 {
                gemm.range k mod 32 upto 0 {
                  gemm.range m upto 6144 {
                    gemm.range k upto 6144 {
                      gemm.range k mod 64 upto 0 {
                        gemm.cheapest {
                          @wgmma_112x64x64_st8 slots 132 cost(1047000000 + 1221000000 * waves + 145400000 * wave_steps + 204100 * tiles + 251700 * tile_steps + 20860000 * steps + 839 * outputs + 136 * inputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(905000000 + 3764000000 * waves + 177700000 * wave_steps + 4217000 * tiles + 1174000 * steps + 3714 * outputs + 272 * inputs)
                          @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(1338000000 + 2213000000 * waves + 171200000 * wave_steps + 6188000 * tiles + 21270 * tile_steps + 3138 * outputs + 129 * inputs)
                          @wgmma_64x160x64_st6 slots 132 cost(1689000000 + 1002000000 * waves + 159900000 * wave_steps + 30260 * tiles + 305800 * tile_steps + 23300000 * steps + 872 * outputs + 165 * inputs)
                          @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1338000000 + 1317000000 * waves + 170000000 * wave_steps + 4678000 * tiles + 285800 * tile_steps + 17270000 * steps + 883 * outputs + 4 * inputs)
                          @wgmma_64x96x64_st9 slots 132 cost(977000000 * waves + 128200000 * wave_steps + 7428000 * tiles + 592500 * tile_steps + 10770000 * steps + 9 * inputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(121000000 + 3138000000 * waves + 178400000 * wave_steps + 3516000 * tiles + 402200 * tile_steps + 5452 * outputs + 164 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(625000000 + 941800000 * waves + 146700000 * wave_steps + 6282000 * tiles + 238800 * tile_steps + 22050000 * steps + 804 * outputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(1493000000 + 4512000000 * waves + 185600000 * wave_steps + 7921000 * tiles + 601000 * tile_steps + 7383000 * steps + 2561 * outputs + 197 * inputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(748000000 + 2826000000 * waves + 220400000 * wave_steps + 114600 * tiles + 288700 * tile_steps + 33250000 * steps + 4642 * outputs + 107 * inputs)
                          @wgmma_64x128x64_st8 slots 132 cost(480000000 + 1123000000 * waves + 177000000 * wave_steps + 100900 * tiles + 813800 * tile_steps + 31940000 * steps + 714 * outputs + 35 * inputs)
                          @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(839000000 + 1564000000 * waves + 123000000 * wave_steps + 4109000 * tiles + 658800 * tile_steps + 2112 * outputs + 72 * inputs)
                          @wgmma_64x96x64_st9 slots 132 cost(949500000 * waves + 141400000 * wave_steps + 4750000 * tiles + 935200 * tile_steps + 11210000 * steps + 95 * outputs)
                          @wgmma_80x64x64_st10 slots 132 cost(533000000 + 753200000 * waves + 139700000 * wave_steps + 3581000 * tiles + 362800 * tile_steps + 17440000 * steps + 77 * inputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(100000000 + 2848000000 * waves + 153500000 * wave_steps + 5588000 * tiles + 482100 * tile_steps + 7622 * outputs + 102 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(905000000 + 1290000000 * waves + 143100000 * wave_steps + 3253000 * tiles + 427300 * tile_steps + 15720000 * steps + 346 * outputs + 54 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.range m upto 3072 {
                        gemm.cheapest {
                          @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(1475000000 + 6428000000 * waves + 206400000 * wave_steps + 13950000 * tiles + 878 * tile_steps + 2743000 * steps + 2981 * outputs + 263 * inputs)
                          @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(1615000000 + 7144000000 * waves + 200000000 * wave_steps + 33350000 * tiles + 51530 * tile_steps + 351 * inputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(223300000 + 3634000000 * waves + 226800000 * wave_steps + 24770000 * tiles + 189000 * tile_steps + 2037000 * steps + 2285 * outputs + 134 * inputs)
                          @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(2579000000 * waves + 141900000 * wave_steps + 6550000 * tiles + 172300 * tile_steps + 9543 * outputs + 194 * inputs)
                          @wgmma_64x96x64_st9 slots 132 cost(1031000000 + 2919000000 * waves + 125600000 * wave_steps + 3304000 * tiles + 124100 * tile_steps + 18190000 * steps + 4761 * outputs + 59 * inputs)
                          @wgmma_80x64x64_st10 slots 132 cost(1813000 + 1706000000 * waves + 132100000 * wave_steps + 387400 * tiles + 263900 * tile_steps + 12200000 * steps + 2961 * outputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(20890000 + 3214000000 * waves + 192300000 * wave_steps + 10700000 * tiles + 285100 * tile_steps + 1219000 * steps + 5298 * outputs + 223 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(1441000000 + 5609000000 * waves + 102400000 * wave_steps + 12730000 * tiles + 387800 * tile_steps + 7790000 * steps + 4702 * outputs + 21 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_112x64x64_st8 slots 132 cost(728000000 + 6318000000 * waves + 728700000 * wave_steps + 489700000 * tiles + 5748000 * tile_steps + 56120000 * steps + 82050 * outputs + 57 * inputs)
                          @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(19780000000 + 89600000000 * waves + 1038000000 * wave_steps + 169300000 * tiles + 3701000 * tile_steps + 150600000 * steps + 6880 * outputs + 1916 * inputs)
                          @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(28010000000 + 101000000000 * waves + 1706000000 * wave_steps + 215300000 * tiles + 15070000 * tile_steps + 589100000 * steps + 36450 * outputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(73060000000 + 42920000000 * waves + 1249000000 * wave_steps + 220200000 * tiles + 728800 * tile_steps + 281200 * steps + 61710 * outputs + 1096 * inputs)
                          @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(21940000000 + 28580000000 * waves + 1171000000 * wave_steps + 69090000 * tiles + 995500 * tile_steps + 34880 * outputs + 539 * inputs)
                          @wgmma_80x64x64_st10 slots 132 cost(16900000000 * waves + 910800000 * wave_steps + 674000 * tiles + 77230 * outputs + 1555 * inputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(22080000000 + 46990000000 * waves + 1567000000 * wave_steps + 328700000 * tiles + 4275000 * tile_steps + 6260000 * steps + 114 * outputs + 440 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(20790000000 + 46270000000 * waves + 992200000 * wave_steps + 615300 * tile_steps + 198400000 * steps + 239 * inputs)
                        }
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(42700000000 + 31900000000 * waves + 781700000 * wave_steps + 76530000 * tiles + 47740000 * tile_steps + 702100000 * steps + 6800 * outputs)
                      @wgmma_112x64x64_st8 slots 132 cost(509500000 + 28820000000 * waves + 954700000 * wave_steps + 104800000 * tiles + 2074000 * tile_steps + 6608000 * steps + 40690 * outputs + 5533 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(24640000000 + 62450000000 * waves + 1072000000 * wave_steps + 86030000 * tiles + 706900 * tile_steps + 156400000 * steps + 6011 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(19670000000 + 22160000000 * waves + 1770000000 * wave_steps + 122600000 * tiles + 16130000 * tile_steps + 397000000 * steps + 37760 * outputs + 76 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(48160000000 + 5737000000 * waves + 938300000 * wave_steps + 42040000 * tiles + 2025000 * tile_steps + 43630 * outputs + 4943 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(86340000000 + 21000000000 * waves + 1288000000 * wave_steps + 78380000 * tiles + 371400 * tile_steps + 1179000000 * steps + 28230 * outputs + 3951 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(22850000000 * waves + 1491000000 * wave_steps + 111400000 * tiles + 2280000 * tile_steps + 430400000 * steps + 4478 * inputs)
                      @wgmma_80x64x64_st10 slots 132 cost(1028000000 + 31710000000 * waves + 1066000000 * wave_steps + 59470000 * tiles + 190300 * tile_steps + 1086000000 * steps + 4522 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 2048 {
                    gemm.range m * n * batch upto 393216 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(394100 * waves + 200400000 * wave_steps + 14320 * tiles + 1147000 * tile_steps + 75480000 * steps + 368 * inputs)
                        @wgmma_48x64x64_st13 slots 132 cost(1236000000 + 556200000 * waves + 148300000 * wave_steps + 1375000 * tiles + 384900 * tile_steps + 10570000 * steps + 269 * outputs + 243 * inputs)
                        @wgmma_64x128x64_st8 slots 132 cost(1203000000 + 1205000000 * waves + 243900000 * wave_steps + 294 * tiles + 397800 * tile_steps + 50510000 * steps + 1134 * outputs + 4 * inputs)
                        @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1873000000 + 1595000000 * waves + 64920000 * wave_steps + 4483000 * tiles + 16450 * tile_steps + 6297 * outputs + 347 * inputs)
                        @wgmma_64x96x64_st9 slots 132 cost(757000000 + 996300000 * waves + 222400000 * wave_steps + 2260000 * tiles + 423300 * tile_steps + 22770000 * steps + 988 * outputs + 1 * inputs)
                        @wgmma_96x64x64_st9 slots 132 cost(1482000000 + 837800000 * waves + 182500000 * wave_steps + 953600 * tile_steps + 30640000 * steps + 1297 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(520700000 * waves + 167400000 * wave_steps + 43 * tiles + 681600 * tile_steps + 1090 * outputs + 473 * inputs)
                        @wgmma_112x64x64_st8 slots 132 cost(1534000000 + 567800000 * waves + 270800000 * wave_steps + 2373000 * tiles + 204800 * tile_steps + 40120000 * steps + 662 * outputs + 85 * inputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(958000000 + 1357000000 * waves + 339100000 * wave_steps + 1072000 * tiles + 897800 * tile_steps + 39090000 * steps + 1203 * outputs)
                        @wgmma_64x128x64_st8 slots 132 cost(1310000000 + 806500000 * waves + 272800000 * wave_steps + 1112000 * tiles + 478600 * tile_steps + 40530000 * steps + 1278 * outputs + 77 * inputs)
                        @wgmma_64x96x64_st9 slots 132 cost(933000000 + 902900000 * waves + 228900000 * wave_steps + 1023000 * tiles + 131700 * tile_steps + 23870000 * steps + 231 * outputs + 141 * inputs)
                        @wgmma_80x64x64_st10 slots 132 cost(1600000000 + 1019000000 * waves + 158400000 * wave_steps + 3993000 * tiles + 7210 * tile_steps + 307400 * steps + 1082 * outputs + 176 * inputs)
                        @wgmma_96x64x64_st9 slots 132 cost(1513000000 + 682200000 * waves + 255400000 * wave_steps + 1020000 * tiles + 215400 * tile_steps + 45500000 * steps + 76 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 393216 {
                      gemm.cheapest {
                        @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(3877000000 * waves + 314400000 * wave_steps + 7612000 * tiles + 684900 * tile_steps + 31150000 * steps + 4571 * outputs)
                        @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(1619000000 + 804800000 * waves + 277400000 * wave_steps + 3259000 * tiles + 6733 * tile_steps + 165900 * steps + 5668 * outputs + 28 * inputs)
                        @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1173000000 + 1816000 * waves + 226200000 * wave_steps + 6012000 * tiles + 389200 * tile_steps + 72520000 * steps + 32 * inputs)
                        @wgmma_80x64x64_st10 slots 132 cost(132000000 + 3700000000 * waves + 163600000 * wave_steps + 6795000 * tiles + 26550 * tile_steps + 9911000 * steps + 2594 * outputs + 41 * inputs)
                        @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(2061000000 + 4450000000 * waves + 227100000 * wave_steps + 987500 * tiles + 614800 * tile_steps + 11160000 * steps + 685 * outputs + 27 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_112x64x64_st8 slots 132 cost(2582000000 * waves + 202600000 * wave_steps + 1954000 * tiles + 664600 * tile_steps + 27070000 * steps + 3613 * outputs)
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2087200000 + 4084000000 * waves + 270900000 * wave_steps + 7579000 * tiles + 724100 * tile_steps + 7551000 * steps + 4053 * outputs + 102 * inputs)
                        @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(1796200000 + 2731000000 * waves + 358500000 * wave_steps + 4179000 * tiles + 47010 * tile_steps + 13000000 * steps + 5086 * outputs + 144 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(1463200000 + 6943000000 * waves + 294700000 * wave_steps + 11590000 * tiles + 928600 * tile_steps + 25420000 * steps + 1409 * outputs + 124 * inputs)
                        @wgmma_128x160x64_sk3_f1_wg2_st5 slots 132 cost(1780200000 + 4607000000 * waves + 335000000 * wave_steps + 2351000 * tiles + 204200 * tile_steps + 19330000 * steps + 6590 * outputs + 165 * inputs)
                        @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(1420200000 + 2427000000 * waves + 351600000 * wave_steps + 7668000 * tiles + 165300 * tile_steps + 997100 * steps + 2616 * outputs + 114 * inputs)
                        @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(901200000 + 2411000000 * waves + 309500000 * wave_steps + 10750000 * tiles + 6579 * tile_steps + 5075 * outputs + 178 * inputs)
                        @wgmma_96x64x64_st9 slots 132 cost(263500000 + 883200000 * waves + 205800000 * wave_steps + 565200 * tile_steps + 43060000 * steps + 119 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1048576 {
                  gemm.range m mod 64 upto 0 {
                    gemm.cheapest {
                      @wgmma_112x64x64_st8 slots 132 cost(20450000000 + 16860000000 * waves + 1393000000 * wave_steps + 667400 * tile_steps + 520900000 * steps + 37 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(26410000000 + 45250000000 * waves + 1753000000 * wave_steps + 104300000 * tiles + 30070 * outputs + 2049 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(60760000000 + 49450000000 * waves + 2047000000 * wave_steps + 192400000 * tiles + 406000 * tile_steps + 323400 * steps + 10650 * outputs + 2099 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(6200000000 + 40150000000 * waves + 1849000000 * wave_steps + 21880000 * tiles + 3260000 * tile_steps + 275200000 * steps + 3474 * outputs + 213 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(15390000000 + 17540000000 * waves + 1873000000 * wave_steps + 987300 * tiles + 1248000 * tile_steps + 259800000 * steps + 2250 * outputs)
                      @wgmma_64x160x64_st6 slots 132 cost(18470000000 + 16780000000 * waves + 1860000000 * wave_steps + 50460000 * tiles + 1989000 * tile_steps + 191000000 * steps + 4264 * outputs + 415 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(35820000000 + 15540000000 * waves + 1300000000 * wave_steps + 8915000 * tiles + 410600 * tile_steps + 1016000000 * steps + 25730 * outputs + 243 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(21600000000 * waves + 1389000000 * wave_steps + 60970000 * tiles + 1788 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_112x64x64_st8 slots 132 cost(1205000000 * waves + 175500000 * wave_steps + 2580000 * tiles + 445300 * tile_steps + 10740000 * steps + 1279 * outputs + 134 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(446000000 + 3519000000 * waves + 252600000 * wave_steps + 15720000 * tiles + 58730 * tile_steps + 3441 * outputs + 163 * inputs)
                      @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(2918000000 + 4362000000 * waves + 274400000 * wave_steps + 13050000 * tiles + 2814 * outputs + 239 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(1646000000 + 762400000 * waves + 279500000 * wave_steps + 2831000 * tiles + 227800 * tile_steps + 28490000 * steps + 1763 * outputs + 51 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(697000000 + 1244000000 * waves + 195200000 * wave_steps + 745500 * tiles + 555400 * tile_steps + 41550000 * steps + 401 * outputs + 76 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1560000000 + 1422000000 * waves + 273300000 * wave_steps + 177900 * tiles + 312100 * tile_steps + 34540000 * steps + 15 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(1226000000 + 1118000000 * waves + 309500000 * wave_steps + 72100 * tiles + 469200 * tile_steps + 50320000 * steps + 1008 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range k mod 32 upto 0 {
                    gemm.range m upto 8192 {
                      gemm.cheapest {
                        @wgmma_112x128x64_wg2_st6 slots 132 cost(2016000000 + 2196000000 * waves + 262100000 * wave_steps + 3112000 * tiles + 260600 * tile_steps + 32740000 * steps + 123 * outputs + 3 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(2048000000 + 2282000000 * waves + 274900000 * wave_steps + 1451000 * tiles + 313700 * tile_steps + 33750000 * steps + 423 * outputs + 54 * inputs)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(2386000000 + 2295000000 * waves + 295400000 * wave_steps + 2934000 * tiles + 559000 * tile_steps + 31750000 * steps + 444 * outputs + 20 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(506000000 + 5769000000 * waves + 337900000 * wave_steps + 16730000 * tiles + 21630 * tile_steps + 2232 * outputs + 118 * inputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(2107000000 + 2036000000 * waves + 260400000 * wave_steps + 2047000 * tiles + 143800 * tile_steps + 23050000 * steps + 27 * inputs)
                        @wgmma_160x128x64_wg2_st5 slots 132 cost(2080000000 + 2442000000 * waves + 326800000 * wave_steps + 3432000 * tiles + 630200 * tile_steps + 32050000 * steps + 686 * outputs)
                        @wgmma_64x160x64_st6 slots 132 cost(1794000000 * waves + 233600000 * wave_steps + 2747000 * tiles + 207200 * tile_steps + 5053000 * steps + 932 * outputs + 31 * inputs)
                        @wgmma_96x128x64_wg2_st6 slots 132 cost(1093000000 + 1718000000 * waves + 253100000 * wave_steps + 3553000 * tiles + 94780 * tile_steps + 18420000 * steps + 692 * outputs + 9 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_112x64x64_st8 slots 132 cost(23260000000 * waves + 1211000000 * wave_steps + 738 * tile_steps + 681400000 * steps + 28340 * outputs + 424 * inputs)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(36770000000 + 41360000000 * waves + 1853000000 * wave_steps + 249800000 * tiles + 8706000 * tile_steps + 3099000 * steps + 1003 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(51510000000 + 54790000000 * waves + 2286000000 * wave_steps + 223700000 * tiles + 10560000 * tile_steps + 502700000 * steps + 23 * outputs)
                        @wgmma_128x192x64_wg2 slots 132 cost(48460000000 + 38890000000 * waves + 2392000000 * wave_steps + 365100000 * tiles + 12950000 * tile_steps + 502600000 * steps + 2493 * outputs + 68 * inputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(18250000000 + 42520000000 * waves + 1532000000 * wave_steps + 48050000 * tiles + 115200000 * steps + 12660 * outputs + 2365 * inputs)
                        @wgmma_160x128x64_wg2_st5 slots 132 cost(38520000000 + 55860000000 * waves + 2038000000 * wave_steps + 75780 * tiles + 434600000 * steps + 11990 * outputs + 1622 * inputs)
                        @wgmma_160x64x64_st6 slots 132 cost(51850000000 * waves + 1647000000 * wave_steps + 190600000 * tiles + 2988000 * tile_steps + 1594 * outputs + 627 * inputs)
                        @wgmma_96x64x64_st9 slots 132 cost(4478000000 + 18610000000 * waves + 1087000000 * wave_steps + 74390000 * tiles + 2465000 * tile_steps + 202000000 * steps + 18830 * outputs + 176 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 1572864 {
                      gemm.range k upto 2048 {
                        gemm.cheapest {
                          @wgmma_112x128x64_wg2_st6 slots 132 cost(2075000000 + 1703000000 * waves + 353500000 * wave_steps + 232700 * tile_steps + 52220000 * steps + 450 * outputs + 78 * inputs)
                          @wgmma_128x128x64_wg2_st6 slots 132 cost(1519000000 + 1597000000 * waves + 399600000 * wave_steps + 1209000 * tiles + 365700 * tile_steps + 46160000 * steps + 887 * outputs + 116 * inputs)
                          @wgmma_128x96x64_wg2_st6 slots 132 cost(1685000000 + 1484000000 * waves + 287100000 * wave_steps + 461600 * tiles + 937400 * tile_steps + 21260000 * steps + 74 * inputs)
                          @wgmma_160x64x64_st6 slots 132 cost(843000000 + 1018000000 * waves + 301500000 * wave_steps + 1266000 * tiles + 923100 * tile_steps + 42590000 * steps + 1054 * outputs + 156 * inputs)
                          @wgmma_64x128x64_st8 slots 132 cost(1114000000 + 904900000 * waves + 260400000 * wave_steps + 1606000 * tiles + 227600 * tile_steps + 1202 * outputs)
                          @wgmma_64x160x64_st6 slots 132 cost(1342000000 * waves + 279800000 * wave_steps + 2662000 * tiles + 148100 * tile_steps + 158200 * steps + 1198 * outputs + 162 * inputs)
                          @wgmma_96x128x64_wg2_st6 slots 132 cost(1802000000 + 1424000000 * waves + 262000000 * wave_steps + 285300 * tiles + 675700 * tile_steps + 38860000 * steps + 710 * outputs + 8 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_112x128x64_wg2_st6 slots 132 cost(1268000000 + 1382000000 * waves + 302800000 * wave_steps + 2245 * tiles + 736800 * tile_steps + 37560000 * steps + 4123 * outputs + 58 * inputs)
                          @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(2900000000 + 3898000000 * waves + 367000000 * wave_steps + 11270000 * tiles + 2252 * outputs + 160 * inputs)
                          @wgmma_128x96x64_wg2_st6 slots 132 cost(336000000 * wave_steps + 29340000 * tiles + 342000 * tile_steps + 33890000 * steps + 70 * inputs)
                          @wgmma_160x64x64_st6 slots 132 cost(2080000000 + 712700000 * waves + 283000000 * wave_steps + 2720000 * tiles + 630500 * tile_steps + 55050000 * steps + 235 * outputs)
                          @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(1289000000 + 5264000000 * waves + 313100000 * wave_steps + 4650000 * tiles + 583300 * tile_steps + 4008000 * steps + 3756 * outputs + 225 * inputs)
                          @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(1572000000 + 7810000000 * waves + 397800000 * wave_steps + 26110000 * tiles + 495700 * tile_steps + 3159 * outputs + 152 * inputs)
                          @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(1544000000 + 7126000000 * waves + 472400000 * wave_steps + 15800000 * tiles + 1110000 * tile_steps + 7893000 * steps + 4414 * outputs + 91 * inputs)
                          @wgmma_96x128x64_wg2_st6 slots 132 cost(12050000 + 10970000 * waves + 330000000 * wave_steps + 389300 * tiles + 457200 * tile_steps + 51970000 * steps + 2854 * outputs + 43 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(2455640000 + 257800000 * waves + 170500000 * wave_steps + 664400 * tiles + 614800 * tile_steps + 27610000 * steps + 824 * outputs + 382 * inputs)
                        @wgmma_112x128x64_wg2_st6 slots 132 cost(676640000 + 1850000000 * waves + 320900000 * wave_steps + 2166000 * tiles + 541300 * tile_steps + 32990000 * steps + 804 * outputs + 63 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(1827640000 + 1701000000 * waves + 284200000 * wave_steps + 21620 * tiles + 1388000 * tile_steps + 27750000 * steps + 761 * outputs + 45 * inputs)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(3904640000 + 1841000000 * waves + 249100000 * wave_steps + 248300 * tiles + 1813000 * tile_steps + 40660000 * steps + 127 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(3226640000 + 1324000000 * waves + 374000000 * wave_steps + 2236000 * tile_steps + 79220000 * steps + 452 * outputs + 145 * inputs)
                        @wgmma_160x128x64_wg2_st5 slots 132 cost(3574640000 + 2310000000 * waves + 296300000 * wave_steps + 7221000 * tiles + 1787000 * tile_steps + 25750000 * steps + 1172 * outputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(5715000000 * waves + 442700000 * wave_steps + 19070000 * tiles + 20500 * tile_steps + 3818 * outputs + 120 * inputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(1507640000 + 5992000000 * waves + 471500000 * wave_steps + 22560000 * tiles + 4352 * tile_steps + 4367 * outputs + 109 * inputs)
                      }
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range k mod 2 upto 0 {
              gemm.cheapest {
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3540000000 + 234300000 * waves + 260200000 * wave_steps + 801800 * tile_steps + 42980000 * steps + 2174 * outputs + 150 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(3272000000 + 459700000 * waves + 233600000 * wave_steps + 416800 * tiles + 363600 * tile_steps + 91090000 * steps)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6175000000 + 812400000 * waves + 453700000 * wave_steps + 380900000 * steps + 616 * outputs + 454 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(7697000000 + 13050000 * waves + 153600000 * wave_steps + 99150 * tiles + 53840 * tile_steps + 3497000000 * steps + 6627 * outputs + 327 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(12880000 * waves + 157600000 * wave_steps + 98100 * tiles + 80330 * tile_steps + 3916000000 * steps + 6983 * outputs + 484 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(14939000000 + 339500000 * waves + 348300000 * wave_steps + 1573000 * tiles + 757300 * tile_steps + 122600000 * steps + 26220 * outputs + 641 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3331000000 + 136000000 * waves + 484400000 * wave_steps + 292900 * tiles + 617800 * tile_steps + 395700000 * steps + 4100 * outputs + 334 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3408000000 + 987300000 * waves + 438900000 * wave_steps + 1545000 * tiles + 773200 * tile_steps + 398400000 * steps + 233 * outputs + 407 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3097000000 + 1659000000 * waves + 639100000 * wave_steps + 6949 * tiles + 224800 * tile_steps + 430900000 * steps + 803 * outputs + 201 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(5294000000 + 25030000 * waves + 172200000 * wave_steps + 190800 * tiles + 16840 * tile_steps + 2021000000 * steps + 12990 * outputs + 263 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(5945000 * waves + 15140000 * wave_steps + 45500 * tiles + 1356000 * tile_steps + 5761000000 * steps + 2482 * outputs + 764 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(4444000000 + 169200000 * waves + 396700000 * wave_steps + 234400 * tiles + 215600 * tile_steps + 243900000 * steps + 1980 * outputs + 600 * inputs)
                @tiled_64x64x16 slots 132 cost(2616000000 + 299500000 * waves + 400600000 * wave_steps + 1202000 * tiles + 1642000 * tile_steps + 478500000 * steps)
              }
            }
          }
        } otherwise {
          gemm.range k mod 8 upto 0 {
            gemm.range n upto 1536 {
              gemm.range n upto 512 {
                gemm.range n upto 128 {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @wgmma_112x64x64_st8 slots 132 cost(46426900000 + 10790000000 * waves + 501800000 * wave_steps + 30050000 * tiles + 2300000 * tile_steps + 633400000 * steps + 9648 * outputs + 5162 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(6137900000 + 8736000000 * waves + 951300000 * wave_steps + 22510000 * tiles + 4093000 * tile_steps + 5081000000 * steps + 2625 * outputs + 6624 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(3331900000 + 11920000000 * waves + 3064000000 * wave_steps + 69550000 * tiles + 54250000 * tile_steps + 5412000 * steps + 3912 * outputs + 556 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(7332900000 + 756700000 * waves + 964000000 * wave_steps + 66710000 * tiles + 3445000 * tile_steps + 4293000000 * steps + 5004 * outputs + 5718 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(9776900000 + 14140000000 * waves + 4945000000 * wave_steps + 52170000 * tiles + 60230000 * tile_steps + 13960000 * steps + 539 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(29156900000 + 5211000000 * waves + 4903000000 * wave_steps + 102200000 * tiles + 70470000 * tile_steps + 918200000 * steps + 2780 * outputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(157200000 * waves + 206900000 * wave_steps + 8757000 * tiles + 11040000 * tile_steps + 5328000 * steps + 7628 * outputs + 4978 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(78596900000 + 7531000000 * waves + 759000000 * wave_steps + 22500000 * tiles + 758200 * tile_steps + 1444000000 * steps + 9968 * outputs + 4751 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_112x64x64_st8 slots 132 cost(43920000000 + 35620000000 * waves + 1015000000 * wave_steps + 32090000 * tiles + 2946000 * tile_steps + 1491000000 * steps + 60380 * outputs + 5015 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(249000000000 + 57440000000 * waves + 2632000000 * wave_steps + 166700000 * tiles + 31340000 * tile_steps + 1675000000 * steps + 5117 * outputs + 633 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(280500000000 + 34850000000 * waves + 1890000000 * wave_steps + 199200000 * tiles + 300400 * tile_steps + 2393000000 * steps + 25800 * outputs + 4686 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(148600000000 + 39880000000 * waves + 959000000 * wave_steps + 308100000 * tiles + 3300000 * tile_steps + 5079 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(49810000000 + 115100000000 * waves + 2966000000 * wave_steps + 522000000 * tiles + 55690000 * tile_steps + 851700000 * steps)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(7181000000 * waves + 947900000 * wave_steps + 53020000 * tiles + 4170000 * tile_steps + 47860000 * steps + 20690 * outputs + 4895 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 384 {
                    gemm.range n upto 256 {
                      gemm.range n upto 192 {
                        gemm.cheapest {
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(18194000000 + 8403000000 * waves + 3483000000 * wave_steps + 97520000 * tiles + 1586000 * tile_steps + 9361 * outputs + 4656 * inputs)
                          @wgmma_128x192x64_wg2 slots 132 cost(16200000000 * waves + 3736000000 * wave_steps + 93160000 * tiles + 24210000 * tile_steps + 130600000 * steps + 10110 * outputs + 2507 * inputs)
                          @wgmma_176x192x64_wg3 slots 132 cost(85274000000 + 45160000000 * waves + 3965000000 * wave_steps + 31950000 * tiles + 36530000 * tile_steps + 419000000 * steps + 1646 * outputs + 1527 * inputs)
                          @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(191274000000 + 78830000000 * waves + 1731000000 * wave_steps + 85050000 * tiles + 19940 * tile_steps + 5281000000 * steps + 12160 * outputs + 4129 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(6624000000 + 33110000000 * waves + 4306000000 * wave_steps + 22180000 * tiles + 842400 * tile_steps + 2226000000 * steps + 242 * outputs + 4892 * inputs)
                          @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(211474000000 + 63670000000 * waves + 4666000000 * wave_steps + 279200000 * tiles + 35940000 * tile_steps + 2563000000 * steps + 11880 * outputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(10374000000 + 37870000000 * waves + 3695000000 * wave_steps + 57270000 * tiles + 20600000 * tile_steps + 1240000000 * steps + 6139 * inputs)
                          @wgmma_64x160x64_st6 slots 132 cost(12104000000 + 8657000000 * waves + 1725000000 * wave_steps + 8729000 * tiles + 1435000 * tile_steps + 1007000000 * steps + 6025 * outputs + 4573 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_64x64x32 slots 132 cost(7240000000 + 541400000 * waves + 1487000000 * wave_steps + 46900000 * tiles + 4687000 * tile_steps + 363500000 * steps + 1340 * outputs + 3312 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(11350000000 + 37130000000 * waves + 4009000000 * wave_steps + 12650000 * tiles + 1640000 * tile_steps + 659600000 * steps + 485 * outputs + 3940 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(19440000000 + 31250000000 * waves + 4493000000 * wave_steps + 52650000 * tiles + 3684000 * tile_steps + 495800000 * steps + 1007 * outputs + 3626 * inputs)
                          @wgmma_144x256x64_wg2 slots 132 cost(32540000000 + 62250000000 * waves + 4831000000 * wave_steps + 124700000 * tiles + 31050000 * tile_steps + 336500000 * steps + 14590 * outputs + 404 * inputs)
                          @wgmma_160x128x64_wg2_st5 slots 132 cost(14880000000 + 35110000000 * waves + 3286000000 * wave_steps + 20400000 * tiles + 18100000 * tile_steps + 477600000 * steps + 338 * inputs)
                          @wgmma_176x256x64_wg2 slots 132 cost(69650000000 + 71490000000 * waves + 5704000000 * wave_steps + 402700000 * tiles + 36400000 * tile_steps + 194900000 * steps + 19690 * outputs + 43 * inputs)
                          @wgmma_192x128x64_wg2 slots 132 cost(38320000000 * waves + 3942000000 * wave_steps + 8546000 * tiles + 25140000 * tile_steps + 208600000 * steps + 4953 * outputs)
                          @wgmma_224x128x64_wg2 slots 132 cost(17120000000 + 46160000000 * waves + 3509000000 * wave_steps + 38840000 * tiles + 30540000 * tile_steps + 589700000 * steps + 110 * outputs + 860 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(1233000000 + 2070000000 * waves + 319900000 * wave_steps + 4444000 * tiles + 287500 * tile_steps + 81870000 * steps + 295 * outputs + 61 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(1569000000 + 2368000000 * waves + 394000000 * wave_steps + 4904000 * tiles + 252000 * tile_steps + 43270000 * steps + 165 * outputs + 84 * inputs)
                        @wgmma_128x192x64_wg2 slots 132 cost(1754000000 + 1707000000 * waves + 427100000 * wave_steps + 11200000 * tiles + 678600 * tile_steps + 16050000 * steps + 150 * outputs + 66 * inputs)
                        @wgmma_160x128x64_wg2_st5 slots 132 cost(2208000000 * waves + 362500000 * wave_steps + 3629000 * tiles + 575400 * tile_steps + 5764000 * steps + 569 * outputs + 11 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(1972000000 + 4091000000 * waves + 576600000 * wave_steps + 6983000 * tiles + 67630 * tile_steps + 104900000 * steps + 92 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(2580000000 + 2321000000 * waves + 536300000 * wave_steps + 376000 * tile_steps + 71220000 * steps + 510 * outputs + 52 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(1726000000 + 2526000000 * waves + 518000000 * wave_steps + 36580 * tiles + 878000 * tile_steps + 3944000 * steps + 462 * outputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(240000000 + 5433000000 * waves + 573300000 * wave_steps + 22970000 * tiles + 1396000 * tile_steps + 559 * outputs + 70 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x208x64_wg2 slots 132 cost(3962000000 + 2290000000 * waves + 494400000 * wave_steps + 3899000 * tiles + 87630 * tile_steps + 66450000 * steps + 290 * outputs + 115 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(4483000000 + 2217000000 * waves + 504800000 * wave_steps + 4883000 * tiles + 144200 * tile_steps + 59660000 * steps + 303 * outputs + 167 * inputs)
                      @wgmma_144x256x64_wg2 slots 132 cost(3744000000 + 3042000000 * waves + 670900000 * wave_steps + 168500 * tiles + 101700 * tile_steps + 35350000 * steps + 616 * outputs + 155 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(3004000000 * waves + 358800000 * wave_steps + 1737000 * tiles + 625900 * tile_steps + 717 * outputs + 112 * inputs)
                      @wgmma_176x256x64_wg2 slots 132 cost(3969000000 + 4039000000 * waves + 693000000 * wave_steps + 5316000 * tiles + 1332000 * tile_steps + 87590000 * steps + 275 * outputs + 101 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(2084000000 + 2244000000 * waves + 470700000 * wave_steps + 1637000 * tiles + 352900 * tile_steps + 760 * outputs + 101 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(6273000000 + 3980000000 * waves + 569800000 * wave_steps + 1768000 * tiles + 496800 * tile_steps + 82760000 * steps + 25 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(4454000000 + 3213000000 * waves + 485300000 * wave_steps + 5239000 * tiles + 1139000 * tile_steps + 54990000 * steps + 140 * outputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 3145728 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(1099000000 + 398100000 * waves + 160000000 * wave_steps + 307200 * tiles + 549100 * tile_steps + 19280000 * steps + 169 * outputs + 16 * inputs)
                    @wgmma_128x144x64_wg2_st5 slots 132 cost(481000000 + 2225000000 * waves + 351100000 * wave_steps + 2142000 * tiles + 538800 * tile_steps)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(356000000 + 2279000000 * waves + 403700000 * wave_steps + 1795000 * tiles + 302500 * tile_steps + 24990000 * steps + 397 * outputs + 183 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(976000000 + 2360000000 * waves + 433000000 * wave_steps + 386900 * tiles + 944400 * tile_steps + 24480000 * steps + 282 * outputs + 34 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(1638000000 + 1478000000 * waves + 516500000 * wave_steps + 11000000 * tiles + 689500 * tile_steps + 29220000 * steps + 79 * outputs + 64 * inputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(576000000 + 2727000000 * waves + 551100000 * wave_steps + 3640000 * tiles + 670800 * tile_steps + 27250000 * steps + 487 * outputs + 166 * inputs)
                    @wgmma_160x128x64_wg2_st5 slots 132 cost(1772000000 * waves + 380200000 * wave_steps + 442600 * tiles + 809800 * tile_steps + 21230000 * steps + 670 * outputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(3641000000 + 4224000000 * waves + 615800000 * wave_steps + 8088000 * tiles + 586 * tile_steps + 22290000 * steps + 2379 * outputs + 49 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 6291456 {
                    gemm.cheapest {
                      @wgmma_128x208x64_wg2 slots 132 cost(3629000000 * waves + 587600000 * wave_steps + 8518000 * tiles + 245100 * tile_steps + 75 * outputs + 22 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(928000000 + 3165000000 * waves + 559900000 * wave_steps + 11970000 * tiles + 429300 * tile_steps + 79 * outputs + 140 * inputs)
                      @wgmma_176x192x64_wg3 slots 132 cost(1731000000 + 4292000000 * waves + 571200000 * wave_steps + 952900 * tiles + 1103000 * tile_steps + 11630000 * steps + 77 * outputs + 132 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(2317000000 + 2751000000 * waves + 355300000 * wave_steps + 4787000 * tiles + 679100 * tile_steps + 287000000 * steps + 39 * outputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(2377000000 + 4468000000 * waves + 640200000 * wave_steps + 5611 * tiles + 886300 * tile_steps + 49680000 * steps + 119 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(772000000 + 3405000000 * waves + 632400000 * wave_steps + 6428000 * tiles + 394600 * tile_steps + 18270000 * steps + 192 * outputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(1864000000 + 3723000000 * waves + 626500000 * wave_steps + 1546000 * tiles + 2139000 * tile_steps + 35380000 * steps + 435 * outputs + 34 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(2103000000 + 4719000000 * waves + 657400000 * wave_steps + 2675000 * tiles + 2740000 * tile_steps + 26450000 * steps + 297 * outputs + 98 * inputs)
                    }
                  } otherwise {
                    gemm.range n upto 768 {
                      gemm.cheapest {
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(7856000000 + 2548000000 * waves + 346300000 * wave_steps + 3471000 * tiles + 1014000 * tile_steps + 73920000 * steps + 110 * inputs)
                        @wgmma_128x192x64_wg2 slots 132 cost(1040000000 + 1891000000 * waves + 400100000 * wave_steps + 4563000 * tiles + 665600 * tile_steps + 235100000 * steps + 478 * outputs + 185 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(2385000000 * waves + 522200000 * wave_steps + 6888000 * tiles + 176800 * tile_steps + 155200000 * steps + 415 * outputs + 240 * inputs)
                        @wgmma_160x128x64_wg2_st5 slots 132 cost(4757000000 + 1223000000 * waves + 288000000 * wave_steps + 1858000 * tiles + 1120000 * tile_steps + 688 * outputs + 234 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(5402000000 + 3156000000 * waves + 558400000 * wave_steps + 5711000 * tiles + 728800 * tile_steps + 68720000 * steps + 32 * outputs + 223 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(1434000000 + 1671000000 * waves + 615800000 * wave_steps + 17720000 * tiles + 549200 * tile_steps + 72440000 * steps + 359 * outputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(2658000000 + 6763000000 * waves + 584900000 * wave_steps + 3061000 * tiles + 203200 * tile_steps + 209500000 * steps + 141 * outputs + 265 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(4331000000 + 2214000000 * waves + 496900000 * wave_steps + 1299000 * tiles + 946000 * tile_steps + 13910000 * steps + 428 * outputs + 171 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x208x64_wg2 slots 132 cost(1138000000 + 3162000000 * waves + 461200000 * wave_steps + 1353000 * tiles + 1379000 * tile_steps + 51530000 * steps + 201 * outputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(2907000000 + 2884000000 * waves + 499500000 * wave_steps + 3877000 * tiles + 1364000 * tile_steps + 59480000 * steps + 42 * outputs + 6 * inputs)
                        @wgmma_176x192x64_wg3 slots 132 cost(4099000000 + 3142000000 * waves + 586600000 * wave_steps + 420900 * tiles + 1064000 * tile_steps + 105000000 * steps + 134 * outputs + 108 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(3158000000 + 3050000000 * waves + 546300000 * wave_steps + 2541000 * tiles + 720400 * tile_steps + 129300000 * steps + 167 * outputs + 240 * inputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(20190000000 + 4714000000 * waves + 548800000 * wave_steps + 17210000 * tiles + 22130 * tile_steps + 28380000 * steps + 2533 * outputs + 231 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(4721000000 + 2642000000 * waves + 709800000 * wave_steps + 8727000 * tiles + 626100 * tile_steps + 286 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(3840000000 + 2756000000 * waves + 516500000 * wave_steps + 130000 * tiles + 1331000 * tile_steps + 52640000 * steps + 168 * outputs + 58 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(6137000000 * waves + 824600000 * wave_steps + 18450000 * tiles + 1317000 * tile_steps + 90210000 * steps + 508 * outputs + 97 * inputs)
                      }
                    }
                  }
                }
              }
            } otherwise {
              gemm.range k upto 4096 {
                gemm.range m * n * batch upto 12582912 {
                  gemm.range m * n * batch upto 3145728 {
                    gemm.cheapest {
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(1352000000 * waves + 398500000 * wave_steps + 8572000 * tiles + 160300 * tile_steps + 22650 * steps + 747 * outputs + 239 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(988200000 + 2303000000 * waves + 352000000 * wave_steps + 30060 * tiles + 469500 * tile_steps + 29640000 * steps + 1091 * outputs + 165 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(2276200000 + 2815000000 * waves + 445200000 * wave_steps + 10670 * tiles + 636400 * tile_steps + 81280000 * steps + 170 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(1921200000 + 2541000000 * waves + 481800000 * wave_steps + 92900 * tiles + 812900 * tile_steps + 52160000 * steps + 437 * outputs + 308 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(2132200000 + 2828000000 * waves + 537800000 * wave_steps + 357400 * tiles + 885600 * tile_steps + 72060000 * steps + 317 * outputs + 252 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(541200000 + 1952000000 * waves + 349100000 * wave_steps + 6092000 * tiles + 820000 * tile_steps + 733 * outputs + 75 * inputs)
                      @wgmma_176x192x64_wg3 slots 132 cost(2361200000 + 3327000000 * waves + 569900000 * wave_steps + 3467000 * tiles + 1665000 * tile_steps + 75210000 * steps + 112 * outputs + 92 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(1594200000 + 2540000000 * waves + 462500000 * wave_steps + 704400 * tiles + 1266000 * tile_steps + 52840000 * steps + 524 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x208x64_wg2 slots 132 cost(1067000000 + 2778000000 * waves + 491300000 * wave_steps + 2914000 * tiles + 798900 * tile_steps + 15990000 * steps + 27 * outputs + 46 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(1240000000 + 3161000000 * waves + 501400000 * wave_steps + 918500 * tile_steps + 25340000 * steps + 82 * outputs + 114 * inputs)
                      @wgmma_144x256x64_wg2 slots 132 cost(842000000 + 3270000000 * waves + 639600000 * wave_steps + 3626000 * tiles + 1475000 * tile_steps + 69080000 * steps + 247 * outputs + 55 * inputs)
                      @wgmma_176x192x64_wg3 slots 132 cost(1669000000 + 3247000000 * waves + 611400000 * wave_steps + 3532000 * tiles + 772600 * tile_steps + 31610000 * steps + 63 * inputs)
                      @wgmma_176x256x64_wg2 slots 132 cost(359000000 + 5163000000 * waves + 634300000 * wave_steps + 3268000 * tile_steps + 2210000 * steps + 63 * outputs + 127 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(1527000000 + 2910000000 * waves + 597600000 * wave_steps + 573600 * tiles + 562100 * tile_steps + 23570000 * steps + 124 * outputs + 92 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(1144000000 + 3161000000 * waves + 665400000 * wave_steps + 978900 * tiles + 762900 * tile_steps + 48840000 * steps + 208 * outputs + 137 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(5018000000 * waves + 757700000 * wave_steps + 3510000 * tiles + 2930000 * tile_steps + 268 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x224x64_wg2 slots 132 cost(923200000 + 2529000000 * waves + 447000000 * wave_steps + 526700 * tiles + 1479000 * tile_steps + 103 * outputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(1664000000 * waves + 526700000 * wave_steps + 12520000 * tiles + 709600 * tile_steps + 381400000 * steps + 32 * outputs + 168 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(1124000000 + 2171000000 * waves + 586200000 * wave_steps + 4993000 * tiles + 632200 * tile_steps + 30940000 * steps + 85 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(2276000000 + 1640000000 * waves + 753100000 * wave_steps + 9537000 * tiles + 19190 * steps + 82 * outputs + 145 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(4392000000 + 1095000000 * waves + 26170000 * wave_steps + 579400 * tiles + 1862000 * tile_steps + 502400000 * steps + 217 * outputs + 46 * inputs)
                  }
                }
              } otherwise {
                gemm.range k mod 32 upto 0 {
                  gemm.cheapest {
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(2946000000 * waves + 325500000 * wave_steps + 21550000 * tiles + 1725000 * tile_steps + 6294000 * steps + 1536 * outputs + 198 * inputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(2827000000 + 2418000000 * waves + 467000000 * wave_steps + 1896000 * tile_steps + 70100000 * steps)
                    @wgmma_144x256x64_wg2 slots 132 cost(1012000000 + 4198000000 * waves + 603000000 * wave_steps + 929000 * tiles + 1807000 * tile_steps + 158700000 * steps + 157 * outputs + 3 * inputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(11761000000 + 4454000000 * waves + 521900000 * wave_steps + 1568000 * tile_steps + 5318000 * steps + 201 * inputs)
                    @wgmma_176x256x64_wg2 slots 132 cost(8327000000 + 10680000000 * waves + 640100000 * wave_steps + 2044000 * tile_steps + 103100000 * steps + 215 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(7748000000 + 3784000000 * waves + 573700000 * wave_steps + 11200000 * tiles + 57380 * tile_steps + 232100000 * steps + 2885 * outputs + 312 * inputs)
                    @wgmma_256x160x64_wg2 slots 132 cost(6525000000 + 8572000000 * waves + 593500000 * wave_steps + 6998000 * tiles + 2155000 * tile_steps + 172 * outputs + 171 * inputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(9228000000 + 11230000000 * waves + 594300000 * wave_steps + 18890000 * tiles + 2214000 * tile_steps + 153500000 * steps + 235 * outputs + 526 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(1792000000 + 3737000000 * waves + 391400000 * wave_steps + 21580000 * tiles + 2340000 * tile_steps + 7950000 * steps + 1403 * outputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(5701000000 + 2539000000 * waves + 452400000 * wave_steps + 15630000 * tiles + 1834000 * tile_steps + 75740000 * steps + 721 * outputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(6382000000 + 2766000000 * waves + 525700000 * wave_steps + 1794000 * tile_steps + 13790000 * steps + 182 * inputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(7690000000 + 3491000000 * waves + 541300000 * wave_steps + 2325000 * tile_steps + 54420000 * steps + 127 * inputs)
                    @wgmma_176x256x64_wg2 slots 132 cost(10770000000 * waves + 608600000 * wave_steps + 16560000 * tiles + 4292000 * tile_steps + 2059 * outputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(7127000000 + 3186000000 * waves + 665700000 * wave_steps + 21760000 * tiles + 194900000 * steps + 2319 * outputs + 402 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(3364000000 + 6704000000 * waves + 579100000 * wave_steps + 10370000 * tiles + 2084000 * tile_steps + 84870000 * steps + 241 * outputs + 243 * inputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(4181000000 + 14270000000 * waves + 744200000 * wave_steps + 25290000 * tiles + 3775000 * tile_steps + 430800 * steps + 848 * outputs + 11 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 192 {
              gemm.range k upto 48 {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3236000000 + 2673000 * waves + 2673000 * wave_steps + 3289000 * tiles + 15310 * tile_steps + 13290000 * steps + 1700 * outputs + 161 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(901000000 + 26480000 * waves + 25070000 * wave_steps + 2965000 * tiles + 1595000 * tile_steps + 1723000000 * steps + 53 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(10306000000 + 1102000000 * waves + 110600000 * wave_steps + 849900 * tiles + 849900 * tile_steps + 4091000000 * steps + 1632 * outputs + 398 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(3741000000 + 1216000000 * waves + 720200000 * wave_steps + 872100 * tiles + 5150000 * tile_steps + 1424000 * steps + 718 * outputs + 405 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(5091000000 + 38290000 * waves + 28500000 * wave_steps + 1043000 * tiles + 3011000 * tile_steps + 1272000000 * steps + 1604 * outputs + 1274 * inputs)
                  @tiled_64x64x16 slots 132 cost(277100000 * waves + 94040000 * wave_steps + 306100 * tiles + 4021000 * tile_steps + 2313000000 * steps + 653 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(5024000000 + 3408000 * waves + 34830000 * wave_steps + 640200 * tiles + 3328000 * tile_steps + 11220000000 * steps + 2024 * outputs + 267 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(966100000 + 20370000 * waves + 303200000 * wave_steps + 977600 * tiles + 516500 * steps + 806 * outputs + 432 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(364300000 * waves + 186600000 * wave_steps + 419700 * tiles + 226300 * tile_steps + 212 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(11920000000 + 543900000 * waves + 536300000 * wave_steps + 1007000 * tile_steps + 1637000000 * steps + 1376 * outputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(13110000000 + 187500000 * waves + 36430000 * wave_steps + 10430000 * tiles + 2128000 * tile_steps + 1787000000 * steps + 1629 * outputs + 149 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(103600000000 + 93350000 * waves + 3195000 * wave_steps + 24200 * tiles + 24200 * tile_steps + 767400000 * steps + 812 * outputs + 608 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(73090000000 + 90860000 * waves + 2097000 * wave_steps + 15890 * tiles + 15890 * tile_steps + 308 * outputs + 774 * inputs)
                  @tiled_64x64x16 slots 132 cost(2504000000 + 317000000 * waves + 418700000 * wave_steps + 323600 * tiles + 74460 * tile_steps + 953500000 * steps + 622 * outputs + 1722 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(93290000 * waves + 518000000 * wave_steps + 708800 * tiles + 85760 * tile_steps + 764000000 * steps + 13531 * outputs + 242 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(7622000000 + 289700000 * waves + 78030000 * wave_steps + 2146000 * tiles + 2273000 * tile_steps + 707300000 * steps + 3133 * outputs + 93 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(6780000000 + 411000000 * waves + 255200000 * wave_steps + 2981000 * tiles + 261500 * tile_steps + 329700000 * steps)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(16100000000 + 318800000 * waves + 335500000 * wave_steps + 2303000 * tiles + 2467000 * tile_steps + 142800000 * steps + 2279 * outputs + 74 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(15040000000 + 503300000 * waves + 330500000 * wave_steps + 4066000 * tiles + 3336000 * tile_steps + 483000000 * steps + 1791 * outputs + 35 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(39330000000 + 38960000 * waves + 100500000 * wave_steps + 181200 * tiles + 22820 * tile_steps + 6678000000 * steps + 11031 * outputs + 508 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(34270000 * waves + 100700000 * wave_steps + 133000 * tiles + 32380 * tile_steps + 46460000000 * steps + 8111 * outputs + 745 * inputs)
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TT version 1 problem <f16, f16, f32, TT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st6_re2 tile [64, 16, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_224x128x64_wg2 tile [224, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg2 tile [192, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_160x128x64_wg2_st5 tile [160, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_112x128x64_wg2_st6 tile [112, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_96x128x64_wg2_st6 tile [96, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_176x192x64_wg3 tile [176, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_160x64x64_st6 tile [160, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_112x64x64_st8 tile [112, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_96x64x64_st9 tile [96, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_80x64x64_st10 tile [80, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_48x64x64_st13 tile [48, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 13, warpgroups = 1}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_176x256x64_wg2 tile [176, 256, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_160x256x64_wg2 tile [160, 256, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (k mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (k mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk3_f1_st8 tile [64, 128, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_sk8_f1_st8 tile [64, 128, 64] split_k 8 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk4_f1_st8 tile [64, 96, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2 tile [128, 160, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_sk3_f1_wg2 tile [128, 160, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk3_f1_wg2_st6 tile [128, 96, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk4_f1_wg2_st6 tile [128, 96, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x160x64_sk2_f1_wg3 tile [192, 160, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 160) * batch <= 546) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_144x128x64_sk2_f1_wg2_st5 tile [144, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 144) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_96x128x64_sk3_f1_wg2_st6 tile [96, 128, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 96) * ceildiv(n, 128) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [32, 152, 12464] -> @wgmma_64x64x64_sk8_f1_st12
        [65, 1072, 108] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
        [88, 1568, 112] -> @mma_64x64x32_la2_lb2
        [96, 4592, 664] -> @wgmma_112x64x64_st8
        [112, 1424, 1088] -> @wgmma_96x64x64_st9
        [152, 1720, 576] -> @wgmma_80x64x64_st10
        [152, 3544, 1200] -> @wgmma_112x64x64_st8
        [152, 3608, 312] -> @wgmma_80x64x64_st10
        [160, 2448, 928] -> @wgmma_96x64x64_st9
        [184, 704, 1744] -> @wgmma_48x64x64_st13
        [184, 3072, 8080] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [208, 1328, 352] -> @wgmma_112x64x64_st8
        [208, 1808, 2224] -> @wgmma_112x64x64_st8
        [216, 360, 72, 102] -> @wgmma_128x128x64_wg2_st6
        [224, 152, 1104] -> @wgmma_64x64x64_sk4_f1_st12
        [256, 1216, 1104] -> @wgmma_112x64x64_st8
        [280, 2064, 1280] -> @wgmma_112x64x64_st8
        [288, 2712, 4016] -> @wgmma_144x128x64_sk2_f1_wg2_st5
        [344, 448, 2096] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [392, 3872, 6480] -> @wgmma_160x128x64_wg2_st5
        [432, 2464, 1232] -> @wgmma_96x128x64_wg2_st6
        [448, 344, 1176] -> @wgmma_64x96x64_sk4_f1_st8
        [552, 648, 1184] -> @wgmma_80x64x64_st10
        [568, 9400, 4400] -> @wgmma_192x160x64_sk2_f1_wg3
        [664, 872, 1152] -> @wgmma_112x64x64_st8
        [696, 744, 1376] -> @wgmma_112x64x64_st8
        [704, 1024, 1232] -> @wgmma_64x128x64_st8
        [800, 272, 832] -> @wgmma_80x64x64_st10
        [800, 280, 8, 23] -> @mma_64x64x32
        [832, 30840, 464] -> @wgmma_176x192x64_wg3
        [848, 3528, 1472] -> @wgmma_224x128x64_wg2
        [856, 480, 944] -> @wgmma_112x64x64_st8
        [872, 1808, 2104] -> @wgmma_128x128x64_wg2_st6
        [880, 5384, 2584] -> @wgmma_176x256x64_wg2
        [912, 512, 2560] -> @wgmma_80x64x64_st10
        [1080, 5152, 136] -> @wgmma_192x128x64_wg2
        [1376, 2264, 2792] -> @wgmma_224x128x64_wg2
        [1499, 6, 4] -> @tiled_64x64x16
        [1512, 3360, 520] -> @wgmma_256x160x64_wg2
        [1760, 3592, 6696] -> @wgmma_192x192x64_sk2_f1_wg3
        [1848, 3912, 2344] -> @wgmma_128x256x64_wg2
        [1912, 1440, 2728] -> @wgmma_128x208x64_wg2
        [2048, 376, 2304] -> @wgmma_96x64x64_st9
        [2064, 232, 688] -> @wgmma_80x64x64_st10
        [2224, 848, 5312] -> @wgmma_160x128x64_wg2_st5
        [2248, 328, 896] -> @wgmma_160x64x64_st6
        [2272, 6432, 672] -> @wgmma_256x160x64_wg2
        [2304, 72, 2304] -> @wgmma_64x128x64_sk3_f1_st8
        [2496, 328, 6496] -> @wgmma_144x128x64_sk2_f1_wg2_st5
        [2504, 512, 4128] -> @wgmma_128x128x64_wg2_st6
        [2560, 328, 13568] -> @wgmma_144x128x64_sk2_f1_wg2_st5
        [3072, 136, 15872] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [3328, 424, 2048] -> @wgmma_128x128x64_wg2_st6
        [3328, 592, 2816] -> @wgmma_144x128x64_sk2_f1_wg2_st5
        [3360, 1136, 64] -> @wgmma_160x64x64_st6
        [3704, 192, 1168] -> @wgmma_112x64x64_st8
        [4096, 72, 9728] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [4352, 168, 6144] -> @wgmma_144x128x64_sk2_f1_wg2_st5
        [4568, 48, 14888] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [4608, 56, 3840] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [4608, 160, 2560] -> @wgmma_112x64x64_st8
        [4672, 112, 768] -> @wgmma_112x64x64_st8
        [4712, 280, 2096] -> @wgmma_128x96x64_sk3_f1_wg2_st6
        [4784, 104, 1304] -> @wgmma_80x64x64_st10
        [5296, 5568, 2456] -> @wgmma_176x192x64_wg3
        [5776, 104, 2984] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [6400, 64, 2816] -> @wgmma_80x64x64_st10
        [6656, 104, 12544] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [6656, 136, 15616] -> @wgmma_128x160x64_sk2_f1_wg2
        [6864, 3040, 896] -> @wgmma_128x256x64_wg2
        [6968, 5, 1920] -> @mma_64x64x64_sl2_st2_la1_lb1
        [7312, 160, 2600] -> @wgmma_128x160x64_sk2_f1_wg2
        [7424, 240, 8448] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [7488, 2080, 688] -> @wgmma_256x160x64_wg2
        [7680, 240, 5632] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [8320, 256, 3520] -> @wgmma_128x128x64_wg2_st6
        [8448, 88, 12288] -> @wgmma_96x128x64_sk3_f1_wg2_st6
        [8448, 176, 11776] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [8448, 224, 13056] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [8768, 7592, 168] -> @wgmma_128x256x64_wg2
        [9808, 8, 848] -> @wgmma_160x64x64_st6
        [10360, 2448, 3024] -> @wgmma_160x256x64_wg2
        [11520, 128, 10496] -> @wgmma_128x128x64_wg2_st6
        [12032, 392, 4608] -> @wgmma_192x160x64_sk2_f1_wg3
        [12032, 608, 13056] -> @wgmma_192x160x64_sk2_f1_wg3
        [17088, 3224, 128] -> @wgmma_128x256x64_wg2
        [17792, 272, 5184] -> @wgmma_192x160x64_sk2_f1_wg3
        [18304, 560, 6912] -> @wgmma_192x160x64_sk2_f1_wg3
        [18560, 256, 10688] -> @wgmma_176x256x64_wg2
        [18624, 240, 10816] -> @wgmma_176x256x64_wg2
        [26368, 400, 7040] -> @wgmma_160x128x64_wg2_st5
        [52800, 216, 4032] -> @wgmma_160x128x64_wg2_st5
      }
      gemm.range m * n * batch upto 196608 {
        gemm.range n mod 8 upto 0 {
          gemm.range k upto 1536 {
            gemm.range k mod 8 upto 0 {
              gemm.range m * n * batch upto 98304 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(18040000 * waves + 22160000 * wave_steps + 338500 * tiles + 138400 * tile_steps + 302 * outputs)
                  @mma_64x64x32 slots 132 cost(12200000 + 22680000 * waves + 21720000 * wave_steps + 70060 * tiles + 191700 * tile_steps + 12060000 * steps)
                  @wgmma_48x64x64_st13 slots 132 cost(110200000 + 66500000 * waves + 19430000 * wave_steps + 140000 * tiles + 134300 * tile_steps + 3127000 * steps + 610 * outputs + 4 * inputs)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(75300000 + 41070000 * waves + 19060000 * wave_steps + 89940 * tiles + 13420 * tile_steps + 1521000 * steps + 720 * outputs + 49 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(304100000 + 152900000 * waves + 5769000 * wave_steps + 534600 * tiles + 99680 * steps + 386 * outputs + 55 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32 slots 132 cost(252400000 * waves + 255300000 * wave_steps + 161200 * tiles + 808100 * tile_steps + 122300000 * steps + 73 * outputs + 152 * inputs)
                  @wgmma_160x64x64_st6 slots 132 cost(581000000 + 1516000000 * waves + 150400000 * wave_steps + 2915000 * tile_steps + 264800000 * steps + 40 * inputs)
                  @wgmma_48x64x64_st13 slots 132 cost(1512000000 + 776700000 * waves + 202700000 * wave_steps + 765500 * tiles + 591000 * tile_steps + 40450000 * steps)
                  @wgmma_64x128x64_st8 slots 132 cost(1483000000 + 922700000 * waves + 284400000 * wave_steps + 514100 * tiles + 52590 * tile_steps + 49270000 * steps + 3556 * outputs + 13 * inputs)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(834000000 + 192800000 * waves + 191600000 * wave_steps + 479900 * tiles + 285200 * tile_steps + 31720000 * steps + 5267 * outputs + 553 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(2606000000 + 1489000000 * waves + 196300000 * wave_steps + 3902000 * tiles + 23870 * tile_steps + 1430000 * steps + 7622 * outputs + 360 * inputs)
                  @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(2739000000 + 1732000000 * waves + 129800000 * wave_steps + 6785000 * tiles + 886300 * tile_steps + 11000 * outputs + 217 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3109000000 + 627900000 * waves + 928300000 * wave_steps + 178300 * tile_steps + 202100000 * steps + 76 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1466000000 + 215000000 * waves + 671800000 * wave_steps + 667600 * tiles + 1315000 * tile_steps + 187000000 * steps + 10560 * outputs + 577 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2071000000 + 155900000 * waves + 248200000 * wave_steps + 1215000 * tiles + 739200 * tile_steps + 92350000 * steps + 1370 * outputs + 269 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(716000000 + 375900000 * waves + 235800000 * wave_steps + 2020000 * tiles + 711000 * tile_steps + 106300000 * steps + 640 * outputs + 50 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2113000000 + 993400000 * waves + 569000000 * wave_steps + 1117000 * tiles + 728700 * tile_steps + 360600000 * steps + 2166 * outputs + 182 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(23820000 * waves + 125000000 * wave_steps + 704800 * tiles + 2862000 * tile_steps + 298100000 * steps + 75820 * outputs)
                @tiled_64x64x16 slots 132 cost(970000000 + 378900000 * waves + 556900000 * wave_steps + 292800000 * steps + 8043 * outputs + 1737 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 65536 {
              gemm.range m * n * batch upto 24576 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2567000000 + 860600000 * waves + 429500000 * wave_steps + 5043000 * tiles + 268500 * tile_steps + 16480000 * steps + 28200 * outputs + 295 * inputs)
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(407000000 + 251500000 * waves + 194300000 * wave_steps + 6313000 * tiles + 621400 * tile_steps + 149200 * outputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(8358 * waves + 136600000 * wave_steps + 949000 * tile_steps + 102800000 * steps + 9303 * outputs + 248 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1609000000 + 31600000 * waves + 10960000 * wave_steps + 450800 * tiles + 1847000 * tile_steps + 153300000 * steps + 1122000 * outputs + 492 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1390000000 + 2447000000 * waves + 186400000 * wave_steps + 10130000 * tiles + 69780 * tile_steps + 16800000 * steps + 36780 * outputs + 235 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(1728000000 + 2451000000 * waves + 186900000 * wave_steps + 1083000 * tiles + 27050000 * steps + 421 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2826000000 + 1397000000 * waves + 407000000 * wave_steps + 1285000 * tiles + 535600 * tile_steps + 33840000 * steps + 6555 * outputs + 347 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(151000000 * wave_steps + 736800 * tiles + 1213000 * tile_steps + 28030000 * steps + 7715 * outputs + 274 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(948000000 + 3383000000 * waves + 240800000 * wave_steps + 527900 * tile_steps + 34630000 * steps + 2873 * outputs + 252 * inputs)
                  @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(529000000 + 3569000000 * waves + 306000000 * wave_steps + 143800 * tile_steps + 20980000 * steps + 245 * inputs)
                  @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(3205000000 + 2107000000 * waves + 129400000 * wave_steps + 1741000 * tiles + 379700 * tile_steps + 17070000 * steps + 1494 * outputs + 382 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1322000000 + 1705000000 * waves + 204100000 * wave_steps + 801400 * tile_steps + 75550000 * steps)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(2002000000 + 1957000000 * waves + 108400000 * wave_steps + 4161000 * tiles + 478800 * tile_steps + 5140 * outputs + 406 * inputs)
                  @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(2003000000 + 2812000000 * waves + 199900000 * wave_steps + 6975000 * tiles + 549900 * tile_steps + 28650000 * steps + 10100 * outputs + 155 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 2048 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2435000000 + 644500000 * waves + 461500000 * wave_steps + 1015000 * tiles + 972600 * tile_steps + 153600000 * steps + 8623 * outputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(831000000 + 422800000 * waves + 277600000 * wave_steps + 688300 * tiles + 417800 * tile_steps + 901 * outputs + 37 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2101000000 + 2857000000 * waves + 230300000 * wave_steps + 2908000 * tiles + 546300 * tile_steps + 28650000 * steps + 1604 * outputs + 58 * inputs)
                  @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(1272000000 + 4593000000 * waves + 248900000 * wave_steps + 9137000 * tiles + 994800 * tile_steps + 17800000 * steps + 4120 * outputs + 120 * inputs)
                  @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(4999000000 * waves + 213900000 * wave_steps + 2628000 * tiles + 448300 * tile_steps + 23310000 * steps + 3329 * outputs + 87 * inputs)
                  @wgmma_64x128x64_sk8_f1_st8 slots 132 cost(635000000 + 2814000000 * waves + 169200000 * wave_steps + 4694000 * tiles + 320000 * tile_steps + 10587 * outputs + 275 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(344000000 + 2006000000 * waves + 167300000 * wave_steps + 901900 * tiles + 919400 * tile_steps + 16120000 * steps + 1987 * outputs + 184 * inputs)
                  @wgmma_64x96x64_sk4_f1_st8 slots 132 cost(1917000000 + 2554000000 * waves + 172900000 * wave_steps + 11930 * tiles + 571700 * tile_steps + 36880000 * steps + 159 * inputs)
                }
                gemm.pick @tiled_64x64x16
              } otherwise {
                gemm.cheapest {
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(27340000000 * waves + 1508000000 * wave_steps + 86980000 * tiles + 16730000 * tile_steps + 109100000 * steps + 123 * outputs + 4461 * inputs)
                  @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(20263000000 + 19480000000 * waves + 1489000000 * wave_steps + 2098000 * tiles + 45360000 * tile_steps + 697400000 * steps + 153500 * outputs)
                  @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(18773000000 + 21650000000 * waves + 1446000000 * wave_steps + 96130000 * tiles + 50720000 * tile_steps + 286500000 * steps + 9444 * outputs + 833 * inputs)
                  @wgmma_160x64x64_st6 slots 132 cost(18013000000 + 62570000000 * waves + 1578000000 * wave_steps + 2545000 * tiles + 26960000 * tile_steps + 130900000 * steps + 44830 * outputs + 1799 * inputs)
                  @wgmma_96x64x64_st9 slots 132 cost(9433000000 + 47860000000 * waves + 1253000000 * wave_steps + 17420000 * tile_steps + 136300000 * steps + 1547 * inputs)
                }
                gemm.pick @mma_32x32x128_wm16_sl4_st2_la1_lb1
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 3072 {
            gemm.cheapest {
              @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2700000000 + 578200000 * waves + 487700000 * wave_steps + 8929000 * tiles + 1439000 * tile_steps + 39700000 * steps + 417900 * outputs + 484 * inputs)
              @skinny_16x1x256_in1 slots 132 cost(736000000 + 409800000 * waves + 260000000 * wave_steps + 3852000 * tiles + 137100000 * steps)
              @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1834000000 + 46950000 * waves + 213100000 * wave_steps + 293200 * tiles + 1197000 * tile_steps + 495200000 * steps + 255000 * outputs + 272 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(173400000 * waves + 213500000 * wave_steps + 3981000 * tiles + 683800 * tile_steps + 197100000 * steps + 699000 * outputs + 609 * inputs)
              @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1079000000 + 66090000 * waves + 350300000 * wave_steps + 25030 * tiles + 683800 * tile_steps + 38540000 * steps + 695200 * outputs + 758 * inputs)
            }
          } otherwise {
            gemm.range n upto 64 {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1785000000 + 924900000 * waves + 418700000 * wave_steps + 4447000 * tiles + 216600 * tile_steps + 216700000 * steps + 31590 * outputs + 311 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(921000000 + 403600000 * waves + 425700000 * wave_steps + 4897000 * tiles + 308200 * tile_steps + 367600000 * steps + 11010 * outputs + 435 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1418000000 + 360000000 * waves + 234500000 * wave_steps + 947300 * tiles + 108000 * tile_steps + 21530000 * steps + 4843 * outputs + 386 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(606000000 + 64510000 * waves + 180800000 * wave_steps + 4329000 * tiles + 200100 * tile_steps + 107000000 * steps + 2678 * outputs + 108 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(409000000 + 44310000 * waves + 21360000 * wave_steps + 495000 * tiles + 1905000 * tile_steps + 984600 * steps)
                @skinny_1x16x256_im1 slots 132 cost(41960000 * waves + 123600000 * wave_steps + 278500 * tiles + 1373000 * tile_steps + 345000000 * steps + 70920 * outputs + 218 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(1562000000 + 280000000 * waves + 468200000 * wave_steps + 1550000 * tiles + 702900 * tile_steps + 562000000 * steps + 13200 * outputs + 188 * inputs)
                @tiled_64x64x16 slots 132 cost(192000000 + 346200000 * waves + 487400000 * wave_steps + 2881000 * tiles + 766900 * tile_steps + 221100000 * steps + 6295 * outputs + 2156 * inputs)
              }
            } otherwise {
              gemm.range k upto 64 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(89100000 + 91500000 * waves + 24830000 * wave_steps + 199800 * tiles + 199800 * tile_steps + 14690000 * steps + 389 * outputs + 113 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(27700000 + 61630000 * waves + 26480000 * wave_steps + 19640000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(20290000 * waves + 4451000 * wave_steps + 37610 * tiles + 37610 * tile_steps + 7006000 * steps + 9541 * outputs + 181 * inputs)
                  @tiled_64x64x16 slots 132 cost(300000 + 65730000 * waves + 80170000 * wave_steps + 30460 * tiles + 21030000 * steps + 469 * outputs + 127 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2550000000 + 923800000 * waves + 583300000 * wave_steps + 2776000 * tiles + 314000 * tile_steps + 8593000 * steps + 9543 * outputs + 238 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1191000000 + 640500000 * waves + 594200000 * wave_steps + 291900 * tile_steps + 136700000 * steps + 7272 * outputs + 342 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1345000000 + 422800000 * waves + 281500000 * wave_steps + 4277000 * tiles + 112600 * tile_steps + 44910000 * steps + 508 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(3702000 * waves + 272400000 * wave_steps + 1143000 * tiles + 2477 * tile_steps + 97890000 * steps + 5440 * outputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1790000000 + 337700000 * waves + 680600000 * wave_steps + 9606000 * tiles + 1621000 * tile_steps + 153000000 * steps + 197 * outputs + 41 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(164000000 + 42000000 * waves + 196600000 * wave_steps + 597100 * tiles + 1747000 * tile_steps + 203300000 * steps + 15270 * outputs + 135 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 3145728 {
          gemm.range m * n * batch upto 786432 {
            gemm.range k upto 2048 {
              gemm.range k mod 8 upto 0 {
                gemm.range m * n * batch upto 393216 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(434900000 * waves + 220600000 * wave_steps + 967100 * tiles + 623400 * tile_steps + 14430000 * steps + 252 * outputs + 911 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(955000000 + 425500000 * waves + 201500000 * wave_steps + 2968000 * tiles + 421700 * tile_steps + 47320000 * steps + 1126 * outputs + 484 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2457000000 + 784400000 * waves + 535700000 * wave_steps + 2536000 * tiles + 981600 * tile_steps + 43750000 * steps + 2260 * outputs + 452 * inputs)
                    @wgmma_112x64x64_st8 slots 132 cost(1243000000 + 1345000000 * waves + 212800000 * wave_steps + 822000 * tiles + 462700 * tile_steps + 32630000 * steps + 1369 * outputs)
                    @wgmma_48x64x64_st13 slots 132 cost(1125000000 + 577500000 * waves + 120000000 * wave_steps + 2586000 * tiles + 512600 * tile_steps + 1469000 * steps + 777 * outputs + 539 * inputs)
                    @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(1891000000 + 1552000000 * waves + 87700000 * wave_steps + 5750000 * tiles + 139800 * tile_steps + 6788 * outputs + 318 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1094000000 + 1119000000 * waves + 265000000 * wave_steps + 800000 * tiles + 927100 * tile_steps + 36840000 * steps + 186 * outputs + 2 * inputs)
                    @wgmma_80x64x64_st10 slots 132 cost(1185000000 + 1287000000 * waves + 196200000 * wave_steps + 5845 * tiles + 227200 * tile_steps + 22140000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(550900000 * waves + 202500000 * wave_steps + 1016000 * tile_steps + 60780000 * steps + 857 * outputs + 773 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(829000000 + 543500000 * waves + 153200000 * wave_steps + 1806000 * tiles + 525300 * tile_steps + 83740000 * steps + 1281 * outputs + 48 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2249000000 + 1194000000 * waves + 495600000 * wave_steps + 3367000 * tiles + 1293000 * tile_steps + 16460000 * steps + 3988 * outputs + 135 * inputs)
                    @wgmma_112x64x64_st8 slots 132 cost(1479000000 + 986800000 * waves + 177700000 * wave_steps + 7638000 * tiles + 560000 * tile_steps + 18320000 * steps + 145 * inputs)
                    @wgmma_160x64x64_st6 slots 132 cost(1603000000 + 1255000000 * waves + 287300000 * wave_steps + 2548000 * tiles + 831300 * tile_steps + 58550000 * steps + 1118 * outputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1247000000 + 1198000000 * waves + 229600000 * wave_steps + 953000 * tiles + 1690000 * tile_steps + 51850000 * steps + 282 * outputs + 70 * inputs)
                    @wgmma_80x64x64_st10 slots 132 cost(571000000 + 558900000 * waves + 111700000 * wave_steps + 7074000 * tiles + 762100 * tile_steps + 11090 * steps + 2379 * outputs + 377 * inputs)
                    @wgmma_96x64x64_st9 slots 132 cost(1027000000 + 1034000000 * waves + 188200000 * wave_steps + 9695000 * tiles + 667700 * tile_steps + 5232000 * steps + 1 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1660000000 + 243100000 * waves + 573900000 * wave_steps + 208300 * tiles + 100900 * tile_steps + 334900000 * steps + 4246 * outputs + 289 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1453000000 + 179800000 * waves + 291300000 * wave_steps + 13950 * tiles + 667900 * tile_steps + 28940 * steps + 1098 * outputs + 76 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(347200000 * waves + 244800000 * wave_steps + 88190 * tiles + 329200 * tile_steps + 20870000 * steps + 86 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1670000000 + 624000000 * waves + 679300000 * wave_steps + 738100 * tiles + 270500 * tile_steps + 142800000 * steps + 3639 * outputs + 116 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1601000000 + 1249000000 * waves + 692900000 * wave_steps + 169300 * tiles + 1149000 * tile_steps + 315900000 * steps + 2167 * outputs + 217 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(1733000000 + 2370000 * waves + 207600000 * wave_steps + 18080 * tiles + 44160 * tile_steps + 8221000000 * steps + 938 * outputs + 178 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1560000000 + 174200000 * waves + 470300000 * wave_steps + 359800 * tiles + 186700 * tile_steps + 582400000 * steps + 3062 * outputs)
                  @tiled_64x64x16 slots 132 cost(396000000 + 403000000 * waves + 487100000 * wave_steps + 451300 * tiles + 1005000 * tile_steps + 147400000 * steps + 333 * outputs)
                }
              }
            } otherwise {
              gemm.range m upto 6144 {
                gemm.range m * n * batch upto 393216 {
                  gemm.range m upto 3072 {
                    gemm.range k mod 8 upto 0 {
                      gemm.cheapest {
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(382600000 * wave_steps + 1399000 * tile_steps + 164900000 * steps + 11640 * outputs + 72 * inputs)
                        @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2094000000 + 2382000000 * waves + 256300000 * wave_steps + 6099000 * tiles + 614400 * tile_steps + 4117 * steps + 3762 * outputs + 251 * inputs)
                        @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(4566000000 + 1697000000 * waves + 335000000 * wave_steps + 5650000 * tiles + 719100 * tile_steps + 34720000 * steps + 7263 * outputs + 100 * inputs)
                        @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(3230000000 + 1820000000 * waves + 284100000 * wave_steps + 17090000 * tiles + 507800 * tile_steps + 66470000 * steps + 5841 * outputs + 193 * inputs)
                        @wgmma_64x128x64_sk3_f1_st8 slots 132 cost(3774000000 + 1624000000 * waves + 206800000 * wave_steps + 11230000 * tiles + 1149000 * tile_steps + 32000000 * steps + 674 * outputs + 180 * inputs)
                        @wgmma_80x64x64_st10 slots 132 cost(493900000 + 4344000000 * waves + 182000000 * wave_steps + 8637000 * tiles + 891900 * tile_steps + 6879000 * steps + 656 * outputs)
                        @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(4304000000 + 2115000000 * waves + 278000000 * wave_steps + 15520000 * tiles + 1089000 * tile_steps + 29720000 * steps + 170 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(28030000000 + 6515000000 * waves + 4900000000 * wave_steps + 84060000 * tiles + 4880000 * tile_steps + 4978000000 * steps + 848100 * outputs)
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1574000000 * waves + 5095000000 * wave_steps + 3108 * tiles + 11160000 * tile_steps + 2423000000 * steps + 3634 * outputs + 2688 * inputs)
                        @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(90990000000 + 2589000000 * wave_steps + 3224000 * tile_steps + 856800000 * steps + 68110 * outputs + 2466 * inputs)
                        @mma_64x64x32_la2_lb2 slots 132 cost(1205000000 * wave_steps + 11420000 * tile_steps + 1341 * inputs)
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(69140000000 + 43700000000 * waves + 4407000000 * wave_steps + 309800000 * tiles + 13460000 * tile_steps + 1398000000 * steps + 1291 * outputs + 2921 * inputs)
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(88330000000 + 42870000000 * waves + 4238000000 * wave_steps + 505100000 * tiles + 16450000 * tile_steps + 2230000000 * steps + 88720 * outputs + 6143 * inputs)
                        @skinny_16x1x256_in1 slots 132 cost(56570000000 + 328800000 * waves + 12120000 * wave_steps + 2498000 * tiles + 19450000 * tile_steps + 2176000000 * steps + 197800 * outputs + 2253 * inputs)
                        @skinny_1x16x256_im1 slots 132 cost(528000000000 + 3274000000 * waves + 2002000000 * wave_steps + 24890000 * tiles + 285200 * tile_steps + 43490000000 * steps + 1825000 * outputs + 4485 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(5370000000 * wave_steps + 22110000 * tiles + 5541000000 * steps + 284564 * outputs + 754 * inputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(23720000 + 34060000000 * waves + 1429000000 * wave_steps + 121600000 * tiles + 1730000 * tile_steps + 49254 * outputs + 6135 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(33970000000 + 37840000000 * waves + 617600000 * wave_steps + 239600000 * tiles + 13210000 * tile_steps + 135700000 * steps + 5792 * inputs)
                      @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(3291000 + 23750000000 * waves + 1341000000 * wave_steps + 29350000 * tile_steps + 1927000000 * steps + 71004 * outputs + 3238 * inputs)
                      @wgmma_128x96x64_sk4_f1_wg2_st6 slots 132 cost(34580000000 * waves + 1096000000 * wave_steps + 12700000 * tiles + 21640000 * tile_steps + 748000000 * steps + 14214 * outputs + 5865 * inputs)
                      @wgmma_80x64x64_st10 slots 132 cost(8431000000 + 48800000000 * waves + 448100000 * wave_steps + 427000000 * tiles + 7698000 * tile_steps + 71774 * outputs + 4510 * inputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(20500000000 + 44180000000 * waves + 800400000 * wave_steps + 232400000 * tiles + 39500000 * tile_steps + 52514 * outputs)
                      @wgmma_96x64x64_st9 slots 132 cost(69680000000 + 31070000000 * waves + 994600000 * wave_steps + 278200000 * tiles + 7397000 * tile_steps + 169100000 * steps + 3130 * outputs + 2588 * inputs)
                    }
                    gemm.pick @skinny_16x1x256_in1
                  }
                } otherwise {
                  gemm.range m upto 3072 {
                    gemm.range k mod 8 upto 0 {
                      gemm.range n mod 16 upto 0 {
                        gemm.cheapest {
                          @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(14900000 + 8101000000 * waves + 246900000 * wave_steps + 430800 * tiles + 702200 * tile_steps + 25900000 * steps + 1510 * outputs + 298 * inputs)
                          @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(3495100000 + 3226000000 * waves + 312600000 * wave_steps + 17220000 * tiles + 20530 * tile_steps + 23260000 * steps + 205 * inputs)
                          @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(3252100000 + 4609000000 * waves + 320900000 * wave_steps + 3436000 * tiles + 6689000 * steps + 3178 * outputs + 329 * inputs)
                          @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3086100000 + 2995000000 * waves + 235400000 * wave_steps + 10750000 * tiles + 1096000 * tile_steps + 20690000 * steps + 1 * outputs + 128 * inputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(2883100000 + 3632000000 * waves + 193700000 * wave_steps + 1491000 * tiles + 1249000 * tile_steps + 4572000 * steps + 1479 * outputs + 143 * inputs)
                          @wgmma_64x128x64_st8 slots 132 cost(4646000000 * waves + 201000000 * wave_steps + 3168000 * tiles + 598100 * tile_steps + 19320000 * steps + 2682 * outputs + 103 * inputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(1030100000 + 2050000000 * waves + 275900000 * wave_steps + 21290000 * tiles + 49010 * tile_steps + 1471 * outputs + 309 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(772100000 + 139900000 * waves + 206700000 * wave_steps + 2078000 * tiles + 721700 * tile_steps + 37940000 * steps + 814 * outputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1036000000 + 1115000000 * waves + 417300000 * wave_steps + 1903000 * tile_steps + 181400000 * steps + 133 * inputs)
                          @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(266000000 + 4767000000 * waves + 310300000 * wave_steps + 1974000 * tiles + 683400 * tile_steps + 44440000 * steps + 2910 * outputs + 213 * inputs)
                          @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(1749000000 + 3924000000 * waves + 318000000 * wave_steps + 322300 * tiles + 311100 * tile_steps + 35080000 * steps + 1867 * outputs + 181 * inputs)
                          @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(1668000000 + 3726000000 * waves + 342600000 * wave_steps + 7059000 * tiles + 305100 * tile_steps + 9994000 * steps + 5300 * outputs + 215 * inputs)
                          @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(1145000000 + 3923000000 * waves + 241800000 * wave_steps + 1239000 * tile_steps + 41000000 * steps + 852 * outputs + 119 * inputs)
                          @wgmma_128x96x64_sk3_f1_wg2_st6 slots 132 cost(189000000 + 3468000000 * waves + 221100000 * wave_steps + 8798000 * tiles + 1399000 * tile_steps + 31510 * steps + 422 * outputs + 138 * inputs)
                          @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(2460000000 * waves + 289600000 * wave_steps + 8796000 * tiles + 572700 * tile_steps + 3865 * outputs + 177 * inputs)
                          @wgmma_96x64x64_st9 slots 132 cost(198000000 + 1127000000 * waves + 236200000 * wave_steps + 743300 * tiles + 749700 * tile_steps + 35090000 * steps + 1392 * outputs)
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(290800000000 + 9193000000 * waves + 5602000000 * wave_steps + 34300000 * tiles + 88970 * tile_steps + 21700000000 * steps + 389300 * outputs)
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(25550000000 + 5171000000 * waves + 5696000000 * wave_steps + 9972000 * tiles + 891800 * tile_steps + 5953000000 * steps + 393700 * outputs + 1579 * inputs)
                        @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(79790000000 + 15630000000 * waves + 1856000000 * wave_steps + 10070000 * tile_steps + 290700000 * steps + 108200 * outputs + 2268 * inputs)
                        @mma_64x64x32_la2_lb2 slots 132 cost(10220000000 * waves + 1370000000 * wave_steps + 109300000 * tiles + 10200000 * tile_steps + 678 * inputs)
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(38440000000 + 39100000000 * waves + 4772000000 * wave_steps + 285400000 * tiles + 19240000 * tile_steps + 1459000 * steps + 103700 * outputs + 3269 * inputs)
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(51400000000 + 53420000000 * waves + 5009000000 * wave_steps + 225100000 * tiles + 22360000 * tile_steps + 2011000000 * steps + 116800 * outputs + 3760 * inputs)
                        @skinny_16x1x256_in1 slots 132 cost(800900000000 + 2349000000 * waves + 101200000 * wave_steps + 36210000 * tiles + 15730000 * tile_steps + 33530000000 * steps + 1445000 * outputs + 5369 * inputs)
                        @skinny_1x16x256_im1 slots 132 cost(1206000000 * waves + 2007000000 * wave_steps + 9164000 * tiles + 728400 * tile_steps + 615200 * outputs + 5939 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3330000000 * waves + 3967000000 * wave_steps + 12130000 * tile_steps + 2721000000 * steps + 3215 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(6677000000 + 60000000000 * waves + 1511000000 * wave_steps + 144800000 * tiles + 3641000 * tile_steps + 109600000 * steps + 2638 * outputs + 4021 * inputs)
                      @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(10110000000 + 46740000000 * waves + 1882000000 * wave_steps + 20430000 * tiles + 17000000 * tile_steps + 798000000 * steps + 42370 * outputs + 2189 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(770900000 + 47650000000 * waves + 1113000000 * wave_steps + 130800 * tiles + 50720 * outputs + 4788 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(54750000000 + 7446000000 * waves + 1393000000 * wave_steps + 10270000 * tile_steps + 172000000 * steps + 1387 * inputs)
                      @wgmma_80x64x64_st10 slots 132 cost(632200000 + 1065000000 * waves + 1592000000 * wave_steps + 248300000 * tiles + 1180000 * tile_steps + 113400000 * steps + 77040 * outputs + 135 * inputs)
                      @wgmma_96x128x64_sk3_f1_wg2_st6 slots 132 cost(24150000 + 37970000000 * waves + 1692000000 * wave_steps + 37350000 * tiles + 8395000 * tile_steps + 96250000 * steps + 3819 * outputs + 2826 * inputs)
                      @wgmma_96x64x64_st9 slots 132 cost(8403000000 + 48110000000 * waves + 1311000000 * wave_steps + 4522000 * tiles + 5845000 * tile_steps + 335400000 * steps)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(195000000000 + 3213000000 * waves + 2193000000 * wave_steps + 81310000 * tiles + 22460000 * tile_steps + 106700000 * steps + 677800 * outputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2722000000 + 4931000000 * wave_steps + 9405000 * tile_steps + 5038000000 * steps + 3439 * outputs + 1431 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(98130000000 + 4687000000 * waves + 1288000000 * wave_steps + 39370000 * tiles + 8200000 * tile_steps + 373900000 * steps + 138700 * outputs + 3671 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(517300000000 + 2486000000 * waves + 115200000 * wave_steps + 18870000 * tiles + 874500 * tile_steps + 185600000000 * steps + 2175000 * outputs + 5821 * inputs)
                  @wgmma_112x64x64_st8 slots 132 cost(2377000000 + 45830000000 * waves + 750600000 * wave_steps + 174800000 * tiles + 16630 * tile_steps + 1119000 * steps + 7346 * inputs)
                  @wgmma_160x64x64_st6 slots 132 cost(55420000000 + 59380000000 * waves + 775900000 * wave_steps + 193100000 * tiles + 7903000 * tile_steps + 295100000 * steps + 3270 * outputs + 4866 * inputs)
                  @wgmma_224x128x64_wg2 slots 132 cost(20720000000 + 114000000000 * waves + 2470000000 * wave_steps + 417200000 * tiles + 973100 * tile_steps + 5832 * outputs + 5002 * inputs)
                  @wgmma_96x64x64_st9 slots 132 cost(20840000000 * waves + 1416000000 * wave_steps + 2410000 * tile_steps + 496500000 * steps + 50520 * outputs + 5495 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1572864 {
              gemm.range k upto 2048 {
                gemm.range k mod 8 upto 0 {
                  gemm.range k upto 256 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(282300000 * waves + 240500000 * wave_steps + 307000 * tiles + 970800 * tile_steps + 227400000 * steps + 755 * outputs + 113 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(1222000000 + 410700000 * waves + 180100000 * wave_steps + 733800 * tiles + 842900 * tile_steps + 132900000 * steps + 510 * outputs + 431 * inputs)
                      @tiled_64x64x16 slots 132 cost(1892000000 + 444800000 * waves + 434700000 * wave_steps + 491200 * tiles + 669100 * tile_steps + 242100000 * steps + 473 * outputs + 752 * inputs)
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(1480000000 + 1422000000 * waves + 346900000 * wave_steps + 2020000 * tiles + 1203000 * tile_steps + 314500000 * steps + 207 * outputs + 228 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(1257000000 + 1132000000 * waves + 393500000 * wave_steps + 1947000 * tiles + 1 * tile_steps + 20990000 * steps + 435 * outputs + 215 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(348000000 + 1179000000 * waves + 386500000 * wave_steps + 345400 * tiles + 900600 * tile_steps + 731 * outputs + 160 * inputs)
                      @wgmma_64x16x64_st6_re2 slots 132 cost(1245000000 + 83380000 * waves + 149800000 * wave_steps + 851000 * tiles + 112500 * tile_steps + 390600000 * steps + 212 * outputs + 269 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(1500000000 + 1422000000 * waves + 410700000 * wave_steps + 2451000 * tiles + 578200 * tile_steps + 189000000 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1820000000 + 502700000 * wave_steps + 1230000 * tile_steps + 1362 * outputs)
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(1808000000 + 1562000000 * waves + 295200000 * wave_steps + 187400 * tiles + 621800 * tile_steps + 35120000 * steps + 329 * outputs + 164 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(1040000000 * waves + 230100000 * wave_steps + 5231000 * tiles + 385300 * tile_steps + 530 * outputs + 140 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1661000000 + 1730000000 * waves + 331700000 * wave_steps + 4162 * tiles + 995200 * tile_steps + 58780000 * steps + 414 * outputs + 14 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(2041000000 + 1696000000 * waves + 350800000 * wave_steps + 1564000 * tiles + 1123000 * tile_steps + 44800000 * steps + 202 * outputs + 115 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(1398000000 + 1039000000 * waves + 247700000 * wave_steps + 5935000 * tiles + 443000 * tile_steps + 11860000 * steps + 10 * outputs + 150 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(418000000 + 988400000 * waves + 199600000 * wave_steps + 4338000 * tiles + 1256000 * tile_steps + 196 * outputs + 168 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(1699000000 + 1619000000 * waves + 302700000 * wave_steps + 1256000 * tiles + 187000 * tile_steps + 40630000 * steps + 124 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2438000000 + 193000000 * waves + 556600000 * wave_steps + 287200 * tiles + 451100 * tile_steps + 1425000000 * steps + 633 * outputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1349000000 + 147100000 * waves + 244800000 * wave_steps + 82930 * tiles + 157200 * tile_steps + 162900000 * steps + 73 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(270000000 * waves + 61940000 * wave_steps + 9981 * tiles + 1148000 * tile_steps + 62440000 * steps + 175 * outputs + 190 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2510000000 + 376700000 * waves + 642600000 * wave_steps + 402400 * tiles + 166100 * tile_steps + 373200000 * steps + 1359 * outputs + 99 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3548000000 + 900900000 * waves + 711800000 * wave_steps + 43210 * tiles + 320100 * tile_steps + 247100000 * steps + 254 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(6151000000 + 8917000 * waves + 5976000 * wave_steps + 67600 * tiles + 974000 * tile_steps + 29300000000 * steps + 5024 * outputs + 309 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(3730000000 + 3044000 * waves + 402700000 * wave_steps + 282500 * tiles + 212100 * tile_steps + 49430000 * steps + 542 * outputs)
                    @tiled_64x64x16 slots 132 cost(682000000 + 179800000 * waves + 469800000 * wave_steps + 190700 * tiles + 169900 * tile_steps + 28760000 * steps + 1375 * outputs + 398 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 6144 {
                  gemm.range m * n * batch upto 1048576 {
                    gemm.range k upto 6144 {
                      gemm.cheapest {
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1801000000 * waves + 413000000 * wave_steps + 19010000 * tiles + 1142000 * tile_steps + 90780000 * steps + 861 * outputs + 490 * inputs)
                        @wgmma_112x64x64_st8 slots 132 cost(197100000 * wave_steps + 15860000 * tiles + 985100 * tile_steps + 33810000 * steps + 106 * inputs)
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(3161000000 + 3463000000 * waves + 191000000 * wave_steps + 22020000 * tiles + 601700 * tile_steps + 1441 * steps + 899 * outputs + 371 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(5236000000 + 3445000000 * waves + 358500000 * wave_steps + 2334 * outputs + 387 * inputs)
                        @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(2421000000 + 3594000000 * waves + 278600000 * wave_steps + 7464000 * tiles + 77240 * tile_steps + 1886000 * steps + 3180 * outputs + 528 * inputs)
                        @wgmma_144x128x64_sk2_f1_wg2_st5 slots 132 cost(3429000000 + 4714000000 * waves + 182600000 * wave_steps + 11210000 * tiles + 729200 * tile_steps + 3195 * outputs + 352 * inputs)
                        @wgmma_160x64x64_st6 slots 132 cost(1621000000 + 3390000000 * waves + 237700000 * wave_steps + 1136000 * tile_steps + 31610000 * steps + 523 * outputs)
                        @wgmma_96x128x64_wg2_st6 slots 132 cost(389500000 + 1107000000 * waves + 306300000 * wave_steps + 237600 * tile_steps + 28030000 * steps + 4546 * outputs + 200 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(4226000000 + 488300000 * waves + 573000000 * wave_steps + 3860000 * tiles + 220400 * tile_steps + 59450000 * steps + 28815 * outputs)
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(14268000000 + 654200000 * waves + 428700000 * wave_steps + 6550000 * tiles + 1592000 * tile_steps + 10960000 * steps + 1642 * outputs + 224 * inputs)
                        @wgmma_112x64x64_st8 slots 132 cost(8408000000 + 2336000000 * waves + 152500000 * wave_steps + 106900000 * tiles + 2450 * outputs + 98 * inputs)
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(6668000000 + 4611000000 * waves + 197100000 * wave_steps + 4893000 * tiles + 794300 * tile_steps + 1277000 * steps + 191 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(4102000000 + 3441000000 * waves + 320100000 * wave_steps + 2194000 * tiles + 162400 * tile_steps + 50420000 * steps + 7903 * outputs + 171 * inputs)
                        @wgmma_128x160x64_sk3_f1_wg2 slots 132 cost(3084000000 * waves + 291600000 * wave_steps + 7122000 * tiles + 77280 * tile_steps + 8533 * outputs + 347 * inputs)
                        @wgmma_144x128x64_sk2_f1_wg2_st5 slots 132 cost(7257000000 + 4533000000 * waves + 226400000 * wave_steps + 12570000 * tiles + 592500 * tile_steps + 25430000 * steps + 486 * outputs + 222 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(160800000 + 11240000000 * waves + 324200000 * wave_steps + 8301000 * tiles + 1166000 * tile_steps + 31610000 * steps + 3108 * outputs + 135 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range k mod 64 upto 0 {
                      gemm.cheapest {
                        @skinny_1x16x256_im1 slots 132 cost(33670000000 + 590900 * tiles + 85380 * tile_steps + 4686000000 * steps + 1115 * inputs)
                        @wgmma_112x128x64_wg2_st6 slots 132 cost(6187000000 + 1562000000 * waves + 230000000 * wave_steps + 1876000 * tiles + 1155000 * tile_steps + 18530000 * steps + 204 * outputs + 165 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(2430000000 + 4692000000 * waves + 284000000 * wave_steps + 1991000 * tiles + 730700 * tile_steps + 52790000 * steps + 529 * outputs + 210 * inputs)
                        @wgmma_144x128x64_sk2_f1_wg2_st5 slots 132 cost(5552000000 * waves + 256300000 * wave_steps + 7981000 * tiles + 1007000 * tile_steps + 1051 * outputs + 251 * inputs)
                        @wgmma_160x64x64_st6 slots 132 cost(1845000000 + 296600000 * waves + 258000000 * wave_steps + 38530 * tiles + 776100 * tile_steps + 46490000 * steps)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(2392000000 + 3111000000 * waves + 336500000 * wave_steps + 19380000 * tiles + 165300 * tile_steps + 67440000 * steps + 2539 * outputs + 278 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(2598000000 + 3620000000 * waves + 491000000 * wave_steps + 16400000 * tiles + 213100 * tile_steps + 42380000 * steps + 4867 * outputs + 183 * inputs)
                        @wgmma_96x128x64_wg2_st6 slots 132 cost(3158000000 + 130700000 * waves + 241200000 * wave_steps + 8244000 * tiles + 1194000 * tile_steps + 27880000 * steps + 410 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(963500000 + 61140000 * waves + 537800000 * wave_steps + 391200 * tiles + 455200 * tile_steps + 862100000 * steps + 3523 * outputs)
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2050000000 + 2951000000 * waves + 464600000 * wave_steps + 25770000 * tiles + 1734000 * tile_steps + 46550000 * steps + 7278 * outputs + 264 * inputs)
                        @wgmma_112x128x64_wg2_st6 slots 132 cost(2465000000 + 497800000 * waves + 310100000 * wave_steps + 797400 * tile_steps + 28110000 * steps + 1689 * outputs + 62 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(139400000 + 4612000000 * waves + 300900000 * wave_steps + 22690000 * tiles + 664400 * tile_steps + 48680000 * steps + 180 * inputs)
                        @wgmma_144x128x64_sk2_f1_wg2_st5 slots 132 cost(1208000000 + 4321000000 * waves + 316700000 * wave_steps + 2304000 * tiles + 868000 * tile_steps + 59 * outputs + 135 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(967900000 + 6479000000 * waves + 258400000 * wave_steps + 2579000 * tiles + 781000 * tile_steps + 80300000 * steps + 2784 * outputs + 167 * inputs)
                        @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(3524000000 + 7891000000 * waves + 412300000 * wave_steps + 2455000 * tiles + 51040000 * steps + 3020 * outputs + 104 * inputs)
                        @wgmma_96x128x64_wg2_st6 slots 132 cost(469800000 * waves + 239900000 * wave_steps + 152800 * tiles + 1188000 * tile_steps + 76270000 * steps + 388 * outputs + 46 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range m upto 12288 {
                    gemm.cheapest {
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2973000000 * wave_steps + 13680000 * tile_steps + 902800000 * steps + 356 * inputs)
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(18150000000 + 48040000000 * waves + 1480000000 * wave_steps + 114500000 * steps + 3026 * inputs)
                      @wgmma_112x64x64_st8 slots 132 cost(20970000000 * waves + 1666000000 * wave_steps + 310600000 * tiles + 2022000 * tile_steps + 1790 * outputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(7135000000 + 38970000000 * waves + 1869000000 * wave_steps + 10140000 * tiles + 5113000 * tile_steps + 462300000 * steps + 18840 * outputs + 835 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(24470000000 + 31250000000 * waves + 2146000000 * wave_steps + 16480000 * tiles + 6109000 * tile_steps + 289400000 * steps + 26570 * outputs + 880 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(1607000000 + 50810000000 * waves + 1235000000 * wave_steps + 4692000 * tiles + 5943000 * tile_steps + 229200000 * steps + 14790 * outputs + 387 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(72660000000 + 95880000000 * waves + 1813000000 * wave_steps + 257000000 * tiles + 5226 * tile_steps + 105700000 * steps + 37410 * outputs + 1660 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(32040000000 + 50780000000 * waves + 2872000000 * wave_steps + 834600000 * tiles + 1255000 * tile_steps + 274900000 * steps + 46110 * outputs + 1099 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(97410000000 + 3628000000 * waves + 1850000000 * wave_steps + 35420000 * tiles + 4074000 * tile_steps + 1258000000 * steps + 86940 * outputs + 336 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(80650000000 + 7724000000 * waves + 5120000000 * wave_steps + 95520000 * tiles + 2812000 * tile_steps + 515500000 * steps + 71480 * outputs)
                      @skinny_16x1x256_in1 slots 132 cost(590600000000 + 2088000000 * waves + 197200000 * wave_steps + 8843000 * tiles + 489700 * tile_steps + 271100000000 * steps + 552700 * outputs + 3708 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(73830000000 + 115800000000 * waves + 1797000000 * wave_steps + 995500000 * tiles + 23880 * outputs + 1556 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(2442000000 + 32890000000 * waves + 1236000000 * wave_steps + 77590000 * tiles + 1741000 * tile_steps + 704300000 * steps + 66110 * outputs + 2570 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(1347000000 * wave_steps + 755800000 * tiles + 31900000 * tile_steps + 85020000 * steps + 45390 * outputs + 1528 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(38200000000 + 89850000000 * waves + 1746000000 * wave_steps + 342800000 * steps + 2973 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(7251000000 + 131100000000 * waves + 3376000000 * wave_steps + 331800000 * tiles + 1182000 * tile_steps + 2272 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range n mod 8 upto 0 {
                gemm.range m * n * batch upto 2097152 {
                  gemm.range n upto 512 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(36280000000 + 1274000000 * waves + 1607000000 * wave_steps + 15620000 * tiles + 3796000 * tile_steps + 501900000 * steps + 15443 * outputs + 473 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(73820000000 + 5062000000 * waves + 3837000000 * wave_steps + 23290000 * tile_steps + 941500000 * steps + 2225 * outputs)
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(17940000000 * waves + 2016000000 * wave_steps + 69230000 * tiles + 2873000 * tile_steps + 1596000 * steps + 19953 * outputs + 1659 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(43750000000 + 24570000000 * waves + 2240000000 * wave_steps + 36210000 * tiles + 2830000 * tile_steps + 291400000 * steps + 1090 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(34960000000 + 23410000000 * waves + 2754000000 * wave_steps + 72320 * tiles + 2778000 * tile_steps + 354100000 * steps + 11223 * outputs + 988 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(34720000000 + 21400000000 * waves + 3396000000 * wave_steps + 644100 * tiles + 2361000 * tile_steps + 403900000 * steps + 14593 * outputs + 831 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(23730000000 + 74540000000 * waves + 2705000000 * wave_steps + 153800000 * tiles + 8289 * outputs + 2802 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(29510000000 + 26910000000 * waves + 3708000000 * wave_steps + 1650000 * tiles + 2604000 * tile_steps + 782700000 * steps + 18933 * outputs + 621 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3794000000 + 47210000 * waves + 532900000 * wave_steps + 4560000 * tiles + 982400 * tile_steps + 13510000 * steps + 191 * inputs)
                      @wgmma_112x128x64_wg2_st6 slots 132 cost(24000000 + 1855000000 * waves + 267200000 * wave_steps + 3649000 * tiles + 955100 * tile_steps + 33400000 * steps + 111 * outputs + 56 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1641000000 + 1593000000 * waves + 326700000 * wave_steps + 1151000 * tiles + 626500 * tile_steps + 37670000 * steps + 8 * outputs + 55 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(1746000000 + 1557000000 * waves + 376100000 * wave_steps + 144300 * tiles + 923300 * tile_steps + 30810000 * steps + 368 * outputs + 121 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(2107000000 + 1678000000 * waves + 394700000 * wave_steps + 4374000 * tiles + 1821000 * tile_steps + 34330000 * steps + 152 * outputs + 49 * inputs)
                      @wgmma_192x160x64_sk2_f1_wg3 slots 132 cost(7612000000 * waves + 401500000 * wave_steps + 24970000 * tiles + 4599 * tile_steps + 214 * outputs + 315 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(4686000000 + 8805000000 * waves + 433600000 * wave_steps + 11130000 * tiles + 597600 * tile_steps + 14860000 * steps + 572 * outputs + 239 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(2268000000 + 655600000 * waves + 288400000 * wave_steps + 2754000 * tiles + 302400 * tile_steps + 155100000 * steps + 2 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 8192 {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(3895000000 + 266500000 * waves + 175000000 * wave_steps + 1956000 * tiles + 383900 * tile_steps + 40060000 * steps + 290 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3402000000 + 556700000 * waves + 485500000 * wave_steps + 521600 * tiles + 1551000 * tile_steps + 28060000 * steps + 657 * outputs + 101 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(2384000000 + 2138000000 * waves + 469900000 * wave_steps + 609300 * tiles + 912200 * tile_steps + 31580000 * steps + 397 * outputs + 209 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(1353000000 + 2541000000 * waves + 338600000 * wave_steps + 1821000 * tiles + 1205000 * tile_steps + 598700 * steps + 97 * outputs + 44 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(2050000000 + 2269000000 * waves + 387800000 * wave_steps + 2896000 * tiles + 1280000 * tile_steps + 16250000 * steps + 178 * outputs + 55 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(2787000000 + 1778000000 * waves + 558800000 * wave_steps + 6410000 * tiles + 1434000 * tile_steps + 55700000 * steps + 473 * outputs + 21 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(8671000000 * waves + 491800000 * wave_steps + 11040000 * tiles + 836000 * tile_steps + 17360000 * steps + 792 * outputs + 228 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(2144000000 + 2018000000 * waves + 470900000 * wave_steps + 5519000 * tiles + 1408000 * tile_steps + 28690000 * steps + 451 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(12010000000 * waves + 4720000000 * wave_steps + 16050000 * tile_steps + 1391000000 * steps + 19270 * outputs)
                      @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(81060000000 + 66880000000 * waves + 1873000000 * wave_steps + 199700000 * tiles + 11030 * outputs + 1600 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(11730000000 + 20040000000 * waves + 3862000000 * wave_steps + 5732000 * tile_steps + 724700000 * steps + 21160 * outputs + 510 * inputs)
                      @wgmma_160x128x64_wg2_st5 slots 132 cost(5614000 + 51370000000 * waves + 2631000000 * wave_steps + 161900000 * tiles + 2405000 * tile_steps + 605 * inputs)
                      @wgmma_160x64x64_st6 slots 132 cost(13350000000 + 9539000000 * waves + 1953000000 * wave_steps + 30190 * tiles + 1193000 * tile_steps + 1650000000 * steps + 33550 * outputs + 697 * inputs)
                      @wgmma_192x128x64_wg2 slots 132 cost(39960000000 * waves + 3150000000 * wave_steps + 36270000 * tiles + 2506000 * tile_steps + 287200000 * steps + 10810 * outputs + 605 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(41130000000 + 42620000000 * waves + 4039000000 * wave_steps + 49420000 * tiles + 1342000 * tile_steps + 512200000 * steps + 8870 * outputs + 1140 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(16230000000 + 47810000000 * waves + 3416000000 * wave_steps + 632000000 * steps + 11480 * outputs + 629 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2554000000 * waves + 4768000000 * wave_steps + 6530000 * tiles + 1245000 * tile_steps + 40810000000 * steps + 21 * outputs + 1892 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(35325000000 + 860000000 * waves + 639300000 * wave_steps + 15900000 * tile_steps + 6365000000 * steps + 6330 * outputs + 3412 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(15645000000 + 1818000000 * waves + 1083000000 * wave_steps + 15920000 * tiles + 7357000 * tile_steps + 3746 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(45575000000 + 4799000000 * waves + 4745000000 * wave_steps + 3377000 * tiles + 8250000 * tile_steps + 4540000000 * steps + 7084 * outputs + 2406 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(64455000000 + 7550000000 * waves + 5490000000 * wave_steps + 2148000 * tiles + 13930000 * tile_steps + 546100000 * steps + 312 * outputs + 3232 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(98105000000 + 82210000 * waves + 42510000 * wave_steps + 623100 * tiles + 9460000 * tile_steps + 50830000000 * steps + 44120 * outputs + 5561 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(26795000000 + 109100000 * waves + 1767000000 * wave_steps + 5099000 * tiles + 17600000 * tile_steps + 8000000000 * steps + 23210 * outputs + 2455 * inputs)
                  @tiled_64x64x16 slots 132 cost(19725000000 + 223200000 * waves + 3245000000 * wave_steps + 28520000 * tiles + 9535000 * tile_steps + 3644000000 * steps + 9207 * outputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range k mod 8 upto 0 {
            gemm.range n mod 8 upto 0 {
              gemm.range n upto 768 {
                gemm.range n upto 384 {
                  gemm.cheapest {
                    @wgmma_160x128x64_wg2_st5 slots 132 cost(18670000000 + 27280000000 * waves + 3053000000 * wave_steps + 75690000 * tiles + 4157000 * tile_steps + 705 * outputs + 1122 * inputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(33810000000 + 36750000000 * waves + 4501000000 * wave_steps + 129800000 * tiles + 2273000 * tile_steps + 778100000 * steps + 636 * outputs + 1003 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(14010000000 + 21590000000 * waves + 3379000000 * wave_steps + 100300000 * tiles + 3717000 * tile_steps + 400200000 * steps + 5380 * outputs + 1133 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(31710000000 + 31670000000 * waves + 4358000000 * wave_steps + 140600000 * tiles + 3749000 * tile_steps + 441200000 * steps + 844 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(37880000000 + 40460000000 * waves + 4914000000 * wave_steps + 99970000 * tiles + 2546000 * tile_steps + 747000000 * steps + 2755 * outputs + 1099 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(30170000000 + 32140000000 * waves + 4236000000 * wave_steps + 30630000 * tiles + 1734000 * tile_steps + 527500000 * steps + 4372 * outputs + 720 * inputs)
                    @wgmma_256x160x64_wg2 slots 132 cost(57560000000 * waves + 5281000000 * wave_steps + 167900000 * tiles + 9680000 * tile_steps + 902800000 * steps + 3027 * outputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(18970000000 + 68820000000 * waves + 6061000000 * wave_steps + 165600000 * tiles + 6656000 * tile_steps + 797300000 * steps + 58 * outputs + 774 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 6144 {
                    gemm.cheapest {
                      @wgmma_128x208x64_wg2 slots 132 cost(2535000000 * waves + 502800000 * wave_steps + 3803000 * tiles + 325100 * tile_steps + 76 * outputs + 64 * inputs)
                      @wgmma_160x256x64_wg2 slots 132 cost(1198000000 + 3349000000 * waves + 611000000 * wave_steps + 2508000 * tiles + 1690000 * tile_steps + 102700000 * steps + 127 * outputs + 47 * inputs)
                      @wgmma_176x192x64_wg3 slots 132 cost(369000000 + 3418000000 * waves + 564100000 * wave_steps + 3535000 * tiles + 696200 * tile_steps + 7676000 * steps + 232 * inputs)
                      @wgmma_176x256x64_wg2 slots 132 cost(1176000000 + 3507000000 * waves + 663400000 * wave_steps + 2112000 * tiles + 1207000 * tile_steps + 86960000 * steps + 255 * outputs + 194 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(1437000000 + 2501000000 * waves + 522700000 * wave_steps + 2765000 * tiles + 615700 * tile_steps + 12610000 * steps + 194 * outputs + 145 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(457000000 + 3037000000 * waves + 608400000 * wave_steps + 2151000 * tiles + 846800 * tile_steps + 45370000 * steps + 284 * outputs + 183 * inputs)
                      @wgmma_224x128x64_wg2 slots 132 cost(127000000 + 2375000000 * waves + 474100000 * wave_steps + 4582000 * tiles + 657600 * tile_steps + 524200 * steps + 224 * outputs + 143 * inputs)
                      @wgmma_96x128x64_wg2_st6 slots 132 cost(2383000000 + 139800000 * waves + 239700000 * wave_steps + 5321000 * tiles + 1087000 * tile_steps + 271000000 * steps + 395 * outputs)
                    }
                  } otherwise {
                    gemm.range n upto 512 {
                      gemm.cheapest {
                        @wgmma_128x208x64_wg2 slots 132 cost(1623000000 + 4911000000 * waves + 419600000 * wave_steps + 6352000 * tiles + 359100 * tile_steps + 116600000 * steps + 216 * outputs + 334 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(5924000000 + 3524000000 * waves + 536800000 * wave_steps + 8696000 * tiles + 1835000 * tile_steps + 17210000 * steps + 50 * inputs)
                        @wgmma_160x256x64_wg2 slots 132 cost(5266000000 + 5482000000 * waves + 666300000 * wave_steps + 5520000 * tiles + 2148000 * tile_steps + 433900 * steps + 15 * outputs + 44 * inputs)
                        @wgmma_176x256x64_wg2 slots 132 cost(1761000000 + 7746000000 * waves + 731600000 * wave_steps + 8526000 * tiles + 2121000 * tile_steps + 55030000 * steps + 42 * outputs)
                        @wgmma_192x128x64_wg2 slots 132 cost(4671000000 * waves + 397900000 * wave_steps + 48250 * tiles + 1301000 * tile_steps + 513 * outputs + 1 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(5499000000 + 2843000000 * waves + 496300000 * wave_steps + 8010000 * tiles + 724400 * tile_steps + 17130000 * steps + 169 * outputs + 289 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(4278000000 * waves + 402200000 * wave_steps + 3306000 * tiles + 1745000 * tile_steps + 2442000 * steps + 787 * outputs + 6 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(5129000000 + 7059000000 * waves + 671300000 * wave_steps + 545900 * tile_steps + 10200000 * steps + 241 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_176x192x64_wg3 slots 132 cost(854000000 + 5689000000 * waves + 645200000 * wave_steps + 1617000 * tiles + 719100 * tile_steps + 65170000 * steps + 113 * outputs)
                        @wgmma_176x256x64_wg2 slots 132 cost(6011000000 * waves + 773700000 * wave_steps + 11450000 * tiles + 1141000 * tile_steps + 92650000 * steps + 529 * outputs + 2 * inputs)
                        @wgmma_192x128x64_wg2 slots 132 cost(2502000000 + 2587000000 * waves + 406200000 * wave_steps + 6209000 * tiles + 1488000 * tile_steps + 5171000 * steps + 231 * outputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(1397000000 + 2731000000 * waves + 553400000 * wave_steps + 1721000 * tiles + 1185000 * tile_steps + 705 * outputs + 24 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(3251000000 + 4977000000 * waves + 698200000 * wave_steps + 560300 * tile_steps + 34800000 * steps + 139 * inputs)
                        @wgmma_224x128x64_wg2 slots 132 cost(1199000000 + 3790000000 * waves + 487300000 * wave_steps + 3136000 * tiles + 1361000 * tile_steps + 11610000 * steps + 218 * outputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(2091000000 + 4021000000 * waves + 722700000 * wave_steps + 3079000 * tiles + 785000 * tile_steps + 54520000 * steps + 589 * outputs + 142 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(2063000000 + 8017000000 * waves + 770800000 * wave_steps + 989600 * tile_steps + 98600000 * steps + 167 * outputs + 207 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range m upto 6144 {
                  gemm.cheapest {
                    @wgmma_128x256x64_wg2 slots 132 cost(1391000000 + 3483000000 * waves + 602200000 * wave_steps + 2856000 * tiles + 1975000 * tile_steps + 43450000 * steps + 76 * inputs)
                    @wgmma_160x256x64_wg2 slots 132 cost(205000000 + 4748000000 * waves + 727500000 * wave_steps + 9447000 * tiles + 1911000 * tile_steps + 87960000 * steps + 54 * outputs + 93 * inputs)
                    @wgmma_176x192x64_wg3 slots 132 cost(1313000000 + 3795000000 * waves + 650900000 * wave_steps + 5063000 * tiles + 1167000 * tile_steps + 100300000 * steps + 116 * inputs)
                    @wgmma_176x256x64_wg2 slots 132 cost(147000000 + 5991000000 * waves + 774100000 * wave_steps + 6271000 * tiles + 1882000 * tile_steps + 132700000 * steps + 9 * outputs + 87 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(1151000000 + 3753000000 * waves + 577500000 * wave_steps + 1881000 * tile_steps + 4090000 * steps + 42 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(1098000000 + 3982000000 * waves + 718500000 * wave_steps + 5599000 * tiles + 1290000 * tile_steps + 84100000 * steps + 44 * outputs + 108 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(3118000000 * waves + 486800000 * wave_steps + 4218000 * tiles + 2240000 * tile_steps + 88510 * steps + 95 * outputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(109000000 + 5778000000 * waves + 786900000 * wave_steps + 5118000 * tiles + 2425000 * tile_steps + 175200000 * steps + 137 * outputs + 91 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_176x192x64_wg3 slots 132 cost(1885000000 + 3497000000 * waves + 602400000 * wave_steps + 4995 * tiles + 1532000 * tile_steps + 157200000 * steps + 97 * outputs + 8 * inputs)
                    @wgmma_176x256x64_wg2 slots 132 cost(10152000000 + 3392000000 * waves + 747000000 * wave_steps + 2326000 * tiles + 1691000 * tile_steps + 93860000 * steps + 200 * outputs + 248 * inputs)
                    @wgmma_192x128x64_wg2 slots 132 cost(2816000000 * waves + 374200000 * wave_steps + 551300 * tiles + 2617000 * tile_steps + 5492000 * steps + 4 * outputs + 38 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(2533000000 + 3154000000 * waves + 464600000 * wave_steps + 1136000 * tiles + 2440000 * tile_steps + 51770000 * steps + 111 * inputs)
                    @wgmma_192x192x64_wg3 slots 132 cost(974000000 + 3593000000 * waves + 694000000 * wave_steps + 75810 * tiles + 1167000 * tile_steps + 117900000 * steps + 214 * outputs + 132 * inputs)
                    @wgmma_224x128x64_wg2 slots 132 cost(1680000000 + 3041000000 * waves + 440500000 * wave_steps + 308900 * tiles + 2283000 * tile_steps + 73470000 * steps + 38 * outputs + 6 * inputs)
                    @wgmma_256x160x64_wg2 slots 132 cost(863000000 + 2535000000 * waves + 789100000 * wave_steps + 3527000 * tiles + 1593000 * tile_steps + 116900000 * steps + 456 * outputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(3092000000 + 4511000000 * waves + 889800000 * wave_steps + 1366000 * tiles + 1050000 * tile_steps + 154500000 * steps + 261 * outputs + 248 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(43382430000 + 67680000 * waves + 637000000 * wave_steps + 693600 * tiles + 177400 * tile_steps + 7161000 * steps + 1315 * outputs + 27 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(4039430000 + 7244000 * waves + 885200 * wave_steps + 1254000 * tiles + 2544000 * tile_steps + 491500000 * steps + 507 * outputs + 99 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(404000000 * waves + 1324000 * wave_steps + 680200 * tiles + 1632000 * tile_steps + 813500000 * steps + 96 * outputs + 92 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2641430000 + 475300000 * waves + 139800000 * wave_steps + 24530 * tiles + 4243000 * tile_steps + 1712000000 * steps + 309 * outputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2704430000 + 869700000 * waves + 77800000 * wave_steps + 59700 * tiles + 5336000 * tile_steps + 1682000000 * steps + 58 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(50002430000 + 4753000 * waves + 69780000 * wave_steps + 36010 * tiles + 22760 * tile_steps + 96570000000 * steps + 2061 * outputs + 728 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(7988430000 + 1174000 * waves + 408400000 * wave_steps + 8890 * tiles + 7929 * tile_steps + 1191000000 * steps + 1007 * outputs + 7 * inputs)
                @tiled_64x64x16 slots 132 cost(848130000 + 446800000 * waves + 434400000 * wave_steps + 283100 * tiles + 232 * outputs)
              }
            }
          } otherwise {
            gemm.range m upto 12288 {
              gemm.range k upto 128 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(6430188000 + 754100000 * waves + 24660000 * wave_steps + 188100 * tiles + 188100 * tile_steps + 3729000000 * steps + 843 * outputs + 231 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1388188000 + 187500000 * waves + 345700000 * wave_steps + 137100 * tiles + 167700 * tile_steps + 133600000 * steps + 209 * outputs + 586 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(1381188000 + 47650000 * waves + 8261000 * wave_steps + 3496000 * tiles + 1663000 * tile_steps + 1359000 * steps + 865 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(7532188000 + 627800000 * waves + 32510000 * wave_steps + 175600 * tiles + 4429000 * tile_steps + 3760000000 * steps + 177 * outputs + 846 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(11976188000 + 259400000 * waves + 50790000 * wave_steps + 5269000 * tiles + 5234000 * tile_steps + 894300000 * steps + 172 * outputs + 743 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(11966188000 + 104500000 * waves + 484500000 * wave_steps + 201700 * tiles + 52980 * tile_steps + 4063000000 * steps + 682 * outputs + 54 * inputs)
                  @tiled_64x64x16 slots 132 cost(286100000 * waves + 83180000 * wave_steps + 1390000 * tiles + 4428000 * tile_steps + 4377000000 * steps + 465 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(9655000 * waves + 676800000 * wave_steps + 382000 * tiles + 249100 * tile_steps + 2406000000 * steps + 8344 * outputs + 8 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(22800000000 + 116700000 * waves + 348900000 * wave_steps + 831300 * tiles + 514400 * tile_steps + 989500000 * steps + 1796 * outputs + 171 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(16600000000 + 598500000 * waves + 2478000 * wave_steps + 2350000 * tiles + 1831000 * tile_steps + 1615000 * steps + 352 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(20690000000 + 296200000 * waves + 548200000 * wave_steps + 1101000 * tiles + 1757000 * tile_steps + 784300000 * steps + 1845 * outputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(16880000000 + 781400000 * waves + 460300000 * wave_steps + 4781000 * tiles + 3281000 * tile_steps + 385200000 * steps + 47 * outputs + 220 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(100400000000 + 8396000 * waves + 106200000 * wave_steps + 63620 * tiles + 15200 * tile_steps + 9461000000 * steps + 4092 * outputs + 796 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(208600000000 + 13900000 * waves + 109200000 * wave_steps + 105300 * tiles + 44230 * tile_steps + 24530000000 * steps + 6662 * outputs + 951 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 64 {
                gemm.range n upto 12 {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(187000000000 + 2421000000 * waves + 614100000 * wave_steps + 2584000 * tiles + 38240000 * tile_steps + 195300000000 * steps + 18662 * outputs + 427 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2768000000 * waves + 2300000000 * wave_steps + 2412000 * tiles + 961800 * tile_steps + 356 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(186000000000 + 114800000 * waves + 421200000 * wave_steps + 67280000 * tiles + 43240000 * tile_steps + 95100000000 * steps + 32922 * outputs + 3892 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(1222000000000 + 94740000 * waves + 66350000 * wave_steps + 717800 * tiles + 17270000 * tile_steps + 361700000000 * steps + 41712 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(200700000000 + 64290000 * waves + 3135000000 * wave_steps + 11840000 * tiles + 63980000000 * steps + 11442 * outputs + 4370 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1831000000 + 78440000 * waves + 588400000 * wave_steps + 1368 * tiles + 376400 * tile_steps + 6893000000 * steps + 979 * outputs + 394 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2635000000 + 251700000 * waves + 231600000 * wave_steps + 140600 * tiles + 362 * outputs + 286 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(3761000000 + 447700000 * waves + 42960000 * wave_steps + 577000 * tiles + 1007000 * tile_steps + 11150000 * steps + 121 * outputs + 256 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6373000000 + 1367000000 * waves + 497300000 * wave_steps + 1516000 * tiles + 114800 * tile_steps + 2118000000 * steps + 514 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(36150000 * waves + 428200000 * wave_steps + 1355000 * tiles + 2287000000 * steps + 1568 * outputs)
                    @tiled_64x64x16 slots 132 cost(2496000000 + 515500000 * waves + 450300000 * wave_steps + 218600 * tiles + 462200 * tile_steps + 644100000 * steps + 317 * outputs + 1243 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(1617000 * tiles + 1808000 * tile_steps)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(12900000000 + 319800000 * waves + 560500000 * wave_steps + 4104000 * tiles + 2732000 * tile_steps + 2195000000 * steps + 361 * outputs + 659 * inputs)
                  @tiled_64x64x16 slots 132 cost(3179000000 + 483000000 * wave_steps + 3969000 * tiles + 277600 * tile_steps + 8392000000 * steps + 170 * outputs + 594 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_NN version 1 problem <f32, f32, f32, NN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x32_wm48_st3_la1_lb1 tile [96, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x8x256_in8_la4_lb4 tile [16, 8, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 8, load_a = 4, load_b = 4}
    gemm.solution @mma_64x64x16_sk2_f1_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2730) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 16384) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk4_f1_la4_lb4 tile [16, 4, 256] split_k 4 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_64x4x128_sk8_f1_ik8_la4_lb4 tile [64, 4, 128] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 8, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_128x128x8_im8_in8_la4_r128 tile [128, 128, 8] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_la4 tile [64, 64, 16] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1_la4 tile [16, 1, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x16x256_la4 tile [4, 16, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1_la4 tile [4, 16, 256] split_k 8 requires (m mod 4 == 0 and ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [52, 8, 100] -> @skinny_16x8x256_in8_la4_lb4
        [201, 2009, 735] -> @mma_32x64x32_sl2_st3_la1_lb1
        [216, 489, 1101] -> @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1
        [538, 967, 3458] -> @mma_64x64x16_sk6_f1_la1_lb1
        [708, 8, 2768] -> @skinny_64x4x128_sk8_f1_ik8_la4_lb4
        [824, 2536, 5908] -> @mma_64x64x16_sk2_f1_la1_lb1
        [1415, 497, 52] -> @mma_64x32x32_sl2_st3_la1_lb1
        [2202, 4833, 3563] -> @mma_64x64x16_sk2_f1_la1_lb1
        [2482, 72, 92] -> @mma_64x32x32_sl2_st3_la1_lb1
        [2832, 2268, 5540] -> @mma_64x64x16_sk2_f1_la1_lb1
        [6034, 2867, 5239] -> @mma_64x64x16_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 2048 {
          gemm.range m mod 4 upto 0 {
            gemm.range k mod 4 upto 0 {
              gemm.range m * n * batch upto 4096 {
                gemm.range k upto 768 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(22150000 * waves + 30540000 * wave_steps + 405300 * tiles + 208100 * tile_steps + 4752000 * steps + 7016 * outputs + 8 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(35500000 + 48970000 * waves + 22850000 * wave_steps + 84070 * tiles + 182100 * tile_steps + 50860000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(201900000 * waves + 223700000 * wave_steps + 1270000 * tile_steps + 354000000 * steps + 1347 * outputs + 229 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(9000000 + 926000000 * waves + 99900000 * wave_steps + 873800 * tile_steps + 466200000 * steps + 496 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(808000000 + 158200000 * waves + 158200000 * wave_steps + 2699000 * tiles + 1280000 * tile_steps + 532100 * outputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1634000000 + 515600000 * waves + 46540000 * wave_steps + 5231000 * tiles + 600 * tile_steps + 143300000 * steps + 293500 * outputs)
                  }
                }
              } otherwise {
                gemm.range n upto 8 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(233000000 + 50380000 * waves + 212600000 * wave_steps + 585300 * tiles + 806000 * tile_steps + 136000000 * steps + 36870 * outputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(128800000 * waves + 215400000 * wave_steps + 1278000 * tiles + 1442000 * tile_steps + 4234000 * steps + 38380 * outputs + 137 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(243000000 + 168400000 * waves + 314100000 * wave_steps + 2752000 * tiles + 673700 * tile_steps + 76290000 * steps + 132 * outputs + 429 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(14000000 + 685500000 * waves + 212300000 * wave_steps + 1747000 * tiles + 735200 * tile_steps + 208800000 * steps + 447 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(49000000 + 15920000 * waves + 36290000 * wave_steps + 369800 * tiles + 416800 * tile_steps + 23580000 * steps + 10 * outputs + 700 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(102100000 + 43500000 * waves + 35110000 * wave_steps + 57610 * tile_steps + 31370000 * steps + 2 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(31380000 * waves + 26710000 * wave_steps + 157400 * tiles + 146600 * tile_steps + 21980000 * steps + 3436 * outputs + 18 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(35600000 + 58650000 * waves + 39700000 * wave_steps + 8813 * tiles + 134200 * tile_steps + 23810000 * steps + 1824 * outputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(208300000 + 32410000 * waves + 26040000 * wave_steps + 411200 * tiles + 5755 * tile_steps + 1311000 * steps + 5184 * outputs + 70 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(56100000 + 73710000 * waves + 31760000 * wave_steps + 770100 * tiles + 551900 * tile_steps + 34570000 * steps + 60 * outputs + 513 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(44700000 + 10410000 * waves + 23400000 * wave_steps + 493700 * tiles + 196700 * tile_steps + 18670000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(18450000 * waves + 48790000 * wave_steps + 409500 * tiles + 235700 * tile_steps + 31530000 * steps + 6180 * outputs + 1144 * inputs)
                  @skinny_4x16x256_la4 slots 132 cost(76700000 + 39250000 * waves + 53150000 * wave_steps + 204500 * tiles + 120800 * tile_steps + 89280000 * steps + 3289 * outputs + 85 * inputs)
                  @skinny_4x16x256_sk8_f1_la4 slots 132 cost(209100000 + 13650000 * waves + 13650000 * wave_steps + 380500 * tiles + 163000 * tile_steps + 16970000 * steps + 41080 * outputs + 248 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(28370000 * waves + 35640000 * wave_steps + 711900 * tiles + 253300 * tile_steps + 22660000 * steps + 731 * outputs + 163 * inputs)
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(115600000 + 58540000 * waves + 12690000 * wave_steps + 186100 * tiles + 289300 * tile_steps + 120800000 * steps + 16250 * outputs + 197 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(200700000 + 83200000 * waves + 45720000 * wave_steps + 489600 * tiles + 39080000 * steps + 8340 * outputs + 157 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(6600000 + 11780000 * waves + 18410000 * wave_steps + 136200 * tiles + 222100 * tile_steps + 719300 * steps + 8402 * outputs)
                  @skinny_4x16x256_la4 slots 132 cost(23300000 + 32560000 * waves + 40300000 * wave_steps + 3090 * tiles + 169100 * tile_steps + 63280000 * steps + 180 * inputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(59000000 + 42360000 * waves + 51700000 * wave_steps + 27220000 * steps + 1918 * outputs + 282 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 4 {
              gemm.cheapest {
                @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(164000000 + 392000000 * waves + 297800000 * wave_steps + 1765000 * tiles + 2639000 * tile_steps + 204100000 * steps + 36540 * outputs + 936 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(245100000 * wave_steps + 1895000 * tiles + 2944000 * tile_steps + 277200000 * steps + 105200 * outputs + 411 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1617000000 + 50500000 * waves + 50500000 * wave_steps + 2627000 * tiles + 452200 * tile_steps + 109200000 * steps + 1572 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(1341000000 + 252500000 * waves + 261300000 * wave_steps + 3412000 * tiles + 513600 * tile_steps + 932500000 * steps + 151600 * outputs + 48 * inputs)
                @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(1780000000 + 369400000 * waves + 235600000 * wave_steps + 5657000 * tiles + 148200 * tile_steps + 722800000 * steps + 174300 * outputs)
                @tiled_64x16x32_sl2 slots 132 cost(474000000 + 522700000 * waves + 442400000 * wave_steps + 793700 * tiles + 517600000 * steps + 1 * outputs + 1462 * inputs)
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(5332000 * waves + 3425000 * wave_steps + 63480 * tiles + 47270 * tile_steps + 1306000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(2380000 + 1517000 * waves + 990100 * wave_steps + 36570 * tiles + 13330 * tile_steps + 342600 * steps + 1032 * outputs)
                  @skinny_4x16x256 slots 132 cost(4890000 + 5483000 * waves + 2325000 * wave_steps + 22030 * tiles + 22030 * tile_steps + 629000 * steps + 45 * outputs + 20 * inputs)
                }
              } otherwise {
                gemm.range m upto 12 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2505000000 + 311900000 * waves + 429200000 * wave_steps + 5549000 * tiles + 116900 * tile_steps + 262600000 * steps + 53340 * outputs)
                    @skinny_16x1x256_in1 slots 132 cost(500000000 + 135400000 * waves + 266600000 * wave_steps + 177000 * tiles + 432700 * tile_steps + 237800000 * steps + 225300 * outputs + 1344 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(117600000 * waves + 312600000 * wave_steps + 523300 * tiles + 1995000 * tile_steps + 574800000 * steps + 90000 * outputs + 98 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1707000000 + 284400000 * waves + 74220000 * wave_steps + 286800000 * steps + 658900 * outputs + 2211 * inputs)
                    @skinny_4x16x256 slots 132 cost(416000000 + 139200000 * waves + 468000000 * wave_steps + 1146000 * tiles + 586100 * tile_steps + 646500000 * steps + 599 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(2748000000 + 55210000 * waves + 17130000 * wave_steps + 2579000 * tiles + 1218000 * tile_steps + 476400000 * steps + 153500 * outputs + 1470 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(417400000 * waves + 16400000 * wave_steps + 186 * tile_steps + 20740000 * steps + 103 * outputs + 150 * inputs)
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(365740000 + 27290000 * waves + 36460000 * wave_steps + 505200 * tiles + 118900 * tile_steps + 25940000 * steps + 12010 * outputs + 210 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(466540000 + 74290000 * waves + 51220000 * wave_steps + 737900 * tiles + 86480 * tile_steps + 36360000 * steps)
                    @skinny_16x1x256_in1 slots 132 cost(223140000 + 10130000 * waves + 35330000 * wave_steps + 110400 * tiles + 145500 * tile_steps + 905500 * steps + 8296 * outputs + 233 * inputs)
                    @skinny_4x16x256 slots 132 cost(236340000 + 245800 * waves + 39870000 * wave_steps + 143200 * tiles + 252400 * tile_steps + 96240000 * steps + 8633 * outputs + 40 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(356540000 + 41290000 * waves + 21100000 * wave_steps + 74830 * tiles + 189500 * tile_steps + 115100000 * steps + 4176 * outputs + 102 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 3072 {
            gemm.range k upto 24576 {
              gemm.range m * n * batch upto 1536 {
                gemm.range m mod 4 upto 0 {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1164000000 + 152200000 * waves + 27760000 * wave_steps + 1186000 * tiles + 2761000 * tile_steps + 141500000 * steps + 102371 * outputs + 545 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(105600000 * waves + 3545000 * tiles + 2675000 * tile_steps + 115 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1274000000 + 43000000 * wave_steps + 440200000 * steps + 573671 * outputs + 326 * inputs)
                    @skinny_4x16x256_sk8_f1_la4 slots 132 cost(907000000 + 149600000 * waves + 296700000 * wave_steps + 1628000 * tiles + 447700 * tile_steps + 674700000 * steps + 450671 * outputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 256 {
                    gemm.cheapest {
                      @skinny_16x1x256_sk16_f1_in1 slots 132 cost(12360000 * waves + 13270000 * wave_steps + 186400 * tiles + 239600 * tile_steps + 26300000 * steps + 923600 * outputs)
                      @skinny_1x16x256_sk8_f1_im1 slots 132 cost(123600000 + 10410000 * waves + 31800000 * wave_steps + 337500 * tiles + 139200 * tile_steps + 23020000 * steps + 44 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4347000000 + 696900000 * waves + 442100000 * wave_steps + 47220 * tile_steps + 168800000 * steps)
                      @skinny_16x1x256_in1 slots 132 cost(604000000 + 528500000 * waves + 370200000 * wave_steps + 5081000 * tiles + 492700 * tile_steps + 321600000 * steps + 28678 * outputs + 11 * inputs)
                      @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1841000000 + 46410000 * waves + 14870000 * wave_steps + 406300 * tiles + 2969000 * tile_steps + 609600000 * steps + 1906668 * outputs + 608 * inputs)
                      @skinny_1x16x256_sk8_f1_im1 slots 132 cost(66910000 * waves + 449100000 * wave_steps + 1417000 * tiles + 1041000 * tile_steps + 295900000 * steps + 1082668 * outputs + 530 * inputs)
                      @skinny_4x16x256_sk8_f1 slots 132 cost(3080000000 + 99150000 * waves + 126500000 * wave_steps + 4658000 * tile_steps + 603000000 * steps + 81238 * outputs + 255 * inputs)
                      @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(7081000000 + 334500000 * waves + 91200000 * wave_steps + 2650000 * tiles + 1683000 * tile_steps + 85100000 * steps + 86728 * outputs + 106 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4136100000 + 157200000 * waves + 425000000 * wave_steps + 4173000 * tiles + 184200 * tile_steps + 284200000 * steps + 274700 * outputs + 328 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(612900000 * waves + 190600000 * wave_steps + 12480000 * tiles + 272100 * tile_steps + 268600000 * steps + 316400 * outputs + 380 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1832100000 + 134300000 * waves + 3148000 * wave_steps + 1152000 * tiles + 3991000 * tile_steps + 1259000 * outputs + 408 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(2238100000 + 148100000 * wave_steps + 1760000 * tiles + 2958000 * tile_steps + 334400000 * steps + 212 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1890100000 + 5437000 * waves + 129000000 * wave_steps + 61410 * tiles + 5274000 * tile_steps + 1365000000 * steps + 797300 * outputs + 65 * inputs)
                  @skinny_4x16x256_sk8_f1_la4 slots 132 cost(3020100000 + 51580000 * waves + 260500000 * wave_steps + 592300 * tiles + 2331000 * tile_steps + 343300000 * steps + 576100 * outputs + 209 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(3029100000 + 472600000 * waves + 250200000 * wave_steps + 2351000 * tiles + 825000 * tile_steps + 114200000 * steps + 15220 * outputs + 44 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(5969100000 + 300600000 * waves + 143400000 * wave_steps + 1240000 * tiles + 802300 * tile_steps + 361200000 * steps + 661100 * outputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4258700000 + 2665000000 * waves + 399200000 * wave_steps + 44490000 * tiles + 671400 * tile_steps + 262400000 * steps)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(232900000 + 9403000 * waves + 109400000 * wave_steps + 69590 * tiles + 2878000 * tile_steps + 531000000 * steps + 19740000 * outputs + 945 * inputs)
                @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(210800000 * waves + 263500000 * wave_steps + 4978000 * tiles + 776000 * tile_steps + 266000000 * steps + 3153000 * outputs + 848 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(3947700000 + 434000000 * wave_steps + 974600 * tile_steps + 240600000 * steps + 14880000 * outputs + 639 * inputs)
                @skinny_4x16x256_sk8_f1 slots 132 cost(2652700000 + 601900000 * wave_steps + 15210000 * tiles + 1101000 * tile_steps + 269300000 * steps + 5868000 * outputs + 1062 * inputs)
                @skinny_4x16x256_sk8_f1_la4 slots 132 cost(1260700000 + 545100000 * wave_steps + 13370000 * tiles + 727100 * tile_steps + 261200000 * steps + 439 * inputs)
                @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(9315700000 + 253300000 * waves + 82580000 * wave_steps + 10720000 * tiles + 513900 * tile_steps + 398700000 * steps + 1074000 * outputs + 496 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(6297700000 + 566500000 * waves + 144000000 * wave_steps + 12120000 * tiles + 760600 * tile_steps + 366600000 * steps + 1993000 * outputs + 566 * inputs)
              }
            }
          } otherwise {
            gemm.range n upto 6 {
              gemm.range m upto 1024 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(6691000000 + 270200000 * waves + 250900000 * wave_steps + 156000 * tiles + 1904000 * tile_steps + 322700000 * steps + 588600 * outputs + 409 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(899000000 * waves + 238400000 * wave_steps + 1660000 * tiles + 3298000 * tile_steps + 281800000 * steps + 519 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(2455000000 + 189200000 * wave_steps + 460000 * tiles + 194400 * tile_steps + 3434000 * steps + 1036000 * outputs + 1165 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(1001000000 * waves + 161500000 * wave_steps + 5346000 * tiles + 1270000 * tile_steps + 554800000 * steps + 135300 * outputs + 919 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2347000000 + 836800000 * waves + 203400000 * wave_steps + 891800 * tiles + 1359000 * tile_steps + 156700000 * steps + 54 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(13060000000 + 310500000 * waves + 112000000 * wave_steps + 1512000 * tile_steps + 179600000 * steps + 46030 * outputs + 398 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(19500000000 + 1106000000 * waves + 345900000 * wave_steps + 11960000 * tiles + 29410 * tile_steps + 1416000 * steps + 2767000 * outputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(661100000 * waves + 313900000 * wave_steps + 8340000 * tiles + 178900 * tile_steps + 283400000 * steps + 1289000 * outputs + 330 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(1169 + 14920000 * waves + 277000000 * wave_steps + 166900 * tiles + 2933000 * tile_steps + 34470000 * steps + 10420 * outputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(242400000 * waves + 101500000 * wave_steps + 2305000 * tiles + 1621000 * tile_steps + 143100 * outputs + 308 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(1111000000 + 189000000 * waves + 267500000 * wave_steps + 126700 * tiles + 247800 * tile_steps + 170000000 * steps + 449 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(2196000000 + 166600000 * waves + 176000000 * wave_steps + 496000 * tiles + 257800 * tile_steps + 6187000 * steps + 506800 * outputs + 626 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(216000000 + 364700000 * waves + 239200000 * wave_steps + 2442000 * tiles + 1022000 * tile_steps + 21050000 * steps + 403900 * outputs + 436 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1219000000 + 367500000 * waves + 292700000 * wave_steps + 8197000 * tiles + 262600 * tile_steps + 136600000 * steps + 865 * outputs + 448 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(149200000 + 358200000 * waves + 404500000 * wave_steps + 5884000 * tiles + 1269000 * tile_steps + 382900000 * steps + 309700 * outputs + 94 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(3049000000 + 233100000 * waves + 197100000 * wave_steps + 2090000 * tiles + 99710 * tile_steps + 156700000 * steps + 346300 * outputs + 178 * inputs)
                }
              }
            } otherwise {
              gemm.range m mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3218000000 + 288900000 * waves + 276400000 * wave_steps + 1475000 * tiles + 1405000 * tile_steps + 87440000 * steps + 102576 * outputs + 416 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2577000000 + 948900000 * waves + 437200000 * wave_steps + 3477 * tiles + 98170 * tile_steps + 215500000 * steps + 66 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(118500000 * waves + 274800000 * wave_steps + 5087000 * tiles + 682100 * tile_steps + 257700000 * steps + 23496 * outputs + 196 * inputs)
                  @skinny_4x16x256_sk8_f1_la4 slots 132 cost(970000000 + 56900000 * waves + 356200000 * wave_steps + 394900 * tiles + 2226000 * tile_steps + 914400000 * steps + 64066 * outputs + 72 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(394000000 + 836900000 * waves + 276100000 * wave_steps + 2178000 * tiles + 93480 * tile_steps + 158900000 * steps + 530 * outputs + 247 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(384000000 + 353500000 * waves + 159300000 * wave_steps + 5379000 * tiles + 1138000 * tile_steps + 152100000 * steps + 28556 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(1912000000 + 432400000 * waves + 238800000 * wave_steps + 4712000 * tiles + 113400 * tile_steps + 99830000 * steps + 484976 * outputs + 80 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5288000000 + 221200000 * waves + 240300000 * wave_steps + 3733000 * tiles + 395700 * tile_steps + 181600000 * steps + 222576 * outputs + 285 * inputs)
                }
              } otherwise {
                gemm.range k upto 24576 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3140700000 + 190700000 * waves + 345700000 * wave_steps + 7186000 * tiles + 105300 * tile_steps + 243700 * outputs + 801 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(5006700000 + 385400000 * waves + 481800000 * wave_steps + 163800 * tiles + 173200 * tile_steps + 230200000 * steps)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7647700000 + 1170000000 * waves + 298300000 * wave_steps + 6592000 * tiles + 60190000 * steps + 81820 * outputs + 676 * inputs)
                    @skinny_4x16x256 slots 132 cost(1444700000 + 19670000 * waves + 537800000 * wave_steps + 3529000 * tile_steps + 302900000 * steps + 31 * outputs + 54 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(29450000 * waves + 42980000 * wave_steps + 6739000 * tile_steps + 2186000000 * steps + 920800 * outputs + 20 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6194700000 + 152100000 * waves + 160700000 * wave_steps + 3091000 * tiles + 775800 * tile_steps + 310100000 * steps + 55080 * outputs + 270 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(7979000000 + 2181000000 * waves + 384200000 * wave_steps + 14710000 * tiles + 518500 * tile_steps + 182000000 * steps + 110 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(779500000 * waves + 19280000 * wave_steps + 6025000 * tiles + 4316000 * tile_steps + 1850000000 * steps + 3082900 * outputs + 170 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(9075000 + 2710000000 * waves + 29440000 * wave_steps + 23230000 * tiles + 6621000 * tile_steps + 1026000000 * steps + 1709900 * outputs + 340 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(11010000000 + 1197000000 * waves + 273200000 * wave_steps + 5122000 * tiles + 342100 * tile_steps + 38940000 * steps + 692800 * outputs)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range n upto 32 {
              gemm.range m * n * batch upto 98304 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(234000000 + 569400000 * waves + 251000000 * wave_steps + 3490000 * tiles + 9236 * tile_steps + 71720000 * steps + 2976 * outputs + 439 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(302200000 * waves + 291900000 * wave_steps + 1917000 * tiles + 1236000 * tile_steps + 11760 * outputs + 184 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(420000000 + 93240000 * waves + 578600 * wave_steps + 812100 * tiles + 2012000 * tile_steps + 88840000 * steps + 37820 * outputs + 347 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(14000000 + 144300000 * waves + 143800000 * wave_steps + 1112000 * tiles + 2517000 * tile_steps + 5635000 * steps + 27630 * outputs + 380 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(455000000 + 209600000 * waves + 210400000 * wave_steps + 1141000 * tiles + 794600 * tile_steps + 117900000 * steps + 2467 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(447000000 + 91110000 * waves + 231500000 * wave_steps + 690900 * tile_steps + 195600000 * steps + 21 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(1900000000 + 165200000 * waves + 133200000 * wave_steps + 495800 * tiles + 1189000 * tile_steps + 499400000 * steps + 3966 * outputs + 495 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(704000000 + 396500000 * waves + 241300000 * wave_steps + 179900 * tiles + 32280 * tile_steps + 419400000 * steps + 6347 * outputs + 228 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(202000000 + 373100000 * waves + 209500000 * wave_steps + 1107000 * tiles + 735500 * tile_steps + 88020000 * steps + 2155 * outputs + 400 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2914000000 + 164600000 * waves + 331000000 * wave_steps + 4554000 * tiles + 353200 * tile_steps + 61980000 * steps + 6073 * outputs + 78 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(142000000 + 788300000 * waves + 357500000 * wave_steps + 3253000 * tiles + 618300 * tile_steps + 142300000 * steps + 693 * outputs + 190 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(429000000 + 432700000 * waves + 222200000 * wave_steps + 1464000 * tiles + 316400 * tile_steps + 422 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(729000000 + 263000000 * wave_steps + 490000 * tiles + 163900 * tile_steps + 202000000 * steps + 3376 * outputs)
                  @tiled_64x16x32_sl2 slots 132 cost(946000000 + 193900000 * waves + 252800000 * wave_steps + 1785000 * tiles + 27850 * tile_steps + 232100000 * steps + 387 * outputs + 295 * inputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(351900000 * waves + 488000000 * wave_steps + 4264000 * tiles + 620100 * tile_steps + 50060000 * steps + 8 * outputs + 1932 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 192 {
                gemm.range m mod 4 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(21300000 + 67150000 * waves + 26840000 * wave_steps + 133500 * tiles + 71320 * tile_steps + 29990000 * steps + 183 * outputs + 159 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(47700000 + 114700000 * waves + 38740000 * wave_steps + 271600 * tiles + 38750 * tile_steps + 33920000 * steps + 219 * outputs + 3 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(29800000 + 18640000 * waves + 34250000 * wave_steps + 201200 * tiles + 183700 * tile_steps + 1123 * outputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(20200000 + 42590000 * waves + 22020000 * wave_steps + 192400 * tiles + 33430 * tile_steps + 19350000 * steps + 381 * outputs + 314 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(52880000 * waves + 34420000 * wave_steps + 56010 * tiles + 74520 * tile_steps + 15720000 * steps + 210 * outputs + 126 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(59600000 + 48980000 * waves + 50360000 * wave_steps + 91580 * tile_steps + 42640000 * steps + 199 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3900000 + 46760000 * waves + 20900000 * wave_steps + 36750 * tiles + 52070 * tile_steps + 15300000 * steps + 138 * outputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(90710000 * waves + 45830000 * wave_steps + 95480 * tiles + 6192 * tile_steps + 9684000 * steps + 4 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 98304 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(417000000 + 519100000 * waves + 254200000 * wave_steps + 170900000 * steps + 399 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1817000000 + 692500000 * waves + 473500000 * wave_steps + 5607000 * tiles + 392000 * tile_steps + 188900000 * steps + 6570 * outputs + 185 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2676000000 + 291900000 * waves + 418300000 * wave_steps + 7480000 * tiles + 638100 * tile_steps + 19150 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2985000000 + 1086000000 * waves + 320200000 * wave_steps + 4736000 * tiles + 99970 * tile_steps + 187600000 * steps + 7215 * outputs + 326 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(229600000 * waves + 302800000 * wave_steps + 2788000 * tiles + 972600 * tile_steps + 151500000 * steps + 17390 * outputs + 198 * inputs)
                    @skinny_4x16x256 slots 132 cost(1079000000 + 576300000 * wave_steps + 2079000 * tile_steps + 773500000 * steps + 72200 * outputs + 53 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(802000000 + 249800000 * wave_steps + 2886000 * tiles + 701700 * tile_steps + 73060000 * steps + 3687 * outputs + 399 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 512 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1111000000 * waves + 158100000 * wave_steps + 573700 * tiles + 594600 * tile_steps + 106600000 * steps + 1903 * outputs + 77 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(923000000 + 423600000 * waves + 426200000 * wave_steps + 355400 * tiles + 144600000 * steps + 390 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3044000000 + 776800000 * waves + 277600000 * wave_steps + 5614000 * tiles + 260300 * tile_steps + 66270000 * steps + 1517 * outputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(781000000 + 1167000 * waves + 209700000 * wave_steps + 2613000 * tiles + 804300 * tile_steps + 27530000 * steps + 2335 * outputs + 232 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2442000000 + 249800000 * waves + 175400000 * wave_steps + 546600 * tile_steps + 66130000 * steps + 1385 * outputs + 539 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2511000000 + 603900000 * waves + 395800000 * wave_steps + 290800 * tile_steps + 110700000 * steps + 218 * outputs + 102 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3654000000 + 242200000 * waves + 330000000 * wave_steps + 751300 * tiles + 813400 * tile_steps + 5793000 * steps + 4532 * outputs + 622 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4700000000 + 184300000 * waves + 290200000 * wave_steps + 1974000 * tiles + 331400 * tile_steps + 252500000 * steps + 150 * outputs + 850 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4245000000 + 315300000 * waves + 327500000 * wave_steps + 25310 * tiles + 366000 * tile_steps + 114600000 * steps)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(5192000000 + 723300000 * waves + 275700000 * wave_steps + 12600000 * tiles + 71440000 * steps + 342 * outputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(112600000 * waves + 130400000 * wave_steps + 5977000 * tiles + 2094000 * tile_steps + 20420000 * steps + 2314 * outputs + 366 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(601000000 + 274800000 * waves + 199800000 * wave_steps + 1470000 * tiles + 1020000 * tile_steps + 3881 * outputs + 88 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range n upto 24 {
              gemm.range m upto 3072 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(404000000 * waves + 318200000 * wave_steps + 6324000 * tiles + 1030000 * tile_steps + 1545000 * steps + 109800 * outputs + 297 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5365000000 + 537300000 * waves + 356800000 * wave_steps + 6345000 * tiles + 362100 * tile_steps + 172600000 * steps)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(278900000 + 483600000 * waves + 262100000 * wave_steps + 2504000 * tiles + 697700 * tile_steps + 177700000 * steps + 25870 * outputs + 422 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4252000000 + 529800000 * waves + 187300000 * wave_steps + 647600 * tiles + 778900 * tile_steps + 99270000 * steps + 8089 * outputs + 194 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(589400000 * waves + 125600000 * wave_steps + 2829000 * tiles + 1128000 * tile_steps + 63820 * outputs + 599 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(3092000000 + 722600000 * waves + 119100000 * wave_steps + 2839000 * tiles + 1049000 * tile_steps + 191800000 * steps + 44190 * outputs + 259 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(10310000000 + 180400000 * wave_steps + 530000 * tile_steps + 110800000 * steps + 8680 * outputs + 287 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(4974000000 + 433500000 * waves + 1485000 * wave_steps + 6330000 * tiles + 1597000 * tile_steps + 288200 * outputs + 287 * inputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6581000000 + 439100000 * waves + 363400000 * wave_steps + 3216000 * tiles + 81160 * tile_steps + 131500000 * steps)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3502000000 + 871200000 * waves + 215200000 * wave_steps + 2230000 * tiles + 683600 * tile_steps + 103000000 * steps + 23750 * outputs + 376 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(9530000 * wave_steps + 2690000 * tile_steps + 194100000 * steps + 94380 * outputs + 708 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(124100000 + 708800000 * waves + 404700000 * wave_steps + 104200 * tiles + 716300 * tile_steps + 121500000 * steps + 1688 * outputs + 596 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(7834000000 + 784800000 * waves + 435600000 * wave_steps + 4381000 * tiles + 5725 * tile_steps + 69040000 * steps + 218790 * outputs + 286 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(722100000 + 875100000 * waves + 219900000 * wave_steps + 300500 * tiles + 187900 * tile_steps + 219600000 * steps + 6369 * outputs + 44 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1006000000 + 389500000 * waves + 158400000 * wave_steps + 7735000 * tiles + 691300 * tile_steps + 20150 * outputs + 347 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(6854000000 + 505300000 * waves + 120600000 * wave_steps + 4709000 * tiles + 869300 * tile_steps + 213300000 * steps + 3677 * outputs + 47 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 65536 {
                gemm.range m mod 4 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2745000000 + 264000000 * waves + 345800000 * wave_steps + 6329000 * tiles + 808900 * tile_steps + 3856000 * steps + 24600 * outputs + 251 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2415000000 + 377500000 * waves + 414900000 * wave_steps + 396200 * tile_steps + 239100000 * steps + 335 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1729000000 + 782900000 * waves + 347100000 * wave_steps + 3982000 * tiles + 766900 * tile_steps + 107300000 * steps + 39580 * outputs + 283 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4354000000 + 550900000 * waves + 294600000 * wave_steps + 3988000 * tiles + 323200 * tile_steps + 114400000 * steps + 4460 * outputs + 567 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(735000000 * waves + 256800000 * wave_steps + 3206000 * tiles + 455000 * tile_steps + 192600000 * steps + 7378 * outputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(300000000 + 512900000 * waves + 256000000 * wave_steps + 6759 * tiles + 256000 * tile_steps + 124000000 * steps + 6 * outputs + 208 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1233000000 + 632100000 * waves + 239900000 * wave_steps + 1206000 * tiles + 536300 * tile_steps + 1915000 * steps + 16660 * outputs + 409 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(5975000000 + 395300000 * waves + 12260000 * wave_steps + 957600 * tiles + 1911000 * tile_steps + 61420000 * steps + 99420 * outputs + 227 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4138000000 + 474600000 * waves + 352800000 * wave_steps + 5086000 * tiles + 457300 * tile_steps + 117100 * steps + 75420 * outputs + 360 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3314000000 + 1382000000 * waves + 425800000 * wave_steps + 645000 * tiles + 389400 * tile_steps + 240800000 * steps)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3666000000 + 757400000 * waves + 429700000 * wave_steps + 1215 * tiles + 728300 * tile_steps + 118700000 * steps + 27510 * outputs + 98 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(5673000000 + 352800000 * waves + 332100000 * wave_steps + 696400 * tiles + 30350 * tile_steps + 166900000 * steps + 2554 * outputs + 824 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(6929000000 + 155600000 * waves + 292400000 * wave_steps + 2295000 * tiles + 169900 * tile_steps + 106800000 * steps + 30380 * outputs + 574 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6510000000 + 290400000 * waves + 295500000 * wave_steps + 1907000 * tiles + 443100 * tile_steps + 109000000 * steps + 5087 * outputs + 450 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(11510000 * wave_steps + 5822000 * tiles + 2657000 * tile_steps + 3360000000 * steps + 485 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(5597000000 + 182100000 * waves + 280700000 * wave_steps + 1750000 * tiles + 566500 * tile_steps + 5634000 * steps + 33990 * outputs + 35 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 24 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2236000000 + 2915000000 * waves + 182900000 * wave_steps + 912900 * tiles + 602700 * tile_steps + 114200000 * steps + 7 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1565000000 + 1237000000 * waves + 195000000 * wave_steps + 7294000 * tiles + 1648000 * tile_steps + 23050000 * steps + 16021 * outputs + 579 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(5422000000 + 1854000000 * waves + 318700000 * wave_steps + 2996000 * tiles + 934000 * tile_steps + 172500000 * steps + 72671 * outputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(959600000 + 504100000 * waves + 312100000 * wave_steps + 1233000 * tiles + 528100 * tile_steps + 330900000 * steps + 2444 * outputs + 690 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(78310000 * waves + 36020000 * wave_steps + 605400 * tiles + 3938000 * tile_steps + 9910000000 * steps + 260651 * outputs + 376 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2659000000 + 1330000000 * waves + 379600000 * wave_steps + 172300 * tiles + 338800 * tile_steps + 70800000 * steps + 6929 * outputs + 396 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2054000000 + 392900000 * waves + 402800000 * wave_steps + 4108000 * tiles + 432300 * tile_steps + 43040000 * steps + 17970 * outputs + 360 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(138000000 + 1105000000 * waves + 325600000 * wave_steps + 6924000 * tiles + 181900 * tile_steps + 224000000 * steps + 12340 * outputs + 204 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1592000000 + 986200000 * waves + 357900000 * wave_steps + 5658000 * tiles + 168200 * tile_steps + 157400000 * steps + 3385 * outputs + 300 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(834900000 * waves + 378300000 * wave_steps + 5481000 * tiles + 126500 * tile_steps + 28720 * outputs + 84 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(4312000000 + 619400000 * waves + 277200000 * wave_steps + 4687000 * tiles + 108800 * tile_steps + 177900000 * steps + 357 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2455000000 + 1639000000 * waves + 289000000 * wave_steps + 6988000 * tiles + 309200 * tile_steps + 123300000 * steps + 5 * outputs + 168 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4193000000 + 997700000 * waves + 353300000 * wave_steps + 6249000 * tiles + 237800 * tile_steps)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range m mod 4 upto 0 {
              gemm.range k upto 64 {
                gemm.range m * n * batch upto 4194304 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(461000000 + 603700000 * waves + 481400000 * wave_steps + 648900 * tiles + 458500 * tile_steps + 1840 * outputs + 3 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(793000000 + 508000000 * waves + 291600000 * wave_steps + 3416000 * tiles + 201300 * tile_steps + 5037000 * steps + 907 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1289000000 + 559800000 * waves + 314300000 * wave_steps + 577900 * tiles + 647000 * tile_steps + 511800000 * steps + 763 * outputs + 109 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(600000000 + 710600000 * waves + 359700000 * wave_steps + 2154000 * tiles + 1041000 * tile_steps + 1763000 * steps + 1424 * outputs)
                    @tiled_128x128x8_im8_in8_la4_r128 slots 132 cost(840000000 + 966800000 * waves + 731200000 * wave_steps + 1784000 * tiles + 555200 * tile_steps + 349700000 * steps + 1936 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(109800000 * waves + 295100000 * wave_steps + 205800 * tiles + 1324000 * tile_steps + 185100000 * steps + 1661 * outputs + 329 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(489000000 + 203600000 * waves + 188600000 * wave_steps + 394200 * tiles + 1293000 * tile_steps + 467000000 * steps + 1492 * outputs + 853 * inputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(361000000 + 88990000 * waves + 323300000 * wave_steps + 2314000 * tiles + 826700 * tile_steps + 481500000 * steps + 349 * outputs + 1228 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1332000000 + 461600000 * waves + 201000000 * wave_steps + 1383000 * tiles + 150400 * tile_steps + 509800000 * steps + 388 * outputs + 43 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(5750000000 + 698000000 * waves + 208700000 * wave_steps + 387600 * tiles + 55960 * tile_steps + 45750000 * steps + 223 * outputs + 1175 * inputs)
                    @tiled_128x128x8_im8_in8_la4_r128 slots 132 cost(54130000 * waves + 306700000 * wave_steps + 11340000 * tiles + 5071000 * tile_steps + 1046000000 * steps + 6554 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1012000000 + 196200000 * waves + 273900000 * wave_steps + 303800 * tiles + 23240 * tile_steps + 1121 * outputs)
                    @tiled_64x64x16_im8_la4 slots 132 cost(483600000 * waves + 437000000 * wave_steps + 60300 * tiles + 438200 * tile_steps + 36 * outputs + 2018 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 524288 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(936000000 + 352100000 * waves + 198300000 * wave_steps + 2070000 * tiles + 301600 * tile_steps + 28960000 * steps + 2798 * outputs + 135 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(323000000 + 1259000000 * waves + 320200000 * wave_steps + 1559000 * tiles + 659500 * tile_steps + 194200000 * steps + 448 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(752000000 + 890100000 * waves + 224300000 * wave_steps + 4238000 * tiles + 562000 * tile_steps + 94710000 * steps + 8 * outputs + 94 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1217000000 * waves + 349700000 * wave_steps + 1657000 * tiles + 476100 * tile_steps + 85730000 * steps + 1901 * outputs + 96 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(738000000 + 1133000000 * waves + 323200000 * wave_steps + 206600 * tile_steps + 124400000 * steps + 608 * outputs + 19 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3272000000 + 1058000000 * waves + 305000000 * wave_steps + 3863000 * tiles + 52430000 * steps + 116 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1235000000 + 293700000 * waves + 234700000 * wave_steps + 943200 * tiles + 454500 * tile_steps + 47800000 * steps + 440 * outputs + 129 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1642000000 + 63870000 * waves + 370800000 * wave_steps + 5211000 * tiles + 185000 * tile_steps + 885 * outputs + 124 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(812000000 + 207800000 * waves + 259600000 * wave_steps + 4324000 * tiles + 80930 * tile_steps + 80080000 * steps + 217 * outputs + 120 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(742000000 + 69270000 * waves + 359200000 * wave_steps + 2783000 * tiles + 164300 * tile_steps + 156300000 * steps + 1124 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(558000000 + 725600000 * waves + 303200000 * wave_steps + 1200000 * tiles + 46770 * tile_steps + 133500000 * steps + 187 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2604000000 + 694500000 * waves + 284100000 * wave_steps + 2924000 * tiles + 216800 * tile_steps + 9000000 * steps + 734 * outputs + 245 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(181000000 + 1166000000 * waves + 199200000 * wave_steps + 3222000 * tiles + 621400 * tile_steps + 1401 * steps + 2992 * outputs + 444 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1619000000 * waves + 786200000 * wave_steps + 803000 * tiles + 1201000 * tile_steps + 312200000 * steps + 71 * outputs + 111 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1370000000 + 93060000 * waves + 237000000 * wave_steps + 1582000 * tiles + 202600 * tile_steps + 272300000 * steps + 2655 * outputs + 101 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 384 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1880000000 + 241500000 * waves + 220300000 * wave_steps + 1434000 * tiles + 359600 * tile_steps + 2214 * outputs + 433 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(749000000 + 696100000 * waves + 258000000 * wave_steps + 567000 * tiles + 360000 * tile_steps + 155800000 * steps + 1063 * outputs + 300 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1080000000 + 619400000 * waves + 404900000 * wave_steps + 128500 * tiles + 662100 * tile_steps + 138200000 * steps + 99 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(1085000000 + 690600000 * waves + 362500000 * wave_steps + 1793000 * tiles + 188400 * tile_steps + 144300000 * steps + 494 * outputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3882000000 + 924900000 * waves + 307500000 * wave_steps + 2157000 * tiles + 359200 * tile_steps + 2290000 * steps + 3594 * outputs + 220 * inputs)
                  @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1797000000 * waves + 1012000000 * wave_steps + 4522000 * tiles + 611600 * tile_steps + 418400000 * steps + 334 * outputs + 365 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1192000000 + 30800000 * waves + 263600000 * wave_steps + 1557000 * tiles + 690800 * tile_steps + 424600000 * steps + 1065 * outputs + 24 * inputs)
                }
              } otherwise {
                gemm.range k upto 256 {
                  gemm.range m upto 768 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(414000000 + 26670000 * waves + 230800000 * wave_steps + 1945000 * tiles + 312200 * tile_steps + 23550000 * steps + 419 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(582900000 * waves + 439700000 * wave_steps + 576000 * tile_steps + 8509000 * steps + 532 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(439000000 + 674200000 * waves + 264800000 * wave_steps + 127200 * tiles + 114000 * tile_steps + 27490000 * steps + 483 * outputs + 259 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(270000000 + 572200000 * waves + 354700000 * wave_steps + 234100 * tiles + 285100 * tile_steps + 154200000 * steps + 60 * outputs + 346 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(243000000 + 894100000 * waves + 272000000 * wave_steps + 897700 * tiles + 73090 * tile_steps + 142400000 * steps + 395 * outputs + 662 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x16_la1_lb1 slots 132 cost(727700000 * waves + 218200000 * wave_steps + 102200 * tiles + 14360 * tile_steps + 262500000 * steps)
                      @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(94000000 + 1285000000 * waves + 771400000 * wave_steps + 475200 * tiles + 747900 * tile_steps + 15280000 * steps + 319 * outputs + 2595 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2773700000 + 431400000 * waves + 184500000 * wave_steps + 3635000 * tiles + 54690 * tile_steps + 4921000 * steps + 1388 * outputs + 325 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(3472700000 + 1045000000 * waves + 261800000 * wave_steps + 930300 * tiles + 831800 * tile_steps + 135600000 * steps + 522 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(939600000 * waves + 209200000 * wave_steps + 546500 * tiles + 454200 * tile_steps + 237500000 * steps + 70 * outputs + 377 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4012700000 + 833400000 * waves + 254000000 * wave_steps + 1700000 * tiles + 582000 * tile_steps + 214600000 * steps + 182 * outputs + 160 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(1991700000 + 1064000000 * waves + 277700000 * wave_steps + 569100 * tiles + 211800 * tile_steps + 171800000 * steps + 28 * outputs + 340 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(5674700000 + 1287000000 * waves + 249200000 * wave_steps + 409500 * tiles + 486400 * tile_steps + 10420000 * steps + 369 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(3884700000 + 476400000 * waves + 875200000 * wave_steps + 1924000 * tiles + 337200 * tile_steps + 248700000 * steps + 2692 * outputs + 28 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range n upto 384 {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(553700000 + 1518000000 * waves + 269000000 * wave_steps + 426300 * tiles + 1667000 * tile_steps + 151000000 * steps + 22860 * outputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1899000000 + 2046000000 * waves + 280900000 * wave_steps + 10290000 * tiles + 360000 * tile_steps + 613 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5460000000 + 701100000 * waves + 236000000 * wave_steps + 64770 * tile_steps + 293400000 * steps + 692 * outputs + 846 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(6045000000 + 304400000 * wave_steps + 62350 * tile_steps + 1239000000 * steps + 499 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2637000000 + 981100000 * waves + 121000000 * wave_steps + 7153000 * tiles + 1150000 * tile_steps + 184500 * steps + 3567 * outputs + 596 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(9030000000 + 106000000 * wave_steps + 660300 * tile_steps + 203700000 * steps + 17880 * outputs + 548 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(1393000000 * waves + 45330000 * wave_steps + 12890000 * tiles + 1475000 * tile_steps + 27410 * outputs + 484 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(9366000000 + 118300000 * wave_steps + 1088000 * tile_steps + 313700000 * steps + 460 * inputs)
                }
              } otherwise {
                gemm.range batch upto 2 {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2442000000 + 839100000 * waves + 367300000 * wave_steps + 6041000 * tiles + 142700 * tile_steps + 78570000 * steps + 10490 * outputs + 310 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2936000000 + 887200000 * waves + 349300000 * wave_steps + 8629000 * tiles + 270700 * tile_steps + 86160000 * steps + 6249 * outputs + 132 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2400000000 + 1605000000 * waves + 343400000 * wave_steps + 4160000 * tiles + 478000 * tile_steps + 119000000 * steps + 3424 * outputs + 355 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1205000000 + 1577000000 * waves + 331100000 * wave_steps + 4085000 * tiles + 374800 * tile_steps + 173400000 * steps + 2748 * outputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3284000000 + 2329000000 * waves + 351400000 * wave_steps + 3439000 * tiles + 107600000 * steps + 147 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1646000000 * waves + 335500000 * wave_steps + 5388000 * tiles + 29560 * tile_steps + 201100000 * steps + 5326 * outputs + 124 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6025000000 + 1475000000 * waves + 340800000 * wave_steps + 3015000 * tiles + 105200 * tile_steps + 8947000 * steps + 651 * outputs + 269 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4583000000 + 520900000 * waves + 327100000 * wave_steps + 6258000 * tiles + 169000 * tile_steps + 60320000 * steps + 13050 * outputs + 174 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2725800000 + 576000000 * waves + 376400000 * wave_steps + 9061000 * tiles + 706300 * tile_steps + 25930000 * steps + 15060 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7562800000 + 482300000 * waves + 334200000 * wave_steps + 7205000 * tiles + 152800 * tile_steps + 107000000 * steps + 21570 * outputs + 326 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(9231800000 + 1209000000 * waves + 332900000 * wave_steps + 9355000 * tiles + 369700 * tile_steps + 51870000 * steps + 6563 * outputs + 304 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(6337800000 + 3957000000 * waves + 302600000 * wave_steps + 10740000 * tiles + 385300 * tile_steps + 95450000 * steps + 472 * outputs + 280 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1045800000 + 2342000000 * waves + 328100000 * wave_steps + 10330000 * tiles + 96530 * tile_steps + 234500000 * steps + 4013 * outputs + 231 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6482800000 + 1878000000 * waves + 333000000 * wave_steps + 14530000 * tiles + 57480 * tile_steps + 54670000 * steps + 235 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(1539000000 * waves + 306600000 * wave_steps + 8214000 * tiles + 89440 * tile_steps + 156900000 * steps + 14890 * outputs + 268 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(2885800000 + 5742000000 * waves + 931700000 * wave_steps + 46220000 * tiles + 573800 * tile_steps + 347400000 * steps + 654 * outputs + 294 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1048576 {
                gemm.range m * n * batch upto 393216 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1154000000 + 819400000 * waves + 187000000 * wave_steps + 1402000 * tiles + 249100 * tile_steps + 60960000 * steps + 390 * outputs + 142 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1234000000 + 821100000 * waves + 356500000 * wave_steps + 2515000 * tiles + 811300 * tile_steps + 5828 * outputs + 145 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4209000000 + 610400000 * waves + 239800000 * wave_steps + 2462000 * tiles + 1446000 * tile_steps + 138000000 * steps + 3947 * outputs + 189 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4153000000 + 86710000 * waves + 284900000 * wave_steps + 201000 * tiles + 477600 * tile_steps + 193200000 * steps + 833 * outputs + 64 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(586000000 + 1360000000 * waves + 347600000 * wave_steps + 2552000 * tiles + 287500 * tile_steps + 65290000 * steps)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1454000000 * waves + 348900000 * wave_steps + 1296000 * tiles + 11680000 * steps + 5053 * outputs + 444 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3899000000 + 345600000 * waves + 319900000 * wave_steps + 5804000 * tiles + 23180 * tile_steps + 139000000 * steps + 3857 * outputs + 211 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(2024000000 + 680300000 * waves + 333400000 * wave_steps + 7711000 * tiles + 99340 * tile_steps + 2124 * outputs + 189 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(8158000000 + 1935000000 * waves + 362600000 * wave_steps + 2383000 * tiles + 80400 * tile_steps + 27790000 * steps + 1620 * outputs + 332 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(9823000000 + 1862000000 * waves + 274600000 * wave_steps + 2985000 * tiles + 29810 * tile_steps + 24490000 * steps + 2567 * outputs + 21 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(7841000000 + 1085000000 * waves + 292600000 * wave_steps + 76920 * tiles + 21880 * tile_steps + 164900000 * steps + 163 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2743000000 + 2589000000 * waves + 339500000 * wave_steps + 4657000 * tiles + 43820 * tile_steps + 83090000 * steps + 1241 * outputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(7077000000 + 1557000000 * waves + 334700000 * wave_steps + 5464000 * tiles + 15740 * tile_steps + 147300 * steps + 1589 * outputs + 238 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(4942000000 + 992200000 * waves + 331400000 * wave_steps + 7343000 * tiles + 15030 * tile_steps + 62520000 * steps + 3148 * outputs + 123 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6082000000 + 640400000 * waves + 320600000 * wave_steps + 8647000 * tiles + 135700 * tile_steps + 22840000 * steps + 152 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(839400000 * waves + 308300000 * wave_steps + 10090000 * tiles + 33750 * tile_steps + 186000000 * steps + 5224 * outputs + 121 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 16384 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4712000000 + 1460000000 * waves + 328900000 * wave_steps + 11830000 * tiles + 300800 * tile_steps + 57440000 * steps + 3213 * outputs + 18 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2572000000 + 2091000000 * waves + 261400000 * wave_steps + 11950000 * tiles + 103000 * tile_steps + 8004000 * steps + 3411 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(9405000000 + 2232000000 * waves + 316800000 * wave_steps + 3923000 * tiles + 33030 * tile_steps + 83730000 * steps + 100 * outputs + 129 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(10770000000 + 2023000000 * waves + 315500000 * wave_steps + 636000 * tiles + 22750 * tile_steps + 65660000 * steps + 313 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(5444000000 + 1745000000 * waves + 297800000 * wave_steps + 5140000 * tiles + 7556 * tile_steps + 119900000 * steps + 1229 * outputs + 409 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1116000000 * waves + 284900000 * wave_steps + 10280000 * tiles + 39450 * tile_steps + 175400000 * steps + 2818 * outputs + 434 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(4344000000 + 2843000000 * waves + 925800000 * wave_steps + 24290000 * tiles + 99930 * tile_steps + 173500000 * steps + 2184 * outputs + 208 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(70390000000 + 1631000000 * waves + 262900000 * wave_steps + 11660000 * tiles + 807800 * tile_steps + 32080000 * steps + 6482 * outputs + 145 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4508000000 + 2103000000 * waves + 208000000 * wave_steps + 16730000 * tiles + 512800 * tile_steps + 195500000 * steps + 5479 * outputs + 11 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(43360000000 + 2001000000 * waves + 317900000 * wave_steps + 15080000 * tiles + 53620 * tile_steps + 60110000 * steps)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(15490000000 + 982800000 * waves + 125300000 * wave_steps + 13260000 * tiles + 1279000 * tile_steps + 104100000 * steps + 5310 * outputs + 452 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(11350000000 + 5551000000 * waves + 795600000 * wave_steps + 35530000 * tiles + 895400 * tile_steps + 320700000 * steps + 920 * outputs + 440 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(93050000 * waves + 213500000 * wave_steps + 708400 * tiles + 52660 * tile_steps + 41450000000 * steps + 43268 * outputs + 928 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1225000000000 + 85950000 * waves + 178700000 * wave_steps + 146600 * tiles + 35460 * tile_steps + 516300000000 * steps + 72328 * outputs + 814 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_NT version 1 problem <f32, f32, f32, NT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x32_wm48_st3_la1_lb1 tile [96, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_in1_la4 tile [16, 1, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4 tile [16, 2, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @mma_64x64x16_sk2_f1_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2730) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 16384) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1_la4 tile [16, 1, 256] split_k 16 requires (m mod 4 == 0 and ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_64x4x128_sk8_f1_ik8_la4_lb4 tile [64, 4, 128] split_k 8 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 8, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x2x256_sk4_f1_in2_la4 tile [16, 2, 256] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 2) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_32x1x256_sk4_f1_in1_ik8_la4 tile [32, 1, 256] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 32) * n * batch <= 262144) {family = "skinny", fused = 1, item_k = 8, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 tile [40, 64, 32] split_k 6 requires (n mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_128x128x8_im8_in8_la4_r128 tile [128, 128, 8] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_la4_sl2 tile [64, 16, 32] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_la4_sl2 tile [64, 16, 32] split_k 16 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_128x8x32_sk64_f1_la4_lb4_sl2 tile [128, 8, 32] split_k 64 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 8) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [20, 24, 72] -> @skinny_16x4x256_la4_lb4
        [52, 31712, 4340] -> @mma_64x64x16_sk8_f1_la1_lb1
        [188, 4, 164] -> @skinny_16x4x256_la4_lb4
        [200, 2, 432] -> @skinny_16x2x256_in2_la4
        [828, 2588, 3852] -> @mma_64x64x16_sk6_f1_la1_lb1
        [1035, 3012, 6698] -> @mma_96x64x32_wm48_st3_la1_lb1
        [1298, 4699, 1715] -> @mma_96x64x32_wm48_st3_la1_lb1
        [1420, 1664, 7540] -> @mma_64x64x16_sk6_f1_la1_lb1
        [1755, 3512, 1863] -> @mma_64x64x16_sk3_f1_la1_lb1
        [1882, 779, 1913] -> @mma_64x64x16_la1_lb1
        [2405, 967, 636] -> @mma_64x32x32_sl2_st3_la1_lb1
        [2435, 6037, 1464] -> @mma_96x64x32_wm48_st3_la1_lb1
        [2911, 2292, 3669] -> @mma_64x64x16_sk4_f1_la1_lb1
        [3516, 334, 2356] -> @mma_64x64x16_sk4_f1_la1_lb1
        [5037, 4563, 1903] -> @mma_96x64x32_wm48_st3_la1_lb1
        [5131, 742, 233] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [6686, 202, 1543] -> @mma_64x64x16_sk3_f1_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range m mod 4 upto 0 {
          gemm.range n mod 4 upto 0 {
            gemm.range k upto 1536 {
              gemm.range k upto 256 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4 slots 132 cost(32300000 + 41180000 * waves + 20880000 * wave_steps + 172300 * tiles + 98020 * tile_steps + 442100 * steps + 1162 * outputs + 189 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(69200000 + 45670000 * waves + 21110000 * wave_steps + 84740 * tiles + 63970 * tile_steps + 14650000 * steps + 1448 * outputs + 168 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(36700000 + 23060000 * waves + 52300000 * wave_steps + 704900 * tiles + 55820 * tile_steps + 17620000 * steps)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(1576000 * waves + 34900000 * wave_steps + 3614 * tiles + 501200 * tile_steps + 36070000 * steps + 2305 * outputs + 497 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 8192 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(24030000 * wave_steps + 184100 * tiles + 249000 * tile_steps + 29090000 * steps + 3042 * outputs + 379 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(47700000 + 23240000 * waves + 46440000 * wave_steps + 25640 * tiles + 142700 * tile_steps + 31170000 * steps + 75 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(190400000 + 8007000 * waves + 8007000 * wave_steps + 333300 * tiles + 62490 * tile_steps + 19480000 * steps + 11836 * outputs + 61 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(77200000 + 22080000 * waves + 47850000 * wave_steps + 140100 * tiles + 321400 * tile_steps + 37620000 * steps + 30906 * outputs + 161 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(153300000 + 24130000 * waves + 57360000 * wave_steps + 513200 * tiles + 199300 * tile_steps + 67390000 * steps + 11456 * outputs + 6 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(193100000 + 50470000 * waves + 31890000 * wave_steps + 403400 * tiles + 15580 * tile_steps + 30600000 * steps + 8520 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(225500000 * waves + 368900000 * wave_steps + 66850 * tiles + 970900 * tile_steps + 374700000 * steps + 15918 * outputs + 468 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(922000000 + 160800000 * waves + 383200000 * wave_steps + 1696000 * tiles + 3111000 * tile_steps + 73958 * outputs + 180 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(806000000 + 288600000 * waves + 253300000 * wave_steps + 174500 * tile_steps + 166800000 * steps + 545 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1417000000 + 469300000 * waves + 309700000 * wave_steps + 729500 * tiles + 851900 * tile_steps + 144800000 * steps + 15268 * outputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1890000000 + 348700000 * waves + 276300000 * wave_steps + 495200 * tiles + 691100 * tile_steps + 49140000 * steps + 30428 * outputs + 22 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1948000000 + 119200000 * waves + 255500000 * wave_steps + 1860000 * tiles + 514800 * tile_steps + 216000000 * steps + 17458 * outputs + 403 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 4096 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1254000000 + 1616000000 * waves + 328400000 * wave_steps + 932700 * tiles + 231900000 * steps + 13270 * outputs + 379 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(237000000 + 27270000 * waves + 27270000 * wave_steps + 3863000 * tiles + 769300 * tile_steps + 106200 * steps + 287500 * outputs + 128 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(1309000000 + 74300000 * waves + 407400000 * wave_steps + 1264000 * tiles + 1808000 * tile_steps + 182800000 * steps + 69870 * outputs + 111 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(526000000 + 481100000 * waves + 190700000 * wave_steps + 4193000 * tiles + 154200 * tile_steps + 223000000 * steps + 54880 * outputs + 89 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(408900000 * waves + 248500000 * wave_steps + 3007000 * tiles + 512500 * tile_steps + 176200000 * steps + 31030 * outputs + 369 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1500000000 + 363500000 * waves + 256200000 * wave_steps + 4034000 * tiles + 535000 * tile_steps)
                }
              } otherwise {
                gemm.range m upto 192 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4610700000 + 773800000 * waves + 251200000 * wave_steps + 7384000 * tiles + 320200000 * steps + 2510 * outputs + 555 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(594900000 * waves + 246000000 * wave_steps + 2589000 * tiles + 1806000 * tile_steps + 487500000 * steps + 633950 * outputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(5115700000 + 168400000 * waves + 671600000 * wave_steps + 1243000 * tiles + 96710 * tile_steps + 245400000 * steps + 217950 * outputs + 313 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2709700000 + 265500000 * wave_steps + 638300 * tiles + 415600 * tile_steps + 289300000 * steps + 204 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(7522700000 + 386400000 * waves + 109300000 * wave_steps + 298400 * tile_steps + 309900000 * steps + 185050 * outputs + 643 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1651000000 + 631600000 * waves + 301800000 * wave_steps + 17350000 * tiles + 461400 * tile_steps + 393700000 * steps)
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(697000000 + 23070000 * waves + 87860000 * wave_steps + 1547000 * tiles + 3046000 * tile_steps + 465700000 * steps + 120903 * outputs + 851 * inputs)
                      @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(3326000000 + 539300000 * waves + 244900000 * wave_steps + 2174000 * tiles + 260100 * tile_steps + 426200000 * steps + 276503 * outputs + 553 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1495000000 * waves + 119700000 * wave_steps + 10900000 * tiles + 153500 * tile_steps + 340400000 * steps + 60463 * outputs + 604 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(4588000000 + 663200000 * waves + 210800000 * wave_steps + 6213000 * tiles + 185400 * tile_steps + 86983 * outputs + 726 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(5829000000 + 1141000000 * waves + 333300000 * wave_steps + 10380000 * tiles + 464100 * tile_steps + 34520000 * steps + 111100 * outputs)
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(317700000 * waves + 374800000 * wave_steps + 947600 * tiles + 305500 * tile_steps + 524600000 * steps + 230700 * outputs + 441 * inputs)
                      @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(913600000 + 213300000 * waves + 174400000 * wave_steps + 9985000 * tiles + 2021000 * tile_steps + 845900000 * steps + 128700 * outputs + 123 * inputs)
                      @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(2996000000 + 665000000 * waves + 109700000 * wave_steps + 1910000 * tiles + 1414000 * tile_steps + 15950 * steps + 327900 * outputs + 506 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2211000000 + 248600000 * waves + 164700000 * wave_steps + 17600 * tiles + 1135000 * tile_steps + 211700000 * steps + 9021 * outputs + 183 * inputs)
                      @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(6141000000 + 1106000000 * waves + 157200000 * wave_steps + 4199000 * tiles + 618500 * tile_steps + 161600000 * steps + 62 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(1550000000 + 638200000 * waves + 160200000 * wave_steps + 3154000 * tiles + 544600 * tile_steps + 8501000 * steps + 427600 * outputs + 458 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 2048 {
              gemm.range k upto 1024 {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(42800000 + 21720000 * waves + 20310000 * wave_steps + 638800 * tiles + 373200 * tile_steps + 31130000 * steps)
                  @skinny_16x2x256_in2_la4 slots 132 cost(1250000 * waves + 51080000 * wave_steps + 1174000 * tiles + 396400 * tile_steps + 49980000 * steps + 618 * outputs + 165 * inputs)
                  @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(143700000 + 45650000 * waves + 32560000 * wave_steps + 491000 * tiles + 222500 * tile_steps + 20750000 * steps + 31580 * outputs + 5 * inputs)
                }
              } otherwise {
                gemm.range m upto 96 {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(187500000 * waves + 258600000 * wave_steps + 1600000 * tiles + 565800 * tile_steps + 40320000 * steps + 2300000 * outputs + 575 * inputs)
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(1481000000 + 585200000 * waves + 274600000 * wave_steps + 2037000 * tiles + 292100000 * steps + 728 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(1552000000 + 370700000 * waves + 420100000 * wave_steps + 4977000 * tiles + 662100000 * steps + 1109000 * outputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(3788000000 + 2260000 * waves + 224700000 * wave_steps + 1984 * tiles + 77510 * tile_steps + 287400000 * steps + 3635000 * outputs + 262 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(72000000 + 277600000 * waves + 591000000 * wave_steps + 3192000 * tiles + 408000 * tile_steps + 24140000 * steps + 101548 * outputs + 18 * inputs)
                    @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(125000000 * waves + 299400000 * wave_steps + 1112000 * tiles + 1218000 * tile_steps + 7812000 * steps + 1139748 * outputs + 202 * inputs)
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(969000000 + 378300000 * waves + 182300000 * wave_steps + 3243000 * tiles + 956800 * tile_steps + 512700000 * steps + 230 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(1145000000 + 264300000 * waves + 531600000 * wave_steps + 539400 * tiles + 1474000 * tile_steps + 477000000 * steps + 52678 * outputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5568000000 + 256200000 * waves + 6843000 * wave_steps + 5878000 * tiles + 908800 * tile_steps + 317300000 * steps + 2340748 * outputs + 531 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(25030000 * waves + 212900000 * wave_steps + 489000 * tiles + 1549000 * tile_steps + 234900000 * steps + 31089 * outputs + 219 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(138000000 + 110500000 * waves + 211900000 * wave_steps + 415600 * tiles + 1830000 * tile_steps + 213000000 * steps + 521 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(927000000 + 135400000 * waves + 156400000 * wave_steps + 1227000 * tiles + 2220000 * tile_steps + 201179 * outputs + 462 * inputs)
                  @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(951000000 + 100700000 * waves + 281900000 * wave_steps + 1363000 * tiles + 1974000 * tile_steps + 450100000 * steps + 177779 * outputs + 314 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(363000000 + 148700000 * waves + 295800000 * wave_steps + 770100 * tiles + 384600 * tile_steps + 227200000 * steps + 5223 * outputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2471000000 + 61140000 * waves + 94580000 * wave_steps + 2240000 * tiles + 1319000 * tile_steps + 85580000 * steps + 96239 * outputs + 477 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2817000000 + 240400000 * waves + 175300000 * wave_steps + 2321000 * tiles + 122400 * tile_steps + 301400000 * steps + 11429 * outputs + 171 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1365000000 + 585800000 * waves + 281100000 * wave_steps + 6858000 * tiles + 2219000 * tile_steps + 18630000 * steps + 138200 * outputs + 128 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3588000000 + 788100000 * waves + 420400000 * wave_steps + 49690 * tile_steps + 194400000 * steps + 447 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(76250000 * waves + 344700000 * wave_steps + 944700 * tiles + 1129000 * tile_steps + 120400000 * steps + 1222 * inputs)
                  @skinny_4x16x256 slots 132 cost(360000000 + 13710000 * waves + 590200000 * wave_steps + 3210000 * tiles + 2293000 * tile_steps + 501600000 * steps + 60970 * outputs + 169 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1851000000 + 120800000 * waves + 293700000 * wave_steps + 1033000 * tiles + 3256000 * tile_steps + 544800000 * steps + 145400 * outputs + 683 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(258000000 + 118200000 * waves + 346200000 * wave_steps + 936400 * tile_steps + 263000000 * steps + 12520 * outputs + 1421 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2653000000 + 156900000 * waves + 163300000 * wave_steps + 2010000 * tiles + 1440000 * tile_steps + 482000000 * steps + 69 * outputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 4096 {
            gemm.range k upto 12288 {
              gemm.range k upto 128 {
                gemm.range m upto 48 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2709000 * waves + 3417000 * wave_steps + 19980 * tiles + 4095 * tile_steps + 4549000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(1540000 + 2289000 * waves + 1117000 * wave_steps + 32010 * tiles + 27450 * tile_steps + 518500 * steps + 2392 * outputs + 17 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_4x16x256 slots 132 cost(3380000 + 5054000 * waves + 1139000 * wave_steps + 10030 * tiles + 10030 * tile_steps + 1026000 * steps + 456 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4015 * waves + 5855000 * wave_steps + 823 * tiles + 58830 * tile_steps + 1669000 * steps)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(269500000 + 27760000 * waves + 32660000 * wave_steps + 408700 * tiles + 26390 * tile_steps + 24200000 * steps + 29510 * outputs + 33 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(80400000 + 11370000 * waves + 33620000 * wave_steps + 148800 * tiles + 171400 * tile_steps + 37530000 * steps + 26140 * outputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(148400000 + 10290000 * waves + 19330000 * wave_steps + 110300 * tiles + 179600 * tile_steps + 19910000 * steps + 33 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(13020000 * waves + 33630000 * wave_steps + 290200 * tiles + 165600 * tile_steps + 25440000 * steps + 38450 * outputs + 76 * inputs)
                  @skinny_4x16x256 slots 132 cost(59700000 + 32840000 * waves + 63400000 * wave_steps + 404700 * tiles + 442 * tile_steps + 41530000 * steps + 5 * outputs + 97 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(155500000 + 13770000 * waves + 50810000 * wave_steps + 76870 * tiles + 168400 * tile_steps + 47450000 * steps + 64150 * outputs + 31 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1483000000 + 2629000000 * waves + 375900000 * wave_steps + 22070000 * tiles + 494300 * tile_steps + 169600000 * steps + 1622150 * outputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(198000000 + 307700000 * waves + 377400000 * wave_steps + 2611000 * tiles + 463500 * tile_steps + 88560000 * steps + 4350150 * outputs + 674 * inputs)
                @skinny_4x16x256_sk8_f1 slots 132 cost(457100000 * waves + 482200000 * wave_steps + 16690000 * tiles + 1086000 * tile_steps + 561500000 * steps + 630350 * outputs + 601 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5864000000 + 615400000 * waves + 232300000 * wave_steps + 7684000 * tiles + 258 * tile_steps + 258700000 * steps + 650 * inputs)
              }
            }
          } otherwise {
            gemm.range k upto 768 {
              gemm.range k upto 48 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3530000 + 4918000 * waves + 1775000 * wave_steps + 59230 * tiles + 33040 * tile_steps)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5550000 + 2834000 * waves + 5468000 * wave_steps + 38350 * tiles + 23910 * tile_steps + 2468000 * steps + 103 * outputs + 57 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(13690 * waves + 4262000 * wave_steps + 58540 * tiles + 37850 * tile_steps + 2855000 * steps + 195 * outputs + 34 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(855000000 + 664700000 * waves + 269200000 * wave_steps + 6357000 * tiles + 25660 * tile_steps + 151500000 * steps + 166 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2531000000 + 684500000 * waves + 469300000 * wave_steps + 4391000 * tiles + 646900000 * steps + 23270 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(948000000 + 76360000 * waves + 290000000 * wave_steps + 667900 * tiles + 2382000 * tile_steps + 405400000 * steps + 64970 * outputs + 386 * inputs)
                  @skinny_4x16x256 slots 132 cost(239000000 * waves + 678600000 * wave_steps + 1682000 * tiles + 2917000 * tile_steps + 157300000 * steps + 81070 * outputs + 828 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(2213000000 + 183000000 * waves + 214300000 * wave_steps + 926900 * tiles + 2549000 * tile_steps + 549500000 * steps + 55900 * outputs + 317 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 3072 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2868000000 + 253900000 * waves + 388700000 * wave_steps + 4672000 * tiles + 834600 * tile_steps + 532100 * steps + 146290 * outputs + 923 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4740000000 + 779400000 * waves + 460700000 * wave_steps + 20 * tiles + 42870 * tile_steps + 58850000 * steps + 334 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(109500000 * waves + 635800000 * wave_steps + 707000 * tiles + 109100 * tile_steps + 301500000 * steps + 99080 * outputs + 249 * inputs)
                  @skinny_4x16x256 slots 132 cost(1924000000 + 537300000 * waves + 499000000 * wave_steps + 359000 * tiles + 1686000 * tile_steps + 470200000 * steps + 35650 * outputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(3603000000 + 218300000 * waves + 253100000 * wave_steps + 2132000 * tiles + 1037000 * tile_steps + 470400000 * steps + 11350 * outputs + 15 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3941000000 + 1096000000 * waves + 271100000 * wave_steps + 12970000 * tiles + 817900 * tile_steps + 7977000 * steps + 80580 * outputs + 345 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(5446000000 + 395800000 * wave_steps + 561100 * tile_steps + 188900000 * steps + 180700 * outputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2670000000 + 830800000 * waves + 460000000 * wave_steps + 455900 * tile_steps + 227100000 * steps + 112900 * outputs + 74 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(8310000000 + 1693000000 * waves + 368600000 * wave_steps + 10930000 * tiles + 14240 * tile_steps + 71110000 * steps + 343 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(37140000 * waves + 400700000 * wave_steps + 269300 * tiles + 228100 * tile_steps + 4307000000 * steps + 98080 * outputs + 288 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(7475000000 + 181400000 * waves + 339000000 * wave_steps + 660500 * tiles + 2307000 * tile_steps + 173600000 * steps + 97 * outputs + 670 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6896000000 + 477600000 * waves + 167000000 * wave_steps + 2545000 * tiles + 819900 * tile_steps + 111100000 * steps + 130300 * outputs + 274 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5820000000 + 534500000 * waves + 274800000 * wave_steps + 2518000 * tiles + 125600 * tile_steps + 406 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 131072 {
          gemm.range k upto 1024 {
            gemm.range k upto 192 {
              gemm.range m mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(63000000 + 39790000 * waves + 34410000 * wave_steps + 217700 * tiles + 5257 * tile_steps + 528 * outputs + 74 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(61100000 + 56460000 * waves + 54300000 * wave_steps + 83510 * tile_steps + 41880000 * steps)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(12600000 + 33290000 * waves + 40300000 * wave_steps + 395700 * tiles + 12950 * tile_steps + 8543000 * steps + 267 * outputs + 10 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(35290000 * waves + 39460000 * wave_steps + 182100 * tiles + 74440 * tile_steps + 14950000 * steps + 271 * outputs + 37 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(12200000 + 21940000 * waves + 26810000 * wave_steps + 411100 * tiles + 65570 * tile_steps + 202 * outputs + 23 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(48930000 * waves + 43510000 * wave_steps + 157800 * tile_steps + 34580000 * steps + 371 * outputs + 212 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(7200000 + 4690000 * waves + 39620000 * wave_steps + 218900 * tiles + 104400 * tile_steps + 28520000 * steps)
                }
              }
            } otherwise {
              gemm.range m mod 4 upto 0 {
                gemm.range n mod 4 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(283000000 + 226700000 * waves + 210600000 * wave_steps + 2043000 * tiles + 247900 * tile_steps + 62480000 * steps + 2559 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1978000000 + 1214000000 * waves + 244600000 * wave_steps + 2272000 * tiles + 69620 * tile_steps + 182700000 * steps + 1109 * outputs + 201 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(119500000 * waves + 64220000 * wave_steps + 668100 * tiles + 3419000 * tile_steps + 322900 * steps + 9386 * outputs + 204 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(68000000 + 256000000 * waves + 258400000 * wave_steps + 567200 * tiles + 684400 * tile_steps + 80480000 * steps + 183 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1105000000 + 249600000 * waves + 124000000 * wave_steps + 936000 * tiles + 1203000 * tile_steps + 308000 * steps + 23770 * outputs + 375 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(652000000 + 168000000 * waves + 225900000 * wave_steps + 414400 * tiles + 342100 * tile_steps + 98540000 * steps + 147 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2164000000 + 566000000 * waves + 405800000 * wave_steps + 6893000 * tiles + 457800 * tile_steps + 11210 * steps + 8774 * outputs + 371 * inputs)
                    @skinny_16x2x256_in2_la4 slots 132 cost(1097000000 + 33900000 * waves + 212400000 * wave_steps + 230600 * tiles + 1038000 * tile_steps + 433100000 * steps + 11060 * outputs + 305 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(612400000 * waves + 218900000 * wave_steps + 2161000 * tiles + 234700000 * steps + 7700 * outputs + 135 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2642000000 + 331100000 * waves + 326600000 * wave_steps + 614100 * tiles + 198300 * tile_steps + 3052 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(79970000 * waves + 235600000 * wave_steps + 5993000 * tiles + 241600 * tile_steps + 87760000 * steps)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1805000000 + 495100000 * waves + 355700000 * wave_steps + 6454000 * tiles + 466200 * tile_steps + 15980 * outputs + 121 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(693000000 + 751400000 * waves + 448100000 * wave_steps + 37620000 * steps + 8869 * outputs + 248 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2536000000 + 879200000 * waves + 218000000 * wave_steps + 766100 * tiles + 508300 * tile_steps + 264300000 * steps + 1480 * outputs + 315 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1193000000 + 199200000 * waves + 296700000 * wave_steps + 877300 * tiles + 120000 * tile_steps + 138500000 * steps + 1897 * outputs + 270 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range m * n * batch upto 49152 {
                gemm.cheapest {
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(727000000 + 432400000 * wave_steps + 738000 * tile_steps + 196300000 * steps + 14810 * outputs + 272 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(535000000 + 1066000000 * waves + 362200000 * wave_steps + 11070000 * tiles + 956200 * tile_steps + 21790 * outputs + 138 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3441000000 + 127100 * waves + 356900000 * wave_steps + 184 * tiles + 516300 * tile_steps + 173400000 * steps + 43760 * outputs + 47 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4316000000 + 548700000 * waves + 193900000 * wave_steps + 3397000 * tiles + 1109000 * tile_steps + 58560000 * steps + 625 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(341200000 * waves + 192000000 * wave_steps + 1832000 * tiles + 509800 * tile_steps + 200800000 * steps + 21680 * outputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1129000000 + 659500000 * waves + 205000000 * wave_steps + 584900 * tiles + 946500 * tile_steps + 3798000 * steps + 435 * outputs + 279 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(579000000 + 199000000 * waves + 304100000 * wave_steps + 1948000 * tiles + 590600 * tile_steps + 85020000 * steps + 804 * outputs + 16 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2606000000 + 277000000 * waves + 148600000 * wave_steps + 1921000 * tiles + 896500 * tile_steps + 126900000 * steps + 14500 * outputs + 87 * inputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.range n upto 128 {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1554000000 * waves + 338200000 * wave_steps + 1760000 * tiles + 915300 * tile_steps + 202400000 * steps + 9839 * outputs + 195 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3445000000 + 830600000 * waves + 352000000 * wave_steps + 7386000 * tiles + 184 * tile_steps + 22400000 * steps + 15610 * outputs + 306 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3569000000 + 338200000 * waves + 290200000 * wave_steps + 2247000 * tiles + 28200 * tile_steps + 173700000 * steps + 7476 * outputs + 404 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4074000000 + 780400000 * waves + 286700000 * wave_steps + 223500 * tile_steps + 185800000 * steps + 296 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2261000000 + 1000000000 * waves + 320800000 * wave_steps + 7211000 * tiles + 311800 * tile_steps + 1719 * outputs + 262 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(114000000 + 23610000 * waves + 246700000 * wave_steps + 234800 * tile_steps + 170600000 * steps + 17840 * outputs + 141 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(500000000 + 344000000 * waves + 207600000 * wave_steps + 5689000 * tiles + 1062000 * tile_steps + 42380 * steps + 19160 * outputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(3857000000 + 412700000 * waves + 186700000 * wave_steps + 2070000 * tiles + 460500 * tile_steps + 123500000 * steps + 6836 * outputs + 226 * inputs)
                  }
                  gemm.pick @mma_64x64x16_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(214300000 * wave_steps + 161600 * tile_steps + 113300000 * steps + 335 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(369000000 + 1168000000 * waves + 366600000 * wave_steps + 14890000 * tiles + 222500 * tile_steps + 207100000 * steps + 501 * outputs + 12 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1103000000 + 471500000 * waves + 402000000 * wave_steps + 8436000 * tiles + 131600 * tile_steps + 26790 * outputs + 563 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1998000000 + 1494000000 * waves + 298900000 * wave_steps + 7558000 * tiles + 207800 * tile_steps + 110400000 * steps + 548 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1080000000 + 627300000 * waves + 347400000 * wave_steps + 2395000 * tiles + 451700 * tile_steps + 181800000 * steps + 2256 * outputs + 508 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(844000000 + 1018000000 * waves + 396000000 * wave_steps + 4731000 * tiles + 7736 * tile_steps + 14240 * outputs + 437 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5124000000 + 2204000000 * waves + 255200000 * wave_steps + 1786000 * tiles + 154000000 * steps + 291 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(5297000000 + 930300000 * waves + 511200000 * wave_steps + 9360000 * tiles + 13820 * tile_steps + 45490000 * steps + 12640 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 12 {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(116900000000 + 21650000 * waves + 527400000 * wave_steps + 165700 * tiles + 96160 * tile_steps + 7356000000 * steps + 166900 * outputs + 360 * inputs)
                  @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(5244000000 + 41650000 * waves + 565400000 * wave_steps + 355000 * tiles + 173200 * tile_steps + 801500000 * steps + 47270 * outputs + 530 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(3193000000 + 316300000 * waves + 418300000 * wave_steps + 2594000 * tiles + 42340 * tile_steps + 308500000 * steps + 87020 * outputs + 620 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(8722000000 + 489200000 * waves + 53240000 * wave_steps + 3839000 * tiles + 873300 * tile_steps + 4852000 * steps + 130700 * outputs + 720 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(1451000000 + 383500000 * waves + 137400000 * wave_steps + 2960000 * tiles + 1279000 * tile_steps + 484800000 * steps + 172400 * outputs + 602 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(144500000 * wave_steps + 1838000 * tile_steps + 72450000 * steps)
                }
              } otherwise {
                gemm.range n upto 192 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2432000000 + 662500000 * waves + 312900000 * wave_steps + 4147000 * tiles + 557900 * tile_steps + 11870000 * steps + 91680 * outputs + 424 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(5804000000 + 834000000 * waves + 324000000 * wave_steps + 3476000 * tiles + 663000 * tile_steps + 73480000 * steps + 4816 * outputs + 320 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2412000000 + 1351000000 * waves + 325500000 * wave_steps + 8250000 * tiles + 184200 * tile_steps + 113800000 * steps + 2971 * outputs + 277 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(7737000000 + 731900000 * waves + 280400000 * wave_steps + 5524000 * tiles + 39080 * tile_steps + 157300000 * steps + 9259 * outputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(8030000000 + 1505000000 * waves + 259500000 * wave_steps + 3366000 * tiles + 36800 * tile_steps + 156900000 * steps + 312 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(238600000 * wave_steps + 461900 * tile_steps + 155300000 * steps + 70970 * outputs + 112 * inputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2070000000 + 296000000 * waves + 191600000 * wave_steps + 4344000 * tiles + 589800 * tile_steps + 103600000 * steps + 93530 * outputs + 204 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(7301000000 + 363600000 * waves + 196800000 * wave_steps + 3679000 * tiles + 108300 * tile_steps + 253100000 * steps + 131 * inputs)
                  }
                  gemm.pick @mma_64x64x16_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(527400000 * waves + 127900000 * wave_steps + 7146000 * tiles + 2147000 * tile_steps + 46470000 * steps + 100400 * outputs + 362 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(7631210000 + 868600000 * waves + 361000000 * wave_steps + 5076000 * tiles + 78780 * tile_steps + 95120000 * steps + 22000 * outputs + 616 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2084210000 + 1889000000 * waves + 341600000 * wave_steps + 4064000 * tiles + 912100 * tile_steps + 11270000 * steps + 36390 * outputs + 250 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6698210000 + 1398000000 * waves + 334900000 * wave_steps + 1178000 * tiles + 23430 * tile_steps + 199400000 * steps + 522 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1809210000 + 1321000000 * waves + 355600000 * wave_steps + 8055000 * tiles + 260500 * tile_steps + 82570000 * steps + 48590 * outputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(11127210000 + 240500000 * wave_steps + 12920000 * tiles + 71680 * tile_steps + 225300000 * steps + 332 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(8221210000 + 1383000000 * waves + 287800000 * wave_steps + 5971000 * tiles + 65880 * tile_steps + 173800000 * steps + 530 * outputs + 185 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(6495210000 + 1105000000 * waves + 439800000 * wave_steps + 10580000 * tiles + 92990 * tile_steps + 295200000 * steps + 263 * outputs + 450 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 1024 {
            gemm.range m mod 4 upto 0 {
              gemm.range m * n * batch upto 524288 {
                gemm.range k upto 512 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1150000000 + 263700000 * waves + 153700000 * wave_steps + 45850 * tiles + 637000 * tile_steps + 50160000 * steps + 5639 * outputs + 266 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1029000000 + 681400000 * waves + 345100000 * wave_steps + 1574000 * tiles + 591900 * tile_steps + 147500000 * steps + 1986 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1417000000 + 621800000 * waves + 239200000 * wave_steps + 1048000 * tiles + 151800000 * steps + 494 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(798000000 + 660300000 * waves + 325900000 * wave_steps + 368500 * tiles + 789500 * tile_steps + 108900000 * steps + 2480 * outputs + 483 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(862000000 + 693100000 * waves + 383100000 * wave_steps + 211500000 * steps + 260 * outputs + 30 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(180400000 * waves + 211100000 * wave_steps + 2366000 * tiles + 934100 * tile_steps + 3569 * outputs + 457 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(710000000 + 235600000 * waves + 249100000 * wave_steps + 990700 * tiles + 424100 * tile_steps + 121000000 * steps + 1124 * outputs + 111 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1904000000 + 317000000 * waves + 203100000 * wave_steps + 3630000 * tiles + 450900 * tile_steps + 18100000 * steps + 103 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(414100000 * wave_steps + 157400 * tiles + 193200 * tile_steps + 114500000 * steps + 7953 * outputs + 403 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3302000000 + 1332000000 * waves + 236800000 * wave_steps + 2872000 * tiles + 83060000 * steps + 7551 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(556000000 + 494600000 * waves + 374400000 * wave_steps + 7927000 * tiles + 278000 * tile_steps + 6838000 * steps + 9930 * outputs + 752 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1200000000 + 1117000000 * waves + 337600000 * wave_steps + 2430000 * tiles + 84730 * tile_steps + 467900 * steps + 10320 * outputs + 547 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3196000000 + 542600000 * waves + 363900000 * wave_steps + 128200000 * steps + 119 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1316000000 + 2319000000 * waves + 195000000 * wave_steps + 1042000 * tiles + 520200 * tile_steps + 263200000 * steps + 3719 * outputs + 76 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(431000000 + 615800000 * waves + 190400000 * wave_steps + 4531000 * tiles + 752400 * tile_steps + 765500 * steps + 10530 * outputs + 216 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 64 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1213000000 + 421700000 * waves + 260000000 * wave_steps + 316000 * tiles + 344900 * tile_steps + 70190000 * steps + 191 * outputs + 867 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(396800000 * waves + 300800000 * wave_steps + 1040000 * tiles + 51880 * tile_steps + 535700000 * steps + 37 * outputs + 1362 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1280000000 + 1088000000 * waves + 905100000 * wave_steps + 1845000 * tiles + 477500 * tile_steps + 418 * outputs + 311 * inputs)
                    @tiled_128x128x8_im8_in8_la4_r128 slots 132 cost(1431000000 + 825300000 * waves + 785300000 * wave_steps + 303200 * tiles + 1954000 * tile_steps + 84970000 * steps)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(761000000 + 142600000 * waves + 236700000 * wave_steps + 192900 * tiles + 521800 * tile_steps + 342300000 * steps + 495 * outputs + 966 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 384 {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(976000000 + 611400000 * waves + 301100000 * wave_steps + 498900 * tiles + 798400 * tile_steps + 41090000 * steps + 1275 * outputs + 68 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(448800000 * waves + 229600000 * wave_steps + 2336000 * tiles + 129900 * tile_steps + 69910000 * steps + 300 * outputs + 235 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1818000000 + 240500000 * waves + 345800000 * wave_steps + 4124000 * tiles + 3200 * tile_steps + 2469000 * steps + 1284 * outputs + 63 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(257000000 + 633000000 * waves + 285400000 * wave_steps + 452900 * tiles + 139300 * tile_steps + 108400000 * steps + 373 * inputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(1260000000 + 166900000 * waves + 152300000 * wave_steps + 771200 * tiles + 812700 * tile_steps + 4340000 * steps + 1562 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2954700000 + 809900000 * waves + 331600000 * wave_steps + 3481000 * tiles + 166400 * tile_steps + 159700000 * steps + 639 * outputs + 21 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(421300000 * waves + 240800000 * wave_steps + 4535000 * tiles + 120900 * tile_steps + 131800000 * steps + 293 * outputs + 203 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3757700000 + 38380000 * waves + 346700000 * wave_steps + 5562000 * tiles + 65840 * tile_steps + 143800000 * steps + 250 * outputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(3895700000 + 588200000 * waves + 313400000 * wave_steps + 853800 * tiles + 35690 * tile_steps + 91840000 * steps + 112 * outputs + 174 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(5181700000 + 785400000 * waves + 309800000 * wave_steps + 471200 * tiles + 15980000 * steps + 1564 * outputs + 270 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4262700000 + 762700000 * waves + 266700000 * wave_steps + 2535000 * tiles + 65210 * tile_steps + 823600 * steps + 4389 * outputs + 621 * inputs)
                      @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(2968700000 + 202800000 * waves + 894000000 * wave_steps + 5083000 * tiles + 933400 * tile_steps + 230400000 * steps + 107 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range k upto 24 {
                gemm.cheapest {
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(527000000 + 745900000 * waves + 121000000 * wave_steps + 1096000 * tiles + 582400 * tile_steps + 235000000 * steps + 6 * outputs + 1139 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(232300000 * waves + 213600000 * wave_steps + 1959000 * tiles + 258000 * tile_steps + 994300000 * steps + 78 * outputs + 2542 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(182000000 + 71080000 * waves + 169500000 * wave_steps + 4278000 * tiles + 827400 * tile_steps + 1114000000 * steps + 1931 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(154000000 + 386900000 * waves + 37250000 * wave_steps + 1031000 * tiles + 516700 * tile_steps + 136300000 * steps + 432 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(182000000 + 152000000 * waves + 198900000 * wave_steps + 1745000 * tiles + 282800 * tile_steps + 65500000 * steps + 1253 * outputs + 143 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1143000000 + 473300000 * waves + 345600000 * wave_steps + 193500 * tiles + 572500 * tile_steps + 3020000 * steps + 1615 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(740000000 + 532100000 * waves + 257100000 * wave_steps + 1830000 * tiles + 36550 * tile_steps + 65840000 * steps + 362 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(715600000 * waves + 357800000 * wave_steps + 30230 * tiles + 122700 * tile_steps + 133700000 * steps + 758 * outputs + 284 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(903000000 + 717700000 * waves + 323600000 * wave_steps + 721500 * tiles + 38860 * tile_steps + 94990000 * steps + 61 * outputs + 441 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2725000000 + 877600000 * waves + 276700000 * wave_steps + 393300 * tiles + 309700 * tile_steps + 43420000 * steps + 1094 * outputs + 405 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2690000000 + 850200000 * waves + 307600000 * wave_steps + 1205000 * tiles + 93990 * tile_steps + 10970000 * steps + 2679 * outputs + 166 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(78000000 + 122600000 * waves + 303500000 * wave_steps + 681800 * tiles + 110500 * tile_steps + 79660000 * steps + 1172 * outputs + 261 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 524288 {
              gemm.range m upto 96 {
                gemm.range n upto 3072 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1077000000 * waves + 382400000 * wave_steps + 4616000 * tiles + 53800 * tile_steps + 888900000 * steps + 30690 * outputs + 164 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1028000000 + 947100000 * waves + 332400000 * wave_steps + 756000 * tiles + 593500 * tile_steps + 20870000 * steps + 29160 * outputs + 366 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1235000000 + 1413000000 * waves + 297500000 * wave_steps + 2890000 * tiles + 814500 * tile_steps + 148900000 * steps + 279 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(3657000000 + 77160000 * waves + 400500000 * wave_steps + 43920 * tile_steps + 41070000 * steps + 55 * outputs + 407 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1064000000 + 1481000000 * waves + 310100000 * wave_steps + 4881000 * tiles + 411500 * tile_steps + 104900000 * steps + 18110 * outputs + 76 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6491000000 + 1151000000 * waves + 310700000 * wave_steps + 8845000 * tiles + 285300 * tile_steps + 57 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5112000000 + 924900000 * waves + 308500000 * wave_steps + 9803000 * tiles + 253700 * tile_steps + 68930000 * steps + 2307 * outputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(8142000000 + 954200000 * waves + 375800000 * wave_steps + 5834000 * tiles + 604800 * tile_steps + 14020 * outputs + 267 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3783300000 + 1962000000 * waves + 294100000 * wave_steps + 7085000 * tiles + 420100 * tile_steps + 73310000 * steps + 23300 * outputs + 114 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4261300000 + 1131000000 * waves + 334800000 * wave_steps + 4423000 * tiles + 195800 * tile_steps + 42830000 * steps + 4184 * outputs + 281 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2829300000 + 1675000000 * waves + 247100000 * wave_steps + 55010 * tile_steps + 88430000 * steps + 120 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1000000000 * waves + 327900000 * wave_steps + 3331000 * tiles + 120900 * tile_steps + 17900 * outputs + 161 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(4363300000 + 1634000000 * waves + 292300000 * wave_steps + 29590 * tiles + 5752 * tile_steps + 162100000 * steps + 7 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(579300000 + 1674000000 * waves + 298200000 * wave_steps + 9432000 * tiles + 269600 * tile_steps + 84400000 * steps + 7307 * outputs + 4 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3079300000 + 1403000000 * waves + 325200000 * wave_steps + 1760000 * tiles + 105900 * tile_steps + 103100000 * steps + 1467 * outputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(4916300000 + 1092000000 * waves + 453300000 * wave_steps + 4087000 * tiles + 302900 * tile_steps + 14900000 * steps + 13680 * outputs + 104 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 24 {
                  gemm.cheapest {
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(222300000 + 1731000000 * waves + 168600000 * wave_steps + 6014000 * tiles + 1738000 * tile_steps + 294100000 * steps)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(18600000000 + 1385000000 * waves + 139400000 * wave_steps + 5577000 * tiles + 1170000 * tile_steps + 31680 * outputs + 114 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2187000 * waves + 49330000 * wave_steps + 16760 * tiles + 1902000 * tile_steps + 88500000000 * steps + 17260 * outputs + 610 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(493500000 * wave_steps + 100900 * tile_steps + 7217000000 * steps + 143 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(366400000 + 301400000 * waves + 111100000 * wave_steps + 3784000 * tiles + 1328000 * tile_steps + 82510000 * steps + 2894 * outputs + 463 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(2574000000 + 505600000 * waves + 2337000 * tiles + 1554000 * tile_steps + 111600 * outputs + 219 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(13100000000 + 484900000 * waves + 3480000 * wave_steps + 880700 * tiles + 1527000 * tile_steps + 198000000 * steps + 31930 * outputs + 117 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4016000000 + 662800000 * waves + 260700000 * wave_steps + 731300 * tile_steps + 7132 * outputs + 470 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 2048 {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2344000000 + 614300000 * waves + 387500000 * wave_steps + 854200 * tiles + 35640 * tile_steps + 64330000 * steps + 291 * outputs + 495 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4221000000 + 2490000000 * waves + 230500000 * wave_steps + 7650000 * tiles + 61610000 * steps + 2013 * outputs + 226 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(837200000 * waves + 352500000 * wave_steps + 10660000 * tiles + 169900 * tile_steps + 9040 * outputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2580000000 + 455500000 * waves + 369600000 * wave_steps + 2637000 * tiles + 157600 * tile_steps + 91890000 * steps + 7594 * outputs + 61 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2867000000 + 998700000 * waves + 366500000 * wave_steps + 78580 * tiles + 22530 * tile_steps + 87970000 * steps + 16 * outputs + 597 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6238000000 + 726600000 * waves + 310600000 * wave_steps + 2944000 * tiles + 75650 * tile_steps + 33150000 * steps + 232 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3360000000 + 418000000 * waves + 338900000 * wave_steps + 75150000 * steps + 9672 * outputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(7162000000 + 176800000 * waves + 315600000 * wave_steps + 3407000 * tiles + 111600000 * steps + 2264 * outputs + 222 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1375000000 * waves + 384200000 * wave_steps + 7877000 * tiles + 338300 * tile_steps + 3164000 * steps + 12329 * outputs + 627 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(5840000000 + 1062000000 * waves + 346600000 * wave_steps + 988200 * tiles + 136700 * tile_steps + 82240000 * steps + 13329 * outputs + 85 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5638000000 + 879300000 * waves + 320300000 * wave_steps + 2644000 * tiles + 250200 * tile_steps + 120700000 * steps + 15639 * outputs + 133 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4482000000 + 188000000 * waves + 321900000 * wave_steps + 2173000 * tiles + 334000 * tile_steps + 55470000 * steps + 45049 * outputs + 133 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4964000000 + 2987000000 * waves + 305800000 * wave_steps + 14070 * tiles + 138600000 * steps + 47 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3381000000 + 1649000000 * waves + 310200000 * wave_steps + 6641000 * tiles + 190800 * tile_steps + 114500000 * steps + 4273 * outputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2901000000 + 1797000000 * waves + 308000000 * wave_steps + 6024000 * tiles + 309000 * tile_steps + 17730000 * steps + 5039 * outputs + 101 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(6042000000 + 1076000000 * waves + 303200000 * wave_steps + 3254000 * tiles + 269800 * tile_steps + 85400000 * steps + 4824 * outputs + 63 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 512 {
                gemm.range m * n * batch upto 1048576 {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(561200000 * waves + 289500000 * wave_steps + 5234000 * tiles + 708800 * tile_steps + 259900000 * steps + 36600 * outputs + 182 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(11610000000 + 552100000 * waves + 309600000 * wave_steps + 935900 * tiles + 444800 * tile_steps + 152700000 * steps + 338 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(162600000 + 264100000 * wave_steps + 19260000 * tiles + 427200 * tile_steps + 8204000 * steps + 5655 * outputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(5982000000 + 2719000000 * waves + 324100000 * wave_steps + 706500 * tiles + 162600 * tile_steps + 15490000 * steps + 7 * outputs + 252 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4418000000 + 1879000000 * waves + 311800000 * wave_steps + 2693000 * tiles + 259600 * tile_steps + 10490000 * steps + 6465 * outputs + 168 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2717000000 + 1752000000 * waves + 301300000 * wave_steps + 4513000 * tiles + 131100 * tile_steps + 243200000 * steps + 797 * outputs + 166 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(1085000000 * waves + 258300000 * wave_steps + 9173000 * tiles + 428400 * tile_steps + 16350000 * steps + 12240 * outputs + 332 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(866700000 + 910900000 * waves + 440400000 * wave_steps + 2376000 * tiles + 845300 * tile_steps + 278200000 * steps + 11700 * outputs + 8 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1266000000 * waves + 110300000 * wave_steps + 9429000 * tiles + 2343000 * tile_steps + 119500000 * steps + 30280 * outputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(16100000000 + 929600000 * waves + 315000000 * wave_steps + 5782000 * tiles + 629300 * tile_steps + 6922 * outputs + 319 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(12110000000 + 3082000000 * waves + 232400000 * wave_steps + 8506000 * tiles + 321500 * tile_steps + 14360000 * steps + 3487 * outputs + 284 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(3308000000 + 3066000000 * waves + 339900000 * wave_steps + 18490000 * tiles + 129400 * tile_steps + 237800000 * steps + 847 * outputs + 351 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1343000000 + 3899000000 * waves + 300100000 * wave_steps + 12020000 * tiles + 175100 * tile_steps + 60470000 * steps + 5032 * outputs + 109 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2853000000 + 2584000000 * waves + 310500000 * wave_steps + 10800000 * tiles + 83520 * tile_steps + 115900000 * steps + 4329 * outputs + 101 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2509000000 * waves + 311900000 * wave_steps + 10570000 * tiles + 37490 * tile_steps + 177100000 * steps + 94 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(4974000000 + 10340000000 * waves + 825300000 * wave_steps + 8722000 * tiles + 1629000 * tile_steps + 132200000 * steps + 3 * outputs + 187 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 384 {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(6850724000 + 1164000000 * waves + 232200000 * wave_steps + 1986000 * tiles + 930800 * tile_steps + 599800 * steps + 15920 * outputs + 386 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1191000000 * waves + 166500000 * wave_steps + 1952000 * tiles + 1371000 * tile_steps + 154700000 * steps + 20360 * outputs + 358 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7968724000 + 1988000000 * waves + 295800000 * wave_steps + 6845000 * tiles + 759500 * tile_steps + 31120000 * steps + 1160 * outputs + 534 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(3768724000 + 2868000000 * waves + 308800000 * wave_steps + 14290000 * tiles + 267500 * tile_steps + 33560000 * steps + 1612 * outputs + 183 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4865724000 + 1930000000 * waves + 325600000 * wave_steps + 7916000 * tiles + 136500 * tile_steps + 52200000 * steps + 5548 * outputs + 30 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(4532724000 + 1624000000 * waves + 316500000 * wave_steps + 8492000 * tiles + 182500 * tile_steps + 116100000 * steps + 2913 * outputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(6268724000 + 5213000000 * waves + 839800000 * wave_steps + 27770000 * tiles + 1357000 * tile_steps + 600900000 * steps + 583 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(54728724000 + 101000000 * waves + 8451000 * wave_steps + 765700 * tiles + 1977000 * tile_steps + 11590000000 * steps + 47940 * outputs + 1212 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 65536 {
                    gemm.cheapest {
                      @mma_64x64x16_la1_lb1 slots 132 cost(2745000000 + 124400000 * waves + 32830000 * wave_steps + 136500 * tiles + 11180 * tile_steps + 74 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(146000000 + 226600000 * waves + 30390000 * wave_steps + 1056000 * tiles + 214 * tile_steps + 18720000 * steps + 230 * outputs + 38 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(419800000 + 142600000 * waves + 30060000 * wave_steps + 888100 * tiles + 2151 * tile_steps + 17070000 * steps + 189 * outputs + 103 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(595600000 + 93840000 * waves + 28790000 * wave_steps + 713000 * tiles + 15230 * tile_steps + 13370000 * steps + 280 * outputs + 106 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(145300000 * waves + 27050000 * wave_steps + 652200 * tiles + 24310 * tile_steps + 13030000 * steps + 1436 * outputs + 5 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(221000000 + 73550000 * waves + 18690000 * wave_steps + 631800 * tiles + 91850 * tile_steps + 8394000 * steps + 1977 * outputs)
                      @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(7174000000 + 640500000 * waves + 86760000 * wave_steps + 5036000 * tiles + 43730 * tile_steps + 96150000 * steps + 853 * outputs + 59 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(293600000000 + 5561000000 * waves + 28140000 * wave_steps + 42790000 * tiles + 16280 * tile_steps + 50510000 * steps + 22130 * outputs + 99 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(18880000 * wave_steps + 65450 * tile_steps)
                      @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(4464000000000 + 20320000000 * waves + 98820000 * wave_steps + 154800000 * tiles + 11780 * tile_steps + 464200000 * steps + 25920 * outputs + 137 * inputs)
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
  gemm.library @f32_TN version 1 problem <f32, f32, f32, TN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x32_wm48_st3_la1_lb1 tile [96, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x8x256_in8_la4_lb4 tile [16, 8, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 8, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x2x256_in2_la4_lb4 tile [16, 2, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x1x1024_in1_la4_lb4 tile [4, 1, 1024] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 4}
    gemm.solution @skinny_1x16x256_im1_la4_lb4 tile [1, 16, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x16x256_la4_lb4 tile [4, 16, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @mma_64x64x16_sk2_f1_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2730) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 16384) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @tiled_64x16x32_la4_lb4_sl2 tile [64, 16, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x4x256_sk4_f1_la4_lb4 tile [16, 4, 256] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [36, 692, 788] -> @skinny_16x8x256_in8_la4_lb4
        [240, 14, 10] -> @mma_32x32x32_wm16_sl2_st3_la1_lb1
        [264, 527, 296] -> @mma_64x32x32_sl2_st3_la1_lb1
        [328, 1902, 3730] -> @mma_64x64x16_sk8_f1_la1_lb1
        [848, 16, 46156] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [944, 288, 3616] -> @mma_64x64x16_sk8_f1_la1_lb1
        [952, 12, 1288] -> @skinny_4x16x256_la4_lb4
        [1568, 65, 349] -> @mma_64x32x32_sl2_st3_la1_lb1
        [3467, 135, 1204] -> @mma_64x64x16_sk3_f1_la1_lb1
        [3984, 1104, 64] -> @mma_96x64x32_wm48_st3_la1_lb1
        [5712, 384, 4320] -> @mma_64x64x16_sk6_f1_la1_lb1
        [7630, 817, 6018] -> @mma_64x64x16_sk3_f1_la1_lb1
        [12392, 692, 1248] -> @mma_96x64x32_wm48_st3_la1_lb1
      }
      gemm.range m * n * batch upto 32768 {
        gemm.range k mod 4 upto 0 {
          gemm.range k upto 2048 {
            gemm.range m * n * batch upto 1536 {
              gemm.cheapest {
                @skinny_16x2x256_in2_la4_lb4 slots 132 cost(37000000 + 14720000 * waves + 55380000 * wave_steps + 30840000 * steps + 238 * inputs)
                @skinny_1x16x256_im1_la4_lb4 slots 132 cost(19530000 * waves + 39130000 * wave_steps + 29680000 * steps + 69598 * outputs)
                @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(5300000 + 27630000 * waves + 45060000 * wave_steps + 38900 * tiles + 297900 * tile_steps + 37780000 * steps + 32048 * outputs + 44 * inputs)
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(77100000 + 61080000 * waves + 32780000 * wave_steps + 15760 * tile_steps + 50030000 * steps + 607 * outputs + 577 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(87000000 + 54760000 * waves + 16280000 * wave_steps + 231300 * tiles + 177200 * tile_steps + 19870000 * steps + 839 * outputs + 1 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(35240000 * waves + 14300000 * wave_steps + 215200 * tiles + 119100 * tile_steps + 5707 * outputs + 9 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(35500000 + 41680000 * waves + 21210000 * wave_steps + 276500 * tiles + 120600 * tile_steps + 1464 * outputs + 119 * inputs)
                  @skinny_1x16x256_im1_la4_lb4 slots 132 cost(83800000 + 21390000 * waves + 5210000 * wave_steps + 97300 * tiles + 61350 * tile_steps + 18850000 * steps + 2620 * outputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(66400000 + 38120000 * waves + 19800000 * wave_steps + 231800 * tiles + 131400 * tile_steps + 5035000 * steps + 1102 * outputs + 37 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(66300000 + 49910000 * waves + 52590000 * wave_steps + 28 * tiles + 4 * tile_steps + 29030000 * steps + 300 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 12288 {
                  gemm.range n upto 48 {
                    gemm.cheapest {
                      @skinny_16x2x256_in2_la4_lb4 slots 132 cost(197800000 * waves + 204400000 * wave_steps + 2009000 * tiles + 1397000 * tile_steps + 88520 * outputs + 226 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(130000000 + 270200000 * waves + 331600000 * wave_steps + 2708000 * tiles + 1616000 * tile_steps + 158700000 * steps)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(718000000 + 326000000 * waves + 484100000 * wave_steps + 1083000 * tiles + 531300 * tile_steps + 153700000 * steps + 155 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(372000000 + 416000000 * waves + 368400000 * wave_steps + 799900 * tiles + 244300 * tile_steps + 41050000 * steps + 6 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x2x256_in2_la4_lb4 slots 132 cost(21670000 * waves + 24700000 * wave_steps + 218200 * tiles + 73320 * tile_steps + 6938 * outputs + 107 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(14300000 + 48050000 * waves + 35190000 * wave_steps + 244500 * tiles + 77440 * tile_steps + 7878000 * steps + 1552 * outputs + 10 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(67500000 + 52240000 * waves + 48860000 * wave_steps + 240800 * tiles + 62790 * tile_steps + 18410000 * steps + 69 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(65300000 + 31990000 * waves + 30870000 * wave_steps + 163000 * tiles + 69800 * tile_steps + 19460000 * steps + 3004 * outputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 12 {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(304000000 + 371500000 * waves + 303000000 * wave_steps + 2324000 * tiles + 310100 * tile_steps + 106600000 * steps + 672 * inputs)
                      @skinny_16x2x256_in2_la4_lb4 slots 132 cost(134000000 * waves + 24480000 * wave_steps + 466700 * tiles + 2313000 * tile_steps + 220800000 * steps + 23650 * outputs + 31 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(60000000 + 152700000 * waves + 39530000 * wave_steps + 1234000 * tiles + 3033000 * tile_steps + 65720000 * steps + 12970 * outputs + 165 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(200000000 + 212400000 * waves + 276400000 * wave_steps + 2021000 * tiles + 3115000 * tile_steps + 1833000 * steps + 6665 * outputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(337000000 + 333400000 * waves + 325600000 * wave_steps + 3837000 * tiles + 606000 * tile_steps + 44710000 * steps + 745 * outputs + 344 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2694000000 + 657200000 * waves + 262400000 * wave_steps + 9747000 * tiles + 8783 * tile_steps + 25580 * outputs + 837 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(412000000 + 442600000 * waves + 324200000 * wave_steps + 384800 * tiles + 764800 * tile_steps + 135000000 * steps + 38 * outputs + 141 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(268600000 * waves + 457900000 * wave_steps + 2134000 * tiles + 511300 * tile_steps + 20600000 * steps + 20450 * outputs + 552 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(434000000 + 55270000 * waves + 251100000 * wave_steps + 994300 * tiles + 1090000 * tile_steps + 16190000 * steps + 10840 * outputs + 346 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(560000000 + 693300000 * waves + 354600000 * wave_steps + 13790000 * steps + 572 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1523000000 + 240300000 * waves + 287000000 * wave_steps + 4463000 * tiles + 4298 * tile_steps + 55400000 * steps + 10700 * outputs + 157 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2016000000 + 289400000 * waves + 11010000 * wave_steps + 872400 * tiles + 2320000 * tile_steps + 255400000 * steps + 10010 * outputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range n upto 8 {
              gemm.range m upto 256 {
                gemm.cheapest {
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1259000000 + 84220 * waves + 240900000 * wave_steps + 6370000 * tiles + 978800 * tile_steps + 434000000 * steps + 615450 * outputs + 64 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(2125000000 + 960700000 * waves + 299800000 * wave_steps + 2768000 * tiles + 53960 * tile_steps + 199800000 * steps + 250 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(220700000 * waves + 265800000 * wave_steps + 3048000 * tiles + 755900 * tile_steps + 218100000 * steps + 763450 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1672000000 + 40460000 * waves + 35520000 * wave_steps + 583900 * tiles + 2767000 * tile_steps + 352700 * outputs + 87 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(866000000 + 308800000 * waves + 175800000 * wave_steps + 7851000 * tiles + 638300 * tile_steps + 148900000 * steps + 113200 * outputs + 155 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(494000000 + 1457000000 * waves + 158200000 * wave_steps + 2752000 * tiles + 46890 * tile_steps + 240100000 * steps + 23360 * outputs + 444 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(192000000 + 234400000 * waves + 157600000 * wave_steps + 2063000 * tiles + 1428000 * tile_steps + 65720000 * steps + 256100 * outputs + 356 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(169600000 * waves + 258500000 * wave_steps + 8709000 * tiles + 238000 * tile_steps + 141800000 * steps + 152500 * outputs + 379 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1281000000 + 118300000 * waves + 455800000 * wave_steps + 6333000 * tiles + 225600 * tile_steps + 235200000 * steps + 177 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(1170000000 + 151700000 * waves + 245400000 * wave_steps + 1834000 * tiles + 259200 * tile_steps + 153900000 * steps + 321500 * outputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(600000000 + 394000000 * waves + 322100000 * wave_steps + 38710 * tiles + 40880 * tile_steps + 61290000 * steps + 234 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1429000000 + 125900000 * waves + 275000000 * wave_steps + 3136000 * tiles + 289800 * tile_steps + 87590000 * steps + 381196 * outputs + 79 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(2024000000 + 177300000 * waves + 231500000 * wave_steps + 3144000 * tiles + 365400 * tile_steps + 134000000 * steps + 62806 * outputs + 281 * inputs)
                  @skinny_1x16x256_im1_la4_lb4 slots 132 cost(870000000 + 568800000 * waves + 147800000 * wave_steps + 4712000 * tiles + 128600 * tile_steps + 144800000 * steps + 317296 * outputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1972000000 + 131800000 * waves + 293800000 * wave_steps + 2148000 * tiles + 722200 * tile_steps + 214400000 * steps + 451896 * outputs + 220 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(178300000 * waves + 252700000 * wave_steps + 1207000 * tiles + 545600 * tile_steps + 112500000 * steps + 190696 * outputs + 805 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(5059000000 + 300800000 * waves + 214100000 * wave_steps + 9225000 * tiles + 258300 * tile_steps + 157700000 * steps + 165496 * outputs + 489 * inputs)
                }
              } otherwise {
                gemm.range k upto 8192 {
                  gemm.range m * n * batch upto 12288 {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3975000000 + 869800000 * waves + 280100000 * wave_steps + 3389000 * tiles + 428200 * tile_steps + 137500000 * steps + 115900 * outputs + 1 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(1945000000 + 487500000 * waves + 219400000 * wave_steps + 2717000 * tiles + 18 * tile_steps + 55270000 * steps + 67690 * outputs + 758 * inputs)
                      @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1888000000 + 74120000 * waves + 127000000 * wave_steps + 3994000 * tiles + 947100 * tile_steps + 14000000 * steps + 197900 * outputs + 709 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(69370000 * waves + 484800000 * wave_steps + 639900 * tile_steps + 147300000 * steps + 740 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(405000000 + 445300000 * waves + 266700000 * wave_steps + 45440 * tile_steps + 218000000 * steps + 14050 * outputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2536000000 + 110500000 * waves + 229600000 * wave_steps + 1686000 * tiles + 958500 * tile_steps + 136300000 * steps + 49860 * outputs + 91 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4324000000 + 49940000 * waves + 303900000 * wave_steps + 3672000 * tiles + 1242000 * tile_steps + 114000 * outputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4485000000 + 971400000 * waves + 430100000 * wave_steps + 3645000 * tiles + 59600 * tile_steps + 47320000 * steps + 369 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(1228000000 + 323700000 * waves + 319900000 * wave_steps + 2871000 * tiles + 288400 * tile_steps + 161800000 * steps + 3442 * outputs + 231 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(107000000 + 440700000 * waves + 347200000 * wave_steps + 4041000 * tiles + 862800 * tile_steps + 271000000 * steps + 21540 * outputs + 5 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(1386000000 + 175400000 * waves + 223900000 * wave_steps + 1868000 * tiles + 767700 * tile_steps + 76600000 * steps + 42140 * outputs + 396 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(809700000 * waves + 318700000 * wave_steps + 662400 * tiles + 872700 * tile_steps + 102700000 * steps + 2083 * outputs + 231 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1215000000 + 367800000 * waves + 266600000 * wave_steps + 5321000 * tiles + 863800 * tile_steps + 41220000 * steps + 10300 * outputs + 11 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1628000000 + 117100000 * waves + 406900000 * wave_steps + 175000000 * steps + 582700 * outputs + 267 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(3813000000 + 455600000 * waves + 20070000 * wave_steps + 826200 * tiles + 2305000 * tile_steps + 134400000 * steps + 211900 * outputs)
                    @skinny_1x16x256_im1_la4_lb4 slots 132 cost(593400000 * waves + 183800000 * wave_steps + 7550000 * tiles + 237800 * tile_steps + 112900000 * steps + 144000 * outputs + 112 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(5362000000 + 2692000000 * waves + 229900000 * wave_steps + 3303000 * tiles + 179700 * tile_steps + 166000000 * steps + 3235 * outputs + 152 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(6975000000 + 904200000 * waves + 235300000 * wave_steps + 3368000 * tiles + 329700 * tile_steps + 223200000 * steps + 44630 * outputs + 201 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(5758000000 + 713400000 * waves + 218800000 * wave_steps + 9320000 * tiles + 211100 * tile_steps + 17940000 * steps + 272 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range k upto 48 {
              gemm.cheapest {
                @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(660000 + 6738000 * waves + 2948000 * wave_steps + 16640 * tile_steps + 6343000 * steps)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4880000 + 8191000 * waves + 4728000 * wave_steps + 21110 * tiles + 8401 * tile_steps + 1957000 * steps + 20 * outputs + 11 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(3757000 * waves + 1502000 * wave_steps + 18380 * tiles + 18380 * tile_steps + 1040 * steps + 997 * outputs + 152 * inputs)
                @skinny_4x16x256 slots 132 cost(2960000 + 6651000 * waves + 2736000 * wave_steps + 5931 * tiles + 5931 * tile_steps + 248 * outputs + 171 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 16384 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(54200000 + 80640000 * waves + 31430000 * wave_steps + 149800 * tiles + 74590 * tile_steps + 28750000 * steps + 67 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(88300000 + 13780000 * waves + 30010000 * wave_steps + 143100 * tiles + 174600 * tile_steps + 28140000 * steps + 3192 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(14550000 * waves + 35520000 * wave_steps + 194200 * tiles + 182500 * tile_steps + 6670000 * steps + 12216 * outputs + 48 * inputs)
                  @skinny_4x16x256 slots 132 cost(30700000 + 11380000 * waves + 43800000 * wave_steps + 210300 * tiles + 130300 * tile_steps + 39830000 * steps + 4345 * outputs + 109 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(542000000 + 404200 * waves + 292000000 * wave_steps + 1345000 * tiles + 669800 * tile_steps + 243600000 * steps + 63 * outputs + 1224 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2525000000 + 260500000 * waves + 550600000 * wave_steps + 1420000 * tiles + 137700000 * steps + 17199 * outputs + 83 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2060000000 + 365700000 * waves + 513900000 * wave_steps + 4581000 * tiles + 1964 * tile_steps + 20299 * outputs + 1300 * inputs)
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(714000000 + 414700000 * waves + 533700000 * wave_steps + 2542000 * tiles + 203700 * tile_steps + 202800000 * steps + 9452 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(209000000 + 18330000 * waves + 43900000 * wave_steps + 216600 * tiles + 3304000 * tile_steps + 832800000 * steps + 499 * inputs)
                  @skinny_4x16x256 slots 132 cost(22320000 * waves + 301600000 * wave_steps + 1206000 * tiles + 1417000 * tile_steps + 981800000 * steps + 6550 * outputs + 407 * inputs)
                }
              }
            }
          } otherwise {
            gemm.cheapest {
              @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2813000000 + 344500000 * waves + 383400000 * wave_steps + 4559000 * tiles + 269100 * tile_steps + 160600000 * steps + 97510 * outputs + 234 * inputs)
              @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3714000000 + 910500000 * waves + 441600000 * wave_steps + 2272000 * tiles + 122200000 * steps + 156 * inputs)
              @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4520000000 + 855500000 * waves + 398500000 * wave_steps + 1020000 * tiles + 156500 * tile_steps + 127300000 * steps + 5855 * outputs)
              @skinny_16x1x256_in1 slots 132 cost(763000000 + 376000000 * waves + 355900000 * wave_steps + 530900 * tiles + 310300 * tile_steps + 144900000 * steps + 76730 * outputs + 323 * inputs)
              @skinny_16x1x256_sk16_f1_in1 slots 132 cost(701000000 + 13230000 * waves + 244600000 * wave_steps + 1170000 * tiles + 895100 * tile_steps + 1397000 * outputs + 398 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(97210000 * waves + 322900000 * wave_steps + 1927000 * tiles + 126800 * tile_steps + 169300000 * steps + 157700 * outputs + 298 * inputs)
              @skinny_4x16x256 slots 132 cost(804000000 + 182500000 * waves + 439600000 * wave_steps + 33570 * tiles + 769500 * tile_steps + 150500000 * steps + 150100 * outputs + 215 * inputs)
              @skinny_4x16x256_sk8_f1 slots 132 cost(427000000 + 120100000 * waves + 451100000 * wave_steps + 2341000 * tiles + 217000 * tile_steps + 121500000 * steps + 443400 * outputs + 309 * inputs)
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range k upto 512 {
              gemm.range k mod 4 upto 0 {
                gemm.range n upto 24 {
                  gemm.cheapest {
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(917000000 + 393900000 * waves + 451000000 * wave_steps + 1768000 * tiles + 221700000 * steps)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(688000000 + 229400000 * waves + 217700000 * wave_steps + 1042000 * tiles + 1539000 * tile_steps + 34140000 * steps + 11935 * outputs + 43 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(2397000 * waves + 41450000 * wave_steps + 1774000 * tiles + 2597000 * tile_steps + 643000000 * steps + 3459 * outputs + 161 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(211000000 + 148700000 * waves + 195500000 * wave_steps + 2510000 * tiles + 2274000 * tile_steps + 24215 * outputs + 27 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1012000000 + 304500000 * waves + 270500000 * wave_steps + 1504000 * tiles + 498600 * tile_steps + 22810000 * steps + 1239 * outputs + 186 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(640000000 + 287100000 * waves + 336700000 * wave_steps + 2168000 * tiles + 82660 * tile_steps + 78710000 * steps + 1843 * outputs + 33 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 512 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(40600000 + 47570000 * waves + 23910000 * wave_steps + 147500 * tiles + 31140 * tile_steps + 27420000 * steps + 271 * outputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(81600000 + 74410000 * waves + 49790000 * wave_steps + 226600 * tiles + 33350 * tile_steps + 17160000 * steps + 201 * outputs + 45 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(79500000 + 78840000 * waves + 43140000 * wave_steps + 149900 * tiles + 6240 * tile_steps + 18930000 * steps + 28 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(86900000 + 53960000 * waves + 42820000 * wave_steps + 36410 * tile_steps + 3850000 * steps + 184 * outputs + 63 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(54600000 + 12350000 * waves + 45750000 * wave_steps + 165300 * tiles + 39140 * tile_steps + 4313000 * steps + 640 * outputs + 17 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(32310000 * waves + 35950000 * wave_steps + 441000 * tiles + 70120 * tile_steps + 91920 * steps + 771 * outputs + 52 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(3100000 + 83330000 * waves + 27810000 * wave_steps + 29610 * tiles + 93040 * tile_steps + 9587000 * steps + 212 * outputs + 14 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(83940000 * waves + 25530000 * wave_steps + 76000 * tiles + 52500 * tile_steps + 25960000 * steps + 35 * outputs + 68 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(84400000 + 102000000 * waves + 46380000 * wave_steps + 238500 * tiles + 12860 * tile_steps + 16210000 * steps + 2 * outputs + 90 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(108200000 + 99820000 * waves + 38680000 * wave_steps + 115000 * tiles + 9986 * tile_steps + 17040000 * steps + 52 * outputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(194000000 + 78910000 * waves + 24330000 * wave_steps + 268300 * tiles + 55440 * tile_steps + 49160000 * steps + 1050 * outputs + 3 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(21700000 + 139300000 * waves + 8475000 * wave_steps + 271700 * tiles + 68250 * tile_steps + 56050000 * steps + 6 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(37700000 + 16410000 * waves + 33980000 * wave_steps + 124000 * tiles + 92590 * tile_steps + 1023000 * steps + 1847 * outputs + 140 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(17200000 + 40380000 * waves + 30240000 * wave_steps + 382100 * tiles + 114800 * tile_steps + 6214000 * steps + 492 * outputs + 45 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(103200000 + 16930000 * waves + 25180000 * wave_steps + 508400 * tiles + 136600 * tile_steps + 3928000 * steps + 167 * outputs + 12 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m upto 32 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(488200000 * waves + 242900000 * wave_steps + 1513000 * tiles + 252000 * tile_steps + 177400000 * steps + 1983 * outputs + 122 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(503000000 + 883500000 * waves + 460800000 * wave_steps + 754000 * tiles + 625000 * tile_steps + 48120000 * steps)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(361000000 + 278200000 * waves + 388700000 * wave_steps + 1032000 * tile_steps + 402000000 * steps + 3301 * outputs + 1725 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(502000000 + 26970000 * waves + 193700000 * wave_steps + 296500 * tiles + 1193000 * tile_steps + 1560000000 * steps + 13330 * outputs + 647 * inputs)
                    @skinny_4x16x256 slots 132 cost(94000000 + 69330000 * waves + 329900000 * wave_steps + 1062000 * tiles + 2147000 * tile_steps + 15460 * outputs + 500 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 192 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(45110000 * waves + 30340000 * wave_steps + 184700 * tiles + 75500 * tile_steps + 24040000 * steps + 68 * outputs + 35 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(55500000 + 34500000 * waves + 49240000 * wave_steps + 104200 * tiles + 134300 * tile_steps + 23060000 * steps + 553 * outputs + 71 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(45100000 + 58710000 * waves + 36650000 * wave_steps + 11610 * tiles + 25930 * tile_steps + 20300000 * steps + 222 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(36600000 + 69460000 * waves + 46360000 * wave_steps + 29210000 * steps + 50 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2699000000 + 399600000 * waves + 416100000 * wave_steps + 3485000 * tiles + 49670 * tile_steps + 7713 * outputs + 712 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(1334000000 * waves + 327700000 * wave_steps + 267900 * tiles + 552200 * tile_steps + 396900000 * steps + 371 * outputs + 216 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2222000000 + 490800000 * waves + 394500000 * wave_steps + 16740000 * steps + 23 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1860000000 + 893500000 * waves + 442200000 * wave_steps + 50740 * tiles + 166700 * tile_steps + 45600000 * steps + 1605 * outputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 98304 {
                gemm.cheapest {
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1972000000 + 1301000000 * waves + 272000000 * wave_steps + 1874000 * tiles + 1341000 * tile_steps + 128100000 * steps + 6801 * outputs + 687 * inputs)
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(2283000000 + 640100000 * waves + 491700000 * wave_steps + 28260 * tiles + 33760000 * steps + 11150 * outputs + 39 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2701000000 + 1154000000 * waves + 320900000 * wave_steps + 161800 * tile_steps + 264100000 * steps + 140 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(1142000000 + 207900000 * waves + 342300000 * wave_steps + 5699000 * tiles + 174300 * tile_steps + 31820000 * steps + 10120 * outputs + 341 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1504000000 + 533400000 * waves + 233600000 * wave_steps + 645600 * tiles + 2022000 * tile_steps + 90980000 * steps + 22620 * outputs + 47 * inputs)
                  @skinny_4x16x256 slots 132 cost(164300000 * waves + 104500000 * wave_steps + 836500 * tiles + 2744000 * tile_steps + 930100000 * steps + 68370 * outputs + 498 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(982000000 + 288500000 * waves + 314700000 * wave_steps + 4897000 * tiles + 370100 * tile_steps + 70150000 * steps)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1907000000 + 263000000 * waves + 107400000 * wave_steps + 4705000 * tiles + 1190000 * tile_steps + 5127 * steps + 19830 * outputs + 285 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(1766000000 + 658600000 * waves + 426300000 * wave_steps + 206 * tiles + 690200 * tile_steps + 5038000 * steps + 3803 * outputs + 215 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1566000000 + 794100000 * waves + 393300000 * wave_steps + 2796000 * tiles + 232400 * tile_steps + 57080000 * steps + 3687 * outputs + 112 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3699000000 + 494100000 * waves + 351700000 * wave_steps + 166600 * tiles + 672400 * tile_steps + 511 * outputs + 282 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4333000000 + 505900000 * waves + 274000000 * wave_steps + 220800 * tiles + 630500 * tile_steps + 37300000 * steps + 2089 * outputs + 603 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4418000000 + 264100000 * waves + 334200000 * wave_steps + 788800 * tiles + 21470 * tile_steps + 16960000 * steps + 645 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(1840000000 + 115300000 * waves + 344100000 * wave_steps + 1912000 * tiles + 144300 * tile_steps + 3714 * outputs + 633 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1055000000 + 100700000 * waves + 54390000 * wave_steps + 4397000 * tiles + 2175000 * tile_steps + 681200000 * steps + 6226 * outputs + 417 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(420500000 * waves + 275200000 * wave_steps + 3352000 * tiles + 906500 * tile_steps + 7321000 * steps + 1299 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 32 {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6368240000 + 838600000 * waves + 373000000 * wave_steps + 4138000 * tiles + 385000 * tile_steps + 92320 * outputs + 209 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(6110240000 + 1300000000 * waves + 335500000 * wave_steps + 8489000 * tiles + 166100 * tile_steps + 434300000 * steps + 213 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(1727240000 + 152500000 * waves + 414100000 * wave_steps + 1470000 * tiles + 146700 * tile_steps + 350900000 * steps + 314100 * outputs + 298 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(3424240000 + 168100000 * waves + 8065000 * wave_steps + 3392000 * tiles + 1464000 * tile_steps + 530000000 * steps + 30080 * outputs + 367 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(1323240000 + 778200000 * waves + 25670000 * wave_steps + 2827000 * tiles + 1278000 * tile_steps + 263100000 * steps + 24120 * outputs + 594 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(2806240000 + 698200000 * waves + 62100000 * wave_steps + 9100000 * tiles + 4356000 * tile_steps + 31900000 * steps)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(175100000 * wave_steps + 142700 * tile_steps + 232200000 * steps + 70100 * outputs + 763 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(646700000 * waves + 258000000 * wave_steps + 2792000 * tiles + 1254000 * tile_steps + 152780 * outputs + 278 * inputs)
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(2721000000 + 1312000000 * waves + 444400000 * wave_steps + 5764000 * tiles + 413600 * tile_steps + 175800000 * steps + 8365 * outputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4531000000 + 354800000 * waves + 374000000 * wave_steps + 179900 * tile_steps + 262600000 * steps + 19470 * outputs + 19 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6054000000 + 1351000000 * waves + 367800000 * wave_steps + 871900 * tiles + 642400 * tile_steps + 107700000 * steps + 18 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3773000000 + 1233000000 * waves + 324800000 * wave_steps + 4784000 * tiles + 706700 * tile_steps + 32970000 * steps + 62070 * outputs + 44 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(72130000 + 1884000000 * waves + 159100000 * wave_steps + 5342000 * tiles + 595600 * tile_steps + 262700000 * steps + 9715 * outputs + 105 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2815000000 + 304700000 * waves + 191000000 * wave_steps + 2845000 * tiles + 1062000 * tile_steps + 55660000 * steps + 35720 * outputs + 220 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 32 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(490800000 * waves + 56140000 * wave_steps + 5584000 * tiles + 2672000 * tile_steps + 75860000 * steps + 90780 * outputs + 478 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3183100000 + 2116000000 * waves + 392800000 * wave_steps + 8266000 * tiles + 908900 * tile_steps + 110100000 * steps + 38 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3487100000 + 889000000 * waves + 387900000 * wave_steps + 3700000 * tiles + 815500 * tile_steps + 13430000 * steps + 22960 * outputs + 295 * inputs)
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(4219100000 + 247200000 * waves + 398400000 * wave_steps + 994900 * tiles + 611000 * tile_steps + 212300000 * steps + 37630 * outputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(6131100000 + 918800000 * waves + 294500000 * wave_steps + 6988000 * tiles + 28120 * tile_steps + 37040000 * steps + 12370 * outputs + 483 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(7488100000 + 101400 * waves + 260000000 * wave_steps + 729 * tiles + 821900 * tile_steps + 547700000 * steps + 39 * outputs + 427 * inputs)
                  @skinny_4x16x256 slots 132 cost(12012100000 + 141300000 * waves + 242700000 * wave_steps + 971500 * tiles + 1938000 * tile_steps + 113700000 * steps + 35010 * outputs + 463 * inputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(3497100000 + 511500000 * waves + 166000000 * wave_steps + 1339000 * tiles + 515500 * tile_steps + 169400000 * steps + 19700 * outputs + 535 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(198000000 + 347900000 * waves + 259600000 * wave_steps + 4127000 * tiles + 1052000 * tile_steps + 84680 * outputs + 435 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1154000000 + 434000000 * waves + 479700000 * wave_steps + 1906000 * tiles + 631100 * tile_steps + 100900000 * steps + 1866 * outputs + 843 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2544000000 + 144500000 * waves + 410400000 * wave_steps + 3189000 * tiles + 21790000 * steps + 29920 * outputs + 873 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3119000000 + 674400000 * waves + 361000000 * wave_steps + 115200000 * steps + 2485 * outputs + 619 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4761000000 + 1000000000 * waves + 387200000 * wave_steps + 3474 * tiles + 3761 * tile_steps + 17610000 * steps + 111 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4097000000 + 1196000000 * waves + 312600000 * wave_steps + 6448000 * tiles + 137900 * tile_steps + 84840000 * steps + 2738 * outputs + 13 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5556000000 + 779300000 * waves + 265900000 * wave_steps + 2921000 * tiles + 208900 * tile_steps + 152100000 * steps + 20570 * outputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(512700000 * waves + 317900000 * wave_steps + 2248000 * tiles + 267300 * tile_steps + 4893000 * steps + 15290 * outputs + 674 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 131072 {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2986000000 + 626500000 * waves + 427300000 * wave_steps + 5722000 * tiles + 48750 * tile_steps + 4750000 * steps + 16620 * outputs + 247 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1503000000 + 581500000 * waves + 414800000 * wave_steps + 4001000 * tiles + 154100 * tile_steps + 17350 * outputs + 643 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(72200000 * waves + 513100000 * wave_steps + 3255000 * tiles + 642400 * tile_steps + 93030000 * steps + 2351 * outputs + 362 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(630000000 + 1277000000 * waves + 361800000 * wave_steps + 1009000 * tiles + 226400 * tile_steps + 155300000 * steps + 18030 * outputs + 30 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4478000000 + 930700000 * waves + 361200000 * wave_steps + 105700 * tiles + 1332 * tile_steps + 106700000 * steps + 1080 * outputs + 214 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2099000000 + 676800000 * waves + 386100000 * wave_steps + 6113000 * tiles + 189100 * tile_steps + 26240 * steps + 7678 * outputs + 42 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4613000000 + 621900000 * waves + 312300000 * wave_steps + 6059000 * tiles + 313300 * tile_steps + 45560000 * steps + 8 * outputs + 100 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4900000000 + 860100000 * waves + 344700000 * wave_steps + 6013000 * tiles + 154100 * tile_steps + 445900 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(267000000 + 503300000 * waves + 416300000 * wave_steps + 1467000 * tiles + 8 * tile_steps + 7607000 * steps + 20430 * outputs + 665 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4522000000 + 122800000 * waves + 407900000 * wave_steps + 93750 * tile_steps + 162800000 * steps + 19260 * outputs + 297 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2557000000 + 598200000 * waves + 370300000 * wave_steps + 2069000 * tiles + 135100 * tile_steps + 76070000 * steps + 934 * outputs + 233 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1332000000 + 1048000000 * waves + 381000000 * wave_steps + 105000 * tiles + 40710 * tile_steps + 58080000 * steps + 3568 * outputs + 385 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1411000000 + 306800000 * waves + 327000000 * wave_steps + 53350 * tile_steps + 160700000 * steps)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2892000000 + 873900000 * waves + 336900000 * wave_steps + 5549000 * tiles + 172100 * tile_steps + 9699000 * steps + 218 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(45000000 + 1159000000 * waves + 340000000 * wave_steps + 10430000 * tiles + 164000 * tile_steps + 4556 * outputs + 226 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(1182000000 * waves + 338500000 * wave_steps + 3580000 * tiles + 131200 * tile_steps + 1667000 * steps + 14850 * outputs + 240 * inputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 256 {
            gemm.range k upto 768 {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(288000000 * waves + 111700000 * wave_steps + 671500 * tiles + 612200 * tile_steps + 53380000 * steps + 1171 * outputs + 230 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(567000000 + 485400000 * waves + 283600000 * wave_steps + 589500 * tile_steps + 31070000 * steps + 95 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(3746000000 + 2363000 * waves + 1312000 * wave_steps + 17850 * tiles + 1906000 * tile_steps + 1729000000 * steps + 12185 * outputs + 109 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(770000000 + 287300000 * waves + 130800000 * wave_steps + 221400 * tiles + 984200 * tile_steps + 72520000 * steps + 276 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(474000000 + 201800000 * waves + 192800000 * wave_steps + 575200 * tiles + 486600 * tile_steps + 244600000 * steps + 1020 * outputs + 245 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(369000000 + 344300000 * waves + 370700000 * wave_steps + 2412000 * tiles + 431900 * tile_steps + 1211 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(661000000 + 454000000 * waves + 264800000 * wave_steps + 1500000 * tiles + 107600 * tile_steps + 45430000 * steps + 138 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(489000000 * waves + 325300000 * wave_steps + 1499000 * tiles + 283000 * tile_steps + 162500000 * steps + 928 * outputs + 339 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(731000000 + 486000000 * waves + 318200000 * wave_steps + 1851000 * tiles + 97770 * tile_steps + 51640000 * steps + 277 * outputs + 202 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2438000000 + 790400000 * waves + 277400000 * wave_steps + 2401000 * tiles + 218400 * tile_steps + 4320000 * steps + 276 * outputs + 304 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 16 {
                gemm.cheapest {
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(11190000000 + 1145000000 * waves + 144000000 * wave_steps + 5391000 * tiles + 1611000 * tile_steps + 1700000000 * steps + 3715 * outputs + 46 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(17470000000 + 4193000000 * waves + 380700000 * wave_steps + 87580 * tiles + 79150 * tile_steps + 112500000 * steps + 37250 * outputs + 17 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(1445000000 + 164800000 * waves + 421400000 * wave_steps + 1247000 * tiles + 333600 * tile_steps + 5605000000 * steps + 78270 * outputs + 150 * inputs)
                  @skinny_16x2x256_in2_la4_lb4 slots 132 cost(7644000000 + 5464000 * wave_steps + 1686000 * tile_steps + 649400000 * steps + 23350 * outputs + 89 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(7713000000 + 32140000 * waves + 15890000 * wave_steps + 800900 * tiles + 1797000 * tile_steps + 1222000000 * steps + 236 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(5017000000 + 66540000 * waves + 15060000 * wave_steps + 2083000 * tiles + 2283000 * tile_steps + 1614000000 * steps + 6250 * outputs + 294 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(895500000 * waves + 9567000 * wave_steps + 11660000 * tiles + 2967000 * tile_steps + 9133 * steps + 18260 * outputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(3523000000 + 118100000 * wave_steps + 332100000 * steps + 642 * inputs)
                }
              } otherwise {
                gemm.range k upto 4096 {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(5243900000 + 1083000000 * waves + 345700000 * wave_steps + 1130000 * tiles + 86960 * tile_steps + 100400000 * steps + 2243 * outputs + 125 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5114900000 + 330700000 * waves + 334800000 * wave_steps + 3377000 * tiles + 84250 * tile_steps + 176600000 * steps + 8112 * outputs + 164 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2147900000 + 1760000000 * waves + 343800000 * wave_steps + 1683000 * tiles + 1053 * tile_steps + 102700000 * steps + 4748 * outputs + 196 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2181000000 * waves + 330800000 * wave_steps + 97110 * tiles + 12470 * tile_steps + 111800000 * steps + 178 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2308900000 + 1491000000 * waves + 318000000 * wave_steps + 3337000 * tiles + 41450 * tile_steps + 82240000 * steps + 1725 * outputs + 159 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(5400900000 + 1144000000 * waves + 320400000 * wave_steps + 2751000 * tiles + 68720 * tile_steps + 35490000 * steps + 1203 * outputs + 76 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(936900000 + 694800000 * waves + 323700000 * wave_steps + 5691000 * tiles + 111300 * tile_steps + 16980000 * steps + 12969 * outputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3369900000 + 824100000 * waves + 294000000 * wave_steps + 3335000 * tiles + 200000 * tile_steps + 193500000 * steps + 3620 * outputs + 48 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(20600000000 + 2895000000 * waves + 345700000 * wave_steps + 25000000 * tiles + 172300 * tile_steps + 3844000 * steps + 25690 * outputs + 99 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(14850000000 + 3137000000 * waves + 341100000 * wave_steps + 7724000 * tiles + 9999 * tile_steps + 522 * outputs + 443 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(13900000000 + 2376000000 * waves + 353600000 * wave_steps + 1741000 * tiles + 110500 * tile_steps + 20870000 * steps + 2980 * outputs + 165 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(882600000 + 384300000 * waves + 294800000 * wave_steps + 8549000 * tiles + 342000 * tile_steps + 178700000 * steps + 80190 * outputs + 107 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5507000000 * waves + 333400000 * wave_steps + 10210000 * tiles + 11140 * tile_steps + 164400000 * steps + 9802 * outputs + 501 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(80310000000 + 7305000000 * waves + 296700000 * wave_steps + 55620000 * tiles + 179100 * tile_steps + 147300000 * steps + 7281 * outputs + 79 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(10160000000 + 2873000000 * waves + 307600000 * wave_steps + 10650000 * tiles + 155600 * tile_steps + 30150000 * steps + 23 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7004000000 + 1517000000 * waves + 280000000 * wave_steps + 8649000 * tiles + 306100 * tile_steps + 141400000 * steps + 19280 * outputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range m * n * batch upto 786432 {
                gemm.range m upto 64 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1429000000 + 295700000 * waves + 145600000 * wave_steps + 576800 * tiles + 566800 * tile_steps + 144000000 * steps + 2107 * outputs + 526 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(556300000 * waves + 244600000 * wave_steps + 1824000 * tiles + 1705000 * tile_steps + 6256 * steps + 11611 * outputs + 689 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1737000000 + 432100000 * waves + 386100000 * wave_steps + 1731000 * tiles + 254300 * tile_steps + 128000000 * steps + 827 * outputs + 281 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1752000000 + 216300000 * waves + 260200000 * wave_steps + 3289000 * tiles + 310500 * tile_steps + 71230000 * steps + 1312 * outputs + 434 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2140000000 + 517500000 * waves + 330700000 * wave_steps + 3990000 * tiles + 153500 * tile_steps + 147500000 * steps)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3009000000 + 458200000 * waves + 315900000 * wave_steps + 4784000 * tiles + 200000 * tile_steps + 3381 * outputs + 604 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3552000000 + 305800000 * waves + 304700000 * wave_steps + 1981000 * tiles + 143700 * tile_steps + 100100000 * steps + 6521 * outputs + 574 * inputs)
                    @skinny_4x16x256 slots 132 cost(1198000000 + 33650000 * waves + 477200000 * wave_steps + 269200 * tiles + 95760 * tile_steps + 699100000 * steps + 15651 * outputs + 567 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 384 {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(45900000 + 58080000 * waves + 35250000 * wave_steps + 39710 * tiles + 16840 * tile_steps + 11560000 * steps + 100 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(55400000 + 54700000 * waves + 22470000 * wave_steps + 227900 * tiles + 63 * tile_steps + 10260000 * steps + 13 * outputs + 72 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(49890000 * waves + 34350000 * wave_steps + 77690 * tiles + 20730 * tile_steps + 16820000 * steps + 137 * outputs + 40 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(69600000 + 93760000 * waves + 31680000 * wave_steps + 5886 * tiles + 700 * tile_steps + 6646000 * steps + 63 * inputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 393216 {
                      gemm.cheapest {
                        @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(511200000 * waves + 416700000 * wave_steps + 3888000 * tiles + 250700 * tile_steps + 96700000 * steps + 9682 * outputs + 66 * inputs)
                        @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(2422000000 + 565100000 * waves + 425600000 * wave_steps + 4005000 * tiles + 114300 * tile_steps + 25130 * steps + 6372 * outputs + 37 * inputs)
                        @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(545000000 + 484500000 * waves + 372200000 * wave_steps + 227000 * tiles + 445900 * tile_steps + 148000000 * steps)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(121000000 + 159200000 * waves + 233100000 * wave_steps + 5643000 * tiles + 62580000 * steps + 9532 * outputs + 1608 * inputs)
                        @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(3147000000 + 660900000 * waves + 298100000 * wave_steps + 3498 * tiles + 2660 * tile_steps + 94250000 * steps + 848 * outputs + 780 * inputs)
                        @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3389000000 + 912800000 * waves + 351900000 * wave_steps + 1307000 * tiles + 22960 * tile_steps + 242600 * steps + 464 * inputs)
                        @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3208000000 + 573100000 * waves + 337700000 * wave_steps + 2368000 * tiles + 74950 * tile_steps + 6089 * outputs + 250 * inputs)
                        @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4781000000 + 428800000 * waves + 317100000 * wave_steps + 1436000 * tiles + 7791 * tile_steps + 202000000 * steps + 1608 * outputs + 516 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(501700000 + 19020000 * waves + 37760000 * wave_steps + 293700 * tiles + 19210 * tile_steps + 7659000 * steps + 91 * outputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(329900000 + 79790000 * waves + 26860000 * wave_steps + 6932 * tile_steps + 7486000 * steps + 2 * inputs)
                        @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(448100000 + 94930000 * waves + 36440000 * wave_steps + 199900 * tiles + 4313 * tile_steps + 3067000 * steps + 70 * outputs + 53 * inputs)
                        @mma_64x64x16_la1_lb1 slots 132 cost(168900000 * waves + 32560000 * wave_steps + 525800 * tiles + 25810 * tile_steps + 6641000 * steps + 2 * outputs + 15 * inputs)
                        @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(420300000 + 148300000 * waves + 33780000 * wave_steps + 61880 * tiles + 997 * tile_steps + 1921 * steps + 173 * outputs + 21 * inputs)
                        @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(319600000 + 94250000 * waves + 32240000 * wave_steps + 136600 * tiles + 10970000 * steps + 189 * outputs + 60 * inputs)
                        @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(370400000 + 63140000 * waves + 32540000 * wave_steps + 363800 * tiles + 13490000 * steps + 129 * outputs + 41 * inputs)
                        @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(101100000 + 102900000 * waves + 31120000 * wave_steps + 396700 * tiles + 19330 * tile_steps + 1097000 * steps + 145 * outputs + 55 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range k upto 256 {
                  gemm.range k upto 64 {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1574400000 + 528400000 * waves + 115800000 * wave_steps + 276500 * tiles + 1717000 * tile_steps + 1034000000 * steps + 197 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(663400000 + 547700000 * waves + 149000000 * wave_steps + 858900 * tiles + 239900 * tile_steps + 396700000 * steps + 1768 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(895400000 * waves + 138600000 * wave_steps + 375400 * tiles + 38200 * tile_steps + 738600000 * steps + 117 * outputs + 1524 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(205000000 + 174100000 * waves + 346700000 * wave_steps + 3635000 * tiles + 94250 * tile_steps + 214600000 * steps + 456 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(312700000 * waves + 239500000 * wave_steps + 1575000 * tiles + 118000 * tile_steps + 29480000 * steps + 308 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(262000000 + 393200000 * waves + 305000000 * wave_steps + 1410000 * tiles + 32730 * tile_steps + 8447000 * steps + 13 * outputs + 556 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(51162000000 + 132600000 * waves + 3554000 * wave_steps + 26930 * tiles + 26930 * tile_steps + 1327 * outputs + 855 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 512 {
                    gemm.range m upto 32 {
                      gemm.cheapest {
                        @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(935000000 * waves + 372000000 * wave_steps + 3522000 * tiles + 136400 * tile_steps + 10880000 * steps)
                        @skinny_1x16x256_im1 slots 132 cost(35890000000 + 26320000 * waves + 3199000 * wave_steps + 199900 * tiles + 2401000 * tile_steps + 11460000000 * steps + 12493 * outputs + 71 * inputs)
                        @skinny_4x16x256 slots 132 cost(50580000000 + 8952000 * waves + 442500000 * wave_steps + 64240 * tiles + 40360 * tile_steps + 1394000000 * steps + 36303 * outputs + 156 * inputs)
                        @skinny_4x16x256_la4_lb4 slots 132 cost(7492000000 + 45440000 * waves + 32380000 * wave_steps + 672400 * tiles + 2399000 * tile_steps + 7797000000 * steps + 16743 * outputs + 160 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1848000000 + 875800000 * waves + 337000000 * wave_steps + 1000000 * tiles + 29580 * tile_steps + 132100000 * steps + 1732 * outputs + 447 * inputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4671000000 + 529000000 * waves + 270100000 * wave_steps + 530100 * tiles + 118900 * tile_steps + 82 * outputs + 251 * inputs)
                        @mma_64x64x16_la1_lb1 slots 132 cost(3152000000 + 795600000 * waves + 321200000 * wave_steps + 2269000 * tiles + 48840 * tile_steps + 58510000 * steps + 461 * outputs + 206 * inputs)
                        @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2178000000 + 647800000 * waves + 315700000 * wave_steps + 2540000 * tiles + 78380 * tile_steps + 110200000 * steps + 1783 * outputs + 385 * inputs)
                        @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(314300000 * waves + 293700000 * wave_steps + 6558000 * tiles + 54260 * tile_steps + 343600000 * steps + 3027 * outputs + 226 * inputs)
                        @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(420000000 + 1330000000 * waves + 281300000 * wave_steps + 3128000 * tiles + 271500 * tile_steps + 63930000 * steps + 2663 * outputs + 462 * inputs)
                        @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(277000000 + 454100000 * waves + 303900000 * wave_steps + 9006000 * tiles + 57920 * tile_steps + 7191 * outputs + 160 * inputs)
                        @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1166000000 + 2527000000 * waves + 975400000 * wave_steps + 3301000 * tiles + 193600 * tile_steps + 263300000 * steps)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(287760000 + 95130000 * waves + 33180000 * wave_steps + 79510 * tiles + 4482 * tile_steps + 3832000 * steps + 40 * outputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(308760000 + 94550000 * waves + 29310000 * wave_steps + 45000 * tiles + 1284 * tile_steps + 2806000 * steps + 115 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(96460000 + 74610000 * waves + 29430000 * wave_steps + 53750 * tiles + 1333 * tile_steps + 14300000 * steps + 206 * outputs + 36 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(73370000 * waves + 29240000 * wave_steps + 127600 * tiles + 406 * tile_steps + 18810000 * steps + 330 * outputs + 27 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(287760000 + 72470000 * waves + 29300000 * wave_steps + 204900 * tiles + 4180 * tile_steps + 4307000 * steps + 577 * outputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 128 {
                gemm.range m upto 4 {
                  gemm.cheapest {
                    @skinny_1x16x256_im1 slots 132 cost(165600000000 + 413000000 * waves + 14890000 * wave_steps + 3194000 * tiles + 2827000 * tile_steps + 4789000000 * steps + 199700 * outputs)
                    @skinny_1x16x256_im1_la4_lb4 slots 132 cost(645800000 * waves + 214800000 * wave_steps + 4889000 * tiles + 112800 * tile_steps + 1405000000 * steps + 417700 * outputs + 26 * inputs)
                    @skinny_4x16x256 slots 132 cost(65550000000 + 1285000000 * waves + 9905000 * wave_steps + 9769000 * tiles + 74390 * tile_steps + 1594000000 * steps + 161300 * outputs + 976 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(63440000000 + 1314000000 * waves + 283300000 * wave_steps + 10050000 * tiles + 45550 * tile_steps + 528100000 * steps + 123 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2684977820 + 1260000000 * waves + 378500000 * wave_steps + 9579000 * tiles + 66610 * tile_steps + 3203000 * steps + 6528 * outputs + 276 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(15079977820 + 6954000000 * waves + 307400000 * wave_steps + 10680000 * tiles + 350500 * tile_steps + 33850000 * steps + 4507 * outputs + 139 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(20639977820 + 4460000000 * waves + 205700000 * wave_steps + 1022000 * tiles + 300700 * tile_steps + 129100000 * steps + 4791 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(815700000 * waves + 273000000 * wave_steps + 4871000 * tiles + 839700 * tile_steps + 37950000 * steps + 42680 * outputs + 8 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(143899977820 + 1770000000 * waves + 285900000 * wave_steps + 6748000 * tiles + 45000 * tile_steps + 353100000 * steps + 156 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6036977820 + 2735000000 * waves + 320900000 * wave_steps + 8150000 * tiles + 70720 * tile_steps + 129200000 * steps)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(22909977820 + 1540000000 * waves + 297100000 * wave_steps + 6763000 * tiles + 9546 * tile_steps + 160700000 * steps + 2213 * outputs + 217 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(12319977820 + 12310000000 * waves + 876600000 * wave_steps + 15940000 * tiles + 147800 * tile_steps + 304300000 * steps + 84 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 33554432 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(587800000 + 281600000 * waves + 34490000 * wave_steps + 1932000 * tiles + 8310 * tile_steps + 3373000 * steps + 839 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2546000000 + 233900000 * waves + 24300000 * wave_steps + 1918000 * tiles + 7470 * tile_steps + 9819000 * steps + 675 * outputs + 23 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(980300000 + 262300000 * waves + 34380000 * wave_steps + 1678000 * tiles + 7400 * tile_steps + 878 * outputs + 37 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(15940000000 + 303400000 * waves + 27220000 * wave_steps + 615500 * tiles + 155 * tile_steps + 30470000 * steps + 53 * outputs + 102 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6669000 + 69510000 * waves + 31610000 * wave_steps + 77080 * tiles + 18490 * tile_steps + 17060000 * steps + 64 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(174100000 * waves + 31820000 * wave_steps + 6473 * tile_steps + 12740000 * steps + 826 * outputs + 31 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(704300000 + 254800000 * waves + 29120000 * wave_steps + 901100 * tiles + 162 * tile_steps + 2952 * steps + 1281 * outputs + 63 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(424800000 + 135800000 * waves + 29430000 * wave_steps + 1513000 * tiles + 8476 * tile_steps + 9844000 * steps + 815 * outputs + 3 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(77580000000 + 435000000 * waves + 25060000 * wave_steps + 3308000 * tiles + 11130 * tile_steps + 145700000 * steps + 949 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(923900000 * waves + 30390000 * wave_steps + 7020000 * tiles + 5731 * tile_steps + 159700000 * steps + 7 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(883080000000 + 1994000000 * waves + 80330000 * wave_steps + 15100000 * tiles + 1255 * tile_steps + 2274000000 * steps + 1648 * outputs + 797 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_TT version 1 problem <f32, f32, f32, TT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_128x96x8_im8_in12_la4_lb4_r168 tile [128, 96, 8] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 12, load_a = 4, load_b = 4, local_buffers = 2, registers = 168, slices = 1, vector_width = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (k mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_in2_la4 tile [16, 2, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x1x1024_in1_la4 tile [4, 1, 1024] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x16x256_la4_lb4 tile [4, 16, 256] requires (k mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @mma_64x64x16_sk2_f1_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2730) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 5461) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 16384) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1_la4 tile [16, 1, 256] split_k 16 requires (k mod 4 == 0 and ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 4 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 16384) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x2x256_sk4_f1_in2_la4 tile [16, 2, 256] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 2) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1_la4_lb4 tile [4, 16, 256] split_k 8 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1_lb4 tile [1, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @skinny_4x16x256_lb4 tile [4, 16, 256] requires (n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_la4_sl2 tile [64, 16, 32] split_k 4 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_la4_sl2 tile [64, 16, 32] split_k 16 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [43, 12032, 13098] -> @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1
        [48, 8768, 2324] -> @mma_64x64x16_sk8_f1_la1_lb1
        [61, 56, 1] -> @skinny_4x16x256_lb4
        [165, 1364, 439] -> @mma_32x32x32_wm16_sl2_st3_la1_lb1
        [214, 11783, 253] -> @mma_32x64x32_sl2_st3_la1_lb1
        [377, 735, 51] -> @mma_32x32x32_wm16_sl2_st3_la1_lb1
        [396, 1104, 960] -> @mma_64x64x16_sk2_f1_la1_lb1
        [834, 2832, 4289] -> @mma_64x64x16_sk6_f1_la1_lb1
        [959, 1579, 4355] -> @mma_64x64x16_sk3_f1_la1_lb1
        [1419, 3113, 83] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [1691, 5691, 4992] -> @mma_64x64x16_sk2_f1_la1_lb1
        [3076, 256, 1616] -> @mma_64x64x16_sk2_f1_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 1536 {
          gemm.range n mod 4 upto 0 {
            gemm.range k upto 512 {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3505000 * waves + 4288000 * wave_steps + 4088 * tile_steps + 4333000 * steps + 45 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(830000 + 1955000 * waves + 313200 * wave_steps + 25430 * tiles + 22230 * tile_steps + 534 * outputs)
                  @skinny_4x16x256_lb4 slots 132 cost(5640000 + 3625000 * waves + 1172000 * wave_steps + 18360 * tiles + 16410 * tile_steps + 346700 * steps + 1205 * outputs + 22 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(10730000 + 11050000 * waves + 97660 * tiles + 4 * outputs + 12 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 6144 {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(90700000 + 27690000 * waves + 53910000 * wave_steps + 165400 * tiles + 32350000 * steps + 1179 * outputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(13690000 * waves + 26900000 * wave_steps + 184600 * tiles + 199600 * tile_steps + 7429000 * steps + 2712 * outputs + 619 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(49200000 + 17970000 * waves + 28050000 * wave_steps + 160300 * tiles + 185800 * tile_steps + 31810000 * steps + 369 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(59700000 + 29270000 * waves + 28540000 * wave_steps + 321500 * tiles + 67240 * tile_steps + 50120000 * steps + 13211 * outputs + 327 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(43290000 * waves + 21440000 * wave_steps + 77750 * tiles + 133400 * tile_steps + 84710000 * steps + 2858 * outputs + 49 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(115100000 + 10470000 * waves + 12630000 * wave_steps + 369600 * tiles + 98510 * tile_steps + 74510000 * steps + 2410 * outputs + 48 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(30500000 + 24150000 * waves + 21340000 * wave_steps + 1676000 * tiles + 35440 * tile_steps + 28350000 * steps)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(171300000 + 77020000 * waves + 13850000 * wave_steps + 290100 * tiles + 50 * tile_steps + 6585 * outputs + 21 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2640000000 + 784300000 * waves + 473300000 * wave_steps + 5119000 * tiles + 413800 * tile_steps + 171500000 * steps + 71920 * outputs + 123 * inputs)
                @skinny_16x4x256_la4_lb4 slots 132 cost(929000000 + 218100000 * waves + 206700000 * wave_steps + 4268000 * tiles + 3227000 * tile_steps + 352300000 * steps + 79380 * outputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(31000000 + 164200000 * waves + 121000000 * wave_steps + 1539000 * tiles + 914900 * tile_steps + 183800000 * steps + 339900 * outputs + 183 * inputs)
                @skinny_4x16x256_la4_lb4 slots 132 cost(194400000 * waves + 193300000 * wave_steps + 2784000 * tiles + 2239000 * tile_steps + 308900000 * steps + 56420 * outputs + 190 * inputs)
                @skinny_4x16x256_lb4 slots 132 cost(684000000 + 109600000 * waves + 201500000 * wave_steps + 1819000 * tiles + 1503000 * tile_steps + 402600000 * steps + 56800 * outputs + 905 * inputs)
                @skinny_4x1x1024_in1_la4 slots 132 cost(336000000 + 23000000 * waves + 149000000 * wave_steps + 1829000 * tiles + 3100000 * tile_steps + 205900000 * steps + 286400 * outputs)
                @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(775000000 + 578500000 * waves + 291200000 * wave_steps + 7296000 * tiles + 2033000 * tile_steps + 273000000 * steps + 251 * inputs)
                @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(682000000 + 1033000000 * waves + 236400000 * wave_steps + 4337000 * tiles + 1342000 * tile_steps + 161700000 * steps + 35840 * outputs + 607 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 3072 {
              gemm.range k upto 64 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1720000 * waves + 6318000 * wave_steps + 26010 * tile_steps + 6211000 * steps + 128 * outputs + 19 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(10830000 + 6034000 * waves + 3061000 * wave_steps + 14960 * tiles + 2455 * tile_steps + 3162000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(5910000 + 3418000 * waves + 1015000 * wave_steps + 719900 * steps + 10320 * outputs + 782 * inputs)
                }
              } otherwise {
                gemm.range k mod 4 upto 0 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 132 cost(20400000 + 10620000 * waves + 33110000 * wave_steps + 180100 * tile_steps + 39800000 * steps)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(9966000 * waves + 26250000 * wave_steps + 104000 * tiles + 168500 * tile_steps + 9553000 * steps + 16532 * outputs + 9 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(65700000 + 37540000 * waves + 20050000 * wave_steps + 166700 * tiles + 116700 * tile_steps + 44020000 * steps + 25030 * outputs)
                    @skinny_1x16x256_im1 slots 132 cost(14050000 * waves + 21700000 * wave_steps + 249500 * tiles + 174400 * tile_steps + 31140000 * steps + 23450 * outputs + 120 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(147800000 + 25460000 * waves + 12720000 * wave_steps + 165900 * tiles + 37260 * tile_steps + 11590000 * steps + 63 * inputs)
                    @skinny_4x16x256 slots 132 cost(41600000 + 36640000 * waves + 28100000 * wave_steps + 152300 * tiles + 41240 * tile_steps + 43100000 * steps + 9162 * outputs + 276 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(210900000 + 21360000 * waves + 10100000 * wave_steps + 328500 * tiles + 127100 * tile_steps + 25020000 * steps + 100 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(338000000 + 242100000 * waves + 261900000 * wave_steps + 2101000 * tiles + 267000 * tile_steps + 68540000 * steps + 546 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(490000000 + 54590000 * waves + 157900000 * wave_steps + 243500 * tiles + 2664000 * tile_steps + 189700000 * steps + 17080 * outputs + 649 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(97040000 * waves + 257300000 * wave_steps + 235700 * tiles + 2554000 * tile_steps + 163600000 * steps + 73500 * outputs)
                  @skinny_4x16x256 slots 132 cost(576000000 + 649100 * waves + 207900000 * wave_steps + 2750000 * tiles + 1414000 * tile_steps + 300400000 * steps + 1398 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(846000000 + 209100000 * waves + 268400000 * wave_steps + 1039000 * tiles + 379400 * tile_steps + 132800000 * steps + 17770 * outputs + 457 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2379000000 + 210100000 * waves + 110800000 * wave_steps + 680800 * tiles + 1063000 * tile_steps + 2374000 * steps + 97160 * outputs + 833 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(1761000000 + 83740000 * waves + 186400000 * wave_steps + 1254000 * tiles + 465700 * tile_steps + 318800000 * steps + 44450 * outputs + 462 * inputs)
                }
              } otherwise {
                gemm.range k upto 64 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(46280000 * waves + 47100000 * wave_steps + 335400 * tiles + 218300 * tile_steps + 1255000 * steps + 489 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(55500000 + 56970000 * waves + 39350000 * wave_steps + 6299 * tiles + 121800 * tile_steps + 42310000 * steps + 839 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(248000000 + 486900000 * waves + 345400000 * wave_steps + 3094000 * tiles + 140100000 * steps + 57 * inputs)
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1371000000 + 503100000 * waves + 97670000 * wave_steps + 3037000 * tiles + 3785000 * tile_steps + 181900 * outputs + 1514 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2880000000 + 816900000 * waves + 563300000 * wave_steps + 9594000 * tiles + 4117 * tile_steps + 78870000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(539000000 + 86120000 * waves + 315100000 * wave_steps + 826000 * tiles + 1641000 * tile_steps + 150500000 * steps + 50380 * outputs + 594 * inputs)
                    @skinny_4x16x256 slots 132 cost(260100000 * waves + 214800000 * wave_steps + 3278000 * tiles + 2479000 * tile_steps + 385000000 * steps + 44240 * outputs + 865 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n mod 4 upto 0 {
            gemm.range k upto 4096 {
              gemm.range m upto 96 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2480000000 + 226200000 * waves + 456900000 * wave_steps + 3981000 * tiles + 1709000 * tile_steps + 305000000 * steps + 80230 * outputs + 1341 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(771000000 + 105900000 * waves + 302600000 * wave_steps + 1163000 * tiles + 977400 * tile_steps + 1665000 * outputs + 161 * inputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(855000000 + 457600000 * waves + 228500000 * wave_steps + 5305000 * tiles + 972700 * tile_steps + 270000000 * steps + 64760 * outputs + 612 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(1513000000 + 510500000 * waves + 337000000 * wave_steps + 5065000 * tiles + 1195000 * tile_steps + 248400000 * steps + 98850 * outputs + 492 * inputs)
                  @skinny_4x16x256_sk8_f1_la4_lb4 slots 132 cost(1615000000 + 60470000 * waves + 108600000 * wave_steps + 2016000 * tiles + 1086000 * tile_steps + 161200000 * steps + 828000 * outputs + 1238 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(201000000 * wave_steps + 4025000 * tiles + 3428000 * tile_steps + 22610000 * steps + 619800 * outputs + 4545 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1642000000 + 248500000 * waves + 307600000 * wave_steps + 1053000 * tile_steps + 96980000 * steps)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1721000000 + 519800000 * waves + 317600000 * wave_steps + 1295000 * tiles + 141100000 * steps + 27030 * outputs + 362 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2314000000 + 224800000 * waves + 462000000 * wave_steps + 132200000 * steps + 3879 * outputs + 564 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(220600000 * wave_steps + 1219000 * tiles + 2170000 * tile_steps + 372800000 * steps + 17830 * outputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(949000000 + 113200000 * waves + 61000000 * wave_steps + 4784000 * tiles + 530900 * tile_steps + 152400 * outputs + 976 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1564000000 + 669600000 * waves + 253700000 * wave_steps + 152800000 * steps + 370 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1298000000 + 241500000 * waves + 268500000 * wave_steps + 139300 * tiles + 352900 * tile_steps + 184300000 * steps + 10070 * outputs + 372 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1246000000 + 523900000 * waves + 217300000 * wave_steps + 2896000 * tiles + 855600 * tile_steps + 34040000 * steps + 115200 * outputs + 86 * inputs)
                }
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3683000000 + 1333000000 * waves + 308000000 * wave_steps + 6557000 * tiles + 571600 * tile_steps + 313900000 * steps + 604 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(810900000 * waves + 444000000 * wave_steps + 961300 * tile_steps + 328200000 * steps)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1702000000 + 1477000 * wave_steps + 4619000 * tiles + 4372000 * tile_steps + 480400 * outputs + 291 * inputs)
                  @skinny_4x16x256_sk8_f1_la4_lb4 slots 132 cost(605000000 + 272400000 * waves + 239700000 * wave_steps + 4542000 * tiles + 1487000 * tile_steps + 42570000 * steps + 568100 * outputs + 559 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(280000000 + 153300000 * waves + 206800000 * wave_steps + 4096000 * tiles + 623300 * tile_steps + 374400000 * steps + 164700 * outputs + 590 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(5552000000 + 210300 * waves + 154100000 * wave_steps + 133 * tiles + 86160 * tile_steps + 407100000 * steps + 263700 * outputs + 653 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(4047000000 + 844000000 * waves + 200000000 * wave_steps + 5361000 * tiles + 74950 * tile_steps + 161700000 * steps + 327100 * outputs + 647 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4906000000 + 545700000 * waves + 331100000 * wave_steps + 6790000 * tiles + 517900 * tile_steps + 148100000 * steps + 47550 * outputs + 488 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(8173000000 + 452000000 * waves + 349200000 * wave_steps + 897200 * tiles + 18550 * tile_steps + 228500000 * steps + 147 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2995000000 + 121300000 * waves + 222700000 * wave_steps + 1436000 * tiles + 1695000 * tile_steps + 3826080 * outputs + 913 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(201000000 + 635900000 * waves + 276200000 * wave_steps + 6688000 * tiles + 453900 * tile_steps + 238300000 * steps + 728380 * outputs + 136 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(399900000 * wave_steps + 155700 * tile_steps + 148300000 * steps + 3903080 * outputs + 428 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(12820000 + 1131000000 * waves + 511800000 * wave_steps + 1947000 * tiles + 233400 * tile_steps + 259100000 * steps + 865780 * outputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1309000000 + 450800000 * wave_steps + 1564000 * tiles + 641100 * tile_steps + 179200000 * steps + 2208080 * outputs + 365 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 2048 {
              gemm.range m * n * batch upto 384 {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2616000000 + 91430000 * waves + 323700000 * wave_steps + 1308000 * tile_steps + 185900000 * steps + 37140 * outputs)
                  @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(1930000000 + 29950000 * waves + 204200000 * wave_steps + 2104000 * tiles + 192700 * tile_steps + 463700000 * steps + 230700 * outputs + 310 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1037000000 + 267900000 * wave_steps + 4859000 * tiles + 1123000 * tile_steps + 328400000 * steps + 1598000 * outputs + 34 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(2634000000 + 370600000 * waves + 355200000 * wave_steps + 4386000 * tiles + 1034000 * tile_steps + 444600000 * steps + 23 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(164500 * waves + 261400000 * wave_steps + 3507000 * tiles + 1571000 * tile_steps + 335300000 * steps + 806700 * outputs + 420 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4779000000 + 550800000 * waves + 261100000 * wave_steps + 4637000 * tiles + 1042000 * tile_steps + 156200000 * steps + 400 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2194000000 + 27230000 * waves + 384900000 * wave_steps + 200100 * tiles + 672000 * tile_steps + 88190000 * steps + 696600 * outputs + 303 * inputs)
                  @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(2374000000 + 52370000 * waves + 108200000 * wave_steps + 58490 * tiles + 2307000 * tile_steps + 286700 * steps + 308200 * outputs + 149 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(1407000000 + 1792000 * waves + 1057000 * tiles + 2777000 * tile_steps + 676900000 * steps + 17 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(891000000 + 122000000 * waves + 91310000 * wave_steps + 1067000 * tiles + 2417000 * tile_steps + 182600000 * steps + 487000 * outputs + 219 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(391000000 + 394000000 * waves + 184800000 * wave_steps + 3285000 * tiles + 2500000 * tile_steps + 266700000 * steps + 199900 * outputs + 83 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(50840000 * waves + 312600000 * wave_steps + 1543000 * tiles + 930600 * tile_steps + 276400000 * steps + 222900 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(4460000000 + 5678000 * waves + 207700000 * wave_steps + 571900 * tiles + 196000 * tile_steps + 162200000 * steps + 1032000 * outputs + 512 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 3 {
                gemm.range k mod 4 upto 0 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4 slots 132 cost(562700000 + 378400000 * waves + 228700000 * wave_steps + 1179000 * tiles + 1355000 * tile_steps + 378500000 * steps + 266 * inputs)
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(287500000 * waves + 13080000 * wave_steps + 3771000 * tiles + 3099000 * tile_steps + 716500 * outputs + 441 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(2932700000 + 276700000 * wave_steps + 5701 * tiles + 1358000 * tile_steps + 391500000 * steps)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2376700000 + 671900000 * waves + 208100000 * wave_steps + 2724000 * tiles + 554700 * tile_steps + 132900000 * steps + 274800 * outputs + 216 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2223700000 + 88440000 * wave_steps + 1133000 * tile_steps + 417500000 * steps + 301 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(3595700000 + 160800000 * waves + 255600000 * wave_steps + 2383000 * tiles + 180400 * tile_steps + 8399000 * steps + 500800 * outputs + 367 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4010000000 + 743200000 * waves + 398900000 * wave_steps + 3655000 * tiles + 279400 * tile_steps + 31310 * steps + 281 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5529000000 + 1184000000 * waves + 404600000 * wave_steps + 2268000 * tiles + 47510 * tile_steps + 105200000 * steps + 349088 * outputs)
                    @skinny_16x1x256_in1 slots 132 cost(611200000 + 713400000 * waves + 485500000 * wave_steps + 3915000 * tiles + 914800 * tile_steps + 177800000 * steps + 62118 * outputs + 24 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(73050000 * waves + 466500000 * wave_steps + 632200 * tiles + 62240 * tile_steps + 2121000000 * steps + 542388 * outputs + 128 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1449000000 + 146600000 * waves + 366500000 * wave_steps + 7898000 * tiles + 624600 * tile_steps + 57130000 * steps + 144200 * outputs + 329 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4011000000 + 584800000 * waves + 425700000 * wave_steps + 102000 * tiles + 206700 * tile_steps + 130700000 * steps + 351 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5528000000 + 444400000 * waves + 328500000 * wave_steps + 1018000 * tiles + 258800 * tile_steps + 252400000 * steps + 69640 * outputs + 89 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(2234000000 + 57720000 * waves + 3949000 * wave_steps + 431000 * tiles + 3333000 * tile_steps + 519600000 * steps + 972300 * outputs + 71 * inputs)
                  @skinny_4x16x256 slots 132 cost(25460000 * waves + 538500000 * wave_steps + 512300 * tile_steps + 306500000 * steps + 77940 * outputs + 232 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(954000000 + 221600000 * waves + 543700000 * wave_steps + 1822000 * tiles + 411500 * tile_steps + 55380000 * steps + 71920 * outputs + 239 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(3474000000 + 80440000 * waves + 105100000 * wave_steps + 1816000 * tiles + 1457000 * tile_steps + 226400000 * steps + 152500 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(4902000000 + 75090000 * waves + 19570000 * wave_steps + 1313000 * tiles + 1898000 * tile_steps + 254900 * outputs + 365 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range n upto 32 {
            gemm.range n upto 8 {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @mma_64x64x16_la1_lb1 slots 132 cost(524000000 * waves + 374600000 * wave_steps + 824500 * tiles + 527900 * tile_steps + 121900000 * steps + 592 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(1464000000 + 74860000 * waves + 75660000 * wave_steps + 450500 * tiles + 3284000 * tile_steps + 1035000000 * steps + 3325 * outputs + 84 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(996000000 + 146800000 * waves + 284900000 * wave_steps + 699900 * tiles + 1984000 * tile_steps + 560800000 * steps + 11540 * outputs + 133 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1233000000 + 138500000 * wave_steps + 2042000 * tile_steps + 179200000 * steps + 10480 * outputs + 103 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2091000000 + 407900000 * waves + 6023000 * wave_steps + 4380000 * tiles + 2042000 * tile_steps + 76310 * outputs + 540 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(541000000 + 16090000 * waves + 237000000 * wave_steps + 104600 * tiles + 1284000 * tile_steps + 242900000 * steps + 7205 * outputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(3479000000 + 454400000 * waves + 96730000 * wave_steps + 2858000 * tiles + 1308000 * tile_steps + 286500000 * steps + 9232 * outputs + 240 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1816000000 + 341200000 * waves + 167500000 * wave_steps + 983700 * tiles + 633800 * tile_steps + 32380000 * steps + 3841 * outputs + 597 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5144000000 + 603400000 * waves + 200000000 * wave_steps + 2768000 * tiles + 1526000 * tile_steps + 129500000 * steps + 12210 * outputs + 507 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(14265000000 + 984900000 * waves + 326000000 * wave_steps + 5517000 * tiles + 29020 * tile_steps + 49470000 * steps + 290900 * outputs + 539 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3077000000 + 479900000 * waves + 352800000 * wave_steps + 9326 * tiles + 801500 * tile_steps + 69140000 * steps + 478 * outputs + 495 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(1210000000 + 775600000 * waves + 381200000 * wave_steps + 772700 * tiles + 1329000 * tile_steps + 241100000 * steps + 6064 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(28670000 * wave_steps + 4076000 * tile_steps + 1054000000 * steps + 393 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 49152 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(20030000 * waves + 260300000 * wave_steps + 364700 * tile_steps + 123100000 * steps + 16670 * outputs + 200 * inputs)
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4014000000 + 524600000 * waves + 295300000 * wave_steps + 3118000 * tiles + 932100 * tile_steps + 26460000 * steps + 63130 * outputs + 429 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(809000000 + 1177000000 * waves + 302000000 * wave_steps + 4115000 * tiles + 446800 * tile_steps + 155700000 * steps + 32910 * outputs + 644 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4594000000 + 919700000 * waves + 278500000 * wave_steps + 7238000 * tiles + 359200 * tile_steps + 229400000 * steps + 59990 * outputs + 51 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(718000000 + 393400000 * waves + 297500000 * wave_steps + 353000 * tile_steps + 148100000 * steps + 252 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1258000000 + 200200000 * waves + 210300000 * wave_steps + 7479000 * tiles + 269800 * tile_steps + 115300000 * steps + 20550 * outputs + 451 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2218000000 + 412300000 * waves + 197000000 * wave_steps + 892000 * tiles + 549400 * tile_steps + 166700000 * steps + 55850 * outputs + 349 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2349000000 + 613200000 * waves + 125200000 * wave_steps + 1385000 * tiles + 302700 * tile_steps + 456700000 * steps + 41830 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2944917000 + 320200000 * waves + 220000000 * wave_steps + 1645000 * tiles + 42420 * tile_steps + 95350000 * steps + 1 * outputs + 280 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4352917000 + 1054000000 * waves + 217200000 * wave_steps + 4839000 * tiles + 1454000 * tile_steps + 220500000 * steps + 78 * outputs + 49 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5831917000 + 1101000000 * waves + 279500000 * wave_steps + 1118000 * tiles + 646200 * tile_steps + 169700000 * steps + 282 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(846100000 * waves + 226500000 * wave_steps + 5219000 * tiles + 1255000 * tile_steps + 710900 * steps + 71980 * outputs + 344 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(3315917000 + 338100000 * waves + 232200000 * wave_steps + 3470000 * tiles + 606900 * tile_steps + 138000000 * steps)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2967917000 + 157500000 * wave_steps + 3875000 * tiles + 754500 * tile_steps + 451900000 * steps + 34060 * outputs + 133 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(3309917000 + 245800000 * wave_steps + 2543000 * tiles + 179000 * tile_steps + 120300000 * steps + 4436 * outputs + 527 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(5050917000 + 150600000 * waves + 170700000 * wave_steps + 2348000 * tiles + 913300 * tile_steps + 9869 * outputs + 354 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 3072 {
              gemm.range m * n * batch upto 98304 {
                gemm.range m upto 32 {
                  gemm.range k upto 128 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(27650000 * waves + 31120000 * wave_steps + 197300 * tiles + 88110 * tile_steps + 814300 * steps + 145 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(33300000 + 2813000 * waves + 51580000 * wave_steps + 54090 * tiles + 126800 * tile_steps + 28390000 * steps + 310 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1572000000 + 634600000 * waves + 229100000 * wave_steps + 1009000 * tiles + 15910 * tile_steps + 49450000 * steps + 28 * inputs)
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1812000000 + 834700000 * waves + 326800000 * wave_steps + 1181000 * tile_steps + 278800000 * steps + 600 * outputs + 258 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2708000000 + 736400000 * waves + 351500000 * wave_steps + 2237000 * tiles + 339500 * tile_steps + 18290 * outputs + 329 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(408000000 + 1445000000 * waves + 343600000 * wave_steps + 7237000 * tiles + 11860 * tile_steps + 111300000 * steps + 6 * outputs + 69 * inputs)
                      @skinny_4x16x256 slots 132 cost(1398000000 + 22700000 * waves + 457100000 * wave_steps + 165900 * tiles + 1131000 * tile_steps + 339600000 * steps + 25060 * outputs)
                      @skinny_4x16x256_lb4 slots 132 cost(2004000000 + 40610000 * waves + 296800000 * wave_steps + 201600 * tiles + 1324000 * tile_steps + 232000000 * steps + 18390 * outputs + 71 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(662300000 * waves + 254000000 * wave_steps + 2005000 * tiles + 278000 * tile_steps + 141200000 * steps + 1895 * outputs + 551 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1190000000 + 326100000 * waves + 272300000 * wave_steps + 2370000 * tiles + 173200 * tile_steps + 712300 * steps + 30390 * outputs + 521 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 512 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(67100000 + 54960000 * waves + 22540000 * wave_steps + 3877 * tiles + 14 * tile_steps + 18070000 * steps + 272 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(59760000 * waves + 31940000 * wave_steps + 629300 * tiles + 76820 * tile_steps + 1774 * outputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 49152 {
                      gemm.cheapest {
                        @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(247500000 + 39720000 * waves + 39680000 * wave_steps + 89630 * tiles + 97960 * tile_steps + 11270000 * steps + 15 * inputs)
                        @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(151800000 + 83860000 * waves + 43210000 * wave_steps + 785500 * tiles + 1724 * outputs + 77 * inputs)
                        @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1101000 * waves + 38520000 * wave_steps + 1233 * tiles + 54870 * tile_steps + 5389000 * steps + 40 * inputs)
                        @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(148300000 + 47940000 * waves + 24690000 * wave_steps + 103700 * tiles + 6306 * tile_steps + 14460000 * steps + 1698 * outputs + 35 * inputs)
                        @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(213800000 + 24250000 * waves + 21060000 * wave_steps + 140000 * tiles + 83200 * tile_steps + 4444000 * steps + 2438 * outputs)
                        @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(224300000 + 29360000 * waves + 23510000 * wave_steps + 190800 * tiles + 9155 * tile_steps + 19870000 * steps + 1636 * outputs + 36 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(46030000 * waves + 242200000 * wave_steps + 499700 * tiles + 42390 * tile_steps + 95330000 * steps + 429 * outputs + 715 * inputs)
                        @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1492000000 + 864900000 * waves + 415800000 * wave_steps + 6686000 * tiles + 981900 * tile_steps + 79790000 * steps + 5052 * outputs)
                        @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2210000000 + 180800000 * waves + 389300000 * wave_steps + 6236000 * tiles + 546300 * tile_steps + 9077000 * steps + 15820 * outputs + 1129 * inputs)
                        @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2307000000 + 1130000000 * waves + 291700000 * wave_steps + 1695000 * tiles + 55210 * tile_steps + 199200000 * steps + 4331 * outputs + 1468 * inputs)
                        @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3627000000 + 936200000 * waves + 288100000 * wave_steps + 1252000 * tiles + 491400 * tile_steps + 116900000 * steps + 16110 * outputs + 404 * inputs)
                        @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2294000000 + 1568000000 * waves + 283100000 * wave_steps + 13440000 * tiles + 405000 * tile_steps + 99560000 * steps + 17050 * outputs + 9 * inputs)
                        @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(3968000000 + 381200000 * waves + 280000000 * wave_steps + 8405000 * tiles + 586600 * tile_steps + 147500000 * steps)
                        @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(436000000 + 749000000 * waves + 305700000 * wave_steps + 217000 * tiles + 131 * tile_steps + 62200000 * steps + 712 * outputs + 993 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range k upto 256 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(11400000 + 12070000 * waves + 23110000 * wave_steps + 269300 * tiles + 15140000 * steps + 58 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(42070000 * waves + 51060000 * wave_steps + 72990 * tiles + 69070 * tile_steps + 434 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(30100000 + 30240000 * waves + 35540000 * wave_steps + 69180 * tile_steps + 14910000 * steps + 48 * outputs + 129 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(58100000 + 30210000 * waves + 16570000 * wave_steps + 140400 * tiles + 99640 * tile_steps + 83330 * steps + 91 * outputs + 137 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(506200000 * waves + 229900000 * wave_steps + 221800 * tile_steps + 36620000 * steps + 2769 * outputs + 373 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(24000000 + 399100000 * waves + 414700000 * wave_steps + 951100 * tiles + 198000 * tile_steps + 86580000 * steps + 938 * outputs + 431 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2035000000 + 343400000 * waves + 361600000 * wave_steps + 4759000 * tiles + 96160000 * steps + 7147 * outputs + 443 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2709000000 + 549900000 * waves + 317200000 * wave_steps + 4230000 * tiles + 324500 * tile_steps + 61470000 * steps + 5572 * outputs + 327 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2344000000 + 880200000 * waves + 289400000 * wave_steps + 724400 * tiles + 66750 * tile_steps + 182900000 * steps + 47 * outputs + 210 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3080000000 + 687500000 * waves + 228300000 * wave_steps + 3843000 * tiles + 417700 * tile_steps + 189000000 * steps + 2402 * outputs + 89 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(1739000000 + 1019000000 * waves + 294800000 * wave_steps + 4365000 * tiles + 406400 * tile_steps + 9975000 * steps + 6101 * outputs + 390 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(2700000000 + 927900000 * waves + 322700000 * wave_steps + 763600 * tiles + 424000 * tile_steps + 48910000 * steps)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 12 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(10560000000 + 648200000 * waves + 351000000 * wave_steps + 6344000 * tiles + 108900 * tile_steps + 80180000 * steps + 99510 * outputs + 564 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3210000000 + 689700000 * waves + 326400000 * wave_steps + 7178000 * tiles + 895500 * tile_steps + 186300000 * steps + 17170 * outputs + 462 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(314700000 + 1684000000 * waves + 387000000 * wave_steps + 877500 * tiles + 622900 * tile_steps + 79430000 * steps + 17190 * outputs + 251 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(10110000000 + 484300000 * waves + 540000000 * wave_steps + 4038000 * tiles + 167400 * tile_steps + 254700 * outputs + 4 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(16540000000 + 405900000 * waves + 362200000 * wave_steps + 2969000 * tiles + 10990 * tile_steps + 304400000 * steps + 180900 * outputs + 112 * inputs)
                  @skinny_4x16x256 slots 132 cost(5732000000 + 129300 * waves + 501100000 * wave_steps + 222 * tiles + 1497000 * tile_steps + 1401000000 * steps + 38640 * outputs + 206 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(23630000000 + 25090000 * waves + 464400000 * wave_steps + 200100 * tiles + 965900 * tile_steps + 37880000 * steps + 441400 * outputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(810000000 * waves + 6156000 * tiles + 3853000 * tile_steps + 342 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2251000000 + 65100000 * waves + 381100000 * wave_steps + 2379000 * tiles + 198100 * tile_steps + 174400 * outputs + 375 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(477000000 + 1743000000 * waves + 371700000 * wave_steps + 2761000 * tiles + 685500 * tile_steps + 185800000 * steps + 16270 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5412000000 + 958000000 * waves + 344600000 * wave_steps + 1677000 * tiles + 98540 * tile_steps + 90320000 * steps + 1 * outputs + 241 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4992000000 + 1391000000 * waves + 236200000 * wave_steps + 8879000 * tiles + 27400 * tile_steps + 145700000 * steps + 9958 * outputs + 579 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(223000000 * waves + 276700000 * wave_steps + 1112000 * tiles + 474300 * tile_steps + 82450000 * steps + 284 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4655100000 + 409000000 * waves + 396000000 * wave_steps + 2835000 * tiles + 94170 * tile_steps + 43810000 * steps + 73230 * outputs + 431 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2620100000 + 1119000000 * waves + 371400000 * wave_steps + 120 * tiles + 297400 * tile_steps + 112400000 * steps + 17310 * outputs + 428 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(7162100000 + 21050000 * waves + 373400000 * wave_steps + 92250 * tiles + 431700 * tile_steps + 230700000 * steps + 11620 * outputs + 414 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4756100000 + 470200000 * waves + 318000000 * wave_steps + 196800 * tile_steps + 193500000 * steps + 251 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4836100000 + 666300000 * waves + 351400000 * wave_steps + 3055000 * tiles + 149400 * tile_steps + 95600000 * steps + 11930 * outputs + 176 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1087000000 * waves + 358600000 * wave_steps + 7600000 * tiles + 354900 * tile_steps + 15970 * steps + 42780 * outputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3395100000 + 1617000000 * waves + 281900000 * wave_steps + 7355000 * tiles + 240700 * tile_steps + 107700000 * steps + 35 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4192100000 + 1434000000 * waves + 326000000 * wave_steps + 2794000 * tiles + 34570 * tile_steps + 58220000 * steps + 12560 * outputs + 67 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m upto 256 {
            gemm.range m upto 24 {
              gemm.cheapest {
                @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3526000000 + 192000000 * waves + 154000000 * wave_steps + 543500 * tiles + 556500 * tile_steps + 86270000 * steps + 1397 * outputs + 384 * inputs)
                @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(9218000000 + 464900000 * waves + 134400000 * wave_steps + 1821000 * tiles + 2347000 * tile_steps + 59330000 * steps + 19340 * outputs + 469 * inputs)
                @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4213000000 + 330500000 * waves + 288800000 * wave_steps + 94670 * tiles + 1018000 * tile_steps + 91020000 * steps + 1034 * outputs + 307 * inputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3162000000 + 75990000 * waves + 258400000 * wave_steps + 846700 * tiles + 869600 * tile_steps + 561900000 * steps + 642 * outputs + 750 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(1101000000 + 35080000 * waves + 5463000 * wave_steps + 268100 * tiles + 2628000 * tile_steps + 4315000000 * steps + 16810 * outputs + 310 * inputs)
                @skinny_1x16x256_im1_lb4 slots 132 cost(1281000000 + 19750000 * waves + 302800000 * wave_steps + 150200 * tiles + 1702 * tile_steps + 622900000 * steps + 9405 * outputs + 222 * inputs)
                @skinny_4x16x256 slots 132 cost(5821000000 + 4687000 * tile_steps + 129 * inputs)
                @skinny_4x16x256_lb4 slots 132 cost(1162000 * waves + 572700000 * wave_steps + 9224 * tiles + 147300 * tile_steps + 367500000 * steps + 4749 * outputs)
              }
            } otherwise {
              gemm.range batch upto 1 {
                gemm.range k upto 768 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(531000000 + 99020000 * waves + 225900000 * wave_steps + 2843000 * tiles + 109600 * tile_steps + 17450000 * steps + 546 * outputs + 400 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(840500000 * waves + 389800000 * wave_steps + 1890000 * tiles + 46990 * tile_steps + 88990000 * steps + 842 * outputs + 147 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(388000000 + 358300000 * waves + 267400000 * wave_steps + 4284000 * tiles + 49240 * tile_steps + 90890000 * steps + 177 * outputs + 87 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(1222000000 + 741800000 * waves + 340200000 * wave_steps + 1276000 * tiles + 24960 * tile_steps + 85650000 * steps + 93 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1756000000 + 784500000 * waves + 265400000 * wave_steps + 1926000 * tiles + 527800 * tile_steps + 70850000 * steps + 3025 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1424800000 + 487500000 * waves + 385300000 * wave_steps + 3193000 * tiles + 28180 * tile_steps + 4953000 * steps + 36860 * outputs + 649 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(421600000 + 2212000000 * waves + 368600000 * wave_steps + 2728000 * tiles + 1943 * tile_steps + 123600000 * steps + 1336 * outputs + 438 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3125000000 * waves + 250800000 * wave_steps + 2329000 * tiles + 155800 * tile_steps + 107200000 * steps + 153 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(401700000 + 2221000000 * waves + 326500000 * wave_steps + 9608000 * tiles + 114100 * tile_steps + 91720000 * steps + 2504 * outputs + 318 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4772800000 + 2048000000 * waves + 339900000 * wave_steps + 2099000 * tiles + 57700000 * steps + 410 * outputs + 49 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(7307800000 + 761700000 * waves + 337100000 * wave_steps + 505800 * tiles + 82970 * tile_steps + 16630000 * steps + 6893 * outputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2416800000 + 757000000 * waves + 308000000 * wave_steps + 2105000 * tiles + 53020 * tile_steps + 272000000 * steps + 13150 * outputs + 98 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(8670800000 + 789800000 * waves + 300900000 * wave_steps + 7740000 * tiles + 147900 * tile_steps + 83840 * steps + 16770 * outputs + 35 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(318100000 * waves + 193200000 * wave_steps + 1149000 * tiles + 377900 * tile_steps + 35600000 * steps + 1540 * outputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(436000000 + 572300000 * waves + 349900000 * wave_steps + 345700 * tiles + 378700 * tile_steps + 53100000 * steps + 993 * outputs + 110 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(278000000 + 159900000 * waves + 256500000 * wave_steps + 3897000 * tiles + 131700 * tile_steps + 74180000 * steps + 511 * outputs + 178 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(648000000 + 298200000 * waves + 344600000 * wave_steps + 4475000 * tiles + 3615 * tile_steps + 58830000 * steps + 178 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(896000000 + 692700000 * waves + 272500000 * wave_steps + 1434000 * tiles + 375400 * tile_steps + 131500000 * steps + 2121 * outputs + 143 * inputs)
                  @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2556000000 + 724800000 * waves + 299300000 * wave_steps + 1915000 * tiles + 47160 * tile_steps + 86500000 * steps + 4876 * outputs + 209 * inputs)
                  @tiled_128x96x8_im8_in12_la4_lb4_r168 slots 132 cost(1150000000 + 1791000 * waves + 624200000 * wave_steps + 7828000 * tiles + 878800 * tile_steps + 261 * outputs + 1309 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(868000000 + 274800000 * waves + 224300000 * wave_steps + 614100 * tiles + 585500 * tile_steps + 121000000 * steps + 693 * outputs + 61 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 786432 {
              gemm.range k upto 1024 {
                gemm.range n mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1467000000 + 230100000 * waves + 201000000 * wave_steps + 3394000 * tiles + 10950 * tile_steps + 61510000 * steps + 1316 * outputs + 783 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(361000000 * waves + 378500000 * wave_steps + 6441000 * tiles + 546700 * tile_steps + 1252000 * steps + 2509 * outputs + 989 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1543000000 + 288900000 * waves + 248900000 * wave_steps + 866000 * tiles + 11980 * tile_steps + 98110000 * steps + 574 * outputs + 738 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1075000000 + 295200000 * waves + 360400000 * wave_steps + 1968000 * tiles + 177700 * tile_steps + 192700000 * steps + 977 * outputs + 529 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(1564000000 + 319800000 * wave_steps + 346700 * tile_steps + 77520000 * steps + 1726 * outputs + 575 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2688000000 + 576700000 * waves + 340600000 * wave_steps + 2214000 * tiles + 186600 * tile_steps + 124200000 * steps)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(644000000 + 279500000 * waves + 305200000 * wave_steps + 5021000 * tiles + 226900 * tile_steps + 4568 * outputs + 100 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(1648000000 + 269300000 * waves + 268700000 * wave_steps + 476500 * tiles + 211300 * tile_steps + 1912000 * steps + 254 * outputs + 740 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 192 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(78460000 * waves + 217500000 * wave_steps + 2101000 * tiles + 552800 * tile_steps + 3282 * outputs + 659 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(772000000 + 70800000 * waves + 288800000 * wave_steps + 2764000 * tiles + 144100 * tile_steps + 161900000 * steps + 1089 * outputs + 238 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1198000000 + 363400000 * waves + 332000000 * wave_steps + 375300 * tiles + 288200000 * steps + 2083 * outputs + 723 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(1449000000 + 534500000 * waves + 392400000 * wave_steps + 187300 * tile_steps + 106800000 * steps)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(1566000000 + 237500000 * waves + 230800000 * wave_steps + 418600 * tiles + 188100 * tile_steps + 142000000 * steps + 524 * outputs + 414 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(532000000 + 379100000 * waves + 203900000 * wave_steps + 3116000 * tiles + 164800 * tile_steps + 25130000 * steps + 1990 * outputs + 739 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1137000000 * waves + 389800000 * wave_steps + 6020000 * tiles + 359000 * tile_steps + 7295000 * steps + 1224 * outputs + 281 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1868000000 + 505400000 * waves + 252200000 * wave_steps + 71370000 * steps + 1019 * outputs + 864 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2169000000 + 864900000 * waves + 356600000 * wave_steps + 1558000 * tiles + 1090 * tile_steps + 152900000 * steps + 558 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(2757000000 + 696500000 * waves + 304000000 * wave_steps + 4466000 * tiles + 120800 * tile_steps + 58420000 * steps + 1012 * outputs + 417 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2355000000 + 898900000 * waves + 312400000 * wave_steps + 2042000 * tiles + 175900 * tile_steps + 107100000 * steps + 2712 * outputs + 18 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3620000000 + 673900000 * waves + 293500000 * wave_steps + 1238000 * tiles + 41370 * tile_steps + 199300000 * steps + 4059 * outputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(1142000000 + 296000000 * waves + 233200000 * wave_steps + 2650000 * tiles + 328800 * tile_steps + 2003 * outputs + 753 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range n upto 32 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(962000000 + 879900000 * waves + 176100000 * wave_steps + 4695000 * tiles + 697700 * tile_steps + 99500000 * steps + 341 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2812000000 + 645000000 * waves + 347600000 * wave_steps + 1004000 * tile_steps + 34990 * outputs + 198 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3891000000 + 1361000000 * waves + 299800000 * wave_steps + 9441000 * tiles + 352800 * tile_steps + 199900000 * steps + 595 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(7798000000 + 360800000 * waves + 428000000 * wave_steps + 2744000 * tiles + 233100 * tile_steps + 11340000000 * steps + 172700 * outputs + 626 * inputs)
                    @skinny_16x2x256_in2_la4 slots 132 cost(634000000 * wave_steps + 2786000000 * steps)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(630000000 + 690900000 * waves + 145900000 * wave_steps + 1908000 * tiles + 1259000 * tile_steps + 87840000 * steps + 1329 * outputs + 474 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(11740000000 + 804500000 * waves + 6586000 * tiles + 1573000 * tile_steps + 64620 * outputs + 418 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2969000000 + 110500000 * waves + 213300000 * wave_steps + 436500 * tiles + 4318 * tile_steps + 479800000 * steps + 39270 * outputs + 752 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(129000000 + 1805000000 * waves + 355100000 * wave_steps + 6019000 * tiles + 94850 * tile_steps + 95970000 * steps + 4999 * outputs + 543 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2534000000 + 1061000000 * waves + 367400000 * wave_steps + 2675000 * tiles + 226500 * tile_steps + 56140000 * steps + 6190 * outputs + 56 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1792000000 + 417000000 * waves + 357800000 * wave_steps + 2100000 * tiles + 294200 * tile_steps + 161700000 * steps + 15525 * outputs + 10 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1232000000 + 1603000000 * waves + 313700000 * wave_steps + 169900 * tile_steps + 131900000 * steps + 35 * outputs + 861 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2363000000 * waves + 338400000 * wave_steps + 8699000 * tiles + 121600 * tile_steps + 42210000 * steps + 170 * outputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2578000000 + 2182000000 * waves + 327600000 * wave_steps + 3808000 * tiles + 82190 * tile_steps + 246800 * steps + 208 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3531000000 + 1197000000 * waves + 328000000 * wave_steps + 4125000 * tiles + 23920 * tile_steps + 88590000 * steps + 768 * outputs + 193 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5429000000 + 614400000 * waves + 310900000 * wave_steps + 1628000 * tiles + 145400 * tile_steps + 13405 * outputs + 340 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 768 {
                gemm.range n mod 4 upto 0 {
                  gemm.range batch upto 6 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(317000000 + 144100000 * waves + 247900000 * wave_steps + 1176000 * tiles + 42780 * tile_steps + 25980000 * steps + 392 * outputs + 479 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(563000000 + 259700000 * waves + 353500000 * wave_steps + 460400 * tiles + 54760 * tile_steps + 84270000 * steps + 1079 * outputs + 631 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(315000000 + 268300000 * waves + 304200000 * wave_steps + 319900 * tiles + 29030 * tile_steps + 74970000 * steps + 424 * outputs + 432 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1717000000 + 319200000 * waves + 296300000 * wave_steps + 2418000 * tiles + 59480 * tile_steps + 47240000 * steps + 2016 * outputs)
                      @tiled_128x96x8_im8_in12_la4_lb4_r168 slots 132 cost(533600000 * waves + 556600000 * wave_steps + 4833000 * tiles + 373000 * tile_steps + 265400000 * steps + 886 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2791400000 + 61980000 * waves + 27340000 * wave_steps + 1921000 * tiles + 1731000 * tile_steps + 69720000 * steps + 319 * outputs + 287 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5653400000 + 394400000 * waves + 260500000 * wave_steps + 198100 * tiles + 84950 * tile_steps + 219300000 * steps + 211 * outputs + 139 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6043400000 + 149000 * waves + 27440000 * wave_steps + 1698000 * tiles + 2913000 * tile_steps + 663500000 * steps + 645 * outputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(1783400000 + 491100000 * waves + 324600000 * wave_steps + 461000 * tiles + 134300 * tile_steps + 312900000 * steps + 300 * inputs)
                      @tiled_128x96x8_im8_in12_la4_lb4_r168 slots 132 cost(1099000000 * waves + 492700000 * wave_steps + 1363000 * tile_steps + 238300000 * steps + 205 * outputs + 402 * inputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(2767400000 + 255200000 * waves + 17630000 * wave_steps + 265400 * tiles + 2072000 * tile_steps + 15400000 * steps + 19 * outputs + 287 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 96 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1007000000 + 378600000 * waves + 142900000 * wave_steps + 113200 * tiles + 836400 * tile_steps + 99390000 * steps + 92 * outputs + 808 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2683000000 + 247400000 * waves + 202700000 * wave_steps + 102300 * tiles + 1512000 * tile_steps + 477100000 * steps + 159 * outputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(1581000000 + 438800000 * waves + 225900000 * wave_steps + 198600 * tiles + 763000 * tile_steps + 408100 * steps + 515 * inputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(12010000 * waves + 97620000 * wave_steps + 1173000 * tiles + 1498000 * tile_steps + 389600000 * steps + 281 * outputs + 214 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1555000000 + 189200000 * waves + 256100000 * wave_steps + 149200 * tiles + 58480 * tile_steps + 11690000 * steps + 743 * outputs + 68 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(105300000 * waves + 368300000 * wave_steps + 2807000 * tiles + 161600 * tile_steps + 132100000 * steps + 504 * outputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(1773000000 + 590700000 * waves + 317000000 * wave_steps + 288600 * tiles + 6975 * tile_steps + 45880000 * steps + 149 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2322000000 + 121700000 * waves + 306900000 * wave_steps + 3792000 * tiles + 39020 * tile_steps + 15790000 * steps + 1703 * outputs + 225 * inputs)
                      @skinny_16x1x256_in1 slots 132 cost(19262000000 + 3092000 * waves + 169200000 * wave_steps + 23430 * tiles + 17620 * tile_steps + 44990000000 * steps + 1049 * outputs + 891 * inputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(1179000000 + 147500000 * waves + 216300000 * wave_steps + 1064000 * tiles + 464100 * tile_steps + 134800000 * steps + 890 * outputs + 144 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range batch upto 1 {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(385700000 + 54980000 * waves + 35110000 * wave_steps + 408600 * tiles + 14560 * tile_steps + 2661000 * steps + 1704 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(485700000 + 132200000 * waves + 35450000 * wave_steps + 445200 * tiles + 29390 * tile_steps + 8857000 * steps + 449 * outputs + 18 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(927700000 + 215800000 * waves + 33390000 * wave_steps + 19120 * tiles + 5666 * tile_steps + 3079000 * steps + 57 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(138600000 * waves + 30660000 * wave_steps + 507400 * tiles + 4551 * tile_steps + 41760000 * steps + 182 * outputs + 29 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(583000000 + 97980000 * waves + 31310000 * wave_steps + 354400 * tiles + 17820000 * steps + 512 * outputs + 31 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(211400000 + 103000000 * waves + 28410000 * wave_steps + 764600 * tiles + 2413 * tile_steps + 33970000 * steps + 432 * outputs + 41 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(228700000 + 69200000 * waves + 29360000 * wave_steps + 681600 * tiles + 3770 * tile_steps + 9080000 * steps + 1170 * outputs + 44 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(24820000000 + 491300000 * waves + 307700000 * wave_steps + 4100000 * tiles + 394400 * tile_steps + 28180000 * steps + 10370 * outputs + 93 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(21690000000 + 207400000 * waves + 255500000 * wave_steps + 2095000 * tiles + 1204000 * tile_steps + 288100000 * steps + 3946 * outputs + 66 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2081000000 + 2840000000 * waves + 285300000 * wave_steps + 370800 * tile_steps + 385200000 * steps + 410 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(9926000000 + 1370000000 * waves + 307600000 * wave_steps + 7386000 * tiles + 19620 * tile_steps + 400100000 * steps + 3630 * outputs + 161 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(15720000000 + 1284000000 * waves + 272900000 * wave_steps + 9059000 * tiles + 148500 * tile_steps + 180600000 * steps + 2738 * outputs + 158 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(242600000 * wave_steps + 53410 * tile_steps + 29380000000 * steps + 884 * inputs)
                    @skinny_16x2x256_in2_la4 slots 132 cost(459900000 * wave_steps + 4631000000 * steps)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(28980000000 + 462600000 * waves + 118600000 * wave_steps + 3571000 * tiles + 1371000 * tile_steps + 5869 * outputs + 48 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_NN version 1 problem <f64, f64, f64, NN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (m mod 2 == 0 and k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (m mod 2 == 0 and k mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @tiled_64x64x8_v2 tile [64, 64, 8] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 2}
    gemm.solution @tiled_64x16x16_v2_sl2 tile [64, 16, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_16x1x128_im2_in1 tile [16, 1, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1_la2 tile [16, 1, 128] split_k 16 requires (m mod 2 == 0 and ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 tile [64, 16, 16] split_k 64 requires (m mod 2 == 0 and k mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 2, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [28, 13, 1] -> @skinny_16x1x128_im2_in1
        [35, 579, 556] -> @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1
        [72, 240, 8, 25] -> @mma_64x64x16_st2_la1_lb1
        [366, 7330, 64] -> @mma_64x64x16_st2_la1_lb1
        [531, 6361, 110] -> @mma_128x64x16_wm64_st3_la1_lb1
        [3942, 624, 103] -> @mma_64x64x16_st2_la1_lb1
        [4406, 2957, 294] -> @mma_128x64x16_wm64_st3_la1_lb1
        [4464, 849, 157] -> @mma_128x64x16_wm64_st3_la1_lb1
        [10840, 14, 43] -> @mma_64x64x16_st2_la1_lb1
      }
      gemm.range m * n * batch upto 32768 {
        gemm.range k upto 1024 {
          gemm.range k upto 128 {
            gemm.range n upto 96 {
              gemm.range k upto 6 {
                gemm.pick @tiled_64x16x16_v2_sl2
              } otherwise {
                gemm.range k upto 16 {
                  gemm.pick @tiled_64x16x16_v2_sl2
                } otherwise {
                  gemm.range m * n * batch upto 512 {
                    gemm.cheapest {
                      @skinny_16x1x128_im2_in1 slots 132 cost(1599000 * waves + 151700 * wave_steps + 241700 * tiles + 227800 * tile_steps + 152200 * steps + 24180 * outputs)
                      @skinny_16x4x128_im2_la2_lb2 slots 132 cost(3740000 + 675000 * waves + 675000 * wave_steps + 5691 * tiles + 5691 * tile_steps + 675000 * steps + 466 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(44000000 + 61040000 * waves + 39970000 * wave_steps + 190000 * tiles + 35120 * tile_steps + 27040000 * steps + 451 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(99100000 + 58250000 * waves + 61970000 * wave_steps + 96690 * tile_steps + 19990000 * steps + 44 * inputs)
                      @skinny_16x1x128_im2_in1 slots 132 cost(60500000 + 27880000 * waves + 7571000 * wave_steps + 206700 * tiles + 59460 * tile_steps + 14980000 * steps + 368 * outputs + 244 * inputs)
                      @skinny_16x4x128_im2_la2_lb2 slots 132 cost(48950000 * waves + 11660000 * wave_steps + 199200 * tiles + 155800 * tile_steps + 1779 * outputs + 145 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(78000000 + 72200000 * waves + 29390000 * wave_steps + 157100 * tiles + 40520000 * steps + 241 * inputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(72500000 + 79850000 * waves + 41780000 * wave_steps + 22510000 * steps + 2102 * outputs)
                @skinny_16x4x128_im2_la2_lb2 slots 132 cost(32100000 + 43590000 * waves + 16380000 * wave_steps + 56630 * tiles + 56630 * tile_steps + 103100 * steps + 3516 * outputs + 975 * inputs)
                @tiled_64x16x16_v2_sl2 slots 132 cost(33420000 * waves + 43010000 * wave_steps + 2289 * tiles + 219900 * tile_steps + 56510000 * steps + 905 * outputs + 2230 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1536 {
              gemm.range m mod 2 upto 0 {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1 slots 132 cost(16450 * waves + 37770000 * wave_steps + 213400 * tiles + 31850 * tile_steps + 26180000 * steps + 37700 * outputs + 474 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(202700000 + 26580000 * waves + 20080000 * wave_steps + 188500 * tiles + 5368 * tile_steps + 19030000 * steps + 104600 * outputs + 38 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(224100000 + 42370000 * waves + 23420000 * wave_steps + 114600 * tiles + 103000 * tile_steps + 20970000 * steps)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(230900000 + 4558000 * waves + 44230000 * wave_steps + 173400 * tile_steps + 37140000 * steps)
                  @skinny_16x1x128_im2_in1 slots 132 cost(3534000 * waves + 32240000 * wave_steps + 130900 * tiles + 18450 * tile_steps + 16720000 * steps + 13500 * outputs + 194 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(149100000 + 18160000 * waves + 1202000 * wave_steps + 93620 * tiles + 35780 * tile_steps + 15610000 * steps + 81830 * outputs + 149 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 12288 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(219500000 + 9687000 * waves + 14750000 * wave_steps + 127800 * tiles + 337600 * tile_steps + 66820000 * steps + 17310 * outputs + 223 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(145200000 + 36580000 * waves + 42150000 * wave_steps + 260900 * tiles + 9102000 * steps)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(303900000 + 58670000 * waves + 76530000 * wave_steps + 550 * tiles + 10770 * tile_steps + 24280 * steps + 8359 * outputs + 39 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(344200000 + 57950000 * waves + 52460000 * wave_steps + 820400 * tiles + 90250 * tile_steps + 7051 * outputs + 3 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(15650000 * waves + 27580000 * wave_steps + 134800 * tiles + 96000 * tile_steps + 9214000 * steps + 12440 * outputs + 213 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(57100000 + 410300 * waves + 40970000 * wave_steps + 268500 * tiles + 121300 * tile_steps + 8874000 * steps + 55 * outputs + 77 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1064000000 + 168700000 * waves + 418100000 * wave_steps + 475100 * tile_steps + 73600000 * steps + 299 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2695000000 + 676300000 * waves + 451800000 * wave_steps + 5284000 * tiles + 2497000 * tile_steps + 32710 * outputs + 890 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(896000000 + 112300000 * waves + 743500000 * wave_steps + 13180000 * tiles + 386200 * tile_steps + 180500000 * steps + 611 * outputs + 122 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3323000000 + 381600000 * waves + 609300000 * wave_steps + 2702000 * tiles + 946700 * tile_steps + 51820000 * steps + 36290 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1403000000 + 620900000 * waves + 518500000 * wave_steps + 1158000 * tiles + 626400 * tile_steps + 15740000 * steps + 3 * outputs + 385 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(67990000 * waves + 319800000 * wave_steps + 633400 * tiles + 1342000 * tile_steps + 170800000 * steps + 73210 * outputs + 777 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 1024 {
            gemm.range m * n * batch upto 96 {
              gemm.cheapest {
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(57500000 + 24650000 * waves + 26870000 * wave_steps + 465800 * tiles + 23450 * tile_steps + 21230000 * steps + 1588000 * outputs + 129 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(11280000 * waves + 25880000 * wave_steps + 431400 * tiles + 62840 * tile_steps + 14800000 * steps)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(85200000 + 10440000 * waves + 15960000 * wave_steps + 16000 * tiles + 52150 * tile_steps + 37480000 * steps + 824300 * outputs + 60 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(127700000 + 38600000 * waves + 33050000 * wave_steps + 343800 * tiles + 10490 * tile_steps + 27730000 * steps + 1091000 * outputs + 103 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2978000000 + 1117000000 * waves + 363200000 * wave_steps + 2233000 * tiles + 61070000 * steps + 50 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2164000000 + 151900000 * waves + 269200000 * wave_steps + 626100 * tiles + 357000 * tile_steps + 270100000 * steps + 1506000 * outputs + 685 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(138300000 * waves + 267400000 * wave_steps + 817200 * tiles + 341000 * tile_steps + 317800000 * steps + 3214000 * outputs + 186 * inputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1798000000 + 43340000 * waves + 388600000 * wave_steps + 991500 * tile_steps + 75810000 * steps + 3 * outputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(828000000 + 17570000 * waves + 300400000 * wave_steps + 969000 * tiles + 1455000 * tile_steps + 433000000 * steps + 5167000 * outputs + 541 * inputs)
                @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(3949000000 + 716800000 * waves + 175000000 * wave_steps + 5880000 * tiles + 603600 * tile_steps + 123500000 * steps + 4684000 * outputs + 121 * inputs)
              }
            }
          } otherwise {
            gemm.range n upto 128 {
              gemm.range k upto 8192 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2781000000 + 435300000 * waves + 293200000 * wave_steps + 5377000 * tiles + 428000 * tile_steps + 1402000 * steps + 265900 * outputs + 888 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2156000000 + 1137000000 * waves + 627100000 * wave_steps + 839300 * tiles + 256900 * tile_steps + 55180000 * steps + 556 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3021000000 + 227100000 * waves + 425500000 * wave_steps + 2871 * tiles + 636500 * tile_steps + 147700000 * steps + 246 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3372000000 + 878000000 * waves + 340200000 * wave_steps + 4173000 * tiles + 213100 * tile_steps + 15590000 * steps + 76350 * outputs + 501 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(1080000000 + 347900000 * wave_steps + 122100 * tiles + 469300 * tile_steps + 99280000 * steps + 149600 * outputs + 199 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(760000000 + 134500 * waves + 378600000 * wave_steps + 570900 * tiles + 962600 * tile_steps + 173200000 * steps + 20670 * outputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(140200000 * waves + 253000000 * wave_steps + 927000 * tiles + 2098000 * tile_steps + 279800 * steps + 591900 * outputs + 342 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2550000000 + 1280000000 * waves + 324300000 * wave_steps + 11720000 * tiles + 715400 * tile_steps + 90730000 * steps + 352600 * outputs + 224 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(315700000 + 4672000000 * waves + 491000000 * wave_steps + 20780000 * tiles + 469200 * tile_steps + 217700000 * steps + 110400 * outputs + 847 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(7753000000 + 1534000000 * waves + 356300000 * wave_steps + 92350000 * tiles + 352600 * tile_steps + 192300000 * steps + 457 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(6345000000 + 2450000000 * waves + 411900000 * wave_steps + 55810000 * tiles + 316400 * tile_steps + 50940000 * steps + 153 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(17950000000 + 303300000 * waves + 325100000 * wave_steps + 2320000 * tiles + 15580 * tile_steps + 586900000 * steps + 4271000 * outputs + 471 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(12450000000 + 289400000 * waves + 330900000 * wave_steps + 2218000 * tiles + 81850 * tile_steps + 362400000 * steps + 4491000 * outputs + 140 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(774700000 * waves + 469800000 * wave_steps + 5932000 * tiles + 227100 * tile_steps + 86350000 * steps)
                  @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(12230000000 + 552200000 * waves + 227300000 * wave_steps + 3745000 * tiles + 217800 * tile_steps + 16930000 * steps + 953900 * outputs + 300 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 768 {
                gemm.range m * n * batch upto 12288 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(549500000 * waves + 250200000 * wave_steps + 6421000 * tiles + 182800 * tile_steps + 43530 * steps + 305200 * outputs + 978 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(140000000 + 276500000 * waves + 570900000 * wave_steps + 443500 * tile_steps + 81590000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1023000000 * waves + 62190000 * wave_steps + 3624000 * tiles + 1562000 * tile_steps + 171500 * steps + 160789 * outputs + 1425 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(44000000 + 1216000000 * waves + 524000000 * wave_steps + 3584000 * tiles + 77710 * tile_steps + 106100000 * steps + 8439 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(679000000 + 464700000 * waves + 475400000 * wave_steps + 160100 * tile_steps + 85990000 * steps + 494 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2679000000 + 583600000 * waves + 269900000 * wave_steps + 19660000 * tiles + 174500 * tile_steps + 1922000 * steps + 20879 * outputs + 1043 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1678000000 * waves + 400300000 * wave_steps + 10320000 * tiles + 1362000 * tile_steps + 60600000 * steps + 260400 * outputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3379000000 + 923500000 * waves + 413300000 * wave_steps + 70810 * tile_steps + 267200000 * steps + 169 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(189900000 + 56400000 * waves + 619400000 * wave_steps + 2059000 * tiles + 165500 * tile_steps + 513000000 * steps + 523700 * outputs + 239 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 768 {
            gemm.range k upto 128 {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(58100000 + 44460000 * waves + 39710000 * wave_steps + 285900 * tiles + 87560 * tile_steps + 286 * outputs + 270 * inputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(65500000 + 47180000 * waves + 46570000 * wave_steps + 152800 * tiles + 118500 * tile_steps + 18390000 * steps + 153 * outputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(112400000 + 51310000 * waves + 62950000 * wave_steps + 113700 * tiles + 62080 * tile_steps + 15950000 * steps + 108 * inputs)
                @tiled_64x16x16_v2_sl2 slots 132 cost(14350000 * waves + 37130000 * wave_steps + 227700 * tiles + 117900 * tile_steps + 48560000 * steps + 538 * outputs + 354 * inputs)
              }
            } otherwise {
              gemm.range k upto 512 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(386800000 * waves + 307500000 * wave_steps + 1904000 * tiles + 856900 * tile_steps + 111700000 * steps + 530 * outputs + 216 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(877000000 + 600000000 * waves + 510700000 * wave_steps + 2361000 * tiles + 1265000 * tile_steps + 28280000 * steps + 8799 * outputs + 505 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(478000000 + 330700000 * waves + 364700000 * wave_steps + 694400 * tiles + 258100 * tile_steps + 13670000 * steps + 2210 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(710000000 + 184100000 * waves + 519800000 * wave_steps + 80410 * tiles + 185300 * tile_steps + 78910000 * steps + 48 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(3599900000 + 324300000 * wave_steps + 49160 * tile_steps + 65210000 * steps + 2267 * outputs + 1050 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2904900000 + 562200000 * waves + 511800000 * wave_steps + 15900000 * tiles + 1017000 * tile_steps + 5052 * outputs + 627 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5960900000 + 1356000000 * waves + 325900000 * wave_steps + 1291000 * tiles + 66920000 * steps)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4140900000 + 910700000 * waves + 295600000 * wave_steps + 2302000 * tiles + 1982000 * tile_steps + 17750 * outputs + 1112 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3392900000 + 276900000 * waves + 431700000 * wave_steps + 2828000 * tiles + 143700 * tile_steps + 55590000 * steps + 4695 * outputs + 455 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(537900000 * waves + 403700000 * wave_steps + 442300 * tiles + 71270 * tile_steps + 773700000 * steps + 7623 * outputs + 372 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 8192 {
              gemm.range k upto 3072 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1727000000 + 75690000 * waves + 554100000 * wave_steps + 850000 * tile_steps + 178800000 * steps + 68 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(4555000000 + 2230000000 * waves + 353600000 * wave_steps + 3156000 * tiles + 74590 * tile_steps + 69590000 * steps + 612 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3429000000 + 1795000000 * waves + 314900000 * wave_steps + 7438000 * tiles + 706000 * tile_steps + 2644000 * steps + 13060 * outputs + 320 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2851000000 * waves + 332200000 * wave_steps + 119400 * tile_steps + 151600000 * steps + 321 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(6164000000 + 1037000000 * waves + 322900000 * wave_steps + 2894000 * tiles + 118200 * tile_steps + 66060000 * steps + 527 * outputs + 445 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5639000000 + 1154000000 * waves + 268500000 * wave_steps + 11800000 * tiles + 37090 * tile_steps + 22720 * outputs + 809 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5518000000 + 1236000000 * waves + 265500000 * wave_steps + 1305000 * tiles + 578900 * tile_steps + 25200 * outputs + 721 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(5694000000 + 92190000 * waves + 375200000 * wave_steps + 187900 * tiles + 41250 * tile_steps + 143600000 * steps + 4418 * outputs)
                }
              } otherwise {
                gemm.range m upto 768 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2301100000 + 1165000000 * waves + 488200000 * wave_steps + 10070000 * tiles + 820900 * tile_steps + 25650 * outputs + 47 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1236100000 + 3131000000 * waves + 432500000 * wave_steps + 29760000 * tiles + 336200 * tile_steps + 119400000 * steps + 12010 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4494100000 + 2211000000 * waves + 306400000 * wave_steps + 2184000 * tiles + 431200 * tile_steps + 28710000 * steps + 27890 * outputs + 290 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4610100000 + 1361000000 * waves + 224000000 * wave_steps + 43160 * tiles + 21 * tile_steps + 200000000 * steps + 11080 * outputs + 736 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4270000000 * waves + 250100000 * wave_steps + 189100000 * steps + 443 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2666100000 + 3430000000 * waves + 254900000 * wave_steps + 4984000 * tiles + 224400 * tile_steps + 93390000 * steps + 12700 * outputs + 646 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2914100000 + 1391000000 * waves + 307500000 * wave_steps + 18350000 * tiles + 59350 * tile_steps + 20460 * outputs + 447 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5155000000 + 2586000000 * waves + 235000000 * wave_steps + 998400 * tiles + 144700 * tile_steps + 176500000 * steps + 18910 * outputs + 571 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5360000000 * waves + 350500000 * wave_steps + 15220000 * tiles + 130100 * tile_steps + 106200000 * steps + 4956 * outputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6024000000 + 1320000000 * waves + 230600000 * wave_steps + 34990000 * tiles + 33250 * tile_steps + 86310000 * steps + 150 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2738000000 + 2355000000 * waves + 283400000 * wave_steps + 2944000 * tiles + 179200 * tile_steps + 23710000 * steps + 16770 * outputs + 400 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(14446178000 + 1613000000 * waves + 587000000 * wave_steps + 13660000 * tiles + 225500 * tile_steps + 55710000 * steps + 122300 * outputs + 220 * inputs)
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3249178000 + 16260000000 * waves + 431100000 * wave_steps + 790800 * tile_steps + 136600000 * steps + 298000 * outputs + 219 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4616178000 + 4859000000 * waves + 302400000 * wave_steps + 13180000 * tiles + 841200 * tile_steps + 81030000 * steps + 82220 * outputs + 234 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(12196178000 + 4447000000 * waves + 290300000 * wave_steps + 30030000 * tiles + 439300 * tile_steps + 42380000 * steps + 2101 * outputs + 436 * inputs)
                @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(709678000 + 5520000000 * waves + 290200000 * wave_steps + 30590000 * tiles + 527600 * tile_steps + 47350000 * steps + 52540 * outputs + 281 * inputs)
                @skinny_16x1x128_im2_in1 slots 132 cost(21886178000 + 1723000000 * waves + 237100000 * wave_steps + 13300000 * tiles + 103700 * tile_steps + 199500000 * steps + 947600 * outputs + 303 * inputs)
                @skinny_16x4x128_im2_la2_lb2 slots 132 cost(2260000000 * waves + 400700000 * wave_steps + 19810000 * tiles + 13900 * tile_steps)
              }
            }
          }
        } otherwise {
          gemm.range k upto 96 {
            gemm.range m * n * batch upto 3145728 {
              gemm.range m * n * batch upto 786432 {
                gemm.range n upto 48 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1528000000 + 664600000 * waves + 567900000 * wave_steps + 350000 * tiles + 1977000 * tile_steps + 336600000 * steps + 307 * outputs + 201 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(228000000 + 111700000 * waves + 366100000 * wave_steps + 72540 * tiles + 4055000 * tile_steps + 3844 * outputs + 548 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(565500000 * waves + 249500000 * wave_steps + 2054000 * tiles + 2155000 * tile_steps + 137700000 * steps + 1218 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(154000000 + 793000000 * waves + 481300000 * wave_steps + 631200 * tiles + 2271000 * tile_steps + 119000000 * steps + 921 * outputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(39000000 + 145500000 * waves + 236500000 * wave_steps + 358100 * tiles + 234000 * tile_steps + 1109000000 * steps + 2825 * outputs + 887 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 393216 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(28300000 + 52220000 * waves + 38990000 * wave_steps + 44550 * tiles + 76620 * tile_steps + 11700000 * steps + 46 * outputs + 13 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(35740000 * waves + 53930000 * wave_steps + 445500 * tiles + 91830 * tile_steps + 979600 * steps + 69 * outputs + 61 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(72500000 + 63950000 * waves + 41820000 * wave_steps + 75620 * tiles + 88240 * tile_steps + 11730000 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(260300000 + 108200000 * waves + 58870000 * wave_steps + 464300 * tiles + 152 * outputs + 54 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(91700000 + 4015000 * waves + 31740000 * wave_steps + 342900 * tiles + 22330 * tile_steps + 17600000 * steps + 181 * outputs + 143 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(47260000 * waves + 39620000 * wave_steps + 31460 * tiles + 230300 * tile_steps + 10870000 * steps + 217 * outputs + 294 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(94100000 + 61350000 * waves + 44420000 * wave_steps + 205900 * tiles + 84020 * tile_steps + 6181000 * steps + 99 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(186800000 + 4529000 * waves + 61190000 * wave_steps + 267600 * tiles + 38740 * tile_steps + 3001000 * steps + 148 * outputs)
                    }
                  }
                }
              } otherwise {
                gemm.range batch upto 1 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2791600000 + 561600000 * waves + 600000000 * wave_steps + 11350000 * tiles + 82870 * tile_steps + 104900000 * steps + 1579 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(1038600000 + 156600000 * waves + 304400000 * wave_steps + 7293000 * tiles + 706900 * tile_steps + 136800000 * steps + 1061 * outputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(847600000 + 1044000000 * waves + 513900000 * wave_steps + 6580000 * tiles + 312000 * tile_steps + 620 * outputs)
                    @tiled_64x64x8_v2 slots 132 cost(170500000 * waves + 405700000 * wave_steps + 6324000 * tiles + 1035000 * tile_steps + 147800000 * steps + 1503 * outputs + 29720 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(989000000 + 869400000 * waves + 538700000 * wave_steps + 1522000 * tiles + 2566000 * tile_steps + 172000000 * steps + 517 * outputs + 469 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(298000000 + 134900000 * waves + 57200000 * wave_steps + 1107000 * tiles + 3243000 * tile_steps + 102800000 * steps + 2035 * outputs + 765 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(665300000 * waves + 175200000 * wave_steps + 2401000 * tiles + 2404000 * tile_steps + 425200000 * steps)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(159000000 + 753200000 * waves + 561400000 * wave_steps + 2353000 * tiles + 757600 * tile_steps + 774 * outputs + 758 * inputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(2071000000 + 62370000 * waves + 250300000 * wave_steps + 1056000 * tiles + 418900 * tile_steps + 384500000 * steps + 1452 * outputs + 449 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 768 {
                gemm.range m upto 48 {
                  gemm.pick @mma_48x64x16_wm48_wn16_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(7331800000 + 462700000 * waves + 47890000 * wave_steps + 7859000 * tiles + 4857000 * tile_steps + 1176000000 * steps + 1441 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(717600000 * waves + 429600000 * wave_steps + 628200 * tiles + 713600 * tile_steps + 1285000000 * steps + 527 * outputs + 10950 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(3020800000 + 887200000 * waves + 404100000 * wave_steps + 628800 * tiles + 275700 * tile_steps + 1285000000 * steps + 1058 * outputs + 189 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(7492800000 + 1570000000 * waves + 37840000 * wave_steps + 1715000 * tiles + 3633000 * tile_steps + 501 * outputs + 71 * inputs)
                    @tiled_64x64x8_v2 slots 132 cost(5978800000 + 1097000000 * waves + 414500000 * wave_steps + 239000 * tiles + 179400 * tile_steps + 1881000000 * steps + 29670 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 512 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(522400000 * waves + 638400000 * wave_steps + 4732000 * tiles + 187600 * tile_steps + 907400000 * steps + 1366 * outputs + 442 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4839000000 + 424300000 * waves + 137700000 * wave_steps + 897900 * tiles + 3024000 * tile_steps + 928800000 * steps + 660 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2999000000 + 137300000 * waves + 200100000 * wave_steps + 3664000 * tiles + 3785000 * tile_steps + 46250000 * steps + 992 * outputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(10780000000 + 37430000 * waves + 1729000 * wave_steps + 1025000 * tiles + 1675000 * tile_steps + 1504000000 * steps + 400 * outputs + 1378 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(134000000 + 424700000 * waves + 303700000 * wave_steps + 1651000 * tiles + 1746000 * tile_steps + 3598 * outputs + 17820 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1685000000 + 465500 * waves + 40910000 * wave_steps + 3744 * tiles + 2339000 * tile_steps + 3582000000 * steps + 3012 * outputs + 30290 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(90000000 + 601600000 * waves + 294200000 * wave_steps + 953400 * tiles + 78920 * tile_steps + 2694000000 * steps + 2942 * outputs)
                    @tiled_64x64x8_v2 slots 132 cost(101700000 * wave_steps + 8498000 * tiles + 3351000 * tile_steps + 2878000000 * steps + 122500 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 524288 {
              gemm.range k upto 1024 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(222400000 * waves + 275900000 * wave_steps + 6304000 * tiles + 331300 * tile_steps + 90640000 * steps + 6352 * outputs + 272 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1597000000 + 352800000 * waves + 298200000 * wave_steps + 472000 * tiles + 346700 * tile_steps + 15340000 * steps + 261 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(69000000 + 1029000000 * waves + 432100000 * wave_steps + 4010000 * tiles + 161600 * tile_steps + 1630 * outputs + 35 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4104000000 + 1229000000 * waves + 265500000 * wave_steps + 4774000 * tiles + 14432 * outputs + 454 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(2220000000 + 237100000 * waves + 346500000 * wave_steps + 2072000 * tiles + 118700 * tile_steps + 16100000 * steps + 117 * outputs + 288 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1379000000 + 736500000 * waves + 501000000 * wave_steps + 2820000 * tiles + 451600 * tile_steps + 34660000 * steps + 503 * outputs)
                }
              } otherwise {
                gemm.range m upto 96 {
                  gemm.cheapest {
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(5229000000 + 111000000 * waves + 460800000 * wave_steps + 2072000 * tiles + 272900 * tile_steps + 190700000 * steps + 72840 * outputs + 355 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1357000000 + 7210000000 * waves + 253300000 * wave_steps + 18030 * tiles + 840900 * tile_steps + 78460000 * steps + 155 * outputs)
                    @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(1795000000 * waves + 337100000 * wave_steps + 4577000 * tiles + 113500 * tile_steps + 44650 * outputs + 996 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(9479000000 + 3396000000 * waves + 331800000 * wave_steps + 5527000 * tiles + 33290 * tile_steps + 24660000 * steps + 745 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(10550000000 + 4014000000 * waves + 317000000 * wave_steps + 997300 * tiles + 243500 * tile_steps + 6624000 * steps + 2782 * outputs + 429 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7302000000 + 2030000000 * waves + 288600000 * wave_steps + 7928000 * tiles + 95310 * tile_steps + 22510000 * steps + 42650 * outputs + 786 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(615600000 + 1078000000 * waves + 325500000 * wave_steps + 41990000 * tiles + 294600 * tile_steps + 92170000 * steps + 1135 * outputs + 468 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(6855000000 + 3345000000 * waves + 481300000 * wave_steps + 41830000 * tiles + 70900 * tile_steps + 65960000 * steps + 12120 * outputs + 252 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 2048 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(483200000 + 518200000 * waves + 328700000 * wave_steps + 16600 * tiles + 1967 * tile_steps + 85180000 * steps)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(256500000 * waves + 395000000 * wave_steps + 883400 * tiles + 332900 * tile_steps + 89080000 * steps + 2235 * outputs + 417 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1971100000 + 2218000000 * waves + 319500000 * wave_steps + 1223000 * tiles + 230900 * tile_steps + 124200 * steps + 7533 * outputs + 644 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(7238100000 + 2065000000 * waves + 266900000 * wave_steps + 2804000 * tiles + 586500 * steps + 10948 * outputs + 668 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(5268100000 + 1741000000 * waves + 316800000 * wave_steps + 5648000 * tiles + 4311 * tile_steps + 29490000 * steps + 1242 * outputs + 463 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(5334100000 + 2163000000 * waves + 425200000 * wave_steps + 20340000 * tiles + 10800 * tile_steps + 36120000 * steps + 78 * outputs + 330 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(10477676000 + 3532000000 * waves + 489300000 * wave_steps + 1504000 * tiles + 176200 * tile_steps + 116500000 * steps + 3373 * outputs + 622 * inputs)
                      @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(89936000 + 2071000000 * waves + 386600000 * wave_steps + 95180 * tile_steps + 14760000 * steps + 22000 * outputs + 280 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1210676000 + 1885000000 * waves + 323300000 * wave_steps + 8515000 * tiles + 320400 * tile_steps + 24790 * outputs + 332 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4742676000 + 343800000 * wave_steps + 23920000 * tiles + 260100 * tile_steps + 102700000 * steps)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(653176000 + 4787000000 * waves + 306200000 * wave_steps + 7832000 * tiles + 193600 * tile_steps + 529100 * steps + 326 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3560000000 * waves + 310100000 * wave_steps + 6906000 * tiles + 264400 * tile_steps + 12900000 * steps + 5283 * outputs + 307 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(11477676000 + 2306000000 * waves + 287100000 * wave_steps + 3282000 * tiles + 23800 * tile_steps + 32900000 * steps + 1119 * outputs + 531 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(12947676000 + 753300000 * waves + 292300000 * wave_steps + 13330000 * tiles + 42 * tile_steps + 24940000 * steps + 20440 * outputs + 454 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range batch upto 12 {
                gemm.range n upto 6144 {
                  gemm.range k upto 1024 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(120300000 * waves + 54240000 * wave_steps + 147400 * tiles + 14560000 * steps + 83 * outputs + 27 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(232100000 + 59310000 * waves + 35380000 * wave_steps + 1083000 * tiles + 23330 * tile_steps)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(138600000 + 45810000 * waves + 30540000 * wave_steps + 216700 * tiles + 5306 * tile_steps + 6829000 * steps + 96 * outputs + 47 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(154600000 + 78620000 * waves + 41220000 * wave_steps + 196800 * tiles + 16470 * tile_steps + 5797000 * steps + 42 * outputs + 22 * inputs)
                    }
                  } otherwise {
                    gemm.range m * n * batch upto 6291456 {
                      gemm.cheapest {
                        @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(15990000000 + 6210000000 * waves + 558600000 * wave_steps + 385800 * tiles + 31680 * tile_steps + 31920000 * steps + 446 * outputs + 670 * inputs)
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(4263000000 + 6308000000 * waves + 517300000 * wave_steps + 3966000 * tiles + 188900 * tile_steps + 163200000 * steps + 367 * inputs)
                        @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(890500000 * waves + 344400000 * wave_steps + 4239000 * tiles + 545700 * tile_steps + 30220000 * steps + 20091 * outputs + 443 * inputs)
                        @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6066000 + 1358000000 * waves + 416300000 * wave_steps + 78420 * tiles + 269600 * tile_steps + 181000000 * steps + 131 * outputs)
                        @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(5219000000 + 2284000000 * waves + 278200000 * wave_steps + 4999000 * tiles + 322800 * tile_steps + 7008000 * steps + 9039 * outputs + 734 * inputs)
                        @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2242000000 * waves + 267400000 * wave_steps + 9112000 * tiles + 302300 * tile_steps + 251100 * steps + 15521 * outputs + 853 * inputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(6825000000 + 991800000 * waves + 305900000 * wave_steps + 4672000 * tiles + 154000 * tile_steps + 65920000 * steps + 3939 * outputs + 572 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(5806000000 + 4325000000 * waves + 400400000 * wave_steps + 16770 * tiles + 283200 * tile_steps + 89930000 * steps + 346 * outputs + 504 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(4640000000 + 681300000 * waves + 50450000 * wave_steps + 3716000 * tiles + 963 * tile_steps + 1408 * outputs)
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(623900000 * waves + 39000000 * wave_steps + 551100 * tiles + 131300 * tile_steps + 40440000 * steps + 4 * outputs + 111 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(384000000 + 388400000 * waves + 22860000 * wave_steps + 188300 * tile_steps + 975200 * steps + 127 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range m upto 4096 {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(22093200000 + 4310000000 * waves + 503700000 * wave_steps + 12990000 * tiles + 183400 * tile_steps + 931 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2069200000 + 1924000000 * waves + 441400000 * wave_steps + 4479000 * tiles + 788300 * tile_steps + 149700000 * steps + 2173 * outputs + 757 * inputs)
                      @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(14213200000 + 1731000000 * waves + 159600000 * wave_steps + 10720000 * tiles + 2414000 * tile_steps + 91750000 * steps + 30891 * outputs + 318 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2727200000 + 394500000 * waves + 274100000 * wave_steps + 7602000 * tiles + 543500 * tile_steps + 94030000 * steps + 2218 * outputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1847200000 + 2239000000 * waves + 277500000 * wave_steps + 1591000 * tiles + 168700 * tile_steps + 2907000 * steps + 7541 * outputs + 958 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2114000000 * waves + 202500000 * wave_steps + 542700 * tiles + 555900 * tile_steps + 41530000 * steps + 18381 * outputs + 1095 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(3314200000 + 1096000000 * waves + 257000000 * wave_steps + 6923000 * tiles + 463900 * tile_steps + 56490000 * steps + 1053 * outputs + 563 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(3372200000 + 937100000 * waves + 356400000 * wave_steps + 10420000 * tiles + 523500 * tile_steps + 78640000 * steps + 1165 * outputs + 676 * inputs)
                    }
                  } otherwise {
                    gemm.pick @mma_128x64x16_wm64_st3_la1_lb1
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1811000000 + 2816000000 * waves + 392800000 * wave_steps + 11690000 * tiles + 1624000 * tile_steps + 172900000 * steps + 270 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(877900000 * waves + 21180000 * wave_steps + 6448000 * tiles + 4554000 * tile_steps + 10600 * outputs + 147 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4756000000 + 255600000 * waves + 141300000 * wave_steps + 1286000 * tiles + 1713000 * tile_steps + 116200000 * steps + 3114 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5479000000 + 461700000 * waves + 18460000 * wave_steps + 1396000 * tiles + 3221000 * tile_steps + 226200000 * steps + 4585 * outputs + 127 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1725000000 + 987800000 * waves + 52940000 * wave_steps + 1485000 * tiles + 2220000 * tile_steps + 155800000 * steps + 23470 * outputs + 320 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(3563000000 + 1183000000 * waves + 186500000 * wave_steps + 3000000 * tiles + 1235000 * tile_steps + 139600000 * steps + 1267 * outputs + 353 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4141000000 + 1506000000 * waves + 320800000 * wave_steps + 7389000 * tiles + 1233000 * tile_steps + 58950000 * steps + 645 * outputs + 265 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(4226000000 + 29020000 * waves + 3085000 * wave_steps + 426400 * tiles + 910300 * tile_steps + 10370000000 * steps + 13590 * outputs + 1057 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_NT version 1 problem <f64, f64, f64, NT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (m mod 2 == 0 and n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_im1_in2_lb2 tile [1, 16, 128] requires (n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 2}
    gemm.solution @mma_64x64x16_sk2_f1_st3_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (m mod 2 == 0 and n mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2_lb2 tile [1, 16, 128] split_k 16 requires (n mod 2 == 0 and m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 2}
    gemm.solution @tiled_64x16x16_v2_sl2 tile [64, 16, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_16x1x128_im2_in1 tile [16, 1, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 tile [64, 16, 16] split_k 64 requires (m mod 2 == 0 and n mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 2, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [65, 5378, 7774] -> @mma_64x64x16_sk6_f1_st3_la1_lb1
        [861, 486, 5494] -> @mma_64x64x16_sk8_f1_st3_la1_lb1
        [1770, 2233, 117] -> @mma_64x64x16_st3_la1_lb1
        [4116, 289, 110] -> @mma_64x64x16_st2_la1_lb1
        [4318, 4940, 186] -> @mma_64x64x16_st3_la1_lb1
        [5863, 5269, 2] -> @mma_64x32x32_sl2_st3_la1_lb1
        [6571, 2625, 143] -> @mma_48x64x16_wm48_wn16_la1_lb1
      }
      gemm.range m * n * batch upto 16384 {
        gemm.range k upto 768 {
          gemm.range m * n * batch upto 384 {
            gemm.range k upto 48 {
              gemm.range n mod 2 upto 0 {
                gemm.cheapest {
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(73000 + 35450 * waves + 35450 * wave_steps + 10630 * tiles + 8244 * tile_steps + 36270 * steps + 1885 * outputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(38660 * waves + 468300 * wave_steps + 23840 * tiles + 25980 * tile_steps + 165600 * steps + 176 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_1x16x128_im1_in2 slots 132 cost(495000 + 189400 * waves + 189400 * wave_steps + 8753 * tiles + 5721 * tile_steps + 108900 * steps + 4055 * outputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(734600 * wave_steps + 6523 * tiles + 29190 * tile_steps + 408000 * steps + 68 * inputs)
                }
              }
            } otherwise {
              gemm.range n mod 2 upto 0 {
                gemm.cheapest {
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(20770000 + 3791000 * waves + 1984000 * wave_steps + 48400 * tiles + 40620 * tile_steps + 1652000 * steps + 12268 * outputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(2717000 * wave_steps + 20890 * tiles + 51350 * tile_steps + 5083000 * steps + 21198 * outputs + 70 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2_lb2 slots 132 cost(19720000 + 943800 * waves + 943800 * wave_steps + 29720 * tiles + 5891 * tile_steps + 4014000 * steps + 33 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1 slots 132 cost(2647000 * wave_steps + 148100 * tiles + 91190 * tile_steps + 3333000 * steps + 15240 * outputs + 327 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(18930000 + 4568000 * waves + 1819000 * wave_steps + 20550 * tiles + 19450 * tile_steps + 2550000 * steps + 14410 * outputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(4730000 + 623700 * waves + 833800 * wave_steps + 94770 * tiles + 51230 * tile_steps + 4727000 * steps + 11970 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(17820000 + 695300 * waves + 177900 * wave_steps + 28120 * tiles + 10650 * tile_steps + 3236000 * steps + 10 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 12 {
              gemm.cheapest {
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(7841000 * waves + 2459000 * wave_steps + 14190 * tiles + 14190 * tile_steps + 737400 * steps + 180 * outputs)
                @tiled_64x16x16_v2_sl2 slots 132 cost(590000 + 72930 * tiles + 31210 * tile_steps + 286100 * steps + 789 * inputs)
              }
            } otherwise {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(77400000 + 43630000 * waves + 41660000 * wave_steps + 895300 * tiles + 138500 * tile_steps + 12610000 * steps)
                  @skinny_16x1x128_im2_in1 slots 132 cost(55700000 + 22790000 * waves + 33970000 * wave_steps + 128100 * tiles + 71900 * tile_steps + 35090000 * steps + 19149 * outputs + 77 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(21100000 + 26320000 * waves + 46890000 * wave_steps + 225400 * tiles + 233000 * tile_steps + 23560000 * steps + 7118 * outputs + 4 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(188900000 + 308800 * tiles + 47180 * tile_steps + 37950000 * steps + 72619 * outputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(8528000 * waves + 29190000 * wave_steps + 165500 * tiles + 114500 * tile_steps + 20500000 * steps + 8649 * outputs + 647 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(2800000 + 33290000 * wave_steps + 771100 * tiles + 182100 * tile_steps + 28620000 * steps + 14319 * outputs + 292 * inputs)
                }
              } otherwise {
                gemm.range k upto 64 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(12890000 + 4428000 * waves + 2136000 * wave_steps + 139900 * tiles + 71380 * tile_steps + 2063000 * steps + 25 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3190000 + 7133000 * waves + 3119000 * wave_steps + 6596 * tile_steps + 4818000 * steps + 182 * outputs + 34 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(2550000 + 5337000 * waves + 2032000 * wave_steps + 10380 * tiles + 5417 * tile_steps + 535 * outputs + 315 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(9470000 + 2383000 * waves + 871800 * wave_steps + 18780 * tiles + 11560 * tile_steps + 1300000 * steps + 1157 * outputs + 16 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(5950000 + 820200 * waves + 820200 * wave_steps + 34320 * tiles + 17550 * tile_steps + 153700 * steps + 1476 * outputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(8584 * waves + 3009000 * wave_steps + 154500 * tiles + 27080 * tile_steps + 4005000 * steps + 1 * outputs + 100 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(96700000 + 31600000 * waves + 38130000 * wave_steps + 1500000 * tiles + 1552 * tile_steps + 7114000 * steps + 114 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(277100000 + 77220000 * waves + 57840000 * wave_steps + 1184000 * tiles + 65760 * tile_steps + 24200000 * steps + 1905 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(6557000 * waves + 43190000 * wave_steps + 295300 * tiles + 240100 * tile_steps + 23310000 * steps + 120 * outputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(42200000 + 9850000 * waves + 29590000 * wave_steps + 74340 * tiles + 121800 * tile_steps + 15650000 * steps + 9019 * outputs + 206 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(6500000 + 5707000 * waves + 28280000 * wave_steps + 99320 * tiles + 119100 * tile_steps + 9845000 * steps + 12425 * outputs + 195 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 2048 {
            gemm.range m * n * batch upto 512 {
              gemm.cheapest {
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(170900000 + 11990000 * waves + 11990000 * wave_steps + 392000 * tiles + 160400 * tile_steps + 37590000 * steps + 277800 * outputs + 166 * inputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(143500000 + 12300000 * waves + 12300000 * wave_steps + 379500 * tiles + 100400 * tile_steps + 38990000 * steps + 63470 * outputs + 6 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(81500000 + 18690000 * waves + 9568000 * wave_steps + 210100 * tiles + 43900 * tile_steps + 28060000 * steps + 337 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2_lb2 slots 132 cost(10610000 * waves + 5466000 * wave_steps + 252800 * tiles + 91240 * tile_steps + 36400 * steps + 29120 * outputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 2048 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(241400000 + 14530000 * waves + 25410000 * wave_steps + 495400 * tiles + 74090 * tile_steps + 35030000 * steps + 2413 * outputs + 76 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(46900000 + 30900000 * waves + 36470000 * wave_steps + 177400 * tiles + 43020 * tile_steps + 12810000 * steps + 21678 * outputs + 15 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(81100000 + 7254000 * waves + 7254000 * wave_steps + 393400 * tiles + 69500 * tile_steps + 18218 * outputs + 27 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(67500000 + 37180000 * waves + 28590000 * wave_steps + 192100 * tiles + 57730 * tile_steps + 7324000 * steps + 12 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(68030 * waves + 22560000 * wave_steps + 541800 * tiles + 101500 * tile_steps + 5617000 * steps + 15818 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(39700000 + 1495000 * waves + 1495000 * wave_steps + 248400 * tiles + 12340 * tile_steps + 14060000 * steps + 105658 * outputs + 87 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2953000000 + 307300000 * waves + 495800000 * wave_steps + 324900 * tile_steps + 29120000 * steps + 314000 * outputs + 241 * inputs)
                  @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(3341000000 + 1531000000 * waves + 365300000 * wave_steps + 8667000 * tiles + 26000 * tile_steps + 24390000 * steps)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3389000000 + 799800000 * waves + 577200000 * wave_steps + 8503000 * tiles + 868100 * tile_steps + 57670000 * steps + 366 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(1278000000 + 152700000 * waves + 343500000 * wave_steps + 452000 * tiles + 96680000 * steps + 615300 * outputs + 1111 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(1974000000 + 316000000 * waves + 449300000 * wave_steps + 272200 * tile_steps + 138700000 * steps + 614 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(1065000 * waves + 344100000 * wave_steps + 2250000 * tiles + 305300 * tile_steps + 533100 * outputs + 862 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 32 {
              gemm.range m * n * batch upto 96 {
                gemm.cheapest {
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(165300000 + 20900000 * waves + 32560000 * wave_steps + 234600 * tiles + 38910 * tile_steps + 16560000 * steps + 782689 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(59000000 + 15830000 * waves + 26060000 * wave_steps + 14870 * tiles + 14590 * tile_steps + 14790000 * steps + 1478789 * outputs + 201 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2_lb2 slots 132 cost(11740000 * waves + 23220000 * wave_steps + 221100 * tiles + 62290 * tile_steps + 10310000 * steps + 69 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4235000000 + 266400000 * waves + 270000000 * wave_steps + 8734000 * tiles + 649000 * tile_steps + 119000000 * steps + 496200 * outputs + 587 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(5129000000 + 1806000000 * waves + 526500000 * wave_steps + 7771000 * tiles + 714400 * tile_steps + 188400000 * steps + 16080 * outputs + 758 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5347000000 + 1026000000 * waves + 323600000 * wave_steps + 12020000 * tiles + 194000 * tile_steps + 166100000 * steps + 9582 * outputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2955000000 + 54930000 * waves + 324700000 * wave_steps + 666300 * tiles + 433600 * tile_steps + 7989000 * steps + 515400 * outputs + 1136 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(2299000000 + 109400000 * waves + 281100000 * wave_steps + 3284000 * tiles + 1453000 * tile_steps + 42370000 * steps + 69140 * outputs + 1166 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(114600000 * waves + 345400000 * wave_steps + 547900 * tile_steps + 172400000 * steps + 1243 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(1606000000 + 63610000 * waves + 276200000 * wave_steps + 529000 * tiles + 603500 * tile_steps + 26390000 * steps + 1912000 * outputs + 1107 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2_lb2 slots 132 cost(926000000 + 113400000 * waves + 253400000 * wave_steps + 1001000 * tiles + 714400 * tile_steps + 649800 * steps + 1515000 * outputs + 879 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 6144 {
                gemm.range m * n * batch upto 6144 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4112000000 + 197200000 * waves + 318900000 * wave_steps + 1088000 * tiles + 598400 * tile_steps + 40490000 * steps)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2565000000 * waves + 391400000 * wave_steps + 705800 * tile_steps + 109600000 * steps + 7440 * outputs + 314 * inputs)
                    @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(1086000000 + 43830000 * waves + 54920000 * wave_steps + 512500 * tiles + 3205000 * tile_steps + 412900000 * steps + 30040 * outputs + 401 * inputs)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(681000000 + 63820000 * waves + 24790000 * wave_steps + 774300 * tiles + 3894000 * tile_steps + 312600000 * steps + 495110 * outputs + 618 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(5810200000 + 997600000 * waves + 326400000 * wave_steps + 804900 * tiles + 178200 * outputs + 458 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(5146200000 + 923800000 * waves + 600800000 * wave_steps + 2127000 * tiles + 516300 * tile_steps + 91600000 * steps + 584 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3788200000 + 1303000000 * waves + 319900000 * wave_steps + 1428000 * tiles + 976100 * tile_steps + 162800000 * steps + 66390 * outputs)
                    @skinny_16x1x128_im2_in1 slots 132 cost(602500000 * waves + 352000000 * wave_steps + 5380000 * tiles + 90040 * tile_steps + 180600000 * steps + 170500 * outputs + 34 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2131000000 + 1033000000 * waves + 300700000 * wave_steps + 9116000 * tiles + 410700 * tile_steps + 148300000 * steps + 263400 * outputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2700000000 + 2838000000 * waves + 362200000 * wave_steps + 39010000 * tiles + 211100 * tile_steps + 206200000 * steps + 588 * outputs + 345 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(1323000000 + 185200000 * waves + 363300000 * wave_steps + 1336000 * tiles + 538800 * tile_steps + 460500000 * steps + 1702000 * outputs + 57 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(319400000 * waves + 376600000 * wave_steps + 1650000 * tiles + 1403000 * tile_steps + 5053000 * steps + 333 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(2432000000 + 1120000000 * waves + 140700000 * wave_steps + 16330000 * tiles + 335200 * tile_steps + 175500000 * steps + 379800 * outputs + 431 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 131072 {
          gemm.range k upto 768 {
            gemm.range k upto 48 {
              gemm.range k upto 8 {
                gemm.range k upto 2 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(29600000 + 83780000 * waves + 24210000 * wave_steps + 188100 * tiles + 188100 * tile_steps + 22100000 * steps)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(1476000 * waves + 1476000 * wave_steps + 666600 * tiles + 351900 * tile_steps + 5295 * steps + 667 * outputs + 3721 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(86110000 * waves + 30570000 * wave_steps + 105400 * tiles + 105400 * tile_steps + 363 * outputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(45500000 + 89430000 * waves + 29960000 * wave_steps + 197600 * tiles + 197600 * tile_steps + 14280000 * steps + 104 * inputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(38700000 + 538800 * tiles + 185300 * tile_steps + 12380000 * steps + 899 * outputs + 1228 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(52850000 * waves + 45720000 * wave_steps + 8781000 * steps)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(38800000 + 12370 * waves + 10030000 * wave_steps + 341700 * tiles + 212400 * tile_steps + 13490000 * steps + 1074 * outputs + 130 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 192 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(47260000 * waves + 38240000 * wave_steps + 201400 * tiles + 52600 * tile_steps + 935700 * steps + 137 * outputs + 85 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(32500000 + 19790000 * waves + 37510000 * wave_steps + 43650 * tile_steps + 9131000 * steps + 24 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(73900000 + 79310000 * waves + 35010000 * wave_steps + 319700 * tiles + 8909000 * steps + 83 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(14800000 + 5074000 * waves + 4997000 * wave_steps + 38780 * tiles + 384500 * tile_steps + 141000 * steps + 1728 * outputs + 92 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(2629000000 + 719400000 * waves + 271000000 * wave_steps + 9493000 * tiles + 103600 * tile_steps + 9465 * outputs + 847 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(176000000 * waves + 376700000 * wave_steps + 1162000 * tiles + 117100 * tile_steps + 88930000 * steps + 295 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1432000000 + 445600000 * waves + 821900000 * wave_steps + 4145000 * tiles + 1255000 * tile_steps + 9046000 * steps + 48310 * outputs + 299 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(214000000 + 170900000 * waves + 353700000 * wave_steps + 117900 * tile_steps + 26580000 * steps + 6613 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1145000000 + 272100000 * waves + 427800000 * wave_steps + 304700 * tile_steps + 43570000 * steps + 2162 * outputs + 345 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range k upto 1536 {
                gemm.cheapest {
                  @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(3015000000 + 446900000 * waves + 325500000 * wave_steps + 849500 * tiles + 374600 * tile_steps + 21910000 * steps + 465 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(837800000 * waves + 335500000 * wave_steps + 2549000 * tiles + 429100 * tile_steps + 37380000 * steps + 138 * outputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1852000000 + 1153000000 * waves + 444800000 * wave_steps + 2597000 * tiles + 2158000 * tile_steps + 11190 * steps + 14080 * outputs + 655 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(2887000000 + 666100000 * waves + 469500000 * wave_steps + 26750 * tile_steps + 53180000 * steps + 610 * outputs + 296 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3135000000 + 462600000 * waves + 425900000 * wave_steps + 6506000 * tiles + 163300 * tile_steps + 20490 * outputs + 1014 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(172000000 + 943500000 * waves + 430100000 * wave_steps + 1579000 * tiles + 8013 * tile_steps + 76610000 * steps + 9688 * outputs + 270 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4600000000 + 1266000000 * waves + 327700000 * wave_steps + 3171000 * tiles + 21830000 * steps + 18860 * outputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5250000000 + 560800000 * waves + 332900000 * wave_steps + 5541000 * tiles + 690500 * tile_steps + 5986000 * steps + 1744 * outputs + 653 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2006000000 * waves + 454900000 * wave_steps + 4104000 * tiles + 1032000 * tile_steps + 10861 * outputs + 507 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1942000000 + 1030000000 * waves + 402000000 * wave_steps + 5234000 * tiles + 128900 * tile_steps + 216600 * steps + 286 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2676000000 + 324500000 * wave_steps + 54890000 * steps + 4004 * outputs + 483 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4139000000 + 548700000 * waves + 339600000 * wave_steps + 5364000 * tiles + 72100 * tile_steps + 13030000 * steps + 724 * outputs)
                  }
                  gemm.pick @mma_96x64x16_wm48_st3_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(1335000000 + 1023000000 * waves + 393700000 * wave_steps + 7769000 * tiles + 7248 * tile_steps + 17270000 * steps + 10820 * outputs + 656 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(978500000 * waves + 290200000 * wave_steps + 67310 * tiles + 3692 * tile_steps + 136500000 * steps + 548 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2790000000 + 1050000000 * waves + 304200000 * wave_steps + 4883000 * tiles + 19730 * tile_steps + 13290000 * steps + 3303 * outputs + 412 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(730000000 + 2238000000 * waves + 287600000 * wave_steps + 6355000 * tiles + 254900 * tile_steps + 26500000 * steps + 25230 * outputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3503000000 + 960400000 * waves + 315800000 * wave_steps + 32690 * tile_steps + 61850000 * steps + 5193 * outputs + 538 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(1163000000 + 107600000 * waves + 5504000 * wave_steps + 3611000 * tiles + 1484000 * tile_steps + 2168000000 * steps + 56030 * outputs + 1513 * inputs)
                  }
                  gemm.pick @mma_96x64x16_wm48_st3_la1_lb1
                }
              }
            } otherwise {
              gemm.range n upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1157000000 * waves + 265600000 * wave_steps + 9832000 * tiles + 765600 * tile_steps + 248200 * outputs + 193 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1455000000 + 2440000000 * waves + 550000000 * wave_steps + 17210 * tiles + 665600 * tile_steps + 184800000 * steps + 100700 * outputs + 769 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1147000000 + 568600000 * waves + 389400000 * wave_steps + 13110000 * tiles + 352000 * tile_steps + 207500000 * steps + 164200 * outputs + 144 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(15030000000 + 1925000000 * waves + 302300000 * wave_steps + 5040000 * tiles + 42750 * tile_steps + 102300000 * steps + 71 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(6752000000 + 3142000000 * waves + 286700000 * wave_steps + 298300 * tile_steps + 124500000 * steps + 44710 * outputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(124000000 * waves + 213800000 * wave_steps + 946100 * tiles + 158300 * tile_steps + 7791000000 * steps + 965400 * outputs + 462 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(5537000000 + 740400000 * waves + 192200000 * wave_steps + 3196000 * tiles + 38000 * tile_steps + 89060000 * steps + 651500 * outputs + 454 * inputs)
                }
                gemm.pick @mma_96x64x16_wm48_st3_la1_lb1
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1656000000 + 926500000 * waves + 269100000 * wave_steps + 7768000 * tiles + 112600 * tile_steps + 371000 * steps + 167900 * outputs + 707 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(385600000 + 519400000 * waves + 560300000 * wave_steps + 6215000 * tiles + 1376000 * tile_steps + 101700000 * steps + 33990 * outputs + 404 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(7968000000 + 295800000 * wave_steps + 35520 * tile_steps + 145800000 * steps + 149 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7937000000 + 1024000000 * waves + 289300000 * wave_steps + 3089000 * tiles + 18740 * tile_steps + 84640000 * steps + 393 * outputs + 215 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(6711000000 + 1832000000 * waves + 310100000 * wave_steps + 4461000 * tiles + 97790000 * steps + 15250 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(26630000 * waves + 187500000 * wave_steps + 207400 * tiles + 261000 * tile_steps + 17910000000 * steps + 188900 * outputs + 871 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 128 {
            gemm.range m * n * batch upto 524288 {
              gemm.range batch upto 1 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(61500000 * waves + 36000000 * wave_steps + 38970 * tile_steps + 9794000 * steps + 162 * outputs + 179 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(12600000 + 58550000 * waves + 58010000 * wave_steps + 138300 * tiles + 141800 * tile_steps + 9003000 * steps + 88 * outputs + 52 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(81300000 + 67060000 * waves + 43030000 * wave_steps + 50990 * tiles + 48870 * tile_steps + 14120000 * steps + 91 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(102100000 + 99470000 * waves + 48230000 * wave_steps + 137700 * tiles + 62980 * tile_steps + 25020000 * steps + 83 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(39870000 * waves + 27940000 * wave_steps + 63780 * tiles + 128600 * tile_steps + 4 * outputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(38400000 + 18980000 * waves + 43070000 * wave_steps + 246200 * tiles + 35100 * tile_steps + 4769000 * steps + 1 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(92900000 + 3418000 * waves + 6472000 * wave_steps + 87220 * tiles + 174300 * tile_steps + 22400000 * steps + 244 * outputs + 28 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 2048 {
                gemm.range batch upto 6 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1464000000 + 1179000000 * waves + 439300000 * wave_steps + 1906000 * tiles + 1928000 * tile_steps + 55040000 * steps + 862 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(187700000 * waves + 278800000 * wave_steps + 2790000 * tiles + 220700 * tile_steps + 95670000 * steps + 1318 * outputs + 1225 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(381000000 + 690300000 * waves + 366700000 * wave_steps + 238300 * tiles + 620400 * tile_steps + 1000 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1017000000 + 809800000 * waves + 453900000 * wave_steps + 281300 * tiles + 584800 * tile_steps + 50640000 * steps + 561 * outputs + 1003 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(51110000 * waves + 274500000 * wave_steps + 2285000 * tiles + 757500 * tile_steps + 400300000 * steps + 682 * outputs + 667 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(147000000 + 111800000 * waves + 191800000 * wave_steps + 2783000 * tiles + 2114000 * tile_steps + 230900000 * steps + 268 * outputs + 970 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(509000000 + 276100000 * waves + 497400000 * wave_steps + 4507000 * tiles + 1275000 * tile_steps + 116700000 * steps)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(1490000000 + 30470000 * waves + 17980000 * wave_steps + 1258000 * tiles + 1882000 * tile_steps + 159500000 * steps + 741 * outputs + 689 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 64 {
                  gemm.range m mod 16 upto 0 {
                    gemm.pick @mma_96x64x16_wm48_st3_la1_lb1
                  } otherwise {
                    gemm.range m * n * batch upto 536870912 {
                      gemm.cheapest {
                        @mma_64x64x16_st2_la1_lb1 slots 132 cost(174000000 + 225100000 * waves + 274700000 * wave_steps + 1827000 * tile_steps + 190000000 * steps + 1255 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1732000000 + 738200000 * waves + 236700000 * wave_steps + 842000 * tiles + 51230000 * steps + 820 * outputs + 676 * inputs)
                        @tiled_64x16x16_v2_sl2 slots 132 cost(45810000 * waves + 19910000 * wave_steps + 854400 * tiles + 1833000 * tile_steps + 672800000 * steps + 1244 * outputs)
                      }
                    } otherwise {
                      gemm.pick @mma_96x64x16_wm48_st3_la1_lb1
                    }
                  }
                } otherwise {
                  gemm.range k upto 96 {
                    gemm.cheapest {
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(834000000 + 432300000 * waves + 281500000 * wave_steps + 491100 * tiles + 696900 * tile_steps + 1074000 * steps + 269 * outputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(814000000 * waves + 479600000 * wave_steps + 6840 * tiles + 220400000 * steps + 90 * outputs + 60 * inputs)
                      @tiled_64x16x16_v2_sl2 slots 132 cost(157000000 + 3478000 * waves + 14610000 * wave_steps + 27770 * tiles + 1752000 * tile_steps + 943400000 * steps + 172 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2097590000 + 68240000 * waves + 366300000 * wave_steps + 21030000 * tiles + 1703000 * tile_steps + 1015000 * steps + 679 * outputs + 143 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2440590000 + 1504000000 * waves + 59070000 * wave_steps + 1130000 * tiles + 550300000 * steps + 937 * outputs + 2924 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(165100000 * waves + 402000000 * wave_steps + 722700 * tiles + 439500 * tile_steps + 103000000 * steps + 1733 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(366790000 + 1256000000 * waves + 395900000 * wave_steps + 654000 * tile_steps + 244500000 * steps + 799 * outputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 384 {
              gemm.range m * n * batch upto 1048576 {
                gemm.range n upto 128 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1143000000 + 518700000 * waves + 289200000 * wave_steps + 1389000 * tiles + 145300 * tile_steps + 85920000 * steps + 3992 * outputs + 479 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(989000000 + 1056000000 * waves + 257000000 * wave_steps + 1882000 * tiles + 117000 * tile_steps + 32130000 * steps + 1963 * outputs + 474 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(399300000 * waves + 371000000 * wave_steps + 8706000 * tiles + 740700 * tile_steps + 9254000 * steps + 2966 * outputs + 338 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1529000000 + 1286000000 * waves + 291500000 * wave_steps + 252000 * tiles + 1360 * tile_steps + 51890000 * steps + 1613 * outputs + 611 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2351000000 + 1411000000 * waves + 524600000 * wave_steps + 3329000 * tiles + 14 * tile_steps + 29210000 * steps + 170 * outputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(2727000000 + 1133000 * waves + 164700000 * wave_steps + 18230 * tiles + 837000 * tile_steps + 47480000 * steps + 672 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(99300000 + 62700000 * waves + 29340000 * wave_steps + 119000 * tiles + 39 * tile_steps + 5987000 * steps + 51 * outputs + 11 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(73240000 * waves + 33890000 * wave_steps + 106200 * tiles + 75320 * tile_steps + 336 * outputs + 112 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(112700000 + 69580000 * waves + 34200000 * wave_steps + 280400 * tiles + 13060 * tile_steps + 6839000 * steps + 6 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(59300000 + 171200000 * waves + 46400000 * wave_steps + 12510000 * steps + 19 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3710000000 * waves + 382000000 * wave_steps + 2826000 * tiles + 416600000 * steps + 1573 * outputs + 297 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2700000000 + 498700000 * waves + 282200000 * wave_steps + 5079000 * tiles + 162100 * tile_steps + 14790000 * steps + 1158 * outputs + 16 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6852000000 + 140800000 * waves + 319400000 * wave_steps + 3103000 * tiles + 600200 * tile_steps + 321500000 * steps + 2502 * outputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(3946000000 + 1008000000 * waves + 284700000 * wave_steps + 3186000 * tiles + 195600 * tile_steps + 185700000 * steps + 272 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1170000000 + 3035000000 * waves + 361000000 * wave_steps + 1008000 * tiles + 21950 * tile_steps + 271600000 * steps + 107 * outputs + 380 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(342000000 * waves + 123300000 * wave_steps + 845800 * tile_steps + 180 * outputs + 206 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 393216 {
                gemm.range k upto 3072 {
                  gemm.range k upto 768 {
                    gemm.cheapest {
                      @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(339000000 + 468400000 * waves + 304200000 * wave_steps + 7156000 * tiles + 144700 * tile_steps + 4713 * steps + 4337 * outputs + 344 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(942000000 + 1002000000 * waves + 271300000 * wave_steps + 3564000 * tiles + 81160 * tile_steps + 56420000 * steps + 478 * outputs + 82 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(749500000 * waves + 404000000 * wave_steps + 116000 * tiles + 663800 * tile_steps + 39620000 * steps + 61 * outputs + 180 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(5608000000 + 1225000000 * waves + 260400000 * wave_steps + 2740000 * tiles + 206300 * tile_steps + 1114 * outputs + 192 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(1297000000 + 1569000000 * waves + 306700000 * wave_steps + 57220000 * steps + 610 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1547000000 + 2518000000 * waves + 422500000 * wave_steps + 17090000 * tiles + 134300 * tile_steps + 21400000 * steps + 614 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5311000000 + 557000000 * waves + 279200000 * wave_steps + 161100 * tiles + 32460 * tile_steps + 66960000 * steps + 119 * outputs + 135 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(382700000 * wave_steps + 6702000 * tiles + 803600 * tile_steps + 88270000 * steps + 389 * inputs)
                      @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(6616000000 + 2315000000 * waves + 254700000 * wave_steps + 108300000 * steps + 7988 * outputs + 333 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4060000000 + 1392000000 * waves + 298300000 * wave_steps + 6383000 * tiles + 128900 * tile_steps + 23250 * outputs + 248 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(7882000000 + 1998000000 * waves + 270900000 * wave_steps + 8205000 * tiles + 5134 * tile_steps + 679300 * steps + 23840 * outputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(4315000000 + 1202000000 * waves + 276800000 * wave_steps + 6192000 * tiles + 40170 * outputs + 956 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(4747000000 + 446300000 * waves + 312600000 * wave_steps + 172200 * tiles + 147400 * tile_steps + 66940000 * steps + 514 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(321900000 + 1233000000 * waves + 420600000 * wave_steps + 229900 * tile_steps + 121500000 * steps + 189 * outputs + 261 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 48 {
                    gemm.cheapest {
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(698900000 + 1243000000 * waves + 303500000 * wave_steps + 12070000 * tiles + 564500 * tile_steps + 65160 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(19255900000 + 7053000000 * waves + 315500000 * wave_steps + 53410000 * tiles + 605200 * tile_steps + 81210 * outputs + 588 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1759000000 * waves + 195100000 * wave_steps + 848800 * tile_steps + 68000000 * steps + 434 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2663900000 + 569800000 * waves + 117500000 * wave_steps + 11280000 * tiles + 843200 * tile_steps + 417100 * steps + 88680 * outputs + 389 * inputs)
                      @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(23845900000 + 102600000 * waves + 248200000 * wave_steps + 777200 * tiles + 303200 * tile_steps + 113200000000 * steps + 800900 * outputs + 328 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5563000000 + 285700000 * wave_steps + 72610 * tile_steps + 33260000 * steps + 3210 * outputs + 2 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2065000000 + 2473000000 * waves + 305100000 * wave_steps + 204000 * tiles + 26000 * tile_steps + 123100000 * steps)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5532000000 + 2653000000 * waves + 304800000 * wave_steps + 5854000 * tiles + 410 * tile_steps + 413300 * steps + 13430 * outputs + 169 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(12530000000 + 1100000000 * waves + 298000000 * wave_steps + 2192000 * tiles + 65240 * tile_steps + 3485000 * steps + 18380 * outputs + 142 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7178000000 + 1158000000 * waves + 281000000 * wave_steps + 5754000 * tiles + 31200000 * steps + 35670 * outputs + 457 * inputs)
                      @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(130700000 * wave_steps + 95170 * tile_steps + 66300000000 * steps + 1192 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 786432 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2824000000 + 3679000000 * waves + 281300000 * wave_steps + 42200000 * steps + 1997 * outputs + 220 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1362000000 * waves + 439200000 * wave_steps + 3481000 * tiles + 252700 * tile_steps + 9744 * outputs + 530 * inputs)
                    @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(1575000000 + 2628000000 * waves + 324000000 * wave_steps + 10270000 * tiles + 180000 * tile_steps + 9519 * outputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(11220000000 + 788900000 * waves + 297500000 * wave_steps + 8738 * tile_steps + 106000000 * steps + 13230 * outputs + 327 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2994000000 + 1155000000 * waves + 292000000 * wave_steps + 3839000 * tiles + 51750 * tile_steps + 114000000 * steps + 23670 * outputs + 304 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4112000000 + 1748000000 * waves + 231300000 * wave_steps + 10840000 * tiles + 349500 * tile_steps + 3910000 * steps + 28730 * outputs + 519 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(3264000000 + 2224000000 * waves + 310500000 * wave_steps + 4594000 * tiles + 86120 * tile_steps + 75320000 * steps + 2699 * outputs + 245 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(6745000000 + 10740 * waves + 475700000 * wave_steps + 12300000 * tiles + 62470 * tile_steps + 68860000 * steps + 206 * inputs)
                  }
                } otherwise {
                  gemm.range batch upto 1 {
                    gemm.range k upto 768 {
                      gemm.cheapest {
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(506000000 + 87160000 * waves + 60930000 * wave_steps + 40380 * tiles + 22300 * tile_steps + 9034000 * steps + 14 * outputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(92760000 * waves + 27790000 * wave_steps + 725600 * tiles + 7869 * tile_steps + 149 * outputs + 72 * inputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(541600000 + 142800000 * waves + 30310000 * wave_steps + 140800 * tiles + 8760 * tile_steps + 4286000 * steps + 30 * outputs + 40 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(448200000 + 249500000 * waves + 41550000 * wave_steps + 191200 * tiles + 18 * tile_steps + 4993000 * steps + 86 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(1397696800 + 349400000 * waves + 55310000 * wave_steps + 784900 * tiles + 4517 * tile_steps + 5337000 * steps + 583 * outputs + 8 * inputs)
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(356996800 + 447000000 * waves + 55450000 * wave_steps + 744200 * tiles + 3977 * tile_steps + 17520000 * steps + 120 * outputs + 15 * inputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(112800000 * waves + 27660000 * wave_steps + 747400 * tiles + 13950 * tile_steps + 5080000 * steps + 306 * outputs + 16 * inputs)
                        @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(1119696800 + 56950000 * waves + 30390000 * wave_steps + 282400 * tiles + 11190 * tile_steps + 2264000 * steps + 773 * outputs + 19 * inputs)
                        @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(762896800 + 155000000 * waves + 28230000 * wave_steps + 596800 * tiles + 21450 * tile_steps + 138600 * steps + 1001 * outputs)
                        @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(547396800 + 114200000 * waves + 26630000 * wave_steps + 440400 * tiles + 26710 * tile_steps + 1138000 * steps + 1882 * outputs + 5 * inputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(490896800 + 208400000 * waves + 30580000 * wave_steps + 704000 * tiles + 5981 * tile_steps + 5284000 * steps + 92 * outputs + 54 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(864496800 + 371000000 * waves + 43890000 * wave_steps + 53050 * tiles + 18 * tile_steps + 2764000 * steps + 34 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(12896500000 + 2458000000 * waves + 534200000 * wave_steps + 10420000 * tiles + 299000 * tile_steps + 60530000 * steps + 5861 * outputs + 72 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(4876000000 * waves + 551500000 * wave_steps + 17630000 * tiles + 85330 * tile_steps + 198600000 * steps + 171 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3396500000 + 1342000000 * waves + 248000000 * wave_steps + 4295000 * tiles + 214800 * tile_steps + 43500000 * steps + 5222 * outputs + 37 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(423200000 + 371200000 * waves + 346000000 * wave_steps + 3526000 * tiles + 797900 * tile_steps + 161000000 * steps + 10210 * outputs + 47 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3602500000 + 1185000000 * waves + 240600000 * wave_steps + 5077000 * tiles + 494700 * tile_steps + 138000000 * steps + 10470 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(5897500000 + 943000000 * waves + 286400000 * wave_steps + 3439000 * tiles + 314400 * tile_steps + 40480000 * steps + 3879 * outputs + 111 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(6371500000 + 3113000000 * waves + 430400000 * wave_steps + 14500000 * tiles + 70370 * tile_steps + 30560000 * steps + 43 * outputs + 103 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(55206500000 + 94000000 * waves + 109500000 * wave_steps + 712200 * tiles + 30180 * tile_steps + 12330000000 * steps + 45730 * outputs + 1408 * inputs)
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
  gemm.library @f64_TN version 1 problem <f64, f64, f64, TN> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x128_im2_in1_la2_lb2 tile [16, 1, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_im1_in2_la2_lb2 tile [1, 16, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 2, load_b = 2}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (k mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 tile [1, 16, 128] split_k 16 requires (k mod 2 == 0 and m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x1x128_im2_in1 tile [16, 1, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 tile [64, 16, 16] split_k 64 requires (k mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 2, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [5, 3158, 276] -> @mma_32x32x32_sl2_st3_la1_lb1
        [86, 670, 176] -> @mma_32x32x64_wm16_sl4_st3_la1_lb1
        [110, 5410, 389] -> @mma_64x64x16_st2_la1_lb1
        [448, 8, 104, 19] -> @mma_96x64x16_wm48_st3_la1_lb1
        [461, 1036, 72] -> @mma_64x32x32_sl2_st3_la1_lb1
        [594, 2252, 61] -> @mma_64x64x16_st2_la1_lb1
        [1111, 6528, 64] -> @mma_64x64x16_st3_la1_lb1
        [1312, 2742, 137] -> @mma_128x64x16_wm64_st3_la1_lb1
        [2044, 412, 108] -> @mma_64x64x16_st2_la1_lb1
        [3429, 235, 364] -> @mma_64x64x16_st2_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range m * n * batch upto 4096 {
          gemm.range k mod 2 upto 0 {
            gemm.range k upto 1024 {
              gemm.range m * n * batch upto 192 {
                gemm.cheapest {
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(1757000 * waves + 1008000 * wave_steps + 177 * tiles + 3105 * tile_steps + 3247000 * steps + 59119 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(20390000 + 1924000 * waves + 247600 * wave_steps + 6534 * tiles + 6534 * tile_steps + 1785000 * steps + 179 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(12100000 + 47740000 * waves + 26680000 * wave_steps + 70780 * tiles + 68500 * tile_steps + 22260000 * steps + 6456 * outputs + 43 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(28100000 + 35210000 * waves + 52020000 * wave_steps + 32760000 * steps + 16790 * outputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(31550000 * waves + 25860000 * wave_steps + 223200 * tiles + 4858000 * steps + 679 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 768 {
                gemm.range k upto 4096 {
                  gemm.cheapest {
                    @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(8700000 + 56330000 * waves + 27210000 * wave_steps + 6930000 * steps + 39654 * outputs)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(123100000 + 21900000 * waves + 7506000 * wave_steps + 94000 * tiles + 277500 * tile_steps + 68450000 * steps + 84 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(5695000 * waves + 24460000 * wave_steps + 59500 * tiles + 89400 * tile_steps + 128594 * outputs + 340 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(3129000000 + 214600000 * waves + 302100000 * wave_steps + 215000 * tiles + 462900 * tile_steps + 16550000 * steps)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1926000000 + 431000000 * waves + 344500000 * wave_steps + 4329000 * tiles + 358800 * tile_steps + 103500000 * steps + 200 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(34050000 * waves + 275700000 * wave_steps + 1009000 * tiles + 273700 * tile_steps + 16270000 * steps + 5967000 * outputs + 456 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4034000000 + 969600000 * waves + 342500000 * wave_steps + 4066000 * tiles + 88560000 * steps + 2461 * outputs + 247 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3338000000 + 1066000000 * waves + 569400000 * wave_steps + 9880 * tiles + 9608 * tile_steps + 71720000 * steps + 421 * inputs)
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(551700 * waves + 248400000 * wave_steps + 4728000 * tiles + 717700 * tile_steps + 103400000 * steps + 356300 * outputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(3128000000 + 9992000 * waves + 267800000 * wave_steps + 836800 * tile_steps + 134300000 * steps + 736 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(304000000 + 1231000000 * waves + 374100000 * wave_steps + 166000000 * steps + 448 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(967000000 + 438700000 * wave_steps + 2425000 * tiles + 522400 * tile_steps + 415300 * steps + 1284000 * outputs + 667 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(399000000 + 411600000 * waves + 226200000 * wave_steps + 2221000 * tiles + 345100 * tile_steps + 65620000 * steps + 184900 * outputs + 37 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(6297000000 + 1554000000 * waves + 170900000 * wave_steps + 5629000 * tiles + 265200000 * steps + 462900 * outputs + 1885 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 512 {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(7180000 + 2777000 * waves + 6382000 * wave_steps + 2817000 * steps + 364 * outputs + 25 * inputs)
                @skinny_16x1x128_im2_in1 slots 132 cost(1640000 + 5132000 * waves + 3362000 * wave_steps + 21720 * tiles + 741 * tile_steps + 4068000 * steps)
                @skinny_1x16x128_im1_in2 slots 132 cost(2821000 * waves + 2486000 * wave_steps + 14040 * tiles + 14570 * tile_steps + 2206000 * steps + 2521 * outputs + 4 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2844000000 + 601500000 * waves + 254900000 * wave_steps + 896700 * tiles + 213700 * tile_steps + 76550000 * steps + 235400 * outputs + 867 * inputs)
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2042000000 + 878000000 * waves + 505600000 * wave_steps + 94690 * tiles + 68300 * tile_steps + 67530000 * steps + 526800 * outputs)
                @skinny_16x1x128_im2_in1 slots 132 cost(955000000 + 271000000 * waves + 293500000 * wave_steps + 159800 * tile_steps + 34610000 * steps + 546 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(1934000000 + 149800000 * waves + 343400000 * wave_steps + 158500 * tile_steps + 15480000 * steps + 700 * inputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(58890000 * waves + 292200000 * wave_steps + 86470000 * steps + 602500 * outputs + 17 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(840000000 + 163600000 * waves + 272700000 * wave_steps + 1219000 * tiles + 630100 * tile_steps + 45410000 * steps + 725500 * outputs + 209 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range k upto 256 {
              gemm.range k upto 48 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(90000 + 6366000 * waves + 2863000 * wave_steps + 14500 * tiles + 13710 * tile_steps + 4443000 * steps + 30 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6020000 + 6369000 * waves + 4831000 * wave_steps + 30 * tiles + 8333 * tile_steps + 2533000 * steps + 2 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5930000 + 6740000 * waves + 5236000 * wave_steps + 7294 * tile_steps + 4683000 * steps + 38 * outputs + 3 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(4795000 * waves + 1234000 * wave_steps + 16970 * tiles + 10110 * tile_steps + 25460 * steps + 73 * outputs + 102 * inputs)
                }
              } otherwise {
                gemm.range n upto 8 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(17000000 + 61970000 * waves + 30910000 * wave_steps + 48910 * tile_steps + 15280000 * steps + 150 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(20500000 + 78490000 * waves + 48040000 * wave_steps + 4949 * tiles + 116600 * tile_steps + 7391000 * steps + 2144 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(19030000 * waves + 38470000 * wave_steps + 177100 * tiles + 118500 * tile_steps + 33340000 * steps + 4966 * outputs + 80 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(106700000 + 41320000 * waves + 40230000 * wave_steps + 20950 * tiles + 111400 * tile_steps + 12010000 * steps)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(88800000 + 39760000 * waves + 76930000 * wave_steps + 477700 * tiles + 126200 * tile_steps + 21440000 * steps + 51 * outputs + 15 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(31810000 * waves + 38660000 * wave_steps + 207400 * tiles + 54590 * tile_steps + 3172 * outputs + 424 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(101300000 + 14510000 * waves + 21470000 * wave_steps + 33020 * tiles + 73320 * tile_steps + 10750000 * steps + 7081 * outputs + 193 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 48 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1849000000 + 450400000 * waves + 615000000 * wave_steps + 4363000 * tiles + 1882000 * tile_steps + 166400000 * steps + 30570 * outputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(755000000 + 936300000 * waves + 592000000 * wave_steps + 3444000 * tiles + 23080 * tile_steps + 43380000 * steps + 666 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2103000000 + 781800000 * waves + 581900000 * wave_steps + 212 * tiles + 156900 * tile_steps + 711 * steps + 51500 * outputs + 120 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(891000000 + 104300000 * waves + 394300000 * wave_steps + 6648000 * tiles + 545600 * tile_steps + 82840000 * steps + 29650 * outputs + 417 * inputs)
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(136200000 * waves + 203700000 * wave_steps + 1051000 * tiles + 934100 * tile_steps + 117100000 * steps + 63390 * outputs + 680 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(207000000 + 307000000 * waves + 379900000 * wave_steps + 11880 * tiles + 487000 * tile_steps + 160100000 * steps + 48230 * outputs + 1225 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(141700000 + 15990000 * waves + 62650000 * wave_steps + 676000 * tiles + 158600 * tile_steps + 17190000 * steps + 4564 * outputs + 43 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(192500000 * waves + 55640000 * wave_steps + 7351000 * steps)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(24700000 + 10560000 * waves + 40490000 * wave_steps + 84090 * tiles + 88340 * tile_steps + 2853000 * steps + 226 * outputs + 177 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(34100000 + 3473000 * waves + 16370000 * wave_steps + 33040 * tiles + 65470 * tile_steps + 12270000 * steps + 2541 * outputs + 84 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 32 {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1916000000 + 904200000 * waves + 340500000 * wave_steps + 4694000 * tiles + 330200 * tile_steps + 166200 * steps + 140700 * outputs + 697 * inputs)
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(695000000 + 1816000000 * waves + 418800000 * wave_steps + 4955000 * tiles + 404700 * tile_steps + 159100000 * steps + 128500 * outputs + 378 * inputs)
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2698000000 + 1041000000 * waves + 451000000 * wave_steps + 153000 * tile_steps + 6037000 * steps + 415 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2608000000 + 1971000000 * waves + 264100000 * wave_steps + 2191000 * tiles + 181500 * tile_steps + 121300000 * steps + 606 * inputs)
                @skinny_16x4x128_im2_la2_lb2 slots 132 cost(122000000 + 450500000 * waves + 350500000 * wave_steps + 3147000 * tiles + 363300 * tile_steps + 129900000 * steps + 3158 * outputs + 130 * inputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(545000000 + 363100000 * waves + 233300000 * wave_steps + 3036000 * tiles + 807000 * tile_steps + 121100000 * steps + 266800 * outputs + 320 * inputs)
                @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(297600000 * waves + 236600000 * wave_steps + 1561000 * tiles + 28220 * tile_steps + 67880000 * steps + 68930 * outputs)
              }
            } otherwise {
              gemm.range n upto 8 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(806700000 * waves + 374400000 * wave_steps + 6978000 * tiles + 571300 * tile_steps + 774100 * steps + 297400 * outputs + 660 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(624600000 + 1673000000 * waves + 220000000 * wave_steps + 14650000 * tiles + 561000 * tile_steps + 71770000 * steps + 714 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(9450600000 + 2888000000 * waves + 251600000 * wave_steps + 33840000 * tiles + 18390 * tile_steps + 57610000 * steps + 628100 * outputs + 180 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(1680600000 + 76020000 * waves + 280300000 * wave_steps + 727900 * tiles + 71690 * tile_steps + 69370000 * steps + 151700 * outputs + 333 * inputs)
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(2294600000 + 299200000 * waves + 237400000 * wave_steps + 1403000 * tiles + 70490 * tile_steps + 145900000 * steps + 87410 * outputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(916600000 + 444900000 * waves + 299400000 * wave_steps + 5575000 * tiles + 53380 * tile_steps + 159200000 * steps + 125900 * outputs + 91 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(886600000 + 179600000 * waves + 369100000 * wave_steps + 1128000 * tiles + 229800 * tile_steps + 157000000 * steps + 621000 * outputs + 67 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3639000000 + 721900000 * waves + 277000000 * wave_steps + 3817000 * tiles + 609700 * tile_steps + 367300 * steps + 63490 * outputs + 923 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3712000000 + 406100000 * waves + 534700000 * wave_steps + 448700 * tile_steps + 75400000 * steps + 15630 * outputs + 157 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3930000000 + 536200000 * waves + 343200000 * wave_steps + 336900 * tile_steps + 166500000 * steps)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(4557000000 + 244900000 * waves + 253600000 * wave_steps + 11570000 * tiles + 187300 * tile_steps + 101800000 * steps + 53940 * outputs + 296 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(73490000 * waves + 395700000 * wave_steps + 2905000 * tiles + 279400 * tile_steps + 35510000 * steps + 60320 * outputs + 3147 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range k upto 384 {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(57960000 * waves + 30680000 * wave_steps + 296800 * tiles + 130700 * tile_steps + 1303000 * steps + 468 * outputs + 341 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(64700000 + 61940000 * waves + 42750000 * wave_steps + 6484 * tiles + 101200 * tile_steps + 22950000 * steps)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(85800000 + 64290000 * waves + 51990000 * wave_steps + 6284 * tiles + 77750 * tile_steps + 18770000 * steps + 85 * outputs + 127 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(57390000 * waves + 34650000 * wave_steps + 432000 * tiles + 77500 * tile_steps + 16950000 * steps + 394 * outputs + 53 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(129300000 + 33370000 * waves + 46650000 * wave_steps + 531700 * tiles + 190300 * tile_steps + 11520000 * steps + 596 * outputs + 100 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(109400000 + 4133000 * waves + 39440000 * wave_steps + 75480 * tiles + 80840 * tile_steps + 6088000 * steps + 206 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(105200000 + 54500000 * waves + 55270000 * wave_steps + 56510 * tiles + 39840 * tile_steps + 12670000 * steps + 16 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 48 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1223000000 * waves + 430600000 * wave_steps + 817000 * tile_steps + 27930000 * steps + 374 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(860000000 + 1134000000 * waves + 69110000 * wave_steps + 2916000 * tiles + 3164000 * tile_steps + 1163000 * steps + 31608 * outputs + 772 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(508000000 + 768400000 * waves + 388200000 * wave_steps + 4095000 * tiles + 172600 * tile_steps + 5246000 * steps + 625 * outputs + 176 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(1025000000 + 56470000 * waves + 166200 * wave_steps + 413600 * tiles + 1996000 * tile_steps + 225600000 * steps + 22088 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1738000000 + 248500000 * waves + 558600000 * wave_steps + 3852000 * tiles + 1141000 * tile_steps + 97180 * steps + 28880 * outputs + 1072 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(668700000 * waves + 532200000 * wave_steps + 5230000 * tiles + 282800 * tile_steps + 125100000 * steps + 598 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2130000000 + 1298000000 * waves + 298500000 * wave_steps + 2174000 * tiles + 248000 * tile_steps + 32220 * outputs + 1354 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(203000000 + 1056000000 * waves + 416500000 * wave_steps + 382000 * tile_steps + 80230000 * steps + 277 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1917000000 + 1723000000 * waves + 244300000 * wave_steps + 4815000 * tiles + 374600 * tile_steps + 119700000 * steps + 21550 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range m upto 512 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3645667700 + 841500000 * waves + 447400000 * wave_steps + 1473000 * tiles + 1469000 * tile_steps + 3978000 * steps + 29470 * outputs + 778 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3142667700 + 493400000 * waves + 515400000 * wave_steps + 87480 * tiles + 682000 * tile_steps + 82870000 * steps)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4424667700 + 1035000000 * waves + 363100000 * wave_steps + 5267000 * tiles + 880700 * tile_steps + 2990000 * steps + 22230 * outputs + 391 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2640000 * waves + 399200000 * wave_steps + 101500 * tile_steps + 104000000 * steps + 6576 * outputs + 191 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(7183667700 + 1594000000 * waves + 289900000 * wave_steps + 25650 * tile_steps + 59710000 * steps + 656 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(6783667700 + 1009000000 * waves + 271000000 * wave_steps + 17240000 * tiles + 2419 * tile_steps + 27990000 * steps + 17960 * outputs + 541 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6118667700 + 725300000 * waves + 312800000 * wave_steps + 11520000 * tiles + 193700 * tile_steps + 43080000 * steps + 9884 * outputs + 489 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(8127667700 + 781800000 * waves + 283700000 * wave_steps + 10530000 * tiles + 97190 * tile_steps + 28130000 * steps + 20310 * outputs + 465 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1463000000 * waves + 551500000 * wave_steps + 533300 * tile_steps + 99860000 * steps + 547 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1067000000 + 2285000000 * waves + 371100000 * wave_steps + 7462000 * tiles + 765900 * tile_steps + 29190000 * steps + 17830 * outputs + 284 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(331000000 + 12530 * waves + 447700000 * wave_steps + 44200 * tiles + 499300 * tile_steps + 58550000 * steps + 169 * outputs + 81 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4588000000 + 223300000 * waves + 293900000 * wave_steps + 36530 * tiles + 722900 * tile_steps + 125900000 * steps + 268 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4131000000 + 851900000 * waves + 290500000 * wave_steps + 4174000 * tiles + 242800 * tile_steps + 20650000 * steps + 42950 * outputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(3048000000 + 1927000000 * waves + 304500000 * wave_steps + 13040000 * tiles + 159900 * tile_steps + 44900000 * steps + 30720 * outputs + 35 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(5604000000 + 1162000000 * waves + 254800000 * wave_steps + 4132000 * tiles + 407400 * tile_steps + 40300 * outputs + 477 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 256 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3675000000 + 944500000 * waves + 478200000 * wave_steps + 13710000 * tiles + 856600 * tile_steps + 74480000 * steps + 99512 * outputs + 193 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2006000000 * waves + 484700000 * wave_steps + 27120000 * tiles + 836300 * tile_steps + 63070000 * steps + 71932 * outputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(11810000 + 2324000 * waves + 336000000 * wave_steps + 16770000 * tiles + 584600 * tile_steps + 76820000 * steps + 168682 * outputs + 300 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7773000000 + 3263000000 * waves + 232600000 * wave_steps + 1545000 * tiles + 201300 * tile_steps + 130700000 * steps + 695 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(8147000000 + 2188000000 * waves + 290300000 * wave_steps + 14340000 * tiles + 83840 * tile_steps + 63170000 * steps + 3445 * outputs + 527 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(12920000000 + 182200000 * waves + 230100000 * wave_steps + 1576000 * tiles + 79460 * tile_steps + 333500000 * steps + 94492 * outputs + 131 * inputs)
                }
              } otherwise {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3223000000 + 634500000 * waves + 153500000 * wave_steps + 8435000 * tiles + 275500 * tile_steps + 181100000 * steps + 1476 * inputs)
                    @skinny_16x1x128_im2_in1 slots 132 cost(609700000 * waves + 318200000 * wave_steps + 5164000 * tiles + 123900 * tile_steps + 42790000 * steps + 501200 * outputs + 258 * inputs)
                    @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(58370000000 + 670900000 * waves + 239900000 * wave_steps + 5304000 * tiles + 18460 * tile_steps + 79140000 * steps + 554000 * outputs + 31 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(16790000000 + 74470000 * waves + 350100000 * wave_steps + 2148000 * tiles + 16810 * tile_steps + 17980000 * steps + 1671000 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2148000000 * waves + 442200000 * wave_steps + 10400000 * tiles + 1861000 * tile_steps + 42220 * outputs + 17 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1570000000 + 1653000000 * waves + 359600000 * wave_steps + 23190000 * tiles + 645200 * tile_steps + 35780000 * steps + 149 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7356000000 + 1219000000 * waves + 233800000 * wave_steps + 1768000 * tiles + 160000 * tile_steps + 185000000 * steps + 29830 * outputs + 35 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(798400000 + 2796000000 * waves + 274300000 * wave_steps + 97280 * tiles + 357800 * tile_steps + 96240000 * steps + 49840 * outputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 96 {
            gemm.range m * n * batch upto 786432 {
              gemm.cheapest {
                @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(118000000 + 91630000 * waves + 63010000 * wave_steps + 7375 * tiles + 11920 * tile_steps + 45420000 * steps + 65 * outputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(20500000 + 74000000 * waves + 33350000 * wave_steps + 151600 * tiles + 94230 * tile_steps + 4018000 * steps + 60 * outputs + 97 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(66570000 * waves + 30630000 * wave_steps + 176900 * tiles + 98930 * tile_steps + 358 * outputs + 216 * inputs)
                @mma_64x64x16_st3_la1_lb1 slots 132 cost(43700000 + 77650000 * waves + 36650000 * wave_steps + 349000 * tiles + 126300 * tile_steps + 9817000 * steps + 39 * inputs)
                @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(87700000 + 98580000 * waves + 47460000 * wave_steps + 17920 * tiles + 90450 * tile_steps + 18190000 * steps + 31 * outputs + 13 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 67108864 {
                gemm.range m * n * batch upto 16777216 {
                  gemm.range m upto 1024 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(483000000 + 681700000 * waves + 665100000 * wave_steps + 5649000 * tiles + 652000 * tile_steps + 102300000 * steps + 149 * outputs + 302 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(431000000 + 43170000 * waves + 301800000 * wave_steps + 4296000 * tiles + 839100 * tile_steps + 364800000 * steps + 536 * outputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(853000000 * waves + 287800000 * wave_steps + 1080000 * tiles + 338900 * tile_steps + 224700000 * steps + 169 * outputs + 1789 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(126000000 + 1104000000 * waves + 512400000 * wave_steps + 2345000 * tiles + 916000 * tile_steps + 5823000 * steps + 392 * inputs)
                    }
                  } otherwise {
                    gemm.range n upto 24 {
                      gemm.cheapest {
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1314000000 * waves + 613900000 * wave_steps + 1407000 * tiles + 1004000 * tile_steps + 1318000 * steps + 761 * inputs)
                        @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(8057541000 + 287100000 * waves + 204500000 * wave_steps + 2291000000 * steps + 3084 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1837900000 + 1338000000 * waves + 748300000 * wave_steps + 326200 * tiles + 968900 * tile_steps + 330 * outputs)
                        @mma_64x64x16_st2_la1_lb1 slots 132 cost(499800000 + 1216000000 * waves + 271400000 * wave_steps + 629500 * tiles + 131700 * tile_steps + 511300000 * steps + 5123 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1680000000 * waves + 437500000 * wave_steps + 742200 * tiles + 8450 * tile_steps + 691700000 * steps + 210 * outputs + 707 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(19564100000 + 67650000 * wave_steps + 2982000 * tiles + 2309000 * tile_steps + 8729000000 * steps + 576 * outputs + 787 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(711700000 + 828800000 * waves + 111600000 * wave_steps + 2001000 * tiles + 1250 * outputs + 5244 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(28044100000 + 580300000 * waves + 259900000 * wave_steps + 813600 * tiles + 137400 * tile_steps + 6560000000 * steps + 2236 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(525500000 * waves + 255000000 * wave_steps + 539800 * tiles + 4314000 * tile_steps + 10960000000 * steps + 681 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1580000000 + 24370000 * waves + 34780000 * wave_steps + 4018000 * tiles + 1988000 * tile_steps + 1167000000 * steps)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(141100000 * waves + 48440000 * wave_steps + 6781000 * tiles + 2183000 * tile_steps + 7672000000 * steps + 42 * outputs + 1050 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 1536 {
              gemm.range m * n * batch upto 524288 {
                gemm.range m upto 128 {
                  gemm.cheapest {
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3489000000 + 189300000 * waves + 450900000 * wave_steps + 53750 * tile_steps + 5853000 * steps + 18590 * outputs + 531 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(324000000 + 836200000 * waves + 256300000 * wave_steps + 691600 * tiles + 930000 * tile_steps + 111300000 * steps + 804 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(608500000 * waves + 334100000 * wave_steps + 5446000 * tiles + 710300 * tile_steps + 4686 * outputs + 587 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3407000000 + 1417000000 * waves + 236700000 * wave_steps + 6533000 * tiles + 11280 * tile_steps + 7777 * outputs + 1117 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1228000000 + 358300000 * waves + 218200000 * wave_steps + 7107000 * tiles + 555400 * tile_steps + 79990000 * steps + 4329 * outputs + 168 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(783000000 + 1366000000 * waves + 290100000 * wave_steps + 5784000 * tiles + 1034000 * tile_steps + 147100000 * steps + 2202 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(391000000 + 737400000 * waves + 280400000 * wave_steps + 3239000 * tiles + 379700 * tile_steps + 31130000 * steps + 2099 * outputs + 1040 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1429000000 * waves + 361900000 * wave_steps + 705800 * tile_steps + 19960000 * steps + 2562 * outputs + 388 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3108000000 + 1948000000 * waves + 284800000 * wave_steps + 3933000 * tiles + 377900 * tile_steps + 10524 * outputs + 256 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1670000000 + 1270000000 * waves + 296900000 * wave_steps + 1088000 * tiles + 112300 * tile_steps + 101900000 * steps)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1590000000 + 994500000 * waves + 387700000 * wave_steps + 409400 * tiles + 676600 * tile_steps + 93990000 * steps + 1956 * outputs + 489 * inputs)
                  }
                }
              } otherwise {
                gemm.range batch upto 3 {
                  gemm.range n upto 6144 {
                    gemm.range m upto 2048 {
                      gemm.range m * n * batch upto 786432 {
                        gemm.cheapest {
                          @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(70900000 + 173700000 * waves + 37660000 * wave_steps + 608400 * tiles + 17850 * tile_steps + 19770000 * steps + 393 * outputs + 19 * inputs)
                          @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(116700000 * waves + 24480000 * wave_steps + 48100 * tile_steps + 12440000 * steps + 182 * inputs)
                          @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(363300000 + 185800000 * waves + 23270000 * wave_steps + 318100 * tiles + 64330 * tile_steps + 6300000 * steps + 791 * outputs)
                          @mma_64x64x16_st3_la1_lb1 slots 132 cost(158200000 + 70970000 * waves + 30640000 * wave_steps + 178100 * tiles + 35050 * tile_steps + 1822000 * steps + 301 * outputs + 33 * inputs)
                          @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(95000000 + 165700000 * waves + 34300000 * wave_steps + 270 * tile_steps + 14200000 * steps + 128 * outputs + 86 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(82000000 + 221000000 * waves + 47980000 * wave_steps + 66000 * tile_steps + 1716000 * steps + 72 * outputs + 2 * inputs)
                          @mma_64x64x16_st3_la1_lb1 slots 132 cost(101700000 + 148300000 * waves + 26230000 * wave_steps + 52240 * tiles + 37710 * tile_steps + 6971000 * steps)
                          @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(121400000 * waves + 37510000 * wave_steps + 235000 * tiles + 4353 * tile_steps + 10220000 * steps + 176 * outputs + 74 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.range k upto 192 {
                        gemm.cheapest {
                          @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(30030000 + 344400000 * waves + 36690000 * wave_steps + 557 * tiles + 22730000 * steps + 164 * outputs)
                          @mma_64x64x16_st2_la1_lb1 slots 132 cost(124200000 + 149300000 * waves + 29430000 * wave_steps + 8329 * tiles + 12610 * tile_steps + 4107000 * steps + 359 * inputs)
                          @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(248600000 * waves + 29200000 * wave_steps + 17480 * tiles + 4723 * tile_steps + 38080000 * steps + 103 * outputs + 57 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(84650000 * waves + 46410000 * wave_steps + 13960 * tiles + 98380 * tile_steps + 5581000 * steps + 35 * outputs + 1 * inputs)
                          @mma_64x64x16_st3_la1_lb1 slots 132 cost(118200000 + 16920000 * waves + 30660000 * wave_steps + 112000 * tiles + 3407 * tile_steps + 243100 * steps + 106 * outputs + 71 * inputs)
                          @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(51200000 + 80410000 * waves + 34200000 * wave_steps + 134300 * tiles + 56570 * tile_steps + 10940000 * steps)
                        }
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(107900000 * waves + 45930000 * wave_steps + 82790 * tiles + 89430 * tile_steps + 5451000 * steps + 110 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(164200000 + 127200000 * waves + 26110000 * wave_steps + 60490 * tiles + 29550 * tile_steps + 5705000 * steps + 4 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(178400000 + 40880000 * waves + 39180000 * wave_steps + 662800 * tiles + 8745 * tile_steps + 54 * outputs + 38 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(881800000 * waves + 488000000 * wave_steps + 2040000 * tiles + 641600 * tile_steps + 115000000 * steps + 1472 * outputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3813300000 + 67580000 * waves + 192000000 * wave_steps + 3157000 * tile_steps + 16920000 * steps + 5821 * outputs + 499 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(9975300000 + 256200000 * waves + 150100000 * wave_steps + 1169000 * tiles + 2229000 * tile_steps + 312 * outputs + 212 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(692300000 + 200200000 * waves + 236700000 * wave_steps + 6596000 * tiles + 579000 * tile_steps + 152700000 * steps + 272 * outputs + 486 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(972300000 + 1170000000 * waves + 360000000 * wave_steps + 4101000 * tiles + 395100 * tile_steps + 98810000 * steps + 125 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1572864 {
                gemm.range m * n * batch upto 524288 {
                  gemm.cheapest {
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(10120000000 + 420000000 * waves + 569800000 * wave_steps + 11480000 * tiles + 83590 * tile_steps + 237500000 * steps)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2784000000 + 1142000000 * waves + 392500000 * wave_steps + 10670000 * tiles + 267200 * tile_steps + 401800000 * steps + 65710 * outputs + 4 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2134000000 * waves + 364700000 * wave_steps + 2485000 * tiles + 813200 * tile_steps + 74970000 * steps + 3914 * outputs + 236 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2122000000 + 1952000000 * waves + 297900000 * wave_steps + 11900000 * tiles + 129000 * tile_steps + 29110 * outputs + 497 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4324000000 + 2620000000 * waves + 293300000 * wave_steps + 7261000 * tiles + 98650000 * steps + 24140 * outputs + 399 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6183000000 + 2118000000 * waves + 258800000 * wave_steps + 10520000 * tiles + 49110 * tile_steps + 200700000 * steps + 19460 * outputs + 555 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(2772000000 + 4039000000 * waves + 267100000 * wave_steps + 16900 * tile_steps + 146300000 * steps + 457 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1549000000 + 2292000000 * waves + 315500000 * wave_steps + 8304000 * tiles + 566300 * tile_steps + 186700000 * steps + 17940 * outputs + 189 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(3625800000 + 5777000000 * waves + 544000000 * wave_steps + 360600 * tile_steps + 5158000 * steps + 25316 * outputs + 641 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1997800000 + 5598000000 * waves + 421500000 * wave_steps + 1208000 * tiles + 811200 * tile_steps + 296900000 * steps)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6125800000 + 420700000 * waves + 415500000 * wave_steps + 7752000 * tiles + 119800 * tile_steps + 401200000 * steps + 24826 * outputs + 193 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(16496800000 + 2373000000 * waves + 262100000 * wave_steps + 4319000 * tiles + 481500 * tile_steps + 65870000 * steps + 2307 * outputs + 901 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(7097800000 + 3249000000 * waves + 295600000 * wave_steps + 9508000 * tiles + 185600 * tile_steps + 24170000 * steps + 6199 * outputs + 886 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(966400000 * waves + 264000000 * wave_steps + 16060000 * tiles + 268600 * tile_steps + 3913000 * steps + 28946 * outputs + 1458 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(5888800000 + 3863000000 * waves + 306400000 * wave_steps + 19200000 * tiles + 415000 * tile_steps + 42800000 * steps + 2608 * outputs + 284 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(984800000 + 7036000000 * waves + 349900000 * wave_steps + 13100000 * tiles + 459200 * tile_steps + 151000000 * steps + 10396 * outputs + 176 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(3404000000 * waves + 498200000 * wave_steps + 24440000 * tiles + 558000 * tile_steps + 250000000 * steps + 14370 * outputs + 493 * inputs)
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(6482000000 + 16290000000 * waves + 530800000 * wave_steps + 2064000 * tiles + 564000 * tile_steps + 13280000 * steps + 538 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(109802000000 + 406400000 * waves + 480100000 * wave_steps + 3131000 * tiles + 408600 * tile_steps + 1403000000 * steps + 14490 * outputs + 375 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(49622000000 + 1100000000 * waves + 447700000 * wave_steps + 9237000 * tiles + 163700 * tile_steps + 310600000 * steps + 14910 * outputs + 50 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(2127000000 + 4056000000 * waves + 342000000 * wave_steps + 22090000 * tiles + 83920 * tile_steps + 4761000 * steps + 6415 * outputs + 295 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(15192000000 + 10030000000 * waves + 373600000 * wave_steps + 4823000 * tiles + 729300 * tile_steps + 61600000 * steps + 138 * outputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(352502000000 + 130400000 * waves + 105500000 * wave_steps + 988300 * tiles + 13780 * tile_steps + 21870000000 * steps + 62710 * outputs + 1125 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(232202000000 + 136700000 * waves + 107400000 * wave_steps + 1035000 * tiles + 20660 * tile_steps + 14900000000 * steps + 65640 * outputs + 1735 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_TT version 1 problem <f64, f64, f64, TT> device <"NVIDIA H100 80GB HBM3", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x128_im2_in1_la2 tile [16, 1, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1_la2 tile [16, 1, 128] split_k 16 requires (k mod 2 == 0 and ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2_lb2 tile [1, 16, 128] requires (n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 2}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_sl2 tile [64, 16, 16] split_k 64 requires (k mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [165, 1432, 6271] -> @mma_64x64x16_sk3_f1_st3_la1_lb1
        [213, 5357, 195] -> @mma_64x64x16_st2_la1_lb1
        [283, 2549, 3] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [2181, 3283, 203] -> @mma_64x64x16_st3_la1_lb1
        [3191, 1698, 117] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [4024, 905, 57] -> @mma_128x64x16_wm64_st3_la1_lb1
        [7639, 70, 678] -> @mma_64x64x16_st3_la1_lb1
        [9945, 149, 30] -> @mma_128x64x16_wm64_st3_la1_lb1
      }
      gemm.range m * n * batch upto 16384 {
        gemm.range k upto 768 {
          gemm.range k upto 96 {
            gemm.range n mod 2 upto 0 {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(2880000 + 3089000 * waves + 7076000 * wave_steps + 41020 * tile_steps + 5839000 * steps + 81 * outputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4215000 * waves + 4828000 * wave_steps + 4472 * tile_steps + 3625000 * steps + 113 * inputs)
                @skinny_1x16x128_im1_in2_lb2 slots 132 cost(5950000 + 1677000 * waves + 701500 * wave_steps + 15950 * tiles + 9987 * tile_steps + 676800 * steps + 642 * outputs + 17 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(5230000 + 6847000 * waves + 3655000 * wave_steps + 29530 * tiles + 44800 * tile_steps + 7052000 * steps + 97 * outputs)
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4847000 * waves + 2962000 * wave_steps + 5772 * tiles + 42410 * tile_steps + 6463000 * steps + 401 * outputs + 56 * inputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(6960000 + 2434000 * waves + 892400 * wave_steps + 18230 * tiles + 16130 * tile_steps + 701000 * steps + 23 * inputs)
              }
            }
          } otherwise {
            gemm.range n upto 16 {
              gemm.range m * n * batch upto 4096 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(277700000 + 11200000 * waves + 25460000 * wave_steps + 131700 * tiles + 26500 * tile_steps + 31840000 * steps + 834 * outputs + 150 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(70600000 + 82000000 * waves + 62070000 * wave_steps + 629000 * tiles + 1438000 * steps + 27900 * outputs)
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(133500000 + 35260000 * waves + 29500000 * wave_steps + 5 * tiles + 24060000 * steps + 17 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(47500000 + 9316000 * waves + 19120000 * wave_steps + 58510 * tiles + 38200 * tile_steps + 7164000 * steps + 30820 * outputs + 271 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(8434000 * waves + 13070000 * wave_steps + 68290 * tiles + 113500 * tile_steps + 5358000 * steps + 20490 * outputs + 232 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(296000000 + 166100000 * waves + 442700000 * wave_steps + 281100 * tile_steps + 113600000 * steps + 27550 * outputs + 466 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2137000000 + 367700000 * waves + 638900000 * wave_steps + 3196000 * tiles + 1127000 * tile_steps + 691000 * steps + 31450 * outputs + 1893 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1507000000 + 289100000 * waves + 583900000 * wave_steps + 8828000 * tiles + 31740 * tile_steps + 15750000 * steps + 41110 * outputs + 487 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4064000000 + 715300000 * waves + 365000000 * wave_steps + 5954000 * tiles + 47780 * outputs + 42 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1620000000 + 445400000 * waves + 486700000 * wave_steps + 3928000 * tiles + 188000 * tile_steps + 17680000 * steps + 51350 * outputs)
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(673000000 + 30220000 * waves + 295300000 * wave_steps + 904400 * tile_steps + 299100000 * steps)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(359600 * waves + 234700000 * wave_steps + 119100 * tiles + 777300 * tile_steps + 129700000 * steps + 40 * outputs + 1402 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 2048 {
                gemm.cheapest {
                  @skinny_1x16x128_im1_in2 slots 132 cost(17000000 + 3855000 * waves + 28910000 * wave_steps + 388100 * tiles + 85590 * tile_steps + 20410000 * steps + 19115 * outputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(26850000 * wave_steps + 7813 * tiles + 36270 * tile_steps + 19820000 * steps + 84 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(95000000 + 23020000 * waves + 2627000 * wave_steps + 26850 * tiles + 26850 * tile_steps + 12410000 * steps + 59885 * outputs + 91 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(303500000 + 7861000 * waves + 36830000 * wave_steps + 104500 * tiles + 128800 * tile_steps + 24730000 * steps + 15190 * outputs + 263 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(65100000 + 47600000 * waves + 41490000 * wave_steps + 156400 * tiles + 52770 * tile_steps + 5907000 * steps + 93 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(357900000 + 78540000 * waves + 76280000 * wave_steps + 90520 * tiles + 77 * tile_steps + 6963000 * steps + 2 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(25300000 + 125300000 * waves + 65760000 * wave_steps + 724600 * tiles + 193000 * tile_steps + 7446000 * steps + 1856 * outputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(30000000 + 1583000 * waves + 27930000 * wave_steps + 110100 * tile_steps + 6635000 * steps + 5710 * outputs + 154 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(1687000 * waves + 25550000 * wave_steps + 31630 * tiles + 147700 * tile_steps + 4438 * outputs + 99 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m upto 48 {
            gemm.range m * n * batch upto 96 {
              gemm.cheapest {
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(263000000 + 28530000 * wave_steps + 32900 * tile_steps + 17300000 * steps + 1583912 * outputs + 175 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(218600000 + 14130000 * waves + 28770000 * wave_steps + 126600 * tiles + 73300 * tile_steps + 15450000 * steps + 923412 * outputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(3546000 * waves + 18960000 * wave_steps + 108300 * tiles + 50460 * tile_steps + 14320000 * steps + 295 * inputs)
              }
            } otherwise {
              gemm.range m upto 2 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3389000000 * waves + 214000000 * wave_steps + 836000 * tiles + 1559000 * tile_steps + 7460000 * steps + 598 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(972500000 + 10310000 * waves + 425000000 * wave_steps + 80090 * tiles + 839400 * outputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(3498500000 + 154600000 * waves + 263300000 * wave_steps + 2081000 * tiles + 16770 * tile_steps + 78120000 * steps + 193700 * outputs + 1300 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(3061500000 + 243800000 * waves + 252300000 * wave_steps + 632100 * tiles + 97030000 * steps + 28540 * outputs + 1217 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(472500000 + 131900000 * waves + 123300000 * wave_steps + 1216000 * tiles + 811000 * tile_steps + 103700000 * steps + 2014000 * outputs + 1163 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3104000000 + 322500000 * waves + 305900000 * wave_steps + 4981000 * tiles + 141300 * tile_steps + 91920000 * steps + 221300 * outputs + 917 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1225000000 + 1023000000 * waves + 388500000 * wave_steps + 2775000 * tiles + 381000 * tile_steps + 14670000 * steps)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3580000000 + 606700000 * waves + 622200000 * wave_steps + 406300 * tiles + 618800 * tile_steps + 141200000 * steps + 27420 * outputs + 418 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2841000000 + 26280000 * waves + 393200000 * wave_steps + 157500 * tiles + 446800 * tile_steps + 145100000 * steps + 736400 * outputs + 368 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(2385000000 + 33150000 * waves + 406700000 * wave_steps + 166400 * tiles + 129500 * tile_steps + 1031000 * outputs + 286 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(284100000 * waves + 337000000 * wave_steps + 138 * tile_steps + 89090000 * steps + 17050 * outputs + 1038 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(284000000 + 44080000 * waves + 290900000 * wave_steps + 608500 * tiles + 645300 * tile_steps + 4364000 * steps + 1632000 * outputs + 80 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(6107000000 + 481500000 * waves + 247900000 * wave_steps + 77480000 * steps + 1619000 * outputs + 1625 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 384 {
              gemm.range n upto 16 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4039000000 + 318800000 * waves + 261500000 * wave_steps + 1972000 * tiles + 505200 * tile_steps + 76290000 * steps + 191200 * outputs + 1310 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4346000000 + 1110000000 * waves + 454700000 * wave_steps + 14780000 * tiles + 147900 * tile_steps + 134100000 * steps + 453 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(3946000000 + 28320000 * waves + 424500000 * wave_steps + 201300 * tiles + 419400 * tile_steps + 368800000 * steps + 463400 * outputs + 464 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(2367000000 + 22320000 * waves + 436700000 * wave_steps + 121900 * tiles + 84500 * tile_steps + 139500000 * steps + 637000 * outputs + 445 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(830000000 + 73700000 * waves + 267400000 * wave_steps + 993800 * tiles + 35360 * tile_steps + 120300000 * steps + 455300 * outputs + 3975 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(78710000 * waves + 241700000 * wave_steps + 1122000 * tiles + 56340 * tile_steps + 142700000 * steps + 468800 * outputs + 3020 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(5600000000 + 648600000 * waves + 390200000 * wave_steps + 200900000 * steps + 827800 * outputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 6144 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3383000000 + 90380000 * waves + 185400000 * wave_steps + 194600000 * steps + 1812 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(21460000 * waves + 227800000 * wave_steps + 149000 * tiles + 842200 * tile_steps + 49960000 * steps + 103800 * outputs)
                    @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(7410000000 + 1222000000 * waves + 285300000 * wave_steps + 10390000 * tiles + 136600 * tile_steps + 42320000 * steps + 1041000 * outputs + 324 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(44950000 * waves + 27900000 * wave_steps + 304900 * tiles + 5932000 * steps + 29000 * outputs + 13 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(164700000 + 74980000 * waves + 56290000 * wave_steps + 144700 * tiles + 139100 * tile_steps + 4970000 * steps)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 3 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2218100000 + 1587000000 * waves + 568700000 * wave_steps + 17560000 * tiles + 5176 * tile_steps + 25010000 * steps + 777 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4848100000 + 996700000 * waves + 296700000 * wave_steps + 8890000 * tiles + 149200 * tile_steps + 138700000 * steps + 60430 * outputs + 1014 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5066000000 * waves + 492400000 * wave_steps + 37990000 * tiles + 99200 * tile_steps + 75080000 * steps + 11190 * outputs)
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(2581100000 + 227100000 * waves + 330300000 * wave_steps + 2055000 * tiles + 302700 * tile_steps + 147800000 * steps + 125700 * outputs + 180 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(3198100000 + 46650000 * waves + 18800000 * wave_steps + 425900 * tiles + 3133000 * tile_steps + 968200000 * steps + 407600 * outputs + 246 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(1315100000 + 45570000 * waves + 7429000 * wave_steps + 367600 * tiles + 2963000 * tile_steps + 604100000 * steps + 450600 * outputs + 194 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(3188100000 + 206200000 * waves + 295700000 * wave_steps + 1465000 * tiles + 273800 * tile_steps + 13190000 * steps + 2065000 * outputs + 617 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(427700000 * waves + 287700000 * wave_steps + 6660000 * tiles + 5330 * tile_steps + 183800 * steps + 265271 * outputs + 1862 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2321000000 + 1364000000 * waves + 583600000 * wave_steps + 5945000 * tiles + 732700 * tile_steps + 173700000 * steps + 7977 * outputs + 316 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2724000000 + 1348000000 * waves + 317900000 * wave_steps + 1789000 * tile_steps + 242000000 * steps)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(2375000000 + 66690000 * waves + 239000000 * wave_steps + 317000 * tiles + 80440 * tile_steps + 560000000 * steps + 707871 * outputs + 1271 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 131072 {
          gemm.range k upto 768 {
            gemm.range k upto 128 {
              gemm.range k upto 6 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(51480000 * waves + 11960000 * wave_steps + 179600 * tiles + 134700 * tile_steps + 1074000 * steps + 35 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(29100000 + 72260000 * waves + 14960000 * wave_steps + 73010 * tiles + 73010 * tile_steps + 10010000 * steps + 54 * inputs)
                }
              } otherwise {
                gemm.range n upto 24 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(187000000 + 114400000 * waves + 455100000 * wave_steps + 2488000 * tiles + 1646000 * tile_steps + 240700000 * steps + 8175 * outputs + 1613 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(448800000 * waves + 373700000 * wave_steps + 1629000 * tiles + 1746000 * tile_steps + 276000000 * steps)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(759000000 + 684700000 * waves + 572100000 * wave_steps + 126700 * tiles + 2437000 * tile_steps + 235500000 * steps + 5021 * outputs + 375 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(895000000 + 664800000 * waves + 592000000 * wave_steps + 1898000 * tiles + 1424000 * tile_steps + 228800000 * steps + 1616 * outputs + 396 * inputs)
                    @skinny_16x1x128_im2_in1_la2 slots 132 cost(568000000 + 32460000 * waves + 32460000 * wave_steps + 3187000 * tiles + 234200 * tile_steps + 886000000 * steps + 13812 * outputs + 566 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(31730000 * waves + 42480000 * wave_steps + 274300 * tile_steps + 21030000 * steps + 316 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5500000 + 20650000 * waves + 45720000 * wave_steps + 138600 * tiles + 15640000 * steps + 127 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 64 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(426000000 + 475400000 * waves + 350000000 * wave_steps + 2798000 * tiles + 96830000 * steps + 1093 * outputs + 392 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2494000000 + 227300000 * waves + 527300000 * wave_steps + 1474000 * tiles + 1216000 * tile_steps + 33850 * outputs + 1462 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(936000000 + 990400000 * waves + 381500000 * wave_steps + 2607000 * tiles + 1906000 * tile_steps + 1597000 * steps + 19530 * outputs + 751 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1049000000 + 157700000 * waves + 363500000 * wave_steps + 140300 * tiles + 157200 * tile_steps + 31550000 * steps + 46 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(654000000 + 511200000 * waves + 527500000 * wave_steps + 2006 * tiles + 132400 * tile_steps + 80720000 * steps + 238 * outputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3600000000 + 525700000 * waves + 380300000 * wave_steps + 2002000 * tiles + 155400 * tile_steps + 42490000 * steps + 10070 * outputs + 697 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(18410000 * waves + 997600 * wave_steps + 121600 * tiles + 2535000 * tile_steps + 1181000000 * steps + 48590 * outputs + 336 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(70090000 * waves + 383600000 * wave_steps + 3315000 * tiles + 130900000 * steps + 706 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1541000000 + 708100000 * waves + 711600000 * wave_steps + 4183000 * tiles + 434000 * tile_steps + 118300 * steps + 49358 * outputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(821000000 + 183400000 * waves + 550300000 * wave_steps + 6680000 * tiles + 1487000 * tile_steps + 47730000 * steps + 11748 * outputs + 1007 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3481000000 + 1416000000 * waves + 280500000 * wave_steps + 6540000 * tiles + 876000 * tile_steps + 1659000 * steps + 24028 * outputs + 76 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(554000000 + 393500000 * waves + 503300000 * wave_steps + 125900 * tile_steps + 95980000 * steps + 1063 * outputs + 264 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range k upto 2048 {
                gemm.range m * n * batch upto 49152 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3892500000 + 1537000000 * waves + 352200000 * wave_steps + 1439000 * tiles + 2647000 * tile_steps + 2501000 * steps + 14570 * outputs + 927 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2137500000 + 165200000 * waves + 700500000 * wave_steps + 3934000 * tiles + 487900 * tile_steps + 77370000 * steps + 37620 * outputs + 447 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5714500000 + 780000000 * waves + 415800000 * wave_steps + 7312000 * tiles + 6794 * tile_steps + 8420000 * steps + 923 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(482100000 * wave_steps + 263200 * tile_steps + 154300000 * steps + 45000 * outputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(218300000 + 185800000 * waves + 304300000 * wave_steps + 413100 * tiles + 136100 * tile_steps + 887200000 * steps + 14310 * outputs + 349 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(2971260000 + 39270000 * waves + 355200000 * wave_steps + 26580 * tile_steps + 59260000 * steps + 5 * outputs + 117 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(859660000 + 635900000 * wave_steps + 21120000 * tiles + 883500 * tile_steps + 39470000 * steps + 8508 * outputs + 226 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4568260000 + 480900000 * waves + 385300000 * wave_steps + 8987000 * tiles + 933300 * tile_steps + 13680 * outputs + 611 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1796000000 * waves + 452100000 * wave_steps + 61 * tiles + 135000000 * steps + 47 * outputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(8687260000 + 1326000000 * waves + 282800000 * wave_steps + 2301000 * tiles + 10610 * tile_steps + 29930000 * steps + 496 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(8475260000 + 754300000 * waves + 283100000 * wave_steps + 7064000 * tiles + 222500 * steps + 7211 * outputs + 711 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7061260000 + 863100000 * waves + 322400000 * wave_steps + 878500 * tiles + 826400 * tile_steps + 1843 * outputs + 478 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(4634000000 + 316800000 * waves + 480100000 * wave_steps + 4383000 * tiles + 957600 * tile_steps + 5271000 * steps + 45260 * outputs + 670 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2392000000 + 1250000000 * waves + 714200000 * wave_steps + 4623000 * tiles + 1743 * tile_steps + 35470000 * steps + 12450 * outputs + 108 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4417000000 + 2651000000 * waves + 334300000 * wave_steps + 8142000 * tiles + 246400 * tile_steps + 2132 * steps + 17130 * outputs + 416 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(71960 * waves + 444600000 * wave_steps + 83710 * tile_steps + 104500 * outputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2482000000 * waves + 291500000 * wave_steps + 167700 * tile_steps + 154000000 * steps + 436 * outputs + 663 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2564000000 + 2277000000 * waves + 261900000 * wave_steps + 78290 * tile_steps + 142600000 * steps + 133 * outputs + 1185 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5946000000 + 2898000000 * waves + 206000000 * wave_steps + 5352000 * tiles + 82070 * tile_steps + 111000000 * steps + 824 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(8205000000 + 1519000000 * waves + 230400000 * wave_steps + 8347000 * tiles + 34160 * tile_steps + 96420000 * steps + 5817 * outputs + 735 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 768 {
                gemm.range n upto 768 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1160000000 * waves + 286300000 * wave_steps + 6223000 * tiles + 68050 * tile_steps + 1023 * steps + 240200 * outputs + 607 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1904000000 + 1819000000 * waves + 523100000 * wave_steps + 2027000 * tiles + 664500 * tile_steps + 234500000 * steps + 8549 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1597000000 + 1736000000 * waves + 405000000 * wave_steps + 2735000 * tiles + 70070 * tile_steps + 129700000 * steps + 54800 * outputs + 31 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7488000000 + 385000000 * waves + 264800000 * wave_steps + 120100 * tiles + 6329 * tile_steps + 119500000 * steps + 860 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3997000000 + 1255000000 * waves + 281000000 * wave_steps + 946200 * tiles + 16810 * tile_steps + 128100000 * steps + 17610 * outputs + 675 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(61519000000 + 129800000 * waves + 7058000 * wave_steps + 984600 * tiles + 1223000 * tile_steps + 25810000000 * steps + 1094000 * outputs + 423 * inputs)
                  }
                  gemm.pick @mma_64x64x16_st3_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(339900000 * wave_steps + 144200 * tile_steps + 1308 * steps + 107558 * outputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(5170000000 + 544000000 * waves + 458300000 * wave_steps + 6270000 * tiles + 106700 * tile_steps + 287100000 * steps + 221358 * outputs + 343 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6154000000 + 2462000000 * waves + 366100000 * wave_steps + 18080000 * tiles + 691100 * tile_steps + 21590000 * steps + 16198 * outputs + 397 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(8815000000 + 1748000000 * waves + 252100000 * wave_steps + 126800000 * steps + 33968 * outputs + 766 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(10780000000 + 1838000000 * waves + 203000000 * wave_steps + 4698000 * tiles + 548700 * tile_steps + 210800000 * steps + 679 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(10100000000 + 26340000 * waves + 253100000 * wave_steps + 200100 * tiles + 84370 * tile_steps + 5859000000 * steps + 201058 * outputs + 578 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3067800000 + 2849000000 * waves + 538900000 * wave_steps + 37510000 * tiles + 123600 * tile_steps + 217772 * outputs + 938 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(9760800000 + 2377000000 * waves + 314100000 * wave_steps + 31990000 * tiles + 205400 * tile_steps + 109700000 * steps + 117872 * outputs + 907 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(10050800000 + 8165000000 * waves + 476400000 * wave_steps + 544600 * tile_steps + 58720000 * steps)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4560000000 * waves + 260400000 * wave_steps + 7764000 * tiles + 122400 * tile_steps + 132600000 * steps + 12912 * outputs + 1374 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3893800000 + 2943000000 * waves + 275500000 * wave_steps + 31420000 * tiles + 199400 * tile_steps + 71280000 * steps + 2640 * outputs + 1118 * inputs)
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(42470800000 + 349600000 * waves + 4028000 * wave_steps + 2547000 * tiles + 2011000 * tile_steps + 461500000 * steps + 158072 * outputs + 632 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 96 {
            gemm.range m * n * batch upto 524288 {
              gemm.range k upto 24 {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(39000000 + 54090000 * waves + 95550000 * wave_steps + 74580 * tiles + 225700 * tile_steps + 44160000 * steps + 234 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(19630000 * waves + 47780000 * wave_steps + 207800 * tiles + 88490 * tile_steps + 942500 * steps + 42 * outputs + 149 * inputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(31700000 + 23800000 * waves + 49270000 * wave_steps + 134200 * tiles + 168800 * tile_steps + 20750000 * steps + 122 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(22000000 + 43350000 * waves + 28470000 * wave_steps + 172200 * tiles + 32500 * tile_steps + 3692000 * steps + 153 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(37660000 * waves + 37070000 * wave_steps + 106300 * tiles + 133000 * tile_steps + 6948000 * steps + 424 * outputs + 47 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(85200000 + 51920000 * waves + 35270000 * wave_steps + 302100 * tiles + 3600 * tile_steps + 7205000 * steps + 24 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(69300000 + 104300000 * waves + 41500000 * wave_steps + 21810 * tile_steps + 179 * outputs + 53 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 16 {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1366000000 + 1070000000 * waves + 79690000 * wave_steps + 537400 * tiles + 537400 * tile_steps + 728300000 * steps + 948 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(342000000 + 319700000 * waves + 24640000 * wave_steps + 1711000 * tiles + 205800 * tile_steps + 18520000 * steps + 446 * outputs + 1318 * inputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(621800000 * waves + 49930000 * wave_steps + 449100 * tiles + 449100 * tile_steps + 238600000 * steps + 1544 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(409000000 + 521700000 * waves + 139200000 * wave_steps + 73750 * tiles + 1321000 * tile_steps + 12200000 * steps + 442 * outputs + 410 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(931000000 + 242600000 * waves + 94930000 * wave_steps + 213600 * tiles + 3028000 * tile_steps + 541700000 * steps + 1465 * outputs + 347 * inputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(781000000 + 602000000 * waves + 149100000 * wave_steps + 418600 * tiles + 1402000 * tile_steps + 105700000 * steps + 646 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(830200000 * waves + 332200000 * wave_steps + 763500 * tiles + 2071000 * tile_steps + 558 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 393216 {
              gemm.range k upto 1536 {
                gemm.range k upto 384 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(931000000 + 523900000 * waves + 321100000 * wave_steps + 358300 * tiles + 8913 * tile_steps + 21120000 * steps + 203 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(564400000 * waves + 418500000 * wave_steps + 5332000 * tiles + 366500 * tile_steps + 47400 * steps + 1590 * outputs + 180 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(840000000 + 773500000 * waves + 387000000 * wave_steps + 852900 * tiles + 34730 * tile_steps + 27240000 * steps + 663 * outputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(320000000 + 783900000 * waves + 519500000 * wave_steps + 1803000 * tiles + 444700 * tile_steps + 34650000 * steps + 844 * outputs + 162 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(4800000000 + 1912000000 * waves + 487800000 * wave_steps + 14520000 * tiles + 79440 * tile_steps + 38920000 * steps + 10630 * outputs + 1739 * inputs)
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(633400000 * waves + 331200000 * wave_steps + 2615000 * tiles + 389800 * tile_steps + 7161000 * steps + 5254 * outputs + 115 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1177000000 + 301600000 * waves + 333600000 * wave_steps + 87380 * tiles + 133000 * tile_steps + 40100000 * steps + 1 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1954000000 + 645900000 * waves + 466000000 * wave_steps + 1233 * tile_steps + 30630000 * steps + 382 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4104000000 + 816900000 * waves + 301200000 * wave_steps + 5823000 * tiles + 226800 * tile_steps + 7943000 * steps + 13350 * outputs + 391 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3978000000 + 339800000 * waves + 318800000 * wave_steps + 3658000 * tiles + 98990 * tile_steps + 21770 * outputs + 622 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1596000000 + 612900000 * waves + 393800000 * wave_steps + 50090000 * steps + 311 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1963000000 + 871600000 * waves + 435200000 * wave_steps + 16590000 * tiles + 137100 * tile_steps + 46480000 * steps + 1223 * outputs + 331 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 64 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(25130000000 + 1235000000 * waves + 471600000 * wave_steps + 9236000 * tiles + 30930 * tile_steps + 41220000 * steps + 53790 * outputs + 211 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3212000000 + 1639000000 * waves + 562300000 * wave_steps + 426600 * tile_steps + 169700000 * steps + 26860 * outputs + 145 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1625000000 + 995900000 * waves + 433400000 * wave_steps + 19130 * tiles + 67490 * tile_steps + 131200000 * steps + 242 * outputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(6820000000 + 2159000000 * waves + 304700000 * wave_steps + 1485000 * tiles + 4824 * tile_steps + 128000000 * steps + 10720 * outputs + 377 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(6338000000 + 1663000000 * waves + 290400000 * wave_steps + 11520000 * tiles + 189100 * tile_steps + 13010 * outputs + 706 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(3968000000 + 2995000000 * waves + 325800000 * wave_steps + 12330000 * tiles + 199200 * tile_steps + 17500000 * steps + 405 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(9038000000 + 2171000000 * waves + 225000000 * wave_steps + 11320000 * tiles + 74680 * tile_steps + 50640000 * steps + 67000 * outputs + 865 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(27020000 * waves + 153900000 * wave_steps + 207700 * tiles + 243400 * tile_steps + 80040000000 * steps + 185400 * outputs + 1089 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(5579000000 + 3348000000 * waves + 532300000 * wave_steps + 517500 * tiles + 73260 * tile_steps + 176000000 * steps + 2997 * outputs + 209 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1266000000 + 2694000000 * waves + 319500000 * wave_steps + 4293000 * tiles + 13830 * tile_steps + 38810000 * steps + 7318 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(485000000 + 1711000000 * waves + 380200000 * wave_steps + 14330000 * tiles + 426600 * tile_steps + 157900000 * steps + 28680 * outputs + 345 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(983000000 + 758100000 * waves + 453700000 * wave_steps + 1575 * tile_steps + 83080000 * steps + 128 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(761000000 + 2039000000 * waves + 278000000 * wave_steps + 8517000 * tiles + 140500000 * steps + 18070 * outputs + 486 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2335000000 * waves + 314900000 * wave_steps + 1328000 * tiles + 60590 * tile_steps + 698200 * steps + 27000 * outputs + 527 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(3097000000 + 1483000000 * waves + 297100000 * wave_steps + 2349000 * tiles + 58250 * tile_steps + 74230000 * steps + 27890 * outputs + 611 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2410000000 + 1076000000 * waves + 284000000 * wave_steps + 4643000 * tiles + 32900 * tile_steps + 102100000 * steps + 41620 * outputs + 643 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 2048 {
                gemm.range k upto 1536 {
                  gemm.range k upto 384 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1224000000 + 1067000000 * waves + 530400000 * wave_steps + 3312000 * tiles + 273500 * tile_steps + 93790000 * steps + 987 * outputs + 285 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1785000000 + 253100000 * waves + 281300000 * wave_steps + 1192000 * tiles + 38200 * tile_steps + 1124000 * steps + 1321 * outputs + 298 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(929000000 + 960400000 * waves + 348000000 * wave_steps + 2848000 * tiles + 289700 * tile_steps + 161600 * steps + 2080 * outputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(7242000 * waves + 351200000 * wave_steps + 441200 * tile_steps + 265700000 * steps + 2070 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(886000000 + 375000000 * waves + 296800000 * wave_steps + 4434000 * tiles + 367 * tile_steps + 89710000 * steps + 1537 * outputs + 466 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(544000000 + 977400000 * waves + 378100000 * wave_steps + 5734000 * tiles + 127400000 * steps + 1515 * outputs + 361 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3050300000 + 1589000000 * waves + 571300000 * wave_steps + 240800 * tile_steps + 33420000 * steps + 1618 * outputs)
                      @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1952300000 + 647300000 * waves + 297300000 * wave_steps + 3988000 * tiles + 37760 * tile_steps + 46 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3061300000 + 481700000 * waves + 280100000 * wave_steps + 435800 * tiles + 14210 * tile_steps + 18000000 * steps + 1352 * outputs + 70 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(832800000 * waves + 445500000 * wave_steps + 7373000 * tiles + 85710 * tile_steps + 2912 * outputs + 100 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(3142300000 + 293700000 * waves + 327900000 * wave_steps + 2087000 * tiles + 36650 * tile_steps + 42080000 * steps + 1945 * outputs + 22 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2879300000 + 1071000000 * waves + 429900000 * wave_steps + 2004000 * tiles + 13210 * tile_steps + 71280000 * steps + 1415 * outputs + 105 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 3072 {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(1748000000 + 2426000000 * waves + 560900000 * wave_steps + 281800 * tile_steps + 112200000 * steps + 8447 * outputs + 873 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(131000000 + 5920000000 * waves + 582200000 * wave_steps + 1012000 * tiles + 16990 * tile_steps + 122700000 * steps + 760 * outputs + 896 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1332000000 * waves + 298800000 * wave_steps + 200900 * tile_steps + 64620000 * steps)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(8659000000 + 4106000000 * waves + 387300000 * wave_steps + 14180000 * tiles + 3519 * outputs + 523 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(5038000000 + 1207000000 * waves + 301200000 * wave_steps + 3942000 * tiles + 25430 * tile_steps + 119900000 * steps + 12190 * outputs + 766 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(987900000 * waves + 290000000 * wave_steps + 3959000 * tiles + 70020 * tile_steps + 192800000 * steps + 16160 * outputs + 1073 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(7038000000 + 3631000000 * waves + 320200000 * wave_steps + 8124000 * tiles + 1489 * tile_steps + 7367000 * steps + 3775 * outputs + 1046 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(7840000000 + 3589000000 * waves + 456500000 * wave_steps + 45810 * tiles + 26270 * tile_steps + 38680000 * steps + 1298 * outputs + 586 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(14660000000 + 13260000000 * waves + 506900000 * wave_steps + 13300000 * tiles + 507200 * tile_steps + 61000000 * steps + 11114 * outputs + 394 * inputs)
                      @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(475400000 * waves + 503500000 * wave_steps + 3569000 * tiles + 471000 * tile_steps + 72524 * outputs + 400 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(21760000000 + 4200000000 * waves + 300700000 * wave_steps + 36750000 * tiles + 130800 * tile_steps + 2539 * outputs + 329 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5485000000 + 456200000 * wave_steps + 316900 * tile_steps + 44540000 * steps + 22304 * outputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(8060000000 + 4819000000 * waves + 322700000 * wave_steps + 6150000 * tiles + 110400 * tile_steps + 54720000 * steps + 9734 * outputs + 305 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(17040000000 + 3000000000 * waves + 300000000 * wave_steps + 4717000 * tiles + 317300 * tile_steps + 9899000 * steps + 8909 * outputs + 278 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4821000000 + 2173000000 * waves + 236900000 * wave_steps + 14230000 * tiles + 554800 * tile_steps + 89040000 * steps + 25574 * outputs + 489 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(5917000000 * waves + 478300000 * wave_steps + 1570000 * tiles + 192600 * tile_steps + 127800000 * steps + 330 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range k upto 1536 {
                  gemm.range m upto 192 {
                    gemm.range m upto 64 {
                      gemm.cheapest {
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2147000000 + 539000000 * waves + 240600000 * wave_steps + 1947000 * tiles + 250900 * tile_steps + 31710000 * steps)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(2567000000 + 519400000 * waves + 302300000 * wave_steps + 2520000 * tiles + 140300 * tile_steps + 3158000 * steps + 223 * outputs + 346 * inputs)
                        @skinny_1x16x128_im1_in2 slots 132 cost(21870000 * waves + 201400000 * wave_steps + 165400 * tiles + 109700 * tile_steps + 4244000000 * steps + 8251 * outputs + 810 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(2324000000 + 2337000000 * waves + 492900000 * wave_steps + 17940000 * tiles + 28920 * tile_steps + 9060 * outputs + 379 * inputs)
                        @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(4190000000 + 1420000000 * waves + 497800000 * wave_steps + 210600000 * steps + 1192 * outputs + 683 * inputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(612300000 * waves + 256700000 * wave_steps + 3246000 * tiles + 32250 * tile_steps + 88870000 * steps + 787 * outputs + 809 * inputs)
                        @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4509000000 + 1011000000 * waves + 282900000 * wave_steps + 10190000 * tiles + 10970 * outputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(397000000 + 507200000 * waves + 319800000 * wave_steps + 7523000 * tiles + 203300 * tile_steps + 76610000 * steps + 242 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(211000000 + 1882000000 * waves + 378900000 * wave_steps + 953 * tiles + 201200 * tile_steps + 114400000 * steps + 43 * outputs + 1076 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(421917000 + 95200000 * waves + 55520000 * wave_steps + 947500 * tiles + 4061 * tile_steps + 4663000 * steps + 79 * outputs + 23 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(366817000 + 54690000 * waves + 26830000 * wave_steps + 209400 * tiles + 9678 * tile_steps + 566800 * steps + 183 * outputs + 20 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(14420000 * waves + 33820000 * wave_steps + 634100 * tiles + 24040 * tile_steps + 35820000 * steps + 3 * outputs + 283 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(326217000 + 51100000 * waves + 29070000 * wave_steps + 977900 * tiles + 5460 * tile_steps + 12780000 * steps)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(398917000 + 72490000 * waves + 39220000 * wave_steps + 166700 * tiles + 4456 * tile_steps + 9584000 * steps + 208 * outputs + 83 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m upto 192 {
                    gemm.range m * n * batch upto 786432 {
                      gemm.cheapest {
                        @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(101300000000 + 777100000 * waves + 414100000 * wave_steps + 5841000 * tiles + 51380 * tile_steps + 1615000000 * steps + 91326 * outputs)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5587000000 + 3949000000 * waves + 280600000 * wave_steps + 195400 * tile_steps + 106600000 * steps + 6219 * outputs + 187 * inputs)
                        @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(25360000000 + 1080000000 * waves + 266300000 * wave_steps + 744900 * tiles + 337 * tile_steps + 170300000 * steps + 21586 * outputs + 360 * inputs)
                        @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(11620000000 + 1599000000 * waves + 274700000 * wave_steps + 13460000 * tiles + 311200 * tile_steps + 111100000 * steps + 17996 * outputs + 130 * inputs)
                        @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2473000000 * waves + 168700000 * wave_steps + 16200000 * tiles + 810800 * tile_steps + 27536 * outputs + 929 * inputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(3463000000 + 7943000000 * waves + 304300000 * wave_steps + 120800 * tile_steps + 58720000 * steps + 16706 * outputs + 503 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(78300000 + 7958000000 * waves + 434700000 * wave_steps + 1079 * tile_steps + 132900000 * steps + 992 * inputs)
                        @skinny_1x16x128_im1_in2 slots 132 cost(123800000000 + 248200000 * waves + 20710000 * wave_steps + 1881000 * tiles + 1378000 * tile_steps + 9767000000 * steps + 117766 * outputs + 1178 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(45890000000 + 7378000000 * waves + 549500000 * wave_steps + 28650000 * tiles + 183800 * tile_steps + 2835000 * steps + 120 * inputs)
                        @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(34800000000 + 7093000000 * waves + 444800000 * wave_steps + 54190000 * tiles + 488700 * tile_steps)
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(185800000 * waves + 241500000 * wave_steps + 3262000 * tiles + 307500 * tile_steps + 204600000 * steps + 11540 * outputs + 515 * inputs)
                        @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(7130000000 + 2686000000 * waves + 211300000 * wave_steps + 9877000 * tiles + 575400 * tile_steps + 265300000 * steps + 36670 * outputs + 238 * inputs)
                        @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(40720000000 + 1197000000 * waves + 200600000 * wave_steps + 7651000 * tiles + 334400 * tile_steps + 125900000 * steps + 37320 * outputs + 671 * inputs)
                        @mma_64x64x16_st3_la1_lb1 slots 132 cost(23710000000 + 5663000000 * waves + 300700000 * wave_steps + 2991000 * tiles + 329400 * tile_steps + 73 * outputs + 548 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(625300000 + 9176000000 * waves + 439800000 * wave_steps + 3004000 * tiles + 181600000 * steps + 510 * outputs + 621 * inputs)
                        @skinny_1x16x128_im1_in2 slots 132 cost(139200000000 + 910600000 * waves + 4274000 * wave_steps + 6907000 * tiles + 1182000 * tile_steps + 5418000000 * steps + 432200 * outputs + 969 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(2958830000 + 499100000 * waves + 52900000 * wave_steps + 3826000 * tiles + 3792 * tile_steps + 5785000 * steps + 1433 * outputs + 33 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1240000000 * waves + 52840000 * wave_steps + 33130 * tiles + 55080 * tile_steps + 15600000 * steps + 135 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(399730000 + 261500000 * waves + 29330000 * wave_steps + 1700000 * tiles + 9059 * tile_steps + 3882000 * steps + 621 * outputs + 6 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1331830000 + 228700000 * waves + 31160000 * wave_steps + 1139000 * tiles + 415 * tile_steps + 20060000 * steps + 1180 * outputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(1399830000 + 161100000 * waves + 28070000 * wave_steps + 1090000 * tiles + 18020 * tile_steps + 10360000 * steps + 2280 * outputs + 5 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1498830000 + 179000000 * waves + 22050000 * wave_steps + 808000 * tiles + 48460 * tile_steps + 3120 * outputs + 52 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1620830000 + 629200000 * waves + 39630000 * wave_steps + 869200 * tiles + 60940 * tile_steps + 2388000 * steps + 51 * outputs + 77 * inputs)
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
