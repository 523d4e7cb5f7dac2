gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmConversion LINK GemmPassSupport
                 DEPENDS GemmConversionIncGen)
# Nothing here calls it, but programs count on getting it with this target.
target_link_libraries(GemmConversion INTERFACE
  $<TARGET_NAME_IF_EXISTS:GemmSelect::GemmTransforms>)
