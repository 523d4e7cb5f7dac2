// The gemm dialect.

#ifndef GEMM_DIALECT_GEMMDIALECT_TD
#define GEMM_DIALECT_GEMMDIALECT_TD

include "mlir/IR/DialectBase.td"

def Gemm_Dialect : Dialect {
  let name = "gemm";
  let cppNamespace = "::gemm";
  let summary = "The choice of a GEMM kernel for each problem size";
  let description = [{
    A `gemm.library` holds the kernels ("solutions") for one problem type on
    one device, their measured times, and a selector: the rules that choose
    among them.

    ```mlir
    gemm.library @hgemm version 1 problem <f16, f16, f32, TN>
        device <"H200", compute_units = 132> {
      gemm.solution @wide tile [256, 128, 64] {stages = 4}
      gemm.solution @small tile [64, 32, 64]
      gemm.solution @splitk tile [64, 32, 64] split_k 3
          requires (m * n < 5592406)
      gemm.selector {
        gemm.exact {
          [1760, 16, 1760] -> @splitk
        }
        gemm.range n upto 64 {
          gemm.try @splitk
          gemm.pick @small
        } otherwise {
          gemm.pick @wide
        }
      }
    }
    ```

    Rules are tried from top to bottom, and the first that answers decides.
    When nothing inside a rule answers, the search goes on below that rule.

    Sizes follow column-major BLAS, where C is m x n. They are written
    `[m, n, k]` or `[m, n, k, batch]`, each from 1 to 2^31 - 1.
  }];
  let useDefaultAttributePrinterParser = 1;
  let extraClassDeclaration = [{
    /// The newest format that this release reads. A library is written in the
    /// oldest format that can hold it.
    static constexpr int64_t kFormatVersion = 2;
    /// The version of MLIR's own bytecode that is written, whatever the MLIR.
    static constexpr int64_t kBytecodeVersion = 6;

    /// The oldest format that has `op`.
    static int64_t firstVersionOf(::mlir::Operation *op);
    /// Stamps bytecode with the newest format among the libraries of `root`.
    static void stampVersion(::mlir::Operation *root,
                             ::mlir::BytecodeWriterConfig &config);

    /// Refuses a version that this release does not know.
    static ::llvm::LogicalResult checkVersion(
        int64_t version,
        ::llvm::function_ref<::mlir::InFlightDiagnostic()> emitError);

  private:
    void registerAttributes();

  public:
  }];
}

#endif // GEMM_DIALECT_GEMMDIALECT_TD
