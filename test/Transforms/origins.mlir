// What a pass keeps keeps its location and its attributes.

// DEFINE: %{check} = --mlir-print-debuginfo --mlir-print-local-scope | FileCheck %s
// RUN: gemm-opt %s --gemm-remove-invalid %{check}
// RUN: gemm-opt %s --gemm-merge-ranges %{check}
// RUN: gemm-opt %s --gemm-specialize="k=64" %{check}
// RUN: gemm-opt %s --canonicalize %{check}
// RUN: not gemm-opt %s --gemm-remove-invalid --gemm-check-rules 2>&1 | FileCheck %s --check-prefix=ERROR

gemm.library @l version 1 problem <f32, f32, f32, NN> {
  gemm.solution @dead requires (m < 1)
  // CHECK: gemm.solution @a loc("{{.*}}origins.mlir":[[@LINE+1]]:3)
  gemm.solution @a
  gemm.solution @b requires (m mod 8 == 0)
  gemm.selector {
    gemm.range n upto 64 {
      // CHECK: gemm.pick @a attributes {my.note = "keep"} loc("{{.*}}origins.mlir":[[@LINE+1]]:7)
      gemm.pick @a attributes {my.note = "keep"}
      gemm.pick @b
    } otherwise {
      // CHECK: gemm.pick @b loc("{{.*}}origins.mlir":[[@LINE+2]]:7)
      // ERROR: origins.mlir:[[@LINE+1]]:7: error: size 1x65x1 gets solution 'b'
      gemm.pick @b
    // CHECK: } loc("{{.*}}origins.mlir":[[@LINE-8]]:5)
    }
  }
}
