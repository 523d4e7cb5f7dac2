// RUN: gemm-translate %s --emit-c --split-input-file --verify-diagnostics | FileCheck %s

// CHECK: first_select(
gemm.library @first version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector { gemm.pick @a }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @broken version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{names the unknown solution @a}}
  gemm.selector { gemm.pick @a }
}

// -----

// expected-error @+1 {{library 'empty' has no selector}}
gemm.library @empty version 1 problem <f32, f32, f32, NN> {
}

// -----

// CHECK: last_select(
gemm.library @last version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector { gemm.pick @a }
}
