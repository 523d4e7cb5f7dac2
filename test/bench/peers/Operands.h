// The random matrices that every library multiplies.

#ifndef GEMM_TEST_BENCH_PEERS_OPERANDS_H
#define GEMM_TEST_BENCH_PEERS_OPERANDS_H

#include "gemm/Model/Problem.h"

#include <vector>

namespace gemm::bench {

struct Problem {
  ProblemType type;
  Size size;
};

/// One element of C, and what it should be.
struct Probe {
  size_t index;
  double expected;
};

/// Every problem takes its packed A and B from the starts of the same arrays.
class Operands {
public:
  /// The problems share one element type.
  explicit Operands(const std::vector<Problem> &problems);

  /// The corners of C and a random sample of it, computed in f64.
  std::vector<Probe> probesOf(const Problem &problem) const;

  std::vector<char> a, b;
  size_t bytesOfC = 0;
};

} // namespace gemm::bench

#endif // GEMM_TEST_BENCH_PEERS_OPERANDS_H
