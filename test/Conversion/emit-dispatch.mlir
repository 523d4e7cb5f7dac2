// RUN: gemm-opt %s --gemm-emit-dispatch | FileCheck %s --implicit-check-not=gemm.library
// RUN: gemm-opt %s --gemm-emit-dispatch=keep-library | FileCheck %s --check-prefix=KEPT
// RUN: gemm-opt %s --gemm-lower-to-llvm | FileCheck %s --check-prefix=DIALECT
// RUN: gemm-translate --emit-llvm %s | FileCheck %s --check-prefix=LLVM

// CHECK: func.func @demo_select(%[[M:.*]]: i64, %[[N:.*]]: i64, %{{.*}}: i64, %{{.*}}: i64) -> i32
// CHECK-SAME: gemm.solutions = ["small", "large"]
// CHECK-DAG: %[[BOUND:.*]] = arith.constant 64 : i64
// CHECK: %[[WITHIN:.*]] = arith.cmpi {{[su]}}le, %[[N]], %[[BOUND]]
// CHECK: scf.if %[[WITHIN]]

// KEPT-DAG: gemm.library @demo
// KEPT-DAG: func.func @demo_select

// DIALECT: llvm.func @demo_select
// LLVM: define i32 @demo_select(i64 %0, i64 %1, i64 %2, i64 %3)

gemm.library @demo version 1 problem <f32, f32, f32, NN> {
  gemm.solution @small
  gemm.solution @large
  gemm.selector {
    gemm.range n upto 64 { gemm.pick @small } otherwise { gemm.pick @large }
  }
}
