// Fits rules that also choose well at sizes that nobody measured.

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
