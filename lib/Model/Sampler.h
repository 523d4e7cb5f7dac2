// Draws sizes at random, reproducibly.

#ifndef GEMM_LIB_MODEL_SAMPLER_H
#define GEMM_LIB_MODEL_SAMPLER_H

#include "gemm/Model/Box.h"

#include <functional>
#include <random>
#include <span>

namespace gemm {

/// Gives numbers from 0 up to 1.
using RandomFractions = std::function<double()>;

/// The standard fixes what its engines give, but not its distributions.
template <typename Engine = std::mt19937_64>
RandomFractions randomFractions(uint64_t seed = Engine::default_seed) {
  constexpr int kBits = std::min<int>(Engine::word_size, 53);
  return [engine = Engine(seed)]() mutable {
    return std::ldexp(double(engine() >> (Engine::word_size - kBits)), -kBits);
  };
}

/// Has a mean of 0 and a standard deviation of 1.
inline double roughlyNormal(RandomFractions &random) {
  return 2 * (random() + random() + random()) - 3;
}

/// Extents are uniform in their logarithms, so that 16 to 32 is as likely as
/// 4096 to 8192. The draws depend on nothing but the arguments.
class SizeSampler {
public:
  explicit SizeSampler(const Box &box,
                       RandomFractions random = randomFractions());
  /// Over the box of `measured`, which must not be empty, and mostly with the
  /// alignment that they share.
  explicit SizeSampler(std::span<const Size> measured);

  /// In the box, each extent rounded to the closest multiple of `alignment`'s.
  Size inside(const Size &alignment);
  Size inside() { return inside(drawAlignment()); }
  /// In the box, and within a factor of two of `centre` where that allows.
  Size near(const Size &centre);
  /// Most likely outside the box, and more often above it than below.
  Size beyond();
  /// With m, n and k rounded down to `multiple` where they are that large,
  /// which may take the size out of the box.
  Size roundedDown(int64_t multiple);

private:
  double logUniform(double least, double most);
  int64_t between(double least, double most, int64_t multiple);
  Size drawAlignment();

  Box box;
  Size usualAlignment;
  RandomFractions random;
};

/// The greatest power of two up to `most` that divides `extent`.
inline int64_t alignmentOf(int64_t extent, int64_t most) {
  return std::min(extent & -extent, most);
}

} // namespace gemm

#endif // GEMM_LIB_MODEL_SAMPLER_H
