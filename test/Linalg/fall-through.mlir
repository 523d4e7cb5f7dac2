// DEFINE: %{logic} = library=%S/../Tensile/Inputs/library
// RUN: gemm-opt %s --gemm-select-linalg="%{logic} device=aldebaran" | FileCheck %s

// The Equality table comes first, and what it lacks goes on to the next file.
// CHECK-LABEL: @layer
// CHECK:      scf.index_switch
// CHECK-NEXT: case 0 {
// CHECK-NEXT:   library = "equality"
// CHECK:      default {
// CHECK:        scf.index_switch
// CHECK:          library = "tuned"

// A promise that the static extents rule out is not about this op.
// RUN: gemm-opt %s --gemm-select-linalg="%{logic} where=k<=64" | FileCheck %s

func.func @layer(%a: tensor<?x1760xf32>, %b: tensor<1760x1760xf32>, %c: tensor<?x1760xf32>) -> tensor<?x1760xf32> {
  %0 = linalg.matmul ins(%a, %b : tensor<?x1760xf32>, tensor<1760x1760xf32>) outs(%c : tensor<?x1760xf32>) -> tensor<?x1760xf32>
  return %0 : tensor<?x1760xf32>
}
