add_subdirectory(unit)
add_subdirectory(bench)
add_subdirectory(fuzz)

gemm_needs(GEMM_ENABLE_COMPILER)

find_program(GEMM_LIT NAMES lit lit-22 HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
llvm_canonicalize_cmake_booleans(GEMM_ENABLE_OPENCL)
configure_file(lit.site.cfg.py.in lit.site.cfg.py @ONLY)
add_test(NAME lit COMMAND ${GEMM_LIT} --verbose --show-unsupported
                          ${CMAKE_CURRENT_BINARY_DIR})
