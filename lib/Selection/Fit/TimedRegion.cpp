#include "TimedRegion.h"
#include "gemm/Model/Box.h"

#include "Model/Sampler.h"

#include <algorithm>
#include <bit>
#include <cmath>

namespace gemm::fit {
namespace {

using Sizes = std::vector<Size>;

/// The number from `least` to `most` with the most zero bits at its end.
int64_t roundestFrom(int64_t least, int64_t most) {
  while ((most & (most - 1)) >= std::max<int64_t>(least, 1))
    most &= most - 1;
  return most;
}

/// The bounds on `subject` that have `tried` inside and some `untried` outside.
void addBounds(std::vector<Constraint> &cuts, const Expr &subject,
               const Sizes &tried, const Sizes &untried) {
  Interval own{kSaturated, 0}, gap{0, kSaturated};
  for (const Size &size : tried) {
    int64_t value = subject.evaluate(size);
    own = {std::min(own.least, value), std::max(own.most, value)};
  }
  for (const Size &size : untried) {
    if (int64_t value = subject.evaluate(size); value < own.least)
      gap.least = std::max(gap.least, value);
    else if (value > own.most)
      gap.most = std::min(gap.most, value);
  }
  if (gap.least > 0)
    cuts.push_back(Constraint::compare(subject, Relation::Greater,
                                       roundestFrom(gap.least, own.least - 1)));
  if (gap.most < kSaturated)
    cuts.push_back(Constraint::compare(subject, Relation::LessEqual,
                                       roundestFrom(own.most, gap.most - 1)));
}

/// Conditions that all of `tried` meet. The plainest come first.
std::vector<Constraint> cutsAround(const Sizes &tried, const Sizes &untried) {
  constexpr int64_t kWidestTile = 256;
  std::vector<Constraint> cuts;
  for (Dim dim : kDims)
    addBounds(cuts, dim, tried, untried);
  addBounds(cuts, Expr(Dim::M) * Dim::N * Dim::Batch, tried, untried);
  for (Dim dim : kMatrixDims) {
    int64_t alignment = kWidestTile;
    for (const Size &size : tried)
      alignment = alignmentOf(size[dim], alignment);
    cuts.push_back(Constraint::multipleOf(dim, alignment));
  }
  return cuts;
}

/// Whether `outside` of the `untried` sizes are too many to have been skipped
/// at the rate that holds for the others.
bool isBeyondChance(size_t tried, size_t untried, size_t outside) {
  constexpr double kLeastSurprise = 9;
  auto skippedInside = double(untried - outside + 1);
  return double(outside) * std::log1p(double(tried) / skippedInside) >
         kLeastSurprise;
}

} // namespace

Constraint farOutside(std::span<const Size> measured) {
  Box box{measured.front(), measured.front()};
  for (const Size &size : measured)
    box.include(size);
  std::vector<Constraint> sides;
  for (Dim dim : kDims) {
    if (int64_t least = box.least[dim] / 2; least > 1)
      sides.push_back(Constraint::compare(dim, Relation::Less, least));
    if (int64_t most = box.most[dim] * 2; most < kMaxExtent)
      sides.push_back(Constraint::compare(dim, Relation::Greater, most));
  }
  return Constraint::any(std::move(sides));
}

Constraint timedRegionOf(SolutionId solution, const Library &library) {
  const Table &table = library.measurements;
  Sizes tried, untried;
  for (size_t row = 0; row < table.rows(); ++row)
    if (library.isLegal(solution, table.size(row)))
      (table.at(row, solution) == kUnmeasured ? untried : tried)
          .push_back(table.size(row));

  std::vector<Constraint> region;
  while (!tried.empty() && !untried.empty()) {
    Constraint best;
    size_t mostOutside = 0;
    for (const Constraint &cut : cutsAround(tried, untried))
      if (size_t outside = std::ranges::count_if(
              untried, [&](const Size &size) { return !cut.holds(size); });
          outside > mostOutside)
        std::tie(best, mostOutside) = std::pair(cut, outside);
    if (!isBeyondChance(tried.size(), untried.size(), mostOutside))
      break;
    std::erase_if(untried, [&](const Size &size) { return !best.holds(size); });
    region.push_back(best);
  }
  return Constraint::all(std::move(region));
}

void distrustOutsideRegions(std::span<double> times,
                            std::span<const Constraint> regions,
                            const Size &size) {
  std::vector<size_t> outside;
  double bestInside = INFINITY;
  for (size_t column = 0; column < times.size(); ++column) {
    if (!isTime(times[column]))
      continue;
    if (regions[column].holds(size))
      bestInside = std::min(bestInside, times[column]);
    else
      outside.push_back(column);
  }
  if (std::isfinite(bestInside))
    for (size_t column : outside)
      times[column] = kDistrust * std::max(times[column], bestInside);
}

} // namespace gemm::fit
