// Finds the fastest work-group size for any OpenCL kernel.

#include "gemm/Tuner/WorkGroupTuner.h"

#include "DeviceNames.h"
#include "gemm/Runtime/OpenCL.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <limits>

namespace gemm {
namespace {

/// A size whose first two timings are this much slower than the best is out.
constexpr double kHopelessFactor = 2;

Result<cl::Device> deviceOf(cl_command_queue queue) {
  cl::Device device;
  GEMM_TRY(checkCl(cl::CommandQueue(queue, /*retainObject=*/true)
                       .getInfo(CL_QUEUE_DEVICE, &device),
                   "query the queue"));
  return device;
}

Result<WorkGroupLimits> limitsOf(const KernelRun &run,
                                 const cl::Device &device) {
  if (run.global.empty() || run.global.size() > 3 ||
      std::ranges::count(run.global, 0) > 0)
    return Error{"a global size has one to three extents, none of them 0"};
  cl::Kernel kernel(run.kernel, /*retainObject=*/true);
  WorkGroupLimits limits;
  GEMM_TRY(checkCl(
      kernel.getWorkGroupInfo(device, CL_KERNEL_WORK_GROUP_SIZE, &limits.items),
      "query the kernel"));
  limits.required =
      kernel.getWorkGroupInfo<CL_KERNEL_COMPILE_WORK_GROUP_SIZE>(device);
  std::vector<size_t> perAxis = device.getInfo<CL_DEVICE_MAX_WORK_ITEM_SIZES>();
  perAxis.resize(limits.perAxis.size(), 1);
  std::ranges::copy(perAxis, limits.perAxis.begin());
  return limits;
}

Status launch(cl_command_queue queue, const KernelRun &run,
              const LocalSize &local, cl_event *event) {
  return checkCl(
      clEnqueueNDRangeKernel(
          queue, run.kernel, run.global.size(), nullptr, run.global.data(),
          local == LocalSize{} ? nullptr : local.data(), 0, nullptr, event),
      "launch the kernel");
}

/// Times a kernel on a queue of its own, since the caller's may not profile.
/// Every run starts from the outputs as the caller left them.
class Rehearsal {
public:
  explicit Rehearsal(const KernelRun &run) : run(run) {}

  Status begin(const cl::CommandQueue &callers);
  Result<LocalSize> fastestOf(const std::vector<LocalSize> &sizes, int repeats);
  Status restoreOutputs();

private:
  struct Copy {
    cl::Buffer output, original;
    size_t bytes;
  };

  Result<double> timeOnce(const LocalSize &local);
  Result<double> medianTime(const LocalSize &local, int repeats, double best);

