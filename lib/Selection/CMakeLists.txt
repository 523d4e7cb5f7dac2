gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmSelection LINK GemmSupport)
gemm_add_subdirectories()
