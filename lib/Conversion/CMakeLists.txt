gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmConversion LINK GemmTransforms
                 DEPENDS GemmConversionIncGen)
