gemm_needs(GEMM_ENABLE_TOOLS)

# Shared, so that a C program links it without knowing of C++ or LLVM.
add_library(GemmC SHARED Describe.cpp Dialect.cpp Logic.cpp Results.cpp)
add_library(GemmSelect::GemmC ALIAS GemmC)
gemm_configure_target(GemmC)
target_compile_definitions(GemmC PRIVATE GEMM_VERSION="${PROJECT_VERSION}")
target_include_directories(GemmC SYSTEM INTERFACE ${MLIR_INCLUDE_DIRS})
target_link_libraries(GemmC PRIVATE GemmDriver)
if(GEMM_WHEEL)
  set(exports ${PROJECT_SOURCE_DIR}/tools/python/exports.map)
else()
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  set_target_properties(GemmC PROPERTIES SOVERSION ${PROJECT_VERSION_MAJOR})
endif()
target_link_options(GemmC PRIVATE LINKER:--version-script=${exports})
set_target_properties(GemmC PROPERTIES LINK_DEPENDS ${exports})
set_property(GLOBAL APPEND PROPERTY GEMM_LIBRARIES GemmC)

# libMLIR lacks MLIR's own C API, so it goes in here. Linking its target, rather
# than its file, would bring a second, static copy of MLIR.
target_link_libraries(GemmC PRIVATE
  "$<LINK_LIBRARY:WHOLE_ARCHIVE,${LLVM_LIBRARY_DIR}/libMLIRCAPIIR.a>")
