gemm_needs(GEMM_ENABLE_OPENCL)
gemm_add_tool(gemm-tune LINK GemmTuner)
