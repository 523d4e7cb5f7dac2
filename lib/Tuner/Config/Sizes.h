// The sizes that the command line asks for.

#ifndef GEMM_LIB_TUNER_CONFIG_SIZES_H
#define GEMM_LIB_TUNER_CONFIG_SIZES_H

#include "gemm/Model/Problem.h"

#include <vector>

namespace gemm::tuner {

/// Extents for each of `kDims`.
using ExtentLists = std::array<std::vector<int64_t>, kDims.size()>;

/// Reads "64,128,200". An item may be FIRST:LAST:STEP.
Result<std::vector<int64_t>> parseExtents(std::string_view text);

/// The lists side by side, where a list of one pairs with everything; or else
/// their cross product. Only the batch's list may be empty.
Result<std::vector<Size>> combineExtents(ExtentLists lists, bool crosses);

/// Reads the value of one of Tensile's `Exact` or `Range` items.
Result<std::vector<Size>> parseTensileSizes(std::string_view form,
                                            std::string_view text);

struct Sampling {
  int64_t count = 0;
  Size least{16, 16, 16, 1}, most{2048, 2048, 2048, 1};
  /// Of m, n and k, where they are at least this.
  int64_t multipleOf = 1;
  /// 0 is no bound.
  double maxGflop = 0;
  int64_t seed = 1;
  /// Whether a box with fewer than `count` sizes will do.
  bool takesFewer = false;

  /// Reads "16:4096", for m, n and k alike, or "m=1:512,k=4096,batch=1:8".
  Status setBox(std::string_view text);
  /// Distinct sizes, uniform in the logarithm. A larger count extends the list.
  Result<std::vector<Size>> draw() const;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_CONFIG_SIZES_H
