gemm_needs(GEMM_ENABLE_CPU)
# libMLIR lacks the JIT. Its target would bring a second, static copy of MLIR.
gemm_add_tool(gemm-cpu LINK GemmProtocol GemmRegistration
  ${LLVM_LIBRARY_DIR}/libMLIRExecutionEngine.a
  ${LLVM_LIBRARY_DIR}/libMLIRExecutionEngineUtils.a)
