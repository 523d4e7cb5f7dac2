module {
  gemm.library @f16_NN version 1 problem <f16, f16, f32, NN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg3 tile [192, 128, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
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
    gemm.solution @wgmma_64x48x64_st13 tile [64, 48, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 13, warpgroups = 1}
    gemm.solution @wgmma_64x80x64_st10 tile [64, 80, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x64x64_wg3_st6 tile [192, 64, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 3}
    gemm.solution @wgmma_192x96x64_wg3_st5 tile [192, 96, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_192x112x64_wg3_st5 tile [192, 112, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x176x64_wg2 tile [256, 176, 64] requires (m mod 8 == 0 and k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (m mod 8 == 0 and k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (m mod 2 == 0 and k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (m mod 2 == 0 and k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk4_f1_st16 tile [64, 32, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk8_f1_st16 tile [64, 32, 64] split_k 8 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk2_f1_st8 tile [64, 128, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x128x64_sk4_f1_st8 tile [64, 128, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk2_f1_st9 tile [64, 96, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x144x64_sk2_f1_wg2_st5 tile [128, 144, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 144) * batch <= 910) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x80x64_sk2_f1_wg2_st7 tile [128, 80, 64] split_k 2 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 80) * batch <= 1638) {family = "wgmma", fused = 1, residents = 1, stages = 7, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_sk4_f1_st8_re2 tile [64, 16, 64] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (m mod 8 == 0 and k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [2, 2033, 2] -> @skinny_1x16x256_im1
        [8, 408, 216, 60] -> @wgmma_64x128x64_st8
        [24, 984, 160, 118] -> @wgmma_64x128x64_st8
        [24, 19208, 4200] -> @wgmma_64x160x64_st6
        [32, 80, 448, 13] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [32, 11728, 104] -> @wgmma_64x128x64_st8
        [40, 42, 901] -> @skinny_1x16x256_im1
        [48, 1, 120] -> @skinny_16x1x256_in1
        [48, 176, 8, 94] -> @mma_64x64x32
        [64, 232, 8, 166] -> @mma_64x64x32
        [73, 73, 3] -> @skinny_16x1x256_in1
        [90, 110, 144] -> @skinny_16x1x256_in1
        [104, 1624, 2448] -> @wgmma_64x96x64_sk2_f1_st9
        [120, 312, 560, 76] -> @wgmma_128x112x64_wg2_st6
        [128, 4088, 640] -> @wgmma_64x112x64_st8
        [144, 2952, 1096] -> @wgmma_64x96x64_st9
        [176, 2872, 624] -> @wgmma_64x112x64_st8
        [344, 96, 992] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [368, 4616, 4816] -> @wgmma_128x128x64_wg2_st6
        [400, 7840, 3272] -> @wgmma_192x192x64_wg3
        [440, 2600, 4536] -> @wgmma_192x128x64_sk2_f1_wg3
        [480, 424, 976] -> @wgmma_64x80x64_st10
        [496, 1552, 1472] -> @wgmma_64x160x64_st6
        [592, 7792, 624] -> @wgmma_128x160x64_wg2_st5
        [608, 6816, 2560] -> @wgmma_128x144x64_wg2_st5
        [624, 8104, 1176] -> @wgmma_128x160x64_wg2_st5
        [720, 784, 4216] -> @wgmma_128x80x64_sk2_f1_wg2_st7
        [720, 1232, 5712] -> @wgmma_128x144x64_sk2_f1_wg2_st5
        [728, 3232, 8680] -> @wgmma_128x176x64_wg2_st5
        [744, 152, 2696] -> @wgmma_64x128x64_sk4_f1_st8
        [744, 4096, 4280] -> @wgmma_128x208x64_wg2
        [784, 440, 912] -> @wgmma_64x80x64_st10
        [824, 5672, 2928] -> @wgmma_128x160x64_wg2_st5
        [824, 10168, 5408] -> @wgmma_128x192x64_wg2
        [896, 3488, 8000] -> @wgmma_128x96x64_wg2_st6
        [912, 208, 5088] -> @wgmma_64x64x64_sk2_f1_st12
        [928, 1072, 728] -> @wgmma_128x80x64_wg2_st7
        [928, 6536, 1152] -> @wgmma_192x128x64_wg3
        [1008, 1192, 4496] -> @wgmma_128x96x64_wg2_st6
        [1040, 288, 976] -> @wgmma_64x80x64_st10
        [1048, 9664, 6168] -> @wgmma_192x160x64_wg3
        [1120, 152, 672] -> @wgmma_64x80x64_st10
        [1328, 192, 768] -> @wgmma_64x48x64_st13
        [1328, 5976, 200] -> @wgmma_192x112x64_wg3_st5
        [1360, 224, 7040] -> @wgmma_64x128x64_sk2_f1_st8
        [1536, 320, 5600] -> @wgmma_64x96x64_st9
        [1568, 3464, 1208] -> @wgmma_128x176x64_wg2_st5
        [1584, 3576, 4176] -> @wgmma_128x192x64_wg2
        [1608, 224, 328] -> @mma_64x64x32
        [1672, 312, 376] -> @wgmma_64x96x64_st9
        [1792, 7160, 672] -> @wgmma_128x256x64_wg2
        [2048, 348, 8960] -> @wgmma_64x112x64_st8
        [2080, 1160, 808] -> @wgmma_192x112x64_wg3_st5
        [2240, 518, 4224] -> @wgmma_128x80x64_wg2_st7
        [2272, 624, 4816] -> @wgmma_128x112x64_wg2_st6
        [2288, 488, 1928] -> @wgmma_128x80x64_wg2_st7
        [2304, 298, 9216] -> @wgmma_64x128x64_st8
        [2336, 1264, 8144] -> @wgmma_192x128x64_sk2_f1_wg3
        [2424, 5120, 12968] -> @wgmma_192x192x64_wg3
        [2728, 6144, 6584] -> @wgmma_192x192x64_wg3
        [2816, 157, 2560] -> @wgmma_64x112x64_st8
        [2816, 172, 11776] -> @wgmma_64x80x64_st10
        [3200, 182, 8064] -> @wgmma_64x112x64_st8
        [3320, 8328, 2816] -> @wgmma_256x176x64_wg2
        [3328, 150, 3328] -> @wgmma_64x112x64_st8
        [3712, 9720, 3384] -> @wgmma_256x160x64_wg2
        [3856, 248, 5168] -> @wgmma_128x144x64_sk2_f1_wg2_st5
        [5248, 872, 5024] -> @wgmma_128x160x64_wg2_st5
        [5272, 360, 712] -> @wgmma_128x160x64_wg2_st5
        [5848, 464, 7896] -> @wgmma_192x128x64_sk2_f1_wg3
        [5888, 757, 13056] -> @wgmma_192x192x64_wg3
        [6016, 144, 15360] -> @wgmma_128x144x64_sk2_f1_wg2_st5
        [6096, 136, 4392] -> @wgmma_128x144x64_sk2_f1_wg2_st5
        [6176, 240, 544] -> @wgmma_192x64x64_wg3_st6
        [7296, 64, 136] -> @mma_64x64x32_la2_lb2
        [7936, 56, 13568] -> @wgmma_64x112x64_st8
        [8112, 3992, 1880] -> @wgmma_256x176x64_wg2
        [8576, 81, 2048] -> @wgmma_128x96x64_wg2_st6
        [9152, 66, 6400] -> @wgmma_128x96x64_wg2_st6
        [9728, 403, 2304] -> @wgmma_128x144x64_wg2_st5
        [9984, 400, 4672] -> @wgmma_128x144x64_wg2_st5
        [10240, 132, 13568] -> @wgmma_192x96x64_wg3_st5
        [10496, 230, 3072] -> @wgmma_128x80x64_wg2_st7
        [12736, 398, 2816] -> @wgmma_128x80x64_wg2_st7
        [12864, 516, 3968] -> @wgmma_128x112x64_wg2_st6
        [12928, 2041, 5312] -> @wgmma_192x160x64_wg3
        [13824, 568, 4864] -> @wgmma_128x96x64_wg2_st6
        [14592, 342, 13056] -> @wgmma_256x176x64_wg2
        [14848, 157, 13568] -> @wgmma_128x176x64_wg2_st5
        [14912, 315, 3648] -> @wgmma_256x160x64_wg2
        [15872, 330, 5120] -> @wgmma_128x112x64_wg2_st6
        [18832, 19544, 168] -> @wgmma_128x208x64_wg2
        [20288, 379, 6656] -> @wgmma_128x128x64_wg2_st6
        [23168, 525, 3456] -> @wgmma_128x112x64_wg2_st6
        [27104, 4728, 232] -> @wgmma_256x192x64_wg2
        [28160, 648, 4096] -> @wgmma_128x224x64_wg2
        [38016, 313, 6912] -> @wgmma_192x160x64_wg3
      }
      gemm.range m * n * batch upto 196608 {
        gemm.range m * n * batch upto 32768 {
          gemm.range k upto 768 {
            gemm.range k upto 96 {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(280400000 + 109800000 * waves + 37420000 * wave_steps + 243400 * tiles + 228900 * tile_steps + 43630000 * steps + 4368 * outputs + 445 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(130500000 + 22560000 * waves + 3555000 * wave_steps + 612800 * tiles + 500000 * tile_steps + 3013000 * steps + 56 * outputs + 351 * inputs)
                @mma_64x64x32 slots 132 cost(112300000 * waves + 19740000 * wave_steps + 641200 * tiles + 627500 * tile_steps + 31170000 * steps + 774 * outputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(168400000 + 70870000 * waves + 22670000 * wave_steps + 115900 * tiles + 100400 * tile_steps + 1887000 * steps + 888 * outputs + 492 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(182600000 + 22930000 * waves + 13480000 * wave_steps + 321100 * tiles + 102700 * tile_steps + 6995000 * steps + 217 * outputs + 631 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(148800000 + 24400000 * waves + 12540000 * wave_steps + 359400 * tiles + 189500 * tile_steps + 44790 * steps + 141 * inputs)
                @tiled_64x64x16 slots 132 cost(114200000 + 60240000 * waves + 86270000 * wave_steps + 57110 * tiles + 273100 * tile_steps + 41100000 * steps + 4628 * outputs + 465 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(309400000 + 61250000 * waves + 10110000 * wave_steps + 334400 * tiles + 250000 * tile_steps + 4667000 * steps + 3851 * outputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(102000000 + 54490000 * waves + 49110000 * wave_steps + 63070 * tiles + 146400 * tile_steps + 28460000 * steps + 3688 * outputs + 5 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1800000 + 28820000 * waves + 24070000 * wave_steps + 120000 * tiles + 166300 * tile_steps + 1972 * outputs + 24 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(121300000 + 55430000 * waves + 31600000 * wave_steps + 237300 * tiles + 43920 * tile_steps + 3157000 * steps + 1097 * outputs + 5 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(69760000 * waves + 25480000 * wave_steps + 861900 * tiles + 2089 * tile_steps + 13270000 * steps + 828 * outputs)
                @skinny_16x1x256_in1 slots 132 cost(48800000 + 17210000 * wave_steps + 37000 * tiles + 323500 * tile_steps + 53040000 * steps + 26 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(1600000 + 15050000 * wave_steps + 125800 * tiles + 186200 * tile_steps + 83890000 * steps + 46 * inputs)
                @wgmma_64x16x64_st8_re2 slots 132 cost(99500000 + 42560000 * waves + 17590000 * wave_steps + 238800 * tiles + 2974000 * steps + 293 * outputs + 42 * inputs)
              }
            }
          } otherwise {
            gemm.range m mod 8 upto 0 {
              gemm.range m * n * batch upto 12288 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(4370000000 + 472400000 * waves + 375900000 * wave_steps + 7012000 * tiles + 945900 * tile_steps + 45690000 * steps + 197500 * outputs + 5 * inputs)
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(2673000000 + 339700000 * waves + 193700000 * wave_steps + 5100000 * tiles + 538600 * tile_steps + 1823000 * steps + 87910 * outputs + 393 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(993000000 + 203000000 * wave_steps + 1834000 * tile_steps + 88810000 * steps + 5077 * outputs + 263 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(3052000000 + 85980000 * waves + 7865000 * wave_steps + 1648000 * tiles + 3224000 * tile_steps + 237700000 * steps + 1486000 * outputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(3813000000 + 416700000 * waves + 122500000 * wave_steps + 5647000 * tiles + 725200 * tile_steps + 59290000 * steps + 32 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(4504000000 * waves + 136000000 * wave_steps + 2181000 * tiles + 1434 * tile_steps + 27520000 * steps + 70940 * outputs)
                  @wgmma_64x32x64_sk8_f1_st16 slots 132 cost(4385000000 + 680900000 * waves + 191800000 * wave_steps + 7864000 * tiles + 692400 * tile_steps + 176200 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(56592000000 + 3422000000 * waves + 3132000000 * wave_steps + 34780000 * tiles + 23710000 * tile_steps + 716200000 * steps + 190600 * outputs + 2763 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(17772000000 + 1152000000 * waves + 2149000000 * wave_steps + 13820000 * tile_steps + 417600000 * steps + 4561 * inputs)
                  @wgmma_192x64x64_wg3_st6 slots 132 cost(53670000000 * waves + 2604000000 * wave_steps + 19540000 * tile_steps + 204800000 * steps + 684600 * outputs + 12 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(35542000000 + 8126000000 * waves + 1161000000 * wave_steps + 34050000 * tiles + 10470000 * tile_steps + 240000000 * steps + 153000 * outputs + 423 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(28452000000 + 8941000000 * waves + 1228000000 * wave_steps + 18800000 * tiles + 4532000 * tile_steps + 445900000 * steps)
                  @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(55582000000 + 5714000000 * waves + 1590000000 * wave_steps + 7402000 * tiles + 8487000 * tile_steps + 269600000 * steps + 65400 * outputs + 592 * inputs)
                  @wgmma_64x32x64_sk8_f1_st16 slots 132 cost(44252000000 + 15450000000 * waves + 1544000000 * wave_steps + 63710000 * tiles + 4730000 * tile_steps + 460800 * outputs + 2068 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(60362000000 + 4650000000 * waves + 2182000000 * wave_steps + 50160000 * tiles + 7758000 * tile_steps + 412300000 * steps + 244300 * outputs + 585 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1596000000 + 670100000 * waves + 385500000 * wave_steps + 6171000 * tiles + 704400 * tile_steps + 104400000 * steps + 31510 * outputs + 158 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1561000000 + 428000000 * waves + 339700000 * wave_steps + 2781000 * tiles + 576300 * tile_steps + 231400000 * steps + 36240 * outputs + 330 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(541000000 + 244200000 * wave_steps + 21670000 * tiles + 776800 * tile_steps + 25900000 * steps + 101600 * outputs)
                @skinny_16x1x256_in1 slots 132 cost(1123000000 + 186800000 * waves + 216300000 * wave_steps + 2226000 * tiles + 1388000 * tile_steps + 214600000 * steps + 285200 * outputs + 39 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(835000000 + 197400000 * wave_steps + 1190000 * tiles + 2413000 * tile_steps + 6294000 * steps + 283700 * outputs + 70 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(119100000 * waves + 243100000 * wave_steps + 3373000 * tiles + 912700 * tile_steps + 208400000 * steps + 11580 * outputs + 148 * inputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(484000000 + 96470000 * waves + 234700000 * wave_steps + 822400 * tiles + 1299000 * tile_steps + 1782000 * steps + 258 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 1024 {
            gemm.range m mod 8 upto 0 {
              gemm.range k mod 8 upto 0 {
                gemm.cheapest {
                  @mma_64x64x32 slots 132 cost(243800000 * waves + 219400000 * wave_steps + 6867000 * tiles + 296100 * tile_steps + 124700000 * steps + 666 * outputs + 471 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(1534000000 + 255200000 * waves + 127700000 * wave_steps + 4102000 * tiles + 435800 * tile_steps + 383700 * steps + 2673 * outputs + 216 * inputs)
                  @wgmma_64x48x64_st13 slots 132 cost(2004000000 + 525100000 * waves + 159300000 * wave_steps + 7855000 * tiles + 57180 * tile_steps + 30590000 * steps + 537 * inputs)
                  @wgmma_64x80x64_st10 slots 132 cost(1357000000 + 756200000 * waves + 162400000 * wave_steps + 5108000 * tiles + 569200 * tile_steps + 139900000 * steps + 3413 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(421000000 + 520300000 * waves + 534400000 * wave_steps + 2107000 * tiles + 1124000 * tile_steps + 180300000 * steps + 10900 * outputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1424000000 + 253800000 * waves + 238600000 * wave_steps + 9802 * tiles + 301100 * tile_steps + 5210000 * steps + 2019 * outputs + 154 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(205400000 * wave_steps + 2587000 * tiles + 55390 * tile_steps + 118900000 * steps + 7 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(692000000 + 194100000 * waves + 419800000 * wave_steps + 882200 * tiles + 820500 * tile_steps + 472400000 * steps + 9698 * outputs + 665 * inputs)
                  @tiled_64x64x16 slots 132 cost(639000000 + 686300000 * waves + 420800000 * wave_steps + 722800 * tiles + 132700000 * steps + 30 * outputs + 1292 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(952000000 + 395200000 * waves + 599500000 * wave_steps + 311300 * tiles + 1310000 * tile_steps + 237000000 * steps + 10820 * outputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1218000000 + 260500000 * waves + 299800000 * wave_steps + 1657000 * tile_steps + 335800 * steps + 3986 * outputs + 63 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(263800000 * waves + 281300000 * wave_steps + 2692000 * tiles + 113600 * tile_steps + 160400000 * steps + 195 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1478000000 + 1156000000 * waves + 482500000 * wave_steps + 704600 * tiles + 698100 * tile_steps + 255800000 * steps + 2527 * outputs + 338 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1215000000 + 1446000000 * waves + 674400000 * wave_steps + 3806000 * tiles + 848400 * tile_steps + 275700000 * steps + 4770 * outputs + 122 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(791000000 + 26560000 * waves + 445500000 * wave_steps + 2039000 * tiles + 436800 * tile_steps + 806400000 * steps + 1088 * outputs + 1424 * inputs)
                @tiled_64x64x16 slots 132 cost(14000000 + 414700000 * waves + 637100000 * wave_steps + 415200000 * steps + 1318 * inputs)
              }
            }
          } otherwise {
            gemm.range m upto 1024 {
              gemm.range m * n * batch upto 98304 {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3784000000 + 482500000 * waves + 337800000 * wave_steps + 9728000 * tiles + 1791000 * tile_steps + 171900000 * steps + 7109 * outputs + 81 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3176000000 + 92300000 * waves + 250600000 * wave_steps + 18530000 * tiles + 307900 * tile_steps + 16210000 * steps + 3859 * outputs + 256 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(4261000000 + 679700000 * waves + 107000000 * wave_steps + 4908000 * tiles + 213600 * tile_steps + 16200000 * steps + 4559 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(1303000000 + 330000000 * waves + 143200000 * wave_steps + 357900 * tiles + 405600 * tile_steps + 27950000 * steps + 612 * inputs)
                    @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(4362000000 + 2060000000 * waves + 79120000 * wave_steps + 1050000 * tiles + 605400 * tile_steps + 71280 * steps + 11100 * outputs + 11 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3908000000 + 3228000000 * waves + 128600000 * wave_steps + 9574000 * tiles + 378900 * tile_steps + 8120 * outputs + 159 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(6938000000 * waves + 71790000 * wave_steps + 141000 * tile_steps + 133300000 * steps + 4564 * outputs + 243 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2236000000 + 732000000 * waves + 185400000 * wave_steps + 5898000 * tiles + 1765000 * tile_steps + 3308000 * steps + 51028 * outputs + 236 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3300000000 + 170600000 * waves + 352200000 * wave_steps + 1122000 * tile_steps + 203300000 * steps + 119 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1964000000 + 259500000 * waves + 284600000 * wave_steps + 155800 * tile_steps + 47030000 * steps + 2176 * outputs + 80 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(175600000 * wave_steps + 567800 * tiles + 619600 * tile_steps + 26540000 * steps + 33 * outputs + 520 * inputs)
                    @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(2988000000 + 1471000000 * waves + 135000000 * wave_steps + 8517000 * tiles + 13 * tile_steps + 66190 * steps + 4594 * outputs + 51 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3945000000 + 1436000000 * waves + 213800000 * wave_steps + 6895000 * tiles + 13380000 * steps + 1605 * outputs + 9 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1664000000 + 289300000 * waves + 232500000 * wave_steps + 7392000 * tiles + 6565000 * steps + 10598 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3989000000 + 346300000 * wave_steps + 3407000 * tiles + 1722000 * tile_steps + 259600000 * steps + 4094 * outputs + 186 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3371000000 + 322400000 * waves + 206600000 * wave_steps + 6101000 * tiles + 1118000 * tile_steps + 1613000 * steps + 1242 * outputs + 165 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5886000000 + 2507000000 * waves + 149000000 * wave_steps + 17120000 * tiles + 1037000 * tile_steps + 6224000 * steps + 3122 * outputs + 94 * inputs)
                  @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(5828000000 + 3888000000 * waves + 198000000 * wave_steps + 10150000 * tiles + 2738000 * steps + 13860 * outputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(1814000000 + 111800000 * wave_steps + 8159000 * tiles + 423600 * tile_steps + 21920000 * steps + 370 * inputs)
                  @wgmma_64x48x64_st13 slots 132 cost(3113000000 * waves + 179700000 * wave_steps + 425600 * tile_steps + 28900000 * steps + 455 * inputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4245000000 + 2359000000 * waves + 152100000 * wave_steps + 5221000 * tiles + 342000 * tile_steps + 14740000 * steps + 1700 * outputs + 438 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4987000000 + 2224000000 * waves + 144600000 * wave_steps + 7280000 * tiles + 6804 * outputs + 194 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 2048 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2141000000 + 111200000 * waves + 275900000 * wave_steps + 903400 * tiles + 1455000 * tile_steps + 44295 * outputs + 292 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2122000000 + 182800000 * waves + 219700000 * wave_steps + 2201000 * tiles + 713100 * tile_steps + 5532000 * steps + 1649 * outputs + 145 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3331000000 + 1534000000 * waves + 242300000 * wave_steps + 8531000 * tiles + 358500 * tile_steps + 281900 * steps + 8023 * outputs + 128 * inputs)
                  @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(3164000000 + 3142000000 * waves + 112900000 * wave_steps + 1388000 * tiles + 104500000 * steps + 22275 * outputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(814900000 * waves + 103200000 * wave_steps + 164200 * tile_steps + 64670000 * steps)
                  @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(892000000 + 1667000000 * waves + 154400000 * wave_steps + 5411000 * tiles + 303800 * tile_steps + 25660000 * steps + 12825 * outputs + 51 * inputs)
                  @wgmma_64x48x64_st13 slots 132 cost(1585000000 + 146200000 * wave_steps + 359600 * tile_steps + 21210000 * steps + 353 * outputs + 113 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1786000000 + 2372000000 * waves + 95110000 * wave_steps + 9418000 * tiles + 113700 * tile_steps + 90320000 * steps + 16775 * outputs + 33 * inputs)
                }
              } otherwise {
                gemm.range m mod 64 upto 0 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(130781000000 + 5281000000 * waves + 46840000000 * steps + 7868 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(11251000000 + 18370000000 * waves + 2130000000 * wave_steps + 52750000 * tiles + 22880000 * tile_steps + 338000000 * steps + 56150 * outputs + 341 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(3407000000 * waves + 699300000 * wave_steps + 59020000 * tiles + 4719000 * tile_steps + 252500 * outputs + 2602 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(4705000000 + 3008000000 * waves + 718700000 * wave_steps + 96040000 * tiles + 2587000 * tile_steps + 247400000 * steps + 20550 * outputs + 1920 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(8051000000 + 11690000000 * waves + 692000000 * wave_steps + 119300000 * tiles + 3951000 * tile_steps + 213400 * outputs + 2714 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(23901000000 + 12980000000 * waves + 723500000 * wave_steps + 79700000 * tiles + 8905000 * tile_steps + 132800 * outputs + 1569 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(2393000000 + 10740000000 * waves + 1145000000 * wave_steps + 6483000 * tiles + 3180000 * tile_steps + 392800000 * steps + 27320 * outputs + 1508 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(35641000000 + 7913000000 * waves + 969700000 * wave_steps + 72890000 * tiles + 16230000 * tile_steps + 137800000 * steps + 42540 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(40850000000 + 7693000000 * waves + 4200000000 * wave_steps + 62450000 * tiles + 2703000 * tile_steps + 582130 * outputs + 3717 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(956100000 * waves + 2502000000 * wave_steps + 63500000 * tiles + 26100000 * tile_steps + 2344000000 * steps + 51430 * outputs + 3721 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(7312000000 + 2604000000 * waves + 1735000000 * wave_steps + 21770000 * tiles + 1699000 * tile_steps + 684800000 * steps + 194130 * outputs + 3281 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(36580000000 + 3718000000 * wave_steps + 2662000000 * steps + 394230 * outputs + 3932 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(3701000000 + 22890000000 * waves + 2444000000 * wave_steps + 4784000 * tiles + 29260000 * tile_steps + 748900000 * steps + 98430 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(8696000000 + 7678000000 * waves + 1022000000 * wave_steps + 3059000 * tiles + 1682000 * tile_steps + 335100000 * steps + 74630 * outputs + 2241 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(29820000000 + 6264000000 * waves + 1151000000 * wave_steps + 17800000 * tiles + 1513000 * tile_steps + 51330000 * steps + 3212 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(25480000000 + 12360000000 * waves + 1864000000 * wave_steps + 12830000 * tiles + 12460000 * tile_steps + 24770000 * steps + 134230 * outputs + 532 * inputs)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 786432 {
          gemm.range k upto 2048 {
            gemm.range m mod 8 upto 0 {
              gemm.range k upto 768 {
                gemm.range k mod 8 upto 0 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(328100000 * waves + 191200000 * wave_steps + 2320000 * tiles + 591500 * tile_steps + 17780000 * steps + 1525 * outputs + 503 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(1862000000 + 408100000 * waves + 325300000 * wave_steps + 5637000 * tiles + 718500 * tile_steps + 44840000 * steps + 1141 * outputs + 27 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1597000000 + 941300000 * waves + 262200000 * wave_steps + 2548000 * tiles + 304200 * tile_steps + 59080000 * steps + 96 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1393000000 + 992400000 * waves + 306000000 * wave_steps + 3208000 * tiles + 243600 * tile_steps + 49260000 * steps + 1020 * outputs + 10 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(1979000000 + 67420000 * waves + 154500000 * wave_steps + 2044000 * tiles + 353900 * tile_steps + 84960000 * steps + 1118 * outputs)
                    @wgmma_64x80x64_st10 slots 132 cost(1235000000 + 797100000 * waves + 191300000 * wave_steps + 3824000 * tiles + 454700 * tile_steps + 320 * outputs + 102 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1349000000 + 1029000000 * waves + 228500000 * wave_steps + 3053000 * tiles + 18 * tile_steps + 73230000 * steps + 98 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1369000000 + 275500000 * waves + 186700000 * wave_steps + 492200 * tiles + 1216000 * tile_steps + 11930000 * steps + 645 * outputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(425400000 * waves + 168200000 * wave_steps + 850500 * tile_steps + 43900000 * steps + 216 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1674000000 + 885900000 * waves + 565400000 * wave_steps + 1307000 * tiles + 512600 * tile_steps + 93860000 * steps + 1039 * outputs + 76 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2117000000 + 1108000000 * waves + 738400000 * wave_steps + 470600 * tiles + 313200 * tile_steps + 235500000 * steps + 298 * outputs + 1 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(802000000 + 95770000 * waves + 289700000 * wave_steps + 14680 * tiles + 734800 * tile_steps + 706700000 * steps + 3721 * outputs + 839 * inputs)
                    @tiled_64x64x16 slots 132 cost(134000000 + 359400000 * waves + 385300000 * wave_steps + 1082000 * tiles + 1984000 * tile_steps + 29000000 * steps + 2461 * outputs + 136 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 2048 {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(236000000 + 39420000 * waves + 186100000 * wave_steps + 7311000 * tiles + 583800 * tile_steps + 56000000 * steps + 211 * outputs + 141 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(599000000 + 38410000 * waves + 333400000 * wave_steps + 229500 * tiles + 1394000 * tile_steps + 143300000 * steps + 4241 * outputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1094000000 + 1584000000 * waves + 222000000 * wave_steps + 3144000 * tiles + 343300 * tile_steps + 29670000 * steps + 411 * outputs + 59 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(2574000000 * waves + 256100000 * wave_steps + 4976000 * tiles + 393700 * tile_steps + 30350000 * steps + 877 * outputs + 49 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(315000000 + 657100000 * waves + 134100000 * wave_steps + 4144000 * tiles + 270700 * tile_steps + 1157 * outputs + 67 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(1243000000 + 930200000 * waves + 176100000 * wave_steps + 1005000 * tiles + 119600 * tile_steps + 7820000 * steps + 33 * outputs + 165 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1515000000 + 1189000000 * waves + 186900000 * wave_steps + 200500 * tile_steps + 41340000 * steps + 95 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(41122000000 + 3377000000 * wave_steps + 124400000 * tiles + 12170000 * tile_steps + 1430000000 * steps + 2153 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(13692000000 + 32640000000 * waves + 1983000000 * wave_steps + 7909000 * tiles + 9104000 * tile_steps + 227800000 * steps + 16540 * outputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(53850000000 * waves + 2486000000 * wave_steps + 372900000 * steps + 18590 * outputs + 760 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(26752000000 + 16380000000 * waves + 1679000000 * wave_steps + 13710000 * tiles + 5240000 * tile_steps + 249500000 * steps + 6570 * outputs + 474 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(13232000000 + 21820000000 * waves + 2063000000 * wave_steps + 102300000 * tiles + 6434000 * tile_steps + 118000000 * steps + 12730 * outputs + 289 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(15752000000 + 11520000000 * waves + 884800000 * wave_steps + 3679000 * tiles + 5324000 * tile_steps + 30860000 * steps + 9290 * outputs + 2460 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(30452000000 + 14580000000 * waves + 1042000000 * wave_steps + 17140000 * tiles + 6962000 * tile_steps + 261300 * steps + 210 * outputs + 214 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(29452000000 + 14210000000 * waves + 1256000000 * wave_steps + 21460000 * tiles + 6456000 * tile_steps + 48890000 * steps + 707 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1894000000 + 46010000 * waves + 396500000 * wave_steps + 505800 * tiles + 2569000 * tile_steps + 360600000 * steps + 3593 * outputs + 80 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1044000000 + 205800000 * waves + 255800000 * wave_steps + 98670 * tiles + 1063000 * tile_steps + 2016 * outputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(354200000 * waves + 184200000 * wave_steps + 930300 * tiles + 82720 * tile_steps + 110300000 * steps + 266 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1128000000 + 830600000 * waves + 454700000 * wave_steps + 1466000 * tiles + 1430000 * tile_steps + 162400000 * steps + 2186 * outputs + 5 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1559000000 + 1262000000 * waves + 455900000 * wave_steps + 102300 * tiles + 2321000 * tile_steps + 361300000 * steps + 805 * outputs + 31 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(1578000000 + 166400000 * waves + 430900000 * wave_steps + 28870 * tiles + 546500 * tile_steps + 500000000 * steps + 2464 * outputs + 741 * inputs)
                @tiled_64x64x16 slots 132 cost(381000000 + 567700000 * waves + 416600000 * wave_steps + 352300 * tiles + 59380000 * steps + 2131 * outputs + 1314 * inputs)
              }
            }
          } otherwise {
            gemm.range m upto 1536 {
              gemm.range m * n * batch upto 393216 {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(239000000 * wave_steps + 15420000 * tiles + 1966000 * tile_steps + 253100000 * steps + 2896 * outputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5642000000 + 2445000000 * waves + 213800000 * wave_steps + 7284000 * tiles + 441600 * tile_steps + 15360000 * steps + 141 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(2345000000 + 6759000000 * waves + 168300000 * wave_steps + 5913000 * tiles + 405500 * tile_steps + 13390000 * steps + 2315 * outputs + 156 * inputs)
                    @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(5237000000 + 2751000000 * waves + 208600000 * wave_steps + 6106000 * tiles + 3707 * tile_steps + 317300 * steps + 8874 * outputs + 139 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(213700000 + 2079000000 * waves + 157000000 * wave_steps + 485400 * tile_steps + 33460000 * steps + 371 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2366000000 + 236100000 * waves + 144700000 * wave_steps + 17450000 * tiles + 468000 * tile_steps + 5265000 * steps + 454 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(5061000000 + 2937000000 * waves + 127800000 * wave_steps + 5441000 * tiles + 363700 * tile_steps + 17820000 * steps + 2719 * outputs + 164 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(729500000 + 5135000000 * waves + 192700000 * wave_steps + 12540000 * tiles + 59330 * tile_steps + 7773000 * steps + 2445 * outputs + 132 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(2423200000 + 436800000 * waves + 149400000 * wave_steps + 4653000 * tiles + 303200 * tile_steps + 31650000 * steps + 2230 * outputs + 42 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1255200000 + 1364000000 * waves + 256500000 * wave_steps + 10520000 * tiles + 2301000 * tile_steps + 238100000 * steps + 4018 * outputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4113200000 + 1979000000 * waves + 208500000 * wave_steps + 6407000 * tiles + 859500 * tile_steps + 594800 * steps + 2660 * outputs + 244 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(6600200000 + 1261000000 * waves + 247600000 * wave_steps + 57870 * tile_steps + 31920000 * steps + 355 * outputs + 118 * inputs)
                    @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(5263200000 + 2953000000 * waves + 239500000 * wave_steps + 10460000 * tiles + 153500 * tile_steps + 2480 * outputs + 6 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2495200000 + 339100000 * waves + 195100000 * wave_steps + 6384000 * tiles + 493200 * tile_steps + 43150000 * steps + 346 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(5114200000 + 1310000000 * waves + 229500000 * wave_steps + 4762000 * tiles + 3342 * tile_steps + 17790000 * steps + 69 * outputs + 123 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(5468000000 * waves + 198000000 * wave_steps + 8636000 * tiles + 136500 * tile_steps + 39080000 * steps + 2783 * outputs + 44 * inputs)
                  }
                }
              } otherwise {
                gemm.range m mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(4360680000 + 655600000 * waves + 315000000 * wave_steps + 10240000 * tiles + 1398000 * tile_steps + 278700000 * steps + 112 * outputs + 107 * inputs)
                    @wgmma_128x80x64_sk2_f1_wg2_st7 slots 132 cost(5887680000 + 2895000000 * waves + 239600000 * wave_steps + 26450000 * tiles + 97580 * steps + 3108 * outputs + 38 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(5397680000 + 5173000000 * waves + 220100000 * wave_steps + 10010000 * tiles + 346900 * tile_steps + 29340000 * steps + 815 * outputs + 133 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1137680000 + 5635000000 * waves + 169500000 * wave_steps + 7743 * tiles + 616800 * tile_steps + 21290000 * steps + 864 * outputs + 43 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(2965680000 + 798500000 * waves + 249200000 * wave_steps + 18680000 * tiles + 80840 * tile_steps + 1091 * outputs + 136 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(5686680000 + 1282000000 * waves + 172900000 * wave_steps + 15090000 * tiles + 772900 * tile_steps + 8096000 * steps + 2179 * outputs + 9 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(507380000 + 2006000000 * waves + 161200000 * wave_steps + 720700 * tiles + 515800 * tile_steps + 20670000 * steps + 24 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(5056000000 * waves + 130600000 * wave_steps + 904600 * tile_steps + 23130000 * steps + 103 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3479000000 + 2248000000 * waves + 301300000 * wave_steps + 10340000 * tiles + 1458000 * tile_steps + 163100000 * steps + 279 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5038000000 + 1622000000 * waves + 331500000 * wave_steps + 17860000 * tiles + 1975000 * tile_steps + 240500000 * steps + 4106 * outputs + 234 * inputs)
                    @wgmma_128x80x64_sk2_f1_wg2_st7 slots 132 cost(4241000000 + 2729000000 * waves + 262200000 * wave_steps + 911900 * tiles + 365800 * tile_steps + 10220000 * steps + 1126 * outputs + 200 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(5474000000 + 4221000000 * waves + 211500000 * wave_steps + 3727000 * tiles + 578600 * tile_steps + 5462000 * steps + 634 * outputs + 318 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(2591000000 + 1470000000 * waves + 271800000 * wave_steps + 8239000 * tiles + 19 * tile_steps + 3823 * outputs + 212 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(116700000 + 5735000000 * waves + 214700000 * wave_steps + 3969000 * tiles + 669600 * tile_steps + 10450000 * steps + 786 * outputs + 117 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(510400 * waves + 239600000 * wave_steps + 554700 * tile_steps + 48500000 * steps + 358 * outputs)
                    @wgmma_64x96x64_st9 slots 132 cost(637000000 + 3293000000 * waves + 209000000 * wave_steps + 261 * tiles + 611200 * tile_steps + 31860000 * steps + 18 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 4096 {
                gemm.range k mod 64 upto 0 {
                  gemm.cheapest {
                    @wgmma_128x80x64_sk2_f1_wg2_st7 slots 132 cost(53633000000 + 24540000000 * waves + 1699000000 * wave_steps + 106500000 * tiles + 1376000 * tile_steps + 506400000 * steps + 39767 * outputs)
                    @wgmma_64x112x64_st8 slots 132 cost(7523000000 + 29400000000 * waves + 1591000000 * wave_steps + 79060000 * tiles + 1724000 * tile_steps + 83940000 * steps + 17017 * outputs + 115 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(37133000000 + 13820000000 * waves + 1390000000 * wave_steps + 39960000 * tiles + 3873000 * tile_steps + 280500000 * steps + 22017 * outputs + 397 * inputs)
                    @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(15543000000 + 11250000000 * waves + 1882000000 * wave_steps + 6539000 * tiles + 1866000 * tile_steps + 362700000 * steps + 67867 * outputs + 1238 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(25343000000 + 7389000000 * waves + 1806000000 * wave_steps + 70630000 * tiles + 675400 * tile_steps + 67140000 * steps + 28797 * outputs + 396 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(933300000 * waves + 1313000000 * wave_steps + 2254000 * tile_steps + 91180000 * steps + 27807 * outputs + 1359 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(29713000000 + 19060000000 * waves + 1111000000 * wave_steps + 3573000 * tile_steps + 101700000 * steps + 41577 * outputs + 694 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(11683000000 + 33170000000 * waves + 1306000000 * wave_steps + 39600000 * tiles + 2937000 * tile_steps + 62820000 * steps + 452 * inputs)
                  }
                  gemm.pick @tiled_64x64x16
                } otherwise {
                  gemm.range k upto 6144 {
                    gemm.cheapest {
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1144600000 + 1338000000 * waves + 323300000 * wave_steps + 1367000 * tile_steps + 228400000 * steps + 343 * inputs)
                      @wgmma_128x80x64_sk2_f1_wg2_st7 slots 132 cost(4408600000 + 472000000 * waves + 212700000 * wave_steps + 23450000 * steps + 6314 * outputs + 217 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(2425600000 + 1796000000 * waves + 174100000 * wave_steps + 4803000 * tiles + 276300 * tile_steps + 29150000 * steps + 3048 * outputs + 16 * inputs)
                      @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(4206600000 + 2301000000 * waves + 197200000 * wave_steps + 408400 * tiles + 27420 * tile_steps + 43940000 * steps + 3669 * outputs)
                      @wgmma_64x160x64_st6 slots 132 cost(4427600000 + 634500000 * waves + 229800000 * wave_steps + 8761000 * tiles + 171900 * tile_steps + 2622000 * steps + 2795 * outputs + 4 * inputs)
                      @wgmma_64x80x64_st10 slots 132 cost(152200000 * wave_steps + 7780000 * tiles + 317700 * tile_steps + 47120000 * steps + 4817 * outputs + 74 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(2149600000 + 1791000000 * waves + 147200000 * wave_steps + 4820000 * tiles + 128500 * tile_steps + 71400000 * steps + 5721 * outputs + 13 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(2728600000 + 1117000000 * waves + 162600000 * wave_steps + 7708000 * tiles + 194 * tile_steps + 50890000 * steps + 2962 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(1555000000 * wave_steps + 711800 * tile_steps + 265100000 * steps + 72430 * outputs + 1014 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(70460000000 + 33130000000 * waves + 3383000000 * wave_steps + 205300000 * tiles + 10290000 * tile_steps + 2171000000 * steps + 187930 * outputs + 3817 * inputs)
                      @wgmma_128x144x64_sk2_f1_wg2_st5 slots 132 cost(57350000000 + 19500000000 * waves + 3748000000 * wave_steps + 297100000 * steps)
                      @wgmma_128x80x64_sk2_f1_wg2_st7 slots 132 cost(31020000000 + 10140000000 * waves + 2297000000 * wave_steps + 41110000 * tiles + 10630 * tile_steps + 362200000 * steps + 56030 * outputs + 688 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3863000000 + 42890000000 * waves + 2276000000 * wave_steps + 181700000 * tiles + 1664000 * tile_steps + 53100000 * steps + 64130 * outputs + 1694 * inputs)
                      @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(37130000000 + 9414000000 * waves + 1821000000 * wave_steps + 47020000 * tiles + 5575000 * tile_steps + 195300000 * steps + 3590 * outputs + 98 * inputs)
                      @wgmma_64x128x64_sk4_f1_st8 slots 132 cost(26970000000 + 9820000000 * waves + 2326000000 * wave_steps + 6017000 * tiles + 1865000 * tile_steps + 9574000 * steps + 128130 * outputs + 763 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(3824000 + 28270000000 * waves + 1132000000 * wave_steps + 157400000 * tiles + 3520000 * tile_steps + 435700000 * steps + 53530 * outputs + 548 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(12690000000 * waves + 1942000000 * wave_steps + 81640000 * tiles + 15240000 * tile_steps + 1895000000 * steps + 3664 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(11710000000 + 42700000000 * waves + 1538000000 * wave_steps + 49170000 * tiles + 3581000 * tile_steps + 418800000 * steps + 43740 * outputs + 755 * inputs)
                  @wgmma_192x64x64_wg3_st6 slots 132 cost(42430000000 + 36980000000 * waves + 1802000000 * wave_steps + 6867000 * tiles + 1866000 * tile_steps + 345700000 * steps + 25610 * outputs + 1380 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(21860000000 + 25090000000 * waves + 1218000000 * wave_steps + 175200000 * tiles + 4584000 * tile_steps + 102300000 * steps + 16190 * outputs + 853 * inputs)
                  @wgmma_64x128x64_st8 slots 132 cost(10290000000 + 24340000000 * waves + 1455000000 * wave_steps + 155100000 * tiles + 1999000 * tile_steps + 145300000 * steps + 39580 * outputs + 1492 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(14440000000 + 33140000000 * waves + 1885000000 * wave_steps + 134900000 * tiles + 6306000 * tile_steps + 184500000 * steps + 6930 * outputs + 483 * inputs)
                  @wgmma_64x80x64_st10 slots 132 cost(13100000000 * waves + 745000000 * wave_steps + 87290000 * tiles + 6962000 * tile_steps + 48110 * outputs + 1425 * inputs)
                  @wgmma_64x96x64_st9 slots 132 cost(24040000000 + 34240000000 * waves + 1212000000 * wave_steps + 189300000 * tiles + 3675000 * tile_steps + 164400000 * steps + 7 * outputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 2097152 {
            gemm.range k mod 8 upto 0 {
              gemm.range m mod 16 upto 0 {
                gemm.range n upto 384 {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(26190000000 + 4304000000 * waves + 1497000000 * wave_steps + 17680000 * tiles + 5840000 * tile_steps + 1011000000 * steps + 558 * inputs)
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(1220000000 + 14640000000 * waves + 1508000000 * wave_steps + 6126000 * tiles + 1832000 * tile_steps + 20097 * outputs + 2935 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(14560000000 * waves + 1122000000 * wave_steps + 116300000 * tiles + 11080000 * tile_steps + 50580000 * steps + 14597 * outputs + 2668 * inputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(8110000000 + 14850000000 * waves + 2079000000 * wave_steps + 1046000 * tiles + 867800 * tile_steps + 803600000 * steps + 21897 * outputs + 2459 * inputs)
                      @wgmma_192x96x64_wg3_st5 slots 132 cost(25520000000 + 17870000000 * waves + 1805000000 * wave_steps + 69440000 * tiles + 2018000 * tile_steps + 367400000 * steps + 3570 * outputs + 3284 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(20830000000 + 1402000000 * waves + 519300000 * wave_steps + 20250000 * tiles + 4090000 * tile_steps + 22787 * outputs + 2185 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(1500000000 + 8521000000 * waves + 1028000000 * wave_steps + 37790000 * tiles + 15060000 * tile_steps + 19747 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(15320000000 + 19740000000 * waves + 2329000000 * wave_steps + 28490000 * tiles + 6516000 * tile_steps + 337100000 * steps)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(13320000000 + 21800000000 * waves + 2389000000 * wave_steps + 58960000 * tiles + 8083000 * tile_steps + 301900000 * steps + 301 * inputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(12500000000 + 20730000000 * waves + 2474000000 * wave_steps + 91850000 * tiles + 10340000 * tile_steps + 107200000 * steps + 1596 * outputs + 782 * inputs)
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(4190000000 + 14960000000 * waves + 1998000000 * wave_steps + 22370000 * tiles + 2427000 * tile_steps + 5132 * steps + 8974 * outputs + 1158 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(10180000000 + 18820000000 * waves + 2247000000 * wave_steps + 15780000 * tiles + 2210000 * tile_steps + 228900000 * steps + 3533 * outputs + 801 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(11780000000 + 23230000000 * waves + 3115000000 * wave_steps + 109700000 * tiles + 7933000 * tile_steps + 477500000 * steps + 7290 * outputs + 570 * inputs)
                      @wgmma_192x96x64_wg3_st5 slots 132 cost(14150000000 + 22640000000 * waves + 2904000000 * wave_steps + 3142000 * tiles + 6530000 * tile_steps + 451100000 * steps + 7739 * outputs + 479 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(9241000000 * waves + 1656000000 * wave_steps + 44130000 * tiles + 2202000 * tile_steps + 81590 * steps + 13160 * outputs + 1027 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(2374000000 + 1621000000 * waves + 309200000 * wave_steps + 61750 * tile_steps + 43080000 * steps + 85 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(2649000000 + 1579000000 * waves + 338800000 * wave_steps + 1562000 * tiles + 27870 * tile_steps + 46210000 * steps + 71 * inputs)
                    @wgmma_128x144x64_sk2_f1_wg2_st5 slots 132 cost(1772000000 + 4050000000 * waves + 318000000 * wave_steps + 28090000 * tiles + 48070 * tile_steps + 2560 * outputs + 247 * inputs)
                    @wgmma_128x144x64_wg2_st5 slots 132 cost(2653000000 + 1005000000 * waves + 333900000 * wave_steps + 8099000 * tiles + 452100 * tile_steps + 22560000 * steps + 116 * outputs + 126 * inputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(1773000000 + 1190000000 * waves + 301200000 * wave_steps + 5617000 * tiles + 20090000 * steps + 130 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1305000000 * waves + 231600000 * wave_steps + 4289000 * tiles + 279200 * tile_steps + 371200 * steps + 485 * outputs)
                    @wgmma_64x128x64_st8 slots 132 cost(594000000 + 1247000000 * waves + 240900000 * wave_steps + 2323000 * tiles + 263400 * tile_steps + 16780000 * steps + 576 * outputs + 44 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1219000000 + 1199000000 * waves + 245400000 * wave_steps + 2460000 * tiles + 185000 * tile_steps + 19530000 * steps + 444 * outputs + 158 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1048576 {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(1198000000 + 417600000 * waves + 160600000 * wave_steps + 273300 * tiles + 126100 * tile_steps + 116600000 * steps + 1126 * outputs + 48 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6132000000 + 770500000 * waves + 483000000 * wave_steps + 5044000 * tiles + 935300 * tile_steps + 1323 * outputs + 246 * inputs)
                    @wgmma_128x144x64_sk2_f1_wg2_st5 slots 132 cost(4252000000 + 5632000000 * waves + 197200000 * wave_steps + 13610000 * tiles + 8572 * tile_steps + 49660000 * steps + 2929 * outputs + 86 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(2143000000 + 255100000 * waves + 314700000 * wave_steps + 7774000 * tiles + 624500 * tile_steps + 33140000 * steps + 230 * outputs + 12 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(2528000000 + 6949000000 * waves + 54030000 * wave_steps + 23900000 * tiles + 1252000 * tile_steps + 250000000 * steps + 5160 * outputs + 92 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1130000000 * waves + 217700000 * wave_steps + 68200 * tiles + 109200 * tile_steps + 59930000 * steps + 685 * outputs + 51 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1332000000 + 1057000000 * waves + 243600000 * wave_steps + 57900000 * steps + 51 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1177000000 + 807900000 * waves + 283500000 * wave_steps + 10620 * tiles + 565000 * tile_steps + 42150000 * steps + 704 * outputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 1572864 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(1411000000 + 166600000 * wave_steps + 620200 * tile_steps + 106600000 * steps + 604 * outputs + 583 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(2494000000 + 313300000 * waves + 184600000 * wave_steps + 489600 * tiles + 480200 * tile_steps + 115700000 * steps + 356 * outputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(4426000000 + 253100000 * waves + 338900000 * wave_steps + 5511000 * tiles + 2325000 * tile_steps + 38530 * steps + 564 * outputs + 252 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(2202000000 + 1033000000 * waves + 305300000 * wave_steps + 157100 * tiles + 1280000 * tile_steps + 23630000 * steps + 4 * outputs + 189 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(2170000000 + 1172000000 * waves + 356300000 * wave_steps + 68210 * tiles + 997700 * tile_steps + 44140000 * steps + 733 * outputs + 51 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(1872000000 + 1105000000 * waves + 295100000 * wave_steps + 726800 * tile_steps + 23290000 * steps + 152 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(3967000000 + 5479000000 * waves + 274400000 * wave_steps + 22080000 * tiles + 21500000 * steps + 6238 * outputs + 205 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1465000000 * waves + 266000000 * wave_steps + 2366000 * tiles + 161100 * tile_steps + 53900000 * steps + 887 * outputs + 20 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(3081000000 + 294400000 * waves + 203600000 * wave_steps + 168000 * tiles + 319400 * tile_steps + 86520000 * steps + 142 * outputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(909000000 * waves + 505200000 * wave_steps + 2986000 * tiles + 150500 * tile_steps + 3638 * outputs + 350 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1813000000 + 1468000000 * waves + 275200000 * wave_steps + 5383000 * tiles + 886000 * tile_steps + 2034000 * steps + 112 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(2917000000 + 1600000000 * waves + 321100000 * wave_steps + 7248 * tiles + 660800 * tile_steps + 14610000 * steps + 1 * outputs + 133 * inputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(2888000000 + 1763000000 * waves + 370100000 * wave_steps + 862300 * tiles + 485200 * tile_steps + 35840000 * steps + 139 * outputs + 110 * inputs)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(2431000000 + 2012000000 * waves + 425700000 * wave_steps + 21420 * tiles + 486400 * tile_steps + 34810000 * steps + 572 * outputs + 98 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(1473000000 + 2924000000 * waves + 333500000 * wave_steps + 561000 * tiles + 1008000 * tile_steps + 123900000 * steps + 863 * outputs + 62 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(2485000000 + 782100000 * waves + 257600000 * wave_steps + 8039000 * tiles + 530100 * tile_steps + 36 * outputs + 113 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(3393000000 + 43640000 * waves + 49310000 * wave_steps + 398200 * tiles + 4776000 * tile_steps + 1438000000 * steps + 2716 * outputs + 302 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1445000000 + 126400000 * waves + 134000000 * wave_steps + 95430 * tiles + 1496000 * tile_steps + 100200000 * steps + 3107 * outputs + 118 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(1799000000 + 118400000 * waves + 190800000 * wave_steps + 1989000 * tiles + 537400 * tile_steps + 13850000 * steps)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1998000000 + 800700000 * waves + 325100000 * wave_steps + 576200 * tiles + 2364000 * tile_steps + 344800 * steps + 1876 * outputs + 168 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3597000000 + 941500000 * waves + 520000000 * wave_steps + 491300 * tiles + 1436000 * tile_steps + 69190000 * steps + 685 * outputs + 146 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(22821000000 + 9210000 * waves + 115500000 * wave_steps + 69820 * tiles + 31480 * tile_steps + 16590000000 * steps + 5411 * outputs + 966 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(152000000 + 54360000 * waves + 226000000 * wave_steps + 1084000 * tiles + 2315000 * tile_steps + 1008000000 * steps + 2545 * outputs + 574 * inputs)
                @tiled_64x64x16 slots 132 cost(230300000 * waves + 274100000 * wave_steps + 2433000 * tiles + 1852000 * tile_steps + 810400000 * steps + 1393 * outputs + 160 * inputs)
              }
            }
          } otherwise {
            gemm.range k mod 8 upto 0 {
              gemm.range m mod 64 upto 0 {
                gemm.range m * n * batch upto 3145728 {
                  gemm.range m upto 6144 {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(2139000000 + 1240000000 * waves + 311500000 * wave_steps + 780100 * tiles + 35450 * tile_steps + 26330000 * steps + 575 * outputs + 56 * inputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(537000000 + 2013000000 * waves + 336900000 * wave_steps + 937300 * tiles + 179200 * tile_steps + 28140000 * steps + 547 * outputs + 30 * inputs)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(1434000000 * waves + 326800000 * wave_steps + 7647000 * tiles + 513000 * tile_steps + 45710000 * steps + 870 * outputs + 10 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(2578000000 + 2181000000 * waves + 375800000 * wave_steps + 2616000 * tiles + 183200 * tile_steps + 68800000 * steps + 89 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(1484000000 + 2414000000 * waves + 394300000 * wave_steps + 2870000 * tiles + 270700 * tile_steps + 95550000 * steps + 577 * outputs + 51 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(1621000000 + 2440000000 * waves + 408900000 * wave_steps + 115100 * tiles + 642400 * tile_steps + 98540000 * steps + 679 * outputs + 82 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(2465000000 + 1454000000 * waves + 339600000 * wave_steps + 5890000 * tiles + 1139000 * tile_steps + 12050000 * steps + 301 * outputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(1822000000 + 2038000000 * waves + 419100000 * wave_steps + 5546000 * tiles + 824100 * tile_steps + 59960000 * steps + 699 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(306400000 + 25680000000 * waves + 3013000000 * wave_steps + 99130000 * tiles + 7900000 * tile_steps + 6477 * outputs + 49 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(20830000000 + 22500000000 * waves + 3571000000 * wave_steps + 91210000 * tiles + 7548000 * tile_steps + 170900000 * steps + 3357 * outputs + 163 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(16050000000 + 34620000000 * waves + 4127000000 * wave_steps + 67210000 * tiles + 8486000 * tile_steps + 636700000 * steps + 7917 * outputs + 18 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(23850000000 * waves + 2277000000 * wave_steps + 70370000 * tiles + 1909000 * tile_steps + 68530000 * steps + 786 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(945800000 + 21660000000 * waves + 3195000000 * wave_steps + 127600000 * tiles + 5109000 * tile_steps + 5018000 * steps + 10067 * outputs + 974 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(10500000000 + 25420000000 * waves + 3746000000 * wave_steps + 103500000 * tiles + 10310000 * tile_steps + 321200000 * steps + 2127 * outputs + 58 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(30710000000 + 25070000000 * waves + 4511000000 * wave_steps + 150300000 * tiles + 12510000 * tile_steps + 346900000 * steps + 4307 * outputs)
                      @wgmma_192x96x64_wg3_st5 slots 132 cost(770200000 + 34030000000 * waves + 2858000000 * wave_steps + 62910000 * tiles + 4072000 * tile_steps + 5087 * outputs + 446 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 4194304 {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(323100000 * waves + 270300000 * wave_steps + 6097000 * tiles + 73340 * tile_steps + 17780 * steps + 1789 * outputs + 85 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(2855000000 + 1508000000 * waves + 258800000 * wave_steps + 9229000 * tiles + 444500 * tile_steps + 9388000 * steps + 1430 * outputs + 49 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(1180000000 + 2853000000 * waves + 444500000 * wave_steps + 1627000 * tiles + 121400 * tile_steps + 24770000 * steps + 256 * outputs + 86 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(1106000000 + 2181000000 * waves + 505300000 * wave_steps + 308400 * tile_steps + 95440000 * steps + 627 * outputs + 37 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(1420000000 + 3000000000 * waves + 442000000 * wave_steps + 1600000 * tiles + 1046000 * tile_steps + 86 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(2649000000 + 2277000000 * waves + 546300000 * wave_steps + 2105000 * tiles + 755900 * tile_steps + 110900000 * steps + 20 * outputs + 61 * inputs)
                      @wgmma_192x96x64_wg3_st5 slots 132 cost(3326000000 + 897600000 * waves + 334300000 * wave_steps + 944400 * tiles + 339300 * tile_steps + 54490000 * steps + 592 * outputs + 37 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(1945000000 + 4348000000 * waves + 533600000 * wave_steps + 20720000 * tiles + 2400000 * tile_steps + 61240000 * steps + 276 * outputs)
                    }
                  } otherwise {
                    gemm.range n upto 768 {
                      gemm.range n upto 192 {
                        gemm.cheapest {
                          @wgmma_192x112x64_wg3_st5 slots 132 cost(10614000000 + 23510000000 * waves + 2802000000 * wave_steps + 230200000 * tiles + 9961000 * tile_steps + 1883 * outputs + 2168 * inputs)
                          @wgmma_192x128x64_wg3 slots 132 cost(10074000000 + 43340000000 * waves + 3034000000 * wave_steps + 217600000 * tiles + 9546000 * tile_steps + 478 * outputs + 2302 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(42984000000 + 34170000000 * waves + 3832000000 * wave_steps + 206200000 * tiles + 13490000 * tile_steps + 57870000 * steps + 2027 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(45550000000 * waves + 4540000000 * wave_steps + 130800000 * tiles + 38720000 * tile_steps + 644600000 * steps + 3794 * outputs)
                          @wgmma_192x64x64_wg3_st6 slots 132 cost(7174000000 + 14260000000 * waves + 2568000000 * wave_steps + 44640000 * tiles + 1831000 * tile_steps + 933600000 * steps + 4881 * outputs + 2233 * inputs)
                          @wgmma_192x96x64_wg3_st5 slots 132 cost(23424000000 + 12640000000 * waves + 3092000000 * wave_steps + 65480000 * tiles + 4933000 * tile_steps + 207600000 * steps + 10570 * outputs + 2029 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(646000000 + 58760000000 * waves + 5653000000 * wave_steps + 106800000 * tiles + 17120000 * tile_steps + 1520 * outputs + 1819 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(35794000000 + 30600000000 * waves + 6180000000 * wave_steps + 282300000 * tiles + 46550000 * tile_steps + 699000000 * steps + 7499 * outputs + 68 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x144x64_wg2_st5 slots 132 cost(3437000000 * waves + 355300000 * wave_steps + 10770000 * tiles + 659700 * tile_steps + 65 * outputs + 15 * inputs)
                          @wgmma_128x160x64_wg2_st5 slots 132 cost(4303000000 + 4119000000 * waves + 397400000 * wave_steps + 7760000 * tiles + 559200 * tile_steps + 2983000 * steps + 9 * inputs)
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(1285000000 + 3090000000 * waves + 436300000 * wave_steps + 16220000 * tiles + 544500 * tile_steps + 27890000 * steps + 388 * outputs + 47 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(2399000000 + 3265000000 * waves + 449600000 * wave_steps + 19610000 * tiles + 1069000 * tile_steps + 79520000 * steps + 214 * outputs)
                          @wgmma_192x112x64_wg3_st5 slots 132 cost(5640000000 + 3418000000 * waves + 392200000 * wave_steps + 13840000 * tiles + 510600 * tile_steps + 31780000 * steps + 224 * outputs + 66 * inputs)
                          @wgmma_192x128x64_wg3 slots 132 cost(4247000000 + 2390000000 * waves + 440800000 * wave_steps + 10630000 * tiles + 694800 * tile_steps + 55080000 * steps + 1067 * outputs + 37 * inputs)
                          @wgmma_192x96x64_wg3_st5 slots 132 cost(1674000000 + 2581000000 * waves + 348000000 * wave_steps + 8023000 * tiles + 589500 * tile_steps + 20770000 * steps + 655 * outputs + 69 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(6056000000 + 9844000000 * waves + 704100000 * wave_steps + 16500000 * tiles + 2078000 * tile_steps + 46330000 * steps + 10 * outputs + 109 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(841000000 + 1107000000 * waves + 389400000 * wave_steps + 8211000 * tiles + 1052000 * tile_steps + 15400000 * steps + 362 * outputs + 51 * inputs)
                        @wgmma_128x208x64_wg2 slots 132 cost(3115000000 * waves + 474200000 * wave_steps + 2336000 * tiles + 935800 * tile_steps + 58810000 * steps + 69 * outputs + 55 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(1016000000 + 2433000000 * waves + 489600000 * wave_steps + 1561000 * tiles + 1102000 * tile_steps + 33370000 * steps + 281 * outputs + 92 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(2136000000 + 3163000000 * waves + 510800000 * wave_steps + 1027000 * tiles + 1353000 * tile_steps + 54460000 * steps + 8 * outputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(2071000000 + 1494000000 * waves + 699700000 * wave_steps + 16270000 * tiles + 697400 * tile_steps + 91060000 * steps + 93 * outputs + 8 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(891000000 + 4241000000 * waves + 680000000 * wave_steps + 10450000 * tiles + 1468000 * tile_steps + 62930000 * steps + 9 * outputs + 40 * inputs)
                        @wgmma_256x176x64_wg2 slots 132 cost(1213000000 + 3277000000 * waves + 809800000 * wave_steps + 17120000 * tiles + 892400 * tile_steps + 50530000 * steps + 130 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(2303000000 + 3981000000 * waves + 813800000 * wave_steps + 14500000 * tiles + 1226000 * tile_steps + 119000000 * steps + 146 * inputs)
                      }
                    }
                  }
                }
              } otherwise {
                gemm.range m mod 8 upto 0 {
                  gemm.range m * n * batch upto 3145728 {
                    gemm.cheapest {
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(2200000000 * waves + 365200000 * wave_steps + 2432000 * tiles + 391100 * tile_steps + 448 * outputs + 135 * inputs)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(554000000 + 2382000000 * waves + 367500000 * wave_steps + 5924000 * tiles + 578500 * tile_steps + 180000 * steps + 145 * outputs + 170 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(1401000000 + 2343000000 * waves + 405200000 * wave_steps + 2353000 * tiles + 266700 * tile_steps + 53410000 * steps + 176 * outputs + 146 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(1991000000 + 2851000000 * waves + 389000000 * wave_steps + 303500 * tiles + 535800 * tile_steps + 89090000 * steps + 64 * outputs + 137 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(1677000000 + 2126000000 * waves + 382000000 * wave_steps + 4601000 * tiles + 903100 * tile_steps + 121600000 * steps + 328 * outputs + 162 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(972000000 + 3365000000 * waves + 364500000 * wave_steps + 3765000 * tiles + 1272000 * tile_steps + 163600000 * steps + 329 * outputs + 156 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(2374000000 + 2273000000 * waves + 441500000 * wave_steps + 3306000 * tiles + 1267000 * tile_steps + 75390000 * steps)
                      @wgmma_192x160x64_wg3 slots 132 cost(2230000000 + 2590000000 * waves + 466200000 * wave_steps + 6418000 * tiles + 1714000 * tile_steps + 95860000 * steps + 84 * outputs + 89 * inputs)
                    }
                  } otherwise {
                    gemm.range k mod 32 upto 0 {
                      gemm.range k upto 1024 {
                        gemm.cheapest {
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(508000000 + 2151000000 * waves + 401700000 * wave_steps + 856300 * tiles + 798700 * tile_steps + 108600000 * steps + 177 * outputs + 96 * inputs)
                          @wgmma_128x192x64_wg2 slots 132 cost(2599000000 * waves + 424700000 * wave_steps + 1172000 * tiles + 803400 * tile_steps + 261600000 * steps + 139 * outputs + 93 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(392000000 + 2657000000 * waves + 473800000 * wave_steps + 1502000 * tiles + 647300 * tile_steps + 237400000 * steps + 120 * outputs + 117 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(360000000 + 2476000000 * waves + 508300000 * wave_steps + 2327000 * tiles + 620900 * tile_steps + 240300000 * steps + 217 * outputs + 109 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(492000000 + 2829000000 * waves + 549400000 * wave_steps + 1899000 * tiles + 1099000 * tile_steps + 178300000 * steps + 131 * outputs + 74 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(1391000000 + 3436000000 * waves + 741200000 * wave_steps + 1628000 * tiles + 1273000 * tile_steps + 83 * outputs)
                          @wgmma_192x64x64_wg3_st6 slots 132 cost(1100000000 + 1111000000 * waves + 374900000 * wave_steps + 917600 * tiles + 230800 * tile_steps + 201100000 * steps + 352 * outputs + 273 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(2075000000 + 4522000000 * waves + 890200000 * wave_steps + 11320000 * tiles + 481300 * tile_steps + 429 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(341400000 + 2798000000 * waves + 433100000 * wave_steps + 8441000 * tiles + 1009000 * tile_steps + 309 * outputs + 32 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(2872400000 + 3558000000 * waves + 498500000 * wave_steps + 1371000 * tiles + 1226000 * tile_steps + 1111000 * steps + 7 * outputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(2834400000 + 2511000000 * waves + 556700000 * wave_steps + 2464000 * tiles + 981600 * tile_steps + 3470000 * steps + 421 * outputs + 64 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(1473400000 + 2295000000 * waves + 646900000 * wave_steps + 8644000 * tiles + 800300 * tile_steps + 50010000 * steps + 813 * outputs + 82 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(2919400000 + 3123000000 * waves + 593300000 * wave_steps + 13380000 * tiles + 1035000 * tile_steps + 3089000 * steps + 62 * outputs + 52 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(2248400000 + 5008000000 * waves + 670400000 * wave_steps + 9949000 * tiles + 1023000 * tile_steps + 51190000 * steps + 111 * outputs + 134 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(6045000000 * waves + 686900000 * wave_steps + 12430000 * tiles + 1567000 * tile_steps + 77480000 * steps + 523 * outputs + 51 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(1420400000 + 7994000000 * waves + 801800000 * wave_steps + 7218000 * tiles + 1794000 * tile_steps + 116000000 * steps + 154 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.range batch upto 1 {
                        gemm.cheapest {
                          @wgmma_128x208x64_wg2 slots 132 cost(372000000 + 2955000000 * waves + 479100000 * wave_steps + 687800 * tiles + 1688000 * tile_steps + 4368 * steps + 116 * outputs + 42 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(494000000 + 2398000000 * waves + 552000000 * wave_steps + 1537000 * tiles + 1451000 * tile_steps + 9305000 * steps + 323 * outputs + 12 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(1034000000 + 2847000000 * waves + 594200000 * wave_steps + 1413000 * tiles + 1763000 * tile_steps + 22150000 * steps + 295 * outputs + 57 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(1095000000 + 3101000000 * waves + 570000000 * wave_steps + 1335000 * tiles + 1703000 * tile_steps + 6787000 * steps + 92 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(1381000000 + 3817000000 * waves + 644500000 * wave_steps + 1884000 * tiles + 1550000 * tile_steps + 47190000 * steps + 129 * outputs + 69 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(245000000 + 5131000000 * waves + 660800000 * wave_steps + 1528000 * tiles + 1968000 * tile_steps + 94640000 * steps + 124 * outputs + 30 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(122000000 + 5551000000 * waves + 716100000 * wave_steps + 6808000 * tiles + 1960000 * tile_steps + 147200000 * steps + 13 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(5478000000 * waves + 766700000 * wave_steps + 6499000 * tiles + 1871000 * tile_steps + 222300000 * steps + 102 * outputs + 61 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @mma_64x64x32 slots 132 cost(76300000 * waves + 10840000 * wave_steps + 1840000 * tiles + 1687000 * tile_steps + 29820000 * steps + 605 * outputs)
                          @wgmma_128x144x64_wg2_st5 slots 132 cost(1277000000 + 805000000 * waves + 332100000 * wave_steps + 7285000 * tiles + 1522000 * tile_steps + 29830000 * steps + 248 * outputs + 50 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(1423000000 + 2049000000 * waves + 523300000 * wave_steps + 7646000 * tiles + 1208000 * tile_steps + 38440000 * steps + 120 * outputs + 176 * inputs)
                          @wgmma_192x128x64_wg3 slots 132 cost(1044000000 + 2094000000 * waves + 367800000 * wave_steps + 2264000 * tiles + 2185000 * tile_steps + 5902000 * steps + 207 * outputs + 127 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(1715000000 + 2834000000 * waves + 492000000 * wave_steps + 3354000 * tiles + 1837000 * tile_steps + 86670000 * steps + 72 * outputs + 136 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(131000000 + 3581000000 * waves + 555900000 * wave_steps + 2463000 * tiles + 2061000 * tile_steps + 151700000 * steps + 150 * outputs + 98 * inputs)
                          @wgmma_192x96x64_wg3_st5 slots 132 cost(63000000 + 1693000000 * waves + 355100000 * wave_steps + 2134000 * tile_steps + 130700000 * steps + 233 * outputs + 69 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(1137000000 + 4819000000 * waves + 717900000 * wave_steps + 5646000 * tiles + 2004000 * tile_steps + 122000000 * steps + 155 * inputs)
                        }
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(5210000000 + 131700000 * waves + 45630000 * wave_steps + 527500 * tiles + 2568000 * tile_steps + 176400000 * steps + 136 * outputs + 53 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(646000000 + 440900000 * waves + 3327000 * wave_steps + 999200 * tiles + 1824000 * tile_steps + 281800000 * steps + 21 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1808000000 + 383900000 * waves + 37770000 * wave_steps + 331500 * tiles + 5156000 * tile_steps + 652400000 * steps + 337 * outputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1547000000 + 471500000 * waves + 25420000 * wave_steps + 346700 * tiles + 6019000 * tile_steps + 423100000 * steps + 605 * outputs + 19 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(2405000000 + 123000000 * waves + 402900000 * wave_steps + 251500 * tiles + 106800 * tile_steps + 1923000000 * steps + 1278 * outputs + 317 * inputs)
                    @tiled_64x64x16 slots 132 cost(386900000 * waves + 296300000 * wave_steps + 1175000 * tiles + 1428000 * tile_steps + 20 * outputs + 1412 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 128 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(12281900000 + 25480000 * waves + 25480000 * wave_steps + 4793000 * tiles + 193700 * tile_steps + 1443000000 * steps + 1395 * outputs + 377 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(10131900000 + 104900000 * waves + 8695000 * wave_steps + 45600 * tiles + 2887000 * tile_steps + 522 * outputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(414800000 * waves + 50280 * wave_steps + 657900 * tiles + 1663000 * tile_steps + 2801000000 * steps + 55 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(4836900000 + 483900000 * waves + 74750000 * wave_steps + 777900 * tiles + 4657000 * tile_steps + 4882000000 * steps + 688 * outputs + 23 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5777900000 + 670100000 * waves + 16530000 * wave_steps + 132400 * tiles + 4980000 * tile_steps + 4030000000 * steps + 682 * outputs + 306 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(4793900000 + 21960000 * waves + 465300000 * wave_steps + 624400 * tiles + 191300 * tile_steps + 3585000000 * steps + 1292 * outputs + 488 * inputs)
                  @tiled_64x64x16 slots 132 cost(2220900000 + 25440000 * waves + 529200000 * wave_steps + 2663000 * tiles + 795800 * tile_steps + 2412000000 * steps + 272 * outputs + 1956 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3700000000 + 28860000 * waves + 18480000 * wave_steps + 206200 * tiles + 2883000 * tile_steps + 821500000 * steps + 2355 * outputs + 58 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(209000000 + 422300000 * waves + 4406000 * wave_steps + 1995000 * tiles + 1971000 * tile_steps + 145600000 * steps + 56 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(101400000 * waves + 36490000 * wave_steps + 715200 * tiles + 5449000 * tile_steps + 229600000 * steps + 1271 * outputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3204000000 + 190800000 * waves + 14960000 * wave_steps + 262100 * tiles + 6285000 * tile_steps + 141800000 * steps + 1039 * outputs + 63 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(30540000000 + 13250000 * waves + 101600000 * wave_steps + 137900 * tiles + 20440 * tile_steps + 29640000000 * steps + 5984 * outputs + 839 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(47060000000 + 9550000 * waves + 102100000 * wave_steps + 112100 * tiles + 17600 * tile_steps + 8701000000 * steps + 4289 * outputs + 1118 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_NT version 1 problem <f16, f16, f32, NT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_wg3 tile [192, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_wg2 tile [128, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x64x64_wg2_st8 tile [128, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_256x128x64_wg2 tile [256, 128, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_wg2 tile [128, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x176x64_wg2 tile [128, 176, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_wg2_st6 tile [128, 96, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x112x64_wg2_st6 tile [128, 112, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st6_re2 tile [64, 16, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x64x64_wg3_st6 tile [192, 64, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 3}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x176x64_wg2 tile [256, 176, 64] requires (m mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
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
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk4_f1_wg2_st6 tile [128, 128, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk4_f1_st12 tile [64, 32, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk8_f1_st12 tile [64, 32, 64] split_k 8 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x192x64_sk2_f1_wg2 tile [128, 192, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 192) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x96x64_sk2_f1_st8 tile [64, 96, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk2_f1_wg2_st8 tile [128, 64, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_256x128x64_sk2_f1_wg2 tile [256, 128, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 256) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2 tile [128, 160, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_256x144x64_sk2_f1_wg2 tile [256, 144, 64] split_k 2 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 256) * ceildiv(n, 144) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32_sk4_f1 tile [64, 64, 32] split_k 4 requires (m mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [1, 30, 848] -> @skinny_16x1x256_in1
        [24, 7544, 712] -> @wgmma_64x160x64_st6
        [32, 744, 464, 4] -> @wgmma_64x64x64_st12
        [48, 112, 968, 15] -> @wgmma_64x64x64_st12
        [72, 1328, 2544] -> @wgmma_64x64x64_sk2_f1_st12
        [106, 308, 110] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
        [112, 3592, 776] -> @wgmma_64x112x64_st8
        [120, 280, 40, 78] -> @wgmma_128x112x64_wg2_st6
        [128, 10960, 120] -> @wgmma_128x96x64_wg2_st6
        [160, 200, 808] -> @wgmma_64x16x64_st6_re2
        [161, 2, 897] -> @skinny_16x1x256_sk16_f1_in1
        [176, 176, 736, 96] -> @wgmma_192x192x64_wg3
        [200, 144, 1032] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [200, 3712, 3848] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [208, 4032, 2944] -> @wgmma_128x64x64_wg2_st8
        [304, 7488, 920] -> @wgmma_128x192x64_wg2
        [344, 272, 120, 3] -> @mma_64x64x32_la2_lb2
        [360, 976, 4344] -> @wgmma_128x128x64_sk4_f1_wg2_st6
        [416, 1448, 5432] -> @wgmma_64x112x64_st8
        [432, 768, 4136] -> @wgmma_64x64x64_st12
        [472, 7840, 72] -> @wgmma_128x128x64_wg2_st6
        [528, 3824, 4728] -> @wgmma_192x128x64_wg3
        [544, 2232, 2432] -> @wgmma_192x64x64_wg3_st6
        [550, 80, 166] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
        [704, 472, 5776] -> @wgmma_64x96x64_sk2_f1_st8
        [712, 4208, 12224] -> @wgmma_128x224x64_wg2
        [736, 3688, 6040] -> @wgmma_128x192x64_wg2
        [816, 680, 4280] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [816, 1696, 1232] -> @wgmma_128x128x64_wg2_st6
        [880, 1544, 1464] -> @wgmma_128x128x64_wg2_st6
        [896, 10728, 712] -> @wgmma_128x192x64_wg2
        [952, 528, 264] -> @wgmma_64x112x64_st8
        [952, 912, 3208] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [960, 2792, 6000] -> @wgmma_128x192x64_wg2
        [976, 3200, 7448] -> @wgmma_128x256x64_wg2
        [1024, 432, 2400] -> @wgmma_128x64x64_wg2_st8
        [1328, 5280, 1760] -> @wgmma_192x160x64_wg3
        [1360, 6400, 64] -> @wgmma_128x96x64_wg2_st6
        [1400, 9936, 3744] -> @wgmma_128x176x64_wg2
        [1440, 752, 848] -> @wgmma_128x128x64_wg2_st6
        [1440, 1152, 3304] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [1440, 1632, 2312] -> @wgmma_192x128x64_wg3
        [1560, 4120, 952] -> @wgmma_128x208x64_wg2
        [1584, 632, 3848] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [1648, 512, 5320] -> @wgmma_64x128x64_st8
        [1712, 1168, 2832] -> @wgmma_128x176x64_wg2
        [1776, 4808, 1184] -> @wgmma_128x176x64_wg2
        [1944, 1848, 1440] -> @wgmma_128x256x64_wg2
        [2000, 760, 3080] -> @wgmma_128x96x64_wg2_st6
        [2016, 384, 6000] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [2096, 448, 512] -> @wgmma_128x64x64_wg2_st8
        [2128, 3088, 752] -> @wgmma_128x208x64_wg2
        [2176, 352, 3008] -> @wgmma_128x64x64_wg2_st8
        [2240, 680, 3968] -> @wgmma_192x64x64_wg3_st6
        [2408, 1032, 7592] -> @wgmma_128x192x64_wg2
        [2472, 224, 3160] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [2616, 1400, 1432] -> @wgmma_256x128x64_wg2
        [2744, 5560, 7664] -> @wgmma_128x256x64_wg2
        [2816, 304, 2560] -> @wgmma_128x64x64_wg2_st8
        [2816, 568, 3072] -> @wgmma_128x96x64_wg2_st6
        [2864, 136, 1960] -> @wgmma_64x112x64_st8
        [3040, 352, 2408] -> @wgmma_192x64x64_wg3_st6
        [3072, 328, 3072] -> @wgmma_128x96x64_wg2_st6
        [3160, 224, 4000] -> @wgmma_64x112x64_st8
        [3184, 1032, 544] -> @wgmma_128x208x64_wg2
        [3328, 408, 8960] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [3656, 6608, 64] -> @wgmma_256x128x64_wg2
        [3760, 1712, 1936] -> @wgmma_192x160x64_wg3
        [4416, 176, 848] -> @wgmma_192x64x64_wg3_st6
        [5296, 184, 2312] -> @wgmma_192x64x64_wg3_st6
        [5712, 544, 3224] -> @wgmma_256x128x64_wg2
        [5888, 128, 6040] -> @wgmma_64x128x64_st8
        [6112, 152, 3112] -> @wgmma_128x160x64_sk2_f1_wg2
        [6144, 128, 5888] -> @wgmma_64x128x64_st8
        [6216, 2568, 8096] -> @wgmma_256x128x64_wg2
        [6400, 152, 2560] -> @wgmma_128x96x64_wg2_st6
        [6400, 224, 4024] -> @wgmma_128x128x64_wg2_st6
        [7168, 64, 5120] -> @wgmma_128x64x64_wg2_st8
        [7424, 448, 2048] -> @wgmma_128x224x64_wg2
        [7680, 120, 1664] -> @wgmma_128x64x64_wg2_st8
        [8448, 112, 12544] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [8768, 88, 656] -> @wgmma_128x96x64_wg2_st6
        [9984, 680, 5632] -> @wgmma_192x160x64_wg3
        [10800, 29168, 104] -> @wgmma_256x192x64_wg2
        [13056, 56, 13824] -> @wgmma_128x112x64_wg2_st6
        [14336, 56, 14592] -> @wgmma_256x128x64_sk2_f1_wg2
        [21888, 312, 11456] -> @wgmma_256x128x64_sk2_f1_wg2
        [21952, 72, 15424] -> @wgmma_192x128x64_sk2_f1_wg3
        [25840, 19128, 112] -> @wgmma_256x128x64_wg2
        [25984, 8, 9024] -> @wgmma_128x96x64_wg2_st6
        [31808, 16, 3328] -> @wgmma_128x64x64_sk2_f1_wg2_st8
        [37376, 72, 7424] -> @wgmma_192x128x64_sk2_f1_wg3
        [44544, 88, 9984] -> @wgmma_192x128x64_sk2_f1_wg3
        [49472, 1584, 2752] -> @wgmma_256x160x64_wg2
        [57472, 176, 16064] -> @wgmma_256x192x64_wg2
        [57728, 216, 2112] -> @wgmma_128x224x64_wg2
        [75328, 200, 2880] -> @wgmma_128x208x64_wg2
        [83264, 120, 7552] -> @wgmma_192x128x64_sk2_f1_wg3
        [90112, 96, 8192] -> @wgmma_192x128x64_sk2_f1_wg3
        [95808, 56, 2112] -> @wgmma_192x64x64_wg3_st6
      }
      gemm.range m * n * batch upto 786432 {
        gemm.range m * n * batch upto 98304 {
          gemm.range k upto 1024 {
            gemm.range n mod 8 upto 0 {
              gemm.range m mod 8 upto 0 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(17900000 + 35600000 * waves + 20120000 * wave_steps + 198500 * tiles + 158600 * tile_steps + 932700 * steps + 1145 * outputs + 44 * inputs)
                  @mma_64x64x32 slots 132 cost(7507000 * waves + 20130000 * wave_steps + 847300 * tiles + 49650 * tile_steps + 9117000 * steps)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(96600000 + 39040000 * waves + 20020000 * wave_steps + 781800 * tiles + 34950 * tile_steps + 113 * outputs + 52 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(322600000 + 37610000 * waves + 49350000 * wave_steps + 189100 * tiles + 268500 * tile_steps + 15100000 * steps + 3325 * outputs + 7 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(123800000 + 51180000 * waves + 48760000 * wave_steps + 357400 * tiles + 22510 * tile_steps + 29270000 * steps + 167 * outputs + 136 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(27300000 + 24870000 * wave_steps + 112400 * tile_steps + 12690000 * steps + 553 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(2841000 * waves + 12760000 * wave_steps + 121600 * tiles + 254200 * tile_steps + 15280000 * steps + 5130 * outputs + 103 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(77300000 + 33210000 * waves + 35990000 * wave_steps + 434400 * tiles + 220400 * tile_steps + 60400000 * steps + 174 * inputs)
                  @tiled_64x64x16 slots 132 cost(43800000 + 82900000 * waves + 48200000 * wave_steps + 60930000 * steps + 1376 * outputs + 307 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(150700000 + 64270000 * waves + 47580000 * wave_steps + 565800 * tiles + 28940000 * steps + 719 * outputs + 77 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(128800000 + 61220000 * waves + 12600000 * wave_steps + 649700 * tiles + 84730 * tile_steps + 18450000 * steps + 49 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(62300000 + 34550000 * waves + 21380000 * wave_steps + 109400 * tiles + 31780 * tile_steps + 12590000 * steps + 161 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(27600000 + 18250000 * waves + 21990000 * wave_steps + 60570 * tiles + 166600 * tile_steps + 30140000 * steps + 4764 * outputs + 87 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(18190000 * waves + 17620000 * wave_steps + 150600 * tiles + 231100 * tile_steps + 9756000 * steps + 5603 * outputs + 193 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(134900000 + 49180000 * waves + 34310000 * wave_steps + 11420 * tiles + 134000 * tile_steps + 80760000 * steps + 672 * outputs + 96 * inputs)
                  @tiled_64x64x16 slots 132 cost(28500000 + 96530000 * waves + 60000000 * wave_steps + 255100 * tiles + 203700 * tile_steps + 52450000 * steps + 378 * outputs + 256 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(334900000 + 47860000 * waves + 43040000 * wave_steps + 651000 * tiles + 3308 * outputs + 50 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(152200000 + 63780000 * waves + 43380000 * wave_steps + 435500 * tiles + 9387 * tile_steps + 28130000 * steps + 1051 * outputs + 76 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(62700000 + 18200000 * waves + 23820000 * wave_steps + 15640000 * steps)
                  @skinny_16x1x256_in1 slots 132 cost(61100000 + 1136000 * waves + 18910000 * wave_steps + 40240 * tiles + 181700 * tile_steps + 9740 * outputs + 233 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(6965000 * waves + 25070000 * wave_steps + 135700 * tiles + 92560 * tile_steps + 45800000 * steps + 9716 * outputs + 55 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(101200000 + 49950000 * waves + 34440000 * wave_steps + 81870 * tiles + 93250 * tile_steps + 65990000 * steps + 420 * outputs + 732 * inputs)
                  @tiled_64x64x16 slots 132 cost(97900000 + 91960000 * waves + 59500000 * wave_steps + 204000 * tiles + 109600 * tile_steps + 43150000 * steps + 717 * outputs + 133 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n mod 8 upto 0 {
              gemm.range m * n * batch upto 24576 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3088000000 + 512900000 * waves + 407500000 * wave_steps + 3159000 * tiles + 467200 * tile_steps + 45720000 * steps + 48490 * outputs + 417 * inputs)
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(516000000 + 498700000 * waves + 199200000 * wave_steps + 10580000 * tiles + 463600 * tile_steps + 889500 * steps + 37880 * outputs + 308 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1031000 * waves + 243400000 * wave_steps + 494300 * tiles + 1173000 * tile_steps + 66970000 * steps + 3536 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(732000000 + 280100000 * wave_steps + 897000 * tile_steps + 195000000 * steps + 265 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(714000000 + 34390000 * waves + 207600000 * wave_steps + 270400 * tiles + 590400 * tile_steps + 129100000 * steps + 1361000 * outputs + 774 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4345000000 + 683700000 * waves + 262600000 * wave_steps + 11150000 * tiles + 466300 * tile_steps + 16210000 * steps + 53740 * outputs + 15 * inputs)
                  @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(2481000000 + 1025000000 * waves + 213200000 * wave_steps + 3501000 * tiles + 77600 * tile_steps + 34050000 * steps + 165 * inputs)
                  @wgmma_64x32x64_sk8_f1_st12 slots 132 cost(2075000000 + 742500000 * waves + 234800000 * wave_steps + 4767000 * tiles + 99120 * tile_steps + 73450 * outputs + 127 * inputs)
                }
              } otherwise {
                gemm.range n mod 16 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2588000000 + 1011000000 * waves + 270700000 * wave_steps + 3450000 * tiles + 1793000 * tile_steps + 40380000 * steps + 8753 * outputs + 263 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1908000000 + 338700000 * wave_steps + 836700 * tile_steps + 214900000 * steps + 585 * outputs + 552 * inputs)
                    @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(4933000000 + 910000000 * waves + 209600000 * wave_steps + 9270000 * tiles + 750600 * tile_steps + 22110000 * steps + 11010 * outputs + 11 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2721000000 + 3193000000 * waves + 180100000 * wave_steps + 14220000 * tiles + 1232000 * tile_steps + 5201000 * steps + 4729 * outputs + 24 * inputs)
                    @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(2030000000 + 950400000 * waves + 135900000 * wave_steps + 5659000 * tiles + 449400 * tile_steps + 7284000 * steps + 8180 * outputs + 264 * inputs)
                    @wgmma_64x32x64_sk8_f1_st12 slots 132 cost(2324000000 + 1423000000 * waves + 96880000 * wave_steps + 3184000 * tiles + 509400 * tile_steps + 14700 * outputs + 266 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(2893000000 + 2341000000 * waves + 124100000 * wave_steps + 1432000 * tiles + 665400 * tile_steps + 5966000 * steps + 1675 * outputs + 58 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(185500000 * wave_steps + 354100 * tiles + 2079000 * tile_steps + 28230000 * steps)
                  }
                } otherwise {
                  gemm.range k upto 3072 {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1684000000 + 1030000000 * waves + 176100000 * wave_steps + 7146000 * tiles + 848100 * tile_steps + 520800000 * steps + 5957 * outputs + 456 * inputs)
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(3737000 * waves + 200000000 * wave_steps + 6832000 * tiles + 280000 * tile_steps + 137300000 * steps + 275 * outputs + 747 * inputs)
                      @mma_64x64x32_sk4_f1 slots 132 cost(3681000000 + 684800000 * waves + 159800000 * wave_steps + 9404000 * tiles + 53550 * tile_steps + 571 * outputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3606000000 + 3024000000 * waves + 214600000 * wave_steps + 5149000 * tiles + 1723000 * tile_steps + 46790000 * steps + 5276 * outputs + 33 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1652000000 + 422900000 * waves + 259900000 * wave_steps + 38520000 * tiles + 6957000 * steps + 9570 * outputs)
                      @wgmma_64x16x64_st6_re2 slots 132 cost(238000000 + 209200000 * wave_steps + 6794000 * tiles + 768900 * tile_steps + 32130000 * steps + 38 * inputs)
                      @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(2644000000 + 886000000 * waves + 146300000 * wave_steps + 10560000 * tiles + 233800 * tile_steps + 142500 * steps + 14130 * outputs + 51 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(1477000000 + 778300000 * waves + 195400000 * wave_steps + 25180000 * tiles + 741000 * tile_steps + 14910000 * steps + 8129 * outputs + 7 * inputs)
                    }
                    gemm.pick @tiled_64x64x16
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(32660000000 + 3410000000 * waves + 2884000000 * wave_steps + 31650000 * tiles + 20190000 * tile_steps + 6304000 * steps + 220100 * outputs + 2652 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(17120000000 + 4506000000 * waves + 1605000000 * wave_steps + 3336000 * tile_steps + 285100000 * steps + 113 * inputs)
                      @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(52870000000 * waves + 1737000000 * wave_steps + 11700000 * tile_steps + 733500000 * steps + 196900 * outputs)
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(31540000000 + 25580000000 * waves + 2716000000 * wave_steps + 6191000 * tile_steps + 130500000 * steps + 114200 * outputs + 1017 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(17490000000 + 9972000000 * waves + 2335000000 * wave_steps + 192400000 * tiles + 6807000 * tile_steps + 262800 * outputs)
                      @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(17450000000 + 16080000000 * waves + 1446000000 * wave_steps + 27460000 * tiles + 6537000 * tile_steps + 21020 * outputs + 2523 * inputs)
                      @wgmma_64x32x64_sk8_f1_st12 slots 132 cost(18360000000 + 12180000000 * waves + 2186000000 * wave_steps + 8844000 * tiles + 4540000 * tile_steps + 30040 * outputs + 2190 * inputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(38060000000 + 15710000000 * waves + 1756000000 * wave_steps + 151600 * tiles + 4793000 * tile_steps + 235400000 * steps + 576 * outputs + 2229 * inputs)
                    }
                    gemm.pick @tiled_64x64x16
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 8192 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3624000000 + 596700000 * waves + 383400000 * wave_steps + 5169000 * tiles + 935000 * tile_steps + 9446000 * steps + 88070 * outputs + 93 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1335000000 + 740600000 * waves + 207300000 * wave_steps + 661700 * tile_steps + 104100000 * steps + 105700 * outputs + 193 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(725000000 + 74220000 * waves + 283100000 * wave_steps + 646500 * tile_steps + 175600000 * steps + 574800 * outputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(968000000 + 252400000 * wave_steps + 932400 * tiles + 1676000 * tile_steps + 1326000 * outputs + 110 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(837000000 + 13410000 * waves + 257800000 * wave_steps + 328400 * tiles + 838300 * tile_steps + 309300000 * steps + 48 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(278700000 * wave_steps + 1723000 * tiles + 1052000 * tile_steps + 169500000 * steps + 1306000 * outputs + 17 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1227000000 + 682100000 * waves + 333500000 * wave_steps + 11780000 * tiles + 503300 * tile_steps + 29730 * outputs + 388 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(705000000 + 1399000000 * waves + 490000000 * wave_steps + 245000 * tile_steps + 147600000 * steps + 393 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1280000000 * waves + 240800000 * wave_steps + 275700 * tiles + 645300 * tile_steps + 108300000 * steps + 56910 * outputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(1318000000 + 735400000 * waves + 150100000 * wave_steps + 108300 * tiles + 408900 * tile_steps + 55010000 * steps + 52220 * outputs + 21 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3314000000 + 1027000000 * waves + 403800000 * wave_steps + 6153000 * tiles + 178300 * tile_steps + 173400000 * steps + 434 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(2864000000 + 186800000 * waves + 3563000 * wave_steps + 1167000 * tiles + 2823000 * tile_steps + 353200000 * steps + 210500 * outputs + 252 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(2048000000 + 102800000 * waves + 79320000 * wave_steps + 819000 * tiles + 1809000 * tile_steps + 379800000 * steps + 291000 * outputs + 321 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 4096 {
            gemm.range n mod 8 upto 0 {
              gemm.range m * n * batch upto 393216 {
                gemm.range m mod 16 upto 0 {
                  gemm.range n mod 16 upto 0 {
                    gemm.range m upto 2048 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(177200000 * wave_steps + 180 * tiles + 666400 * tile_steps + 70810000 * steps + 318 * outputs + 181 * inputs)
                        @wgmma_64x128x64_st8 slots 132 cost(1402000000 + 1073000000 * waves + 19690000 * wave_steps + 108500 * tiles + 711700 * tile_steps + 203400000 * steps + 1369 * outputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3837000000 + 1853000000 * waves + 93980000 * wave_steps + 7036000 * tiles + 167200 * tile_steps + 1187000 * steps + 2275 * outputs + 90 * inputs)
                        @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3504000000 + 1539000000 * waves + 120200000 * wave_steps + 3711000 * tiles + 197500 * tile_steps + 337 * steps + 7913 * outputs + 171 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(1338000000 + 211300000 * waves + 140700000 * wave_steps + 4669000 * tiles + 607400 * tile_steps + 14230000 * steps + 58 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(121800000 * wave_steps + 40050 * tiles + 451300 * tile_steps + 80210000 * steps + 73 * inputs)
                        @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(3894000000 + 2787000000 * waves + 64280000 * wave_steps + 7326000 * tiles + 1020000 * tile_steps + 2118000 * steps + 4043 * outputs + 130 * inputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(2012000000 + 983600000 * waves + 170800000 * wave_steps + 87730 * tiles + 519200 * tile_steps + 29220000 * steps + 1560 * outputs + 74 * inputs)
                        @wgmma_192x64x64_wg3_st6 slots 132 cost(2749000000 + 245600000 * waves + 250200000 * wave_steps + 1967000 * tile_steps + 31990000 * steps + 18 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2514000000 + 2427000000 * waves + 49860000 * wave_steps + 8086000 * tiles + 563400 * tile_steps + 579 * steps + 6344 * outputs + 130 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(929000000 + 130100000 * waves + 111800000 * wave_steps + 2351000 * tiles + 833300 * tile_steps + 30850000 * steps + 1 * outputs + 172 * inputs)
                        @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(2585000000 + 2484000000 * waves + 77740000 * wave_steps + 10940000 * tiles + 1248000 * tile_steps + 5767 * outputs)
                      }
                    }
                  } otherwise {
                    gemm.range k upto 768 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(36460000 * waves + 118400000 * wave_steps + 5350000 * tiles + 1255000 * tile_steps + 101200000 * steps + 943 * outputs + 235 * inputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(1011000000 + 1294000000 * waves + 199200000 * wave_steps + 7572000 * tiles + 334200 * tile_steps + 80000000 * steps + 1726 * outputs)
                        @wgmma_64x128x64_st8 slots 132 cost(1386000000 + 1079000000 * waves + 266100000 * wave_steps + 131300 * tiles + 226700 * tile_steps + 38850000 * steps + 160 * outputs)
                        @wgmma_64x160x64_st6 slots 132 cost(1307000000 + 1503000000 * waves + 138500000 * wave_steps + 1661000 * tiles + 990100 * tile_steps + 167800000 * steps + 906 * outputs + 20 * inputs)
                        @wgmma_64x16x64_st6_re2 slots 132 cost(1698000000 + 79260000 * waves + 92520000 * wave_steps + 3111000 * tiles + 660800 * tile_steps + 331600 * steps + 931 * outputs + 584 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(1578000000 + 760400000 * waves + 132800000 * wave_steps + 3409000 * tiles + 93060 * tile_steps + 23890000 * steps + 565 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32_sk4_f1 slots 132 cost(3180000000 + 1311000000 * waves + 80780000 * wave_steps + 1549000 * tiles + 602600 * tile_steps + 1084 * outputs + 243 * inputs)
                        @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(3828000000 + 4404000000 * waves + 179600000 * wave_steps + 18600000 * tiles + 169600 * tile_steps + 1142000 * steps + 5780 * outputs + 51 * inputs)
                        @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4279000000 + 3601000000 * waves + 65340000 * wave_steps + 12830000 * tiles + 630400 * tile_steps + 6258 * outputs + 45 * inputs)
                        @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(2754000000 + 4675000000 * waves + 264900000 * wave_steps + 11530000 * tiles + 1138000 * tile_steps + 24670000 * steps + 1248 * outputs + 92 * inputs)
                        @wgmma_192x64x64_wg3_st6 slots 132 cost(2762000000 + 2356000000 * waves + 256600000 * wave_steps + 8746000 * tiles + 802300 * tile_steps + 25100000 * steps + 4026 * outputs + 46 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3774000000 + 1351000000 * waves + 105000000 * wave_steps + 15250000 * tiles + 533600 * tile_steps + 10570000 * steps + 371 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(2052000000 * waves + 190400000 * wave_steps + 3281 * tiles + 574900 * tile_steps + 36800000 * steps + 197 * inputs)
                        @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(4630000000 + 2528000000 * waves + 181700000 * wave_steps + 13330000 * tiles + 358600 * tile_steps + 1323 * outputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range m mod 8 upto 0 {
                    gemm.range n mod 16 upto 0 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(142600000 * wave_steps + 5340000 * tiles + 962500 * tile_steps + 58520000 * steps + 3438 * outputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(1000000000 + 1105000000 * waves + 221500000 * wave_steps + 9066 * tiles + 797700 * tile_steps + 81390000 * steps + 1086 * outputs + 80 * inputs)
                        @wgmma_192x64x64_wg3_st6 slots 132 cost(1120000000 + 1371000000 * waves + 342100000 * wave_steps + 411300 * tiles + 1364000 * tile_steps + 39930000 * steps + 1443 * outputs + 84 * inputs)
                        @wgmma_64x128x64_st8 slots 132 cost(1391000000 + 1167000000 * waves + 229000000 * wave_steps + 5917000 * tiles + 809600 * tile_steps + 16990000 * steps + 1021 * outputs + 31 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3288000000 + 2086000000 * waves + 124500000 * wave_steps + 7871000 * tiles + 176800 * tile_steps + 4083 * outputs + 195 * inputs)
                        @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3837000000 + 1543000000 * waves + 147000000 * wave_steps + 3950000 * tiles + 9659 * outputs + 197 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(975000000 + 956300000 * waves + 184200000 * wave_steps + 675000 * tile_steps + 22360000 * steps + 64 * inputs)
                        @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(3788000000 + 1926000000 * waves + 177100000 * wave_steps + 7006000 * tiles + 482400 * tile_steps + 19450000 * steps + 1632 * outputs + 108 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(183100000 * waves + 193300000 * wave_steps + 768200 * tiles + 359800 * tile_steps + 56610000 * steps + 803 * outputs + 107 * inputs)
                        @mma_64x64x32_sk4_f1 slots 132 cost(2555000000 + 737900000 * waves + 125700000 * wave_steps + 1654000 * tiles + 754800 * tile_steps + 2036000 * steps + 2433 * outputs + 271 * inputs)
                        @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(4534000000 + 2804000000 * waves + 258600000 * wave_steps + 11630000 * tiles + 585000 * tile_steps + 23080000 * steps + 3613 * outputs)
                        @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4077000000 + 2682000000 * waves + 210400000 * wave_steps + 7292000 * tiles + 12280 * outputs + 7 * inputs)
                        @wgmma_128x64x64_wg2_st8 slots 132 cost(1151000000 + 889400000 * waves + 325600000 * wave_steps + 1364000 * tile_steps + 68090000 * steps + 456 * outputs + 28 * inputs)
                        @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3340000000 + 809200000 * waves + 194200000 * wave_steps + 7124000 * tiles + 264400 * tile_steps + 16610000 * steps + 4891 * outputs + 448 * inputs)
                        @wgmma_64x64x64_st12 slots 132 cost(1255000000 + 384800000 * waves + 217100000 * wave_steps + 6446000 * tiles + 828300 * tile_steps + 22470000 * steps + 177 * inputs)
                        @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(3747000000 + 2004000000 * waves + 249200000 * wave_steps + 3961000 * tiles + 515700 * tile_steps + 54910000 * steps + 49 * outputs + 73 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1123000000 + 348400000 * waves + 384500000 * wave_steps + 1302000 * tiles + 205100 * tile_steps + 7876 * outputs + 858 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(721000000 + 208100000 * waves + 195500000 * wave_steps + 4894000 * tiles + 1441000 * tile_steps + 50760000 * steps + 1936 * outputs + 915 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(639000000 + 330400000 * waves + 181000000 * wave_steps + 137400000 * steps + 140 * outputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1744000000 + 495400000 * waves + 460800000 * wave_steps + 5187000 * tiles + 509500 * tile_steps + 206500000 * steps + 820 * outputs + 384 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(360300000 * waves + 338000000 * wave_steps + 1060000 * tiles + 553400 * tile_steps + 461200000 * steps + 3080 * outputs + 173 * inputs)
                      @tiled_64x64x16 slots 132 cost(399000000 + 653100000 * waves + 519100000 * wave_steps + 72960 * tiles + 609100 * tile_steps + 450500000 * steps + 1143 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range k upto 512 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(570100000 * waves + 168900000 * wave_steps + 1725000 * tiles + 976000 * tile_steps + 623700 * steps + 552 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(795000000 + 570300000 * waves + 124400000 * wave_steps + 1489000 * tiles + 837900 * tile_steps + 74970000 * steps + 392 * outputs + 492 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1497000000 + 1065000000 * waves + 541200000 * wave_steps + 1178000 * tiles + 64290 * tile_steps + 25180 * steps + 905 * outputs + 353 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1359000000 + 1402000000 * waves + 529500000 * wave_steps + 140500 * tiles + 1210000 * tile_steps + 314400000 * steps + 1243 * outputs + 177 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(1598000000 + 272500000 * waves + 319900000 * wave_steps + 763500 * tiles + 324400 * tile_steps + 329600000 * steps + 2954 * outputs + 987 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(946000000 + 343900000 * waves + 202100000 * wave_steps + 11660000 * tiles + 2811000 * tile_steps + 19660000 * steps + 4 * outputs + 387 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(1054000000 + 1183000000 * waves + 245600000 * wave_steps + 3805000 * tiles + 1848000 * tile_steps + 51470000 * steps + 161 * outputs)
                    @wgmma_64x160x64_st6 slots 132 cost(972000000 + 1343000000 * waves + 264100000 * wave_steps + 1916000 * tiles + 2397000 * tile_steps + 102400000 * steps + 132 * outputs + 111 * inputs)
                  }
                } otherwise {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1208000000 + 472000000 * waves + 284400000 * wave_steps + 1175000 * tile_steps + 144200000 * steps + 1850 * outputs + 111 * inputs)
                      @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(3316000000 + 3124000000 * waves + 116300000 * wave_steps + 5149000 * tiles + 513700 * tile_steps + 11120 * steps + 1634 * outputs + 125 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(618000000 + 2548000000 * waves + 143100000 * wave_steps + 4709000 * tiles + 1445000 * tile_steps + 18150000 * steps + 262 * outputs + 22 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(2127000000 + 1865000000 * waves + 207300000 * wave_steps + 27430000 * tiles + 1240000 * tile_steps + 2184000 * steps + 1026 * outputs + 57 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(435000000 + 1092000000 * waves + 142000000 * wave_steps + 14540000 * tiles + 1546000 * tile_steps + 6338000 * steps + 241 * outputs)
                      @wgmma_64x128x64_st8 slots 132 cost(708000000 + 2144000000 * waves + 122400000 * wave_steps + 6956000 * tiles + 1488000 * tile_steps + 6189000 * steps + 49 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(2587000000 * waves + 174400000 * wave_steps + 9816000 * tiles + 1772000 * tile_steps + 7629000 * steps + 458 * outputs + 15 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(535000000 + 323100000 * waves + 166600000 * wave_steps + 10150000 * tiles + 310700 * tile_steps + 307700 * steps + 192 * outputs + 90 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3499000000 + 116500000 * waves + 312300000 * wave_steps + 1074000 * tile_steps + 126200000 * steps + 2078 * outputs + 171 * inputs)
                      @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(4357000000 + 3375000000 * waves + 143000000 * wave_steps + 6700000 * tiles + 786600 * tile_steps + 665400 * steps + 1213 * outputs + 128 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(2149000000 + 2569000000 * waves + 214400000 * wave_steps + 3207000 * tiles + 1033000 * tile_steps + 28300000 * steps + 252 * outputs + 64 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(5189000000 + 2242000000 * waves + 263300000 * wave_steps + 27160000 * tiles + 219900 * tile_steps + 904 * outputs + 24 * inputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(5126000000 * waves + 317600000 * wave_steps + 6238000 * tiles + 740300 * tile_steps + 24790000 * steps + 552 * outputs)
                      @wgmma_64x112x64_st8 slots 132 cost(3029000000 + 175900000 * waves + 233400000 * wave_steps + 14000000 * tiles + 578400 * tile_steps + 13580000 * steps + 77 * outputs + 47 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(3372000000 + 830500000 * waves + 206500000 * wave_steps + 10810000 * tiles + 786300 * tile_steps + 8883000 * steps + 115 * inputs)
                      @wgmma_64x64x64_st12 slots 132 cost(2784000000 + 180100000 * waves + 200900000 * wave_steps + 7293000 * tiles + 82730 * tile_steps + 203 * outputs + 260 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(310000000 + 140900000 * waves + 495200000 * wave_steps + 1724000 * tiles + 595500 * tile_steps + 280500000 * steps + 8521 * outputs + 302 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(838000000 + 251000000 * waves + 194200000 * wave_steps + 1162000 * tiles + 1262000 * tile_steps + 5939000 * steps + 6024 * outputs + 21 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(381700000 * waves + 204100000 * wave_steps + 2211000 * tiles + 31600 * tile_steps + 46390000 * steps + 1 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1228000000 + 1052000000 * waves + 460800000 * wave_steps + 877200 * tiles + 72450 * tile_steps + 313800000 * steps + 1508 * outputs + 162 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1948000000 + 1643000000 * waves + 501600000 * wave_steps + 255500 * tiles + 199800 * tile_steps + 258700000 * steps + 405 * outputs + 471 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(509000000 + 248700000 * waves + 290800000 * wave_steps + 1150000 * tiles + 192400 * tile_steps + 386800000 * steps + 3803 * outputs + 156 * inputs)
                @tiled_64x64x16 slots 132 cost(569000000 + 662500000 * waves + 559500000 * wave_steps + 347300000 * steps + 302 * outputs)
              }
            }
          } otherwise {
            gemm.range n upto 64 {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(42845000000 + 94310000 * waves + 2322000000 * wave_steps + 902600 * tiles + 28660000 * tile_steps + 2474000000 * steps + 1755765 * outputs + 655 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(18770000000 * waves + 2680000000 * wave_steps + 342800000 * tiles + 6126000 * tile_steps + 575500000 * steps + 244665 * outputs + 311 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(149435000000 + 130700000000 * waves + 2372000000 * wave_steps + 938100000 * tiles + 2357000000 * steps + 39585 * outputs + 4183 * inputs)
                @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(42255000000 + 26680000000 * waves + 1611000000 * wave_steps + 105100000 * tiles + 30720000 * tile_steps + 17495 * outputs + 100 * inputs)
                @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(13065000000 + 8938000000 * waves + 2329000000 * wave_steps + 324600000 * tiles + 26270000 * tile_steps + 28310000 * steps + 99265 * outputs + 351 * inputs)
                @wgmma_128x64x64_wg2_st8 slots 132 cost(14635000000 + 72960000000 * waves + 1411000000 * wave_steps + 9681000 * tiles + 29210000 * tile_steps)
                @wgmma_192x64x64_wg3_st6 slots 132 cost(28965000000 + 65590000000 * waves + 2079000000 * wave_steps + 17090000 * tiles + 35980000 * tile_steps + 406900000 * steps + 51535 * outputs + 2 * inputs)
                @wgmma_256x128x64_wg2 slots 132 cost(33125000000 + 84220000000 * waves + 4264000000 * wave_steps + 106400000 * tiles + 9571000 * tile_steps + 81420000 * steps + 110765 * outputs + 1391 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 393216 {
                gemm.range k mod 64 upto 0 {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(370000000 * waves + 187200000 * wave_steps + 31890000 * tiles + 910000 * tile_steps + 263100000 * steps + 5497 * outputs + 628 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(10180000000 + 1493000000 * waves + 253100000 * wave_steps + 19990000 * tiles + 1676000 * tile_steps + 15080000 * steps + 4885 * outputs + 70 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(4677000000 + 4245000000 * waves + 197300000 * wave_steps + 12850000 * tiles + 1579000 * tile_steps + 491000 * steps + 8913 * outputs + 156 * inputs)
                    @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(5197000000 + 2579000000 * waves + 178000000 * wave_steps + 4919000 * tiles + 1460000 * tile_steps + 11540000 * steps)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(3157000000 + 2739000000 * waves + 214000000 * wave_steps + 3481000 * tiles + 1281000 * tile_steps + 2600 * outputs + 58 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(7137000000 + 142900000 * waves + 277700000 * wave_steps + 2592000 * tiles + 1256000 * tile_steps + 29160000 * steps + 868 * outputs + 149 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4551000000 + 870400000 * waves + 153900000 * wave_steps + 4589000 * tiles + 695800 * tile_steps + 20980000 * steps + 65 * inputs)
                    @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(4271000000 + 927400000 * waves + 213000000 * wave_steps + 349100 * tiles + 1009000 * tile_steps + 42520000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(5238000000 + 1758000000 * waves + 165500000 * wave_steps + 21760000 * steps + 9316 * outputs + 127 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(6151000000 + 3898000000 * waves + 259200000 * wave_steps + 24260000 * tiles + 1313000 * tile_steps + 217800000 * steps + 5408 * outputs + 214 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(10980000000 * waves + 251500000 * wave_steps + 3887000 * tiles + 1248000 * tile_steps + 20980000 * steps + 3144 * outputs + 133 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(2859000000 + 8980000000 * waves + 167200000 * wave_steps + 21390000 * tiles + 1281000 * tile_steps + 396000 * steps + 188 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2279000000 + 2589000000 * waves + 240900000 * wave_steps + 14450000 * tiles + 735400 * tile_steps + 13360 * steps + 1899 * outputs + 142 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(2823000000 + 107000000 * waves + 203600000 * wave_steps + 21180000 * tiles + 208700 * tile_steps + 21100000 * steps + 168 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1391000000 + 1690000000 * waves + 211200000 * wave_steps + 13550000 * tiles + 194100 * tile_steps + 1675 * outputs + 223 * inputs)
                    @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(2272000000 + 2687000000 * waves + 195200000 * wave_steps + 2853000 * tiles + 1360000 * tile_steps + 31780000 * steps + 1371 * outputs)
                  }
                }
              } otherwise {
                gemm.range m upto 1536 {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(1612315000 + 102600000 * wave_steps + 507400 * tile_steps + 19800000 * steps + 113 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(541700000 * waves + 279800000 * wave_steps + 4978000 * tiles + 1086000 * tile_steps + 175500000 * steps + 8029 * outputs + 358 * inputs)
                    @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(4557315000 + 9729000000 * waves + 174600000 * wave_steps + 25820000 * tiles + 1246000 * tile_steps + 3535 * outputs + 120 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2215315000 + 1468000000 * waves + 353200000 * wave_steps + 54620000 * tiles + 19010000 * steps + 54 * outputs + 275 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(1896315000 + 4347000000 * waves + 373000000 * wave_steps + 21580000 * tiles + 406100 * tile_steps + 877 * outputs + 194 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3833315000 + 6949000000 * waves + 223000000 * wave_steps + 505600 * tiles + 1156000 * tile_steps + 24500000 * steps)
                    @wgmma_64x128x64_st8 slots 132 cost(1148315000 + 4787000000 * waves + 200800000 * wave_steps + 714000 * tile_steps + 26320000 * steps + 95 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1030315000 + 5162000000 * waves + 241900000 * wave_steps + 6612000 * tiles + 872800 * tile_steps + 11450000 * steps + 1626 * outputs + 104 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2654000000 * wave_steps + 6373000 * tile_steps + 3254000000 * steps + 53390 * outputs + 5941 * inputs)
                    @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(46130000000 + 78860000000 * waves + 1982000000 * wave_steps + 154000000 * tiles + 12060000 * tile_steps + 83020000 * steps + 1273 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(46940000000 + 44660000000 * waves + 2212000000 * wave_steps + 83510000 * tiles + 14270000 * tile_steps + 81670000 * steps + 1804 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(30080000000 + 45980000000 * waves + 2738000000 * wave_steps + 48050000 * tiles + 11570000 * tile_steps + 8710 * outputs + 1692 * inputs)
                    @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(13430000000 + 67440000000 * waves + 3192000000 * wave_steps + 386700000 * tiles + 20160000 * tile_steps + 171000000 * steps + 14490 * outputs + 134 * inputs)
                    @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(8802000000 + 96430000000 * waves + 3208000000 * wave_steps + 203800000 * tiles + 27230000 * tile_steps + 61610000 * steps + 3899 * outputs + 416 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(36420000000 + 29830000000 * waves + 1836000000 * wave_steps + 146000000 * tiles + 15220000 * tile_steps + 15570 * outputs + 933 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(111400000000 + 13090000000 * waves + 3831000000 * wave_steps + 77720000 * tiles + 14590000 * tile_steps + 244500000 * steps + 33190 * outputs)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 1572864 {
          gemm.range k upto 4096 {
            gemm.range k upto 384 {
              gemm.range k upto 48 {
                gemm.cheapest {
                  @mma_64x64x32 slots 132 cost(232000000 + 286400000 * waves + 102300000 * wave_steps + 59730 * tiles + 1245000 * tile_steps + 83 * outputs + 93 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(615000000 + 467600000 * waves + 65060000 * wave_steps + 515000 * tiles + 1906000 * tile_steps + 688 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1524000000 + 1373000000 * waves + 94020000 * wave_steps + 793500 * tiles + 793500 * tile_steps + 373200000 * steps + 1803 * outputs + 517 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(413000000 + 1656000000 * waves + 995900000 * wave_steps + 99820000 * steps + 1575 * outputs)
                  @tiled_64x16x32_sl2 slots 132 cost(686000000 + 7046000 * waves + 212700000 * wave_steps + 1250000 * tiles + 577500 * tile_steps + 1918000000 * steps + 3734 * outputs + 426 * inputs)
                  @tiled_64x64x16 slots 132 cost(369500000 * waves + 585900000 * wave_steps + 1844000 * tiles + 128400 * tile_steps + 932600000 * steps + 373 * outputs + 307 * inputs)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(856000000 + 2735000 * tiles)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(928000000 + 336000000 * waves + 129400000 * wave_steps + 1725000 * tiles + 595300 * tile_steps + 107300000 * steps + 970 * outputs + 225 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(607000000 + 886200000 * waves + 435800000 * wave_steps + 2765000 * tiles + 250300 * tile_steps + 392900000 * steps + 2544 * outputs + 195 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3176000000 + 1775000000 * waves + 620200000 * wave_steps + 1125000 * tiles + 802500 * tile_steps + 11310000 * steps + 755 * outputs + 227 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1215000000 + 332700000 * waves + 215300000 * wave_steps + 765700 * tiles + 1035000 * tile_steps + 3325000 * steps + 1191 * outputs + 242 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(1039000000 + 1041000000 * waves + 374600000 * wave_steps + 7742000 * tiles + 795200 * tile_steps + 65760000 * steps + 8 * outputs + 183 * inputs)
                  @wgmma_128x160x64_wg2 slots 132 cost(982000000 + 1740000000 * waves + 399900000 * wave_steps + 7762000 * tiles + 1543000 * tile_steps + 65410000 * steps + 205 * outputs)
                  @wgmma_128x64x64_wg2_st8 slots 132 cost(642000000 + 804400000 * waves + 177300000 * wave_steps + 4690000 * tiles + 1493000 * tile_steps + 68 * outputs + 311 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(1283000000 * waves + 242600000 * wave_steps + 7602000 * tiles + 1651000 * tile_steps + 75360000 * steps + 1 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1048576 {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(2293000000 + 57830000 * waves + 137500000 * wave_steps + 6087000 * tiles + 342200 * tile_steps + 25190000 * steps + 164 * outputs + 111 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(342600000 * wave_steps + 6726000 * tiles + 875400 * tile_steps + 182400000 * steps + 4004 * outputs + 178 * inputs)
                  @wgmma_128x112x64_wg2_st6 slots 132 cost(3400000000 + 2175000000 * waves + 207500000 * wave_steps + 6589000 * tiles + 2024000 * tile_steps + 27000000 * steps + 388 * outputs + 41 * inputs)
                  @wgmma_128x64x64_wg2_st8 slots 132 cost(1829000000 + 433800000 * waves + 207500000 * wave_steps + 26460000 * tiles + 915100 * tile_steps + 7828000 * steps + 166 * inputs)
                  @wgmma_192x64x64_wg3_st6 slots 132 cost(4717000000 + 344800000 * waves + 184600000 * wave_steps + 7125000 * tiles + 2360000 * tile_steps + 38520000 * steps + 165 * outputs + 123 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(2333000000 + 626900000 * waves + 236700000 * wave_steps + 15910000 * tiles + 532600 * tile_steps + 6609000 * steps + 81 * outputs)
                  @wgmma_64x128x64_st8 slots 132 cost(1067000000 + 665700000 * waves + 163200000 * wave_steps + 29360000 * tiles + 910600 * tile_steps + 11680 * steps + 182 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(2509000000 + 1601000000 * waves + 173300000 * wave_steps + 11530000 * tiles + 1664000 * tile_steps + 17740000 * steps + 179 * outputs + 161 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(661300000 + 676900000 * waves + 123300000 * wave_steps + 1457000 * tiles + 526600 * tile_steps + 600600 * steps + 1343 * outputs + 74 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1153000000 * waves + 278600000 * wave_steps + 1994000 * tiles + 1576000 * tile_steps + 374700000 * steps + 3831 * outputs + 124 * inputs)
                  @wgmma_128x112x64_wg2_st6 slots 132 cost(1524300000 + 842300000 * waves + 223500000 * wave_steps + 27700000 * tiles + 1699000 * tile_steps + 86360 * steps + 13 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(2027300000 + 2345000000 * waves + 191200000 * wave_steps + 11640000 * tiles + 1696000 * tile_steps + 98 * outputs + 182 * inputs)
                  @wgmma_128x160x64_wg2 slots 132 cost(2261300000 + 3097000000 * waves + 269200000 * wave_steps + 4619000 * tiles + 2382000 * tile_steps + 21940000 * steps + 201 * outputs + 66 * inputs)
                  @wgmma_128x96x64_wg2_st6 slots 132 cost(1731300000 + 139100000 * waves + 259500000 * wave_steps + 29860000 * tiles + 923200 * tile_steps + 1316000 * steps + 38 * inputs)
                  @wgmma_192x64x64_wg3_st6 slots 132 cost(1772300000 + 1380000000 * waves + 235600000 * wave_steps + 14300000 * tiles + 1632000 * tile_steps + 34390000 * steps + 247 * outputs + 77 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(1583300000 + 603500000 * waves + 238400000 * wave_steps + 15460000 * tiles + 1184000 * tile_steps + 9966000 * steps + 88 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 8192 {
              gemm.range k mod 64 upto 0 {
                gemm.cheapest {
                  @wgmma_128x112x64_wg2_st6 slots 132 cost(300200000 + 2936000000 * waves + 226900000 * wave_steps + 80460000 * tiles + 1518000 * tile_steps + 9225000 * steps + 2 * outputs + 129 * inputs)
                  @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(1404000 + 7752000000 * waves + 271600000 * wave_steps + 18020000 * tiles + 1014000 * tile_steps + 38090000 * steps + 259 * outputs + 75 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(3665000000 + 3354000000 * waves + 321900000 * wave_steps + 25720000 * tiles + 1001000 * tile_steps + 41410000 * steps + 54 * outputs)
                  @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(4198000000 + 6883000000 * waves + 287400000 * wave_steps + 4150000 * tiles + 1782000 * tile_steps + 26660000 * steps + 18 * outputs + 65 * inputs)
                  @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(4731000000 * waves + 378900000 * wave_steps + 62280000 * tiles + 1969000 * tile_steps + 7010000 * steps + 1564 * outputs + 62 * inputs)
                  @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(2258000000 + 9527000000 * waves + 360300000 * wave_steps + 17730000 * tiles + 2067000 * tile_steps + 23190000 * steps + 6 * inputs)
                  @wgmma_256x128x64_sk2_f1_wg2 slots 132 cost(6179000000 + 15150000000 * waves + 484700000 * wave_steps + 67490000 * tiles + 50920 * tile_steps + 22270000 * steps + 4893 * outputs + 67 * inputs)
                  @wgmma_64x128x64_st8 slots 132 cost(181500000 * wave_steps + 35860000 * tiles + 1258000 * tile_steps + 12680000 * steps + 967 * outputs + 38 * inputs)
                }
                gemm.pick @tiled_64x64x16
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(138300000 * wave_steps + 467400 * tile_steps + 28610000 * steps + 13 * outputs + 33 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(158700000 + 1999000000 * waves + 270500000 * wave_steps + 10920000 * tiles + 1666000 * tile_steps + 91320000 * steps + 7936 * outputs + 128 * inputs)
                  @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(1358000000 + 10580000000 * waves + 204100000 * wave_steps + 926300 * tile_steps + 52780000 * steps + 950 * outputs + 67 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(2808000000 + 2813000000 * waves + 306400000 * wave_steps + 83190000 * tiles + 383500 * tile_steps + 9449000 * steps + 1330 * outputs + 11 * inputs)
                  @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(2686000000 + 2286000000 * waves + 419700000 * wave_steps + 70970000 * tiles + 26950000 * steps + 54 * outputs + 86 * inputs)
                  @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(1090000000 + 8634000000 * waves + 362400000 * wave_steps + 38120000 * tiles + 1717000 * tile_steps + 11710000 * steps + 596 * outputs + 34 * inputs)
                  @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(811000000 + 7923000000 * waves + 349100000 * wave_steps + 80730000 * tiles + 1486000 * tile_steps)
                  @wgmma_64x128x64_st8 slots 132 cost(229500 + 22570 * waves + 152900000 * wave_steps + 15370000 * tiles + 1578000 * tile_steps + 975500 * steps + 73 * outputs + 46 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2924000000 * wave_steps + 14500000 * tile_steps + 2685000000 * steps + 43510 * outputs + 1674 * inputs)
                @wgmma_128x160x64_wg2 slots 132 cost(20700000000 + 18420000000 * waves + 2966000000 * wave_steps + 497200000 * tiles + 31120000 * tile_steps + 180300000 * steps)
                @wgmma_128x176x64_wg2 slots 132 cost(32820000000 + 29290000000 * waves + 3163000000 * wave_steps + 759700000 * tiles + 15340000 * tile_steps + 122500000 * steps + 18850 * outputs + 1783 * inputs)
                @wgmma_128x64x64_wg2_st8 slots 132 cost(4590000000 + 43340000000 * waves + 1805000000 * wave_steps + 148100000 * tiles + 7156000 * tile_steps + 95030000 * steps + 15340 * outputs + 1860 * inputs)
                @wgmma_128x96x64_wg2_st6 slots 132 cost(60810000000 * waves + 1748000000 * wave_steps + 44370000 * tiles + 23250000 * tile_steps + 999 * inputs)
                @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(95930000000 + 52300000000 * waves + 2290000000 * wave_steps + 305800000 * tiles + 20740000 * tile_steps + 453100000 * steps + 19080 * outputs + 1292 * inputs)
                @wgmma_192x64x64_wg3_st6 slots 132 cost(44940000000 + 51310000000 * waves + 1351000000 * wave_steps + 23480000 * tiles + 16310000 * tile_steps + 530500000 * steps + 32050 * outputs + 1961 * inputs)
                @wgmma_256x144x64_sk2_f1_wg2 slots 132 cost(59910000000 + 28750000000 * waves + 3394000000 * wave_steps + 942900000 * tiles + 54270000 * tile_steps + 2727 * outputs + 609 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 3145728 {
            gemm.range m mod 16 upto 0 {
              gemm.range m * n * batch upto 2097152 {
                gemm.range k mod 32 upto 0 {
                  gemm.cheapest {
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(7674000000 + 13550000000 * waves + 2741000000 * wave_steps + 183400000 * tiles + 13450000 * tile_steps + 10630000 * steps + 863 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(9715000000 * waves + 2310000000 * wave_steps + 306500000 * tiles + 16540000 * tile_steps + 216 * outputs + 1787 * inputs)
                    @wgmma_128x160x64_wg2 slots 132 cost(18394000000 + 20560000000 * waves + 2812000000 * wave_steps + 156900000 * tiles + 20710000 * tile_steps + 203400000 * steps + 1769 * outputs + 1161 * inputs)
                    @wgmma_128x176x64_wg2 slots 132 cost(17244000000 + 27120000000 * waves + 2878000000 * wave_steps + 156400000 * tiles + 24900000 * tile_steps + 248100000 * steps + 2285 * outputs + 1152 * inputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(18244000000 + 39160000000 * waves + 3463000000 * wave_steps + 76860000 * tiles + 23960000 * tile_steps + 470200000 * steps + 11100 * outputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(2220000000 + 7362000000 * waves + 1930000000 * wave_steps + 70670000 * tiles + 16470000 * tile_steps + 629600000 * steps + 23330 * outputs + 1155 * inputs)
                    @wgmma_256x128x64_sk2_f1_wg2 slots 132 cost(102874000000 + 87110000000 * waves + 4827000000 * wave_steps + 236000000 * tiles + 3023000 * tile_steps + 45400000 * steps + 11250 * outputs + 1009 * inputs)
                    @wgmma_256x144x64_sk2_f1_wg2 slots 132 cost(47674000000 + 72140000000 * waves + 5039000000 * wave_steps + 476400000 * tiles + 20530000 * tile_steps + 249300000 * steps + 4105 * outputs + 835 * inputs)
                  }
                  gemm.pick @tiled_64x64x16
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32_la2_lb2 slots 132 cost(1442000000 + 75190000 * waves + 147900000 * wave_steps + 3639000 * tiles + 340800 * tile_steps + 14250000 * steps + 118 * outputs + 93 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3434000000 + 50480000 * waves + 270100000 * wave_steps + 7837000 * tiles + 2008000 * tile_steps + 548 * outputs)
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(1957000000 * waves + 301800000 * wave_steps + 3162000 * tiles + 1191000 * tile_steps + 1019000 * steps + 33 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(639000000 + 1310000000 * waves + 241000000 * wave_steps + 11150000 * tiles + 1204000 * tile_steps + 90490 * steps + 55 * outputs + 172 * inputs)
                    @wgmma_128x160x64_wg2 slots 132 cost(1397000000 + 728100000 * waves + 359600000 * wave_steps + 12330000 * tiles + 912400 * tile_steps + 25460000 * steps + 243 * outputs + 183 * inputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(1556000000 + 1351000000 * waves + 377600000 * wave_steps + 11220000 * tiles + 2010000 * tile_steps + 56000000 * steps + 177 * outputs + 35 * inputs)
                    @wgmma_256x128x64_sk2_f1_wg2 slots 132 cost(6788000000 + 8575000000 * waves + 404800000 * wave_steps + 33670000 * tiles + 123800 * tile_steps + 2923000 * steps + 109 * outputs + 319 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1167000000 + 949800000 * waves + 168700000 * wave_steps + 3838000 * tiles + 1002000 * tile_steps + 47910000 * steps + 320 * outputs + 83 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 8192 {
                  gemm.range batch upto 1 {
                    gemm.cheapest {
                      @wgmma_128x160x64_wg2 slots 132 cost(1364000000 + 1596000000 * waves + 350000000 * wave_steps + 11140000 * tiles + 1037000 * tile_steps + 10280000 * steps + 3 * outputs + 159 * inputs)
                      @wgmma_128x176x64_wg2 slots 132 cost(1804000000 * waves + 263700000 * wave_steps + 25880000 * tiles + 1965000 * tile_steps + 198 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(2173000000 + 1990000000 * waves + 335500000 * wave_steps + 11630000 * tiles + 1327000 * tile_steps + 1707000 * steps + 30 * outputs + 262 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(2071000000 + 2830000000 * waves + 364000000 * wave_steps + 4571000 * tiles + 2251000 * tile_steps + 51730000 * steps + 58 * outputs + 94 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(1678000000 + 3911000000 * waves + 364700000 * wave_steps + 977000 * tiles + 2705000 * tile_steps + 46050000 * steps + 105 * outputs + 125 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(2462000000 + 2181000000 * waves + 389200000 * wave_steps + 4952000 * tiles + 1386000 * tile_steps + 24420000 * steps + 52 * outputs + 87 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(2186000000 + 3094000000 * waves + 465600000 * wave_steps + 6552000 * tiles + 2326000 * tile_steps + 47910000 * steps + 122 * outputs + 101 * inputs)
                      @wgmma_256x144x64_sk2_f1_wg2 slots 132 cost(1323000000 + 6600000000 * waves + 624000000 * wave_steps + 39170000 * tiles + 1375000 * tile_steps + 611100 * steps + 76 * outputs)
                    }
                    gemm.pick @tiled_64x16x32_sl2
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(1192000000 + 532400000 * waves + 90480000 * wave_steps + 767800 * tiles + 769200 * tile_steps + 111800000 * steps + 518 * outputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1559000000 + 1328000000 * waves + 302400000 * wave_steps + 986700 * tiles + 2368000 * tile_steps + 394800000 * steps + 3295 * outputs + 96 * inputs)
                      @wgmma_128x176x64_wg2 slots 132 cost(565000000 + 2443000000 * waves + 312400000 * wave_steps + 2963000 * tiles + 1724000 * tile_steps + 22160000 * steps + 77 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1394000000 + 1040000000 * waves + 122800000 * wave_steps + 1266000 * tiles + 1226000 * tile_steps + 137000000 * steps + 213 * outputs + 134 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(327000000 + 3039000000 * waves + 356300000 * wave_steps + 9408000 * tiles + 1781000 * tile_steps + 5 * outputs + 30 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(780000000 + 2666000000 * waves + 432300000 * wave_steps + 4730000 * tiles + 1966000 * tile_steps + 39990000 * steps + 302 * outputs + 89 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(1168000000 + 2570000000 * waves + 489000000 * wave_steps + 12250000 * tiles + 1717000 * tile_steps + 70790000 * steps + 156 * outputs + 113 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(583500000 * waves + 242000000 * wave_steps + 5505000 * tiles + 770300 * tile_steps + 169300000 * steps + 484 * outputs + 113 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @tiled_64x16x32_sl2 slots 132 cost(2348000 * tiles + 5644000 * tile_steps + 17660000000 * steps + 77100 * outputs + 16350 * inputs)
                    @wgmma_128x176x64_wg2 slots 132 cost(36150000000 * waves + 3254000000 * wave_steps + 104400000 * tiles + 16730000 * tile_steps + 780 * inputs)
                    @wgmma_128x192x64_wg2 slots 132 cost(22720000000 + 13070000000 * waves + 3422000000 * wave_steps + 267700000 * tiles + 19700000 * tile_steps + 3502 * outputs + 733 * inputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(62050000000 + 42790000000 * waves + 4018000000 * wave_steps + 279700000 * tiles + 23020000 * tile_steps + 83970000 * steps + 4506 * outputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(26010000000 * waves + 3442000000 * wave_steps + 162900000 * tiles + 17580000 * tile_steps + 1921 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(20320000000 + 21350000000 * waves + 3752000000 * wave_steps + 215600000 * tiles + 22930000 * tile_steps + 78910000 * steps + 1357 * outputs + 1921 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(16770000000 + 9022000000 * waves + 1709000000 * wave_steps + 34210000 * tiles + 17830000 * tile_steps + 1189000000 * steps + 11610 * outputs + 2090 * inputs)
                    @wgmma_256x128x64_wg2 slots 132 cost(17850000000 + 47580000000 * waves + 4361000000 * wave_steps + 99480000 * tiles + 23040000 * tile_steps + 367800000 * steps + 6587 * outputs + 1676 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m mod 8 upto 0 {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(203000000 + 204500000 * waves + 155400000 * wave_steps + 2069000 * tiles + 674200 * tile_steps + 127700000 * steps + 517 * outputs + 117 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3149000000 + 954700000 * waves + 286100000 * wave_steps + 1780000 * tiles + 2309000 * tile_steps + 106600000 * steps + 1332 * outputs + 106 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(1796000000 * waves + 308600000 * wave_steps + 5248000 * tiles + 1226000 * tile_steps + 437 * outputs + 54 * inputs)
                  @wgmma_128x160x64_wg2 slots 132 cost(854000000 + 2452000000 * waves + 347300000 * wave_steps + 4681000 * tiles + 1758000 * tile_steps + 20100000 * steps + 46 * outputs)
                  @wgmma_128x176x64_wg2 slots 132 cost(1382000000 + 2293000000 * waves + 343800000 * wave_steps + 7049000 * tiles + 1759000 * tile_steps + 9945000 * steps + 124 * inputs)
                  @wgmma_128x192x64_wg2 slots 132 cost(1603000000 + 2841000000 * waves + 392400000 * wave_steps + 1831000 * tiles + 1644000 * tile_steps + 48810000 * steps + 1 * outputs + 108 * inputs)
                  @wgmma_128x224x64_wg2 slots 132 cost(1777000000 + 1885000000 * waves + 455100000 * wave_steps + 11730000 * tiles + 2300000 * tile_steps + 55950000 * steps + 121 * outputs + 58 * inputs)
                  @wgmma_192x128x64_wg3 slots 132 cost(1636000000 + 2301000000 * waves + 422800000 * wave_steps + 7684000 * tiles + 1943000 * tile_steps + 53330000 * steps + 128 * outputs + 38 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(86410000 * waves + 71570000 * wave_steps + 2010000 * tiles + 4053000 * tile_steps + 3704000000 * steps + 2438 * outputs + 267 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(8549600000 + 415900000 * waves + 1518000 * wave_steps + 666600 * tiles + 2196000 * tile_steps + 1526000000 * steps + 2475 * outputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(1078600000 + 517600000 * waves + 61500000 * wave_steps + 796500 * tiles + 837400 * tile_steps + 200 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3513600000 + 320700000 * waves + 178500000 * wave_steps + 7155000 * tiles + 2481000 * tile_steps + 648900000 * steps + 1868 * outputs + 79 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1830600000 + 1641000000 * waves + 384000000 * wave_steps + 2573000 * tiles + 1923000 * tile_steps + 2204000 * steps + 3701 * outputs + 338 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(3914600000 + 2231000000 * waves + 666600000 * wave_steps + 1564000 * tiles + 751200 * tile_steps + 936400000 * steps + 527 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(7416600000 + 163000000 * waves + 320000000 * wave_steps + 257600 * tiles + 457600 * tile_steps + 795400000 * steps + 1215 * outputs + 135 * inputs)
                  @tiled_64x64x16 slots 132 cost(3221600000 + 652900000 * waves + 311200000 * wave_steps + 528700 * tiles + 1262000 * tile_steps + 520500000 * steps + 1122 * outputs + 1334 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 192 {
              gemm.range batch upto 2 {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(618600000 * waves + 19480000 * wave_steps + 318200 * tiles + 1420000 * tile_steps + 421800000 * steps + 98 * outputs + 127 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(9386200000 + 1081000000 * waves + 397700000 * wave_steps + 153600 * tiles + 402100 * tile_steps + 1026000000 * steps + 21 * outputs + 557 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(6176200000 + 41620000 * waves + 168800000 * wave_steps + 12340000 * tiles + 7140000 * tile_steps + 537100000 * steps + 296 * outputs + 9965 * inputs)
                  @wgmma_128x176x64_wg2 slots 132 cost(3146200000 + 2634000000 * waves + 259200000 * wave_steps + 437700 * tiles + 1860000 * tile_steps + 49520000 * steps + 10 * outputs + 203 * inputs)
                  @wgmma_128x224x64_wg2 slots 132 cost(3105200000 + 2349000000 * waves + 565700000 * wave_steps + 7034000 * tiles + 1657000 * tile_steps + 95920000 * steps)
                  @wgmma_192x128x64_wg3 slots 132 cost(2980200000 + 2649000000 * waves + 259700000 * wave_steps + 5304000 * tiles + 124400 * tile_steps + 348000000 * steps + 34 * outputs + 597 * inputs)
                  @wgmma_192x160x64_wg3 slots 132 cost(2874200000 + 3358000000 * waves + 509200000 * wave_steps + 1444000 * tiles + 250200 * tile_steps + 371500000 * steps + 110 * outputs + 104 * inputs)
                  @wgmma_192x192x64_wg3 slots 132 cost(2681200000 + 4661000000 * waves + 405200000 * wave_steps + 850100 * tiles + 600200 * tile_steps + 328600000 * steps + 4 * outputs + 700 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32_la2_lb2 slots 132 cost(463000000 + 355400000 * waves + 11850000 * wave_steps + 1721000 * tiles + 1617000 * tile_steps + 127600000 * steps + 94 * outputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(8519000000 + 682500000 * waves + 93640000 * wave_steps + 831900 * tiles + 3881000 * tile_steps + 718200000 * steps + 207 * outputs + 1112 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(6081000000 + 1648000000 * waves + 69990000 * wave_steps + 1320000 * tiles + 2906000 * tile_steps + 3560000000 * steps + 246 * outputs + 951 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(3717000000 + 1834000000 * waves + 1141000000 * wave_steps + 449900 * tiles + 1019000 * tile_steps + 137600000 * steps + 75 * outputs + 1625 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(7083000000 + 149100000 * waves + 338300000 * wave_steps + 181600 * tiles + 80580 * tile_steps + 654900000 * steps + 1613 * outputs + 697 * inputs)
                  @tiled_64x64x16 slots 132 cost(2428000000 + 556000000 * waves + 486100000 * wave_steps + 137500 * tiles + 481800 * tile_steps + 2522000000 * steps + 520 * outputs + 884 * inputs)
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(138000000 + 1176000000 * waves + 461100000 * wave_steps + 7003000 * tiles + 593000 * tile_steps + 57520000 * steps + 154 * inputs)
                  @wgmma_128x160x64_wg2 slots 132 cost(1740000000 * waves + 419600000 * wave_steps + 4161000 * tiles + 951300 * tile_steps + 145 * outputs + 342 * inputs)
                }
              }
            } otherwise {
              gemm.range m mod 64 upto 0 {
                gemm.range k mod 64 upto 0 {
                  gemm.range k upto 6144 {
                    gemm.cheapest {
                      @wgmma_192x128x64_wg3 slots 132 cost(1909800000 + 3225000000 * waves + 375400000 * wave_steps + 9987000 * tiles + 1674000 * tile_steps + 24050000 * steps + 484 * outputs + 35 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(4420000000 * waves + 553200000 * wave_steps + 24020000 * tiles + 1419000 * tile_steps + 4329000 * steps + 7 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(3717800000 + 6164000000 * waves + 629500000 * wave_steps + 1306000 * tiles + 1585000 * tile_steps + 75 * outputs + 96 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(2893800000 + 5661000000 * waves + 551400000 * wave_steps + 6699000 * tiles + 1699000 * tile_steps + 28590000 * steps + 62 * outputs)
                      @wgmma_256x144x64_sk2_f1_wg2 slots 132 cost(3536800000 + 8091000000 * waves + 631500000 * wave_steps + 3915000 * tiles + 880100 * tile_steps + 60780000 * steps + 354 * outputs + 75 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(3570800000 + 6292000000 * waves + 637000000 * wave_steps + 7571000 * tiles + 2438000 * tile_steps + 66600000 * steps + 60 * outputs + 4 * inputs)
                      @wgmma_256x176x64_wg2 slots 132 cost(1620800000 + 8109000000 * waves + 744900000 * wave_steps + 20590000 * tiles + 1521000 * tile_steps + 98050000 * steps + 62 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(3591800000 + 7974000000 * waves + 757600000 * wave_steps + 10460000 * tiles + 2087000 * tile_steps + 63020000 * steps + 82 * inputs)
                    }
                    gemm.pick @tiled_64x64x16
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x224x64_wg2 slots 132 cost(167500000000 * waves + 5041000000 * wave_steps + 450800000 * tiles + 17340000 * tile_steps + 142500000 * steps + 606 * outputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(111700000000 + 189600000000 * waves + 5795000000 * wave_steps + 159300000 * tiles + 16750000 * tile_steps + 1441 * outputs + 906 * inputs)
                      @wgmma_256x128x64_sk2_f1_wg2 slots 132 cost(74740000000 + 40630000000 * waves + 5457000000 * wave_steps + 620100000 * tiles + 16090000 * tile_steps + 1786000000 * steps + 3759 * outputs + 25 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(51850000000 + 128400000000 * waves + 5300000000 * wave_steps + 19230000 * tile_steps + 124000000 * steps + 20830 * outputs + 81 * inputs)
                      @wgmma_256x144x64_sk2_f1_wg2 slots 132 cost(125700000000 + 131400000000 * waves + 5560000000 * wave_steps + 420200000 * tiles + 18670000 * tile_steps + 393600000 * steps + 1896 * outputs + 64 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(99790000000 + 205700000000 * waves + 6108000000 * wave_steps + 636200000 * tiles + 18800000 * tile_steps + 452900000 * steps + 2942 * outputs + 904 * inputs)
                      @wgmma_256x176x64_wg2 slots 132 cost(158600000000 + 213000000000 * waves + 6408000000 * wave_steps + 465100000 * tiles + 22350000 * tile_steps + 693500000 * steps + 863 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(128300000000 + 242400000000 * waves + 6570000000 * wave_steps + 503000000 * tiles + 23920000 * tile_steps + 1192000000 * steps + 2249 * outputs + 825 * inputs)
                    }
                    gemm.pick @tiled_64x64x16
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(9599000000 + 382600000 * waves + 333000000 * wave_steps + 10190000 * tiles + 2699000 * tile_steps + 251400000 * steps + 1224 * outputs + 243 * inputs)
                    @wgmma_128x256x64_wg2 slots 132 cost(213000000 + 3883000000 * waves + 540600000 * wave_steps + 6261000 * tiles + 1714000 * tile_steps + 57500000 * steps + 57 * outputs + 42 * inputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(570000000 + 1394000000 * waves + 411900000 * wave_steps + 15380000 * tiles + 1609000 * tile_steps + 80920000 * steps + 113 * outputs + 4 * inputs)
                    @wgmma_192x160x64_wg3 slots 132 cost(3276000000 * waves + 576200000 * wave_steps + 8075000 * tiles + 1452000 * tile_steps)
                    @wgmma_192x192x64_wg3 slots 132 cost(463000000 + 3966000000 * waves + 633600000 * wave_steps + 12660000 * tiles + 1219000 * tile_steps + 66190000 * steps + 48 * outputs + 97 * inputs)
                    @wgmma_256x160x64_wg2 slots 132 cost(556000000 + 5224000000 * waves + 619100000 * wave_steps + 4253000 * tiles + 2542000 * tile_steps + 51510000 * steps + 25 * outputs + 23 * inputs)
                    @wgmma_256x176x64_wg2 slots 132 cost(878000000 + 5774000000 * waves + 681600000 * wave_steps + 1528000 * tiles + 2405000 * tile_steps + 73710000 * steps + 38 * outputs + 65 * inputs)
                    @wgmma_256x192x64_wg2 slots 132 cost(999000000 + 5816000000 * waves + 727800000 * wave_steps + 6991000 * tiles + 2310000 * tile_steps + 134500000 * steps + 39 * outputs + 84 * inputs)
                  }
                }
              } otherwise {
                gemm.range m mod 8 upto 0 {
                  gemm.range n mod 8 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x224x64_wg2 slots 132 cost(3065000000 * waves + 551100000 * wave_steps + 10760000 * tiles + 1249000 * tile_steps + 7333000 * steps + 31 * outputs + 60 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(645000000 + 3497000000 * waves + 591700000 * wave_steps + 11580000 * tiles + 1192000 * tile_steps + 53060000 * steps + 45 * outputs + 96 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(767000000 + 2511000000 * waves + 441300000 * wave_steps + 5208000 * tiles + 1530000 * tile_steps + 11890000 * steps + 211 * outputs + 31 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(1003000000 + 3168000000 * waves + 556800000 * wave_steps + 8710000 * tiles + 1731000 * tile_steps + 26030000 * steps + 26 * outputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(668000000 + 4039000000 * waves + 634900000 * wave_steps + 8731000 * tiles + 1363000 * tile_steps + 81120000 * steps + 61 * outputs + 112 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(635000000 + 4842000000 * waves + 669600000 * wave_steps + 5773000 * tiles + 2425000 * tile_steps + 78540000 * steps + 34 * outputs + 22 * inputs)
                      @wgmma_256x176x64_wg2 slots 132 cost(1720000000 + 5923000000 * waves + 714500000 * wave_steps + 24860 * tiles + 2520000 * tile_steps + 96 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(1148000000 + 6525000000 * waves + 737700000 * wave_steps + 628100 * tiles + 2456000 * tile_steps + 97870000 * steps + 12 * outputs + 106 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(11517500000 + 2190000 * waves + 57040000 * wave_steps + 258400 * tiles + 2212000 * tile_steps + 585200000 * steps + 683 * outputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(261300000 * waves + 50850000 * wave_steps + 913100 * tiles + 968400 * tile_steps + 210 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(10377500000 + 287700000 * waves + 609200000 * wave_steps + 5661 * tiles + 294100 * tile_steps + 876600000 * steps + 3073 * outputs + 133 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5049500000 + 1405000000 * waves + 524700000 * wave_steps + 7164000 * tiles + 1195000 * tile_steps + 1329000000 * steps + 580 * outputs + 336 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(13110000000 + 2599000 * tile_steps + 3867000000 * steps + 6931 * outputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(1540000000 + 584600000 * waves + 28790000 * wave_steps + 2642000 * tiles + 1054000 * tile_steps + 174 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(6966000000 + 200300000 * waves + 264600000 * wave_steps + 3559000 * tiles + 2509000 * tile_steps + 1255000000 * steps + 5077 * outputs + 17 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(17540000000 + 1973000000 * waves + 222300000 * wave_steps + 12290000 * tiles + 3268000 * tile_steps + 738500000 * steps + 287 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(27240000 * waves + 83220000 * wave_steps + 69830 * tiles + 14520 * tile_steps + 45280000000 * steps + 4456 * outputs + 1060 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TN version 1 problem <f16, f16, f32, TN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_192x128x64_wg3 tile [192, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_st9 tile [64, 96, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x144x64_wg2_st5 tile [128, 144, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_wg2_st5 tile [128, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x176x64_wg2_st5 tile [128, 176, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_wg2_st6 tile [128, 96, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x112x64_wg2_st6 tile [128, 112, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x80x64_wg2_st7 tile [128, 80, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 7, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st8_re2 tile [64, 16, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x48x64_st13 tile [64, 48, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 13, warpgroups = 1}
    gemm.solution @wgmma_64x80x64_st10 tile [64, 80, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 10, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x112x64_wg3_st5 tile [192, 112, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 5, warpgroups = 3}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x176x64_wg2 tile [256, 176, 64] requires (k mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (k mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk4_f1_st16 tile [64, 32, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 16, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk2_f1_st8 tile [64, 128, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x96x64_sk2_f1_st9 tile [64, 96, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 9, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2_st5 tile [128, 160, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 5, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (k mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_sk4_f1_st8_re2 tile [64, 16, 64] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 8, warpgroups = 1}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [96, 2256, 2880] -> @wgmma_64x80x64_st10
        [96, 4592, 944] -> @wgmma_128x80x64_wg2_st7
        [128, 368, 712] -> @mma_32x8x128_wm16_wn8_sl4_st3
        [136, 848, 2448] -> @wgmma_64x48x64_st13
        [136, 912, 4816] -> @wgmma_64x64x64_sk2_f1_st12
        [136, 1512, 2448] -> @wgmma_64x80x64_st10
        [150, 60, 553] -> @skinny_1x16x256_im1
        [152, 1520, 1264] -> @wgmma_64x80x64_st10
        [160, 3016, 4888] -> @wgmma_64x96x64_st9
        [168, 792, 2960] -> @wgmma_64x48x64_st13
        [168, 4872, 328] -> @wgmma_64x128x64_st8
        [184, 1616, 2080] -> @wgmma_64x96x64_st9
        [184, 1672, 2816] -> @wgmma_64x48x64_st13
        [184, 1712, 3840] -> @wgmma_64x80x64_st10
        [192, 2760, 3520] -> @wgmma_64x96x64_st9
        [208, 2320, 688] -> @wgmma_64x112x64_st8
        [232, 2552, 2144] -> @wgmma_64x112x64_st8
        [240, 6456, 640] -> @wgmma_128x128x64_wg2_st6
        [248, 128, 1872] -> @wgmma_64x16x64_sk4_f1_st8_re2
        [248, 18816, 10320] -> @wgmma_128x144x64_wg2_st5
        [272, 7824, 800] -> @wgmma_128x208x64_wg2
        [280, 984, 7184] -> @wgmma_64x128x64_sk2_f1_st8
        [320, 1168, 768] -> @wgmma_64x80x64_st10
        [408, 2032, 5408] -> @wgmma_64x128x64_sk2_f1_st8
        [416, 1320, 1472] -> @wgmma_64x96x64_st9
        [440, 1272, 2432] -> @wgmma_64x96x64_st9
        [448, 184, 8, 16] -> @mma_64x64x32
        [456, 824, 2192] -> @wgmma_64x80x64_st10
        [464, 792, 1328] -> @wgmma_64x112x64_st8
        [576, 4896, 6728] -> @wgmma_192x112x64_wg3_st5
        [584, 280, 3064] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [592, 192, 928] -> @wgmma_64x80x64_st10
        [592, 1224, 6944] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [592, 2768, 3528] -> @wgmma_128x160x64_wg2_st5
        [624, 904, 4256] -> @wgmma_64x112x64_st8
        [688, 15336, 64] -> @wgmma_256x176x64_wg2
        [720, 176, 2256] -> @wgmma_64x48x64_st13
        [760, 168, 2016] -> @wgmma_64x80x64_st10
        [792, 288, 2496] -> @wgmma_64x80x64_st10
        [888, 904, 24, 66] -> @wgmma_128x112x64_wg2_st6
        [928, 712, 2472] -> @wgmma_64x112x64_st8
        [952, 1648, 1248] -> @wgmma_128x128x64_wg2_st6
        [976, 4600, 88] -> @wgmma_192x112x64_wg3_st5
        [984, 232, 2888] -> @wgmma_128x64x64_sk4_f1_wg2_st8
        [984, 376, 64, 63] -> @wgmma_128x112x64_wg2_st6
        [1040, 1744, 5272] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [1040, 7120, 512] -> @wgmma_128x176x64_wg2_st5
        [1128, 224, 1200] -> @wgmma_64x96x64_st9
        [1128, 512, 296] -> @wgmma_64x80x64_st10
        [1136, 4848, 1328] -> @wgmma_192x112x64_wg3_st5
        [1176, 1704, 2384] -> @wgmma_128x160x64_wg2_st5
        [1200, 2664, 72] -> @wgmma_128x224x64_wg2
        [1256, 10248, 2248] -> @wgmma_128x208x64_wg2
        [1328, 2144, 856] -> @wgmma_128x208x64_wg2
        [1456, 744, 520] -> @wgmma_128x80x64_wg2_st7
        [1496, 2624, 3624] -> @wgmma_192x192x64_wg3
        [1816, 1344, 3624] -> @wgmma_128x208x64_wg2
        [2072, 12256, 1496] -> @wgmma_128x208x64_wg2
        [2160, 496, 6352] -> @wgmma_128x112x64_wg2_st6
        [2392, 1256, 4984] -> @wgmma_128x224x64_wg2
        [2456, 120, 1456] -> @wgmma_64x80x64_st10
        [2544, 1768, 864] -> @wgmma_128x144x64_wg2_st5
        [2560, 301, 14848] -> @wgmma_64x128x64_st8
        [2816, 88, 120] -> @mma_64x64x32_la2_lb2
        [2888, 136, 2592] -> @wgmma_64x112x64_st8
        [2968, 136, 1320] -> @wgmma_64x112x64_st8
        [3176, 3512, 10328] -> @wgmma_192x192x64_sk2_f1_wg3
        [3328, 235, 14912] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [3432, 392, 7640] -> @wgmma_128x176x64_wg2_st5
        [3440, 168, 4088] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [3704, 6424, 72] -> @wgmma_128x112x64_wg2_st6
        [3880, 2880, 248] -> @wgmma_128x176x64_wg2_st5
        [4008, 384, 4832] -> @wgmma_128x128x64_wg2_st6
        [4048, 384, 7328] -> @wgmma_128x112x64_wg2_st6
        [4283, 13, 1528] -> @wgmma_64x80x64_st10
        [4688, 472, 776] -> @wgmma_192x112x64_wg3_st5
        [4808, 344, 520] -> @wgmma_128x144x64_wg2_st5
        [4824, 1272, 656] -> @wgmma_128x128x64_wg2_st6
        [4952, 2848, 112] -> @wgmma_128x128x64_wg2_st6
        [5264, 2928, 9144] -> @wgmma_192x192x64_sk2_f1_wg3
        [5296, 216, 4640] -> @wgmma_128x96x64_wg2_st6
        [5672, 224, 696] -> @wgmma_128x160x64_wg2_st5
        [5864, 240, 4880] -> @wgmma_128x128x64_wg2_st6
        [5888, 147, 6400] -> @wgmma_128x80x64_wg2_st7
        [6168, 1344, 1072] -> @wgmma_128x176x64_wg2_st5
        [6616, 408, 1752] -> @wgmma_128x224x64_wg2
        [6656, 544, 848] -> @wgmma_128x112x64_wg2_st6
        [6672, 808, 512] -> @wgmma_192x128x64_wg3
        [6912, 784, 4640] -> @wgmma_192x112x64_wg3_st5
        [7168, 581, 10752] -> @wgmma_256x160x64_wg2
        [7384, 1000, 5544] -> @wgmma_192x128x64_sk2_f1_wg3
        [7928, 528, 352] -> @wgmma_128x144x64_wg2_st5
        [7992, 192, 2552] -> @wgmma_128x112x64_wg2_st6
        [10240, 422, 2304] -> @wgmma_128x144x64_wg2_st5
        [11136, 3, 8512] -> @wgmma_64x16x64_st8_re2
        [11264, 69, 5888] -> @wgmma_128x112x64_wg2_st6
        [11968, 60, 10560] -> @wgmma_128x112x64_wg2_st6
        [13568, 56, 7424] -> @wgmma_128x112x64_wg2_st6
        [14336, 725, 2816] -> @wgmma_128x112x64_wg2_st6
        [14848, 2, 3264] -> @wgmma_64x96x64_st9
        [19712, 250, 3968] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [23936, 62, 9600] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [23968, 936, 72] -> @wgmma_128x256x64_wg2
        [27776, 289, 4288] -> @wgmma_128x112x64_wg2_st6
        [28480, 526, 3520] -> @wgmma_256x176x64_wg2
        [33088, 3, 14592] -> @wgmma_64x48x64_st13
        [35072, 23, 16000] -> @wgmma_64x96x64_st9
        [44352, 62, 3776] -> @wgmma_128x128x64_wg2_st6
        [46848, 118, 3648] -> @wgmma_192x128x64_wg3
        [89088, 100, 3072] -> @wgmma_64x128x64_st8
        [108096, 233, 12928] -> @wgmma_128x256x64_wg2
        [108224, 7, 2048] -> @wgmma_64x16x64_st8_re2
        [126464, 51, 2368] -> @wgmma_192x112x64_wg3_st5
        [130240, 1385, 8128] -> @wgmma_256x176x64_wg2
      }
      gemm.range m * n * batch upto 786432 {
        gemm.range m * n * batch upto 24576 {
          gemm.range k mod 8 upto 0 {
            gemm.range m * n * batch upto 2048 {
              gemm.cheapest {
                @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1229000000 + 78050000 * waves + 138100000 * wave_steps + 1821000 * tiles + 88350000 * steps + 137050 * outputs + 209 * inputs)
                @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(138200000 * wave_steps + 55960000 * steps + 562 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2720000000 + 94960000 * waves + 11880000 * wave_steps + 864100 * tiles + 660900 * tile_steps + 639000000 * steps + 66050 * outputs)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1306000000 + 41850000 * waves + 192700000 * wave_steps + 396100 * tiles + 484600 * tile_steps + 114900000 * steps + 1067250 * outputs + 75 * inputs)
              }
            } otherwise {
              gemm.range m upto 128 {
                gemm.range m upto 16 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(155800000 * waves + 112300000 * wave_steps + 3656000 * tiles + 633500 * tile_steps + 17925 * outputs + 664 * inputs)
                    @mma_64x64x32 slots 132 cost(682000000 + 765600000 * waves + 43990000 * wave_steps + 3168 * tiles + 16 * tile_steps + 140800000 * steps + 480 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(2651000000 + 459400000 * waves + 65090000 * wave_steps + 3446000 * tiles + 70670 * tile_steps + 3862000 * steps + 84585 * outputs + 476 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(1404000000 + 305600000 * waves + 84570000 * wave_steps + 1736000 * tiles + 210100 * tile_steps + 15090000 * steps + 27445 * outputs + 277 * inputs)
                    @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(2626000000 + 1048000000 * waves + 116900000 * wave_steps + 3710000 * tiles + 527300 * tile_steps + 121900 * steps + 105865 * outputs)
                    @wgmma_64x48x64_st13 slots 132 cost(1605000000 + 556600000 * waves + 140000000 * wave_steps + 2717000 * tiles + 27230000 * steps + 11865 * outputs + 23 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(3279000000 + 1067000000 * waves + 129600000 * wave_steps + 288200 * tiles + 556000 * tile_steps + 27630000 * steps + 87715 * outputs + 121 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(1762000000 + 708900000 * waves + 149800000 * wave_steps + 106400 * tiles + 74070000 * steps + 31345 * outputs + 46 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1184000000 + 309100000 * waves + 139700000 * wave_steps + 4711000 * tiles + 1077000 * tile_steps + 53740 * outputs)
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(122400000 * wave_steps + 703900 * tile_steps + 85840000 * steps + 34470 * outputs + 253 * inputs)
                    @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(3382000000 + 893800000 * waves + 118000000 * wave_steps + 741900 * tiles + 117 * inputs)
                    @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(3784000000 + 759000000 * waves + 145800000 * wave_steps + 2073000 * tiles + 10220 * tile_steps + 30710000 * steps + 11140 * outputs + 62 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(1457000000 + 70100000 * waves + 90730000 * wave_steps + 1786000 * tiles + 1100000 * tile_steps + 67467 * outputs + 254 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(150900000 * wave_steps + 123 * tiles + 1119000 * tile_steps + 45860000 * steps + 13187 * outputs + 237 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(746000000 + 1065000000 * waves + 174500000 * wave_steps + 8834000 * tiles + 124300 * tile_steps + 20477 * outputs + 162 * inputs)
                  @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(2965000000 + 403400000 * waves + 72610000 * wave_steps + 1391000 * tiles + 947600 * tile_steps + 19760000 * steps + 126 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(1154000000 + 1113000000 * waves + 101500000 * wave_steps + 386900 * tiles + 628000 * tile_steps + 17920000 * steps + 10157 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 3072 {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2354000000 + 841600000 * waves + 263100000 * wave_steps + 3555000 * tiles + 46100 * tile_steps + 220900000 * steps + 394800 * outputs + 417 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(671000000 + 145100000 * waves + 180800000 * wave_steps + 1210000 * tiles + 67760 * tile_steps + 406500000 * steps + 171500 * outputs + 191 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2244000000 + 45900000 * waves + 108600000 * wave_steps + 247700 * tiles + 793400 * tile_steps + 295100000 * steps + 1248000 * outputs + 452 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(17640000 * waves + 221000000 * wave_steps + 3520000 * tiles + 414100000 * steps)
                @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1076000000 + 148900000 * wave_steps + 267800 * tiles + 921500 * tile_steps + 171100000 * steps + 2284000 * outputs + 304 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3277000000 + 980100000 * waves + 364500000 * wave_steps + 1726000 * tiles + 1177000 * tile_steps + 59750000 * steps + 19548 * outputs + 72 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1899000000 + 512600000 * waves + 432800000 * wave_steps + 1349000 * tiles + 287900000 * steps + 15578 * outputs + 49 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1953000000 + 363000000 * waves + 190200000 * wave_steps + 1962000 * tiles + 490000 * tile_steps + 96080000 * steps + 285 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(563000000 + 57370000 * waves + 172400000 * wave_steps + 725700 * tiles + 1017000 * tile_steps + 292700000 * steps + 62638 * outputs)
                @skinny_1x16x256_im1 slots 132 cost(383000000 + 90720000 * waves + 173000000 * wave_steps + 765600 * tiles + 794400 * tile_steps + 127100000 * steps + 50628 * outputs + 380 * inputs)
                @tiled_64x64x16 slots 132 cost(672500000 * waves + 471400000 * wave_steps + 778300 * tiles + 3595000 * tile_steps + 481900000 * steps + 26498 * outputs + 2265 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k mod 8 upto 0 {
            gemm.range k upto 2048 {
              gemm.range m * n * batch upto 393216 {
                gemm.range n upto 768 {
                  gemm.range m * n * batch upto 49152 {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(84460000 * waves + 156000000 * wave_steps + 2239000 * tiles + 1050000 * tile_steps + 32490000 * steps + 21530 * outputs + 60 * inputs)
                      @mma_64x64x32 slots 132 cost(556000000 + 471600000 * waves + 134800000 * wave_steps + 5402000 * tiles + 475500 * tile_steps + 154400000 * steps + 138 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(2028000000 + 397400000 * waves + 127400000 * wave_steps + 3109000 * tiles + 22720 * tile_steps + 13460000 * steps)
                    }
                  } otherwise {
                    gemm.range k mod 32 upto 0 {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(162300000 * waves + 209000000 * wave_steps + 356500 * tile_steps + 104700000 * steps + 2843 * outputs + 86 * inputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(660000000 + 291200000 * waves + 106500000 * wave_steps + 3092000 * tiles + 266500 * tile_steps + 3243 * outputs + 43 * inputs)
                        @wgmma_64x48x64_st13 slots 132 cost(1083000000 + 608900000 * waves + 128400000 * wave_steps + 2835000 * tiles + 532600 * tile_steps + 402800 * steps + 353 * outputs + 661 * inputs)
                        @wgmma_64x80x64_st10 slots 132 cost(1568000000 + 1213000000 * waves + 160200000 * wave_steps + 28480000 * steps)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_64x64x32 slots 132 cost(187700000 * waves + 187500000 * wave_steps + 6201000 * tiles + 463800 * tile_steps + 170600000 * steps)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(861000000 + 1230000000 * waves + 331800000 * wave_steps + 2757000 * tiles + 813200 * tile_steps + 11410000 * steps + 2078 * outputs + 59 * inputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(1216000000 + 326100000 * waves + 115300000 * wave_steps + 1861000 * tiles + 6010 * tile_steps + 37230 * steps + 5239 * outputs + 412 * inputs)
                        @wgmma_64x48x64_st13 slots 132 cost(1723000000 + 665600000 * waves + 156500000 * wave_steps + 4720000 * tiles + 20 * outputs + 365 * inputs)
                        @wgmma_64x80x64_st10 slots 132 cost(1724000000 + 839300000 * waves + 216000000 * wave_steps + 2145000 * tiles + 352300 * tile_steps + 47600000 * steps + 251 * outputs + 5 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(144700000 * waves + 146700000 * wave_steps + 3385000 * tiles + 739600 * tile_steps + 118300000 * steps + 413 * outputs + 543 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1446000000 + 998500000 * waves + 222300000 * wave_steps + 255 * tiles + 676800 * tile_steps + 44980000 * steps + 2437 * outputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(715000000 + 300900000 * waves + 106300000 * wave_steps + 3271000 * tiles + 118300 * tile_steps + 3320 * outputs + 5 * inputs)
                    @wgmma_64x48x64_st13 slots 132 cost(1104000000 + 670400000 * waves + 138000000 * wave_steps + 3238000 * tiles + 233900 * tile_steps + 125 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(1710000000 + 1014000000 * waves + 175700000 * wave_steps + 843300 * tiles + 394200 * tile_steps + 25760000 * steps + 326 * outputs + 9 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 256 {
                  gemm.cheapest {
                    @mma_64x64x32 slots 132 cost(434000000 * waves + 188300000 * wave_steps + 328200 * tiles + 492300 * tile_steps + 13550000 * steps + 326 * outputs + 516 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(1069000000 + 888700000 * waves + 213500000 * wave_steps + 3854000 * tiles + 1027000 * tile_steps + 32430000 * steps + 892 * outputs)
                    @wgmma_192x112x64_wg3_st5 slots 132 cost(855000000 + 1799000000 * waves + 430600000 * wave_steps + 1189000 * tiles + 5593 * tile_steps + 86800000 * steps + 367 * outputs + 127 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(781000000 + 878400000 * waves + 73770000 * wave_steps + 131300 * tiles + 1008000 * tile_steps + 130300000 * steps + 140 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(501000000 + 121300000 * waves + 135100000 * wave_steps + 481000 * tile_steps + 337500000 * steps + 740 * outputs + 232 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(153000000 + 1614000000 * waves + 267600000 * wave_steps + 102800 * tiles + 629300 * tile_steps + 42750000 * steps + 1533 * outputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(2018000000 * waves + 319400000 * wave_steps + 950500 * tiles + 582100 * tile_steps + 40420000 * steps + 1638 * outputs + 22 * inputs)
                    @wgmma_64x112x64_st8 slots 132 cost(587000000 + 925400000 * waves + 224300000 * wave_steps + 363500 * tile_steps + 49920000 * steps + 106 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(453000000 + 993900000 * waves + 245500000 * wave_steps + 434200 * tiles + 342400 * tile_steps + 35250000 * steps + 1636 * outputs + 49 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(61000000 + 953700000 * waves + 150100000 * wave_steps + 4762000 * tiles + 218200 * tile_steps + 1200 * outputs + 100 * inputs)
                    @wgmma_64x96x64_st9 slots 132 cost(832000000 + 806400000 * waves + 159300000 * wave_steps + 4793000 * tiles + 219900 * tile_steps + 2345 * outputs + 68 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 262144 {
                gemm.range m upto 2048 {
                  gemm.range k mod 32 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5296000000 + 3372000000 * waves + 136500000 * wave_steps + 16810000 * tiles + 231000 * tile_steps + 13220 * outputs + 117 * inputs)
                      @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(3933000000 + 599600000 * waves + 107700000 * wave_steps + 2278000 * tiles + 312100 * tile_steps + 194500 * steps + 2820 * outputs + 42 * inputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(3253000000 + 93090000 * wave_steps + 195200 * tile_steps + 49390000 * steps + 6 * outputs)
                      @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(3886000000 + 1675000000 * waves + 130400000 * wave_steps + 789100 * tiles + 364200 * tile_steps + 17030 * steps + 1239 * outputs + 187 * inputs)
                      @wgmma_64x48x64_st13 slots 132 cost(3483000000 * waves + 132900000 * wave_steps + 1308000 * tiles + 466900 * tile_steps + 15670000 * steps + 251 * inputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4677000000 + 2540000000 * waves + 134600000 * wave_steps + 9078000 * tiles + 538700 * tile_steps + 8051000 * steps + 858 * outputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4878000000 + 2143000000 * waves + 143600000 * wave_steps + 18340 * tiles + 167200 * tile_steps + 3324000 * steps + 9940 * outputs + 132 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(780400000 + 6660000000 * waves + 166900000 * wave_steps + 7951000 * tiles + 127800 * tile_steps + 18120000 * steps + 5283 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(2316000000 + 2736000000 * waves + 250600000 * wave_steps + 20250000 * tiles + 305100 * tile_steps + 16720000 * steps)
                      @wgmma_64x16x64_sk4_f1_st8_re2 slots 132 cost(1091000000 * waves + 89000000 * wave_steps + 2218000 * tiles + 596500 * tile_steps + 47710 * steps + 9365 * outputs + 225 * inputs)
                      @wgmma_64x32x64_sk4_f1_st16 slots 132 cost(338000000 + 1863000000 * waves + 136200000 * wave_steps + 1534000 * tiles + 522400 * tile_steps + 852100 * steps + 6392 * outputs + 239 * inputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(1525000000 + 1158000000 * waves + 159100000 * wave_steps + 4790000 * tiles + 779100 * tile_steps + 27430000 * steps + 188 * outputs + 212 * inputs)
                      @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1044000000 + 1934000000 * waves + 216300000 * wave_steps + 4556000 * tiles + 519700 * tile_steps + 440 * outputs + 157 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1556000000 + 3116000000 * waves + 199800000 * wave_steps + 190200 * tiles + 361500 * tile_steps + 35560000 * steps + 5633 * outputs + 233 * inputs)
                    }
                    gemm.pick @wgmma_64x96x64_st9
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(21150000000 * waves + 1215000000 * wave_steps + 18220000 * tile_steps + 70000 * steps + 182960 * outputs + 912 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(25725000000 + 13370000000 * waves + 1494000000 * wave_steps + 40450000 * tiles + 10700000 * tile_steps + 355700000 * steps + 42760 * outputs + 172 * inputs)
                    @wgmma_64x16x64_st8_re2 slots 132 cost(2012000000 + 12510000000 * waves + 430100000 * wave_steps + 28340000 * tiles + 850700 * tile_steps + 822800000 * steps + 20010 * outputs + 2831 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(8755000000 + 19650000000 * waves + 995500000 * wave_steps + 94940000 * tiles + 5332000 * tile_steps + 3704000 * steps + 28200 * outputs + 2654 * inputs)
                    @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(7495000000 + 14400000000 * waves + 1213000000 * wave_steps + 15790000 * tiles + 2168000 * tile_steps + 119000000 * steps + 44580 * outputs + 3676 * inputs)
                    @wgmma_64x80x64_st10 slots 132 cost(20785000000 + 18360000000 * waves + 980800000 * wave_steps + 94830000 * tiles + 3549000 * tile_steps + 32540 * outputs + 1919 * inputs)
                    @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(24655000000 + 18120000000 * waves + 1311000000 * wave_steps + 62300000 * tiles + 10420000 * tile_steps + 312500000 * steps)
                  }
                }
              } otherwise {
                gemm.range k mod 32 upto 0 {
                  gemm.range m upto 6144 {
                    gemm.cheapest {
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(2973000000 + 56110000000 * waves + 2045000000 * wave_steps + 2931 * tiles + 2171000 * tile_steps + 141800000 * steps + 182 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(13774000000 + 14990000000 * waves + 1547000000 * wave_steps + 119800000 * tiles + 864000 * tile_steps + 67520000 * steps + 28448 * outputs + 233 * inputs)
                      @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(37714000000 + 10410000000 * waves + 1696000000 * wave_steps + 33680000 * tiles + 1109000 * tile_steps + 48200000 * steps + 23428 * outputs + 484 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(10984000000 + 21250000000 * waves + 1666000000 * wave_steps + 33080000 * tiles + 1187000 * tile_steps + 98500000 * steps + 30918 * outputs + 108 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(31180000000 * waves + 1897000000 * wave_steps + 133900000 * tiles + 1938000 * tile_steps + 76580000 * steps + 25188 * outputs)
                      @wgmma_64x80x64_st10 slots 132 cost(10944000000 + 937900000 * waves + 1408000000 * wave_steps + 62620000 * tiles + 982100 * tile_steps + 53960000 * steps + 27428 * outputs + 173 * inputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(27294000000 + 17800000000 * waves + 1295000000 * wave_steps + 41430000 * tiles + 1056000 * tile_steps + 186900000 * steps + 24288 * outputs + 626 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(16174000000 + 17880000000 * waves + 1482000000 * wave_steps + 42170000 * tiles + 772000 * tile_steps + 90250000 * steps + 11028 * outputs + 66 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(6695000000 + 18320000000 * waves + 1172000000 * wave_steps + 256600000 * tiles + 3180000 * tile_steps + 19700 * outputs + 3466 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(58930000000 + 25650000000 * waves + 1272000000 * wave_steps + 330800000 * tiles + 1477000 * tile_steps + 1946000 * steps + 3375 * outputs + 3049 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(19410000000 + 29280000000 * waves + 1230000000 * wave_steps + 234000000 * tiles + 3349000 * tile_steps + 1867 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(18960000000 + 21330000000 * waves + 1541000000 * wave_steps + 101100000 * tiles + 10400000 * tile_steps + 382900000 * steps + 1952 * outputs)
                      @wgmma_64x16x64_st8_re2 slots 132 cost(38630000000 + 3995000000 * waves + 712300000 * wave_steps + 38480000 * tiles + 38620 * tile_steps + 460800000 * steps + 109200 * outputs + 2348 * inputs)
                      @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(79420000000 + 9117000000 * waves + 664800000 * wave_steps + 49070000 * tiles + 56000 * tile_steps + 1274000000 * steps + 23350 * outputs + 2914 * inputs)
                      @wgmma_64x80x64_st10 slots 132 cost(11440000000 * waves + 1174000000 * wave_steps + 4784000 * tiles + 1114000 * tile_steps + 258200000 * steps + 34050 * outputs + 2776 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(3886000000 + 17350000000 * waves + 1259000000 * wave_steps + 4885000 * tiles + 97970 * tile_steps + 75820000 * steps + 88960 * outputs + 2407 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @wgmma_128x80x64_wg2_st7 slots 132 cost(2683800000 + 1470000000 * waves + 278100000 * wave_steps + 37690000 * tiles + 12200000 * steps + 2434 * outputs + 23 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(787800000 + 4935000000 * waves + 133500000 * wave_steps + 51430 * tiles + 176100 * tile_steps + 89210000 * steps + 2838 * outputs + 24 * inputs)
                      @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(2709800000 + 2701000000 * waves + 137700000 * wave_steps + 4008000 * tiles + 31280 * tile_steps + 99390000 * steps + 3874 * outputs + 189 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(3636000000 * waves + 251300000 * wave_steps + 13260000 * tiles + 265400 * tile_steps + 5699000 * steps + 4620 * outputs)
                      @wgmma_64x48x64_st13 slots 132 cost(1841800000 + 598700000 * waves + 136700000 * wave_steps + 321400 * tile_steps + 26010000 * steps + 313 * inputs)
                      @wgmma_64x80x64_st10 slots 132 cost(543500000 + 3927000000 * waves + 129900000 * wave_steps + 161400 * tile_steps + 87960000 * steps + 7 * outputs)
                      @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(3960800000 + 1948000000 * waves + 137500000 * wave_steps + 10950000 * tiles + 204000 * tile_steps + 3958 * outputs + 62 * inputs)
                      @wgmma_64x96x64_st9 slots 132 cost(876800000 + 4345000000 * waves + 131800000 * wave_steps + 4608000 * tiles + 392 * tile_steps + 96620000 * steps + 1305 * outputs + 9 * inputs)
                    }
                  } otherwise {
                    gemm.range m upto 768 {
                      gemm.cheapest {
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(4112400000 + 13370000000 * waves + 68080000 * wave_steps + 5607000 * tiles + 1093000 * tile_steps + 173200000 * steps)
                        @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3447400000 + 7789000000 * waves + 124900000 * wave_steps + 2582000 * tiles + 1314000 * tile_steps + 27440000 * steps + 156 * outputs + 178 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(5285400000 + 6449000000 * waves + 401300000 * wave_steps + 55650000 * tiles + 2896 * tile_steps + 8393000 * steps + 110 * outputs + 179 * inputs)
                        @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(3360400000 + 3975000000 * waves + 216500000 * wave_steps + 7422000 * tiles + 6184 * tile_steps + 30170 * steps + 59 * outputs + 307 * inputs)
                        @wgmma_64x80x64_st10 slots 132 cost(5836000000 * waves + 73770000 * wave_steps + 666800 * tiles + 633400 * tile_steps + 17540000 * steps + 29 * outputs + 527 * inputs)
                        @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(1366400000 + 2569000000 * waves + 173500000 * wave_steps + 17700000 * tiles + 175200 * tile_steps + 779 * steps + 2742 * outputs + 321 * inputs)
                        @wgmma_64x96x64_st9 slots 132 cost(327500000 + 4982000000 * waves + 74480000 * wave_steps + 18550000 * tiles + 754400 * tile_steps + 56330000 * steps + 738 * outputs + 303 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(29230000000 + 26010000000 * waves + 3537000000 * wave_steps + 39160000 * tiles + 4223000 * tile_steps + 299500000 * steps + 45330 * outputs + 127 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(46100000000 + 21830000000 * waves + 3931000000 * wave_steps + 225300000 * tiles + 4500000 * tile_steps + 84370000 * steps + 81380 * outputs)
                        @wgmma_128x80x64_wg2_st7 slots 132 cost(14530000000 + 80460000000 * waves + 2186000000 * wave_steps + 5216000 * tiles + 6046000 * tile_steps + 153200000 * steps + 29870 * outputs + 19 * inputs)
                        @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(33060000000 + 17830000000 * waves + 3020000000 * wave_steps + 18560000 * tiles + 748400 * tile_steps + 144800000 * steps + 54820 * outputs + 398 * inputs)
                        @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(24560000000 + 11030000000 * waves + 2230000000 * wave_steps + 5300000 * tiles + 1173000 * tile_steps + 397800000 * steps + 66610 * outputs + 503 * inputs)
                        @wgmma_64x16x64_st8_re2 slots 132 cost(1122000000 * wave_steps + 206200 * tile_steps + 913 * inputs)
                        @wgmma_64x96x64_sk2_f1_st9 slots 132 cost(20140000000 + 10320000000 * waves + 1784000000 * wave_steps + 48780000 * tiles + 855900 * tile_steps + 266400000 * steps + 56510 * outputs + 846 * inputs)
                      }
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range k mod 2 upto 0 {
              gemm.range k upto 192 {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(2196000000 + 280200000 * waves + 361300000 * wave_steps + 304900 * tiles + 682400 * tile_steps + 137400000 * steps + 1559 * outputs + 253 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(1254000000 + 526600000 * waves + 270800000 * wave_steps + 1487000 * tiles + 21780 * tile_steps + 333000000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(4232000000 + 88670000 * waves + 14580000 * wave_steps + 485000 * tiles + 111100 * tile_steps + 1240000000 * steps + 31688 * outputs + 106 * inputs)
                  @tiled_64x64x16 slots 132 cost(791300000 * waves + 712300000 * wave_steps + 1380000 * tiles + 2088000 * tile_steps + 269700000 * steps + 55 * outputs + 494 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(26630000000 + 5561000000 * waves + 3550000000 * wave_steps + 14610000 * tile_steps + 240700 * outputs + 1874 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(4149000000 * waves + 2619000000 * wave_steps + 25570000 * tiles + 1202000 * tile_steps + 1187000000 * steps + 30320 * outputs + 454 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(5000000000 + 4558000000 * waves + 1999000000 * wave_steps + 24920000 * tiles + 1725000 * tile_steps + 1073000000 * steps + 13860 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(34200000000 + 354100000 * waves + 1849000000 * wave_steps + 2682000 * tiles + 118200 * tile_steps + 5825000000 * steps + 198200 * outputs + 1392 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(17620000000 + 2011000000 * wave_steps + 940400 * tile_steps + 5318000000 * steps + 2955 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1836000000 + 365800000 * waves + 295700000 * wave_steps + 2151000 * tiles + 2253000 * tile_steps + 24920000 * steps + 33424 * outputs + 22 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1018000000 + 203800000 * waves + 488200000 * wave_steps + 880600 * tiles + 638600 * tile_steps + 176800000 * steps + 4305 * outputs + 68 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1076000000 + 1016000000 * waves + 523400000 * wave_steps + 25480 * tile_steps + 292600000 * steps + 1147 * outputs + 115 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(1534000000 + 1289000000 * waves + 533100000 * wave_steps + 1708000 * tiles + 483200 * tile_steps + 408300000 * steps)
                @skinny_16x1x256_in1 slots 132 cost(1066000000 + 14800000 * waves + 185900000 * wave_steps + 123600 * tiles + 34410 * tile_steps + 1215000000 * steps + 6796 * outputs + 125 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(1160000000 + 12780000 * waves + 16390000 * wave_steps + 101800 * tiles + 1289000 * tile_steps + 1479000000 * steps + 6649 * outputs + 322 * inputs)
                @tiled_64x64x16 slots 132 cost(584800000 * waves + 475100000 * wave_steps + 1001000 * tiles + 440100000 * steps + 594 * outputs + 82 * inputs)
              }
            }
          }
        }
      } otherwise {
        gemm.range k mod 8 upto 0 {
          gemm.range m * n * batch upto 1572864 {
            gemm.range k mod 64 upto 0 {
              gemm.cheapest {
                @wgmma_128x112x64_wg2_st6 slots 132 cost(15700000000 + 26760000000 * waves + 2096000000 * wave_steps + 32410000 * tiles + 6517000 * tile_steps + 208400000 * steps + 315 * inputs)
                @wgmma_128x128x64_wg2_st6 slots 132 cost(16660000000 + 25280000000 * waves + 2383000000 * wave_steps + 7203000 * tile_steps + 268400000 * steps + 5282 * outputs + 138 * inputs)
                @wgmma_128x160x64_wg2_st5 slots 132 cost(19850000000 + 26630000000 * waves + 2890000000 * wave_steps + 80060000 * tiles + 8287000 * tile_steps + 116500000 * steps + 2140 * outputs)
                @wgmma_128x80x64_wg2_st7 slots 132 cost(10770000000 + 13470000000 * waves + 2039000000 * wave_steps + 974900 * tile_steps + 176000000 * steps + 13774 * outputs + 363 * inputs)
                @wgmma_128x96x64_wg2_st6 slots 132 cost(16530000000 + 23350000000 * waves + 1966000000 * wave_steps + 8677000 * tiles + 3621000 * tile_steps + 220200000 * steps + 1503 * outputs + 489 * inputs)
                @wgmma_192x112x64_wg3_st5 slots 132 cost(2840000000 + 40420000000 * waves + 3141000000 * wave_steps + 63490000 * tiles + 7801000 * tile_steps + 62140000 * steps + 7244 * outputs + 39 * inputs)
                @wgmma_64x128x64_st8 slots 132 cost(16450000000 * waves + 1685000000 * wave_steps + 53640000 * tiles + 331800 * tile_steps + 1538000 * steps + 8654 * outputs + 746 * inputs)
                @wgmma_64x160x64_st6 slots 132 cost(10720000000 + 15850000000 * waves + 1879000000 * wave_steps + 10060000 * tiles + 483700 * tile_steps + 3774000 * steps + 7414 * outputs + 788 * inputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 1048576 {
                gemm.cheapest {
                  @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(5552000000 + 3053000000 * waves + 249000000 * wave_steps + 15560000 * tiles + 10730 * tile_steps + 49 * outputs + 214 * inputs)
                  @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(7272000000 + 3979000000 * waves + 349700000 * wave_steps + 13460000 * tiles + 387600 * tile_steps + 8690000 * steps + 2300 * outputs + 133 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(2401000000 + 440600000 * waves + 252400000 * wave_steps + 955300 * tile_steps + 43450000 * steps + 418 * outputs + 13 * inputs)
                  @wgmma_128x96x64_wg2_st6 slots 132 cost(2086000000 + 939000000 * waves + 269500000 * wave_steps + 1697000 * tile_steps + 63410000 * steps)
                  @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(5591000000 + 3504000000 * waves + 322700000 * wave_steps + 17230000 * tiles + 1509000 * tile_steps + 6668000 * steps + 3902 * outputs + 92 * inputs)
                  @wgmma_64x112x64_st8 slots 132 cost(1296000000 * waves + 195500000 * wave_steps + 587000 * tiles + 78130 * tile_steps + 65480000 * steps + 853 * outputs + 132 * inputs)
                  @wgmma_64x128x64_st8 slots 132 cost(681000000 + 1328000000 * waves + 219200000 * wave_steps + 2341000 * tiles + 130000 * tile_steps + 72440000 * steps + 155 * outputs + 45 * inputs)
                  @wgmma_64x160x64_st6 slots 132 cost(1456000000 + 1063000000 * waves + 218700000 * wave_steps + 289500 * tiles + 481300 * tile_steps + 63730000 * steps + 162 * outputs + 150 * inputs)
                }
              } otherwise {
                gemm.range n upto 2048 {
                  gemm.cheapest {
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(2402000000 + 1072000000 * waves + 305600000 * wave_steps + 1994000 * tiles + 995600 * tile_steps + 45770000 * steps + 58 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1904000000 + 1147000000 * waves + 343800000 * wave_steps + 223800 * tiles + 1286000 * tile_steps + 46630000 * steps + 544 * outputs)
                    @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(3457000000 + 3162000000 * waves + 411100000 * wave_steps + 4160000 * tiles + 2540 * outputs + 112 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(1682000000 + 1200000000 * waves + 399400000 * wave_steps + 6568000 * tiles + 904400 * tile_steps + 23860000 * steps + 619 * outputs + 52 * inputs)
                    @wgmma_128x80x64_wg2_st7 slots 132 cost(1732000000 + 631400000 * waves + 281200000 * wave_steps + 1002000 * tiles + 523500 * tile_steps + 29090000 * steps + 588 * outputs + 44 * inputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(1263000000 + 1200000000 * waves + 296400000 * wave_steps + 1615000 * tiles + 692300 * tile_steps + 27100000 * steps + 486 * outputs + 106 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(4380000000 + 3448000000 * waves + 392400000 * wave_steps + 7892000 * tiles + 5198 * tile_steps + 2278000 * steps + 2466 * outputs + 324 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1376000000 * waves + 240600000 * wave_steps + 3404000 * tiles + 328700 * tile_steps + 71230000 * steps + 457 * outputs + 116 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x112x64_wg2_st6 slots 132 cost(1192000000 + 1146000000 * waves + 198700000 * wave_steps + 99720 * tiles + 2464000 * tile_steps + 31310000 * steps + 10 * outputs + 164 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(1603000000 + 1581000000 * waves + 209300000 * wave_steps + 2466000 * tile_steps + 94700000 * steps + 53 * outputs)
                    @wgmma_128x160x64_sk2_f1_wg2_st5 slots 132 cost(3438000000 + 4612000000 * waves + 418100000 * wave_steps + 18270000 * tiles + 499300 * tile_steps + 1100 * outputs + 13 * inputs)
                    @wgmma_128x96x64_wg2_st6 slots 132 cost(872000000 + 1143000000 * waves + 270000000 * wave_steps + 779700 * tiles + 1518000 * tile_steps + 30580000 * steps + 34 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(4472000000 + 6311000000 * waves + 343300000 * wave_steps + 19150000 * tiles + 728700 * tile_steps + 928 * outputs + 179 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(6895000000 + 9861000000 * waves + 422900000 * wave_steps + 30320000 * tiles + 2983000 * tile_steps + 7540000 * steps + 2515 * outputs)
                    @wgmma_64x112x64_st8 slots 132 cost(1441000000 + 1113000000 * waves + 163600000 * wave_steps + 3713000 * tiles + 1250000 * tile_steps + 55890000 * steps + 111 * inputs)
                    @wgmma_64x160x64_st6 slots 132 cost(1469000000 * waves + 241900000 * wave_steps + 706700 * tiles + 906800 * tile_steps + 6862000 * steps + 214 * outputs + 262 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range n upto 512 {
              gemm.range n upto 128 {
                gemm.cheapest {
                  @wgmma_128x128x64_wg2_st6 slots 132 cost(25144830000 + 14600000000 * waves + 2472000000 * wave_steps + 78220000 * tiles + 13800000 * tile_steps + 78600000 * steps + 133 * outputs + 738 * inputs)
                  @wgmma_128x80x64_wg2_st7 slots 132 cost(29654830000 + 7915000000 * waves + 1609000000 * wave_steps + 17280000 * tiles + 1109000 * tile_steps + 1402000000 * steps + 3567 * outputs + 2157 * inputs)
                  @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(141274830000 + 21130000000 * waves + 982000000 * wave_steps + 86970000 * tiles + 198800 * tile_steps + 2517000000 * steps + 76131 * outputs + 1846 * inputs)
                  @wgmma_128x96x64_wg2_st6 slots 132 cost(38664830000 + 10110000000 * waves + 1590000000 * wave_steps + 37260000 * tiles + 2072000 * tile_steps + 115600000 * steps + 2695 * inputs)
                  @wgmma_192x112x64_wg3_st5 slots 132 cost(24730000000 * waves + 3239000000 * wave_steps + 4371000 * tile_steps + 53920000 * steps + 4298 * outputs + 2518 * inputs)
                  @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(101374830000 + 32280000000 * waves + 3646000000 * wave_steps + 142500000 * tiles + 17500000 * tile_steps + 1106000000 * steps + 56291 * outputs)
                  @wgmma_192x128x64_wg3 slots 132 cost(20784830000 + 21220000000 * waves + 3116000000 * wave_steps + 51200000 * tiles + 36380000 * tile_steps + 190600000 * steps + 3138 * outputs + 93 * inputs)
                  @wgmma_64x16x64_st8_re2 slots 132 cost(38704830000 + 315400000 * waves + 95770000 * wave_steps + 9838000 * tiles + 7900000 * tile_steps + 10581 * outputs + 1975 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 3145728 {
                  gemm.range m * n * batch upto 2097152 {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(558000000 + 1384000000 * waves + 254900000 * wave_steps + 4074000 * tiles + 34550 * tile_steps + 383 * outputs + 98 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1441000000 + 1136000000 * waves + 268600000 * wave_steps + 2347000 * tiles + 470400 * tile_steps + 6566000 * steps + 42 * inputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(1317000000 + 1528000000 * waves + 261700000 * wave_steps + 7801000 * tiles + 883000 * tile_steps + 14590000 * steps)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(1225000000 + 1063000000 * waves + 337200000 * wave_steps + 4818000 * tiles + 686700 * tile_steps + 11180000 * steps + 319 * outputs + 14 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(841000000 + 1981000000 * waves + 357200000 * wave_steps + 7654000 * tiles + 808300 * tile_steps + 14170000 * steps + 97 * outputs + 29 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(1793000000 * waves + 268600000 * wave_steps + 3411000 * tiles + 64 * outputs + 32 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(1473000000 + 1266000000 * waves + 416200000 * wave_steps + 3177000 * tiles + 225600 * tile_steps + 23380000 * steps + 573 * outputs + 50 * inputs)
                    }
                  } otherwise {
                    gemm.range k mod 64 upto 0 {
                      gemm.cheapest {
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(18000000000 + 28840000000 * waves + 3338000000 * wave_steps + 65850000 * tiles + 1047 * tile_steps + 1346 * outputs + 646 * inputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(15650000000 + 26200000000 * waves + 3391000000 * wave_steps + 131300000 * tiles + 1690000 * tile_steps + 1947000 * steps + 2464 * outputs + 897 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(23520000000 * waves + 3826000000 * wave_steps + 241600000 * tiles + 2587000 * tile_steps + 35050000 * steps + 4347 * outputs + 943 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(11770000000 + 48810000000 * waves + 4697000000 * wave_steps + 77020000 * tiles + 4873000 * tile_steps + 237700000 * steps + 10519 * outputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(23910000000 + 8082000000 * waves + 2331000000 * wave_steps + 24800000 * tiles + 846100 * tile_steps + 594000000 * steps + 9639 * outputs + 808 * inputs)
                        @wgmma_192x112x64_wg3_st5 slots 132 cost(21700000000 + 23830000000 * waves + 3739000000 * wave_steps + 148500000 * tiles + 2928000 * tile_steps + 113800000 * steps + 11219 * outputs + 449 * inputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(16410000000 + 48230000000 * waves + 4022000000 * wave_steps + 117100000 * tiles + 3266000 * tile_steps + 77180000 * steps + 1207 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(8810000000 + 46890000000 * waves + 5347000000 * wave_steps + 41600000 * tiles + 3804000 * tile_steps + 404100000 * steps + 11169 * outputs + 315 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(2333000000 * waves + 406200000 * wave_steps + 96760 * tile_steps + 603 * outputs + 29 * inputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(1236000000 + 2006000000 * waves + 411900000 * wave_steps + 3982000 * tiles + 180800 * tile_steps + 36000000 * steps + 252 * outputs + 28 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(107400000 + 2228000000 * waves + 390100000 * wave_steps + 6528000 * tiles + 285000 * tile_steps + 94110000 * steps + 537 * outputs + 66 * inputs)
                        @wgmma_128x208x64_wg2 slots 132 cost(801700000 + 1954000000 * waves + 537500000 * wave_steps + 3186000 * tiles + 334100 * tile_steps + 118900000 * steps + 835 * outputs + 41 * inputs)
                        @wgmma_192x112x64_wg3_st5 slots 132 cost(148400000 + 1771000000 * waves + 442800000 * wave_steps + 1076000 * tiles + 217600 * tile_steps + 129600000 * steps + 1055 * outputs + 15 * inputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(546600000 + 2329000000 * waves + 485800000 * wave_steps + 1634000 * tiles + 320400 * tile_steps + 149900000 * steps + 773 * outputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(2017000000 + 2172000000 * waves + 443500000 * wave_steps + 5828000 * tiles + 1426000 * tile_steps + 169100000 * steps + 431 * outputs + 4 * inputs)
                        @wgmma_64x128x64_st8 slots 132 cost(4197000000 + 407300000 * waves + 200100000 * wave_steps + 5745000 * tiles + 44750 * tile_steps + 157600000 * steps + 1 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.range n upto 384 {
                    gemm.cheapest {
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(25470000000 + 16640000000 * waves + 2503000000 * wave_steps + 21690000 * tiles + 8309000 * tile_steps + 230400000 * steps + 3254 * outputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(24470000000 + 15350000000 * waves + 3308000000 * wave_steps + 35720000 * tiles + 3933000 * tile_steps + 112800000 * steps + 4238 * outputs + 295 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(20270000000 + 13510000000 * waves + 3932000000 * wave_steps + 41890000 * tiles + 3433000 * tile_steps + 517100000 * steps + 5883 * outputs + 556 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(30880000000 + 18500000000 * waves + 5188000000 * wave_steps + 34770000 * tiles + 3528000 * tile_steps + 713900000 * steps + 7217 * outputs + 472 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(28640000000 * waves + 5380000000 * wave_steps + 42590000 * tiles + 1952000 * tile_steps + 70550000 * steps + 5646 * outputs + 1121 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(12100000000 + 31060000000 * waves + 6355000000 * wave_steps + 45720000 * tiles + 4450000 * tile_steps + 957000000 * steps + 5637 * outputs + 709 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(12880000000 + 45680000000 * waves + 6579000000 * wave_steps + 167500000 * tiles + 5762000 * tile_steps + 299300000 * steps + 1143 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(14940000000 + 66970000000 * waves + 8362000000 * wave_steps + 114200000 * tiles + 5295000 * tile_steps + 984500 * steps + 2420 * outputs + 934 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(2793000000 + 1963000000 * waves + 324400000 * wave_steps + 2916000 * tiles + 693400 * tile_steps + 109400000 * steps + 32 * outputs + 134 * inputs)
                      @wgmma_128x208x64_wg2 slots 132 cost(1686000000 + 2147000000 * waves + 493400000 * wave_steps + 6981000 * tiles + 167300 * tile_steps + 68660000 * steps + 334 * outputs + 84 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(959000000 + 2742000000 * waves + 494800000 * wave_steps + 6414000 * tiles + 149000 * tile_steps + 75050000 * steps + 144 * outputs + 191 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(557000000 + 3049000000 * waves + 588200000 * wave_steps + 7236000 * tiles + 647900 * tile_steps + 88990000 * steps + 188 * outputs + 45 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(108000000 + 1895000000 * waves + 387500000 * wave_steps + 1250000 * tiles + 651300 * tile_steps + 523 * outputs + 145 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(472000000 + 2057000000 * waves + 428900000 * wave_steps + 3518000 * tiles + 1022000 * tile_steps + 35700000 * steps + 283 * outputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(1593000000 + 3304000000 * waves + 566700000 * wave_steps + 2838000 * tiles + 811100 * tile_steps + 50450000 * steps + 10 * inputs)
                      @wgmma_256x160x64_wg2 slots 132 cost(4268000000 * waves + 676900000 * wave_steps + 4968000 * tiles + 1473000 * tile_steps + 4788000 * steps + 43 * outputs + 80 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 3145728 {
                gemm.range m * n * batch upto 2097152 {
                  gemm.range k mod 32 upto 0 {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(232000000 + 1770000000 * waves + 250200000 * wave_steps + 5911000 * tiles + 315 * outputs + 206 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(341000000 + 1555000000 * waves + 272000000 * wave_steps + 8320000 * tiles + 805000 * tile_steps + 18040000 * steps)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(1869000000 + 2863000000 * waves + 209700000 * wave_steps + 1885000 * tiles + 746900 * tile_steps + 276 * outputs + 395 * inputs)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(2014000000 + 2475000000 * waves + 295500000 * wave_steps + 975300 * tile_steps + 34160000 * steps + 298 * outputs + 201 * inputs)
                      @wgmma_128x96x64_wg2_st6 slots 132 cost(1682000000 * waves + 190900000 * wave_steps + 1591000 * tiles + 1335000 * tile_steps + 60710000 * steps + 8 * outputs + 389 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(1970000000 + 1952000000 * waves + 252300000 * wave_steps + 5948000 * tiles + 2157000 * tile_steps + 44870000 * steps + 160 * outputs + 113 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(1752000000 + 2082000000 * waves + 379800000 * wave_steps + 40000 * tiles + 1852000 * tile_steps + 68670000 * steps + 113 * outputs + 330 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(2407000000 + 987400000 * waves + 151800000 * wave_steps + 2393000 * tiles + 109500 * tile_steps + 69170000 * steps + 391 * outputs + 141 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1271000000 * waves + 318900000 * wave_steps + 3996000 * tiles + 249900 * tile_steps + 720 * steps + 2004 * outputs + 197 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1905759000 + 1847000000 * waves + 221100000 * wave_steps + 1801000 * tiles + 2014000 * tile_steps + 682 * outputs + 79 * inputs)
                      @wgmma_128x144x64_wg2_st5 slots 132 cost(4349759000 + 1812000000 * waves + 187200000 * wave_steps + 8989 * tiles + 2498000 * tile_steps + 42770000 * steps + 71 * inputs)
                      @wgmma_128x160x64_wg2_st5 slots 132 cost(3847759000 + 1835000000 * waves + 268400000 * wave_steps + 2441 * tiles + 2545000 * tile_steps + 46690000 * steps + 477 * outputs + 47 * inputs)
                      @wgmma_128x176x64_wg2_st5 slots 132 cost(4150759000 + 2216000000 * waves + 93810000 * wave_steps + 3698000 * tiles + 2768000 * tile_steps + 229800000 * steps + 661 * outputs + 2 * inputs)
                      @wgmma_192x112x64_wg3_st5 slots 132 cost(4846759000 + 1479000000 * waves + 251200000 * wave_steps + 4000000 * tiles + 3520000 * tile_steps + 51300000 * steps + 246 * outputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(4124759000 + 10710000000 * waves + 511400000 * wave_steps + 16190000 * tiles + 153600 * tile_steps + 21080000 * steps + 3442 * outputs + 106 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(4054759000 + 1293000000 * waves + 61110000 * wave_steps + 445500 * tiles + 1465000 * tile_steps + 334600000 * steps + 404 * outputs + 64 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x144x64_wg2_st5 slots 132 cost(2293000000 * waves + 343900000 * wave_steps + 5168000 * tiles + 493500 * tile_steps + 198 * outputs + 57 * inputs)
                    @wgmma_128x160x64_wg2_st5 slots 132 cost(1089000000 + 2349000000 * waves + 388400000 * wave_steps + 1320000 * tiles + 443800 * tile_steps + 22470000 * steps + 23 * outputs + 72 * inputs)
                    @wgmma_128x176x64_wg2_st5 slots 132 cost(30000000 + 2140000000 * waves + 397800000 * wave_steps + 3607 * tiles + 667700 * tile_steps + 36500000 * steps + 779 * outputs + 60 * inputs)
                    @wgmma_128x208x64_wg2 slots 132 cost(1057000000 + 2442000000 * waves + 480400000 * wave_steps + 783700 * tiles + 505400 * tile_steps + 26480000 * steps + 522 * outputs + 168 * inputs)
                    @wgmma_128x224x64_wg2 slots 132 cost(871000000 + 2527000000 * waves + 564200000 * wave_steps + 2236000 * tiles + 291300 * tile_steps + 33800000 * steps + 610 * outputs + 154 * inputs)
                    @wgmma_192x128x64_wg3 slots 132 cost(1489000000 + 2877000000 * waves + 394500000 * wave_steps + 1191000 * tiles + 1485000 * tile_steps + 30260000 * steps)
                    @wgmma_192x160x64_wg3 slots 132 cost(2956000000 + 1261000000 * waves + 503100000 * wave_steps + 10910000 * tiles + 1522000 * tile_steps + 40560000 * steps + 124 * outputs + 9 * inputs)
                    @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(4693000000 + 6359000000 * waves + 668300000 * wave_steps + 8754000 * tiles + 772 * outputs + 18 * inputs)
                  }
                }
              } otherwise {
                gemm.range k mod 64 upto 0 {
                  gemm.range k upto 8192 {
                    gemm.range k upto 768 {
                      gemm.cheapest {
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(145000000 + 1559000000 * waves + 331800000 * wave_steps + 1226000 * tiles + 480700 * tile_steps + 72570000 * steps + 333 * outputs + 36 * inputs)
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(406000000 + 1825000000 * waves + 291200000 * wave_steps + 1654000 * tiles + 399000000 * steps + 260 * outputs + 22 * inputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(194000000 + 2896000000 * waves + 125200000 * wave_steps + 671600 * tiles + 1420000 * tile_steps + 374600000 * steps + 97 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(2215000000 + 2421000000 * waves + 348200000 * wave_steps + 472100 * tiles + 96160 * tile_steps + 302000000 * steps + 139 * outputs)
                        @wgmma_128x96x64_wg2_st6 slots 132 cost(4931000000 + 699800000 * waves + 343400000 * wave_steps + 57460 * tiles + 764200 * tile_steps + 669900000 * steps + 157 * outputs + 873 * inputs)
                        @wgmma_192x112x64_wg3_st5 slots 132 cost(803000000 + 1775000000 * waves + 359100000 * wave_steps + 602300 * tiles + 33310 * tile_steps + 113900000 * steps + 341 * outputs + 585 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(322000000 + 1773000000 * waves + 615200000 * wave_steps + 3204000 * tiles + 1037000 * tile_steps + 693400 * steps + 490 * outputs + 136 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(2771000000 * waves + 662600000 * wave_steps + 3101000 * tiles + 686900 * tile_steps + 94730000 * steps + 498 * outputs + 286 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(1095000000 + 2370000000 * waves + 273100000 * wave_steps + 4046000 * tiles + 1276000 * tile_steps + 15710000 * steps + 137 * outputs + 7 * inputs)
                        @wgmma_128x160x64_wg2_st5 slots 132 cost(2572000000 + 3108000000 * waves + 342900000 * wave_steps + 740500 * tiles + 886400 * tile_steps + 63 * inputs)
                        @wgmma_128x176x64_wg2_st5 slots 132 cost(2315000000 + 2822000000 * waves + 360200000 * wave_steps + 3569000 * tiles + 1062000 * tile_steps + 26050000 * steps + 120 * outputs + 35 * inputs)
                        @wgmma_128x208x64_wg2 slots 132 cost(322000000 + 3929000000 * waves + 492200000 * wave_steps + 3463000 * tiles + 649700 * tile_steps + 51600000 * steps + 155 * outputs + 35 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(4187000000 * waves + 510800000 * wave_steps + 1937000 * tiles + 850500 * tile_steps + 74290000 * steps + 170 * outputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(305000000 + 5041000000 * waves + 603700000 * wave_steps + 2583000 * tiles + 614500 * tile_steps + 48130000 * steps + 174 * outputs + 119 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(641000000 + 4676000000 * waves + 650100000 * wave_steps + 7606000 * tiles + 1063000 * tile_steps + 18140000 * steps + 210 * outputs + 81 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(1920000000 + 7652000000 * waves + 807500000 * wave_steps + 1894000 * tiles + 1487000 * tile_steps + 48380000 * steps + 148 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.cheapest {
                      @wgmma_128x208x64_wg2 slots 132 cost(935800000 + 1441000000 * waves + 446600000 * wave_steps + 2446000 * tiles + 1435000 * tile_steps + 17420000 * steps + 3 * outputs + 80 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(7807000000 + 4112000000 * waves + 479400000 * wave_steps + 7288000 * tiles + 1331000 * tile_steps + 52290000 * steps + 30 * inputs)
                      @wgmma_128x256x64_wg2 slots 132 cost(18870000000 + 6292000000 * waves + 559400000 * wave_steps + 3587000 * tiles + 1259000 * tile_steps + 3148000 * steps + 275 * outputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(2899000000 + 4762000000 * waves + 528200000 * wave_steps + 1337000 * tile_steps + 16620000 * steps + 99 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(10190000000 + 5509000000 * waves + 677700000 * wave_steps + 21810000 * tiles + 36740 * tile_steps + 45280000 * steps + 3436 * outputs + 100 * inputs)
                      @wgmma_192x192x64_wg3 slots 132 cost(7147000000 * waves + 616900000 * wave_steps + 20830000 * tiles + 1659000 * tile_steps + 18440000 * steps + 227 * outputs + 9 * inputs)
                      @wgmma_256x176x64_wg2 slots 132 cost(7141000000 + 11100000000 * waves + 637100000 * wave_steps + 39050000 * tiles + 1903000 * tile_steps + 4951000 * steps + 782 * outputs + 182 * inputs)
                      @wgmma_256x192x64_wg2 slots 132 cost(20000000000 + 11530000000 * waves + 692600000 * wave_steps + 47120000 * tiles + 1880000 * tile_steps + 6562000 * steps + 537 * outputs + 212 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 25165824 {
                    gemm.range m mod 64 upto 0 {
                      gemm.range n upto 2048 {
                        gemm.cheapest {
                          @wgmma_128x144x64_wg2_st5 slots 132 cost(2326000000 + 609000000 * waves + 331600000 * wave_steps + 10000000 * tiles + 1318000 * tile_steps + 109600000 * steps + 62 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(2058000000 + 2446000000 * waves + 563700000 * wave_steps + 2774000 * tiles + 115800 * tile_steps + 32160000 * steps + 124 * outputs + 163 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(1025000000 + 3036000000 * waves + 584900000 * wave_steps + 5243000 * tiles + 638100 * tile_steps + 14310000 * steps + 122 * outputs + 31 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(1439000000 + 3670000000 * waves + 574300000 * wave_steps + 420400 * tiles + 1344000 * tile_steps + 21 * outputs + 72 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(1517000000 + 3547000000 * waves + 739400000 * wave_steps + 577200 * tile_steps + 1216000 * steps + 153 * outputs + 79 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(384000000 + 3737000000 * waves + 603200000 * wave_steps + 5006000 * tiles + 2782000 * tile_steps + 31000000 * steps + 349 * outputs + 35 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(399000000 + 3105000000 * waves + 673300000 * wave_steps + 5450000 * tiles + 2882000 * tile_steps + 82550000 * steps + 461 * outputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(2127000000 * waves + 748400000 * wave_steps + 8768000 * tiles + 1489000 * tile_steps + 132200000 * steps + 822 * outputs + 196 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x208x64_wg2 slots 132 cost(3302000000 * waves + 552200000 * wave_steps + 651100 * tiles + 817100 * tile_steps + 198 * outputs + 136 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(485000000 + 2800000000 * waves + 611600000 * wave_steps + 377100 * tiles + 351400 * tile_steps + 64860000 * steps + 417 * outputs + 164 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(2567000000 + 3011000000 * waves + 618100000 * wave_steps + 2234000 * tiles + 1395000 * tile_steps + 15670000 * steps + 345 * outputs + 43 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(2311000000 + 2946000000 * waves + 521700000 * wave_steps + 1779000 * tiles + 2253000 * tile_steps + 18530000 * steps + 24 * outputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(1184000000 + 4371000000 * waves + 728600000 * wave_steps + 1511000 * tiles + 821500 * tile_steps + 66850000 * steps + 52 * outputs + 147 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(1111000000 + 4468000000 * waves + 646300000 * wave_steps + 1172000 * tiles + 2932000 * tile_steps + 50040000 * steps + 100 * outputs + 8 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(955000000 + 4680000000 * waves + 788700000 * wave_steps + 6818000 * tiles + 1898000 * tile_steps + 72650000 * steps + 45 * outputs + 112 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(1342000000 + 5920000000 * waves + 715200000 * wave_steps + 2859000 * tile_steps + 98310000 * steps + 141 * inputs)
                        }
                      }
                    } otherwise {
                      gemm.range n upto 6144 {
                        gemm.cheapest {
                          @wgmma_128x208x64_wg2 slots 132 cost(2865000000 * waves + 577400000 * wave_steps + 2804000 * tiles + 703200 * tile_steps + 193 * outputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(490000000 + 3457000000 * waves + 545900000 * wave_steps + 763400 * tiles + 1175000 * tile_steps + 19540000 * steps + 96 * outputs + 79 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(1090000000 + 2805000000 * waves + 670300000 * wave_steps + 1883000 * tiles + 1062000 * tile_steps + 36190000 * steps + 293 * outputs + 41 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(787000000 + 2653000000 * waves + 638700000 * wave_steps + 5239000 * tiles + 839200 * tile_steps + 23930000 * steps + 202 * outputs + 73 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(969000000 + 3223000000 * waves + 693500000 * wave_steps + 1784000 * tiles + 1068000 * tile_steps + 51700000 * steps + 297 * outputs + 116 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(445000000 + 4635000000 * waves + 728800000 * wave_steps + 3597000 * tiles + 1658000 * tile_steps + 55920000 * steps + 158 * outputs + 105 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(822000000 + 5273000000 * waves + 776800000 * wave_steps + 6386000 * tiles + 1596000 * tile_steps + 71350000 * steps + 145 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(516000000 + 5633000000 * waves + 846300000 * wave_steps + 2348000 * tiles + 1572000 * tile_steps + 93190000 * steps + 152 * outputs + 113 * inputs)
                        }
                      } otherwise {
                        gemm.cheapest {
                          @wgmma_128x176x64_wg2_st5 slots 132 cost(1790000000 + 2679000000 * waves + 432800000 * wave_steps + 30600 * tiles + 1304000 * tile_steps + 65 * outputs + 8 * inputs)
                          @wgmma_128x208x64_wg2 slots 132 cost(1826000000 + 3299000000 * waves + 535400000 * wave_steps + 163100 * tiles + 869300 * tile_steps + 7691000 * steps + 27 * outputs + 17 * inputs)
                          @wgmma_128x224x64_wg2 slots 132 cost(1656000000 + 2135000000 * waves + 531800000 * wave_steps + 12400000 * tiles + 1209000 * tile_steps + 26320000 * steps + 21 * outputs + 16 * inputs)
                          @wgmma_128x256x64_wg2 slots 132 cost(4334000000 * waves + 598500000 * wave_steps + 2758000 * tiles + 1059000 * tile_steps + 151700000 * steps + 124 * outputs + 29 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(1695000000 + 2939000000 * waves + 630300000 * wave_steps + 8466000 * tiles + 662100 * tile_steps + 31230000 * steps + 29 * outputs + 74 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(43000000 + 3969000000 * waves + 640400000 * wave_steps + 10740000 * tiles + 963300 * tile_steps + 135300000 * steps + 120 * outputs + 82 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(1348000000 + 5709000000 * waves + 662500000 * wave_steps + 3809000 * tiles + 2684000 * tile_steps + 41010000 * steps + 80 * inputs)
                          @wgmma_256x192x64_wg2 slots 132 cost(1489000000 + 5401000000 * waves + 872400000 * wave_steps + 10740000 * tiles + 1219000 * tile_steps + 183300000 * steps)
                        }
                      }
                    }
                  } otherwise {
                    gemm.range k upto 256 {
                      gemm.cheapest {
                        @wgmma_128x144x64_wg2_st5 slots 132 cost(524000000 * waves + 158600000 * wave_steps + 4177 * tiles + 3673000 * tile_steps + 2758000000 * steps)
                        @wgmma_128x224x64_wg2 slots 132 cost(13420000000 + 640600000 * waves + 27560000 * wave_steps + 1202000 * tiles + 4783 * tile_steps + 5026000000 * steps + 394 * outputs + 246 * inputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(4922000000 + 267400000 * waves + 9050000 * wave_steps + 3262000 * tiles + 861800 * tile_steps + 642 * outputs + 500 * inputs)
                        @wgmma_64x160x64_st6 slots 132 cost(10650000000 + 16590000 * waves + 28090000 * wave_steps + 852200 * tiles + 1422000 * tile_steps + 4416000000 * steps + 480 * outputs + 116 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x224x64_wg2 slots 132 cost(1934700000 + 2502000000 * waves + 447000000 * wave_steps + 4761000 * tiles + 2125000 * tile_steps + 717200000 * steps + 375 * outputs)
                        @wgmma_192x128x64_wg3 slots 132 cost(2347700000 + 783000000 * waves + 102200000 * wave_steps + 953200 * tiles + 4316000 * tile_steps + 597600000 * steps + 486 * outputs + 110 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(3867000000 * waves + 484400000 * wave_steps + 1359000 * tiles + 2585000 * tile_steps + 59360000 * steps + 31 * outputs + 146 * inputs)
                        @wgmma_256x176x64_wg2 slots 132 cost(6576700000 + 2238000000 * waves + 328600000 * wave_steps + 7220000 * tiles + 5376000 * tile_steps + 222700000 * steps + 140 * outputs + 7 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(3602700000 + 4015000000 * waves + 789300000 * wave_steps + 4276000 * tiles + 1800000 * tile_steps + 393200000 * steps + 142 * inputs)
                        @wgmma_64x160x64_st6 slots 132 cost(8077700000 + 240600000 * waves + 3539000 * wave_steps + 1846000 * tiles + 2673000 * tile_steps + 584900000 * steps + 725 * outputs + 85 * inputs)
                      }
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 192 {
            gemm.cheapest {
              @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(16950000000 + 1334000000 * wave_steps + 31560000 * tile_steps + 23680000000 * steps + 12257 * outputs + 3340 * inputs)
              @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(23530000000 + 317400000 * waves + 1528000000 * wave_steps + 6425000 * tiles + 11270000 * tile_steps + 1189000000 * steps + 11477 * outputs + 2700 * inputs)
              @mma_64x64x32_la2_lb2 slots 132 cost(4372000000 * waves + 2154000000 * wave_steps + 10940000 * tiles + 3138000 * tile_steps + 1845000000 * steps)
              @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(13210000000 + 4156000000 * waves + 4378000000 * wave_steps + 20970000 * tiles + 16930000 * tile_steps + 693100000 * steps + 21617 * outputs + 1383 * inputs)
              @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(25250000000 + 7072000000 * waves + 4529000000 * wave_steps + 11360000 * tiles + 10210000 * tile_steps + 3312000000 * steps + 9747 * outputs + 2785 * inputs)
              @skinny_16x1x256_in1 slots 132 cost(27970000000 + 103700000 * waves + 1215000000 * wave_steps + 785500 * tiles + 858800 * tile_steps + 21290000000 * steps + 45127 * outputs + 5137 * inputs)
              @tiled_128x128x8_im8_in8_r128 slots 132 cost(11210000000 + 13330000000 * waves + 6309000000 * wave_steps + 12220000 * tile_steps + 10610000000 * steps + 6107 * outputs + 9507 * inputs)
              @tiled_64x64x16 slots 132 cost(1340000000 + 1185000000 * waves + 4433000000 * wave_steps + 17470000 * tiles + 1658000 * tile_steps + 13200000000 * steps + 9317 * outputs + 6524 * inputs)
            }
          } otherwise {
            gemm.range k upto 8 {
              gemm.cheapest {
                @mma_64x64x32_la2_lb2 slots 132 cost(519200000 * waves + 308700000 * steps)
                @skinny_1x16x256_im1 slots 132 cost(35913000000 + 2361000 * waves + 2361000 * wave_steps + 17890 * tiles + 17890 * tile_steps + 41470000 * steps + 26042 * outputs + 14390 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(1267000000 + 2147000000 * waves + 105700000 * wave_steps + 360 * tiles + 360 * tile_steps + 616300000 * steps + 425 * outputs + 1777 * inputs)
                @tiled_64x64x16 slots 132 cost(185000000 + 744000000 * waves + 12030000 * wave_steps + 104600 * tiles + 104600 * tile_steps + 568300000 * steps + 941 * outputs + 2704 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2302000000 + 501300000 * wave_steps + 843900 * tile_steps + 1183000000 * steps + 1409 * outputs + 270 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(2318000000 + 211500000 * waves + 130300000 * wave_steps + 476000 * tiles + 1132000 * tile_steps + 88940000 * steps)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(3211000000 + 398800000 * waves + 525500000 * wave_steps + 843800 * tile_steps + 27080000 * steps + 1010 * outputs + 21 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3719000000 + 333400000 * waves + 306300000 * wave_steps + 3839000 * tiles + 3093000 * tile_steps + 196500000 * steps + 688 * outputs + 107 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(14862000000 + 9557000 * waves + 87640000 * wave_steps + 72410 * tiles + 33210 * tile_steps + 20180000000 * steps + 3555 * outputs + 708 * inputs)
                @tiled_128x128x8_im8_in8_r128 slots 132 cost(3492000000 + 418400000 * waves + 539900000 * wave_steps + 7914000 * tiles + 1510000 * tile_steps + 663 * outputs + 2610 * inputs)
                @tiled_64x64x16 slots 132 cost(29470000 * waves + 430500000 * wave_steps + 2365000 * tiles + 1235000 * tile_steps + 1678000000 * steps + 497 * outputs + 692 * inputs)
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f16_TT version 1 problem <f16, f16, f32, TT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @tiled_64x64x16 tile [64, 64, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @wgmma_128x256x64_wg2 tile [128, 256, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_wg2_st6 tile [128, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_st12 tile [64, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_wg3 tile [192, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_st8 tile [64, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_wg2 tile [128, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x144x64_wg2 tile [128, 144, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x64x64_wg2_st8 tile [128, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_wg3 tile [192, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_256x128x64_wg2 tile [256, 128, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x160x64_wg2 tile [128, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x208x64_wg2 tile [128, 208, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x112x64_wg2_st6 tile [128, 112, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_st6_re2 tile [64, 16, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 2, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_64x48x64_st12 tile [64, 48, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x80x64_st8 tile [64, 80, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x112x64_st8 tile [64, 112, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_64x160x64_st6 tile [64, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 1}
    gemm.solution @wgmma_192x64x64_wg3_st6 tile [192, 64, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 6, warpgroups = 3}
    gemm.solution @wgmma_192x160x64_wg3 tile [192, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x224x64_wg2 tile [128, 224, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x192x64_wg2 tile [256, 192, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x160x64_wg2 tile [256, 160, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_256x176x64_wg2 tile [256, 176, 64] requires (k mod 8 == 0 and n mod 8 == 0) {family = "wgmma", fused = 0, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @mma_32x8x128_wm16_wn8_sl4_st3 tile [32, 8, 128] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_64x64x32 tile [64, 64, 32] requires (k mod 8 == 0 and n mod 8 == 0) {family = "mma", fused = 0, load_a = 8, load_b = 8, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x64_sl2_st2_la1_lb1 tile [64, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x32_la2_lb2 tile [64, 64, 32] requires (k mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x64_sl2_st3_la2_lb2 tile [64, 32, 64] requires (k mod 2 == 0 and n mod 2 == 0) {family = "mma", fused = 0, load_a = 2, load_b = 2, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x64_wm48_sl2_st2_la1_lb1 tile [96, 64, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 2, warp_m = 48, warp_n = 32}
    gemm.solution @mma_32x32x128_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @tiled_128x128x8_im8_in8_r128 tile [128, 128, 8] {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 1, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @wgmma_128x128x64_sk2_f1_wg2_st6 tile [128, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk3_f1_wg2_st6 tile [128, 128, 64] split_k 3 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x128x64_sk4_f1_wg2_st6 tile [128, 128, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 128) * batch <= 512) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x64x64_sk2_f1_st12 tile [64, 64, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk4_f1_st12 tile [64, 64, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x64x64_sk8_f1_st12 tile [64, 64, 64] split_k 8 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk4_f1_st12 tile [64, 32, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_64x32x64_sk8_f1_st12 tile [64, 32, 64] split_k 8 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 12, warpgroups = 1}
    gemm.solution @wgmma_192x128x64_sk2_f1_wg3 tile [192, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 128) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_64x128x64_sk2_f1_st8 tile [64, 128, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 128) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x192x64_sk2_f1_wg2 tile [128, 192, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 192) * batch <= 682) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_64x96x64_sk2_f1_st8 tile [64, 96, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 96) * batch <= 2730) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 1}
    gemm.solution @wgmma_128x64x64_sk2_f1_wg2_st8 tile [128, 64, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 2048) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_128x64x64_sk4_f1_wg2_st8 tile [128, 64, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "wgmma", fused = 1, residents = 1, stages = 8, warpgroups = 2}
    gemm.solution @wgmma_192x192x64_sk2_f1_wg3 tile [192, 192, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 192) * ceildiv(n, 192) * batch <= 455) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 3}
    gemm.solution @wgmma_128x160x64_sk2_f1_wg2 tile [128, 160, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 160) * batch <= 819) {family = "wgmma", fused = 1, residents = 1, stages = 4, warpgroups = 2}
    gemm.solution @wgmma_128x96x64_sk2_f1_wg2_st6 tile [128, 96, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 96) * batch <= 1365) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_128x80x64_sk2_f1_wg2_st6 tile [128, 80, 64] split_k 2 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 128) * ceildiv(n, 80) * batch <= 1638) {family = "wgmma", fused = 1, residents = 1, stages = 6, warpgroups = 2}
    gemm.solution @wgmma_64x16x64_sk4_f1_st6_re2 tile [64, 16, 64] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "wgmma", fused = 1, residents = 2, stages = 6, warpgroups = 1}
    gemm.solution @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 tile [32, 8, 128] split_k 4 requires (k mod 8 == 0 and n mod 8 == 0 and ceildiv(m, 32) * ceildiv(n, 8) * batch <= 32768) {family = "mma", fused = 1, load_a = 8, load_b = 8, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 8}
    gemm.solution @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 tile [32, 32, 128] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 2, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk16_f1_im1 tile [1, 16, 256] split_k 16 requires (m * ceildiv(n, 16) * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.selector {
      gemm.exact {
        [40, 160, 128, 153] -> @wgmma_64x80x64_st8
        [72, 21752, 664] -> @wgmma_128x192x64_wg2
        [88, 4696, 152] -> @wgmma_128x64x64_wg2_st8
        [104, 2824, 688] -> @wgmma_64x80x64_st8
        [112, 4512, 752] -> @wgmma_128x64x64_wg2_st8
        [116, 650, 300] -> @mma_64x64x32_la2_lb2
        [152, 232, 1176] -> @wgmma_64x32x64_sk4_f1_st12
        [160, 128, 1032] -> @wgmma_64x16x64_sk4_f1_st6_re2
        [160, 2960, 104] -> @wgmma_64x160x64_st6
        [168, 5904, 1856] -> @wgmma_192x64x64_wg3_st6
        [176, 3320, 2824] -> @wgmma_64x80x64_st8
        [200, 1080, 1432] -> @wgmma_64x48x64_st12
        [206, 212, 714] -> @mma_32x32x128_wm16_sl4_st2_la1_lb1
        [256, 344, 88, 199] -> @wgmma_256x128x64_wg2
        [272, 1208, 728] -> @wgmma_64x48x64_st12
        [288, 2616, 1080] -> @wgmma_64x128x64_st8
        [288, 2712, 4016] -> @wgmma_128x160x64_sk2_f1_wg2
        [312, 2208, 5472] -> @wgmma_64x160x64_st6
        [320, 4808, 560] -> @wgmma_128x128x64_wg2_st6
        [376, 144, 1168] -> @wgmma_64x64x64_st12
        [408, 968, 616, 9] -> @wgmma_128x144x64_wg2
        [408, 3624, 1808] -> @wgmma_128x160x64_wg2
        [424, 96, 944] -> @wgmma_64x64x64_st12
        [424, 5112, 6096] -> @wgmma_128x192x64_wg2
        [480, 528, 512] -> @wgmma_64x48x64_st12
        [576, 536, 536] -> @wgmma_64x48x64_st12
        [624, 672, 872, 10] -> @wgmma_256x176x64_wg2
        [624, 4464, 72] -> @wgmma_128x208x64_wg2
        [672, 7664, 2320] -> @wgmma_256x176x64_wg2
        [680, 952, 704] -> @wgmma_64x80x64_st8
        [712, 920, 2216] -> @wgmma_64x96x64_sk2_f1_st8
        [728, 648, 3464] -> @wgmma_128x64x64_sk2_f1_wg2_st8
        [776, 3712, 4648] -> @wgmma_128x208x64_wg2
        [816, 544, 616] -> @wgmma_64x112x64_st8
        [856, 232, 912] -> @wgmma_64x48x64_st12
        [896, 200, 16, 10] -> @wgmma_128x208x64_wg2
        [952, 1656, 1032] -> @wgmma_128x112x64_wg2_st6
        [1024, 768, 1536] -> @wgmma_128x64x64_wg2_st8
        [1072, 4584, 192] -> @wgmma_128x160x64_wg2
        [1096, 360, 2088] -> @wgmma_64x64x64_st12
        [1112, 816, 1872] -> @wgmma_128x64x64_wg2_st8
        [1448, 1232, 7704] -> @wgmma_128x112x64_wg2_st6
        [1456, 480, 712] -> @wgmma_64x128x64_st8
        [1456, 1296, 936] -> @wgmma_128x144x64_wg2
        [1456, 3120, 112] -> @wgmma_192x64x64_wg3_st6
        [1568, 904, 88] -> @wgmma_128x128x64_wg2_st6
        [1584, 1392, 696] -> @wgmma_128x160x64_wg2
        [1600, 264, 1232] -> @wgmma_64x80x64_st8
        [1672, 320, 1920] -> @wgmma_128x64x64_wg2_st8
        [1976, 528, 3296] -> @wgmma_128x144x64_wg2
        [2048, 256, 6144] -> @wgmma_64x64x64_st12
        [2048, 384, 6080] -> @wgmma_64x128x64_st8
        [2048, 472, 2816] -> @wgmma_64x128x64_st8
        [2112, 472, 5696] -> @wgmma_64x128x64_st8
        [2112, 592, 512] -> @wgmma_192x64x64_wg3_st6
        [2240, 160, 15360] -> @wgmma_128x80x64_sk2_f1_wg2_st6
        [2296, 320, 2056] -> @wgmma_64x112x64_st8
        [2304, 136, 8192] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [2328, 6208, 3448] -> @wgmma_128x192x64_wg2
        [2496, 648, 7424] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [2592, 320, 928] -> @wgmma_192x64x64_wg3_st6
        [2608, 304, 2968] -> @wgmma_64x112x64_st8
        [2816, 80, 2560] -> @wgmma_64x48x64_st12
        [3328, 536, 7680] -> @wgmma_128x128x64_wg2_st6
        [3504, 2576, 136] -> @wgmma_128x192x64_wg2
        [3584, 328, 4864] -> @wgmma_192x128x64_sk2_f1_wg3
        [3744, 984, 80] -> @wgmma_256x128x64_wg2
        [3840, 136, 2304] -> @wgmma_64x80x64_st8
        [4224, 368, 872] -> @wgmma_128x128x64_wg2_st6
        [4352, 304, 5120] -> @wgmma_192x64x64_wg3_st6
        [4432, 4248, 80] -> @wgmma_128x224x64_wg2
        [4608, 88, 2304] -> @wgmma_64x112x64_st8
        [4608, 264, 3840] -> @wgmma_128x128x64_wg2_st6
        [4952, 8152, 6328] -> @wgmma_192x192x64_wg3
        [5120, 520, 15360] -> @wgmma_128x192x64_sk2_f1_wg2
        [5512, 128, 6408] -> @wgmma_64x128x64_st8
        [5840, 992, 1632] -> @wgmma_128x128x64_wg2_st6
        [6080, 488, 7040] -> @wgmma_192x128x64_sk2_f1_wg3
        [6656, 72, 7680] -> @wgmma_128x96x64_sk2_f1_wg2_st6
        [6768, 2480, 632] -> @wgmma_128x208x64_wg2
        [7280, 856, 9832] -> @wgmma_192x192x64_sk2_f1_wg3
        [8240, 5152, 1464] -> @wgmma_256x192x64_wg2
        [8448, 312, 12032] -> @wgmma_128x160x64_sk2_f1_wg2
        [8960, 592, 12032] -> @wgmma_192x128x64_wg3
        [9376, 1560, 112] -> @wgmma_128x112x64_wg2_st6
        [10496, 624, 5376] -> @wgmma_128x208x64_wg2
        [11008, 8, 15104] -> @wgmma_128x128x64_sk3_f1_wg2_st6
        [12800, 72, 5376] -> @wgmma_128x80x64_sk2_f1_wg2_st6
        [12864, 496, 3136] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [14592, 128, 3584] -> @wgmma_128x128x64_sk2_f1_wg2_st6
        [15616, 200, 4096] -> @wgmma_128x208x64_wg2
        [16064, 8, 5376] -> @wgmma_128x64x64_sk2_f1_wg2_st8
        [18496, 240, 4096] -> @wgmma_192x128x64_sk2_f1_wg3
        [26944, 600, 3264] -> @wgmma_128x208x64_wg2
        [39104, 416, 2880] -> @wgmma_128x208x64_wg2
        [48128, 176, 9088] -> @wgmma_128x192x64_wg2
        [49984, 184, 6016] -> @wgmma_192x192x64_sk2_f1_wg3
        [50432, 112, 2880] -> @wgmma_128x112x64_wg2_st6
        [80512, 48, 3968] -> @wgmma_128x64x64_sk2_f1_wg2_st8
        [100160, 392, 7424] -> @wgmma_128x208x64_wg2
        [124160, 592, 2112] -> @wgmma_192x128x64_wg3
      }
      gemm.range m * n * batch upto 131072 {
        gemm.range n mod 8 upto 0 {
          gemm.range k upto 1536 {
            gemm.range k mod 8 upto 0 {
              gemm.range k upto 256 {
                gemm.cheapest {
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(13940000 * waves + 13860000 * wave_steps + 225200 * tiles + 317000 * tile_steps + 5290000 * steps + 1962 * outputs)
                  @mma_64x64x32 slots 132 cost(38200000 + 15990000 * waves + 27790000 * wave_steps + 349300 * tiles + 266800 * tile_steps + 12270000 * steps + 27 * inputs)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(95000000 + 25240000 * waves + 16350000 * wave_steps + 734900 * tiles + 219200 * tile_steps + 944400 * steps + 279 * outputs + 96 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 98304 {
                  gemm.cheapest {
                    @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(297500000 * waves + 152900000 * wave_steps + 661400 * tiles + 712800 * tile_steps + 53230000 * steps + 21618 * outputs)
                    @wgmma_64x16x64_st6_re2 slots 132 cost(941000000 + 211800000 * waves + 150600000 * wave_steps + 6106000 * tiles + 88770 * tile_steps + 35180000 * steps + 187 * inputs)
                    @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(2525000000 + 973800000 * waves + 85540000 * wave_steps + 3571000 * tiles + 20768 * outputs + 275 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(763000000 + 1026000000 * waves + 182600000 * wave_steps + 1004000 * tile_steps + 21550000 * steps + 5399 * outputs + 98 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @wgmma_64x128x64_st8 slots 132 cost(1184000000 + 226100000 * waves + 306100000 * wave_steps + 560100 * tile_steps + 42890000 * steps + 3524 * outputs + 67 * inputs)
                    @wgmma_64x16x64_st6_re2 slots 132 cost(413800000 * waves + 172100000 * wave_steps + 1262000 * tiles + 1499 * tile_steps + 1124 * outputs + 303 * inputs)
                    @wgmma_64x48x64_st12 slots 132 cost(232000000 + 422600000 * waves + 107400000 * wave_steps + 1416000 * tile_steps + 126200000 * steps + 173 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(1103000000 + 1236000000 * waves + 52700000 * wave_steps + 12820000 * tiles + 387500 * tile_steps + 79580000 * steps + 4436 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(238300000 + 109600000 * waves + 57800000 * wave_steps + 111900 * tile_steps + 45300000 * steps + 1044 * outputs + 30 * inputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(84100000 + 69460000 * waves + 50090000 * wave_steps + 368000 * tiles + 208700 * tile_steps + 36850000 * steps + 1277 * outputs + 43 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(154000000 + 53830000 * waves + 27730000 * wave_steps + 406400 * tiles + 2079 * tile_steps + 6172000 * steps + 1010 * outputs + 2 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(77000000 + 29580000 * waves + 31690000 * wave_steps + 56740 * tile_steps + 11970000 * steps + 4 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(12390000 * waves + 20220000 * wave_steps + 19630 * tiles + 245500 * tile_steps + 37650000 * steps + 1286 * outputs + 52 * inputs)
                @tiled_64x64x16 slots 132 cost(71800000 + 67540000 * waves + 54510000 * wave_steps + 607000 * tiles + 15990 * tile_steps + 22960000 * steps + 1350 * outputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 49152 {
              gemm.range m * n * batch upto 24576 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(3702000000 + 656400000 * waves + 376700000 * wave_steps + 3658000 * tiles + 831500 * tile_steps + 30220000 * steps + 95619 * outputs + 368 * inputs)
                  @mma_32x8x128_sk4_f1_wm16_wn8_sl4_st3 slots 132 cost(2207000000 + 396600000 * waves + 164700000 * wave_steps + 496000 * tiles + 522300 * tile_steps + 136599 * outputs + 179 * inputs)
                  @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(1473000000 + 274400000 * waves + 173400000 * wave_steps + 1649000 * tiles + 856500 * tile_steps + 18540000 * steps + 30409 * outputs + 71 * inputs)
                  @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1371000000 + 36630000 * waves + 283600000 * wave_steps + 283600 * tiles + 326300 * tile_steps + 425800000 * steps + 774899 * outputs + 323 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4767000000 * waves + 321600000 * wave_steps + 8280000 * tiles + 377100 * tile_steps + 22490000 * steps + 71329 * outputs)
                  @wgmma_64x16x64_sk4_f1_st6_re2 slots 132 cost(2985000000 + 349100000 * waves + 194900000 * wave_steps + 3578000 * tiles + 710800 * tile_steps + 28250000 * steps + 289 * inputs)
                  @wgmma_64x32x64_sk8_f1_st12 slots 132 cost(3579000000 + 1268000000 * waves + 188700000 * wave_steps + 10260000 * tiles + 33329 * outputs + 361 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(3990000000 + 2001000000 * waves + 228600000 * wave_steps + 6580000 * tiles + 187100 * tile_steps + 40780000 * steps + 58679 * outputs + 215 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2041000000 + 167200000 * waves + 467300000 * wave_steps + 5174000 * tiles + 565700 * tile_steps + 53590000 * steps + 22490 * outputs + 348 * inputs)
                  @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(687000000 + 603800000 * waves + 341000000 * wave_steps + 17210000 * tiles + 261500 * tile_steps + 10330000 * steps + 38640 * outputs + 3 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(1185000000 + 1999000000 * waves + 328400000 * wave_steps + 1026000 * tile_steps + 51710000 * steps + 7029 * outputs)
                  @wgmma_64x16x64_sk4_f1_st6_re2 slots 132 cost(528700000 * waves + 215300000 * wave_steps + 3432000 * tiles + 254500 * tile_steps + 18170000 * steps + 444 * outputs + 372 * inputs)
                  @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(958000000 + 641700000 * waves + 231800000 * wave_steps + 5924000 * tiles + 15760 * tile_steps + 51980000 * steps + 302 * inputs)
                  @wgmma_64x32x64_sk8_f1_st12 slots 132 cost(939000000 + 2019000000 * waves + 162800000 * wave_steps + 5749000 * tiles + 386200 * tile_steps + 4348 * outputs + 265 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(1457000000 + 2014000000 * waves + 197700000 * wave_steps + 5596000 * tiles + 475300 * tile_steps + 23390000 * steps + 10170 * outputs + 285 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(2090000000 + 2261000000 * waves + 117100000 * wave_steps + 8398000 * tiles + 1011000 * tile_steps + 22930 * outputs + 118 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 768 {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(4155400000 + 684600000 * waves + 446100000 * wave_steps + 4603000 * tiles + 286300 * tile_steps + 13440 * outputs + 43 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3361400000 + 281900000 * wave_steps + 183900 * tile_steps + 22530000 * steps + 1262 * outputs + 68 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(5084400000 + 1644000000 * waves + 285400000 * wave_steps + 32020000 * tiles + 361000 * tile_steps + 8443 * outputs)
                  @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(3314400000 + 939500000 * waves + 219100000 * wave_steps + 3209000 * tiles + 652300 * tile_steps + 6334000 * steps + 4290 * outputs + 97 * inputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3178400000 + 2449000000 * waves + 234000000 * wave_steps + 362900 * tile_steps + 36050000 * steps + 49 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(4396400000 + 1996000000 * waves + 190400000 * wave_steps + 2871000 * tiles + 538500 * tile_steps + 33050000 * steps + 413 * outputs + 146 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(5017400000 + 2345000000 * waves + 211300000 * wave_steps + 5955000 * tiles + 357100 * tile_steps + 4499 * outputs + 95 * inputs)
                  @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(5359000000 * waves + 291700000 * wave_steps + 23610000 * tiles + 241100 * tile_steps + 26620000 * steps + 5988 * outputs + 13 * inputs)
                }
                gemm.pick @tiled_64x64x16
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(9190000000 + 5336000000 * waves + 3802000000 * wave_steps + 16860000 * tile_steps + 1737000000 * steps + 67975 * outputs + 558 * inputs)
                  @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(29790000000 * waves + 2360000000 * wave_steps + 45860000 * tiles + 18020000 * tile_steps + 230500000 * steps + 129335 * outputs + 108 * inputs)
                  @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(11480000000 + 28580000000 * waves + 2198000000 * wave_steps + 27300 * tiles + 17730000 * tile_steps + 302100000 * steps + 29015 * outputs + 1096 * inputs)
                  @wgmma_128x64x64_wg2_st8 slots 132 cost(4860000000 + 11280000000 * waves + 2209000000 * wave_steps + 108700000 * tiles + 15520000 * tile_steps + 2755000 * steps + 258235 * outputs)
                  @wgmma_64x32x64_sk4_f1_st12 slots 132 cost(8670000000 + 16970000000 * waves + 1566000000 * wave_steps + 31320000 * tiles + 3854000 * tile_steps + 33025 * outputs + 2373 * inputs)
                  @wgmma_64x64x64_sk4_f1_st12 slots 132 cost(16490000000 + 18880000000 * waves + 1792000000 * wave_steps + 12620000 * tiles + 6181000 * tile_steps + 110200000 * steps + 1913 * inputs)
                  @wgmma_64x64x64_sk8_f1_st12 slots 132 cost(19350000000 + 17800000000 * waves + 2040000000 * wave_steps + 18710000 * tiles + 4445000 * tile_steps + 120135 * outputs + 2101 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 1536 {
            gemm.cheapest {
              @skinny_16x1x256_in1 slots 132 cost(891000000 + 243100000 * waves + 186400000 * wave_steps + 1259000 * tiles + 190500000 * steps + 512500 * outputs + 130 * inputs)
              @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2646000000 + 28650000 * waves + 218100000 * wave_steps + 323100 * tile_steps + 269100000 * steps + 236 * inputs)
              @skinny_1x16x256_im1 slots 132 cost(163800000 * waves + 336200000 * wave_steps + 1497000 * tiles + 533200 * tile_steps + 424300000 * steps + 231400 * outputs)
              @skinny_1x16x256_sk16_f1_im1 slots 132 cost(1436000000 + 26770000 * waves + 232600000 * wave_steps + 140200 * tiles + 147900 * tile_steps + 203700000 * steps + 1244000 * outputs + 137 * inputs)
            }
          } otherwise {
            gemm.range k upto 48 {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(91800000 + 106300000 * waves + 29140000 * wave_steps + 234300 * tiles + 234300 * tile_steps + 4630000 * steps + 520 * outputs + 275 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(51700000 + 37040000 * waves + 26580000 * wave_steps + 183100 * tiles + 42750 * tile_steps + 18020000 * steps)
                @skinny_16x1x256_in1 slots 132 cost(44300000 + 19080000 * waves + 6449000 * wave_steps + 143300 * tiles + 46510 * tile_steps + 25 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(28030000 * waves + 6789000 * wave_steps + 50230 * tiles + 50230 * tile_steps + 253200 * steps + 7954 * outputs + 298 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(161200000 + 34610000 * waves + 71240000 * wave_steps + 188000 * tiles + 241200 * tile_steps + 95090000 * steps + 330 * outputs + 78 * inputs)
                @tiled_64x64x16 slots 132 cost(14000000 + 63590000 * waves + 67960000 * wave_steps + 542300 * tiles + 38270000 * steps + 501 * outputs + 132 * inputs)
              }
            } otherwise {
              gemm.range n upto 48 {
                gemm.range m mod 64 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(45640000000 + 4799000000 * waves + 4603000000 * wave_steps + 77300000 * tiles + 712000 * tile_steps + 5902000000 * steps + 2431 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(27640000000 + 9982000000 * waves + 2473000000 * wave_steps + 32160000 * tiles + 7689000 * tile_steps + 807900000 * steps + 454600 * outputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(35860000000 + 9541000000 * waves + 6841000000 * wave_steps + 76590000 * tiles + 2879000 * tile_steps + 2347000000 * steps + 78370 * outputs + 3550 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(744500000 * waves + 849200000 * wave_steps + 9292000 * tiles + 11710000 * tile_steps + 580700 * outputs + 1305 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(1661000000 + 1040000000 * waves + 459100000 * wave_steps + 3474000 * tiles + 489100 * tile_steps + 19050000 * steps + 26040 * outputs + 384 * inputs)
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1297000000 + 364000000 * waves + 399300000 * wave_steps + 4303000 * tiles + 986400 * tile_steps + 152200000 * steps + 15880 * outputs + 704 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1150000000 + 579100000 * waves + 208300000 * wave_steps + 2803000 * tiles + 112800 * tile_steps + 112100000 * steps + 3539 * outputs + 271 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(748000000 + 194400000 * waves + 209000000 * wave_steps + 422500 * tiles + 407100 * tile_steps + 80130000 * steps + 314 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2279000000 + 701100000 * waves + 382300000 * wave_steps + 3981000 * tiles + 189100 * tile_steps + 343000000 * steps + 10770 * outputs + 588 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(2634000000 + 1428000000 * waves + 556400000 * wave_steps + 1281 * tiles + 149200 * tile_steps + 244600000 * steps + 17610 * outputs + 531 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(868000000 + 91070000 * waves + 148900000 * wave_steps + 78900 * tiles + 931000 * tile_steps + 103000000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(8989000 * waves + 264000000 * wave_steps + 186200 * tiles + 269800 * tile_steps + 173900000 * steps + 163400 * outputs + 84 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(2587000000 + 992800000 * waves + 503500000 * wave_steps + 3734000 * tiles + 604400 * tile_steps + 49000 * steps + 14900 * outputs + 407 * inputs)
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(1328000000 + 537100000 * waves + 507500000 * wave_steps + 2021000 * tile_steps + 228900000 * steps + 10280 * outputs + 279 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1355000000 + 553000000 * waves + 274300000 * wave_steps + 1919000 * tiles + 276500 * tile_steps + 85960000 * steps + 122 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(483000000 + 395500 * waves + 271700000 * wave_steps + 7214000 * tiles + 90550000 * steps + 1236 * outputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1471000000 + 1017000000 * waves + 617900000 * wave_steps + 861900 * tiles + 1535000 * tile_steps + 246200000 * steps + 6178 * outputs)
                  @skinny_1x16x256_im1 slots 132 cost(266000000 * wave_steps + 192700 * tiles + 924700 * tile_steps + 319200000 * steps + 64200 * outputs + 188 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 524288 {
          gemm.range k upto 2048 {
            gemm.range k mod 8 upto 0 {
              gemm.range m * n * batch upto 196608 {
                gemm.cheapest {
                  @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2159000000 + 323700000 * waves + 441200000 * wave_steps + 928300 * tiles + 1505000 * tile_steps + 221600000 * steps + 7819 * outputs + 140 * inputs)
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1198000000 + 361400000 * waves + 176100000 * wave_steps + 2650000 * tiles + 613300 * tile_steps + 53870000 * steps + 4586 * outputs + 509 * inputs)
                  @mma_64x64x32 slots 132 cost(193100000 * waves + 182200000 * wave_steps + 1594000 * tiles + 616400 * tile_steps + 70710000 * steps + 152 * inputs)
                  @wgmma_192x64x64_wg3_st6 slots 132 cost(1332000000 + 1129000000 * waves + 261800000 * wave_steps + 858000 * tiles + 615100 * tile_steps + 121400000 * steps + 2273 * outputs + 45 * inputs)
                  @wgmma_64x16x64_st6_re2 slots 132 cost(578000000 + 213700000 * waves + 197200000 * wave_steps + 469200 * tiles + 471600 * tile_steps + 23850000 * steps + 1417 * outputs + 46 * inputs)
                  @wgmma_64x48x64_st12 slots 132 cost(1073000000 + 378100000 * waves + 101900000 * wave_steps + 2440000 * tiles + 982000 * tile_steps + 87270000 * steps + 256 * inputs)
                  @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(3608000000 + 1796000000 * waves + 209300 * wave_steps + 8425000 * tiles + 642300 * tile_steps + 213700 * steps + 6819 * outputs + 133 * inputs)
                  @wgmma_64x64x64_st12 slots 132 cost(1652000000 + 1040000000 * waves + 122800000 * wave_steps + 9233000 * tiles + 1020000 * tile_steps + 9551000 * steps + 1455 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x64x32 slots 132 cost(471400000 * waves + 147800000 * wave_steps + 2747000 * tiles + 557500 * tile_steps + 51050000 * steps + 1465 * outputs + 113 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(786000000 + 429500000 * waves + 174300000 * wave_steps + 1973000 * tiles + 444800 * tile_steps + 60230000 * steps + 1781 * outputs + 312 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2231000000 + 715800000 * waves + 461800000 * wave_steps + 3781000 * tiles + 355600 * tile_steps + 184600000 * steps + 1272 * outputs + 429 * inputs)
                  @wgmma_128x64x64_wg2_st8 slots 132 cost(1668000000 + 634200000 * waves + 276900000 * wave_steps + 3188000 * tiles + 761700 * tile_steps + 41650000 * steps + 1339 * outputs)
                  @wgmma_64x112x64_st8 slots 132 cost(1640000000 + 273400000 * waves + 232100000 * wave_steps + 6952000 * tiles + 964100 * tile_steps + 22990000 * steps)
                  @wgmma_64x64x64_st12 slots 132 cost(1314000000 + 725400000 * waves + 118800000 * wave_steps + 6857000 * tiles + 761500 * tile_steps + 944200 * steps + 553 * outputs + 212 * inputs)
                  @wgmma_64x80x64_st8 slots 132 cost(1501000000 + 343500000 * waves + 189100000 * wave_steps + 4578000 * tiles + 1188000 * tile_steps + 13500000 * steps + 241 * outputs + 41 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(5178000000 + 236600000 * waves + 445800000 * wave_steps + 233000 * tiles + 465200 * tile_steps + 106400000 * steps + 5664 * outputs + 440 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3822000000 + 200100000 * waves + 222200000 * wave_steps + 507900 * tiles + 1118000 * tile_steps + 62850000 * steps + 3516 * outputs + 11 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(3272000000 + 304500000 * waves + 229600000 * wave_steps + 497100 * tiles + 213700 * tile_steps + 104700000 * steps + 92 * outputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(4183000000 + 803500000 * waves + 614200000 * wave_steps + 1203000 * tiles + 196900000 * steps + 2019 * outputs + 96 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(4464000000 + 1486000000 * waves + 708200000 * wave_steps + 2192000 * tiles + 351500 * tile_steps + 310300000 * steps + 58 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(11140000 * waves + 224900000 * wave_steps + 84710 * tiles + 37360 * tile_steps + 2194000000 * steps + 20100 * outputs + 38 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(3985000000 + 180700000 * waves + 398500000 * wave_steps + 12520 * tiles + 88460 * tile_steps + 646400000 * steps + 4450 * outputs + 695 * inputs)
                @tiled_64x64x16 slots 132 cost(3084000000 + 403500000 * waves + 537300000 * wave_steps + 243400 * tiles + 679900 * tile_steps + 219400000 * steps + 1256 * outputs + 179 * inputs)
              }
            }
          } otherwise {
            gemm.range n mod 8 upto 0 {
              gemm.range m upto 1536 {
                gemm.range m * n * batch upto 393216 {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2899000000 + 385300000 * wave_steps + 946900 * tile_steps + 166200000 * steps + 186 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(5813000000 + 5806000000 * waves + 281800000 * wave_steps + 36870000 * tiles + 1947 * outputs + 118 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4395000000 + 766700000 * waves + 280900000 * wave_steps + 26920000 * tiles + 186700 * tile_steps + 1957 * outputs)
                    @wgmma_64x112x64_st8 slots 132 cost(4553000000 + 967000000 * waves + 237300000 * wave_steps + 8592000 * tiles + 101400 * tile_steps + 8499000 * steps + 3387 * outputs + 83 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(2049000000 + 6130000000 * waves + 262200000 * wave_steps + 7225000 * tiles + 227600 * tile_steps + 19320000 * steps + 1278 * outputs + 78 * inputs)
                    @wgmma_64x64x64_sk2_f1_st12 slots 132 cost(4310000000 + 644300000 * waves + 174500000 * wave_steps + 3185000 * tiles + 818600 * tile_steps + 6552000 * steps + 838 * outputs + 1 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(776200000 * waves + 217100000 * wave_steps + 9682000 * tiles + 459100 * tile_steps + 23500000 * steps + 214 * outputs + 318 * inputs)
                    @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(4583000000 + 2145000000 * waves + 199900000 * wave_steps + 48270 * tiles + 917000 * tile_steps + 23520000 * steps + 8 * outputs + 78 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(473360000 + 1584000000 * waves + 428800000 * wave_steps + 3251000 * tiles + 446100 * tile_steps + 200600000 * steps + 850 * outputs + 214 * inputs)
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(2996860000 + 9890000000 * waves + 167300000 * wave_steps + 12860000 * tiles + 1521000 * tile_steps + 11780000 * steps + 560 * outputs + 205 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(4169860000 + 3900000000 * waves + 312900000 * wave_steps + 33330000 * tiles + 167200 * tile_steps + 111 * outputs + 340 * inputs)
                    @wgmma_128x80x64_sk2_f1_wg2_st6 slots 132 cost(1211860000 + 5728000000 * waves + 160900000 * wave_steps + 11590000 * tiles + 2263000 * tile_steps + 52960000 * steps + 634 * outputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(1991860000 + 8764000000 * waves + 216600000 * wave_steps + 916200 * tile_steps + 72580000 * steps + 2711 * outputs + 95 * inputs)
                    @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(1997860000 + 2539000000 * waves + 227900000 * wave_steps + 2809000 * tiles + 1343000 * tile_steps + 36270000 * steps)
                    @wgmma_64x128x64_st8 slots 132 cost(5100000000 * waves + 184800000 * wave_steps + 17630000 * tiles + 1386000 * tile_steps + 19570000 * steps + 713 * outputs + 26 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(99060000 + 3776000000 * waves + 118300000 * wave_steps + 1461000 * tiles + 1163000 * tile_steps + 26490000 * steps + 186 * outputs + 216 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 64 {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3345000000 * waves + 1908000000 * wave_steps + 34230000 * tiles + 8266000 * tile_steps + 956700000 * steps + 98873 * outputs + 1334 * inputs)
                    @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(34169000000 + 29960000000 * waves + 1714000000 * wave_steps + 7785000 * tiles + 26100000 * tile_steps + 263200000 * steps + 62 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(17889000000 + 21220000000 * waves + 2343000000 * wave_steps + 33760000 * tiles + 28550000 * tile_steps + 33613 * outputs + 343 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(4150000000 + 56140000000 * waves + 1896000000 * wave_steps + 125300000 * tiles + 18990000 * tile_steps + 25383 * outputs + 27 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(45549000000 + 47690000000 * waves + 2269000000 * wave_steps + 25690000 * tile_steps + 569300000 * steps + 90203 * outputs)
                  }
                  gemm.pick @tiled_64x64x16
                } otherwise {
                  gemm.cheapest {
                    @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(5296000000 + 5314000000 * waves + 206900000 * wave_steps + 6511000 * tiles + 971500 * tile_steps + 2039000 * steps + 273 * inputs)
                    @wgmma_128x128x64_sk4_f1_wg2_st6 slots 132 cost(5321000000 + 4529000000 * waves + 215900000 * wave_steps + 12050000 * tiles + 839300 * tile_steps + 84180 * steps + 3870 * outputs + 128 * inputs)
                    @wgmma_128x64x64_sk2_f1_wg2_st8 slots 132 cost(4569000000 + 2627000000 * waves + 186200000 * wave_steps + 3464000 * tiles + 786700 * tile_steps + 775 * outputs + 126 * inputs)
                    @wgmma_128x64x64_sk4_f1_wg2_st8 slots 132 cost(4079000000 + 1524000000 * waves + 258800000 * wave_steps + 4813000 * tiles + 649400 * tile_steps + 7193 * outputs)
                    @wgmma_128x80x64_sk2_f1_wg2_st6 slots 132 cost(4673000000 + 2855000000 * waves + 227200000 * wave_steps + 5804000 * tiles + 1217000 * tile_steps + 35260000 * steps + 10 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(5196000000 + 1735000000 * waves + 254200000 * wave_steps + 19940000 * tiles + 1239000 * tile_steps + 14370000 * steps + 723 * outputs + 48 * inputs)
                    @wgmma_64x64x64_st12 slots 132 cost(3189000 * waves + 203400000 * wave_steps + 23560000 * tiles + 330700 * tile_steps + 29940000 * steps + 79 * inputs)
                    @wgmma_64x96x64_sk2_f1_st8 slots 132 cost(3365000000 + 1493000000 * waves + 184800000 * wave_steps + 1227000 * tile_steps + 19540000 * steps + 33 * inputs)
                  }
                  gemm.pick @tiled_64x64x16
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x128_sk4_f1_wm16_sl4_st2_la1_lb1 slots 132 cost(56250000000 + 2866000000 * waves + 3502000000 * wave_steps + 41610000 * tiles + 18840000 * tile_steps + 455800 * outputs)
                @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(2344000000 * waves + 4941000000 * wave_steps + 31000000 * tiles + 14560000 * tile_steps + 2173000000 * steps + 99330 * outputs + 2426 * inputs)
                @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(6452000000 * waves + 2154000000 * wave_steps + 26730000 * tiles + 6840000 * tile_steps + 3626000 * steps + 208200 * outputs + 1402 * inputs)
                @mma_64x64x32_la2_lb2 slots 132 cost(5455000000 + 11060000000 * waves + 1470000000 * wave_steps + 102100000 * tiles + 7518000 * tile_steps + 296700000 * steps + 124 * outputs + 43 * inputs)
                @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(25760000000 + 25650000000 * waves + 5085000000 * wave_steps + 12360000 * tiles + 3754000 * tile_steps + 1866000000 * steps + 2535 * inputs)
                @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(50080000000 + 38330000000 * waves + 5859000000 * wave_steps + 107200000 * tiles + 2985000000 * steps + 101000 * outputs + 3455 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(143500000000 + 342400000 * waves + 10980000 * wave_steps + 2515000 * tiles + 18970000 * tile_steps + 1315000000 * steps + 185200 * outputs + 65 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(311900000000 + 45500000 * waves + 3451000 * wave_steps + 344800 * tiles + 18950000 * tile_steps + 8991000000 * steps + 2185000 * outputs + 2925 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 1572864 {
            gemm.range k upto 2048 {
              gemm.range k mod 8 upto 0 {
                gemm.range m * n * batch upto 786432 {
                  gemm.range n upto 192 {
                    gemm.cheapest {
                      @mma_32x8x128_wm16_wn8_sl4_st3 slots 132 cost(2422000000 + 16420000 * waves + 122300000 * wave_steps + 127600 * tiles + 677200 * tile_steps + 423500000 * steps + 526 * outputs + 233 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(269600000 * waves + 175200000 * wave_steps + 1707000 * tiles + 495600 * tile_steps + 95750000 * steps + 2890 * outputs + 262 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1260000000 + 666300000 * waves + 391200000 * wave_steps + 1169000 * tiles + 1287000 * tile_steps + 117600000 * steps + 3788 * outputs + 156 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1574000000 + 443900000 * waves + 64490000 * wave_steps + 7116000 * tiles + 2459000 * tile_steps + 1110 * outputs + 200 * inputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(1673000000 + 1424000000 * waves + 199300000 * wave_steps + 1100000 * tile_steps + 192700000 * steps + 935 * outputs + 145 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(865000000 + 309500000 * waves + 187900000 * wave_steps + 11660000 * tiles + 1471000 * tile_steps + 3527000 * steps + 1454 * outputs)
                      @wgmma_64x160x64_st6 slots 132 cost(2405000000 + 273800000 * waves + 180300000 * wave_steps + 9042000 * tiles + 2162000 * tile_steps + 21660000 * steps + 91 * inputs)
                      @wgmma_64x80x64_st8 slots 132 cost(626000000 + 339100000 * waves + 184200000 * wave_steps + 5953000 * tiles + 236700 * tile_steps + 2629 * outputs + 204 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(222700000 * waves + 178900000 * wave_steps + 364100 * tile_steps + 177300000 * steps + 835 * outputs + 618 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(874000000 + 843700000 * waves + 445900000 * wave_steps + 2310000 * tiles + 952000 * tile_steps + 206100000 * steps + 4224 * outputs + 409 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1020000000 + 276600000 * waves + 197700000 * wave_steps + 560600 * tiles + 2271000 * tile_steps + 61890000 * steps + 9 * outputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1067000000 + 40600000 * waves + 168300000 * wave_steps + 8763000 * tiles + 1063000 * tile_steps + 4087000 * steps + 154 * outputs + 103 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(1632000000 + 155800000 * waves + 131000000 * wave_steps + 8292000 * tiles + 1468000 * tile_steps + 2788000 * steps + 157 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1680000000 + 600900000 * waves + 211500000 * wave_steps + 1711000 * tiles + 1637000 * tile_steps + 30150000 * steps + 511 * outputs + 90 * inputs)
                      @wgmma_64x80x64_st8 slots 132 cost(1390000000 + 959700000 * waves + 136900000 * wave_steps + 5996000 * tiles + 365500 * tile_steps + 78680 * steps + 1954 * outputs + 38 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k upto 256 {
                    gemm.cheapest {
                      @mma_64x64x32 slots 132 cost(339900000 * waves + 225200000 * wave_steps + 797400 * tiles + 608900 * tile_steps + 95550000 * steps + 1096 * outputs + 873 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(1322000000 + 270000000 * waves + 207300000 * wave_steps + 2084000 * tiles + 317300 * tile_steps + 207200000 * steps + 1128 * outputs + 547 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1678000000 + 685700000 * waves + 442200000 * wave_steps + 473200 * tiles + 411100 * tile_steps + 298400000 * steps + 1464 * outputs + 504 * inputs)
                      @tiled_64x64x16 slots 132 cost(1873000000 + 470300000 * waves + 462100000 * wave_steps + 233800 * tiles + 808100 * tile_steps + 310900000 * steps + 759 * outputs + 551 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(2196000000 + 804000000 * waves + 641700000 * wave_steps + 3213000 * tiles + 1560000 * tile_steps + 258300000 * steps + 17 * outputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(1588000000 + 1136000000 * waves + 470400000 * wave_steps + 2260000 * tiles + 2552000 * tile_steps + 300100000 * steps + 38 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1870000000 + 1163000000 * waves + 283000000 * wave_steps + 3214000 * tiles + 891200 * tile_steps + 502 * steps + 364 * outputs + 270 * inputs)
                      @wgmma_64x16x64_st6_re2 slots 132 cost(1661000000 + 15810000 * waves + 176100000 * wave_steps + 1436000 * tiles + 103600 * tile_steps + 135600000 * steps + 174 * outputs + 414 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1360000000 + 508600000 * wave_steps + 2149000 * tiles + 214800 * tile_steps + 861 * outputs + 258 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1269000000 + 1159000000 * waves + 257000000 * wave_steps + 4713000 * tiles + 1700000 * tile_steps + 42960000 * steps + 78 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(1386000000 + 1487000000 * waves + 261000000 * wave_steps + 7271000 * tiles + 1483000 * tile_steps + 10400000 * steps + 387 * outputs + 179 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(1112000000 + 539100000 * waves + 238200000 * wave_steps + 5116000 * tiles + 684600 * tile_steps + 14330000 * steps + 304 * outputs + 69 * inputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(584000000 + 1029000000 * waves + 281600000 * wave_steps + 4957000 * tiles + 1886000 * tile_steps + 40700000 * steps + 308 * outputs)
                      @wgmma_64x112x64_st8 slots 132 cost(875600000 * waves + 234900000 * wave_steps + 4687000 * tiles + 378200 * tile_steps + 426 * outputs + 166 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(673000000 + 1174000000 * waves + 215300000 * wave_steps + 1523000 * tiles + 647000 * tile_steps + 2285000 * steps + 299 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(1033000000 + 929900000 * waves + 258000000 * wave_steps + 3507000 * tiles + 859200 * tile_steps + 30630000 * steps + 170 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(1660000000 + 110300000 * waves + 257300000 * wave_steps + 289200 * tiles + 300500 * tile_steps + 527400000 * steps + 815 * outputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(328600000 * waves + 171100000 * wave_steps + 127100 * tiles + 98540 * tile_steps + 300 * inputs)
                  @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(2237000000 + 535000000 * waves + 575000000 * wave_steps + 111700 * tiles + 230800 * tile_steps + 342700000 * steps + 437 * outputs + 50 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(385000000 + 1184000000 * waves + 624200000 * wave_steps + 33780 * tile_steps + 309800000 * steps + 3055 * outputs + 54 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(9064000000 + 11520000 * waves + 5605000 * wave_steps + 87410 * tiles + 1093000 * tile_steps + 9734000000 * steps + 5968 * outputs + 205 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(28514000000 + 8093000 * waves + 6728000 * wave_steps + 61350 * tiles + 925000 * tile_steps + 20330000000 * steps + 4356 * outputs + 610 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(3064000000 + 391300000 * wave_steps + 389800 * tiles + 374200000 * steps + 2025 * outputs + 733 * inputs)
                  @tiled_64x64x16 slots 132 cost(646000000 + 146000000 * waves + 559500000 * wave_steps + 128400 * tiles + 852200 * tile_steps + 795200000 * steps + 1017 * outputs + 13 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 786432 {
                gemm.range m upto 3072 {
                  gemm.range n mod 16 upto 0 {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(792700000 * waves + 384800000 * wave_steps + 993200 * tiles + 162700 * tile_steps + 231900000 * steps + 4826 * outputs + 450 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(1268000000 + 9136000000 * waves + 202600000 * wave_steps + 3929000 * tiles + 1741000 * tile_steps + 20280000 * steps + 816 * outputs + 93 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(5028000000 + 2419000000 * waves + 337700000 * wave_steps + 30750000 * tiles + 83590 * tile_steps + 95080 * steps + 2028 * outputs + 170 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(2890000000 * waves + 118900000 * wave_steps + 13240000 * tiles + 2407000 * tile_steps + 10860000 * steps + 808 * outputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(3405000000 + 2905000000 * waves + 173300000 * wave_steps + 21000000 * tiles + 1971000 * tile_steps + 198 * outputs + 164 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(194400000 + 2880000000 * waves + 135800000 * wave_steps + 18080000 * tiles + 1628000 * tile_steps + 7183000 * steps + 197 * outputs + 99 * inputs)
                      @wgmma_64x128x64_st8 slots 132 cost(3196000000 * waves + 97600000 * wave_steps + 29450000 * tiles + 2075000 * tile_steps + 1664000 * steps + 21 * inputs)
                      @wgmma_64x160x64_st6 slots 132 cost(6387000000 + 1076000000 * waves + 105000000 * wave_steps + 15280000 * tiles + 2289000 * tile_steps + 10970000 * steps + 1322 * outputs + 55 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x32_la2_lb2 slots 132 cost(1769000000 + 151200000 * wave_steps + 147800 * tile_steps + 8716000 * steps + 2706 * outputs + 237 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(6159000000 + 1399000000 * waves + 430700000 * wave_steps + 12730000 * tiles + 117400 * tile_steps + 169500000 * steps + 10980 * outputs + 214 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(3499000000 + 1605000000 * waves + 493300000 * wave_steps + 10690000 * tiles + 968700 * tile_steps + 197700000 * steps + 1395 * outputs + 226 * inputs)
                      @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(2841000000 + 4571000000 * waves + 290300000 * wave_steps + 48500000 * tiles + 195 * tile_steps + 56290000 * steps + 1518 * outputs + 66 * inputs)
                      @wgmma_128x128x64_sk3_f1_wg2_st6 slots 132 cost(4041000000 + 3962000000 * waves + 268400000 * wave_steps + 8067000 * tiles + 559600 * tile_steps + 4839 * outputs + 23 * inputs)
                      @wgmma_128x80x64_sk2_f1_wg2_st6 slots 132 cost(3254000000 + 1788000000 * waves + 248300000 * wave_steps + 354000 * tiles + 1309000 * tile_steps + 26160000 * steps + 64 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(5222000000 + 4483000000 * waves + 204800000 * wave_steps + 5074000 * tiles + 1107000 * tile_steps + 187300 * steps + 1300 * outputs)
                      @wgmma_64x112x64_st8 slots 132 cost(3504000000 * waves + 194700000 * wave_steps + 1252000 * tile_steps + 29760000 * steps + 983 * outputs + 34 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(31430000000 + 6180000000 * waves + 2301000000 * wave_steps + 38120000 * tiles + 2632000 * tile_steps + 934700000 * steps + 48940 * outputs + 350 * inputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5099000000 * wave_steps + 1829000000 * steps + 2281 * inputs)
                    @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(42080000000 + 26960000000 * waves + 1936000000 * wave_steps + 134100000 * tiles + 17440000 * tile_steps + 103700000 * steps + 19860 * outputs + 1142 * inputs)
                    @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(57400000000 + 36980000000 * waves + 2350000000 * wave_steps + 198300000 * tiles + 18230000 * tile_steps + 40810000 * steps + 19910 * outputs + 1050 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(8663000000 + 41220000000 * waves + 1074000000 * wave_steps + 73770000 * tiles + 19870000 * tile_steps + 272800000 * steps)
                    @wgmma_128x80x64_sk2_f1_wg2_st6 slots 132 cost(55130000000 + 23340000000 * waves + 2054000000 * wave_steps + 104600000 * tiles + 6478000 * tile_steps + 46830000 * steps + 7520 * outputs + 1495 * inputs)
                    @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(36800000000 + 27150000000 * waves + 2065000000 * wave_steps + 207000000 * tiles + 10210000 * tile_steps + 22820 * outputs + 1359 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(26370000000 + 37650000000 * waves + 1811000000 * wave_steps + 29720000 * tiles + 19740000 * tile_steps + 323000000 * steps + 24870 * outputs + 683 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1048576 {
                  gemm.cheapest {
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(5295000000 * waves + 4401000000 * wave_steps + 1632000000 * steps + 1921 * inputs)
                    @wgmma_128x128x64_sk2_f1_wg2_st6 slots 132 cost(64170000000 + 29100000000 * waves + 2401000000 * wave_steps + 102600000 * tiles + 7085000 * tile_steps + 14520 * outputs + 1579 * inputs)
                    @wgmma_128x128x64_wg2_st6 slots 132 cost(3346000000 + 45850000000 * waves + 2086000000 * wave_steps + 149200000 * tiles + 25140000 * tile_steps + 249700000 * steps + 79 * inputs)
                    @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(65180000000 + 32510000000 * waves + 2871000000 * wave_steps + 142800000 * tiles + 11770000 * tile_steps + 34080000 * steps + 9283 * outputs + 2149 * inputs)
                    @wgmma_128x64x64_wg2_st8 slots 132 cost(213400 + 308800 * waves + 2507000000 * wave_steps + 300200000 * tiles + 9188000 * tile_steps + 288900000 * steps + 46 * outputs + 734 * inputs)
                    @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(71670000000 + 53670000000 * waves + 3123000000 * wave_steps + 139900000 * tiles + 16710000 * tile_steps + 66670000 * steps + 13080 * outputs + 1254 * inputs)
                    @wgmma_192x64x64_wg3_st6 slots 132 cost(3497000000 + 31480000000 * waves + 2574000000 * wave_steps + 24980000 * tiles + 16440000 * tile_steps + 306500000 * steps + 18200 * outputs + 928 * inputs)
                    @wgmma_64x128x64_st8 slots 132 cost(3213000000 + 3348000000 * waves + 2142000000 * wave_steps + 284700000 * tiles + 10380000 * tile_steps + 312700000 * steps)
                  }
                } otherwise {
                  gemm.range n upto 128 {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(61140000000 + 4612000000 * waves + 1279000000 * wave_steps + 40620000 * tiles + 8339000 * tile_steps + 1322000000 * steps + 35500 * outputs + 681 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(107800000000 + 24080000000 * waves + 6626000000 * wave_steps + 201000000 * tiles + 2095000 * tile_steps + 1181000000 * steps + 80450 * outputs + 374 * inputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(41220000000 * waves + 1081000000 * wave_steps + 346600000 * tiles + 41850000 * tile_steps + 119000000 * steps + 5863 * outputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(10150000 + 64450000000 * waves + 1750000000 * wave_steps + 1331000 * tiles + 6915000 * tile_steps + 163400 * steps + 35 * outputs + 1817 * inputs)
                      @wgmma_128x80x64_sk2_f1_wg2_st6 slots 132 cost(10990000000 * waves + 2287000000 * wave_steps + 189700000 * tiles + 5910000 * tile_steps + 2050 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(11630000000 + 8892000000 * waves + 2535000000 * wave_steps + 205900000 * tiles + 6999000 * tile_steps + 350400000 * steps + 2003 * inputs)
                      @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(131400000000 + 60720000000 * waves + 2552000000 * wave_steps + 405500000 * tiles + 121000000 * steps + 47570 * outputs + 2371 * inputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(52930000000 + 10760000000 * waves + 2841000000 * wave_steps + 165900000 * tiles + 4134000 * tile_steps + 730800000 * steps + 27410 * outputs + 1473 * inputs)
                    }
                  } otherwise {
                    gemm.range m upto 2048 {
                      gemm.cheapest {
                        @mma_64x64x32_la2_lb2 slots 132 cost(132200000 * wave_steps + 348100 * tile_steps + 107 * inputs)
                        @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1960000000 + 411200000 * waves + 323700000 * wave_steps + 3624000 * tiles + 1180000 * tile_steps + 140900000 * steps + 1475 * outputs + 186 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(130200000 + 129600000 * waves + 297700000 * wave_steps + 59140000 * tiles + 1171000 * tile_steps + 22290000 * steps + 160 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(6609000000 + 3336000000 * waves + 384100000 * wave_steps + 7404000 * tiles + 485000 * tile_steps + 1868 * outputs + 114 * inputs)
                        @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(5247000000 + 4242000000 * waves + 382200000 * wave_steps + 53800000 * tiles + 1057000 * tile_steps + 9275000 * steps + 1062 * outputs + 24 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(4726000000 + 5716000000 * waves + 361200000 * wave_steps + 34430000 * tiles + 1615000 * tile_steps + 25370000 * steps + 39 * inputs)
                        @wgmma_64x128x64_sk2_f1_st8 slots 132 cost(1983000 + 2594000000 * waves + 230700000 * wave_steps + 3801000 * tiles + 953700 * tile_steps + 1713 * steps + 97 * outputs)
                        @wgmma_64x160x64_st6 slots 132 cost(1022000000 + 1658000000 * waves + 214500000 * wave_steps + 25510000 * tiles + 1517000 * tile_steps + 13980000 * steps + 812 * outputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(482200000 * wave_steps + 9562000 * tiles + 1280000 * tile_steps + 148700000 * steps + 1335 * outputs + 549 * inputs)
                        @wgmma_128x112x64_wg2_st6 slots 132 cost(270900000 * wave_steps + 58850000 * tiles + 1091000 * tile_steps + 50480000 * steps + 90 * outputs + 2 * inputs)
                        @wgmma_128x128x64_wg2_st6 slots 132 cost(301800000 * waves + 247200000 * wave_steps + 68050000 * tiles + 1590000 * tile_steps + 894500 * steps + 135 * inputs)
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(5076000000 + 5134000000 * waves + 305500000 * wave_steps + 3363000 * tiles + 1288000 * tile_steps + 9345 * steps + 544 * outputs + 99 * inputs)
                        @wgmma_128x160x64_wg2 slots 132 cost(676500000 + 5194000000 * waves + 268800000 * wave_steps + 13020000 * tiles + 2421000 * tile_steps + 16470000 * steps + 1066 * outputs + 20 * inputs)
                        @wgmma_128x192x64_sk2_f1_wg2 slots 132 cost(2584000000 + 3040000000 * waves + 342000000 * wave_steps + 79570000 * tiles + 782300 * tile_steps + 37720000 * steps + 918 * outputs + 74 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(4770000000 + 2912000000 * waves + 398900000 * wave_steps + 43960000 * tiles + 584800 * tile_steps + 74200000 * steps + 539 * outputs + 51 * inputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(7213000000 + 10390000000 * waves + 441000000 * wave_steps + 35060000 * tiles + 2202000 * tile_steps + 49920000 * steps + 4162 * outputs)
                      }
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range n mod 8 upto 0 {
              gemm.range m * n * batch upto 3145728 {
                gemm.range n upto 256 {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(48020000000 + 234100000 * waves + 1384000000 * wave_steps + 25680000 * tiles + 10870000 * tile_steps + 3647000000 * steps + 1549 * outputs + 1227 * inputs)
                      @mma_64x64x32 slots 132 cost(36930000000 + 535400000 * waves + 1151000000 * wave_steps + 7885000 * tiles + 5851000 * tile_steps + 779400000 * steps + 8255 * outputs + 2523 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(50510000000 + 9629000000 * waves + 7487000000 * wave_steps + 10440000 * tiles + 1229000 * tile_steps + 4434000000 * steps + 21410 * outputs + 1599 * inputs)
                      @tiled_64x64x16 slots 132 cost(360700000 * waves + 2863000000 * wave_steps + 34720000 * tiles + 1112000 * tile_steps + 2053000000 * steps + 30410 * outputs + 16824 * inputs)
                      @wgmma_128x64x64_wg2_st8 slots 132 cost(28170000000 + 13220000000 * waves + 1735000000 * wave_steps + 25150000 * tiles + 10660000 * tile_steps + 6062 * outputs + 2161 * inputs)
                      @wgmma_128x96x64_sk2_f1_wg2_st6 slots 132 cost(219800000 + 13640000000 * waves + 2289000000 * wave_steps + 157400000 * tiles + 27920000 * tile_steps + 409200000 * steps + 1778 * outputs)
                      @wgmma_192x64x64_wg3_st6 slots 132 cost(50700000000 + 6177000000 * waves + 2877000000 * wave_steps + 80490000 * tiles + 5563000 * tile_steps + 918300000 * steps + 1941 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(64970000000 + 45660000000 * waves + 4516000000 * wave_steps + 42490000 * tiles + 247700 * tile_steps + 704200000 * steps + 1 * outputs + 2861 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(17140000000 + 9786000000 * waves + 4225000000 * wave_steps + 16350000 * tile_steps)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(20630000000 * waves + 3006000000 * wave_steps + 70460000 * tiles + 9680000 * tile_steps + 138000 * steps + 5732 * outputs + 335 * inputs)
                      @wgmma_128x160x64_wg2 slots 132 cost(5870000000 + 27470000000 * waves + 2738000000 * wave_steps + 75510000 * tiles + 18740000 * tile_steps + 91360000 * steps + 1899 * outputs + 173 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(11190000000 + 24510000000 * waves + 3203000000 * wave_steps + 216300000 * tiles + 22440000 * tile_steps + 438700000 * steps + 23 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(24660000000 + 3830000000 * waves + 3940000000 * wave_steps + 227200000 * tiles + 11030000 * tile_steps + 405700000 * steps + 1130 * outputs + 551 * inputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(15050000000 + 8118000000 * waves + 4058000000 * wave_steps + 233700000 * tiles + 19810000 * tile_steps + 255600000 * steps + 7548 * outputs + 598 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(75290000000 + 57880000000 * waves + 3797000000 * wave_steps + 430400000 * tiles + 21310000 * tile_steps + 18780 * outputs + 418 * inputs)
                      @wgmma_256x128x64_wg2 slots 132 cost(25660000000 + 24530000000 * waves + 4452000000 * wave_steps + 42910000 * tiles + 20500000 * tile_steps + 407400000 * steps + 3348 * outputs + 422 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 2097152 {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1780000000 + 607600000 * waves + 389800000 * wave_steps + 25490 * tiles + 1311000 * tile_steps + 91820000 * steps + 526 * outputs + 128 * inputs)
                      @wgmma_128x112x64_wg2_st6 slots 132 cost(1586000000 * waves + 285700000 * wave_steps + 9571000 * tiles + 1491000 * tile_steps + 195700 * steps + 85 * outputs)
                      @wgmma_128x128x64_wg2_st6 slots 132 cost(656000000 + 1353000000 * waves + 304800000 * wave_steps + 10100000 * tiles + 1111000 * tile_steps + 165600 * steps + 131 * inputs)
                      @wgmma_128x144x64_wg2 slots 132 cost(1472000000 + 1305000000 * waves + 310900000 * wave_steps + 8357000 * tiles + 1867000 * tile_steps + 18420000 * steps + 103 * outputs + 95 * inputs)
                      @wgmma_128x160x64_wg2 slots 132 cost(1575000000 + 689400000 * waves + 330800000 * wave_steps + 13470000 * tiles + 1804000 * tile_steps + 23620000 * steps + 194 * outputs + 138 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(2054000000 + 888100000 * waves + 343900000 * wave_steps + 10870000 * tiles + 2735000 * tile_steps + 47380000 * steps + 235 * outputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(2509000000 + 8328000000 * waves + 476800000 * wave_steps + 10630000 * tiles + 2769000 * tile_steps + 22150000 * steps + 418 * outputs + 121 * inputs)
                      @wgmma_64x112x64_st8 slots 132 cost(1671000000 + 378200000 * waves + 222400000 * wave_steps + 5342000 * tiles + 912900 * tile_steps + 77640000 * steps + 251 * outputs + 32 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(1971000000 + 708500000 * waves + 422600000 * wave_steps + 1350000 * tile_steps + 486 * outputs + 93 * inputs)
                      @wgmma_128x144x64_wg2 slots 132 cost(2115000000 * waves + 345300000 * wave_steps + 8821000 * tiles + 1366000 * tile_steps + 9032000 * steps)
                      @wgmma_128x160x64_wg2 slots 132 cost(1487000000 + 2068000000 * waves + 328900000 * wave_steps + 7257000 * tiles + 1274000 * tile_steps + 42 * outputs + 111 * inputs)
                      @wgmma_128x192x64_wg2 slots 132 cost(2033000000 + 1619000000 * waves + 410900000 * wave_steps + 12850000 * tiles + 1249000 * tile_steps + 23550000 * steps + 40 * inputs)
                      @wgmma_128x224x64_wg2 slots 132 cost(2425000000 + 1328000000 * waves + 453800000 * wave_steps + 13370000 * tiles + 1775000 * tile_steps + 31550000 * steps + 182 * outputs + 62 * inputs)
                      @wgmma_192x128x64_wg3 slots 132 cost(1641000000 + 1891000000 * waves + 371200000 * wave_steps + 11570000 * tiles + 2000000 * tile_steps + 4492000 * steps + 118 * outputs)
                      @wgmma_192x160x64_wg3 slots 132 cost(3133000000 + 534500000 * waves + 468400000 * wave_steps + 17400000 * tiles + 2222000 * tile_steps + 40020000 * steps + 219 * outputs + 35 * inputs)
                      @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(4766000000 + 8854000000 * waves + 493600000 * wave_steps + 10270000 * tiles + 1393000 * tile_steps + 29940000 * steps + 392 * outputs + 102 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range k mod 8 upto 0 {
                  gemm.range n upto 768 {
                    gemm.range k upto 8192 {
                      gemm.range n upto 192 {
                        gemm.cheapest {
                          @wgmma_128x64x64_wg2_st8 slots 132 cost(13680000000 + 9515000000 * waves + 1739000000 * wave_steps + 10490000 * tiles + 7993000 * tile_steps + 21380000 * steps + 2336 * outputs + 721 * inputs)
                          @wgmma_192x128x64_wg3 slots 132 cost(9380000000 + 26810000000 * waves + 3296000000 * wave_steps + 25720000 * tiles + 16340000 * tile_steps + 808 * inputs)
                          @wgmma_192x160x64_wg3 slots 132 cost(7930000000 + 24430000000 * waves + 4468000000 * wave_steps + 32000000 * tiles + 22190000 * tile_steps + 2993 * outputs + 423 * inputs)
                          @wgmma_192x192x64_wg3 slots 132 cost(9180000000 + 25260000000 * waves + 4541000000 * wave_steps + 72180000 * tiles + 30180000 * tile_steps + 1171000000 * steps + 4175 * outputs)
                          @wgmma_192x64x64_wg3_st6 slots 132 cost(14880000000 + 11290000000 * waves + 3358000000 * wave_steps + 458400 * tiles + 2660000 * tile_steps + 1576000000 * steps + 5156 * outputs + 381 * inputs)
                          @wgmma_256x128x64_wg2 slots 132 cost(29270000000 * waves + 5008000000 * wave_steps + 26130000 * tiles + 12380000 * tile_steps + 1530000000 * steps + 3729 * outputs + 326 * inputs)
                          @wgmma_256x160x64_wg2 slots 132 cost(19190000000 + 33880000000 * waves + 5479000000 * wave_steps + 56320000 * tiles + 23900000 * tile_steps + 1455000000 * steps + 982 * outputs + 153 * inputs)
                          @wgmma_256x176x64_wg2 slots 132 cost(31280000000 + 31920000000 * waves + 6335000000 * wave_steps + 33640000 * tiles + 26980000 * tile_steps + 1511000000 * steps + 2045 * outputs + 390 * inputs)
                        }
                      } otherwise {
                        gemm.range m upto 6144 {
                          gemm.cheapest {
                            @wgmma_128x128x64_wg2_st6 slots 132 cost(3037000000 + 326800000 * waves + 383400000 * wave_steps + 12380000 * tiles + 450100 * tile_steps + 30990000 * steps + 34 * outputs + 30 * inputs)
                            @wgmma_128x192x64_wg2 slots 132 cost(16000000 + 3161000000 * waves + 468400000 * wave_steps + 1985000 * tiles + 774000 * tile_steps + 6355000 * steps + 63 * outputs)
                            @wgmma_128x208x64_wg2 slots 132 cost(627000000 + 3019000000 * waves + 510400000 * wave_steps + 4149000 * tiles + 432700 * tile_steps + 15810000 * steps + 108 * outputs + 82 * inputs)
                            @wgmma_128x224x64_wg2 slots 132 cost(3032000000 * waves + 494600000 * wave_steps + 7981000 * tiles + 355800 * tile_steps + 110000000 * steps + 140 * outputs + 110 * inputs)
                            @wgmma_192x160x64_wg3 slots 132 cost(626000000 + 2942000000 * waves + 483100000 * wave_steps + 7578000 * tiles + 1098000 * tile_steps + 59670000 * steps + 156 * inputs)
                            @wgmma_192x192x64_wg3 slots 132 cost(343000000 + 2958000000 * waves + 356400000 * wave_steps + 5527000 * tiles + 2226000 * tile_steps + 163800000 * steps + 275 * outputs + 216 * inputs)
                            @wgmma_256x160x64_wg2 slots 132 cost(1258000000 + 3302000000 * waves + 567700000 * wave_steps + 16590000 * tiles + 2347000 * tile_steps + 113500000 * steps + 53 * outputs + 113 * inputs)
                            @wgmma_64x160x64_st6 slots 132 cost(2076000000 + 93560000 * waves + 314400000 * wave_steps + 9666000 * tiles + 111100 * tile_steps + 89020000 * steps + 160 * inputs)
                          }
                        } otherwise {
                          gemm.cheapest {
                            @wgmma_128x224x64_wg2 slots 132 cost(2644000000 * waves + 548900000 * wave_steps + 16020000 * tiles + 881800 * tile_steps + 26860000 * steps + 81 * outputs + 11 * inputs)
                            @wgmma_192x128x64_wg3 slots 132 cost(1614000000 + 3011000000 * waves + 443700000 * wave_steps + 1951000 * tiles + 1143000 * tile_steps + 283 * outputs)
                            @wgmma_192x160x64_wg3 slots 132 cost(36000000 + 3999000000 * waves + 509700000 * wave_steps + 5792000 * tiles + 1666000 * tile_steps + 173 * outputs + 26 * inputs)
                            @wgmma_192x192x64_wg3 slots 132 cost(105000000 + 5821000000 * waves + 612700000 * wave_steps + 6742000 * tiles + 1343000 * tile_steps + 55590000 * steps + 94 * outputs + 33 * inputs)
                            @wgmma_256x128x64_wg2 slots 132 cost(726000000 + 4482000000 * waves + 598300000 * wave_steps + 10130000 * tiles + 1149000 * tile_steps + 37880000 * steps + 3 * inputs)
                            @wgmma_256x160x64_wg2 slots 132 cost(1724000000 + 5104000000 * waves + 729000000 * wave_steps + 9011000 * tiles + 1360000 * tile_steps + 24860000 * steps + 101 * outputs + 22 * inputs)
                            @wgmma_256x176x64_wg2 slots 132 cost(2565000000 + 5828000000 * waves + 769800000 * wave_steps + 16580000 * tiles + 1340000 * tile_steps + 24520000 * steps + 38 * inputs)
                            @wgmma_256x192x64_wg2 slots 132 cost(909000000 + 5173000000 * waves + 712000000 * wave_steps + 25400000 * tiles + 2058000 * tile_steps + 111900000 * steps + 32 * inputs)
                          }
                        }
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x160x64_sk2_f1_wg2 slots 132 cost(150800000000 + 74870000000 * waves + 3282000000 * wave_steps + 196100000 * tiles + 10490000 * tile_steps + 236300000 * steps + 2068 * outputs + 23 * inputs)
                        @wgmma_192x128x64_sk2_f1_wg3 slots 132 cost(81200000000 + 89960000000 * waves + 3346000000 * wave_steps + 272100000 * tiles + 11130000 * tile_steps + 502300000 * steps + 14390 * outputs + 369 * inputs)
                        @wgmma_192x192x64_sk2_f1_wg3 slots 132 cost(34750000000 + 148400000000 * waves + 5563000000 * wave_steps + 187500000 * tiles + 8859000 * tile_steps + 1096000000 * steps + 14920 * outputs + 168 * inputs)
                        @wgmma_192x64x64_wg3_st6 slots 132 cost(51890000000 + 9754000000 * waves + 2522000000 * wave_steps + 83700000 * tiles + 12590000 * tile_steps + 246600000 * steps + 9269 * outputs + 225 * inputs)
                        @wgmma_256x128x64_wg2 slots 132 cost(155800000000 * waves + 4939000000 * wave_steps + 471200000 * tiles + 13960000 * tile_steps + 9223 * steps + 13690 * outputs + 488 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(67680000000 + 126400000000 * waves + 6288000000 * wave_steps + 563000000 * tiles + 20600000 * tile_steps + 80340000 * steps + 10690 * outputs)
                        @wgmma_256x176x64_wg2 slots 132 cost(148200000000 + 126400000000 * waves + 6376000000 * wave_steps + 361100000 * tiles + 23000000 * tile_steps + 83850000 * steps + 2015 * outputs + 552 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(148200000000 + 131300000000 * waves + 6807000000 * wave_steps + 385300000 * tiles + 22640000 * tile_steps + 220100000 * steps + 694 * inputs)
                      }
                    }
                  } otherwise {
                    gemm.range m upto 1536 {
                      gemm.cheapest {
                        @wgmma_128x192x64_wg2 slots 132 cost(8000000 + 2368000000 * waves + 486900000 * wave_steps + 7825000 * tiles + 1172000 * tile_steps + 103 * outputs + 10 * inputs)
                        @wgmma_128x208x64_wg2 slots 132 cost(11000000 + 2477000000 * waves + 542000000 * wave_steps + 7264000 * tiles + 1072000 * tile_steps + 2308000 * steps + 162 * outputs + 30 * inputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(278000000 + 2604000000 * waves + 590000000 * wave_steps + 11080000 * tiles + 844400 * tile_steps + 38950000 * steps + 52 * inputs)
                        @wgmma_128x256x64_wg2 slots 132 cost(881000000 + 2533000000 * waves + 635200000 * wave_steps + 14960000 * tiles + 1355000 * tile_steps + 39260000 * steps + 4 * outputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(838000000 + 2238000000 * waves + 618700000 * wave_steps + 13760000 * tiles + 1209000 * tile_steps + 9 * outputs + 17 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(1096000000 + 3509000000 * waves + 658200000 * wave_steps + 9853000 * tiles + 1397000 * tile_steps + 80000000 * steps + 16 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(803000000 + 4042000000 * waves + 712800000 * wave_steps + 10310000 * tiles + 2191000 * tile_steps + 8502000 * steps + 59 * outputs + 50 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(4849000000 * waves + 776600000 * wave_steps + 14250000 * tiles + 2448000 * tile_steps + 30370000 * steps + 101 * outputs + 56 * inputs)
                      }
                    } otherwise {
                      gemm.cheapest {
                        @wgmma_128x208x64_wg2 slots 132 cost(2818000000 * waves + 556600000 * wave_steps + 5336000 * tiles + 1317000 * tile_steps + 38 * outputs)
                        @wgmma_128x224x64_wg2 slots 132 cost(739000000 + 2950000000 * waves + 570100000 * wave_steps + 5781000 * tiles + 1348000 * tile_steps + 31000000 * steps)
                        @wgmma_128x256x64_wg2 slots 132 cost(1009000000 + 3240000000 * waves + 644000000 * wave_steps + 7526000 * tiles + 1136000 * tile_steps + 105100000 * steps + 1 * outputs + 19 * inputs)
                        @wgmma_192x160x64_wg3 slots 132 cost(803000000 + 3097000000 * waves + 601100000 * wave_steps + 5446000 * tiles + 1358000 * tile_steps + 37110000 * steps + 29 * outputs + 73 * inputs)
                        @wgmma_192x192x64_wg3 slots 132 cost(944000000 + 3083000000 * waves + 688500000 * wave_steps + 12250000 * tiles + 1043000 * tile_steps + 97520000 * steps + 49 * outputs + 174 * inputs)
                        @wgmma_256x160x64_wg2 slots 132 cost(543000000 + 3818000000 * waves + 792200000 * wave_steps + 14430000 * tiles + 1592000 * tile_steps + 61530000 * steps + 12 * outputs + 55 * inputs)
                        @wgmma_256x176x64_wg2 slots 132 cost(473000000 + 5653000000 * waves + 796400000 * wave_steps + 3359000 * tiles + 1851000 * tile_steps + 124700000 * steps + 125 * inputs)
                        @wgmma_256x192x64_wg2 slots 132 cost(33000000 + 5942000000 * waves + 806000000 * wave_steps + 5664000 * tiles + 1835000 * tile_steps + 208800000 * steps + 15 * outputs + 161 * inputs)
                      }
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(312 * waves + 649900000 * wave_steps + 2 * tiles + 238900 * tile_steps + 5741000000 * steps + 17 * outputs + 320 * inputs)
                    @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(7161000000 + 34860 * waves + 8991000 * wave_steps + 1112000 * tiles + 2404000 * tile_steps + 807500000 * steps + 405 * outputs + 48 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(4741000000 + 386400000 * waves + 161500000 * wave_steps + 530600 * tiles + 330500 * tile_steps + 118 * outputs + 97 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(8316000000 + 344600000 * waves + 595900000 * wave_steps + 2233000 * tiles + 165600 * tile_steps + 2115000000 * steps)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(14786000000 + 812000000 * waves + 704300000 * wave_steps + 1490000 * tiles + 12790 * tile_steps + 1676000000 * steps + 111 * outputs + 27 * inputs)
                    @tiled_128x128x8_im8_in8_r128 slots 132 cost(7709000000 + 77590000 * wave_steps + 13750000 * tiles + 6551000 * tile_steps + 1300000000 * steps + 389 * outputs + 3021 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(4611000000 + 63690000 * waves + 448600000 * wave_steps + 891 * tile_steps + 2390000000 * steps + 1290 * outputs + 231 * inputs)
                    @tiled_64x64x16 slots 132 cost(3274000000 + 39930000 * waves + 21510000 * wave_steps + 2995000 * tiles + 3675000 * tile_steps + 793600000 * steps + 994 * outputs + 1240 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 12 {
                gemm.cheapest {
                  @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(5941400000 + 444600000 * waves + 839400000 * steps + 138 * outputs + 140 * inputs)
                  @mma_64x64x32_la2_lb2 slots 132 cost(2434400000 + 550900000 * waves + 35460000 * wave_steps + 391100 * tiles + 274400 * tile_steps + 1380 * inputs)
                  @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(8380400000 + 1590000000 * waves + 102000000 * wave_steps + 772800 * tiles + 772800 * tile_steps + 1061000000 * steps + 376 * outputs + 1402 * inputs)
                  @tiled_128x128x8_im8_in8_r128 slots 132 cost(5939400000 + 1211000000 * waves + 1420000000 * wave_steps + 1354000 * tiles + 2776000 * tile_steps + 248800000 * steps + 168 * outputs)
                  @tiled_64x16x32_sl2 slots 132 cost(4708400000 + 219400000 * waves + 17430000 * wave_steps + 2793000 * tiles + 139400 * tile_steps + 318600000 * steps + 1282 * outputs + 1660 * inputs)
                  @tiled_64x64x16 slots 132 cost(654100000 * waves + 34320000 * wave_steps + 2262000 * tiles + 304700 * tile_steps + 3897000000 * steps + 856 * outputs + 3078 * inputs)
                }
              } otherwise {
                gemm.range n upto 192 {
                  gemm.range n upto 6 {
                    gemm.cheapest {
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(16220000 * tiles + 19080000 * tile_steps + 1409 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(236100000000 + 6368000000 * waves + 5212000000 * wave_steps + 1154000 * tiles + 148600 * tile_steps + 35130000000 * steps + 10590 * outputs + 3794 * inputs)
                      @skinny_16x1x256_in1 slots 132 cost(1306000000000 + 152900000 * waves + 2519000000 * wave_steps + 1160000 * tiles + 252300 * tile_steps + 71850 * outputs)
                      @tiled_64x16x32_sl2 slots 132 cost(783300000 + 1295000000 * waves + 4683000000 * wave_steps + 1887000 * tiles + 2413000 * tile_steps + 23710000000 * steps + 18910 * outputs + 4652 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(8900000000 + 49720000 * waves + 673200000 * wave_steps + 21930 * tiles + 334800 * tile_steps + 348700000 * steps + 418 * outputs + 63 * inputs)
                      @mma_64x32x64_sl2_st3_la2_lb2 slots 132 cost(3748000000 + 269200000 * waves + 296800000 * wave_steps + 214300 * tiles + 49930 * tile_steps + 1208 * outputs + 34 * inputs)
                      @mma_64x64x32_la2_lb2 slots 132 cost(3741000000 + 535000000 * waves + 58250000 * wave_steps + 1398000 * tiles + 826100 * tile_steps + 6203000 * steps + 162 * inputs)
                      @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(6004000000 + 679300000 * waves + 441800000 * wave_steps + 1270000 * tiles + 1342000 * tile_steps + 1720000000 * steps + 38 * outputs + 164 * inputs)
                      @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(11330000000 + 214600000 * waves + 490700000 * wave_steps + 6540000 * tiles + 2158000 * tile_steps + 719500000 * steps + 309 * outputs)
                      @tiled_64x16x32_sl2 slots 132 cost(185100000 * waves + 466300000 * wave_steps + 573300 * tiles + 192500 * tile_steps + 204400000 * steps + 2329 * outputs + 586 * inputs)
                      @tiled_64x64x16 slots 132 cost(2048000000 + 375600000 * waves + 517800000 * wave_steps + 244400 * tile_steps + 196600000 * steps + 1890 * outputs + 284 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x128_wm16_sl4_st2_la1_lb1 slots 132 cost(356000000 + 629700000 * wave_steps + 27040 * tile_steps + 4848000000 * steps + 534 * outputs + 134 * inputs)
                    @mma_64x64x32_la2_lb2 slots 132 cost(2790000000 + 173600000 * waves + 118400000 * wave_steps + 224900 * tiles + 507900 * tile_steps + 1735000 * steps + 502 * outputs + 350 * inputs)
                    @mma_64x64x64_sl2_st2_la1_lb1 slots 132 cost(4500000000 + 316800000 * waves + 542100000 * wave_steps + 102500 * tiles + 334100 * tile_steps + 925300000 * steps + 312 * outputs)
                    @mma_96x64x64_wm48_sl2_st2_la1_lb1 slots 132 cost(5725000000 + 229500000 * waves + 413400000 * wave_steps + 4614000 * tiles + 2160000 * tile_steps + 1072000000 * steps)
                    @skinny_1x16x256_im1 slots 132 cost(92395000000 + 5974000 * waves + 2595000 * wave_steps + 45260 * tiles + 567400 * tile_steps + 67120000000 * steps + 2229 * outputs + 762 * inputs)
                    @tiled_64x64x16 slots 132 cost(319000000 * waves + 229800000 * wave_steps + 139400 * tiles + 2195000 * tile_steps + 2164000000 * steps + 433 * outputs + 243 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_NN version 1 problem <f32, f32, f32, NN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x32_wm48_st3_la1_lb1 tile [96, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_128x8x32_sk8_f1_la4_lb4_sl2 tile [128, 8, 32] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 8) * batch <= 4096) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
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
    gemm.solution @skinny_16x4x256_sk16_f1_la4_lb4 tile [16, 4, 256] split_k 16 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 32768) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 3 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 21845) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 tile [32, 16, 64] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 32) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_64x4x128_sk8_f1_ik8_la4_lb4 tile [64, 4, 128] split_k 8 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 8, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_64x16x32_sk4_f1_sl2 tile [64, 16, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_sl2 tile [64, 16, 32] split_k 16 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_128x128x8_im8_in8_la4_r128 tile [128, 128, 8] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 8, load_a = 4, load_b = 1, local_buffers = 2, registers = 128, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x64x16_im8_la4 tile [64, 64, 16] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 8, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 1, vector_width = 4}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1_la4 tile [16, 1, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1_la4 tile [4, 16, 256] split_k 8 requires (m mod 4 == 0 and ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @tiled_128x8x32_sk64_f1_la4_lb4_sl2 tile [128, 8, 32] split_k 64 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 8) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [32, 3, 196] -> @skinny_16x4x256_la4_lb4
        [188, 8, 585244] -> @tiled_128x8x32_sk64_f1_la4_lb4_sl2
        [416, 160, 1808] -> @tiled_32x16x64_in8_la4_lb4_sl8
        [588, 1703, 2513] -> @mma_64x64x16_sk8_f1_la1_lb1
        [1051, 6273, 4241] -> @mma_64x64x16_sk4_f1_la1_lb1
        [1135, 1150, 2896] -> @mma_64x64x16_sk2_f1_la1_lb1
        [1824, 3, 88680] -> @tiled_64x16x32_sk64_f1_la4_lb4_sl2
        [2202, 4833, 3563] -> @mma_64x64x16_sk2_f1_la1_lb1
        [2832, 2268, 5540] -> @mma_64x64x16_sk4_f1_la1_lb1
        [3189, 122, 772] -> @mma_64x64x16_la1_lb1
        [3825, 444, 4107] -> @mma_64x64x16_sk3_f1_la1_lb1
        [3940, 1496, 3640] -> @mma_64x64x16_la1_lb1
        [3998, 2154, 3511] -> @mma_64x64x16_la1_lb1
        [7799, 1001, 3772] -> @mma_64x64x16_sk4_f1_la1_lb1
        [9612, 6920, 500] -> @mma_96x64x32_wm48_st3_la1_lb1
        [11034, 866, 46] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [11680, 112, 608] -> @mma_96x64x32_wm48_st3_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range m mod 4 upto 0 {
          gemm.range k upto 2048 {
            gemm.range k upto 768 {
              gemm.range m * n * batch upto 4096 {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(16110000 * waves + 12920000 * wave_steps + 583800 * tiles + 428500 * tile_steps + 14580000 * steps + 3560 * outputs + 53 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(34700000 + 36700000 * waves + 22230000 * wave_steps + 490300 * tile_steps + 51040000 * steps)
                }
              } otherwise {
                gemm.range k upto 128 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(5500000 + 87220000 * waves + 23800000 * wave_steps + 150200 * tiles + 256300 * tile_steps + 51340000 * steps + 835 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(59600000 + 54590000 * waves + 25510000 * wave_steps + 26230 * tiles + 26230 * tile_steps + 17620000 * steps + 756 * outputs + 59 * inputs)
                    @skinny_16x1x256_in1_la4 slots 132 cost(65700000 + 5965000 * waves + 5965000 * wave_steps + 194500 * tiles + 49160 * tile_steps + 12410000 * steps + 3812 * outputs + 81 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(28570000 * waves + 13430000 * wave_steps + 221300 * tiles + 132900 * tile_steps + 1065000 * steps + 4850 * outputs + 2 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(34800000 + 44590000 * waves + 22360000 * wave_steps + 220000 * tiles + 112100 * tile_steps + 2720000 * steps + 262 * outputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(48200000 + 64610000 * waves + 44770000 * wave_steps + 251500 * tiles + 101500 * tile_steps + 9 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(26700000 + 30 * waves + 43930000 * wave_steps + 696000 * tiles + 208400 * tile_steps + 26650000 * steps + 456 * outputs + 446 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2657000000 + 590400000 * waves + 325100000 * wave_steps + 1218000 * tiles + 20820 * tile_steps + 616200000 * steps + 62650 * outputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(498000000 + 246500000 * waves + 389300000 * wave_steps + 1409000 * tile_steps + 268300000 * steps + 2006 * outputs + 223 * inputs)
                    @skinny_16x1x256_in1_la4 slots 132 cost(690000000 + 55690000 * waves + 105200000 * wave_steps + 512400 * tiles + 1405000 * tile_steps + 41010000 * steps + 58150 * outputs + 571 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(236400000 * waves + 221900000 * wave_steps + 2802000 * tiles + 1598000 * tile_steps + 165100000 * steps + 41620 * outputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(241000000 + 405200000 * waves + 287100000 * wave_steps + 1939000 * tiles + 1446000 * tile_steps + 327100000 * steps + 348 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 6144 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2541000000 + 554900000 * waves + 185200000 * wave_steps + 778400 * tiles + 434400 * tile_steps + 889200000 * steps + 261200 * outputs + 1293 * inputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(151700000 * wave_steps + 1437000 * tile_steps + 341800000 * steps + 288300 * outputs + 206 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(816000000 + 75650000 * waves + 215300000 * wave_steps + 667800 * tiles + 1578000 * tile_steps + 281200000 * steps + 150 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1969000000 + 41130000 * waves + 41130000 * wave_steps + 2001000 * tiles + 998700 * tile_steps + 54830000 * steps + 239200 * outputs + 107 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(2001000000 + 39350000 * waves + 6498000 * tiles + 1435000 * tile_steps + 671300000 * steps + 98340 * outputs + 274 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2373000000 + 385600000 * waves + 313700000 * wave_steps + 2546000 * tiles + 12530 * tile_steps + 45680000 * steps + 90430 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2549000000 + 438900000 * waves + 128300000 * wave_steps + 2495000 * tiles + 2025000 * tile_steps + 92760 * outputs + 1889 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3529000000 + 344900000 * waves + 401700000 * wave_steps + 3174000 * tiles + 693500 * tile_steps + 202300000 * steps + 27780 * outputs)
                  @skinny_16x1x256_in1_la4 slots 132 cost(64970000 * waves + 13160000 * wave_steps + 536500 * tiles + 2029000 * tile_steps + 123200000 * steps + 93380 * outputs + 311 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(850000000 + 307800000 * waves + 173300000 * wave_steps + 1465000 * tile_steps + 137700000 * steps + 205 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1259000000 + 368300000 * waves + 318100000 * wave_steps + 202500 * tiles + 706700 * tile_steps + 117100000 * steps + 246 * inputs)
                  @skinny_4x16x256_sk8_f1_la4 slots 132 cost(3500000000 + 20980000 * waves + 20980000 * wave_steps + 3389000 * tiles + 177500 * tile_steps + 730200000 * steps + 162500 * outputs + 620 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2584000000 + 367800000 * waves + 269100000 * wave_steps + 1962000 * tiles + 522800 * tile_steps + 41850000 * steps + 18830 * outputs + 35 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1733000000 + 315700000 * waves + 143800000 * wave_steps + 1596000 * tiles + 2110000 * tile_steps + 34460 * outputs + 466 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 8192 {
              gemm.range m * n * batch upto 2048 {
                gemm.range m * n * batch upto 512 {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(563000000 + 27120000 * waves + 28070000 * wave_steps + 1162000 * tiles + 2014000 * tile_steps + 640000000 * steps + 2127000 * outputs + 975 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(223300000 * wave_steps + 408500000 * steps + 42 * inputs)
                    @skinny_4x16x256_sk8_f1_la4 slots 132 cost(1996000000 + 270200000 * waves + 420100000 * wave_steps + 166000 * tiles + 14470 * tile_steps + 474000000 * steps + 18610 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(80470000 * waves + 123700000 * wave_steps + 5064000 * tiles + 996100 * tile_steps + 460300000 * steps + 393500 * outputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(3569600000 + 67340000 * waves + 450300000 * wave_steps + 528200 * tiles + 10140 * tile_steps + 814100000 * steps + 737500 * outputs + 361 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(2563600000 + 118600000 * waves + 289600000 * wave_steps + 2132000 * tiles + 452100 * tile_steps + 490400 * outputs + 583 * inputs)
                    @skinny_4x16x256_sk8_f1_la4 slots 132 cost(3967600000 + 116300000 * waves + 222900000 * wave_steps + 764300 * tiles + 2802000 * tile_steps + 342200000 * steps + 439300 * outputs + 557 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(2774600000 + 437500000 * waves + 395500000 * wave_steps + 497700 * tile_steps + 672900000 * steps + 174 * inputs)
                    @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(6979600000 + 132000000 * waves + 227300000 * wave_steps + 568900 * tiles + 5706 * tile_steps + 402000000 * steps + 2125000 * outputs + 305 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(8482600000 + 1029000000 * waves + 172300000 * wave_steps + 10070000 * tiles + 162900 * tile_steps + 204200000 * steps + 15600 * outputs + 199 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5770600000 + 513900000 * waves + 215600000 * wave_steps + 6916000 * tiles + 123300 * tile_steps + 376300000 * steps + 1351000 * outputs + 96 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 4 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(526200000 * waves + 219100000 * wave_steps + 26160 * tiles + 231600 * tile_steps + 195900000 * steps + 739 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(526200000 + 44950000 * waves + 412700000 * wave_steps + 1663000 * tiles + 308800 * tile_steps + 128300000 * steps + 38228 * outputs + 547 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(2647000000 + 427000000 * waves + 38180000 * wave_steps + 1710000 * tiles + 172300 * tile_steps + 610548 * outputs + 1102 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(1135000000 + 155200000 * waves + 232100000 * wave_steps + 4595000 * tiles + 3480000 * tile_steps + 377200000 * steps + 20648 * outputs + 454 * inputs)
                    @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(3380000000 + 662000000 * waves + 227700000 * wave_steps + 2087000 * tiles + 43910 * tile_steps + 157900000 * steps + 465048 * outputs + 581 * inputs)
                    @tiled_128x8x32_sk8_f1_la4_lb4_sl2 slots 132 cost(4606000000 + 814600000 * waves + 285300000 * wave_steps + 2849000 * tiles + 254200000 * steps + 254648 * outputs + 200 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(2936000000 + 453800000 * waves + 255300000 * wave_steps + 5826000 * tiles + 67870 * tile_steps + 234600000 * steps + 466348 * outputs)
                  }
                } otherwise {
                  gemm.range k upto 8192 {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2035000000 + 278900000 * waves + 263800000 * wave_steps + 6838000 * tiles + 186700 * tile_steps + 303900000 * steps + 68130 * outputs + 559 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(598300000 * waves + 350000000 * wave_steps + 462300 * tiles + 890800 * tile_steps + 41870000 * steps + 190 * inputs)
                      @skinny_4x16x256_sk8_f1_la4 slots 132 cost(1734000000 + 43990000 * wave_steps + 3563000 * tile_steps + 720700000 * steps + 438500 * outputs + 303 * inputs)
                      @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(741000000 + 96830000 * waves + 163800000 * wave_steps + 2379000 * tiles + 2643000 * tile_steps + 195600000 * steps + 40380 * outputs + 216 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(258000000 + 603900000 * waves + 277800000 * wave_steps + 919100 * tiles + 502200 * tile_steps + 88180000 * steps + 9641 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1181800000 + 825500000 * waves + 284700000 * wave_steps + 5276000 * tiles + 1121000 * tile_steps + 284700000 * steps + 32192 * outputs + 49 * inputs)
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(934800000 + 114100000 * waves + 6157000 * wave_steps + 1210000 * tiles + 2620000 * tile_steps + 220000000 * steps + 322572 * outputs + 354 * inputs)
                      @skinny_4x16x256_sk8_f1_la4 slots 132 cost(189300000 * waves + 525400000 * wave_steps + 2217000 * tiles + 1022000 * tile_steps + 239600000 * steps + 161772 * outputs + 213 * inputs)
                      @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(6936800000 + 612200000 * waves + 192800000 * wave_steps + 12260000 * tiles + 757800 * tile_steps + 284900000 * steps + 350772 * outputs + 7 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(2343800000 + 1990000000 * waves + 205800000 * wave_steps + 8999000 * tiles + 50270 * tile_steps + 112200000 * steps + 72 * inputs)
                      @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(6190800000 + 131300000 * waves + 247200000 * wave_steps + 8702000 * tiles + 128400 * tile_steps + 260600000 * steps + 587372 * outputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range n upto 16 {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(275500000 * wave_steps + 361700 * tile_steps + 183600000 * steps + 93260 * outputs + 380 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(1365000000 + 712300000 * waves + 166800000 * wave_steps + 5261000 * tiles + 1645000 * tile_steps + 152800000 * steps + 6858 * outputs + 132 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(3032000000 + 586900000 * waves + 238900000 * wave_steps + 4986000 * tiles + 1320000 * tile_steps + 58820000 * steps + 205600 * outputs + 333 * inputs)
                  @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(6043000000 + 540800000 * waves + 194200000 * wave_steps + 1991000 * tiles + 48770 * tile_steps + 82450000 * steps + 414900 * outputs + 207 * inputs)
                  @tiled_128x8x32_sk8_f1_la4_lb4_sl2 slots 132 cost(4224000000 + 692000000 * waves + 221100000 * wave_steps + 1012000 * tiles + 429200000 * steps + 43940 * outputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(3102000000 + 516600000 * waves + 167600000 * wave_steps + 5301000 * tiles + 137600 * tile_steps + 176 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6812000000 + 211000000 * waves + 225700000 * wave_steps + 2748000 * tiles + 128200 * tile_steps + 180000000 * steps + 81570 * outputs + 59 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(8718000000 + 467500000 * waves + 92880000 * wave_steps + 747000 * tiles + 14110 * tile_steps + 2442000 * steps + 411 * inputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1536000000 + 690800000 * waves + 290500000 * wave_steps + 2586000 * tiles + 1207000 * tile_steps + 180400000 * steps + 104300 * outputs + 415 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(332000000 + 572700000 * waves + 264400000 * wave_steps + 2210000 * tiles + 955200 * tile_steps + 161700000 * steps)
                  @skinny_4x16x256_sk8_f1_la4 slots 132 cost(1072000000 + 252600000 * waves + 573300000 * wave_steps + 1970000 * tiles + 137400 * tile_steps + 259100000 * steps + 469600 * outputs + 215 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1605000000 * waves + 231100000 * wave_steps + 312000 * tiles + 153 * tile_steps + 178800000 * steps + 747 * outputs + 698 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(613000000 + 207400000 * waves + 253900000 * wave_steps + 8162000 * tiles + 277000 * tile_steps + 152100000 * steps + 754 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(5082000000 + 683000000 * waves + 119300000 * wave_steps + 2669000 * tiles + 1265000 * tile_steps + 763200 * steps + 267300 * outputs + 324 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range k upto 192 {
              gemm.range k upto 64 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(4060000 + 9605000 * waves + 3193000 * wave_steps + 35550 * tiles + 1670 * tile_steps + 2795000 * steps + 156 * outputs + 17 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(2128000 * waves + 2128000 * wave_steps + 49590 * tiles + 22030 * tile_steps + 1041 * steps + 980 * outputs + 40 * inputs)
                  @skinny_4x16x256 slots 132 cost(3550000 + 6332000 * waves + 2689000 * wave_steps + 34800 * tiles + 19140 * tile_steps + 74910 * steps + 549 * outputs)
                  @tiled_64x16x32_sl2 slots 132 cost(180000 + 3752000 * waves + 4889000 * wave_steps + 60420 * tiles + 34090 * tile_steps + 8748000 * steps + 28 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(16000000 + 126300000 * waves + 17160000 * wave_steps + 408300 * tiles + 50710 * tile_steps + 4228000 * steps + 44 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(9955000 * waves + 9955000 * wave_steps + 330600 * tiles + 101400 * tile_steps + 2042000 * steps + 12770 * outputs)
                  @skinny_4x16x256 slots 132 cost(5900000 + 69510000 * waves + 32040000 * wave_steps + 55240 * tiles + 27420 * tile_steps + 9727 * outputs + 108 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(577000000 + 456700000 * waves + 224300000 * wave_steps + 2981000 * tiles + 215600 * tile_steps + 143700000 * steps + 1114 * inputs)
                @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1820000000 + 397000000 * waves + 171200000 * wave_steps + 4776000 * tiles + 2730000 * tile_steps + 30260000 * steps + 70999 * outputs)
                @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2161000000 + 763700000 * waves + 477000000 * wave_steps + 3347000 * tiles + 64760 * tile_steps + 120600000 * steps + 24089 * outputs + 285 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(189000000 + 107500000 * waves + 160200000 * wave_steps + 1621000 * tiles + 2286000 * tile_steps + 38259 * outputs + 986 * inputs)
                @skinny_4x16x256 slots 132 cost(156300000 * waves + 293900000 * wave_steps + 4416000 * tile_steps + 759400000 * steps + 105889 * outputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(950000000 + 30880000 * waves + 205200000 * wave_steps + 2650000 * tiles + 2307000 * tile_steps + 902400000 * steps + 44599 * outputs + 4026 * inputs)
                @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(1793000000 + 545700000 * waves + 234500000 * wave_steps + 4005000 * tiles + 425900 * tile_steps + 484100000 * steps + 58099 * outputs + 67 * inputs)
              }
            }
          } otherwise {
            gemm.range k upto 8192 {
              gemm.range m upto 16 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3582000000 + 145200000 * waves + 304000000 * wave_steps + 3270000 * tiles + 336400 * tile_steps + 256600000 * steps + 155494 * outputs + 628 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3729000000 + 354600000 * waves + 366400000 * wave_steps + 5989000 * tiles + 71130 * tile_steps + 260700000 * steps + 97 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(307900000 * wave_steps + 4270000 * tiles + 288400 * tile_steps + 229400000 * steps + 1579294 * outputs + 355 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1941000000 + 14410000 * waves + 19150000 * wave_steps + 348400 * tiles + 2084000 * tile_steps + 12660000 * steps + 931594 * outputs + 1265 * inputs)
                  @skinny_4x16x256 slots 132 cost(895000000 + 252900000 * waves + 429400000 * wave_steps + 43190 * tiles + 1146000 * tile_steps + 725400000 * steps + 173094 * outputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1975000000 + 122100000 * waves + 298000000 * wave_steps + 892900 * tiles + 635500 * tile_steps + 961400000 * steps + 904994 * outputs + 738 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3060000000 + 219200000 * waves + 334300000 * wave_steps + 3934000 * tiles + 488300 * tile_steps + 100300000 * steps + 76274 * outputs + 555 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3552000000 + 652700000 * waves + 460900000 * wave_steps + 2241000 * tiles + 160 * tile_steps + 212000000 * steps + 478 * outputs + 54 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(502900000 * wave_steps + 948400 * tile_steps + 131600000 * steps + 525 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(702000000 + 1408000 * waves + 9689000 * wave_steps + 26240 * tiles + 1867000 * tile_steps + 520800000 * steps + 1354114 * outputs + 1702 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(4011000000 + 159100000 * waves + 232800000 * wave_steps + 1674000 * tiles + 455300 * tile_steps + 370800000 * steps + 67024 * outputs + 155 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(4694000000 + 558100000 * waves + 203300000 * wave_steps + 2100000 * tiles + 34890 * tile_steps + 352400000 * steps + 87344 * outputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1214000000 + 474400000 * waves + 362200000 * wave_steps + 12810000 * tiles + 14120 * tile_steps + 364900000 * steps + 147500 * outputs + 130 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(329900000 * waves + 265600000 * wave_steps + 1124000 * tiles + 791000 * tile_steps + 81160000 * steps + 1847000 * outputs + 951 * inputs)
                @skinny_4x16x256 slots 132 cost(7448000000 + 1216000000 * waves + 657200000 * wave_steps + 6128000 * tiles + 525100 * tile_steps + 247000000 * steps + 980600 * outputs)
                @skinny_4x16x256_sk8_f1 slots 132 cost(951000000 + 555600000 * waves + 631500000 * wave_steps + 762800 * tiles + 158100 * tile_steps + 333200000 * steps + 1067000 * outputs + 368 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(7148000000 + 453000000 * waves + 253700000 * wave_steps + 5692000 * tiles + 47460 * tile_steps + 228200000 * steps + 97 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(6641000000 + 631700000 * waves + 201300000 * wave_steps + 6103000 * tiles + 449300 * tile_steps + 188000000 * steps + 360000 * outputs + 227 * inputs)
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range m mod 4 upto 0 {
              gemm.range k mod 4 upto 0 {
                gemm.range m upto 2048 {
                  gemm.range k upto 256 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(51500000 + 79500000 * waves + 20100000 * wave_steps + 138500 * tiles + 22030000 * steps + 418 * outputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(16340000 * waves + 32180000 * wave_steps + 198900 * tiles + 185100 * tile_steps + 1216 * outputs + 56 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(34200000 + 22120000 * waves + 26780000 * wave_steps + 327700 * tiles + 65410 * tile_steps + 8949000 * steps + 262 * outputs + 74 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(12300000 + 36180000 * waves + 32840000 * wave_steps + 340600 * tiles + 54860 * tile_steps + 14460000 * steps + 62 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1479000000 + 679200000 * waves + 364100000 * wave_steps + 153000000 * steps + 157 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2187000000 + 898300000 * waves + 248400000 * wave_steps + 3226000 * tiles + 170900 * tile_steps + 203200000 * steps + 5929 * outputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(450300000 * waves + 189200000 * wave_steps + 646500 * tiles + 1745000 * tile_steps + 116500000 * steps + 6240 * outputs + 50 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(296000000 + 156000000 * waves + 100300000 * wave_steps + 601700 * tiles + 2088000 * tile_steps + 20090 * outputs + 634 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(623000000 + 145800000 * waves + 244800000 * wave_steps + 1222000 * tiles + 277300 * tile_steps + 62280000 * steps + 969 * outputs + 307 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1132000000 + 43320000 * waves + 225700000 * wave_steps + 191200 * tiles + 166800 * tile_steps + 143500000 * steps + 2795 * outputs + 17 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2769000000 + 162800000 * waves + 345300000 * wave_steps + 3051000 * tiles + 322200 * tile_steps + 208600000 * steps + 7423 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1262000000 + 809100000 * waves + 338700000 * wave_steps + 780700 * tiles + 166900 * tile_steps + 258000000 * steps + 300 * outputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(573000000 + 82240000 * waves + 11510000 * wave_steps + 693700 * tiles + 2322000 * tile_steps + 32000 * outputs + 369 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(159200000 * waves + 77580000 * wave_steps + 665300 * tiles + 3649000 * tile_steps + 21150 * outputs + 494 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1228000000 + 208600000 * waves + 259300000 * wave_steps + 2322000 * tiles + 170200 * tile_steps + 30470000 * steps + 346 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(646000000 + 338700000 * waves + 264500000 * wave_steps + 1550000 * tiles + 151600 * tile_steps + 223600000 * steps + 1438 * outputs + 6 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(68300000 + 64420000 * waves + 22990000 * wave_steps + 4266 * tile_steps + 13720000 * steps + 423 * outputs + 37 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(228100000 + 65120000 * waves + 45380000 * wave_steps + 61210 * tile_steps + 16340000 * steps + 582 * outputs + 44 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(236300000 + 42300000 * waves + 34290000 * wave_steps + 235600 * tiles + 191700 * tile_steps + 45140 * steps + 1644 * outputs + 45 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(64700000 + 99200000 * waves + 34770000 * wave_steps + 167800 * tiles + 31940 * tile_steps + 18140000 * steps + 357 * outputs + 46 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(286500000 + 88950000 * waves + 31040000 * wave_steps + 223400 * tiles + 2 * tile_steps + 21690000 * steps + 584 * outputs + 60 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(288200000 + 57400000 * waves + 26760000 * wave_steps + 50020 * tiles + 1935 * tile_steps + 54590000 * steps + 145 * outputs + 112 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(34070000 * waves + 30070000 * wave_steps + 197900 * tiles + 62660 * tile_steps + 27460000 * steps)
                }
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.range n upto 512 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(30300000 + 64570000 * waves + 45170000 * wave_steps + 105000 * tile_steps + 229 * outputs + 117 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(65900000 + 62180000 * waves + 62500000 * wave_steps + 207400 * tiles + 109500 * tile_steps + 36790000 * steps + 120 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(5014000 * waves + 48110000 * wave_steps + 421900 * tiles + 191800 * tile_steps + 43790000 * steps + 444 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(20300000 + 39750000 * waves + 23940000 * wave_steps + 67000 * tiles + 46740 * tile_steps + 13200000 * steps + 32 * outputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(92770000 * waves + 46580000 * wave_steps + 122 * tiles + 1732 * tile_steps + 13770000 * steps + 24 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 48 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(680000000 + 437500000 * waves + 170700000 * wave_steps + 118200 * tiles + 627800 * tile_steps + 92120000 * steps + 898 * outputs + 28 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1537000000 + 414900000 * waves + 319400000 * wave_steps + 2361000 * tiles + 1551000 * tile_steps + 100800 * steps + 4650 * outputs + 584 * inputs)
                    @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(1632000000 + 238600000 * waves + 308000000 * wave_steps + 586100 * tiles + 216500 * tile_steps + 135100000 * steps + 5184 * outputs + 274 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(930400000 * waves + 287400000 * wave_steps + 44480 * tiles + 333900000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(685700000 * waves + 232900000 * wave_steps + 208 * tiles + 23910 * tile_steps + 136100000 * steps + 3347 * outputs + 171 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1777000000 + 965500000 * waves + 426400000 * wave_steps + 227900 * tiles + 853500 * tile_steps + 104600000 * steps + 4205 * outputs + 227 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1825000000 + 391400000 * waves + 437100000 * wave_steps + 3390000 * tiles + 931100 * tile_steps + 13248 * outputs + 317 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(250000000 + 935800000 * waves + 424400000 * wave_steps + 1661000 * tiles + 150200 * tile_steps + 164400000 * steps + 31 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2325000000 + 808400000 * waves + 367200000 * wave_steps + 14410 * tiles + 135100 * tile_steps + 218900000 * steps + 847 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 65536 {
              gemm.range n upto 16 {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(32960000 * waves + 19970000 * wave_steps + 3137000 * tiles + 2579000 * tile_steps + 8337 * outputs + 940 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(439500000 * waves + 354000000 * wave_steps + 3518000 * tiles + 91460 * tile_steps + 14710 * outputs + 870 * inputs)
                  @tiled_128x8x32_sk8_f1_la4_lb4_sl2 slots 132 cost(1726000000 + 158700000 * wave_steps + 6489000 * tiles + 145300 * tile_steps + 550500000 * steps + 52280 * outputs + 535 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(236400000 + 458000000 * waves + 262500000 * wave_steps + 215700 * tile_steps + 208600000 * steps + 371 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2386000000 + 774400000 * waves + 239900000 * wave_steps + 1292000 * tiles + 24740 * tile_steps + 106200000 * steps + 15560 * outputs + 397 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(229100000 + 646100000 * waves + 138100000 * wave_steps + 2491000 * tiles + 152500 * tile_steps + 74070 * outputs + 972 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(3239000000 + 501800000 * waves + 265500000 * wave_steps + 4856000 * tiles + 19870 * tile_steps + 271100000 * steps + 124 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(6452000000 + 29990000 * waves + 272700000 * wave_steps + 746500 * tiles + 144400 * tile_steps + 172500000 * steps + 54140 * outputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.range k upto 2048 {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(6397000000 + 413600000 * waves + 397100000 * wave_steps + 325800 * tiles + 806300 * tile_steps + 167000000 * steps + 7 * outputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3867000000 + 290500000 * waves + 339900000 * wave_steps + 2100000 * tiles + 2107000 * tile_steps + 184800000 * steps + 22220 * outputs + 39 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7226000000 + 165000000 * waves + 233400000 * wave_steps + 2965000 * tiles + 616 * tile_steps + 409200000 * steps + 17830 * outputs + 34 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(2039000000 * waves + 114200000 * wave_steps + 5315000 * tiles + 244800 * tile_steps + 405500000 * steps + 1153 * outputs + 123 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(2199000000 + 10610000 * waves + 245100000 * wave_steps + 1582000 * tiles + 1298000 * tile_steps + 29430 * outputs + 773 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2517000000 + 1539000000 * waves + 202800000 * wave_steps + 144400000 * steps + 12 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4173000000 + 252900000 * waves + 243900000 * wave_steps + 2886000 * tiles + 104900 * tile_steps + 71170000 * steps + 10680 * outputs + 291 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6203000000 + 149900000 * waves + 94700000 * wave_steps + 1811000 * tiles + 1312000 * tile_steps + 19300 * outputs + 1319 * inputs)
                  }
                } otherwise {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(5106000000 + 730600000 * waves + 257200000 * wave_steps + 658900 * tiles + 1522000 * tile_steps + 16130 * outputs + 438 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4810000000 + 1403000000 * waves + 361300000 * wave_steps + 29790 * tiles + 1033000 * tile_steps + 79030000 * steps + 1 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4714000000 + 1130000000 * waves + 237300000 * wave_steps + 2330000 * tiles + 361300 * tile_steps + 335100000 * steps + 10910 * outputs + 48 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(5602000000 + 450400000 * waves + 284200000 * wave_steps + 2023000 * tiles + 268000 * tile_steps + 160800000 * steps + 610 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(5842000000 + 560300000 * waves + 202100000 * wave_steps + 2161000 * tiles + 229400 * tile_steps + 102000000 * steps + 19200 * outputs + 95 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(752300000 + 454900000 * waves + 239200000 * wave_steps + 1764000 * tile_steps + 19890000 * steps + 1736 * outputs + 884 * inputs)
                      @skinny_4x16x256 slots 132 cost(54330000 * wave_steps + 4713000 * tile_steps + 518700 * outputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2585000000 + 1163000000 * waves + 200900000 * wave_steps + 3215000 * tiles + 506000 * tile_steps + 127200000 * steps + 4061 * outputs + 7 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2940094000 + 335400000 * waves + 302200000 * wave_steps + 6873000 * tiles + 795600 * tile_steps + 32730000 * steps + 111500 * outputs + 350 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(8354094000 + 317100000 * wave_steps + 1166000 * tile_steps + 215700000 * steps + 16520 * outputs + 47 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(7337094000 + 21760000 * waves + 341600000 * wave_steps + 45860 * tiles + 7496 * tile_steps + 208600000 * steps + 22200 * outputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(8907094000 + 663500000 * waves + 263800000 * wave_steps + 2828000 * tiles + 334400 * tile_steps + 205500000 * steps + 258 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4209094000 + 849300000 * waves + 245600000 * wave_steps + 44190 * tiles + 84290 * tile_steps + 32970000 * steps + 41850 * outputs + 609 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(144700000 * waves + 161900000 * wave_steps + 9308000 * tiles + 835400 * tile_steps + 284600000 * steps + 31300 * outputs + 441 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(10594094000 + 937000000 * waves + 2292000 * tiles + 1530000 * tile_steps + 78400000 * steps + 229600 * outputs + 509 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(6194000000 + 928400000 * waves + 284700000 * wave_steps + 639600 * tile_steps + 300100000 * steps + 76 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4553000000 + 1194000000 * waves + 387200000 * wave_steps + 146500 * tiles + 248300 * tile_steps + 163000000 * steps + 13485 * outputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1417000000 + 983800000 * waves + 300900000 * wave_steps + 8927000 * tiles + 574700 * tile_steps + 3859000 * steps + 23665 * outputs + 317 * inputs)
                  @tiled_128x8x32_sk8_f1_la4_lb4_sl2 slots 132 cost(41060000 + 351300000 * waves + 181500000 * wave_steps + 7375000 * tiles + 336400 * tile_steps + 823500000 * steps + 31555 * outputs + 386 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1590000000 + 1735000000 * waves + 255900000 * wave_steps + 169300000 * steps + 2354 * outputs + 344 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(549400000 * waves + 136300000 * wave_steps + 7632000 * tiles + 1051000 * tile_steps + 19205 * outputs + 557 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(3046000000 + 235900000 * waves + 176900000 * wave_steps + 61700 * tile_steps + 282100000 * steps + 7472 * outputs + 153 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(7218000000 + 2636000 * waves + 302200000 * wave_steps + 3470000 * tiles + 31530 * tile_steps + 138700000 * steps + 15175 * outputs + 78 * inputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.range m upto 128 {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2573000000 + 1260000000 * waves + 350900000 * wave_steps + 4646000 * tiles + 992000 * tile_steps + 38700000 * steps + 13980 * outputs + 93 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(738000000 + 1197000000 * waves + 269900000 * wave_steps + 5660000 * tiles + 1237000 * tile_steps + 75560000 * steps + 18310 * outputs + 294 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(5334000000 + 1581000000 * waves + 346100000 * wave_steps + 1014000 * tiles + 101300 * tile_steps + 236800000 * steps + 38 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3289000000 + 950300000 * waves + 356000000 * wave_steps + 1408000 * tiles + 512300 * tile_steps + 196600000 * steps + 56 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5518000000 + 452100000 * waves + 327100000 * wave_steps + 6756000 * tiles + 534900 * tile_steps + 4520 * outputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(1042000000 + 2114000000 * waves + 263000000 * wave_steps + 9795000 * tiles + 419800 * tile_steps + 195300000 * steps + 7347 * outputs + 162 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(3717000000 + 1546000000 * waves + 314900000 * wave_steps + 10790000 * tiles + 192100 * tile_steps + 299400 * steps + 15660 * outputs + 217 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(223800000 * wave_steps + 680000 * tile_steps + 590100000 * steps + 41630 * outputs + 404 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 98304 {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3215100000 + 420900000 * waves + 278500000 * wave_steps + 1455000 * tiles + 1382000 * tile_steps + 66700 * outputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2098100000 + 1117000000 * waves + 291100000 * wave_steps + 512600 * tiles + 236100 * tile_steps + 309100000 * steps + 9759 * outputs + 845 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5598100000 + 213300000 * waves + 398200000 * wave_steps + 335100 * tile_steps + 174700000 * steps + 15 * outputs + 303 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4004100000 + 862600000 * waves + 357000000 * wave_steps + 1336000 * tiles + 167800 * tile_steps + 48130000 * steps + 29150 * outputs + 35 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4581100000 + 2251000000 * waves + 267400000 * wave_steps + 4561000 * tiles + 154800000 * steps + 374 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7477100000 + 760800000 * waves + 334300000 * wave_steps + 2193000 * tiles + 4310 * tile_steps + 16540000 * steps + 17720 * outputs + 25 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(490200000 * waves + 213700000 * wave_steps + 7264000 * tiles + 395700 * tile_steps + 41800000 * steps + 30230 * outputs + 121 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(5010300000 + 760500000 * waves + 339500000 * wave_steps + 310900 * tiles + 565600 * tile_steps + 213600000 * steps + 4856 * outputs + 605 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(6712300000 + 439000000 * waves + 360500000 * wave_steps + 2082000 * tiles + 20230 * tile_steps + 156500000 * steps + 5441 * outputs + 154 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4679300000 + 1149000000 * waves + 352300000 * wave_steps + 787600 * tiles + 57590 * tile_steps + 187400000 * steps + 2135 * outputs + 430 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(8396300000 + 315400000 * waves + 312200000 * wave_steps + 1874000 * tiles + 392100 * tile_steps + 59550000 * steps + 21290 * outputs + 240 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(7988300000 + 295600000 * waves + 284300000 * wave_steps + 86550 * tile_steps + 213500000 * steps + 20 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6352300000 + 1026000000 * waves + 353100000 * wave_steps + 6520000 * tiles + 186900 * tile_steps + 941 * outputs + 6 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7049300000 + 805300000 * waves + 355800000 * wave_steps + 5621000 * tiles + 148500 * tile_steps)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1528000000 * waves + 221800000 * wave_steps + 117800 * tiles + 188700 * tile_steps + 136100000 * steps + 35 * outputs + 510 * inputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range m mod 4 upto 0 {
              gemm.range k upto 64 {
                gemm.cheapest {
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1529000000 + 394400000 * waves + 453600000 * wave_steps + 122500 * tiles + 334100 * tile_steps + 141800000 * steps + 1113 * outputs + 76 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1525000000 + 554100000 * waves + 284600000 * wave_steps + 63090 * tiles + 476400 * tile_steps + 35080000 * steps + 109 * outputs + 395 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(997000000 + 419900000 * waves + 415000000 * wave_steps + 201000 * tiles + 224200 * tile_steps + 535500000 * steps + 391 * outputs + 223 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(2074000000 + 567800000 * waves + 258700000 * wave_steps + 1630000 * tiles + 29120 * tile_steps + 110100000 * steps + 147 * outputs + 1060 * inputs)
                  @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1774000000 + 1037000000 * waves + 1135000000 * wave_steps + 623000 * tiles + 641400 * tile_steps + 19 * outputs + 511 * inputs)
                  @tiled_128x128x8_im8_in8_la4_r128 slots 132 cost(1756000000 + 436400000 * waves + 871400000 * wave_steps + 11920000 * tiles + 599300 * tile_steps + 10280000 * steps + 2497 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(151000000 + 64210000 * waves + 281700000 * wave_steps + 1815000 * tiles + 1103000 * tile_steps + 177700000 * steps + 1254 * outputs)
                  @tiled_64x64x16_im8_la4 slots 132 cost(9847000 * waves + 364100000 * wave_steps + 3644000 * tiles + 867800 * tile_steps + 752300000 * steps + 203 * outputs + 705 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(563000000 + 152800000 * waves + 206700000 * wave_steps + 3209000 * tiles + 206400 * tile_steps + 36630000 * steps + 1832 * outputs + 101 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(668000000 + 873100000 * waves + 357200000 * wave_steps + 560600 * tiles + 473900 * tile_steps + 32510000 * steps + 1041 * outputs + 29 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(919000000 + 733300000 * waves + 261900000 * wave_steps + 1067000 * tiles + 145700 * tile_steps + 60840000 * steps + 49 * outputs + 247 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1080000000 + 516600000 * waves + 342300000 * wave_steps + 233800 * tiles + 228300 * tile_steps + 114500000 * steps + 1278 * outputs + 151 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(903000000 + 798900000 * waves + 312900000 * wave_steps + 1225000 * tiles + 80360 * tile_steps + 105900000 * steps + 298 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2901000000 + 865100000 * waves + 297500000 * wave_steps + 3666000 * tiles + 122300 * tile_steps + 18090000 * steps + 915 * outputs + 121 * inputs)
                  @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(1487000000 * waves + 860300000 * wave_steps + 1770000 * tiles + 856200 * tile_steps + 353900000 * steps + 303 * outputs + 329 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(821000000 + 312700000 * waves + 258900000 * wave_steps + 1545000 * tiles + 76830 * tile_steps + 19270000 * steps + 793 * outputs)
                }
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.range m * n * batch upto 786432 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(38100000 + 12660000 * waves + 20540000 * wave_steps + 159600 * tiles + 81150 * tile_steps + 11470000 * steps + 147 * outputs + 25 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(21900000 + 55100000 * waves + 49750000 * wave_steps + 29510 * tiles + 61790 * tile_steps + 187 * outputs + 33 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(49100000 + 72740000 * waves + 36220000 * wave_steps + 133000 * tiles + 30230 * tile_steps + 2500000 * steps + 78 * outputs + 50 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(12300000 + 61750000 * waves + 53340000 * wave_steps + 19380 * tiles + 28360 * tile_steps + 24060000 * steps + 42 * outputs + 1 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(81000000 + 78110000 * waves + 48470000 * wave_steps + 184800 * tiles + 125 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(118300000 + 103300000 * waves + 119500000 * wave_steps + 281100 * tiles + 169800 * tile_steps + 13950000 * steps + 34 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(6230000 * waves + 23990000 * wave_steps + 278800 * tiles + 40830 * tile_steps + 78200000 * steps + 176 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(415900000 * waves + 209000000 * wave_steps + 11830 * tiles + 2207000 * tile_steps + 686600000 * steps + 324 * outputs + 16 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(748000000 + 568700000 * waves + 212900000 * wave_steps + 1867000 * tiles + 63930 * tile_steps + 134000000 * steps + 544 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(589000000 + 314100000 * waves + 336200000 * wave_steps + 448300 * tiles + 883100 * tile_steps + 152500000 * steps + 252 * outputs + 241 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(495000000 + 904300000 * waves + 245800000 * wave_steps + 186500 * tiles + 101100 * tile_steps + 297900000 * steps + 83 * outputs + 721 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(974000000 + 211500000 * waves + 111100000 * wave_steps + 192800 * tiles + 1890000 * tile_steps + 381800000 * steps + 515 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(422000000 + 117500000 * waves + 212400000 * wave_steps + 3532000 * tiles + 162900 * tile_steps + 50070000 * steps + 1732 * outputs + 143 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1049000000 * waves + 350800000 * wave_steps + 1005000 * tiles + 521700 * tile_steps + 77540000 * steps + 1333 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(803000000 + 875500000 * waves + 264000000 * wave_steps + 9323 * tiles + 117500 * tile_steps + 77320000 * steps + 308 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(247000000 + 809500000 * waves + 323200000 * wave_steps + 809100 * tiles + 179200 * tile_steps + 213400000 * steps + 757 * outputs + 336 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(892000000 + 906200000 * waves + 323400000 * wave_steps + 551500 * tiles + 46170 * tile_steps + 88580000 * steps + 68 * outputs + 591 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3132000000 + 1057000000 * waves + 261800000 * wave_steps + 1020000 * tiles + 365300 * tile_steps + 2369000 * steps + 1287 * outputs + 855 * inputs)
                  @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(290000000 + 1282000000 * waves + 942500000 * wave_steps + 3813000 * tiles + 633800 * tile_steps + 264600000 * steps + 262 * outputs + 276 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1399000000 + 66210000 * waves + 251300000 * wave_steps + 1961000 * tiles + 452900 * tile_steps + 255800000 * steps + 2331 * outputs + 143 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 384 {
              gemm.range n upto 24 {
                gemm.cheapest {
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2151000000 + 1647000000 * waves + 254900000 * wave_steps + 3270000 * tiles + 1616000 * tile_steps + 124700 * steps + 5126 * outputs + 13 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(664400000 + 1349000000 * waves + 436900000 * wave_steps + 1691000 * tiles + 28670 * tile_steps + 137200000 * steps + 11280 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(14280000000 + 236300000 * waves + 232400000 * wave_steps + 2199 * tiles + 234300 * tile_steps + 135300000 * steps + 697 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(17630000 + 594500000 * waves + 253900000 * wave_steps + 2340000 * tiles + 465200 * tile_steps + 131000000 * steps + 19080 * outputs + 371 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(8659000000 + 161300000 * waves + 200800000 * wave_steps + 423200 * tiles + 47280 * tile_steps + 178400000 * steps + 3052 * outputs + 237 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(3919000000 + 179100000 * waves + 235300000 * wave_steps + 2471000 * tiles + 61060 * tile_steps + 347400000 * steps + 5359 * outputs + 198 * inputs)
                  @tiled_64x16x32_sk4_f1_sl2 slots 132 cost(8212000 + 945900000 * waves + 299200000 * wave_steps + 5098000 * tiles + 73100 * tile_steps + 25200 * outputs + 276 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1053000000 * waves + 205900000 * wave_steps + 496900 * tile_steps + 510300000 * steps + 248 * inputs)
                }
              } otherwise {
                gemm.range batch upto 1 {
                  gemm.range m * n * batch upto 524288 {
                    gemm.cheapest {
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4210400000 + 765400000 * waves + 384800000 * wave_steps + 4255000 * tiles + 85650 * tile_steps + 112400000 * steps + 4480 * outputs + 292 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5299400000 + 688100000 * waves + 368800000 * wave_steps + 5932000 * tiles + 61900 * tile_steps + 172100000 * steps + 2482 * outputs + 309 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3784000000 * waves + 279300000 * wave_steps + 1569000 * tiles + 42730 * tile_steps + 255100000 * steps + 2149 * outputs + 934 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1979400000 + 2247000000 * waves + 297100000 * wave_steps + 8340000 * tiles + 138800 * tile_steps + 183100000 * steps + 316 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4227400000 + 1456000000 * waves + 353200000 * wave_steps + 7434000 * tiles + 140700 * tile_steps + 30530000 * steps + 1733 * outputs + 313 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(5195400000 + 582300000 * waves + 348300000 * wave_steps + 3023000 * tiles + 429500 * tile_steps + 6292000 * steps + 8158 * outputs + 109 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(9361400000 + 921500000 * waves + 346400000 * wave_steps + 1821000 * tiles + 151100 * tile_steps + 2154 * outputs + 294 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7944400000 + 608000000 * waves + 322000000 * wave_steps + 8140000 * tiles + 354400 * tile_steps + 11210 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2636000000 + 688300000 * waves + 361800000 * wave_steps + 6935000 * tiles + 52050 * tile_steps + 161000000 * steps + 19100 * outputs + 406 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5663000000 + 808900000 * waves + 358300000 * wave_steps + 6915000 * tiles + 144000 * tile_steps + 32750000 * steps + 15650 * outputs + 178 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7482000000 + 1422000000 * waves + 376700000 * wave_steps + 7293000 * tiles + 194300 * tile_steps + 11020000 * steps + 3560 * outputs + 820 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(3907000000 + 3325000000 * waves + 362400000 * wave_steps + 936400 * tiles + 163200 * tile_steps + 106700000 * steps + 11 * outputs + 117 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(8824000000 + 2279000000 * waves + 355100000 * wave_steps + 1814000 * tiles + 120100 * tile_steps + 125800000 * steps + 129 * outputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1136000000 * waves + 330900000 * wave_steps + 11770000 * tiles + 34000 * tile_steps + 423300000 * steps + 4480 * outputs + 111 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(11930000000 + 929700000 * waves + 340400000 * wave_steps + 10180000 * tiles + 155200 * tile_steps + 20910000 * steps + 75 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(47280000 + 803400000 * waves + 328700000 * wave_steps + 9289000 * tiles + 161200 * tile_steps + 91200000 * steps + 19220 * outputs + 80 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(5513000000 + 1307000000 * waves + 180200000 * wave_steps + 1519000 * tiles + 334800 * tile_steps + 3362000 * steps + 9562 * outputs + 145 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6521000000 + 958300000 * waves + 351200000 * wave_steps + 3641000 * tiles + 138900 * tile_steps + 16360000 * steps + 6721 * outputs + 167 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(504600000 * waves + 295900000 * wave_steps + 6949000 * tiles + 482900 * tile_steps + 139200000 * steps + 21233 * outputs + 127 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7217000000 + 1763000000 * waves + 341100000 * wave_steps + 3782000 * tiles + 280800 * tile_steps + 106600000 * steps + 2276 * outputs + 141 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(7199000000 + 3702000000 * waves + 289700000 * wave_steps + 2862000 * tiles + 432600 * tile_steps + 105700000 * steps + 140 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6070000000 + 2284000000 * waves + 333600000 * wave_steps + 7140000 * tiles + 170600 * tile_steps + 21020000 * steps + 107 * outputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3479000000 + 1148000000 * waves + 310900000 * wave_steps + 10040000 * tiles + 202800 * tile_steps + 106200000 * steps + 8745 * outputs + 18 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4832000000 + 641200000 * waves + 302300000 * wave_steps + 10310000 * tiles + 186900 * tile_steps + 167700000 * steps + 4554 * outputs + 40 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1048576 {
                gemm.range m * n * batch upto 524288 {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(75000000 + 912000000 * waves + 188800000 * wave_steps + 4740000 * tiles + 343400 * tile_steps + 3656 * outputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4819000000 + 471000000 * waves + 291700000 * wave_steps + 8632 * tiles + 239100 * tile_steps + 149200000 * steps + 3869 * outputs + 118 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2044000000 * waves + 212900000 * wave_steps + 4891000 * tiles + 161000 * tile_steps + 128500000 * steps + 1651 * outputs + 225 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1678000000 + 364800000 * waves + 322500000 * wave_steps + 138100 * tiles + 66750 * tile_steps + 155100000 * steps + 7 * outputs + 2 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2155000000 + 837200000 * waves + 346800000 * wave_steps + 2133000 * tiles + 32880 * tile_steps + 38110000 * steps + 4067 * outputs + 107 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1060000000 + 1035000000 * waves + 340000000 * wave_steps + 2714000 * tiles + 126800 * tile_steps + 579000 * steps + 6575 * outputs + 155 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4555000000 + 107900000 * waves + 310900000 * wave_steps + 3851000 * tiles + 369000 * tile_steps + 93430000 * steps + 1769 * outputs + 20 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4907000000 + 218900000 * waves + 294100000 * wave_steps + 5272000 * tiles + 425800 * tile_steps + 305 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(219200000 + 11710000 * waves + 352000000 * wave_steps + 1116000 * tile_steps + 86750000 * steps + 49740 * outputs + 93 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(11570000000 + 938400000 * waves + 323700000 * wave_steps + 7649000 * tiles + 834100 * tile_steps + 201400000 * steps + 2 * outputs + 106 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(28460000000 + 1011000000 * waves + 260200000 * wave_steps + 3372000 * tiles + 203000 * tile_steps + 192400000 * steps + 51250 * outputs + 232 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(9139000000 + 1092000000 * waves + 325300000 * wave_steps + 4088000 * tiles + 259600 * tile_steps + 70950000 * steps + 23870 * outputs + 380 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1567000000 * waves + 271800000 * wave_steps + 6723000 * tiles + 940300 * tile_steps + 13290 * outputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(342000000 + 5300000000 * waves + 323700000 * wave_steps + 1700000 * tiles + 82640 * tile_steps + 95390000 * steps + 808 * outputs + 309 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(9004000000 + 2416000000 * waves + 334000000 * wave_steps + 11450000 * tiles + 110000000 * steps + 130 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(9010000000 + 1942000000 * waves + 270400000 * wave_steps + 1482000 * tiles + 447500 * tile_steps + 138100000 * steps + 7324 * outputs + 541 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(12251000000 + 342700000 * waves + 361200000 * wave_steps + 494900 * tiles + 38990 * tile_steps + 112200000 * steps + 27 * outputs + 105 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6023000000 + 2474000000 * waves + 272100000 * wave_steps + 10080000 * tiles + 40850 * tile_steps + 11880000 * steps + 2513 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(4767000000 + 916200000 * waves + 331600000 * wave_steps + 93040 * tiles + 96 * tile_steps + 53810000 * steps + 615 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1582000000 + 2511000000 * waves + 354600000 * wave_steps + 1214000 * tiles + 68700 * tile_steps + 113 * outputs + 301 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4658000000 + 998200000 * waves + 340600000 * wave_steps + 5756000 * tiles + 62900 * tile_steps + 28300000 * steps + 391 * outputs + 278 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(821600000 * waves + 308400000 * wave_steps + 7671000 * tiles + 154400 * tile_steps + 155500000 * steps + 3572 * outputs + 438 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6706000000 + 527900000 * waves + 309700000 * wave_steps + 7922000 * tiles + 98740 * tile_steps + 162200000 * steps + 417 * outputs + 210 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(6416000000 + 945000000 * waves + 250100000 * wave_steps + 6197000 * tiles + 573500 * tile_steps + 57430 * steps + 6855 * outputs + 109 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 12582912 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1205000000 * waves + 357100000 * wave_steps + 7316000 * tiles + 235000 * tile_steps + 4580 * outputs + 135 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(7633000000 + 1207000000 * waves + 271300000 * wave_steps + 1965000 * tiles + 119300 * tile_steps + 25750000 * steps + 11 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(6379000000 + 2610000000 * waves + 309100000 * wave_steps + 4396000 * tiles + 92420000 * steps + 726 * outputs + 475 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(6667000000 + 1999000000 * waves + 309900000 * wave_steps + 1170000 * tiles + 16480 * tile_steps + 154400000 * steps + 602 * outputs + 540 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(8939000000 + 1319000000 * waves + 316600000 * wave_steps + 4474000 * tiles + 1599 * tile_steps + 34860000 * steps + 507 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1717000000 * waves + 241900000 * wave_steps + 3328000 * tiles + 424300 * tile_steps + 103000000 * steps + 4362 * outputs + 923 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(4992000000 + 1590000000 * waves + 921400000 * wave_steps + 4829000 * tiles + 865700 * tile_steps + 144700000 * steps + 3658 * outputs + 6 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(25480000000 + 1171000000 * waves + 7537000 * wave_steps + 11410000 * tiles + 2805000 * tile_steps + 4164000000 * steps + 2962 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(36620000000 + 1669000000 * waves + 86460000 * wave_steps + 17520000 * tiles + 1538000 * tile_steps + 1297000000 * steps + 1489 * outputs + 20 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(9300000000 + 2679000000 * waves + 64640000 * wave_steps + 19680000 * tiles + 1930000 * tile_steps + 603400000 * steps + 13 * inputs)
                    @mma_96x64x32_wm48_st3_la1_lb1 slots 132 cost(3862000000 * waves + 721400000 * wave_steps + 34070000 * tiles + 1416000 * tile_steps + 3832000000 * steps + 469 * outputs + 612 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_NT version 1 problem <f32, f32, f32, NT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x256_in1_la4 tile [16, 1, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (m mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (m mod 4 == 0 and n mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (m mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x2x256_in2_la4 tile [16, 2, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 1}
    gemm.solution @skinny_4x1x1024_in1_la4 tile [4, 1, 1024] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 1}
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
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 tile [40, 64, 32] split_k 6 requires (n mod 4 == 0 and ceildiv(m, 40) * ceildiv(n, 64) * batch <= 2184) {family = "tiled", fused = 1, item_m = 10, item_n = 4, load_a = 1, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @tiled_64x16x32_sk4_f1_la4_sl2 tile [64, 16, 32] split_k 4 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 8192) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_la4_sl2 tile [64, 16, 32] requires (m mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk16_f1_la4_sl2 tile [64, 16, 32] split_k 16 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 2048) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_4x16x256_la4 tile [4, 16, 256] requires (m mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (m mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_sl2 tile [64, 16, 32] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [274, 271, 205] -> @tiled_64x16x32_sl2
        [594, 29, 4586] -> @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1
        [622, 5606, 7671] -> @mma_64x64x16_sk6_f1_la1_lb1
        [678, 2282, 5091] -> @mma_64x64x16_sk2_f1_la1_lb1
        [699, 7297, 1781] -> @mma_64x64x16_sk3_f1_la1_lb1
        [862, 3578, 4291] -> @mma_64x64x16_sk2_f1_la1_lb1
        [907, 8531, 1186] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [1017, 7664, 4214] -> @mma_64x64x16_sk4_f1_la1_lb1
        [1035, 3012, 6698] -> @mma_64x64x16_sk3_f1_la1_lb1
        [1080, 2856, 6068] -> @mma_64x64x16_sk6_f1_la1_lb1
        [1238, 2, 3] -> @mma_32x32x32_wm16_sl2_st3_la1_lb1
        [1652, 2322, 5762] -> @mma_64x64x16_sk8_f1_la1_lb1
        [5131, 742, 233] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [7541, 1320, 2781] -> @mma_64x64x16_sk2_f1_la1_lb1
        [7701, 606, 3505] -> @mma_64x64x16_sk6_f1_la1_lb1
        [11243, 400, 2495] -> @mma_64x64x16_sk3_f1_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 1536 {
          gemm.range m mod 4 upto 0 {
            gemm.range n mod 4 upto 0 {
              gemm.range m * n * batch upto 6144 {
                gemm.range k upto 512 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(12130000 * waves + 32680000 * wave_steps + 245400 * tiles + 125900 * tile_steps + 44040000 * steps + 20029 * outputs + 956 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(16200000 + 50010000 * waves + 31490000 * wave_steps + 150300 * tile_steps + 94500000 * steps)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(74800000 + 20390000 * waves + 13120000 * wave_steps + 360700 * tiles + 79180 * tile_steps + 661900 * steps + 19799 * outputs + 966 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_in1_la4 slots 132 cost(10 * waves + 23270000 * wave_steps + 336300 * tiles + 228900 * tile_steps + 34400000 * steps + 8760 * outputs + 287 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(49400000 + 12690000 * waves + 54660000 * wave_steps + 3098 * tiles + 268500 * tile_steps + 27580000 * steps + 62 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(182000000 + 10520000 * waves + 9607000 * wave_steps + 324200 * tiles + 53660 * tile_steps + 17870000 * steps + 26340 * outputs + 88 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(24400000 + 28330000 * waves + 35940000 * wave_steps + 126100 * tiles + 373700 * tile_steps + 1905 * steps + 31530 * outputs + 185 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(142800000 + 41640000 * waves + 80040000 * wave_steps + 433600 * tiles + 354000 * tile_steps + 42710000 * steps + 15810 * outputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(162300000 + 108500000 * waves + 25710000 * wave_steps + 375700 * tiles + 27600 * tile_steps + 35100000 * steps + 274 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(72200000 + 15940000 * waves + 46380000 * wave_steps + 155900 * tile_steps + 29580000 * steps + 949 * outputs + 31 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(21370000 * waves + 45670000 * wave_steps + 155700 * tiles + 189400 * tile_steps + 20460000 * steps + 4141 * outputs + 19 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(81900000 + 8822000 * waves + 31000000 * wave_steps + 65480 * tile_steps + 20180000 * steps + 730 * outputs + 24 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(184300000 + 67460000 * waves + 32380000 * wave_steps + 302500 * tiles + 53760 * tile_steps + 14610000 * steps)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(201300000 + 44500000 * waves + 28460000 * wave_steps + 193200 * tiles + 21150 * tile_steps + 11220000 * steps + 2895 * outputs + 35 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 768 {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(43500000 + 427800 * waves + 37110000 * wave_steps + 64900000 * steps)
                  @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(165300000 + 16150000 * waves + 15180000 * wave_steps + 307300 * tiles + 138700 * tile_steps + 6058000 * steps + 168600 * outputs + 229 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(179100000 + 31790000 * waves + 29840000 * wave_steps + 497000 * tiles + 2926 * tile_steps + 59980000 * steps + 79080 * outputs + 4 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(47650000 * waves + 25160000 * wave_steps + 327800 * tiles + 215500 * tile_steps + 91720000 * steps + 22260 * outputs + 91 * inputs)
                }
              } otherwise {
                gemm.range k upto 512 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(182400000 + 49170000 * waves + 48690000 * wave_steps + 159000 * tiles + 1200 * tile_steps + 57540000 * steps + 3983 * outputs + 76 * inputs)
                    @skinny_16x1x256_in1_la4 slots 132 cost(1026000 * waves + 17710000 * wave_steps + 176000 * tiles + 242000 * tile_steps + 33910000 * steps + 8944 * outputs + 20 * inputs)
                    @skinny_16x2x256_in2_la4 slots 132 cost(16600000 + 16460000 * waves + 38410000 * wave_steps + 146100 * tiles + 170500 * tile_steps + 21820000 * steps + 18 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(29800000 + 14270000 * waves + 48150000 * wave_steps + 124000 * tiles + 118400 * tile_steps + 44180000 * steps + 2659 * outputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(21900000 + 19890000 * waves + 37770000 * wave_steps + 283400 * tiles + 138800 * tile_steps + 27040000 * steps + 260 * outputs + 135 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2699000000 + 228200000 * waves + 582200000 * wave_steps + 1493 * tiles + 223500000 * steps + 541 * inputs)
                    @skinny_16x1x256_in1_la4 slots 132 cost(84000000 + 138700000 * waves + 139700000 * wave_steps + 156700 * tiles + 2381000 * tile_steps + 349700000 * steps + 8651 * outputs + 167 * inputs)
                    @skinny_16x2x256_in2_la4 slots 132 cost(556000000 + 181400000 * waves + 232600000 * wave_steps + 4807 * tiles + 1558000 * tile_steps + 211400000 * steps + 14593 * outputs + 435 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(1576000000 + 97440000 * waves + 80000000 * wave_steps + 803600 * tiles + 3902000 * tile_steps + 17740000 * steps + 109533 * outputs + 390 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(303700000 * waves + 423700000 * wave_steps + 739300 * tiles + 862000 * tile_steps + 312400000 * steps + 48253 * outputs + 762 * inputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(2785000000 + 121300000 * waves + 3855000 * wave_steps + 2500000 * tiles + 2388000 * tile_steps + 393800000 * steps + 29363 * outputs + 8 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2700000000 + 341600000 * waves + 140100000 * wave_steps + 4937000 * tiles + 476100 * tile_steps + 397500000 * steps + 24893 * outputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range n upto 16 {
              gemm.cheapest {
                @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(77000000 + 48200000 * waves + 33530000 * wave_steps + 1091000 * tiles + 29240 * tile_steps + 15410000 * steps + 89 * inputs)
                @skinny_16x1x256_in1 slots 132 cost(44980000 * wave_steps + 349700 * tiles + 310000 * tile_steps + 39210000 * steps + 10830 * outputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(122500000 + 4470000 * waves + 4470000 * wave_steps + 275800 * tiles + 45050 * tile_steps + 6958000 * steps + 83560 * outputs + 140 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(4300000 + 267100 * waves + 22380000 * wave_steps + 383000 * tiles + 293100 * tile_steps + 30360000 * steps + 55310 * outputs + 78 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(113700000 + 5287000 * waves + 5287000 * wave_steps + 122400 * tiles + 41740 * tile_steps + 663700 * steps + 92300 * outputs + 814 * inputs)
                @skinny_4x16x256 slots 132 cost(27100000 + 48000000 * waves + 46790000 * wave_steps + 282600 * tiles + 191200 * tile_steps + 48510000 * steps + 1096 * outputs + 197 * inputs)
                @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(138100000 + 41820000 * waves + 29530000 * wave_steps + 163800 * tiles + 108500 * tile_steps + 113800000 * steps + 7362 * outputs + 130 * inputs)
                @tiled_64x16x32_sl2 slots 132 cost(17000000 + 21910000 * waves + 49720000 * wave_steps + 408900 * tiles + 179800 * tile_steps + 40900000 * steps + 3241 * outputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 6144 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(199300000 * waves + 25020000 * wave_steps + 1252000 * tiles + 781700 * tile_steps + 56090000 * steps + 172 * inputs)
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(311300000 + 73760000 * waves + 25720000 * wave_steps + 479400 * tiles + 203100 * tile_steps + 89370000 * steps + 13730 * outputs + 371 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(112500000 + 6753000 * waves + 40040000 * wave_steps + 324800 * tiles + 216800 * tile_steps + 36300000 * steps + 62020 * outputs + 272 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(161900000 + 10700000 * waves + 51840000 * wave_steps + 316500 * tiles + 329300 * tile_steps + 41050000 * steps + 22980 * outputs)
                  @skinny_4x16x256 slots 132 cost(145400000 + 103400000 * waves + 20170000 * wave_steps + 582300 * tiles + 230200 * tile_steps + 93460000 * steps + 321 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(338600000 + 68050000 * waves + 7211000 * wave_steps + 102600 * tiles + 102600 * tile_steps + 17320000 * steps + 25830 * outputs + 699 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(46600000 + 29140000 * waves + 32030000 * wave_steps + 419200 * tiles + 27970 * tile_steps + 8031000 * steps)
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(230200000 + 13840000 * waves + 48220000 * wave_steps + 345000 * tiles + 60050 * tile_steps + 4682000 * steps + 7153 * outputs + 258 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(216600000 + 59510000 * waves + 61580000 * wave_steps + 7 * tiles + 1772 * tile_steps + 32060000 * steps + 447 * outputs + 21 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(93700000 + 30770000 * waves + 42750000 * wave_steps + 1403 * tiles + 27280 * tile_steps + 17210000 * steps + 167 * outputs + 493 * inputs)
                  @skinny_4x16x256 slots 132 cost(61160000 * waves + 62560000 * wave_steps + 61240 * tiles + 165200 * tile_steps + 30540000 * steps + 68 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 3 {
            gemm.range m * n * batch upto 1024 {
              gemm.cheapest {
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1113000000 + 67560000 * waves + 353600000 * wave_steps + 498800 * tiles + 931000 * tile_steps + 303100000 * steps + 3408495 * outputs + 211 * inputs)
                @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(226200000 * waves + 259700000 * wave_steps + 3002000 * tiles + 873000 * tile_steps + 230400000 * steps + 2231495 * outputs + 131 * inputs)
                @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(1019000000 + 434200000 * waves + 221100000 * wave_steps + 8751000 * tiles + 1021000 * tile_steps + 453200000 * steps + 84 * inputs)
                @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(215000000 + 194300000 * waves + 489500000 * wave_steps + 6795000 * tiles + 1167000 * tile_steps + 305300000 * steps + 758495 * outputs + 403 * inputs)
                @skinny_4x16x256_sk8_f1 slots 132 cost(2819000000 + 434500000 * waves + 575000000 * wave_steps + 3469000 * tiles + 627200 * tile_steps + 395900000 * steps + 1664495 * outputs + 1423 * inputs)
                @skinny_4x1x1024_in1_la4 slots 132 cost(12000000 + 718800 * waves + 176400000 * wave_steps + 3005000 * tiles + 3040000 * tile_steps + 426100000 * steps + 753595 * outputs + 711 * inputs)
                @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(6629000000 + 394200000 * waves + 142800000 * wave_steps + 5706000 * tiles + 188200 * tile_steps + 306200000 * steps + 3116495 * outputs + 51 * inputs)
                @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5675000000 + 338300000 * waves + 184100000 * wave_steps + 1901000 * tiles + 686600 * tile_steps + 389200000 * steps + 2704495 * outputs)
              }
            } otherwise {
              gemm.range m * n * batch upto 2048 {
                gemm.cheapest {
                  @skinny_16x1x256_in1 slots 132 cost(1588400000 + 385200000 * waves + 418200000 * wave_steps + 6409000 * tiles + 519500 * tile_steps + 339000000 * steps + 9750 * outputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(3421400000 + 433500000 * wave_steps + 339900 * tile_steps + 1293000000 * steps + 454230 * outputs + 129 * inputs)
                  @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(1606400000 + 57260000 * waves + 76960000 * wave_steps + 1871000 * tiles + 1209000 * tile_steps + 1146000000 * steps + 687330 * outputs + 234 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(1553400000 + 702400000 * waves + 179300000 * wave_steps + 2209000 * tiles + 263200000 * steps + 515 * inputs)
                  @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(110300000 * waves + 395300000 * wave_steps + 10590000 * tiles + 867800 * tile_steps + 569400000 * steps + 132230 * outputs + 52 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(6050400000 + 837400000 * waves + 137800000 * wave_steps + 5386000 * tiles + 677200 * tile_steps + 11970 * steps + 2344530 * outputs + 152 * inputs)
                  @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(9078400000 + 216700000 * waves + 219100000 * wave_steps + 569900 * tiles + 966300 * tile_steps + 50790000 * steps + 1568530 * outputs + 18 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x256_in1_la4 slots 132 cost(1022000000 + 323000000 * wave_steps + 911300 * tile_steps + 18010000 * steps + 209 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(51200000 + 25160000 * waves + 35900000 * wave_steps + 210700 * tiles + 3230000 * tile_steps + 2809000000 * steps + 1128000 * outputs + 167 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(115100000 * waves + 269000000 * wave_steps + 392100 * tiles + 1492000 * tile_steps + 315300000 * steps + 215 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(1340000000 + 432600000 * waves + 291000000 * wave_steps + 2663000 * tiles + 753500 * tile_steps + 296200 * outputs + 184 * inputs)
                  @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(1134000000 + 173500000 * waves + 273300000 * wave_steps + 4179000 * tiles + 1276000 * tile_steps + 156900000 * steps + 353500 * outputs + 353 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(4862000000 + 261100000 * waves + 172200000 * wave_steps + 3845000 * tiles + 563400 * tile_steps + 118000000 * steps + 88690 * outputs + 86 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6632000000 + 293800000 * waves + 183500000 * wave_steps + 4054000 * tiles + 1036000 * tile_steps + 111200000 * steps + 233100 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(6766000000 + 257400000 * waves + 263600000 * wave_steps + 1411000 * tiles + 23360 * tile_steps + 751600 * outputs + 81 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 96 {
              gemm.range m * n * batch upto 3072 {
                gemm.range m * n * batch upto 768 {
                  gemm.range m mod 4 upto 0 {
                    gemm.cheapest {
                      @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(391000000 + 280800000 * waves + 346100000 * wave_steps + 1775000 * tiles + 915900 * tile_steps + 62870000 * steps + 2819985 * outputs + 2008 * inputs)
                      @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(691000000 + 875300000 * waves + 107200000 * wave_steps + 1065000 * tiles + 2119000 * tile_steps + 625800000 * steps + 598 * inputs)
                      @skinny_4x16x256_sk8_f1 slots 132 cost(2092000000 + 826600000 * waves + 625400000 * wave_steps + 9678000 * tiles + 966200 * tile_steps + 504400000 * steps + 1808985 * outputs + 502 * inputs)
                      @skinny_4x1x1024_in1_la4 slots 132 cost(126500000 * waves + 602000000 * wave_steps + 11290000 * tiles + 3010000 * tile_steps + 72120000 * steps + 2822985 * outputs + 474 * inputs)
                      @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(7691000000 + 2105000000 * waves + 200000000 * wave_steps + 18300000 * tiles + 184600 * tile_steps + 388500000 * steps + 8653985 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3414000000 + 1628000000 * waves + 360200000 * wave_steps + 16970000 * tiles + 179000 * tile_steps + 174400000 * steps + 3228300 * outputs + 66 * inputs)
                      @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1647000000 + 306000000 * wave_steps + 190300 * tile_steps + 9754000 * steps + 633300 * outputs + 2594 * inputs)
                      @skinny_1x16x256_sk8_f1_im1 slots 132 cost(235400000 * waves + 339000000 * wave_steps + 3238000 * tiles + 537800 * tile_steps + 420500000 * steps + 613300 * outputs + 484 * inputs)
                      @skinny_4x16x256_sk8_f1 slots 132 cost(1860000000 + 191800000 * waves + 466200000 * wave_steps + 2663000 * tiles + 100800 * tile_steps + 299600000 * steps + 1392 * inputs)
                      @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5610000000 + 216400000 * wave_steps + 2987000 * tiles + 301300 * tile_steps + 278300000 * steps + 2003300 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(769000000 + 1138000000 * waves + 324000000 * wave_steps + 4798000 * tiles + 161500 * tile_steps + 209900000 * steps + 424500 * outputs + 226 * inputs)
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(725000000 + 67610000 * waves + 398900000 * wave_steps + 752600 * tiles + 467500 * tile_steps + 39920000 * steps + 172000 * outputs + 416 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(84540000 * waves + 443100000 * wave_steps + 799600 * tiles + 444800 * tile_steps + 19770000 * steps + 413500 * outputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(1507000000 + 322400000 * waves + 453500000 * wave_steps + 2191000 * tiles + 1648000 * tile_steps + 112800000 * steps + 218500 * outputs + 159 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(645000000 + 653300000 * waves + 317100000 * wave_steps + 228300 * tile_steps + 92650000 * steps + 175 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(2952000000 + 564000000 * waves + 115400000 * wave_steps + 461800 * tiles + 61370 * tile_steps + 353100000 * steps + 888700 * outputs + 1 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(5456000000 + 422300000 * waves + 214000000 * wave_steps + 1097000 * tiles + 114800 * tile_steps + 269200000 * steps + 498100 * outputs + 160 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 6 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(790000000 + 848900000 * waves + 358000000 * wave_steps + 3795000 * tiles + 31380 * tile_steps + 67550 * steps + 1021929 * outputs + 518 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3563000000 + 2889000000 * waves + 435600000 * wave_steps + 22110000 * tiles + 176700 * tile_steps + 86740000 * steps + 171 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(403800000 * waves + 426600000 * wave_steps + 1837000 * tiles + 2956000 * tile_steps + 39020000 * steps + 77419 * outputs)
                    @skinny_4x16x256 slots 132 cost(1750000000 + 631600000 * waves + 805000000 * wave_steps + 1364000 * tiles + 403700 * tile_steps + 214700000 * steps + 101929 * outputs + 388 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(581000000 + 753700000 * waves + 676200000 * wave_steps + 3984000 * tiles + 577200 * tile_steps + 259300000 * steps + 15319 * outputs + 435 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(1627000000 + 537300000 * waves + 382000000 * wave_steps + 5611000 * tiles + 804500 * tile_steps + 167600000 * steps + 289829 * outputs + 732 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(893000000 + 821800000 * waves + 303000000 * wave_steps + 5290000 * tiles + 313500 * tile_steps + 119800000 * steps + 134300 * outputs + 520 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2715000000 + 1082000000 * waves + 438600000 * wave_steps + 75310 * tiles + 169000000 * steps)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(992000000 + 221900000 * waves + 263300000 * wave_steps + 992000 * tiles + 206500 * tile_steps + 115500000 * steps + 28340 * outputs + 168 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(156900000 * waves + 298500000 * wave_steps + 713100 * tiles + 483900 * tile_steps + 39250000 * steps + 38590 * outputs + 492 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(101000000 + 968500000 * waves + 135500000 * wave_steps + 2244000 * tiles + 727500 * tile_steps + 120100000 * steps + 539 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(4444000000 + 288000000 * waves + 289400000 * wave_steps + 1355000 * tiles + 65790 * tile_steps + 248900 * outputs + 225 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 12 {
                gemm.range n upto 4 {
                  gemm.cheapest {
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(185000000 + 217300000 * waves + 87220000 * wave_steps + 1021000 * tiles + 1340000 * tile_steps + 340600000 * steps + 299700 * outputs + 584 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(1067000000 * waves + 420600000 * wave_steps + 226500 * tiles + 2432 * tile_steps + 557400000 * steps + 379 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(3903000000 + 189100000 * waves + 266600000 * wave_steps + 205800 * tiles + 602200 * tile_steps + 349100000 * steps)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(2021000000 + 471600000 * waves + 259700000 * wave_steps + 4093000 * tiles + 74910 * tile_steps + 225400000 * steps + 1602000 * outputs + 123 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(795000000 + 159000000 * waves + 182300000 * wave_steps + 1639000 * tiles + 2166000 * tile_steps + 92030000 * steps + 393400 * outputs + 236 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(498000000 + 44240000 * waves + 303000000 * wave_steps + 573400 * tiles + 478400 * tile_steps + 311300 * outputs + 581 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1045000000 * waves + 170600000 * wave_steps + 2326000 * tiles + 228700000 * steps + 27220 * outputs + 57 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1564000000 + 671600000 * waves + 230000000 * wave_steps + 386 * tile_steps + 97790000 * steps + 163 * inputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(4202000000 + 105800000 * wave_steps + 58180 * tiles + 837800 * tile_steps + 409800000 * steps + 41100 * outputs + 51 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(4312000000 + 301400000 * waves + 209300000 * wave_steps + 3216000 * tiles + 507300 * tile_steps + 410300000 * steps + 136700 * outputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(6299000000 + 260800000 * waves + 12780000 * wave_steps + 1176000 * tiles + 228400 * tile_steps + 294600000 * steps + 241200 * outputs + 436 * inputs)
                    @tiled_64x16x32_sk64_f1_sl2 slots 132 cost(4001000000 + 311800000 * waves + 155200000 * wave_steps + 1340000 * tiles + 765500 * tile_steps + 217900000 * steps + 776000 * outputs + 293 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2953800000 + 1148000000 * waves + 345200000 * wave_steps + 3181000 * tiles + 30730 * tile_steps + 273400000 * steps + 8972 * outputs + 116 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3947800000 + 1515000000 * waves + 347300000 * wave_steps + 332900 * tiles + 3389 * tile_steps + 186300000 * steps + 7 * outputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(777800000 + 1367000000 * waves + 230100000 * wave_steps + 916500 * tiles + 227500000 * steps + 22960 * outputs + 9 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1540000000 * waves + 248700000 * wave_steps + 7641 * tiles + 78640 * tile_steps + 209700000 * steps + 34630 * outputs + 31 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1439800000 + 359600000 * waves + 208500000 * wave_steps + 4417000 * tiles + 626600 * tile_steps + 188100000 * steps + 131 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(4268800000 + 152400000 * wave_steps + 2196000 * tiles + 138100 * tile_steps + 333200000 * steps + 71290 * outputs + 365 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(5717800000 + 72340000 * waves + 186700000 * wave_steps + 1771000 * tiles + 124800 * tile_steps + 343000000 * steps + 35910 * outputs + 243 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(4819800000 + 224700000 * wave_steps + 3238000 * tiles + 196600 * tile_steps + 46610000 * steps + 295700 * outputs + 356 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range k upto 192 {
              gemm.range m mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(28000000 + 26420000 * waves + 27940000 * wave_steps + 153400 * tiles + 49480 * tile_steps + 16220000 * steps + 495 * outputs + 56 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(37400000 + 89360000 * waves + 57660000 * wave_steps + 652 * tiles + 14700 * tile_steps + 22230000 * steps + 112 * outputs + 3 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(37400000 + 33390000 * waves + 32810000 * wave_steps + 86510 * tiles + 90530 * tile_steps + 30790000 * steps + 29 * outputs + 30 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(24300000 + 15900000 * waves + 37700000 * wave_steps + 99180 * tiles + 118600 * tile_steps + 7446000 * steps)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(23020000 * waves + 41880000 * wave_steps + 107600 * tiles + 48100 * tile_steps + 6468000 * steps + 61 * outputs + 30 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(40700000 + 28360000 * waves + 29270000 * wave_steps + 287100 * tiles + 35180 * tile_steps + 192800 * steps + 354 * outputs + 47 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(60400000 + 68690000 * waves + 50180000 * wave_steps + 175300 * tiles + 73680 * tile_steps + 13120000 * steps + 232 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(47200000 + 40060000 * waves + 39390000 * wave_steps + 65070 * tile_steps + 28740000 * steps + 395 * outputs + 103 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(65500000 + 41670000 * waves + 48870000 * wave_steps + 323400 * tiles + 12650 * tile_steps + 9469000 * steps + 136 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(9035000 * waves + 41270000 * wave_steps + 181500 * tiles + 95150 * tile_steps + 25240000 * steps + 458 * outputs + 23 * inputs)
                }
              }
            } otherwise {
              gemm.range n mod 4 upto 0 {
                gemm.range m upto 96 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1349000000 * waves + 178500000 * wave_steps + 139500000 * steps + 5649 * outputs + 506 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1934000000 + 686900000 * waves + 379400000 * wave_steps + 2146000 * tiles + 402200 * tile_steps + 208400000 * steps + 7016 * outputs + 627 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(850000000 + 1357000000 * waves + 312300000 * wave_steps + 26120 * tiles + 177800000 * steps + 5068 * outputs + 625 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3364000000 + 922600000 * waves + 238000000 * wave_steps + 1404000 * tiles + 134600 * tile_steps + 248800000 * steps + 5990 * outputs + 95 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(1002000000 + 65460000 * waves + 390700000 * wave_steps + 524000 * tiles + 1160000 * tile_steps + 14780000 * steps + 23630 * outputs + 76 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(425000000 + 335700000 * waves + 188400000 * wave_steps + 3717000 * tiles + 900700 * tile_steps + 158100000 * steps)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2660000000 + 283100000 * waves + 265900000 * wave_steps + 3791000 * tiles + 112 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1120000000 * waves + 247700000 * wave_steps + 52590 * tile_steps + 95630000 * steps + 5117 * outputs + 93 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1953000000 + 631500000 * waves + 375000000 * wave_steps + 1147000 * tiles + 272800 * tile_steps + 219900000 * steps + 10929 * outputs + 804 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2622000000 + 1243000000 * waves + 338200000 * wave_steps + 1936000 * tiles + 190100 * tile_steps + 130700000 * steps + 2064 * outputs + 93 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1313000000 + 1105000000 * waves + 410600000 * wave_steps + 149500000 * steps + 259 * outputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3176000000 + 1083000000 * waves + 149300000 * wave_steps + 4550000 * tiles + 88880 * tile_steps + 313200000 * steps + 12479 * outputs + 219 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(1175000000 + 54700000 * waves + 163100000 * wave_steps + 450500 * tiles + 2633000 * tile_steps + 407700000 * steps + 2006 * outputs + 541 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1135000000 + 274300000 * waves + 284900000 * wave_steps + 104400 * tiles + 520500 * tile_steps + 64280000 * steps + 282 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1611000000 + 259500000 * waves + 166200000 * wave_steps + 2199000 * tiles + 1016000 * tile_steps + 4025000 * steps + 21779 * outputs + 215 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 1024 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(590500000 * waves + 211000000 * wave_steps + 7426000 * tiles + 2436 * tile_steps + 109800000 * steps + 3912 * outputs + 172 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2200000000 + 1188000000 * waves + 385200000 * wave_steps + 1886000 * tiles + 3417 * steps + 4961 * outputs + 435 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1933000000 + 442600000 * waves + 469900000 * wave_steps + 742500 * tiles + 374500 * tile_steps + 118800000 * steps + 22720 * outputs + 602 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1302000000 + 950400000 * waves + 473800000 * wave_steps + 313900 * tiles + 19610 * tile_steps + 69710000 * steps + 1956 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2848000000 + 953900000 * waves + 309100000 * wave_steps + 172600000 * steps + 1644 * outputs + 632 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1338000000 + 284100000 * waves + 417200000 * wave_steps + 122600 * tiles + 226400 * tile_steps + 81840000 * steps + 83 * outputs + 481 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(648000000 + 1057000000 * waves + 209900000 * wave_steps + 48040 * tiles + 2559 * tile_steps + 219300000 * steps + 696 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(216000000 + 702700000 * waves + 200100000 * wave_steps + 899100 * tiles + 450800 * tile_steps + 81760000 * steps + 7032 * outputs + 259 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2913000000 + 602800000 * waves + 242000000 * wave_steps + 3256000 * tiles + 697500 * tile_steps + 55370000 * steps + 5784 * outputs + 963 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1371000000 + 63810000 * waves + 409700000 * wave_steps + 623800 * tiles + 840600 * tile_steps + 126200000 * steps + 1164 * outputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3339000000 + 557000000 * waves + 335300000 * wave_steps + 1920000 * tiles + 177900 * tile_steps + 240000000 * steps)
                    @skinny_16x2x256_in2_la4 slots 132 cost(1277000000 + 32200000 * waves + 7763000 * wave_steps + 249600 * tiles + 2334000 * tile_steps + 791000000 * steps + 18740 * outputs + 273 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(499000000 * waves + 226700000 * wave_steps + 2123000 * tiles + 126200 * tile_steps + 267500000 * steps + 6366 * outputs + 4 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2955000000 + 258500000 * waves + 241500000 * wave_steps + 1295000 * tiles + 2953 * tile_steps + 327800 * steps + 18620 * outputs + 1 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(900000000 + 266800000 * waves + 264600000 * wave_steps + 41800 * tile_steps + 251500000 * steps + 393 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 49152 {
              gemm.range n upto 12 {
                gemm.cheapest {
                  @skinny_16x2x256_in2_la4 slots 132 cost(70680000 * wave_steps + 2238000 * tile_steps + 750300000 * steps + 406 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(5489000000 + 244700000 * waves + 290400000 * wave_steps + 1739000 * tiles + 36730 * tile_steps + 72700000 * steps + 420100 * outputs + 371 * inputs)
                  @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(49450000 * waves + 317000000 * wave_steps + 3842000 * tiles + 275600 * tile_steps + 1616000000 * steps + 29610 * outputs + 464 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(461700000 + 605800000 * waves + 230800000 * wave_steps + 1497000 * tiles + 104900 * tile_steps + 251400000 * steps + 4883 * outputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2047000000 + 489000000 * waves + 225200000 * wave_steps + 744100 * tiles + 63970 * tile_steps + 68080000 * steps + 46320 * outputs + 341 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(5222000000 + 566700000 * waves + 112200000 * wave_steps + 3049000 * tiles + 769400 * tile_steps + 174000 * outputs + 267 * inputs)
                  @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(6917000000 + 387300000 * waves + 100800000 * wave_steps + 1733000 * tiles + 1651000 * tile_steps + 287900000 * steps + 161200 * outputs + 166 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(6209000000 + 160100000 * waves + 58460000 * wave_steps + 611100 * tile_steps + 218700000 * steps + 702 * inputs)
                }
                gemm.pick @mma_64x64x16_la1_lb1
              } otherwise {
                gemm.range m upto 96 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3224000000 + 950000000 * waves + 362300000 * wave_steps + 4104000 * tiles + 134500 * tile_steps + 511 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2746000000 + 451800000 * wave_steps + 777800 * tile_steps + 174100000 * steps + 5202 * outputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1097000000 + 745900000 * waves + 389300000 * wave_steps + 8615000 * tiles + 258200 * tile_steps + 60040000 * steps + 44710 * outputs + 377 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(548900 * waves + 424300000 * wave_steps + 3142 * tiles + 100800 * tile_steps + 92510000 * steps + 49290 * outputs + 107 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4546000000 + 619700000 * waves + 343700000 * wave_steps + 2416000 * tiles + 37820 * tile_steps + 11820000 * steps + 42520 * outputs + 284 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(14000000000 + 491500000 * waves + 2783000 * wave_steps + 5046000 * tiles + 4636000 * tile_steps + 413800 * outputs + 481 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2409000000 + 221400000 * waves + 218400000 * wave_steps + 1481000 * tiles + 755700 * tile_steps + 33790000 * steps + 5967 * outputs + 597 * inputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(6683000000 + 1012000000 * waves + 565700000 * wave_steps + 8307000 * tiles + 83040 * tile_steps + 97930000 * steps + 31570 * outputs + 117 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2861000000 + 687100000 * waves + 277900000 * wave_steps + 813900 * tiles + 596000 * tile_steps + 116700 * outputs + 339 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1063000000 + 287500000 * waves + 445200000 * wave_steps + 263200000 * steps + 1013 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1397000000 * waves + 414100000 * wave_steps + 9175000 * tiles + 607800 * tile_steps + 31180000 * steps + 41180 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4897000000 + 786700000 * waves + 270200000 * wave_steps + 3254000 * tiles + 94350000 * steps + 15780 * outputs + 425 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(788000000 + 479800000 * waves + 252500000 * wave_steps + 46990 * tiles + 225100 * tile_steps + 128100000 * steps + 22460 * outputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(616000000 + 235000000 * waves + 258900000 * wave_steps + 703600 * tiles + 488500 * tile_steps + 150100000 * steps + 23190 * outputs + 41 * inputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(3184000000 + 221500000 * waves + 268300000 * wave_steps + 573000 * tiles + 177000 * tile_steps + 200200000 * steps + 74960 * outputs + 127 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2495000000 + 106000000 * waves + 212400000 * wave_steps + 919600 * tiles + 219500 * tile_steps + 294200000 * steps + 10410 * outputs + 109 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.range n upto 8 {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1055000000 * waves + 213000000 * wave_steps + 10130000 * tiles + 1530000 * tile_steps + 98100000 * steps + 26940 * outputs + 245 * inputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(19992000000 + 3549000 * waves + 12790000 * wave_steps + 28840 * tiles + 3526000 * tile_steps + 3577000000 * steps + 29010 * outputs + 281 * inputs)
                    @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(16532000000 + 61530000 * waves + 463300 * tiles + 2320000 * tile_steps + 18120 * outputs + 444 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(6801000000 + 73640000 * waves + 471000000 * wave_steps + 561500 * tiles + 788900000 * steps + 73410 * outputs + 372 * inputs)
                    @skinny_64x4x128_sk8_f1_ik8_la4_lb4 slots 132 cost(3953000000 + 129100000 * waves + 28260000 * wave_steps + 978900 * tiles + 3596000 * tile_steps + 378200000 * steps + 28970 * outputs + 545 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(4445000000 + 481400000 * waves + 4563000 * wave_steps + 2046000 * tiles + 2629000 * tile_steps + 1476 * outputs + 45 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(178000000 + 1131000000 * waves + 161500000 * wave_steps + 2744000 * tiles + 1276000 * tile_steps + 160300000 * steps)
                    @tiled_64x16x32_sl2 slots 132 cost(3987000000 + 202100000 * waves + 252600000 * wave_steps + 134500 * tiles + 281100 * tile_steps + 87920000 * steps + 104600 * outputs + 357 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(4286000000 + 923200000 * waves + 276100000 * wave_steps + 3202000 * tiles + 738700 * tile_steps + 132800000 * steps + 15342 * outputs + 367 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4175000000 + 927100000 * waves + 237400000 * wave_steps + 386900 * tiles + 1019000 * tile_steps + 142200000 * steps + 10142 * outputs + 243 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4096000000 + 930900000 * waves + 276900000 * wave_steps + 5040000 * tiles + 652700 * tile_steps + 32650000 * steps + 339 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1333000000 + 787500000 * waves + 217200000 * wave_steps + 927800 * tiles + 440900 * tile_steps + 200500000 * steps + 10252 * outputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(578400000 * waves + 210500000 * wave_steps + 4972000 * tiles + 488100 * tile_steps + 60232 * outputs + 262 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(2917000000 + 370800000 * waves + 148600000 * wave_steps + 1492000 * tiles + 1193000 * tile_steps + 72620000 * steps + 11552 * outputs + 312 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(7814000000 + 116400000 * waves + 166100000 * wave_steps + 1085000 * tiles + 737200 * tile_steps + 411800000 * steps + 40512 * outputs + 167 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(6108000000 + 52950000 * waves + 184000000 * wave_steps + 3801000 * tiles + 344200 * tile_steps + 295100000 * steps + 9828 * outputs + 8 * inputs)
                  }
                  gemm.pick @mma_64x64x16_la1_lb1
                }
              } otherwise {
                gemm.range m upto 192 {
                  gemm.range m upto 8 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(10270000000 + 1718000000 * waves + 142600000 * wave_steps + 2307000 * tiles + 1099000 * tile_steps + 77360000 * steps + 75600 * outputs)
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(922300000 * waves + 17000000 * wave_steps + 3065000 * tiles + 2799000 * tile_steps + 981400000 * steps + 579 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(7358000000 + 2455000000 * waves + 335900000 * wave_steps + 5746000 * tiles + 384800 * tile_steps + 105500000 * steps + 148200 * outputs + 393 * inputs)
                      @skinny_1x16x256_sk8_f1_im1 slots 132 cost(23120000000 + 45520000 * waves + 345200 * tiles + 4174000 * tile_steps + 174500 * outputs + 260 * inputs)
                      @skinny_4x16x256 slots 132 cost(40340000 + 525800000 * waves + 49430000 * wave_steps + 4143000 * tiles + 7505000 * tile_steps + 241 * inputs)
                      @skinny_4x16x256_sk8_f1 slots 132 cost(509700000 * waves + 19120000 * wave_steps + 3528000 * tiles + 5467000 * tile_steps + 367 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(659000000 + 1278000000 * waves + 390200000 * wave_steps + 1616000 * tiles + 153700 * tile_steps + 123300000 * steps + 11980 * outputs + 65 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1079000000 + 755100000 * waves + 368000000 * wave_steps + 3618000 * tiles + 621100 * tile_steps + 23920000 * steps + 20580 * outputs + 63 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2355000000 * waves + 362700000 * wave_steps + 7915000 * tiles + 34230 * tile_steps + 123100000 * steps)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1163000000 + 786500000 * waves + 359800000 * wave_steps + 2347000 * tiles + 439900 * tile_steps + 92560000 * steps + 1763 * outputs + 183 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1106000000 + 1180000000 * waves + 346600000 * wave_steps + 5826000 * tiles + 48960 * tile_steps + 14950000 * steps + 14390 * outputs + 33 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(5200000000 + 543600000 * waves + 306800000 * wave_steps + 2339000 * tiles + 168400 * tile_steps + 129400000 * steps + 22 * outputs + 110 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4388000000 + 954200000 * waves + 311300000 * wave_steps + 3168000 * tiles + 295100 * tile_steps + 41290000 * steps + 2443 * outputs + 99 * inputs)
                      @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(5589000000 + 689000000 * waves + 527900000 * wave_steps + 4976000 * tiles + 139900 * tile_steps + 17260000 * steps + 117 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(4143000000 + 589500000 * waves + 369300000 * wave_steps + 1672000 * tiles + 22830 * tile_steps + 168400000 * steps + 8584 * outputs + 530 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2667000000 + 571600000 * waves + 420100000 * wave_steps + 2983000 * tiles + 273100 * tile_steps + 19283 * outputs + 329 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1751000000 + 1564000000 * waves + 334200000 * wave_steps + 6647000 * tiles + 15870 * tile_steps + 190800000 * steps + 4336 * outputs + 199 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2611000000 + 1060000000 * waves + 355900000 * wave_steps + 1798000 * tiles + 95780 * tile_steps + 160500000 * steps + 2379 * outputs + 494 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2503000000 + 866100000 * waves + 361100000 * wave_steps + 3601000 * tiles + 102000 * tile_steps + 16880000 * steps + 22133 * outputs + 55 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(5685000000 + 641100000 * waves + 303900000 * wave_steps + 648700 * tiles + 170400 * tile_steps + 175100000 * steps)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5941000000 + 743600000 * waves + 337600000 * wave_steps + 860100 * tiles + 139900 * tile_steps + 35560000 * steps + 7981 * outputs + 43 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(564100000 * waves + 264000000 * wave_steps + 6508000 * tiles + 223300 * tile_steps + 78440000 * steps + 6921 * outputs + 257 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 384 {
            gemm.range k upto 768 {
              gemm.range m mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(527000000 + 209400000 * waves + 221300000 * wave_steps + 1894000 * tiles + 237700 * tile_steps + 29650000 * steps + 2377 * outputs + 187 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(377000000 + 454000000 * waves + 282100000 * wave_steps + 1352000 * tiles + 160200 * tile_steps + 68080000 * steps + 482 * outputs + 334 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(397000000 + 613500000 * waves + 377900000 * wave_steps + 107700 * tiles + 398200 * tile_steps + 73000000 * steps + 1556 * outputs + 231 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(243000000 + 485600000 * waves + 350000000 * wave_steps + 2162000 * tiles + 167000 * tile_steps + 119200000 * steps + 433 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2863000000 + 693600000 * waves + 287400000 * wave_steps + 4926000 * tiles + 280900 * tile_steps + 50960000 * steps + 3710 * outputs + 39 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1631000000 + 321300000 * waves + 309800000 * wave_steps + 3267000 * tiles + 455200 * tile_steps + 31670000 * steps + 1751 * outputs + 1207 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(238700000 * waves + 250800000 * wave_steps + 591000 * tiles + 503500 * tile_steps + 86470000 * steps + 1173 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(293600000 * waves + 232400000 * wave_steps + 654900 * tiles + 92290 * tile_steps + 93140000 * steps + 1320 * outputs + 338 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(496000000 + 277800000 * waves + 302700000 * wave_steps + 1284000 * tiles + 65410000 * steps + 446 * outputs + 222 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(144000000 + 614900000 * waves + 427300000 * wave_steps + 389400 * tiles + 20520 * tile_steps + 98430000 * steps + 351 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(561000000 + 376400000 * waves + 358600000 * wave_steps + 929000 * tiles + 44640 * tile_steps + 106600000 * steps + 290 * outputs + 431 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2337000000 + 550800000 * waves + 331300000 * wave_steps + 806900 * tiles + 254800 * tile_steps + 84820000 * steps + 982 * outputs + 106 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2464000000 + 643900000 * waves + 322300000 * wave_steps + 1558000 * tiles + 220300 * tile_steps + 16020000 * steps + 4716 * outputs)
                  @tiled_64x16x32_sl2 slots 132 cost(574000000 + 88180000 * waves + 287700000 * wave_steps + 1008000 * tiles + 172700 * tile_steps + 151400000 * steps + 1506 * outputs + 242 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @skinny_16x1x256_in1 slots 132 cost(7000000 * waves + 962700 * wave_steps + 60890 * tiles + 4446000 * tile_steps + 14420000000 * steps + 2057 * outputs)
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(337100000000 + 1043000 * waves + 27750000 * wave_steps + 7975 * tiles + 1760000 * tile_steps + 139700000000 * steps + 5349 * outputs + 479 * inputs)
                    @skinny_32x1x256_sk4_f1_in1_ik8_la4 slots 132 cost(201900 + 29220000 * waves + 564200000 * wave_steps + 221500 * tiles + 154500 * tile_steps + 5875000000 * steps + 26141 * outputs + 205 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(116400000 * waves + 43000000 * wave_steps + 1633000 * tiles + 882100 * tile_steps + 227700000 * steps + 958 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(12660000000 + 859400000 * waves + 138800000 * wave_steps + 6541000 * tiles + 28860 * tile_steps + 105500000 * steps + 8391 * outputs + 631 * inputs)
                    @tiled_64x16x32_sk16_f1_sl2 slots 132 cost(1943000000 + 907300000 * waves + 1887000 * wave_steps + 5629000 * tiles + 2039000 * tile_steps + 157400000 * steps + 38041 * outputs + 59 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(817000000 + 1282000000 * waves + 2181000 * wave_steps + 10230000 * tiles + 1618000 * tile_steps + 8721 * outputs + 105 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(20700000000 + 4651000000 * waves + 133700000 * wave_steps + 27860000 * tiles + 296200 * tile_steps + 173400000 * steps + 28771 * outputs + 647 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3279400000 + 211800000 * waves + 204600000 * wave_steps + 180200 * tiles + 75090 * tile_steps + 142300000 * steps + 7260 * outputs + 277 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3399400000 + 1424000000 * waves + 290800000 * wave_steps + 2163000 * tiles + 493300 * tile_steps + 132100000 * steps + 17650 * outputs + 80 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5755400000 + 1093000000 * waves + 296600000 * wave_steps + 9731000 * tiles + 591600 * tile_steps + 116700000 * steps + 157 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(1065000000 * waves + 168800000 * wave_steps + 12260000 * tiles + 594000 * tile_steps + 2222000 * steps + 60750 * outputs + 354 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1376400000 + 2403000000 * waves + 269900000 * wave_steps + 2926000 * tiles + 70780 * tile_steps + 230200000 * steps + 543 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 786432 {
                  gemm.range k upto 1536 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(665000000 + 467100000 * waves + 205400000 * wave_steps + 114500 * tile_steps + 117900000 * steps + 436 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(855900000 * waves + 409500000 * wave_steps + 3499000 * tiles + 324700 * tile_steps + 12390000 * steps + 3951 * outputs + 180 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5773000000 + 1120000000 * waves + 244700000 * wave_steps + 2516000 * tiles + 23220 * tile_steps + 50570000 * steps + 166 * outputs + 350 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2976000000 + 40030000 * waves + 342000000 * wave_steps + 6191000 * tiles + 70950 * tile_steps + 133200000 * steps + 7564 * outputs + 118 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4713000000 + 480600000 * waves + 270100000 * wave_steps + 6242000 * tiles + 890 * tile_steps + 11460 * outputs + 568 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2058000000 + 1053000000 * waves + 392500000 * wave_steps + 953200 * tiles + 221000 * tile_steps + 36810000 * steps + 778 * outputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2226000000 + 762200000 * waves + 373000000 * wave_steps + 1186000 * tiles + 80120 * tile_steps + 47020000 * steps + 76 * outputs + 209 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3372000000 + 846100000 * waves + 303600000 * wave_steps + 5128000 * tiles + 16670 * tile_steps + 8828 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(6214500000 + 680100000 * waves + 355400000 * wave_steps + 2974000 * tiles + 656300 * tile_steps + 169300000 * steps + 28543 * outputs + 221 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4826500000 + 1273000000 * waves + 351300000 * wave_steps + 3851000 * tiles + 290300 * tile_steps + 56220000 * steps + 10073 * outputs + 279 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5338500000 + 1410000000 * waves + 360300000 * wave_steps + 2003000 * tiles + 146900 * tile_steps + 8316 * outputs + 430 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(414900000 * waves + 307200000 * wave_steps + 5980000 * tiles + 378300 * tile_steps + 59150000 * steps + 38843 * outputs + 439 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4207500000 + 3279000000 * waves + 349800000 * wave_steps + 5734000 * tiles + 44480 * tile_steps + 138100000 * steps + 939 * outputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2895500000 + 2323000000 * waves + 326300000 * wave_steps + 8465000 * tiles + 217000 * tile_steps + 91040000 * steps + 2565 * outputs + 138 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2980500000 + 2358000000 * waves + 337400000 * wave_steps + 8754000 * tiles + 194900 * tile_steps + 14000000 * steps + 169 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5032500000 + 827200000 * waves + 338900000 * wave_steps + 7027000 * tiles + 165700 * tile_steps + 73690000 * steps + 5948 * outputs + 188 * inputs)
                    }
                    gemm.pick @mma_64x64x16_la1_lb1
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(7153000000 + 1189000000 * waves + 274800000 * wave_steps + 1078000 * tiles + 168300 * tile_steps + 22580000 * steps + 7032 * outputs + 172 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3110000000 + 921300000 * waves + 261700000 * wave_steps + 4104000 * tiles + 622100 * tile_steps + 189700000 * steps + 15250 * outputs + 417 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7401000000 + 1624000000 * waves + 286000000 * wave_steps + 3964000 * tiles + 623500 * tile_steps + 122800000 * steps + 4099 * outputs + 545 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(5123000000 + 4044000000 * waves + 334100000 * wave_steps + 11050000 * tiles + 117800 * tile_steps + 74110000 * steps + 167 * outputs + 215 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(5641000000 + 3016000000 * waves + 329600000 * wave_steps + 5790000 * tiles + 1711 * tile_steps + 190400000 * steps + 34 * outputs + 203 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(5813000000 + 1969000000 * waves + 328500000 * wave_steps + 6624000 * tiles + 40390 * tile_steps + 148400000 * steps + 208 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(8290000000 + 1338000000 * waves + 334700000 * wave_steps + 4732000 * tiles + 118700 * tile_steps + 101800000 * steps + 294 * outputs + 83 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(981300000 * waves + 329300000 * wave_steps + 5766000 * tiles + 172000 * tile_steps + 36000000 * steps + 5138 * outputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 768 {
              gemm.range m * n * batch upto 1048576 {
                gemm.range k upto 384 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(593000000 + 245200000 * waves + 205200000 * wave_steps + 753000 * tiles + 183300 * tile_steps + 74350000 * steps + 2299 * outputs + 444 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(365000000 + 395800000 * waves + 420100000 * wave_steps + 1962000 * tiles + 273900 * tile_steps + 104300000 * steps + 1891 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(822000000 + 517300000 * waves + 256300000 * wave_steps + 551200 * tiles + 59670 * tile_steps + 80730000 * steps + 1265 * outputs + 311 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(465400000 * waves + 435700000 * wave_steps + 2711000 * tiles + 379400 * tile_steps + 1566 * outputs + 712 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(985000000 + 665400000 * waves + 332800000 * wave_steps + 976000 * tiles + 30960 * tile_steps + 151700000 * steps + 394 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(692300000 * waves + 213100000 * wave_steps + 586800 * tiles + 158200 * tile_steps + 108700000 * steps + 857 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1629000000 + 740500000 * waves + 336600000 * wave_steps + 6565000 * tiles + 147800 * tile_steps + 104900000 * steps + 1708 * outputs + 107 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3096000000 + 242100000 * wave_steps + 609000 * tiles + 137000 * tile_steps + 100700000 * steps + 7 * outputs + 281 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(429000000 + 1465000000 * waves + 312900000 * wave_steps + 4717000 * tiles + 306300 * tile_steps + 45390000 * steps + 3514 * outputs + 17 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2807000000 + 1259000000 * waves + 329700000 * wave_steps + 13210 * tiles + 3691 * tile_steps + 66250000 * steps + 269 * outputs + 433 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2549000000 + 1387000000 * waves + 290900000 * wave_steps + 2542000 * tiles + 15980000 * steps + 3678 * outputs + 178 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1991000000 + 1433000000 * waves + 256300000 * wave_steps + 3046000 * tiles + 131700 * tile_steps + 84280000 * steps + 6717 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2754000000 + 317500000 * waves + 346600000 * wave_steps + 271800 * tiles + 239400 * tile_steps + 740 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(191000000 + 289200000 * waves + 250300000 * wave_steps + 597700 * tiles + 69390 * tile_steps + 89900000 * steps + 151 * outputs + 119 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2501000000 + 218200000 * waves + 346400000 * wave_steps + 2304000 * tiles + 61660 * tile_steps + 519 * outputs + 399 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(74020000 * waves + 296800000 * wave_steps + 3343000 * tiles + 47890 * tile_steps + 168500000 * steps + 317 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1154000000 + 404100000 * waves + 303800000 * wave_steps + 1806000 * tiles + 37250 * tile_steps + 70550000 * steps + 1329 * outputs + 375 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 192 {
                gemm.range m upto 12 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(3602000000 + 5192000000 * waves + 249600000 * wave_steps + 43140000 * tiles + 6406 * tile_steps + 1169000000 * steps + 13833 * outputs + 760 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(71110000 * waves + 117400 * wave_steps + 559200 * tiles + 5670000 * tile_steps + 13790000000 * steps + 33363 * outputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(697900000000 + 10520000 * waves + 548300000 * wave_steps + 79780 * tiles + 8793000000 * steps + 31533 * outputs + 128 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(8684000000 + 36310000 * waves + 50690000 * wave_steps + 258400 * tiles + 5082000 * tile_steps + 73370000 * steps + 627 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(27880000000 + 290500000 * waves + 35230000 * wave_steps + 2209000 * tiles + 5852000 * tile_steps + 87263 * outputs + 350 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(919200000 * waves + 398600000 * wave_steps + 4017000 * tiles + 260300 * tile_steps + 29725 * outputs + 224 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(3003000000 + 2678000000 * waves + 343200000 * wave_steps + 245300 * tile_steps + 100300000 * steps + 5767 * outputs + 306 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(8259000000 + 1855000000 * waves + 243900000 * wave_steps + 12490000 * tiles + 232400 * tile_steps + 52690000 * steps + 129 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(1131000000 + 4377000000 * waves + 324600000 * wave_steps + 5840000 * tiles + 12060 * tile_steps + 126700000 * steps + 239 * outputs + 470 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2862000000 + 2016000000 * waves + 318900000 * wave_steps + 4889000 * tiles + 110700 * tile_steps + 104800000 * steps + 5191 * outputs + 154 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(6476000000 + 1290000000 * waves + 319500000 * wave_steps + 3180000 * tiles + 128500 * tile_steps + 79880000 * steps + 3427 * outputs + 145 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6028000000 + 1085000000 * waves + 330300000 * wave_steps + 6875000 * tiles + 107700 * tile_steps + 62870000 * steps + 1485 * outputs)
                    @tiled_40x64x32_sk6_f1_im10_v2_lb4_sl2 slots 132 cost(5977000000 + 1143000000 * waves + 447400000 * wave_steps + 3454000 * tiles + 717100 * tile_steps + 178900000 * steps + 10725 * outputs + 162 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 1536 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(393300000 + 112700000 * waves + 19200000 * wave_steps + 303000 * tiles + 3574 * tile_steps + 2323000 * steps + 340 * outputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(382800000 + 150900000 * waves + 33470000 * wave_steps + 246000 * tiles + 7943 * tile_steps + 10570000 * steps + 119 * outputs + 2 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(273300000 + 154700000 * waves + 23990000 * wave_steps + 135700 * tiles + 3425 * tile_steps + 9490000 * steps + 79 * outputs + 9 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(123200000 * waves + 34260000 * wave_steps + 157900 * tiles + 20400 * tile_steps + 6020000 * steps + 165 * outputs + 169 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(557600000 + 76710000 * waves + 30870000 * wave_steps + 144800 * tiles + 3503 * tile_steps + 13420000 * steps + 41 * outputs + 48 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(607100000 + 100800000 * waves + 32230000 * wave_steps + 14120 * tiles + 5400 * tile_steps + 6795000 * steps + 12 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(408900000 + 95130000 * waves + 30390000 * wave_steps + 340000 * tiles + 12900000 * steps + 92 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(410100000 + 25700000 * waves + 30640000 * wave_steps + 707700 * tiles + 7380 * tile_steps + 19690000 * steps + 18 * outputs + 11 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(873500000 + 196100000 * waves + 24980000 * wave_steps + 901800 * tiles + 15400 * tile_steps + 8665000 * steps + 140 * outputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(182600000 + 59050000 * waves + 33080000 * wave_steps + 875300 * tiles + 3265 * tile_steps + 727800 * steps + 2232 * outputs + 11 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(108700000 * waves + 31630000 * wave_steps + 439700 * tiles + 6778 * tile_steps + 46840000 * steps + 83 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(9736000 + 254100000 * waves + 30350000 * wave_steps + 575000 * tiles + 6677 * tile_steps + 25530000 * steps + 275 * outputs + 59 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(530600000 + 200800000 * waves + 31260000 * wave_steps + 544400 * tiles + 17900000 * steps + 245 * outputs + 69 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(578000000 + 135000000 * waves + 30500000 * wave_steps + 523700 * tiles + 2245 * tile_steps + 17620000 * steps + 461 * outputs + 91 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(916100000 + 133800000 * waves + 31230000 * wave_steps + 408000 * tiles + 8350000 * steps + 1023 * outputs + 16 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(820700000 + 89880000 * waves + 29110000 * wave_steps + 480800 * tiles + 8576 * tile_steps + 12540000 * steps + 1930 * outputs + 21 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_TN version 1 problem <f32, f32, f32, TN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
    gemm.solution @tiled_32x16x64_in8_la4_lb4_sl8 tile [32, 16, 64] requires (k mod 4 == 0) {family = "tiled", fused = 0, item_m = 4, item_n = 8, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 8, vector_width = 4}
    gemm.solution @skinny_16x16x128_in16_la4_lb4 tile [16, 16, 128] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 16, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x8x256_in8_la4_lb4 tile [16, 8, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 8, load_a = 4, load_b = 4}
    gemm.solution @skinny_16x2x256_in2_la4_lb4 tile [16, 2, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 2, load_a = 4, load_b = 4}
    gemm.solution @skinny_4x1x1024_in1_la4_lb4 tile [4, 1, 1024] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 4, load_b = 4}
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
    gemm.solution @tiled_64x16x32_sl2 tile [64, 16, 32] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @skinny_16x1x256_in1 tile [16, 1, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x256_sk16_f1_in1 tile [16, 1, 256] split_k 16 requires (ceildiv(m, 16) * n * batch <= 131072) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_im1 tile [1, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x256_sk8_f1_im1 tile [1, 16, 256] split_k 8 requires (m * ceildiv(n, 16) * batch <= 262144) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256 tile [4, 16, 256] {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @skinny_4x16x256_sk8_f1 tile [4, 16, 256] split_k 8 requires (ceildiv(m, 4) * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 4, item_n = 4, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_128x8x32_sk64_f1_la4_lb4_sl2 tile [128, 8, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 128) * ceildiv(n, 8) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [3, 22, 2550] -> @skinny_16x1x256_sk16_f1_in1
        [35, 38, 8] -> @skinny_16x4x256_la4_lb4
        [90, 1590, 354] -> @mma_64x32x32_sl2_st3_la1_lb1
        [112, 309, 374] -> @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1
        [314, 103, 1535] -> @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1
        [540, 2992, 1676] -> @mma_64x64x16_sk4_f1_la1_lb1
        [2284, 153, 681] -> @mma_32x32x64_sl4_st3_la1_lb1
        [3099, 2264, 52] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [5068, 380, 1420] -> @mma_64x64x16_sk3_f1_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k mod 4 upto 0 {
          gemm.range n upto 12 {
            gemm.range n upto 4 {
              gemm.range m * n * batch upto 1536 {
                gemm.cheapest {
                  @skinny_16x4x256_la4_lb4 slots 132 cost(210900000 * waves + 377000000 * wave_steps + 1497000 * tiles + 5802000 * tile_steps + 298900000 * steps + 145613 * outputs + 1818 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1984000000 + 60930000 * waves + 251600000 * wave_steps + 976600 * tiles + 554100 * tile_steps + 5381000 * steps + 757013 * outputs + 454 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1629000000 + 349900000 * waves + 412600000 * wave_steps + 3937000 * tiles + 74570 * tile_steps + 80340000 * steps + 167 * inputs)
                  @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(306000000 + 209300000 * waves + 247200000 * wave_steps + 133600 * tiles + 848300 * tile_steps + 318500000 * steps + 56503 * outputs)
                }
              } otherwise {
                gemm.range k upto 1536 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(377000000 + 87480000 * waves + 176100000 * wave_steps + 906600 * tiles + 993900 * tile_steps + 38200000 * steps + 59220 * outputs + 149 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(306200000 * waves + 201000000 * wave_steps + 2345000 * tiles + 645000 * tile_steps + 194300000 * steps + 414 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(784000000 + 694800000 * waves + 357500000 * wave_steps + 378500 * tiles + 961500 * tile_steps + 23620000 * steps + 5771 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(527000000 + 344700000 * waves + 218300000 * wave_steps + 106400 * tiles + 114800 * tile_steps + 132100000 * steps + 77149 * outputs + 111 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(221000000 + 309500000 * waves + 259600000 * wave_steps + 6146000 * tiles + 127200 * tile_steps + 132100000 * steps + 118 * inputs)
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1871000000 + 174300000 * waves + 179800000 * wave_steps + 1949000 * tiles + 144500 * tile_steps + 6564000 * steps + 608479 * outputs + 280 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(541800000 * waves + 203900000 * wave_steps + 1784000 * tiles + 36450 * tile_steps + 96800000 * steps + 155879 * outputs + 225 * inputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(2698000000 + 278800000 * waves + 3306000 * wave_steps + 2020000 * tiles + 1619000 * tile_steps + 117600000 * steps + 485679 * outputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 3072 {
                gemm.range k upto 2048 {
                  gemm.cheapest {
                    @skinny_16x2x256_in2_la4_lb4 slots 132 cost(85300000 + 25380000 * waves + 29160000 * wave_steps + 653800 * tiles + 4073 * tile_steps + 22370000 * steps + 15540 * outputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(17290000 * waves + 22260000 * wave_steps + 148000 * tiles + 49010000 * steps + 20040 * outputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(29800000 + 31160000 * waves + 13340000 * wave_steps + 57460 * tile_steps + 34350000 * steps + 248 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1202000000 + 382000000 * waves + 230900000 * wave_steps + 2806000 * tiles + 156600 * tile_steps + 4496000 * steps + 510864 * outputs + 543 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1987000000 + 323400000 * waves + 106500000 * wave_steps + 391800 * tiles + 1027000 * tile_steps + 315100000 * steps)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(2317000000 + 8490000 * waves + 208200000 * wave_steps + 300800 * tile_steps + 136000000 * steps + 653564 * outputs + 143 * inputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(156300000 * waves + 233700000 * wave_steps + 979700 * tiles + 626300 * tile_steps + 274300000 * steps + 271464 * outputs + 41 * inputs)
                    @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(4228000000 + 211100000 * waves + 193600000 * wave_steps + 3013000 * tiles + 17400 * tile_steps + 287300000 * steps + 863864 * outputs + 335 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(953000000 + 214700000 * waves + 361800000 * wave_steps + 1125 * tile_steps + 213600000 * steps + 1344 * outputs + 9 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(427000000 + 379900000 * waves + 234300000 * wave_steps + 754800 * tiles + 384000 * tile_steps + 152100000 * steps + 6749 * outputs + 344 * inputs)
                  @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(492000000 + 175600000 * waves + 151700000 * wave_steps + 1917000 * tiles + 1403000 * tile_steps + 177089 * outputs + 370 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(883000000 + 443800000 * waves + 280900000 * wave_steps + 343 * tiles + 1656000 * tile_steps + 207700000 * steps)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(336300000 * waves + 242800000 * wave_steps + 1713000 * tiles + 445200 * tile_steps + 49570000 * steps + 35639 * outputs + 512 * inputs)
                  @tiled_128x8x32_sk64_f1_la4_lb4_sl2 slots 132 cost(5531000000 + 600000000 * waves + 33500000 * wave_steps + 2169000 * tiles + 1824000 * tile_steps + 41780000 * steps + 271689 * outputs + 547 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2355000000 + 292500000 * waves + 217300000 * wave_steps + 2656000 * tiles + 295700 * tile_steps + 207600000 * steps + 76879 * outputs + 431 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(6097000000 + 239300000 * waves + 196900000 * wave_steps + 4207000 * tiles + 139900 * tile_steps + 91360000 * steps + 170189 * outputs + 511 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 6144 {
              gemm.range m * n * batch upto 8192 {
                gemm.range m * n * batch upto 1024 {
                  gemm.cheapest {
                    @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(124300000 + 48050000 * waves + 11430000 * wave_steps + 153700 * tiles + 100800 * tile_steps + 22780000 * steps + 16960 * outputs + 220 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(291400 * waves + 52830000 * wave_steps + 773200 * tiles + 457200 * tile_steps + 18520000 * steps + 34010 * outputs)
                    @skinny_4x1x1024_in1_la4_lb4 slots 132 cost(41000000 + 10610000 * waves + 23430000 * wave_steps + 57660 * tile_steps + 29710000 * steps + 295 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(63100000 + 16390000 * waves + 31190000 * wave_steps + 134200 * tiles + 2217 * tile_steps + 21340000 * steps + 290 * outputs + 11 * inputs)
                    @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(93400000 + 23460000 * waves + 17970000 * wave_steps + 93130 * tiles + 186700 * tile_steps + 11106 * outputs + 52 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(36660000 * waves + 21620000 * wave_steps + 190700 * tiles + 36670 * tile_steps + 24160000 * steps + 633 * outputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(228400000 + 40270000 * waves + 33180000 * wave_steps + 251000 * tiles + 21340 * tile_steps + 14600000 * steps + 14 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 32 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2403000000 + 575700000 * waves + 95930000 * wave_steps + 4443000 * tiles + 929900 * tile_steps + 227300000 * steps + 42615 * outputs + 854 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(581000000 + 284100000 * waves + 309700000 * wave_steps + 602500 * tiles + 782100 * tile_steps + 251900000 * steps + 362 * inputs)
                    @skinny_16x8x256_in8_la4_lb4 slots 132 cost(705000000 + 641600000 * waves + 380000000 * wave_steps + 643100 * tile_steps + 150400000 * steps + 2093 * outputs + 311 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(71980000 * waves + 156600000 * wave_steps + 3282000 * tiles + 1293000 * tile_steps + 126600000 * steps + 16095 * outputs + 111 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2060000000 + 452100000 * waves + 285700000 * wave_steps + 3001000 * tiles + 387900 * tile_steps + 103000000 * steps + 18355 * outputs + 96 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2207000000 + 148500000 * waves + 183900000 * wave_steps + 4012000 * tiles + 1071000 * tile_steps + 120300000 * steps + 73125 * outputs)
                  }
                } otherwise {
                  gemm.range k upto 512 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(8700000 + 69150000 * waves + 34670000 * wave_steps + 11110000 * steps + 2750 * outputs + 15 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(16800000 + 22160000 * waves + 53700000 * wave_steps + 347700 * tiles + 37040000 * steps + 60 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(54770000 * waves + 59230000 * wave_steps + 122300 * tiles + 180100 * tile_steps + 11990000 * steps + 1805 * outputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(33000000 + 10900000 * waves + 37360000 * wave_steps + 95900 * tiles + 68090 * tile_steps + 17840000 * steps + 1898 * outputs + 69 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2060000000 + 1137000000 * waves + 148100000 * wave_steps + 5664000 * tiles + 1066000 * tile_steps + 358000000 * steps + 59500 * outputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3176000000 + 623100000 * waves + 389700000 * wave_steps + 5786000 * tiles + 272600 * tile_steps + 123300000 * steps + 47 * outputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(458900000 * waves + 250600000 * wave_steps + 136700 * tiles + 599800 * tile_steps + 155700000 * steps + 627 * outputs + 874 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(317000000 + 461400000 * waves + 386300000 * wave_steps + 2348000 * tiles + 441500 * tile_steps + 157500000 * steps + 9981 * outputs + 118 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(507000000 + 330900000 * waves + 211800000 * wave_steps + 51630 * tiles + 598400 * tile_steps + 156800000 * steps + 62 * outputs + 54 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1679000000 + 628200000 * waves + 300500000 * wave_steps + 656200 * tiles + 132400 * tile_steps + 127400000 * steps + 5 * inputs)
                      @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(964000000 + 389100000 * waves + 276900000 * wave_steps + 358500 * tile_steps + 72000000 * steps + 74230 * outputs + 1128 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3894000000 + 141900000 * waves + 381600000 * wave_steps + 119700000 * steps + 199100 * outputs + 468 * inputs)
                @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(181000000 + 291000000 * waves + 265700000 * wave_steps + 1381000 * tiles + 602300 * tile_steps + 99270000 * steps + 587700 * outputs + 332 * inputs)
                @skinny_16x4x256_sk4_f1_la4_lb4 slots 132 cost(1173000000 + 183900000 * waves + 274400000 * wave_steps + 548500 * tiles + 368400 * tile_steps + 66470000 * steps + 204000 * outputs + 456 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1381000000 + 79160000 * waves + 286600000 * wave_steps + 1970000 * tiles + 387800 * tile_steps + 156800000 * steps + 1285000 * outputs + 195 * inputs)
                @skinny_4x16x256_la4_lb4 slots 132 cost(1105000000 * waves + 196200000 * wave_steps + 3752000 * tiles + 36700 * tile_steps + 183000000 * steps + 335 * inputs)
                @skinny_4x16x256_sk8_f1 slots 132 cost(1876000000 + 293100000 * wave_steps + 130900 * tiles + 1195000 * tile_steps + 153900000 * steps + 602000 * outputs + 488 * inputs)
                @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2092000000 + 782500000 * waves + 228200000 * wave_steps + 3363000 * tiles + 483500 * tile_steps + 219400000 * steps + 39540 * outputs)
                @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(10232000000 + 684100000 * waves + 251900000 * wave_steps + 129000 * tile_steps + 22270000 * steps + 182 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range n upto 4 {
            gemm.range m * n * batch upto 96 {
              gemm.cheapest {
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(71400000 + 1931000 * waves + 5852000 * wave_steps + 8208000 * tiles + 325100 * tile_steps + 1461000 * steps + 572000 * outputs + 5704 * inputs)
                @skinny_16x1x256_sk16_f1_in1 slots 132 cost(268000000 + 11430000 * waves + 35550000 * wave_steps + 2093 * tiles + 130100 * tile_steps + 24940000 * steps + 8347 * outputs + 99 * inputs)
                @skinny_1x16x256_im1 slots 132 cost(28000000 + 714200 * waves + 30650000 * wave_steps + 2024000 * tiles + 871400 * tile_steps + 451800 * steps + 1918000 * outputs + 1007 * inputs)
                @skinny_1x16x256_sk8_f1_im1 slots 132 cost(147700000 + 20550000 * waves + 30080000 * wave_steps + 32240 * tiles + 50110 * tile_steps + 21930000 * steps + 466800 * outputs)
                @skinny_4x16x256 slots 132 cost(4482000 * waves + 55540000 * wave_steps + 5992000 * tiles + 1759000 * tile_steps + 7052000 * steps)
              }
            } otherwise {
              gemm.range k upto 512 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(23300000 + 33510000 * waves + 43590000 * wave_steps + 301400 * tiles + 26840000 * steps + 5610 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(21510000 * waves + 44640000 * wave_steps + 835900 * tiles + 2360 * tile_steps + 21210000 * steps + 6736 * outputs + 4 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(39500000 + 14270000 * waves + 34820000 * wave_steps + 20810 * tiles + 180900 * tile_steps + 84520000 * steps + 152 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(47000000 + 17940000 * waves + 21250000 * wave_steps + 58580000 * steps + 72 * inputs)
                  @skinny_4x16x256 slots 132 cost(21900000 + 18880000 * waves + 35500000 * wave_steps + 150700 * tiles + 89960 * tile_steps + 70200000 * steps + 29 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1699000000 + 500200000 * waves + 273600000 * wave_steps + 1165000 * tiles + 1416000 * tile_steps + 58250000 * steps + 343909 * outputs + 4 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3823000000 + 343400000 * waves + 339700000 * wave_steps + 861500 * tiles + 62760 * tile_steps + 196600000 * steps + 74269 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(1344000000 + 60950000 * waves + 370500000 * wave_steps + 301500 * tiles + 58660 * tile_steps + 160000000 * steps + 50379 * outputs + 295 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1334000000 + 47200000 * waves + 297400000 * wave_steps + 444200 * tiles + 873000 * tile_steps + 17139 * outputs + 361 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(477000000 + 30300000 * waves + 286700000 * wave_steps + 262800 * tiles + 196100 * tile_steps + 29040000 * steps + 210309 * outputs + 397 * inputs)
                  @skinny_4x16x256 slots 132 cost(220100000 * waves + 375800000 * wave_steps + 774600 * tiles + 341600 * tile_steps + 243800000 * steps + 476 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(556000000 + 113400000 * waves + 332900000 * wave_steps + 247600 * tiles + 855400 * tile_steps + 154300000 * steps + 1127609 * outputs + 549 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 1024 {
              gemm.range m * n * batch upto 128 {
                gemm.cheapest {
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(299500000 + 17490000 * waves + 1906000 * wave_steps + 153700 * tiles + 258200 * tile_steps + 34470000 * steps + 734500 * outputs + 23 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(5405000 * waves + 38100000 * wave_steps + 14110000 * tiles + 2578000 * tile_steps + 1193000 * steps + 290300 * outputs + 422 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(162800000 + 8183000 * waves + 17730000 * wave_steps + 437900 * tiles + 25770 * tile_steps + 30820000 * steps + 802500 * outputs)
                  @skinny_4x16x256 slots 132 cost(10400000 + 1516000 * waves + 43140000 * wave_steps + 18140000 * tiles + 4426000 * tile_steps + 2023 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(18680000 + 3258000000 * waves + 133900000 * wave_steps + 4643000 * tile_steps + 105500000 * steps + 232500 * outputs + 21621 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(3372000000 + 251600000 * waves + 273800000 * wave_steps + 364200000 * steps + 482 * outputs + 1731 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(4091000000 + 355800000 * waves + 197900000 * wave_steps + 2791000 * tiles + 1726000 * tile_steps + 309300000 * steps + 52590 * outputs)
                  @skinny_4x16x256 slots 132 cost(2411000000 * waves + 189600000 * wave_steps + 11160000 * tiles + 13640000 * tile_steps + 576900000 * steps + 1032000 * outputs + 11341 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(4625000000 + 437800000 * waves + 378800000 * wave_steps + 377500 * tiles + 108900 * tile_steps + 369600000 * steps + 564 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 768 {
                gemm.range k upto 192 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(17600000 + 67280000 * waves + 48530000 * wave_steps + 99990 * tiles + 25920 * tile_steps + 47850000 * steps + 842 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(44270000 * waves + 38230000 * wave_steps + 799400 * tiles + 402300 * tile_steps + 50610000 * steps + 935 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(90500000 + 34780000 * waves + 16570000 * wave_steps + 103800 * tiles + 103800 * tile_steps + 6920000 * steps + 18840 * outputs + 147 * inputs)
                    @skinny_4x16x256 slots 132 cost(99300000 + 57200000 * waves + 14580000 * wave_steps + 30330 * tiles + 30330 * tile_steps + 30080000 * steps + 5632 * outputs + 558 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2548000000 + 559400000 * waves + 581800000 * wave_steps + 3589000 * tiles + 78190000 * steps + 23678 * outputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2120000000 + 501700000 * waves + 578200000 * wave_steps + 2927000 * tiles + 4690 * tile_steps + 261900000 * steps + 512 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(19000000 + 84420000 * waves + 310800000 * wave_steps + 962300 * tiles + 721600 * tile_steps + 57690000 * steps + 152558 * outputs + 337 * inputs)
                    @skinny_4x16x256 slots 132 cost(141100000 * waves + 394200000 * wave_steps + 1062000 * tile_steps + 345100000 * steps + 50038 * outputs + 999 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2119000000 + 544900000 * waves + 351400000 * wave_steps + 7177000 * tiles + 164600 * tile_steps + 3133000 * steps + 136277 * outputs + 603 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2934000000 + 416400000 * waves + 502700000 * wave_steps + 610600 * tile_steps + 137900000 * steps + 42167 * outputs + 494 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4020000000 + 868500000 * waves + 492200000 * wave_steps + 309700 * tile_steps + 123500000 * steps)
                  @skinny_1x16x256_im1 slots 132 cost(803000000 + 308900000 * waves + 217700000 * wave_steps + 595300 * tiles + 1257000 * tile_steps + 210600000 * steps + 59007 * outputs + 468 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(2923000000 + 179100000 * waves + 147800000 * wave_steps + 1402000 * tiles + 1867000 * tile_steps + 1077977 * outputs + 528 * inputs)
                  @skinny_4x16x256 slots 132 cost(1477000000 + 299700000 * waves + 394000000 * wave_steps + 983800 * tiles + 404100 * tile_steps + 263100000 * steps + 108677 * outputs + 606 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(314600000 * waves + 394700000 * wave_steps + 3831000 * tiles + 448200 * tile_steps + 31870000 * steps + 578477 * outputs + 656 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range k upto 192 {
              gemm.range m upto 1024 {
                gemm.range k upto 48 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(43720000 * waves + 36140000 * wave_steps + 204500 * tiles + 120700 * tile_steps + 5 * steps + 356 * outputs + 395 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(62000000 + 69560000 * waves + 54370000 * wave_steps + 224300 * tiles + 147900 * tile_steps + 17290000 * steps + 34 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(24000000 + 69200000 * waves + 39250000 * wave_steps + 21100 * tiles + 48970 * tile_steps + 38370000 * steps + 86 * outputs + 354 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(90300000 + 3246000 * waves + 31840000 * wave_steps + 62570 * tiles + 68090 * tile_steps + 30920000 * steps + 747 * outputs)
                    @tiled_64x16x32_sl2 slots 132 cost(128700000 + 28990000 * waves + 47550000 * wave_steps + 345 * tiles + 39810 * tile_steps + 46920000 * steps + 302 * outputs + 530 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 32 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(372000000 + 512600000 * waves + 253200000 * wave_steps + 117100 * tiles + 165700 * tile_steps + 153700000 * steps + 1590 * outputs + 232 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(608000000 + 843100000 * waves + 464600000 * wave_steps + 281500 * tiles + 558 * tile_steps + 153600000 * steps)
                      @skinny_1x16x256_im1 slots 132 cost(2237000000 + 185400000 * waves + 15440000 * wave_steps + 134400 * tiles + 134400 * tile_steps + 632400000 * steps + 70469 * outputs + 536 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(760000000 + 268200000 * waves + 30270000 * wave_steps + 233500 * tiles + 233500 * tile_steps + 160400 * steps + 20579 * outputs + 495 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(287700000 * waves + 296900000 * wave_steps + 1360000 * tiles + 349200 * tile_steps + 96410 * steps + 625 * outputs + 756 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(40200000 + 76550000 * waves + 21050000 * wave_steps + 27370 * tile_steps + 30160000 * steps + 219 * outputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(124400000 + 85630000 * waves + 25180000 * wave_steps + 162500 * tiles + 104500 * tile_steps + 2012 * outputs + 379 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(86300000 + 76790000 * waves + 49160000 * wave_steps + 37120 * tiles + 20810000 * steps + 47 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(31310000 * waves + 42180000 * wave_steps + 115500 * tiles + 11410 * tile_steps + 1054 * outputs + 42 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(30300000 + 58800000 * waves + 40410000 * wave_steps + 174100 * tiles + 6 * tile_steps + 2456 * steps + 151 * outputs + 28 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(564000000 + 409700000 * waves + 241600000 * wave_steps + 1004000 * tiles + 712200 * tile_steps + 308000000 * steps + 1332 * outputs + 203 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(803000000 + 968400000 * waves + 376300000 * wave_steps + 1754 * tiles + 231500000 * steps + 356 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(578000000 * waves + 356200000 * wave_steps + 2403000 * tiles + 1139000 * tile_steps + 154000000 * steps + 1729 * outputs + 660 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(624000000 + 767100000 * waves + 469400000 * wave_steps + 868400 * tiles + 1234000 * tile_steps + 246200000 * steps + 727 * outputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(820000000 + 79030000 * waves + 79030000 * wave_steps + 3012000 * tiles + 742200 * tile_steps + 28397 * outputs + 9 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(788000000 + 201100000 * waves + 352300000 * wave_steps + 1616000 * tiles + 700600 * tile_steps + 1463000 * steps + 9393 * outputs + 301 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1027000000 + 212000000 * waves + 367100000 * wave_steps + 52 * tiles + 4671 * outputs + 765 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(1528000000 + 191100000 * waves + 390200000 * wave_steps + 474300000 * steps + 5601 * outputs + 1012 * inputs)
                }
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.range k upto 384 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2352000000 + 689000000 * waves + 272200000 * wave_steps + 67030000 * steps + 127 * inputs)
                    @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(2552000000 + 1355000000 * waves + 272000000 * wave_steps + 5320000 * tiles + 9281 * steps + 4408 * outputs + 438 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2076000000 + 910200000 * waves + 357800000 * wave_steps + 2259000 * tiles + 186800 * tile_steps + 128200000 * steps + 286 * outputs + 278 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1406000000 + 1171000000 * waves + 244900000 * wave_steps + 7201000 * tiles + 346300 * tile_steps + 118100000 * steps + 1462 * outputs + 199 * inputs)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(1023000000 + 631600000 * waves + 309700000 * wave_steps + 361100 * tiles + 216200 * tile_steps + 89660000 * steps + 11430 * outputs + 502 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(2604000000 + 40190000 * waves + 232300000 * wave_steps + 1169000 * tiles + 81830 * tile_steps + 268000000 * steps + 19610 * outputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1131000000 + 348800000 * waves + 275300000 * wave_steps + 1551000 * tiles + 317100 * tile_steps + 107900000 * steps + 11760 * outputs + 93 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(627900000 * waves + 259800000 * wave_steps + 364400 * tiles + 598200 * tile_steps + 223000000 * steps + 11500 * outputs + 45 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 49152 {
                    gemm.cheapest {
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(592900000 * waves + 244700000 * wave_steps + 5390000 * tiles + 1009000 * tile_steps + 309300000 * steps + 705 * outputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(513000000 + 230800000 * waves + 170700000 * wave_steps + 705700 * tiles + 730700 * tile_steps + 425700000 * steps + 50720 * outputs + 238 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(851000000 + 277100000 * waves + 342200000 * wave_steps + 1347000 * tiles + 19 * tile_steps + 50180000 * steps + 33990 * outputs + 676 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(8000000 + 208000000 * waves + 175600000 * wave_steps + 632700 * tiles + 261400 * tile_steps + 450500000 * steps + 58370 * outputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(902000000 + 683700000 * waves + 279600000 * wave_steps + 2989000 * tiles + 143700 * tile_steps + 134500000 * steps + 357 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2304000000 + 382700000 * waves + 211800000 * wave_steps + 3713000 * tiles + 1773 * tile_steps + 550400 * steps + 24630 * outputs + 519 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2352000000 + 405100000 * waves + 323000000 * wave_steps + 6169000 * tiles + 111000 * tile_steps + 83800000 * steps + 386 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(1082000000 + 397300000 * waves + 465500000 * wave_steps + 839 * tiles + 405800 * tile_steps + 42600000 * steps)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(218600000 * waves + 381300000 * wave_steps + 231800 * tile_steps + 141200000 * steps + 877 * outputs + 210 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1420000000 + 447800000 * waves + 356400000 * wave_steps + 3119000 * tiles + 410900 * tile_steps + 126300000 * steps + 2794 * outputs + 63 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(209000000 + 257100000 * waves + 328300000 * wave_steps + 1223000 * tiles + 414600 * tile_steps + 21550 * steps + 9207 * outputs + 218 * inputs)
                      @skinny_16x8x256_in8_la4_lb4 slots 132 cost(949000000 + 72740000 * waves + 341400000 * wave_steps + 525000 * tiles + 328600 * tile_steps + 98700000 * steps + 30770 * outputs + 76 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(1070000000 + 121200000 * waves + 34150000 * wave_steps + 358000 * tiles + 1481000 * tile_steps + 219200000 * steps + 27640 * outputs + 193 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(556000000 + 541900000 * waves + 285600000 * wave_steps + 1605000 * tiles + 217200 * tile_steps + 224400 * steps + 61 * outputs + 253 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(698100000 * waves + 219000000 * wave_steps + 85410 * tile_steps + 175500000 * steps + 10 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(322000000 + 775100000 * waves + 388500000 * wave_steps + 6025000 * tiles + 1500 * tile_steps + 75840000 * steps + 4551 * outputs + 170 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(24000000 + 278700000 * waves + 424400000 * wave_steps + 5542000 * tiles + 962400 * tile_steps + 16950 * outputs + 490 * inputs)
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(39000000 + 1047000000 * waves + 357400000 * wave_steps + 4637000 * tiles + 90900 * tile_steps + 92140000 * steps + 7205 * outputs + 330 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(365000000 + 383400000 * waves + 434400000 * wave_steps + 417300 * tiles + 246300 * tile_steps + 62080000 * steps + 241 * outputs + 165 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1502000000 + 1046000000 * waves + 318400000 * wave_steps + 3511000 * tiles + 52050000 * steps + 1922 * outputs + 337 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(492000000 + 520400000 * waves + 413100000 * wave_steps + 14450 * tile_steps + 149700000 * steps + 2282 * outputs)
                  @skinny_4x16x256 slots 132 cost(697000000 + 398200000 * wave_steps + 265800 * tile_steps + 489100000 * steps + 32530 * outputs + 619 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 32 {
              gemm.range k upto 3072 {
                gemm.cheapest {
                  @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(1013000000 * waves + 440700000 * wave_steps + 714200 * tile_steps + 242100000 * steps + 45 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3593000000 + 1043000000 * waves + 351200000 * wave_steps + 853700 * tile_steps + 72480000 * steps + 12870 * outputs + 19 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2510000000 + 1288000000 * waves + 271900000 * wave_steps + 1599000 * tiles + 1146000 * tile_steps + 268300000 * steps + 625 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(4726000000 + 140800000 * waves + 227200000 * wave_steps + 1076000 * tiles + 1575000 * tile_steps + 618000000 * steps + 94040 * outputs + 522 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(444000000 + 111400000 * waves + 109900000 * wave_steps + 901500 * tiles + 1218000 * tile_steps + 273200000 * steps + 36510 * outputs + 412 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(97000000 + 265500000 * waves + 312900000 * wave_steps + 1348000 * tiles + 1275000 * tile_steps + 127000000 * steps + 5686 * outputs + 356 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(2194000000 + 750600000 * waves + 242900000 * wave_steps + 8602000 * tiles + 285900 * tile_steps + 108200000 * steps + 97 * outputs + 184 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(508000000 + 602700000 * waves + 184400000 * wave_steps + 3026000 * tiles + 919800 * tile_steps + 459900 * steps + 41280 * outputs + 440 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1239000000 + 351100000 * waves + 299600000 * wave_steps + 4746000 * tiles + 667800 * tile_steps + 139000000 * steps + 75355 * outputs + 459 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2795000000 + 1380000000 * waves + 250500000 * wave_steps + 6396000 * tiles + 1182000 * tile_steps + 218200000 * steps + 20485 * outputs)
                  @skinny_16x1x256_in1 slots 132 cost(20970000000 + 431500000 * waves + 277400000 * wave_steps + 3773000 * tiles + 919000 * tile_steps + 314100000 * steps + 230665 * outputs + 343 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(1486000000 + 189300000 * waves + 221200000 * wave_steps + 2405000 * tiles + 167600 * tile_steps + 206000000 * steps + 93305 * outputs + 397 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(295900000 * wave_steps + 4622000 * tiles + 387300 * tile_steps + 177400000 * steps + 83025 * outputs + 418 * inputs)
                  @skinny_4x16x256 slots 132 cost(6559000000 + 557300000 * waves + 399300000 * wave_steps + 4424000 * tiles + 81170 * tile_steps + 511100000 * steps + 240065 * outputs + 295 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(2157000000 + 370100000 * waves + 279400000 * wave_steps + 280400 * tile_steps + 152500000 * steps + 308 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2959000000 + 296000000 * waves + 193600000 * wave_steps + 4991000 * tiles + 583900 * tile_steps + 226500000 * steps + 57445 * outputs + 266 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 49152 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(5089710000 + 1219000000 * waves + 99760000 * wave_steps + 1598000 * tiles + 2511000 * tile_steps + 1 * outputs + 156 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(4137710000 + 111200000 * waves + 531200000 * wave_steps + 7655 * tiles + 606700 * tile_steps + 150900000 * steps + 389 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3843710000 + 714500000 * waves + 375600000 * wave_steps + 3313000 * tiles + 872300 * tile_steps + 121900000 * steps + 30849 * outputs + 128 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(6614710000 + 1400000000 * waves + 299400000 * wave_steps + 2749000 * tiles + 1870 * tile_steps + 183400000 * steps + 35859 * outputs + 71 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(2897710000 + 748600000 * waves + 299300000 * wave_steps + 2390000 * tiles + 564600 * tile_steps + 109400000 * steps + 5008 * outputs + 226 * inputs)
                  @skinny_4x16x256 slots 132 cost(424500000 * waves + 436600000 * wave_steps + 2193000 * tiles + 414800 * tile_steps + 99170000 * steps + 120499 * outputs + 456 * inputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(3216710000 + 387600000 * waves + 185300000 * wave_steps + 2032000 * tiles + 776700 * tile_steps + 20150000 * steps + 35889 * outputs + 103 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4081710000 + 426900000 * waves + 307100000 * wave_steps + 132300 * tiles + 258900 * tile_steps + 44510000 * steps + 16059 * outputs)
                }
              } otherwise {
                gemm.range m upto 32 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(337000000 + 413800000 * waves + 17130000 * wave_steps + 5652000 * tiles + 2693000 * tile_steps + 743800 * steps + 106000 * outputs + 393 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2986000000 + 1377000000 * waves + 366400000 * wave_steps + 76760 * tiles + 681900 * tile_steps + 76650000 * steps + 11780 * outputs + 284 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2896000000 + 892100000 * waves + 289300000 * wave_steps + 2047000 * tiles + 1276000 * tile_steps + 147000000 * steps + 22100 * outputs + 136 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2262000000 + 2853000000 * waves + 327400000 * wave_steps + 17140000 * tiles + 227700000 * steps)
                    @skinny_16x16x128_in16_la4_lb4 slots 132 cost(4417000000 + 504800000 * waves + 279500000 * wave_steps + 4254000 * tiles + 290500 * tile_steps + 65540000 * steps + 13570 * outputs + 225 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(1525000000 + 119700000 * waves + 340400000 * wave_steps + 989300 * tiles + 146100 * tile_steps + 76460000 * steps + 62580 * outputs + 181 * inputs)
                    @skinny_4x16x256 slots 132 cost(68480000 * waves + 349600000 * wave_steps + 457700 * tiles + 869800 * tile_steps + 459100000 * steps + 158700 * outputs + 239 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(5437000000 + 242200000 * waves + 194200000 * wave_steps + 1602000 * tiles + 434300 * tile_steps + 13790000 * steps + 38160 * outputs + 169 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 131072 {
                    gemm.cheapest {
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(2187000000 + 820300000 * waves + 415400000 * wave_steps + 3032000 * tiles + 326400 * tile_steps + 28310000 * steps + 11120 * outputs + 144 * inputs)
                      @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(1560000000 + 160200000 * waves + 462300000 * wave_steps + 437600 * tile_steps + 146400000 * steps + 837 * outputs + 355 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(1309000000 + 1507000000 * waves + 334000000 * wave_steps + 2991000 * tiles + 235600 * tile_steps + 205200000 * steps + 12150 * outputs + 182 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5122000000 + 487000000 * waves + 340500000 * wave_steps + 2487000 * tiles + 31860 * tile_steps + 140000000 * steps + 13090 * outputs + 167 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3616000000 + 773500000 * waves + 332900000 * wave_steps + 2033000 * tiles + 543600 * tile_steps + 7790000 * steps + 20600 * outputs + 124 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(5076000000 + 991000000 * waves + 307800000 * wave_steps + 6926000 * tiles + 272800 * tile_steps + 76900000 * steps + 442 * outputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5104000000 + 1199000000 * waves + 316500000 * wave_steps + 3188000 * tiles + 92950 * tile_steps + 96710000 * steps + 118 * inputs)
                      @skinny_16x16x128_in16_la4_lb4 slots 132 cost(741200000 * waves + 318100000 * wave_steps + 3856000 * tiles + 296000 * tile_steps + 14490 * outputs + 155 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1816000000 + 727600000 * waves + 403200000 * wave_steps + 1547000 * tiles + 194100 * tile_steps + 9859000 * steps + 7402 * outputs + 777 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(6091000000 + 158900000 * waves + 307600000 * wave_steps + 1455000 * tiles + 866800 * tile_steps + 96700000 * steps + 15970 * outputs + 212 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2728000000 + 553500000 * waves + 345700000 * wave_steps + 2671000 * tiles + 267000 * tile_steps + 88770000 * steps + 3257 * outputs + 323 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3132000000 + 708200000 * waves + 355500000 * wave_steps + 57930 * tiles + 242800 * tile_steps + 49960000 * steps + 8172 * outputs + 276 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(806000000 + 478700000 * waves + 305000000 * wave_steps + 22080 * tiles + 55570 * tile_steps + 213800000 * steps + 3194 * outputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2878000000 + 1331000000 * waves + 338900000 * wave_steps + 7339000 * tiles + 103000 * tile_steps + 21750000 * steps + 93 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(1735000000 * waves + 333200000 * wave_steps + 7074000 * tiles + 208800 * tile_steps + 3546 * outputs + 376 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(1529000000 + 1465000000 * waves + 336900000 * wave_steps + 1783000 * tiles + 100400 * tile_steps + 68990000 * steps + 134 * outputs + 247 * inputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range m * n * batch upto 786432 {
              gemm.range m upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2519200000 + 266300000 * waves + 208500000 * wave_steps + 372600 * tiles + 321900 * tile_steps + 8622000 * steps + 1709 * outputs + 261 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2708200000 + 609400000 * waves + 430300000 * wave_steps + 205700 * tile_steps + 10430000 * steps + 402 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2489200000 + 337100000 * waves + 251500000 * wave_steps + 2630000 * tiles + 99590 * tile_steps + 69180000 * steps + 844 * outputs + 400 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(2807200000 + 637700000 * waves + 330100000 * wave_steps + 3537000 * tiles + 383600 * tile_steps + 55540000 * steps + 167 * inputs)
                  @skinny_16x16x128_in16_la4_lb4 slots 132 cost(4728200000 + 42000000 * waves + 278300000 * wave_steps + 249500 * tiles + 469100 * tile_steps + 274900000 * steps + 2664 * outputs + 426 * inputs)
                  @skinny_4x16x256 slots 132 cost(21130000 * waves + 388000000 * wave_steps + 160800 * tiles + 98030 * tile_steps + 3944000000 * steps + 4857 * outputs + 526 * inputs)
                }
              } otherwise {
                gemm.range k upto 128 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(649200000 * waves + 253900000 * wave_steps + 938600 * tiles + 86400 * tile_steps + 200400000 * steps + 557 * outputs + 355 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(154000000 + 600700000 * waves + 399700000 * wave_steps + 603000 * tiles + 422600 * tile_steps + 183100000 * steps + 890 * outputs + 226 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(472000000 + 909100000 * waves + 413700000 * wave_steps + 1964 * tiles + 91240000 * steps)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(547000000 + 274300000 * waves + 308400000 * wave_steps + 314800 * tiles + 95170 * tile_steps + 11060000 * steps + 960 * outputs + 239 * inputs)
                    @tiled_64x16x32_sl2 slots 132 cost(606000000 + 213100000 * waves + 415600000 * wave_steps + 740000 * tiles + 182600 * tile_steps + 496200000 * steps + 1231 * outputs + 130 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(970000000 + 424100000 * waves + 208300000 * wave_steps + 940300 * tiles + 76450 * tile_steps + 27100000 * steps + 2321 * outputs + 238 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(838000000 * waves + 362900000 * wave_steps + 637200 * tiles + 236000 * tile_steps + 70730000 * steps + 1249 * outputs + 285 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(951000000 + 348400000 * waves + 253700000 * wave_steps + 1721000 * tiles + 40050 * tile_steps + 75090000 * steps + 356 * outputs + 294 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(543000000 + 803700000 * waves + 342500000 * wave_steps + 242900 * tiles + 64010 * tile_steps + 185600000 * steps + 149 * outputs + 221 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(884000000 + 859900000 * waves + 336300000 * wave_steps + 254900 * tiles + 62470 * tile_steps + 67940000 * steps)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2873000000 + 1017000000 * waves + 289500000 * wave_steps + 2147000 * tiles + 3351 * outputs + 40 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2994000000 + 944700000 * waves + 259100000 * wave_steps + 564200 * tiles + 99640 * tile_steps + 170600000 * steps + 1658 * outputs + 272 * inputs)
                    @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(846000000 + 418600000 * waves + 240300000 * wave_steps + 84870 * tiles + 17130 * tile_steps + 55200000 * steps + 963 * outputs + 607 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range k upto 128 {
                gemm.range batch upto 1 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(372800000 * waves + 231800000 * wave_steps + 1300000 * tiles + 47470 * tile_steps + 73280000 * steps + 76 * outputs + 35 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(290000000 + 730100000 * waves + 271000000 * wave_steps + 185700 * tiles + 57110 * tile_steps + 33240000 * steps)
                  }
                } otherwise {
                  gemm.range k upto 48 {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(929000000 + 441500000 * waves + 428900000 * wave_steps + 651500 * tiles + 209500 * tile_steps + 6241000 * steps + 514 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(534700000 * waves + 208500000 * wave_steps + 78000 * tiles + 470100 * tile_steps + 240500000 * steps + 112 * outputs + 1034 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(85000000 + 348600000 * waves + 438800000 * wave_steps + 44510 * tiles + 247100 * tile_steps + 917300000 * steps + 253 * outputs + 329 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(317000000 + 668300000 * waves + 313600000 * wave_steps + 610900 * tiles + 171700 * tile_steps + 43280000 * steps + 499 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1044000000 + 187800000 * waves + 276700000 * wave_steps + 145200 * tiles + 118500 * tile_steps + 385200000 * steps + 500 * outputs + 323 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(1002000000 + 177100000 * waves + 353600000 * wave_steps + 147100 * tiles + 116000 * tile_steps + 578000000 * steps + 661 * outputs + 389 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4258340000 + 165600000 * waves + 406600000 * wave_steps + 1758000 * tiles + 63430 * tile_steps + 327400000 * steps + 687 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3964340000 + 314000000 * waves + 219800000 * wave_steps + 2594000 * tiles + 181600 * tile_steps + 18580000 * steps + 246 * outputs + 284 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3825340000 + 343300000 * waves + 381500000 * wave_steps + 461600 * tiles + 280000 * tile_steps + 236500000 * steps + 242 * outputs + 401 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(3729340000 + 851700000 * waves + 253500000 * wave_steps + 442800 * tiles + 266400 * tile_steps + 123500000 * steps + 244 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(4915000 * waves + 4915000 * wave_steps + 934300 * tiles + 37250 * tile_steps + 41090000000 * steps + 2326 * outputs + 855 * inputs)
                      @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(4061340000 + 306000000 * waves + 247300000 * wave_steps + 199200 * tiles + 68960 * tile_steps + 470600000 * steps + 255 * outputs + 203 * inputs)
                      @tiled_64x16x32_sl2 slots 132 cost(3776340000 + 223800000 * waves + 338400000 * wave_steps + 265900 * tiles + 693500000 * steps + 803 * outputs + 294 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(559400000 * waves + 331900000 * wave_steps + 504000 * tiles + 109500 * tile_steps + 94380000 * steps + 1923 * outputs + 212 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(763000000 + 460600000 * waves + 245600000 * wave_steps + 362800 * tiles + 47090 * tile_steps + 70500000 * steps + 704 * outputs + 128 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(69000000 + 539600000 * waves + 332600000 * wave_steps + 228500 * tiles + 64180 * tile_steps + 205500000 * steps + 1290 * outputs + 113 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(4000000 + 934300000 * waves + 302200000 * wave_steps + 841600 * tiles + 23280 * tile_steps + 113900000 * steps)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2007000000 + 878700000 * waves + 303400000 * wave_steps + 664600 * tiles + 34370 * tile_steps + 21110000 * steps + 1177 * outputs + 73 * inputs)
                  @skinny_4x16x256 slots 132 cost(525000000 + 3652000 * waves + 1965000 * wave_steps + 27670 * tiles + 3742000 * tile_steps + 5517000000 * steps + 7617 * outputs + 65 * inputs)
                  @tiled_64x16x32_la4_lb4_sl2 slots 132 cost(1792000000 + 165100000 * waves + 205000000 * wave_steps + 413000 * tiles + 486000 * tile_steps + 160100000 * steps + 1678 * outputs + 39 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 256 {
              gemm.range n upto 24 {
                gemm.cheapest {
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(166400000 + 1201000000 * waves + 347900000 * wave_steps + 7175000 * tiles + 401200 * tile_steps + 376200000 * steps + 17740 * outputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(23100900000 + 686600000 * waves + 235300000 * wave_steps + 1853000 * tiles + 102900 * tile_steps + 9838 * steps + 57380 * outputs + 538 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2526000000 * waves + 356600000 * wave_steps + 19240000 * tiles + 309700 * tile_steps + 155400000 * steps + 183 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(16970900000 + 109600000 * waves + 415800000 * wave_steps + 831600 * tiles + 60340 * tile_steps + 161700000 * steps + 52170 * outputs + 154 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(4681900000 + 169900000 * waves + 3428000 * wave_steps + 1295000 * tiles + 1891000 * tile_steps + 624700000 * steps + 28120 * outputs + 231 * inputs)
                  @skinny_16x8x256_in8_la4_lb4 slots 132 cost(7322900000 + 296800000 * waves + 15110000 * wave_steps + 2382000 * tiles + 2656000 * tile_steps + 575100000 * steps + 32120 * outputs + 222 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(3407900000 + 808000000 * waves + 188300000 * wave_steps + 7785000 * tiles + 696600 * tile_steps + 25370000 * steps + 21650 * outputs + 72 * inputs)
                  @tiled_64x16x32_sl2 slots 132 cost(10970900000 + 327100000 * wave_steps + 16680 * tile_steps + 296000000 * steps + 267400 * outputs + 72 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 393216 {
                  gemm.cheapest {
                    @mma_32x32x64_sl4_st3_la1_lb1 slots 132 cost(3524230000 + 667900000 * waves + 426200000 * wave_steps + 918100 * tiles + 223800 * tile_steps + 35040000 * steps + 4206 * outputs + 464 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(8192230000 + 798300000 * waves + 336800000 * wave_steps + 6723 * tile_steps + 154800000 * steps + 883 * outputs + 534 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6979230000 + 582800000 * waves + 366400000 * wave_steps + 2166000 * tiles + 77820 * tile_steps + 57670000 * steps + 4118 * outputs + 213 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(635100000 * waves + 337700000 * wave_steps + 4758000 * tiles + 294300 * tile_steps + 11780000 * steps + 27706 * outputs + 203 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6625230000 + 594400000 * waves + 279900000 * wave_steps + 34280 * tile_steps + 177000000 * steps + 3841 * outputs + 426 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4508230000 + 1325000000 * waves + 355400000 * wave_steps + 6180000 * tiles + 140000 * tile_steps + 37520000 * steps)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3803230000 + 1054000000 * waves + 339600000 * wave_steps + 1781000 * tiles + 141500 * tile_steps + 10056 * outputs + 48 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5453230000 + 892600000 * waves + 274800000 * wave_steps + 3971000 * tiles + 517500 * tile_steps + 80070000 * steps + 2291 * outputs + 54 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(6400000000 + 1170000000 * waves + 366900000 * wave_steps + 838400 * tiles + 74460 * tile_steps + 25870000 * steps + 6888 * outputs + 184 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6228000000 + 498400000 * waves + 303800000 * wave_steps + 2585000 * tiles + 349300 * tile_steps + 156800000 * steps + 14760 * outputs + 233 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7055000000 + 2287000000 * waves + 374700000 * wave_steps + 968900 * tiles + 96150 * tile_steps + 57420000 * steps + 113 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(7557000000 + 3112000000 * waves + 302100000 * wave_steps + 1650000 * tiles + 341700 * tile_steps + 52170000 * steps + 846 * outputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6378000000 + 1177000000 * waves + 326900000 * wave_steps + 2623000 * tiles + 85750 * tile_steps + 183100000 * steps + 3008 * outputs + 50 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3760000000 + 1471000000 * waves + 321700000 * wave_steps + 7443000 * tiles + 59060 * tile_steps + 34430000 * steps + 3610 * outputs + 115 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(80290000 + 1513000000 * waves + 304300000 * wave_steps + 8425000 * tiles + 38060 * tile_steps + 145800000 * steps + 4606 * outputs + 154 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(950700000 * waves + 297200000 * wave_steps + 7517000 * tiles + 8775 * tile_steps + 77920000 * steps + 18790 * outputs + 234 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range batch upto 1 {
                gemm.range m * n * batch upto 786432 {
                  gemm.range k upto 3072 {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(1783850000 + 826100000 * waves + 386400000 * wave_steps + 3461000 * tiles + 404000 * tile_steps + 6247 * outputs + 217 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(4909850000 + 1655000000 * waves + 352900000 * wave_steps + 4011000 * tiles + 76210 * tile_steps + 48690000 * steps + 2449 * outputs + 28 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6108850000 + 792000000 * waves + 218900000 * wave_steps + 225600 * tiles + 103200000 * steps + 991 * outputs + 203 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(919700000 * waves + 279600000 * wave_steps + 118000 * tiles + 252800 * tile_steps + 136200000 * steps + 155 * outputs + 876 * inputs)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(5159850000 + 2513000000 * waves + 265700000 * wave_steps + 419600 * tiles + 445 * tile_steps + 125400000 * steps + 2633 * outputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(4206850000 + 1605000000 * waves + 346800000 * wave_steps + 41950 * tile_steps + 16530000 * steps + 158 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3896850000 + 1081000000 * waves + 318200000 * wave_steps + 647500 * tiles + 108100 * tile_steps + 69970000 * steps + 3024 * outputs + 273 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6991850000 + 1208000000 * waves + 283300000 * wave_steps + 1690000 * tiles + 19580 * tile_steps + 175600000 * steps + 921 * outputs + 263 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(933600000 + 550700000 * waves + 306500000 * wave_steps + 4697000 * tiles + 873900 * tile_steps + 97170 * steps + 42890 * outputs + 279 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(5286000000 * waves + 349400000 * wave_steps + 9029000 * tiles + 19610 * tile_steps + 123300000 * steps + 203 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1599000000 + 5088000000 * waves + 233000000 * wave_steps + 495500 * tiles + 24160 * tile_steps + 129600000 * steps + 823 * outputs + 181 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(9239000000 + 1011000000 * waves + 351900000 * wave_steps + 5770000 * tiles + 23370 * tile_steps + 5534000 * steps + 11640 * outputs + 441 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6908000000 + 1397000000 * waves + 337900000 * wave_steps + 113500 * tile_steps + 140200000 * steps)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(4249000000 + 2818000000 * waves + 337900000 * wave_steps + 9512 * tile_steps + 24800000 * steps + 7638 * outputs + 238 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(6702000000 + 2248000000 * waves + 313100000 * wave_steps + 4029000 * tiles + 19780 * tile_steps + 59360000 * steps + 11010 * outputs + 398 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5798000000 + 1414000000 * waves + 318500000 * wave_steps + 5726000 * tiles + 134300 * tile_steps + 41610000 * steps + 2554 * outputs + 390 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(156100000 + 123800000 * waves + 34360000 * wave_steps + 255600 * tiles + 8038 * tile_steps + 7513000 * steps + 132 * outputs + 3 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(225000000 + 59480000 * waves + 23330000 * wave_steps + 242600 * tiles + 16840 * tile_steps + 10440000 * steps + 171 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(672800000 + 173000000 * waves + 30610000 * wave_steps + 143300 * tiles + 650 * tile_steps + 2610000 * steps + 48 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(425400000 + 108200000 * waves + 30310000 * wave_steps + 151600 * tiles + 750 * tile_steps + 12860000 * steps + 178 * outputs + 47 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(474800000 + 100500000 * waves + 29990000 * wave_steps + 111400 * tiles + 1973 * tile_steps + 12600000 * steps + 311 * outputs + 46 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(254200000 + 92330000 * waves + 28360000 * wave_steps + 284000 * tiles + 4960 * tile_steps + 25010000 * steps + 444 * outputs + 33 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(126600000 * waves + 28310000 * wave_steps + 477500 * tiles + 4824 * tile_steps + 4184000 * steps + 1180 * outputs + 45 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(10730000000 + 601700000 * waves + 324500000 * wave_steps + 3207000 * tiles + 263900 * tile_steps + 39980000 * steps + 1845 * outputs + 279 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(7327000000 + 2133000000 * waves + 226500000 * wave_steps + 866500 * tiles + 282900 * tile_steps + 63020000 * steps)
                  @mma_64x64x16_la1_lb1 slots 132 cost(1635000000 + 2195000000 * waves + 277300000 * wave_steps + 8066000 * tiles + 210400 * tile_steps + 121300000 * steps + 737 * outputs + 441 * inputs)
                  @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3341000000 + 991900000 * waves + 291200000 * wave_steps + 1990000 * tiles + 10760 * tile_steps + 195000000 * steps + 12630 * outputs + 263 * inputs)
                  @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(6733000000 + 1217000000 * waves + 287400000 * wave_steps + 3846000 * tiles + 20360 * tile_steps + 77140000 * steps + 17010 * outputs + 201 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(463400000 + 61470000 * waves + 233400000 * wave_steps + 466400 * tiles + 50080 * tile_steps + 4155000000 * steps + 29280 * outputs + 551 * inputs)
                  @skinny_4x16x256 slots 132 cost(63840000 * waves + 212100000 * wave_steps + 485600 * tiles + 2219000 * tile_steps + 3983000000 * steps + 258 * inputs)
                  @skinny_4x16x256_la4_lb4 slots 132 cost(1439000000 + 139500000 * waves + 6545000 * wave_steps + 1061000 * tiles + 2112000 * tile_steps + 30060 * outputs + 294 * inputs)
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f32_TT version 1 problem <f32, f32, f32, TT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x64x32_sl2_st3_la1_lb1 tile [32, 64, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_32x32x32_wm16_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x256_la4_lb4 tile [16, 4, 256] requires (k mod 4 == 0 and n mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 4}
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
    gemm.solution @skinny_4x16x256_la4 tile [4, 16, 256] requires (k mod 4 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 4, item_n = 4, load_a = 4, load_b = 1}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.solution @tiled_64x16x32_sk64_f1_la4_lb4_sl2 tile [64, 16, 32] split_k 64 requires (k mod 4 == 0 and n mod 4 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 512) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 4, load_b = 4, local_buffers = 2, registers = 0, slices = 2, vector_width = 4}
    gemm.selector {
      gemm.exact {
        [16, 564, 4204] -> @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8
        [62, 5642, 3715] -> @mma_64x64x16_sk8_f1_la1_lb1
        [93, 2313, 4690] -> @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1
        [217, 1844, 3732] -> @mma_64x64x16_sk2_f1_la1_lb1
        [542, 3758, 7119] -> @mma_64x64x16_sk3_f1_la1_lb1
        [544, 66, 2689] -> @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1
        [968, 40, 2260] -> @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1
        [1048, 3715, 1097] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [1075, 3973, 9684] -> @mma_64x64x16_sk4_f1_la1_lb1
        [1152, 256, 5152] -> @mma_64x64x16_sk3_f1_la1_lb1
        [1691, 5691, 4992] -> @mma_64x64x16_sk2_f1_la1_lb1
        [2092, 2704, 6432] -> @mma_64x64x16_sk2_f1_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 1536 {
          gemm.range n mod 4 upto 0 {
            gemm.range m * n * batch upto 1536 {
              gemm.cheapest {
                @skinny_1x16x256_im1_lb4 slots 132 cost(18650000 * waves + 29860000 * wave_steps + 317300 * tiles + 46020 * tile_steps + 38680000 * steps + 464 * inputs)
                @skinny_4x16x256_la4_lb4 slots 132 cost(63100000 + 12180000 * waves + 62510000 * wave_steps + 10300 * tile_steps + 20850000 * steps + 7907 * outputs + 168 * inputs)
                @skinny_4x1x1024_in1_la4 slots 132 cost(87400000 + 29960000 * waves + 6271000 * wave_steps + 331600 * tiles + 65810000 * steps + 41897 * outputs)
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.range k upto 384 {
                  gemm.range n upto 32 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(10090000 * waves + 35580000 * wave_steps + 408500 * tiles + 315800 * tile_steps + 29350000 * steps + 363 * inputs)
                      @skinny_16x4x256_la4_lb4 slots 132 cost(9500000 + 16040000 * waves + 35060000 * wave_steps + 72040 * tiles + 402600 * tile_steps + 79940000 * steps + 879 * outputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(11000000 + 11530000 * waves + 20240000 * wave_steps + 167400 * tiles + 176200 * tile_steps + 43420000 * steps + 1854 * outputs + 103 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(21500000 + 39600000 * waves + 20160000 * wave_steps + 806300 * tiles + 236500 * tile_steps + 25490000 * steps + 117 * outputs + 85 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(137400000 + 53820000 * waves + 45200000 * wave_steps + 16670 * tiles + 42150000 * steps + 1577 * outputs + 33 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(19770000 * waves + 47290000 * wave_steps + 175400 * tile_steps + 17540000 * steps + 3006 * outputs + 798 * inputs)
                      @skinny_4x16x256_la4_lb4 slots 132 cost(8400000 + 1321000 * waves + 26460000 * wave_steps + 98000 * tiles + 227600 * tile_steps + 55400000 * steps + 3109 * outputs + 494 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(79100000 + 27170000 * waves + 42790000 * wave_steps + 407800 * tiles + 21750000 * steps)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x4x256_la4_lb4 slots 132 cost(836000000 + 363000000 * waves + 271300000 * wave_steps + 2092000 * tiles + 2433000 * tile_steps + 274900000 * steps + 36160 * outputs + 154 * inputs)
                    @skinny_4x16x256_la4_lb4 slots 132 cost(92120 * waves + 290300000 * wave_steps + 202 * tiles + 1514000 * tile_steps + 372300000 * steps + 98520 * outputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1789000000 + 684500000 * waves + 285400000 * wave_steps + 1316000 * tiles + 455200 * tile_steps + 214600000 * steps + 566 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1986000000 + 485900000 * waves + 290700000 * wave_steps + 1768000 * tiles + 963100 * tile_steps + 84890000 * steps + 17090 * outputs + 536 * inputs)
                    @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2193000000 + 297000000 * waves + 274000000 * wave_steps + 2305000 * tiles + 54880 * tile_steps + 178700000 * steps + 58760 * outputs + 633 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(6000000 + 39270000 * waves + 35770000 * wave_steps + 276300 * tiles + 12570000 * steps + 1373 * outputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(243900000 + 49170000 * waves + 55700000 * wave_steps + 129500 * tiles + 95550 * tile_steps + 52830000 * steps + 156 * inputs)
                  @skinny_1x16x256_im1_lb4 slots 132 cost(21200000 + 6364000 * waves + 24110000 * wave_steps + 32990 * tiles + 59890 * tile_steps + 45550000 * steps + 8293 * outputs + 132 * inputs)
                  @skinny_4x16x256_lb4 slots 132 cost(6365000 * waves + 33170000 * wave_steps + 12040 * tiles + 164300 * tile_steps + 72680000 * steps + 4848 * outputs + 121 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range n upto 6 {
              gemm.range n upto 3 {
                gemm.range k mod 4 upto 0 {
                  gemm.range k upto 384 {
                    gemm.cheapest {
                      @skinny_16x2x256_in2_la4 slots 132 cost(55300000 + 10690000 * waves + 28590000 * wave_steps + 442 * tiles + 239300 * tile_steps + 62790000 * steps + 2339 * outputs + 148 * inputs)
                      @skinny_1x16x256_im1 slots 132 cost(528900 * waves + 13160000 * wave_steps + 194100 * tiles + 308700 * tile_steps + 39640000 * steps + 1222 * inputs)
                      @skinny_4x16x256_la4 slots 132 cost(4100000 + 12290000 * waves + 41400000 * wave_steps + 9064 * tiles + 225800 * tile_steps + 30650000 * steps + 671 * outputs + 722 * inputs)
                      @skinny_4x1x1024_in1_la4 slots 132 cost(60700000 + 11300000 * waves + 175400 * tiles + 145600 * tile_steps + 16940000 * steps + 40670 * outputs)
                      @tiled_64x16x32_la4_sl2 slots 132 cost(67600000 + 57040000 * waves + 36750000 * wave_steps + 65930 * tiles + 255600 * tile_steps + 32710000 * steps + 1038 * outputs + 139 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @skinny_16x2x256_in2_la4 slots 132 cost(692000000 + 8141000 * waves + 202800000 * wave_steps + 925400 * tile_steps + 328400000 * steps + 248 * inputs)
                      @skinny_4x1x1024_in1_la4 slots 132 cost(25180000 * waves + 123600000 * wave_steps + 311900 * tiles + 1348000 * tile_steps + 5825000 * steps + 60232 * outputs + 277 * inputs)
                      @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2355000000 + 266600000 * waves + 152100000 * wave_steps + 2010000 * tiles + 54960 * tile_steps + 259500000 * steps + 88412 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(31800000 + 28430000 * waves + 40930000 * wave_steps + 279700 * tiles + 1416 * tile_steps + 8973000 * steps + 5739 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(49000000 + 48430000 * waves + 45100000 * wave_steps + 1882 * tiles + 202800 * tile_steps + 24080000 * steps + 4686 * outputs + 2 * inputs)
                    @skinny_16x1x256_in1 slots 132 cost(57400000 + 26880000 * wave_steps + 251600 * tile_steps + 50860000 * steps + 80 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(9681000 * waves + 29420000 * wave_steps + 155800 * tiles + 137100 * tile_steps + 2288000 * steps + 46250 * outputs + 331 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(574000000 + 83720000 * waves + 286300000 * wave_steps + 138400000 * steps + 25650 * outputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(1547000000 + 56970000 * waves + 158900000 * wave_steps + 230700 * tiles + 75050 * tile_steps + 340700000 * steps + 5681 * outputs + 1274 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(265800000 * wave_steps + 1561000 * tiles + 1181000 * tile_steps + 223500000 * steps + 374600 * outputs)
                  @skinny_4x16x256 slots 132 cost(515000000 + 111400000 * waves + 194900000 * wave_steps + 680400 * tile_steps + 443500000 * steps + 3446 * inputs)
                  @skinny_4x16x256_la4 slots 132 cost(730000000 + 72960000 * waves + 292200000 * wave_steps + 428900 * tiles + 366000 * tile_steps + 78270000 * steps + 875 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1492000000 + 385600000 * waves + 46500000 * wave_steps + 673700 * tiles + 673700 * tile_steps + 470800 * outputs + 3110 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(3029000000 + 237300000 * waves + 145800000 * wave_steps + 190900 * tiles + 77460 * tile_steps + 433100000 * steps + 19500 * outputs + 528 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 96 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2978000 * waves + 4402000 * wave_steps + 26170 * tile_steps + 4264000 * steps + 32 * outputs + 8 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(5900000 + 4494000 * waves + 4388000 * wave_steps + 418 * tiles + 14360 * tile_steps + 3108000 * steps + 44 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(9270000 + 1416 * waves + 1416 * wave_steps + 22300 * tiles + 11680 * tile_steps + 1390000 * steps + 2685 * outputs)
                  @skinny_4x16x256_la4 slots 132 cost(11470000 + 1728000 * waves + 1508000 * wave_steps + 27980 * tiles + 2888 * tile_steps + 454500 * steps + 222 * outputs + 41 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 6144 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(214400000 + 24040000 * waves + 33040000 * wave_steps + 405300 * tiles + 410700 * tile_steps + 95660000 * steps + 7803 * outputs + 134 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(11410000 * waves + 13280000 * wave_steps + 244600 * tiles + 272500 * tile_steps + 57960000 * steps + 20970 * outputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(157300000 + 9842000 * waves + 9842000 * wave_steps + 260500 * tiles + 64930 * tile_steps + 17760000 * steps + 80030 * outputs + 60 * inputs)
                    @skinny_4x16x256 slots 132 cost(9200000 + 65700000 * waves + 12660000 * wave_steps + 401500 * tiles + 197100 * tile_steps + 73070000 * steps + 4061 * outputs + 197 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(4100000 + 63850000 * waves + 17810000 * wave_steps + 48790 * tiles + 136000 * tile_steps + 46420000 * steps + 199 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(204100000 + 40600000 * waves + 10750000 * wave_steps + 96230 * tiles + 93690 * tile_steps + 25250000 * steps + 2655 * outputs + 253 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(47400000 + 4551000 * waves + 13740000 * wave_steps + 30620 * tiles + 227600 * tile_steps + 43610000 * steps + 6341 * outputs + 34 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(66100000 + 95250000 * waves + 22920000 * wave_steps + 278900 * tiles + 56610 * tile_steps + 7434000 * steps + 74 * outputs + 33 * inputs)
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(76000000 + 62560000 * waves + 31500000 * wave_steps + 223600 * tiles + 109700 * tile_steps + 33060000 * steps + 13960 * outputs + 220 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(289600000 + 80350000 * waves + 41400000 * wave_steps + 277800 * tiles + 24660 * tile_steps + 28800000 * steps + 34 * inputs)
                    @skinny_4x16x256 slots 132 cost(35400000 + 9194000 * waves + 33150000 * wave_steps + 83470 * tiles + 206300 * tile_steps + 55190000 * steps + 3258 * outputs + 58 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(10380000 * waves + 16110000 * wave_steps + 57740 * tiles + 264000 * tile_steps + 59500000 * steps + 4720 * outputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(242700000 + 5338000 * waves + 20990000 * wave_steps + 53530 * tiles + 132900 * tile_steps + 71470000 * steps + 8386 * outputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n mod 4 upto 0 {
            gemm.range k upto 8192 {
              gemm.range m * n * batch upto 6144 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3976000000 + 400100000 * waves + 299500000 * wave_steps + 4730000 * tiles + 829200 * tile_steps + 358500000 * steps + 160400 * outputs + 272 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(665900000 * waves + 349000000 * wave_steps + 7103000 * tiles + 1293000 * tile_steps + 387200000 * steps + 37590 * outputs + 120 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1582000000 + 282500000 * waves + 137200000 * wave_steps + 580600 * tiles + 2793000 * tile_steps + 410100000 * steps + 275600 * outputs + 303 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1848000000 + 78590000 * waves + 380700000 * wave_steps + 651200 * tiles + 653800 * tile_steps + 517600000 * steps + 842500 * outputs + 1165 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(315000000 + 6983000 * waves + 249000000 * wave_steps + 473500 * tiles + 2489000 * tile_steps + 199100000 * steps + 115200 * outputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(1979000000 + 524000000 * waves + 332100000 * wave_steps + 4003000 * tiles + 209900 * tile_steps + 105200000 * steps + 371 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4341000000 + 462900000 * waves + 407400000 * wave_steps + 5712000 * tiles + 11080 * outputs + 468 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3951000000 + 366200000 * waves + 331600000 * wave_steps + 2614000 * tiles + 916700 * tile_steps + 208900000 * steps + 56210 * outputs + 76 * inputs)
                  @skinny_16x4x256_la4_lb4 slots 132 cost(347400000 * wave_steps + 457200 * tiles + 1295000 * tile_steps + 422300000 * steps + 5855 * outputs)
                  @skinny_4x16x256_lb4 slots 132 cost(1036000000 + 317100000 * waves + 362000000 * wave_steps + 1436000 * tiles + 496200 * tile_steps + 369100000 * steps + 35540 * outputs + 129 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1702000000 + 598700000 * waves + 228100000 * wave_steps + 2036000 * tiles + 500200 * tile_steps + 209500000 * steps + 144 * inputs)
                  @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(1190000000 + 314500000 * waves + 245500000 * wave_steps + 95040 * tiles + 783200 * tile_steps + 200700000 * steps + 38740 * outputs + 158 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2014000000 + 565600000 * waves + 282600000 * wave_steps + 3764000 * tiles + 503200 * tile_steps + 20150000 * steps + 22170 * outputs + 195 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1536 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4927400000 + 1161000000 * waves + 269100000 * wave_steps + 4352000 * tiles + 499500 * tile_steps + 271700000 * steps + 253500 * outputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1925400000 + 202700000 * waves + 190900000 * wave_steps + 3181000 * tiles + 2500000 * tile_steps + 52750 * steps + 952 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(1671400000 + 55930000 * waves + 100200000 * wave_steps + 1367000 * tiles + 3102000 * tile_steps + 513400000 * steps + 229 * inputs)
                  @skinny_1x16x256_sk8_f1_im1 slots 132 cost(547700000 * waves + 325100000 * wave_steps + 7418000 * tiles + 568800 * tile_steps + 293800000 * steps + 9713000 * outputs + 220 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(2750400000 + 761400000 * waves + 284300000 * wave_steps + 2097000 * tiles + 490700 * tile_steps + 464700000 * steps + 2935000 * outputs + 483 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(8460400000 + 1440000000 * waves + 89780000 * wave_steps + 4870000 * tiles + 199600 * tile_steps + 440800000 * steps + 631900 * outputs + 591 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4372600000 + 750400000 * waves + 315800000 * wave_steps + 11820000 * tiles + 553800 * tile_steps + 277000000 * steps + 428 * inputs)
                  @skinny_16x4x256_sk16_f1_la4_lb4 slots 132 cost(4868600000 + 355200000 * waves + 37120000 * wave_steps + 2871000 * tiles + 3581000 * tile_steps + 21210000 * steps + 1025902 * outputs)
                  @skinny_4x16x256_lb4 slots 132 cost(2764600000 + 1315000000 * waves + 391700000 * wave_steps + 16800000 * tiles + 176000 * tile_steps + 325600000 * steps + 1070902 * outputs + 276 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(549600000 * waves + 52100000 * wave_steps + 5389000 * tiles + 4329000 * tile_steps + 662800000 * steps + 1862902 * outputs + 390 * inputs)
                  @tiled_32x16x64_sk8_f1_in8_la4_lb4_sl8 slots 132 cost(2160600000 + 195500000 * waves + 209700000 * wave_steps + 2034000 * tiles + 536400 * tile_steps + 293000000 * steps + 144502 * outputs + 370 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(6261600000 + 1024000000 * waves + 207600000 * wave_steps + 3586000 * tiles + 50750 * tile_steps + 262000000 * steps + 8413 * outputs + 324 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_lb4_sl2 slots 132 cost(1694600000 + 1219000000 * waves + 227100000 * wave_steps + 5601000 * tiles + 148600 * tile_steps + 137800000 * steps + 421802 * outputs + 230 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 2048 {
              gemm.range m * n * batch upto 1024 {
                gemm.range m * n * batch upto 512 {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(2787000000 + 229500000 * waves + 282500000 * wave_steps + 1435000 * tile_steps + 211200000 * steps + 4225095 * outputs + 72 * inputs)
                    @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(2084000000 + 1428000 * waves + 123100000 * wave_steps + 2276000 * tiles + 603700 * tile_steps + 499500000 * steps + 1344095 * outputs + 436 * inputs)
                    @skinny_1x16x256_sk8_f1_im1 slots 132 cost(1522000000 + 359300000 * waves + 150200000 * wave_steps + 1903000 * tiles + 1322000 * tile_steps + 384200000 * steps + 1978095 * outputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(1989000000 + 458200000 * waves + 359800000 * wave_steps + 7201000 * tiles + 651800 * tile_steps + 517200000 * steps + 309 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(129100000 * waves + 148400000 * wave_steps + 3978000 * tiles + 2772000 * tile_steps + 343800000 * steps + 1122095 * outputs + 381 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x256_sk16_f1_in1 slots 132 cost(1974000000 + 23300000 * waves + 370700000 * wave_steps + 199100 * tiles + 279100 * tile_steps + 285100000 * steps + 347200 * outputs + 166 * inputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(372700000 * waves + 236400000 * wave_steps + 3638000 * tiles + 2062000 * tile_steps + 372900000 * steps + 818900 * outputs + 367 * inputs)
                    @skinny_4x1x1024_in1_la4 slots 132 cost(59000000 + 131100000 * waves + 440500000 * wave_steps + 591500 * tiles + 69510 * tile_steps + 65340000 * steps + 72400 * outputs)
                    @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(4531000000 + 175100000 * waves + 2958000 * wave_steps + 2879000 * tiles + 1695000 * tile_steps + 349900000 * steps + 100 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4083000000 + 211700000 * waves + 281100000 * wave_steps + 6786000 * tiles + 318200 * tile_steps + 339800000 * steps + 741 * outputs + 92 * inputs)
                  @skinny_16x1x256_sk16_f1_in1 slots 132 cost(20630000 * waves + 9516000 * wave_steps + 157000 * tiles + 2930000 * tile_steps + 1513000000 * steps + 1298989 * outputs + 218 * inputs)
                  @skinny_16x1x256_sk16_f1_in1_la4 slots 132 cost(3948000000 + 149000000 * waves + 2027000 * wave_steps + 1276000 * tiles + 2192000 * tile_steps + 793600000 * steps + 1551989 * outputs + 210 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(3086000000 + 229100000 * waves + 9064000 * wave_steps + 92 * tiles + 2365000 * tile_steps + 631000000 * steps + 39 * inputs)
                  @skinny_1x16x256_im1 slots 132 cost(45000000 + 342800000 * waves + 203200000 * wave_steps + 770700 * tiles + 634200 * tile_steps + 387100000 * steps + 502089 * outputs + 177 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(855000000 + 124500000 * waves + 435800000 * wave_steps + 1392000 * tiles + 935600 * tile_steps + 256600000 * steps + 771289 * outputs + 153 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(37000000 + 204600000 * waves + 265900000 * wave_steps + 1273000 * tiles + 302100 * tile_steps + 426700000 * steps + 229989 * outputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(1383000000 + 156600000 * wave_steps + 1141000 * tile_steps + 3657989 * outputs + 218 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 3 {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4219200000 + 359500000 * waves + 359600000 * wave_steps + 1040000 * tiles + 1139000 * tile_steps + 105600000 * steps + 78830 * outputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7460200000 + 269300000 * wave_steps + 1004000 * tile_steps + 149600000 * steps + 54540 * outputs + 22 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(618400000 + 531600000 * waves + 324300000 * wave_steps + 1044000 * tiles + 1543000 * tile_steps + 188500000 * steps + 46390 * outputs + 51 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(235100000 * waves + 257700000 * wave_steps + 6325000 * tiles + 807800 * tile_steps + 472000000 * steps + 338 * inputs)
                  @skinny_16x2x256_sk4_f1_in2_la4 slots 132 cost(3054200000 + 149900000 * waves + 53420000 * wave_steps + 2218000 * tiles + 2566000 * tile_steps + 289700 * outputs + 407 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(1059200000 + 208700000 * waves + 306500000 * wave_steps + 264500 * tiles + 193500 * tile_steps + 113500000 * steps + 63840 * outputs + 355 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(5222200000 + 187700000 * waves + 154800000 * wave_steps + 4314000 * tiles + 1239000 * tile_steps + 55070000 * steps + 165300 * outputs + 35 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(3508200000 + 12320000 * waves + 47690000 * wave_steps + 2061000 * tiles + 1711000 * tile_steps + 418300000 * steps + 81 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3483965000 + 691700000 * waves + 369300000 * wave_steps + 4515000 * tiles + 1014000 * tile_steps + 62540000 * steps + 54018 * outputs + 65 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(6244965000 + 620000000 * waves + 389500000 * wave_steps + 1093000 * tiles + 389900 * tile_steps + 142400000 * steps + 192 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7358965000 + 454300000 * waves + 250500000 * wave_steps + 1023000 * tiles + 932700 * tile_steps + 253600000 * steps + 79018 * outputs)
                  @skinny_4x16x256 slots 132 cost(1975965000 + 256800000 * waves + 470700000 * wave_steps + 1378000 * tiles + 137800 * tile_steps + 374300000 * steps + 161548 * outputs + 369 * inputs)
                  @skinny_4x16x256_la4 slots 132 cost(133500000 * waves + 359400000 * wave_steps + 3472000 * tiles + 336200 * tile_steps + 388900000 * steps + 269448 * outputs + 393 * inputs)
                  @skinny_4x16x256_sk8_f1 slots 132 cost(1473965000 + 520500000 * wave_steps + 837 * tile_steps + 1149000000 * steps + 1074248 * outputs + 365 * inputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(6258965000 + 19070000 * waves + 111000000 * wave_steps + 1427000 * tiles + 1124000 * tile_steps + 209600000 * steps + 155248 * outputs + 133 * inputs)
                  @tiled_64x16x32_sk64_f1_la4_sl2 slots 132 cost(6767965000 + 106700000 * waves + 113600000 * wave_steps + 1819000 * tiles + 1201000 * tile_steps + 313648 * outputs + 257 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range n upto 32 {
            gemm.range n mod 4 upto 0 {
              gemm.range n upto 16 {
                gemm.range n upto 4 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(567000000 + 176200000 * waves + 194000000 * wave_steps + 2509000 * tiles + 686600 * tile_steps + 2267000 * steps + 6073 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3892000000 + 789600000 * waves + 285300000 * wave_steps + 146300 * tiles + 585800 * tile_steps + 174400000 * steps + 1609 * outputs + 165 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(3408000000 + 784600000 * waves + 323400000 * wave_steps + 3493000 * tiles + 7981 * tile_steps + 32240000 * steps + 189765 * outputs + 147 * inputs)
                    @skinny_16x4x256_la4_lb4 slots 132 cost(391000000 + 75560000 * waves + 219600000 * wave_steps + 1228000 * tiles + 145100 * tile_steps + 32280000 * steps + 8737 * outputs + 219 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(172200000 * waves + 220700000 * wave_steps + 8450 * tiles + 528300 * tile_steps + 282500000 * steps + 473 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(663000000 + 422500000 * waves + 185300000 * wave_steps + 2974000 * tiles + 599100 * tile_steps + 44800000 * steps + 4534 * outputs + 142 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4816000000 + 644700000 * waves + 270900000 * wave_steps + 831800 * tiles + 810900 * tile_steps + 374500000 * steps + 29930 * outputs + 17 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(205000000 + 607200000 * waves + 162800000 * wave_steps + 22540 * tiles + 1098000 * tile_steps + 196200000 * steps)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(1174000000 + 204800000 * waves + 188300000 * wave_steps + 114700 * tiles + 101700 * tile_steps + 80380000 * steps + 43070 * outputs + 597 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(455000000 + 404500000 * waves + 242300000 * wave_steps + 3053000 * tiles + 283400 * tile_steps + 19370 * outputs + 463 * inputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(521900000 * waves + 214600000 * wave_steps + 824200 * tiles + 100100 * tile_steps + 196800000 * steps + 6710 * outputs + 57 * inputs)
                    @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(4556000000 + 214800000 * waves + 248400000 * wave_steps + 3485000 * tiles + 8053 * tile_steps + 53050000 * steps + 49310 * outputs + 263 * inputs)
                    @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(2659000000 + 331000000 * waves + 149900000 * wave_steps + 659800 * tiles + 110300 * tile_steps + 350900000 * steps + 30470 * outputs + 300 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(464000000 * waves + 175600000 * wave_steps + 1413000 * tiles + 200900 * tile_steps + 103900000 * steps + 1588 * outputs + 516 * inputs)
                  @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(3890000000 + 510700000 * waves + 309800000 * wave_steps + 2670000 * tiles + 70900 * tile_steps + 3172000 * steps + 76008 * outputs + 476 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1305000000 + 538000000 * waves + 299500000 * wave_steps + 2464000 * tiles + 1299000 * tile_steps + 189700000 * steps + 26008 * outputs + 330 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(4181000000 + 837400000 * waves + 190900000 * wave_steps + 837800 * tiles + 758100 * tile_steps + 398600000 * steps + 3279 * outputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3804000000 + 1249000000 * waves + 266000000 * wave_steps + 622900 * tile_steps + 330100000 * steps + 100 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5199000000 + 1220000000 * waves + 253600000 * wave_steps + 6985000 * tiles + 214400 * tile_steps + 271300000 * steps + 12108 * outputs + 32 * inputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(172000000 + 156700000 * waves + 260000000 * wave_steps + 3780000 * tiles + 226400 * tile_steps + 115500000 * steps + 494 * outputs + 472 * inputs)
                  @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(839000000 + 328300000 * waves + 271700000 * wave_steps + 4403000 * tiles + 195300 * tile_steps + 21108 * outputs + 528 * inputs)
                }
              }
            } otherwise {
              gemm.range k mod 4 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3081000000 + 114500000 * waves + 168100000 * wave_steps + 6527000 * tiles + 939800 * tile_steps + 97930000 * steps + 29 * outputs + 375 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(4214000000 + 735700000 * waves + 367100000 * wave_steps + 2958000 * tiles + 325500 * tile_steps + 117500000 * steps + 39370 * outputs + 503 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(1238000000 + 81820000 * waves + 14030000 * wave_steps + 854500 * tiles + 3819000 * tile_steps + 268900000 * steps + 36860 * outputs + 103 * inputs)
                  @skinny_4x1x1024_in1_la4 slots 132 cost(394200000 * wave_steps + 136 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(2931000000 + 532400000 * waves + 277300000 * wave_steps + 89250 * tiles + 534600 * tile_steps + 186500000 * steps + 8354 * outputs)
                  @tiled_64x16x32_sk16_f1_la4_sl2 slots 132 cost(1276000000 + 490200000 * waves + 123100000 * wave_steps + 1997000 * tiles + 1140000 * tile_steps + 339900000 * steps + 76380 * outputs + 470 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(4798000000 + 335400000 * waves + 193800000 * wave_steps + 2650000 * tiles + 802400 * tile_steps + 258000000 * steps + 53 * outputs + 221 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(2771690000 + 358300000 * waves + 206700000 * wave_steps + 2483000 * tiles + 438400 * tile_steps + 114700000 * steps)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3425690000 + 698600000 * waves + 304400000 * wave_steps + 4843000 * tiles + 933300 * tile_steps + 35800000 * steps + 41012 * outputs + 269 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2896690000 + 274900000 * waves + 320100000 * wave_steps + 1905000 * tiles + 576400 * tile_steps + 261500000 * steps + 341 * outputs + 2627 * inputs)
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(7066690000 + 581800000 * waves + 311500000 * wave_steps + 251300 * tiles + 487900 * tile_steps + 47470000 * steps + 24452 * outputs + 191 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(6933690000 + 599800000 * waves + 296700000 * wave_steps + 4458000 * tiles + 648300 * tile_steps + 31900000 * steps + 10082 * outputs + 118 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(2946690000 + 454200000 * waves + 428300000 * wave_steps + 528300 * tiles + 1001000 * tile_steps + 262400000 * steps + 752 * outputs + 2039 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(39310000 * waves + 159300000 * wave_steps + 346100 * tiles + 3496000 * tile_steps + 333900000 * steps + 19542 * outputs + 158 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 768 {
              gemm.range k upto 384 {
                gemm.range k upto 96 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(20540000 * waves + 42070000 * wave_steps + 193400 * tiles + 102500 * tile_steps + 11790000 * steps + 437 * outputs + 21 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(97100000 + 36850000 * waves + 60310000 * wave_steps + 39700 * tiles + 117700 * tile_steps + 2204000 * steps + 146 * outputs + 142 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(37000000 + 41450000 * waves + 44610000 * wave_steps + 136300 * tiles + 108300 * tile_steps + 18490000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(460000000 + 738300000 * waves + 189900000 * wave_steps + 1605000 * tiles + 258300 * tile_steps + 98470000 * steps + 1301 * outputs + 28 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(1875000000 * waves + 264900000 * wave_steps + 784700 * tiles + 661300 * tile_steps + 131100000 * steps + 208 * inputs)
                    @skinny_4x16x256 slots 132 cost(1673000000 + 70390000 * waves + 204800000 * wave_steps + 634900 * tiles + 2513000 * tile_steps + 21337 * outputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(757000000 + 455600000 * waves + 244800000 * wave_steps + 1174000 * tiles + 340500 * tile_steps + 60210000 * steps + 907 * outputs + 331 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(814300000 * waves + 178500000 * wave_steps + 1622000 * tiles + 283000 * tile_steps + 112500000 * steps + 1189 * outputs + 226 * inputs)
                  @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3661000000 + 406500000 * waves + 395300000 * wave_steps + 4343000 * tiles + 178100 * tile_steps + 1780000 * steps + 2982 * outputs + 165 * inputs)
                  @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(1703000000 + 824000000 * waves + 334700000 * wave_steps + 3226000 * tiles + 1201000 * tile_steps + 175300000 * steps + 13890 * outputs + 660 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(866000000 + 666500000 * waves + 339700000 * wave_steps + 159900 * tile_steps + 106400000 * steps + 74 * outputs + 490 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3413000000 + 403200000 * waves + 259700000 * wave_steps + 8811000 * tiles + 356700 * tile_steps + 72670000 * steps + 1 * inputs)
                  @skinny_4x16x256 slots 132 cost(1641000000 + 25240000 * waves + 209500000 * wave_steps + 58290 * tiles + 3162000 * tile_steps + 494000000 * steps + 24100 * outputs)
                  @skinny_4x16x256_lb4 slots 132 cost(1554000000 + 45930000 * waves + 265800000 * wave_steps + 355400 * tiles + 1681000 * tile_steps + 206700000 * steps + 20870 * outputs)
                  @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(1344000000 + 189700000 * waves + 274000000 * wave_steps + 939200 * tiles + 714500 * tile_steps + 31200000 * steps + 1487 * outputs + 100 * inputs)
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 49152 {
                gemm.range n mod 4 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(4007700000 + 428500000 * waves + 399300000 * wave_steps + 6899000 * tiles + 551300 * tile_steps + 25940 * outputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3494700000 + 908700000 * waves + 367900000 * wave_steps + 2975000 * tiles + 871900 * tile_steps + 81430000 * steps + 30410 * outputs + 180 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(7313700000 + 1288000000 * waves + 274900000 * wave_steps + 3433 * tiles + 211100000 * steps + 14130 * outputs + 159 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(10860000 * waves + 592800000 * wave_steps + 114300 * tiles + 607100 * tile_steps + 102300000 * steps + 163 * inputs)
                    @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(3126700000 + 587900000 * waves + 296300000 * wave_steps + 55240000 * steps + 406 * inputs)
                    @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(4076700000 + 259200000 * waves + 296000000 * wave_steps + 6033 * tiles + 377600 * tile_steps + 12570000 * steps + 2159 * outputs + 322 * inputs)
                    @tiled_32x16x64_sk4_f1_in8_la4_lb4_sl8 slots 132 cost(3277700000 + 136500000 * waves + 250100000 * wave_steps + 861200 * tiles + 930700 * tile_steps + 54260000 * steps + 13040 * outputs + 312 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(2649000000 + 136700000 * waves + 437500000 * wave_steps + 4828000 * tiles + 241800 * tile_steps + 74001 * outputs + 331 * inputs)
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3990000000 + 425200 * waves + 404300000 * wave_steps + 192 * tiles + 483600 * tile_steps + 204600000 * steps + 1702 * outputs + 711 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3377000000 + 540900000 * waves + 362700000 * wave_steps + 3525000 * tiles + 1043000 * tile_steps + 47220000 * steps + 32811 * outputs + 229 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2901000000 + 2089000000 * waves + 433700000 * wave_steps + 16680000 * tiles + 450700 * tile_steps + 47420000 * steps + 36761 * outputs + 17 * inputs)
                    @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(6854000000 + 766900000 * waves + 262000000 * wave_steps + 1679000 * tiles + 249600 * tile_steps + 249200000 * steps + 20941 * outputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7103000000 + 1352000000 * waves + 270600000 * wave_steps + 3336000 * tiles + 91220000 * steps + 1396 * outputs + 920 * inputs)
                    @skinny_4x16x256 slots 132 cost(881000000 + 296800000 * waves + 755100000 * wave_steps + 2320000 * tiles + 237300 * tile_steps + 94120000 * steps + 47541 * outputs + 22 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(46280000 * waves + 566900000 * wave_steps + 92340 * tiles + 211800 * tile_steps + 359500000 * steps + 69 * inputs)
                  }
                }
              } otherwise {
                gemm.range m upto 48 {
                  gemm.range k upto 3072 {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1526850000 + 675000000 * waves + 201400000 * wave_steps + 1744000 * tiles + 311700 * tile_steps + 77630000 * steps + 12160 * outputs + 65 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(4357850000 + 720900000 * waves + 341700000 * wave_steps + 2013000 * tiles + 353300 * tile_steps + 9362 * outputs + 622 * inputs)
                      @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2807850000 + 1051000000 * waves + 361200000 * wave_steps + 2158000 * tiles + 139000 * tile_steps + 73450000 * steps + 8955 * outputs + 180 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(6208850000 + 422300000 * waves + 245600000 * wave_steps + 903 * tiles + 448400 * tile_steps + 114700000 * steps + 213 * outputs + 210 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(3904850000 + 1172000000 * waves + 302300000 * wave_steps + 64660 * tile_steps + 252000000 * steps + 369 * inputs)
                      @skinny_4x16x256 slots 132 cost(4880000 + 1191000 * waves + 289600000 * wave_steps + 10920 * tiles + 3425000 * tile_steps + 273900000 * steps + 159 * outputs + 20 * inputs)
                      @skinny_4x16x256_lb4 slots 132 cost(1731000 * waves + 15220000 * wave_steps + 13850 * tiles + 4515000 * tile_steps + 787500000 * steps + 4 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x64_sk16_f1_sl4_st3_la1_lb1 slots 132 cost(1220000000 * waves + 327300000 * wave_steps + 6664000 * tiles + 358200 * tile_steps + 408700000 * steps + 132891 * outputs + 422 * inputs)
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(4073000000 + 1927000000 * waves + 417100000 * wave_steps + 130 * tiles + 85430 * tile_steps + 103600000 * steps + 2834 * outputs + 613 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3568000000 + 585100000 * waves + 413700000 * wave_steps + 12390000 * tiles + 179600 * tile_steps + 43010000 * steps + 16111 * outputs + 543 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2832000000 + 934100000 * waves + 315700000 * wave_steps + 6675000 * tiles + 226200 * tile_steps + 169500 * steps + 44821 * outputs + 413 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(7105000000 + 1696000000 * waves + 268100000 * wave_steps + 10520000 * tiles + 232900 * tile_steps + 375 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(7322000000 + 516000000 * waves + 317000000 * wave_steps + 1696000 * tiles + 5528000 * steps + 44851 * outputs + 256 * inputs)
                      @skinny_4x16x256 slots 132 cost(7542000000 + 572300000 * waves + 38230000 * wave_steps + 4524000 * tiles + 5736000 * tile_steps + 433800000 * steps + 95991 * outputs)
                      @skinny_4x16x256_lb4 slots 132 cost(8195000000 + 560200000 * waves + 111500000 * wave_steps + 4148000 * tiles + 4155000 * tile_steps + 168800000 * steps + 109891 * outputs + 19 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 65536 {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(2150000000 + 1261000000 * waves + 428400000 * wave_steps + 287200 * tiles + 495600 * tile_steps + 209200000 * steps)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3874000000 + 868800000 * waves + 329400000 * wave_steps + 744600 * tiles + 983800 * tile_steps + 82590000 * steps + 12030 * outputs + 543 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3689000000 + 366100000 * waves + 363300000 * wave_steps + 3945 * tiles + 514000 * tile_steps + 201700000 * steps + 7604 * outputs + 1131 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(5625000000 + 493200000 * waves + 381400000 * wave_steps + 3619000 * tiles + 57950 * tile_steps + 25070000 * steps + 22000 * outputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3903000000 + 1359000000 * waves + 243300000 * wave_steps + 7693000 * tiles + 187200000 * steps + 26900 * outputs + 6 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(3310000000 + 703700000 * waves + 247100000 * wave_steps + 9834000 * tiles + 132700 * tile_steps + 185700000 * steps + 23800 * outputs + 733 * inputs)
                      @tiled_32x16x64_in8_la4_lb4_sl8 slots 132 cost(370200000 * waves + 323200000 * wave_steps + 458800 * tile_steps + 121100000 * steps + 320 * inputs)
                      @tiled_32x16x64_sk3_f1_in8_la4_lb4_sl8 slots 132 cost(666000000 + 756700000 * waves + 233700000 * wave_steps + 5029000 * tiles + 559200 * tile_steps + 25300 * outputs + 113 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(431500000 * waves + 203300000 * wave_steps + 890600 * tiles + 102100 * tile_steps + 89890000 * steps + 6615 * outputs + 463 * inputs)
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(3141000000 + 1008000000 * waves + 323700000 * wave_steps + 6116000 * tiles + 329700 * tile_steps + 109800000 * steps + 8057 * outputs + 388 * inputs)
                      @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(3955000000 + 630500000 * waves + 306400000 * wave_steps + 2438000 * tiles + 889000 * tile_steps + 75320000 * steps + 18010 * outputs + 63 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2728000000 + 905200000 * waves + 305400000 * wave_steps + 2947000 * tiles + 263500 * tile_steps + 168400000 * steps + 8515 * outputs + 294 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4474000000 + 729200000 * waves + 340200000 * wave_steps + 1325000 * tiles + 169900 * tile_steps + 95210000 * steps + 5921 * outputs + 84 * inputs)
                      @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(2102000000 + 1343000000 * waves + 358800000 * wave_steps + 2037000 * tiles + 216000 * tile_steps + 19660000 * steps + 231 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(3765000000 + 825000000 * waves + 281600000 * wave_steps + 6550000 * tiles + 289500 * tile_steps + 94850000 * steps + 8 * outputs + 87 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4132000000 + 1205000000 * waves + 328200000 * wave_steps + 115 * tiles + 132200 * tile_steps + 76680000 * steps + 27 * outputs)
                    }
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range n upto 256 {
            gemm.range n upto 32 {
              gemm.range k upto 1024 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(3778000000 + 301400000 * waves + 158100000 * wave_steps + 885300 * tiles + 722100 * tile_steps + 491800 * steps + 397 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5508000000 + 348700000 * waves + 288800000 * wave_steps + 55300 * tile_steps + 53670000 * steps + 2107 * outputs + 406 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(2267000000 + 346500000 * wave_steps + 2751000 * tiles + 803000 * tile_steps + 272600000 * steps + 1552 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(3343000 * waves + 11590000 * wave_steps + 25370 * tiles + 1544000 * tile_steps + 31430000000 * steps + 1612 * outputs + 745 * inputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(2402000000 + 241200000 * waves + 268800000 * wave_steps + 255100 * tiles + 225700 * tile_steps + 180000000 * steps + 741 * outputs + 222 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(5169000000 + 886300000 * waves + 309000000 * wave_steps + 29 * tiles + 851100 * tile_steps + 99600000 * steps + 34390 * outputs + 194 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(8165000000 + 1742000000 * waves + 313700000 * wave_steps + 4216000 * tiles + 686300 * tile_steps + 140000000 * steps + 2450 * outputs + 228 * inputs)
                  @mma_64x32x32_sk8_f1_sl2_st3_la1_lb1 slots 132 cost(13850000000 + 1819000000 * waves + 130600000 * wave_steps + 10830000 * tiles + 1747000 * tile_steps + 1889000 * steps + 212 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(252700000 + 648000000 * waves + 300800000 * wave_steps + 1980000 * tiles + 845200 * tile_steps + 269000000 * steps + 4030 * outputs + 514 * inputs)
                  @skinny_16x1x256_in1 slots 132 cost(37590000000 + 463000000 * wave_steps + 269100 * tile_steps + 10320000000 * steps + 440 * inputs)
                  @skinny_16x2x256_in2_la4 slots 132 cost(824400000 * waves + 3267 * wave_steps + 6282000 * tiles + 4552000 * tile_steps + 26810 * outputs)
                  @tiled_64x16x32_la4_sl2 slots 132 cost(3261000000 + 580600000 * waves + 209100000 * wave_steps + 2805000 * tiles + 645500 * tile_steps + 125900000 * steps + 4230 * outputs + 480 * inputs)
                  @tiled_64x16x32_sk4_f1_la4_sl2 slots 132 cost(8035000000 + 935500000 * waves + 117100000 * wave_steps + 6414000 * tiles + 917200 * tile_steps + 177800000 * steps + 13080 * outputs + 383 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 512 {
                gemm.range k upto 96 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(552700000 * waves + 191600000 * wave_steps + 164800 * tiles + 1600000 * tile_steps + 170100000 * steps + 75 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(229000000 + 535700000 * waves + 320900000 * wave_steps + 703700 * tiles + 753300 * tile_steps + 268800000 * steps + 197 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(863000000 + 450600000 * waves + 176100000 * wave_steps + 997900 * tiles + 483000 * tile_steps + 1295000 * steps + 1325 * outputs + 262 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(837600000 * waves + 344000000 * wave_steps + 5915000 * tiles + 426100 * tile_steps + 398500 * steps + 2737 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(608000000 + 898300000 * waves + 242400000 * wave_steps + 124000 * tile_steps + 99920000 * steps + 458 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(388000000 + 773100000 * waves + 342700000 * wave_steps + 865600 * tiles + 285700 * tile_steps + 185900000 * steps + 979 * outputs + 253 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(615000000 + 540500000 * waves + 280500000 * wave_steps + 1496000 * tiles + 282600 * tile_steps + 148500000 * steps + 1269 * outputs + 306 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1852000000 + 433100000 * waves + 299700000 * wave_steps + 3875000 * tiles + 187800 * tile_steps + 94230000 * steps + 4061 * outputs)
                    @tiled_64x16x32_la4_sl2 slots 132 cost(1002000000 + 49900000 * waves + 266300000 * wave_steps + 637000 * tiles + 220500 * tile_steps + 49320000 * steps + 1060 * outputs + 305 * inputs)
                  }
                }
              } otherwise {
                gemm.range k upto 1536 {
                  gemm.cheapest {
                    @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1420000000 + 402000000 * waves + 208300000 * wave_steps + 2643000 * tiles + 143700 * tile_steps + 11100000 * steps + 4681 * outputs + 180 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(588100000 * waves + 340700000 * wave_steps + 4657000 * tiles + 740600 * tile_steps + 54520000 * steps + 4259 * outputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(3505000000 + 435200000 * waves + 361200000 * wave_steps + 6416000 * tiles + 91830 * tile_steps + 3840 * outputs + 48 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4333000000 + 830200000 * waves + 380900000 * wave_steps + 35470 * tiles + 305300 * tile_steps + 3190000 * steps + 60 * outputs + 192 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(2145000000 + 869600000 * waves + 328500000 * wave_steps + 578500 * tiles + 92490 * tile_steps + 128500000 * steps + 310 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(3169000000 + 688600000 * waves + 326500000 * wave_steps + 1347000 * tiles + 110000 * tile_steps + 50480000 * steps + 1967 * outputs + 209 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(3592000000 + 901200000 * waves + 335000000 * wave_steps + 1304000 * tiles + 2437 * outputs + 129 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2481000000 + 403500000 * waves + 312700000 * wave_steps + 459900 * tiles + 99730 * tile_steps + 140000000 * steps + 11885 * outputs + 107 * inputs)
                  }
                } otherwise {
                  gemm.range m * n * batch upto 6291456 {
                    gemm.cheapest {
                      @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(6739000000 + 934300000 * waves + 367400000 * wave_steps + 4505000 * tiles + 736300 * tile_steps + 100900000 * steps + 12239 * outputs + 178 * inputs)
                      @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(2712000000 + 2033000000 * waves + 369600000 * wave_steps + 1503000 * tiles + 268900 * tile_steps + 3070 * outputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(914000000 + 1159000000 * waves + 338500000 * wave_steps + 4231000 * tiles + 409200 * tile_steps + 53900000 * steps + 12439 * outputs + 45 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1998000000 + 861800000 * waves + 359300000 * wave_steps + 4947000 * tiles + 410500 * tile_steps + 168100000 * steps + 5060 * outputs + 404 * inputs)
                      @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(2199000000 + 2320000000 * waves + 311500000 * wave_steps + 251000 * tile_steps + 77160000 * steps + 8418 * outputs + 77 * inputs)
                      @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(5081000000 + 2086000000 * waves + 296300000 * wave_steps + 4421000 * tiles + 295800 * tile_steps + 19080000 * steps + 1 * outputs + 263 * inputs)
                      @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(2095000000 * waves + 317800000 * wave_steps + 10740000 * tiles + 2405 * tile_steps + 148900000 * steps + 4 * inputs)
                      @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(4479000000 + 928000000 * waves + 319400000 * wave_steps + 3809000 * tiles + 160800 * tile_steps + 46430000 * steps + 8764 * outputs + 18 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2882000000 * waves + 153700000 * wave_steps + 23380000 * tiles + 2006000 * tile_steps + 101700000 * steps + 28670 * outputs + 147 * inputs)
                      @mma_64x64x16_la1_lb1 slots 132 cost(167200000000 + 7627000000 * waves + 129300000 * wave_steps + 54750000 * tiles + 1928000 * tile_steps + 299000000 * steps)
                      @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(96040000000 + 4595000000 * waves + 93270000 * wave_steps + 36630000 * tiles + 1727000 * tile_steps + 460200000 * steps + 106 * inputs)
                    }
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 1024 {
              gemm.range k upto 512 {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(225600000 * waves + 180300000 * wave_steps + 253600 * tiles + 476300 * tile_steps + 10210000 * steps + 1196 * outputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(2000000 + 419700000 * waves + 367900000 * wave_steps + 61030 * tiles + 218700 * tile_steps + 41140000 * steps + 1094 * outputs + 48 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(75000000 + 183300000 * waves + 260700000 * wave_steps + 2301000 * tiles + 62490 * tile_steps + 50900000 * steps + 254 * outputs + 123 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(252000000 + 412700000 * waves + 316000000 * wave_steps + 1427000 * tiles + 169600 * tile_steps + 83240000 * steps + 194 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_wm16_sl2_st3_la1_lb1 slots 132 cost(1400000000 + 497700000 * waves + 185900000 * wave_steps + 2884000 * tiles + 214000 * tile_steps + 2519 * outputs + 81 * inputs)
                  @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(439000000 + 1147000000 * waves + 301700000 * wave_steps + 540100 * tile_steps + 84210000 * steps + 33 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(238700000 * waves + 246500000 * wave_steps + 4548000 * tiles + 105600 * tile_steps + 102800000 * steps + 351 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1250000000 + 545900000 * waves + 349600000 * wave_steps + 558200 * tiles + 196200 * tile_steps + 97350000 * steps + 1368 * outputs + 162 * inputs)
                  @mma_64x64x16_la1_lb1 slots 132 cost(3650000000 + 846500000 * waves + 319900000 * wave_steps + 791100 * tiles + 27790 * tile_steps + 11450000 * steps + 101 * outputs + 419 * inputs)
                  @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(1360000000 + 840600000 * waves + 301600000 * wave_steps + 1371000 * tiles + 28930 * tile_steps + 134700000 * steps + 1385 * outputs + 302 * inputs)
                  @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(1265000000 + 935700000 * waves + 301100000 * wave_steps + 1539000 * tiles + 152400000 * steps + 1231 * outputs + 275 * inputs)
                  @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(2966000000 + 919100000 * waves + 293600000 * wave_steps + 1400000 * tiles + 38220 * tile_steps + 2885 * outputs + 109 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 192 {
                gemm.range m upto 12 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(149700000000 + 3264000000 * waves + 287000000 * wave_steps + 22980000 * tiles + 1504000 * tile_steps + 63840000 * steps + 405300 * outputs + 156 * inputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(5444000000 + 784600000 * waves + 347400000 * wave_steps + 7143000 * tiles + 107600 * tile_steps + 61820000 * steps + 704 * inputs)
                    @skinny_1x16x256_im1 slots 132 cost(82780000 * waves + 628100 * tiles + 4469000 * tile_steps + 39330 * outputs + 21 * inputs)
                    @skinny_1x16x256_im1_lb4 slots 132 cost(69220000000 + 117400000 * waves + 890500 * tiles + 2616000 * tile_steps + 55820 * outputs + 259 * inputs)
                    @skinny_4x16x256 slots 132 cost(41620000 * wave_steps + 6432000 * tile_steps + 199500000 * steps + 85 * inputs)
                    @skinny_4x16x256_la4 slots 132 cost(234600000 * waves + 1720000 * wave_steps + 1620000 * tiles + 5543000 * tile_steps + 787200000 * steps + 7 * inputs)
                    @skinny_4x16x256_lb4 slots 132 cost(21630000000 + 65820000 * waves + 220500000 * wave_steps + 686400 * tiles + 3204000 * tile_steps + 897200000 * steps + 7988 * outputs)
                    @skinny_4x16x256_sk8_f1 slots 132 cost(709600000000 + 941600000 * waves + 2256000 * wave_steps + 7137000 * tiles + 6019000 * tile_steps + 29070000000 * steps + 1179000 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk2_f1_sl4_st3_la1_lb1 slots 132 cost(233500000 + 568000000 * waves + 363400000 * wave_steps + 3980000 * tiles + 532900 * tile_steps + 29110 * outputs + 334 * inputs)
                    @mma_32x32x64_sk4_f1_sl4_st3_la1_lb1 slots 132 cost(5352000000 + 665500000 * waves + 300400000 * wave_steps + 4108000 * tiles + 1209000 * tile_steps + 53870000 * steps + 42460 * outputs)
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(6626000000 + 2625000000 * waves + 325900000 * wave_steps + 447800 * tile_steps + 47360000 * steps + 167 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6279000000 + 1533000000 * waves + 210100000 * wave_steps + 33920 * tiles + 457600 * tile_steps + 60860000 * steps + 7240 * outputs + 130 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2320000000 * waves + 288400000 * wave_steps + 13090000 * tiles + 350400 * tile_steps + 167300000 * steps + 428 * outputs + 266 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(4895000000 + 2206000000 * waves + 328200000 * wave_steps + 541000 * tiles + 66960000 * steps + 170 * outputs + 41 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(4910000000 + 665400000 * waves + 295400000 * wave_steps + 6018000 * tiles + 275000 * tile_steps + 145400000 * steps + 5670 * outputs + 18 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(5886000000 + 844000000 * waves + 290700000 * wave_steps + 10120000 * tiles + 167900 * tile_steps + 91590000 * steps + 651 * outputs + 161 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1572864 {
                  gemm.cheapest {
                    @mma_32x64x32_sl2_st3_la1_lb1 slots 132 cost(6100000 + 126400000 * waves + 35890000 * wave_steps + 1053000 * tiles + 21680 * tile_steps + 7854000 * steps + 537 * outputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(432700000 + 228300000 * waves + 23900000 * wave_steps + 1186000 * tiles + 18900 * tile_steps + 7191000 * steps + 266 * outputs + 1 * inputs)
                    @mma_64x32x32_sk3_f1_sl2_st3_la1_lb1 slots 132 cost(206000000 + 52170000 * waves + 35580000 * wave_steps + 283800 * tiles + 32950 * tile_steps + 745400 * steps + 1160 * outputs + 33 * inputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(314700000 + 150700000 * waves + 32400000 * wave_steps + 87990 * tiles + 20310 * tile_steps + 12500000 * steps + 24 * outputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(330600000 + 191800000 * waves + 33010000 * wave_steps + 13340 * tile_steps + 1317000 * steps + 77 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(364200000 + 130200000 * waves + 32090000 * wave_steps + 183300 * tiles + 18580 * tile_steps + 6553 * steps + 215 * outputs + 36 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(109500000 * waves + 30610000 * wave_steps + 468900 * tiles + 5415 * tile_steps + 19630000 * steps + 366 * outputs + 73 * inputs)
                    @mma_64x64x16_sk8_f1_la1_lb1 slots 132 cost(91600000 + 62830000 * waves + 30950000 * wave_steps + 189400 * tiles + 11 * tile_steps + 11270000 * steps + 1926 * outputs + 96 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(32590000 * waves + 25340000 * wave_steps + 303500 * tiles + 23260 * tile_steps + 39700000 * steps + 73 * outputs)
                    @mma_64x64x16_la1_lb1 slots 132 cost(2314000000 + 168500000 * waves + 32570000 * wave_steps + 29380 * tiles + 9334 * tile_steps + 4555000 * steps + 80 * inputs)
                    @mma_64x64x16_sk2_f1_la1_lb1 slots 132 cost(454900000 + 94560000 * waves + 28520000 * wave_steps + 375700 * tiles + 24280 * tile_steps + 53250000 * steps + 251 * outputs + 107 * inputs)
                    @mma_64x64x16_sk3_f1_la1_lb1 slots 132 cost(760600000 + 145700000 * waves + 26480000 * wave_steps + 597900 * tiles + 27820 * tile_steps + 15970000 * steps + 512 * outputs + 73 * inputs)
                    @mma_64x64x16_sk4_f1_la1_lb1 slots 132 cost(1706000000 + 90730000 * waves + 22930000 * wave_steps + 611900 * tiles + 31510 * tile_steps + 29230000 * steps + 933 * outputs + 50 * inputs)
                    @mma_64x64x16_sk6_f1_la1_lb1 slots 132 cost(721500000 + 113100000 * waves + 23510000 * wave_steps + 724700 * tiles + 25360 * tile_steps + 2750000 * steps + 1752 * outputs + 39 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_NN version 1 problem <f64, f64, f64, NN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (m mod 2 == 0 and k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @mma_64x64x16_sk2_f1_st3_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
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
    gemm.solution @tiled_64x16x16_v2_sl2 tile [64, 16, 16] {family = "tiled", fused = 0, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.solution @skinny_16x1x128_im2_in1 tile [16, 1, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_sl2 tile [64, 16, 16] split_k 64 requires (ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 1, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [2, 66, 15] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [60, 1698, 53] -> @mma_64x32x32_sl2_st3_la1_lb1
        [645, 3429, 68] -> @mma_64x64x16_st2_la1_lb1
        [1380, 88, 414] -> @mma_32x32x32_sl2_st3_la1_lb1
        [1472, 637, 180] -> @mma_64x64x16_st2_la1_lb1
        [1497, 346, 84] -> @mma_64x32x32_sl2_st3_la1_lb1
        [2591, 319, 198] -> @mma_64x64x16_st2_la1_lb1
        [6037, 106, 4832] -> @mma_96x64x16_wm48_st3_la1_lb1
      }
      gemm.range m * n * batch upto 32768 {
        gemm.range k upto 1024 {
          gemm.range m * n * batch upto 6144 {
            gemm.range m * n * batch upto 1024 {
              gemm.range k upto 256 {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1 slots 132 cost(6870000 + 2298000 * waves + 91690 * tiles + 41480 * tile_steps + 2441000 * steps + 2149 * outputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(1018000 * wave_steps + 73360 * tile_steps + 4084000 * steps + 553 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(11740000 + 2449000 * waves + 2079000 * wave_steps + 28700 * tiles + 13340 * tile_steps + 6786000 * steps + 5552 * outputs + 44 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(7530000 + 1190000 * waves + 5849000 * wave_steps + 104100 * tile_steps + 2454000 * steps + 1333 * outputs + 643 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1 slots 132 cost(25990000 * waves + 19950000 * wave_steps + 414900 * tiles + 4941 * tile_steps + 25540000 * steps + 135300 * outputs + 165 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(201900000 + 12810000 * waves + 11720000 * wave_steps + 369400 * tiles + 176100 * tile_steps + 13940000 * steps)
                  @skinny_1x16x128_im1_in2 slots 132 cost(107100000 + 22590000 * waves + 12770000 * wave_steps + 106100 * tiles + 125400 * tile_steps + 33070000 * steps + 91460 * outputs + 72 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(220100000 + 425100 * waves + 368000 * tiles + 122800 * tile_steps + 25370000 * steps + 161200 * outputs + 1088 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 12 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4650000 + 5693000 * waves + 663500 * wave_steps + 1728000 * steps + 382 * outputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(4149000 * waves + 95910 * wave_steps + 44060 * tiles + 27950 * tile_steps + 776 * inputs)
                }
              } otherwise {
                gemm.range k upto 48 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(720000 + 3504000 * waves + 4236000 * wave_steps + 8664000 * steps + 524 * outputs + 22 * inputs)
                    @skinny_16x1x128_im2_in1 slots 132 cost(3940000 + 5135000 * waves + 1776000 * wave_steps + 13380 * tiles + 13380 * tile_steps + 183200 * steps + 748 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(980000 + 4444000 * waves + 613300 * wave_steps + 42520 * tiles + 42520 * tile_steps + 5579 * steps + 36 * inputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(3361000 * waves + 3819000 * wave_steps + 723 * tiles + 26970 * tile_steps + 3224000 * steps + 1090 * outputs + 50 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(204500000 + 22940000 * waves + 7715000 * wave_steps + 350600 * tiles + 392400 * tile_steps + 88000000 * steps + 24440 * outputs + 211 * inputs)
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(76500000 + 45320000 * waves + 39750000 * wave_steps + 561700 * tiles + 4440 * tile_steps + 16340000 * steps)
                    @skinny_16x1x128_im2_in1 slots 132 cost(29540000 * waves + 30740000 * wave_steps + 164300 * tiles + 28920 * tile_steps + 293700 * steps + 2359 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(23500000 + 33100000 * waves + 33000000 * wave_steps + 192000 * tiles + 14460 * tile_steps + 10380000 * steps + 350 * outputs + 54 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(42000000 + 16320000 * waves + 30520000 * wave_steps + 132000 * tiles + 150800 * tile_steps + 806500 * steps + 19070 * outputs + 40 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 128 {
              gemm.range k upto 8 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(7939000 * waves + 1439000 * wave_steps + 107100 * steps + 130 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(4010000 + 7077000 * waves + 1459000 * wave_steps + 1318 * tiles + 1318 * tile_steps + 1288000 * steps + 143 * outputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(2540000 + 1415000 * waves + 1645 * wave_steps + 102800 * tiles + 75520 * tile_steps + 2000 * steps + 592 * inputs)
                }
              } otherwise {
                gemm.range n upto 8 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(17100000 + 53100000 * waves + 33310000 * wave_steps + 241300 * tiles + 39000 * tile_steps + 26440000 * steps + 33 * outputs + 89 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(31740000 * waves + 50350000 * wave_steps + 35450 * tiles + 193300 * tile_steps + 19830000 * steps + 8 * outputs + 321 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(45900000 + 48740000 * waves + 66320000 * wave_steps + 62840 * tiles + 227400 * tile_steps + 24690000 * steps + 8 * inputs)
                    @skinny_16x1x128_im2_in1 slots 132 cost(90000000 + 32110000 * waves + 6363000 * wave_steps + 42500 * tiles + 42500 * tile_steps + 16120000 * steps + 2719 * outputs + 70 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(38200000 + 50330000 * waves + 8125000 * wave_steps + 88200 * tiles + 88200 * tile_steps + 8305000 * steps + 4890 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(12000000 + 61070000 * waves + 37390000 * wave_steps + 60770 * tiles + 91380 * tile_steps + 16440000 * steps + 45 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1800000 + 38030000 * waves + 44380000 * wave_steps + 43870 * tiles + 40530 * tile_steps + 18080000 * steps + 30 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(46830000 * waves + 8222000 * wave_steps + 18450 * tiles + 18450 * tile_steps + 1688 * outputs + 932 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 12 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(430000000 + 477100000 * waves + 328400000 * wave_steps + 826000 * tiles + 942400 * tile_steps + 82500000 * steps + 13230 * outputs + 534 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1642000000 + 878100000 * waves + 548400000 * wave_steps + 5562000 * tiles + 1478000 * tile_steps + 30390000 * steps + 1 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2463000000 + 501000000 * waves + 413500000 * wave_steps + 6892000 * tiles + 860900 * tile_steps + 237300000 * steps + 80 * outputs + 228 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(788000000 + 303200000 * waves + 440800000 * wave_steps + 7600000 * tiles + 1001000 * tile_steps + 143800000 * steps + 46370 * outputs + 9 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(920000000 + 154300000 * waves + 296600000 * wave_steps + 798800 * tiles + 156000 * tile_steps + 55010 * outputs + 378 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(181200000 * waves + 326700000 * wave_steps + 1568000 * tiles + 778800 * tile_steps + 52620000 * steps + 101500 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(143200000 + 1332000 * waves + 26070000 * wave_steps + 526000 * tiles + 472300 * tile_steps + 24960000 * steps + 13080 * outputs + 327 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(79100000 + 1311000 * waves + 40990000 * wave_steps + 78400 * tile_steps + 10020000 * steps + 39 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(238100000 + 37860000 * waves + 82250000 * wave_steps + 735100 * tiles + 159700 * tile_steps + 2934000 * steps + 4245 * outputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(128400000 + 117400000 * waves + 64140000 * wave_steps + 1210000 * tiles + 51200 * tile_steps + 2313000 * steps + 79 * outputs + 1 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(357700000 + 73250000 * waves + 45290000 * wave_steps + 844900 * tiles + 7892 * tile_steps + 9442000 * steps + 3532 * outputs + 9 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(31330000 * wave_steps + 74870 * tiles + 127200 * tile_steps + 14110000 * steps + 6746 * outputs + 186 * inputs)
                }
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 6144 {
            gemm.range k upto 98304 {
              gemm.range m * n * batch upto 384 {
                gemm.cheapest {
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(38270000 * waves + 24650000 * wave_steps + 308300 * tiles + 43420 * tile_steps + 4517000 * steps + 319900 * outputs + 78 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(92400000 + 45280000 * waves + 30250000 * wave_steps + 146300 * tiles + 61160 * tile_steps + 14420000 * steps + 71 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(54800000 + 6804000 * waves + 17700000 * wave_steps + 191400 * tiles + 245700 * tile_steps + 21680000 * steps + 692700 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2920000000 + 940600000 * waves + 270000000 * wave_steps + 6338000 * tiles + 154600 * tile_steps + 21480000 * steps + 138600 * outputs + 745 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2987000000 + 1186000000 * waves + 615600000 * wave_steps + 1154000 * tile_steps + 99680000 * steps)
                  @skinny_16x1x128_im2_in1 slots 132 cost(287000000 + 14620000 * waves + 280900000 * wave_steps + 77050 * tiles + 353800 * tile_steps + 108600000 * steps + 132500 * outputs + 618 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2387000000 + 37690000 * waves + 212600000 * wave_steps + 487900 * tiles + 509500 * tile_steps + 668000 * outputs + 1025 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(68260000 * waves + 289100000 * wave_steps + 3618 * tiles + 609800 * tile_steps + 215200000 * steps + 43530 * outputs + 730 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1379000000 + 206400 * waves + 392800000 * wave_steps + 741400 * tiles + 1335000 * tile_steps + 234700000 * steps + 1400000 * outputs + 208 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(2408000000 + 50170000 * waves + 17430000 * wave_steps + 425500 * tiles + 3282000 * tile_steps + 62040000 * steps + 1902000 * outputs + 843 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_sl2 slots 132 cost(5942000000 + 497400000 * waves + 192600000 * wave_steps + 2338000 * tiles + 165600 * tile_steps + 115200000 * steps + 579200 * outputs + 519 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(21560000000 + 9904000000 * waves + 287900000 * wave_steps + 114900000 * tiles + 522600 * tile_steps + 131000000 * steps)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(5338000000 + 2581000000 * waves + 238900000 * wave_steps + 23090000 * tiles + 581600 * tile_steps + 127500000 * steps + 42377280 * outputs + 392 * inputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1699000000 * waves + 303900000 * wave_steps + 12380000 * tiles + 873200 * tile_steps + 203500000 * steps + 40337280 * outputs + 887 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(16320000000 + 1269000000 * waves + 308000000 * wave_steps + 6166000 * tiles + 396000 * tile_steps + 106500000 * steps + 113207280 * outputs + 1248 * inputs)
                @tiled_64x16x16_sk64_f1_v2_sl2 slots 132 cost(17310000000 + 4826000000 * waves + 230500000 * wave_steps + 56830000 * tiles + 46230 * tile_steps + 66560000 * steps + 2856280 * outputs + 133 * inputs)
              }
            }
          } otherwise {
            gemm.range k upto 4096 {
              gemm.range m upto 24 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3552700000 + 488300000 * waves + 571100000 * wave_steps + 4859000 * tiles + 746100 * tile_steps + 75080000 * steps + 75990 * outputs + 399 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(474700000 + 1970000000 * waves + 618100000 * wave_steps + 189400000 * steps + 167 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3906700000 + 536300000 * waves + 338300000 * wave_steps + 9261000 * tiles + 8619 * tile_steps + 135800000 * steps + 26 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4307700000 + 525400000 * waves + 288200000 * wave_steps + 4447000 * tiles + 948100 * tile_steps + 55680 * outputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(1397000000 * waves + 451900000 * wave_steps + 643600 * tiles + 39010 * tile_steps + 80820000 * steps + 42670 * outputs + 211 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1287000000 + 942900000 * waves + 72780000 * wave_steps + 10960000 * tiles + 157200 * tile_steps + 455800000 * steps + 193500 * outputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2818000000 + 271600000 * waves + 603500000 * wave_steps + 5920000 * tiles + 122100 * tile_steps + 76670000 * steps + 3 * outputs + 643 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4188000000 + 664900000 * waves + 391100000 * wave_steps + 109800 * tile_steps + 22030000 * steps + 460 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(1856000000 + 365300000 * waves + 261800000 * wave_steps + 2942000 * tiles + 131900 * tile_steps + 107400000 * steps + 168700 * outputs + 287 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(450600000 * waves + 280500000 * wave_steps + 427000 * tiles + 1136000 * tile_steps + 148700000 * steps + 13370 * outputs + 220 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3728000000 + 1004000000 * waves + 252100000 * wave_steps + 13950000 * tiles + 572300 * tile_steps + 121300000 * steps + 162500 * outputs + 537 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3743000000 + 3469000000 * waves + 556700000 * wave_steps + 29830000 * tiles + 768000 * tile_steps + 334700000 * steps + 82010 * outputs + 29 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5204000000 + 3833000000 * waves + 395000000 * wave_steps + 36870000 * tiles + 918100 * tile_steps + 194600000 * steps)
                  @skinny_16x1x128_im2_in1 slots 132 cost(4591000000 + 2562000000 * waves + 287000000 * wave_steps + 20890000 * tiles + 56420 * tile_steps + 80680000 * steps + 1044000 * outputs + 493 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(381000000 * wave_steps + 210400 * tile_steps + 99530000 * steps + 1869000 * outputs + 706 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_sl2 slots 132 cost(7072000000 + 372400000 * waves + 107700000 * wave_steps + 2272000 * tiles + 992100 * tile_steps + 10170000 * steps + 2570000 * outputs + 554 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 16384 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(1031000000 + 125400000 * waves + 175400000 * wave_steps + 3640000 * tiles + 788700 * tile_steps + 475000 * steps + 295800 * outputs + 785 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(412400000 * waves + 527900000 * wave_steps + 2430000 * tiles + 686700 * tile_steps + 212700000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3471131000 + 745100000 * waves + 232400000 * wave_steps + 9401000 * tiles + 90080 * tile_steps + 95300 * outputs + 777 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1359131000 + 1627000000 * waves + 496700000 * wave_steps + 10230000 * tiles + 636800 * tile_steps + 210300000 * steps + 41640 * outputs + 86 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(9507000000 * waves + 521900000 * wave_steps + 929700 * tiles + 978 * tile_steps + 159300000 * steps)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(400831000 + 324700000 * wave_steps + 171600 * tile_steps + 131400000 * steps + 124500 * outputs + 285 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(5157131000 + 1046000000 * waves + 343900000 * wave_steps + 10360000 * tiles + 52140 * tile_steps + 71980000 * steps + 16210 * outputs + 48 * inputs)
                  }
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 131072 {
          gemm.range k upto 1024 {
            gemm.range k upto 384 {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(373000000 + 368100000 * waves + 316300000 * wave_steps + 2686000 * tiles + 1013000 * tile_steps + 512200 * steps + 4415 * outputs + 298 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(349200000 * waves + 414100000 * wave_steps + 1581000 * tiles + 883200 * tile_steps + 245100000 * steps + 1006 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(938000000 + 239900000 * waves + 479300000 * wave_steps + 1390000 * tiles + 785300 * tile_steps + 114600000 * steps + 5162 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(374000000 + 308500000 * waves + 399200000 * wave_steps + 1245000 * tiles + 1154000 * tile_steps + 255500000 * steps + 3114 * outputs + 589 * inputs)
                  @skinny_16x1x128_im2_in1 slots 132 cost(868000000 + 2222000 * waves + 274100000 * wave_steps + 12610 * tiles + 113200 * tile_steps + 889900000 * steps + 572 * outputs + 612 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(1689000000 + 131900000 * wave_steps + 1706000 * tile_steps + 673000000 * steps + 13917 * outputs + 546 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(1231000000 + 185900000 * waves + 182000000 * wave_steps + 1318000 * tiles + 418200000 * steps + 10467 * outputs + 884 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(23000000 + 40380000 * waves + 33870000 * wave_steps + 180500 * tiles + 34430 * tile_steps + 2552000 * steps + 159 * outputs + 133 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(32360000 * waves + 37340000 * wave_steps + 170200 * tiles + 44600 * tile_steps + 13310000 * steps + 191 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(49200000 + 67500000 * waves + 45890000 * wave_steps + 37760 * tile_steps + 8932000 * steps + 60 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 512 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1052000000 + 795300000 * waves + 420600000 * wave_steps + 370700 * tiles + 1153000 * tile_steps + 3726000 * steps + 329 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(95760000 * waves + 404800000 * wave_steps + 1839000 * tiles + 241400 * tile_steps + 129700000 * steps + 1596 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1516200000 + 16470000 * waves + 563600000 * wave_steps + 1815000 * tile_steps + 108100000 * steps + 244 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(5708200000 + 1515000000 * waves + 258700000 * wave_steps + 6092000 * tiles + 719900 * tile_steps + 7190 * outputs + 314 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5063200000 + 1140000000 * waves + 197500000 * wave_steps + 2742000 * tiles + 1549000 * tile_steps + 5442000 * steps + 26650 * outputs + 90 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3939200000 + 653800000 * waves + 408800000 * wave_steps + 188200 * tiles + 52990000 * steps + 498 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6282200000 + 2008000000 * waves + 284400000 * wave_steps + 7242000 * tiles + 17010 * tile_steps + 33670000 * steps + 4416 * outputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(41400000 * waves + 238300000 * wave_steps + 326400 * tiles + 1398000 * tile_steps + 613500000 * steps + 13640 * outputs + 77 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m upto 64 {
              gemm.cheapest {
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(7216000000 + 1304000000 * waves + 406200000 * wave_steps + 13990000 * tiles + 392600 * tile_steps + 23660000 * steps + 66630 * outputs + 838 * inputs)
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1533000000 + 1054000000 * waves + 556100000 * wave_steps + 2796000 * tiles + 285200000 * steps + 4652 * outputs + 273 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1262000000 * waves + 341300000 * wave_steps + 8292000 * tiles + 698700 * tile_steps + 85050000 * steps + 59890 * outputs + 407 * inputs)
                @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3120000000 + 619700000 * waves + 307000000 * wave_steps + 4348000 * tiles + 614700 * tile_steps + 125400000 * steps)
                @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3936000000 + 32160000 * waves + 337700000 * wave_steps + 61910 * tiles + 450900 * tile_steps + 129000000 * steps + 308 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1590000000 + 2047000000 * waves + 305400000 * wave_steps + 5903000 * tiles + 253600 * tile_steps + 27340000 * steps + 63600 * outputs + 344 * inputs)
                @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3962000000 + 2621000000 * waves + 291900000 * wave_steps + 15390000 * tiles + 337100 * tile_steps + 35040 * outputs + 437 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(796000000 + 796800000 * waves + 428100000 * wave_steps + 321700 * tiles + 321300 * tile_steps + 131200000 * steps + 389 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1947000000 * waves + 388100000 * wave_steps + 10860000 * tiles + 36180 * tile_steps + 76290000 * steps + 31379 * outputs + 208 * inputs)
                @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(752000000 + 215700000 * waves + 381100000 * wave_steps + 1367000 * tiles + 261700 * tile_steps + 56050000 * steps + 3786 * outputs + 252 * inputs)
                @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2288000000 + 297500000 * waves + 333100000 * wave_steps + 1991000 * tiles + 355800 * tile_steps + 91520000 * steps + 5652 * outputs + 301 * inputs)
                @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3289000000 + 1020000000 * waves + 328700000 * wave_steps + 246600 * tile_steps + 95590000 * steps + 12909 * outputs + 139 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2213000000 + 1561000000 * waves + 302100000 * wave_steps + 8258000 * tiles + 73850 * tile_steps + 73130000 * steps + 27669 * outputs + 189 * inputs)
                @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(5521000000 + 2615000000 * waves + 323800000 * wave_steps + 5977000 * tiles + 714 * tile_steps + 11659 * outputs)
                @skinny_16x1x128_im2_in1 slots 132 cost(9513000000 + 410600000 * waves + 195600000 * wave_steps + 4549000 * tiles + 37120 * tile_steps + 789700000 * steps + 200269 * outputs + 560 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 768 {
            gemm.range k upto 32 {
              gemm.range m * n * batch upto 524288 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6500000 + 9639 * waves + 43120000 * wave_steps + 329800 * tiles + 237200 * tile_steps + 45450000 * steps + 272 * outputs + 201 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(56700000 + 70790000 * waves + 15240000 * wave_steps + 356500 * tiles + 118800 * tile_steps + 23610000 * steps + 235 * outputs + 76 * inputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(14000000 + 43560000 * waves + 65840000 * wave_steps + 82140 * tiles + 308100 * tile_steps + 62060000 * steps)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(34600000 + 34840000 * waves + 75610000 * wave_steps + 170600 * tiles + 191800 * tile_steps + 27080000 * steps + 367 * outputs + 168 * inputs)
                  @tiled_64x16x16_v2_sl2 slots 132 cost(18230000 * waves + 27210000 * wave_steps + 2912 * tiles + 52520 * tile_steps + 162100000 * steps + 804 * outputs + 393 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 2097152 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1753000000 + 574100000 * waves + 651900000 * wave_steps + 159200 * tiles + 2950000 * tile_steps + 635600000 * steps + 1757 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(307000000 + 87220000 * waves + 348800000 * wave_steps + 3457000 * tiles + 1010000 * tile_steps + 546900000 * steps + 1460 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1779000000 + 629000000 * waves + 107900000 * wave_steps + 2470000 * tiles + 1006000 * tile_steps + 1717 * outputs + 217 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(442600000 * waves + 548400000 * wave_steps + 1764000 * tiles + 1023000 * tile_steps + 1256 * outputs + 1191 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1466000000 + 215800000 * waves + 851700000 * wave_steps + 1680000 * tiles + 1766000 * tile_steps + 423700000 * steps + 190 * outputs + 686 * inputs)
                    @tiled_64x16x16_v2_sl2 slots 132 cost(2249000000 + 111500000 * waves + 138100000 * wave_steps + 61890 * tiles + 372100 * tile_steps + 2085000000 * steps + 2738 * outputs + 2791 * inputs)
                  }
                } otherwise {
                  gemm.range batch upto 2 {
                    gemm.range m upto 4096 {
                      gemm.cheapest {
                        @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1629000000 + 12240000 * waves + 103100000 * wave_steps + 5998000 * tiles + 2799000 * tile_steps + 524600000 * steps + 586 * outputs + 7114 * inputs)
                        @mma_64x64x16_st2_la1_lb1 slots 132 cost(46570000 * waves + 6417000 * wave_steps + 11890000 * tiles + 3119000 * tile_steps + 748500000 * steps + 95 * outputs + 5384 * inputs)
                        @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1532000000 + 875100000 * waves + 28520000 * wave_steps + 13980000 * tiles + 3925000 * tile_steps + 30230000 * steps)
                      }
                    } otherwise {
                      gemm.pick @mma_64x64x16_st2_la1_lb1
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(13421300000 + 686300000 * waves + 932500000 * wave_steps + 1521000 * tiles + 1946000 * tile_steps + 9625000000 * steps + 294 * outputs + 924 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(332100000 * waves + 111000000 * wave_steps + 874100 * tiles + 3644000 * tile_steps + 1843000000 * steps + 285 * outputs + 175 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6059300000 + 110200000 * waves + 110200000 * wave_steps + 6356000 * tiles + 839500 * tile_steps + 1734000000 * steps + 836 * outputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(1242300000 + 172100000 * waves + 116200000 * wave_steps + 3338000 * tiles + 4028000 * tile_steps + 46 * outputs + 1129 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2550300000 + 651000000 * waves + 780400000 * wave_steps + 2226000 * tiles + 1471000 * tile_steps + 233700000 * steps + 407 * inputs)
                      @tiled_64x16x16_v2_sl2 slots 132 cost(7298300000 + 130300000 * waves + 304900000 * wave_steps + 214100 * tiles + 243100 * tile_steps + 8060000000 * steps + 1540 * outputs + 1718 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range k upto 192 {
                gemm.range m * n * batch upto 2097152 {
                  gemm.range m * n * batch upto 262144 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(50300000 + 19350000 * waves + 30920000 * wave_steps + 271400 * tiles + 26010 * tile_steps + 4482000 * steps + 15 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(54180000 * waves + 39410000 * wave_steps + 307400 * tiles + 77000 * tile_steps + 291500 * steps + 42 * outputs + 24 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(40200000 + 30780000 * waves + 33960000 * wave_steps + 336800 * tiles + 100400 * tile_steps + 12590000 * steps + 55 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3164000000 + 596500000 * waves + 584000000 * wave_steps + 9218000 * tiles + 16790000 * steps + 549 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(795000000 + 669300000 * waves + 265900000 * wave_steps + 763100 * tiles + 839800 * tile_steps + 12970000 * steps + 1599 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(814200000 * waves + 360900000 * wave_steps + 993200 * tiles + 421900 * tile_steps + 204700000 * steps + 2692 * outputs + 467 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(970000000 + 560500000 * waves + 309400000 * wave_steps + 3776000 * tiles + 231300 * tile_steps + 128600000 * steps + 988 * outputs + 304 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1465000000 + 477500000 * waves + 497400000 * wave_steps + 8453000 * tiles + 209900 * tile_steps + 1727000 * steps + 448 * outputs + 918 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range m * n * batch upto 4194304 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1007000000 * waves + 567900000 * wave_steps + 21030000 * tiles + 7536 * tile_steps + 237600000 * steps + 58 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2825000000 + 71290000 * waves + 110300000 * wave_steps + 6298000 * tiles + 1140000 * tile_steps + 592900000 * steps + 836 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7621000000 + 82750000 * waves + 240200000 * wave_steps + 5512000 * tiles + 996900 * tile_steps + 721500000 * steps + 1312 * outputs + 428 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(961300000 + 1557000000 * waves + 38080000 * wave_steps + 1396000 * tiles + 1568000 * tile_steps + 564300000 * steps + 331 * outputs + 576 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(11820000 + 349700000 * waves + 263900000 * wave_steps + 13880000 * tiles + 1185000 * tile_steps + 537600000 * steps + 1016 * outputs + 364 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(6003000000 + 460100000 * waves + 277300000 * wave_steps + 15810000 * tiles + 1539000 * tile_steps + 118600000 * steps + 13 * outputs + 398 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1922000000 + 51600000 * waves + 59460000 * wave_steps + 4787000 * tiles + 1766000 * tile_steps + 831900000 * steps + 979 * outputs + 68 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4649000000 + 63390000 * waves + 39170000 * wave_steps + 4730000 * tiles + 2560000 * tile_steps + 1343000000 * steps + 1064 * outputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(143400000 * waves + 38230000 * wave_steps + 7061000 * tiles + 2279000 * tile_steps + 372400000 * steps + 560 * outputs + 11 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(6048000000 + 1533000000 * waves + 215600000 * wave_steps + 849200 * tiles + 1312000 * tile_steps + 1513 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1222000000 + 1627000000 * waves + 553200000 * wave_steps + 4647000 * tiles + 61370 * tile_steps + 35120000 * steps + 1383 * outputs + 230 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(348000000 + 422600000 * waves + 237900000 * wave_steps + 1413000 * tiles + 399900 * tile_steps + 2030 * outputs + 423 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(352200000 * waves + 294600000 * wave_steps + 6599000 * tiles + 127900 * tile_steps + 45580000 * steps + 2471 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(682000000 + 512900000 * waves + 375100000 * wave_steps + 4579000 * tiles + 339600 * tile_steps + 48300000 * steps + 133 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(808000000 + 673000000 * waves + 308100000 * wave_steps + 5103000 * tiles + 51150 * tile_steps + 64420000 * steps + 1541 * outputs + 176 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1139000000 + 1402000000 * waves + 421600000 * wave_steps + 2513000 * tiles + 97060 * tile_steps + 49990000 * steps + 1269 * outputs + 211 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 393216 {
              gemm.range k upto 1536 {
                gemm.cheapest {
                  @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(5784500000 + 4010000000 * waves + 538300000 * wave_steps + 11480000 * tiles + 5307 * tile_steps + 39070000 * steps + 11360 * outputs + 758 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2020000000 * waves + 504400000 * wave_steps + 6857000 * tiles + 20 * tile_steps + 150500000 * steps + 1003 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1734500000 + 290700000 * wave_steps + 150200 * tile_steps + 105400000 * steps + 983 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2140500000 + 99460000 * waves + 404500000 * wave_steps + 198200 * tile_steps + 45790000 * steps + 7087 * outputs + 1223 * inputs)
                  @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(4345500000 + 1654000000 * waves + 359100000 * wave_steps + 14960000 * tiles + 88210 * tile_steps + 12950 * outputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3168500000 + 1236000000 * waves + 347700000 * wave_steps + 8699000 * tiles + 124000 * tile_steps + 9 * steps + 12370 * outputs + 335 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(6273500000 + 1139000000 * waves + 357300000 * wave_steps + 1403000 * tiles + 29550 * tile_steps + 20160000 * steps + 12540 * outputs + 400 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(257000000 + 134600000 * waves + 343100000 * wave_steps + 415300 * tiles + 639000 * tile_steps + 106600000 * steps + 15 * outputs + 458 * inputs)
                }
              } otherwise {
                gemm.range k upto 3072 {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(2119000000 + 3269000000 * waves + 525600000 * wave_steps + 6055000 * tiles + 233500 * tile_steps + 146500000 * steps + 16750 * outputs + 119 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(7688000000 + 1494000000 * waves + 518700000 * wave_steps + 19100000 * tiles + 89340 * tile_steps + 93170000 * steps + 7719 * outputs)
                    @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(5571000000 + 2765000000 * waves + 345400000 * wave_steps + 9939000 * tiles + 399700 * tile_steps + 11790 * outputs + 96 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4201000000 + 1510000000 * waves + 331000000 * wave_steps + 4399000 * tiles + 995800 * tile_steps + 5413 * outputs + 268 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1171000000 + 366600000 * waves + 368700000 * wave_steps + 5032000 * tiles + 184400 * tile_steps + 188900000 * steps + 1148 * outputs + 239 * inputs)
                    @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(2692000000 * waves + 312300000 * wave_steps + 463400 * tile_steps + 152900000 * steps + 181 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2740000000 + 3611000000 * waves + 330700000 * wave_steps + 253100 * tiles + 132100 * tile_steps + 92150000 * steps + 2606 * outputs + 77 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(10210000000 + 2178000000 * waves + 325400000 * wave_steps + 82700 * tiles + 861 * tile_steps + 7642 * outputs + 54 * inputs)
                  }
                } otherwise {
                  gemm.range m upto 48 {
                    gemm.cheapest {
                      @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(874000000 + 2162000000 * waves + 348100000 * wave_steps + 10900000 * tiles + 1925000 * tile_steps + 205700000 * steps + 199 * inputs)
                      @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3930000000 * waves + 602700000 * wave_steps + 62370 * tiles + 11410 * tile_steps + 139800000 * steps + 44622 * outputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2166000000 + 1271000000 * waves + 368900000 * wave_steps + 140200 * tile_steps + 149400000 * steps + 2850 * outputs + 237 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(10499000000 + 1820000000 * waves + 295400000 * wave_steps + 14210000 * tiles + 620000 * tile_steps + 7700000 * steps + 42052 * outputs + 115 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(18379000000 + 456200000 * waves + 3345000 * wave_steps + 3482000 * tiles + 2080000 * tile_steps + 2979000000 * steps + 219962 * outputs + 561 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(1656716000 + 1480000000 * waves + 555900000 * wave_steps + 95700 * tiles + 769800 * tile_steps + 150300000 * steps + 4395 * outputs + 343 * inputs)
                      @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(7379716000 + 1839000000 * waves + 394100000 * wave_steps + 716200 * tiles + 130000 * tile_steps + 141300000 * steps + 364 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(6986716000 + 1044000000 * waves + 303700000 * wave_steps + 8591000 * tiles + 964300 * tile_steps + 4669000 * steps + 29600 * outputs + 174 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(10698716000 + 2796000000 * waves + 324300000 * wave_steps + 2176000 * tiles + 74710000 * steps + 5 * outputs + 287 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(6175716000 + 3835000000 * waves + 340700000 * wave_steps + 3942000 * tiles + 5474 * tile_steps + 66530000 * steps + 871 * outputs + 83 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6384716000 + 2631000000 * waves + 309900000 * wave_steps + 11080000 * tiles + 281400 * tile_steps + 1628000 * steps + 16340 * outputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7086716000 + 2442000000 * waves + 292800000 * wave_steps + 11540000 * tiles + 271200 * tile_steps + 20750 * outputs + 107 * inputs)
                      @skinny_16x1x128_im2_in1 slots 132 cost(193200000 * waves + 154500000 * wave_steps + 1469000 * tiles + 83890 * tile_steps + 2303000000 * steps + 94150 * outputs + 929 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 1048576 {
                gemm.range k upto 1536 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(808990000 + 1670000000 * waves + 543400000 * wave_steps + 3761000 * tiles + 438000 * tile_steps + 120500000 * steps + 329 * outputs + 588 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3166890000 + 142300000 * waves + 539500000 * wave_steps + 1002000 * tiles + 157500 * tile_steps + 168600000 * steps + 9517 * outputs + 202 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(10153890000 + 175500000 * waves + 264200000 * wave_steps + 64580000 * steps + 968 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3320890000 + 775000000 * waves + 336500000 * wave_steps + 8675000 * tiles + 318400 * tile_steps + 96100000 * steps + 4272 * outputs + 170 * inputs)
                    @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(7777890000 + 2278000000 * waves + 322700000 * wave_steps + 1971000 * tiles + 4357 * tile_steps + 16660000 * steps + 3640 * outputs + 63 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(8299890000 + 1369000000 * waves + 314400000 * wave_steps + 38010 * tile_steps + 105300000 * steps + 2830 * outputs + 185 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(4076000000 * waves + 306300000 * wave_steps + 6948000 * tiles + 157500 * tile_steps + 67160000 * steps + 699 * outputs + 437 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1063890000 + 3054000000 * waves + 456200000 * wave_steps + 14400000 * tiles + 141000 * tile_steps + 41990000 * steps + 2755 * outputs)
                  }
                } otherwise {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(6792000000 + 3067000000 * waves + 332700000 * wave_steps + 379200 * tiles + 528200 * tile_steps + 1658 * outputs + 220 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(733200000 * waves + 176400000 * wave_steps + 11730000 * tiles + 1327000 * tile_steps + 173700000 * steps + 51607 * outputs + 191 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(8289000000 + 3315000000 * waves + 377900000 * wave_steps + 1261000 * tiles + 71280000 * steps + 264 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(2247000000 * waves + 294600000 * wave_steps + 18780000 * tiles + 457700 * tile_steps + 670 * outputs + 179 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(12640000000 + 1337000000 * waves + 214300000 * wave_steps + 7905000 * tiles + 846000 * tile_steps + 65220000 * steps + 17057 * outputs)
                      @skinny_16x1x128_im2_in1 slots 132 cost(35050000000 + 115300000 * waves + 188000000 * wave_steps + 870400 * tiles + 54540 * tile_steps + 2024000000 * steps + 54017 * outputs + 585 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(10430000000 * waves + 482200000 * wave_steps + 14710000 * tiles + 445800 * tile_steps + 133800000 * steps + 3401 * outputs + 206 * inputs)
                      @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(15565520000 + 74290000 * waves + 448900000 * wave_steps + 3085000 * tiles + 521300 * tile_steps + 188300000 * steps + 16400 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1705520000 + 900800000 * waves + 364300000 * wave_steps + 11800000 * tiles + 543300 * tile_steps + 43710000 * steps + 8376 * outputs + 200 * inputs)
                      @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(7990520000 + 4727000000 * waves + 311000000 * wave_steps + 7785000 * tiles + 63360 * tile_steps + 21070000 * steps + 1641 * outputs + 342 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(16415520000 + 1963000000 * waves + 305500000 * wave_steps + 636500 * tiles + 170300 * tile_steps + 42980000 * steps + 1918 * outputs + 246 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(11255520000 + 2485000000 * waves + 272600000 * wave_steps + 765500 * tiles + 409500 * tile_steps + 92910000 * steps + 4599 * outputs + 137 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2393520000 + 2527000000 * waves + 246100000 * wave_steps + 8033000 * tiles + 732000 * tile_steps + 4052 * outputs + 54 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(3731520000 + 6017000000 * waves + 460300000 * wave_steps + 94940000 * steps + 315 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range n upto 12288 {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(14470000000 + 5259000000 * waves + 539200000 * wave_steps + 7575000 * tiles + 180100 * tile_steps + 65810000 * steps + 2362 * outputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(6184000000 + 6998000000 * waves + 530100000 * wave_steps + 85920 * tiles + 349300 * tile_steps + 68530000 * steps + 85 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(7945000000 + 459300000 * waves + 263000000 * wave_steps + 3757000 * tiles + 2008000 * tile_steps + 195500000 * steps + 7035 * outputs + 170 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3965000000 + 1175000000 * waves + 283900000 * wave_steps + 6006000 * tiles + 923800 * tile_steps + 45690000 * steps + 7174 * outputs + 115 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1220000000 * waves + 254400000 * wave_steps + 6217000 * tiles + 533100 * tile_steps + 28720000 * steps + 15470 * outputs + 283 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(2768000000 + 1023000000 * waves + 244100000 * wave_steps + 6617000 * tiles + 548700 * tile_steps + 15480000 * steps + 20360 * outputs + 108 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(7445000000 + 1754000000 * waves + 300300000 * wave_steps + 7277000 * tiles + 213600 * tile_steps + 45040000 * steps + 2247 * outputs + 227 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(7704000000 + 3534000000 * waves + 419600000 * wave_steps + 3921000 * tiles + 243500 * tile_steps + 48240000 * steps + 868 * outputs + 237 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(8351000000 + 3894000000 * waves + 524100000 * wave_steps + 17860000 * tiles + 85270 * tile_steps + 247700000 * steps + 10360 * outputs + 611 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3276000000 * waves + 334600000 * wave_steps + 15330000 * tiles + 2044000 * tile_steps + 235100000 * steps + 744 * outputs + 998 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(146181000000 + 838600000 * waves + 6253000 * tiles + 4290000 * tile_steps + 396400000 * steps + 9444 * outputs + 245 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(21481000000 + 1108000000 * waves + 49460000 * wave_steps + 10170000 * tiles + 2045000 * tile_steps + 100100000 * steps + 648 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(2345000000 + 709000000 * waves + 9428000 * wave_steps + 11290000 * tiles + 2569000 * tile_steps + 210900000 * steps + 523 * outputs + 684 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(14981000000 + 2748000000 * waves + 23880000 * wave_steps + 12240000 * tiles + 3576000 * tile_steps + 439300000 * steps + 59 * outputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(356281000000 + 208900000 * waves + 111400000 * wave_steps + 1583000 * tiles + 26710 * tile_steps + 1278000000 * steps + 98830 * outputs + 1750 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_NT version 1 problem <f64, f64, f64, NT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x128_im2_in1_la2 tile [16, 1, 128] requires (m mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (m mod 2 == 0 and n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_im1_in2_lb2 tile [1, 16, 128] requires (n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 2}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 2 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 8192) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1_la2 tile [16, 1, 128] split_k 16 requires (m mod 2 == 0 and ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (m mod 2 == 0 and n mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x1x128_im2_in1 tile [16, 1, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_sl2 tile [64, 16, 16] split_k 64 requires (m mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [157, 6840, 136] -> @mma_64x64x16_st2_la1_lb1
        [1722, 950, 104] -> @mma_128x64x16_wm64_st3_la1_lb1
        [5645, 104, 4310] -> @mma_64x64x16_sk8_f1_st3_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 1024 {
          gemm.range m * n * batch upto 512 {
            gemm.range n upto 2 {
              gemm.range m mod 2 upto 0 {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(648300 * waves + 26660000 * wave_steps + 432400 * tiles + 274400 * tile_steps + 42330000 * steps + 148345 * outputs + 641 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(232700000 + 20190000 * waves + 20190000 * wave_steps + 177400 * tiles + 44190 * tile_steps + 38020000 * steps + 79965 * outputs + 603 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(10600000 + 27320000 * waves + 26290000 * wave_steps + 378000 * tiles + 16010 * tile_steps + 29040000 * steps)
                }
              } otherwise {
                gemm.cheapest {
                  @skinny_16x1x128_im2_in1 slots 132 cost(3990000 + 1377000 * waves + 1688000 * wave_steps + 52590 * tiles + 41600 * tile_steps + 3023000 * steps + 253 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(23930000 + 3872000 * waves + 1610000 * wave_steps + 5093 * tiles + 5059 * tile_steps + 4547000 * steps + 44340 * outputs + 19 * inputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(1655000 * wave_steps + 101000 * tiles + 7148 * tile_steps + 3194000 * steps + 29700 * outputs)
                }
              }
            } otherwise {
              gemm.range n mod 2 upto 0 {
                gemm.cheapest {
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(3916000 * wave_steps + 8384 * tile_steps + 546500 * steps + 18860 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(23020000 + 2531000 * waves + 470400 * wave_steps + 3317 * tiles + 3317 * tile_steps + 3581000 * steps + 28 * inputs)
                }
              } otherwise {
                gemm.range m upto 2 {
                  gemm.pick @skinny_1x16x128_im1_in2
                } otherwise {
                  gemm.cheapest {
                    @skinny_16x1x128_im2_in1_la2 slots 132 cost(5780000 + 2500000 * waves + 2389000 * wave_steps + 85320 * tiles + 3927 * tile_steps + 60910 * steps + 6848 * outputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(81730 * waves + 1546000 * wave_steps + 152000 * tiles + 99650 * tile_steps + 2879000 * steps + 513 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(22460000 + 3060000 * waves + 1209000 * wave_steps + 16220 * tiles + 11240 * tile_steps + 3145000 * steps + 19427 * outputs + 260 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 16 {
              gemm.pick @mma_48x64x16_wm48_wn16_la1_lb1
            } otherwise {
              gemm.range n upto 8 {
                gemm.range m * n * batch upto 3072 {
                  gemm.cheapest {
                    @skinny_16x1x128_im2_in1 slots 132 cost(64300000 + 15130000 * waves + 26130000 * wave_steps + 201500 * tiles + 67170 * tile_steps + 22620000 * steps + 16870 * outputs + 292 * inputs)
                    @skinny_16x1x128_im2_in1_la2 slots 132 cost(43500000 + 24190000 * waves + 31710000 * wave_steps + 107400 * tiles + 66420 * tile_steps + 16340000 * steps + 9337 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(83100000 + 29960000 * waves + 48380000 * wave_steps + 245300 * tiles + 73430 * tile_steps + 9269000 * steps + 63 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(32800000 + 14620000 * waves + 27780000 * wave_steps + 131700 * tiles + 64340 * tile_steps + 11750000 * steps + 35970 * outputs + 468 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(25770000 * waves + 31510000 * wave_steps + 26880 * tile_steps + 1897000 * steps + 51160 * outputs + 441 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(560000000 + 597900000 * waves + 311600000 * wave_steps + 4263000 * tiles + 870500 * tile_steps + 39120000 * steps + 94 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1203000000 + 522500000 * waves + 345900000 * wave_steps + 6169000 * tiles + 454200 * tile_steps + 94920000 * steps + 11180 * outputs + 762 * inputs)
                    @skinny_16x1x128_im2_in1 slots 132 cost(399000000 + 92280000 * waves + 305700000 * wave_steps + 269700 * tiles + 766200 * tile_steps + 201000000 * steps + 47100 * outputs + 980 * inputs)
                    @skinny_16x1x128_im2_in1_la2 slots 132 cost(147700000 * waves + 281000000 * wave_steps + 485200 * tiles + 837600 * tile_steps + 327700000 * steps + 29260 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(428000000 + 83930000 * waves + 311500000 * wave_steps + 1074000 * tiles + 1210000 * tile_steps + 129800000 * steps + 73420 * outputs + 312 * inputs)
                  }
                }
              } otherwise {
                gemm.range n mod 2 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(250000000 + 40910000 * waves + 38380000 * wave_steps + 707200 * tiles + 9 * tile_steps + 4867000 * steps + 5046 * outputs)
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(55700000 + 16560000 * waves + 37080000 * wave_steps + 491000 * tiles + 52910 * tile_steps + 7533000 * steps + 40 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(275000000 + 103900000 * waves + 50100000 * wave_steps + 571900 * tiles + 73610 * tile_steps + 2436 * outputs + 66 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(8600000 + 19210000 * waves + 41850000 * wave_steps + 69850 * tile_steps + 5281000 * steps + 5470 * outputs + 139 * inputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(29700000 * wave_steps + 63710 * tiles + 88400 * tile_steps + 602900 * steps + 8844 * outputs + 75 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(77300000 + 4808000 * waves + 40730000 * wave_steps + 610000 * tiles + 40270 * tile_steps + 10630000 * steps)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(336500000 + 93870000 * waves + 37170000 * wave_steps + 445200 * tiles + 128800 * tile_steps + 17020000 * steps + 2866 * outputs + 84 * inputs)
                    @skinny_16x1x128_im2_in1_la2 slots 132 cost(27100000 + 24280000 * wave_steps + 105100 * tiles + 99490 * tile_steps + 28980000 * steps + 6985 * outputs + 249 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(18040000 * waves + 40870000 * wave_steps + 52690 * tiles + 4113 * tile_steps + 14960000 * steps + 7776 * outputs + 163 * inputs)
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range m upto 64 {
            gemm.range n upto 32 {
              gemm.range m * n * batch upto 64 {
                gemm.cheapest {
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(126900000 + 45910000 * waves + 25980000 * wave_steps + 282100 * tiles + 61660 * tile_steps + 25430000 * steps + 319840 * outputs + 268 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(30000000 + 108100 * waves + 14140000 * wave_steps + 749400 * tiles + 71030 * tile_steps + 19070000 * steps + 2326140 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(24360000 * waves + 26300000 * wave_steps + 642900 * tiles + 110900 * tile_steps + 18430000 * steps + 6 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4362000000 + 399300000 * waves + 253600000 * wave_steps + 559600 * tile_steps + 103800000 * steps + 405900 * outputs + 488 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2345000000 + 668400000 * waves + 599700000 * wave_steps + 3471000 * tiles + 162100 * tile_steps + 255600000 * steps + 489 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4024000000 + 990300000 * waves + 438800000 * wave_steps + 9471000 * tiles + 187800000 * steps + 8748 * outputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(961000000 + 73240000 * waves + 238400000 * wave_steps + 674200 * tiles + 649800 * tile_steps + 315300000 * steps + 1185000 * outputs + 1311 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(119000000 + 168700000 * waves + 252800000 * wave_steps + 441600 * tile_steps + 189300000 * steps + 2995000 * outputs + 673 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1421000000 + 300300000 * waves + 203200000 * wave_steps + 1020000 * tiles + 1905000 * tile_steps + 124000000 * steps + 121800 * outputs + 1052 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(101700000 * waves + 294400000 * wave_steps + 506500 * tiles + 353000 * tile_steps + 215300000 * steps + 1555000 * outputs + 1598 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(5880000000 + 530000000 * waves + 200500000 * wave_steps + 5220000 * tiles + 36860 * tile_steps + 147600000 * steps + 1485000 * outputs + 446 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 8192 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4409000000 + 911500000 * waves + 310300000 * wave_steps + 3839000 * tiles + 37830000 * steps + 68854 * outputs + 249 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2535000000 + 674500000 * waves + 588800000 * wave_steps + 3203000 * tiles + 736000 * tile_steps + 148200000 * steps + 25244 * outputs + 373 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3072000000 + 1084000000 * waves + 468300000 * wave_steps + 1344000 * tiles + 220700 * tile_steps + 62760000 * steps + 476 * outputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2377000000 + 1022000000 * waves + 270900000 * wave_steps + 2351000 * tiles + 578900 * tile_steps + 155500000 * steps + 72654 * outputs + 7 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(46000000 + 8521000 * waves + 379000000 * wave_steps + 2121000 * tiles + 769300 * tile_steps + 173300000 * steps + 34734 * outputs + 915 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(2265000000 + 48070000 * waves + 469700000 * wave_steps + 283100 * tiles + 499500 * tile_steps + 245800000 * steps + 337814 * outputs + 1095 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(180900000 * waves + 347100000 * wave_steps + 1136000 * tiles + 284800 * tile_steps + 242800000 * steps + 762 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(871000000 + 85720000 * waves + 337000000 * wave_steps + 753000 * tiles + 175400 * tile_steps + 642500 * steps + 1450314 * outputs + 1361 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(5679000000 + 2201000000 * waves + 281700000 * wave_steps + 2803000 * tiles + 433900 * tile_steps + 77440000 * steps + 886 * outputs + 655 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(9709000000 + 2183000000 * waves + 298000000 * wave_steps + 43530000 * tiles + 380200 * tile_steps + 116200000 * steps)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(9579000000 + 8455000000 * waves + 319800000 * wave_steps + 35310000 * tiles + 28130 * tile_steps + 147200000 * steps + 2163555 * outputs + 767 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(187800000 * waves + 257700000 * wave_steps + 2807000 * tiles + 1009000 * tile_steps + 322800000 * steps + 4102555 * outputs + 965 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 8192 {
              gemm.range n upto 24 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(5820000000 + 375500000 * waves + 167100000 * wave_steps + 2400000 * tiles + 43570 * tile_steps + 25960000 * steps + 73931 * outputs + 977 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3261000000 + 460400000 * waves + 591400000 * wave_steps + 1471000 * tiles + 733700 * tile_steps + 128500000 * steps + 15721 * outputs + 18 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3594000000 + 1389000000 * waves + 324400000 * wave_steps + 3222000 * tiles + 305300 * tile_steps + 198200000 * steps + 40681 * outputs + 137 * inputs)
                  @skinny_16x1x128_im2_in1_la2 slots 132 cost(1149000000 + 618600 * waves + 342400000 * wave_steps + 3560 * tiles + 41800 * tile_steps + 200600000 * steps + 316 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2568000000 + 144000000 * waves + 320400000 * wave_steps + 381000 * tiles + 274400 * tile_steps + 168600000 * steps + 423571 * outputs + 1178 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(1489000000 + 29980000 * waves + 358100000 * wave_steps + 1158000 * tiles + 672500 * tile_steps + 861671 * outputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(410700000 * waves + 332300000 * wave_steps + 665100 * tiles + 427100 * tile_steps + 221500000 * steps + 107071 * outputs + 843 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(3323000000 + 98100000 * waves + 15720000 * wave_steps + 2460000 * tile_steps + 368371 * outputs + 1716 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(118000000 + 64730000 * waves + 28930000 * wave_steps + 139100 * tiles + 12460 * tile_steps + 1011000 * steps + 13645 * outputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(15280000 * waves + 60420000 * wave_steps + 332800 * tiles + 5714 * tile_steps + 14400000 * steps + 62 * inputs)
                }
              }
            } otherwise {
              gemm.range n mod 2 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3526900000 + 1693000000 * waves + 252400000 * wave_steps + 12230000 * tiles + 486400 * tile_steps + 204300000 * steps + 12905 * outputs + 362 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2234900000 + 1521000000 * waves + 568100000 * wave_steps + 1958 * tiles + 510200 * tile_steps + 278400000 * steps + 926 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2753900000 + 229600000 * waves + 403900000 * wave_steps + 773700 * tiles + 144600 * tile_steps + 234700000 * steps + 77175 * outputs + 486 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(5074900000 + 2444000000 * waves + 298800000 * wave_steps + 47310000 * tiles + 157200 * tile_steps + 133400000 * steps + 225275 * outputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(840400000 * waves + 363200000 * wave_steps + 1218000 * tiles + 718800 * tile_steps + 172300000 * steps + 2848975 * outputs + 1159 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(9924900000 + 549300000 * waves + 129300000 * wave_steps + 6777000 * tiles + 582300 * tile_steps + 168700000 * steps + 2077975 * outputs + 641 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2061000000 + 1381000000 * waves + 310900000 * wave_steps + 12980000 * tiles + 210300 * tile_steps + 202100000 * steps + 688600 * outputs + 482 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(32120000000 + 389200000 * waves + 421700000 * wave_steps + 11020000 * tiles + 231000 * tile_steps + 263400000 * steps)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(5860000000 + 167900000 * waves + 232100000 * wave_steps + 640000 * tiles + 1117000 * tile_steps + 506300000 * steps + 1148000 * outputs + 1311 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(199900000 * waves + 104400000 * wave_steps + 1781000 * tiles + 1512000 * tile_steps + 315100000 * steps + 2067000 * outputs + 891 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(10350000000 + 801900000 * waves + 199600000 * wave_steps + 8077000 * tiles + 190000 * tile_steps + 287800000 * steps + 2664000 * outputs + 428 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 768 {
            gemm.range k upto 48 {
              gemm.range n upto 96 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(43010000 * waves + 44430000 * wave_steps + 83820 * tiles + 128400 * tile_steps + 7714000 * steps + 91 * outputs + 85 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(55500000 + 16660000 * waves + 62070000 * wave_steps + 113500 * tiles + 178600 * tile_steps + 41790000 * steps + 784 * outputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(29800000 + 47050000 * waves + 50100000 * wave_steps + 51780 * tiles + 91020 * tile_steps + 30230000 * steps + 204 * outputs + 41 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(115300000 + 52290000 * waves + 72730000 * wave_steps + 40540 * tiles + 110500 * tile_steps + 13520000 * steps + 4 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(50300000 + 30880000 * waves + 39120000 * wave_steps + 80400 * tiles + 75470 * tile_steps + 5929000 * steps + 57 * outputs + 102 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6065000 * waves + 45120000 * wave_steps + 44220 * tiles + 40860 * tile_steps + 39850000 * steps)
                }
              }
            } otherwise {
              gemm.range k upto 192 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(54840000 * waves + 37570000 * wave_steps + 201000 * tiles + 51490 * tile_steps + 216900 * steps + 357 * outputs + 128 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(21900000 + 38300000 * waves + 36180000 * wave_steps + 64200 * tile_steps + 14930000 * steps)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(101000000 + 67770000 * waves + 37830000 * wave_steps + 377300 * tiles + 3302 * tile_steps + 5434000 * steps + 130 * outputs + 122 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(3360000000 + 543200000 * waves + 258000000 * wave_steps + 6059000 * tiles + 535000 * steps + 11490 * outputs + 450 * inputs)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(136600000 * waves + 312700000 * wave_steps + 3472000 * tiles + 217900 * tile_steps + 113500000 * steps + 2456 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(428000000 + 812700000 * waves + 303900000 * wave_steps + 147800 * tile_steps + 15210000 * steps + 2924 * outputs + 39 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(760000000 + 820200000 * waves + 427700000 * wave_steps + 140500 * tile_steps + 48930000 * steps + 30 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 49152 {
              gemm.range k upto 2048 {
                gemm.cheapest {
                  @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(4185000000 + 333100000 * wave_steps + 231900 * tile_steps + 62300000 * steps)
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1826000000 + 85130000 * waves + 297100000 * wave_steps + 10960 * tiles + 261200 * tile_steps + 57120000 * steps + 7206 * outputs + 98 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(3131000000 + 461900000 * waves + 588600000 * wave_steps + 8257000 * tiles + 144900 * tile_steps + 1160000 * steps + 27150 * outputs + 291 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5014000000 + 698000000 * waves + 334600000 * wave_steps + 727300 * tiles + 803400 * tile_steps + 31640000 * steps + 115 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(651800000 * waves + 375300000 * wave_steps + 26400 * tile_steps + 144300000 * steps + 18310 * outputs + 151 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6474000000 + 442000000 * waves + 286100000 * wave_steps + 4056000 * tiles + 493200 * tile_steps + 8481000 * steps + 23730 * outputs + 14 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3109000000 + 507400000 * waves + 85930000 * wave_steps + 3907000 * tiles + 1985000 * tile_steps + 41950 * outputs + 692 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1486000000 * waves + 605700000 * wave_steps + 552800 * tile_steps + 8865000 * steps + 59220 * outputs + 838 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2424000000 + 36670000 * waves + 299300000 * wave_steps + 21040000 * tiles + 733900 * tile_steps + 155100000 * steps + 907 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4557000000 + 1626000000 * waves + 320300000 * wave_steps + 7293000 * tiles + 145900 * tile_steps + 97880000 * steps + 12130 * outputs + 129 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(3496000000 + 1618000000 * waves + 305400000 * wave_steps + 4155000 * tiles + 431700 * tile_steps + 50890000 * steps + 84860 * outputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(7179000000 + 609700000 * waves + 227300000 * wave_steps + 3845000 * tiles + 62130 * tile_steps + 771000000 * steps + 288300 * outputs + 1291 * inputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(18439000000 + 650700000 * waves + 10460000 * wave_steps + 8164000 * tiles + 1619000 * tile_steps + 380400 * outputs + 974 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(238000000 + 962400000 * waves + 269400000 * wave_steps + 5934000 * tiles + 542500 * tile_steps + 114800000 * steps + 4312 * outputs + 309 * inputs)
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(949000000 + 326200000 * waves + 277900000 * wave_steps + 1436000 * tiles + 370700 * tile_steps + 77030000 * steps + 4978 * outputs + 262 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1704000000 * waves + 380600000 * wave_steps + 9073000 * tiles + 910400 * tile_steps + 47830 * outputs + 23 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1135000000 + 816600000 * waves + 450600000 * wave_steps + 275300 * tiles + 98490 * tile_steps + 41070000 * steps + 11680 * outputs + 305 * inputs)
                @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(6505000000 + 785600000 * waves + 307900000 * wave_steps + 112400000 * steps + 245 * inputs)
                @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4268000000 + 2269000000 * waves + 284300000 * wave_steps + 2142000 * tiles + 7017 * tile_steps + 118300000 * steps + 12600 * outputs + 294 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4029000000 + 2014000000 * waves + 287100000 * wave_steps + 12970000 * tiles + 328200 * tile_steps + 9413000 * steps + 23450 * outputs + 6 * inputs)
                @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7708000000 + 1506000000 * waves + 297000000 * wave_steps + 4016000 * tiles + 375000 * tile_steps + 4899000 * steps + 7904 * outputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 96 {
            gemm.range k upto 64 {
              gemm.range n upto 6144 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(218400000 * waves + 356100000 * wave_steps + 2010000 * tiles + 220400 * tile_steps + 345600000 * steps + 495 * outputs + 619 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1058000000 + 305700000 * waves + 482200000 * wave_steps + 877200 * tiles + 551200 * tile_steps + 760200000 * steps + 991 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(146000000 + 226300000 * waves + 364300000 * wave_steps + 3360000 * tiles + 168600 * tile_steps + 525800000 * steps + 623 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1193000000 + 426700000 * waves + 724200000 * wave_steps + 580200 * tiles + 1279000 * tile_steps + 23 * outputs + 165 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(343000000 + 260000000 * waves + 268300000 * wave_steps + 427700 * tiles + 1124000 * tile_steps + 508700000 * steps + 871 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(267600000 * waves + 332200000 * wave_steps + 2663000 * tiles + 70930 * tile_steps + 894000000 * steps + 394 * outputs + 795 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1849000000 + 357900000 * waves + 493800000 * wave_steps + 840400 * tiles + 2860000 * tile_steps + 224 * inputs)
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(235400000 + 1223000000 * waves + 141600000 * wave_steps + 2567000 * tiles + 40530 * tile_steps + 391700000 * steps + 505 * outputs + 460 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(993000000 * waves + 9753000 * wave_steps + 322400 * tiles + 2166000 * tile_steps + 1296000000 * steps + 685 * outputs)
                @mma_64x64x16_st2_la1_lb1 slots 132 cost(1307700000 + 1167000000 * waves + 122300000 * wave_steps + 510300 * tiles + 1245000 * tile_steps + 266600000 * steps + 366 * inputs)
                @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1293700000 + 1702000000 * waves + 286600000 * wave_steps + 996 * tiles + 404900 * tile_steps + 356000000 * steps + 446 * outputs + 350 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 524288 {
              gemm.range k upto 1536 {
                gemm.range n upto 512 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1252000000 + 220900000 * waves + 230700000 * wave_steps + 1450000 * tiles + 564200 * tile_steps + 118400000 * steps + 4184 * outputs + 389 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(602500000 * waves + 318600000 * wave_steps + 3098000 * tiles + 219200 * tile_steps + 15490000 * steps + 1451 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(976000000 + 884900000 * waves + 374600000 * wave_steps + 115900 * tiles + 652300 * tile_steps + 7784000 * steps + 567 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1051000000 + 527900000 * waves + 328300000 * wave_steps + 4063000 * tiles + 63720000 * steps + 263 * outputs + 238 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(494000000 + 1002000000 * waves + 506700000 * wave_steps + 1230000 * tiles + 301000 * tile_steps + 59160000 * steps + 2284 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(773000000 * waves + 260100000 * wave_steps + 1605000 * tiles + 447400 * tile_steps + 62170000 * steps + 2187 * outputs + 488 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(174000000 + 554200000 * waves + 393900000 * wave_steps + 6177000 * tiles + 458800 * tile_steps + 4445 * outputs + 545 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3313000000 + 1388000000 * waves + 322700000 * wave_steps + 4222000 * tiles + 523900 * tile_steps + 125200 * steps + 6792 * outputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3344000000 + 737300000 * waves + 330700000 * wave_steps + 46190 * tiles + 278700 * tile_steps + 109500000 * steps + 9794 * outputs + 179 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1297000000 + 888900000 * waves + 330700000 * wave_steps + 2902000 * tiles + 31 * tile_steps + 80000000 * steps + 854 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1425000000 + 443100000 * waves + 433700000 * wave_steps + 2612000 * tiles + 137700 * tile_steps + 67760000 * steps + 1689 * outputs + 565 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(6533000000 + 1869000000 * waves + 586300000 * wave_steps + 208700000 * steps + 181 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2726000000 * waves + 279400000 * wave_steps + 2081 * tiles + 120900 * tile_steps + 30160000 * steps + 37060 * outputs + 9 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3409000000 + 1444000000 * waves + 361200000 * wave_steps + 14920000 * tiles + 750200 * tile_steps + 27190000 * steps + 20400 * outputs + 312 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(761100000 + 1914000000 * waves + 378200000 * wave_steps + 2169000 * tiles + 676800 * tile_steps + 75650000 * steps + 297 * outputs + 461 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(5508000000 + 1781000000 * waves + 310500000 * wave_steps + 3792000 * tiles + 3079 * tile_steps + 40850000 * steps + 14660 * outputs + 147 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3562000000 + 2390000000 * waves + 322800000 * wave_steps + 1337000 * tiles + 6873 * tile_steps + 935100 * steps + 22870 * outputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(10900000000 + 987600000 * waves + 295900000 * wave_steps + 2063000 * tiles + 66550 * tile_steps + 72070000 * steps + 8948 * outputs + 467 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(8750000000 + 1108000000 * waves + 266300000 * wave_steps + 4522000 * tiles + 313800 * tile_steps + 25790 * outputs + 124 * inputs)
                }
              }
            } otherwise {
              gemm.range k upto 384 {
                gemm.range n upto 6144 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3575000000 + 2272000000 * waves + 483300000 * wave_steps + 1945000 * tiles + 17070 * tile_steps + 6912000 * steps + 1370 * outputs + 356 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1059000000 + 405100000 * waves + 273900000 * wave_steps + 3632000 * tiles + 46710 * tile_steps + 6300000 * steps + 1545 * outputs + 143 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2662000000 + 113500000 * waves + 379600000 * wave_steps + 4639000 * tiles + 458800 * tile_steps + 141600000 * steps + 1887 * outputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(1275000 * waves + 368200000 * wave_steps + 3127000 * tiles + 636700 * tile_steps + 157200000 * steps + 1411 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1415000000 + 515400000 * waves + 308500000 * wave_steps + 4518000 * tiles + 80590 * tile_steps + 23990000 * steps + 1402 * outputs + 11 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(893000000 + 1978000000 * waves + 389700000 * wave_steps + 336400 * tiles + 106000000 * steps + 1048 * outputs + 206 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2050000000 * waves + 458200000 * wave_steps + 14580000 * tiles + 56650 * tile_steps + 392600000 * steps)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(891800000 + 611500000 * waves + 194600000 * wave_steps + 778600 * tiles + 633500 * tile_steps + 172200000 * steps + 1679 * outputs + 254 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1302800000 + 159700000 * waves + 234000000 * wave_steps + 7074000 * tiles + 493300 * tile_steps + 173200000 * steps + 1044 * outputs + 794 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4011800000 + 749800000 * waves + 411600000 * wave_steps + 2004000 * tiles + 394800 * tile_steps + 1100 * outputs + 251 * inputs)
                  }
                }
              } otherwise {
                gemm.range n upto 2048 {
                  gemm.range k upto 1024 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(985000000 + 2902000000 * waves + 578100000 * wave_steps + 97170 * tiles + 122500 * tile_steps + 108 * outputs + 186 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1516000000 * waves + 230700000 * wave_steps + 3926000 * tiles + 225400 * tile_steps + 24640000 * steps + 283 * outputs + 237 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(202000000 + 159600000 * waves + 348800000 * wave_steps + 8087000 * tiles + 653700 * tile_steps + 2863 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(884000000 + 1595000000 * waves + 279400000 * wave_steps + 1864000 * tiles + 195900 * tile_steps + 68350000 * steps + 1235 * outputs + 325 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(384000000 + 2715000000 * waves + 400000000 * wave_steps + 1400000 * tiles + 192000 * tile_steps + 66720000 * steps + 231 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(10227343000 + 7498000000 * waves + 574100000 * wave_steps + 4350 * tile_steps + 39460000 * steps + 733 * outputs + 200 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2027343000 + 5538000000 * waves + 555600000 * wave_steps + 1296000 * tiles + 15790 * tile_steps + 140900000 * steps + 2027 * outputs + 374 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(485600000 * waves + 273000000 * wave_steps + 3345000 * tiles + 132700 * tile_steps + 116600000 * steps + 3411 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7439343000 + 53920000 * waves + 403600000 * wave_steps + 138900 * tiles + 215300 * tile_steps + 151400000 * steps + 4862 * outputs + 330 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(10187343000 + 1355000000 * waves + 292200000 * wave_steps + 1354000 * tiles + 116400 * tile_steps + 54580000 * steps + 10000 * outputs + 197 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(3226343000 + 1022000000 * waves + 282600000 * wave_steps + 4675000 * tiles + 135200 * tile_steps + 103500000 * steps + 18790 * outputs + 207 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1902343000 + 1099000000 * waves + 233400000 * wave_steps + 9262000 * tiles + 434100 * tile_steps + 35470 * outputs + 370 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4061343000 + 4984000000 * waves + 437000000 * wave_steps + 2195000 * tiles + 15010 * tile_steps + 94380000 * steps + 217 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(15530000000 + 3166000000 * waves + 555800000 * wave_steps + 7959000 * tiles + 8571 * tile_steps + 25790000 * steps + 4078 * outputs + 128 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2082000000 + 5486000000 * waves + 558100000 * wave_steps + 1258000 * tiles + 57730 * tile_steps + 118300000 * steps + 385 * outputs + 140 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(998300000 + 969200000 * waves + 262300000 * wave_steps + 5692000 * tiles + 117500 * tile_steps + 73160000 * steps + 4555 * outputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(5851000 + 1347000000 * waves + 293700000 * wave_steps + 7713000 * tiles + 9930 * tile_steps + 59500000 * steps + 12505 * outputs + 200 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(805800000 * waves + 291600000 * wave_steps + 8830000 * tiles + 17750 * tile_steps + 92030000 * steps + 13285 * outputs + 160 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(5561000000 + 556300000 * waves + 304000000 * wave_steps + 4439000 * tiles + 145600 * tile_steps + 43560000 * steps + 3366 * outputs + 159 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4268000000 + 3086000000 * waves + 432200000 * wave_steps + 8439000 * tiles + 50820 * tile_steps + 61870000 * steps + 169 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(8673000000 + 79880000 * waves + 102500000 * wave_steps + 605700 * tiles + 31010 * tile_steps + 6028000000 * steps + 40895 * outputs + 1435 * inputs)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_TN version 1 problem <f64, f64, f64, TN> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @skinny_16x1x128_im2_in1_la2_lb2 tile [16, 1, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x4x128_im2_la2_lb2 tile [16, 4, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_im1_in2_la2_lb2 tile [1, 16, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 2, load_b = 2}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (k mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 tile [64, 16, 16] split_k 64 requires (k mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 2, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [32, 5, 2] -> @skinny_16x1x128_im2_in1_la2_lb2
        [80, 738, 4514] -> @mma_64x64x16_sk4_f1_st3_la1_lb1
        [885, 2417, 204] -> @mma_64x64x16_st3_la1_lb1
        [1111, 6528, 64] -> @mma_96x64x16_wm48_st3_la1_lb1
        [4058, 52, 304] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [5080, 7106, 108] -> @mma_128x64x16_wm64_st3_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range m * n * batch upto 768 {
          gemm.range k upto 768 {
            gemm.range k mod 2 upto 0 {
              gemm.cheapest {
                @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(990000 + 4460000 * waves + 1886000 * wave_steps + 1223 * tiles + 6608000 * steps + 59 * inputs)
                @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(3147000 * waves + 696100 * wave_steps + 19490 * tiles + 14930 * tile_steps + 1819000 * steps + 1273 * outputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(8780000 + 1938000 * waves + 4851000 * wave_steps + 17320 * tiles + 35540 * tile_steps + 1298000 * steps + 5088 * outputs + 443 * inputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(2899000 * waves + 990000 * wave_steps + 47860 * tiles + 26510 * tile_steps + 4544000 * steps)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(17720000 + 3255000 * waves + 1163000 * wave_steps + 654 * tiles + 937800 * steps + 2171 * outputs + 353 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 384 {
              gemm.cheapest {
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(238700000 + 16330000 * waves + 27630000 * wave_steps + 69100 * tiles + 68770 * tile_steps + 15380000 * steps + 213300 * outputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(144000000 + 13860000 * waves + 35740000 * wave_steps + 591100 * tiles + 35980 * tile_steps + 24120000 * steps + 192800 * outputs + 2 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(17070000 * waves + 24870000 * wave_steps + 390600 * tiles + 26270 * tile_steps + 2226000 * steps + 237 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(4145000000 + 712300000 * waves + 273700000 * wave_steps + 155900000 * steps + 674100 * outputs + 165 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(1317000000 + 278100000 * waves + 286200000 * wave_steps + 1086000 * tiles + 927800 * tile_steps + 291000000 * steps + 2406000 * outputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1074000000 + 481100000 * waves + 355700000 * wave_steps + 4282000 * tiles + 450500 * tile_steps + 47040 * steps + 576 * inputs)
                @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(27120000 * waves + 206300000 * wave_steps + 166300000 * steps + 730800 * outputs + 430 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(786000000 + 105100000 * waves + 141100000 * wave_steps + 1281000 * tiles + 1730000 * tile_steps + 283100000 * steps + 1091000 * outputs + 27 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m upto 256 {
            gemm.range k upto 1024 {
              gemm.range k upto 128 {
                gemm.range m * n * batch upto 6144 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(6610000 + 3469000 * waves + 6769000 * wave_steps + 3104000 * steps + 33 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(5970000 + 2638000 * waves + 761100 * wave_steps + 46530 * tiles + 21800 * tile_steps + 1505000 * steps + 104 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(5010000 + 4988000 * waves + 1778000 * wave_steps + 10210 * tiles + 10010 * tile_steps + 1279000 * steps + 548 * outputs)
                    @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(3577000 * waves + 1760000 * wave_steps + 12070 * tiles + 7659 * tile_steps + 853 * steps + 48 * outputs + 12 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(8800000 + 59570000 * waves + 38600000 * wave_steps + 658500 * tiles + 10980000 * steps + 98 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(24500000 + 83210000 * waves + 23360000 * wave_steps + 26110000 * steps + 873 * outputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(55660000 * waves + 14590000 * wave_steps + 119700 * tiles + 82370 * tile_steps + 1131 * outputs + 422 * inputs)
                  }
                }
              } otherwise {
                gemm.range k mod 2 upto 0 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(59200000 + 63080000 * waves + 42720000 * wave_steps + 23230 * tile_steps + 11260000 * steps + 3969 * outputs + 30 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(222000000 + 75270000 * waves + 72770000 * wave_steps + 639800 * tiles + 40520 * tile_steps + 6812000 * steps + 6410 * outputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(70600000 + 120900000 * waves + 57540000 * wave_steps + 941600 * tiles + 11380 * tile_steps + 963900 * steps + 6172 * outputs + 107 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(29100000 + 29530000 * waves + 43980000 * wave_steps + 33470 * tiles + 94090 * tile_steps + 22640000 * steps + 79 * inputs)
                    @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(6693000 * waves + 21610000 * wave_steps + 16450 * tiles + 44590 * tile_steps + 10460000 * steps + 6521 * outputs + 198 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(52600000 + 9723000 * waves + 43800000 * wave_steps + 12340 * tiles + 88060 * tile_steps + 11960000 * steps + 565 * outputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(258500000 + 67520000 * waves + 42890000 * wave_steps + 534600 * tiles + 3048 * steps + 2698 * outputs + 280 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(65800000 + 57260000 * waves + 69520000 * wave_steps + 813600 * tiles + 44030 * tile_steps + 14450000 * steps + 4 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(7247000 * waves + 24650000 * wave_steps + 90920 * tiles + 87520 * tile_steps + 1786 * outputs + 290 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m upto 12 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3987000000 + 972600000 * waves + 279500000 * wave_steps + 4512000 * tiles + 80820 * tile_steps + 1541000 * steps + 822 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2426000000 + 1643000000 * waves + 515500000 * wave_steps + 6129000 * tiles + 189300 * tile_steps + 85710000 * steps + 55840 * outputs + 232 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(692000000 + 709700000 * waves + 517300000 * wave_steps + 195100 * tile_steps + 74410000 * steps + 134800 * outputs + 525 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2672000000 + 2242000000 * waves + 327300000 * wave_steps + 9271000 * tiles + 108300 * tile_steps + 42580000 * steps + 60930 * outputs + 349 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1664000000 + 145000000 * waves + 30560000 * wave_steps + 1341000 * tiles + 3551000 * tile_steps + 231700000 * steps + 414300 * outputs + 347 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(1222000000 + 202800000 * waves + 267000000 * wave_steps + 1340000 * tiles + 264200 * tile_steps + 129300000 * steps + 132500 * outputs + 463 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(412700000 * waves + 256600000 * wave_steps + 4121000 * tiles + 124300 * tile_steps + 137300000 * steps + 141600 * outputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(2242000000 + 140000000 * waves + 166700000 * wave_steps + 1138000 * tiles + 1444000 * tile_steps + 13490000 * steps + 2322000 * outputs + 236 * inputs)
                }
              } otherwise {
                gemm.range n upto 48 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2718000000 + 1397000000 * waves + 293900000 * wave_steps + 12080 * tiles + 135900 * tile_steps + 60980000 * steps + 90510 * outputs + 638 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1973000000 + 1597000000 * waves + 550000000 * wave_steps + 6012000 * tiles + 504600 * tile_steps + 51260000 * steps + 146 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1716000000 + 1388000000 * waves + 381700000 * wave_steps + 4615000 * tiles + 322800 * tile_steps + 85220000 * steps + 364 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(1027000000 + 438800000 * waves + 386600000 * wave_steps + 1647000 * tiles + 709200 * tile_steps + 211700000 * steps + 108500 * outputs)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(114300000 * waves + 467000000 * wave_steps + 3511000 * tiles + 390000 * tile_steps + 1527000 * steps + 582000 * outputs + 205 * inputs)
                    @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(4082000000 + 520600000 * waves + 320600000 * wave_steps + 956400 * tiles + 38790 * tile_steps + 187900000 * steps + 360500 * outputs + 572 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(2220000000 + 532000000 * waves + 283100000 * wave_steps + 3630000 * tiles + 649000 * tile_steps + 361 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1141000000 * waves + 578200000 * wave_steps + 11010 * tiles + 73 * tile_steps + 53490000 * steps + 38403 * outputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 768 {
              gemm.range k upto 256 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(33500000 + 58780000 * waves + 28130000 * wave_steps + 258200 * tiles + 103900 * tile_steps + 26390000 * steps)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(35840000 * waves + 49300000 * wave_steps + 114000 * tiles + 309900 * tile_steps + 24410000 * steps + 95 * outputs + 160 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(51500000 + 89100000 * waves + 52950000 * wave_steps + 108 * tiles + 2353 * tile_steps + 9224000 * steps + 743 * outputs + 32 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(48600000 + 23960000 * waves + 32880000 * wave_steps + 3 * tiles + 60620000 * steps + 8229 * outputs + 48 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1491000000 + 729100000 * waves + 588900000 * wave_steps + 7279000 * tiles + 2725 * tile_steps + 210900000 * steps + 51870 * outputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(534000000 + 645500000 * waves + 700700000 * wave_steps + 407700 * tile_steps + 58400000 * steps + 19930 * outputs + 133 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2711000000 + 554800000 * waves + 534600000 * wave_steps + 1997000 * tiles + 27420 * tile_steps + 34800000 * steps + 76020 * outputs)
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(95000000 + 185300000 * waves + 242200000 * wave_steps + 646800 * tiles + 1109000 * tile_steps + 220900000 * steps + 43340 * outputs + 662 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(249000000 + 169900000 * waves + 343200000 * wave_steps + 1106000 * tile_steps + 393300000 * steps + 590 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(97280000 * waves + 60640000 * wave_steps + 618800 * tiles + 1525000 * tile_steps + 76000000 * steps + 30790 * outputs + 358 * inputs)
                }
              }
            } otherwise {
              gemm.range n upto 3 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2062000000 + 588500000 * waves + 563500000 * wave_steps + 10040000 * tiles + 1198000 * tile_steps + 101100000 * steps + 261740 * outputs + 141 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(1692000000 * waves + 426500000 * wave_steps + 14610000 * tiles + 401900 * tile_steps + 47110000 * steps + 161040 * outputs + 641 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4543000000 + 970800000 * waves + 451700000 * wave_steps + 2872000 * tiles + 657500 * tile_steps + 85320000 * steps + 95940 * outputs)
                  @skinny_16x1x128_im2_in1_la2_lb2 slots 132 cost(608000000 + 316000000 * waves + 290500000 * wave_steps + 2009000 * tiles + 61070 * tile_steps + 119500000 * steps + 106940 * outputs + 290 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2000000000 + 128100000 * waves + 67200000 * wave_steps + 610600 * tiles + 2057000 * tile_steps + 605040 * outputs + 472 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(1384000000 + 302500000 * waves + 377000000 * wave_steps + 883300 * tiles + 114400 * tile_steps + 61850000 * steps + 418 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(1097000000 + 194700000 * waves + 110900000 * wave_steps + 1755000 * tiles + 1673000 * tile_steps + 469600000 * steps + 116440 * outputs + 728 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(152000000 + 629500000 * waves + 257500000 * wave_steps + 5016000 * tiles + 846800 * tile_steps + 93390000 * steps + 324000 * outputs + 290 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(641000000 + 1277000000 * waves + 526900000 * wave_steps + 1223000 * tile_steps + 133400000 * steps + 7756 * outputs + 6 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1479000000 + 98880000 * waves + 385600000 * wave_steps + 1693000 * tiles + 213000 * tile_steps + 137400000 * steps + 57680 * outputs + 232 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(1034000000 + 1566000000 * waves + 267200000 * wave_steps + 1702000 * tiles + 205600 * tile_steps + 140700000 * steps + 33810 * outputs + 307 * inputs)
                  @skinny_16x4x128_im2_la2_lb2 slots 132 cost(149300000 * waves + 356100000 * wave_steps + 243600 * tile_steps + 254500000 * steps + 104 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(364000000 + 91220000 * waves + 128500000 * wave_steps + 2218000 * tiles + 2634000 * tile_steps + 892900000 * steps + 254000 * outputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_lb2_sl2 slots 132 cost(2378000000 + 616600000 * waves + 343700000 * wave_steps + 1554000 * tiles + 111600 * tile_steps + 294100 * outputs + 752 * inputs)
                }
              }
            }
          }
        }
      } otherwise {
        gemm.range m * n * batch upto 196608 {
          gemm.range k upto 1024 {
            gemm.range k upto 384 {
              gemm.range n upto 48 {
                gemm.range n upto 16 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(822000000 + 311300000 * waves + 213600000 * wave_steps + 2154000 * tiles + 711500 * tile_steps + 8390 * outputs + 1499 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(158000000 + 175600000 * waves + 301900000 * wave_steps + 6351000 * tiles + 1278000 * tile_steps + 23490000 * steps + 1411 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1230000000 + 460000000 * waves + 334600000 * wave_steps + 901000 * tile_steps + 184000000 * steps + 4536 * outputs + 576 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(827100000 * waves + 413400000 * wave_steps + 204800 * tiles + 454600 * tile_steps + 143900000 * steps + 2660 * outputs + 620 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(529000000 + 965300000 * waves + 430600000 * wave_steps + 1015000 * tiles + 356600 * tile_steps + 123500000 * steps + 9 * outputs + 551 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(2423000000 + 233600000 * waves + 229600000 * wave_steps + 925300 * tiles + 43 * tile_steps + 528300000 * steps + 28709 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(20900000 + 25820000 * waves + 33310000 * wave_steps + 454300 * tiles + 114000 * tile_steps + 5113000 * steps + 80 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(36730000 * waves + 30050000 * wave_steps + 40730 * tiles + 101300 * tile_steps + 16800000 * steps + 265 * outputs + 70 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(47800000 + 68540000 * waves + 48010000 * wave_steps + 301200 * tiles + 107300 * tile_steps + 7050000 * steps + 327 * outputs)
                  }
                }
              } otherwise {
                gemm.range k upto 32 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(58150000 * waves + 7320000 * wave_steps + 438900 * tiles + 239200 * tile_steps + 676 * outputs + 861 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(39200000 + 95480000 * waves + 35860000 * wave_steps + 49180000 * steps)
                  }
                } otherwise {
                  gemm.range k upto 128 {
                    gemm.cheapest {
                      @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(51770000 * waves + 27850000 * wave_steps + 334700 * tiles + 37670 * tile_steps + 231600 * steps + 181 * outputs + 85 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(10300000 + 46430000 * waves + 32120000 * wave_steps + 156800 * tiles + 48660 * tile_steps + 8049000 * steps + 227 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(61500000 + 80340000 * waves + 35540000 * wave_steps + 119800 * tiles + 845 * tile_steps + 4330000 * steps + 138 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(14860000 * waves + 35270000 * wave_steps + 61220 * tiles + 63490 * tile_steps + 22920000 * steps + 232 * outputs + 112 * inputs)
                      @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(179100000 + 40280000 * waves + 41690000 * wave_steps + 368400 * tiles + 175600 * tile_steps + 3586000 * steps + 474 * outputs + 172 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(73900000 + 144900000 * waves + 34390000 * wave_steps + 14650 * tile_steps + 4421000 * steps + 502 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(25900000 + 145300000 * waves + 36000000 * wave_steps + 8465 * tiles + 18190 * tile_steps + 24190000 * steps + 118 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 48 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(812000000 + 166100000 * waves + 539400000 * wave_steps + 1027000 * tiles + 535000 * tile_steps + 176700000 * steps + 17839 * outputs + 498 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(45000000 * waves + 313800000 * wave_steps + 110000 * tile_steps + 25060000 * steps + 6289 * outputs + 786 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(3024000000 + 1835000000 * waves + 244300000 * wave_steps + 3422000 * tiles + 978300 * tile_steps + 15529 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1337000000 + 1254000000 * waves + 346400000 * wave_steps + 5975000 * tiles + 227700 * tile_steps + 40660000 * steps + 663 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3947000000 + 2282000000 * waves + 203600000 * wave_steps + 9054000 * tiles + 11260 * tile_steps + 22739 * outputs + 408 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(3383000000 + 24230000 * waves + 92130000 * wave_steps + 173700 * tiles + 1202000 * tile_steps + 650400000 * steps + 7730 * outputs + 323 * inputs)
                }
              } otherwise {
                gemm.range k upto 512 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(4166300000 + 1263000000 * waves + 96150000 * wave_steps + 4856000 * tiles + 930900 * tile_steps + 20918 * outputs + 1466 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(236200000 + 2371000000 * waves + 337200000 * wave_steps + 4550 * tiles + 663 * tile_steps + 477600000 * steps + 1271 * outputs + 413 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3480000000 * waves + 253300000 * wave_steps + 135100 * tile_steps + 245600000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(80000000 + 1022000000 * waves + 308600000 * wave_steps + 852 * tiles + 294400 * tile_steps + 156300000 * steps + 175 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2627000000 + 429600000 * waves + 588100000 * wave_steps + 5795000 * tiles + 809400 * tile_steps + 95730 * steps + 28720 * outputs + 1396 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(320200000 * waves + 516700000 * wave_steps + 11160000 * tiles + 538900 * tile_steps + 169200000 * steps + 9721 * outputs + 2319 * inputs)
                    @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(4659000000 + 1277000000 * waves + 356400000 * wave_steps + 11260000 * tiles + 880000 * tile_steps + 20400000 * steps + 8963 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1968000000 + 1626000000 * waves + 374300000 * wave_steps + 430600 * tiles + 1345000 * tile_steps + 89010000 * steps + 17370 * outputs + 1273 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2168000000 + 2027000000 * waves + 407300000 * wave_steps + 317400 * tile_steps + 67820000 * steps + 2931 * outputs + 100 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3680000000 + 2217000000 * waves + 302600000 * wave_steps + 4012000 * tiles + 127400 * tile_steps + 168000000 * steps + 7532 * outputs + 385 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4409000000 + 1245000000 * waves + 349500000 * wave_steps + 1243000 * tiles + 24700 * outputs + 1042 * inputs)
                  }
                }
              }
            }
          } otherwise {
            gemm.range k upto 2048 {
              gemm.cheapest {
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1754000000 + 595300000 * waves + 630200000 * wave_steps + 2869000 * tiles + 343300 * tile_steps + 30110000 * steps + 39240 * outputs + 725 * inputs)
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2434000000 + 1703000000 * waves + 534200000 * wave_steps + 7937000 * steps + 14290 * outputs + 246 * inputs)
                @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(3403000000 + 2423000000 * waves + 314300000 * wave_steps + 56590 * tiles + 518600 * tile_steps + 50990000 * steps + 2423 * outputs + 286 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2478000000 + 847200000 * waves + 464000000 * wave_steps + 13700000 * tiles + 119400 * tile_steps + 375 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2064000000 + 972400000 * waves + 408600000 * wave_steps + 6204000 * tiles + 4329 * tile_steps + 81440 * steps + 4633 * outputs + 190 * inputs)
                @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4037000000 + 2392000000 * waves + 264400000 * wave_steps + 8038000 * tiles + 126000 * tile_steps + 122900000 * steps + 43 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2102000000 + 2139000000 * waves + 215400000 * wave_steps + 5592000 * tiles + 565300 * tile_steps + 183400000 * steps + 14130 * outputs + 336 * inputs)
                @skinny_16x4x128_im2_la2_lb2 slots 132 cost(72980000 * waves + 353300000 * wave_steps + 1413000 * tiles + 334900 * tile_steps + 285900000 * steps + 22680 * outputs)
              }
            } otherwise {
              gemm.range m upto 64 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(5980000000 + 1235000000 * waves + 461300000 * wave_steps + 221500 * tile_steps + 61410000 * steps + 86280 * outputs + 340 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1404000000 * waves + 496000000 * wave_steps + 4656000 * tiles + 205900000 * steps + 172 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(436900000 + 2098000000 * waves + 358400000 * wave_steps + 25030000 * tiles + 264400 * tile_steps + 44760000 * steps + 1755 * outputs + 554 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2917000000 + 1415000000 * waves + 301700000 * wave_steps + 18480000 * tiles + 288500 * tile_steps + 96980000 * steps + 38200 * outputs + 342 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1993000000 + 1256000000 * waves + 382300000 * wave_steps + 1505000 * tiles + 147800 * tile_steps + 104300000 * steps + 464 * outputs + 246 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5222000000 + 4109000000 * waves + 272900000 * wave_steps + 1191000 * tiles + 61710 * tile_steps + 28080000 * steps + 24370 * outputs + 551 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7606000000 + 2851000000 * waves + 310300000 * wave_steps + 23990 * tile_steps + 5007000 * steps + 23600 * outputs + 250 * inputs)
                  @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(8294000000 + 162200000 * waves + 224400000 * wave_steps + 1285000 * tiles + 15800 * tile_steps + 218300000 * steps + 81940 * outputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 65536 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2770000000 + 1372000000 * waves + 603800000 * wave_steps + 9405000 * tiles + 188100 * tile_steps + 428400 * steps + 37275 * outputs + 118 * inputs)
                    @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(442100 * waves + 400100000 * wave_steps + 15960 * tiles + 478100 * tile_steps + 106700000 * steps + 497 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2830000000 + 850100000 * waves + 344900000 * wave_steps + 8261000 * tiles + 436600 * tile_steps + 49440000 * steps + 36195 * outputs + 564 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5513000000 + 1437000000 * waves + 265700000 * wave_steps + 2966000 * tiles + 130300 * tile_steps + 108800000 * steps + 7415 * outputs + 465 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(8937000000 + 1123000000 * waves + 284700000 * wave_steps + 4839000 * tiles + 152300 * tile_steps + 67110000 * steps + 4885 * outputs + 89 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(100900000 + 874000000 * waves + 400800000 * wave_steps + 2965000 * tiles + 94960 * tile_steps + 180600000 * steps + 24715 * outputs)
                  }
                } otherwise {
                  gemm.range k upto 4096 {
                    gemm.cheapest {
                      @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(691700000 + 976100 * waves + 364300000 * wave_steps + 1830000 * tiles + 953200 * tile_steps + 3344000 * steps + 34660 * outputs + 550 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5267000000 + 1869000000 * waves + 311300000 * wave_steps + 3725000 * tiles + 176700 * tile_steps + 14300000 * steps + 31660 * outputs + 808 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(450200000 * wave_steps + 349100 * tile_steps + 48110000 * steps + 492 * outputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(365600000 + 260900000 * wave_steps + 892500 * tile_steps + 179900000 * steps + 11020 * outputs + 108 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(8618000000 + 1846000000 * waves + 305600000 * wave_steps + 5383000 * tiles + 19870000 * steps + 10110 * outputs + 121 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5559000000 + 2588000000 * waves + 308500000 * wave_steps + 13360000 * tiles + 178800 * tile_steps + 118 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7214000000 + 277100000 * waves + 355000000 * wave_steps + 4723000 * tiles + 47310 * tile_steps + 56550000 * steps + 14520 * outputs + 332 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(5606000000 + 3621000000 * waves + 435300000 * wave_steps + 41850000 * tiles + 543500 * tile_steps + 87470000 * steps + 56060 * outputs + 226 * inputs)
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2933000000 + 400800000 * waves + 453900000 * wave_steps + 3601000 * tiles + 210000 * tile_steps + 39360000 * steps + 1208 * outputs + 45 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5012000000 + 2625000000 * waves + 266100000 * wave_steps + 7958000 * tiles + 221600 * tile_steps + 59720000 * steps + 516 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2430000000 + 1288000000 * waves + 321500000 * wave_steps + 6893000 * tiles + 151100 * tile_steps + 21410000 * steps + 30470 * outputs + 84 * inputs)
                      @skinny_16x4x128_im2_la2_lb2 slots 132 cost(328100000 * wave_steps + 208500 * tile_steps + 136200000 * steps + 5098 * outputs)
                    }
                    gemm.pick @mma_64x32x32_sl2_st3_la1_lb1
                  }
                }
              }
            }
          }
        } otherwise {
          gemm.range k upto 512 {
            gemm.range m upto 1536 {
              gemm.range m upto 96 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1727000000 + 306900000 * waves + 495600000 * wave_steps + 399100 * tiles + 224300 * tile_steps + 180100000 * steps + 6397 * outputs + 711 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(45000000 + 446500000 * waves + 339900000 * wave_steps + 1840000 * tiles + 506800 * tile_steps + 37840000 * steps + 548 * outputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(465200000 * waves + 411000000 * wave_steps + 2004000 * tiles + 654800 * tile_steps + 2981 * outputs + 767 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(72000000 + 622500000 * waves + 342300000 * wave_steps + 3906000 * tiles + 411100 * tile_steps + 88280000 * steps + 284 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(225000000 + 836100000 * waves + 384100000 * wave_steps + 3768000 * tiles + 623600 * tile_steps + 91960000 * steps + 160 * outputs + 253 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 1572864 {
                  gemm.range m upto 384 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(196500000 + 99550000 * waves + 51460000 * wave_steps + 250100 * tiles + 84670 * tile_steps + 12150000 * steps)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(31400000 + 68680000 * waves + 28300000 * wave_steps + 64490 * tiles + 92080 * tile_steps + 3391000 * steps + 84 * outputs + 2 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(92140000 * waves + 43640000 * wave_steps + 411300 * tiles + 30120 * tile_steps + 50550 * steps + 72 * outputs + 63 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(36700000 + 94750000 * waves + 26980000 * wave_steps + 151800 * tiles + 48120 * tile_steps + 11510000 * steps + 160 * outputs + 85 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(111700000 + 132500000 * waves + 41010000 * wave_steps + 4211 * tiles + 1217 * tile_steps + 10840000 * steps + 67 * outputs + 31 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(216300000 + 76940000 * waves + 38870000 * wave_steps + 14400 * tile_steps + 39500000 * steps + 50 * outputs + 55 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(31500000 + 61490000 * waves + 33170000 * wave_steps + 258200 * tiles + 36650 * tile_steps + 165400 * steps + 106 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(87480000 * waves + 34250000 * wave_steps + 399000 * tiles + 98550 * tile_steps + 1431000 * steps + 70 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(59200000 + 97060000 * waves + 29570000 * wave_steps + 51510 * tiles + 19420 * tile_steps + 6113000 * steps + 41 * outputs + 148 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(139800000 + 97630000 * waves + 36100000 * wave_steps + 9 * tiles + 31080 * tile_steps + 16900000 * steps + 32 * outputs + 40 * inputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(548200000 * waves + 680600000 * wave_steps + 7560000 * tiles + 132900 * tile_steps + 69730000 * steps + 1253 * outputs + 73 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(189000000 + 103800000 * waves + 256400000 * wave_steps + 3555000 * tiles + 895500 * tile_steps + 304800000 * steps + 1170 * outputs + 923 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5091000000 + 181100000 * waves + 333900000 * wave_steps + 7599000 * tiles + 1430000 * tile_steps + 1565 * steps)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(731000000 + 238100000 * waves + 297100000 * wave_steps + 4851000 * tiles + 722900 * tile_steps + 1082 * outputs + 800 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1243000000 + 558500000 * waves + 400000000 * wave_steps + 7917000 * tiles + 648500 * tile_steps + 157300000 * steps + 805 * outputs + 211 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range n upto 4096 {
                gemm.range k upto 128 {
                  gemm.range m * n * batch upto 1048576 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(200800000 + 152800000 * waves + 47300000 * wave_steps + 124500 * tiles + 112 * tile_steps + 826500 * steps + 181 * outputs + 9 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(72400000 * waves + 26410000 * wave_steps + 209000 * tiles + 153300 * tile_steps + 4143000 * steps + 66 * outputs + 59 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(124400000 + 63080000 * waves + 26960000 * wave_steps + 8232 * tiles + 27820 * tile_steps + 448 * outputs + 61 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(71900000 + 67870000 * waves + 35420000 * wave_steps + 200800 * tiles + 66890 * tile_steps + 9260000 * steps + 73 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(109200000 + 65780000 * waves + 48540000 * wave_steps + 332800 * tiles + 12630 * tile_steps + 15300000 * steps + 20 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1430000000 * waves + 571400000 * wave_steps + 917900 * tiles + 2540000 * tile_steps + 2790000 * steps + 978 * outputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1557000000 + 149800000 * waves + 396000000 * wave_steps + 658100 * tiles + 825600 * tile_steps + 1547000000 * steps + 4018 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(6925000000 + 289500000 * waves + 377800000 * wave_steps + 45950 * tiles + 330300 * tile_steps + 1653 * outputs + 944 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(2751000000 + 660200000 * waves + 267700000 * wave_steps + 448800 * tiles + 69030 * tile_steps + 442800000 * steps + 453 * outputs + 2450 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(465000000 + 1041000000 * waves + 408900000 * wave_steps + 669300 * tiles + 1144000 * tile_steps + 185900000 * steps + 1019 * outputs + 447 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range k mod 2 upto 0 {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(467300000 * waves + 459200000 * wave_steps + 3733000 * tiles + 492600 * tile_steps + 241300000 * steps + 1658 * outputs + 449 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(336000000 + 852400000 * waves + 257300000 * wave_steps + 7264000 * tiles + 720200 * tile_steps + 36 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(261000000 + 600400000 * waves + 333600000 * wave_steps + 905700 * tiles + 1363000 * tile_steps + 44880000 * steps + 2656 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(661000000 + 413200000 * waves + 310700000 * wave_steps + 3134000 * tiles + 158500 * tile_steps + 12330000 * steps + 623 * outputs + 793 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1253000000 + 548500000 * waves + 349600000 * wave_steps + 3038000 * tiles + 208000 * tile_steps + 189300000 * steps + 985 * outputs + 460 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1163000000 + 632700000 * waves + 522600000 * wave_steps + 373900 * tile_steps + 85000000 * steps + 1054 * outputs + 459 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(820000000 * waves + 229600000 * wave_steps + 2245000 * tiles + 949500 * tile_steps + 54030000 * steps + 117 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1201000000 + 629800000 * waves + 392200000 * wave_steps + 1656000 * tiles + 639800 * tile_steps + 2267 * outputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(606000000 + 186300000 * waves + 288000000 * wave_steps + 8679000 * tiles + 158800 * tile_steps + 101300000 * steps + 63 * outputs + 216 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(406000000 + 932100000 * waves + 376100000 * wave_steps + 5592000 * tiles + 40290 * tile_steps + 174800000 * steps + 228 * outputs + 351 * inputs)
                    }
                  }
                }
              } otherwise {
                gemm.range n upto 12288 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1238000000 * waves + 327000000 * wave_steps + 27880 * tiles + 568700 * tile_steps + 3606000000 * steps + 34180 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(11669672700 + 2899000000 * waves + 158500000 * wave_steps + 2442000 * tiles + 642200 * tile_steps + 126 * outputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(41670000 * waves + 14310000 * tiles + 2988000 * tile_steps + 74170000000 * steps + 1482 * outputs + 10237 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(31422285000 + 3094000000 * waves + 463400000 * wave_steps + 895000 * tiles + 571500 * tile_steps)
                  }
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 524288 {
              gemm.range k upto 3072 {
                gemm.cheapest {
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2658000000 + 422700000 * waves + 496600000 * wave_steps + 9454000 * tiles + 95200 * tile_steps + 135800000 * steps + 19990 * outputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(286100000 * wave_steps + 382600 * tile_steps + 121000000 * steps + 1009 * inputs)
                  @mma_64x32x32_sk2_f1_sl2_st3_la1_lb1 slots 132 cost(4760000000 + 491500000 * waves + 382900000 * wave_steps + 12100000 * tiles + 123000 * tile_steps + 14380 * outputs + 217 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4069000000 + 323800000 * waves + 369300000 * wave_steps + 1395000 * tiles + 567700 * tile_steps + 30630000 * steps + 2570 * outputs + 23 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(3837000000 + 1366000000 * waves + 299300000 * wave_steps + 6905000 * tiles + 326600 * tile_steps + 5870 * outputs + 658 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5732000000 + 1742000000 * waves + 290200000 * wave_steps + 3962000 * tiles + 105900 * tile_steps + 10660 * steps + 13140 * outputs + 631 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(3083000000 + 2045000000 * waves + 275000000 * wave_steps + 1300 * tiles + 114600 * tile_steps + 95980000 * steps + 1584 * outputs + 348 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2297000000 + 1329000000 * waves + 330700000 * wave_steps + 2322000 * tiles + 796000 * tile_steps + 144600000 * steps + 1161 * outputs + 292 * inputs)
                }
              } otherwise {
                gemm.range m upto 48 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(12306000000 + 1170000000 * waves + 212500000 * wave_steps + 8080000 * tiles + 3438000 * tile_steps + 3766000 * steps + 12083 * outputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(2243000000 + 1649000000 * waves + 368700000 * wave_steps + 5634000 * tiles + 1071000 * tile_steps + 926600000 * steps + 61 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1449000000 * waves + 327700000 * wave_steps + 9763000 * tiles + 113100 * tile_steps + 198300000 * steps + 66463 * outputs + 316 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(99456000000 + 320700000 * waves + 8249000 * wave_steps + 2436000 * tiles + 2080000 * tile_steps + 3723000000 * steps + 148093 * outputs + 496 * inputs)
                  }
                } otherwise {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(126700000 * waves + 350900000 * wave_steps + 212600 * tiles + 7568 * tile_steps + 274400000 * steps + 87510 * outputs + 502 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(1226000000 + 4431000000 * waves + 348700000 * wave_steps + 1006000 * tile_steps + 97120000 * steps + 88 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(3964000000 + 2147000000 * waves + 279700000 * wave_steps + 14540000 * tiles + 110300 * tile_steps + 241000000 * steps + 29130 * outputs + 270 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(409200000 + 1243000000 * waves + 266400000 * wave_steps + 9498000 * tiles + 13050 * tile_steps + 777000 * steps + 99510 * outputs + 612 * inputs)
                      @skinny_16x4x128_im2_la2_lb2 slots 132 cost(340500000 * wave_steps + 218100000 * steps)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(10463196000 + 16850000000 * waves + 456400000 * wave_steps + 59 * tile_steps + 283600000 * steps)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(155096000 + 2661000000 * waves + 319900000 * wave_steps + 511800 * tile_steps + 57940000 * steps + 9158 * outputs + 853 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5214000000 * waves + 324900000 * wave_steps + 3130000 * tiles + 21060 * tile_steps + 89250000 * steps + 17010 * outputs + 687 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(13613196000 + 2667000000 * waves + 296800000 * wave_steps + 4833000 * tiles + 157500000 * steps + 3498 * outputs + 946 * inputs)
                      @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(4383196000 + 2755000000 * waves + 284500000 * wave_steps + 8916000 * tiles + 73400 * tile_steps + 140700000 * steps + 25870 * outputs + 1048 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(16323196000 + 16210000000 * waves + 321000000 * wave_steps + 7058000 * tiles + 133900 * tile_steps + 181800000 * steps + 24680 * outputs + 131 * inputs)
                    }
                  }
                }
              }
            } otherwise {
              gemm.range m upto 384 {
                gemm.range m upto 24 {
                  gemm.cheapest {
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1203000000 * waves + 350800000 * wave_steps + 8247000 * tiles + 2153000 * tile_steps + 370300000 * steps)
                    @skinny_1x16x128_im1_in2 slots 132 cost(32810000000 + 173200000 * waves + 21280000 * wave_steps + 1372000 * tiles + 2483000 * tile_steps + 17130000000 * steps + 73249 * outputs + 335 * inputs)
                    @skinny_1x16x128_im1_in2_la2_lb2 slots 132 cost(11850000000 + 151100000 * waves + 1013000 * wave_steps + 1146000 * tiles + 1856000 * tile_steps + 3267000000 * steps + 62819 * outputs + 62 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(32080000000 + 3366000000 * waves + 517400000 * wave_steps + 307800 * tile_steps + 100800000 * steps + 207 * outputs + 326 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1612000000 + 4283000000 * waves + 417100000 * wave_steps + 8695000 * tiles + 747200 * tile_steps + 173200000 * steps + 2611 * outputs + 558 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(3367000000 + 1200000000 * waves + 486900000 * wave_steps + 4453000 * tiles + 568100 * tile_steps + 369200000 * steps + 10210 * outputs + 71 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(296700000 + 1837000000 * waves + 284800000 * wave_steps + 9970000 * tiles + 388400 * tile_steps + 127100000 * steps + 4151 * outputs + 492 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(9031000000 + 2429000000 * waves + 334200000 * wave_steps + 16240 * tile_steps + 1738 * outputs + 498 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(1932000000 * waves + 312700000 * wave_steps + 15270000 * tiles + 105900 * tile_steps + 500 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(4550000000 + 746900000 * waves + 288100000 * wave_steps + 1729000 * tiles + 546900 * tile_steps + 94600000 * steps + 1177 * outputs + 187 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1216000000 + 1160000000 * waves + 377600000 * wave_steps + 9164000 * tiles + 504500 * tile_steps + 170900000 * steps + 3446 * outputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1572864 {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(2482000000 + 6496000000 * waves + 529800000 * wave_steps + 30260000 * tiles + 206800 * tile_steps + 17770 * outputs + 1190 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(11790000000 + 127200000 * waves + 408100000 * wave_steps + 933400 * tiles + 293800 * tile_steps + 252600000 * steps + 874 * outputs + 1204 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(42300 * waves + 393800000 * wave_steps + 8603000 * tiles + 759700 * tile_steps + 109600000 * steps + 12020 * outputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(11680000000 + 2205000000 * waves + 288600000 * wave_steps + 326900 * tile_steps + 146200000 * steps + 594 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5072000000 + 2137000000 * waves + 263700000 * wave_steps + 4645000 * tiles + 389600 * tile_steps + 47040000 * steps + 14150 * outputs + 1001 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2975000000 + 1407000000 * waves + 221700000 * wave_steps + 2703000 * tiles + 715500 * tile_steps + 23800000 * steps + 27630 * outputs + 856 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(901500000 * waves + 312100000 * wave_steps + 1894000 * tiles + 510000 * tile_steps + 110400000 * steps + 2987 * outputs + 375 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4514000000 + 2059000000 * waves + 380200000 * wave_steps + 5499000 * tiles + 349800 * tile_steps + 143700000 * steps + 2724 * outputs + 338 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(6588000000 + 1512000000 * waves + 524600000 * wave_steps + 8236000 * tiles + 179500 * tile_steps + 302800000 * steps + 13170 * outputs + 559 * inputs)
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(4542000000 + 6437000000 * waves + 539700000 * wave_steps + 3319000 * tiles + 242100 * tile_steps + 92890000 * steps + 2276 * outputs + 469 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(5565000000 + 875900000 * waves + 449700000 * wave_steps + 2201000 * tiles + 139300 * tile_steps + 5933 * outputs + 259 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(17220000000 + 1294000000 * waves + 300300000 * wave_steps + 7269000 * tiles + 24140 * outputs + 1479 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(4736000000 + 1354000000 * waves + 327600000 * wave_steps + 7729000 * tiles + 134400 * tile_steps + 3552 * outputs + 514 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(15290000000 + 2185000000 * waves + 358600000 * wave_steps + 4159000 * tiles + 818100 * tile_steps + 19310000 * steps + 462 * outputs + 229 * inputs)
                    @skinny_16x4x128_im2_la2_lb2 slots 132 cost(2966000 * tile_steps)
                  }
                }
              }
            }
          }
        }
      }
    }
  }
  gemm.library @f64_TT version 1 problem <f64, f64, f64, TT> device <"NVIDIA H200", compute_units = 132> {
    gemm.solution @mma_64x64x16_st3_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_wm64_st3_la1_lb1 tile [128, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sl2_st3_la1_lb1 tile [64, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sl2_st3_la1_lb1 tile [32, 32, 32] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @mma_96x64x16_wm48_st3_la1_lb1 tile [96, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 48, warp_n = 32}
    gemm.solution @mma_48x64x16_wm48_wn16_la1_lb1 tile [48, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 4, warp_m = 48, warp_n = 16}
    gemm.solution @mma_64x64x16_st2_la1_lb1 tile [64, 64, 16] {family = "mma", fused = 0, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 2, warp_m = 32, warp_n = 32}
    gemm.solution @skinny_16x1x128_im2_in1_la2 tile [16, 1, 128] requires (k mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @mma_64x64x16_sk2_f1_st3_la1_lb1 tile [64, 64, 16] split_k 2 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk3_f1_st3_la1_lb1 tile [64, 64, 16] split_k 3 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1365) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk4_f1_st3_la1_lb1 tile [64, 64, 16] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk6_f1_st3_la1_lb1 tile [64, 64, 16] split_k 6 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 682) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_64x64x16_sk8_f1_st3_la1_lb1 tile [64, 64, 16] split_k 8 requires (ceildiv(m, 64) * ceildiv(n, 64) * batch <= 512) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 tile [128, 64, 16] split_k 2 requires (ceildiv(m, 128) * ceildiv(n, 64) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 1, stages = 3, warp_m = 64, warp_n = 32}
    gemm.solution @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 tile [64, 32, 32] split_k 4 requires (ceildiv(m, 64) * ceildiv(n, 32) * batch <= 2048) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 tile [32, 32, 32] split_k 16 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 1024) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 2, stages = 3, warp_m = 32, warp_n = 32}
    gemm.solution @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 tile [32, 32, 64] split_k 4 requires (ceildiv(m, 32) * ceildiv(n, 32) * batch <= 4096) {family = "mma", fused = 1, load_a = 1, load_b = 1, registers = 0, slices = 4, stages = 3, warp_m = 16, warp_n = 32}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1_la2 tile [16, 1, 128] split_k 16 requires (k mod 2 == 0 and ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 2, load_b = 1}
    gemm.solution @skinny_16x4x128_sk16_f1_im2_la2_lb2 tile [16, 4, 128] split_k 16 requires (k mod 2 == 0 and n mod 2 == 0 and ceildiv(m, 16) * ceildiv(n, 4) * batch <= 16384) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 4, load_a = 2, load_b = 2}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 tile [1, 16, 128] split_k 16 requires (k mod 2 == 0 and n mod 2 == 0 and m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 2, load_b = 2}
    gemm.solution @skinny_16x1x128_sk16_f1_im2_in1 tile [16, 1, 128] split_k 16 requires (ceildiv(m, 16) * n * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 2, item_n = 1, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2 tile [1, 16, 128] {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_sk16_f1_im1_in2 tile [1, 16, 128] split_k 16 requires (m * ceildiv(n, 16) * batch <= 65536) {family = "skinny", fused = 1, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 1}
    gemm.solution @skinny_1x16x128_im1_in2_lb2 tile [1, 16, 128] requires (n mod 2 == 0) {family = "skinny", fused = 0, item_k = 4, item_m = 1, item_n = 2, load_a = 1, load_b = 2}
    gemm.solution @tiled_64x16x16_sk64_f1_v2_la2_sl2 tile [64, 16, 16] split_k 64 requires (k mod 2 == 0 and ceildiv(m, 64) * ceildiv(n, 16) * batch <= 256) {family = "tiled", fused = 1, item_m = 4, item_n = 4, load_a = 2, load_b = 1, local_buffers = 2, registers = 0, slices = 2, vector_width = 2}
    gemm.selector {
      gemm.exact {
        [57, 864, 5988] -> @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1
        [74, 1964, 8317] -> @mma_64x64x16_sk8_f1_st3_la1_lb1
        [213, 5357, 195] -> @mma_64x64x16_st2_la1_lb1
        [316, 258, 5366] -> @mma_64x64x16_sk4_f1_st3_la1_lb1
        [1372, 9742, 220] -> @mma_128x64x16_wm64_st3_la1_lb1
        [1725, 128, 129] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [3191, 1698, 117] -> @mma_48x64x16_wm48_wn16_la1_lb1
        [4348, 638, 57] -> @mma_96x64x16_wm48_st3_la1_lb1
      }
      gemm.range m * n * batch upto 24576 {
        gemm.range k upto 768 {
          gemm.range k upto 256 {
            gemm.range k upto 128 {
              gemm.range n mod 2 upto 0 {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(4470000 + 4465000 * waves + 5151000 * wave_steps + 64 * tiles + 53330 * tile_steps + 5367000 * steps + 1 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6640000 * waves + 4505000 * wave_steps + 16920 * tiles + 30640 * tile_steps + 4462000 * steps + 48 * outputs)
                  @skinny_1x16x128_im1_in2_lb2 slots 132 cost(5790000 + 3611000 * waves + 1784000 * wave_steps + 4856 * tiles + 4856 * tile_steps + 560600 * steps + 670 * outputs + 67 * inputs)
                }
              } otherwise {
                gemm.range k upto 16 {
                  gemm.range m upto 16 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(1310000 + 8244000 * waves + 1916000 * wave_steps + 1422 * tiles + 1422 * tile_steps + 1940000 * steps + 16 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(3675000 * waves + 1358000 * wave_steps + 21750 * tiles + 21750 * tile_steps + 1647 * steps + 257 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(6848000 * waves + 1070000 * wave_steps + 58960 * tiles + 58960 * tile_steps + 1201000 * steps + 716 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(1000000 + 2232000 * waves + 671500 * wave_steps + 18700 * tiles + 14460 * tile_steps + 3290 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1600000 + 20520000 * waves + 44340000 * wave_steps + 29770 * tiles + 3 * tile_steps + 31020000 * steps + 90 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(50600000 + 30080000 * waves + 59370000 * wave_steps + 37900 * tile_steps + 15910000 * steps + 10 * outputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(14670000 * waves + 62510 * tiles + 62510 * tile_steps + 10360000 * steps + 17042 * outputs + 494 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(49900000 + 38940000 * waves + 33120000 * wave_steps + 475000 * tiles + 43560 * tile_steps + 10420000 * steps + 41 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(98200000 + 43040000 * waves + 39690000 * wave_steps + 641900 * tiles + 69400 * tile_steps + 10040000 * steps + 1661 * outputs + 54 * inputs)
                @skinny_16x1x128_im2_in1_la2 slots 132 cost(138300000 + 55480000 * waves + 2493000 * wave_steps + 227700 * tiles + 52740 * tile_steps + 9373000 * steps + 11369 * outputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(62500000 + 35940000 * waves + 1571000 * wave_steps + 37900 * tiles + 18950 * tile_steps + 2120000 * steps + 14309 * outputs + 278 * inputs)
                @skinny_1x16x128_im1_in2_lb2 slots 132 cost(29990000 * waves + 1483000 * wave_steps + 79120 * tiles + 39560 * tile_steps + 137300 * steps + 16989 * outputs + 369 * inputs)
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 4096 {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(271000000 + 35840000 * waves + 32620000 * wave_steps + 240900 * tiles + 16120000 * steps + 29918 * outputs)
                @skinny_16x1x128_im2_in1_la2 slots 132 cost(93200000 + 35890000 * waves + 26640000 * wave_steps + 230500 * tiles + 33970 * tile_steps + 39320000 * steps + 5310 * outputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(12300000 + 2720000 * waves + 22460000 * wave_steps + 60080 * tiles + 16510 * tile_steps + 23980000 * steps + 17988 * outputs + 405 * inputs)
                @skinny_1x16x128_im1_in2_lb2 slots 132 cost(6945000 * waves + 23150000 * wave_steps + 42260 * tiles + 41000 * tile_steps + 17850000 * steps + 228 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(77800000 + 32120000 * waves + 12570000 * wave_steps + 31700 * tiles + 31700 * tile_steps + 6421000 * steps + 36018 * outputs)
                @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(16600000 + 15520000 * waves + 2019000 * wave_steps + 70830 * tiles + 33280 * tile_steps + 218178 * outputs + 1565 * inputs)
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(1403000000 + 18080000 * waves + 366100000 * wave_steps + 11560000 * tiles + 1415000 * tile_steps + 135100000 * steps + 1547 * inputs)
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(4206000000 + 483100000 * waves + 759400000 * wave_steps + 662500 * tiles + 506000 * tile_steps + 19410000 * steps + 56350 * outputs)
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(849000000 + 1152000000 * waves + 609700000 * wave_steps + 143000 * tiles + 44 * tile_steps + 305500000 * steps + 17020 * outputs + 531 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4557000000 + 996800000 * waves + 433800000 * wave_steps + 2918000 * tiles + 397500 * tile_steps + 46390000 * steps + 64310 * outputs + 1 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(2671000000 + 393200000 * waves + 451100000 * wave_steps + 2105000 * tiles + 56940 * tile_steps + 62680000 * steps + 32860 * outputs + 23 * inputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(936000000 + 231200000 * wave_steps + 70290 * tiles + 151900 * tile_steps + 432000000 * steps + 158200 * outputs + 2177 * inputs)
                @skinny_1x16x128_im1_in2_lb2 slots 132 cost(77100000 * waves + 203700000 * wave_steps + 689000 * tiles + 356900 * tile_steps + 344200000 * steps + 204300 * outputs + 1664 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range m * n * batch upto 3072 {
            gemm.range n mod 2 upto 0 {
              gemm.range n upto 2 {
                gemm.cheapest {
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2416000000 + 1610000000 * waves + 471300000 * wave_steps + 10310000 * tiles + 42820 * tile_steps + 93690000 * steps + 124550 * outputs)
                  @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(3127000000 + 84230000 * waves + 264300000 * wave_steps + 600400 * tiles + 129100 * tile_steps + 233400000 * steps + 502550 * outputs + 1597 * inputs)
                  @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(2009000000 + 50410000 * waves + 257300000 * wave_steps + 181400 * tiles + 468500 * tile_steps + 11370000 * steps + 2181 * inputs)
                  @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(4598000000 + 353800000 * wave_steps + 90780 * tile_steps + 291700000 * steps + 1119250 * outputs + 730 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(1028000000 + 53530000 * waves + 217500000 * wave_steps + 256400 * tiles + 60080 * tile_steps + 78040000 * steps + 1971250 * outputs + 3498 * inputs)
                  @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(206700000 * wave_steps + 43900 * tiles + 176500 * tile_steps + 13610000 * steps + 270450 * outputs + 2850 * inputs)
                }
              } otherwise {
                gemm.range k upto 12288 {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(347900000 + 30200000 * waves + 24060000 * wave_steps + 237800 * tiles + 68050 * tile_steps + 4365000 * steps + 25 * inputs)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(333900000 + 22920000 * waves + 34000000 * wave_steps + 212800 * tiles + 90320 * tile_steps + 13840000 * steps + 96740 * outputs)
                    @skinny_1x16x128_im1_in2_lb2 slots 132 cost(47240000 * waves + 23840000 * wave_steps + 2410 * tile_steps + 8393000 * steps + 13430 * outputs + 71 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(81000000 + 22190000 * wave_steps + 10090 * tiles + 32340 * tile_steps + 22530000 * steps + 102600 * outputs + 115 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(25000000 + 132100 * waves + 10080000 * wave_steps + 16640 * tiles + 122300 * tile_steps + 5299000 * steps + 144600 * outputs + 103 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3840000000 + 2294000000 * waves + 280100000 * wave_steps + 9436000 * tiles + 193500 * tile_steps + 119300000 * steps + 146987 * outputs + 130 * inputs)
                    @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(2706000000 + 459800000 * waves + 509800000 * wave_steps + 7450000 * tiles + 388400 * tile_steps + 33120000 * steps + 1827987 * outputs + 289 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(931000000 + 131700000 * waves + 254900000 * wave_steps + 1919000 * tiles + 342500 * tile_steps + 49020000 * steps + 1488987 * outputs + 548 * inputs)
                    @skinny_1x16x128_sk16_f1_im1_in2_la2_lb2 slots 132 cost(5038000 * waves + 275500000 * wave_steps + 243400 * tiles + 184500 * tile_steps + 12200000 * steps + 2770987 * outputs + 303 * inputs)
                    @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(4490000000 + 1241000000 * waves + 235900000 * wave_steps + 7227000 * tiles + 107000 * tile_steps + 230600000 * steps)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(3434000000 + 409500000 * waves + 336100000 * wave_steps + 3578000 * tiles + 133100 * tile_steps + 13540000 * steps + 6254 * outputs + 412 * inputs)
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2605000000 + 800100000 * waves + 599600000 * wave_steps + 354200 * tiles + 78570000 * steps + 338100 * outputs + 92 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(2321000000 + 352900000 * wave_steps + 245100 * tiles + 268500 * tile_steps + 51520000 * steps + 1665000 * outputs + 739 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(1807000000 + 99490000 * waves + 347700000 * wave_steps + 422400 * tiles + 224400 * tile_steps + 25960000 * steps + 379400 * outputs)
                @skinny_1x16x128_im1_in2 slots 132 cost(265000000 + 657700000 * waves + 262100000 * wave_steps + 578300 * tiles + 253600 * tile_steps + 71010000 * steps + 271 * inputs)
                @skinny_1x16x128_sk16_f1_im1_in2 slots 132 cost(16560000 * waves + 265500000 * wave_steps + 140800 * tiles + 561300 * tile_steps + 60470000 * steps + 1290000 * outputs + 237 * inputs)
                @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(4509000000 + 237100000 * waves + 187800000 * wave_steps + 141900 * tiles + 411000 * tile_steps + 143200000 * steps + 1863000 * outputs + 171 * inputs)
              }
            }
          } otherwise {
            gemm.range n upto 12 {
              gemm.cheapest {
                @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(95000000 + 597800000 * waves + 213100000 * wave_steps + 3200000 * tiles + 864900 * tile_steps + 69030000 * steps + 210500 * outputs + 906 * inputs)
                @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(571500000 * waves + 445400000 * wave_steps + 3388000 * tiles + 1789000 * tile_steps + 186800000 * steps + 320900 * outputs + 138 * inputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1220000000 + 2282000000 * waves + 360600000 * wave_steps + 26360 * tiles + 854900 * tile_steps + 132400000 * steps + 415 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(204000000 + 3433000000 * waves + 427400000 * wave_steps + 286000 * tiles + 110200 * tile_steps + 109800000 * steps + 3190 * outputs + 284 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1 slots 132 cost(8864000000 + 8719000 * waves + 461500000 * wave_steps + 68130 * tiles + 16420 * tile_steps + 2036000000 * steps + 79980 * outputs + 133 * inputs)
                @skinny_16x1x128_sk16_f1_im2_in1_la2 slots 132 cost(4627000000 + 22120000 * waves + 403800000 * wave_steps + 149800 * tiles + 1218000000 * steps + 191400 * outputs)
                @skinny_16x4x128_sk16_f1_im2_la2_lb2 slots 132 cost(6315000000 + 126400000 * waves + 557700000 * wave_steps + 561200 * tiles + 20890 * tile_steps + 1278000000 * steps + 1752000 * outputs + 470 * inputs)
                @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(2998000000 + 82390000 * waves + 191400000 * wave_steps + 1970000 * tiles + 1053000 * tile_steps + 970100 * steps + 470200 * outputs + 537 * inputs)
              }
            } otherwise {
              gemm.range n upto 32 {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(558300000 * waves + 220800000 * wave_steps + 3986000 * tiles + 443000 * tile_steps + 2030000 * steps + 141400 * outputs + 1429 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1609000000 + 278800000 * waves + 541100000 * wave_steps + 222300 * tiles + 152400 * tile_steps + 207600000 * steps + 617 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1573000000 + 532200000 * waves + 475900000 * wave_steps + 237300 * tiles + 220500 * tile_steps + 69640000 * steps + 14380 * outputs)
                  @tiled_64x16x16_sk64_f1_v2_la2_sl2 slots 132 cost(5534000000 + 361000000 * waves + 180600000 * wave_steps + 4053000 * tiles + 604800 * tile_steps + 338200 * steps + 453300 * outputs + 391 * inputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sk16_f1_sl2_st3_la1_lb1 slots 132 cost(717000000 + 827100000 * waves + 307300000 * wave_steps + 7371000 * tiles + 429400 * tile_steps + 100800 * steps + 37500 * outputs + 789 * inputs)
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(885000000 + 731200000 * waves + 631400000 * wave_steps + 1833000 * tiles + 163200000 * steps + 4931 * outputs + 334 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(663300000 * wave_steps + 97480 * tile_steps + 19510000 * steps)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(2106000000 + 845600000 * waves + 363200000 * wave_steps + 9739000 * tiles + 180700 * tile_steps + 43200000 * steps + 63650 * outputs + 534 * inputs)
                  @skinny_1x16x128_im1_in2 slots 132 cost(525000000 + 164300000 * waves + 282200000 * wave_steps + 528000 * tiles + 170000 * tile_steps + 4593000 * steps + 54960 * outputs + 802 * inputs)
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
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(64160000 * waves + 14860000 * wave_steps + 135900 * tiles + 135900 * tile_steps + 1951000 * steps + 40 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(45300000 + 74990000 * waves + 17910000 * wave_steps + 79300 * tiles + 79300 * tile_steps + 9667000 * steps + 10 * inputs)
                }
              } otherwise {
                gemm.range k upto 16 {
                  gemm.pick @mma_48x64x16_wm48_wn16_la1_lb1
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(7934000 * waves + 33740000 * wave_steps + 377900 * tiles + 116400 * tile_steps + 1419000 * steps + 982 * outputs + 52 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(30600000 + 33360000 * waves + 30130000 * wave_steps + 46430 * tiles + 33430 * tile_steps + 11220000 * steps + 342 * outputs + 4 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(55200000 + 45730000 * waves + 54510000 * wave_steps + 7173 * tiles + 19080000 * steps)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 98304 {
                gemm.range k upto 256 {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(20160000 * waves + 27180000 * wave_steps + 512200 * tiles + 24670 * tile_steps + 1599000 * steps + 21 * outputs + 54 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(39500000 + 84270000 * waves + 38790000 * wave_steps + 119800 * tiles + 15520 * tile_steps + 3244000 * steps)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(67940000 * waves + 387300000 * wave_steps + 264300 * tiles + 386000 * tile_steps + 83810000 * steps + 34 * inputs)
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(2622000000 + 723500000 * waves + 491100000 * wave_steps + 4172000 * tiles + 1832000 * tile_steps + 19254 * outputs + 236 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(197000000 + 556500000 * waves + 594100000 * wave_steps + 3945000 * tiles + 469500 * tile_steps + 144100000 * steps + 1805 * outputs + 385 * inputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3505000000 + 939000000 * waves + 298700000 * wave_steps + 2978000 * tiles + 1214000 * tile_steps + 644800 * steps + 14364 * outputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(980000000 + 132000000 * waves + 474500000 * wave_steps + 1430000 * tiles + 107000 * tile_steps + 18010000 * steps + 6964 * outputs + 40 * inputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(478700000 * waves + 281900000 * wave_steps + 3807000 * tiles + 467400 * tile_steps + 562100 * steps + 4318 * outputs + 506 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(537000000 + 884200000 * waves + 310300000 * wave_steps + 185900 * tile_steps + 51840000 * steps + 68 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(7000000 + 820700000 * waves + 469100000 * wave_steps + 9 * tiles + 329800 * tile_steps + 59090000 * steps + 2728 * outputs + 330 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4666000000 + 736000000 * waves + 225100000 * wave_steps + 10100000 * tiles + 597500 * tile_steps + 13330000 * steps + 11319 * outputs)
                }
              }
            }
          } otherwise {
            gemm.range m * n * batch upto 98304 {
              gemm.range n upto 128 {
                gemm.cheapest {
                  @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1143000000 * waves + 520100000 * wave_steps + 3396000 * tiles + 683300 * tile_steps + 47410 * steps + 89860 * outputs + 691 * inputs)
                  @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1668000000 + 553900000 * wave_steps + 8001000 * tiles + 415100 * tile_steps + 122300000 * steps + 6130 * outputs + 283 * inputs)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(1585000000 + 809300000 * waves + 374200000 * wave_steps + 7538000 * tiles + 300700 * tile_steps + 141800000 * steps + 33810 * outputs + 349 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3243000000 + 879200000 * waves + 473700000 * wave_steps + 57460 * tile_steps + 24460000 * steps + 17230 * outputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4192000000 + 680800000 * waves + 356500000 * wave_steps + 25070 * tile_steps + 84220000 * steps + 680 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4913000000 + 1154000000 * waves + 325500000 * wave_steps + 4895000 * tiles + 176100 * tile_steps + 75810000 * steps + 10 * outputs + 441 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(6521000000 + 1448000000 * waves + 316300000 * wave_steps + 2193000 * tiles + 61450 * tile_steps + 545800 * steps + 5883 * outputs + 747 * inputs)
                }
              } otherwise {
                gemm.range k upto 4096 {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1039000000 + 742000000 * waves + 447000000 * wave_steps + 1866000 * tiles + 1802000 * tile_steps + 169800000 * steps + 39300 * outputs + 287 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(611000000 * wave_steps + 1059000 * tiles + 808200 * tile_steps + 66810000 * steps + 508 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(2841000000 + 435500000 * waves + 430800000 * wave_steps + 6884000 * tiles + 572400 * tile_steps + 13410000 * steps + 7071 * outputs + 388 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5317000000 + 541100000 * waves + 321700000 * wave_steps + 1083 * tile_steps + 22460000 * steps + 4272 * outputs + 700 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(5417000000 + 841300000 * waves + 347900000 * wave_steps + 2181000 * tiles + 2034 * tile_steps + 46750000 * steps + 622 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(7145000000 + 652100000 * waves + 283600000 * wave_steps + 10090000 * tiles + 115700 * tile_steps + 2575000 * steps + 25090 * outputs + 544 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x64_sk4_f1_wm16_sl4_st3_la1_lb1 slots 132 cost(1065000000 + 846600000 * waves + 542500000 * wave_steps + 2373000 * tiles + 648400 * tile_steps + 103900000 * steps + 176093 * outputs + 250 * inputs)
                    @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(1767000000 * waves + 558500000 * wave_steps + 31120 * tiles + 927500 * tile_steps + 155893 * outputs)
                    @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5778000000 + 521800000 * waves + 398100000 * wave_steps + 87590 * tiles + 140000 * tile_steps + 108900000 * steps + 11253 * outputs + 464 * inputs)
                    @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(7681000000 + 1114000000 * waves + 332700000 * wave_steps + 1928000 * tiles + 58090 * tile_steps + 69890000 * steps + 495 * inputs)
                    @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(5700000000 + 1580000000 * waves + 321700000 * wave_steps + 3339000 * tiles + 52800 * tile_steps + 64990000 * steps + 81 * outputs + 817 * inputs)
                    @skinny_1x16x128_im1_in2 slots 132 cost(213000000 * waves + 174700000 * wave_steps + 2081000 * tiles + 32530 * tile_steps + 882293 * outputs + 1384 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.cheapest {
                @mma_32x32x64_wm16_sl4_st3_la1_lb1 slots 132 cost(443900000 * waves + 590200000 * wave_steps + 208900 * tiles + 860000 * tile_steps + 189500000 * steps + 3985 * outputs)
                @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(4083000000 + 2044000000 * waves + 355000000 * wave_steps + 9064000 * tiles + 38740 * outputs + 806 * inputs)
                @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(393000000 + 18000000 * waves + 491500000 * wave_steps + 2974000 * tiles + 134700 * tile_steps + 126900000 * steps + 76 * inputs)
                @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(650000000 + 398900000 * wave_steps + 375500 * tile_steps + 27240000 * steps + 33480 * outputs + 561 * inputs)
                @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4906000000 + 371700000 * wave_steps + 142800 * tile_steps + 95650000 * steps + 2380 * outputs + 177 * inputs)
                @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(5260000000 + 973200000 * waves + 305200000 * wave_steps + 5499000 * tiles + 76270 * tile_steps + 74020000 * steps + 7817 * outputs + 716 * inputs)
                @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(6558000000 + 1821000000 * waves + 317900000 * wave_steps + 11620000 * tiles + 173300 * tile_steps + 1634 * outputs + 482 * inputs)
                @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(4451000000 + 1790000000 * waves + 304500000 * wave_steps + 9998000 * tiles + 147800 * tile_steps + 31510 * outputs + 550 * inputs)
              }
            }
          }
        } otherwise {
          gemm.range k upto 96 {
            gemm.range m * n * batch upto 3145728 {
              gemm.range n upto 2048 {
                gemm.range batch upto 3 {
                  gemm.range m * n * batch upto 1048576 {
                    gemm.cheapest {
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(8300000 + 46740000 * waves + 40450000 * wave_steps + 55350 * tiles + 6417 * tile_steps + 11690000 * steps + 41 * outputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(54870000 * wave_steps + 181300 * tiles + 102300 * tile_steps + 19620000 * steps + 367 * outputs + 108 * inputs)
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(46700000 + 42910000 * waves + 36810000 * wave_steps + 1457 * tile_steps + 39680000 * steps + 80 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(31500000 + 40240000 * waves + 38990000 * wave_steps + 36020 * tiles + 49610 * tile_steps + 8983000 * steps + 177 * outputs + 132 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(38300000 + 53100000 * waves + 49020000 * wave_steps + 238700 * tiles + 103800 * tile_steps + 298 * outputs + 4 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_64x64x16_st2_la1_lb1 slots 132 cost(545500000 * waves + 41430000 * wave_steps + 94 * tiles + 2380000 * tile_steps + 9893000 * steps + 2160 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(427000000 + 1027000000 * waves + 285700000 * wave_steps + 463700 * tiles + 1951000 * tile_steps + 61200000 * steps + 142 * outputs)
                    }
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(112100000 + 67390000 * waves + 84170000 * wave_steps + 43210 * tiles + 180800 * tile_steps + 31 * outputs + 22 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(38430000 * waves + 35080000 * wave_steps + 144900 * tiles + 130600 * tile_steps + 15260000 * steps + 14 * outputs + 26 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(103700000 + 28130000 * waves + 39340000 * wave_steps + 87370 * tiles + 195700 * tile_steps + 29080000 * steps + 181 * outputs + 50 * inputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(18000000 + 46160000 * waves + 41070000 * wave_steps + 137300 * tiles + 108600 * tile_steps + 32240000 * steps + 29 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(128000000 + 46880000 * waves + 57040000 * wave_steps + 83140 * tiles + 201400 * tile_steps + 322100 * steps + 37 * outputs)
                  }
                }
              } otherwise {
                gemm.cheapest {
                  @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(1571000000 + 863600000 * waves + 770700000 * wave_steps + 2255000 * tiles + 2120000 * tile_steps + 179200000 * steps)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(284700000 * waves + 294100000 * wave_steps + 1135000 * tiles + 1500000 * tile_steps + 20530000 * steps + 2198 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(505000000 + 197300000 * waves + 214400000 * wave_steps + 3610000 * tiles + 1448000 * tile_steps + 272500000 * steps + 1246 * outputs + 2684 * inputs)
                  @mma_64x64x16_st3_la1_lb1 slots 132 cost(245000000 + 532900000 * waves + 361800000 * wave_steps + 1265000 * tiles + 962500 * tile_steps + 32970000 * steps + 2146 * outputs + 168 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1824000000 + 671000000 * waves + 615800000 * wave_steps + 801400 * tiles + 419600 * tile_steps + 105000000 * steps + 470 * outputs + 1227 * inputs)
                }
              }
            } otherwise {
              gemm.range m upto 3072 {
                gemm.cheapest {
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(367000000 + 23660000 * waves + 239000000 * wave_steps + 2105000 * tiles + 660200 * tile_steps + 1019000000 * steps + 372 * outputs + 17 * inputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(1206000000 + 263900000 * waves + 327900000 * wave_steps + 1377000 * tiles + 231300 * tile_steps + 188800000 * steps + 1219 * inputs)
                  @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(601700000 * waves + 469100000 * wave_steps + 789700 * tiles + 261200 * tile_steps + 642900000 * steps + 219 * outputs)
                }
              } otherwise {
                gemm.cheapest {
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(220800000 * waves + 427300000 * wave_steps + 323800 * tiles + 311300 * tile_steps + 639500000 * steps + 641 * outputs)
                  @mma_64x64x16_st2_la1_lb1 slots 132 cost(2101000000 + 183300000 * waves + 21590000 * wave_steps + 29550 * tiles + 1823000 * tile_steps + 7475000 * steps + 1701 * inputs)
                }
              }
            }
          } otherwise {
            gemm.range k upto 1536 {
              gemm.range m * n * batch upto 393216 {
                gemm.range k upto 384 {
                  gemm.cheapest {
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(629000000 + 708500000 * waves + 321500000 * wave_steps + 198200 * tiles + 51460 * tile_steps + 37820000 * steps + 277 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(740300000 * waves + 375200000 * wave_steps + 3282000 * tiles + 923400 * tile_steps + 4554 * outputs + 13 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(823000000 + 633200000 * waves + 386000000 * wave_steps + 2271000 * tiles + 191300 * tile_steps + 30690000 * steps + 1140 * outputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(343000000 + 853300000 * waves + 523700000 * wave_steps + 7855000 * tiles + 854400 * tile_steps + 41410000 * steps + 25 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_32x32x32_sl2_st3_la1_lb1 slots 132 cost(631000000 + 154200000 * waves + 259400000 * wave_steps + 2906000 * tiles + 610900 * tile_steps + 100400000 * steps + 3553 * outputs + 286 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(769000000 + 375900000 * waves + 299300000 * wave_steps + 156000 * tile_steps + 59100000 * steps + 132 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(729700000 * waves + 440900000 * wave_steps + 63630 * tiles + 133700 * tile_steps + 125400000 * steps + 11 * outputs + 276 * inputs)
                    @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(5098000000 + 1147000000 * waves + 290700000 * wave_steps + 13770000 * tiles + 52 * tile_steps + 12070 * steps + 12240 * outputs + 280 * inputs)
                    @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(4840000000 + 723800000 * waves + 292000000 * wave_steps + 5018000 * tiles + 237700 * tile_steps + 10710 * outputs + 303 * inputs)
                    @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(4208000000 + 892300000 * waves + 310800000 * wave_steps + 926800 * tiles + 513300 * tile_steps + 34970000 * steps + 13790 * outputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(1434000000 + 755400000 * waves + 372400000 * wave_steps + 23700000 * steps + 686 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2227000000 + 970000000 * waves + 494900000 * wave_steps + 18560000 * tiles + 248500 * tile_steps + 7383000 * steps + 56 * inputs)
                  }
                }
              } otherwise {
                gemm.range m * n * batch upto 1048576 {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(3317800000 + 1562000000 * waves + 531300000 * wave_steps + 3410000 * tiles + 68820 * tile_steps + 62300000 * steps + 1817 * outputs + 60 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(3187800000 + 287100000 * waves + 258300000 * wave_steps + 1980000 * tiles + 74270 * tile_steps + 70520000 * steps + 173 * outputs + 98 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(170100000 * waves + 375100000 * wave_steps + 4324000 * tiles + 633300 * tile_steps + 5202 * outputs + 286 * inputs)
                    @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(5641800000 + 501200000 * waves + 307500000 * wave_steps + 6890000 * tiles + 35850 * tile_steps + 7695000 * steps + 5817 * outputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(2463800000 + 596800000 * waves + 333000000 * wave_steps + 2937000 * tiles + 278100 * tile_steps + 8472000 * steps + 114 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(2642800000 + 987100000 * waves + 430300000 * wave_steps + 3818000 * tiles + 78560000 * steps + 627 * outputs + 25 * inputs)
                  }
                } otherwise {
                  gemm.cheapest {
                    @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(2067000000 + 1012000000 * waves + 541800000 * wave_steps + 4289000 * tiles + 6392 * tile_steps + 124600000 * steps + 1959 * outputs + 161 * inputs)
                    @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(4618000000 + 149300000 * waves + 258400000 * wave_steps + 3215000 * tiles + 161600 * tile_steps + 1030 * outputs + 90 * inputs)
                    @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(4550000000 + 118900000 * waves + 404800000 * wave_steps + 3144000 * tiles + 230500 * tile_steps + 285000000 * steps + 2481 * outputs)
                    @mma_64x64x16_st2_la1_lb1 slots 132 cost(127800000 * waves + 332000000 * wave_steps + 531700 * tiles + 568400 * tile_steps + 345300000 * steps + 1593 * inputs)
                    @mma_64x64x16_st3_la1_lb1 slots 132 cost(3754000000 + 255500000 * waves + 300800000 * wave_steps + 5288000 * tiles + 66120 * tile_steps + 41850000 * steps + 1076 * outputs + 210 * inputs)
                    @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(4232000000 + 621800000 * waves + 416100000 * wave_steps + 3141000 * tiles + 44890 * tile_steps + 24680000 * steps + 1182 * outputs + 369 * inputs)
                  }
                }
              }
            } otherwise {
              gemm.range m * n * batch upto 393216 {
                gemm.cheapest {
                  @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(2076000000 + 3076000000 * waves + 648700000 * wave_steps + 1265000 * tiles + 79020 * tile_steps + 90420000 * steps + 3234 * outputs + 229 * inputs)
                  @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(207000000 + 2641000000 * waves + 301600000 * wave_steps + 766100 * tiles + 38190 * tile_steps + 70970000 * steps)
                  @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(3410000000 + 753300000 * waves + 346700000 * wave_steps + 9367000 * tiles + 466500 * tile_steps + 4462000 * steps + 31570 * outputs + 467 * inputs)
                  @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(993900000 * waves + 423100000 * wave_steps + 3286000 * tiles + 212100 * tile_steps + 84210000 * steps + 11170 * outputs + 81 * inputs)
                  @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(78000000 + 2178000000 * waves + 316100000 * wave_steps + 11780000 * tiles + 57230 * tile_steps + 120900000 * steps + 416 * outputs + 389 * inputs)
                  @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(20000000 + 1888000000 * waves + 340600000 * wave_steps + 1658000 * tiles + 99880 * tile_steps + 196600 * steps + 22440 * outputs + 382 * inputs)
                  @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(4215000000 + 1441000000 * waves + 337900000 * wave_steps + 1130000 * tiles + 66100 * tile_steps + 9943000 * steps + 21450 * outputs + 420 * inputs)
                  @mma_64x64x16_sk8_f1_st3_la1_lb1 slots 132 cost(63000000 + 1510000000 * waves + 309500000 * wave_steps + 8160000 * tiles + 184600 * tile_steps + 36980 * outputs + 549 * inputs)
                }
              } otherwise {
                gemm.range m * n * batch upto 1048576 {
                  gemm.range n upto 96 {
                    gemm.cheapest {
                      @mma_64x32x32_sk4_f1_sl2_st3_la1_lb1 slots 132 cost(5855000000 + 859600000 * waves + 173200000 * wave_steps + 9768000 * tiles + 1545000 * tile_steps + 316 * inputs)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(3666000000 * waves + 381600000 * wave_steps + 10080000 * tiles + 82660 * tile_steps + 23770000 * steps + 62 * outputs + 37 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(273000000 + 858600000 * waves + 232900000 * wave_steps + 7037000 * tiles + 847300 * tile_steps + 79830000 * steps + 1518 * outputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(4802000000 * waves + 596100000 * wave_steps + 30970000 * tiles + 150100 * tile_steps + 68900000 * steps + 2409 * outputs + 333 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(626000000 + 265400000 * wave_steps + 13370000 * tiles + 400600 * tile_steps + 54530000 * steps + 4490 * outputs)
                      @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(4597000000 + 1545000000 * waves + 325500000 * wave_steps + 5865000 * tiles + 235300 * tile_steps + 35410000 * steps + 2374 * outputs + 317 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(10188000000 + 1672000000 * waves + 321800000 * wave_steps + 232700 * tiles + 135500 * tile_steps + 82720000 * steps + 313 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(9458000000 + 993100000 * waves + 331500000 * wave_steps + 271700 * tiles + 8551 * tile_steps + 93530000 * steps + 9327 * outputs + 346 * inputs)
                      @mma_64x64x16_sk6_f1_st3_la1_lb1 slots 132 cost(2627000000 + 1075000000 * waves + 313300000 * wave_steps + 6615000 * tiles + 35670 * tile_steps + 25270000 * steps + 24997 * outputs + 536 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(1476000000 + 7234000000 * waves + 433800000 * wave_steps + 1909000 * tiles + 66280 * tile_steps + 95710000 * steps + 409 * outputs + 405 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(38528000000 + 135400000 * waves + 107400000 * wave_steps + 1027000 * tiles + 36140 * tile_steps + 8644000000 * steps + 187857 * outputs + 1607 * inputs)
                    }
                  }
                } otherwise {
                  gemm.range n upto 8192 {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(21989500000 + 4406000000 * waves + 566700000 * wave_steps + 18840000 * tiles + 141200 * tile_steps + 94390000 * steps + 7307 * outputs + 539 * inputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(6387500000 + 15950000000 * waves + 544200000 * wave_steps + 1320000 * tiles + 278900 * tile_steps + 123300000 * steps + 249 * outputs + 765 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(2467000000 * waves + 285700000 * wave_steps + 21240000 * tiles + 199400 * tile_steps + 99180000 * steps)
                      @mma_64x32x32_sl2_st3_la1_lb1 slots 132 cost(22999500000 + 2261000000 * waves + 411800000 * wave_steps + 12940000 * tiles + 179600 * tile_steps + 9343 * outputs + 323 * inputs)
                      @mma_64x64x16_sk2_f1_st3_la1_lb1 slots 132 cost(10379500000 + 2808000000 * waves + 329800000 * wave_steps + 2750000 * tiles + 93630 * tile_steps + 25830000 * steps + 7454 * outputs + 518 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(1676500000 + 1589000000 * waves + 302900000 * wave_steps + 9680000 * tiles + 245800 * tile_steps + 119500000 * steps + 12080 * outputs + 444 * inputs)
                      @mma_64x64x16_sk4_f1_st3_la1_lb1 slots 132 cost(276200000 + 1351000000 * waves + 291400000 * wave_steps + 8682000 * tiles + 263000 * tile_steps + 50370000 * steps + 19540 * outputs + 546 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(12039500000 + 9027000000 * waves + 426100000 * wave_steps + 7165000 * tiles + 286500 * tile_steps + 17850000 * steps + 455 * outputs + 505 * inputs)
                    }
                  } otherwise {
                    gemm.cheapest {
                      @mma_128x64x16_sk2_f1_wm64_st3_la1_lb1 slots 132 cost(16640000000 + 3087000000 * waves + 492000000 * wave_steps + 34900000 * tiles + 426300 * tile_steps + 265300000 * steps + 12015 * outputs)
                      @mma_128x64x16_wm64_st3_la1_lb1 slots 132 cost(309700000 + 9361000000 * waves + 393300000 * wave_steps + 36600000 * tiles + 1406000 * tile_steps + 306100000 * steps + 227 * outputs + 905 * inputs)
                      @mma_48x64x16_wm48_wn16_la1_lb1 slots 132 cost(8287000000 + 352400000 * waves + 131800000 * wave_steps + 22680000 * tiles + 1171000 * tile_steps + 373500000 * steps + 6100 * outputs + 99 * inputs)
                      @mma_64x64x16_sk3_f1_st3_la1_lb1 slots 132 cost(29220000000 + 1436000000 * waves + 272800000 * wave_steps + 15290000 * tiles + 344900 * tile_steps + 35660000 * steps + 2845 * outputs + 447 * inputs)
                      @mma_64x64x16_st3_la1_lb1 slots 132 cost(52980000000 + 2061000000 * waves + 174600000 * wave_steps + 14740000 * tiles + 1213000 * tile_steps + 4030 * outputs + 648 * inputs)
                      @mma_96x64x16_wm48_st3_la1_lb1 slots 132 cost(32040000000 + 5346000000 * waves + 341200000 * wave_steps + 30390000 * tiles + 1002000 * tile_steps + 52220000 * steps + 43 * inputs)
                      @skinny_1x16x128_im1_in2 slots 132 cost(297900000 * waves + 110300000 * wave_steps + 2257000 * tiles + 35770 * tile_steps + 9179000000 * steps + 141095 * outputs + 1589 * inputs)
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
