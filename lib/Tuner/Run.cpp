// Carries out a plan, or describes it.

#include "Run.h"

#include "Priors.h"
#include "Subject.h"
#include "Tuner/Config/Search.h"
#include "Tuner/OpenCL/Clock.h"
#include "Tuner/Runner/Campaign.h"
#include "Tuner/Runner/Progress.h"
#include "Tuner/Runner/Scheduler.h"

#include <algorithm>

namespace gemm::tuner {
namespace {

/// Of the time limit, for the steps before the final stage.
constexpr double kSearchShare = 0.5;
constexpr size_t kSizesShown = 8;

Result<std::vector<int64_t>> clockLevelsOf(const Options &options) {
  if (options.devfreq.empty())
    return std::vector<int64_t>();
  GEMM_TRY_ASSIGN(std::vector<int64_t> available,
                  availableLevels(options.devfreq));
  return chooseLevels(available, options.clockLevels);
}

/// As a `Scorer`, but for any runner's job.
using JobScorer = std::function<Result<std::vector<double>>(
    const std::string &title, const Job &job)>;

Result<Job> finalJobOf(const Task &task, const Options &options,
                       const DeviceInfo &device, const JobScorer &score) {
  Job job;
  if (const auto *group = std::get_if<Group>(&task.work)) {
    GEMM_TRY_ASSIGN(
        KernelJob survivors,
        search(*group, device,
               [&](const std::string &title, const KernelJob &step) {
                 return score(title, jobOf(step, device));
               }));
    job = jobOf(survivors, device);
  } else {
    job = std::get<Job>(task.work);
  }
  job.candidates.resize(std::min(job.candidates.size(), options.maxCandidates));
  job.skipsUnlikely = options.skipsUnlikely.value_or(job.skipsUnlikely);
  return job;
}

std::string countsOf(const Job &job) {
  return concat(countOf(std::ssize(job.candidates), "candidate"), " on ",
                countOf(std::ssize(job.sizes), "size"));
}

std::string describeStep(const std::string &title, const Job &job) {
  std::string text = concat("  ", title, ": ", countsOf(job), "\n   ");
  for (size_t i = 0; i < job.sizes.size(); ++i) {
    if (i + 1 < kSizesShown || i + 1 == job.sizes.size())
      text += concat(' ', job.sizes[i]);
    else if (i + 1 == kSizesShown)
      text += " ...";
  }
  return text + '\n';
}

std::vector<double> scoresOf(const Job &job, const Journal &journal) {
  std::vector<double> scores;
  for (const Solution &solution : job.candidates) {
    double &score = scores.emplace_back(kInvalid);

    for (const Size &size : job.sizes) {
      const Outcomes &outcomes = journal.at(job.problem, size);
      auto found = outcomes.find(solution.name);
      if (found == outcomes.end()) {
        score =
            std::max(score, solution.requirement.holds(size) ? 0 : kInvalid);
      } else if (found->second.passed()) {
        score = std::max(score, size.flops() / found->second.timeUs);
      } else {
        score = kInvalid;
        break;
      }
    }
  }
  return scores;
}

class Run {
public:
  Run(const Options &options, Subject subject, std::vector<Library> priors)
      : options(options), path(options.shard.ownFile(options.output)),
        subject(std::move(subject)), priors(std::move(priors)) {}

  Status sweep(const std::vector<int64_t> &levels, Deadline deadline);

private:
  Status openJournals();
  Status measureAll(const std::string &level, Deadline deadline);
  Status measureJobs(std::vector<Job> jobs, Deadline deadline);
  Status conclude() const;
  std::string sideFile(const char *suffix) const {
    return (path == "-" ? "gemm-tune" : path) + suffix;
  }

