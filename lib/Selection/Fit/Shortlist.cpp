// Narrows any number of solutions to those worth modelling.

#include "Shortlist.h"

#include "Selection/SubsetSearch.h"
#include "Terms.h"

namespace gemm::fit {
namespace {

/// Whether `later` is no faster than `earlier`, beyond what noise explains.
bool isDuplicate(const LossTable &losses, size_t earlier, size_t later,
                 double noise) {
  double sum = 0, squares = 0, count = 0;
  for (WeightedRow each : losses.rows) {
    float own = losses.at(each.row, later);
    if (own == kUnusable)
      continue;
    // The fraction by which `earlier` is slower at this size.
    double gap = (losses.at(each.row, earlier) - own) / (1 + own);
    // One clear win is enough to tell them apart.
    if (gap > 6 * noise)
      return false;
    sum += gap;
    squares += gap * gap;
    ++count;
  }
  bool scattersLikeNoise = squares <= count * 4 * noise * noise;
  // The mean gap may be a quarter of the noise, and two standard errors.
  bool hasNoSteadyLead = sum <= noise * (count / 4 + 2 * std::sqrt(count));
  return scattersLikeNoise && hasNoSteadyLead;
}

} // namespace

std::vector<SolutionId> shortlist(const Measurements &measurements,
                                  std::vector<SolutionId> ids, size_t limit) {
  if (ids.size() <= limit)
    return ids;
  // Where few cells are timed, winning says more of a solution than having a
  // time at all.
  constexpr float kUntimedLoss = 0.3;
  float unserved = measurements.times.isSparse() ? kUntimedLoss : kUnservedLoss;
  std::vector<SolutionId> listed;
  while (listed.size() < limit) {
    LossTable losses = measurements.lossesOf(ids, unserved);
    SubsetSearch search(losses, losses.rows);
    search.grow(limit - listed.size());
    for (SolutionId column : search.members())
      listed.push_back(std::exchange(ids[column], kNoSolution));
    std::erase(ids, kNoSolution);
  }
  return measurements.inOrder(listed);
}

std::vector<SolutionId> withoutDuplicates(const Measurements &measurements,
                                          const std::vector<SolutionId> &ids,
                                          double noise) {
  LossTable losses = measurements.lossesOf(ids, kUnservedLoss);
  std::vector<size_t> columns;
  std::vector<SolutionId> distinct;
  for (size_t later = 0; later < ids.size(); ++later) {
    if (std::ranges::any_of(columns, [&](size_t earlier) {
          return measurements.solution(ids[earlier]).requirement ==
                     measurements.solution(ids[later]).requirement &&
                 isDuplicate(losses, earlier, later, noise);
        }))
      continue;
    columns.push_back(later);
    distinct.push_back(ids[later]);
  }
  return distinct;
}

} // namespace gemm::fit
