// Chooses which few cells of a table to measure.

#include "Planner.h"

#include "Model/DefaultSolution.h"
#include "Model/Sampler.h"
#include "Selection/LossTable.h"

#include <algorithm>

#include <set>
#include <unordered_map>

namespace gemm::plan {
namespace {

using Ids = std::vector<SolutionId>;

/// More sizes with few trials each teach more than few with many.
constexpr size_t kTrialsPerSize = 3;
/// The noise on a predicted log time: for any solution, and more for one that
/// was never tried.
constexpr double kLeastDoubt = 0.04, kDoubtOfUntried = 0.15;
/// Of thousands of solutions, a round considers those that do best at a few
/// probe sizes.
constexpr size_t kMostConsidered = 256, kProbes = 96;
/// Of the noise at one size. A best of many probes varies less.
constexpr double kProbeNoise = 0.25;
/// With fewer times, there is nothing to learn from but a prior.
constexpr size_t kFewestTimesToModel = 12;

/// The default solution, or else the first that is legal at every size.
SolutionId fallbackAmong(const Ids &ids, const Library &library) {
  if (SolutionId marked = markedDefault(library);
      std::ranges::count(ids, marked))
    return marked;
  auto found = std::ranges::find_if(ids, [&](SolutionId id) {
    return library.solutions[id].requirement.isAlways();
  });
  return found == ids.end() ? kNoSolution : *found;
}

/// The sizes of a grid have neighbours along every axis, and hide the steps
/// between them. Each teaches less than a size that stands alone.
std::vector<double> noveltiesOf(std::span<const WorkloadEntry> entries) {
  std::vector<double> novelties(entries.size());
  for (Dim along : kMatrixDims) {
    auto lineOf = [&](Size size) {
      size[along] = 0;
      return size;
    };
    std::unordered_map<Size, int, SizeHash> sizesOnLine;
    for (const WorkloadEntry &entry : entries)
      ++sizesOnLine[lineOf(entry.size)];
    for (size_t i = 0; i < entries.size(); ++i)
      novelties[i] =
          std::max(novelties[i], 1.0 / sizesOnLine[lineOf(entries[i].size)]);
  }
  return novelties;
}

class RoundPlanner {
public:
  RoundPlanner(const Library &library, const Goal &goal,
               const RoundLimits &limits)
      : library(library), goal(goal), limits(limits),
        random(randomFractions(goal.seed * 1'000'003 +
                               library.measurements.measuredCells())),
        tries(library.solutions.size()) {
    const Table &table = library.measurements;
    for (size_t row = 0; row < table.rows(); ++row)
      for (auto [id, cell] : table.cellsOf(row)) {
        known[table.size(row)][id] = cell;
        ++tries[id];
        timeCount += isTime(cell);
      }
  }

  Result<std::vector<PlannedTrial>> run() {
    if (goal.prior || timeCount >= kFewestTimesToModel) {
      GEMM_TRY_ASSIGN(model, fit::PooledModel::learn(library, goal.prior));
    }
    considered = worthConsidering();
    weights = weightsOfSizes();
    fallback = fallbackAmong(soundSolutions(library), library);
    // A short list of sizes is gone through again, until a pass adds nothing.
    for (size_t before = SIZE_MAX; planned.size() != before && !isFull();) {
      before = planned.size();
      planPass();
    }
    std::unordered_map<Size, size_t, SizeHash> turnOf;
    for (const PlannedTrial &trial : planned)
      turnOf.emplace(trial.size, turnOf.size());
    std::ranges::stable_sort(planned, {}, [&](const PlannedTrial &trial) {
      return turnOf.at(trial.size);
    });
    return planned;
  }

private:
  bool isFull() const {
    return planned.size() >= limits.trials || seconds >= limits.seconds;
  }

  double noiseFor(SolutionId id) {
    return roughlyNormal(random) *
           (kLeastDoubt + kDoubtOfUntried / std::sqrt(1 + tries[id]));
  }

