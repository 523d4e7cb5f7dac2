// The search of a table of tuned sizes.

#include "gemm/Model/Nearest.h"
#include "NearestSearch.h"

#include <algorithm>
#include <cmath>

namespace gemm {
namespace {

using Metric = Nearest::Metric;
using Row = Nearest::Row;
using RowIterator = std::vector<Row>::const_iterator;

constexpr std::array kMetricNames{"euclidean",      "manhattan",   "ratio",
                                  "jensen_shannon", "random",      "equality",
                                  "grid",           "batched_grid"};

/// Exact, so that no back end's rounding can differ.
uint64_t squaredGap(int64_t a, int64_t b) {
  return uint64_t((a - b) * (a - b));
}

double divergenceAlong(Dim dim, const Size &a, const Size &b) {
  double p = double(a[dim]) / double(a.m + a.n + a.k);
  double q = double(b[dim]) / double(b.m + b.n + b.k);
  double mean = (p + q) / 2;
  return p * std::log(p / mean) + q * std::log(q / mean);
}

/// Orders rows as the metric does. Ratio gives a product of ratios, in place of
/// the sum of their logarithms.
double distance(Metric metric, const Size &a, const Size &b) {
  double result = metric == Metric::JensenShannon ? 0 : 1;
  switch (metric) {
  case Metric::Euclidean:
    return double(squaredGap(a.m, b.m) + squaredGap(a.n, b.n) +
                  squaredGap(a.k, b.k));
  case Metric::Manhattan:
    return double(std::abs(a.m - b.m) + std::abs(a.n - b.n) +
                  std::abs(a.k - b.k));
  case Metric::Ratio:
    for (Dim dim : kMatrixDims)
      result *=
          double(std::max(a[dim], b[dim])) / double(std::min(a[dim], b[dim]));
    return result;
  case Metric::JensenShannon:
    for (Dim dim : kMatrixDims)
      result += divergenceAlong(dim, a, b);
    return result;
  default:
    return result;
  }
}

/// Whether the scan stops at `row`, because m alone puts it `best` away.
bool isOutOfReach(Metric metric, const Size &row, const Size &size,
                  double best) {
  if (row.m == size.m && row.n == size.n && row.k == size.k)
    return false;
  if (metric == Metric::Euclidean)
    return double(squaredGap(row.m, size.m)) >= best;
  return metric == Metric::Manhattan &&
         double(std::abs(row.m - size.m)) >= best;
}

struct TableSearch {
  const Nearest &table;
  const Size &size;
  const std::function<bool(SolutionId)> &mayUse;

  bool isLegal(const Row &row) const { return mayUse(row.solution); }

  RowIterator firstNotBelow(const std::array<int64_t, 4> &key) const {
    return std::ranges::partition_point(table.rows, [&](const Row &row) {
      return table.keyOf(row.size) < key;
    });
  }

  const Row *equalRow() const {
    auto row = firstNotBelow(table.keyOf(size));
    return row != table.rows.end() && row->size == size && isLegal(*row)
               ? &*row
               : nullptr;
  }

  /// Scans upward from where `size` would stand, then downward.
  const Row *closestRow() const {
    const Row *best = nullptr;
    double least = HUGE_VAL;
    auto scan = [&](auto row, const auto &end) {
      for (; row != end && !isOutOfReach(table.metric, row->size, size, least);
           ++row) {
        double gap = distance(table.metric, size, row->size);
        bool better =
            gap < least || (best && gap == least && row->speed > best->speed);
        if (better && isLegal(*row)) {
          best = &*row;
          least = gap;
        }
      }
    };
    auto start = firstNotBelow(table.keyOf(size));
    scan(start, table.rows.end());
    scan(std::make_reverse_iterator(start), table.rows.rend());
    return best;
  }

  /// A cell is the rows of one m and n. This is the first from `from` on whose
  /// m and n are at least the target's, or else the greatest that there are.
  std::span<const Row> cellFor(const Size &target, RowIterator from) const {
    from = std::max(
        from,
        firstNotBelow({std::min(target.m, table.rows.back().size.m), 0, 0, 0}));
    int64_t m = from->size.m;
    int64_t lastN = std::prev(firstNotBelow({m + 1, 0, 0, 0}))->size.n;
    from = std::max(from, firstNotBelow({m, std::min(target.n, lastN), 0, 0}));
    return {from, firstNotBelow({m, from->size.n + 1, 0, 0})};
  }

