// Proves three promises of a selector, for every size of the domain:
//
// - It is total: some rule answers.
// - It is legal: the answer meets its solution's requirement.
// - It is trusted: a solution that failed a measurement which its requirement
//   does not explain is used only at sizes where it passed.
//
// A broken promise comes with a size that shows it. Guards.h mends all three.

#ifndef GEMM_SELECTION_CHECK_H
#define GEMM_SELECTION_CHECK_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Holds at every size that `rules` may leave unanswered. Tables of single
/// sizes count as never answering.
Constraint unansweredBy(const Rules &rules,
                        std::span<const Solution> solutions);
Constraint unansweredBy(const Rule &rule, std::span<const Solution> solutions);

struct Violation {
  enum class Kind {
    /// `size` gets no solution.
    Unanswered,
    /// `size` gets `solution`, whose `requires` does not hold there.
    Illegal,
    /// `solution` failed at `size` unexplained, yet is used where it did not
    /// pass.
    Untrusted
  };

  Kind kind;
  /// Absent when the search could neither find a size nor rule one out.
  std::optional<Size> size;
  SolutionId solution = kNoSolution;
  /// The rule at fault; null for `Unanswered`.
  const Rule *rule = nullptr;

  std::string describe(const Library &library) const;
};

/// Empty only if the selector is proved to keep all three promises.
std::vector<Violation> checkRules(const Library &library);

} // namespace gemm

#endif // GEMM_SELECTION_CHECK_H
