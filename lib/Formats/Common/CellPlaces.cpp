#include "gemm/Formats/CellPlaces.h"

#include <algorithm>

namespace gemm {

void CellPlaces::add(size_t row, SolutionId solution, FilePlace place) {
  if (files.empty() || files.back() != place.file)
    files.emplace_back(place.file);
  runsOfRow.resize(std::max(runsOfRow.size(), row + 1));
  std::vector<Run> &runs = runsOfRow[row];
  Run run{solution, solution, files.size() - 1, place.line};
  if (!runs.empty() && runs.back().file == run.file &&
      runs.back().line == run.line && runs.back().last + 1 == solution)
    runs.back().last = solution;
  else
    runs.push_back(run);
}

FilePlace CellPlaces::find(size_t row, SolutionId solution) const {
  if (row < runsOfRow.size())
    for (auto [first, last, file, line] : runsOfRow[row])
      if (first <= solution && solution <= last)
        return {files[file], line};
  return {};
}

} // namespace gemm
