// RUN: gemm-opt %s --gemm-fit-rules=max-solutions=3 --split-input-file --verify-diagnostics | FileCheck %s
// RUN: gemm-opt %s --gemm-fit=max-solutions=3 --split-input-file --verify-diagnostics | FileCheck %s

// The loser goes, and only the exact size gets an entry for its 1%.
// CHECK-LABEL: @few
// CHECK-NOT:  @slow
// CHECK:      gemm.selector {
// CHECK-NEXT:   gemm.exact {
// CHECK-NEXT:     [61, 61, 61] -> @large
// CHECK-NEXT:   }
// CHECK-NEXT:   gemm.range m * n * batch upto {{[0-9]+}} {
// CHECK-NEXT:     gemm.pick @small
// CHECK-NEXT:   } otherwise {
// CHECK-NEXT:     gemm.pick @large
// expected-remark @+1 {{too little data to learn a cost model from (4 sizes}}
gemm.library @few version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small
  gemm.solution @slow
  gemm.solution @large
  gemm.measurements [@small, @slow, @large] {
    [60, 60, 60] -> [1, 9, 2]
    [62, 62, 62] -> [1.01, 9, 1]
    [512, 512, 64] -> [9, 9, 5]
    exact [61, 61, 61] -> [1.01, 9, 1]
  }
  gemm.selector { gemm.pick @slow }
}

// -----

// With enough sizes, a leaf compares costs.
// CHECK-LABEL: @learnt
// CHECK:      gemm.cheapest {
// CHECK-NEXT:   @large slots {{[0-9]+}} cost(
// CHECK-NEXT:   @small slots {{[0-9]+}} cost(
gemm.library @learnt version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small tile [16, 16, 16]
  gemm.solution @large tile [64, 64, 16]
  gemm.measurements [@small, @large] {
    [16, 16, 64] -> [3, 8]
    [32, 32, 64] -> [3, 8]
    [64, 32, 256] -> [6, 26]
    [64, 64, 64] -> [6, 8]
    [128, 64, 256] -> [34, 26]
    [128, 128, 64] -> [18, 8]
    [256, 256, 256] -> [258, 98]
    [512, 512, 64] -> [258, 98]
  }
}

// -----

// expected-error @+1 {{has no measurements}}
gemm.library @bare version 1 problem <f32, f32, f32, NN> {
  gemm.solution @only
}
