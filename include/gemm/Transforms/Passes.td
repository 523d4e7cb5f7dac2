// The passes over gemm IR.

#ifndef GEMM_TRANSFORMS_PASSES_TD
#define GEMM_TRANSFORMS_PASSES_TD

include "mlir/Pass/PassBase.td"

def RemoveInvalidPass : Pass<"gemm-remove-invalid"> {
  let summary = "Remove the solutions that can never be used";
  let description = [{
    Removes a solution that is `broken` at a sample size, that failed wherever
    it was tried, or whose `requires` no size meets. Rules that named it go too,
    and fallbacks fill the gaps that they leave.

    ```console
    $ gemm-opt timed.mlir --gemm-remove-invalid
    remark: @sgemm: removed 1 invalid solution
    gemm.measurements [@small, @wide, @slow] {
    ```
  }];
}

def PruneSolutionsPass : Pass<"gemm-prune-solutions"> {
  let summary = "Keep only the solutions that earn their place";
  let description = [{
    With a budget (`max-solutions`, `max-loss`, `mean-loss`), keeps a small set of
    solutions that stays within the losses, or the best set that it finds of
    that count. A loss is a fraction of a size's best time, and the mean is
    weighted by the workload. Without a budget, keeps the winner of each size,
    less those under `min-importance` if that is given.

    The last solution that can serve a size always stays, and so does any that
    a rule names: prune before building rules. A remark gives the cost.

    A value of -1 leaves a bound unset.

    ```console
    $ gemm-opt timed.mlir --gemm-prune-solutions=max-solutions=2
    remark: @sgemm: kept 2 of 4 solutions; mean loss 0.0%, worst 0.0%
    gemm.measurements [@small, @wide] {
    ```
  }];
  let options = [
    Option<"maxSolutions", "max-solutions", "int64_t", "0",
           "Keep at most this many solutions; 0 for no limit">,
    Option<"maxLoss", "max-loss", "double", "-1",
           "Lose at most this fraction at any measured size">,
    Option<"meanLoss", "mean-loss", "double", "-1",
           "Lose at most this fraction on average">,
    Option<"minImportance", "min-importance", "double", "-1",
           "Apply Tensile's least-important rule, whose default is 0.01">
  ];
}

def BuildRangesPass : Pass<"gemm-build-ranges"> {
  let summary = "Build exact rules and a range tree from the measurements";
  let description = [{
    Replaces the selector. Exact sizes get entries; samples, on a grid or
    scattered, get Tensile's tree over batch, k, m and n. Each measured size
    gets its fastest solution, and any other size that of the next larger
    measured one. Guards and fallbacks keep every choice legal.

    A solution with a failure that its `requires` does not explain gets exact
    entries only, unless `trust-failed` is set.

    ```console
    $ gemm-opt timed.mlir --gemm-build-ranges
    gemm.range n upto 64 {
      gemm.pick @small
    } otherwise {
      gemm.pick @wide
    }
    ```
  }];
  let options = [
    Option<"trustFailed", "trust-failed", "bool", "false",
           "Give ranges to solutions that failed elsewhere, as Tensile does">
  ];
}

def FitRulesPass : Pass<"gemm-fit-rules"> {
  let summary = "Choose solutions and rules that also suit unmeasured sizes";
  let description = [{
    Learns a cost model from the measurements, keeps the solutions that lose
    least time under it, and replaces the selector with a small tree whose
    leaves compare a few of them by `gemm.cheapest`. The workload weighs the
    sizes. Solutions that the rules do not name are removed, so there is no
    need to prune first.

    A measured size gets an exact entry only if the tree would miss the
    `tolerance` there; an exact size gets the fastest solution kept. A solution
    with a failure that its `requires` does not explain gets exact entries only.

    A time that is several times off what its solution's other times imply is
    left out, with a remark. A solution is not chosen far from the sizes at which
    it was timed, if one that was timed there will do.

    Without a budget (`max-solutions`, `max-loss`, `mean-loss`), the pass stops
    where one more solution would save next to nothing. With very few sizes it
    learns no model and follows the measurements. Remarks tell of both.

    A value of -1 leaves a bound unset.

    ```console
    $ gemm-opt timed.mlir --gemm-fit-rules=max-leaves=2
    remark: @sgemm: too little data to learn a cost model from (3 sizes, ...
    gemm.range m * n * batch upto ... {
      gemm.pick @small
    } otherwise {
      gemm.pick @wide
    }
    ```
  }];
  let options = [
    Option<"maxSolutions", "max-solutions", "int64_t", "0",
           "Keep at most this many solutions; 0 for no limit">,
    Option<"maxLoss", "max-loss", "double", "-1",
           "Lose at most this fraction at any measured size">,
    Option<"meanLoss", "mean-loss", "double", "-1",
           "Lose at most this fraction on average">,
    Option<"maxLeaves", "max-leaves", "int64_t", "128",
           "Give the tree at most this many leaves">,
    Option<"maxCandidates", "max-candidates", "int64_t", "8",
           "Compare at most this many solutions in a leaf">,
    Option<"tolerance", "tolerance", "double", "0.05",
           "The most that a measured size may lose to the best solution kept">,
    Option<"noise", "noise", "double", "0.01",
           "Times that differ by less than this fraction are ties">,
    Option<"folds", "cross-validate", "int64_t", "0",
           "Also report efficiency on held-out sizes, in this many folds">,
    Option<"progress", "progress", "bool", "false",
           "Emit a remark as each stage starts">,
    Option<"defaultSolution", "default", "std::string", "",
           "The solution to use where the measurements say too little">,
    Option<"keepOutliers", "keep-outliers", "bool", "false",
           "Trust times that are far from their solution's other times">
  ];
}

