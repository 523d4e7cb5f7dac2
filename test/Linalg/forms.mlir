// RUN: gemm-opt %s --gemm-collect-workload=output=%t.csv --verify-diagnostics -o /dev/null
// RUN: FileCheck %s --match-full-lines < %t.csv
// RUN: count 16 < %t.csv
// RUN: gemm-opt %s --gemm-collect-workload=as-written -o /dev/null 2>&1 | FileCheck %s --check-prefix=WRITTEN
// RUN: rm %t.csv && not gemm-opt %s --gemm-collect-workload="strict output=%t.csv" 2>&1 | FileCheck %s --check-prefix=STRICT
// RUN: not test -e %t.csv
// STRICT: error: 4 of 19 contractions are left out

// A kernel for the widened operands serves if there is none for the narrow ones.
// RUN: gemm-opt %s --gemm-select-linalg=library=%S/Inputs/libraries.mlir 2>&1 | FileCheck %s --check-prefix=CHOSEN
// CHOSEN: no library is for u8_NN
// CHOSEN: @widened_weights
// CHOSEN: linalg.matmul {gemm.choice = {{.*}}library = "nn"

#ik = affine_map<(i, j, k) -> (i, k)>
#jk = affine_map<(i, j, k) -> (j, k)>
#ij = affine_map<(i, j, k) -> (i, j)>
#j = affine_map<(i, j, k) -> (j)>
#same = affine_map<(i, j) -> (i, j)>
#linear = {indexing_maps = [#ik, #jk, #ij], iterator_types = ["parallel", "parallel", "reduction"]}

func.func @vectors(%x: memref<3x7xf32>, %v: memref<7xf32>, %y: memref<3xf32>, %dot: memref<f32>) {
  // CHECK-DAG: 3,1,7,1,f32,1,0,1
  linalg.matvec ins(%x, %v : memref<3x7xf32>, memref<7xf32>) outs(%y : memref<3xf32>)
  // CHECK-DAG: 7,1,3,1,f32,0,0,1
  linalg.vecmat ins(%y, %x : memref<3xf32>, memref<3x7xf32>) outs(%v : memref<7xf32>)
  // expected-remark @below {{neither of its inputs is a matrix}}
  linalg.dot ins(%v, %v : memref<7xf32>, memref<7xf32>) outs(%dot : memref<f32>)
  return
}

func.func @several_loops(%w: memref<3x7xf32>, %x: memref<2x7x5xf32>, %y: memref<2x3x5xf32>,
                         %left: memref<2x5x4x1xf32>, %right: memref<3x5x8x1xf32>, %packed: memref<2x3x4x8xf32>) {
  // CHECK-DAG: 5,3,7,2,f32,0,0,1
  linalg.contract indexing_maps = [affine_map<(b, i, j, k) -> (i, k)>, affine_map<(b, i, j, k) -> (b, k, j)>,
                                   affine_map<(b, i, j, k) -> (b, i, j)>]
      ins(%w, %x : memref<3x7xf32>, memref<2x7x5xf32>) outs(%y : memref<2x3x5xf32>)
  // CHECK-DAG: 24,8,5,1,f32,1,0,1
  linalg.mmt4d ins(%left, %right : memref<2x5x4x1xf32>, memref<3x5x8x1xf32>) outs(%packed : memref<2x3x4x8xf32>)
  return
}

func.func @convolutions(%nhwc: memref<2x6x6x3xf32>, %hwcf: memref<3x3x3x8xf32>, %last: memref<2x4x4x8xf32>,
                        %nchw: memref<2x3x7x7xf32>, %fchw: memref<8x3x3x3xf32>, %first: memref<2x8x3x3xf32>,
                        %each: memref<3x3x3xf32>, %own: memref<2x4x4x3xf32>) {
  // CHECK-DAG: 8,32,27,1,f32,0,0,1
  linalg.conv_2d_nhwc_hwcf ins(%nhwc, %hwcf : memref<2x6x6x3xf32>, memref<3x3x3x8xf32>) outs(%last : memref<2x4x4x8xf32>)
  // CHECK-DAG: 9,8,27,2,f32,0,0,1
  linalg.conv_2d_nchw_fchw {strides = dense<2> : vector<2xi64>}
      ins(%nchw, %fchw : memref<2x3x7x7xf32>, memref<8x3x3x3xf32>) outs(%first : memref<2x8x3x3xf32>)
  // expected-remark @below {{it is a convolution that does not mix channels}}
  linalg.depthwise_conv_2d_nhwc_hwc ins(%nhwc, %each : memref<2x6x6x3xf32>, memref<3x3x3xf32>) outs(%own : memref<2x4x4x3xf32>)
  return
}

