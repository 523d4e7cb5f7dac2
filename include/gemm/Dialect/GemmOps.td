// The ops of the gemm dialect.

#ifndef GEMM_DIALECT_GEMMOPS_TD
#define GEMM_DIALECT_GEMMOPS_TD

include "gemm/Dialect/GemmAttrs.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/SymbolInterfaces.td"

class Gemm_Op<string mnemonic, list<Trait> traits = []>
    : Op<Gemm_Dialect, mnemonic, traits>;

class Gemm_LibraryPartOp<string mnemonic, list<Trait> traits = []>
    : Gemm_Op<mnemonic, traits # [HasParent<"LibraryOp">]>;

def Gemm_Rule : NativeOpTrait<"IsRule"> { let cppNamespace = "::gemm"; }

class Gemm_RuleOp<string mnemonic, list<Trait> traits = []>
    : Gemm_Op<mnemonic, traits # [
        Gemm_Rule, ParentOneOf<["SelectorOp", "RangeOp", "WhenOp"]>]>;

defvar Gemm_HoldsOps = [NoRegionArguments, NoTerminator, SingleBlock];
defvar Gemm_NamesSolutions = [DeclareOpInterfaceMethods<SymbolUserOpInterface>];

class Gemm_Extents<int count> : ConfinedAttr<DenseI64ArrayAttr,
    [DenseArrayCount<count>]>;

//===----------------------------------------------------------------------===//
// A library and its parts
//===----------------------------------------------------------------------===//

