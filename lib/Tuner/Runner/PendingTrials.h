// Which trials of a job are still wanted, and how long they will take.

#ifndef GEMM_LIB_TUNER_RUNNER_PENDINGTRIALS_H
#define GEMM_LIB_TUNER_RUNNER_PENDINGTRIALS_H

#include "Tuner/Journal/Journal.h"

#include <set>

namespace gemm::tuner {

/// Multiply-adds, and as many more as moving the matrices is worth.
double workOf(const Size &size);
/// Also removes repeats.
void sortCheapestFirst(std::vector<Size> &sizes);

/// Decides from the journal alone, so a resumed run decides as the first did.
class PendingTrials {
public:
  PendingTrials(Job job, const Journal &journal);

  const Problem &problem() const { return job.problem; }
  /// Distinct, the cheapest first.
  const std::vector<Size> &sizes() const { return job.sizes; }
  const std::vector<Solution> &candidates() const { return job.candidates; }

  /// Whether the trial can run, and has neither run nor been given up.
  bool isMissing(size_t size, size_t candidate) const;
  /// Whether it would be long, and lost badly on the nearest smaller sizes.
  bool isHopeless(size_t size, size_t candidate) const;
  /// A guess at the seconds that one trial takes.
  double trialSeconds(size_t size) const;

  /// Takes account of a trial that has been added to the journal.
  void count(size_t size, size_t candidate, const Outcome &outcome);
  void dropSize(size_t size) { droppedSizes.insert(size); }
  void dropTrial(size_t size, size_t candidate) {
    droppedTrials.emplace(size, candidate);
  }
  bool hasGivenUp(size_t candidate) const;

private:
  struct Candidate {

    int passes = 0, failures = 0;
  };

  const Outcomes &outcomesAt(size_t size) const {
    return journal->at(job.problem, job.sizes[size]);
  }

  Job job;
  const Journal *journal;

  std::vector<Candidate> records;
  std::set<size_t> droppedSizes;
  std::set<std::pair<size_t, size_t>> droppedTrials;
  /// The highest rate so far.
  double workPerSecond;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_PENDINGTRIALS_H
