gemm_needs(GEMM_ENABLE_OPENCL)

find_package(BLAS REQUIRED)
gemm_add_unit_test(RuntimeTests LINK GemmRuntime BLAS::BLAS)

# Oclgrind exits with 0 whatever it finds, so the test watches what it prints.
find_program(GEMM_OCLGRIND oclgrind REQUIRED)
add_test(NAME RuntimeRaces
  COMMAND ${GEMM_OCLGRIND} --data-races --uniform-writes --check-api
          $<TARGET_FILE:RuntimeTests> --gtest_filter=Portable/*)
set_tests_properties(RuntimeRaces PROPERTIES
  ENVIRONMENT "GEMM_DEVICE=Oclgrind;GEMM_CACHE_DIR="
  FAIL_REGULAR_EXPRESSION "[Dd]ata race;Invalid;divergence;Oclgrind -;SKIPPED")
