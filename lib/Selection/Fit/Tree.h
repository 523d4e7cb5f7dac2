// Grows the tree of ranges above the leaves.

#ifndef GEMM_LIB_SELECTION_FIT_TREE_H
#define GEMM_LIB_SELECTION_FIT_TREE_H

#include "Leaf.h"

namespace gemm::fit {

struct TreeLimits {
  size_t leaves, candidates;
  /// The fewest rows that a leaf's costs may rest on.
  size_t rowsPerLeaf;
};

/// The rows that pin down the costs of a leaf with so many candidates. With
/// too few, a candidate is now and then chosen where it needs one more wave.
size_t rowsToRefine(size_t candidates);

/// Always splits the leaf where that saves most time. The rules are legal, but
/// may give no answer.
Rules growTree(const TrainingSet &training, const TreeLimits &limits);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_TREE_H
