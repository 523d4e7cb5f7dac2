// DEFINE: %{select} = gemm-select-linalg{library=%S/Inputs/libraries.mlir}
// RUN: gemm-opt %s -pass-pipeline='builtin.module(%{select})' --verify-diagnostics -o %t
// RUN: FileCheck %s < %t
// A second run changes nothing.
// RUN: gemm-opt %t -pass-pipeline='builtin.module(%{select})' | diff - %t

// Libraries may stand in the module instead, and then they go.
// RUN: cat %s %S/Inputs/libraries.mlir | gemm-opt --gemm-select-linalg | diff - %t
// RUN: cat %s %S/Inputs/libraries.mlir | gemm-opt --gemm-select-linalg=keep-library | grep -c gemm.library | grep -x 3

// DEFINE: %{both} = library=%S/Inputs/libraries.mlir,%S/Inputs/second-device.mlir
// RUN: gemm-opt %s --gemm-select-linalg=%{both} 2>&1 | FileCheck %s --check-prefix=AMBIGUOUS
// AMBIGUOUS: is left alone: its libraries are for the devices 'first', 'second'; choose one with device=NAME
// RUN: gemm-opt %s --gemm-select-linalg="%{both} device=second" | FileCheck %s --check-prefix=DEVICE
// DEVICE: library = "other", name = "plain"
// RUN: gemm-opt %s --gemm-select-linalg="library=%S/Inputs/libraries.mlir where=n<=4" | FileCheck %s --check-prefix=BOUNDED
// BOUNDED: gemm.solutions = ["narrow"]
// RUN: not gemm-opt %s --gemm-select-linalg=library=%t.missing 2>&1 | FileCheck %s --check-prefix=MISSING
// MISSING: .missing{{.*}}No such file

// The two dynamic ops share one selector, which cannot reach @huge or @batched.
// CHECK:     func.func private @nn_select_0({{.*}} {gemm.solutions = ["narrow", "wide"]}
// CHECK-NOT: func.func private

// Rows are n: the other way round, this would be @wide.
// CHECK-LABEL: @static
// CHECK: linalg.matmul {gemm.choice = {cluster_m = 1 : i64, cluster_n = 1 : i64, library = "nn", name = "narrow", parameters = {stages = 2 : i64}, split_k = 1 : i64, tile_k = 4 : i64, tile_m = 8 : i64, tile_n = 2 : i64}}
func.func @static(%a: tensor<3x7xf32>, %b: tensor<7x64xf32>, %c: tensor<3x64xf32>) -> tensor<3x64xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<3x7xf32>, tensor<7x64xf32>) outs(%c : tensor<3x64xf32>) -> tensor<3x64xf32>
  return %0 : tensor<3x64xf32>
}

// CHECK-LABEL: @static_in_one_operand
// CHECK-NEXT: name = "batched"
func.func @static_in_one_operand(%a: memref<?x?x?xf32>, %b: memref<2x7x5xf32>, %c: memref<2x3x5xf32>) {
  linalg.batch_matmul ins(%a, %b : memref<?x?x?xf32>, memref<2x7x5xf32>) outs(%c : memref<2x3x5xf32>)
  return
}

// CHECK-LABEL: @dynamic
// CHECK-DAG:  %[[M:.*]] = arith.constant 64 : i64
// CHECK-DAG:  %[[K:.*]] = arith.constant 7 : i64
// CHECK-DAG:  %[[ROWS:.*]] = tensor.dim %arg0, %c0
// CHECK-DAG:  %[[N:.*]] = arith.index_cast %[[ROWS]]
// CHECK:      call @nn_select_0(%[[M]], %[[N]], %[[K]], %c1_i64)
// CHECK:      scf.index_switch
// CHECK-NEXT: case 0 {
// CHECK-NEXT:   name = "narrow"
// CHECK:      case 1 {
// CHECK-NEXT:   name = "wide"
// CHECK-NOT:  case
// CHECK:      default {
// CHECK-NEXT:   linalg.matmul {gemm.fallback}
func.func @dynamic(%a: tensor<?x7xf32>, %b: tensor<7x64xf32>, %c: tensor<?x64xf32>) -> tensor<?x64xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x7xf32>, tensor<7x64xf32>) outs(%c : tensor<?x64xf32>) -> tensor<?x64xf32>
  return %0 : tensor<?x64xf32>
}

// CHECK-LABEL: @dynamic_memref
// CHECK: call @nn_select_0
func.func @dynamic_memref(%a: memref<?x7xf32>, %b: memref<7x64xf32>, %c: memref<?x64xf32>) {
  linalg.matmul ins(%a, %b : memref<?x7xf32>, memref<7x64xf32>) outs(%c : memref<?x64xf32>)
  return
}

// CHECK-LABEL: @wide_result
// CHECK-NEXT: library = "half"
func.func @wide_result(%a: memref<4x8xf16>, %b: memref<8x4xf16>, %c: memref<4x4xf32>) {
  linalg.matmul ins(%a, %b : memref<4x8xf16>, memref<8x4xf16>) outs(%c : memref<4x4xf32>)
  return
}

// CHECK-LABEL: @left_alone
// CHECK-NOT: gemm.
func.func @left_alone(%d: memref<4x4xf64>, %h: memref<4x4xf16>, %s: memref<4x4xf32>,
                      %empty: memref<0x4xf32>, %gaps: memref<4x4xf32, strided<[16, 2]>>) {
  // expected-remark @below {{no library is for f64_NN; 'nn' is for f32_NN, 'tn' is for f32_TN}}
  linalg.matmul ins(%d, %d : memref<4x4xf64>, memref<4x4xf64>) outs(%d : memref<4x4xf64>)
  // expected-remark @below {{library 'half' has no solution for 4x4x4}}
  linalg.matmul ins(%h, %h : memref<4x4xf16>, memref<4x4xf16>) outs(%h : memref<4x4xf16>)
  // expected-remark @below {{no library is for f32_f16_NN}}
  linalg.matmul ins(%h, %s : memref<4x4xf16>, memref<4x4xf32>) outs(%s : memref<4x4xf32>)
  // expected-remark @below {{its extents are not all from 1 to}}
  linalg.matmul ins(%empty, %s : memref<0x4xf32>, memref<4x4xf32>) outs(%empty : memref<0x4xf32>)
  // expected-remark @below {{has no dimension of stride 1}}
  linalg.matmul ins(%gaps, %s : memref<4x4xf32, strided<[16, 2]>>, memref<4x4xf32>) outs(%s : memref<4x4xf32>)
  // expected-remark @below {{6 of 11 contractions are left alone}}
  // expected-remark @below {{it does more than multiply and add}}
  linalg.generic {
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>],
      iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%s, %s : memref<4x4xf32>, memref<4x4xf32>) outs(%s : memref<4x4xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = math.exp %x : f32
    %1 = arith.mulf %0, %y : f32
    %2 = arith.addf %sum, %1 : f32
    linalg.yield %2 : f32
  }
  return
}
