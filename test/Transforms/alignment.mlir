// RUN: gemm-opt %s --split-input-file --verify-diagnostics --gemm-check-rules

// Eight elements of two bytes make sixteen bytes.
gemm.library @proved version 1 problem <f16, f16, f32, NN> {
  gemm.solution @any
  gemm.solution @bytes requires ((k * 2) mod 16 == 0)
  gemm.solution @product requires ((m * n) mod 32 == 0)
  gemm.solution @sum requires ((n + k * 3) mod 4 == 0)
  gemm.solution @packed requires ((k / 2) mod 4 == 0)
  gemm.solution @steps requires (ceildiv(k, 32) mod 2 == 0)
  gemm.solution @least requires (min(m, n) mod 8 == 0)
  gemm.selector {
    gemm.when (m mod 8 == 0 and n mod 8 == 0) { gemm.pick @least }
    gemm.when (k mod 64 == 0) { gemm.pick @steps }
    gemm.when (k mod 8 == 0 and m < 9) { gemm.pick @packed }
    gemm.when (m mod 4 == 0 and n mod 8 == 0) { gemm.pick @product }
    gemm.when (n mod 4 == 0 and k mod 12 == 0) { gemm.pick @sum }
    gemm.when (k mod 8 == 0) { gemm.pick @bytes }
    gemm.pick @any
  }
}

// -----

gemm.library @refuted version 1 problem <f16, f16, f32, NN> {
  gemm.solution @any
  // expected-note @+1 {{defined here}}
  gemm.solution @bytes requires ((k * 2) mod 16 == 0)
  gemm.selector {
    // expected-error @+1 {{size 1x1x4 gets solution 'bytes'}}
    gemm.when (k mod 4 == 0) { gemm.pick @bytes }
    gemm.pick @any
  }
}
