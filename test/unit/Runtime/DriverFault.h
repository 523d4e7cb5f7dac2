// Makes the OpenCL driver misbehave for as long as one lives.

#ifndef GEMM_TEST_UNIT_RUNTIME_DRIVERFAULT_H
#define GEMM_TEST_UNIT_RUNTIME_DRIVERFAULT_H

#include <cstddef>

namespace gemm::test {

/// Strikes the launches whose work-groups have `items`.
struct DriverFault {
  enum class Kind { RefusesLaunch, DoesNothing };

  DriverFault(Kind kind, size_t items);
  DriverFault(const DriverFault &) = delete;
  ~DriverFault();

  Kind kind;
  size_t items;
  int strikes = 0;
};

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_RUNTIME_DRIVERFAULT_H
