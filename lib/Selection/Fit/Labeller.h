// Labels many sizes, measured or not, with the loss of each solution.

#ifndef GEMM_LIB_SELECTION_FIT_LABELLER_H
#define GEMM_LIB_SELECTION_FIT_LABELLER_H

#include "Measurements.h"

#include "gemm/Selection/CostModel.h"

namespace gemm::fit {

/// Distils the cost model into a table that the tree can learn from. A size
/// that was measured is labelled by its measurements.
class Labeller {
public:
  /// With no solutions to `model`, it knows the measured sizes alone.
  static Result<Labeller> train(const Measurements &measurements,
                                std::vector<SolutionId> model);

  bool hasModel() const { return model.has_value(); }
  bool models(SolutionId id) const;
  int64_t slotsOf(SolutionId id) const;

  /// The losses of `ids` at the measured sizes, at the workload's, and at
  /// about `draws` more. The weights add up to about 1.
  LossTable label(const std::vector<SolutionId> &ids, size_t draws) const;

private:
  struct WeightedSize {
    Size size;
    double weight;
  };

  explicit Labeller(const Measurements &measurements)
      : measurements(&measurements) {}
  std::vector<WeightedSize> workloadSizes() const;
  std::vector<WeightedSize> drawSizes(size_t draws) const;
  /// Has a column for each of `ids`, which is unmeasured if not modelled.
  Table predict(std::span<const Size> sizes,
                const std::vector<SolutionId> &ids) const;

  const Measurements *measurements;
  std::vector<SolutionId> modelled;
  std::optional<CostModel> model;
  /// The weights add up to 1, unless there is no workload.
  std::vector<WeightedSize> workload;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_LABELLER_H
