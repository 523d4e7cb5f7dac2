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

#endif // GEMM_LINALG_TRANSFORMOPS_TD
