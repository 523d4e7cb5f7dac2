// All that one process is to measure, from the options and their files.

#include "Tasks.h"

#include "Candidates.h"
#include "Tuner/OpenCL/Kernels.h"
#include "Tuner/Runner/PendingTrials.h"

#include "Tuner/Runner/Progress.h"
#include "gemm/Formats/Workload.h"
#include "gemm/Runtime/SearchSpace.h"

#include <algorithm>

namespace gemm::tuner {
namespace {

template <typename T>
void append(std::vector<T> &items, const std::vector<T> &more) {
  items.insert(items.end(), more.begin(), more.end());
}

/// The kernels know no more of a type than this. Conjugation does nothing to a
/// real number.
ProblemType plainType(ProblemType type) {
  type.tensileName.clear();
  ProblemType usual = ProblemType::of(type.input);
  if (type.compute == type.input)
    type.compute = usual.compute;
  if (bytesOf(type.input) == 1)
    std::tie(type.output, type.compute) =
        std::pair(usual.output, usual.compute);
  for (Transpose *transpose : {&type.transA, &type.transB})
    if (*transpose == Transpose::C)
      *transpose = Transpose::T;
  return type;
}

/// The extension does not tell, since rocBLAS's profiles are YAML too.
bool isTensileSizeList(const SourceFile &file) {
  // A log may hold any word, in its program's output.
  if (Result<CallList> log = parseCalls(file); log.ok() && !log->calls.empty())
    return false;
  return std::ranges::any_of(
      std::array{"Exact:", "Range:"}, [&](const char *key) {
        return file.contents.find(key) != std::string::npos;
      });
}

class TaskLister {
public:
  TaskLister(const Options &options, const DeviceInfo *device)
      : options(options), device(device) {}
  Result<std::vector<Task>> list();

private:
  void addSizes(const std::vector<Size> &sizes);
  Status addFlagSizes();
  Status addCalls(const SourceFile &file);
  Status addConfig(const SourceFile &file);
  Status addFiles();
  Status addSolutions();
  std::vector<KernelConfig> candidatesFor(const ProblemType &type) const;
  void addJobs();
  void replaceFinalSizes();
  void keepOwnShare();
  std::string obstacleTo(const ProblemType &type) const;

