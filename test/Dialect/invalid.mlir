// RUN: gemm-opt %s --split-input-file --verify-diagnostics

gemm.library @unordered version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{expects ascending bounds that do not overlap, got 32 after 64}}
    gemm.range m upto 64 {} upto 32 {} otherwise {}
  }
}

// -----

gemm.library @overlapping version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{expects ascending bounds that do not overlap, got 64 after 64}}
    gemm.range m upto 64 {} upto 64 {} otherwise {}
  }
}

// -----

gemm.library @no_default version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{has no default: end it with an 'otherwise' case}}
    gemm.range m upto 64 {}
  }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @unknown_pick version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{names the unknown solution @missing}}
    gemm.pick @missing
  }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @unknown_candidate version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{names the unknown solution @missing}}
    gemm.cheapest { @missing cost(1) }
  }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @unknown_column version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{names the unknown solution @missing}}
  gemm.measurements [@missing] { [1, 1, 1] -> [1] }
}

// -----

gemm.library @ragged version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.measurements [@a] {
    // expected-error @+1 {{expects a cell for each of 1 solutions, got 2}}
    [1, 1, 1] -> [1, 2]
  }
}

// -----

gemm.library @mismatched version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  // expected-error @+1 {{expects times for 1 sizes by 1 solutions, got 'tensor<1x2xf64>'}}
  gemm.measurements [@a] sizes dense<1> : tensor<1x4xi64>
                         times dense<1.0> : tensor<1x2xf64>
}

// -----

gemm.library @negative_time version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  // expected-error @+1 {{expects a positive time, '?', 'fail' or 'broken'}}
  gemm.measurements [@a] { [1, 1, 1] -> [-3] }
}

// -----

gemm.library @repeated_size version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{lists size 8x8x8 twice}}
    gemm.exact { [8, 8, 8] -> @a, [8, 8, 8, 1] -> @a }
  }
}

// -----

gemm.library @outside_domain version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{expects extents from 1 to 2147483647, got 0x8x8}}
  gemm.workload { [0, 8, 8] -> 1 }
}

// -----

gemm.library @two_selectors version 1 problem <f32, f32, f32, NN> {
  // expected-note @+1 {{the first is here}}
  gemm.selector {}
  // expected-error @+1 {{may appear only once in a library}}
  gemm.selector {}
}

// -----

gemm.library @same_name version 1 problem <f32, f32, f32, NN> {
  // expected-note @+1 {{see existing symbol definition here}}
  gemm.solution @a
  // expected-error @+1 {{redefinition of symbol named 'a'}}
  gemm.solution @a
}

// -----

gemm.library @no_split version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{expects split_k from 1 to 2147483647, got 0}}
  gemm.solution @a split_k 0
}

// -----

gemm.library @variable_divisor version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{expected a positive constant divisor, got 'n'}}
  gemm.solution @a requires (m mod n == 0)
}

// -----

gemm.library @no_condition version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{expected a condition such as 'm < 64', got 'm'}}
  gemm.solution @a requires (m)
}

// -----

gemm.library @unknown_term version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{expects a cost term}}
    gemm.cheapest { @a cost(3 * flops) }
  }
}

// -----

gemm.library @not_a_rule version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{is not a rule, so it cannot stand in a selector}}
    %zero = arith.constant 0 : i32
  }
}

// -----

gemm.library @old version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{needs format version 2, and its library states 1}}
  gemm.labels {epilogue = "gelu"}
}

// -----

gemm.library @l version 2 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{expects the value of "alignment" to be a string in quotes}}
  gemm.labels {alignment = 16}
}

// -----

gemm.library @l version 2 problem <f32, f32, f32, NN> {
  gemm.solution @a
  // expected-error @+1 {{expects ascending positions among 1 solutions, got 1 at size 8x8x8}}
  gemm.sparse_measurements [@a] { [8, 8, 8] -> {1: 2.5} }
}

// -----

gemm.library @l version 2 problem <f32, f32, f32, NN> {
  gemm.solution @a
  // expected-error @+1 {{expects ascending positions among 1 solutions, got 0 at size 8x8x8}}
  gemm.sparse_measurements [@a] { [8, 8, 8] -> {0: 2.5, 0: 3} }
}

// -----

gemm.library @l version 2 problem <f32, f32, f32, NN> {
  gemm.solution @a
  // expected-error @+1 {{expects a column for each of 1 times, and row lengths that add up to that}}
  "gemm.sparse_measurements"() <{solutions = [@a], sizes = array<i64: 8, 8, 8, 1>,
      row_lengths = array<i32: 2>, columns = array<i32: 0>, times = array<f64: 1.0>}> : () -> ()
}

// -----

gemm.library @l version 2 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.measurements [@a] { [8, 8, 8] -> [2.5] }
  // expected-error @+1 {{cannot stand beside 'gemm.measurements'}}
  gemm.sparse_measurements [@a] { [9, 8, 8] -> {0: 2.5} }
}

// -----

// expected-error @+1 {{format version 3 is newer than this release reads (up to 2); upgrade GemmSelect}}
gemm.library @newer version 3 syntax of the future
