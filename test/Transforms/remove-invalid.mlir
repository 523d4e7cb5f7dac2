// RUN: gemm-opt %s --gemm-remove-invalid --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: @three_kinds
// CHECK-NEXT: gemm.solution @good
// CHECK-NEXT: gemm.solution @flaky
// CHECK-NEXT: gemm.solution @untried
// CHECK-NEXT: gemm.measurements [@good, @flaky, @untried]
// CHECK-NEXT:   [64, 64, 64] -> [2.0, 1.0, ?]
// CHECK-NEXT:   [128, 64, 64] -> [4.0, fail, ?]
// expected-remark @+1 {{removed 3 invalid solutions}}
gemm.library @three_kinds version 1 problem <f32, f32, f32, NN> {
  gemm.solution @broken
  gemm.solution @good
  gemm.solution @never_passed
  gemm.solution @flaky
  gemm.solution @impossible requires (k mod 4 == 2 and k mod 2 == 1)
  gemm.solution @untried
  gemm.measurements [@broken, @good, @never_passed, @flaky] {
    [64, 64, 64] -> [1, 2, fail, 1]
    [128, 64, 64] -> [broken, 4, ?, fail]
  }
}

// -----

// The gap that a removed solution leaves in the rules is filled.
// CHECK-LABEL: @named_by_rules
// CHECK:      gemm.range m upto 64 {
// CHECK-NEXT:   gemm.pick @good
// expected-remark @+1 {{removed 1 invalid solution}}
gemm.library @named_by_rules version 1 problem <f32, f32, f32, NN> {
  gemm.solution @broken
  gemm.solution @good
  gemm.measurements [@broken, @good] { [64, 64, 64] -> [broken, 2] }
  gemm.selector {
    gemm.range m upto 64 { gemm.pick @broken } otherwise { gemm.pick @good }
  }
}

// -----

// expected-error @+1 {{has no valid solution}}
gemm.library @nothing_left version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.measurements [@a] { [64, 64, 64] -> [fail] }
}
