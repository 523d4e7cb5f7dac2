// Compiles a rule tree into steps.

#include "FlatRules.h"

#include "Cluster.h"

namespace gemm {
namespace {

/// Works from the last rule to the first, so that each step is added after the
/// steps that it leads to. Each `compile` returns the step to start at.
struct RuleCompiler {
  using Step = FlatRules::Step;
  using StepId = FlatRules::StepId;

  std::span<const Solution> solutions;
  FlatRules &flat;

  StepId add(const Step &step) const {
    flat.steps.push_back(step);
    return StepId(flat.steps.size() - 1);
  }

  FlatRules::ValueId valueOf(const Expr &expr) const {
    if (expr.kind() == Expr::Kind::Dim)
      return FlatRules::ValueId(expr.dim());
    flat.operations.push_back(
        expr.isConstant()
            ? FlatRules::Operation{.kind = expr.kind(),
                                   .constant = expr.constant()}
            : FlatRules::Operation{expr.kind(), valueOf(expr.lhs()),
                                   valueOf(expr.rhs())});
    return FlatRules::ValueId(flat.operations.size() - 1);
  }

  StepId compare(const Constraint &comparison, StepId yes, StepId no) const {
    using enum Relation;
    // `a < b` is tested as `a >= b` with the ways exchanged, and so on.
    Relation relation = comparison.relation();
    if (relation == Less || relation == Greater || relation == NotEqual)
      return compare(comparison.negated(), no, yes);
    Step test{Step::Kind::Test, 0, {no, yes}, valueOf(comparison.lhs())};
    int64_t pivot = 0;
    if (comparison.rhs().isConstant())
      pivot = comparison.rhs().constant();
    else
      test.rival = valueOf(comparison.rhs());
    test.least = relation == LessEqual ? INT64_MIN : pivot;
    test.most = relation == GreaterEqual ? INT64_MAX : pivot;
    return add(test);
  }

  StepId compile(const Constraint &constraint, StepId yes, StepId no) const {
    if (constraint.kind() == Constraint::Kind::Compare)
      return compare(constraint, yes, no);
    StepId &rest = constraint.kind() == Constraint::Kind::All ? yes : no;
    const std::vector<Constraint> &terms = constraint.terms();
    for (auto term = terms.rbegin(); term != terms.rend(); ++term)
      rest = compile(*term, yes, no);
    return rest;
  }

  StepId compile(const Rules &rules, StepId miss) const {
    for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule)
      miss = rule->visit([&](const auto &form) { return compile(form, miss); });
    return miss;
  }

  StepId compile(const Pick &pick, StepId miss) const {
    StepId answer = add({Step::Kind::Answer, pick.solution});
    return pick.ifLegal
               ? compile(solutions[pick.solution].requirement, answer, miss)
               : answer;
  }

  StepId compile(const Exact &exact, StepId miss) const {
    auto &table = flat.exactTables.emplace_back(2 * exact.entries.size());
    for (const auto &[size, solution] : exact.entries)
      table.emplace(size, solution);
    return add(
        {Step::Kind::Exact, int32_t(flat.exactTables.size() - 1), {miss}});
  }

  StepId compile(const Cheapest &cheapest, StepId miss) const {
    using Divisor = FlatRules::Divisor;
    auto &table = flat.costTables.emplace_back();
    for (const auto &[solution, slots, weights] : cheapest.candidates) {
      auto [m, n, k, workGroups] = Cluster::of(solutions[solution].tiling);
      table.push_back({solution, Divisor(m), Divisor(n), Divisor(k),
                       Divisor(slots), workGroups, weights});
    }
    return add(
        {Step::Kind::Cheapest, int32_t(flat.costTables.size() - 1), {miss}});
  }

  StepId compile(const Nearest &nearest, StepId miss) const {
    flat.nearestTables.push_back(&nearest);
    return add(
        {Step::Kind::Nearest, int32_t(flat.nearestTables.size() - 1), {miss}});
  }

  StepId compile(const When &when, StepId miss) const {
    return compile(when.condition, compile(when.body, miss), miss);
  }

  StepId compile(const Range &range, StepId miss) const {
    return bisect(valueOf(range.subject), range.bounds, range.cases, miss);
  }

  StepId bisect(FlatRules::ValueId subject, std::span<const int64_t> bounds,
                std::span<const Rules> cases, StepId miss) const {
    if (bounds.empty())
      return compile(cases.front(), miss);
    size_t middle = bounds.size() / 2;
    StepId above = bisect(subject, bounds.subspan(middle + 1),
                          cases.subspan(middle + 1), miss);
    StepId within =
        bisect(subject, bounds.first(middle), cases.first(middle + 1), miss);
    return add(
        {Step::Kind::Test, 0, {above, within}, subject, {}, 0, bounds[middle]});
  }
};

} // namespace

FlatRules::FlatRules(const Library &library)
    : operations(kDims.size(), {Expr::Kind::Dim}),
      steps{{Step::Kind::Answer, kNoSolution}} {
  if (!library.selector)
    return;
  RuleCompiler compiler{library.solutions, *this};
  for (SolutionId id = 0; id < std::ssize(library.solutions); ++id)
    legality.push_back(compiler.compile(Pick{id, /*ifLegal=*/true}, kNoAnswer));
  start = compiler.compile(*library.selector, kNoAnswer);
}

} // namespace gemm
