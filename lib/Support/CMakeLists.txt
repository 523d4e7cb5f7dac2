# All that needs no library but zlib is one archive, because programs link the
# run time by hand with -lGemmRuntime -lGemmSupport.
gemm_add_library(GemmSupport
  FOLDERS ../Model ../Formats/Common ../Formats/Logs ../Formats/Native
          ../Formats/Tensile/Notation
  LINK ZLIB::ZLIB Threads::Threads)
