gemm_needs(GEMM_ENABLE_TOOLS)
# Commands register themselves, so an archive would drop them.
gemm_add_library(GemmCommands OBJECT LINK GemmDriver)
target_compile_definitions(GemmCommands PRIVATE GEMM_VERSION="${PROJECT_VERSION}")
gemm_add_subdirectories()
