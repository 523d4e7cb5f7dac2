gemm_add_library(GemmTargetPython MLIR LINK GemmTarget)
