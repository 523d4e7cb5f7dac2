// What a selector means. Every pass and back end is tested against this.

#ifndef GEMM_MODEL_INTERPRETER_H
#define GEMM_MODEL_INTERPRETER_H

#include "gemm/Model/Library.h"

namespace gemm {

/// One rule on the way to a decision.
struct TraceStep {
  const Rule *rule;
  /// How many rules enclose it.
  int depth;
};

/// The solution that `rules` give to `size`, or `kNoSolution`. The rules that
/// were tried are appended to `trace`, in order.
SolutionId interpret(const Rules &rules, std::span<const Solution> solutions,
                     const Size &size, std::vector<TraceStep> *trace = nullptr);

/// The same for a library's selector. A size outside the domain gets none.
SolutionId select(const Library &library, const Size &size,
                  std::vector<TraceStep> *trace = nullptr);

/// Up to `count` answers for `size`, the best first. Each is what the rules
/// give when the earlier ones are illegal. Every answer is tested against its
/// `requires`, so the first equals `select` wherever that is legal.
std::vector<SolutionId> rankSolutions(const Library &library, const Size &size,
                                      size_t count);

} // namespace gemm

#endif // GEMM_MODEL_INTERPRETER_H
