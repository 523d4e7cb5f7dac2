# Helpers that declare this project's targets.

# Gives `target` the project's headers and warnings.
function(gemm_configure_target target)
  target_include_directories(${target} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
    $<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  # Headers that only our own folders share are named from lib/.
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/lib)
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES
    UNITY_BUILD ${GEMM_UNITY_BUILD} UNITY_BUILD_BATCH_SIZE 0)
  # Without contraction, equal input gives equal rules on every processor.
  target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off
    -Wno-unused-parameter -Wno-missing-field-initializers
    $<$<BOOL:${GEMM_WARNINGS_AS_ERRORS}>:-Werror>)
  # libstdc++ 12 deprecates a function that its own stable_sort calls.
  target_compile_options(${target} PRIVATE -U__DEPRECATED)
  # g++ 12 takes reads of std::optional and std::variant for uninitialised ones.
  target_compile_options(${target} PRIVATE
    $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endfunction()

# Links `target` to LLVM and MLIR.
function(gemm_use_mlir target)
  foreach(folder IN LISTS LLVM_INCLUDE_DIRS MLIR_INCLUDE_DIRS)
    target_include_directories(${target} SYSTEM PUBLIC ${folder})
  endforeach()
  target_link_libraries(${target} PUBLIC ${GEMM_MLIR_LIBRARIES})
endfunction()

# Gives `target` the sources of each folder. A unity build compiles a folder's
# files as one.
function(gemm_add_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(folder IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    cmake_path(GET folder FILENAME group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
    target_sources(${target} PRIVATE ${sources})
  endforeach()
endfunction()

# gemm_add_library(NAME [OBJECT] [MLIR] [FOLDERS folder...] [LINK target...]
#                  [DEPENDS target...])
#
# One library from the sources of the current folder and of any FOLDERS.
function(gemm_add_library name)
  cmake_parse_arguments(ARG "OBJECT;MLIR" "" "FOLDERS;LINK;DEPENDS" ${ARGN})
  if(ARG_OBJECT)
    add_library(${name} OBJECT)
  else()
    add_library(${name} STATIC)
    set_property(GLOBAL APPEND PROPERTY GEMM_LIBRARIES ${name})
  endif()
  gemm_add_folders(${name} ${CMAKE_CURRENT_SOURCE_DIR} ${ARG_FOLDERS})
  add_library(GemmSelect::${name} ALIAS ${name})
  gemm_configure_target(${name})
  target_link_libraries(${name} PUBLIC ${ARG_LINK})
  if(ARG_MLIR)
    gemm_use_mlir(${name})
  endif()
  if(ARG_DEPENDS)
    add_dependencies(${name} ${ARG_DEPENDS})
  endif()
endfunction()

# Keeps the name of a released library whose code is now in other targets.
function(gemm_add_former_library name)
  add_library(${name} INTERFACE)
  add_library(GemmSelect::${name} ALIAS ${name})
  target_link_libraries(${name} INTERFACE ${ARGN})
  set_property(GLOBAL APPEND PROPERTY GEMM_LIBRARIES ${name})
endfunction()

# gemm_add_tool(NAME LINK target...)
#
# One program from the sources of the current folder.
function(gemm_add_tool name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  add_executable(GemmSelect::${name} ALIAS ${name})
  gemm_configure_target(${name})
  target_link_libraries(${name} PRIVATE ${ARG_LINK})
  set_property(GLOBAL APPEND PROPERTY GEMM_TOOLS ${name})
endfunction()

# gemm_add_unit_test(NAME LINK target...)
#
# One GoogleTest program from the sources of the current folder.
function(gemm_add_unit_test name)
  cmake_parse_arguments(ARG "" "" "LINK" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name} ${sources})
  gemm_configure_target(${name})
  # GoogleTest's macros are slow to optimise, and the work is in the libraries.
  target_compile_options(${name} PRIVATE -O0)
  target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/test/unit)
  target_compile_definitions(${name} PRIVATE
    GEMM_TEST_INPUTS="${PROJECT_SOURCE_DIR}/test/Inputs")
  target_link_libraries(${name} PRIVATE ${ARG_LINK} GTest::gtest_main)
  add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
endfunction()

# Adds every folder below the current one that has a CMakeLists.txt.
function(gemm_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Leaves the current folder out of the build unless every option named is on.
macro(gemm_needs)
  foreach(option ${ARGN})
    if(NOT ${option})
      return()
    endif()
  endforeach()
endmacro()
