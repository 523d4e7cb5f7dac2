gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_library(GemmTarget LINK GemmSelection)
gemm_add_subdirectories()