  /// Tries the cells upward, then any row from the end.
  const Row *gridRow() const {
    Size target = size;
    if (table.metric == Metric::BatchedGrid && size.batch > 1) {
      const Row *row =
          bestInCell(cellFor(size, table.rows.begin()), size.batch);
      if (row && row->size.batch > 1)
        return row;
      (size.m > size.n ? target.m : target.n) *= size.batch;
    }
    for (auto next = table.rows.begin(); next != table.rows.end();) {
      std::span<const Row> cell = cellFor(target, next);
      if (const Row *row = bestInCell(cell, 1))
        return row;
      next += &cell.back() + 1 - &*next;
    }
    auto last = std::find_if(table.rows.rbegin(), table.rows.rend(),
                             [&](const Row &row) { return isLegal(row); });
    return last == table.rows.rend() ? nullptr : &*last;
  }

  /// A batched grid takes the greater k on a tie.
  double gapInK(int64_t k) const {
    int64_t gap = std::abs(k - size.k);
    return table.metric == Metric::BatchedGrid
               ? double(2 * gap - (k > size.k))
               : double(gap) / double(k + 8 * size.k);
  }

  /// The closest k, among the rows of the next batch upward.
  const Row *bestInCell(std::span<const Row> cell, int64_t batch) const {
    auto batchOf = [&](const Row &row) { return table.keyOf(row.size)[2]; };
    batch = batchOf(*std::ranges::lower_bound(
        cell, std::min(batch, batchOf(cell.back())), {}, batchOf));
    const Row *best = nullptr;
    double least = HUGE_VAL;
    for (const Row &row : std::ranges::equal_range(cell, batch, {}, batchOf))
      if (double gap = gapInK(row.size.k); gap < least && isLegal(row)) {
        best = &row;
        least = gap;
      }
    return best;
  }
};

} // namespace

bool Row::operator==(const Row &other) const {
  return size == other.size && solution == other.solution &&
         speed == other.speed && speedIsInteger == other.speedIsInteger &&
         extraKey == other.extraKey;
}

std::array<int64_t, 4> Nearest::keyOf(const Size &size) const {
  bool seesBatch = metric == Metric::Equality || metric == Metric::BatchedGrid;
  return {size.m, size.n, seesBatch ? size.batch : 1, size.k};
}

void Nearest::sortRows() {
  std::ranges::sort(rows, {}, [&](const Row &row) {
    double precedence =
        metric == Metric::BatchedGrid ? double(row.position) : row.speed;
    return std::tuple(keyOf(row.size), -precedence, row.position,
                      row.size.batch, row.solution);
  });
}

std::vector<const Row *> Nearest::rowsByPosition() const {
  std::vector<const Row *> ordered;
  ordered.reserve(rows.size());
  for (const Row &row : rows)
    ordered.push_back(&row);
  std::ranges::sort(ordered, {}, [](const Row *row) {
    return std::pair(row->position, row);
  });
  return ordered;
}

const char *nameOf(Metric metric) { return kMetricNames[size_t(metric)]; }

std::optional<Metric> parseMetric(std::string_view name) {
  const auto *found = std::ranges::find(kMetricNames, name);
  if (found == kMetricNames.end())
    return std::nullopt;
  return Metric(found - kMetricNames.begin());
}

const Row *findNearest(const Nearest &table,
                       std::span<const Solution> solutions, const Size &size) {
  return searchNearest(table, size, [&](SolutionId solution) {
    return solutions[solution].requirement.holds(size);
  });
}

const Row *searchNearest(const Nearest &table, const Size &size,
                         const std::function<bool(SolutionId)> &isLegal) {
  if (table.rows.empty())
    return nullptr;
  TableSearch search{table, size, isLegal};
  if (table.metric == Metric::Equality)
    return search.equalRow();
  return table.isGrid() ? search.gridRow() : search.closestRow();
}

double distanceBetween(const Size &a, const Size &b) {
  return std::sqrt(distance(Metric::Euclidean, a, b));
}

} // namespace gemm