  const Options &options;
  const DeviceInfo *device;
  /// By as much of the type as their source states, and by labels.
  std::map<std::pair<TypePattern, Labels>, std::vector<WorkloadEntry>>
      givenSizes;
  std::vector<KernelConfig> solutions;
  std::set<std::string> ignored;
  std::vector<Task> tasks;
};

std::string TaskLister::obstacleTo(const ProblemType &type) const {

  if (!device)
    return type == ProblemType::of(type.input, type.transA, type.transB)
               ? ""
               : "a runner is told of no output or compute type; make that a "
                 "label";
  Status supported = checkSupported(type, *device);
  return supported.ok() ? "" : supported.error().message;
}

void TaskLister::addSizes(const std::vector<Size> &sizes) {
  for (const Size &size : sizes)
    givenSizes[{TypePattern(), options.sizesMeaning.fixedLabels}].push_back(
        {size});
}

Status TaskLister::addFlagSizes() {
  addSizes(options.sizes);
  if (options.extents != ExtentLists()) {
    GEMM_TRY_ASSIGN(std::vector<Size> sizes,
                    combineExtents(options.extents, options.crosses));
    addSizes(sizes);
  }
  // The planner chooses sizes in a box by choosing among many random ones.
  constexpr int64_t kSizesInBox = 5000;
  Sampling sampling = options.sampling;
  if (options.hasBox && sampling.count == 0 && options.hasBudget()) {
    sampling.count = std::max(kSizesInBox, options.trialBudget / 2);
    sampling.takesFewer = true;
  }
  GEMM_TRY_ASSIGN(std::vector<Size> sample, sampling.draw());
  addSizes(sample);
  return {};
}

Status TaskLister::addCalls(const SourceFile &file) {
  GEMM_TRY_ASSIGN(CallList list,
                  parseCalls(file,
                             options.sizesFormat
                                 ? options.sizesFormat
                                 : detectFormat(sizeFormats(), file),
                             options.sizesMeaning));
  for (const Error &warning : list.warnings)
    warn(warning);
  for (const Call &call : list.calls)
    if (device && !call.labels.empty())
      return file.error(
          call.line,
          concat("our OpenCL kernels have none for ",
                 quote(describe(call.labels)),
                 "; they take types such as f16 or f32, and no labels"));
  if (list.skippedCount > 0)
    warn(
        file.error(0, concat("passed over ", countOf(list.skippedCount, "line"),
                             " with no GEMM call")));
  if (size_t empty = std::erase_if(
          list.calls, [](const Call &call) { return !call.size.inDomain(); }))
    warn(file.error(
        0, concat("passed over ", countOf(int64_t(empty), "empty size"))));
  if (list.calls.empty())
    return file.error(0, "the file has no size to time");
  for (const Call &call : list.calls)
    givenSizes[{call.type, call.labels}].push_back({call.size, call.count});
  return {};
}

Status TaskLister::addConfig(const SourceFile &file) {
  GEMM_TRY_ASSIGN(Config config, parseConfig(file));
  addSizes(config.sizes);
  if (!device && !config.groups.empty())
    return file.error(
        0, "a config is for our OpenCL kernels, and not for a runner");
  ignored.merge(config.ignored);
  for (Group &group : config.groups) {
    std::string title = concat(file.name, ':', group.line, ": ", group.type);
    std::string obstacle =
        group.obstacle.empty() ? obstacleTo(group.type) : group.obstacle;
    tasks.push_back({title, std::move(group), obstacle});
  }
  return {};
}

Status TaskLister::addFiles() {
  for (const std::string &path : options.configFiles) {
    GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
    GEMM_TRY(addConfig(file));
  }
  for (const std::string &path : options.sizeFiles) {
    GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
    bool isConfig = !options.sizesFormat && isTensileSizeList(file);
    GEMM_TRY(isConfig ? addConfig(file) : addCalls(file));
  }
  return {};
}

Status TaskLister::addSolutions() {
  GEMM_TRY_ASSIGN(std::vector<NamedSolution> names,
                  readSolutionNames(options.solutions));
  for (const NamedSolution &each : names) {
    Result<KernelConfig> config = KernelConfig::parse(each.name);
    if (!config.ok())
      return each.error(config.error().message);
    solutions.push_back(*config);
  }
  std::set<KernelConfig> seen;
  std::erase_if(solutions, [&](const KernelConfig &config) {
    return !seen.insert(config).second;
  });
  return {};
}

std::vector<KernelConfig>
TaskLister::candidatesFor(const ProblemType &type) const {
  if (options.solutions.empty())
    return defaultSearchSpace(type, *device);
  std::vector<KernelConfig> candidates;
  for (const KernelConfig &config : solutions) {
    if (Status fits = config.check(type, *device); fits.ok())
      candidates.push_back(config);
    else
      warn({concat("leaving out ", config.name(), " for ", type, ": ",
                   fits.error().message)});
  }
  return candidates;
}

void TaskLister::addJobs() {
  std::map<Problem, std::vector<WorkloadEntry>> byProblem;
  for (const auto &[source, entries] : givenSizes)
    for (const ProblemType &defaults : options.types) {
      Problem problem{plainType(source.first.resolve(defaults)), source.second};
      std::erase_if(problem.labels,
                    [](const auto &label) { return label.second.empty(); });
      if (problem.labels.contains(kTypeLabel))
        problem.type = ProblemType::of(ElementType::F32, problem.type.transA,
                                       problem.type.transB);
      append(byProblem[problem], entries);
    }
  for (const auto &[problem, entries] : byProblem) {
    std::string obstacle = obstacleTo(problem.type);
    Job job{problem};
    if (device && obstacle.empty())
      job = jobOf({problem.type, {}, candidatesFor(problem.type)}, *device);
    job.skipsUnlikely = device && options.solutions.empty();
    // A size that is merely listed twice is no workload.
    bool hasCounts = std::ranges::any_of(
        entries, [](const WorkloadEntry &entry) { return entry.calls > 1; });
    for (auto [size, calls] : entries) {
      job.sizes.push_back(size);
      if (hasCounts)
        job.calls[size] = saturatingAdd(job.calls[size], calls);
    }
    tasks.push_back({device ? problem.type.str() : problem.str(),
                     std::move(job), obstacle});
  }
}

/// Sizes that are given beside a config take the place of its own.
void TaskLister::replaceFinalSizes() {
  for (Task &task : tasks) {
    auto &group = std::get<Group>(task.work);
    group.finalSizes.clear();
    for (const auto &[source, entries] : givenSizes)
      if (plainType(source.first.resolve(group.type)) == group.type)
        std::ranges::transform(entries, std::back_inserter(group.finalSizes),
                               &WorkloadEntry::size);
    if (group.finalSizes.empty() && task.obstacle.empty())
      task.obstacle = "none of the given sizes has its type";
  }
}

void TaskLister::keepOwnShare() {
  int64_t searches = 0;
  // A size stays with one shard in every task, so that none is measured twice.
  std::map<std::pair<ProblemType, Size>, int64_t> turns;
  std::erase_if(tasks, [&](Task &task) {
    auto *group = std::get_if<Group>(&task.work);
    std::vector<Size> &sizes =
        group ? group->finalSizes : std::get<Job>(task.work).sizes;
    sortCheapestFirst(sizes);
    if (!task.obstacle.empty() || options.shard.count == 1)
      return false;
    if (group && group->stepCount() > 0)
      return !options.shard.owns(searches++);
    const ProblemType &type =
        group ? group->type : std::get<Job>(task.work).problem.type;
    std::erase_if(sizes, [&](const Size &size) {
      return !options.shard.owns(
          turns.emplace(std::pair(type, size), turns.size()).first->second);
    });
    return sizes.empty();
  });
}

Result<std::vector<Task>> TaskLister::list() {
  GEMM_TRY(addFlagSizes());
  if (device && !options.sizesMeaning.fixedLabels.empty())
    return Error{"our OpenCL kernels take no labels"};
  if (device)
    GEMM_TRY(addSolutions());
  GEMM_TRY(addFiles());
  if (!ignored.empty())
    note(concat("ignoring parameters that these kernels do not have: ",
                join({ignored.begin(), ignored.end()}, ", ")));

  if (!tasks.empty() && !options.solutions.empty())
    return Error{"a config names its own candidates; leave out --solutions"};
  if (tasks.empty())
    addJobs();
  else if (!givenSizes.empty())
    replaceFinalSizes();
  if (tasks.empty())
    return Error{"there is nothing to time; give --sizes, -m -n -k, --sample, "
                 "--box with --trials, "
                 "or a config (see --help)"};
  keepOwnShare();
  return std::move(tasks);
}

} // namespace

Result<std::vector<Task>> listTasks(const Options &options,
                                    const DeviceInfo *device) {
  return TaskLister(options, device).list();
}

} // namespace gemm::tuner
