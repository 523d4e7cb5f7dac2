gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_tool(gemm-translate LINK $<IF:$<BOOL:${GEMM_WHEEL}>,GemmC,GemmCommands>)