  /// With no model, every legal solution is as good as another.
  Table predict(std::span<const Size> sizes, const Ids &ids) const {
    if (model)
      return model->predict(sizes, ids);
    Table times(ids.size());
    for (const Size &size : sizes)
      std::ranges::transform(
          ids, times.addRow(size).begin(), [&](SolutionId id) {
            return library.isLegal(id, size) ? roughTimeOf(size) : kFailed;
          });
    return times;
  }

  /// Good enough to tell cheap sizes from dear ones.
  double roughTimeOf(const Size &size) const {
    constexpr double kOperationsPerUs = 1e6;
    return model ? model->bestByFormula(size)
                 : 1 + size.flops() / kOperationsPerUs;
  }

  Ids worthConsidering() {
    Ids ids = soundSolutions(library);
    std::vector<Size> probes(kProbes);
    for (Size &size : probes)
      size = goal.sizes[size_t(random() * double(goal.sizes.size()))].size;
    Table times = predict(probes, ids);
    std::vector<std::pair<double, SolutionId>> ranking;
    for (SolutionId id : ids)
      ranking.emplace_back(INFINITY, id);
    for (size_t row = 0; row < times.rows(); ++row) {
      double best = leastTime(times.row(row));
      for (auto [column, time] : times.cellsOf(row))
        if (double &loss = ranking[column].first; isTime(time))
          loss = std::min(loss, std::log(time / best));
    }
    for (auto &[loss, id] : ranking)
      loss += kProbeNoise * noiseFor(id);
    std::ranges::sort(ranking);

    ids.clear();
    size_t untried = 0;
    for (auto [loss, id] : ranking)
      if (ids.size() < kMostConsidered &&
          (tries[id] > 0 || untried++ < limits.newSolutions))
        ids.push_back(id);
    return ids;
  }

  std::vector<double> weightsOfSizes() const {
    std::vector<double> result;
    result.reserve(goal.sizes.size());
    bool isWeighted = goal.isWeighted();
    std::vector<double> novelties = noveltiesOf(goal.sizes);
    for (const auto &[size, calls] : goal.sizes) {
      double time = roughTimeOf(size);
      // The error of a mean falls with the root of the trials, so the best
      // split of a time limit goes by the root of their cost.
      result.push_back(
          (isWeighted ? double(calls) * time : novelties[result.size()]) /
          (limits.cost ? std::sqrt(limits.cost->secondsFor(time)) : 1));
    }
    return result;
  }

  /// Distinct sizes, drawn by weight. One that has trials already weighs less.
  std::vector<Size> drawSizes(size_t count) {
    std::vector<std::pair<double, Size>> keyed;
    for (size_t i = 0; i < goal.sizes.size(); ++i) {
      const Size &size = goal.sizes[i].size;
      auto found = known.find(size);
      double cells = found == known.end() ? 0 : double(found->second.size());
      if (!spent.contains(size) && weights[i] > 0)
        keyed.emplace_back(
            -std::log(1 - random()) * (1 + cells * cells) / weights[i], size);
    }
    std::ranges::sort(keyed);
    std::vector<Size> sizes(std::min(count, keyed.size()));
    for (size_t i = 0; i < sizes.size(); ++i)
      sizes[i] = keyed[i].second;
    return sizes;
  }

  void planPass() {
    // Small passes let a heavy size be drawn again before a light one is.
    constexpr size_t kSizesInPass = 48;
    size_t wanted = (limits.trials - planned.size()) / kTrialsPerSize + 1;
    for (size_t before = planned.size(); planned.size() == before;) {
      std::vector<Size> sizes = drawSizes(std::min(wanted, kSizesInPass));
      if (sizes.empty())
        return;
      Table times = predict(sizes, considered);
      for (size_t row = 0; row < times.rows() && !isFull(); ++row)
        if (!planSize(sizes[row], times.cellsOf(row)))
          spent.insert(sizes[row]);
    }
  }

