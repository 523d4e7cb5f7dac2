gemm_add_subdirectories()
