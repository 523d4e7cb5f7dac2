// Predicts how long solutions take at sizes that nobody measured.

#include "gemm/Selection/CostModel.h"

#include "Features.h"
#include "Model/Sampler.h"
#include "Selection/LossTable.h"

#include "Support/Parallel.h"
#include "gemm/Support/Text.h"

#include <bit>

using namespace gemm::fit;

namespace gemm {
namespace {

/// These two keep the time to learn flat however large the table is.
constexpr size_t kMostRows = 4000, kMostCells = 200'000;
/// A solution this many times slower than the best will not win, so its time
/// need not be corrected.
constexpr double kContenderSlowdown = 1.35;
/// The share of the other cells that the trees learn from all the same.
constexpr double kOtherCellShare = 0.05;

/// The legal times of `solutions`, in order of size and without empty rows. A
/// large table is subsampled, but keeps a solution's first few times.
Table trainingTimes(const Library &library,
                    std::span<const SolutionId> solutions) {
  constexpr size_t kFewTimes = 8;
  const Table &all = library.measurements;
  std::vector<size_t> order(all.rows());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](size_t row) { return all.size(row); });

  RandomFractions random = randomFractions();
  Table times(solutions.size());
  std::vector<size_t> counts(solutions.size());
  std::vector<double> cells(solutions.size());
  for (size_t row : order) {
    bool drawn = random() * double(all.rows()) < kMostRows;
    bool wanted = false;
    for (size_t column = 0; column < solutions.size(); ++column) {
      SolutionId id = solutions[column];
      bool usable =
          isTime(all.at(row, id)) && library.isLegal(id, all.size(row));
      cells[column] = usable ? all.at(row, id) : kUnmeasured;
      wanted |= usable && (++counts[column] <= kFewTimes || drawn);
    }
    if (wanted)
      std::ranges::copy(cells, times.addRow(all.size(row)).begin());
  }
  return times;
}

} // namespace

/// Solutions are known here by their column, the order in which they were
/// learnt.
struct CostModel::Parts {
  std::map<SolutionId, size_t> columnOf;
  std::vector<Solution> solutions;
  std::vector<WaveFormula> formulas;
  std::optional<Features> features;
  BoostedTrees corrections;

  std::vector<double> formulaTimes(const Size &size) const;
  Status learnCorrections(const Table &times);
  void predict(const Size &size, std::span<const size_t> columns,
               std::span<double> times) const;
};

std::vector<double> CostModel::Parts::formulaTimes(const Size &size) const {
  std::vector<double> times(solutions.size(), kFailed);
  for (size_t column = 0; column < times.size(); ++column)
    if (solutions[column].requirement.holds(size))
      times[column] = formulas[column].timeOf(size);
  return times;
}

Status CostModel::Parts::learnCorrections(const Table &times) {
  struct Cell {
    size_t row, column;
    double slowdown, byFormula, bestByFormula;
  };
  RandomFractions random = randomFractions();
  std::vector<Cell> cells;
  for (size_t row = 0; row < times.rows(); ++row) {
    std::vector<double> byFormula = formulaTimes(times.size(row));
    double best = leastTime(times.row(row)),
           bestByFormula = leastTime(byFormula);
    for (size_t column = 0; column < byFormula.size(); ++column) {
      double slowdown = times.row(row)[column] / best;
      bool drawn = random() < kOtherCellShare;
      if (slowdown > 0 &&
          (drawn || std::min(slowdown, byFormula[column] / bestByFormula) <
                        kContenderSlowdown))
        cells.push_back(
            {row, column, slowdown, byFormula[column], bestByFormula});
    }
  }

  FeatureRows examples;
  std::vector<float> labels, weights;
  for (auto [row, column, slowdown, byFormula, bestByFormula] : cells) {
    if (random() * double(cells.size()) >= kMostCells)
      continue;
    features->append(examples, times.size(row), column, formulas[column],
                     bestByFormula);
    labels.push_back(float(std::log(times.row(row)[column] / byFormula)));
    weights.push_back(float(relevanceOf(slowdown)));
  }
  GEMM_TRY_ASSIGN(corrections, BoostedTrees::train(examples, labels, weights));
  return {};
}

void CostModel::Parts::predict(const Size &size,
                               std::span<const size_t> columns,
                               std::span<double> times) const {
  std::vector<double> byFormula = formulaTimes(size);
  for (size_t i = 0; i < times.size(); ++i)
    times[i] = byFormula[columns[i]];
  double limit = leastTime(times) * kContenderSlowdown;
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
    auto column = SolutionId(tilings.size());
    if (leastTime(times.selectColumns({&column, 1}).cells()) == INFINITY)
      return Error{concat("solution ", quote(solution.name),
                          " has no measured time to learn from")};
    parts->columnOf[id] = tilings.size();
    parts->solutions.push_back(solution);
    tilings.push_back(solution.tiling);
  }
  parts->formulas =
      fitWaveFormulas(times, tilings, library.device.computeUnits);
  std::vector<Solution> asModelled = parts->solutions;
  for (size_t column = 0; column < asModelled.size(); ++column)
    asModelled[column].tiling = parts->formulas[column].tiling;
  parts->features.emplace(asModelled);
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

int64_t CostModel::slotsOf(SolutionId solution) const {
  size_t column = parts->columnOf.at(solution);
  const WaveFormula &formula = parts->formulas[column];
  if (parts->solutions[column].tiling.hasTile())
    return formula.slots;
  // Rules know nothing of a guessed tile, so their slots hold single outputs.
  // Dividing by a power of two keeps the emitted C quick.
  int64_t outputs = formula.slots * formula.tiling.m * formula.tiling.n;
  return int64_t(std::bit_floor(uint64_t(std::min(outputs, kMaxExtent))));
}

} // namespace gemm
