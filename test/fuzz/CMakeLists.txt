gemm_needs(GEMM_ENABLE_COMPILER)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(STATUS "The fuzzer needs clang, so it is left out")
  return()
endif()

# Instrumented copies of the parsers take the place of the libraries' own.
add_executable(gemm-fuzz Fuzz.cpp)
gemm_configure_target(gemm-fuzz)
set(parsers Support Model Dialect Formats/Common Formats/IR Formats/Logs
            Formats/Native Formats/Traces Formats/Tuners Formats/Vllm Protocol
            Formats/Tensile/Installed Formats/Tensile/Logic
            Formats/Tensile/Overrides Formats/Tensile/Yaml)
list(TRANSFORM parsers PREPEND ${PROJECT_SOURCE_DIR}/lib/)
gemm_add_folders(gemm-fuzz ${parsers})
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(gemm-fuzz PRIVATE -O0 -gline-tables-only ${sanitize})
target_link_options(gemm-fuzz PRIVATE ${sanitize})
target_link_libraries(gemm-fuzz PRIVATE GemmFormats)