def Gemm_LibraryOp : Gemm_Op<"library",
    Gemm_HoldsOps # [IsolatedFromAbove, Symbol, SymbolTable]> {
  let summary = "The solutions for one problem type on one device";
  let description = [{
    Holds solutions, and at most one each of `gemm.labels`, `gemm.defaults`,
    a table of measurements, `gemm.workload` and `gemm.selector`. `version` is
    that of the format: 2 for a library with `gemm.labels`,
    `gemm.sparse_measurements` or a type of under 8 bits, and otherwise 1. A
    newer one is refused.
    `metadata` keeps what an imported file held besides, so that it can be
    written back.

    ```mlir
    gemm.library @sgemm version 1 problem <f32, f32, f32, NN> {
      gemm.solution @plain
    }
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    I64Attr:$version,
    Gemm_ProblemAttr:$problem,
    OptionalAttr<Gemm_DeviceAttr>:$device,
    OptionalAttr<DictionaryAttr>:$metadata);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = [{
    $sym_name `version` custom<Version>($version) `problem` $problem
    (`device` $device^)? (`metadata` custom<Parameters>($metadata)^)?
    attr-dict-with-keyword $bodyRegion
  }];
  let hasVerifier = 1;
  let extraClassDeclaration = [{
    /// The library's one op of type `OpT`, or null.
    template <typename OpT>
    OpT getPart() {
      auto parts = getOps<OpT>();
      return parts.empty() ? OpT() : *parts.begin();
    }
  }];
}

def Gemm_LabelsOp : Gemm_LibraryPartOp<"labels"> {
  let summary = "What tells a library from others of its type and device";
  let description = [{
    Each value is a string. A call that states labels is served only by a
    library that has them all. The label `type` names an element type that
    `problem` cannot, such as `int4`. Needs format version 2.

    ```mlir
    gemm.labels {alignment = "16", epilogue = "gelu"}
    ```
  }];
  let arguments = (ins DictionaryAttr:$labels);
  let assemblyFormat = "$labels attr-dict-with-keyword";
  let hasVerifier = 1;
}

def Gemm_DefaultsOp : Gemm_LibraryPartOp<"defaults"> {
  let summary = "The parameters of every solution that does not state its own";
  let description = [{
    ```mlir
    gemm.defaults {stages = 2, language = "assembly"}
    ```
  }];
  let arguments = (ins DictionaryAttr:$parameters);
  let assemblyFormat = "custom<Parameters>($parameters) attr-dict-with-keyword";
}

def Gemm_SolutionOp : Gemm_LibraryPartOp<"solution", [Symbol]> {
  let summary = "One kernel";
  let description = [{
    A solution's number is its position among its library's solutions.

    - `tile [m, n, k]`: a work-group computes m x n outputs, k at a step; 0
      means unknown.
    - `split_k`: this many work-groups share one output tile.
    - `cluster [m, n]`: tiles are launched in whole clusters.
    - `requires`: the sizes at which the solution is legal; all, by default.
    - Free parameters: numbers, strings, booleans, `unit`, lists and maps.
      Any other attribute, of any dialect, needs format version 2.

    ```mlir
    gemm.solution @deep tile [128, 64, 32] split_k 4 cluster [2, 1]
        requires (k mod 128 == 0) {stages = 3, work_group = [16, 16]}
    ```
  }];
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    OptionalAttr<Gemm_Extents<3>>:$tile,
    OptionalAttr<I64Attr>:$split_k,
    OptionalAttr<Gemm_Extents<2>>:$cluster,
    OptionalAttr<Gemm_ConstraintAttr>:$requirement,
    OptionalAttr<DictionaryAttr>:$parameters);
  let assemblyFormat = [{
    $sym_name oilist(`tile` custom<Extents>($tile) | `split_k` $split_k
                     | `cluster` custom<Extents>($cluster)
                     | `requires` custom<Condition>($requirement))
    (custom<OptionalParameters>($parameters)^)? attr-dict-with-keyword
  }];
  let hasVerifier = 1;
}

def Gemm_MeasurementsOp
    : Gemm_LibraryPartOp<"measurements", Gemm_NamesSolutions> {
  let summary = "The time of each solution at each measured size";
  let description = [{
    A cell is a time in microseconds, `?` when unmeasured, `fail`, or `broken`:
    a failure that condemns the solution at every size.

    A size is a sample that stands for the sizes around it. One marked `exact`
    instead matters in itself; `exact_sample` is both.

    ```mlir
    gemm.measurements [@wide, @small] {
      [64, 64, 512] -> [9.5, 4.25]
      [4096, 4096, 512, 8] -> [310, fail]
      exact [1760, 16, 1760] -> [?, 20.5]
    }
    ```

    A large table is written as dense attributes, which load far faster. There,
    0 is unmeasured, -1 a failure and -2 broken.

    ```mlir
    gemm.measurements [@wide, @small]
        sizes dense<[[64, 64, 512, 1]]> : tensor<1x4xi64>
        times dense<[[9.5, 4.25]]> : tensor<1x2xf64>
    ```
  }];
  let arguments = (ins
    FlatSymbolRefArrayAttr:$solutions,
    I64ElementsAttr:$sizes,
    F64ElementsAttr:$times,
    OptionalAttr<DenseI8ArrayAttr>:$roles);
  let assemblyFormat = [{
    $solutions custom<Table>(ref($solutions), $sizes, $times, $roles)
    attr-dict-with-keyword
  }];
  let hasVerifier = 1;
}

def Gemm_SparseMeasurementsOp
    : Gemm_LibraryPartOp<"sparse_measurements", Gemm_NamesSolutions> {
  let summary = "The times of the few solutions that were tried at each size";
  let description = [{
    Stands in place of `gemm.measurements` where most cells are unmeasured, and
    lists only the others. Each cell follows its solution's position in the
    list, from 0, and the positions of a row ascend. Needs format version 2.

    ```mlir
    gemm.sparse_measurements [@wide, @small, @deep] {
      [64, 64, 512] -> {1: 4.25}
      exact [1760, 16, 1760] -> {0: 31.0, 2: fail}
    }
    ```
  }];
  let arguments = (ins
    FlatSymbolRefArrayAttr:$solutions,
    DenseI64ArrayAttr:$sizes,
    DenseI32ArrayAttr:$row_lengths,
    DenseI32ArrayAttr:$columns,
    DenseF64ArrayAttr:$times,
    OptionalAttr<DenseI8ArrayAttr>:$roles);
  let assemblyFormat = [{
    $solutions custom<SparseTable>($sizes, $row_lengths, $columns, $times, $roles)
    attr-dict-with-keyword
  }];
  let hasVerifier = 1;
}

def Gemm_WorkloadOp : Gemm_LibraryPartOp<"workload"> {
  let summary = "How often an application calls each size";
  let description = [{
    Pruning and fitting weigh each measured size by the time that these calls
    spend at or near it.

    ```mlir
    gemm.workload {
      [4096, 1, 4096] -> 3200
      [4096, 512, 4096] -> 32
    }
    ```
  }];
  let arguments = (ins DenseI64ArrayAttr:$sizes, DenseI64ArrayAttr:$calls);
  let assemblyFormat = "custom<Calls>($sizes, $calls) attr-dict-with-keyword";
  let hasVerifier = 1;
}

def Gemm_SelectorOp : Gemm_LibraryPartOp<"selector", Gemm_HoldsOps> {
  let summary = "The rules that choose a solution";
  let description = [{
    A size that no rule answers gets no solution; `--gemm-check-rules` proves
    that there is none. Canonicalization drops the rules that cannot be reached
    and the tests whose outcome is known.

    ```mlir
    gemm.selector {
      gemm.pick @wide
    }
    ```
  }];
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "attr-dict-with-keyword $bodyRegion";
  let hasRegionVerifier = 1;
  let hasCanonicalizeMethod = 1;
}

//===----------------------------------------------------------------------===//
// Rules
//===----------------------------------------------------------------------===//

class Gemm_SolutionRuleOp<string mnemonic>
    : Gemm_RuleOp<mnemonic, Gemm_NamesSolutions> {
  let arguments = (ins FlatSymbolRefAttr:$solution);
  let assemblyFormat = "$solution attr-dict-with-keyword";
}

def Gemm_PickOp : Gemm_SolutionRuleOp<"pick"> {
  let summary = "Answers with a solution";
  let description = [{
    The solution must be legal at every size that gets here.

    ```mlir
    gemm.pick @wide
    ```
  }];
}

def Gemm_TryOp : Gemm_SolutionRuleOp<"try"> {
  let summary = "Answers with a solution where its `requires` holds";
  let description = [{
    ```mlir
    gemm.try @splitk
    gemm.pick @small
    ```
  }];
}

def Gemm_ExactOp : Gemm_RuleOp<"exact", Gemm_NamesSolutions> {
  let summary = "Answers for the listed sizes alone";
  let description = [{
    ```mlir
    gemm.exact {
      [1760, 16, 1760] -> @splitk
      [64, 64, 512, 128] -> @small
    }
    ```
  }];
  let arguments = (ins
    DenseI64ArrayAttr:$sizes, FlatSymbolRefArrayAttr:$solutions);
  let assemblyFormat =
      "custom<Entries>($sizes, $solutions) attr-dict-with-keyword";
  let hasVerifier = 1;
}

def Gemm_CheapestOp : Gemm_RuleOp<"cheapest", Gemm_NamesSolutions> {
  let summary = "Answers with the legal candidate of least cost";
  let description = [{
    The first candidate wins a tie. A cost is a sum of whole multiples of these
    terms, so every back end computes the same number:

    | Term | Value |
    |---|---|
    | a bare number | 1 |
    | `tiles` | work-groups: whole clusters of tiles, times split-k and batch |
    | `waves` | `ceildiv(tiles, slots)` |
    | `steps` | `ceildiv(k, tile k * split-k)` |
    | `wave_steps` | `waves * steps` |
    | `tile_steps` | `tiles * steps` |
    | `outputs` | `m * n * batch` |
    | `inputs` | `(m + n) * k * batch` |

    ```mlir
    gemm.cheapest {
      @wide slots 132 cost(4000 + 310 * wave_steps)
      @small slots 264 cost(3000 + 90 * wave_steps + 40 * waves)
    }
    ```
  }];
  let arguments = (ins
    TypedArrayAttrBase<Gemm_CandidateAttr, "candidates">:$candidates);
  let assemblyFormat = "custom<Candidates>($candidates) attr-dict-with-keyword";
}

def Gemm_NearestOp : Gemm_RuleOp<"nearest", Gemm_NamesSolutions> {
  let summary = "Answers with the legal solution of the closest row";
  let description = [{
    Searches a table of tuned sizes, as Tensile's run time does.

    | Metric | The row that answers |
    |---|---|
    | `euclidean`, `manhattan`, `ratio`, `jensen_shannon` | the closest in m, n and k, whatever its batch; the faster on a tie |
    | `random` | the fastest, which stands for Tensile's draw by chance |
    | `equality` | the fastest of this very size, or none |
    | `grid` | among those of the next m and n upward, the closest in k |
    | `batched_grid` | the same, with the next batch upward too. If that row has no batch, the batch is folded into m or n instead |

    Sizes may repeat. A `speed` is in any unit. A `key` holds the other numbers
    of Tensile's key, such as leading dimensions, and plays no part.

    ```mlir
    gemm.nearest euclidean {
      [1760, 16, 1760] -> @splitk speed 5400.5
      [4096, 4096, 512, 8] -> @wide speed 91000 key [4096, 4096, 4096, 512]
    }
    ```

    Long names are given numbers, so that a row fits its line.

    ```mlir
    gemm.nearest grid with {
      0 = @splitk
      1 = @wide
    } {
      [1760, 16, 1760] -> 0
      [4096, 4096, 512] -> 1
    }
    ```
  }];
  let arguments = (ins
    StrAttr:$metric,
    DenseI64ArrayAttr:$sizes,
    FlatSymbolRefArrayAttr:$solutions,
    TypedArrayAttrBase<AnyAttrOf<[I64Attr, F64Attr]>, "numbers">:$speeds,
    TypedArrayAttrBase<DenseI64ArrayAttr, "lists of integers">:$keys);
  let assemblyFormat = [{
    custom<Metric>($metric) custom<TunedSizes>($sizes, $solutions, $speeds, $keys)
    attr-dict-with-keyword
  }];
  let hasVerifier = 1;
}

def Gemm_WhenOp : Gemm_RuleOp<"when", Gemm_HoldsOps> {
  let summary = "Tries its rules where a condition holds";
  let description = [{
    ```mlir
    gemm.when (k >= 8 * m and n mod 8 == 0) {
      gemm.pick @small
    }
    ```
  }];
  let arguments = (ins Gemm_ConstraintAttr:$condition);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = [{
    custom<Condition>($condition) attr-dict-with-keyword $bodyRegion
    `` custom<NoElse>(ref($condition))
  }];
}

def Gemm_RangeOp : Gemm_RuleOp<"range", Gemm_HoldsOps> {
  let summary = "Branches on a size expression";
  let description = [{
    Tries the rules of the first case whose inclusive upper bound the value is
    within. Bounds ascend, and `otherwise` comes last.

    ```mlir
    gemm.range ceildiv(m, 256) * ceildiv(n, 128) upto 16 {
      gemm.try @splitk
    } upto 66 {
      gemm.pick @small
    } otherwise {
      gemm.pick @wide
    }
    ```
  }];
  let arguments = (ins Gemm_ExprAttr:$subject, DenseI64ArrayAttr:$bounds);
  let regions = (region VariadicRegion<SizedRegion<1>>:$cases);
  let assemblyFormat = [{
    custom<Subject>($subject) custom<Cases>($bounds, $cases)
    attr-dict-with-keyword
  }];
  let hasVerifier = 1;
}

#endif // GEMM_DIALECT_GEMMOPS_TD
