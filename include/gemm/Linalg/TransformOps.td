// The transform-dialect ops that hand a choice to a schedule.

#ifndef GEMM_LINALG_TRANSFORMOPS_TD
#define GEMM_LINALG_TRANSFORMOPS_TD

include "mlir/Dialect/Transform/IR/TransformDialect.td"
include "mlir/Dialect/Transform/Interfaces/TransformInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class Gemm_TransformOp<string mnemonic, Trait effects>
    : Op<Transform_Dialect, "gemm." # mnemonic, [
        DeclareOpInterfaceMethods<TransformOpInterface>,
        MemoryEffectsOpInterface, effects]> {
  let cppNamespace = "::gemm";
  let arguments = (ins TransformHandleTypeInterface:$target);
  let assemblyFormat =
      "$target attr-dict `:` functional-type(operands, results)";
}

class Gemm_ParamOp<string mnemonic>
    : Gemm_TransformOp<mnemonic, ParamProducerTransformOpTrait> {
  let results = (outs Variadic<TransformParamTypeInterface>:$values);
}

def Gemm_FindChosenOp
    : Gemm_TransformOp<"find_chosen", NavigationTransformOpTrait> {
  let summary = "Finds the ops that have a chosen solution";
  let description = [{
    Gives each op in the target that has a `gemm.choice`. That includes the
    cases of a dynamic op's switch, but not its default.

    ```mlir
    %matmul = transform.gemm.find_chosen %root
        : (!transform.any_op) -> !transform.any_op
    ```
  }];
  let results = (outs TransformHandleTypeInterface:$chosen);
}

def Gemm_ChoiceOp : Gemm_ParamOp<"choice"> {
  let summary = "Gives parts of each op's chosen solution as parameters";
  let description = [{
    Each key is an entry of `gemm.choice`, such as `name` or `split_k`, or else
    a free parameter of the solution. Each result has one value for each target
    op. Fails silenceably on an op that lacks the choice or the key.

    ```mlir
    %name, %stages = transform.gemm.choice %matmul ["name", "stages"]
        : (!transform.any_op) -> (!transform.any_param, !transform.param<i64>)
    ```
  }];
  let arguments = (ins TransformHandleTypeInterface:$target, StrArrayAttr:$keys);
  let assemblyFormat =
      "$target $keys attr-dict `:` functional-type(operands, results)";
  let hasVerifier = 1;
}

def Gemm_TileSizesOp : Gemm_ParamOp<"tile_sizes"> {
  let summary = "Gives each op's chosen tile in the order of its loops";
  let description = [{
    One result for each loop, as `transform.structured.tile_using_for` takes
    them. Fails silenceably on an op that has no `gemm.choice`, or another
    number of loops.

    ```mlir
    %sizes:3 = transform.gemm.tile_sizes %matmul : (!transform.any_op)
        -> (!transform.param<i64>, !transform.param<i64>, !transform.param<i64>)
    ```
  }];
}

class Gemm_RewriteOp<string mnemonic>
    : Gemm_TransformOp<mnemonic, ReportTrackingListenerFailuresOpTrait> {
  let extraClassDeclaration = [{
    void getEffects(
        ::llvm::SmallVectorImpl<::mlir::MemoryEffects::EffectInstance> &effects) {
      ::mlir::transform::consumesHandle(getTargetMutable(), effects);
      ::mlir::transform::onlyReadsHandle(
          (*this)->getOpOperands().drop_front(), effects);
      ::mlir::transform::producesHandle((*this)->getOpResults(), effects);
      ::mlir::transform::modifiesPayload(effects);
    }
  }];
}

def Gemm_TileEvenlyOp : Gemm_RewriteOp<"tile_evenly"> {
  let summary = "Tiles m, n or k so that the tiles have static sizes";
  let description = [{
    Covers the dimension with as many whole tiles of `size` as fit, and the rest
    with tiles of each smaller power of two down to `least`. Any remainder is one
    more tile, the only one that needs a mask. In each new op's choice, the
    tile's extent is its loop's step.

    The target is consumed. Fails silenceably unless it is a chosen GEMM on
    tensors, with one loop for that dimension.

    ```mlir
    %tiles = transform.gemm.tile_evenly %matmul "n" [%size, %least]
        : (!transform.any_op, !transform.param<i64>, !transform.param<i64>) -> !transform.any_op
    ```
  }];
  let arguments = (ins TransformHandleTypeInterface:$target, StrAttr:$dimension,
                       TransformParamTypeInterface:$size,
                       TransformParamTypeInterface:$least);
  let results = (outs TransformHandleTypeInterface:$tiles);
  let assemblyFormat = [{
    $target $dimension ` ` `[` $size `,` $least `]` attr-dict `:`
    functional-type(operands, results)
  }];
  let hasVerifier = 1;
}

def Gemm_PackOp : Gemm_RewriteOp<"pack"> {
  let summary = "Copies the right operand of a matmul to the stack";
  let description = [{
    The copy is a panel of the choice's `tile_m` by `depth`, whatever the
    operand's strides and transposition. Its fastest dimension is m, or k if the
    choice's `tile_k` is over 1. The op's k must be at most `depth`, and a `depth`
    of 0 leaves it as it is. The target is consumed, and the result is the op
    that reads the copy.

    ```mlir
    %packed = transform.gemm.pack %matmul [%depth]
        : (!transform.any_op, !transform.param<i64>) -> !transform.any_op
    ```
  }];
  let arguments = (ins TransformHandleTypeInterface:$target,
                       TransformParamTypeInterface:$depth);
  let results = (outs TransformHandleTypeInterface:$packed);
  let assemblyFormat = [{
    $target `[` $depth `]` attr-dict `:` functional-type(operands, results)
  }];
}

def Gemm_VectorizeDotsOp : Gemm_RewriteOp<"vectorize_dots"> {
  let summary = "Computes a small matmul as dot products, vectorised along k";
  let description = [{
    For results too narrow to fill a vector. Each element gets a vector of
    partial sums, as long as the choice's `tile_k`. The op's m and n must be
    static, and k the fastest dimension of both inputs.

    The target is consumed. The result has the ops whose `tile_k` is at most 1,
    which are left as they are.

    ```mlir
    %others = transform.gemm.vectorize_dots %matmul
        : (!transform.any_op) -> !transform.any_op
    ```
  }];
  let results = (outs TransformHandleTypeInterface:$others);
}

#endif // GEMM_LINALG_TRANSFORMOPS_TD