  const Options &options;
  std::string path;
  Subject subject;
  std::vector<Library> priors;
  /// The steps of a search have a file of their own, or their losers would
  /// leave the results full of holes.
  std::optional<Journal> results, steps;
  size_t stepCount = 0;
  int64_t unmeasured = 0;
};

Status Run::openJournals() {
  GEMM_TRY_ASSIGN(results, Journal::open(path, subject.runner, subject.headings,
                                         options.force));
  for (const Task &task : subject.tasks)
    if (const auto *group = std::get_if<Group>(&task.work))
      stepCount += group->stepCount();
  if (stepCount > 0) {
    GEMM_TRY_ASSIGN(steps, Journal::open(sideFile(".steps"), subject.runner,
                                         subject.headings, options.force));
  }
  if (results->resumedRows() > 0)
    note(concat("resuming after ", countOf(results->resumedRows(), "trial")));
  return {};
}

Status Run::measureAll(const std::string &level, Deadline deadline) {
  results->setClockLevel(level);
  Deadline searchEnd = deadline.share(kSearchShare);
  size_t stepsLeft = stepCount;
  std::vector<Job> jobs;
  for (const Task &task : subject.tasks) {
    auto score = [&](const std::string &title,
                     const Job &job) -> Result<std::vector<double>> {
      note(concat(task.title, ": ", title, ": ", countsOf(job)));
      steps->setClockLevel(level);
      GEMM_TRY_ASSIGN(int64_t left,
                      runJobs({job}, *subject.target, *steps,
                              searchEnd.share(1.0 / double(stepsLeft--))));
      unmeasured += left;
      if (left > 0 && !stopSignal())
        warn({concat("the time limit cut this step short by ",
                     countOf(left, "trial"), ", so it may not keep the best")});
      return scoresOf(job, *steps);
    };
    GEMM_TRY_ASSIGN(Job job, finalJobOf(task, options, subject.device, score));
    if (job.candidates.empty()) {
      warn({concat("skipping ", task.title, ": it has no valid candidate")});
      continue;
    }
    note(concat(task.title, ": ", countsOf(job)));
    jobs.push_back(std::move(job));
  }
  return measureJobs(std::move(jobs), deadline);
}

Status Run::measureJobs(std::vector<Job> jobs, Deadline deadline) {
  if (jobs.empty())
    return {};
  if (options.trialBudget == 0 &&
      !(deadline.exists() && (areWorthPlanning(jobs) || !priors.empty()))) {
    GEMM_TRY_ASSIGN(int64_t left, runJobs(std::move(jobs), *subject.target,
                                          *results, deadline));
    unmeasured += left;
    return {};
  }
  const Shard &shard = options.shard;
  CampaignSettings settings{
      {}, uint64_t(options.sampling.seed * shard.count + shard.index), priors};
  if (options.trialBudget > 0)
    settings.trials =
        (options.trialBudget + shard.count - 1 - shard.index) / shard.count;
  return runCampaigns(std::move(jobs), std::move(settings), *subject.target,
                      *results, deadline);
}

Status Run::conclude() const {
  int64_t rows = results->resumedRows() + results->addedRows();
  note(concat("measured ", countOf(results->addedRows(), "trial"), "; ", path,
              " holds ", rows, ", of which ", results->failedRows(),
              " failed"));
  if (unmeasured > 0)
    note(concat(stopSignal() ? "stopped with " : "the time limit left out ",
                countOf(unmeasured, "trial"), stopSignal() ? " to go" : "",
                "; the same command resumes"));
  if (rows > results->failedRows() || subject.tasks.empty() || stopSignal())
    return {};
  return Error{
      unmeasured > 0 || (rows == 0 && options.timeLimit != kForever)
          ? "no trial passed in time; raise --time-limit, or add smaller sizes"
          : "no trial passed",
      path};
}

Status Run::sweep(const std::vector<int64_t> &levels, Deadline deadline) {
  GEMM_TRY(openJournals());
  Clock clock(options.devfreq, sideFile(".clock"));
  if (levels.empty())
    GEMM_TRY(measureAll({}, deadline));
  for (size_t i = 0; i < levels.size() && !stopSignal(); ++i) {
    GEMM_TRY(clock.pin(levels[i]));
    note(concat("clock level ", levels[i]));
    GEMM_TRY(measureAll(concat(levels[i]),
                        deadline.share(1.0 / double(levels.size() - i))));
    if (Status held = clock.checkPinned(levels[i]); !held.ok())
      return Error{concat(held.error().message,
                          ". Some times of this level may be of "
                          "another; delete their rows"),
                   path};
  }
  return conclude();
}

} // namespace

static Status compileFirst(const Subject &subject) {
  std::vector<std::pair<Problem, Solution>> candidates;
  for (const Task &task : subject.tasks)
    for (const Job &job = std::get<Job>(task.work);
         const Solution &solution : job.candidates)
      candidates.emplace_back(job.problem, solution);
  if (candidates.empty())
    return {};
  double start = now();
  note(concat("compiling ", countOf(std::ssize(candidates), "solution")));
  GEMM_TRY(subject.target->compileAll(candidates));
  note(concat("compiling took ", formatFixed(now() - start, 1), " s"));
  return {};
}

Status tune(const Options &options, Deadline deadline) {
  double seconds = deadline.secondsLeft();
  GEMM_TRY_ASSIGN(std::vector<int64_t> levels, clockLevelsOf(options));
  GEMM_TRY_ASSIGN(std::vector<Library> priors, readPriors(options.priorFiles));
  // A runner has a process group of its own, which a terminal does not stop.
  if (!options.runner.empty())
    catchStopSignals();
  GEMM_TRY_ASSIGN(
      Subject subject,
      openSubject(options, options.compilesFirst ? Deadline() : deadline));
  std::vector<Task> &tasks = subject.tasks;
  size_t skipped = std::erase_if(tasks, [](const Task &task) {
    if (!task.obstacle.empty())
      warn({concat("skipping ", task.title, ": ", task.obstacle)});
    return !task.obstacle.empty();
  });
  if (tasks.empty() && skipped > 0 && options.shard.count == 1)
    return Error{"nothing that was asked for can run on this device"};

  const Shard &shard = options.shard;
  note(concat(subject.title, shard.count > 1 ? concat("; shard ", shard.index,
                                                      '/', shard.count)
                                             : ""));
  catchStopSignals();
  if (options.compilesFirst) {
    GEMM_TRY(compileFirst(subject));
    deadline = Deadline(seconds);
  }
  return Run(options, std::move(subject), std::move(priors))
      .sweep(levels, deadline);
}

Result<std::string> describeRun(const Options &options) {
  GEMM_TRY_ASSIGN(std::vector<int64_t> levels, clockLevelsOf(options));
  GEMM_TRY_ASSIGN(Subject subject, openSubject(options, Deadline()));

  std::string text = concat("device: ", subject.runner.device.name, '\n');
  for (int64_t level : levels)
    text += concat("clock level: ", level, '\n');
  int64_t trials = 0;
  auto describe = [&](const std::string &title, const Job &job) {
    text += describeStep(title, job);
    trials += std::ssize(job.candidates) * std::ssize(job.sizes);
    return Result(std::vector<double>(job.candidates.size()));
  };
  for (Task &task : subject.tasks) {
    text +=
        concat(task.title, task.obstacle.empty() ? "" : " would be skipped: ",
               task.obstacle, '\n');
    int64_t before = trials;
    // The steps of a type that cannot run are shown as they would be for f32.
    if (auto *group = std::get_if<Group>(&task.work);
        group && !task.obstacle.empty())
      group->type = ProblemType::of(ElementType::F32, group->type.transA,
                                    group->type.transB);
    GEMM_TRY_ASSIGN(Job job,
                    finalJobOf(task, options, subject.device, describe));
    std::ignore = describe("final step", job);
    if (!task.obstacle.empty())
      trials = before;
  }
  if (options.trialBudget > 0)
    trials = std::min(trials, options.trialBudget);
  trials *= std::max<int64_t>(std::ssize(levels), 1);
  return concat(text, "at most ", countOf(trials, "trial"), '\n');
}

} // namespace gemm::tuner
