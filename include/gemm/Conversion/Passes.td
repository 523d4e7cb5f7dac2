// The passes that take the gemm dialect to others.

#ifndef GEMM_CONVERSION_PASSES_TD
#define GEMM_CONVERSION_PASSES_TD

include "mlir/Pass/PassBase.td"

def EmitDispatchPass : Pass<"gemm-emit-dispatch"> {
  let summary = "Lower each selector to a function of func, scf and arith ops";
  let description = [{
    Replaces library `@NAME` by
    `func.func @NAME_select(%m: i64, %n: i64, %k: i64, %batch: i64) -> i32`,
    which returns a solution number, or -1 if there is none. Its attribute
    `gemm.solutions` lists the names by number. The rows of a `gemm.nearest`
    become a constant `memref.global`.

    The pipeline `--gemm-lower-to-llvm` goes on to the LLVM dialect.

    ```console
    $ gemm-opt rules.mlir --gemm-emit-dispatch
    func.func @sgemm_select(...) -> i32 attributes {gemm.solutions = ["small", "wide"]} {
      ... arith.cmpi sle, %arg1, %c64_i64 : i64
      ... scf.if ...
    ```
  }];
  let options = [
    Option<"keepLibrary", "keep-library", "bool", "false",
           "Leave the library beside the function">
  ];
  let dependentDialects = [
    "::mlir::arith::ArithDialect", "::mlir::func::FuncDialect",
    "::mlir::math::MathDialect", "::mlir::memref::MemRefDialect",
    "::mlir::scf::SCFDialect"
  ];
}

#endif // GEMM_CONVERSION_PASSES_TD
