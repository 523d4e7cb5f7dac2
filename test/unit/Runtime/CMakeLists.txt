gemm_needs(GEMM_ENABLE_OPENCL)

find_package(BLAS REQUIRED)
gemm_add_unit_test(RuntimeTests LINK GemmRuntime BLAS::BLAS ${CMAKE_DL_LIBS})

# Oclgrind exits with 0 whatever it finds, so the test watches what it prints.
find_program(GEMM_OCLGRIND oclgrind REQUIRED)
add_test(NAME RuntimeRaces
  COMMAND ${GEMM_OCLGRIND} --data-races --uniform-writes --check-api
          $<TARGET_FILE:RuntimeTests> --gtest_filter=Portable/*)
set_tests_properties(RuntimeRaces PROPERTIES
  ENVIRONMENT "GEMM_DEVICE=Oclgrind;GEMM_CACHE_DIR="
  FAIL_REGULAR_EXPRESSION "[Dd]ata race;Invalid;divergence;Oclgrind -;SKIPPED")

# A second real driver. It compiles kernels with barriers very slowly, so each
# way of staging is tried once.
if(EXISTS /etc/OpenCL/vendors/rusticl.icd)
  add_test(NAME RuntimeOnRusticl COMMAND RuntimeTests
    "--gtest_filter=Portable/*_b0:Portable/*skinny*:Portable/*f32_NT*:Portable/*f32_TN*:Runtime.TakesRow*:Runtime.WaitsFor*")
  # Without its cache, it would compile again at every launch.
  set(rusticl LP_CL=1 RUSTICL_ENABLE=llvmpipe MESA_SHADER_CACHE_DISABLE=false
              MESA_SHADER_CACHE_DIR=${CMAKE_CURRENT_BINARY_DIR}/mesa-cache)
  set_tests_properties(RuntimeOnRusticl PROPERTIES
    ENVIRONMENT "GEMM_DEVICE=llvmpipe;GEMM_CACHE_DIR=;${rusticl}")
endif()
