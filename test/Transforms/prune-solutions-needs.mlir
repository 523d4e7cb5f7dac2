// RUN: gemm-opt %s --gemm-prune-solutions=max-solutions=1 --split-input-file --verify-diagnostics | FileCheck %s --implicit-check-not=gemm.solution

// The workload outweighs the two sizes that it never calls.
// CHECK: gemm.solution @decode
// expected-remark @+1 {{kept 1 of 2 solutions}}
gemm.library @weighted version 1 problem <f32, f32, f32, NN> {
  gemm.solution @prefill
  gemm.solution @decode
  gemm.measurements [@prefill, @decode] {
    [4096, 1, 4096] -> [15, 10]
    [4096, 512, 4096] -> [100, 200]
    [4096, 1024, 4096] -> [200, 400]
  }
  gemm.workload { [4096, 2, 4096] -> 1000 }
}

// -----

// Every measured k is aligned, but others need the slow solution.
// CHECK: gemm.solution @any
// expected-remark @+1 {{kept 1 of 2 solutions; mean loss 100.0%}}
gemm.library @last_to_serve version 1 problem <f32, f32, f32, NN> {
  gemm.solution @aligned requires (k mod 8 == 0)
  gemm.solution @any
  gemm.measurements [@aligned, @any] { [64, 64, 64] -> [1, 2] }
}

// -----

// expected-error @+1 {{2 solutions are needed to serve every size, but at most 1 may be kept}}
gemm.library @halves version 1 problem <f32, f32, f32, NN> {
  gemm.solution @even requires (k mod 2 == 0)
  gemm.solution @odd requires (k mod 2 == 1)
  gemm.measurements [@even, @odd] { [64, 64, 64] -> [1, ?] }
}

// -----

// expected-error @+1 {{has no measurements}}
gemm.library @unmeasured version 1 problem <f32, f32, f32, NN> {}
