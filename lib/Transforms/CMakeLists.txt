gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmTransforms LINK GemmDialect GemmFit
  DEPENDS GemmTransformsIncGen)
