#include "gemm/Selection/Efficiency.h"

#include "gemm/Model/Evaluator.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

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

Evaluation evaluate(const Library &logic, const Library &results) {
  std::unordered_map<std::string_view, SolutionId> columnOf;
  for (SolutionId column = 0; column < std::ssize(results.solutions); ++column)
    columnOf.emplace(results.solutions[column].name, column);

  Table table = legalMeasurements(results);
  Evaluator evaluator(logic);
  Evaluation evaluation;
  for (size_t row = 0; row < table.rows(); ++row) {
    SolutionId best = table.fastest(row);
    if (best == kNoSolution)
      continue;
    using enum SizeScore::Outcome;
    SizeScore &score = evaluation.scores.emplace_back(SizeScore{
        table.size(row), Unanswered, evaluator.select(table.size(row)), best, 0,
        table.at(row, best)});
    if (score.chosen == kNoSolution)
      continue;
    auto column = columnOf.find(logic.solutions[score.chosen].name);
    double cell =
        column == columnOf.end() ? kUnmeasured : table.at(row, column->second);
    if (isFailure(cell) || !logic.isLegal(score.chosen, score.size)) {
      score.outcome = Illegal;
    } else {
      score.outcome = isTime(cell) ? Scored : Unmeasured;
      score.chosenTime = cell;
    }
  }
  return evaluation;
}

} // namespace gemm
