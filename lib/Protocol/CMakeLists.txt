# A host that only runs kernels may lack this.
if(GEMM_ENABLE_COMPILER)
  set(required REQUIRED)
endif()
find_path(GEMM_JSON_HEADERS nlohmann/json.hpp ${required})
gemm_needs(GEMM_JSON_HEADERS)

gemm_add_library(GemmProtocol LINK GemmSupport)
target_include_directories(GemmProtocol SYSTEM PRIVATE ${GEMM_JSON_HEADERS})
