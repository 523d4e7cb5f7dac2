find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_path(XGBOOST_INCLUDE_DIR xgboost/c_api.h REQUIRED)
find_library(XGBOOST_LIBRARY xgboost REQUIRED)

gemm_add_library(GemmFit LINK GemmSelection)
target_include_directories(GemmFit SYSTEM PRIVATE
  ${EIGEN3_INCLUDE_DIRS} ${LLVM_INCLUDE_DIRS} ${XGBOOST_INCLUDE_DIR})
target_link_libraries(GemmFit PRIVATE LLVM ${XGBOOST_LIBRARY})
