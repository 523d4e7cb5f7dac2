// Finds a size that meets a list of constraints, or proves there is none.

// Products of extents put the question outside Presburger arithmetic, but the
// domain is finite and expressions are nearly monotone. So the search is branch
// and bound: try a box's least corner; if that breaks a constraint, branch on
// its alternatives or halve the box; drop a box once intervals refute it.

#include "ProofBudget.h"
#include "gemm/Selection/Region.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gemm {
namespace {

/// Whether `expr` is made of sums and products of `dim` and of what is constant
/// in `box`.
bool isPolynomialIn(gemm::Dim dim, const Expr &expr, const Box &box) {
  using enum Expr::Kind;
  if (expr.kind() == Add || expr.kind() == Mul)
    return isPolynomialIn(dim, expr.lhs(), box) &&
           isPolynomialIn(dim, expr.rhs(), box);
  auto [least, most] = box.rangeOf(expr);
  return least == most || (expr.kind() == Dim && expr.dim() == dim);
}

/// States that `lhs - rhs` lies in `allowed`. Comparisons of the same two sides
/// share a gap, so that a guard and its negation clash without a search.
struct Gap {
  Expr lhs, rhs;
  Interval allowed;

  bool uses(Dim dim) const { return lhs.uses(dim) || rhs.uses(dim); }

  bool holds(const Size &size) const {
    int64_t gap = lhs.evaluate(size) - rhs.evaluate(size);
    return gap >= allowed.least && gap <= allowed.most;
  }

  bool mayHoldIn(const Box &box) const {
    Interval left = box.rangeOf(lhs), right = box.rangeOf(rhs);
    return std::max(left.least - right.most, allowed.least) <=
           std::min(left.most - right.least, allowed.most);
  }

  /// The divisor if this is about a remainder, and otherwise 0.
  int64_t divisor() const {
    return lhs.kind() == Expr::Kind::Mod && rhs.isConstant()
               ? lhs.rhs().constant()
               : 0;
  }

  /// The divisor if, within `box`, this is about a remainder that depends on
  /// nothing but `dim`, and so repeats along it. Otherwise 0.
  int64_t periodIn(Dim dim, const Box &box) const {
    bool repeats = divisor() > 0 && lhs.uses(dim) &&
                   isPolynomialIn(dim, lhs.lhs(), box) &&
                   box.rangeOf(lhs.lhs()).most < kSaturated;
    return repeats ? divisor() : 0;
  }
};

struct Goal {
  Box box;
  std::vector<Gap> gaps;
  /// Disjunctions and inequalities, which are branched on only when broken.
  std::vector<const Constraint *> choices;
  /// How much work `alignCorner` has done.
  int64_t extentsSkipped = 0;

  void require(const Constraint &constraint) {
    if (constraint.kind() == Constraint::Kind::All)
      for (const Constraint &term : constraint.terms())
        require(term);
    else if (constraint.kind() == Constraint::Kind::Any ||
             constraint.relation() == Relation::NotEqual)
      choices.push_back(&constraint);
    else
      require(constraint.lhs(), constraint.relation(), constraint.rhs());
  }

  void require(const Expr &lhs, Relation relation, const Expr &rhs) {
    using enum Relation;
    constexpr std::array kMirrored{Greater,  GreaterEqual, Equal,
                                   NotEqual, LessEqual,    Less};
    if (lhs.isConstant())
      return require(rhs, kMirrored[size_t(relation)], lhs);
    int64_t pivot = rhs.isConstant() ? rhs.constant() : 0;
    Gap gap{lhs, rhs.isConstant() ? Expr(0) : rhs, {-kSaturated, kSaturated}};
    if (relation == Greater && pivot == kSaturated)
      gap.allowed = {1, 0};
    else if (relation != Less && relation != LessEqual)
      gap.allowed.least = pivot + (relation == Greater);
    if (relation != Greater && relation != GreaterEqual)
      gap.allowed.most = pivot - (relation == Less);
    add(std::move(gap));
  }

  void add(Gap gap) {
    auto narrow = [](int64_t &least, int64_t &most, Interval to) {
      least = std::max(least, to.least);
      most = std::min(most, to.most);
    };
    if (gap.lhs.kind() == Expr::Kind::Dim && gap.rhs.isConstant())
      return narrow(box.least[gap.lhs.dim()], box.most[gap.lhs.dim()],
                    gap.allowed);
    for (Gap &known : gaps) {
      if (known.lhs == gap.lhs && known.rhs == gap.rhs)
        return narrow(known.allowed.least, known.allowed.most, gap.allowed);
      if (known.lhs == gap.rhs && known.rhs == gap.lhs)
        return narrow(known.allowed.least, known.allowed.most,
                      {-gap.allowed.most, -gap.allowed.least});
    }
    gaps.push_back(std::move(gap));
  }

  /// Raises the least extent of `dim` until its remainders are as required.
  /// False if a whole period passes first.
  bool alignCorner(Dim dim) {
    constexpr int64_t kLongestPeriod = 1 << 16;
    int64_t period = 1;
    std::vector<const Gap *> remainders;
    for (const Gap &gap : gaps) {
      int64_t divisor = gap.periodIn(dim, box);
      if (divisor && divisor <= kLongestPeriod &&
          std::lcm(period, divisor) <= kLongestPeriod) {
        period = std::lcm(period, divisor);
        remainders.push_back(&gap);
      }
    }
    for (; period > 0 && box.least[dim] <= box.most[dim];
         --period, ++box.least[dim], ++extentsSkipped)
      if (std::ranges::all_of(remainders, [&](const Gap *gap) {
            return gap->holds(box.least);
          }))
        return true;
    return false;
  }

