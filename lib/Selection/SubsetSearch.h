// A set of solutions, chosen for the time that the best of them loses.

#ifndef GEMM_LIB_SELECTION_SUBSETSEARCH_H
#define GEMM_LIB_SELECTION_SUBSETSEARCH_H

#include "LossTable.h"

#include <optional>

namespace gemm::fit {

/// Solutions are known by their column. Losses are weighted sums of regrets.
class Portfolio {
public:
  /// `jitter` is the standard error of a loss over probes that weigh 1 in all.
  /// Both references must outlive the portfolio.
  Portfolio(const Regrets &regrets, const Probes &probes, double jitter);

  const std::vector<size_t> &members() const { return chosen; }
  void add(size_t column);

  /// Adds the most useful solutions until there are `limit`, or until none
  /// saves more than `leastGain`.
  void grow(size_t limit, double leastGain);
  /// Exchanges members for outsiders while that clearly helps. The first
  /// `fixed` members stay.
  void exchange(size_t fixed);

private:
  void remove(size_t column);
  void setRegret(size_t probe, float regret);
  /// The first solution whose gain is within the noise of the greatest.
  size_t mostUseful() const;
  /// The difference in gain from `column` that noise alone could make.
  double marginOf(size_t column) const;

  const Regrets &regrets;
  const Probes &probes;
  double jitter;
  std::vector<size_t> chosen;
  /// For each probe, the least regret of any member.
  std::vector<float> least;
  /// For each column, what adding it would save.
  std::vector<double> gains;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_SUBSETSEARCH_H
