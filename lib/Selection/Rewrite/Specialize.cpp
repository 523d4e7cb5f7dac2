#include "gemm/Selection/Specialize.h"

#include "NarrowNearest.h"
#include "Selection/Prove/ProofBudget.h"
#include "Sweep.h"
#include "gemm/Selection/Guards.h"
#include "gemm/Selection/Simplify.h"

#include <algorithm>

namespace gemm {

/// More thresholds than this are no simpler than the rules that they replace.
static constexpr size_t kMostRuns = 32;

template <typename Predicate>
static std::vector<Dim> dimsWhere(Predicate predicate) {
  std::vector<Dim> dims;
  std::ranges::copy_if(kDims, std::back_inserter(dims), predicate);
  return dims;
}

template <typename Formula>
static Formula withKnownExtents(Formula formula, const Box &box) {
  for (Dim dim : kDims)
    if (box.least[dim] == box.most[dim])
      formula = formula.substitute(dim, box.least[dim]);
  return formula;
}

static bool neverFalls(const Expr &expr) {
  return expr.depth() == 1 ||
         (expr.kind() != Expr::Kind::Mod && neverFalls(expr.lhs()) &&
          neverFalls(expr.rhs()));
}

/// Restates a range over, say, `32 * ceildiv(n, 128)` as one over `n`.
static void solveForExtent(Range &range) {
  std::vector<Dim> used =
      dimsWhere([&](Dim dim) { return range.subject.uses(dim); });
  if (used.size() != 1 || !neverFalls(range.subject))
    return;
  Range solved{used.front()};
  for (size_t index = 0; index < range.bounds.size(); ++index) {
    // Finds the largest extent whose subject is within the bound, or 0.
    int64_t low = 0, high = kMaxExtent;
    while (low < high) {
      int64_t middle = high - (high - low) / 2;
      if (range.subject.evaluate({middle, middle, middle, middle}) <=
          range.bounds[index])
        low = middle;
      else
        high = middle - 1;
    }
    if (low > (solved.bounds.empty() ? 0 : solved.bounds.back())) {
      solved.bounds.push_back(low);
      solved.cases.push_back(std::move(range.cases[index]));
    }
  }
  solved.cases.push_back(std::move(range.cases.back()));
  range = std::move(solved);
}

/// Lifts out the cases of inner ranges over the same subject, and joins equal
/// neighbours. Cases that cannot be reached may go.
static void flatten(Range &range) {
  Range flat{range.subject};
  auto append = [&](Rules &rules, int64_t bound) {
    if (!flat.cases.empty() && flat.cases.back() == rules) {
      flat.bounds.back() = bound;
    } else if (flat.bounds.empty() || bound > flat.bounds.back()) {
      flat.cases.push_back(std::move(rules));
      flat.bounds.push_back(bound);
    }
  };
  range.bounds.push_back(kSaturated);
  for (size_t index = 0; index < range.cases.size(); ++index) {
    Rules &rules = range.cases[index];
    Range *inner = rules.size() == 1 ? rules.front().getIf<Range>() : nullptr;
    if (!inner || inner->subject != range.subject) {
      append(rules, range.bounds[index]);
      continue;
    }
    inner->bounds.push_back(kSaturated);
    for (size_t part = 0; part < inner->cases.size(); ++part)
      append(inner->cases[part],
             std::min(inner->bounds[part], range.bounds[index]));
  }
  flat.bounds.pop_back();
  range = std::move(flat);
}

static Rules thresholdsOf(std::span<const Run> runs, Dim dim, void *origin) {
  Range range{dim};
  for (const Run &run : runs) {
    range.cases.push_back(run.answer == kNoSolution
                              ? Rules()
                              : Rules{{Pick{run.answer}, run.origin}});
    if (&run != &runs.back())
      range.bounds.push_back(run.last);
  }
  return runs.empty() ? Rules() : Rules{{std::move(range), origin}};
}

namespace {

struct Specializer {
  std::span<const Solution> solutions;

