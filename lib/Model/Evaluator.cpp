// Runs flat rules.

#include "gemm/Model/Evaluator.h"

#include "Cluster.h"
#include "FlatRules.h"
#include "NearestSearch.h"

#include <algorithm>

namespace gemm {
namespace {

/// Ranking is a parameter of the type so that a plain choice pays nothing for
/// it.
template <bool Ranks>
class FlatRun {
public:
  FlatRun(const FlatRules &flat, const Size &size) : flat(flat), size(size) {
    for (Dim dim : kDims)
      values[size_t(dim)] = size[dim];
    for (size_t id = kDims.size(); id < flat.valuesAhead; ++id)
      values[id] = apply(flat.operations[id], [&](FlatRules::ValueId operand) {
        return values[operand];
      });
  }

  Evaluator::Decision decide() const {
    for (FlatRules::StepId at = flat.start;;) {
      const Step &step = followTests(at);
      Evaluator::Decision decision = consult(step);
      if (decision.solution == kNoSolution
              ? step.kind == Step::Kind::Answer
              : !Ranks || isLegal(decision.solution))
        return decision;
      at = step.next[0];
    }
  }

  /// From now on, `earlier` count as illegal.
  void passOver(std::span<const Evaluator::Decision> earlier) {
    passedOver = earlier;
  }

private:
  using Step = FlatRules::Step;

  static int64_t apply(const FlatRules::Operation &operation, auto valueOf) {
    if (operation.kind == Expr::Kind::Constant)
      return operation.constant;
    return Expr::apply(operation.kind, valueOf(operation.lhs),
                       operation.rhs ? valueOf(*operation.rhs)
                                     : operation.constant);
  }

  int64_t compute(FlatRules::ValueId id) const {
    return apply(flat.operations[id],
                 [&](FlatRules::ValueId operand) { return valueOf(operand); });
  }

  int64_t valueOf(FlatRules::ValueId id) const {
    return id < flat.valuesAhead ? values[id] : compute(id);
  }

  int64_t valueOf(FlatRules::ScaledValue scaled) const {
    return saturatingMul(valueOf(scaled.value), scaled.factor);
  }

  /// The first step from `at` that is not a test.
  const Step &followTests(FlatRules::StepId start) const {
    const Step *steps = flat.steps.data(), *step = steps + start;
    while (true) {
      int64_t value = 0;
      if (step->kind == Step::Kind::QuickTest)
        value = values[step->lhs.value];
      else if (step->kind == Step::Kind::Test)
        value = valueOf(step->lhs) - valueOf(step->rhs);
      else
        return *step;
      bool holds = uint64_t(value) - uint64_t(step->least) <= step->width;
      step = steps + step->next[holds];
    }
  }

  bool isLegal(SolutionId solution) const {
    if (Ranks && std::ranges::count(passedOver, solution,
                                    &Evaluator::Decision::solution))
      return false;
    return followTests(flat.legality[solution]).operand != kNoSolution;
  }

  Evaluator::Decision consult(const Step &step) const {
    if (step.kind == Step::Kind::Answer)
      return {step.operand};
    if (step.kind == Step::Kind::Cheapest)
      return {cheapestOf(flat.costTables[step.operand])};
    if (step.kind == Step::Kind::Exact) {
      const auto &[table, filter] = flat.exactTables[step.operand];
      return filter.mayHold(size) ? search(*table) : Evaluator::Decision();
    }
    const auto &[table, filter] = flat.nearestTables[step.operand];
    return !filter || filter->mayHold(size) ? search(*table)
                                            : Evaluator::Decision();
  }

  Evaluator::Decision search(const Exact &table) const {
    auto entry =
        std::ranges::lower_bound(table.entries, size, {}, &Exact::Entry::size);
    if (entry == table.entries.end() || entry->size != size)
      return {};
    return {entry->solution, &entry->size};
  }

  Evaluator::Decision search(const Nearest &table) const {
    const Nearest::Row *row = searchNearest(
        table, size, [this](SolutionId id) { return isLegal(id); });
    if (!row)
      return {};
    return {row->solution, &row->size};
  }

  /// Equals `costOf`, for a size within the table's `mostBlocks`.
  int64_t quickCostOf(const FlatRules::CostFormula &formula) const {
    using enum CostTerm;
    auto weight = [&](CostTerm term) { return formula.weights[size_t(term)]; };
    auto [m, n, k, batch] = size;
    int64_t tiles = formula.m.ceilOf(m) * formula.n.ceilOf(n) *
                    (batch * formula.workGroups);
    int64_t waves = formula.slots.ceilOf(tiles), steps = formula.k.ceilOf(k);
    return weight(Fixed) + weight(Steps) * steps +
           (weight(Tiles) + weight(TileSteps) * steps) * tiles +
           (weight(Waves) + weight(WaveSteps) * steps) * waves +
           weight(Outputs) * (m * n * batch) +
           weight(Inputs) * ((m + n) * k * batch);
  }

  /// `costAt` gives a formula's cost by its position, or -1 to rule it out.
  static SolutionId leastOf(const FlatRules::CostTable &table, auto costAt) {
    SolutionId best = kNoSolution;
    uint64_t least = UINT64_MAX;
    for (size_t index = 0; index < table.formulas.size(); ++index) {
      auto cost = uint64_t(costAt(index));
      // No predictor can foresee the winner, so this must not be a branch.
      SolutionId wins = -SolutionId(cost < least);
      best = (table.formulas[index].solution & wins) | (best & ~wins);
      least = std::min(cost, least);
    }
    return best;
  }

  SolutionId cheapestOf(const FlatRules::CostTable &table) const {
    int64_t blocks = size.batch;
    for (Dim dim : kMatrixDims)
      blocks = saturatingMul(blocks, size[dim] / kCostBlock.m + 1);
    bool isQuick = blocks <= table.mostBlocks;
    if (isQuick) {
      // The cheapest of all is usually legal, which spares testing the others.
      SolutionId best = leastOf(table, [&](size_t index) {
        return quickCostOf(table.formulas[index]);
      });
      if (best == kNoSolution || isLegal(best))
        return best;
    }
    return leastOf(table, [&](size_t index) -> int64_t {
      if (!isLegal(table.formulas[index].solution))
        return -1;
      return isQuick ? quickCostOf(table.formulas[index])
                     : table.exactCosts[index].evaluate(size);
    });
  }

  const FlatRules &flat;
  const Size &size;
  std::span<const Evaluator::Decision> passedOver;
  std::array<int64_t, FlatRules::kMostValuesAhead> values;
};

} // namespace

Evaluator::Evaluator(const Library &library)
    : flat(std::make_shared<FlatRules>(library)) {}

Evaluator::Decision Evaluator::decide(const Size &size) const {
  return size.inDomain() ? FlatRun<false>(*flat, size).decide() : Decision();
}

std::vector<Evaluator::Decision> Evaluator::rank(const Size &size,
                                                 size_t count) const {
  std::vector<Decision> answers;
  if (!size.inDomain())
    return answers;
  for (FlatRun<true> run(*flat, size); answers.size() < count;
       run.passOver(answers)) {
    Decision next = run.decide();
    if (next.solution == kNoSolution)
      break;
    answers.push_back(next);
  }
  return answers;
}

} // namespace gemm
