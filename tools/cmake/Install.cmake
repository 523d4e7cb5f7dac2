# What `cmake --install` and CPack ship.

get_property(libraries GLOBAL PROPERTY GEMM_LIBRARIES)
get_property(tools GLOBAL PROPERTY GEMM_TOOLS)
# libMLIR lies outside the loader's usual path.
set_target_properties(${libraries} ${tools} PROPERTIES
  INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS ${libraries} ${tools} EXPORT GemmSelectTargets
  LIBRARY DESTINATION ${CMAKE_INSTALL_LIBDIR})

install(DIRECTORY include/ TYPE INCLUDE
  FILES_MATCHING PATTERN *.h PATTERN *.td)
if(GEMM_ENABLE_COMPILER)
  install(DIRECTORY ${PROJECT_BINARY_DIR}/include/ TYPE INCLUDE
    FILES_MATCHING PATTERN *.h.inc PATTERN CMakeFiles EXCLUDE)
endif()
install(DIRECTORY docs/ TYPE DOC)
install(FILES LICENSE TYPE DOC)

include(CMakePackageConfigHelpers)
get_filename_component(xgboost_folder "${XGBOOST_LIBRARY}" DIRECTORY)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/GemmSelect)
set(config ${PROJECT_BINARY_DIR}/package/GemmSelectConfig)
configure_package_config_file(
  tools/cmake/GemmSelectConfig.cmake.in ${config}.cmake
  INSTALL_DESTINATION ${package_dir} PATH_VARS CMAKE_INSTALL_INCLUDEDIR)
write_basic_package_version_file(${config}Version.cmake
  COMPATIBILITY SameMajorVersion)
install(FILES ${config}.cmake ${config}Version.cmake
              tools/cmake/GemmAddSelector.cmake tools/cmake/GemmXGBoost.cmake
  DESTINATION ${package_dir})
install(EXPORT GemmSelectTargets NAMESPACE GemmSelect::
  DESTINATION ${package_dir})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The GemmSelect project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Compiles the choice of GEMM kernel")
set(CPACK_PACKAGE_DESCRIPTION
  "Turns tuning results into checked rules, and rules into dispatch code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
include(CPack)
