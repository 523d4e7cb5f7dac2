# A host that only runs kernels may lack this.
find_path(GEMM_JSON_HEADERS nlohmann/json.hpp)
if(GEMM_ENABLE_COMPILER AND NOT GEMM_JSON_HEADERS)
  message(FATAL_ERROR "The compiler needs nlohmann/json.hpp, which was not found")
endif()

gemm_add_subdirectories()
