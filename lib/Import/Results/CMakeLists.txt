find_package(LibArchive REQUIRED)
gemm_add_library(GemmResults
  LINK GemmImport GemmTensile GemmTunerFiles LibArchive::LibArchive)
