// Chooses a few solutions so that the best of them loses little at each size.

#ifndef GEMM_LIB_SELECTION_SUBSETSEARCH_H
#define GEMM_LIB_SELECTION_SUBSETSEARCH_H

#include "LossTable.h"

#include <functional>

namespace gemm {

/// This is the k-median problem, which is NP-hard, so the search is greedy and
/// then tries swaps. It minimises the weighted sum, over some rows, of the
/// least loss of any member. A column's gain is what adding it would take off
/// that sum.
class SubsetSearch {
public:
  /// Gains closer than the `standardError` of a sum over rows that weigh 1 in
  /// all are ties, which the first column wins. The table and the rows must
  /// outlive the search.
  SubsetSearch(const LossTable &losses, const WeightedRows &rows,
               double standardError = 0);

  /// Columns of the table, in the order that they were added.
  const std::vector<SolutionId> &members() const { return chosen; }
  void add(SolutionId column);

  /// Adds the most useful columns until there are `limit`, or until none gains
  /// more than `leastGain`. False if it added none.
  bool grow(size_t limit, double leastGain = 0);
  /// Swaps members for other columns while that clearly helps and the new set
  /// `isAllowed`. The first `fixed` members stay.
  void improveBySwaps(
      size_t fixed, int mostRounds,
      const std::function<bool(std::vector<SolutionId>)> &isAllowed = {});

private:
  void remove(SolutionId column);
  /// Brings the gains up to date with a new least loss for each row.
  void setLeastLosses(std::vector<float> updated);
  /// The first column whose gain ties with the greatest.
  SolutionId mostUseful() const;
  /// The difference in gain from `column` that noise alone could make.
  double marginOf(SolutionId column) const;
  float lossAt(size_t index, SolutionId column) const {
    return losses.at(rows[index].row, column);
  }

  const LossTable &losses;
  const WeightedRows &rows;
  double standardError;
  std::vector<SolutionId> chosen;
  /// For each of `rows`, the least loss of any member.
  std::vector<float> least;
  std::vector<double> gains;
};

} // namespace gemm

#endif // GEMM_LIB_SELECTION_SUBSETSEARCH_H
