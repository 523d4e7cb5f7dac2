// Fits rules that also choose well at sizes that nobody measured.
//
// A GPU kernel's time jumps whenever its tiles need one more *wave* of the
// device's compute units, so the nearest measured size is a poor guide. The fit
// learns why times are as they are, and then distils that into rules that take
// nanoseconds to run:
//
// 1. Leave out wild times (Screen.h), and shortlist the solutions that come
//    near the best somewhere (Shortlist.h).
// 2. Learn a *cost model* that predicts their times at any size: a formula in
//    tiles and waves, corrected by boosted trees (CostModel.h).
// 3. Draw many sizes, and *label* each with every solution's predicted loss.
//    Measured sizes keep their measured loss (Labeller.h).
// 4. Choose the few solutions that together lose least (SubsetSearch.h).
// 5. Grow a tree of ranges over the labelled sizes (Tree.h). Each leaf is a
//    `Cheapest` rule over a few candidates, with weights fitted so that the
//    choice loses least, and not so that they predict times (Leaf.h).
// 6. Guard the rules so that they are total and legal, and add an exact entry
//    for each measured size that they still serve badly (ExactEntries.h).
//
// The same input gives the same rules: every draw is seeded. The cost model is
// thrown away at the end. docs/design/fit.md says how the fit's constants were
// chosen, and how to check one.

#ifndef GEMM_SELECTION_FIT_H
#define GEMM_SELECTION_FIT_H

#include "gemm/Selection/Efficiency.h"
#include "gemm/Selection/Prune.h"

namespace gemm {

struct FitOptions {
  /// The count includes fallbacks. The losses bound what the finished rules
  /// lose on the measured sizes, against the best of all solutions. An empty
  /// budget keeps solutions for as long as each saves a noticeable time.
  PruneBudget budget;
  /// The rule budget: leaves of the tree, and solutions that one leaf compares.
  int64_t maxLeaves = 128;
  int64_t maxCandidates = 8;
  /// No measured size gets a solution slower than the best one kept by more
  /// than this fraction.
  double tolerance = 0.05;
  /// The fraction by which two measurements of one thing typically differ.
  double noise = 0.01;
  /// Told of each stage as it starts.
  std::function<void(std::string_view)> progress;
  /// Names the solution to use where the measurements say too little: far from
  /// every measured size, and where no solution kept was timed.
  std::string defaultSolution = {};
  /// Trusts every time, even those that `findOutliers` would leave out.
  bool keepOutliers = false;
  /// Measurements from other devices, layouts or labels. They inform the cost
  /// model where the library's own are few, and say nothing of what is legal.
  std::span<const Library> priors = {};
};

struct Fit {
  /// Has the new selector, and only the solutions that it names.
  Library library;
  /// What was decided on the user's behalf, a sentence each.
  std::vector<std::string> notes;
};

/// Chooses solutions and rules so as to lose the least time. The rules are
/// legal, and total if the solutions without unexplained failures cover the
/// domain. A row whose role is exact gets the fastest solution kept.
Result<Fit> fitRules(const Library &library, const FitOptions &options = {});

} // namespace gemm

#endif // GEMM_SELECTION_FIT_H
