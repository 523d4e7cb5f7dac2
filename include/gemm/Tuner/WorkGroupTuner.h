// Finds the fastest work-group size for any OpenCL kernel.

#ifndef GEMM_TUNER_WORKGROUPTUNER_H
#define GEMM_TUNER_WORKGROUPTUNER_H

#include "gemm/Tuner/WorkGroupTable.h"

#ifndef CL_TARGET_OPENCL_VERSION
#define CL_TARGET_OPENCL_VERSION 120
#endif
#include <CL/cl.h>

#include <mutex>
#include <vector>

namespace gemm {

/// Each mode tries the sizes of the one before, and more.
enum class TuningMode {
  /// 1, 2 or 8 along x, and 1 or 2 along y and z.
  Rapid,
  /// Up to 64 along x, and 32 along y and z.
  Normal,
  /// Up to the device's limits.
  Exhaustive
};

/// What a kernel may be launched with on a device.
struct WorkGroupLimits {
  size_t items = 1;
  LocalSize perAxis{1, 1, 1};
  /// The kernel's `reqd_work_group_size`; all 0 if it has none.
  LocalSize required{};

  /// Whether `local` is within the limits, and divides `global`.
  bool allows(const LocalSize &local, const std::vector<size_t> &global) const;
};

/// The legal sizes of `mode`, x varying fastest.
std::vector<LocalSize> candidateLocalSizes(TuningMode mode,
                                           const std::vector<size_t> &global,
                                           const WorkGroupLimits &limits);

/// A launch of a kernel whose arguments are set.
struct KernelRun {
  cl_kernel kernel = nullptr;
  /// Names the kernel and whatever affects its speed, such as types and sizes.
  /// With an empty id, nothing is tuned or looked up.
  std::string configId;
  /// One to three extents.
  std::vector<size_t> global;
  /// Every buffer that the kernel writes. Tuning leaves them as it found them.
  std::vector<cl_mem> outputs = {};
};

/// The id, the device and its compute units, as in "blur_f32_g76_MP12".
std::string workGroupKey(std::string_view configId, cl_device_id device);

struct WorkGroupOptions {
  TuningMode mode = TuningMode::Normal;
  /// Timings of each size, after one run to warm up. Their median counts.
  int repeats = 5;
  /// If not, an id that the table lacks gets the driver's choice.
  bool tunesNewKernels = true;
};

/// Any thread may use it.
class WorkGroupTuner {
public:
  explicit WorkGroupTuner(WorkGroupOptions options = {}) : options(options) {}

  /// The size to launch `run` with on `queue`. For a new id this first waits
  /// for the queue, and times the kernel. It is never an illegal size, whatever
  /// the table says.
  Result<LocalSize> localSizeFor(cl_command_queue queue, const KernelRun &run);

  WorkGroupTable table() const;
  /// Imported entries replace those with the same key.
  void importTable(WorkGroupTable imported);
  Status load(const std::string &path);
  Status save(const std::string &path,
              WorkGroupFormat format = WorkGroupFormat::Native) const;

private:
  WorkGroupOptions options;
  mutable std::mutex mutex;
  WorkGroupTable entries;
};

/// Enqueues kernels with their tuned sizes. The queue and the tuner must
/// outlive it.
class KernelScheduler {
public:
  /// Without a tuner, the driver chooses every size.
  explicit KernelScheduler(cl_command_queue queue,
                           WorkGroupTuner *tuner = nullptr)
      : queue(queue), tuner(tuner) {}

  /// Has the effect of one launch, even the first time, when it tunes.
  Status enqueue(const KernelRun &run, cl_event *event = nullptr) const;

private:
  cl_command_queue queue;
  WorkGroupTuner *tuner;
};

} // namespace gemm

#endif // GEMM_TUNER_WORKGROUPTUNER_H
