// RUN: gemm-opt %s --canonicalize | FileCheck %s

// CHECK-LABEL: @single_case
// CHECK:      gemm.selector {
// CHECK-NEXT:   gemm.pick @a
// CHECK-NEXT: }
gemm.library @single_case version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    gemm.range m otherwise { gemm.pick @a }
  }
}

// An outer bound settles the inner range, and nothing follows a pick.
// CHECK-LABEL: @unreachable
// CHECK:      gemm.range m upto 64 {
// CHECK-NEXT:   gemm.pick @a
// CHECK-NEXT: } otherwise {
// CHECK-NEXT:   gemm.pick @b
// CHECK-NEXT: }
// CHECK-NEXT: }
gemm.library @unreachable version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b
  gemm.selector {
    gemm.range m upto 0 {
      gemm.pick @b
    } upto 64 {
      gemm.range m upto 128 { gemm.pick @a } otherwise { gemm.pick @b }
    } otherwise {
      gemm.pick @b
      gemm.pick @a
    }
    gemm.pick @a
  }
}

// CHECK-LABEL: @known_guards
// CHECK:      gemm.range m * n upto 100 {
// CHECK-NEXT:   gemm.pick @small
// CHECK-NEXT: } otherwise {
// CHECK-NEXT:   gemm.pick @any
// CHECK-NEXT: }
gemm.library @known_guards version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small requires (m * n <= 100)
  gemm.solution @any
  gemm.selector {
    gemm.range m * n upto 100 {
      gemm.when (m <= 100) { gemm.try @small }
      gemm.pick @any
    } otherwise {
      gemm.exact { [5, 5, 5] -> @small }
      gemm.cheapest { @small cost(1), @any cost(2) }
    }
  }
}

// A user's metadata does not turn it off.
// CHECK-LABEL: @noted
// CHECK-SAME:   metadata {owner = "me"}
// CHECK:      gemm.selector {
// CHECK-NEXT:   gemm.pick @a
// CHECK-NEXT: }
gemm.library @noted version 1 problem <f32, f32, f32, NN> metadata {owner = "me"} {
  gemm.solution @a
  gemm.solution @b
  gemm.selector {
    gemm.pick @a
    gemm.pick @b
  }
}
