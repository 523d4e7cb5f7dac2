// Merges new results into a table of tuned sizes.

#ifndef GEMM_FORMATS_TENSILE_MERGE_H
#define GEMM_FORMATS_TENSILE_MERGE_H

#include "gemm/Model/Library.h"

namespace gemm::tensile {

struct MergeOptions {
  /// New rows win whatever their speed, so that no speeds are compared.
  bool replace = false;
  /// Compares speeds even if their sizes suggest different units.
  bool sameUnit = false;
};

struct MergeReport {
  int64_t rowsAdded = 0, rowsReplaced = 0;
  /// New rows that were no faster than the ones already there.
  int64_t rowsDeclined = 0;
  int64_t solutionsAdded = 0, solutionsShared = 0;
  /// Solutions whose last row was replaced.
  int64_t solutionsDropped = 0;
  /// Of so many sizes spread over a grid, those that the added rows give
  /// another solution.
  static constexpr int64_t kSampledSizes = 10'000;
  int64_t sizesRedirected = 0;

  std::string str() const;
};

/// Refuses libraries that differ in problem type, hardware or metric. Results
/// that name no hardware go with any.
Status checkMergeable(const Library &base, const Library &incoming);

/// Whether the run time searches the two tables in the same way.
bool searchAlike(const Library &base, const Library &incoming);

/// Adds the rows of `incoming`, or the winners of its measurements, to the
/// table of `base`. On failure `base` is unchanged.
Result<MergeReport> mergeInto(Library &base, const Library &incoming,
                              const MergeOptions &options = {});

} // namespace gemm::tensile

#endif // GEMM_FORMATS_TENSILE_MERGE_H
