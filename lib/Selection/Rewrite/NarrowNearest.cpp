#include "NarrowNearest.h"
#include "Selection/Prove/ProofBudget.h"

#include <algorithm>
#include <cmath>
#include <set>

namespace gemm {
namespace {

using Metric = Nearest::Metric;
using RowPointers = std::vector<const Nearest::Row *>;

/// Each metric orders rows by the sum of this over m, n and k.
double gapAlong(Metric metric, int64_t from, int64_t to) {
  double gap = metric == Metric::Ratio ? std::log(double(from) / double(to))
                                       : double(from - to);
  return metric == Metric::Euclidean ? gap * gap : std::abs(gap);
}

/// The difference of two gaps is monotone, so the box's ends bound it.
bool isAlwaysFarther(Metric metric, const Size &row, const Size &rival,
                     const Box &box) {
  constexpr double kRoundingMargin = 1e-14;
  double lead = 0, scale = 1;
  for (Dim dim : kMatrixDims) {
    double least = HUGE_VAL;
    for (int64_t end : {box.least[dim], box.most[dim]}) {
      double gap = gapAlong(metric, row[dim], end);
      least = std::min(least, gap - gapAlong(metric, rival[dim], end));
      scale += gap;
    }
    lead += least;
  }
  return lead > kRoundingMargin * scale;
}

struct RowFinder {
  Metric metric;
  std::span<const Solution> solutions;
  std::set<const Nearest::Row *> needed;

  /// Of `rows`, those that are legal somewhere in `region` and are not beaten
  /// throughout it by the best at one of its corners.
  RowPointers contenders(RowPointers rows, const SizeRegion &region) const {
    std::map<SolutionId, bool> never, always;
    for (const Nearest::Row *row : rows)
      if (!never.contains(row->solution)) {
        const Constraint &requirement = solutions[row->solution].requirement;
        never[row->solution] = region.where(requirement).isEmpty();
        always[row->solution] = region.implies(requirement);
      }
    std::erase_if(rows, [&](auto *row) { return never[row->solution]; });

    Nearest assured{metric};
    for (const Nearest::Row *row : rows)
      if (always[row->solution])
        assured.rows.push_back(*row);
    const Box &box = region.box();
    for (const Size &corner : {box.least, box.most})
      if (const Nearest::Row *rival = findNearest(assured, solutions, corner))
        std::erase_if(rows, [&](auto *row) {
          return isAlwaysFarther(metric, row->size, rival->size, box);
        });
    return rows;
  }

  /// More rows lose throughout a smaller box.
  void search(const RowPointers &all, const SizeRegion &region, int halvings) {
    RowPointers rows = contenders(all, region);
    const Box &box = region.box();
    Dim dim = std::ranges::max(kMatrixDims, {}, [&](Dim each) {
      return double(box.most[each]) / double(box.least[each]);
    });
    if (halvings == 0 || ProofBudget::isSpent() || rows.size() < 3 ||
        box.least[dim] == box.most[dim])
      return needed.insert(rows.begin(), rows.end());
    auto middle =
        int64_t(std::sqrt(double(box.least[dim]) * double(box.most[dim])));
    Constraint isLower = Constraint::compare(dim, Relation::LessEqual, middle);
    search(rows, region.where(isLower), halvings - 1);
    search(rows, region.where(isLower.negated()), halvings - 1);
  }
};

} // namespace

void dropFarRows(Nearest &table, std::span<const Solution> solutions,
                 const SizeRegion &region) {
  constexpr int kHalvings = 8;
  if (table.metric != Metric::Euclidean && table.metric != Metric::Manhattan &&
      table.metric != Metric::Ratio)
    return;
  RowPointers all;
  for (const Nearest::Row &row : table.rows)
    all.push_back(&row);
  RowFinder finder{table.metric, solutions};
  finder.search(all, region, kHalvings);
  std::vector<Nearest::Row> kept;
  for (const Nearest::Row *row : all)
    if (finder.needed.contains(row))
      kept.push_back(*row);
  table.rows = std::move(kept);
}

} // namespace gemm
