// Works out the figures of a report.

#include "gemm/Report/Report.h"

#include "gemm/Formats/ProblemColumns.h"
#include "gemm/Model/Evaluator.h"
#include "gemm/Selection/Prune.h"
#include "gemm/Selection/Ranges.h"

#include "Formats/Native/TimeColumns.h"
#include <algorithm>
#include <set>
#include <unordered_map>

namespace gemm {
namespace {

constexpr size_t kMostBudgets = 256;
/// Sizes on which the nearest-size baseline is scored: each costs a full scan.
constexpr size_t kMostNearestTrials = 4000;

std::unordered_map<Size, size_t, SizeHash> rowsBySize(const Table &table) {
  std::unordered_map<Size, size_t, SizeHash> rows;
  for (size_t row = 0; row < table.rows(); ++row)
    rows.emplace(table.size(row), row);
  return rows;
}

/// Only for a row in which some solution passed.
double bestTime(const Table &table, size_t row) {
  return table.at(row, table.fastest(row));
}

std::vector<MeasuredSize> withRunnersUp(const Evaluation &evaluation,
                                        const Table &times) {
  auto rows = rowsBySize(times);
  std::vector<MeasuredSize> measured;
  for (const SizeScore &score : evaluation.scores) {
    MeasuredSize &entry = measured.emplace_back(MeasuredSize{score});
    for (auto [solution, time] : times.cellsOf(rows.at(score.size)))
      if (solution != score.best && isTime(time) &&
          (entry.runnerUp == kNoSolution || time < entry.runnerUpTime)) {
        entry.runnerUp = solution;
        entry.runnerUpTime = time;
      }
  }
  return measured;
}

std::vector<BudgetPoint> budgetCurve(const Library &results,
                                     const Table &times) {
  std::vector<double> best(times.rows()), efficiencies(times.rows());
  for (size_t row = 0; row < times.rows(); ++row)
    best[row] = times.fastest(row) == kNoSolution ? 0 : bestTime(times, row);
  std::vector<BudgetPoint> curve;
  for (SolutionId added : solutionsByUsefulness(results, kMostBudgets)) {
    for (size_t row = 0; row < times.rows(); ++row)
      if (isTime(times.at(row, added)))
        efficiencies[row] =
            std::max(efficiencies[row], best[row] / times.at(row, added));
    std::vector<double> served = efficiencies;
    std::erase(served, 0.0);
    curve.push_back({added, summarize(std::move(served))});
  }
  return curve;
}

/// Of the solutions timed at the most sizes, the most efficient.
Baseline bestSingleSolution(const Table &times) {
  std::vector<std::vector<double>> bySolution(times.columns());
  for (size_t row = 0; row < times.rows(); ++row) {
    SolutionId best = times.fastest(row);
    for (SolutionId solution = 0; solution < std::ssize(bySolution); ++solution)
      if (isTime(times.at(row, solution)))
        bySolution[solution].push_back(times.at(row, best) /
                                       times.at(row, solution));
  }
  EfficiencySummary best;
  for (std::vector<double> &efficiencies : bySolution) {
    EfficiencySummary summary = summarize(std::move(efficiencies));
    if (std::tie(summary.sizes, summary.geomean) >
        std::tie(best.sizes, best.geomean))
      best = summary;
  }
  return {"best single solution", best};
}

/// Gives each size the winner of the closest size in `known`. A size never
/// serves itself, so the score is fair even when `known` is `results`.
Baseline nearestOtherSize(const Library &known, const Library &results,
                          const Table &times) {
  std::vector<SolutionId> columnOf;
  columnOf.reserve(known.solutions.size());
  for (const Solution &solution : known.solutions)
    columnOf.push_back(&known == &results
                           ? SolutionId(columnOf.size())
                           : results.findSolution(solution.name));
  Table knownTimes = legalMeasurements(known);
  std::vector<Exact::Entry> winners;
  for (size_t row = 0; row < knownTimes.rows(); ++row)
    if (SolutionId winner = knownTimes.fastest(row);
        winner != kNoSolution && columnOf[winner] != kNoSolution)
      winners.push_back({knownTimes.size(row), columnOf[winner]});

  std::vector<double> efficiencies;
  for (size_t row = 0; row < times.rows();
       row += 1 + times.rows() / kMostNearestTrials) {
    std::optional<std::pair<double, SolutionId>> closest;
    for (const auto &[size, winner] : winners) {
      std::pair candidate{distanceBetween(size, times.size(row)), winner};
      if (size != times.size(row) && !isFailure(times.at(row, winner)) &&
          (!closest || candidate < closest))
        closest = candidate;
    }
    if (closest && isTime(times.at(row, closest->second)))
      efficiencies.push_back(bestTime(times, row) /
                             times.at(row, closest->second));
  }
  return {"nearest measured size", summarize(std::move(efficiencies))};
}

/// Whether every combination of the measured extents was measured.
bool isGrid(const Table &table) {
  double combinations = 1;
  for (Dim dim : kDims) {
    std::set<int64_t> extents;
    for (const Size &size : table.sizes())
      extents.insert(size[dim]);
    combinations *= double(extents.size());
  }
  return combinations == double(table.rows());
}

/// Tensile's range tree from the logic's own measurements. It is perfect on
/// those, so only the other sizes are scored.
Baseline rangeTree(const Library &logic, const Library &results) {
  Library ranges = logic;
  ranges.selector = buildRanges(logic, RangeTrust::AnyWinner);
  Evaluation evaluation = evaluate(ranges, results);
  auto seen = rowsBySize(logic.measurements);
  std::erase_if(evaluation.scores, [&](const SizeScore &score) {
    return seen.contains(score.size);
  });
  return {"Tensile's range tree", evaluation.summary()};
}

} // namespace

Result<EfficiencySummary> scoreTimes(const SourceFile &csv,
                                     const Library &results) {
  return scoreTimes(csv, results, {});
}

Result<EfficiencySummary> scoreTimes(const SourceFile &csv,
                                     const Library &results,
                                     TableMeaning meaning) {
  // The meaning is stated for the results, so a baseline may well differ.
  std::vector<Error> unheard;
  std::ranges::move(std::exchange(meaning.labelHeadings, {}),
                    std::back_inserter(meaning.expectedLabels));
  GEMM_TRY_ASSIGN(CsvReader reader, meaning.open(csv, {"m", "n", "k"}));
  GEMM_TRY_ASSIGN(ProblemColumns columns,
                  ProblemColumns::find(reader, meaning,
                                       ProblemColumns::Beside::Times, unheard));
  GEMM_TRY_ASSIGN(TrialTime timeColumns,
                  TrialTime::find(reader, meaning, unheard));
  Table times = legalMeasurements(results);
  auto rows = rowsBySize(times);
  std::vector<double> efficiencies;
  while (true) {
    GEMM_TRY_ASSIGN(bool more, reader.next());
    if (!more)
      return summarize(std::move(efficiencies));
    GEMM_TRY_ASSIGN(Call call, columns.problem(reader));
    GEMM_TRY_ASSIGN(double time,
                    timeColumns.read(reader, call.size.flops() *
                                                 results.problem.flopScale()));
    bool hasLabels = std::ranges::all_of(call.labels, [&](const auto &label) {
      return labelOf(results.labels, label.first) == label.second;
    });
    if (auto same = rows.find(call.size);
        same != rows.end() && isTime(time) && hasLabels &&
        call.type.matches(results.problem) &&
        times.fastest(same->second) != kNoSolution)
      efficiencies.push_back(bestTime(times, same->second) / time);
  }
}

Report::Report(const Library &logic, const Library *results, MapAxes axes)
    : logic(&logic), results(results), axes(std::move(axes)) {
  Evaluator evaluator(logic);
  for (const Size &size : this->axes.sizes())
    map.push_back(evaluator.select(size));
  if (!results)
    return;

  Table times = legalMeasurements(*results);
  Evaluation evaluation = evaluate(logic, *results);
  measured = withRunnersUp(evaluation, times);
  if (measured.empty())
    return;
  efficiency = evaluation.summary();
  budgets = budgetCurve(*results, times);

  bool hasOwnTimes = !logic.measurements.empty();
  baselines = {
      bestSingleSolution(times),
      nearestOtherSize(hasOwnTimes ? logic : *results, *results, times)};
  // On scattered sizes, which it was not made for, the tree is no fair rival.
  if (hasOwnTimes && results != &logic && isGrid(logic.measurements))
    baselines.push_back(rangeTree(logic, *results));
  std::erase_if(baselines, [](const Baseline &baseline) {
    return baseline.efficiency.sizes == 0;
  });
}

} // namespace gemm
