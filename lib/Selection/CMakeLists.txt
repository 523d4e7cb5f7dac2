gemm_add_library(GemmSelection FOLDERS Prove Prune Rewrite LINK GemmSupport)
gemm_add_subdirectories()
