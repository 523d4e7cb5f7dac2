gemm_needs(GEMM_JSON_HEADERS)
gemm_add_library(GemmTraces LINK GemmSupport)
target_include_directories(GemmTraces SYSTEM PRIVATE ${GEMM_JSON_HEADERS})
