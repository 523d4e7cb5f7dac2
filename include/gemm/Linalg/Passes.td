// The passes that bring selection to linalg ops.

#ifndef GEMM_LINALG_PASSES_TD
#define GEMM_LINALG_PASSES_TD

include "mlir/Pass/PassBase.td"

def SelectLinalgPass : Pass<"gemm-select-linalg", "::mlir::ModuleOp"> {
  let summary = "Choose a solution for each linalg op that is a GEMM";
  let description = [{
    Finds the linalg ops that are GEMMs, on tensors and memrefs, and the ops
    with `GemmOpInterface`. Each asks the library of its element types and
    transposes. Sizes follow column-major BLAS, so the columns of a row-major
    result are m and its rows are n.

    An op of static shape gets the attribute `gemm.choice`, a dictionary of
    `library`, `name`, `tile_m`, `tile_n`, `tile_k`, `split_k`, `cluster_m`,
    `cluster_n` and `parameters`. A dynamic op becomes a call to a selector
    specialised for its static extents, and an `scf.index_switch` with a copy of
    the op for each solution that can be reached. The default case, for empty
    sizes and those outside `where`, holds the op marked `gemm.fallback`.

    With `dispatch=if` the cases are a chain of `scf.if`. Equal ops then share a
    function that holds it, and the functions share one selector a library.

    Any other contraction is left alone, with a remark. Rules that would give an
    op an illegal solution are an error. Libraries in the module come before
    those of files, and are removed afterwards.

    Libraries are searched as `gemm-select query` searches them.

    ```console
    $ gemm-opt model.mlir --gemm-select-linalg=library=rules.mlir
    linalg.matmul {gemm.choice = {... library = "sgemm", name = "wide", ...
    ```
  }];
  let options = [
    ListOption<"files", "library", "std::string",
               "Files or folders of gemm IR or Tensile logic">,
    Option<"device", "device", "std::string", "",
           "Use only the libraries for the device of this name">,
    Option<"where", "where", "std::string", "",
           "What holds of dynamic sizes, such as 'n <= 512'">,
    Option<"keepLibrary", "keep-library", "bool", "false",
           "Leave the module's own libraries in it">,
    ListOption<"labels", "labels", "std::string",
               "What holds of every op, such as alignment=16">,
    Option<"dispatch", "dispatch", "std::string", [{"switch"}],
           "The form of a dynamic op's cases: switch or if">,
    Option<"maxCases", "max-cases", "int64_t", "0",
           "The most solutions that a selector may give; 0 is no limit">,
    Option<"meanLoss", "mean-loss", "double", "-1",
           "Drop cases while they lose at most this, such as 0.01">,
    ListOption<"exports", "set", "std::string",
               "Attributes to set from parameters: NAME or NAME=PARAMETER">,
    Option<"asWritten", "as-written", "bool", "false",
           "Do not look through the ops that widen an operand">,
    Option<"strict", "strict", "bool", "false",
           "Fail if a contraction is left alone">
  ];
  let dependentDialects = [
    "::gemm::GemmDialect", "::mlir::arith::ArithDialect",
    "::mlir::func::FuncDialect", "::mlir::math::MathDialect",
    "::mlir::memref::MemRefDialect", "::mlir::scf::SCFDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

def TileLinalgPass : Pass<"gemm-tile-linalg"> {
  let summary = "Tile each linalg op by the tile of its chosen solution";
  let description = [{
    Wraps each op that has a `gemm.choice` in `scf.for` loops over batches and
    tiles, through the tiling interface. The inner op keeps its choice and is
    marked `gemm.tiled`. An extent that the solution does not state stays whole.
    Split-k and clusters are left to a schedule: see `transform.gemm.choice`.

    ```console
    $ gemm-opt model.mlir --gemm-select-linalg=library=rules.mlir --gemm-tile-linalg
    scf.for ... to %c512 step %c128 ...
      scf.for ... to %c4096 step %c256 ...
        scf.for ... to %c1024 step %c32 ...
          linalg.matmul {gemm.choice = ..., gemm.tiled} ... -> tensor<128x256xf32>
    ```
  }];
  let dependentDialects = ["::mlir::scf::SCFDialect"];
}

def CollectWorkloadPass : Pass<"gemm-collect-workload"> {
  let summary = "Write the sizes of the linalg GEMMs as a sizes CSV";
  let description = [{
    Writes the file that `gemm-tune --sizes` and `gemm-select build --workload`
    read: one row for each size and type, with the number of ops that have it.
    The IR does not change. The pass refuses to run on each of several functions.

    `shapes` gives values for the dynamic dimensions of a public function's
    arguments, and each op's size is worked out from those. `8x128` has a value
    for each dynamic dimension in order, or else for those of every argument
    alike. `1/8x64/128` stands for four shapes. Any other dynamic op gets a row
    for each value of `dynamic`, which its dimensions all take at once. With
    `draws`, each dimension takes random values in that range instead.

    ```console
    $ gemm-opt model.mlir --gemm-collect-workload -o /dev/null
    m,n,k,batch,type,trans_a,trans_b,count
    4096,512,1024,1,f32,0,0,1
    ```
  }];
  let options = [
    Option<"output", "output", "std::string", [{"-"}],
           "The file to write; standard output by default">,
    ListOption<"dynamic", "dynamic", "int64_t",
               "Values for dynamic dimensions; by default 1, 2, 4, ... 4096">,
    ListOption<"shapes", "shapes", "std::string",
               "Values for each dynamic dimension of the arguments, as 8x128">,
    Option<"asWritten", "as-written", "bool", "false",
           "Do not look through the ops that widen an operand">,
    Option<"strict", "strict", "bool", "false",
           "Fail if a contraction is left out">,
    Option<"draws", "draws", "int64_t", "0",
           "Draw this many random sizes within the range of `dynamic`">
  ];
  let dependentDialects = [
    "::mlir::affine::AffineDialect", "::mlir::arith::ArithDialect",
    "::mlir::func::FuncDialect", "::mlir::memref::MemRefDialect",
    "::mlir::tensor::TensorDialect"
  ];
}

#endif // GEMM_LINALG_PASSES_TD
