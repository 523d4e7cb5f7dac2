#include "gemm/Model/FlatNearest.h"

#include <algorithm>

namespace gemm {

std::vector<FlatRow> flatRowsOf(const Nearest &table) {
  std::map<double, int64_t> ranks;
  for (const Nearest::Row &row : table.rows)
    ranks.emplace(row.speed, 0);
  for (int64_t next = 0; auto &[speed, rank] : ranks)
    rank = next++;

  std::vector<FlatRow> rows;
  for (const Nearest::Row &row : table.rows) {
    auto [m, n, batch, k] = table.keyOf(row.size);
    rows.push_back({{m, n, k, batch}, row.solution, ranks[row.speed]});
  }
  return rows;
}

Exact asExact(const Nearest &table, std::span<const Solution> solutions) {
  Exact exact;
  for (const Nearest::Row &row : table.rows)
    if (row.size.inDomain() && findNearest(table, solutions, row.size) == &row)
      exact.entries.push_back({row.size, row.solution});
  std::ranges::sort(exact.entries);
  return exact;
}

} // namespace gemm
