#include "gemm/Selection/Simplify.h"

#include "gemm/Selection/Check.h"

#include <algorithm>

namespace gemm {
namespace {

/// Each `append` adds to `out` what a rule comes to in `region`: nothing, a
/// smaller rule, or the rules inside it.
struct Simplifier {
  std::span<const Solution> solutions;
  const SizeRegion &region;
  Rules &out;
  void *origin;

  bool mayBeLegal(SolutionId solution) const {
    const Constraint &requirement = solutions[solution].requirement;
    return requirement.isAlways() || !region.where(requirement).isEmpty();
  }

  void inlineRules(Rules rules) const {
    std::ranges::move(rules, std::back_inserter(out));
  }

  void append(Pick pick) const {
    if (pick.ifLegal && !mayBeLegal(pick.solution))
      return;
    if (pick.ifLegal && region.implies(solutions[pick.solution].requirement))
      pick.ifLegal = false;
    out.push_back({pick, origin});
  }

  void append(Exact exact) const {
    std::erase_if(exact.entries, [&](const Exact::Entry &entry) {
      return !region.contains(entry.size);
    });
    if (!exact.entries.empty())
      out.push_back({std::move(exact), origin});
  }

  void append(Cheapest cheapest) const {
    std::erase_if(cheapest.candidates, [&](const Candidate &candidate) {
      return !mayBeLegal(candidate.solution);
    });
    if (cheapest.candidates.size() == 1)
      append(Pick{cheapest.candidates.front().solution, /*ifLegal=*/true});
    else if (!cheapest.candidates.empty())
      out.push_back({std::move(cheapest), origin});
  }

  void append(const Nearest &nearest) const {
    if (!nearest.rows.empty())
      out.push_back({nearest, origin});
  }

  void append(const When &when) const {
    Rules body =
        simplifyRules(when.body, solutions, region.where(when.condition));
    if (region.implies(when.condition))
      inlineRules(std::move(body));
    else if (!body.empty())
      out.push_back({When{when.condition, std::move(body)}, origin});
  }

  void append(const Range &range) const {
    Range reachable{range.subject};
    for (size_t index = 0; index < range.cases.size(); ++index) {
      SizeRegion part = region.where(range.conditionOf(index));
      if (part.isEmpty())
        continue;
      reachable.cases.push_back(
          simplifyRules(range.cases[index], solutions, part));
      if (index < range.bounds.size())
        reachable.bounds.push_back(range.bounds[index]);
    }
    if (std::ranges::all_of(reachable.cases, &Rules::empty))
      return;
    reachable.bounds.resize(reachable.cases.size() - 1);
    if (reachable.bounds.empty())
      inlineRules(std::move(reachable.cases.front()));
    else
      out.push_back({std::move(reachable), origin});
  }
};

} // namespace

Rules simplifyRules(const Rules &rules, std::span<const Solution> solutions,
                    const SizeRegion &region) {
  Rules out;
  SizeRegion remaining = region;
  for (const Rule &rule : rules) {
    if (remaining.isEmpty())
      break;
    rule.visit([&](const auto &form) {
      Simplifier{solutions, remaining, out, rule.origin}.append(form);
    });
    if (&rule != &rules.back())
      remaining = remaining.where(unansweredBy(rule, solutions));
  }
  return out;
}

} // namespace gemm
