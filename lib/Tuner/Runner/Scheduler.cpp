// Runs the missing trials of some jobs, within a time limit.

#include "Scheduler.h"

#include "Progress.h"

#include <algorithm>
#include <functional>
#include <mutex>

namespace gemm::tuner {
namespace {

/// The candidates of the first round, and how many times more each next has.
constexpr size_t kFirstRound = 4, kRoundGrowth = 4;
/// The shares of the time that the first round has for compiling, and for each
/// of its candidates' trials.
constexpr double kFirstCompileShare = 0.2, kCandidateShare = 0.1;
constexpr size_t kRowsInEstimate = 2000;

struct JobState {
  PendingTrials pending;
  /// How many of its sizes, and of its candidates, have been admitted.
  size_t sizes = 0, candidates = 0;
  /// Candidates whose build the time limit could not wait for.
  std::set<size_t> slowBuilds = {};
};

/// A size or a candidate of a job.
struct JobItem {
  JobState *job;
  size_t index;
};

/// One admission of candidates, which several compilers share.
struct Round {
  std::vector<JobItem> waiting;
  /// By then, the trials of all that it admits must be over.
  Deadline end;
  size_t admitted = 0, compiled = 0;
  double trialSeconds = 0;
};

struct Backlog {
  int64_t trials = 0;
  double seconds = 0;
};

class Scheduler {
public:
  Scheduler(std::vector<Job> given, Target &target, Journal &journal,
            Deadline deadline);
  Result<int64_t> run();

private:
  Backlog backlog(size_t stride = 1) const;

  std::optional<double> secondsToAdmit(JobItem candidate) const;
  std::vector<JobItem> waitingCandidates(size_t upTo);
  Status compile(JobItem candidate, Worker &worker);
  std::optional<JobItem> admitNext(Round &round);
  bool hasTimeFor(const Round &round, double trialSeconds) const;
  Result<bool> admitCandidates(size_t upTo, Deadline until);

  Status admitSizes(Deadline until);
  Status fillRows();
  Status measureRow(JobItem size);
  Status measure(JobItem size, size_t candidate);
  void reportProgress();

