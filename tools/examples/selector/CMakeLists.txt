cmake_minimum_required(VERSION 3.25)
project(Selector C)

find_package(GemmSelect 0.1 REQUIRED)

gemm_add_selector(sgemm RESULTS results.csv SOLUTIONS solutions.csv
                  OPTIONS --max-solutions 2)
add_executable(choose choose.c)
target_link_libraries(choose PRIVATE sgemm)

add_executable(compile-rules compile-rules.c)
target_link_libraries(compile-rules PRIVATE GemmSelect::GemmC)
