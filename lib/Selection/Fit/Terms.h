// The terms of a cost as real numbers, for fitting.

#ifndef GEMM_LIB_SELECTION_FIT_TERMS_H
#define GEMM_LIB_SELECTION_FIT_TERMS_H

#include "Model/Cluster.h"
#include "gemm/Model/Cost.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gemm::fit {

/// What a size loses with no solution at all. It is low enough that a few such
/// sizes do not drown the differences elsewhere.
inline constexpr float kUnservedLoss = 20;

/// One number for each `CostTerm`: the terms' values, or their weights.
using Terms = std::array<double, kCostTerms>;

inline double dot(const Terms &lhs, const Terms &rhs) {
  return std::inner_product(lhs.begin(), lhs.end(), rhs.begin(), 0.0);
}

/// An unknown tile extent counts as 1.
inline double extentOf(int64_t tile) {
  return double(std::max<int64_t>(tile, 1));
}

inline double outputsOf(const Size &size) {
  return double(size.m) * double(size.n) * double(size.batch);
}

inline double inputsOf(const Size &size) {
  return double(size.m + size.n) * double(size.k) * double(size.batch);
}

/// How one solution runs one size; Cost.h defines the three counts.
struct Launch {
  float tiles, waves, steps;

  static Launch of(const Size &size, const Tiling &tiling, int64_t slots) {
    auto along = [](int64_t extent, int64_t covered) {
      return std::ceil(double(extent) / double(covered));
    };
    Cluster cluster = Cluster::of(tiling);
    double tiles = along(size.m, cluster.m) * along(size.n, cluster.n) *
                   double(cluster.workGroups) * double(size.batch);
    return {float(tiles), float(std::ceil(tiles / double(slots))),
            float(along(size.k, cluster.k))};
  }

  Terms terms(const Size &size) const {
    return {1,
            waves,
            double(waves) * steps,
            tiles,
            double(tiles) * steps,
            steps,
            outputsOf(size),
            inputsOf(size)};
  }
};

/// How much a time deserves to be predicted well when it is `slowdown` times
/// its size's best: only those that might win decide anything.
inline double relevanceOf(double slowdown) {
  constexpr double kHalfWidth = 0.15, kFloor = 0.02;
  double distance = (slowdown - 1) / kHalfWidth;
  return 1 / (1 + distance * distance) + kFloor;
}

} // namespace gemm::fit

#endif // GEMM_LIB_SELECTION_FIT_TERMS_H
