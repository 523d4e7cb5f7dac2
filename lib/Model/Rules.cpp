#include "gemm/Model/Rules.h"

#include <algorithm>

namespace gemm {

SolutionId Exact::find(const Size &size) const {
  auto entry = std::ranges::lower_bound(entries, size, {}, &Entry::size);
  return entry != entries.end() && entry->size == size ? entry->solution
                                                       : kNoSolution;
}

bool When::operator==(const When &) const = default;
bool Range::operator==(const Range &) const = default;

size_t Range::caseOf(int64_t value) const {
  return std::ranges::lower_bound(bounds, value) - bounds.begin();
}

Constraint Range::conditionOf(size_t index) const {
  std::vector<Constraint> sides;
  if (index > 0)
    sides.push_back(
        Constraint::compare(subject, Relation::Greater, bounds[index - 1]));
  if (index < bounds.size())
    sides.push_back(
        Constraint::compare(subject, Relation::LessEqual, bounds[index]));
  return Constraint::all(std::move(sides));
}

std::span<Rules> Rule::children() {
  using Lists = std::span<Rules>;
  return update(
      [](Range &range) { return Lists(range.cases); },
      [](When &when) { return Lists(&when.body, 1); },
      [](AnyOf<Pick, Exact, Cheapest, Nearest> auto &) { return Lists(); });
}

Constraint Rule::conditionOfChild(size_t index) const {
  return visit([&](const Range &range) { return range.conditionOf(index); },
               [](const When &when) { return when.condition; },
               [](const AnyOf<Pick, Exact, Cheapest, Nearest> auto &) {
                 return Constraint::never();
               });
}

std::span<const Rules> Rule::children() const {
  return const_cast<Rule *>(this)->children();
}

void walk(const Rules &rules, const std::function<void(const Rule &)> &visit) {
  for (const Rule &rule : rules) {
    visit(rule);
    for (const Rules &child : rule.children())
      walk(child, visit);
  }
}

/// The parts of a rule that each name a solution.
static auto &itemsOf(Exact &exact) { return exact.entries; }
static auto &itemsOf(Cheapest &cheapest) { return cheapest.candidates; }
static auto &itemsOf(Nearest &nearest) { return nearest.rows; }

std::vector<SolutionId> solutionsNamedBy(const Rule &rule) {
  std::vector<SolutionId> named;
  const_cast<Rule &>(rule).update(
      [&](Pick &pick) { named.push_back(pick.solution); },
      [&](AnyOf<Exact, Cheapest, Nearest> auto &search) {
        for (const auto &item : itemsOf(search))
          named.push_back(item.solution);
      },
      [](AnyOf<When, Range> auto &) {});
  return named;
}

std::vector<Size> listedSizes(const Rules &rules) {
  std::vector<Size> sizes;
  auto add = [&](const auto &items) {
    for (const auto &item : items)
      sizes.push_back(item.size);
  };
  walk(rules, [&](const Rule &rule) {
    rule.visit([&](const Exact &exact) { add(exact.entries); },
               [&](const Nearest &nearest) { add(nearest.rows); },
               [](const AnyOf<Pick, Cheapest, When, Range> auto &) {});
  });
  return sizes;
}

std::vector<SolutionId> referencedSolutions(const Rules &rules) {
  std::vector<SolutionId> all;
  walk(rules, [&](const Rule &rule) {
    std::ranges::copy(solutionsNamedBy(rule), std::back_inserter(all));
  });
  std::ranges::sort(all);
  all.erase(std::unique(all.begin(), all.end()), all.end());
  return all;
}

void renumberSolutions(Rules &rules, std::span<const SolutionId> newIds) {
  Rules kept;
  for (Rule &rule : rules) {
    auto isGone = [](const auto &item) { return item.solution == kNoSolution; };
    bool emptied = rule.update(
        [&](Pick &pick) {
          pick.solution = newIds[pick.solution];
          return isGone(pick);
        },
        [&](AnyOf<Exact, Cheapest, Nearest> auto &search) {
          auto &items = itemsOf(search);
          for (auto &item : items)
            item.solution = newIds[item.solution];
          return std::erase_if(items, isGone) > 0 && items.empty();
        },
        [](AnyOf<When, Range> auto &) { return false; });
    for (Rules &child : rule.children())
      renumberSolutions(child, newIds);
    if (!emptied)
      kept.push_back(std::move(rule));
  }
  rules = std::move(kept);
}

static int64_t countLeaves(const Rules &rules) {
  int64_t below = 0;
  bool chooses = false;
  for (const Rule &rule : rules) {
    chooses |= rule.visit(
        [](const AnyOf<Pick, Cheapest> auto &) { return true; },
        [](const AnyOf<Exact, Nearest, When, Range> auto &) { return false; });
    for (const Rules &child : rule.children())
      below += countLeaves(child);
  }
  return below ? below : chooses;
}

RuleCounts countRules(const Rules &rules) {
  RuleCounts counts;
  counts.leaves = countLeaves(rules);
  walk(rules, [&](const Rule &rule) {
    int64_t &count =
        rule.getIf<Cheapest>() ? counts.candidates : counts.exactEntries;
    if (!rule.getIf<Pick>())
      count += std::ssize(solutionsNamedBy(rule));
  });
  return counts;
}

} // namespace gemm
