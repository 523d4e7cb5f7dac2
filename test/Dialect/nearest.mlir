// RUN: gemm-opt %s --split-input-file --verify-diagnostics --verify-roundtrip | FileCheck %s

// Short names stand in their rows, and rows keep their order.

// CHECK:      gemm.nearest batched_grid {
// CHECK-NEXT:   [512, 8, 64, 2] -> @b speed 7 key [512, 512, 512, 64]
// CHECK-NEXT:   [8, 8, 0] -> @a speed inf
// CHECK-NEXT:   [8, 8, 0] -> @a{{$}}
// CHECK-NEXT:   [16, 8, 8] -> @b speed -1.5
gemm.library @forms version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.solution @b requires (not (m == 3) and (k < 9 or not (n == 2)))
  gemm.selector {
    gemm.nearest batched_grid with { 7 = @b } {
      [512, 8, 64, 2] -> 7 speed 7 key [512, 512, 512, 64]
      [8, 8, 0] -> @a speed inf
      [8, 8, 0] -> @a speed 0.0
      [16, 8, 8] -> 7 speed -1.5
    }
  }
}

// -----

gemm.library @metric version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{expects a metric (euclidean,}}
    gemm.nearest cosine {}
  }
}

// -----

gemm.library @number version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{expects a solution's name or a number given in 'with', got 1}}
    gemm.nearest grid with { 0 = @a } { [8, 8, 8] -> 1 }
  }
}

// -----

gemm.library @twice version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{gives the number 0 twice}}
    gemm.nearest grid with { 0 = @a, 0 = @a } {}
  }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @unknown version 1 problem <f32, f32, f32, NN> {
  gemm.selector {
    // expected-error @+1 {{names the unknown solution @a}}
    gemm.nearest ratio { [8, 8, 8] -> @a }
  }
}

// -----

gemm.library @extent version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{expects extents from 0 to 2147483647, got 8x-8x8}}
    gemm.nearest ratio { [8, -8, 8] -> @a }
  }
}

// -----

gemm.library @speed version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector {
    // expected-error @+1 {{attribute 'speeds' failed to satisfy constraint}}
    gemm.nearest ratio { [8, 8, 8] -> @a speed "fast" }
  }
}