func.func @integers(%x: memref<3x7xi8>, %w: memref<7x5xi8>, %nibbles: memref<7x5xi4>, %y: memref<3x5xi32>, %zero: i32) {
  // CHECK-DAG: 5,3,7,1,u8,0,0,1
  linalg.matmul {cast = #linalg.type_fn<cast_unsigned>} ins(%x, %w : memref<3x7xi8>, memref<7x5xi8>) outs(%y : memref<3x5xi32>)
  // CHECK-DAG: 5,3,7,1,i4_i8,0,0,1
  linalg.matmul ins(%x, %nibbles : memref<3x7xi8>, memref<7x5xi4>) outs(%y : memref<3x5xi32>)
  // CHECK-DAG: 5,3,7,1,i8,0,0,1
  linalg.quantized_matmul ins(%x, %w, %zero, %zero : memref<3x7xi8>, memref<7x5xi8>, i32, i32) outs(%y : memref<3x5xi32>)
  return
}

func.func @bodies(%x: memref<3x7xf32>, %w: memref<5x7xf32>, %bytes: memref<5x7xi8>, %scales: memref<5xf32>,
                  %y: memref<3x5xf32>) {
  // CHECK-DAG: 5,3,7,1,i8_f32,1,0,1
  linalg.generic {indexing_maps = [#j, #ik, #jk, #ij], iterator_types = ["parallel", "parallel", "reduction"]}
      ins(%scales, %x, %bytes : memref<5xf32>, memref<3x7xf32>, memref<5x7xi8>) outs(%y : memref<3x5xf32>) {
  ^bb0(%scale: f32, %a: f32, %b: i8, %sum: f32):
    %0 = arith.sitofp %b : i8 to f32
    %1 = arith.mulf %scale, %0 : f32
    %2 = arith.mulf %a, %1 : f32
    %3 = arith.addf %sum, %2 : f32
    linalg.yield %3 : f32
  }
  // CHECK-DAG: 5,3,7,1,bf16,1,0,1
  linalg.generic #linear ins(%x, %w : memref<3x7xf32>, memref<5x7xf32>) outs(%y : memref<3x5xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %0 = arith.truncf %a : f32 to bf16
    %1 = arith.truncf %b : f32 to bf16
    %2 = arith.mulf %0, %1 : bf16
    %3 = arith.extf %2 : bf16 to f32
    %4 = arith.addf %sum, %3 : f32
    linalg.yield %4 : f32
  }
  // expected-remark @below {{it does more than multiply and add}}
  linalg.generic #linear ins(%x, %w : memref<3x7xf32>, memref<5x7xf32>) outs(%y : memref<3x5xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %0 = arith.subf %a, %b : f32
    %1 = arith.mulf %0, %0 : f32
    %2 = arith.addf %sum, %1 : f32
    linalg.yield %2 : f32
  }
  // expected-remark @below {{4 of 19 contractions are left out}}
  // expected-remark @below {{it does more than multiply and add}}
  linalg.generic #linear ins(%x, %w : memref<3x7xf32>, memref<5x7xf32>) outs(%y : memref<3x5xf32>) {
  ^bb0(%a: f32, %b: f32, %sum: f32):
    %0 = arith.mulf %a, %b : f32
    %1 = arith.maximumf %sum, %0 : f32
    linalg.yield %1 : f32
  }
  return
}

// CHECK-DAG:   6,2,4,1,i8_u8,0,0,1
// WRITTEN-DAG: 6,2,4,1,i32,0,0,1
func.func @widened_with_zero_point(%x: tensor<2x4xi8>, %w: tensor<6x4xi8>, %zero: i32, %y: tensor<2x6xi32>) -> tensor<2x6xi32> {
  %empty = tensor.empty() : tensor<2x4xi32>
  %0 = linalg.generic {indexing_maps = [#same, #same], iterator_types = ["parallel", "parallel"]}
      ins(%x : tensor<2x4xi8>) outs(%empty : tensor<2x4xi32>) {
  ^bb0(%a: i8, %unused: i32):
    %wide = arith.extui %a : i8 to i32
    %centred = arith.subi %wide, %zero : i32
    linalg.yield %centred : i32
  } -> tensor<2x4xi32>
  %1 = arith.extsi %w : tensor<6x4xi8> to tensor<6x4xi32>
  %other = tensor.empty() : tensor<4x6xi32>
  %2 = linalg.transpose ins(%1 : tensor<6x4xi32>) outs(%other : tensor<4x6xi32>) permutation = [1, 0]
  %3 = linalg.matmul ins(%0, %2 : tensor<2x4xi32>, tensor<4x6xi32>) outs(%y : tensor<2x6xi32>) -> tensor<2x6xi32>
  return %3 : tensor<2x6xi32>
}

// CHECK-DAG:   6,2,4,1,f16_f32,0,0,1
// WRITTEN-DAG: 6,2,4,1,f32,0,0,1
func.func @widened_weights(%x: tensor<2x4xf32>, %w: tensor<4x6xf16>, %y: tensor<2x6xf32>) -> tensor<2x6xf32> {
  %0 = arith.extf %w : tensor<4x6xf16> to tensor<4x6xf32>
  %1 = linalg.matmul ins(%x, %0 : tensor<2x4xf32>, tensor<4x6xf32>) outs(%y : tensor<2x6xf32>) -> tensor<2x6xf32>
  return %1 : tensor<2x6xf32>
}

// A sum of two widened tensors is no longer narrow.
// CHECK-DAG: 4,4,4,1,f32,0,0,1
func.func @not_only_widened(%h: tensor<4x4xf16>, %y: tensor<4x4xf32>) -> tensor<4x4xf32> {
  %0 = arith.extf %h : tensor<4x4xf16> to tensor<4x4xf32>
  %1 = linalg.add ins(%0, %0 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%y : tensor<4x4xf32>) -> tensor<4x4xf32>
  %2 = linalg.matmul ins(%1, %1 : tensor<4x4xf32>, tensor<4x4xf32>) outs(%y : tensor<4x4xf32>) -> tensor<4x4xf32>
  return %2 : tensor<4x4xf32>
}

// CHECK-DAG: 4,4,4,1,c32,0,0,1
func.func @complex(%z: memref<4x4xcomplex<f32>>) {
  linalg.matmul ins(%z, %z : memref<4x4xcomplex<f32>>, memref<4x4xcomplex<f32>>) outs(%z : memref<4x4xcomplex<f32>>)
  return
}
