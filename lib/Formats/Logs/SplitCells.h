// Splits a row of a file that may have been through a spreadsheet.

#ifndef GEMM_LIB_FORMATS_LOGS_SPLITCELLS_H
#define GEMM_LIB_FORMATS_LOGS_SPLITCELLS_H

#include "gemm/Support/Lines.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace gemm {

/// The cells of a row that was written with commas. A spreadsheet may save the
/// file again with another separator, quotes, and empty cells at the end.
inline std::vector<std::string_view> splitCells(std::string_view line) {
  size_t first = line.find_first_of(",;\t");
  std::vector<std::string_view> cells =
      split(line, first == std::string_view::npos ? ',' : line[first]);
  std::ranges::transform(cells, cells.begin(), unquoted);
  while (!cells.empty() && cells.back().empty())
    cells.pop_back();
  return cells;
}

} // namespace gemm

#endif // GEMM_LIB_FORMATS_LOGS_SPLITCELLS_H
