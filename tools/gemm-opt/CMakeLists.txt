gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_tool(gemm-opt LINK $<IF:$<BOOL:${GEMM_WHEEL}>,GemmC,GemmOpt>)