def MergeRangesPass : Pass<"gemm-merge-ranges"> {
  let summary = "Join neighbouring cases of the rule tree";
  let description = [{
    By default, changes no decision. With a tolerance it also joins cases that
    differ, as long as each measured size keeps its time or gets one within the
    tolerance of its best. A remark gives the cost.

    ```console
    $ gemm-opt rules.mlir --gemm-merge-ranges
    gemm.selector {
      gemm.range n upto 64 {
        gemm.pick @small
      } otherwise {
    ```
  }];
  let options = [
    Option<"tolerance", "tolerance", "double", "0",
           "The loss allowed at any measured size: 0.02 is 2%">
  ];
}

def SpecializePass : Pass<"gemm-specialize"> {
  let summary = "Partially evaluate each selector for what is known of the sizes";
  let description = [{
    Takes known extents, and bounds or divisibility in `where`:
    `--gemm-specialize="m=4096 k=1024 batch=1 where='n <= 512 and n mod 8 == 0'"`.
    No decision changes for such sizes. Branches and candidates that they cannot
    reach go, and so do the solutions that are left unused. When only one extent
    varies, costs and table searches become thresholds on it, unless they would
    need more than 32 cases each.

    Any other size gets a legal fallback, so the selector stays total.

    An extent of 0 is unknown. Below, `gemm.try` becomes `gemm.pick`, because the
    known k is a multiple of 8.

    ```console
    $ gemm-opt rules.mlir --gemm-specialize="k=1024 where='n > 64'"
    gemm.when (n >= 65 and k == 1024) {
      gemm.pick @wide
    }
    gemm.pick @small
    ```
  }];
  let options = [
    Option<"m", "m", "int64_t", "0", "The value of m, if it is known">,
    Option<"n", "n", "int64_t", "0", "The value of n, if it is known">,
    Option<"k", "k", "int64_t", "0", "The value of k, if it is known">,
    Option<"batch", "batch", "int64_t", "0", "The batch, if it is known">,
    Option<"where", "where", "std::string", "",
           "A constraint that every size of interest meets">
  ];
}

def CheckRulesPass : Pass<"gemm-check-rules"> {
  let summary = "Prove that every size gets a legal solution";
  let description = [{
    Proves from the rules, without sampling, that each size from 1 to 2^31 - 1
    in every dimension gets a solution whose `requires` holds, and that a
    solution with an unexplained failure is used only where it passed.
    Otherwise it fails and names a size. It changes nothing.

    It also warns of two likely mistakes: a rule that no size reaches, and
    `requires`, `split_k` or `tile` written inside a solution's braces, where it
    is only a free parameter.

    ```console
    $ sed s/gemm.try/gemm.pick/ rules.mlir | gemm-opt --gemm-check-rules || echo refused
    warning: no size reaches this rule, because of the rules above and around it
    error: size 1x65x1 gets solution 'wide', which requires k mod 8 == 0
    refused
    ```
  }];
  let options = [
    Option<"trustFailed", "trust-failed", "bool", "false",
           "Only warn of a solution that is used although it failed">,
    Option<"allowGaps", "allow-gaps", "bool", "false",
           "Only warn of sizes that get no solution">
  ];
}

#endif // GEMM_TRANSFORMS_PASSES_TD
