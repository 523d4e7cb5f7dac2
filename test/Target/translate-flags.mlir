// RUN: gemm-translate %s --emit-c --split-input-file --verify-diagnostics | FileCheck %s

// RUN: not gemm-translate %s --import-tensile --split-input-file -o %t.mlirbc 2>&1 | FileCheck %s --check-prefix=BYTECODE
// BYTECODE: bytecode cannot hold several parts
// RUN: not gemm-translate --emit-c --split-input-file < /dev/null

// A file in one part is read as ever, with the files that go with it.
// RUN: gemm-translate --import-results %S/../Tensile/Inputs/benchmark/2_BenchmarkData/Cijk_Ailk_Bljk_SB_00.csv -o %t.whole
// RUN: gemm-translate --import-results %S/../Tensile/Inputs/benchmark/2_BenchmarkData/Cijk_Ailk_Bljk_SB_00.csv --split-input-file | diff - %t.whole

// CHECK: first_select(
gemm.library @first version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector { gemm.pick @a }
}

// -----

// expected-note @+1 {{solutions are looked up in this library}}
gemm.library @broken version 1 problem <f32, f32, f32, NN> {
  // expected-error @+1 {{names the unknown solution @a}}
  gemm.selector { gemm.pick @a }
}

// -----

// expected-error @+1 {{library 'empty' has no selector}}
gemm.library @empty version 1 problem <f32, f32, f32, NN> {
}

// -----

// CHECK: last_select(
gemm.library @last version 1 problem <f32, f32, f32, NN> {
  gemm.solution @a
  gemm.selector { gemm.pick @a }
}
