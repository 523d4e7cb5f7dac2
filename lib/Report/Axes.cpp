// Chooses the sizes at which a selector is drawn.

#include "gemm/Report/Report.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <set>

namespace gemm {
namespace {

constexpr size_t kMostKs = 12, kMostBatches = 4;
/// Columns of a map that are round numbers, and that are measured extents.
constexpr size_t kMostRound = 44, kMostMeasured = 20;

/// How many of the known sizes have each extent.
using Extents = std::map<int64_t, size_t>;

std::array<Extents, 4> knownExtents(const Library &logic,
                                    const Library *results) {
  std::array<Extents, 4> extents;
  auto addExtent = [&](Dim dim, int64_t extent) {
    ++extents[size_t(dim)][std::clamp<int64_t>(extent, 1, kMaxExtent)];
  };
  auto add = [&](const Size &size) {
    for (Dim dim : kDims)
      addExtent(dim, size[dim]);
  };
  if (results && !results->measurements.empty()) {
    std::ranges::for_each(results->measurements.sizes(), add);
    return extents;
  }
  std::ranges::for_each(listedSizes(*logic.selector), add);
  walk(*logic.selector, [&](const Rule &rule) {
    // The last case of a range needs room to show.
    if (const auto *range = rule.getIf<Range>();
        range && range->subject.kind() == Expr::Kind::Dim &&
        !range->bounds.empty()) {
      for (int64_t bound : range->bounds)
        addExtent(range->subject.dim(), bound);
      addExtent(range->subject.dim(),
                2 * std::min(range->bounds.back(), kMaxExtent));
    }
  });
  // Rules may say little of a dimension, and still decide all along it.
  for (Dim dim : kMatrixDims)
    for (int64_t usual : {16, 128, 1024, 8192})
      addExtent(dim, usual);
  addExtent(Dim::Batch, 1);
  return extents;
}

/// At most `most` of `values`, evenly spread, with both ends.
std::vector<int64_t> thinned(const std::set<int64_t> &values, size_t most) {
  std::vector<int64_t> all(values.begin(), values.end()), kept;
  if (all.size() <= most)
    return all;
  for (size_t index = 0; index < most; ++index)
    kept.push_back(all[index * (all.size() - 1) / (most - 1)]);
  return kept;
}

/// The known extents if they are few, and else the powers of two among them.
std::vector<int64_t> sliceExtents(const Extents &known, size_t most) {
  std::set<int64_t> values;
  for (auto [extent, sizes] : known)
    values.insert(known.size() <= most
                      ? extent
                      : int64_t(std::bit_floor(uint64_t(extent))));
  return thinned(values, most);
}

/// Four steps to each doubling, and the commonest known extents. The steps keep
/// the alignment that all known extents have: off it, a map would show little
/// but the fallbacks of solutions that need it.
std::vector<int64_t> mapExtents(const Extents &known) {
  int64_t alignment = 16;
  for (auto [extent, sizes] : known)
    alignment = std::gcd(alignment, extent);
  int64_t least = known.begin()->first, most = known.rbegin()->first;
  std::set<int64_t> round{least, most};
  for (int64_t extent = alignment; extent < most;
       extent +=
       std::max(alignment, int64_t(std::bit_floor(uint64_t(extent))) / 4))
    if (extent > least)
      round.insert(extent);

  std::vector<std::pair<int64_t, size_t>> commonest(known.begin(), known.end());
  std::ranges::stable_sort(commonest, std::greater(),
                           &std::pair<int64_t, size_t>::second);
  commonest.resize(std::min(commonest.size(), kMostMeasured));
  std::vector<int64_t> extents = thinned(round, kMostRound);
  for (auto [extent, sizes] : commonest)
    if (!std::ranges::count(extents, extent))
      extents.push_back(extent);
  std::ranges::sort(extents);
  return extents;
}

} // namespace

std::vector<Size> MapAxes::sizes() const {
  std::vector<Size> all;
  for (int64_t batchExtent : batch)
    for (int64_t kExtent : k)
      for (int64_t mExtent : m)
        for (int64_t nExtent : n)
          all.push_back({mExtent, nExtent, kExtent, batchExtent});
  return all;
}

MapAxes axesFor(const Library &logic, const Library *results) {
  auto [m, n, k, batch] = knownExtents(logic, results);
  return {mapExtents(m), mapExtents(n), sliceExtents(k, kMostKs),
          sliceExtents(batch, kMostBatches)};
}

} // namespace gemm
