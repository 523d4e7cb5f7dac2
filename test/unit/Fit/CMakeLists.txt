if(NOT TARGET GemmFit)
  return()
endif()
gemm_add_unit_test(FitTests LINK GemmFit)
