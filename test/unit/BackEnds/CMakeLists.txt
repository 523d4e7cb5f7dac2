gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_unit_test(BackEndTests LINK GemmConversion GemmFormats GemmTargetC)
target_compile_definitions(BackEndTests PRIVATE
  GEMM_C_COMPILER="${CMAKE_C_COMPILER}")
