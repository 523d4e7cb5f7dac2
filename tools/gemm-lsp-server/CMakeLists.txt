gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_tool(gemm-lsp-server LINK GemmFormats GemmRegistration)
