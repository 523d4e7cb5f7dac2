// Finds an algorithm's `requires` by asking, since cuBLASLt does not state it.

#include "Requirement.h"

#include "Model/Sampler.h"

namespace gemm::lt {
namespace {

constexpr int64_t kMostAlignment = 64, kLargest = 1 << 17,
                  kLargestBatch = 1 << 10;

/// The step furthest from `good` towards `far` that `accepts` takes.
int64_t furthest(int64_t good, int64_t far,
                 const std::function<bool(int64_t)> &accepts) {
  if (accepts(far))
    return far;
  // A bound need only be good to a few percent.
  while (std::abs(far - good) > std::max<int64_t>(good / 32, 1)) {
    auto middle =
        std::clamp<int64_t>(std::llround(std::sqrt(double(good) * double(far))),
                            std::min(good, far) + 1, std::max(good, far) - 1);
    (accepts(middle) ? good : far) = middle;
  }
  return good;
}

} // namespace

Constraint requirementOf(const std::function<bool(const Size &)> &accepts,
                         const Size &accepted) {
  std::vector<Constraint> terms;
  auto with = [](Size size, Dim dim, int64_t extent) {
    size[dim] = extent;
    return size;
  };

  // Each extent's alignment, and then its least value.
  Size step, least = accepted;
  for (Dim dim : kMatrixDims) {
    int64_t most = alignmentOf(accepted[dim], kMostAlignment);
    while (step[dim] < most &&
           !accepts(with(accepted, dim, accepted[dim] - step[dim])))
      step[dim] *= 2;
    terms.push_back(Constraint::multipleOf(dim, step[dim]));
  }
  for (Dim dim : kDims) {
    least[dim] =
        step[dim] * furthest(least[dim] / step[dim], 1, [&](int64_t steps) {
          return accepts(with(least, dim, steps * step[dim]));
        });
    if (least[dim] > step[dim])
      terms.push_back(
          Constraint::compare(dim, Relation::GreaterEqual, least[dim]));
  }

  // Each one's greatest value, while the others are least.
  Size most;
  for (Dim dim : kDims) {
    int64_t limit = dim == Dim::Batch ? kLargestBatch : kLargest;
    most[dim] =
        step[dim] *
        furthest(least[dim] / step[dim], limit / step[dim], [&](int64_t steps) {
          return accepts(with(least, dim, steps * step[dim]));
        });
    if (most[dim] < limit)
      terms.push_back(Constraint::compare(dim, Relation::LessEqual, most[dim]));
  }

  // A split along k needs workspace for each output. A tenth is kept in hand.
  auto square = [&](int64_t side) {
    Size size = with(least, Dim::K, std::clamp(accepted.k, least.k, most.k));
    for (Dim dim : {Dim::M, Dim::N})
      size[dim] =
          std::clamp(side / step[dim] * step[dim], least[dim], most[dim]);
    return size;
  };
  if (int64_t side = furthest(
          1, kLargest, [&](int64_t each) { return accepts(square(each)); });
      side < kLargest) {
    Size bound = square(side);
    constexpr int64_t kShortSide = 32;
    if (side > kShortSide)
      terms.push_back(Constraint::compare(
          Expr(Dim::M) * Dim::N * Dim::Batch, Relation::LessEqual,
          bound.m * bound.n * bound.batch * 9 / 10));
    else // Such as a kernel for vectors, which needs either side to be short.
      terms.push_back(Constraint::any(
          {Constraint::compare(Dim::M, Relation::LessEqual, side),
           Constraint::compare(Dim::N, Relation::LessEqual, side)}));
  }
  return Constraint::all(std::move(terms));
}

} // namespace gemm::lt
