// Draws sizes in and around the measured ones.

#ifndef GEMM_LIB_MODEL_SAMPLER_H
#define GEMM_LIB_MODEL_SAMPLER_H

#include "gemm/Model/Box.h"

#include <random>
#include <span>

namespace gemm::fit {

/// The draws depend on nothing but the sizes given.
class SizeSampler {
public:
  /// `measured` must not be empty.
  explicit SizeSampler(std::span<const Size> measured);

  /// Log-uniform over the box of the measured sizes.
  Size inside();
  /// In the box, and within a factor of two of `centre` where that allows.
  Size near(const Size &centre);
  /// Most likely outside the box, and more often above it than below.
  Size beyond();

  /// From 0 up to 1. The standard distributions differ between libraries.
  double uniform() { return double(engine() >> 11) * 0x1p-53; }

private:
  int64_t between(double least, double most, int64_t granule);
  Size drawGranules();

  Box box;
  /// The power of two that divides every measured extent.
  Size alignment;
  std::mt19937_64 engine;
};

/// The greatest power of two up to `most` that divides `extent`.
inline int64_t alignmentOf(int64_t extent, int64_t most) {
  return std::min(extent & -extent, most);
}

} // namespace gemm::fit

#endif // GEMM_LIB_MODEL_SAMPLER_H
