// Runs the missing trials of some jobs, within a time limit.

#include "Scheduler.h"

#include "Progress.h"
#include "Tuner/OpenCL/Operands.h"

#include <algorithm>
#include <atomic>
#include <functional>
#include <mutex>
#include <thread>

namespace gemm::tuner {
namespace {

/// The candidates of the first round, and how many times more each next has.
constexpr size_t kFirstRound = 4, kRoundGrowth = 4;
/// The shares of the time that the first round has for compiling, and for each
/// of its candidates' trials.
constexpr double kFirstCompileShare = 0.2, kCandidateShare = 0.1;
/// Opening a device is dear, and needless when the programs are all cached, so
/// compilers join one by one.
constexpr auto kCompilerStagger = std::chrono::milliseconds(100);
/// A trial has hung after this long, plus this many times its expected length.
constexpr double kPatienceSeconds = 30, kPatienceFactor = 100;
/// A build may take this many times as long, but only this share of the time
/// that is left.
constexpr double kBuildPatience = 4, kLongestBuildShare = 0.5;

constexpr size_t kRowsInEstimate = 2000;

struct Lane {
  Agenda agenda;
  /// How many of its sizes, and of its candidates, have been let in.
  size_t sizes = 0, candidates = 0;
  /// Candidates whose build hung, and those that the time limit could not wait
  /// for.
  std::set<size_t> hungBuilds = {}, slowBuilds = {};
};

/// A size or a candidate of a lane.
struct Place {
  Lane *lane;
  size_t index;
};

struct Backlog {
  int64_t trials = 0;
  double seconds = 0;
};

class Campaign {
public:
  Campaign(std::vector<Job> jobs, Rig &rig, Journal &journal,
           Deadline deadline);
  Result<int64_t> run();

private:
  Backlog backlog(size_t stride = 1) const;
  double timeoutFor(double expectedSeconds) const;
  std::optional<double> secondsToJoin(Place candidate) const;
  std::vector<Place> waitingCandidates(size_t upTo);
  void compile(Place candidate, Worker &worker);
  void inParallel(size_t most, const std::function<void(Worker &)> &work);
  bool admitCandidates(size_t upTo, Deadline until);

  Status admitSizes(Deadline until);
  Status fillRows();
  Status measureRow(Place size);
  Status measure(Place size, size_t candidate);
  void reportProgress();

