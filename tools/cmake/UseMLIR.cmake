# Finds MLIR, and lists what to link in GEMM_MLIR_LIBRARIES.

find_package(MLIR 22.1 CONFIG QUIET HINTS /usr/lib/llvm-22)
if(NOT MLIR_FOUND)
  message(FATAL_ERROR
    "Building GemmSelect needs MLIR 22.1 with its headers, and none was found. "
    "On Debian 12, `tools/dev build` in a checkout installs all that is needed. "
    "Elsewhere, install the counterparts of the packages that tools/dev names, "
    "and set MLIR_DIR to the folder that holds MLIRConfig.cmake. "
    "A built wheel needs none of this.")
endif()
list(APPEND CMAKE_MODULE_PATH ${MLIR_CMAKE_DIR} ${LLVM_CMAKE_DIR})
include(TableGen)
include(AddLLVM)
include(AddMLIR)

set(GEMM_MLIR_LIBRARIES MLIR LLVM)
if(GEMM_WHEEL)
  # The archives' own targets would bring in the shared LLVM, and libraries that
  # we never call. The linker takes from an archive only what is needed.
  file(GLOB archives
    ${LLVM_LIBRARY_DIR}/libMLIR*.a ${LLVM_LIBRARY_DIR}/libLLVM*.a)
  list(FILTER archives EXCLUDE REGEX "/lib[^/]*(CAPI|Test|TableGen|Tblgen)[^/]*$")
  list(JOIN archives "," archives)
  set(GEMM_MLIR_LIBRARIES "$<LINK_GROUP:RESCAN,${archives}>" ZLIB::ZLIB)
endif()
