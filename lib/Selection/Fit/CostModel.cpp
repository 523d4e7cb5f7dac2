// Predicts how long solutions take at sizes that nobody measured.

#include "gemm/Selection/CostModel.h"

#include "Features.h"
#include "Model/Sampler.h"
#include "Selection/LossTable.h"

#include "Support/Parallel.h"
#include "TimedRegion.h"
#include "gemm/Support/Text.h"

using namespace gemm::fit;

namespace gemm {
namespace {

/// These two keep the time to learn flat however large the table is.
constexpr double kMostRows = 4000, kMostCells = 200'000;
/// A solution this many times slower than the best will not win, so its time
/// need not be corrected.
constexpr double kContenderSlowdown = 1.35;
/// The share of the other cells that the trees learn from all the same.
constexpr double kOtherCellShare = 0.05;
constexpr Boosting kBoosting{.trees = 80,
                             .depth = 8,
                             .learningRate = 0.15,
                             .leastLeafWeight = 4,
                             .featureShare = 0.5,
                             .exampleShare = 1};

/// The legal times of `solutions`, in order of size and without empty rows. A
/// large table is subsampled, but keeps a solution's first few times.
Table trainingTimes(const Library &library,
                    std::span<const SolutionId> solutions) {
  constexpr size_t kFewTimes = 8;
  Table all = library.measurements.selectColumns(solutions);
  std::vector<size_t> order(all.rows());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t row) { return all.size(row); });
  double share = std::max(kMostRows / double(all.rows()),
                          kMostCells / double(all.measuredCells() + 1));

  RandomFractions random = randomFractions();
  Table times = all.selectRows({});
  std::vector<size_t> counts(solutions.size());
  for (size_t row : order) {
    std::vector<Cell> cells = all.cellsOf(row);
    std::erase_if(cells, [&](Cell cell) {
      return !isTime(cell.value) ||
             !library.isLegal(solutions[cell.solution], all.size(row));
    });
    bool drawn = random() < share, wanted = false;
    for (Cell cell : cells)
      wanted |= ++counts[cell.solution] <= kFewTimes || drawn;
    if (wanted)
      times.addRow(all.size(row), RowRole::Sample, cells);
  }
  return times;
}

bool hasTime(const Table &times, SolutionId column) {
  for (size_t row = 0; row < times.rows(); ++row)
    if (isTime(times.at(row, column)))
      return true;
  return false;
}

} // namespace

/// Solutions are known here by their column, the order in which they were
/// learnt.
struct CostModel::Parts {
  std::map<SolutionId, size_t> columnOf;
  std::vector<Solution> solutions;
  std::vector<WaveFormula> formulas;
  std::vector<Constraint> timedRegions;
  std::optional<Features> features;
  BoostedTrees corrections;
  double contenderSlowdown = kContenderSlowdown;

  std::vector<double> formulaTimes(const Size &size) const;
  void widenContenders(const Table &times);
  Status learnCorrections(const Table &times);
  void predict(const Size &size, std::span<const size_t> columns,
               std::span<double> times) const;
};

std::vector<double> CostModel::Parts::formulaTimes(const Size &size) const {
  std::vector<double> times(solutions.size(), kFailed);
  for (size_t column = 0; column < times.size(); ++column)
    if (solutions[column].requirement.holds(size))
      times[column] = formulas[column].timeOf(size);
  distrustOutsideRegions(times, timedRegions, size);
  return times;
}

/// Formulas that fit badly put many a true winner far behind.
void CostModel::Parts::widenContenders(const Table &times) {
  constexpr double kShareOfWinners = 0.97;
  std::vector<double> slowdowns;
  for (size_t row = 0; row < times.rows(); ++row) {
    std::vector<double> byFormula = formulaTimes(times.size(row));
    slowdowns.push_back(byFormula[times.fastest(row)] / leastTime(byFormula));
  }
  std::ranges::sort(slowdowns);
  contenderSlowdown =
      std::max(kContenderSlowdown,
               slowdowns[size_t(kShareOfWinners * double(slowdowns.size()))]);
}

