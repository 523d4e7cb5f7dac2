// RUN: gemm-translate %s --emit-c -o %t.h
// RUN: %{cc} -std=c99 -Wall -Werror -Wno-unused-function -fsyntax-only -x c %t.h
// RUN: FileCheck %s < %t.h
// RUN: gemm-translate %s --emit-llvm | FileCheck %s

// One name starts another, and C and LLVM spell a name alike.
// CHECK-DAG: {{[ @]}}a_select(
// CHECK-DAG: {{[ @]}}a_solution_select(
// CHECK-DAG: {{[ @]}}a_b_select(
gemm.library @a version 1 problem <f32, f32, f32, NN> {
  gemm.solution @s {stages = 2}
  gemm.selector { gemm.pick @s }
}
gemm.library @a_solution version 1 problem <f32, f32, f32, NT> {
  gemm.solution @s {stages = 2}
  gemm.selector { gemm.pick @s }
}
gemm.library @"a-b" version 1 problem <f32, f32, f32, TN> {
  gemm.solution @s
  gemm.selector { gemm.pick @s }
}
