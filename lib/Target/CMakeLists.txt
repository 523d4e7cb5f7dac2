gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmTarget LINK GemmSelection)
gemm_add_subdirectories()
