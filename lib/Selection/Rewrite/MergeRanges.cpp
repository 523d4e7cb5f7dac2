#include "gemm/Model/Evaluator.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Ranges.h"
#include "gemm/Selection/Simplify.h"

#include <algorithm>
#include <numeric>

namespace gemm {

/// Joins case `index` and the one after it into one that holds `rules`.
static void joinCases(Range &range, size_t index, Rules rules) {
  range.cases[index] = std::move(rules);
  range.cases.erase(range.cases.begin() + index + 1);
  range.bounds.erase(range.bounds.begin() + index);
}

static void joinEqualCases(Rules &rules, std::span<const Solution> solutions,
                           const SizeRegion &region) {
  for (Rule &rule : rules) {
    auto regionOf = [&](size_t index) {
      return region.where(rule.conditionOfChild(index));
    };
    for (size_t index = 0; index < rule.children().size(); ++index)
      joinEqualCases(rule.children()[index], solutions, regionOf(index));
    auto *range = rule.getIf<Range>();
    if (!range)
      continue;
    std::vector<Rules> &cases = range->cases;
    // One case can stand in for another that differs only in what cannot
    // happen there, such as a guard that always holds.
    auto standsInFor = [&](size_t stayer, size_t goer) {
      return cases[stayer] == cases[goer] ||
             simplifyRules(cases[stayer], solutions, regionOf(goer)) ==
                 cases[goer];
    };
    for (size_t index = 0; index + 1 < cases.size();) {
      if (standsInFor(index, index + 1))
        joinCases(*range, index, std::move(cases[index]));
      else if (standsInFor(index + 1, index))
        joinCases(*range, index, std::move(cases[index + 1]));
      else
        ++index;
    }
  }
}

Rules mergeEqualRanges(const Rules &rules,
                       std::span<const Solution> solutions) {
  Rules merged = simplifyRules(rules, solutions);
  // A range that shrinks to one case is inlined, which may make others equal.
  while (true) {
    Rules joined = merged;
    joinEqualCases(joined, solutions, {});
    if (joined == merged)
      return merged;
    merged = simplifyRules(joined, solutions);
  }
}

namespace {

using Rows = std::vector<size_t>;

/// Replaces a run of cases by one of them, or by a single pick, when that is
/// acceptable at all their measured sizes.
class LossyMerger {
public:
  LossyMerger(double tolerance, const Library &library)
      : library(library), table(legalMeasurements(library)),
        failures(unexplainedFailures(library)) {
    Evaluator evaluator(library);
    for (size_t row = 0; row < table.rows(); ++row) {
      SolutionId chosen = evaluator.select(table.size(row)),
                 best = table.fastest(row);
      bool isTimed = chosen != kNoSolution && isTime(table.at(row, chosen));
      current.push_back(chosen);
      slowest.push_back(isTimed
                            ? std::max(table.at(row, chosen),
                                       table.at(row, best) * (1 + tolerance))
                            : 0);
    }
    for (SolutionId solution : referencedSolutions(*library.selector))
      if (!failures[solution])
        singlePicks.push_back({{Pick{solution}}});
  }

  /// `rows` are the measured sizes that reach `rules`.
  void merge(Rules &rules, Rows rows) const {
    for (Rule &rule : rules) {
      Rows passedOn;
      if (&rule != &rules.back())
        passedOn = filter(rows, [&](const Size &size) {
          return interpret({rule}, library.solutions, size) == kNoSolution;
        });
      rule.update(
          [&](When &when) {
            merge(when.body, filter(rows, [&](const Size &size) {
                    return when.condition.holds(size);
                  }));
          },
          [&](Range &range) { mergeCases(range, rows); },
          [](AnyOf<Pick, Exact, Cheapest, Nearest> auto &) {});
      rows = std::move(passedOn);
    }
  }

private:
  template <typename Predicate>
  Rows filter(Rows rows, Predicate keep) const {
    std::erase_if(rows, [&](size_t row) { return !keep(table.size(row)); });
    return rows;
  }

  bool accepts(const Rules &rules, const Rows &rows) const {
    return std::ranges::all_of(rows, [&](size_t row) {
      SolutionId choice = interpret(rules, library.solutions, table.size(row));
      if (choice == kNoSolution)
        return false;
      double time = table.at(row, choice);
      return choice == current[row] || (isTime(time) && time <= slowest[row]);
    });
  }

  bool maySpread(const Rules &rules) const {
    return std::ranges::none_of(
        referencedSolutions(rules),
        [&](SolutionId solution) { return failures[solution].has_value(); });
  }

  /// The candidate with the fewest leaves, and of those the fastest.
  const Rules &bestOf(const std::vector<const Rules *> &candidates,
                      const Rows &rows) const {
    return *std::ranges::min(candidates, {}, [&](const Rules *rules) {
      double relativeTime = 0;
      for (size_t row : rows)
        if (slowest[row] > 0)
          relativeTime += table.at(row, interpret(*rules, library.solutions,
                                                  table.size(row))) /
                          slowest[row];
      return std::pair(countRules(*rules).leaves, relativeTime);
    });
  }

  void mergeCases(Range &range, const Rows &rows) const {
    std::vector<Rows> rowsOfCase(range.cases.size());
    for (size_t row : rows)
      rowsOfCase[range.caseOf(range.subject.evaluate(table.size(row)))]
          .push_back(row);

    Range merged{range.subject};
    for (size_t first = 0, end = 0; first < range.cases.size(); first = end) {
      Rows covered;
      std::vector<const Rules *> candidates;
      candidates.reserve(singlePicks.size());
      for (const Rules &pick : singlePicks)
        candidates.push_back(&pick);
      // A case without measurements offers no grounds for a change.
      for (; end < range.cases.size() && !rowsOfCase[end].empty(); ++end) {
        std::vector<const Rules *> survivors = candidates;
        if (maySpread(range.cases[end]) && accepts(range.cases[end], covered))
          survivors.push_back(&range.cases[end]);
        std::erase_if(survivors, [&](const Rules *rules) {
          return !accepts(*rules, rowsOfCase[end]);
        });
        if (survivors.empty())
          break;
        candidates = std::move(survivors);
        covered.insert(covered.end(), rowsOfCase[end].begin(),
                       rowsOfCase[end].end());
      }
      if (end == first) {
        candidates = {&range.cases[first]};
        covered = rowsOfCase[end++];
      }
      const Rules &best = candidates.size() == 1 ? *candidates.front()
                                                 : bestOf(candidates, covered);
      // An equal case that is already there has origins, which are worth
      // keeping.
      std::span joined = std::span(range.cases).subspan(first, end - first);
      auto existing = std::ranges::find(joined, best);
      merged.cases.push_back(existing == joined.end() ? best : *existing);
      merge(merged.cases.back(), std::move(covered));
      if (end < range.cases.size())
        merged.bounds.push_back(range.bounds[end - 1]);
    }
    range = std::move(merged);
  }

  const Library &library;
  Table table;
  std::vector<std::optional<Size>> failures;
  /// For each row, today's choice and the longest acceptable time.
  std::vector<SolutionId> current;
  std::vector<double> slowest;
  std::vector<Rules> singlePicks;
};

} // namespace

Rules mergeRangesWithin(double tolerance, const Library &library) {
  Rules rules = *library.selector;
  Rows all(library.measurements.rows());
  std::iota(all.begin(), all.end(), 0);
  LossyMerger(tolerance, library).merge(rules, std::move(all));
  addGuards(rules, library);
  return mergeEqualRanges(rules, library.solutions);
}

} // namespace gemm
