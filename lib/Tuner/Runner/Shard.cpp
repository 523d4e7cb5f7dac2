// This process's part of a run that is spread over several.

#include "Shard.h"

#include "gemm/Support/Text.h"

#include <array>
#include <cstdlib>
#include <filesystem>

namespace gemm::tuner {

Result<Shard> Shard::parse(std::string_view text) {
  std::vector<std::string_view> parts = split(text, '/');
  if (parts.size() == 2) {
    std::optional<int64_t> index = parseInteger(parts[0]),
                           count = parseInteger(parts[1]);
    if (index && count && *index >= 0 && *index < *count)
      return Shard{*index, *count};
  }
  return Error{concat("expected I/N with I from 0 to N-1, got ", quote(text))};
}

Shard Shard::ofLauncher() {
  auto variable = [](const char *name) -> std::string {
    const char *value = std::getenv(name);
    return value ? value : "";
  };
  using Names = std::array<const char *, 3>;
  // A batch script and salloc's shell have a rank too, but run alone until they
  // call srun. Slurm numbers such steps from the top of 32 bits down.
  constexpr int64_t kFirstSpecialStep = 0xfffffff0;
  int64_t step = parseInteger(variable("SLURM_STEP_ID")).value_or(-1);
  bool runsAlone = !variable("SLURM_JOB_ID").empty() &&
                   (step < 0 || step >= kFirstSpecialStep);
  // A step may have fewer tasks than its job.
  const char *tasks = variable("SLURM_STEP_NUM_TASKS").empty()
                          ? "SLURM_NTASKS"
                          : "SLURM_STEP_NUM_TASKS";
  for (auto [rank, ranks, localRank] :
       {Names{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE",
              "OMPI_COMM_WORLD_LOCAL_RANK"},
        Names{"PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"},
        Names{"SLURM_PROCID", tasks, "SLURM_LOCALID"}}) {
    if (runsAlone && std::string_view(rank) == "SLURM_PROCID")
      break;
    Result<Shard> shard = parse(concat(variable(rank), '/', variable(ranks)));
    if (!shard.ok())
      continue;
    if (shard->count > 1)
      shard->localRank =
          parseInteger(variable(localRank))
              .value_or(parseInteger(variable("SLURM_LOCALID")).value_or(0));
    return *shard;
  }
  return {};
}

std::string Shard::ownFile(const std::string &path) const {
  if (!localRank || path == "-")
    return path;
  std::filesystem::path file = path;
  return file.replace_extension(
      concat("rank", index, file.extension().string()));
}

} // namespace gemm::tuner
