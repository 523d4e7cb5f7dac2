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

/// Always splits the leaf where that saves most time. The rules are legal, but
/// may give no answer.
Rules growTree(const TrainingSet &training, const TreeLimits &limits);

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_TREE_H
