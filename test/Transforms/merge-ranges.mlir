// RUN: gemm-opt %s --gemm-merge-ranges | FileCheck %s --check-prefix=LOSSLESS
// RUN: gemm-opt %s --gemm-merge-ranges=tolerance=0.005 | FileCheck %s --check-prefix=LOSSLESS
// RUN: gemm-opt %s --gemm-merge-ranges=tolerance=0.02 2>&1 | FileCheck %s --check-prefix=LOSSY
// RUN: not gemm-opt %s --gemm-merge-ranges=tolerance=-1 2>&1 | FileCheck %s --check-prefix=NEGATIVE

// LOSSLESS:      gemm.range m upto 128 {
// LOSSLESS-NEXT:   gemm.pick @a
// LOSSLESS-NEXT: } upto 256 {
// LOSSLESS-NEXT:   gemm.pick @b
// LOSSLESS-NEXT: } otherwise {
// LOSSLESS-NEXT:   gemm.pick @c

// LOSSY: remark: @demo: merged 5 leaves into 2; efficiency 0.998, worst 0.990
// LOSSY:      {{^}}      gemm.range m upto 256 {
// LOSSY-NEXT:   gemm.pick @a
// LOSSY-NEXT: } otherwise {
// LOSSY-NEXT:   gemm.pick @c

// NEGATIVE: error: @demo: expects a tolerance of at least 0, got -1

gemm.library @demo version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.solution @c
  gemm.measurements [@a, @b, @c] {
    [64, 64, 64] -> [100, 150, 200]
    [128, 64, 64] -> [100, 150, 200]
    [256, 64, 64] -> [101, 100, 200]
    [512, 64, 64] -> [200, 150, 100]
  }
  gemm.selector {
    gemm.range m upto 64 {
      gemm.pick @a
    } upto 128 {
      gemm.range n upto 8 { gemm.pick @a } otherwise { gemm.pick @a }
    } upto 256 {
      gemm.pick @b
    } otherwise {
      gemm.pick @c
    }
  }
}
