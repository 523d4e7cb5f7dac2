gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmTensile MLIR LINK GemmFit GemmImport GemmSelection)
