gemm_needs(GEMM_JSON_HEADERS)

gemm_add_library(GemmProtocol LINK GemmSupport)
target_include_directories(GemmProtocol SYSTEM PRIVATE ${GEMM_JSON_HEADERS})
