// The worker process.

#include "Bench.h"
#include "Tuner/Runner/Protocol.h"

#include <poll.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <thread>
#include <unistd.h>

namespace gemm::tuner {

static Outcome outcomeOf(const Status &status) {
  return status.ok() ? Outcome() : Outcome::failed(status.error().message);
}

static Outcome perform(Bench &bench, const Request &request) {
  ProblemType type =
      ProblemType::of(request.element, request.transA, request.transB);
  Result<KernelConfig> config = KernelConfig::parse(request.solution.str());
  if (!config.ok())
    return outcomeOf(config.error());
  switch (request.action) {
  case Request::Action::Greet:
    break;
  case Request::Action::Compile:
    return outcomeOf(bench.compile(type, *config));
  case Request::Action::Load:
    return outcomeOf(bench.load(type, request.size));
  case Request::Action::Run:
    return bench.run(
        {type, request.size, *config, request.repeats, request.hopelessUs});
  }
  return {};
}

/// A worker must not outlive a tuner that was killed, even inside a kernel.
static void exitWhenOrphaned() {
  pollfd socket{.fd = kWorkerSocket};
  while (poll(&socket, 1, -1) <= 0) {
  }
  _exit(0);
}

int serveTrials(std::string_view device) {
  std::thread(exitWhenOrphaned).detach();
  // Crashes are expected here, and their core files would fill the disk.
  rlimit noCore{};
  setrlimit(RLIMIT_CORE, &noCore);

  Result<cl::Device> found = findDevice(device);
  Result<Bench> bench = found.ok() ? Bench::open(*found) : found.error();
  Request request;
  while (recv(kWorkerSocket, &request, sizeof request, 0) == sizeof request) {
    Outcome outcome =
        bench.ok() ? perform(*bench, request) : outcomeOf(bench.error());
    Reply reply{outcome.timeUs, outcome.spread, outcome.samples,
                PacketText(outcome.failure)};
    send(kWorkerSocket, &reply, sizeof reply, MSG_NOSIGNAL);
  }
  return 0;
}

} // namespace gemm::tuner
