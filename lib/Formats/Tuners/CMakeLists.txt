gemm_add_library(GemmTunerFiles MLIR LINK GemmSelection)
