gemm_needs(GEMM_ENABLE_OPENCL)
gemm_add_unit_test(TunerTests LINK GemmTuner GemmWorkGroupTuner)
target_include_directories(TunerTests PRIVATE ${PROJECT_SOURCE_DIR}/lib/Tuner)
