// Narrows any number of solutions to those worth modelling.

#include "Shortlist.h"

#include "Selection/SubsetSearch.h"
#include "Terms.h"

namespace gemm::fit {
namespace {

/// Whether `later` has nothing to offer that `earlier` lacks.
bool isTwin(const Regrets &regrets, const Probes &probes, size_t earlier,
            size_t later, double noise) {
  double sum = 0, squares = 0, count = 0;
  for (Probe probe : probes) {
    std::span<const float> row = regrets.row(probe.row);
    if (row[later] == kUnusable)
      continue;
    double gap = (row[earlier] - row[later]) / (1 + row[later]);
    // One clear win is enough to tell them apart.
    if (gap > 6 * noise)
      return false;
    sum += gap;
    squares += gap * gap;
    ++count;
  }
  return squares <= count * 4 * noise * noise &&
         sum <= noise * (count / 4 + 2 * std::sqrt(count));
}

} // namespace

std::vector<SolutionId> shortlist(const Evidence &evidence,
                                  std::vector<SolutionId> ids, size_t limit) {
  if (ids.size() <= limit)
    return ids;
  std::vector<SolutionId> listed;
  while (listed.size() < limit) {
    Regrets regrets = evidence.regretsOf(ids);
    Portfolio portfolio(regrets, regrets.probes, /*jitter=*/0);
    portfolio.grow(limit - listed.size(), /*leastGain=*/0);
    for (size_t column : portfolio.members())
      listed.push_back(std::exchange(ids[column], kNoSolution));
    std::erase(ids, kNoSolution);
  }
  return evidence.inOrder(listed);
}

std::vector<SolutionId> withoutTwins(const Evidence &evidence,
                                     const std::vector<SolutionId> &ids,
                                     double noise) {
  Regrets regrets = evidence.regretsOf(ids);
  std::vector<size_t> columns;
  std::vector<SolutionId> distinct;
  for (size_t later = 0; later < ids.size(); ++later) {
    if (std::ranges::any_of(columns, [&](size_t earlier) {
          return evidence.solution(ids[earlier]).requirement ==
                     evidence.solution(ids[later]).requirement &&
                 isTwin(regrets, regrets.probes, earlier, later, noise);
        }))
      continue;
    columns.push_back(later);
    distinct.push_back(ids[later]);
  }
  return distinct;
}

} // namespace gemm::fit
