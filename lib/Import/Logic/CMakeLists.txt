gemm_add_library(GemmLogic LINK GemmDialect)
