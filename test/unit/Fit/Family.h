// A made-up family of kernels, whose true times are known at every size.

#ifndef GEMM_TEST_UNIT_FIT_FAMILY_H
#define GEMM_TEST_UNIT_FIT_FAMILY_H

#include "gemm/Model/Library.h"
#include "gemm/Support/Text.h"

#include <cmath>
#include <random>
#include <set>

namespace gemm::test {

inline constexpr int64_t kComputeUnits = 60;

/// Not of the form that rules can state: a step takes the longer of its
/// arithmetic and its loads, and the last wave is cheaper when not full.
inline double trueTime(const Tiling &tiling, const Size &size) {
  auto count = [](int64_t extent, int64_t tile) {
    return std::ceil(double(extent) / double(tile));
  };
  auto area = double(tiling.m * tiling.n), edge = double(tiling.m + tiling.n);
  double load = count(size.m, tiling.m) * count(size.n, tiling.n) *
                double(tiling.splitK * size.batch) / kComputeUnits;
  double waves = 0.8 * std::ceil(load) + 0.2 * load;
  double step = 0.03 + double(tiling.k) * std::max(area * 2e-6, edge * 9e-5);
  double time = 3 + waves * (count(size.k, tiling.k * tiling.splitK) * step +
                             area * 1e-4);
  if (tiling.splitK > 1)
    time += 2 + double(size.m * size.n * size.batch * tiling.splitK) * 4e-6;
  return time;
}

/// Twelve tiles, each whole and split four ways along k.
inline std::vector<Solution> tiledSolutions() {
  std::vector<Solution> solutions;
  for (int64_t m : {16, 32, 64, 128})
    for (int64_t n : {16, 48, 128})
      for (int64_t split : {1, 4})
        solutions.push_back(
            {concat("t", m, "x", n, "_s", split), {m, n, 16, split}});
  return solutions;
}

/// Distinct sizes, log-uniform from `least` to `most`.
inline std::vector<Size> randomSizes(size_t count, unsigned seed,
                                     double least = 8, double most = 4096,
                                     double mostBatch = 1) {
  std::mt19937 engine(seed);
  auto draw = [&](double from, double to) {
    return std::llround(from * std::pow(to / from, double(engine()) * 0x1p-32));
  };
  std::set<Size> sizes;
  while (sizes.size() < count)
    sizes.insert({draw(least, most), draw(least, most), draw(least, most),
                  draw(1, mostBatch)});
  return {sizes.begin(), sizes.end()};
}

/// Each time is off by up to `noise`. A parameter `pace` scales the time.
inline Library measure(const std::vector<Solution> &solutions,
                       const std::vector<Size> &sizes, double noise = 0,
                       unsigned seed = 1, RowRole role = RowRole::Sample) {
  Library library{"family",
                  {},
                  {"model", kComputeUnits},
                  solutions,
                  Table(solutions.size())};
  std::mt19937 engine(seed);
  for (const Size &size : sizes) {
    std::span<double> row = library.measurements.addRow(size, role);
    for (size_t column = 0; column < row.size(); ++column) {
      const Solution &solution = solutions[column];
      double factor = 1 + noise * (double(engine()) * 0x1p-31 - 1);
      if (auto pace = solution.parameters.find("pace");
          pace != solution.parameters.end())
        factor *= *pace->second.getIf<double>();
      row[column] = solution.requirement.holds(size)
                        ? factor * trueTime(solution.tiling, size)
                        : kFailed;
    }
  }
  return library;
}

} // namespace gemm::test

#endif // GEMM_TEST_UNIT_FIT_FAMILY_H
