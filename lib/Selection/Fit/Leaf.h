// Fits one leaf: a few candidates, and the costs that choose among them.

#ifndef GEMM_LIB_SELECTION_FIT_LEAF_H
#define GEMM_LIB_SELECTION_FIT_LEAF_H

#include "Selection/LossTable.h"
#include "Terms.h"

#include "gemm/Model/Rules.h"

namespace gemm::fit {

/// What the rules are to learn.
struct Lesson {
  Regrets regrets;
  /// These two have an entry for each column of `regrets`.
  std::vector<Solution> solutions;
  std::vector<int64_t> slots;
  /// See `Portfolio`.
  double jitter = 0;

  Terms termsOf(size_t row, size_t column) const {
    const Size &size = regrets.size(row);
    return Launch::of(size, solutions[column].tiling, slots[column])
        .terms(size);
  }
};

class Leaf {
public:
  /// Quick: chooses at most `limit` candidates, and fits each to its times.
  Leaf(const Lesson &lesson, const Probes &probes, size_t limit);

  /// Slow: moves the weights to lower the time lost rather than the error, and
  /// drops candidates until at most `limit` remain, all worth their place.
  void polish(size_t limit);

  /// The weighted sum of the regrets of the leaf's choices.
  double loss() const;
  /// The leaf with whole-number weights. It may give no answer.
  Rules rules() const;

private:
  /// One candidate at one probe. The terms are over the probe's best time, so
  /// that a cost of 1 predicts that time.
  struct Trial {
    Terms terms;
    double regret;
  };
  struct Entrant {
    size_t column;
    Terms weights;
    /// One for each probe.
    std::vector<Trial> trials;

    double costAt(size_t probe) const {
      const Trial &trial = trials[probe];
      return trial.regret == kUnusable ? INFINITY : dot(weights, trial.terms);
    }
  };

  Entrant enter(size_t column) const;
  /// The mean of each term where `entrant` might win.
  Terms typicalTerms(const Entrant &entrant) const;
  std::vector<Terms> slopes(double softness) const;
  void descend();
  /// What the loss would rise by without each entrant.
  std::vector<double> worths() const;
  void dropEntrants(size_t limit);

  const Lesson &lesson;
  Probes probes;
  std::vector<Entrant> entrants;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_LEAF_H
