// Draws sizes in and around the measured ones.

#include "Sampler.h"

#include <algorithm>
#include <cmath>

namespace gemm::fit {
namespace {

/// Any coarser, and the draws would all sit on the edges of tiles.
constexpr int64_t kCoarsestGranule = 16;
/// Applications call odd sizes even if none was measured.
constexpr double kUnalignedShare = 0.15;
/// And they are fond of round ones.
constexpr double kKeptExtentShare = 0.25;
/// How many times past the box `beyond` goes.
constexpr double kReach = 16;

} // namespace

SizeSampler::SizeSampler(std::span<const Size> measured)
    : box{measured.front(), measured.front()} {
  for (Dim dim : kDims) {
    alignment[dim] = dim == Dim::Batch ? 1 : kCoarsestGranule;
    for (const Size &size : measured) {
      box.least[dim] = std::min(box.least[dim], size[dim]);
      box.most[dim] = std::max(box.most[dim], size[dim]);
      alignment[dim] = alignmentOf(size[dim], alignment[dim]);
    }
  }
}

int64_t SizeSampler::between(double least, double most, int64_t granule) {
  double extent = least * std::pow(most / least, uniform());
  return std::clamp<int64_t>(std::llround(extent / double(granule)), 1,
                             kMaxExtent / granule) *
         granule;
}

Size SizeSampler::drawGranules() {
  return uniform() < kUnalignedShare ? Size{} : alignment;
}

Size SizeSampler::inside() {
  Size size = drawGranules();
  for (Dim dim : kDims)
    size[dim] =
        between(double(box.least[dim]), double(box.most[dim]), size[dim]);
  return size;
}

Size SizeSampler::near(const Size &centre) {
  Size size = centre;
  for (Dim dim : kDims) {
    if (uniform() < kKeptExtentShare)
      continue;
    auto extent = double(centre[dim]);
    double least =
        std::min(extent, std::max(extent / 2, double(box.least[dim])));
    double most = std::max(extent, std::min(extent * 2, double(box.most[dim])));
    size[dim] = between(
        least, most,
        dim == Dim::Batch ? 1 : alignmentOf(centre[dim], kCoarsestGranule));
  }
  return size;
}

Size SizeSampler::beyond() {
  Size size = inside(), granules = drawGranules();
  for (Dim dim : kDims) {
    auto least = double(box.least[dim]), most = double(box.most[dim]);
    double side = uniform();
    if (side < (dim == Dim::Batch ? 0.15 : 0.5))
      size[dim] = between(most, most * kReach, granules[dim]);
    else if (side > 0.9)
      size[dim] = between(1, least, 1);
  }
  return size;
}

} // namespace gemm::fit
