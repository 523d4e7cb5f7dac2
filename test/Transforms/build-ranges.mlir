// RUN: gemm-opt %s --gemm-build-ranges --gemm-check-rules | FileCheck %s

// CHECK-LABEL: @grid
// CHECK:      gemm.selector {
// CHECK-NEXT:   gemm.exact {
// CHECK-NEXT:     [100, 100, 64] -> @small
// CHECK-NEXT:   }
// CHECK-NEXT:   gemm.range m upto 64 {
// CHECK-NEXT:     gemm.range n upto 64 {
// CHECK-NEXT:       gemm.pick @small
// CHECK-NEXT:     } otherwise {
// CHECK-NEXT:       gemm.pick @large
// CHECK-NEXT:     }
// CHECK-NEXT:   } otherwise {
// CHECK-NEXT:     gemm.pick @large
gemm.library @grid version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small
  gemm.solution @large
  gemm.measurements [@small, @large] {
    [64, 64, 64] -> [1, 2]
    [64, 512, 64] -> [4, 3]
    [512, 64, 64] -> [4, 3]
    [512, 512, 64] -> [9, 5]
    exact [100, 100, 64] -> [2, 3]
  }
}

// CHECK-LABEL: @scattered
// CHECK:      gemm.range k upto 30 {
// CHECK-NEXT:   gemm.pick @small
// CHECK-NEXT: } otherwise {
// CHECK-NEXT:   gemm.pick @large
gemm.library @scattered version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small
  gemm.solution @large
  gemm.measurements [@small, @large] {
    [700, 3, 900] -> [?, 5]
    [17, 90, 10] -> [1, 2]
    [33, 41, 30] -> [1, ?]
  }
}

// A guard and a fallback appear only where `requires` may fail.
// CHECK-LABEL: @guarded
// CHECK:      gemm.range m upto 64 {
// CHECK-NEXT:   gemm.pick @narrow
// CHECK-NEXT: } otherwise {
// CHECK-NEXT:   gemm.try @aligned
// CHECK-NEXT:   gemm.pick @any
gemm.library @guarded version 1 problem <f32, f32, f32, NN> {
  gemm.solution @narrow requires (m <= 128)
  gemm.solution @aligned requires (k mod 8 == 0)
  gemm.solution @any
  gemm.measurements [@narrow, @aligned, @any] {
    [64, 64, 64] -> [1, 2, 3]
    [512, 64, 64] -> [fail, 2, 3]
  }
}

// A solution that failed for no stated reason is used only where it passed.
// CHECK-LABEL: @unexplained
// CHECK:      gemm.exact {
// CHECK-NEXT:   [64, 64, 64] -> @flaky
// CHECK-NEXT: }
// CHECK-NEXT: gemm.pick @sound
gemm.library @unexplained version 1 problem <f32, f32, f32, NN> {
  gemm.solution @flaky
  gemm.solution @sound
  gemm.measurements [@flaky, @sound] {
    [64, 64, 64] -> [1, 2]
    [512, 64, 64] -> [fail, 3]
  }
}

// Tensile builds no tree when all solutions tie.
// CHECK-LABEL: @tied
// CHECK:      gemm.selector {
// CHECK-NEXT:   gemm.pick @first
gemm.library @tied version 1 problem <f32, f32, f32, NN> {
  gemm.solution @first
  gemm.solution @second
  gemm.measurements [@first, @second] { [64, 64, 64] -> [1, 1] }
}
