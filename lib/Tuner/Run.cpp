// Carries out a plan, or describes it.

#include "Run.h"

#include "Tuner/Config/Search.h"
#include "Tuner/OpenCL/Clock.h"
#include "Tuner/Runner/Progress.h"
#include "gemm/Runtime/Device.h"

#include <algorithm>

namespace gemm::tuner {
namespace {

/// Of the time limit, for the steps before the final stage.
constexpr double kSearchShare = 0.5;
constexpr size_t kSizesShown = 8;

struct ChosenDevice {
  size_t number;
  DeviceInfo info;
};

/// The ranks on one host share out the devices that are like the chosen one.
Result<ChosenDevice> chooseDevice(const Options &options) {
  GEMM_TRY_ASSIGN(cl::Device chosen, findDevice(options.device));
  std::vector<cl::Device> devices = listDevices();
  DeviceInfo info = describeDevice(chosen);
  bool spreads = options.shard.localRank && !parseInteger(options.device);
  std::vector<size_t> alike;
  for (size_t i = 0; i < devices.size(); ++i)
    if (spreads ? describeDevice(devices[i]).name == info.name
                : devices[i]() == chosen())
      alike.push_back(i);
  return ChosenDevice{
      alike[size_t(options.shard.localRank.value_or(0)) % alike.size()], info};
}

Result<std::vector<int64_t>> clockLevelsOf(const Options &options) {
  if (options.devfreq.empty())
    return std::vector<int64_t>();
  GEMM_TRY_ASSIGN(std::vector<int64_t> available,
                  availableLevels(options.devfreq));
  return chooseLevels(available, options.clockLevels);
}

Result<Job> finalJobOf(const Task &task, const Options &options,
                       const DeviceInfo &device, const Scorer &score) {
  const auto *group = std::get_if<Group>(&task.work);
  GEMM_TRY_ASSIGN(Job job, group ? search(*group, device, score)
                                 : Result<Job>(std::get<Job>(task.work)));
  job.candidates.resize(std::min(job.candidates.size(), options.maxCandidates),
                        KernelConfig());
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
  for (const KernelConfig &config : job.candidates) {
    double &score = scores.emplace_back(kInvalid);
    std::string name = config.name();
    Constraint requirement = config.requirement(job.type);
    for (const Size &size : job.sizes) {
      const Outcomes &outcomes = journal.at(job.type, size);
      auto found = outcomes.find(name);
      if (found == outcomes.end()) {
        score = std::max(score, requirement.holds(size) ? 0 : kInvalid);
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
  Run(const Options &options, std::vector<Task> tasks,
      const ChosenDevice &device)
      : options(options), path(options.shard.ownFile(options.output)),
        tasks(std::move(tasks)),
        target{device.number, device.info, options.trials} {}
  Status sweep(const std::vector<int64_t> &levels, Deadline deadline);

private:
  Status openJournals();
  Status measureAll(const std::string &level, Deadline deadline);
  Status conclude() const;
  std::string sideFile(const char *suffix) const {
    return (path == "-" ? "gemm-tune" : path) + suffix;
  }

  const Options &options;
  std::string path;
  std::vector<Task> tasks;
  TargetDevice target;
  /// The steps of a search have a file of their own, or their losers would
  /// leave the results full of holes.
  std::optional<Journal> results, steps;
  size_t stepCount = 0;
  int64_t unmeasured = 0;
};

Status Run::openJournals() {
  GEMM_TRY_ASSIGN(results, Journal::open(path, target.device, options.force));
  for (const Task &task : tasks)
    if (const auto *group = std::get_if<Group>(&task.work))
      stepCount += group->stepCount();
  if (stepCount > 0) {
    GEMM_TRY_ASSIGN(
        steps, Journal::open(sideFile(".steps"), target.device, options.force));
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
  for (const Task &task : tasks) {
    auto score = [&](const std::string &title,
                     const Job &job) -> Result<std::vector<double>> {
      note(concat(task.title, ": ", title, ": ", countsOf(job)));
      steps->setClockLevel(level);
      GEMM_TRY_ASSIGN(int64_t left,
                      runJobs({job}, target, *steps,
                              searchEnd.share(1.0 / double(stepsLeft--))));
      unmeasured += left;
      if (left > 0 && !stopSignal())
        warn({concat("the time limit cut this step short by ",
                     countOf(left, "trial"), ", so it may not keep the best")});
      return scoresOf(job, *steps);
    };
    GEMM_TRY_ASSIGN(Job job, finalJobOf(task, options, target.device, score));
    if (job.candidates.empty()) {
      warn({concat("skipping ", task.title, ": it has no valid candidate")});
      continue;
    }
    note(concat(task.title, ": ", countsOf(job)));
    jobs.push_back(std::move(job));
  }
  GEMM_TRY_ASSIGN(int64_t left,
                  runJobs(std::move(jobs), target, *results, deadline));
  unmeasured += left;
  return {};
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
  if (rows > results->failedRows() || tasks.empty() || stopSignal())
    return {};
  return Error{
      unmeasured > 0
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
  }
  return conclude();
}

} // namespace

Status tune(const Options &options, Deadline deadline) {
  GEMM_TRY_ASSIGN(ChosenDevice device, chooseDevice(options));
  GEMM_TRY_ASSIGN(std::vector<int64_t> levels, clockLevelsOf(options));
  GEMM_TRY_ASSIGN(std::vector<Task> tasks, makePlan(options, device.info));
  size_t skipped = std::erase_if(tasks, [](const Task &task) {
    if (!task.obstacle.empty())
      warn({concat("skipping ", task.title, ": ", task.obstacle)});
    return !task.obstacle.empty();
  });
  if (tasks.empty() && skipped > 0 && options.shard.count == 1)
    return Error{"nothing that was asked for can run on this device"};

  const Shard &shard = options.shard;
  note(concat("device ", device.number, ": ", device.info.name,
              shard.count > 1
                  ? concat("; shard ", shard.index, '/', shard.count)
                  : ""));
  catchStopSignals();
  return Run(options, std::move(tasks), device).sweep(levels, deadline);
}

Result<std::string> describeRun(const Options &options) {
  DeviceInfo device{
      .name = "none; assuming a modest GPU", .isGpu = true, .hasDouble = true};
  if (!options.device.empty() || !listDevices().empty()) {
    GEMM_TRY_ASSIGN(ChosenDevice chosen, chooseDevice(options));
    device = chosen.info;
  }
  GEMM_TRY_ASSIGN(std::vector<int64_t> levels, clockLevelsOf(options));
  GEMM_TRY_ASSIGN(std::vector<Task> tasks, makePlan(options, device));

  std::string text = concat("device: ", device.name, '\n');
  for (int64_t level : levels)
    text += concat("clock level: ", level, '\n');
  int64_t trials = 0;
  auto describe = [&](const std::string &title, const Job &job) {
    text += describeStep(title, job);
    trials += std::ssize(job.candidates) * std::ssize(job.sizes);
    return Result(std::vector<double>(job.candidates.size()));
  };
  for (Task &task : tasks) {
    text +=
        concat(task.title, task.obstacle.empty() ? "" : " would be skipped: ",
               task.obstacle, '\n');
    int64_t before = trials;
    // The steps of a type that cannot run are shown as they would be for f32.
    if (auto *group = std::get_if<Group>(&task.work);
        group && !task.obstacle.empty())
      group->type = ProblemType::of(ElementType::F32, group->type.transA,
                                    group->type.transB);
    GEMM_TRY_ASSIGN(Job job, finalJobOf(task, options, device, describe));
    std::ignore = describe("final step", job);
    if (!task.obstacle.empty())
      trials = before;
  }
  trials *= std::max<int64_t>(std::ssize(levels), 1);
  return concat(text, "at most ", countOf(trials, "trial"), '\n');
}

} // namespace gemm::tuner
