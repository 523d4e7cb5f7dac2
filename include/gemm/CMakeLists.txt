gemm_needs(GEMM_ENABLE_COMPILER)
# TableGen searches the folder's include path.
include_directories(${PROJECT_SOURCE_DIR}/include ${MLIR_INCLUDE_DIRS})
gemm_add_subdirectories()
