gemm_add_library(GemmSupport LINK ZLIB::ZLIB Threads::Threads)
