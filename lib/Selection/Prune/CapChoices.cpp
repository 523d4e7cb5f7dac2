#include "Selection/Prune/CapChoices.h"

#include "Model/Sampler.h"
#include "gemm/Model/Interpreter.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <map>

namespace gemm {

/// With the number of times that each was drawn.
static std::map<Size, int64_t> drawFrom(std::span<const SizeRegion> regions) {
  constexpr size_t kDraws = 4000, kAttemptsForEach = 50;
  // Where an unbounded extent is taken to end.
  constexpr Size kUsualMost{4096, 4096, 4096, 64};
  std::map<Size, int64_t> drawn;
  RandomFractions random = randomFractions();
  size_t share = kDraws / regions.size() + 1;
  for (const SizeRegion &region : regions) {
    Box box = region.box();
    for (Dim dim : kDims)
      if (box.most[dim] > kMaxExtent / 2)
        box.most[dim] =
            std::clamp(2 * box.least[dim], kUsualMost[dim], kMaxExtent);
    SizeSampler sampler(box, std::ref(random));
    for (size_t attempt = 0, count = 0;
         count < share && attempt < share * kAttemptsForEach; ++attempt)
      if (Size size = sampler.inside(Size()); region.contains(size)) {
        ++drawn[size];
        ++count;
      }
  }
  return drawn;
}

/// What the rule that decides `size` knows of each solution's cost there.
static std::vector<Cell> costsAt(const Library &library, const Size &size) {
  std::vector<TraceStep> trace;
  SolutionId chosen = select(library, size, &trace);
  if (chosen == kNoSolution)
    return {};
  const auto *cheapest = trace.back().rule->getIf<Cheapest>();
  if (!cheapest)
    return {{chosen, 1}};
  std::map<SolutionId, double> least;
  for (const Candidate &each : cheapest->candidates)
    if (library.isLegal(each.solution, size)) {
      Expr formula = costOf(each, library.solutions[each.solution].tiling);
      double cost = std::max(double(formula.evaluate(size)), 1.0);
      double &own = least.try_emplace(each.solution, cost).first->second;
      own = std::min(own, cost);
    }
  std::vector<Cell> cells;
  cells.reserve(least.size());
  for (auto [solution, cost] : least)
    cells.push_back({solution, cost});
  return cells;
}

/// A single size should not hold on to a solution.
static void dropExactRules(Rules &rules) {
  std::erase_if(rules, [](const Rule &rule) { return rule.getIf<Exact>(); });
  for (Rule &rule : rules)
    for (Rules &child : rule.children())
      dropExactRules(child);
}

Result<CappedChoices> capChoices(const Library &library,
                                 std::span<const SizeRegion> regions,
                                 const PruneBudget &budget) {
  Library tree{.solutions = library.solutions,
               .measurements = Table(),
               .selector = library.selector};
  dropExactRules(*tree.selector);
  Library costs{.solutions = library.solutions,
                .measurements = Table::sparse(library.solutions.size())};
  for (const auto &[size, count] : drawFrom(regions))
    if (std::vector<Cell> cells = costsAt(tree, size); !cells.empty()) {
      // A workload weighs a size by its time, which is to play no part here.
      double best = std::ranges::min(cells, {}, &Cell::value).value;
      for (Cell &cell : cells)
        cell.value /= best;
      costs.measurements.addRow(size, RowRole::Sample, cells);
      costs.workload.push_back({size, count});
    }
  if (costs.workload.empty())
    return CappedChoices{referencedSolutions(*library.selector)};

  GEMM_TRY_ASSIGN(std::vector<SolutionId> kept,
                  solutionsWithinBudget(costs, budget));
  for (size_t row = 0; row < costs.measurements.rows(); ++row)
    if (std::ranges::none_of(costs.measurements.cellsOf(row), [&](Cell cell) {
          return std::ranges::binary_search(kept, cell.solution);
        }))
      return Error{concat("the rules cannot say what so few solutions would "
                          "lose at size ",
                          costs.measurements.size(row),
                          "; allow more, or build rules with --max-solutions")};
  return CappedChoices{kept, lossOfKeeping(kept, costs).mean};
}

} // namespace gemm
