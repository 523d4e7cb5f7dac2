// Runs flat rules.

#include "gemm/Model/Evaluator.h"

#include "FlatRules.h"
#include "NearestSearch.h"

namespace gemm {
namespace {

class FlatRun {
public:
  FlatRun(const FlatRules &flat, const Size &size)
      : flat(flat), size(size), extents{size.m, size.n, size.k, size.batch} {}

  Evaluator::Decision decide() const {
    for (FlatRules::StepId at = flat.start;;) {
      const Step &step = flat.steps[followTests(at)];
      Evaluator::Decision decision = consult(step);
      if (decision.solution != kNoSolution || step.kind == Step::Kind::Answer)
        return decision;
      at = step.next[0];
    }
  }

private:
  using Step = FlatRules::Step;

  int64_t valueOf(FlatRules::ValueId id) const {
    if (id < extents.size())
      return extents[id];
    const FlatRules::Operation &operation = flat.operations[id];
    return operation.kind == Expr::Kind::Constant ? operation.constant
                                                  : compute(operation);
  }

  int64_t compute(const FlatRules::Operation &operation) const {
    return Expr::apply(operation.kind, valueOf(operation.lhs),
                       valueOf(operation.rhs));
  }

  /// The first step from `at` that is not a test.
  FlatRules::StepId followTests(FlatRules::StepId at) const {
    while (flat.steps[at].kind == Step::Kind::Test) {
      const Step &test = flat.steps[at];
      int64_t value =
          valueOf(test.subject) - (test.rival ? valueOf(*test.rival) : 0);
      at = test.next[(value >= test.least) & (value <= test.most)];
    }
    return at;
  }

  bool isLegal(SolutionId solution) const {
    return followTests(flat.legality[solution]) != FlatRules::kNoAnswer;
  }

  Evaluator::Decision consult(const Step &step) const {
    if (step.kind == Step::Kind::Answer)
      return {step.operand};
    if (step.kind == Step::Kind::Cheapest)
      return {cheapestOf(flat.costTables[step.operand])};
    if (step.kind == Step::Kind::Exact) {
      const auto &table = flat.exactTables[step.operand];
      if (auto entry = table.find(size); entry != table.end())
        return {entry->second, &entry->first};
    } else if (const Nearest::Row *row = searchNearest(
                   *flat.nearestTables[step.operand], size,
                   [this](SolutionId id) { return isLegal(id); })) {
      return {row->solution, &row->size};
    }
    return {};
  }

  /// Sums and products only grow, so where they saturate makes no difference,
  /// and this equals `costOf` although it groups the terms otherwise.
  int64_t costOf(const FlatRules::CostFormula &formula, int64_t outputs,
                 int64_t inputs) const {
    using enum CostTerm;
    auto weighed = [&](CostTerm term, int64_t value) {
      return saturatingMul(formula.weights[size_t(term)], value);
    };
    int64_t tiles =
        saturatingMul(formula.m.ceilOf(size.m) * formula.n.ceilOf(size.n),
                      saturatingMul(size.batch, formula.workGroups));
    int64_t waves = formula.slots.ceilOf(tiles),
            steps = formula.k.ceilOf(size.k);
    int64_t perStep = saturatingAdd(
        saturatingAdd(weighed(WaveSteps, waves), weighed(TileSteps, tiles)),
        weighed(Steps, 1));
    int64_t cost = saturatingMul(perStep, steps);
    for (int64_t part :
         {weighed(Fixed, 1), weighed(Waves, waves), weighed(Tiles, tiles),
          weighed(Outputs, outputs), weighed(Inputs, inputs)})
      cost = saturatingAdd(cost, part);
    return cost;
  }

  SolutionId
  cheapestOf(std::span<const FlatRules::CostFormula> formulas) const {
    int64_t outputs = saturatingMul(size.m * size.n, size.batch);
    int64_t inputs = saturatingMul((size.m + size.n) * size.k, size.batch);
    auto search = [&](auto admits) {
      SolutionId best = kNoSolution;
      uint64_t least = UINT64_MAX;
      for (const FlatRules::CostFormula &formula : formulas) {
        uint64_t cost = admits(formula.solution)
                            ? costOf(formula, outputs, inputs)
                            : UINT64_MAX;
        best = cost < least ? formula.solution : best;
        least = std::min(cost, least);
      }
      return best;
    };
    // The cheapest of all is usually legal, which spares testing the others.
    SolutionId best = search([](SolutionId) { return true; });
    return best == kNoSolution || isLegal(best)
               ? best
               : search([this](SolutionId id) { return isLegal(id); });
  }

  const FlatRules &flat;
  const Size &size;
  std::array<int64_t, 4> extents;
};

} // namespace

Evaluator::Evaluator(const Library &library)
    : flat(std::make_shared<FlatRules>(library)) {}

Evaluator::Decision Evaluator::decide(const Size &size) const {
  return size.inDomain() ? FlatRun(*flat, size).decide() : Decision();
}

} // namespace gemm
