// RUN: my-opt %s --avoid-split-k --gemm-check-rules \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %s

// CHECK-LABEL: gemm.library @fills_the_gap
// CHECK-NOT:     @splitk
// CHECK:         gemm.range n upto 64 {
// CHECK-NEXT:      gemm.pick @small
// CHECK-NEXT:    } otherwise {
// CHECK-NEXT:      gemm.pick @wide
gemm.library @fills_the_gap version 1 problem <f32, f32, f32, NN> {
  gemm.solution @wide
  gemm.solution @small
  gemm.solution @splitk split_k 4
  gemm.measurements [@wide, @small, @splitk] {
    [64, 16, 4096] -> [30, 12, 7]
  }
  gemm.selector {
    gemm.range n upto 64 { gemm.pick @splitk } otherwise { gemm.pick @wide }
  }
}

// -----

// expected-error @below {{has only split-k solutions}}
gemm.library @nothing_left version 1 problem <f32, f32, f32, NN> {
  gemm.solution @splitk split_k 4
  gemm.selector { gemm.pick @splitk }
}
