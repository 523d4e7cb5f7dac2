cmake_minimum_required(VERSION 3.25)
project(GemmSelect VERSION 0.1.0 LANGUAGES C CXX)

option(GEMM_ENABLE_COMPILER "Build the parts that need LLVM and MLIR" ON)
option(GEMM_SELECT_ONLY "Build only GemmLinalg, for a compiler that has its rules" OFF)
include(CMakeDependentOption)
cmake_dependent_option(GEMM_ENABLE_OPENCL "Build the tuner and the run time" ON
                       "NOT GEMM_SELECT_ONLY" OFF)
cmake_dependent_option(GEMM_BUILD_TESTS "Build tests and benchmarks"
                       ${PROJECT_IS_TOP_LEVEL} "NOT GEMM_SELECT_ONLY" OFF)
option(GEMM_INSTALL "Add the install and packaging rules" ${PROJECT_IS_TOP_LEVEL})
option(GEMM_WHEEL "Build for the Python wheel, with a static MLIR" OFF)
option(GEMM_UNITY_BUILD "Compile a library's files together: a faster cold build" ON)
option(GEMM_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(GEMM_ENABLE_TOOLS OFF)
set(GEMM_ENABLE_CPU OFF)
if(GEMM_ENABLE_COMPILER AND NOT GEMM_SELECT_ONLY)
  set(GEMM_ENABLE_TOOLS ON)
  # The wheel has no room for a code generator.
  if(NOT GEMM_WHEEL)
    set(GEMM_ENABLE_CPU ON)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

include(GNUInstallDirs)
include(tools/cmake/AddGemm.cmake)
include(tools/cmake/GemmAddSelector.cmake)

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)

if(GEMM_ENABLE_COMPILER)
  include(tools/cmake/UseMLIR.cmake)
endif()

add_subdirectory(include/gemm)
add_subdirectory(lib)
add_subdirectory(tools)

if(GEMM_WHEEL)
  include(tools/cmake/Wheel.cmake)
elseif(GEMM_INSTALL)
  include(tools/cmake/Install.cmake)
endif()

if(GEMM_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