  /// A factor of `divisor` that divides `expr` at every size that meets the
  /// goal.
  int64_t knownFactorOf(const Expr &expr, int64_t divisor) const {
    auto [least, most] = box.rangeOf(expr);
    int64_t factor = least == most ? std::gcd(least, divisor) : 1;
    // Saturation loses every factor.
    if (most < kSaturated && least < most)
      factor = factorFromOperandsOf(expr, divisor);
    for (const Gap &gap : gaps)
      if (gap.divisor() > 0 && gap.allowed.most == 0 && gap.lhs.lhs() == expr)
        factor = std::lcm(factor, std::gcd(gap.divisor(), divisor));
    return factor;
  }

  int64_t factorFromOperandsOf(const Expr &expr, int64_t divisor) const {
    using enum Expr::Kind;
    if (expr.kind() == Dim)
      return 1;
    if (expr.kind() == Div || expr.kind() == CeilDiv) {
      int64_t by = expr.rhs().constant(), wanted = saturatingMul(divisor, by);
      int64_t factor =
          wanted < kSaturated ? knownFactorOf(expr.lhs(), wanted) : 1;
      return factor % by == 0 ? factor / by : 1;
    }
    int64_t left = knownFactorOf(expr.lhs(), divisor);
    if (expr.kind() == Mul)
      return left * knownFactorOf(expr.rhs(), divisor / left);
    // A sum, a remainder, a minimum or a maximum keeps what both sides share.
    return knownFactorOf(expr.rhs(), left);
  }

  /// Whether `gap` wants a remainder that the other gaps prove to be 0.
  bool isRefutedByFactors(const Gap &gap) const {
    return gap.divisor() > 0 && gap.allowed.least > 0 && gap.lhs.depth() > 2 &&
           knownFactorOf(gap.lhs.lhs(), gap.divisor()) == gap.divisor();
  }

  bool mayBeMet() {
    auto possible = [&](const Gap &gap) {
      return gap.mayHoldIn(box) && !isRefutedByFactors(gap);
    };
    return !box.empty() && std::ranges::all_of(gaps, possible) &&
           std::ranges::all_of(kDims,
                               [&](Dim dim) { return alignCorner(dim); }) &&
           std::ranges::all_of(gaps, possible);
  }
};

class Search {
public:
  explicit Search(const std::function<bool(const Size &)> &excluded)
      : excluded(excluded) {}

  Witness run(Goal goal) {
    pending.push_back(std::move(goal));
    while (!pending.empty()) {
      if (halvings > kMostHalvings || branches > kMostBranches ||
          (isHard() && ProofBudget::isSpent()))
        return {std::nullopt, /*gaveUp=*/true};
      Goal next = std::move(pending.back());
      pending.pop_back();
      bool isOpen = next.mayBeMet();
      countSteps(1 + std::exchange(next.extentsSkipped, 0) / kSkipsPerStep);
      if (isOpen && cornerMeets(next))
        return {next.box.least};
    }
    return {};
  }

private:
  static constexpr int64_t kMostHalvings = 50'000, kMostBranches = 1'000'000;
  static constexpr int64_t kSkipsPerStep = 16;

  bool isHard() const { return steps > ProofBudget::kFreeStepsPerQuestion; }

  void countSteps(int64_t count) {
    steps += count;
    if (isHard())
      ProofBudget::charge(count);
  }

  /// When the answer is no, queues the smaller goals that `goal` comes to.
  bool cornerMeets(Goal &goal) {
    const Size &corner = goal.box.least;
    auto choice =
        std::ranges::find_if(goal.choices, [&](const Constraint *open) {
          return !open->holds(corner);
        });
    if (choice != goal.choices.end()) {
      const Constraint *broken = *choice;
      goal.choices.erase(choice);
      branch(goal, *broken);
      return false;
    }
    auto gap = std::ranges::find_if(
        goal.gaps, [&](const Gap &known) { return !known.holds(corner); });
    if (gap != goal.gaps.end()) {
      ++halvings;
      halve(goal, &*gap);
      return false;
    }
    if (!excluded || !excluded(corner))
      return true;
    ++branches;
    halve(goal, nullptr);
    return false;
  }

  void branch(const Goal &goal, const Constraint &choice) {
    ++branches;
    if (choice.kind() == Constraint::Kind::Compare)
      for (Relation side : {Relation::Greater, Relation::Less})
        pending.emplace_back(goal).require(choice.lhs(), side, choice.rhs());
    for (auto term = choice.terms().rbegin(); term != choice.terms().rend();
         ++term)
      pending.emplace_back(goal).require(*term);
  }

  /// Cuts the widest dimension that `broken` uses, or the widest of all.
  void halve(const Goal &goal, const Gap *broken) {
    const Box &box = goal.box;
    auto width = [&](Dim dim) {
      return broken && !broken->uses(dim)
                 ? 1
                 : double(box.most[dim]) / double(box.least[dim]);
    };
    Dim dim = std::ranges::max(kDims, {}, width);
    if (width(dim) == 1)
      return;
    auto middle =
        int64_t(std::sqrt(double(box.least[dim]) * double(box.most[dim])));
    middle = std::clamp(middle, box.least[dim], box.most[dim] - 1);
    pending.emplace_back(goal).box.least[dim] = middle + 1;
    pending.emplace_back(goal).box.most[dim] = middle;
  }

  const std::function<bool(const Size &)> &excluded;
  std::vector<Goal> pending;
  int64_t halvings = 0, branches = 0, steps = 0;
};

} // namespace

Witness
SizeRegion::findSize(const std::function<bool(const Size &)> &excluded) const {
  Goal goal{bounds};
  for (const Constraint &fact : facts)
    goal.require(fact);
  return Search(excluded).run(std::move(goal));
}

} // namespace gemm
