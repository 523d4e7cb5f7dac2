gemm_add_library(GemmTensile MLIR FOLDERS Benchmarks Edit Logic Rows Yaml
  LINK GemmFit)
