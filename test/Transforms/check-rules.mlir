// RUN: gemm-opt %s --gemm-check-rules --split-input-file --verify-diagnostics

// No solution serves every size, but the rules are total and legal.
gemm.library @proved version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small requires (m * n <= 4096)
  gemm.solution @even requires (k mod 2 == 0)
  gemm.solution @odd requires (k mod 2 == 1)
  gemm.selector {
    gemm.when (m <= 64 and n <= 64) { gemm.pick @small }
    gemm.when (k mod 8 == 0) { gemm.pick @even }
    gemm.try @even
    gemm.pick @odd
  }
}

// -----

// Only one corner of the range is illegal, which sampling would miss.
gemm.library @corner version 1 problem <f32, f32, f32, NN> {
  // expected-note @+1 {{the solution is defined here}}
  gemm.solution @small requires (m * n < 1000000)
  gemm.solution @any
  gemm.selector {
    gemm.when (m <= 1000 and n <= 1000) {
      // expected-error @+1 {{size 1000x1000x1 gets solution 'small', which requires m * n < 1000000}}
      gemm.pick @small
    }
    gemm.pick @any
  }
}

// -----

gemm.library @gap version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a requires (k <= 2147483646)
  // expected-error @+1 {{no rule answers for size 1x1x2147483647}}
  gemm.selector { gemm.try @a }
}

// -----

// An exact entry closes the only gap.
gemm.library @closed_gap version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    gemm.exact { [1, 1, 1] -> @a }
    gemm.when (m * n * k * batch > 1) { gemm.pick @a }
  }
}

// -----

gemm.library @illegal_entry version 1 problem <f32, f32, f32, NN> {
  // expected-note @+1 {{the solution is defined here}}
  gemm.solution @aligned requires (k mod 8 == 0)
  gemm.solution @any
  gemm.selector {
    // expected-error @+1 {{size 8x8x9 gets solution 'aligned', which requires k mod 8 == 0}}
    gemm.exact { [8, 8, 8] -> @aligned, [8, 8, 9] -> @aligned }
    gemm.pick @any
  }
}

// -----

gemm.library @guessed_away version 1 problem <f32, f32, f32, NN> {
  // expected-note @+1 {{the solution is defined here}}
  gemm.solution @flaky
  gemm.measurements [@flaky] { [8, 8, 8] -> [1], [9, 8, 8] -> [fail] }
  gemm.selector {
    // expected-error @+1 {{solution 'flaky' failed at size 9x8x8 with no `requires` to explain it}}
    gemm.pick @flaky
  }
}

// -----

// expected-error @+1 {{has no selector}}
gemm.library @no_rules version 1 problem <f32, f32, f32, NN> {}
