gemm_add_library(GemmVllm MLIR LINK GemmTunerFiles)
