#include "gemm/Selection/Check.h"

#include "gemm/Model/Interpreter.h"
#include "gemm/Selection/Region.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <set>
#include <unordered_map>

namespace gemm {

Constraint unansweredBy(const Rules &rules,
                        std::span<const Solution> solutions) {
  std::vector<Constraint> misses;
  // The last rule is the likeliest to settle the matter alone.
  for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule)
    if (misses.emplace_back(unansweredBy(*rule, solutions)).isNever())
      break;
  return Constraint::all(std::move(misses));
}

Constraint unansweredBy(const Rule &rule, std::span<const Solution> solutions) {
  auto illegal = [&](SolutionId solution) {
    return solutions[solution].requirement.negated();
  };
  auto noneLegal = [&] {
    std::vector<Constraint> misses;
    std::vector<SolutionId> named = solutionsNamedBy(rule);
    for (SolutionId solution : std::set(named.begin(), named.end()))
      if (Constraint miss = illegal(solution);
          !std::ranges::count(misses, miss))
        misses.push_back(std::move(miss));
    return Constraint::all(std::move(misses));
  };
  return rule.visit(
      [&](const Pick &pick) {
        return pick.ifLegal ? illegal(pick.solution) : Constraint::never();
      },
      [&](const Exact &) { return Constraint(); },
      [&](const Cheapest &) { return noneLegal(); },
      [&](const Nearest &nearest) {
        return nearest.metric == Nearest::Metric::Equality ? Constraint()
                                                           : noneLegal();
      },
      [&](const When &when) {
        return Constraint::any(
            {when.condition.negated(), unansweredBy(when.body, solutions)});
      },
      [&](const Range &range) {
        std::vector<Constraint> misses;
        for (size_t index = 0; index < range.cases.size(); ++index)
          if (Constraint miss = unansweredBy(range.cases[index], solutions);
              !miss.isNever())
            misses.push_back(
                Constraint::all({range.conditionOf(index), std::move(miss)}));
        return Constraint::any(std::move(misses));
      });
}

/// Why no rule could answer for `size`, if the solutions are to blame.
static std::string causeOfGap(const Library &library, const Size &size) {
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  std::string cause = "; no solution's `requires` holds there, so add one that "
                      "serves every size";
  for (SolutionId id = 0; id < std::ssize(failures); ++id) {
    if (!library.isLegal(id, size))
      continue;
    if (!failures[id])
      return "";
    cause =
        concat("; each solution that is legal there failed at some size, as ",
               quote(library.solutions[id].name), " did at ", *failures[id],
               ", so give one a `requires` that explains its failures");
  }
  return cause;
}

std::string Violation::describe(const Library &library) const {
  if (kind == Kind::Unanswered)
    return size ? concat("no rule answers for size ", *size,
                         causeOfGap(library, *size))
                : "cannot prove that every size gets a solution; end the "
                  "selector with a solution that has no `requires`";
  const Solution &chosen = library.solutions[solution];
  if (kind == Kind::Untrusted)
    return concat("solution ", quote(chosen.name), " failed at size ", *size,
                  " with no `requires` to explain it, yet is used at sizes "
                  "where it has not passed");
  if (!size)
    return concat("cannot prove that solution ", quote(chosen.name),
                  ", which requires ", chosen.requirement,
                  ", is legal here; use gemm.try");
  return concat("size ", *size, " gets solution ", quote(chosen.name),
                ", which requires ", chosen.requirement);
}

namespace {

class Checker {
public:
  explicit Checker(const Library &library)
      : library(library), failures(unexplainedFailures(library)) {}

  std::vector<Violation> run(const Rules &selector) {
    Witness gap = SizeRegion()
                      .where(unansweredBy(selector, library.solutions))
                      .findSize([&](const Size &size) {
                        return select(library, size) != kNoSolution;
                      });
    if (!gap.provedNone())
      violations.push_back({Violation::Kind::Unanswered, gap.size});
    checkLegality(selector, {});
    walk(selector, [&](const Rule &rule) { checkTrust(rule); });
    return std::move(violations);
  }

private:
  bool decides(const Rule &rule, const Size &size) const {
    std::vector<TraceStep> trace;
    return select(library, size, &trace) != kNoSolution &&
           trace.back().rule == &rule;
  }

  void checkLegality(const Rule &rule, const Pick &pick,
                     const SizeRegion &region) {
    if (pick.ifLegal)
      return;
    Witness illegal =
        region.where(library.solutions[pick.solution].requirement.negated())
            .findSize([&](const Size &size) { return !decides(rule, size); });
    if (!illegal.provedNone())
      violations.push_back(
          {Violation::Kind::Illegal, illegal.size, pick.solution, &rule});
  }

  void checkLegality(const Rule &rule, const Exact &exact, const SizeRegion &) {
    for (const auto &[size, solution] : exact.entries)
      if (!library.isLegal(solution, size) && decides(rule, size))
        violations.push_back({Violation::Kind::Illegal, size, solution, &rule});
  }

  /// These test each solution's `requires` as they search.
  void checkLegality(const Rule &, const AnyOf<Cheapest, Nearest> auto &,
                     const SizeRegion &) {}

  void checkLegality(const Rule &rule, const AnyOf<When, Range> auto &,
                     const SizeRegion &region) {
    for (size_t index = 0; index < rule.children().size(); ++index)
      checkLegality(rule.children()[index],
                    region.where(rule.conditionOfChild(index)));
  }

  void checkLegality(const Rules &rules, SizeRegion region) {
    for (const Rule &rule : rules) {
      rule.visit([&](const auto &form) { checkLegality(rule, form, region); });
      if (&rule != &rules.back())
        region = region.where(unansweredBy(rule, library.solutions));
    }
  }

  bool passed(SolutionId solution, const Size &size) {
    const Table &table = library.measurements;
    for (size_t row = rowOf.size(); row < table.rows(); ++row)
      rowOf.emplace(table.size(row), row);
    auto row = rowOf.find(size);
    return row != rowOf.end() && isTime(table.at(row->second, solution));
  }

  void checkTrust(const Rule &rule) {
    const auto *exact = rule.getIf<Exact>();
    std::vector<SolutionId> named = solutionsNamedBy(rule);
    for (size_t index = 0; index < named.size(); ++index) {
      std::optional<Size> &failure = failures[named[index]];
      if (!failure ||
          (exact && passed(named[index], exact->entries[index].size)))
        continue;
      violations.push_back(
          {Violation::Kind::Untrusted, failure, named[index], &rule});
      // Once for each solution is enough.
      failure.reset();
    }
  }

  const Library &library;
  std::vector<std::optional<Size>> failures;
  std::unordered_map<Size, size_t, SizeHash> rowOf;
  std::vector<Violation> violations;
};

} // namespace

std::vector<Violation> checkRules(const Library &library) {
  if (!library.selector)
    return {{Violation::Kind::Unanswered, Size{}}};
  return Checker(library).run(*library.selector);
}

} // namespace gemm
