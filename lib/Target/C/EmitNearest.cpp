// The `nearest` rule in C: a sorted table, and one search for each metric.

#include "CUnit.h"

#include "gemm/Model/FlatNearest.h"

namespace gemm {

using Metric = Nearest::Metric;

static constexpr std::string_view kRows = R"(
typedef struct {
  int32_t m, n, k, batch, solution;
  int32_t rank; /* higher for a faster row */
} $_row;

/* Where m, n and k would stand among rows sorted by them. */
static inline int $_first_not_below(const $_row *rows, int count,
    int64_t m, int64_t n, int64_t k) {
  int first = 0;
  while (first < count) {
    const int middle = first + (count - first) / 2;
    const $_row *r = &rows[middle];
    if (r->m != m ? r->m < m : r->n != n ? r->n < n : r->k < k)
      first = middle + 1;
    else
      count = middle;
  }
  return first;
})";

static constexpr std::string_view kGridSearch = R"(
static inline double $_grid_gap(int is_batched, int64_t row, int64_t wanted) {
  const int64_t gap = row > wanted ? row - wanted : wanted - row;
  return is_batched ? (double)(2 * gap - (row > wanted))
                    : (double)gap / (double)(row + 8 * wanted);
}

/* A cell is the rows of one m and n. Tries the cells upward, each for the legal
 * row of the closest k, and then any row from the end. A batched call first
 * looks for a batched row, and otherwise folds its batch into m or n. */
static inline int $_find_grid(const $_row *rows, int count, int is_batched,
    const $_answers *earlier, int64_t m, int64_t n, int64_t k, int64_t batch) {
  int64_t want_m = m, want_n = n, want_batch = is_batched ? batch : 1;
  int i = 0, best = -1;
  while (i < count && best < 0) {
    const int from = $_first_not_below(rows, count, $_min(want_m, rows[count - 1].m), 0, 0);
    const int64_t cell_m = rows[from > i ? from : i].m;
    const int64_t last_n = rows[$_first_not_below(rows, count, cell_m + 1, 0, 0) - 1].n;
    const int first = $_first_not_below(rows, count, cell_m, $_min(want_n, last_n), 0);
    i = first > i ? first : i;
    const int end = $_first_not_below(rows, count, cell_m, (int64_t)rows[i].n + 1, 0);
    while (rows[i].batch < $_min(want_batch, rows[end - 1].batch))
      ++i;
    const int64_t its_batch = rows[i].batch;
    for (double least = 1e300; i < end && rows[i].batch == its_batch; ++i) {
      const double gap = $_grid_gap(is_batched, rows[i].k, k);
      if (gap < least && $_is_open(earlier, rows[i].solution, m, n, k, batch)) {
        best = rows[i].solution;
        least = gap;
      }
    }
    i = end;
    if (want_batch > 1 && (best < 0 || its_batch <= 1)) {
      *(m > n ? &want_m : &want_n) *= batch;
      want_batch = 1;
      i = 0;
      best = -1;
    }
  }
  for (i = count - 1; i >= 0 && best < 0; --i)
    if ($_is_open(earlier, rows[i].solution, m, n, k, batch))
      best = rows[i].solution;
  return best;
})";

static constexpr std::string_view kScanOpening =
    R"((const $_row *rows, int count,
    const $_answers *earlier, int64_t m, int64_t n, int64_t k, int64_t batch) {
  const int start = $_first_not_below(rows, count, m, n, k);
  int best = -1, best_rank = 0;
  double least = 1e300;
  for (int step = 1; step >= -1; step -= 2) {
    for (int i = step > 0 ? start : start - 1; i >= 0 && i < count; i += step) {
      const $_row *r = &rows[i];)";

static constexpr std::string_view kScanClosing = R"(
      if ((gap < least || (gap == least && r->rank > best_rank)) &&
          $_is_open(earlier, r->solution, m, n, k, batch)) {
        best = r->solution;
        best_rank = r->rank;
        least = gap;
      }
    }
  }
  return best;
})";

/// The statements that give row `r` its `gap`, or end the scan.
static const char *defineGap(CUnit &unit, Metric metric) {
  switch (metric) {
  case Metric::Euclidean:
    return R"(
      const int64_t dm = r->m - m, dn = r->n - n, dk = r->k - k;
      if ((dm | dn | dk) != 0 && (double)(dm * dm) >= least)
        break;
      const double gap = (double)((uint64_t)(dm * dm + dn * dn) + (uint64_t)(dk * dk));)";
  case Metric::Manhattan:
    unit.define(
        "static inline int64_t $_abs(int64_t a) { return a < 0 ? -a : a; }");
    return R"(
      const int64_t dm = $_abs(r->m - m), dn = $_abs(r->n - n), dk = $_abs(r->k - k);
      if ((dm | dn | dk) != 0 && (double)dm >= least)
        break;
      const double gap = (double)(dm + dn + dk);)";
  case Metric::Ratio:
    unit.define(R"(
static inline double $_ratio(int64_t a, int64_t b) {
  return a > b ? (double)a / (double)b : (double)b / (double)a;
})");
    return R"(
      const double gap = $_ratio(r->m, m) * $_ratio(r->n, n) * $_ratio(r->k, k);)";
  case Metric::JensenShannon:
    unit.define(R"(
#include <math.h>

static inline double $_divergence(double p, double q) {
  const double mean = (p + q) / 2;
  return p * log(p / mean) + q * log(q / mean);
})");
    return R"(
      const double sum = (double)(m + n + k), its_sum = (double)r->m + r->n + r->k;
      const double gap = $_divergence((double)m / sum, r->m / its_sum) +
                         $_divergence((double)n / sum, r->n / its_sum) +
                         $_divergence((double)k / sum, r->k / its_sum);)";
  default:
    return R"(
      const double gap = 1;)";
  }
}

/// Returns the name of the search, which takes the rows first.
static std::string defineSearch(CUnit &unit, const Nearest &nearest) {
  unit.define(kRows);
  if (nearest.isGrid()) {
    unit.helper(Expr::Kind::Min);
    unit.define(kGridSearch);
    return unit.expand("$_find_grid");
  }
  std::string name = concat(unit.prefix, "_find_", nameOf(nearest.metric));
  const char *gap = defineGap(unit, nearest.metric);
  unit.define(concat("/* The closest legal row, the faster on a tie. Scans "
                     "upward, then downward. */\n"
                     "static inline int ",
                     name, kScanOpening, gap, kScanClosing));
  return name;
}

SearchCalls emitSearch(CUnit &unit, const Nearest &nearest) {
  if (nearest.metric == Metric::Equality || nearest.rows.empty())
    return emitSearch(unit, asExact(nearest, unit.library.solutions));
  std::string search = defineSearch(unit, nearest),
              table = unit.freshName("rows");
  unit.definitions.line(unit.expand("static const $_row "), table, "[] = {");
  for (const auto &[size, solution, rank] : flatRowsOf(nearest))
    unit.definitions.line("  {", size.m, ", ", size.n, ", ", size.k, ", ",
                          size.batch, ", ", unit.nameOf(solution), ", ", rank,
                          "},");
  unit.definitions.line("};\n");
  std::string start = concat(search, '(', table, ", ", nearest.rows.size(),
                             !nearest.isGrid()                ? ""
                             : nearest.metric == Metric::Grid ? ", 0"
                                                              : ", 1");
  return {start + ", NULL, m, n, k, batch)",
          start + ", earlier, m, n, k, batch)"};
}

} // namespace gemm
