// The rows also show how each layout maps to BLAS's sizes and transposes.
// RUN: gemm-opt %s --gemm-collect-workload="output=%t.csv dynamic=1,300" --verify-diagnostics -o /dev/null
// RUN: FileCheck %s --match-full-lines < %t.csv
// RUN: count 13 < %t.csv
// CHECK: m,n,k,batch,type,trans_a,trans_b,count

// RUN: gemm-opt %s --gemm-collect-workload -o /dev/null 2>&1 | FileCheck %s --check-prefix=DEFAULT
// DEFAULT:     is dynamic, and gets powers of two up to 4096
// DEFAULT-DAG: 5,1,7,1,bf16,0,0,1
// DEFAULT-DAG: 5,4096,7,1,bf16,0,0,1
// RUN: not gemm-opt %s --gemm-collect-workload=dynamic=0 2>&1 | grep 'from 1 to 2147483647, got 0'

#ik = affine_map<(i, j, k) -> (i, k)>
#ki = affine_map<(i, j, k) -> (k, i)>
#kj = affine_map<(i, j, k) -> (k, j)>
#jk = affine_map<(i, j, k) -> (j, k)>
#ij = affine_map<(i, j, k) -> (i, j)>
#ji = affine_map<(i, j, k) -> (j, i)>

func.func @layouts(%a: memref<3x7xf32>, %at: memref<7x3xf32>, %b: memref<7x5xf32>, %bt: memref<5x7xf32>,
                   %c: memref<3x5xf32>, %ct: memref<5x3xf32>) {
  // CHECK-DAG: 5,3,7,1,f32,0,0,2
  linalg.matmul ins(%a, %b : memref<3x7xf32>, memref<7x5xf32>) outs(%c : memref<3x5xf32>)
  linalg.generic {indexing_maps = [#kj, #ik, #ij], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%b, %a : memref<7x5xf32>, memref<3x7xf32>) outs(%c : memref<3x5xf32>) {
  ^bb0(%x: f32, %y: f32, %sum: f32):
    %0 = arith.mulf %x, %y : f32
    %1 = arith.addf %0, %sum : f32
    linalg.yield %1 : f32
  }
  // A linear layer, whose weights are BLAS's A.
  // CHECK-DAG: 5,3,7,1,f32,1,0,1
  linalg.matmul indexing_maps = [#ik, #jk, #ij] ins(%a, %bt : memref<3x7xf32>, memref<5x7xf32>) outs(%c : memref<3x5xf32>)
  // CHECK-DAG: 5,3,7,1,f32,0,1,1
  linalg.matmul indexing_maps = [#ki, #kj, #ij] ins(%at, %b : memref<7x3xf32>, memref<7x5xf32>) outs(%c : memref<3x5xf32>)
  // CHECK-DAG: 3,5,7,1,f32,1,1,1
  linalg.contract indexing_maps = [#ik, #kj, #ji] ins(%a, %b : memref<3x7xf32>, memref<7x5xf32>) outs(%ct : memref<5x3xf32>)
  return
}

!a = memref<3x7xf64, strided<[1, 3]>>
!b = memref<7x5xf64, strided<[1, 7]>>
!c = memref<3x5xf64, strided<[1, ?]>>
func.func @column_major(%a: !a, %b: !b, %c: !c) {
  // CHECK-DAG: 3,5,7,1,f64,0,0,1
  linalg.matmul ins(%a, %b : !a, !b) outs(%c : !c)
  return
}

func.func @batches(%a: memref<2x3x7xf16>, %b: memref<2x7x5xf16>, %shared: memref<7x5xf16>, %c: memref<2x3x5xf16>,
                   %sum: memref<3x5xf16>, %q: memref<2x4x9x8xf16>, %scores: memref<2x4x9x9xf16>) {
  // CHECK-DAG: 5,3,7,2,f16,0,0,1
  linalg.batch_matmul ins(%a, %b : memref<2x3x7xf16>, memref<2x7x5xf16>) outs(%c : memref<2x3x5xf16>)
  // With shared weights, a batch is only more rows.
  // CHECK-DAG: 5,6,7,1,f16,0,0,1
  linalg.contract indexing_maps = [affine_map<(b, i, j, k) -> (b, i, k)>, affine_map<(b, i, j, k) -> (k, j)>,
                                   affine_map<(b, i, j, k) -> (b, i, j)>]
      ins(%a, %shared : memref<2x3x7xf16>, memref<7x5xf16>) outs(%c : memref<2x3x5xf16>)
  // CHECK-DAG: 9,9,8,8,f16,1,0,1
  linalg.contract indexing_maps = [affine_map<(b, h, i, j, k) -> (b, h, i, k)>, affine_map<(b, h, i, j, k) -> (b, h, j, k)>,
                                   affine_map<(b, h, i, j, k) -> (b, h, i, j)>]
      ins(%q, %q : memref<2x4x9x8xf16>, memref<2x4x9x8xf16>) outs(%scores : memref<2x4x9x9xf16>)
  // CHECK-DAG: 5,3,14,1,f16,0,0,1
  linalg.batch_reduce_matmul ins(%a, %b : memref<2x3x7xf16>, memref<2x7x5xf16>) outs(%sum : memref<3x5xf16>)
  return
}

func.func @other_types(%a: memref<?x7xbf16>, %b: memref<7x5xbf16>, %c: memref<?x5xbf16>,
                       %bytes: memref<4x4xi8>, %words: memref<4x4xi32>) {
  // CHECK-DAG: 5,1,7,1,bf16,0,0,1
  // CHECK-DAG: 5,300,7,1,bf16,0,0,1
  linalg.matmul ins(%a, %b : memref<?x7xbf16>, memref<7x5xbf16>) outs(%c : memref<?x5xbf16>)
  // CHECK-DAG: 4,4,4,1,i8,0,0,1
  linalg.matmul ins(%bytes, %bytes : memref<4x4xi8>, memref<4x4xi8>) outs(%words : memref<4x4xi32>)
  return
}
