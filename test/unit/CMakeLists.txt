find_package(GTest REQUIRED)
gemm_add_subdirectories()
