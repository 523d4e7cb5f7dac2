// Runs candidates in another process, where they may crash or hang.

#ifndef GEMM_LIB_TUNER_RUNNER_WORKER_H
#define GEMM_LIB_TUNER_RUNNER_WORKER_H

#include "Deadline.h"
#include "Descriptor.h"
#include "Protocol.h"

namespace gemm::tuner {

/// The process starts on demand, and again after a failure.
class Worker {
public:
  /// `device` is a position in `listDevices`.
  explicit Worker(size_t device) : device(device) {}
  Worker(const Worker &) = delete;
  ~Worker() { stop(); }

  /// Whatever is running at that time is abandoned.
  void setDeadline(Deadline time) { deadline = time; }
  /// Fails if the device cannot be opened.
  Status start();
  /// Warms the caches, and says whether that took under `timeout` seconds. Any
  /// other fault is left for the candidate's trials to record.
  bool compile(const ProblemType &type, const KernelConfig &config,
               double timeout);

  struct Answer {
    enum class Kind {
      Finished,
      /// The matrices could not be made, which is no fault of the candidate.
      SizeRefused,
      OutOfTime
    };
    Kind kind;
    Outcome outcome;
  };
  /// A trial that lasts over `timeout` seconds has hung.
  Result<Answer> run(const Trial &trial, double timeout);

private:
  Status spawn();
  /// Returns the process's wait status.
  int stop();
  Outcome ask(Request::Action action, const Trial &trial, double timeout);
  Result<Answer> attempt(const Trial &trial, double timeout);

  size_t device;
  Deadline deadline;
  pid_t process = 0;
  Descriptor socket;
  std::optional<std::pair<ProblemType, Size>> loaded;
  bool hasRunTrials = false;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_WORKER_H
