// The rules that search a table, in Python.

#include "PythonModule.h"

namespace gemm {

std::string emitSearch(const PythonLibrary &library, const Exact &exact) {
  std::vector<std::string> rows;
  rows.reserve(exact.entries.size());
  for (const auto &[size, solution] : exact.entries)
    rows.push_back(concat('(', size.m, ", ", size.n, ", ", size.k, ", ",
                          size.batch, "): ", solution));
  return library.module.defineTable("EXACT", "dict[tuple[int, ...], int]",
                                    rows) +
         ".get((m, n, k, batch), -1)";
}

static constexpr std::string_view kCheapest = R"(
class _Candidate(NamedTuple):
    solution: int
    # What one cluster covers, and the work-groups in it.
    span_m: int
    span_n: int
    span_k: int
    groups: int
    slots: int
    weights: tuple[int, ...]


def _cheapest(candidates: tuple[_Candidate, ...], kernels: dict[int, _Kernel],
              m: int, n: int, k: int, batch: int) -> int:
    """The legal candidate of least cost, the first on a tie."""
    best, least = -1, _SATURATED + 1
    for solution, span_m, span_n, span_k, groups, slots, weights in candidates:
        tiles = min(_ceildiv(m, span_m) * _ceildiv(n, span_n) * batch * groups, _SATURATED)
        waves, steps = _ceildiv(tiles, slots), _ceildiv(k, span_k)
        terms = (1, waves, waves * steps, tiles, tiles * steps, steps,
                 m * n * batch, (m + n) * k * batch)
        cost = min(sum(map(operator.mul, weights, terms)), _SATURATED)
        if cost < least and kernels[solution].is_legal(m, n, k, batch):
            best, least = solution, cost
    return best
)";

std::string emitSearch(const PythonLibrary &library, const Cheapest &cheapest) {
  auto known = [](int64_t extent) { return std::max<int64_t>(extent, 1); };
  library.module.define(kCheapest);
  std::vector<std::string> rows;
  for (const auto &[solution, slots, weights] : cheapest.candidates) {
    const Tiling &tile = library.solutions[solution].tiling;
    rows.push_back(concat(
        "_Candidate(", solution, ", ", known(tile.m) * tile.clusterM, ", ",
        known(tile.n) * tile.clusterN, ", ", known(tile.k) * tile.splitK, ", ",
        Expr(tile.clusterM) * tile.clusterN * tile.splitK, ", ", slots, ", ",
        literalOf(Value::List(weights.begin(), weights.end())), ')'));
  }
  return concat(
      "_cheapest(",
      library.module.defineTable("CANDIDATES", "tuple[_Candidate, ...]", rows),
      ", $, m, n, k, batch)");
}

} // namespace gemm
