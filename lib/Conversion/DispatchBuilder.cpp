#include "DispatchBuilder.h"

#include "gemm/Selection/Region.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace arith = mlir::arith;
namespace scf = mlir::scf;

namespace gemm {

mlir::Value DispatchBuilder::constant(int64_t value) {
  return arith::ConstantIntOp::create(builder, location, value, 64);
}

mlir::Value DispatchBuilder::answer(SolutionId solution) {
  return arith::ConstantIntOp::create(builder, location, solution, 32);
}

mlir::Value DispatchBuilder::compare(mlir::Value lhs, Relation relation,
                                     mlir::Value rhs) {
  using enum arith::CmpIPredicate;
  return arith::CmpIOp::create(
      builder, location,
      std::array{slt, sle, eq, ne, sge, sgt}[size_t(relation)], lhs, rhs);
}

mlir::Value DispatchBuilder::choose(mlir::Value condition, mlir::Value ifTrue,
                                    mlir::Value ifFalse) {
  return arith::SelectOp::create(builder, location, condition, ifTrue, ifFalse);
}

mlir::Value DispatchBuilder::branch(mlir::Value condition, Branch ifTrue,
                                    Branch ifFalse) {
  auto op = scf::IfOp::create(builder, location, builder.getI32Type(),
                              condition, /*withElseRegion=*/true);
  mlir::OpBuilder::InsertionGuard restore(builder);
  builder.setInsertionPointToStart(op.thenBlock());
  scf::YieldOp::create(builder, location, ifTrue());
  builder.setInsertionPointToStart(op.elseBlock());
  scf::YieldOp::create(builder, location, ifFalse());
  return op.getResult(0);
}

mlir::Value DispatchBuilder::lower(const Expr &expr) {
  using enum Expr::Kind;
  if (expr.isConstant())
    return constant(expr.constant());
  if (expr.kind() == Dim)
    return extents[size_t(expr.dim())];

  // Operands are below 2^63, so an unsigned sum never wraps.
  mlir::Value lhs = lower(expr.lhs()), rhs = lower(expr.rhs());
  bool maySaturate = Box().rangeOf(expr).most == kSaturated;
  auto saturate = [&](mlir::Value value) -> mlir::Value {
    return maySaturate ? arith::MinUIOp::create(builder, location, value,
                                                constant(kSaturated))
                       : value;
  };
  switch (expr.kind()) {
  case Add:
    return saturate(arith::AddIOp::create(builder, location, lhs, rhs));
  case Mul: {
    if (!maySaturate)
      return arith::MulIOp::create(builder, location, lhs, rhs);
    auto product = arith::MulUIExtendedOp::create(builder, location, lhs, rhs);
    mlir::Value fits = compare(product.getHigh(), Relation::Equal, constant(0));
    mlir::Value low = saturate(product.getLow());
    return choose(fits, low, constant(kSaturated));
  }
  case CeilDiv:
    lhs = arith::AddIOp::create(builder, location, lhs,
                                constant(expr.rhs().constant() - 1));
    [[fallthrough]];
  case Div:
    return arith::DivUIOp::create(builder, location, lhs, rhs);
  case Mod:
    return arith::RemUIOp::create(builder, location, lhs, rhs);
  case Min:
    return arith::MinUIOp::create(builder, location, lhs, rhs);
  case Max:
    return arith::MaxUIOp::create(builder, location, lhs, rhs);
  case Constant:
  case Dim:
    break;
  }
  llvm_unreachable("leaves were handled above");
}

mlir::Value DispatchBuilder::lower(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare) {
    mlir::Value lhs = lower(constraint.lhs());
    return compare(lhs, constraint.relation(), lower(constraint.rhs()));
  }
  if (constraint.terms().empty())
    return arith::ConstantIntOp::create(builder, location,
                                        constraint.isAlways(), 1);
  mlir::Value result = lower(constraint.terms().front());
  for (const Constraint &term : llvm::drop_begin(constraint.terms())) {
    if (constraint.kind() == Constraint::Kind::All)
      result = arith::AndIOp::create(builder, location, result, lower(term));
    else
      result = arith::OrIOp::create(builder, location, result, lower(term));
  }
  return result;
}

