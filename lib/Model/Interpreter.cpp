#include "gemm/Model/Interpreter.h"

namespace gemm {
namespace {

struct Interpreter {
  std::span<const Solution> solutions;
  const Size &size;
  std::vector<TraceStep> *trace;

  bool isLegal(SolutionId solution) const {
    return solutions[solution].requirement.holds(size);
  }

  SolutionId cheapestOf(const Cheapest &rule) const {
    SolutionId best = kNoSolution;
    int64_t least = 0;
    for (const Candidate &candidate : rule.candidates) {
      if (!isLegal(candidate.solution))
        continue;
      int64_t cost = costOf(candidate, solutions[candidate.solution].tiling)
                         .evaluate(size);
      if (best == kNoSolution || cost < least) {
        best = candidate.solution;
        least = cost;
      }
    }
    return best;
  }

  SolutionId run(const Rule &rule, int depth) const {
    return rule.visit(
        [&](const Pick &pick) {
          return !pick.ifLegal || isLegal(pick.solution) ? pick.solution
                                                         : kNoSolution;
        },
        [&](const Exact &exact) { return exact.find(size); },
        [&](const Cheapest &cheapest) { return cheapestOf(cheapest); },
        [&](const Nearest &nearest) {
          const Nearest::Row *row = findNearest(nearest, solutions, size);
          return row ? row->solution : kNoSolution;
        },
        [&](const When &when) {
          return when.condition.holds(size) ? run(when.body, depth + 1)
                                            : kNoSolution;
        },
        [&](const Range &range) {
          return run(range.cases[range.caseOf(range.subject.evaluate(size))],
                     depth + 1);
        });
  }

  SolutionId run(const Rules &rules, int depth) const {
    for (const Rule &rule : rules) {
      if (trace)
        trace->push_back({&rule, depth});
      if (SolutionId answer = run(rule, depth); answer != kNoSolution)
        return answer;
    }
    return kNoSolution;
  }
};

} // namespace

SolutionId interpret(const Rules &rules, std::span<const Solution> solutions,
                     const Size &size, std::vector<TraceStep> *trace) {
  return Interpreter{solutions, size, trace}.run(rules, 0);
}

SolutionId select(const Library &library, const Size &size,
                  std::vector<TraceStep> *trace) {
  if (!library.selector || !size.inDomain())
    return kNoSolution;
  return interpret(*library.selector, library.solutions, size, trace);
}

} // namespace gemm
