find_package(CUDAToolkit 12 QUIET)
if(NOT TARGET CUDA::cublasLt OR NOT TARGET GemmProtocol)
  return()
endif()

# cuBLASLt states the extents of its tiles, stages and clusters only in the
# names of its enumerators.
find_file(GEMM_CUBLASLT_HEADER cublasLt.h PATHS ${CUDAToolkit_INCLUDE_DIRS} REQUIRED)
set(enumerator "^ *(CUBLASLT_(MATMUL_TILE|MATMUL_STAGES|CLUSTER_SHAPE)_([0-9]+)x([0-9]*)[0-9A-Zx]*) =")
file(STRINGS ${GEMM_CUBLASLT_HEADER} lines REGEX ${enumerator})
foreach(line IN LISTS lines)
  string(REGEX MATCH ${enumerator} match "${line}")
  string(APPEND rows "{{\"${CMAKE_MATCH_2}\", ${CMAKE_MATCH_1}}, {${CMAKE_MATCH_3}, ${CMAKE_MATCH_4}}},\n")
endforeach()
file(CONFIGURE OUTPUT Extents.inc CONTENT "@rows@" @ONLY)

gemm_add_tool(gemm-cublaslt
  LINK GemmProtocol CUDA::cublasLt CUDA::cudart_static ${CMAKE_DL_LIBS})
target_include_directories(gemm-cublaslt PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
