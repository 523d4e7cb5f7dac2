// When to stop: at a time, or on a signal.

#include "Deadline.h"

#include <atomic>
#include <chrono>
#include <csignal>

namespace gemm::tuner {

static std::atomic<int> caughtSignal = 0;

double now() {
  using namespace std::chrono;
  return duration<double>(steady_clock::now().time_since_epoch()).count();
}

void catchStopSignals() {
  for (int number : {SIGINT, SIGTERM, SIGHUP}) {
    auto previous =
        std::signal(number, [](int caught) { caughtSignal = caught; });
    // Under nohup, a hang-up must stay ignored.
    if (number == SIGHUP && previous == SIG_IGN)
      std::signal(number, SIG_IGN);
  }
}

int stopSignal() { return caughtSignal; }

} // namespace gemm::tuner
