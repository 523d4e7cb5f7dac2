// A limit on the work of the prover, shared by all the questions of one job.

#ifndef GEMM_LIB_SELECTION_PROVE_PROOFBUDGET_H
#define GEMM_LIB_SELECTION_PROVE_PROOFBUDGET_H

#include <cstdint>

namespace gemm {

/// While a budget lives, this thread's hard questions draw on it. Once it is
/// spent they give up, which a rewrite takes as "leave the rule as it is". Easy
/// questions stay free, so that a large tree is not starved. A budget made
/// inside another shares the outer one.
class ProofBudget {
public:
  /// A few seconds' worth.
  static constexpr int64_t kSteps = 3'000'000;
  static constexpr int64_t kFreeStepsPerQuestion = 200;

  ProofBudget() {
    if (depth++ == 0)
      stepsLeft = kSteps;
  }
  ProofBudget(const ProofBudget &) = delete;
  ~ProofBudget() { --depth; }

  static bool isSpent() { return depth > 0 && stepsLeft <= 0; }
  static void charge(int64_t steps) { stepsLeft -= steps; }

private:
  static inline thread_local int depth = 0;
  static inline thread_local int64_t stepsLeft = 0;
};

} // namespace gemm

#endif // GEMM_LIB_SELECTION_PROVE_PROOFBUDGET_H
