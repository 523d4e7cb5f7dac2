gemm_needs(GEMM_ENABLE_COMPILER)
find_package(LibArchive REQUIRED)

gemm_add_library(GemmFormats FOLDERS IR
  LINK GemmDialect GemmTensile GemmTunerFiles LibArchive::LibArchive)
gemm_add_subdirectories()

gemm_add_former_library(GemmImport GemmSelection)
gemm_add_former_library(GemmLogic GemmFormats)
gemm_add_former_library(GemmResults GemmFormats)
