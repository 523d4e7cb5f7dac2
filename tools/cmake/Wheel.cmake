# What the Python wheel holds beside tools/python/gemmselect.
#
# MLIR is linked statically, and only once: into the C API's library, which also
# holds the programs that need it.

target_sources(GemmC PRIVATE tools/python/OlderGlibc.cpp)
target_link_libraries(GemmC PRIVATE GemmCommands GemmOpt)
target_link_options(GemmC PRIVATE LINKER:--gc-sections LINKER:--as-needed
                                  LINKER:--no-undefined)
install(TARGETS GemmC LIBRARY DESTINATION gemmselect/lib)

set(programs gemm-opt gemm-select gemm-translate gemm-tune)
set_target_properties(${programs} PROPERTIES INSTALL_RPATH $ORIGIN/../lib)
install(TARGETS ${programs} RUNTIME DESTINATION gemmselect/bin)

# The Debian packages whose code is linked in, or is added by auditwheel.
set(bundled
  libarchive13 libbz2-1.0 libdmlc0 libeigen3-dev libgomp1 liblzma5
  libmlir-22-dev libnettle8 libxgboost0 libyaml-cpp-dev libzstd1 llvm-22-dev
  nlohmann-json3-dev ocl-icd-libopencl1 opencl-clhpp-headers)
set(licenses ${SKBUILD_METADATA_DIR}/licenses/bundled)
foreach(package IN LISTS bundled)
  file(REAL_PATH /usr/share/doc/${package}/copyright copyright)
  install(FILES ${copyright} DESTINATION ${licenses} RENAME ${package} OPTIONAL)
endforeach()
# Those files refer to these for the full terms.
foreach(terms Apache-2.0 GPL-2 GPL-3 LGPL-2.1 LGPL-3 MPL-2.0)
  install(FILES /usr/share/common-licenses/${terms}
    DESTINATION ${licenses}/common-licenses OPTIONAL)
endforeach()
