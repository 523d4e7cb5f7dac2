// The maps of a report as CSV.

#include "gemm/Report/Report.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Text.h"

namespace gemm {

static std::string nameCell(const Library &library, SolutionId solution) {
  return solution == kNoSolution ? ""
                                 : csvText(library.solutions[solution].name);
}

/// The cells after `solution`.
static std::string measuredCells(const MeasuredSize &measured,
                                 const Library &results) {
  const SizeScore &score = measured.score;
  std::string own =
      score.outcome == SizeScore::Outcome::Illegal ? "fail," : ",";
  if (score.outcome == SizeScore::Outcome::Scored)
    own = concat(score.chosenTime, ',', formatFixed(1 - score.efficiency(), 4));
  std::string second = ",,";
  if (measured.runnerUp != kNoSolution)
    second =
        concat(nameCell(results, measured.runnerUp), ',', measured.runnerUpTime,
               ',', formatFixed(measured.runnerUpTime / score.bestTime - 1, 4));
  return concat(own, ',', nameCell(results, score.best), ',', score.bestTime,
                ',', second);
}

std::string renderSlices(std::span<const Report> reports) {
  std::string text =
      "library,m,n,k,batch,solution,time_us,loss,winner,winner_time_us,"
      "runner_up,runner_up_time_us,lead\n";
  for (const Report &report : reports) {
    const Library &logic = *report.logic;
    std::map<std::array<int64_t, 4>, std::string> rows;
    auto put = [&](const Size &size, SolutionId chosen, std::string_view rest) {
      rows[{size.batch, size.k, size.m, size.n}] = concat(
          csvText(logic.name), ',', size.m, ',', size.n, ',', size.k, ',',
          size.batch, ',', nameCell(logic, chosen), ',', rest, '\n');
    };
    std::vector<Size> sizes = report.axes.sizes();
    for (size_t index = 0; index < sizes.size(); ++index)
      put(sizes[index], report.map[index], ",,,,,,");
    for (const MeasuredSize &measured : report.measured)
      put(measured.score.size, measured.score.chosen,
          measuredCells(measured, *report.results));
    for (const auto &[order, row] : rows)
      text += row;
  }
  return text;
}

} // namespace gemm
