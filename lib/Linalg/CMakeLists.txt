gemm_needs(GEMM_ENABLE_COMPILER)
gemm_add_library(GemmLinalg LINK GemmConversion GemmFormats
                 DEPENDS GemmLinalgIncGen)

# The transform dialect's assertions call code that a release MLIR lacks.
if(NOT LLVM_ENABLE_ASSERTIONS)
  set_source_files_properties(TransformOps.cpp PROPERTIES
    COMPILE_DEFINITIONS NDEBUG)
endif()
