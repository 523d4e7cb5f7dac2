cmake_minimum_required(VERSION 3.25)
project(OwnOp C CXX)

find_package(GemmSelect 0.1 REQUIRED COMPONENTS Compiler)

add_executable(nn-opt nn-opt.cpp)
target_link_libraries(nn-opt PRIVATE GemmSelect::GemmLinalg)
