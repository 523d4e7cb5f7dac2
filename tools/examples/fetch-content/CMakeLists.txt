cmake_minimum_required(VERSION 3.25)
project(Fetching C CXX)

include(FetchContent)
FetchContent_Declare(GemmSelect GIT_REPOSITORY ${GEMM_URL} GIT_TAG main)
FetchContent_MakeAvailable(GemmSelect)

# The tools are built first, and then generate the header.
gemm_add_selector(sgemm RESULTS ../selector/results.csv
                  SOLUTIONS ../selector/solutions.csv)
add_executable(choose ../selector/choose.c)
target_link_libraries(choose PRIVATE sgemm)

add_executable(count-calls count-calls.cpp)
target_link_libraries(count-calls PRIVATE GemmSelect::GemmSupport)
