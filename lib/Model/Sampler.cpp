#include "Sampler.h"

#include <algorithm>
#include <cmath>

namespace gemm {
namespace {

/// Any coarser, and the draws would all sit on the edges of tiles.
constexpr int64_t kMostAlignment = 16;
/// Applications call odd sizes even if none was measured.
constexpr double kUnalignedShare = 0.15;
/// And they are fond of round ones.
constexpr double kKeptExtentShare = 0.25;
/// How many times past the box `beyond` goes.
constexpr double kReach = 16;

} // namespace

SizeSampler::SizeSampler(const Box &box, RandomFractions random)
    : box(box), random(std::move(random)) {}

SizeSampler::SizeSampler(std::span<const Size> measured)
    : SizeSampler(Box{measured.front(), measured.front()}) {
  usualAlignment = {kMostAlignment, kMostAlignment, kMostAlignment};
  for (const Size &size : measured) {
    box.include(size);
    for (Dim dim : kDims)
      usualAlignment[dim] = alignmentOf(size[dim], usualAlignment[dim]);
  }
}

double SizeSampler::logUniform(double least, double most) {
  return least * std::pow(most / least, random());
}

int64_t SizeSampler::between(double least, double most, int64_t multiple) {
  return multiple * std::clamp<int64_t>(std::llround(logUniform(least, most) /
                                                     double(multiple)),
                                        1, kMaxExtent / multiple);
}

Size SizeSampler::drawAlignment() {
  return random() < kUnalignedShare ? Size{} : usualAlignment;
}

Size SizeSampler::inside(const Size &alignment) {
  Size size;
  for (Dim dim : kDims) {
    double extent = logUniform(double(box.least[dim]), double(box.most[dim]));
    size[dim] = std::clamp<int64_t>(
        std::llround(extent / double(alignment[dim])) * alignment[dim],
        box.least[dim], box.most[dim]);
  }
  return size;
}

Size SizeSampler::roundedDown(int64_t multiple) {
  Size size;
  for (Dim dim : kDims) {
    size[dim] =
        int64_t(logUniform(double(box.least[dim]), double(box.most[dim] + 1)));
    if (dim != Dim::Batch && size[dim] >= multiple &&
        box.least[dim] != box.most[dim])
      size[dim] -= size[dim] % multiple;
  }
  return size;
}

Size SizeSampler::near(const Size &centre) {
  Size size = centre;
  for (Dim dim : kDims) {
    if (random() < kKeptExtentShare)
      continue;
    auto extent = double(centre[dim]);
    double least =
        std::min(extent, std::max(extent / 2, double(box.least[dim])));
    double most = std::max(extent, std::min(extent * 2, double(box.most[dim])));
    size[dim] = between(
        least, most,
        dim == Dim::Batch ? 1 : alignmentOf(centre[dim], kMostAlignment));
  }
  return size;
}

Size SizeSampler::beyond() {
  Size size = inside(), multiples = drawAlignment();
  for (Dim dim : kDims) {
    auto least = double(box.least[dim]), most = double(box.most[dim]);
    double side = random();
    if (side < (dim == Dim::Batch ? 0.15 : 0.5))
      size[dim] = between(most, most * kReach, multiples[dim]);
    else if (side > 0.9)
      size[dim] = between(1, least, 1);
  }
  return size;
}

} // namespace gemm
