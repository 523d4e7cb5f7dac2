gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_tool(gemm-opt LINK GemmFormats GemmRegistration)
