gemm_add_library(GemmTensile MLIR
  FOLDERS Benchmarks Edit Installed Logic Overrides Rows Yaml
  LINK GemmFit)
