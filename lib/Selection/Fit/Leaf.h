// Fits one leaf: a few candidates, and the costs that choose among them.

#ifndef GEMM_LIB_SELECTION_FIT_LEAF_H
#define GEMM_LIB_SELECTION_FIT_LEAF_H

#include "Selection/LossTable.h"
#include "Terms.h"

#include "gemm/Model/Rules.h"

namespace gemm::fit {

/// What the tree learns from: each solution's loss at many sizes.
struct TrainingSet {
  LossTable losses;
  /// These three have an entry for each column of `losses`.
  std::vector<Solution> solutions;
  std::vector<int64_t> slots;
  std::vector<Constraint> timedRegions;
  /// See `SubsetSearch`.
  double standardError = 0;
  /// The fraction of all time that a formula must seem to save, if it is to
  /// save any at sizes that were not measured.
  double leastSaving = 0;

  Terms termsOf(size_t row, size_t column) const {
    const Size &size = losses.size(row);
    return Launch::of(size, solutions[column].tiling, slots[column])
        .terms(size);
  }
};

/// A leaf is fitted to some rows of the training set. `index` counts among
/// those.
class Leaf {
public:
  /// Quick: chooses at most `limit` candidates, and fits each to its times.
  Leaf(const TrainingSet &training, const WeightedRows &rows, size_t limit);

  /// Slow: moves the weights to lower the time lost rather than the error, and
  /// drops candidates until at most `limit` remain, all worth their place.
  void refine(size_t limit);

  /// The weighted sum of the losses of the leaf's choices, and the price of its
  /// candidates.
  double loss() const;
  /// The leaf with whole-number weights. It may give no answer.
  Rules rules() const;

private:
  /// One candidate at one size. The terms are over the size's best time, so
  /// that a cost of 1 predicts that time.
  struct Example {
    Terms terms;
    double loss;
  };
  /// A candidate and the weights of its cost.
  struct Formula {
    size_t column;
    Terms weights;
    /// One for each row.
    std::vector<Example> examples;

    double costAt(size_t index) const {
      const Example &example = examples[index];
      return example.loss == kUnusable ? INFINITY : dot(weights, example.terms);
    }
  };

  Formula fitCandidate(size_t column) const;
  /// The mean of each term where `candidate` might win.
  Terms typicalTerms(const Formula &candidate) const;
  std::vector<Terms> gradientAt(double temperature) const;
  void descend();
  /// What the loss would rise by without each candidate.
  std::vector<double> savings() const;
  void dropCandidates(size_t limit);

  const TrainingSet &training;
  WeightedRows rows;
  /// What each candidate must save.
  double price;
  std::vector<Formula> candidates;
};

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_LEAF_H
