// Exact entries for the measured sizes that the rules serve badly.

#include "ExactEntries.h"

#include "gemm/Model/Interpreter.h"

#include <algorithm>
#include <cmath>

namespace gemm::fit {
namespace {

/// An entry that is not required in itself, and the mean loss it would save.
struct Offer {
  Exact::Entry entry;
  double saving;
};

/// The first of `kept` whose time in `times` is at most `limit`.
SolutionId firstWithin(std::span<const double> times,
                       const std::vector<SolutionId> &kept, double limit) {
  return *std::ranges::find_if(kept, [&](SolutionId id) {
    return isTime(times[size_t(id)]) && times[size_t(id)] <= limit;
  });
}

} // namespace

Exact exceptionsTo(const Rules &rules, const Evidence &evidence,
                   const std::vector<SolutionId> &kept,
                   const FitOptions &options) {
  const PruneBudget &budget = options.budget;
  std::vector<double> weights = rowWeights(evidence.library);
  Exact exact;
  std::vector<Offer> offers;
  double meanLoss = 0;
  for (auto [row, evenedWeight] : evidence.rows) {
    const Size &size = evidence.times.size(row);
    std::span<const double> times = evidence.times.row(row);
    double best = leastTime(times), bestKept = INFINITY;
    for (SolutionId id : kept)
      bestKept = std::min(bestKept, leastTime(times.subspan(size_t(id), 1)));
    if (std::isinf(bestKept))
      continue;

    double limit = bestKept;
    if (!evidence.times.isExact(row))
      limit = std::clamp(best * (1 + budget.maxLoss.value_or(INFINITY)),
                         bestKept, bestKept * (1 + options.tolerance));
    SolutionId chosen = interpret(rules, evidence.library.solutions, size);
    double time = chosen == kNoSolution ? kFailed : times[size_t(chosen)];
    // An untimed choice is a better bet than one that is known to be slow.
    if (time == kUnmeasured && !evidence.times.isExact(row) &&
        !budget.maxLoss && !budget.meanLoss &&
        bestKept > best * (1 + options.tolerance))
      continue;
    if (!isTime(time) || time > limit) {
      // Of those tied within the noise, the first, unless every bit counts.
      double tied = bestKept * (1 + (budget.meanLoss ? 0 : options.noise));
      chosen = firstWithin(times, kept, std::min(limit, tied));
      time = times[size_t(chosen)];
      exact.entries.push_back({size, chosen});
    } else if (time > bestKept) {
      offers.push_back({{size, firstWithin(times, kept, bestKept)},
                        weights[row] * (time - bestKept) / best});
    }
    meanLoss += weights[row] * (time / best - 1);
  }

  std::ranges::stable_sort(offers, std::greater(), &Offer::saving);
  for (const auto &[entry, saving] : offers) {
    if (meanLoss <= budget.meanLoss.value_or(INFINITY))
      break;
    exact.entries.push_back(entry);
    meanLoss -= saving;
  }
  std::ranges::sort(exact.entries);
  return exact;
}

} // namespace gemm::fit