  Target &target;
  Journal &journal;
  Deadline deadline;
  std::vector<JobState> jobs;
  /// The sizes of all jobs, the cheapest first.
  std::vector<JobItem> sizesByWork;
  int64_t finished = 0;
  /// Seconds that trials took, and were expected to.
  double spent = 1, expected = 1;
  /// Guards the jobs while several compilers run.
  std::mutex mutex;
};

Scheduler::Scheduler(std::vector<Job> given, Target &target, Journal &journal,
                     Deadline deadline)
    : target(target), journal(journal), deadline(deadline) {
  target.setDeadline(deadline);
  for (Job &job : given) {
    job.dropOversized();
    jobs.push_back({PendingTrials(std::move(job), journal)});
  }
  for (JobState &job : jobs)
    for (size_t size = 0; size < job.pending.sizes().size(); ++size)
      sizesByWork.push_back({&job, size});
  std::ranges::stable_sort(sizesByWork, {}, [](JobItem row) {
    return workOf(row.job->pending.sizes()[row.index]);
  });
}

/// With a stride above 1, an estimate from a sample of the sizes.
Backlog Scheduler::backlog(size_t stride) const {
  Backlog backlog;
  for (size_t row = 0; row < sizesByWork.size(); row += stride) {
    auto [job, size] = sizesByWork[row];
    int64_t trials = 0;
    for (size_t i = 0; i < job->pending.candidates().size(); ++i)
      trials += job->pending.isMissing(size, i);
    trials *= int64_t(stride);
    backlog.trials += trials;
    backlog.seconds += double(trials) * job->pending.trialSeconds(size);
  }
  return backlog;
}

void Scheduler::reportProgress() {
  if (!isProgressDue())
    return;
  auto [trials, seconds] = backlog(1 + sizesByWork.size() / kRowsInEstimate);
  double left = std::min(seconds * spent / expected, deadline.secondsLeft());
  showProgress(concat(finished, " of ", finished + trials, " trials, about ",
                      formatDuration(std::max(left, 1.0)), " left"));
}

/// The time of its missing trials on the sizes that have been admitted; nothing
/// if it has no missing trial at any size.
std::optional<double> Scheduler::secondsToAdmit(JobItem candidate) const {
  const PendingTrials &pending = candidate.job->pending;
  double seconds = 0;
  bool isNeeded = false;
  for (size_t size = 0; size < pending.sizes().size(); ++size) {
    if (!pending.isMissing(size, candidate.index))
      continue;
    isNeeded = true;
    if (size < candidate.job->sizes)
      seconds += pending.trialSeconds(size);
  }
  return isNeeded ? std::optional(seconds * spent / expected) : std::nullopt;
}

/// The candidates below number `upTo` that are not admitted yet. The jobs take
/// turns.
std::vector<JobItem> Scheduler::waitingCandidates(size_t upTo) {
  std::vector<JobItem> waiting;
  for (JobState &job : jobs)
    for (size_t i = job.candidates;
         i < std::min(upTo, job.pending.candidates().size()); ++i)
      waiting.push_back({&job, i});
  std::ranges::stable_sort(waiting, {}, &JobItem::index);
  return waiting;
}

Status Scheduler::compile(JobItem candidate, Worker &worker) {
  auto &[job, index] = candidate;
  GEMM_TRY_ASSIGN(bool isBuilt,
                  target.compile(job->pending.problem(),
                                 job->pending.candidates()[index], worker,
                                 /*isEssential=*/index == 0));
  std::lock_guard lock(mutex);
  if (!isBuilt)
    job->slowBuilds.insert(index);
  return {};
}

/// Admits waiting candidates in order, up to the next one that has trials to
/// run, and returns that one. Gives none once time would not allow its trials.
std::optional<JobItem> Scheduler::admitNext(Round &round) {
  std::lock_guard lock(mutex);
  while (round.admitted < round.waiting.size() && !deadline.hasPassed()) {
    JobItem candidate = round.waiting[round.admitted];
    std::optional<double> seconds = secondsToAdmit(candidate);
    // Whatever the time, a round starts one job that has no candidate yet.
    bool mustStart = candidate.index == 0 && round.compiled == 0;
    if (seconds && !mustStart && !hasTimeFor(round, *seconds))
      break;
    ++candidate.job->candidates;
    ++round.admitted;
    if (!seconds)
      continue;
    round.trialSeconds += *seconds;
    ++round.compiled;
    if (isProgressDue())
      showProgress(
          concat("compiling ", round.admitted, " of ", round.waiting.size()));
    return candidate;
  }
  return std::nullopt;
}

bool Scheduler::hasTimeFor(const Round &round, double trialSeconds) const {
  double compileSeconds = target.latestCompileSeconds();
  return compileSeconds < kLongestBuildShare * deadline.secondsLeft() &&
         round.trialSeconds + trialSeconds + compileSeconds <
             round.end.secondsLeft();
}

/// Compiles each job's candidates up to number `upTo`, for as long as they can
/// also be measured by `until`. Returns whether it admitted any.
Result<bool> Scheduler::admitCandidates(size_t upTo, Deadline until) {
  Round round{waitingCandidates(upTo), until};
  GEMM_TRY(
      target.inParallel(round.waiting.size(), [&](Worker &worker) -> Status {
        while (std::optional<JobItem> candidate = admitNext(round))
          GEMM_TRY(compile(*candidate, worker));
        return {};
      }));
  return round.admitted > 0;
}

Status Scheduler::measure(JobItem size, size_t candidate) {
  PendingTrials &pending = size.job->pending;
  Trial trial{pending.problem(), pending.sizes()[size.index],
              pending.candidates()[candidate]};
  double guess = pending.trialSeconds(size.index), start = now();
  GEMM_TRY_ASSIGN(std::optional<Outcome> outcome,
                  target.measure(trial, guess, journal));
  if (outcome && outcome->skipsSize)
    pending.dropSize(size.index);
  if (!outcome || outcome->skipsSize)
    return {};

  pending.count(size.index, candidate, *outcome);
  ++finished;
  if (outcome->passed()) {
    spent += now() - start;
    expected += guess;
  } else {
    warnOfFailure(trial, *outcome, pending.hasGivenUp(candidate));
  }
  return {};
}

Status Scheduler::measureRow(JobItem size) {
  PendingTrials &pending = size.job->pending;
  for (size_t i = 0; i < size.job->candidates && !deadline.hasPassed(); ++i) {
    if (!pending.isMissing(size.index, i) || size.job->slowBuilds.contains(i))
      continue;
    if (pending.isHopeless(size.index, i)) {
      pending.dropTrial(size.index, i);
      continue;
    }
    reportProgress();
    GEMM_TRY(measure(size, i));
  }
  return {};
}

/// Measures the candidates that have been admitted on the sizes that have been.
Status Scheduler::fillRows() {
  for (JobItem size : sizesByWork)
    if (size.index < size.job->sizes)
      GEMM_TRY(measureRow(size));
  return {};
}

/// Admits and measures further sizes, while their trials would end by `until`.
Status Scheduler::admitSizes(Deadline until) {
  for (JobItem size : sizesByWork) {
    JobState &job = *size.job;
    if (size.index != job.sizes || job.candidates == 0)
      continue;
    int trials = 0;
    for (size_t i = 0; i < job.candidates; ++i)
      trials += job.pending.isMissing(size.index, i);
    if (trials > 0 && size.index > 0 &&
        trials * job.pending.trialSeconds(size.index) > until.secondsLeft())
      continue;
    ++job.sizes;
    GEMM_TRY(measureRow(size));
  }
  return {};
}

Result<int64_t> Scheduler::run() {
  size_t upTo = deadline.exists() ? kFirstRound : SIZE_MAX;

  // The first round. It repeats until every job has a candidate, so that with
  // many jobs and slow builds some are measured before the rest compile.
  while (!waitingCandidates(1).empty()) {
    GEMM_TRY_ASSIGN(bool admitted,
                    admitCandidates(upTo, deadline.share(kFirstCompileShare)));
    if (!admitted)
      break;
    GEMM_TRY(fillRows());
    size_t widest =
        std::ranges::max_element(jobs, {}, &JobState::candidates)->candidates;
    GEMM_TRY(admitSizes(deadline.share(kCandidateShare * double(widest))));
  }

  // Ever larger rounds, on the sizes that the first had time for.
  while (deadline.exists()) {
    GEMM_TRY_ASSIGN(bool admitted,
                    admitCandidates(upTo *= kRoundGrowth, deadline));
    if (!admitted)
      break;
    GEMM_TRY(fillRows());
  }

  // The sizes that were set aside.
  GEMM_TRY(admitSizes(deadline));
  return backlog().trials;
}

} // namespace

Result<int64_t> runJobs(std::vector<Job> jobs, Target &target, Journal &journal,
                        Deadline deadline) {
  return Scheduler(std::move(jobs), target, journal, deadline).run();
}

} // namespace gemm::tuner
