gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmDriver FOLDERS Tensile
  LINK GemmProtocol GemmRegistration GemmReport GemmTargetC GemmTargetPython)
