#include "gemm/Model/Interpreter.h"

#include "NearestSearch.h"

#include <algorithm>

namespace gemm {
namespace {

struct Interpreter {
  std::span<const Solution> solutions;
  const Size &size;
  std::vector<TraceStep> *trace;
  /// While ranking, the answers so far.
  const std::vector<SolutionId> *earlier = nullptr;

  bool isLegal(SolutionId solution) const {
    return solutions[solution].requirement.holds(size) &&
           !(earlier && std::ranges::count(*earlier, solution));
  }

  /// A rule is proved legal only for the sizes that reach it first, so ranking
  /// takes no answer on trust.
  bool accepts(SolutionId answer) const {
    return answer != kNoSolution && (!earlier || isLegal(answer));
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
          const Nearest::Row *row = searchNearest(
              nearest, size, [&](SolutionId id) { return isLegal(id); });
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
      if (SolutionId answer = run(rule, depth); accepts(answer))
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

std::vector<SolutionId> rankSolutions(const Library &library, const Size &size,
                                      size_t count) {
  std::vector<SolutionId> answers;
  Interpreter interpreter{library.solutions, size, nullptr, &answers};
  while (library.selector && size.inDomain() && answers.size() < count) {
    SolutionId next = interpreter.run(*library.selector, 0);
    if (next == kNoSolution)
      break;
    answers.push_back(next);
  }
  return answers;
}

} // namespace gemm
