// Our OpenCL kernels as a runner.

#include "Serve.h"

#include "Bench.h"
#include "Kernels.h"
#include "Protocol/Runner.h"
#include "gemm/Runtime/Device.h"
#include "gemm/Runtime/SearchSpace.h"

#include <poll.h>
#include <sys/resource.h>
#include <thread>
#include <unistd.h>

namespace gemm::tuner {
namespace {

using protocol::Request;

class OpenCLRunner : public protocol::Runner {
public:
  explicit OpenCLRunner(std::string_view choice)
      : device(findDevice(choice)),
        bench(device.ok() ? Bench::open(*device) : device.error()) {}

  Result<protocol::Description> describe(const Problem &problem) override {
    GEMM_TRY(bench);
    DeviceInfo info = describeDevice(*device);
    protocol::Description description = descriptionOf(info);
    if (checkSupported(problem.type, info).ok())
      for (const KernelConfig &config : defaultSearchSpace(problem.type, info))
        description.solutions.push_back(solutionOf(config, problem.type));
    return description;
  }

  /// A fault is left for the trials to record, each at its own size.
  Outcome prepare(const Request &request) override {
    Result<KernelConfig> config = KernelConfig::parse(request.solution);
    return {.wantsRestart =
                bench.ok() && config.ok() &&
                !bench->compile(request.problem.type, *config).ok()};
  }

  Outcome load(const Request &request) override {
    Status loaded = bench.ok() ? bench->load(request.problem.type, request.size)
                               : bench.error();
    if (loaded.ok())
      return {};
    return {.failure = loaded.error().message,
            .skipsSize = true,
            .wantsRestart = true};
  }

  Outcome time(const Request &request) override {
    Result<KernelConfig> config = KernelConfig::parse(request.solution);
    if (!config.ok() || !bench.ok())
      return Outcome::failed(
          (config.ok() ? bench.error() : config.error()).message);
    Outcome outcome = bench->run(*config, request);
    // A faulty kernel may have damaged the inputs, the context or the heap.
    outcome.wantsRestart =
        !outcome.passed() && !outcome.failure.starts_with("build error");
    return outcome;
  }

private:
  Result<cl::Device> device;
  Result<Bench> bench;
};

/// A worker must not outlive a tuner that was killed, even inside a kernel.
void exitWhenOrphaned() {
  pollfd input{.fd = STDIN_FILENO};
  while (poll(&input, 1, -1) <= 0) {
  }
  _exit(0);
}

} // namespace

Command openCLWorker(size_t device) {
  return {"/proc/self/exe",
          {"gemm-tune", kWorkerFlag, concat(device)},
          /*isOurs=*/true};
}

Status serveTrials(std::string_view device) {
  std::thread(exitWhenOrphaned).detach();
  // Crashes are expected here, and their core files would fill the disk.
  rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);
  return OpenCLRunner(device).serve();
}

} // namespace gemm::tuner
