gemm_needs(GEMM_ENABLE_OPENCL)

find_package(OpenCL REQUIRED GLOBAL)
gemm_add_library(GemmRuntime LINK GemmSupport OpenCL::OpenCL)

# Each kernel file becomes a name and a raw string in KernelFiles.inc.
file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kernels/*.cl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${kernels})
set(entries "")
foreach(kernel IN LISTS kernels)
  cmake_path(GET kernel STEM name)
  file(READ ${kernel} text)
  string(APPEND entries "{\"${name}\", R\"opencl(${text})opencl\"},\n")
endforeach()
file(CONFIGURE OUTPUT KernelFiles.inc CONTENT "@entries@" @ONLY)
target_include_directories(GemmRuntime PRIVATE
  ${CMAKE_CURRENT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/kernels)
