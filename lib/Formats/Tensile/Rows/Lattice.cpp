#include "Lattice.h"

#include <algorithm>
#include <bit>

namespace gemm::tensile {

/// The two ends of each of a row of spans with round bounds, so that an end
/// serves half a span. Measured sizes tend to be round too; they then lie on
/// the lattice, and take nothing from it. Spans widen with the extent.
static std::vector<int64_t> spanEnds(int64_t least, int64_t most,
                                     double fineness, Lattice::Reach reach) {
  constexpr int64_t kNarrowestSpan = 16;
  if (least == most)
    return {least};
  std::vector<int64_t> ends;
  // A point that serves all below it needs no partner at the span's start.
  bool hasStarts = reach == Lattice::Reach::Nearest;
  for (int64_t end = 1; !hasStarts && end < kNarrowestSpan; end *= 2)
    if (end >= least)
      ends.push_back(end);
  for (int64_t start = 0, width = kNarrowestSpan; start < most;
       start += width) {
    if (start % (2 * width) == 0 &&
        double(start) >= 2 * double(width) * fineness)
      width *= 2;
    if (hasStarts && start + width / 2 >= least)
      ends.push_back(start + 1);
    if (start + width >= least)
      ends.push_back(std::min(start + width, kMaxExtent));
  }
  return ends;
}

/// Time is smooth in k, so a layer for each doubling is enough. They lie at
/// powers of two, where measured sizes often do.
static std::vector<int64_t> layersOf(int64_t least, int64_t most,
                                     int64_t ratio) {
  std::vector<int64_t> layers{least};
  for (auto k = int64_t(std::bit_ceil(uint64_t(least + least / 2 + 1)));
       k <= most; k *= ratio)
    layers.push_back(k);
  return layers;
}

Lattice Lattice::within(const Box &box, int64_t budget, Reach reach) {
  Lattice best{.batch = box.least.batch};
  // A small budget makes do with fewer layers.
  for (int64_t ratio = 2; best.points() == 0 && ratio <= kMaxExtent;
       ratio *= ratio)
    for (int quarters = 2; quarters < 256; ++quarters) {
      Lattice next{spanEnds(box.least.m, box.most.m, quarters / 4.0, reach),
                   spanEnds(box.least.n, box.most.n, quarters / 4.0, reach),
                   layersOf(box.least.k, box.most.k, ratio), box.least.batch};
      if (next.points() <= budget)
        best = std::move(next);
    }
  return best;
}

Size Lattice::at(int64_t point) const {
  int64_t ns = std::ssize(n), ks = std::ssize(k);
  return {m[point / ks / ns], n[point / ks % ns], k[point % ks], batch};
}

std::array<int64_t, 27> Lattice::around(int64_t point) const {
  int64_t ms = std::ssize(m), ns = std::ssize(n), ks = std::ssize(k);
  auto moved = [](int64_t index, int by, int64_t count) {
    return std::clamp<int64_t>(index + by - 1, 0, count - 1);
  };
  std::array<int64_t, 27> points{};
  for (int offset = 0; offset < 27; ++offset)
    points[offset] = (moved(point / ks / ns, offset / 9, ms) * ns +
                      moved(point / ks % ns, offset / 3 % 3, ns)) *
                         ks +
                     moved(point % ks, offset % 3, ks);
  return points;
}

int64_t Lattice::snap(Dim dim, int64_t extent) const {
  const std::vector<int64_t> &axis = dim == Dim::M ? m : dim == Dim::N ? n : k;
  return axis.empty() ? extent
                      : std::ranges::min(axis, {}, [&](int64_t coordinate) {
                          return std::abs(coordinate - extent);
                        });
}

} // namespace gemm::tensile
