gemm_add_library(GemmOpt OBJECT LINK GemmFormats GemmRegistration)
