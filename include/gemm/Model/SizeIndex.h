// Finds the closest of a list of sizes.

#ifndef GEMM_MODEL_SIZEINDEX_H
#define GEMM_MODEL_SIZEINDEX_H

#include "gemm/Model/Problem.h"

#include <span>
#include <vector>

namespace gemm {

/// Distance is Euclidean in the logarithms of the extents, so that 16 is as far
/// from 32 as 4096 is from 8192.
class SizeIndex {
public:
  explicit SizeIndex(std::span<const Size> sizes);

  /// The position of the closest size, the first on a tie. There must be one.
  size_t closest(const Size &size) const;
  /// The positions of at most `count` sizes, the closest first.
  std::vector<size_t> closest(const Size &size, size_t count) const;

private:
  using Point = std::array<double, 4>;
  static Point pointOf(const Size &size);

  /// Sorted, each with its position in the list.
  std::vector<std::pair<Point, size_t>> points;
};

} // namespace gemm

#endif // GEMM_MODEL_SIZEINDEX_H
