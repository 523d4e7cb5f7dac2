if(NOT TARGET GemmTuner)
  return()
endif()
gemm_add_tool(gemm-tune LINK GemmTuner)