  /// False if no untried solution has a chance at `size`.
  bool planSize(const Size &size, std::span<const Cell> predicted) {
    std::map<SolutionId, double> &cells = known[size];
    double bestMeasured = INFINITY;
    for (auto [id, cell] : cells)
      if (isTime(cell))
        bestMeasured = std::min(bestMeasured, cell);

    double bestPredicted = INFINITY;
    for (auto [column, time] : predicted)
      if (isTime(time))
        bestPredicted = std::min(bestPredicted, time);

    std::vector<std::pair<double, Cell>> hopeful;
    for (auto [column, time] : predicted) {
      SolutionId id = considered[column];
      if (!isTime(time) || cells.contains(id))
        continue;
      double drawn = time * std::exp(noiseFor(id));
      // A prior knows its favourites, but rules may use only those that passed.
      if (goal.prior && tries[id] == 0 && time == bestPredicted)
        drawn = 0;
      if (!model || drawn < bestMeasured * kRivalFactor)
        hopeful.emplace_back(drawn, Cell{id, time});
    }
    std::ranges::stable_sort(hopeful, {}, &std::pair<double, Cell>::first);
    hopeful.resize(std::min(hopeful.size(), kTrialsPerSize));

    // Rules fall back on this one, so it must be known to work.
    if (fallback != kNoSolution && tries[fallback] < kFallbackTries &&
        !cells.contains(fallback) && library.isLegal(fallback, size) &&
        !hopeful.empty() &&
        std::ranges::none_of(
            hopeful,
            [&](const auto &each) { return each.second.solution == fallback; }))
      hopeful.back().second.solution = fallback;

    size_t before = planned.size();
    for (auto [drawn, cell] : hopeful) {
      double cost = limits.cost ? limits.cost->secondsFor(cell.value) : 0;
      if (isFull() || (cost > limits.seconds && timeCount > 0))
        continue;
      planned.push_back({size, cell.solution, model ? cell.value : 0});
      cells[cell.solution] = kUnmeasured;
      ++tries[cell.solution];
      seconds += cost;
    }
    return planned.size() > before;
  }

  /// A trial must have a chance of coming this close to its size's best time.
  static constexpr double kRivalFactor = 1.05;
  static constexpr int kFallbackTries = 8;

  const Library &library;
  const Goal &goal;
  const RoundLimits &limits;
  RandomFractions random;
  /// These two include what is planned, whose cells are unmeasured.
  std::unordered_map<Size, std::map<SolutionId, double>, SizeHash> known;
  std::vector<int> tries;
  size_t timeCount = 0;
  std::optional<fit::PooledModel> model;
  Ids considered;
  SolutionId fallback = kNoSolution;
  /// For each of the goal's sizes.
  std::vector<double> weights;
  /// The sizes that have nothing more to try.
  std::set<Size> spent;
  std::vector<PlannedTrial> planned;
  double seconds = 0;
};

} // namespace

bool Goal::isWeighted() const {
  return std::ranges::any_of(sizes, [&](const WorkloadEntry &entry) {
    return entry.calls != sizes.front().calls;
  });
}

size_t roundLength(size_t done, size_t budget) {
  constexpr size_t kShortest = 24, kLongestFirst = 240;
  constexpr double kGrowth = 0.35;
  size_t length = std::max(std::clamp(budget / 10, kShortest, kLongestFirst),
                           size_t(kGrowth * double(done)));
  return std::min(length, budget - std::min(done, budget));
}

std::vector<SolutionId> soundSolutions(const Library &library) {
  std::vector<std::optional<Size>> failures = unexplainedFailures(library);
  Ids ids;
  for (SolutionId id = 0; id < std::ssize(library.solutions); ++id)
    if (!failures[id])
      ids.push_back(id);
  return ids;
}

Result<std::vector<PlannedTrial>>
planRound(const Library &library, const Goal &goal, const RoundLimits &limits) {
  if (goal.sizes.empty())
    return std::vector<PlannedTrial>();
  return RoundPlanner(library, goal, limits).run();
}

} // namespace gemm::plan
