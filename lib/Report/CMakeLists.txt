gemm_needs(GEMM_ENABLE_TOOLS)
gemm_add_library(GemmReport MLIR LINK GemmSelection GemmTensile)

# The page's style and scripts go into its markup, and that into a raw string.
foreach(part page.html page.css common.js maps.js budget.js tables.js page.js)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/${part})
  string(MAKE_C_IDENTIFIER ${part} name)
  file(READ page/${part} ${name})
endforeach()
string(CONFIGURE "${page_html}" page @ONLY)
file(CONFIGURE OUTPUT Page.inc CONTENT "R\"html(@page@)html\"\n" @ONLY)
target_include_directories(GemmReport PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
