gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_library(GemmDriver FOLDERS Tensile
  LINK GemmProtocol GemmRegistration GemmReport GemmTargetC GemmTargetIree
       GemmTargetPython)
