cmake_minimum_required(VERSION 3.25)
project(Release1Client C CXX)
enable_testing()

find_package(GemmSelect 0.1 REQUIRED COMPONENTS Compiler Runtime)

# Each program links one target alone, so each target must bring all it needs.
file(GLOB sources Gemm*.cpp Gemm*.c)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM target)
  add_executable(use-${target} ${source})
  target_link_libraries(use-${target} PRIVATE GemmSelect::${target})
  add_test(NAME ${target} COMMAND use-${target} ${FROZEN}/rules.mlirbc)
endforeach()

gemm_add_selector(hgemm LOGIC ${FROZEN}/rules.mlir LIBRARY f16_TN)
add_executable(use-header header.c)
target_link_libraries(use-header PRIVATE hgemm)
add_test(NAME header COMMAND use-header)

foreach(target gemm-lsp-server gemm-opt gemm-select gemm-translate gemm-tune
               GemmPlugin)
  if(NOT TARGET GemmSelect::${target})
    message(FATAL_ERROR "the target GemmSelect::${target} is gone")
  endif()
endforeach()
