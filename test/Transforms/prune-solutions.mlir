// DEFINE: %{kept} = 2>&1 | grep -E 'error|remark|^ *gemm.solution' | FileCheck %s --implicit-check-not=gemm.solution --check-prefixes

// RUN: gemm-opt %s --gemm-prune-solutions %{kept}=WINNERS
// WINNERS: remark: @demo: kept 3 of 5 solutions; mean loss 0.0%, worst 0.0%
// WINNERS: gemm.solution @small
// WINNERS: gemm.solution @large
// WINNERS: gemm.solution @barely

// RUN: gemm-opt %s --gemm-prune-solutions=min-importance=0.01 %{kept}=TWO
// RUN: gemm-opt %s --gemm-prune-solutions=max-solutions=2 %{kept}=TWO
// RUN: gemm-opt %s --gemm-prune-solutions=max-loss=0.05 %{kept}=TWO
// RUN: gemm-opt %s --gemm-prune-solutions=mean-loss=0.01 %{kept}=TWO
// TWO: remark: @demo: kept 2 of 5 solutions; mean loss 0.3%, worst 1.0%
// TWO: gemm.solution @small
// TWO: gemm.solution @large

// A solution that never wins can be the best to keep alone.
// RUN: gemm-opt %s --gemm-prune-solutions=max-solutions=1 %{kept}=ONE
// ONE: gemm.solution @steady

// RUN: not gemm-opt %s --gemm-prune-solutions='max-solutions=1 max-loss=0.05' %{kept}=CONFLICT
// CONFLICT: error: @demo: 2 solutions are needed to keep the loss within its bound, but at most 1 may be kept

gemm.library @demo version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small
  gemm.solution @large
  gemm.solution @barely
  gemm.solution @steady
  gemm.solution @slow
  gemm.measurements [@small, @large, @barely, @steady, @slow] {
    [64, 64, 64] -> [100, 300, 400, 120, 900]
    [512, 512, 64] -> [2000, 1010, 1000, 1200, 9000]
    [4096, 4096, 64] -> [9000, 4000, 8000, 4800, 9000]
  }
}
