if(GEMM_SELECT_ONLY)
  return()
endif()
# A host that only tunes and runs kernels may lack these.
if(GEMM_ENABLE_COMPILER)
  set(required REQUIRED)
endif()
find_package(Eigen3 3.4 ${required} QUIET NO_MODULE)
find_path(XGBOOST_INCLUDE_DIR xgboost/c_api.h ${required})
find_library(XGBOOST_LIBRARY xgboost ${required})
gemm_needs(Eigen3_FOUND XGBOOST_INCLUDE_DIR XGBOOST_LIBRARY)

gemm_add_library(GemmFit FOLDERS ../Plan LINK GemmSelection)
target_include_directories(GemmFit SYSTEM PRIVATE
  ${EIGEN3_INCLUDE_DIRS} ${XGBOOST_INCLUDE_DIR})
include(${PROJECT_SOURCE_DIR}/tools/cmake/GemmXGBoost.cmake)
target_link_libraries(GemmFit PRIVATE $<TARGET_NAME_IF_EXISTS:GemmSelect::XGBoost>)
