// The `nearest` rule in Python. It follows `findNearest` step by step.

#include "PythonModule.h"

namespace gemm {

using Metric = Nearest::Metric;

static constexpr std::string_view kRow = R"(
class _Row(NamedTuple):
    """Rows are sorted by their first four fields."""

    m: int
    n: int
    batch: int
    k: int
    solution: int
    speed: float
)";

static constexpr std::string_view kEqual = R"(
def _equal_row(rows: tuple[_Row, ...], kernels: dict[int, _Kernel],
               m: int, n: int, k: int, batch: int) -> int:
    at = bisect.bisect_left(rows, (m, n, batch, k))
    if at == len(rows) or rows[at][:4] != (m, n, batch, k):
        return -1
    return rows[at].solution if kernels[rows[at].solution].is_legal(m, n, k, batch) else -1
)";

static constexpr std::string_view kGrid = R"(
def _grid_row(is_batched: bool, rows: tuple[_Row, ...], kernels: dict[int, _Kernel],
              m: int, n: int, k: int, batch: int) -> int:
    """Tries the cells of equal m and n upward, then any row from the end."""

    def first(*key: int) -> int:
        return bisect.bisect_left(rows, key)

    def is_legal(row: _Row) -> bool:
        return kernels[row.solution].is_legal(m, n, k, batch)

    def gap(row: _Row) -> float:
        apart = abs(row.k - k)
        return 2 * apart - (row.k > k) if is_batched else apart / (row.k + 8 * k)

    def try_cell(at: int, want_m: int, want_n: int, want_batch: int) -> tuple[list[_Row], int]:
        """The next cell's legal rows, the closest first, and where it ends."""
        cell_m = rows[max(at, first(min(want_m, rows[-1].m)))].m
        cell_n = rows[max(at, first(cell_m, min(want_n, rows[first(cell_m + 1) - 1].n)))].n
        end = first(cell_m, cell_n + 1)
        at = first(cell_m, cell_n, min(want_batch, rows[end - 1].batch))
        alike = rows[at:first(cell_m, cell_n, rows[at].batch + 1)]
        return sorted(filter(is_legal, alike), key=gap), end

    fold = batch if is_batched else 1
    if fold > 1 and (found := try_cell(0, m, n, batch)[0]) and found[0].batch > 1:
        return found[0].solution
    want_m, want_n = (m * fold, n) if m > n else (m, n * fold)
    cell = 0
    while cell < len(rows):
        found, cell = try_cell(cell, want_m, want_n, 1)
        if found:
            return found[0].solution
    return next((row.solution for row in reversed(rows) if is_legal(row)), -1)
)";

static constexpr std::string_view kClosest = R"(
def _closest_row(measure: Callable[[_Row, int, int, int], tuple[float, float]],
                 rows: tuple[_Row, ...], kernels: dict[int, _Kernel],
                 m: int, n: int, k: int, batch: int) -> int:
    """Scans upward from where the size would stand, then downward.

    `measure` gives a row's distance, and a floor for the rows beyond it.
    """
    best, least = None, math.inf
    start = bisect.bisect_left(rows, (m, n, 1, k))
    for scan in range(start, len(rows)), range(start - 1, -1, -1):
        for at in scan:
            row = rows[at]
            distance, floor = measure(row, m, n, k)
            if floor >= least and (row.m, row.n, row.k) != (m, n, k):
                break
            wins_tie = best is not None and distance == least and row.speed > best.speed
            if (distance < least or wins_tie) and kernels[row.solution].is_legal(m, n, k, batch):
                best, least = row, distance
    return best.solution if best else -1
)";

/// The body of the `measure` that `_closest_row` takes.
static const char *measureOf(Metric metric) {
  switch (metric) {
  case Metric::Euclidean:
    return R"(
    along_m = (row.m - m) ** 2
    return float(along_m + (row.n - n) ** 2 + (row.k - k) ** 2), float(along_m))";
  case Metric::Manhattan:
    return R"(
    return abs(row.m - m) + abs(row.n - n) + abs(row.k - k), abs(row.m - m))";
  case Metric::Ratio:
    return R"(
    distance = 1.0
    for a, b in (m, row.m), (n, row.n), (k, row.k):
        distance *= max(a, b) / min(a, b)
    return distance, -math.inf)";
  case Metric::JensenShannon:
    return R"(
    distance = 0.0
    for a, b in (m, row.m), (n, row.n), (k, row.k):
        p, q = a / (m + n + k), b / (row.m + row.n + row.k)
        mean = (p + q) / 2
        distance += p * math.log(p / mean) + q * math.log(q / mean)
    return distance, -math.inf)";
  default:
    return R"(
    return 1.0, -math.inf)";
  }
}

/// Defines the search, and returns a call of it as far as the table.
static std::string startCall(PythonModule &module, const Nearest &nearest) {
  if (nearest.metric == Metric::Equality) {
    module.define(kEqual);
    return "_equal_row(";
  }
  if (nearest.isGrid()) {
    module.define(kGrid);
    return concat("_grid_row(",
                  literalOf(nearest.metric == Metric::BatchedGrid), ", ");
  }
  module.define(kClosest);
  module.define(
      concat("def _", nameOf(nearest.metric),
             "(row: _Row, m: int, n: int, k: int) -> tuple[float, float]:",
             measureOf(nearest.metric)));
  return concat("_closest_row(_", nameOf(nearest.metric), ", ");
}

std::string emitSearch(const PythonLibrary &library, const Nearest &nearest) {
  if (nearest.rows.empty())
    return "-1";
  library.module.define(kRow);
  std::string call = startCall(library.module, nearest);
  std::vector<std::string> rows;
  for (const Nearest::Row &row : nearest.rows) {
    auto [m, n, batch, k] = nearest.keyOf(row.size);
    rows.push_back("_Row" + literalOf(Value::List{m, n, batch, k, row.solution,
                                                  row.speed}));
  }
  return concat(call,
                library.module.defineTable("ROWS", "tuple[_Row, ...]", rows),
                ", $, m, n, k, batch)");
}

} // namespace gemm
