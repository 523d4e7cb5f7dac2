// Which trials of a job are still wanted, and how long they will take.

#include "PendingTrials.h"

#include <algorithm>
#include <cmath>

namespace gemm::tuner {

/// A candidate that fails this often, and more often than not, is given up.
constexpr int kMostFailures = 3;
/// A trial is hopeless if it lost by this factor at this many sizes, each no
/// further away than this, and would now run for this long.
constexpr double kHopelessFactor = 3;
constexpr size_t kPrecedents = 2;
constexpr double kNearOctaves = 4;
constexpr double kCostlyRunUs = 1e4;
/// A trial takes a fixed time, and that of a few runs.
constexpr double kTrialOverheadSeconds = 0.003, kRunsInTrial = 4;

double workOf(const Size &size) {
  auto [m, n, k, batch] = size;
  double elements = double(m * k) + double(k * n) + double(m * n);
  return size.flops() / 2 + 16 * elements * double(batch);
}

void sortCheapestFirst(std::vector<Size> &sizes) {
  std::ranges::sort(sizes, {}, [](const Size &size) {
    return std::pair(workOf(size), size);
  });
  sizes.erase(std::unique(sizes.begin(), sizes.end()), sizes.end());
}

static double octavesBetween(const Size &lhs, const Size &rhs) {
  double octaves = 0;
  for (Dim dim : kDims)
    octaves += std::abs(std::log2(double(lhs[dim]) / double(rhs[dim])));
  return octaves;
}

PendingTrials::PendingTrials(Job given, const Journal &journal)
    : job(std::move(given)), journal(&journal), records(job.candidates.size()),
      workPerSecond(job.workPerSecond) {
  sortCheapestFirst(job.sizes);
  for (size_t size = 0; size < job.sizes.size(); ++size) {
    const Outcomes &outcomes = outcomesAt(size);
    for (size_t i = 0; i < records.size() && !outcomes.empty(); ++i)
      if (auto found = outcomes.find(job.candidates[i].name);
          found != outcomes.end())
        count(size, i, found->second);
  }
}

void PendingTrials::count(size_t size, size_t candidate,
                          const Outcome &outcome) {
  if (!outcome.passed()) {
    ++records[candidate].failures;
    return;
  }
  ++records[candidate].passes;
  workPerSecond =
      std::max(workPerSecond, workOf(job.sizes[size]) / outcome.timeUs * 1e6);
}

bool PendingTrials::hasGivenUp(size_t candidate) const {
  const Candidate &record = records[candidate];
  return record.failures >= kMostFailures && record.failures > record.passes;
}

bool PendingTrials::isMissing(size_t size, size_t candidate) const {
  const Solution &solution = job.candidates[candidate];
  if (droppedSizes.contains(size) ||
      droppedTrials.contains({size, candidate}) || hasGivenUp(candidate) ||
      !solution.requirement.holds(job.sizes[size]))
    return false;
  // The first candidate runs everywhere, so that no size is left without one.
  if (job.skipsUnlikely && candidate > 0 &&
      !job.isPlausible(candidate, job.sizes[size]))
    return false;
  return !outcomesAt(size).contains(solution.name);
}

bool PendingTrials::isHopeless(size_t size, size_t candidate) const {
  if (!job.skipsUnlikely || candidate == 0)
    return false;
  struct Precedent {
    double octaves, slowdown, scaledUs;
  };
  std::vector<Precedent> precedents;
  for (size_t smaller = 0; smaller < size; ++smaller) {
    double octaves = octavesBetween(job.sizes[smaller], job.sizes[size]);
    if (octaves > kNearOctaves)
      continue;
    const Outcomes &outcomes = outcomesAt(smaller);
    auto own = outcomes.find(job.candidates[candidate].name);
    if (own == outcomes.end() || !own->second.passed())
      continue;
    double timeUs = own->second.timeUs;
    precedents.push_back(
        {octaves, timeUs / *bestTimeOf(outcomes),
         timeUs * workOf(job.sizes[size]) / workOf(job.sizes[smaller])});
  }
  if (precedents.size() < kPrecedents)
    return false;
  std::ranges::stable_sort(precedents, {}, &Precedent::octaves);
  return std::all_of(precedents.begin(), precedents.begin() + kPrecedents,
                     [](const Precedent &precedent) {
                       return precedent.slowdown > kHopelessFactor &&
                              precedent.scaledUs > kCostlyRunUs;
                     });
}

double PendingTrials::trialSeconds(size_t size) const {
  double totalUs = 0;
  int passes = 0;
  for (const auto &[name, outcome] : outcomesAt(size)) {
    totalUs += outcome.timeUs;
    passes += outcome.passed();
  }
  // The usual candidate reaches about half the best rate.
  double run = passes ? totalUs / passes / 1e6
                      : 2 * workOf(job.sizes[size]) / workPerSecond;
  return kTrialOverheadSeconds + kRunsInTrial * run;
}

} // namespace gemm::tuner
