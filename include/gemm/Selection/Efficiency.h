// How good a selector's choices are on measured sizes.

#ifndef GEMM_SELECTION_EFFICIENCY_H
#define GEMM_SELECTION_EFFICIENCY_H

#include "gemm/Model/Library.h"

namespace gemm {

/// Efficiency is the best measured time over the chosen one's.
struct EfficiencySummary {
  double geomean = 0, fifthPercentile = 0, worst = 0;
  size_t sizes = 0;

  /// "geomean 0.940, 5th percentile 0.760, worst 0.580".
  std::string str() const;
};
EfficiencySummary summarize(std::vector<double> efficiencies);

struct SizeScore {
  enum class Outcome {
    Scored,
    /// The results have no time for the chosen solution at this size.
    Unmeasured,
    /// The chosen solution is illegal or failed at this size.
    Illegal,
    /// The rules give no solution.
    Unanswered
  };

  Size size;
  Outcome outcome = Outcome::Scored;
  /// A solution of the logic.
  SolutionId chosen = kNoSolution;
  /// A solution of the results.
  SolutionId best = kNoSolution;
  double chosenTime = 0, bestTime = 0;

  double efficiency() const { return bestTime / chosenTime; }
};

struct Evaluation {
  /// One for each measured size at which some solution passed.
  std::vector<SizeScore> scores;
  /// The results timed only each size's winner. A choice is then scored only if
  /// it is that winner, so `summary` says nothing of the loss.
  bool hasOnlyWinners = false;

  /// Over the scored sizes.
  EfficiencySummary summary() const;
  size_t count(SizeScore::Outcome outcome) const;
  /// The share of all the sizes at which the choice is as fast as the best.
  double agreement() const;
  /// The verdict in one line, which accounts for every size: "40 picks (20.0%)
  /// have no time; on the other 160, geomean 0.940, ...".
  std::string str() const;
};

/// Whether no size has two times to compare, though failures do not explain it.
bool hasOnlyWinners(const Table &table);

/// Scores the selector of `logic` on the measurements of `results`. Solutions
/// are matched by name.
Evaluation evaluate(const Library &logic, const Library &results);

} // namespace gemm

#endif // GEMM_SELECTION_EFFICIENCY_H