mlir::Value DispatchBuilder::lowerSelector(const Rules &rules) {
  std::vector<Constraint> inDomain;
  for (Dim dim : kDims) {
    inDomain.push_back(Constraint::compare(dim, Relation::GreaterEqual, 1));
    inDomain.push_back(
        Constraint::compare(dim, Relation::LessEqual, kMaxExtent));
  }
  return branch(
      lower(Constraint::all(inDomain)), [&] { return lower(rules); },
      [&] { return answer(kNoSolution); });
}

mlir::Value DispatchBuilder::lower(const Rules &rules) {
  // Later rules become siblings, not else-branches, so depth stays bounded.
  mlir::Value result;
  for (const Rule &rule : rules) {
    auto lowerRule = [&] {
      return rule.visit([&](const auto &form) { return lower(form); });
    };
    result = !result ? lowerRule()
                     : branch(compare(result, Relation::Less, answer(0)),
                              lowerRule, [&] { return result; });
  }
  return result ? result : answer(kNoSolution);
}

mlir::Value DispatchBuilder::lower(const Pick &pick) {
  mlir::Value chosen = answer(pick.solution);
  if (!pick.ifLegal)
    return chosen;
  mlir::Value isLegal = lower(solutions[pick.solution].requirement);
  return choose(isLegal, chosen, answer(kNoSolution));
}

mlir::Value DispatchBuilder::lower(const Cheapest &cheapest) {
  mlir::Value best = answer(kNoSolution), least = constant(kSaturated);
  // Going backwards with <= lets the first candidate win a tie, even at the
  // greatest cost.
  for (const Candidate &candidate : llvm::reverse(cheapest.candidates)) {
    const Solution &solution = solutions[candidate.solution];
    mlir::Value cost = lower(costOf(candidate, solution.tiling));
    mlir::Value wins = compare(cost, Relation::LessEqual, least);
    if (!solution.requirement.isAlways())
      wins = arith::AndIOp::create(builder, location, wins,
                                   lower(solution.requirement));
    best = choose(wins, answer(candidate.solution), best);
    least = choose(wins, cost, least);
  }
  return best;
}

mlir::Value DispatchBuilder::lower(const When &when) {
  return branch(
      lower(when.condition), [&] { return lower(when.body); },
      [&] { return answer(kNoSolution); });
}

mlir::Value DispatchBuilder::lower(const Range &range) {
  return search(lower(range.subject), range.bounds, range.cases);
}

mlir::Value DispatchBuilder::search(mlir::Value subject,
                                    std::span<const int64_t> bounds,
                                    std::span<const Rules> cases) {
  if (bounds.empty())
    return lower(cases.front());
  size_t middle = bounds.size() / 2;
  return branch(
      compare(subject, Relation::LessEqual, constant(bounds[middle])),
      [&] {
        return search(subject, bounds.first(middle), cases.first(middle + 1));
      },
      [&] {
        return search(subject, bounds.subspan(middle + 1),
                      cases.subspan(middle + 1));
      });
}

mlir::Value DispatchBuilder::search(std::span<const Exact::Entry> entries) {
  if (entries.empty())
    return answer(kNoSolution);
  const Size &first = entries.front().size;
  if (entries.size() == 1) {
    std::vector<Constraint> same;
    same.reserve(kDims.size());
    for (Dim dim : kDims)
      same.push_back(Constraint::compare(dim, Relation::Equal, first[dim]));
    mlir::Value isHit = lower(Constraint::all(same)),
                chosen = answer(entries.front().solution);
    return choose(isHit, chosen, answer(kNoSolution));
  }
  // The entries are sorted, so they ascend in the first extent that varies.
  const Size &last = entries.back().size;
  Dim dim = *llvm::find_if(kDims, [&](Dim candidate) {
    return first[candidate] != last[candidate];
  });
  int64_t bound =
      std::min(entries[(entries.size() - 1) / 2].size[dim], last[dim] - 1);
  size_t below = llvm::count_if(entries, [&](const Exact::Entry &entry) {
    return entry.size[dim] <= bound;
  });
  return branch(
      compare(extents[size_t(dim)], Relation::LessEqual, constant(bound)),
      [&] { return search(entries.first(below)); },
      [&] { return search(entries.subspan(below)); });
}

} // namespace gemm