  Rig &rig;
  Journal &journal;
  Deadline deadline;
  std::vector<Lane> lanes;
  /// The sizes of all lanes, the cheapest first.
  std::vector<Place> rows;
  int64_t finished = 0;
  /// Seconds that trials took, and were expected to.
  double spent = 1, expected = 1;
  /// Guards the lanes, and the time that the latest build took, while several
  /// compilers run.
  std::mutex mutex;
  double compileSeconds = 0;
};

Campaign::Campaign(std::vector<Job> jobs, Rig &rig, Journal &journal,
                   Deadline deadline)
    : rig(rig), journal(journal), deadline(deadline) {
  rig.worker.setDeadline(deadline);
  for (Job &job : jobs) {
    std::erase_if(job.sizes, [&](const Size &size) {
      Status fits = checkFits(job.type, size, rig.device);
      if (!fits.ok())
        warn({concat("skipping ", size, ": ", fits.error().message)});
      return !fits.ok();
    });
    lanes.push_back({Agenda(std::move(job), journal, rig.device)});
  }
  for (Lane &lane : lanes)
    for (size_t size = 0; size < lane.agenda.sizes().size(); ++size)
      rows.push_back({&lane, size});
  std::ranges::stable_sort(rows, {}, [](Place row) {
    return workOf(row.lane->agenda.sizes()[row.index]);
  });
}

/// With a stride above 1, an estimate from a sample of the rows.
Backlog Campaign::backlog(size_t stride) const {
  Backlog backlog;
  for (size_t row = 0; row < rows.size(); row += stride) {
    auto [lane, size] = rows[row];
    int64_t trials = 0;
    for (size_t i = 0; i < lane->agenda.candidates().size(); ++i)
      trials += lane->agenda.isMissing(size, i);
    trials *= int64_t(stride);
    backlog.trials += trials;
    backlog.seconds += double(trials) * lane->agenda.trialSeconds(size);
  }
  return backlog;
}

void Campaign::reportProgress() {
  if (!isProgressDue())
    return;
  auto [trials, seconds] = backlog(1 + rows.size() / kRowsInEstimate);
  double left = std::min(seconds * spent / expected, deadline.secondsLeft());
  showProgress(concat(finished, " of ", finished + trials, " trials, about ",
                      formatDuration(std::max(left, 1.0)), " left"));
}

double Campaign::timeoutFor(double expectedSeconds) const {
  if (rig.settings.timeout > 0)
    return rig.settings.timeout;
  return kPatienceSeconds + kPatienceFactor * expectedSeconds;
}

/// The time of its missing trials on the sizes that have been let in; nothing
/// if it has no missing trial at any size.
std::optional<double> Campaign::secondsToJoin(Place candidate) const {
  const Agenda &agenda = candidate.lane->agenda;
  double seconds = 0;
  bool isNeeded = false;
  for (size_t size = 0; size < agenda.sizes().size(); ++size) {
    if (!agenda.isMissing(size, candidate.index))
      continue;
    isNeeded = true;
    if (size < candidate.lane->sizes)
      seconds += agenda.trialSeconds(size);
  }
  return isNeeded ? std::optional(seconds * spent / expected) : std::nullopt;
}

/// The lanes take turns.
std::vector<Place> Campaign::waitingCandidates(size_t upTo) {
  std::vector<Place> waiting;
  for (Lane &lane : lanes)
    for (size_t i = lane.candidates;
         i < std::min(upTo, lane.agenda.candidates().size()); ++i)
      waiting.push_back({&lane, i});
  std::ranges::stable_sort(waiting, {}, &Place::index);
  return waiting;
}

void Campaign::compile(Place candidate, Worker &worker) {
  auto &[lane, index] = candidate;
  double patience = kBuildPatience * timeoutFor(0), start = now();
  double allowed =
      index == 0
          ? patience
          : std::min(patience, kLongestBuildShare * deadline.secondsLeft());
  bool isBuilt = worker.compile(lane->agenda.type(),
                                lane->agenda.candidates()[index], allowed);
  std::lock_guard lock(mutex);
  compileSeconds = now() - start;
  if (!isBuilt)
    (allowed < patience ? lane->slowBuilds : lane->hungBuilds).insert(index);
}

/// Runs `work` on the rig's worker, and on others for as long as that lasts.
void Campaign::inParallel(size_t most,
                          const std::function<void(Worker &)> &work) {
  std::atomic<bool> isDone = false;
  std::vector<std::jthread> helpers;
  for (size_t i = 1; i < std::min<size_t>(rig.settings.compilers, most); ++i)
    helpers.emplace_back([&, i] {
      for (size_t waited = 0; waited < i && !isDone; ++waited)
        std::this_thread::sleep_for(kCompilerStagger);
      Worker helper(rig.deviceNumber);
      helper.setDeadline(deadline);
      if (!isDone && helper.start().ok())
        work(helper);
    });
  work(rig.worker);
  isDone = true;
}

/// Compiles each lane's candidates up to number `upTo`, for as long as they can
/// also be measured by `until`. Returns whether any joined.
bool Campaign::admitCandidates(size_t upTo, Deadline until) {
  std::vector<Place> waiting = waitingCandidates(upTo);
  size_t next = 0, compiles = 0;
  double promised = 0;
  auto hasTimeFor = [&](double trialSeconds) {
    // A build that is cut off is wasted.
    return compileSeconds < kLongestBuildShare * deadline.secondsLeft() &&
           promised + trialSeconds + compileSeconds < until.secondsLeft();
  };
  auto take = [&]() -> std::optional<Place> {
    std::lock_guard lock(mutex);
    for (; next < waiting.size() && !deadline.hasPassed(); ++next) {
      Place candidate = waiting[next];
      std::optional<double> seconds = secondsToJoin(candidate);
      // Whatever the time, a round starts one lane that has no candidate yet.
      bool isOwed = candidate.index == 0 && compiles == 0;
      if (seconds && !isOwed && !hasTimeFor(*seconds))
        break;
      ++candidate.lane->candidates;
      if (!seconds)
        continue;
      promised += *seconds;
      ++compiles;
      if (isProgressDue())
        showProgress(concat("compiling ", next + 1, " of ", waiting.size()));
      return waiting[next++];
    }
    return std::nullopt;
  };
  inParallel(waiting.size(), [&](Worker &worker) {
    while (std::optional<Place> candidate = take())
      compile(*candidate, worker);
  });
  return next > 0;
}

Status Campaign::measure(Place size, size_t candidate) {
  Agenda &agenda = size.lane->agenda;
  Trial trial{agenda.type(), agenda.sizes()[size.index],
              agenda.candidates()[candidate], rig.settings.repeats};
  if (rig.settings.hopelessFactor > 0)
    trial.hopelessUs =
        rig.settings.hopelessFactor *
        bestTimeOf(journal.at(trial.type, trial.size)).value_or(kForever);

  double guess = agenda.trialSeconds(size.index), start = now();
  Worker::Answer answer{
      Worker::Answer::Kind::Finished,
      Outcome::failed("hang: the build or its first launch did not end")};
  if (!size.lane->hungBuilds.contains(candidate)) {
    GEMM_TRY_ASSIGN(answer, rig.worker.run(trial, timeoutFor(guess)));
  }
  const Outcome &outcome = answer.outcome;
  if (answer.kind == Worker::Answer::Kind::SizeRefused) {
    warn({concat("skipping ", trial.size, ": ", outcome.failure)});
    agenda.dropSize(size.index);
  }
  if (answer.kind != Worker::Answer::Kind::Finished)
    return {};

  GEMM_TRY(journal.append(trial, outcome));
  agenda.count(size.index, candidate, outcome);
  ++finished;
  if (outcome.passed()) {
    spent += now() - start;
    expected += guess;
  } else {
    warn(
        {concat(trial.config.name(), " failed on ", trial.type, ' ', trial.size,
                agenda.hasGivenUp(candidate) ? ", and is given up" : "", ": ",
                split(outcome.failure, '\n').front())});
  }
  return {};
}

Status Campaign::measureRow(Place size) {
  Agenda &agenda = size.lane->agenda;
  for (size_t i = 0; i < size.lane->candidates && !deadline.hasPassed(); ++i) {
    if (!agenda.isMissing(size.index, i) || size.lane->slowBuilds.contains(i))
      continue;
    if (agenda.isHopeless(size.index, i)) {
      agenda.dropTrial(size.index, i);
      continue;
    }
    reportProgress();
    GEMM_TRY(measure(size, i));
  }
  return {};
}

/// Measures the candidates that have joined on the sizes that are already in.
Status Campaign::fillRows() {
  for (Place size : rows)
    if (size.index < size.lane->sizes)
      GEMM_TRY(measureRow(size));
  return {};
}

/// Lets in and measures further sizes, while their rows would end by `until`.
Status Campaign::admitSizes(Deadline until) {
  for (Place size : rows) {
    Lane &lane = *size.lane;
    if (size.index != lane.sizes || lane.candidates == 0)
      continue;
    int trials = 0;
    for (size_t i = 0; i < lane.candidates; ++i)
      trials += lane.agenda.isMissing(size.index, i);
    if (trials > 0 && size.index > 0 &&
        trials * lane.agenda.trialSeconds(size.index) > until.secondsLeft())
      continue;
    ++lane.sizes;
    GEMM_TRY(measureRow(size));
  }
  return {};
}

Result<int64_t> Campaign::run() {
  size_t upTo = deadline.exists() ? kFirstRound : SIZE_MAX;

  // With many lanes and slow builds, some are measured before the rest start.
  while (!waitingCandidates(1).empty() &&
         admitCandidates(upTo, deadline.share(kFirstCompileShare))) {
    GEMM_TRY(fillRows());
    size_t widest =
        std::ranges::max_element(lanes, {}, &Lane::candidates)->candidates;
    GEMM_TRY(admitSizes(deadline.share(kCandidateShare * double(widest))));
  }

  while (deadline.exists() && admitCandidates(upTo *= kRoundGrowth, deadline))
    GEMM_TRY(fillRows());

  GEMM_TRY(admitSizes(deadline));
  return backlog().trials;
}

} // namespace

Result<int64_t> runJobs(std::vector<Job> jobs, Rig &rig, Journal &journal,
                        Deadline deadline) {
  return Campaign(std::move(jobs), rig, journal, deadline).run();
}

} // namespace gemm::tuner
