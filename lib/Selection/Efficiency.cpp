#include "gemm/Selection/Efficiency.h"

#include "gemm/Model/Evaluator.h"
#include "gemm/Support/Text.h"

#include "Model/Configs.h"
#include <algorithm>
#include <cmath>

namespace gemm {

std::string EfficiencySummary::str() const {
  return concat("geomean ", formatFixed(geomean, 3), ", 5th percentile ",
                formatFixed(fifthPercentile, 3), ", worst ",
                formatFixed(worst, 3));
}

EfficiencySummary summarize(std::vector<double> efficiencies) {
  if (efficiencies.empty())
    return {};
  std::ranges::sort(efficiencies);
  double logSum = 0;
  for (double efficiency : efficiencies)
    logSum += std::log(efficiency);
  // The percentile is interpolated between ranks, as NumPy's is.
  double rank = 0.05 * double(efficiencies.size() - 1);
  double fifth =
      std::lerp(efficiencies[size_t(rank)],
                efficiencies[size_t(std::ceil(rank))], rank - std::floor(rank));
  return {std::exp(logSum / double(efficiencies.size())), fifth,
          efficiencies.front(), efficiencies.size()};
}

EfficiencySummary Evaluation::summary() const {
  std::vector<double> efficiencies;
  for (const SizeScore &score : scores)
    if (score.outcome == SizeScore::Outcome::Scored)
      efficiencies.push_back(score.efficiency());
  return summarize(std::move(efficiencies));
}

size_t Evaluation::count(SizeScore::Outcome outcome) const {
  return std::ranges::count(scores, outcome, &SizeScore::outcome);
}

double Evaluation::agreement() const {
  auto agrees = [](const SizeScore &score) {
    return score.outcome == SizeScore::Outcome::Scored &&
           score.chosenTime == score.bestTime;
  };
  return double(std::ranges::count_if(scores, agrees)) /
         double(std::max<size_t>(scores.size(), 1));
}

std::string Evaluation::str() const {
  using enum SizeScore::Outcome;
  if (hasOnlyWinners)
    return concat(formatPercent(agreement()),
                  " of the picks are the winner; only winners were timed, so "
                  "the loss is unknown");
  std::vector<std::string> unscored;
  for (auto [outcome, fate] : {std::pair(Unmeasured, "with no time"),
                               {Illegal, "illegal"},
                               {Unanswered, "missing"}})
    if (size_t sizes = count(outcome))
      unscored.push_back(
          concat(countOf(int64_t(sizes), "pick"), ' ', fate, " (",
                 formatPercent(double(sizes) / double(scores.size())), ')'));
  EfficiencySummary scored = summary();
  if (unscored.empty())
    return scored.str();
  return join(unscored, ", ") +
         (scored.sizes ? concat("; on the other ", scored.sizes, ", ", scored)
                       : "");
}

bool hasOnlyWinners(const Table &table) {
  for (size_t row = 0; row < table.rows(); ++row)
    if (std::ranges::count_if(table.cellsOf(row), isTime, &Cell::value) > 1)
      return false;
  return table.measuredCells() < table.rows() * table.columns();
}

/// The first on a tie.
static Cell fastestLegalCell(const Library &results, size_t row) {
  Cell best{kNoSolution, INFINITY};
  for (Cell cell : results.measurements.cellsOf(row))
    if (isTime(cell.value) && cell.value < best.value &&
        results.isLegal(cell.solution, results.measurements.size(row)))
      best = cell;
  return best;
}

Evaluation evaluate(const Library &logic, const Library &results) {
  std::vector<SolutionId> columnOf = matchSolutions(logic, results);
  const Table &table = results.measurements;
  Evaluator evaluator(logic);
  Evaluation evaluation{.hasOnlyWinners = hasOnlyWinners(table)};
  for (size_t row = 0; row < table.rows(); ++row) {
    auto [best, bestTime] = fastestLegalCell(results, row);
    if (best == kNoSolution)
      continue;
    using enum SizeScore::Outcome;
    const Size &size = table.size(row);
    SizeScore &score = evaluation.scores.emplace_back(
        SizeScore{size, Unanswered, evaluator.select(size), best, 0, bestTime});
    if (score.chosen == kNoSolution)
      continue;
    double cell = kUnmeasured;
    if (SolutionId column = columnOf[score.chosen]; column != kNoSolution)
      cell = results.isLegal(column, size) ? table.at(row, column) : kFailed;
    if (isFailure(cell) || !logic.isLegal(score.chosen, size)) {
      score.outcome = Illegal;
    } else {
      score.outcome = isTime(cell) ? Scored : Unmeasured;
      score.chosenTime = cell;
    }
  }
  return evaluation;
}

} // namespace gemm
