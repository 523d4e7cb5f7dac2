gemm_needs(GEMM_ENABLE_OPENCL)

find_package(BLAS REQUIRED)
gemm_add_unit_test(RuntimeTests LINK GemmRuntime BLAS::BLAS)
