// Predicts times from a table in which most cells were never tried.

#ifndef GEMM_LIB_SELECTION_FIT_POOLEDMODEL_H
#define GEMM_LIB_SELECTION_FIT_POOLEDMODEL_H

#include "Features.h"
#include "gemm/Model/Library.h"

#include <memory>

namespace gemm::fit {

/// All that the model sees of a solution: its tiling, and its parameters as
/// text.
using Appearance = std::pair<Tiling, std::string>;
Appearance appearanceOf(const Solution &solution);

/// `CostModel` gives each solution a formula of its own, which takes dozens of
/// times. Here all solutions share one formula, in the shape of their tiles,
/// and boosted trees learn the rest from their parameters. So this model also
/// speaks for solutions that were never tried.
class PooledModel {
public:
  /// A model of the same solutions, learnt from other measurements. May be
  /// null.
  using Prior = std::shared_ptr<const PooledModel>;

  /// Whether `times` has too few cells for a formula for each solution.
  static bool suits(const Table &times);

  /// `Thorough` takes twice as long, and chooses about 0.001 better.
  enum class Effort { Quick, Thorough };

  /// Follows `prior` as far as the library's own times bear it out. Without
  /// one, the library must have a time.
  static Result<PooledModel> learn(const Library &library,
                                   const Prior &prior = {},
                                   Effort effort = Effort::Quick);

  /// Microseconds, with a row for each of `sizes` and a column for each of
  /// `ids`. A cell is `kFailed` where its solution is illegal.
  Table predict(std::span<const Size> sizes,
                std::span<const SolutionId> ids) const;

  /// One row of that, with no regard to what is legal.
  std::vector<double> logTimes(const Size &size,
                               std::span<const SolutionId> ids) const;

  /// A quick and rough guess at the least time of any solution.
  double bestByFormula(const Size &size) const;

  const WaveFormula &formulaOf(SolutionId id) const { return formulas[id]; }

  /// For a device with `factor` times as many compute units.
  void widenDevice(double factor);

private:
  /// What the trees add their correction to.
  std::vector<double> logBases(const Size &size,
                               std::span<const SolutionId> ids) const;
  void weighPrior(const Table &times);
  Status learnCorrections(const Table &times, Effort effort);

  std::vector<Constraint> requirements;
  std::vector<WaveFormula> formulas;
  std::optional<Features> features;
  BoostedTrees corrections;
  double meanCorrection = 0;
  Prior prior;
  /// From 0, to follow the formula alone, to 1, to follow the prior alone.
  double trust = 0;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_POOLEDMODEL_H
