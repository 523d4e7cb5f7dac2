#include "Winners.h"

#include "Support/Parallel.h"
#include "Terms.h"

namespace gemm::fit {

/// What `other` probably loses at a size that `winner` won.
static double likelyLoss(const Solution &winner, const Solution &other) {
  constexpr double kLossOfAnyOther = 0.05, kLossPerDoubling = 0.1;
  if (&winner == &other)
    return 0;
  double doublings = 0;
  for (auto extent : {&Tiling::m, &Tiling::n, &Tiling::splitK})
    doublings += std::abs(std::log2(extentOf(winner.tiling.*extent) /
                                    extentOf(other.tiling.*extent)));
  return kLossOfAnyOther + kLossPerDoubling * doublings;
}

WinnerVotes::WinnerVotes(const Measurements &measurements)
    : measurements(&measurements), index(measurements.sizes()) {}

Table WinnerVotes::predict(std::span<const Size> sizes,
                           std::span<const SolutionId> solutions) const {
  constexpr size_t kVoters = 8;
  const Table &measured = measurements->times;
  Table times(solutions.size());
  for (const Size &size : sizes)
    times.addRow(size);
  parallelFor(sizes.size(), [&](size_t row) {
    std::span<double> cells = times.row(row);
    double votes = 0, closestTime = 0, rank = 0;
    for (size_t voter : index.closest(sizes[row], kVoters)) {
      size_t own = measurements->rows[voter].row;
      SolutionId winner = measured.fastest(own);
      double vote = 1 / ++rank;
      votes += vote;
      closestTime = rank == 1 ? measured.at(own, winner) : closestTime;
      for (size_t column = 0; column < cells.size(); ++column)
        cells[column] +=
            vote * likelyLoss(measurements->solution(winner),
                              measurements->solution(solutions[column]));
    }
    for (size_t column = 0; column < cells.size(); ++column)
      cells[column] =
          measurements->library.isLegal(solutions[column], sizes[row])
              ? closestTime * (1 + cells[column] / votes)
              : kFailed;
  });
  return times;
}

} // namespace gemm::fit
