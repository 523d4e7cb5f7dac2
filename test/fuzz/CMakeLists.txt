gemm_needs(GEMM_ENABLE_COMPILER)
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(STATUS "The fuzzer needs clang, so it is left out")
  return()
endif()

# Instrumented copies of the parsers take the place of the libraries' own.
set(lib ${PROJECT_SOURCE_DIR}/lib)
file(GLOB support CONFIGURE_DEPENDS ${lib}/Support/*.cpp)
file(GLOB syntax CONFIGURE_DEPENDS ${lib}/Dialect/*Syntax.cpp)
add_executable(gemm-fuzz Fuzz.cpp ${support} ${syntax}
  ${lib}/Dialect/Verifiers.cpp
  ${lib}/Import/Results/NativeResults.cpp
  ${lib}/Import/Results/SolutionColumns.cpp)
gemm_configure_target(gemm-fuzz)
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
target_compile_options(gemm-fuzz PRIVATE -O0 -gline-tables-only ${sanitize})
target_link_options(gemm-fuzz PRIVATE ${sanitize})
target_link_libraries(gemm-fuzz PRIVATE GemmLogic GemmResults)
