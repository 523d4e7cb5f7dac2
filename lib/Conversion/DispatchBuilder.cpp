#include "DispatchBuilder.h"

#include "gemm/Model/Box.h"

namespace arith = mlir::arith;

namespace gemm {

static Scalar compare(Scalar lhs, Relation relation, Scalar rhs) {
  using enum arith::CmpIPredicate;
  return lhs.compare(std::array{slt, sle, eq, ne, sge, sgt}[size_t(relation)],
                     {}, rhs);
}

Scalar DispatchBuilder::answer(SolutionId solution) {
  return {&builder, arith::ConstantIntOp::create(builder, solution, 32)};
}

mlir::Value DispatchBuilder::branch(Scalar condition, Branch ifTrue,
                                    Branch ifFalse) {
  return buildIf(condition, ifTrue, ifFalse).front();
}

Scalar DispatchBuilder::lower(const Expr &expr) {
  using enum Expr::Kind;
  if (expr.isConstant())
    return constant(expr.constant());
  if (expr.kind() == Dim)
    return extent(expr.dim());

  Scalar lhs = lower(expr.lhs()), rhs = lower(expr.rhs());
  bool maySaturate = Box().rangeOf(expr).most == kSaturated;
  switch (expr.kind()) {
  case Add:
    return maySaturate ? lhs.saturatingAdd(rhs) : lhs + rhs;
  case Mul:
    return maySaturate ? lhs.saturatingMul(rhs) : lhs * rhs;
  case CeilDiv:
    return (lhs + constant(expr.rhs().constant() - 1)) / rhs;
  case Div:
    return lhs / rhs;
  case Mod:
    return lhs.apply<arith::RemUIOp>(rhs);
  case Min:
    return lhs.min(rhs);
  case Max:
    return lhs.max(rhs);
  case Constant:
  case Dim:
    break;
  }
  llvm_unreachable("leaves were handled above");
}

Scalar DispatchBuilder::lower(const Constraint &constraint) {
  if (constraint.kind() == Constraint::Kind::Compare) {
    Scalar lhs = lower(constraint.lhs());
    return compare(lhs, constraint.relation(), lower(constraint.rhs()));
  }
  if (constraint.terms().empty())
    return {&builder,
            arith::ConstantIntOp::create(builder, constraint.isAlways(), 1)};
  Scalar result = lower(constraint.terms().front());
  for (const Constraint &term : llvm::drop_begin(constraint.terms()))
    result = constraint.kind() == Constraint::Kind::All ? result & lower(term)
                                                        : result | lower(term);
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
      [&] { return answer(kNoSolution).value; });
}

mlir::Value DispatchBuilder::lower(const Rules &rules) {
  // Later rules become siblings, not else-branches, so depth stays bounded.
  mlir::Value result;
  for (const Rule &rule : rules) {
    auto lowerRule = [&] {
      return rule.visit([&](const auto &form) { return lower(form); });
    };
    result = !result ? lowerRule()
                     : branch(Scalar{&builder, result} < answer(0), lowerRule,
                              [&] { return result; });
  }
  return result ? result : answer(kNoSolution).value;
}

mlir::Value DispatchBuilder::lower(const Pick &pick) {
  Scalar chosen = answer(pick.solution);
  if (!pick.ifLegal)
    return chosen.value;
  Scalar isLegal = lower(solutions[pick.solution].requirement);
  return isLegal.select(chosen, answer(kNoSolution)).value;
}

mlir::Value DispatchBuilder::lower(const Cheapest &cheapest) {
  if (cheapest.candidates.empty())
    return answer(kNoSolution).value;
  std::map<std::string, mlir::Value> tests;
  llvm::SmallVector<mlir::Value> isLegal;
  for (const Candidate &candidate : cheapest.candidates) {
    const Constraint &requirement = solutions[candidate.solution].requirement;
    mlir::Value &test = tests[requirement.str()];
    if (!test && !requirement.isAlways())
      test = lower(requirement).value;
    isLegal.push_back(test);
  }
  return cheapestSearch.build(builder, cheapest.candidates, isLegal);
}

mlir::Value DispatchBuilder::lower(const When &when) {
  return branch(
      lower(when.condition), [&] { return lower(when.body); },
      [&] { return answer(kNoSolution).value; });
}

mlir::Value DispatchBuilder::lower(const Range &range) {
  return search(lower(range.subject), range.bounds, range.cases);
}

mlir::Value DispatchBuilder::search(Scalar subject,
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

/// A Bloom filter of a few words, so that it needs no table in memory. Most
/// sizes have no entry, and it spares them a search that the processor cannot
/// predict.
Scalar DispatchBuilder::mayHaveEntry(const Exact &exact) {
  constexpr int kBitsOfIndex = 6;
  const int words = exact.entries.size() <= 40 ? 4 : 8;
  constexpr std::array<uint64_t, kDims.size()> kMultipliers{
      0x9e3779b97f4a7c15, 0xc2b2ae3d27d4eb4f, 0x165667b19e3779f9, 1};
  Scalar hash = constant(0), verdict = constant(1);
  for (auto [dim, multiplier] : llvm::zip_equal(kDims, kMultipliers))
    hash = hash + extent(dim) * constant(int64_t(multiplier));
  for (int word = 1; word <= words; ++word) {
    int shift = 64 - word * kBitsOfIndex;
    uint64_t bits = 0;
    for (const Exact::Entry &entry : exact.entries) {
      uint64_t own = 0;
      for (auto [dim, multiplier] : llvm::zip_equal(kDims, kMultipliers))
        own += uint64_t(entry.size[dim]) * multiplier;
      bits |= uint64_t{1} << (own >> shift & 63);
    }
    Scalar index = hash >> constant(shift);
    index = index & constant(63);
    verdict = verdict & (constant(int64_t(bits)) >> index);
  }
  return verdict.equals(constant(1));
}

mlir::Value DispatchBuilder::lower(const Exact &exact) {
  // A shorter search is quick, and a longer list would fill the filter.
  constexpr size_t kFewestToFilter = 8, kMostToFilter = 160;
  size_t count = exact.entries.size();
  if (count < kFewestToFilter || count > kMostToFilter)
    return search(exact.entries);
  return branch(
      mayHaveEntry(exact), [&] { return search(exact.entries); },
      [&] { return answer(kNoSolution).value; });
}

mlir::Value DispatchBuilder::search(std::span<const Exact::Entry> entries) {
  if (entries.empty())
    return answer(kNoSolution).value;
  const Size &first = entries.front().size;
  if (entries.size() == 1) {
    std::vector<Constraint> same;
    same.reserve(kDims.size());
    for (Dim dim : kDims)
      same.push_back(Constraint::compare(dim, Relation::Equal, first[dim]));
    Scalar isHit = lower(Constraint::all(same)),
           chosen = answer(entries.front().solution);
    return isHit.select(chosen, answer(kNoSolution)).value;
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
      compare(extent(dim), Relation::LessEqual, constant(bound)),
      [&] { return search(entries.first(below)); },
      [&] { return search(entries.subspan(below)); });
}

} // namespace gemm
