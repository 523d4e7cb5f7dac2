// RUN: gemm-opt %s --gemm-collect-workload="shapes=1/2x5,3x7 dynamic=9" -o /dev/null | FileCheck %s --match-full-lines
// CHECK:      m,n,k,batch,type,trans_a,trans_b,count
// CHECK-NEXT: 9,9,9,1,f32,0,0,1
// CHECK-NEXT: 5,5,4,2,f32,1,0,1
// CHECK-NEXT: 5,5,4,4,f32,1,0,1
// CHECK-NEXT: 7,7,4,6,f32,1,0,1
// CHECK-NOT:  {{.}}

// RUN: gemm-opt %s --gemm-collect-workload=shapes=1x5x1x5 -o /dev/null 2>&1 | FileCheck %s --check-prefix=IN-ORDER
// IN-ORDER-DAG: 5,5,4,2,f32,1,0,1
// IN-ORDER-DAG: linalg.matmul has a size that `shapes` does not settle
// RUN: not gemm-opt %s --gemm-collect-workload=shapes=1x5x1 2>&1 | grep 'have 4 dynamic dimensions, .* or 2 that they share'
// RUN: not gemm-opt %s --gemm-collect-workload=shapes=1x0 2>&1 | grep "from 1 to 2147483647, got '1x0'"
// RUN: not gemm-opt %s --gemm-collect-workload=shapes=1x600 2>&1 | grep "fails the assertion 'too long'"

// RUN: gemm-opt %s --gemm-collect-workload="dynamic=2,3 draws=500" -o /dev/null | grep -c ',1,f32,0,0,1' | grep -x 8

// One file cannot hold what several runs find.
// RUN: not gemm-opt %s --pass-pipeline='builtin.module(func.func(gemm-collect-workload))' 2>&1 \
// RUN:   | grep 'run it on the outermost module'

func.func @attention(%x: tensor<?x?x8xf32>, %mask: tensor<?x?xi1>) -> tensor<?x?x?xf32> {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c4 = arith.constant 4 : index
  %c512 = arith.constant 512 : index
  %batch = tensor.dim %x, %c0 : tensor<?x?x8xf32>
  %tokens = tensor.dim %mask, %c1 : tensor<?x?xi1>
  %fits = arith.cmpi sle, %tokens, %c512 : index
  cf.assert %fits, "too long"
  %heads = arith.muli %batch, %c2 : index
  %shape = tensor.from_elements %heads, %tokens, %c4 : tensor<3xindex>
  %q = tensor.reshape %x(%shape) : (tensor<?x?x8xf32>, tensor<3xindex>) -> tensor<?x?x4xf32>
  %empty = tensor.empty(%heads, %tokens, %tokens) : tensor<?x?x?xf32>
  %0 = linalg.contract indexing_maps = [affine_map<(b, i, j, k) -> (b, i, k)>, affine_map<(b, i, j, k) -> (b, j, k)>,
                                        affine_map<(b, i, j, k) -> (b, i, j)>]
      ins(%q, %q : tensor<?x?x4xf32>, tensor<?x?x4xf32>) outs(%empty : tensor<?x?x?xf32>) -> tensor<?x?x?xf32>
  return %0 : tensor<?x?x?xf32>
}

func.func private @helper(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
  linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
  return
}
