cmake_minimum_required(VERSION 3.25)
project(RulePass C CXX)

find_package(GemmSelect 0.1 REQUIRED COMPONENTS Compiler)

add_executable(my-opt my-opt.cpp)
target_link_libraries(my-opt PRIVATE GemmSelect::GemmRegistration)

add_custom_target(check
  COMMAND ${LLVM_TOOLS_BINARY_DIR}/lit --verbose ${PROJECT_SOURCE_DIR}/test
          --path $<TARGET_FILE_DIR:my-opt> --path ${LLVM_TOOLS_BINARY_DIR}
          --param output=${PROJECT_BINARY_DIR}/test
  DEPENDS my-opt)
