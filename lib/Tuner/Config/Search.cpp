// Narrows a config's parameters down, stage by stage.

#include "Search.h"

#include "gemm/Runtime/SearchSpace.h"
#include "gemm/Support/Text.h"

#include <algorithm>

namespace gemm::tuner {
namespace {

struct Branch {
  Setting setting;
  double score = 0;
};

/// `base` under each combination, the first axis varying fastest.
std::vector<Setting> combinations(const Setting &base,
                                  const std::vector<Axis> &axes) {
  std::vector<Setting> settings{base};
  for (const Axis &axis : axes) {
    std::vector<Setting> extended;
    for (const Setting &alternative : axis)
      for (const Setting &setting : settings)
        extended.push_back(overlay(setting, alternative));
    settings = std::move(extended);
  }
  return settings;
}

std::string titleOf(const char *stage, const Step &step) {
  std::set<std::string> names;
  for (const Axis &axis : step.axes)
    for (const auto &[name, value] : axis.front())
      names.insert(name);
  return concat(stage, " step", names.empty() ? "" : " on ",
                join({names.begin(), names.end()}, ", "));
}

class Search {
public:
  Search(const Group &group, const DeviceInfo &device, const Scorer &score)
      : group(group), device(device), score(score), branches{{group.initial}} {}
  Result<KernelJob> run();

private:
  std::optional<KernelConfig> validConfigOf(const Setting &setting) const;
  Status take(const char *stage, const Step &step);
  void fork();
  void join(const std::vector<std::string> &names);
  KernelJob finalJob();

  const Group &group;
  const DeviceInfo &device;
  const Scorer &score;
  std::vector<Branch> branches;
};

std::optional<KernelConfig>
Search::validConfigOf(const Setting &setting) const {
  Result<KernelConfig> config = configOf(setting);
  if (!config.ok() || !config->check(group.type, device).ok())
    return std::nullopt;
  return *config;
}

Status Search::take(const char *stage, const Step &step) {
  struct Entrant {
    Setting setting;
    size_t candidate;
  };
  KernelJob job{group.type, step.sizes};
  std::map<KernelConfig, size_t> numbers;
  std::vector<std::vector<Entrant>> contests;
  for (const Branch &branch : branches) {
    std::vector<Entrant> &entrants = contests.emplace_back();
    for (Setting &setting : combinations(branch.setting, step.axes)) {
      std::optional<KernelConfig> config = validConfigOf(setting);
      if (!config)
        continue;
      auto [entry, isNew] = numbers.emplace(*config, numbers.size());
      if (isNew)
        job.candidates.push_back(*config);
      entrants.push_back({std::move(setting), entry->second});
    }
  }

  GEMM_TRY_ASSIGN(std::vector<double> scores, score(titleOf(stage, step), job));
  auto scoreOf = [&](const Entrant &entrant) {
    return scores[entrant.candidate];
  };
  branches.clear();
  for (std::vector<Entrant> &entrants : contests) {
    auto best = std::ranges::max_element(entrants, {}, scoreOf);
    if (best != entrants.end() && scoreOf(*best) != kInvalid)
      branches.push_back({std::move(best->setting), scoreOf(*best)});
  }
  return {};
}

void Search::fork() {
  for (const Branch &trunk : std::exchange(branches, {}))
    for (Setting &setting : combinations(trunk.setting, group.fork))
      branches.push_back({std::move(setting)});
}

void Search::join(const std::vector<std::string> &names) {
  std::map<Setting, size_t> survivors;
  for (Branch &branch : std::exchange(branches, {})) {
    Setting key;
    for (const std::string &name : names) {
      if (name == "MacroTile") {
        KernelConfig config = *validConfigOf(branch.setting);
        key[name] = {config.tileM(), config.tileN()};
      } else if (branch.setting.contains(name)) {
        key[name] = branch.setting[name];
      }
    }
    auto [entry, isNew] = survivors.emplace(key, branches.size());
    if (isNew)
      branches.push_back(std::move(branch));
    else if (branch.score > branches[entry->second].score)
      branches[entry->second] = std::move(branch);
  }
}

KernelJob Search::finalJob() {
  std::ranges::stable_sort(branches, std::greater(), &Branch::score);
  KernelJob job{group.type, group.finalSizes};
  std::set<KernelConfig> seen;
  for (const Branch &branch : branches)
    if (std::optional<KernelConfig> config = validConfigOf(branch.setting);
        config && seen.insert(*config).second)
      job.candidates.push_back(*config);
  if (!job.candidates.empty() &&
      std::ranges::none_of(job.candidates, [&](const KernelConfig &config) {
        return config.requirement(group.type).isAlways();
      }))
    job.candidates.insert(job.candidates.begin(),
                          fallbackConfig(group.type, device));
  return job;
}

Result<KernelJob> Search::run() {
  for (const Step &step : group.commonSteps)
    GEMM_TRY(take("common", step));
  fork();
  for (const Step &step : group.forkSteps)
    GEMM_TRY(take("fork", step));
  if (group.join)
    join(*group.join);
  for (const Step &step : group.joinSteps)
    GEMM_TRY(take("join", step));
  return finalJob();
}

} // namespace

Result<KernelJob> search(const Group &group, const DeviceInfo &device,
                         const Scorer &score) {
  return Search(group, device, score).run();
}

} // namespace gemm::tuner
