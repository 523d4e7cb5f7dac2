// Builds, checks and times kernels in this process.

#include "Bench.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gemm::tuner {

/// Event timers may tick in whole microseconds, so a timing lasts this long.
constexpr double kShortestTimingUs = 200;
constexpr double kMostLaunches = 16;
/// Ample time for the host to enqueue one GEMM.
constexpr double kEnqueueUs = 12;
/// Cold caches do not show in a run this long, so its warm-up is a timing too.
constexpr double kLongRunUs = 5e3;
/// Timings that agree this well, over this long, need no more repeats.
constexpr double kSteadySpread = 0.02, kSteadyUs = 1e4;
/// Repeats end after this long, however noisy.
constexpr double kLongestRepeatsUs = 5e5;

static bool areEnough(const std::vector<double> &timings,
                      const protocol::Request &request) {
  if (std::ssize(timings) >= request.repeats)
    return true;
  if (timings.size() < 2 || request.hopelessUs == 0)
    return false;
  double total = std::reduce(timings.begin(), timings.end());
  return std::ranges::min(timings) > request.hopelessUs ||
         total > kLongestRepeatsUs ||
         (total > kSteadyUs && Outcome::of(timings).spread < kSteadySpread);
}

Bench::Bench(cl::Device device, const cl::Context &context,
             const cl::CommandQueue &queue)
    : device(std::move(device)), isGpu(describeDevice(this->device).isGpu),
      context(context), queue(queue), operands(context, queue) {}

Result<Bench> Bench::open(const cl::Device &device) {
  cl_int status = CL_SUCCESS;
  cl::Context context(device, nullptr, nullptr, nullptr, &status);
  GEMM_TRY(checkCl(status, "open the device"));
  cl::CommandQueue queue(context, device, CL_QUEUE_PROFILING_ENABLE, &status);
  GEMM_TRY(checkCl(status, "create a profiling queue"));
  return Bench(device, context, queue);
}

Bench::Built &Bench::build(const ProblemType &type,
                           const KernelConfig &config) {
  std::pair key(type, config);
  auto found = programs.find(key);
  if (found == programs.end())
    found =
        programs
            .emplace(key, Built{Kernel::build(context, device, type, config)})
            .first;
  return found->second;
}

Status Bench::compile(const ProblemType &type, const KernelConfig &config) {
  const Result<Kernel> &kernel = build(type, config).kernel;
  if (!kernel.ok())
    return kernel.error();
  if (isGpu) {
    // A cached binary may be PTX, which the driver compiles and caches in turn.
    // Loading it here spares the worker that times it.
    GEMM_TRY(Kernel::build(context, device, type, config));
    return {};
  }

  // A CPU driver generates its machine code at the first launch.
  GEMM_TRY(load(type, {config.tileM(), config.tileN(),
                       int64_t{config.tileK()} * config.splitK()}));
  if (kernel->accepts(operands.call()))
    GEMM_TRY(time(*kernel, 1));
  return {};
}

Result<double> Bench::time(const Kernel &kernel, int launches) {
  // Behind a stall, the launches run at the GPU's pace, not the host's.
  if (isGpu && launches > 1)
    GEMM_TRY(stall.enqueue(queue, (launches + 2) * kEnqueueUs));
  GemmCall call = operands.call();
  Launch first, last;
  GEMM_TRY(kernel.enqueue(queue(), call, workspace, &first));
  for (int i = 2; i <= launches; ++i)
    GEMM_TRY(kernel.enqueue(queue(), call, workspace,
                            i == launches ? &last : nullptr));
  GEMM_TRY(checkCl(queue.finish(), "run the kernel"));
  const cl::Event &ending = launches > 1 ? last.last : first.last;
  GEMM_TRY_ASSIGN(double total, microsecondsSpanning(first.first, ending));
  return total / launches;
}

Result<Outcome> Bench::sample(Built &built, const protocol::Request &request,
                              double warmUpUs) {
  // A program's very first launch can take hundreds of times longer.
  if (!std::exchange(built.hasRun, true)) {
    GEMM_TRY_ASSIGN(warmUpUs, time(*built.kernel, 1));
  }
  std::vector<double> timings;
  if (warmUpUs > kLongRunUs)
    timings.push_back(warmUpUs);
  int launches =
      int(std::min(std::ceil(kShortestTimingUs / warmUpUs), kMostLaunches));
  while (!areEnough(timings, request)) {
    GEMM_TRY_ASSIGN(double timing, time(*built.kernel, launches));
    timings.push_back(timing);
  }
  return Outcome::of(std::move(timings));
}

Outcome Bench::run(const KernelConfig &config,
                   const protocol::Request &request) {
  auto failed = [](const char *kind, const Error &error) {
    return Outcome::failed(kind + error.message);
  };
  Built &built = build(request.problem.type, config);
  if (!built.kernel.ok())
    return failed("build error: ", built.kernel.error());
  if (Status poisoned = operands.poisonOutput(); !poisoned.ok())
    return failed("launch error: ", poisoned.error());
  Result<double> warmUpUs = time(*built.kernel, 1);
  if (!warmUpUs.ok())
    return failed("launch error: ", warmUpUs.error());
  if (Status right = operands.checkOutput(); !right.ok())
    return failed("wrong result: ", right.error());
  Result<Outcome> outcome = sample(built, request, *warmUpUs);
  return outcome.ok() ? *outcome : failed("launch error: ", outcome.error());
}

} // namespace gemm::tuner
