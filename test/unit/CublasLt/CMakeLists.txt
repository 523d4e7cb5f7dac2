# This part of the runner needs no CUDA.
set(runner ${PROJECT_SOURCE_DIR}/tools/runners/cublaslt)
gemm_add_unit_test(CublasLtTests LINK GemmSupport)
target_sources(CublasLtTests PRIVATE ${runner}/Requirement.cpp)
target_include_directories(CublasLtTests PRIVATE ${runner})
