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
  if (auto *range = getIf<Range>())
    return range->cases;
  if (auto *when = getIf<When>())
    return {&when->body, 1};
  return {};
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

/// Calls `use` on the rule's entries, candidates or rows, if it has any.
template <typename RuleT, typename Use>
static void withItems(RuleT &rule, Use use) {
  if (auto *exact = rule.template getIf<Exact>())
    use(exact->entries);
  else if (auto *cheapest = rule.template getIf<Cheapest>())
    use(cheapest->candidates);
  else if (auto *nearest = rule.template getIf<Nearest>())
    use(nearest->rows);
}

std::vector<SolutionId> solutionsNamedBy(const Rule &rule) {
  std::vector<SolutionId> named;
  if (const auto *pick = rule.getIf<Pick>())
    named.push_back(pick->solution);
  withItems(rule, [&](const auto &items) {
    for (const auto &item : items)
      named.push_back(item.solution);
  });
  return named;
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
    bool emptied = false;
    if (auto *pick = rule.getIf<Pick>()) {
      pick->solution = newIds[pick->solution];
      emptied = pick->solution == kNoSolution;
    }
    withItems(rule, [&](auto &items) {
      for (auto &item : items)
        item.solution = newIds[item.solution];
      emptied = std::erase_if(items,
                              [](const auto &item) {
                                return item.solution == kNoSolution;
                              }) &&
                items.empty();
    });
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
    chooses |= rule.getIf<Pick>() || rule.getIf<Cheapest>();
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
    withItems(rule, [&](const auto &items) { count += std::ssize(items); });
  });
  return counts;
}

} // namespace gemm
