#include "gemm/Selection/Guards.h"

#include "gemm/Model/SizeIndex.h"
#include "gemm/Selection/Check.h"
#include "gemm/Selection/Region.h"

#include <algorithm>
#include <cmath>

namespace gemm {
namespace {

class GuardBuilder {
public:
  GuardBuilder(const Library &library, SolutionId preferred)
      : library(library), table(library.measurements), preferred(preferred) {}

  /// `isLastResort` says that no later rule sees what `rules` leave unanswered.
  void guard(Rules &rules, SizeRegion region, bool isLastResort) {
    for (size_t position = 0; position < rules.size(); ++position) {
      Rule &rule = rules[position];
      if (auto *pick = rule.getIf<Pick>(); pick && !pick->ifLegal) {
        const Constraint &requirement =
            library.solutions[pick->solution].requirement;
        if (region.implies(requirement))
          return;
        pick->ifLegal = true;
        rules.resize(position + 1);
        return appendFallbacks(rules, region.where(requirement.negated()));
      }
      bool endsSearch = isLastResort && position + 1 == rules.size();
      // The cases of a range leave no size out, so each is a last resort too.
      bool isSettled = endsSearch && rule.getIf<Range>();
      rule.update(
          [&](Exact &exact) {
            std::erase_if(exact.entries, [&](const Exact::Entry &entry) {
              return !library.isLegal(entry.solution, entry.size);
            });
          },
          [&](AnyOf<When, Range> auto &) {
            for (size_t index = 0; index < rule.children().size(); ++index)
              guard(rule.children()[index],
                    region.where(rule.conditionOfChild(index)), isSettled);
          },
          // These test legality themselves.
          [](AnyOf<Pick, Cheapest, Nearest> auto &) {});
      if (isSettled)
        return;
      region = region.where(unansweredBy(rule, library.solutions));
    }
    if (isLastResort)
      appendFallbacks(rules, std::move(region));
  }

private:
  void appendFallbacks(Rules &rules, SizeRegion region) {
    std::vector<bool> tried(library.solutions.size());
    for (Witness gap = region.findSize(); !gap.provedNone();
         gap = region.findSize()) {
      Size example = gap.size.value_or(region.box().least);
      SolutionId partial = kNoSolution;
      for (SolutionId solution : trustedByMerit(region, example)) {
        bool servesExample = !gap.size || library.isLegal(solution, example);
        if (tried[solution] || !servesExample)
          continue;
        if (region.implies(library.solutions[solution].requirement))
          return rules.push_back({Pick{solution}});
        if (partial == kNoSolution)
          partial = solution;
        if (solution == preferred)
          break;
      }
      if (partial == kNoSolution)
        partial = anyThatServes(region, tried);
      // No solution is legal in what is left. The checker names such a size.
      if (partial == kNoSolution)
        return;
      tried[partial] = true;
      rules.push_back({Pick{partial, /*ifLegal=*/true}});
      region = region.where(library.solutions[partial].requirement.negated());
    }
  }

  SolutionId anyThatServes(const SizeRegion &region,
                           const std::vector<bool> &tried) {
    for (SolutionId solution : trustedByMerit(region, region.box().least))
      if (!tried[solution] &&
          !region.where(library.solutions[solution].requirement).isEmpty())
        return solution;
    return kNoSolution;
  }

  /// The measured sizes in `region`, or else the one closest to `example`.
  std::vector<size_t> rowsFor(const SizeRegion &region, const Size &example) {
    std::vector<size_t> rows;
    for (size_t row = 0; row < table.rows(); ++row)
      if (region.contains(table.size(row)))
        rows.push_back(row);
    if (!rows.empty() || table.empty())
      return rows;
    if (!index)
      index.emplace(table.sizes());
    return {index->closest(example)};
  }

  std::vector<SolutionId> trustedByMerit(const SizeRegion &region,
                                         const Size &example) {
    if (failures.empty())
      failures = unexplainedFailures(library);
    std::vector<SolutionId> trusted;
    for (SolutionId solution = 0; solution < std::ssize(failures); ++solution)
      if (!failures[solution])
        trusted.push_back(solution);

    constexpr double kWorseThanAnyLogTime = 100;
    std::vector<double> logTime(failures.size());
    for (size_t row : rowsFor(region, example))
      for (auto [solution, cell] : table.cellsOf(row))
        if (isTime(cell))
          logTime[solution] += std::log(cell) - kWorseThanAnyLogTime;
    if (preferred != kNoSolution)
      logTime[preferred] = -INFINITY;
    std::ranges::stable_sort(
        trusted, {}, [&](SolutionId solution) { return logTime[solution]; });
    return trusted;
  }

  const Library &library;
  const Table &table;
  SolutionId preferred;
  /// These two are made at the first fallback, since many trees need none.
  std::vector<std::optional<Size>> failures;
  std::optional<SizeIndex> index;
};

} // namespace

void addGuards(Rules &rules, const Library &library) {
  addGuards(rules, library, kNoSolution);
}

void addGuards(Rules &rules, const Library &library, SolutionId preferred) {
  GuardBuilder(library, preferred).guard(rules, {}, /*isLastResort=*/true);
}

} // namespace gemm
