gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_library(GemmRegistration LINK GemmConversion GemmLinalg GemmTransforms
                 DEPENDS GemmCpuIncGen)
if(GEMM_ENABLE_CPU)
  target_link_libraries(GemmRegistration PUBLIC GemmCpu)
endif()
target_compile_definitions(GemmRegistration PRIVATE
  GEMM_ENABLE_CPU=$<BOOL:${GEMM_ENABLE_CPU}>)
