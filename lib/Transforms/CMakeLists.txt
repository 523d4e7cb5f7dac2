gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_library(GemmTransforms LINK GemmFit GemmPassSupport
  DEPENDS GemmTransformsIncGen)
