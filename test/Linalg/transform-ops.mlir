// RUN: gemm-opt %s --gemm-select-linalg=library=%S/Inputs/libraries.mlir --transform-interpreter \
// RUN:   --split-input-file --verify-diagnostics | FileCheck %s

!op = !transform.any_op
!int = !transform.param<i64>

// Each case of the switch gets the tile and parameters of its own solution.
// CHECK-LABEL: @dynamic
// CHECK: case 0
// CHECK:   linalg.matmul {{.*}}, kernel = "narrow", pipeline_depth = 2 : i64} {{.*}} -> tensor<?x8xf32>
// CHECK: case 1
// CHECK:   linalg.matmul {{.*}}, kernel = "wide", pipeline_depth = 4 : i64} {{.*}} -> tensor<?x4xf32>
func.func @dynamic(%a: tensor<?x20xf32>, %b: tensor<20x64xf32>, %c: tensor<?x64xf32>) -> tensor<?x64xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x20xf32>, tensor<20x64xf32>) outs(%c : tensor<?x64xf32>) -> tensor<?x64xf32>
  return %0 : tensor<?x64xf32>
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !op) {
    %all = transform.gemm.find_chosen %root : (!op) -> !op
    %name, %stages = transform.gemm.choice %all ["name", "stages"] : (!op) -> (!transform.any_param, !int)
    %size:3 = transform.gemm.tile_sizes %all : (!op) -> (!int, !int, !int)
    %tiled, %loops:3 = transform.structured.tile_using_for %all tile_sizes [%size#0, %size#1, %size#2]
        : (!op, !int, !int, !int) -> (!op, !op, !op, !op)
    transform.annotate %tiled "kernel" = %name : !op, !transform.any_param
    transform.annotate %tiled "pipeline_depth" = %stages : !op, !int
    transform.yield
  }
}

// -----

func.func @unknown_key(%a: memref<4x4xf32>) {
  // expected-note @below {{the target is here}}
  linalg.matmul ins(%a, %a : memref<4x4xf32>, memref<4x4xf32>) outs(%a : memref<4x4xf32>)
  return
}

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    %all = transform.structured.match ops{["linalg.matmul"]} in %root : (!transform.any_op) -> !transform.any_op
    // expected-error @below {{its solution has no parameter 'warps'}}
    %warps = transform.gemm.choice %all ["warps"] : (!transform.any_op) -> !transform.any_param
    transform.yield
  }
}

// -----

// expected-note @below {{the target is here}}
module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{it has no gemm.choice; run --gemm-select-linalg first}}
    %size = transform.gemm.tile_sizes %root : (!transform.any_op) -> !transform.any_param
    transform.yield
  }
}

// -----

module attributes {transform.with_named_sequence} {
  transform.named_sequence @__transform_main(%root: !transform.any_op) {
    // expected-error @below {{expects a result for each of 2 keys, got 1}}
    %name = transform.gemm.choice %root ["name", "tile_m"] : (!transform.any_op) -> !transform.any_param
    transform.yield
  }
}