  Rules specialize(const Rules &original, const SizeRegion &region) const {
    if (ProofBudget::isSpent())
      return original;
    Rules rules = narrowRules(original, solutions, region);
    for (Rule &rule : rules) {
      auto specializeChildren = [&] {
        for (size_t index = 0; index < rule.children().size(); ++index)
          rule.children()[index] =
              specialize(rule.children()[index],
                         region.where(rule.conditionOfChild(index)));
      };
      rule.update(
          [&](When &when) {
            when.condition = withKnownExtents(when.condition, region.box());
            specializeChildren();
          },
          [&](Range &range) {
            range.subject = withKnownExtents(range.subject, region.box());
            solveForExtent(range);
            specializeChildren();
            flatten(range);
          },
          [&](Nearest &table) { dropFarRows(table, solutions, region); },
          [](AnyOf<Pick, Exact, Cheapest> auto &) {});
    }
    collapse(rules, region);
    return simplifyRules(rules, solutions, region);
  }

  /// Puts thresholds in place of the rules that follow the last exact table.
  /// Such tables stay, because they may name solutions trusted nowhere else.
  void collapse(Rules &rules, const SizeRegion &region) const {
    const Box &box = region.box();
    std::vector<Dim> varying =
        dimsWhere([&](Dim dim) { return box.least[dim] < box.most[dim]; });
    auto start = rules.end();
    while (start != rules.begin() && canSweep(start[-1]))
      --start;
    if (varying.size() > 1 || start == rules.end())
      return;
    Dim dim = varying.empty() ? Dim::N : varying.front();
    std::optional<std::vector<Run>> runs =
        sweep({start, rules.end()}, solutions, region, dim);
    if (runs && runs->size() <= kMostRuns) {
      void *origin = start->children().empty() ? nullptr : start->origin;
      rules.erase(start, rules.end());
      std::ranges::move(thresholdsOf(*runs, dim, origin),
                        std::back_inserter(rules));
    } else if (runs) {
      for (Rule &rule : std::span(start, rules.end()))
        if (auto *cheapest = rule.getIf<Cheapest>())
          std::erase_if(cheapest->candidates, [&](const Candidate &candidate) {
            return !std::ranges::count(*runs, candidate.solution, &Run::answer);
          });
    }
  }

  /// A search that is still inside a branch has defeated a sweep already.
  static bool canSweep(const Rule &rule) {
    bool onlyPicks = true;
    for (const Rules &child : rule.children())
      walk(child, [&](const Rule &inner) {
        onlyPicks &= inner.getIf<Pick>() || !inner.children().empty();
      });
    return onlyPicks && !rule.getIf<Exact>();
  }
};

} // namespace

Rules specializeRules(const Rules &rules, std::span<const Solution> solutions,
                      const SizeRegion &region) {
  ProofBudget budget;
  Rules special = Specializer{solutions}.specialize(rules, region);
  // An exact entry for the only size leaves nothing to the rules after it.
  if (region.box().least == region.box().most && !special.empty() &&
      special.front().getIf<Exact>() &&
      special.front().getIf<Exact>()->find(region.box().least) != kNoSolution)
    special.resize(1);
  return special;
}

Rules specializeWithFallback(const Library &library, const SizeRegion &region) {
  Rules special = specializeRules(*library.selector, library.solutions, region);
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  Rules fallback;
  for (SolutionId solution : referencedSolutions(special))
    if (fallback.empty() && !failures[solution] &&
        SizeRegion().implies(library.solutions[solution].requirement))
      fallback.push_back({Pick{solution}});
  addGuards(fallback, library);
  if (special == fallback)
    return special;

  // The fallback must not answer for sizes of the region that had no answer.
  Constraint inside = region.asConstraint();
  return simplifyRules({{When{inside, std::move(special)}},
                        {When{inside.negated(), std::move(fallback)}}},
                       library.solutions);
}

} // namespace gemm
