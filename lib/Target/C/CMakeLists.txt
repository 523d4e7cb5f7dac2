gemm_add_library(GemmTargetC LINK GemmTarget)
