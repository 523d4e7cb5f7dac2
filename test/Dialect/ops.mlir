// RUN: gemm-opt %s --verify-roundtrip | FileCheck %s
// RUN: gemm-opt %s --mlir-print-op-generic | gemm-opt | FileCheck %s
// RUN: gemm-opt %s --emit-bytecode | gemm-opt | FileCheck %s

// CHECK: gemm.library @hgemm version 1 problem <f16, f16, f32, TN> device <"H200", compute_units = 132> {
gemm.library @hgemm version 1 problem <f16, f16, f32, TN>
    device <"H200", compute_units = 132> {
  // CHECK: gemm.defaults {language = "assembly", stages = 2}
  gemm.defaults {stages = 2, language = "assembly"}

  // CHECK: gemm.solution @wide tile [256, 128, 64] cluster [2, 1] {ratio = 0.5, stages = 4, work_group = [16, 16]}
  gemm.solution @wide tile [256, 128, 64] cluster [2, 1]
      {stages = 4, work_group = [16, 16], ratio = 0.5}
  // CHECK: gemm.solution @"any \22name\22"{{$}}
  gemm.solution @"any \"name\""
  // CHECK: gemm.solution @splitk tile [64, 32, 64] split_k 3 requires (m * n < 5592406 and (k mod 8 == 0 or k >= 4096))
  gemm.solution @splitk split_k 3 tile [64, 32, 64]
      requires (m*n < 5592406 and (k mod 8 == 0 or not k < 4096))

  // CHECK:      gemm.measurements [@wide, @splitk] {
  // CHECK-NEXT:   [64, 64, 512] -> [9.5, 4.0]
  // CHECK-NEXT:   [4096, 4096, 512, 8] -> [310.0, fail]
  // CHECK-NEXT:   exact [1760, 16, 1760] -> [?, 20.5]
  // CHECK-NEXT:   exact_sample [8, 8, 8] -> [broken, 1.0e-05]
  gemm.measurements [@wide, @splitk] {
    [64, 64, 512, 1] -> [9.5, 4]
    [4096, 4096, 512, 8] -> [310, fail]
    exact [1760, 16, 1760] -> [?, 20.5]
    exact_sample [8, 8, 8] -> [broken, 0.00001]
  }

  // CHECK:      gemm.workload {
  // CHECK-NEXT:   [4096, 1, 4096] -> 3200
  gemm.workload { [4096, 1, 4096] -> 3200 }

  gemm.selector {
    // CHECK:      gemm.exact {
    // CHECK-NEXT:   [1760, 16, 1760] -> @splitk
    // CHECK-NEXT:   [64, 64, 64, 2] -> @wide
    gemm.exact { [1760, 16, 1760] -> @splitk, [64, 64, 64, 2] -> @wide }
    // CHECK: gemm.when (min(m, n) / 2 + 1 <= k and batch <> 1) {
    gemm.when (min(m, n) / 2 + 1 <= k and not batch == 1) {
      // CHECK-NEXT: gemm.try @splitk
      gemm.try @splitk
    }
    // CHECK:      gemm.range ceildiv(m, 256) * n upto 16 {
    // CHECK-NEXT:   gemm.cheapest {
    // CHECK-NEXT:     @wide slots 132 cost(4000 + 310 * wave_steps)
    // CHECK-NEXT:     @splitk cost(7 * tiles)
    // CHECK-NEXT:   }
    // CHECK-NEXT: } upto 64 {
    // CHECK-NEXT: } otherwise {
    // CHECK-NEXT:   gemm.pick @wide
    gemm.range ceildiv(m, 256) * n upto 16 {
      gemm.cheapest {
        @wide slots 132 cost(310 * wave_steps + 4000)
        @splitk cost(7 * tiles)
      }
    } upto 64 {
    } otherwise {
      gemm.pick @wide
    }
  }
}

// The dense form is read at any size.
// CHECK-LABEL: gemm.library @dense version 1 problem <f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB">
// CHECK: [64, 64, 512] -> [9.5, ?, fail]
gemm.library @dense version 1 problem <f32, f32, f32, NN, "Cijk_Ailk_Bljk_SB"> {
  gemm.solution @a
  gemm.solution @b
  gemm.solution @c
  gemm.measurements [@a, @b, @c]
      sizes dense<[[64, 64, 512, 1]]> : tensor<1x4xi64>
      times dense<[[9.5, 0.0, -1.0]]> : tensor<1x3xf64>
}
