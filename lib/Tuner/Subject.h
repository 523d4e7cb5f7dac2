// What is being tuned: our kernels on an OpenCL device, or a runner's.

#ifndef GEMM_LIB_TUNER_SUBJECT_H
#define GEMM_LIB_TUNER_SUBJECT_H

#include "Tasks.h"

#include <memory>

namespace gemm::tuner {

struct Subject {
  /// For the user, such as "device 0: NVIDIA H100".
  std::string title;
  std::vector<Task> tasks;
  /// Null if there is no task.
  std::unique_ptr<Target> target;
  protocol::Description runner;
  /// The results' columns for labels and parameters.
  std::vector<std::string> headings;
  /// Of no meaning for a runner.
  DeviceInfo device;
};

/// For a dry run, a modest GPU stands in if there is no OpenCL device.
Result<Subject> openSubject(const Options &options, Deadline deadline);

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_SUBJECT_H
