gemm.library @plain version 2 problem <f16, f16, f32, TN> device <"H200", compute_units = 132> {
  gemm.labels {alignment = "16", epilogue = "none"}
  gemm.solution @wide tile [256, 128, 64]
  gemm.solution @small tile [64, 32, 64]
  gemm.solution @deep tile [64, 32, 64] split_k 4 requires (k mod 256 == 0)
  gemm.sparse_measurements [@wide, @small, @deep] {
    [64, 64, 512] -> {1: 4.25, 2: 5.0}
    exact [1760, 16, 1792] -> {0: fail, 2: 20.5}
    exact_sample [4096, 4096, 512, 8] -> {0: 310.0, 1: broken}
    [8, 8, 8] -> {}
  }
  gemm.selector {
    gemm.when (n <= 64) {
      gemm.try @deep
      gemm.pick @small
    }
    gemm.pick @wide
  }
}
gemm.library @gelu version 2 problem <f16, f16, f32, TN> device <"H200", compute_units = 132> {
  gemm.labels {alignment = "16", epilogue = "gelu"}
  gemm.solution @fused
  gemm.selector {
    gemm.pick @fused
  }
}
