// The passes that turn choices into code for a CPU.

#ifndef GEMM_CPU_PASSES_TD
#define GEMM_CPU_PASSES_TD

include "mlir/Pass/PassBase.td"

def ApplySchedulePass : Pass<"gemm-apply-schedule", "::mlir::ModuleOp"> {
  let summary = "Apply a transform schedule to the ops that have a choice";
  let description = [{
    First turns each op that has a `gemm.choice` into one `linalg.matmul` of the
    size that was chosen for, inside loops over its batch. Its result is
    row-major, and its inputs keep their transposes. Other layouts are copied,
    and a convolution goes through im2col. Then the schedule's
    `@__transform_main` gets the module. The default one tiles and vectorises.

    An op on memrefs, or with zero points, scales or unsigned casts, loses its
    choice and is left as it is, with a remark.

    The pipeline `--gemm-lower-to-cpu` goes on to the LLVM dialect. The wheel
    has neither.

    ```console
    $ gemm-opt model.mlir --gemm-select-linalg=library=cpu.mlir --gemm-apply-schedule
    vector.outerproduct ... : vector<6xf32>, vector<16xf32>
    ```
  }];
  let options = [
    Option<"schedule", "schedule", "std::string", "",
           "A file of the transform dialect, in place of the default">,
    Option<"strict", "strict", "bool", "false",
           "Fail if a chosen op is left unscheduled">
  ];
}

#endif // GEMM_CPU_PASSES_TD
