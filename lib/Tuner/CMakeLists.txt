gemm_needs(GEMM_ENABLE_OPENCL)

gemm_add_subdirectories()

if(NOT TARGET GemmFit OR NOT TARGET GemmProtocol)
  message(WARNING "gemm-tune is left out: it needs Eigen, XGBoost and nlohmann-json")
  return()
endif()

# Linked statically where possible, so that gemm-tune can be copied to the
# machine that has the device.
find_library(GEMM_YAML_CPP NAMES libyaml-cpp.a yaml-cpp REQUIRED)
find_path(GEMM_YAML_CPP_HEADERS yaml-cpp/yaml.h REQUIRED)

gemm_add_library(GemmTuner FOLDERS Config Journal OpenCL Runner
  LINK GemmFit GemmProtocol GemmRuntime GemmSupport GemmTraces ${GEMM_YAML_CPP})
target_include_directories(GemmTuner SYSTEM PRIVATE ${GEMM_YAML_CPP_HEADERS})
target_include_directories(GemmTuner PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
set_source_files_properties(TuneMain.cpp PROPERTIES
  COMPILE_DEFINITIONS GEMM_VERSION="${PROJECT_VERSION}")

file(READ OpenCL/operands.cl source)
file(CONFIGURE OUTPUT operands.cl.inc CONTENT "R\"cl(@source@)cl\"\n" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
  OpenCL/operands.cl)