  const KernelRun &run;
  cl::CommandQueue queue;
  std::vector<Copy> copies;
};

Status Rehearsal::begin(const cl::CommandQueue &callers) {
  GEMM_TRY(checkCl(callers.finish(), "wait for the queue"));
  cl::Context context = callers.getInfo<CL_QUEUE_CONTEXT>();
  cl_int status = CL_SUCCESS;
  queue = cl::CommandQueue(context, callers.getInfo<CL_QUEUE_DEVICE>(),
                           CL_QUEUE_PROFILING_ENABLE, &status);
  GEMM_TRY(checkCl(status, "create a profiling queue"));
  for (cl_mem memory : run.outputs) {
    cl::Buffer output(memory, /*retainObject=*/true);
    if (!memory || output.getInfo<CL_MEM_TYPE>() != CL_MEM_OBJECT_BUFFER)
      return Error{"every output must be a buffer"};
    size_t bytes = output.getInfo<CL_MEM_SIZE>();
    cl::Buffer original(context, CL_MEM_READ_WRITE, bytes, nullptr, &status);
    GEMM_TRY(checkCl(status, "allocate a copy of an output"));
    GEMM_TRY(checkCl(queue.enqueueCopyBuffer(output, original, 0, 0, bytes),
                     "copy an output"));
    copies.push_back({output, original, bytes});
  }
  return checkCl(queue.finish(), "copy an output");
}

Status Rehearsal::restoreOutputs() {
  for (const Copy &copy : copies)
    GEMM_TRY(checkCl(
        queue.enqueueCopyBuffer(copy.original, copy.output, 0, 0, copy.bytes),
        "restore an output"));
  return checkCl(queue.finish(), "restore an output");
}

Result<double> Rehearsal::timeOnce(const LocalSize &local) {
  GEMM_TRY(restoreOutputs());
  cl::Event event;
  GEMM_TRY(launch(queue(), run, local, &event()));
  GEMM_TRY(checkCl(event.wait(), "run the kernel"));
  return double(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() -
                event.getProfilingInfo<CL_PROFILING_COMMAND_START>());
}

Result<double> Rehearsal::medianTime(const LocalSize &local, int repeats,
                                     double best) {
  GEMM_TRY(timeOnce(local));
  std::vector<double> times;
  do {
    GEMM_TRY_ASSIGN(times.emplace_back(), timeOnce(local));
    std::ranges::sort(times);
  } while (std::ssize(times) < repeats &&
           (times.size() < 2 || times.front() <= kHopelessFactor * best));
  return times[(times.size() - 1) / 2];
}

Result<LocalSize> Rehearsal::fastestOf(const std::vector<LocalSize> &sizes,
                                       int repeats) {
  LocalSize fastest{};
  GEMM_TRY_ASSIGN(
      double best,
      medianTime(fastest, repeats, std::numeric_limits<double>::infinity()));
  for (const LocalSize &local : sizes) {
    // A driver may refuse a legal size, for want of registers.
    Result<double> time = medianTime(local, repeats, best);
    if (time.ok() && *time < best) {
      best = *time;
      fastest = local;
    }
  }
  return fastest;
}

Result<LocalSize> tune(cl_command_queue queue, const KernelRun &run,
                       const std::vector<LocalSize> &sizes, int repeats) {
  Rehearsal rehearsal(run);
  GEMM_TRY(rehearsal.begin(cl::CommandQueue(queue, /*retainObject=*/true)));
  Result<LocalSize> fastest = rehearsal.fastestOf(sizes, repeats);
  GEMM_TRY(rehearsal.restoreOutputs());
  return fastest;
}

} // namespace

static std::string keyOf(std::string_view configId, const cl::Device &device,
                         std::string (*spell)(std::string_view)) {
  return concat(configId, '_', spell(device.getInfo<CL_DEVICE_NAME>()), "_MP",
                device.getInfo<CL_DEVICE_MAX_COMPUTE_UNITS>());
}

std::string workGroupKey(std::string_view configId, cl_device_id id) {
  return keyOf(configId, cl::Device(id, /*retainObject=*/true), keyNameOf);
}

Result<LocalSize> WorkGroupTuner::localSizeFor(cl_command_queue queue,
                                               const KernelRun &run) {
  GEMM_TRY_ASSIGN(cl::Device device, deviceOf(queue));
  GEMM_TRY_ASSIGN(WorkGroupLimits limits, limitsOf(run, device));
  if (run.configId.empty() || limits.required != LocalSize{})
    return limits.required;

  std::string key = workGroupKey(run.configId, device());
  // Held while tuning: two kernels timed at once would both be timed wrongly.
  std::lock_guard lock(mutex);
  auto found = entries.find(key);
  if (found == entries.end())
    found = entries.find(keyOf(run.configId, device, formerKeyNameOf));
  // ACL's older keys name no device.
  if (found == entries.end())
    found = entries.find(run.configId);
  if (found != entries.end()) {
    const LocalSize &local = found->second.local;
    return limits.allows(local, run.global) ? local : LocalSize{};
  }
  if (!options.tunesNewKernels)
    return LocalSize{};
  GEMM_TRY_ASSIGN(LocalSize fastest,
                  tune(queue, run,
                       candidateLocalSizes(options.mode, run.global, limits),
                       options.repeats));
  entries[key] = {fastest};
  return fastest;
}

WorkGroupTable WorkGroupTuner::table() const {
  std::lock_guard lock(mutex);
  return entries;
}

void WorkGroupTuner::importTable(WorkGroupTable imported) {
  std::lock_guard lock(mutex);
  imported.merge(entries);
  entries = std::move(imported);
}

Status WorkGroupTuner::load(const std::string &path) {
  GEMM_TRY_ASSIGN(WorkGroupTable imported, readWorkGroupTable(path));
  importTable(std::move(imported));
  return {};
}

Status WorkGroupTuner::save(const std::string &path,
                            WorkGroupFormat format) const {
  GEMM_TRY_ASSIGN(std::string text, printWorkGroupTable(table(), format));
  return writeFile(path, text);
}

Status KernelScheduler::enqueue(const KernelRun &run, cl_event *event) const {
  WorkGroupTuner idle({.tunesNewKernels = false});
  GEMM_TRY_ASSIGN(LocalSize local,
                  (tuner ? *tuner : idle).localSizeFor(queue, run));
  return launch(queue, run, local, event);
}

} // namespace gemm
