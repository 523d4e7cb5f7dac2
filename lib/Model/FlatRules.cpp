// Compiles a rule tree into steps.

#include "FlatRules.h"

#include "Cluster.h"
#include "gemm/Model/Box.h"

namespace gemm {
namespace {

/// Works from the last rule to the first, so that each step is added after the
/// steps that it leads to. Each `compile` returns the step to start at.
struct RuleCompiler {
  using Step = FlatRules::Step;
  using StepId = FlatRules::StepId;
  using ScaledValue = FlatRules::ScaledValue;

  std::span<const Solution> solutions;
  FlatRules &flat;
  std::map<FlatRules::Operation, FlatRules::ValueId> valueIds;

  StepId add(const Step &step) {
    flat.steps.push_back(step);
    return StepId(flat.steps.size() - 1);
  }

  FlatRules::ValueId valueOf(const Expr &expr) {
    if (expr.kind() == Expr::Kind::Dim)
      return FlatRules::ValueId(expr.dim());
    FlatRules::Operation operation{expr.kind()};
    if (!expr.isConstant())
      operation.lhs = valueOf(expr.lhs());
    if (const Expr &last = expr.isConstant() ? expr : expr.rhs();
        last.isConstant())
      operation.constant = last.constant();
    else
      operation.rhs = valueOf(last);
    auto [entry, isNew] =
        valueIds.try_emplace(operation, flat.operations.size());
    if (isNew)
      flat.operations.push_back(operation);
    return entry->second;
  }

  ScaledValue scaledValueOf(const Expr &expr) {
    if (expr.kind() == Expr::Kind::Mul && expr.rhs().isConstant())
      return {valueOf(expr.lhs()), expr.rhs().constant()};
    return {valueOf(expr), 1};
  }

  StepId addTest(ScaledValue lhs, ScaledValue rhs, Interval holds, StepId yes,
                 StepId no) {
    bool isQuick = lhs.value < FlatRules::kMostValuesAhead && lhs.factor == 1 &&
                   rhs.factor == 0;
    return add({isQuick ? Step::Kind::QuickTest : Step::Kind::Test,
                0,
                {no, yes},
                lhs,
                rhs,
                holds.least,
                uint64_t(holds.most) - uint64_t(holds.least)});
  }

  StepId compare(const Constraint &comparison, StepId yes, StepId no) {
    using enum Relation;
    // `a < b` is tested as `a >= b` with the ways exchanged, and so on.
    Relation relation = comparison.relation();
    if (relation == Less || relation == Greater || relation == NotEqual)
      return compare(comparison.negated(), no, yes);
    ScaledValue lhs = scaledValueOf(comparison.lhs()), rhs;
    int64_t pivot = 0;
    if (comparison.rhs().isConstant())
      pivot = comparison.rhs().constant();
    else
      rhs = scaledValueOf(comparison.rhs());
    return addTest(lhs, rhs,
                   {relation == LessEqual ? INT64_MIN : pivot,
                    relation == GreaterEqual ? INT64_MAX : pivot},
                   yes, no);
  }

  StepId compile(const Constraint &constraint, StepId yes, StepId no) {
    if (constraint.kind() == Constraint::Kind::Compare)
      return compare(constraint, yes, no);
    StepId &rest = constraint.kind() == Constraint::Kind::All ? yes : no;
    const std::vector<Constraint> &terms = constraint.terms();
    for (auto term = terms.rbegin(); term != terms.rend(); ++term)
      rest = compile(*term, yes, no);
    return rest;
  }

  StepId compile(const Rules &rules, StepId miss) {
    for (auto rule = rules.rbegin(); rule != rules.rend(); ++rule)
      miss = rule->visit([&](const auto &form) { return compile(form, miss); });
    return miss;
  }

  StepId compile(const Pick &pick, StepId miss) {
    StepId answer = add({Step::Kind::Answer, pick.solution, {miss}});
    return pick.ifLegal
               ? compile(solutions[pick.solution].requirement, answer, miss)
               : answer;
  }

  StepId compile(const Exact &exact, StepId miss) {
    flat.exactTables.emplace_back(&exact, SizeFilter(exact.entries));
    return add(
        {Step::Kind::Exact, int32_t(flat.exactTables.size() - 1), {miss}});
  }

  StepId compile(const Cheapest &cheapest, StepId miss) {
    using Divisor = FlatRules::Divisor;
    auto &table = flat.costTables.emplace_back();
    for (const Candidate &candidate : cheapest.candidates) {
      const Tiling &tiling = solutions[candidate.solution].tiling;
      auto [m, n, k, workGroups] = Cluster::of(tiling);
      table.formulas.push_back({candidate.solution, Divisor(m), Divisor(n),
                                Divisor(k), Divisor(candidate.slots),
                                workGroups, candidate.weights});
      int64_t cost = table.exactCosts.emplace_back(costOf(candidate, tiling))
                         .evaluate(kCostBlock);
      int64_t tiles = costTermOf(CostTerm::Tiles, tiling, candidate.slots)
                          .evaluate(kCostBlock);
      table.mostBlocks = std::min(
          {table.mostBlocks, (kSaturated - 1) / std::max<int64_t>(cost, 1),
           UINT32_MAX / tiles});
    }
    return add(
        {Step::Kind::Cheapest, int32_t(flat.costTables.size() - 1), {miss}});
  }

  StepId compile(const Nearest &nearest, StepId miss) {
    auto &[table, filter] =
        flat.nearestTables.emplace_back(&nearest, std::nullopt);
    if (nearest.metric == Nearest::Metric::Equality)
      filter.emplace(nearest.rows);
    return add(
        {Step::Kind::Nearest, int32_t(flat.nearestTables.size() - 1), {miss}});
  }

  StepId compile(const When &when, StepId miss) {
    return compile(when.condition, compile(when.body, miss), miss);
  }

  StepId compile(const Range &range, StepId miss) {
    return bisect(scaledValueOf(range.subject), range.bounds, range.cases,
                  miss);
  }

  StepId bisect(ScaledValue subject, std::span<const int64_t> bounds,
                std::span<const Rules> cases, StepId miss) {
    if (bounds.empty())
      return compile(cases.front(), miss);
    size_t middle = bounds.size() / 2;
    StepId above = bisect(subject, bounds.subspan(middle + 1),
                          cases.subspan(middle + 1), miss);
    StepId within =
        bisect(subject, bounds.first(middle), cases.first(middle + 1), miss);
    return addTest(subject, {}, {0, bounds[middle]}, within, above);
  }
};

} // namespace

FlatRules::FlatRules(const Library &library)
    : operations(kDims.size(), {Expr::Kind::Dim}),
      steps{{Step::Kind::Answer, kNoSolution}} {
  if (!library.selector)
    return;
  RuleCompiler compiler{library.solutions, *this};
  start = compiler.compile(*library.selector, kNoAnswer);

  for (SolutionId id = 0; id < std::ssize(library.solutions); ++id)
    legality.push_back(compiler.compile(Pick{id, /*ifLegal=*/true}, kNoAnswer));
  valuesAhead = std::min(operations.size(), kMostValuesAhead);
}

} // namespace gemm
