// All that one process is to measure, from the options and their files.

#include "Plan.h"

#include "Tuner/Runner/Progress.h"
#include "gemm/Formats/Workload.h"
#include "gemm/Runtime/SearchSpace.h"
#include "gemm/Support/CsvReader.h"
#include "gemm/Support/Lines.h"

#include <algorithm>
#include <filesystem>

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
  if (type.compute == type.input)
    type.compute = ProblemType::of(type.input).compute;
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

/// One name on each line, or a CSV with a `solution` column.
Result<std::vector<KernelConfig>> readSolutions(const std::string &path) {
  GEMM_TRY_ASSIGN(SourceFile file, readTextFile(path));
  std::vector<std::pair<int64_t, std::string>> names;
  if (Result<CsvReader> table = CsvReader::open(file, {"solution"});
      table.ok()) {
    while (true) {
      GEMM_TRY_ASSIGN(bool hasRow, table->next());
      if (!hasRow)
        break;
      names.emplace_back(table->line(),
                         table->cell(*table->column("solution")));
    }
  } else {
    for (LineReader lines(file.contents); lines.next();)
      names.emplace_back(lines.number(), unquoted(lines.text()));
  }
  std::vector<KernelConfig> configs;
  for (const auto &[line, name] : names) {
    Result<KernelConfig> config = KernelConfig::parse(name);
    if (!config.ok())
      return file.error(line, config.error().message);
    configs.push_back(*config);
  }
  return configs;
}

class Planner {
public:
  Planner(const Options &options, const DeviceInfo &device)
      : options(options), device(device) {}
  Result<std::vector<Task>> plan();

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
  const DeviceInfo &device;
  /// By as much of the type as their source states.
  std::map<TypePattern, std::vector<Size>> givenSizes;
  std::vector<KernelConfig> solutions;
  std::set<std::string> ignored;
  std::vector<Task> tasks;
};

std::string Planner::obstacleTo(const ProblemType &type) const {
  Status supported = checkSupported(type, device);
  return supported.ok() ? "" : supported.error().message;
}

void Planner::addSizes(const std::vector<Size> &sizes) {
  if (!sizes.empty())
    append(givenSizes[TypePattern()], sizes);
}

Status Planner::addFlagSizes() {
  addSizes(options.sizes);
  if (options.extents != ExtentLists()) {
    GEMM_TRY_ASSIGN(std::vector<Size> sizes,
                    combineExtents(options.extents, options.crosses));
    addSizes(sizes);
  }
  GEMM_TRY_ASSIGN(std::vector<Size> sample, options.sampling.draw());
  addSizes(sample);
  return {};
}

Status Planner::addCalls(const SourceFile &file) {
  GEMM_TRY_ASSIGN(CallList list,
                  parseCalls(file, options.sizesFormat, options.sizesMeaning));
  for (const Error &warning : list.warnings)
    warn(warning);
  for (const Call &call : list.calls)
    if (!call.labels.empty())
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
    givenSizes[call.type].push_back(call.size);
  return {};
}

Status Planner::addConfig(const SourceFile &file) {
  GEMM_TRY_ASSIGN(Config config, parseConfig(file));
  addSizes(config.sizes);
  ignored.merge(config.ignored);
  for (Group &group : config.groups) {
    std::string title = concat(file.name, ':', group.line, ": ", group.type);
    std::string obstacle =
        group.obstacle.empty() ? obstacleTo(group.type) : group.obstacle;
    tasks.push_back({title, std::move(group), obstacle});
  }
  return {};
}

Status Planner::addFiles() {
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

Status Planner::addSolutions() {
  for (const std::string &word : options.solutions) {
    std::error_code absent;
    if (std::filesystem::exists(word, absent)) {
      GEMM_TRY_ASSIGN(std::vector<KernelConfig> listed, readSolutions(word));
      append(solutions, listed);
      continue;
    }
    Result<KernelConfig> config = KernelConfig::parse(word);
    if (!config.ok())
      return Error{concat("--solutions: there is no such file, and ",
                          config.error().message)};
    solutions.push_back(*config);
  }
  std::set<KernelConfig> seen;
  std::erase_if(solutions, [&](const KernelConfig &config) {
    return !seen.insert(config).second;
  });
  return {};
}

std::vector<KernelConfig>
Planner::candidatesFor(const ProblemType &type) const {
  if (options.solutions.empty())
    return defaultSearchSpace(type, device);
  std::vector<KernelConfig> candidates;
  for (const KernelConfig &config : solutions) {
    if (Status fits = config.check(type, device); fits.ok())
      candidates.push_back(config);
    else
      warn({concat("leaving out ", config.name(), " for ", type, ": ",
                   fits.error().message)});
  }
  return candidates;
}

void Planner::addJobs() {
  std::map<ProblemType, std::vector<Size>> sizesByType;
  for (const auto &[pattern, sizes] : givenSizes)
    for (const ProblemType &defaults : options.types)
      append(sizesByType[plainType(pattern.resolve(defaults))], sizes);
  for (auto &[type, sizes] : sizesByType) {
    std::string obstacle = obstacleTo(type);
    Job job{type, std::move(sizes)};
    if (obstacle.empty())
      job.candidates = candidatesFor(type);
    job.skipsUnlikely = options.solutions.empty();
    tasks.push_back({type.str(), std::move(job), obstacle});
  }
}

/// Sizes that are given beside a config take the place of its own.
void Planner::replaceFinalSizes() {
  for (Task &task : tasks) {
    auto &group = std::get<Group>(task.work);
    group.finalSizes.clear();
    for (const auto &[pattern, sizes] : givenSizes)
      if (plainType(pattern.resolve(group.type)) == group.type)
        append(group.finalSizes, sizes);
    if (group.finalSizes.empty() && task.obstacle.empty())
      task.obstacle = "none of the given sizes has its type";
  }
}

void Planner::keepOwnShare() {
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
        group ? group->type : std::get<Job>(task.work).type;
    std::erase_if(sizes, [&](const Size &size) {
      return !options.shard.owns(
          turns.emplace(std::pair(type, size), turns.size()).first->second);
    });
    return sizes.empty();
  });
}

Result<std::vector<Task>> Planner::plan() {
  GEMM_TRY(addFlagSizes());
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
    return Error{"there is nothing to time; give --sizes, -m -n -k, --sample "
                 "or a config (see --help)"};
  keepOwnShare();
  return std::move(tasks);
}

} // namespace

Result<std::vector<Task>> makePlan(const Options &options,
                                   const DeviceInfo &device) {
  return Planner(options, device).plan();
}

} // namespace gemm::tuner
