// RUN: gemm-opt %s --split-input-file --verify-diagnostics --gemm-check-rules

gemm.library @braces version 1 problem <f32, f32, f32, NN> {
  // expected-warning @+2 {{has `requires` in its braces, where it is a free parameter}}
  // expected-warning @+1 {{write `split_k N` before the braces}}
  gemm.solution @x tile [64, 64, 8] {split_k = 4, requires = "k mod 8 == 0", stages = 4}
  // expected-warning @+1 {{write `tile [m, n, k]` before the braces}}
  gemm.solution @y {tile_m = 32}
  // expected-warning @+1 {{write `tile [m, n, k]` before the braces}}
  gemm.solution @w tile [64, 64, 8] {tile = [128, 128, 8]}
  // A parameter that agrees with the real thing does no harm.
  gemm.solution @z tile [64, 64, 8] split_k 4 {split_k = 4}
  gemm.selector { gemm.pick @x }
}

// -----

gemm.library @shadowed version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b requires (m >= 1000)
  gemm.selector {
    gemm.when (m < 128) { gemm.pick @a }
    gemm.when (m < 64) {
      // expected-warning @+1 {{no size reaches this rule}}
      gemm.pick @a
    }
    gemm.when (m < 512) {
      // expected-warning @+1 {{solution 'b' is legal at no size that reaches this rule}}
      gemm.try @b
    }
    gemm.pick @a
  }
}

// -----

gemm.library @percent version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{cannot take '%', which MLIR reserves; write 'mod'}}
    gemm.when (k % 8 == 0) { gemm.pick @a }
  }
}

// -----

gemm.library @else version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{has no 'else'; put those rules after it}}
    gemm.when (m < 64) { gemm.pick @a } else { gemm.pick @a }
  }
}
