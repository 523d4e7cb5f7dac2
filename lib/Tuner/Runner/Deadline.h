// When to stop: at a time, or on a signal.

#ifndef GEMM_LIB_TUNER_RUNNER_DEADLINE_H
#define GEMM_LIB_TUNER_RUNNER_DEADLINE_H

#include <limits>

namespace gemm::tuner {

inline constexpr double kForever = std::numeric_limits<double>::infinity();

/// Seconds on a steady clock.
double now();

/// From here on, a signal that asks the program to end makes every deadline
/// pass, so that the program can clean up.
void catchStopSignals();
/// The signal that was caught, or 0.
int stopSignal();

class Deadline {
public:
  explicit Deadline(double seconds = kForever) : end(now() + seconds) {}

  double secondsLeft() const { return stopSignal() ? 0 : end - now(); }
  bool hasPassed() const { return secondsLeft() <= 0; }
  bool exists() const { return end != kForever; }
  /// The deadline after `fraction` of the time that is left.
  Deadline share(double fraction) const {
    return Deadline(secondsLeft() * fraction);
  }

private:
  double end;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_DEADLINE_H
