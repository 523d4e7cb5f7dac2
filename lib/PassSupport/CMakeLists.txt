gemm_needs(GEMM_ENABLE_COMPILER)
# Apart from GemmTransforms, so that a host that only selects gets no fit.
gemm_add_library(GemmPassSupport LINK GemmDialect)
