gemm_needs(GEMM_ENABLE_CPU)
gemm_add_library(GemmCpu LINK GemmLinalg DEPENDS GemmCpuIncGen)

file(READ schedule.mlir text)
file(CONFIGURE OUTPUT schedule.mlir.inc CONTENT "R\"mlir(@text@)mlir\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS schedule.mlir)
target_include_directories(GemmCpu PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
