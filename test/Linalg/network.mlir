// A two-layer network with a dynamic batch gives the same numbers after
// selection and tiling. They are small integers, so every sum is exact.

// DEFINE: %{run} = mlir-opt --one-shot-bufferize=bufferize-function-boundaries \
// DEFINE:     --convert-linalg-to-loops --expand-strided-metadata --lower-affine \
// DEFINE:     --convert-scf-to-cf --convert-to-llvm --reconcile-unrealized-casts \
// DEFINE:   | mlir-runner --entry-point-result=void \
// DEFINE:     --shared-libs=%{llvm-lib}/libmlir_runner_utils.so,%{llvm-lib}/libmlir_c_runner_utils.so \
// DEFINE:   | sed 's/base@ = [^ ]*//'
// RUN: cat %s | %{run} > %t.plain
// RUN: FileCheck %s --check-prefix=PLAIN < %t.plain
// PLAIN:      sizes = [3, 5]
// PLAIN-NEXT: -257, 74, 405, -209, 122]
// PLAIN:      sizes = [19, 5]

// RUN: gemm-opt %s --gemm-select-linalg=library=%S/Inputs/libraries.mlir --gemm-tile-linalg -o %t.mlir
// RUN: cat %t.mlir | %{run} | diff - %t.plain

// With a print before each tiled op, the branches that ran show.
// RUN: sed -E 's/.*gemm.choice.* name = ("[a-z]*").*/vector.print str \1\nvector.print str "\\n"\n&/' %t.mlir \
// RUN:   | mlir-opt --convert-vector-to-llvm | %{run} | grep -x '[a-z]\+' | uniq | xargs | FileCheck %s
// CHECK: {{^}}narrow few wide few wide many{{$}}

func.func @network(%x: tensor<?x11xf32>, %w1: tensor<11x18xf32>, %w2: tensor<5x18xf32>) -> tensor<?x5xf32> {
  %c0 = arith.constant 0 : index
  %zero = arith.constant 0.0 : f32
  %rows = tensor.dim %x, %c0 : tensor<?x11xf32>

  %empty1 = tensor.empty(%rows) : tensor<?x18xf32>
  %zeros1 = linalg.fill ins(%zero : f32) outs(%empty1 : tensor<?x18xf32>) -> tensor<?x18xf32>
  %hidden = linalg.matmul ins(%x, %w1 : tensor<?x11xf32>, tensor<11x18xf32>)
                          outs(%zeros1 : tensor<?x18xf32>) -> tensor<?x18xf32>
  %active = linalg.max ins(%hidden, %zeros1 : tensor<?x18xf32>, tensor<?x18xf32>)
                       outs(%empty1 : tensor<?x18xf32>) -> tensor<?x18xf32>

  %empty2 = tensor.empty(%rows) : tensor<?x5xf32>
  %zeros2 = linalg.fill ins(%zero : f32) outs(%empty2 : tensor<?x5xf32>) -> tensor<?x5xf32>
  %y = linalg.matmul
      indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (j, k)>, affine_map<(i, j, k) -> (i, j)>]
      ins(%active, %w2 : tensor<?x18xf32>, tensor<5x18xf32>) outs(%zeros2 : tensor<?x5xf32>) -> tensor<?x5xf32>
  return %y : tensor<?x5xf32>
}

// Element (i, j) is (3i + 5j + ij) mod 7 - 3.
func.func @pattern(%rows: index, %columns: index) -> tensor<?x?xf32> {
  %result = tensor.generate %rows, %columns {
  ^bb0(%i: index, %j: index):
    %ij = arith.muli %i, %j : index
    %value = affine.apply affine_map<(i, j, ij) -> ((3 * i + 5 * j + ij) mod 7 - 3)>(%i, %j, %ij)
    %whole = arith.index_cast %value : index to i32
    %real = arith.sitofp %whole : i32 to f32
    tensor.yield %real : f32
  } : tensor<?x?xf32>
  return %result : tensor<?x?xf32>
}

func.func @show(%rows: index) {
  %c5 = arith.constant 5 : index
  %c11 = arith.constant 11 : index
  %c18 = arith.constant 18 : index
  %0 = call @pattern(%rows, %c11) : (index, index) -> tensor<?x?xf32>
  %1 = call @pattern(%c11, %c18) : (index, index) -> tensor<?x?xf32>
  %2 = call @pattern(%c5, %c18) : (index, index) -> tensor<?x?xf32>
  %x = tensor.cast %0 : tensor<?x?xf32> to tensor<?x11xf32>
  %w1 = tensor.cast %1 : tensor<?x?xf32> to tensor<11x18xf32>
  %w2 = tensor.cast %2 : tensor<?x?xf32> to tensor<5x18xf32>
  %y = call @network(%x, %w1, %w2) : (tensor<?x11xf32>, tensor<11x18xf32>, tensor<5x18xf32>) -> tensor<?x5xf32>
  %unranked = tensor.cast %y : tensor<?x5xf32> to tensor<*xf32>
  call @printMemrefF32(%unranked) : (tensor<*xf32>) -> ()
  return
}

func.func @main() {
  %c3 = arith.constant 3 : index
  %c7 = arith.constant 7 : index
  %c19 = arith.constant 19 : index
  call @show(%c3) : (index) -> ()
  call @show(%c7) : (index) -> ()
  call @show(%c19) : (index) -> ()
  return
}

func.func private @printMemrefF32(tensor<*xf32>)
