// Predicts times from a table in which most cells were never tried.

#include "PooledModel.h"

#include "Model/Sampler.h"
#include "Support/Parallel.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <map>

namespace gemm::fit {
namespace {

/// A larger table keeps about this many, and rather those near their row's
/// best.
constexpr double kMostExamples = 60'000;
/// No correction is learnt beyond this factor, so a wild time does little harm.
constexpr double kMostCorrection = 6;

Table legalTimesOf(const Library &library) {
  const Table &all = library.measurements;
  std::map<Size, std::vector<Cell>> rows;
  double totalRelevance = 0, count = 0;
  auto relevanceIn = [](const std::vector<Cell> &cells) {
    return [best = std::ranges::min(cells, {}, &Cell::value).value](Cell cell) {
      return relevanceOf(cell.value / best);
    };
  };
  for (size_t row = 0; row < all.rows(); ++row) {
    std::vector<Cell> cells = all.cellsOf(row);
    std::erase_if(cells, [&](Cell cell) {
      return !isTime(cell.value) ||
             !library.isLegal(cell.solution, all.size(row));
    });
    if (cells.empty())
      continue;
    for (auto relevance = relevanceIn(cells); Cell cell : cells)
      totalRelevance += relevance(cell);
    count += double(cells.size());
    rows[all.size(row)] = std::move(cells);
  }

  RandomFractions random = randomFractions();
  Table times = Table::sparse(library.solutions.size());
  for (auto &[size, cells] : rows) {
    if (count > kMostExamples)
      std::erase_if(cells, [&, relevance = relevanceIn(cells)](Cell cell) {
        return random() * totalRelevance > relevance(cell) * kMostExamples;
      });
    if (!cells.empty())
      times.addRow(size, RowRole::Sample, cells);
  }
  return times;
}

std::vector<SolutionId> solutionsOf(std::span<const Cell> cells) {
  std::vector<SolutionId> ids(cells.size());
  std::ranges::transform(cells, ids.begin(), &Cell::solution);
  return ids;
}

/// Numbers the solutions that the trees could not tell apart otherwise.
std::vector<Solution> withIdentities(std::vector<Solution> solutions) {
  std::map<Appearance, int64_t> lookalikes;
  for (Solution &solution : solutions) {
    int64_t number = lookalikes[appearanceOf(solution)]++;
    solution.parameters["#"] = number;
  }
  return solutions;
}

} // namespace

Appearance appearanceOf(const Solution &solution) {
  Appearance appearance{solution.tiling, ""};
  for (const auto &[name, value] : solution.parameters)
    appearance.second += concat(name, '=', value, ',');
  return appearance;
}

bool PooledModel::suits(const Table &times) {
  constexpr double kMostDensity = 0.25, kMostTimesEach = 150;
  std::vector<bool> isTimed(times.columns());
  for (size_t row = 0; row < times.rows(); ++row)
    for (Cell cell : times.cellsOf(row))
      isTimed[cell.solution] = true;
  auto solutions = double(std::ranges::count(isTimed, true));
  return double(times.measuredCells()) <
         solutions *
             std::min(kMostDensity * double(times.rows()), kMostTimesEach);
}

Result<PooledModel> PooledModel::learn(const Library &library,
                                       const Prior &prior, Effort effort) {
  Table times = legalTimesOf(library);
  if (times.empty() && prior)
    return *prior;
  if (times.empty())
    return Error{"a cost model needs measured times to learn from"};

  PooledModel model;
  std::vector<Tiling> tilings;
  for (const Solution &solution : library.solutions) {
    tilings.push_back(solution.tiling);
    model.requirements.push_back(solution.requirement);
  }
  model.formulas =
      fitFamilyFormulas(times, std::move(tilings), library.device.computeUnits);
  model.features.emplace(withIdentities(library.solutions));
  model.prior = prior;
  if (prior)
    model.weighPrior(times);
  GEMM_TRY(model.learnCorrections(times, effort));
  return model;
}

/// Regresses what the formula misses on what the prior says that it misses.
/// Only differences within a size count, since only they decide a choice.
void PooledModel::weighPrior(const Table &times) {
  // Until a few dozen times say otherwise, the prior is believed.
  constexpr double kBenefitOfDoubt = 0.3;
  double agreement = kBenefitOfDoubt, spread = kBenefitOfDoubt;
  for (size_t row = 0; row < times.rows(); ++row) {
    const Size &size = times.size(row);
    std::vector<Cell> cells = times.cellsOf(row);
    std::vector<double> byPrior = prior->logTimes(size, solutionsOf(cells));
    double claims = 0, misses = 0;
    for (size_t i = 0; i < cells.size(); ++i) {
      double byFormula = std::log(formulas[cells[i].solution].timeOf(size));
      double claim = byPrior[i] - byFormula,
             miss = std::log(cells[i].value) - byFormula;
      agreement += claim * miss;
      spread += claim * claim;
      claims += claim;
      misses += miss;
    }
    agreement -= claims * misses / double(cells.size());
    spread -= claims * claims / double(cells.size());
  }
  trust = std::clamp(agreement / spread, 0.0, 1.0);
}

double PooledModel::bestByFormula(const Size &size) const {
  constexpr size_t kMostAsked = 128;
  double best = INFINITY;
  for (size_t id = 0; id < formulas.size();
       id += formulas.size() / kMostAsked | 1)
    best = std::min(best, formulas[id].timeOf(size));
  return best;
}

std::vector<double>
PooledModel::logBases(const Size &size, std::span<const SolutionId> ids) const {
  std::vector<double> bases =
      trust > 0 ? prior->logTimes(size, ids) : std::vector<double>(ids.size());
  for (size_t i = 0; i < ids.size(); ++i)
    bases[i] =
        std::lerp(std::log(formulas[ids[i]].timeOf(size)), bases[i], trust);
  return bases;
}

Status PooledModel::learnCorrections(const Table &times, Effort effort) {
  FeatureRows examples;
  std::vector<float> labels;
  for (size_t row = 0; row < times.rows(); ++row) {
    const Size &size = times.size(row);
    std::vector<Cell> cells = times.cellsOf(row);
    std::vector<double> bases = logBases(size, solutionsOf(cells));
    double best = bestByFormula(size);
    for (size_t i = 0; i < cells.size(); ++i) {
      auto [id, time] = cells[i];
      features->append(examples, size, id, formulas[id], best);
      labels.push_back(float(std::log(time) - bases[i]));
    }
  }
  meanCorrection = std::accumulate(labels.begin(), labels.end(), 0.0) /
                   double(labels.size());
  double most = std::log(kMostCorrection);
  for (float &label : labels)
    label = float(std::clamp(label - meanCorrection, -most, most));

  // Many small steps, each on part of the examples, overfit a few of them
  // least. Under a good prior what is left is mostly noise, so the steps are
  // smaller.
  constexpr size_t kManyExamples = 6000;
  bool isQuick = effort == Effort::Quick;
  Boosting boosting{.trees = isQuick ? 300 : 600,
                    .depth = labels.size() > kManyExamples ? 8 : 7,
                    .learningRate =
                        (isQuick ? 0.05 : 0.075) * std::lerp(1, 0.2, trust),
                    .leastLeafWeight = 2,
                    .featureShare = 0.3,
                    .exampleShare = isQuick ? 0.7 : 0.5};
  // An error that all solutions share at a size changes no choice. The planner
  // does need whole times, to compare them with measured ones.
  if (!isQuick) {
    boosting.sharedErrorDiscount = 0.8;
    for (size_t row = 0; row < times.rows(); ++row)
      boosting.runs.push_back(times.cellsOf(row).size());
  }
  GEMM_TRY_ASSIGN(corrections,
                  BoostedTrees::train(examples, labels,
                                      std::vector<float>(labels.size(), 1),
                                      boosting));
  return {};
}

std::vector<double>
PooledModel::logTimes(const Size &size, std::span<const SolutionId> ids) const {
  FeatureRows rows;
  double best = bestByFormula(size);
  for (SolutionId id : ids)
    features->append(rows, size, id, formulas[id], best);
  std::vector<float> added = corrections.predict(rows);
  std::vector<double> result = logBases(size, ids);
  for (size_t i = 0; i < ids.size(); ++i)
    result[i] += meanCorrection + added[i];
  return result;
}

Table PooledModel::predict(std::span<const Size> sizes,
                           std::span<const SolutionId> ids) const {
  Table times(ids.size());
  times.reserve(sizes.size());
  for (const Size &size : sizes)
    times.addRow(size);
  parallelFor(sizes.size(), [&](size_t row) {
    std::vector<double> logs = logTimes(sizes[row], ids);
    std::span<double> cells = times.row(row);
    for (size_t i = 0; i < ids.size(); ++i)
      cells[i] =
          requirements[ids[i]].holds(sizes[row]) ? std::exp(logs[i]) : kFailed;
  });
  return times;
}

void PooledModel::widenDevice(double factor) {
  for (WaveFormula &formula : formulas)
    formula.slots =
        std::max<int64_t>(std::llround(double(formula.slots) * factor), 1);
}

} // namespace gemm::fit
