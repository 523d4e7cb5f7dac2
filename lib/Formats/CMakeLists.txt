add_subdirectory(Traces)

gemm_needs(GEMM_ENABLE_COMPILER)
find_package(LibArchive REQUIRED)

gemm_add_library(GemmFormats FOLDERS IR
  LINK GemmDialect GemmTensile GemmTraces GemmTunerFiles GemmVllm
       LibArchive::LibArchive)
set_source_files_properties(IR/Upstream.cpp PROPERTIES
  COMPILE_DEFINITIONS GEMM_STATIC_MLIR=$<BOOL:${GEMM_WHEEL}>)
add_subdirectory(Tensile)
add_subdirectory(Tuners)
add_subdirectory(Vllm)

gemm_add_former_library(GemmImport GemmSelection)
gemm_add_former_library(GemmLogic GemmFormats)
gemm_add_former_library(GemmResults GemmFormats)
