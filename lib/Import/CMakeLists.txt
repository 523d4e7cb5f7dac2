gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmImport LINK GemmSelection)
gemm_add_subdirectories()
