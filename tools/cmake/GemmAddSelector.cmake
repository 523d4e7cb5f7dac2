# gemm_add_selector(NAME LOGIC file)
# gemm_add_selector(NAME RESULTS file... [SOLUTIONS file] [OPTIONS option...])
#
# Generates NAME.h, which defines NAME_select, from gemm IR or Tensile logic, or
# from tuning results by way of `gemm-select build OPTIONS`. A target that links
# NAME can include the header, which is remade whenever an input changes.
# Where the input gives several libraries, LIBRARY names one, or its type.
function(gemm_add_selector name)
  cmake_parse_arguments(PARSE_ARGV 1 ARG "" "LOGIC;SOLUTIONS;LIBRARY"
    "RESULTS;OPTIONS")
  if(ARG_UNPARSED_ARGUMENTS OR NOT (ARG_LOGIC OR ARG_RESULTS)
     OR (ARG_LOGIC AND (ARG_RESULTS OR ARG_SOLUTIONS OR ARG_OPTIONS)))
    message(FATAL_ERROR "gemm_add_selector(${name}) takes either LOGIC file, "
      "or RESULTS file... [SOLUTIONS file] [OPTIONS option...]")
  endif()
  set(folder ${CMAKE_CURRENT_BINARY_DIR}/gemm-selectors/${name})
  file(MAKE_DIRECTORY ${folder})

  # Both commands run where the caller's relative paths start.
  if(ARG_RESULTS)
    set(ARG_LOGIC ${folder}/${name}.mlir)
    set(solutions_option "")
    if(ARG_SOLUTIONS)
      set(solutions_option --solutions ${ARG_SOLUTIONS})
    endif()
    add_custom_command(OUTPUT ${ARG_LOGIC}
      COMMAND GemmSelect::gemm-select build ${ARG_RESULTS} ${solutions_option}
              ${ARG_OPTIONS} -o ${ARG_LOGIC}
      DEPENDS GemmSelect::gemm-select ${ARG_RESULTS} ${ARG_SOLUTIONS}
      WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
      COMMENT "Building the rules of ${name}"
      VERBATIM)
  endif()
  set(library_option "")
  if(ARG_LIBRARY)
    set(library_option --library ${ARG_LIBRARY})
  endif()
  add_custom_command(OUTPUT ${folder}/${name}.h
    COMMAND GemmSelect::gemm-translate --emit-c --name ${name} ${ARG_LOGIC}
            ${library_option} -o ${folder}/${name}.h
    DEPENDS GemmSelect::gemm-translate ${ARG_LOGIC}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Generating ${name}.h"
    VERBATIM)

  add_library(${name} INTERFACE ${folder}/${name}.h)
  target_include_directories(${name} INTERFACE ${folder})
endfunction()
