gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_unit_test(FitTests LINK GemmFit)
