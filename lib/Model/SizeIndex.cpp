#include "gemm/Model/SizeIndex.h"

#include <algorithm>
#include <cmath>

namespace gemm {

SizeIndex::Point SizeIndex::pointOf(const Size &size) {
  Point point;
  for (Dim dim : kDims)
    point[size_t(dim)] = std::log2(double(size[dim]));
  return point;
}

SizeIndex::SizeIndex(std::span<const Size> sizes) {
  for (const Size &size : sizes)
    points.emplace_back(pointOf(size), points.size());
  std::ranges::sort(points);
}

size_t SizeIndex::closest(const Size &size) const {
  return closest(size, 1).front();
}

std::vector<size_t> SizeIndex::closest(const Size &size, size_t count) const {
  Point target = pointOf(size);
  // Distances and positions, in order.
  std::vector<std::pair<double, size_t>> best(std::min(count, points.size()),
                                              {INFINITY, 0});
  // The points are sorted by m, so a sweep ends once m alone is too far.
  auto sweep = [&](auto entry, const auto &end) {
    for (; entry != end; ++entry) {
      double distance = 0;
      for (size_t axis = 0; axis < target.size(); ++axis) {
        double gap = entry->first[axis] - target[axis];
        distance += gap * gap;
        if (axis == 0 && distance > best.back().first)
          return;
      }
      if (std::pair found(distance, entry->second); found < best.back()) {
        best.pop_back();
        best.insert(std::ranges::upper_bound(best, found), found);
      }
    }
  };
  auto start = std::ranges::lower_bound(points, std::pair(target, size_t{0}));
  sweep(start, points.end());
  sweep(std::make_reverse_iterator(start), points.rend());
  std::vector<size_t> positions;
  positions.reserve(best.size());
  for (auto [distance, position] : best)
    positions.push_back(position);
  return positions;
}

} // namespace gemm
