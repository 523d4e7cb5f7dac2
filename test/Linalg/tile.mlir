// RUN: gemm-opt %s --gemm-select-linalg=library=%S/Inputs/libraries.mlir --gemm-tile-linalg -o %t
// RUN: FileCheck %s < %t
// RUN: gemm-opt %t --gemm-tile-linalg | diff - %t

// The tile is 4 along m, the columns, and 8 along n, the rows.
// CHECK-LABEL: @matmul
// CHECK: scf.for {{.*}} to %c32{{.*}} step %c8
// CHECK: scf.for {{.*}} to %c16{{.*}} step %c4
// CHECK: scf.for {{.*}} to %c10{{.*}} step %c5
// CHECK: linalg.matmul {{.*}}name = "wide"{{.*}}gemm.tiled{{.*}} -> tensor<8x4xf32>
func.func @matmul(%a: tensor<32x10xf32>, %b: tensor<10x16xf32>, %c: tensor<32x16xf32>) -> tensor<32x16xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<32x10xf32>, tensor<10x16xf32>) outs(%c : tensor<32x16xf32>) -> tensor<32x16xf32>
  return %0 : tensor<32x16xf32>
}

// One matrix at a time, and k whole, since the solution does not give it.
// CHECK-LABEL: @batched
// CHECK-COUNT-3: scf.for
// CHECK-NOT: scf.for
// CHECK: linalg.batch_matmul {{.*}} memref<1x4x9xf32, {{.*}} memref<1x9x4xf32,
func.func @batched(%a: memref<2x8x9xf32>, %b: memref<2x9x8xf32>, %c: memref<2x8x8xf32>) {
  linalg.batch_matmul ins(%a, %b : memref<2x8x9xf32>, memref<2x9x8xf32>) outs(%c : memref<2x8x8xf32>)
  return
}

// CHECK-LABEL: @no_tile
// CHECK-NOT: scf.for
// CHECK: linalg.matmul {{.*}}name = "tensor"
// CHECK-NEXT: return
func.func @no_tile(%a: memref<8x8xf16>) {
  linalg.matmul ins(%a, %a : memref<8x8xf16>, memref<8x8xf16>) outs(%a : memref<8x8xf16>)
  return
}