Status CostModel::Parts::learnCorrections(const Table &times) {
  struct Example {
    size_t row, column;
    double slowdown, byFormula, bestByFormula;
  };
  RandomFractions random = randomFractions();
  std::vector<Example> cells;
  for (size_t row = 0; row < times.rows(); ++row) {
    std::vector<double> byFormula = formulaTimes(times.size(row));
    double best = times.at(row, times.fastest(row)),
           bestByFormula = leastTime(byFormula);
    for (auto [column, time] : times.cellsOf(row))
      if (random() < kOtherCellShare ||
          std::min(time / best, byFormula[column] / bestByFormula) <
              contenderSlowdown)
        cells.push_back({row, size_t(column), time / best, byFormula[column],
                         bestByFormula});
  }

  FeatureRows examples;
  std::vector<float> labels, weights;
  for (auto [row, column, slowdown, byFormula, bestByFormula] : cells) {
    if (random() * double(cells.size()) >= kMostCells)
      continue;
    features->append(examples, times.size(row), column, formulas[column],
                     bestByFormula);
    labels.push_back(
        float(std::log(times.at(row, SolutionId(column)) / byFormula)));
    // Formulas that fit badly also take losers for winners. Those matter too.
    if (contenderSlowdown > kContenderSlowdown)
      slowdown = std::min(slowdown, byFormula / bestByFormula);
    weights.push_back(float(relevanceOf(slowdown)));
  }
  GEMM_TRY_ASSIGN(corrections,
                  BoostedTrees::train(examples, labels, weights, kBoosting));
  return {};
}

void CostModel::Parts::predict(const Size &size,
                               std::span<const size_t> columns,
                               std::span<double> times) const {
  std::vector<double> byFormula = formulaTimes(size);
  for (size_t i = 0; i < times.size(); ++i)
    times[i] = byFormula[columns[i]];
  double limit = leastTime(times) * contenderSlowdown;
  double bestByFormula = leastTime(byFormula);
  FeatureRows contenders;
  for (size_t i = 0; i < times.size(); ++i)
    if (isTime(times[i]) && times[i] <= limit)
      features->append(contenders, size, columns[i], formulas[columns[i]],
                       bestByFormula);

  std::vector<float> logFactors = corrections.predict(contenders);
  if (logFactors.empty())
    return;
  // What slows a size's contenders must not make its other solutions look good.
  float greatest = std::ranges::max(logFactors);
  auto next = logFactors.begin();
  for (double &time : times)
    if (isTime(time))
      time *= std::exp(time <= limit ? *next++ : greatest);
}

Result<CostModel> CostModel::learn(const Library &library,
                                   std::span<const SolutionId> solutions) {
  if (solutions.empty() || library.measurements.empty())
    return Error{"a cost model needs measured times to learn from"};
  Table times = trainingTimes(library, solutions);
  auto parts = std::make_shared<Parts>();
  std::vector<Tiling> tilings;
  for (SolutionId id : solutions) {
    const Solution &solution = library.solutions[size_t(id)];
    if (!hasTime(times, SolutionId(tilings.size())))
      return Error{concat("solution ", quote(solution.name),
                          " has no measured time to learn from")};
    parts->columnOf[id] = tilings.size();
    parts->solutions.push_back(solution);
    tilings.push_back(solution.tiling);
  }
  parts->timedRegions.resize(solutions.size());
  parallelFor(solutions.size(), [&](size_t column) {
    parts->timedRegions[column] = timedRegionOf(solutions[column], library);
  });
  parts->formulas =
      fitWaveFormulas(times, tilings, library.device.computeUnits);
  std::vector<Solution> asModelled = parts->solutions;
  for (size_t column = 0; column < asModelled.size(); ++column)
    asModelled[column].tiling = parts->formulas[column].tiling;
  parts->features.emplace(asModelled);
  parts->widenContenders(times);
  GEMM_TRY(parts->learnCorrections(times));
  return CostModel(std::move(parts));
}

Table CostModel::predict(std::span<const Size> sizes,
                         std::span<const SolutionId> solutions) const {
  std::vector<size_t> columns;
  for (SolutionId id : solutions)
    columns.push_back(parts->columnOf.at(id));
  Table times(columns.size());
  times.reserve(sizes.size());
  for (const Size &size : sizes)
    times.addRow(size);
  parallelFor(sizes.size(), [&](size_t row) {
    parts->predict(sizes[row], columns, times.row(row));
  });
  return times;
}

const Constraint &CostModel::timedRegion(SolutionId solution) const {
  return parts->timedRegions[parts->columnOf.at(solution)];
}

int64_t CostModel::slotsOf(SolutionId solution) const {
  size_t column = parts->columnOf.at(solution);
  return parts->formulas[column].slotsInRules(parts->solutions[column].tiling);
}

} // namespace gemm
