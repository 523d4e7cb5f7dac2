gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_tool(gemm-select LINK $<IF:$<BOOL:${GEMM_WHEEL}>,GemmC,GemmCommands>)
