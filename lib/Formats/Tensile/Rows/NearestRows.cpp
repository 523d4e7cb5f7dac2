// Tracks which row is nearest to each of many sizes, as rows are added.

#include "NearestRows.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gemm::tensile {

static constexpr uint32_t kLeafSize = 16;

static double squaredGap(const Size &place, const Size &least,
                         const Size &most) {
  auto gap = [](int64_t at, int64_t from, int64_t to) {
    return double(at - std::clamp(at, from, to));
  };
  double m = gap(place.m, least.m, most.m), n = gap(place.n, least.n, most.n),
         k = gap(place.k, least.k, most.k);
  return m * m + n * n + k * k;
}

NearestRows::NearestRows(std::vector<Size> probes)
    : sizes(std::move(probes)),
      nodes(2 * std::bit_ceil(sizes.size() / kLeafSize + 1)) {
  build(0, 0, uint32_t(sizes.size()));
  clear();
}

void NearestRows::clear() {
  rows.assign(sizes.size(), kNoRow);
  gaps.assign(sizes.size(), HUGE_VAL);
  for (Node &node : nodes)
    node.reach = HUGE_VAL;
}

void NearestRows::build(size_t index, uint32_t first, uint32_t last) {
  Box box{sizes[first], sizes[first]};
  for (uint32_t probe = first; probe < last; ++probe)
    for (Dim dim : kMatrixDims) {
      box.least[dim] = std::min(box.least[dim], sizes[probe][dim]);
      box.most[dim] = std::max(box.most[dim], sizes[probe][dim]);
    }
  nodes[index] = {box, first, last};
  if (last - first <= kLeafSize)
    return;
  Dim widest = std::ranges::max(
      kMatrixDims, {}, [&](Dim dim) { return box.most[dim] - box.least[dim]; });
  uint32_t middle = first + (last - first) / 2;
  std::nth_element(
      sizes.begin() + first, sizes.begin() + middle, sizes.begin() + last,
      [&](const Size &a, const Size &b) { return a[widest] < b[widest]; });
  build(2 * index + 1, first, middle);
  build(2 * index + 2, middle, last);
}

void NearestRows::collect(size_t index, const Size &place, int32_t row,
                          std::vector<uint32_t> &taken) {
  Node &node = nodes[index];
  if (squaredGap(place, node.box.least, node.box.most) >= node.reach)
    return;
  if (node.last - node.first > kLeafSize) {
    collect(2 * index + 1, place, row, taken);
    collect(2 * index + 2, place, row, taken);
    node.reach =
        std::max(nodes[2 * index + 1].reach, nodes[2 * index + 2].reach);
    return;
  }
  node.reach = 0;
  for (uint32_t probe = node.first; probe < node.last; ++probe) {
    if (double gap = squaredGap(place, sizes[probe], sizes[probe]);
        gap < gaps[probe]) {
      taken.push_back(probe);
      if (row != kNoRow)
        std::tie(rows[probe], gaps[probe]) = std::pair(row, gap);
    }
    node.reach = std::max(node.reach, gaps[probe]);
  }
}

std::vector<uint32_t> NearestRows::takenOverBy(const Size &place) {
  std::vector<uint32_t> taken;
  collect(0, place, kNoRow, taken);
  return taken;
}

void NearestRows::addRow(const Size &place, int32_t row) {
  std::vector<uint32_t> taken;
  collect(0, place, row, taken);
}

} // namespace gemm::tensile
