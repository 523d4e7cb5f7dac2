gemm_needs(GEMM_ENABLE_OPENCL)

# The peers are optional, and nothing but this benchmark links them.
add_executable(gemm-bench-peers Main.cpp OpenCLContenders.cpp Operands.cpp)
gemm_configure_target(gemm-bench-peers)
target_link_libraries(gemm-bench-peers PRIVATE GemmRuntime ${CMAKE_DL_LIBS})

find_package(CLBlast QUIET)
if(CLBlast_FOUND)
  target_compile_definitions(gemm-bench-peers PRIVATE GEMM_HAS_CLBLAST)
  target_link_libraries(gemm-bench-peers PRIVATE clblast)
endif()

find_package(CUDAToolkit QUIET)
if(TARGET CUDA::cublas)
  target_sources(gemm-bench-peers PRIVATE Cublas.cpp)
  target_compile_definitions(gemm-bench-peers PRIVATE GEMM_HAS_CUBLAS)
  target_link_libraries(gemm-bench-peers PRIVATE CUDA::cublas CUDA::cudart)
endif()
