// Exact entries for the measured sizes that the rules serve badly.

#include "ExactEntries.h"

#include "gemm/Model/Interpreter.h"

#include <algorithm>
#include <cmath>

namespace gemm::fit {
namespace {

/// The measured times of one size, and the entry that they may call for.
struct MeasuredRow {
  const Table &table;
  size_t index;
  /// The least time of all solutions, and of the kept ones.
  double best, bestKept;
  bool isExact;

  double timeOf(SolutionId id) const { return table.at(index, id); }

  /// The longest time that needs no entry.
  double limit(const FitOptions &options) const {
    if (isExact)
      return bestKept;
    return std::clamp(best * (1 + options.budget.maxLoss.value_or(INFINITY)),
                      bestKept, bestKept * (1 + options.tolerance));
  }

  /// A choice that was not timed here is a better bet than an entry that is
  /// known to be slow, or than one that it is `predicted` to match,
  /// unless a bound on the loss must be shown to hold.
  bool prefersUntimed(const FitOptions &options, double predicted) const {
    return !isExact && !options.budget.maxLoss && !options.budget.meanLoss &&
           (bestKept > best * (1 + options.tolerance) ||
            predicted <= bestKept * (1 + options.noise));
  }

  /// The first of `kept` whose time is at most `longest`.
  SolutionId firstWithin(const std::vector<SolutionId> &kept,
                         double longest) const {
    return *std::ranges::find_if(kept, [&](SolutionId id) {
      return isTime(timeOf(id)) && timeOf(id) <= longest;
    });
  }
};

/// An entry that no limit requires, and the mean loss that it would save.
struct OptionalEntry {
  Exact::Entry entry;
  double saving;
};

} // namespace

Exact exactEntriesFor(const Rules &rules, const Measurements &measurements,
                      const std::vector<SolutionId> &kept,
                      const FitOptions &options, const Labeller &labeller) {
  const std::optional<double> &meanBound = options.budget.meanLoss;
  const Table &table = measurements.times;
  std::vector<double> weights = rowWeights(measurements.library);
  Exact exact;
  std::vector<OptionalEntry> optional;
  double meanLoss = 0;

  // First, an entry for each size where the rules' choice is over its limit.
  for (WeightedRow each : measurements.rows) {
    const Size &size = table.size(each.row);
    MeasuredRow row{table, each.row,
                    table.at(each.row, table.fastest(each.row)), INFINITY,
                    table.isExact(each.row)};
    for (SolutionId id : kept)
      if (isTime(row.timeOf(id)))
        row.bestKept = std::min(row.bestKept, row.timeOf(id));
    SolutionId chosen = interpret(rules, measurements.library.solutions, size);
    double time = chosen == kNoSolution ? kFailed : row.timeOf(chosen);
    double predicted = time == kUnmeasured && labeller.isPooled()
                           ? labeller.predict({&size, 1}, {chosen}).at(0, 0)
                           : INFINITY;
    if (std::isinf(row.bestKept) ||
        (time == kUnmeasured && row.prefersUntimed(options, predicted)))
      continue;

    if (!isTime(time) || time > row.limit(options)) {
      // Of those tied within the noise, the first, unless every bit counts.
      double tied = row.bestKept * (1 + (meanBound ? 0 : options.noise));
      chosen = row.firstWithin(kept, std::min(row.limit(options), tied));
      time = row.timeOf(chosen);
      exact.entries.push_back({size, chosen});
    } else if (time > row.bestKept) {
      optional.push_back(
          {{size, row.firstWithin(kept, row.bestKept)},
           weights[each.row] * (time - row.bestKept) / row.best});
    }
    meanLoss += weights[each.row] * (time / row.best - 1);
  }

  // Then the most useful of the others, until the mean loss is within bounds.
  std::ranges::stable_sort(optional, std::greater(), &OptionalEntry::saving);
  for (const auto &[entry, saving] : optional) {
    if (meanLoss <= meanBound.value_or(INFINITY))
      break;
    exact.entries.push_back(entry);
    meanLoss -= saving;
  }
  std::ranges::sort(exact.entries);
  return exact;
}

} // namespace gemm::fit
