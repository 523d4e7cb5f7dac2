// Labels many sizes, measured or not, with the loss of each solution.

#ifndef GEMM_LIB_SELECTION_FIT_LABELLER_H
#define GEMM_LIB_SELECTION_FIT_LABELLER_H

#include "Measurements.h"
#include "PooledModel.h"

#include "Winners.h"
#include "gemm/Selection/CostModel.h"

namespace gemm::fit {

/// Distils the cost model into a table that the tree can learn from. A size
/// that was measured is labelled by its measurements.
class Labeller {
public:
  /// Knows the measured sizes alone, until it learns. `defaultSolution` may be
  /// `kNoSolution`. A workload of over `mostWorkloadSizes` is subsampled.
  Labeller(const Measurements &measurements, SolutionId defaultSolution,
           size_t mostWorkloadSizes)
      : measurements(&measurements), defaultSolution(defaultSolution),
        mostWorkloadSizes(mostWorkloadSizes) {}

  Status learnTimes(std::vector<SolutionId> solutions);
  Status learnPooledTimes(std::vector<SolutionId> solutions,
                          const PooledModel::Prior &prior);
  void learnWinners(std::vector<SolutionId> solutions);

  bool hasModel() const { return model || pooled; }
  /// Whether a prediction at a measured size is worth more than its few times.
  bool isPooled() const { return pooled.has_value(); }
  /// Whether `id` gets a label at every size that any solution does.
  bool covers(SolutionId id) const;
  int64_t slotsOf(SolutionId id) const;
  Constraint timedRegion(SolutionId id) const;

  /// Has a column for each of `ids`, which is unmeasured if not learnt.
  Table predict(std::span<const Size> sizes,
                const std::vector<SolutionId> &ids) const;

  /// The losses of `ids` at the measured sizes, at the workload's, and at
  /// about `draws` more. The weights add up to about 1.
  LossTable label(const std::vector<SolutionId> &ids, size_t draws) const;

private:
  struct WeightedSize {
    Size size;
    double weight;
  };

  bool predicts() const { return !learnt.empty(); }
  bool hasLearnt(SolutionId id) const;
  std::vector<WeightedSize> workloadSizes() const;
  std::vector<WeightedSize> drawSizes(size_t draws) const;
  void keepToRegions(Table &times, const std::vector<SolutionId> &ids) const;

  /// Makes the default solution the best where the measurements say too little.
  void favourDefault(Table &times, const std::vector<SolutionId> &ids) const;

  const Measurements *measurements;
  SolutionId defaultSolution;
  size_t mostWorkloadSizes;
  std::vector<SolutionId> learnt;
  /// One of these, unless nothing was learnt.
  std::optional<CostModel> model;
  std::optional<PooledModel> pooled;
  std::optional<WinnerVotes> votes;
  /// For a pooled model, of the solutions that keep to a region.
  std::map<SolutionId, Constraint> regions;
  /// The weights add up to 1, unless there is no workload.
  std::vector<WeightedSize> workload;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_LABELLER_H
