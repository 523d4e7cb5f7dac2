// How an op of any dialect asks for a choice.

#ifndef GEMM_LINALG_INTERFACES_TD
#define GEMM_LINALG_INTERFACES_TD

include "mlir/IR/Interfaces.td"

def GemmOpInterface : OpInterface<"GemmOpInterface"> {
  let cppNamespace = "::gemm";
  let description = [{
    `--gemm-select-linalg` and `--gemm-collect-workload` treat an op with this
    interface as they do a linalg GEMM.
  }];
  let methods = [
    InterfaceMethod<[{
        Gives the GEMM that the op computes. An error is the reason why it is
        none, and goes into a remark.
      }], "::gemm::Result<::gemm::GemmForm>", "getGemmForm">
  ];
}

#endif // GEMM_LINALG_INTERFACES_TD
