// All that one process is to measure, from the options and their files.

#ifndef GEMM_LIB_TUNER_TASKS_H
#define GEMM_LIB_TUNER_TASKS_H

#include "Options.h"
#include "Tuner/Config/Config.h"

namespace gemm::tuner {

struct Task {
  /// Such as "config.yaml:12: f32_NT".
  std::string title;
  /// A config's group, whose search gives the job; or else the job itself.
  std::variant<Group, Job> work;
  /// Why it cannot run on the device; empty if it can.
  std::string obstacle;
};

/// Holds only this shard's share. A search with steps goes whole to one shard,
/// since two would pick different winners; other tasks share out their sizes.
/// For a runner `device` is null, and the jobs have no candidates yet.
Result<std::vector<Task>> listTasks(const Options &options,
                                    const DeviceInfo *device);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_TASKS_H
