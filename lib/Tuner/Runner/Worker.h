// Runs candidates in a runner's process, where they may crash or hang.

#ifndef GEMM_LIB_TUNER_RUNNER_WORKER_H
#define GEMM_LIB_TUNER_RUNNER_WORKER_H

#include "Process.h"
#include "Trial.h"

namespace gemm::tuner {

/// The process starts on demand, and again after a failure. An error means that
/// the runner cannot be relied on at all; a solution's fault is an `Outcome`.
class Worker {
public:
  /// A new process is first asked to describe `firstProblem`.
  Worker(Command command, Problem firstProblem)
      : command(std::move(command)), firstProblem(std::move(firstProblem)) {}

  /// Another process of the same runner.
  Worker sibling() const { return {command, firstProblem, deadline}; }

  /// Whatever is running at that time is abandoned.
  void setDeadline(Deadline time) { deadline = time; }

  /// Fails if the device cannot be opened.
  Status start();

  Result<protocol::Description> describe(const Problem &problem);

  struct Answer {
    enum class Kind { Replied, Crashed, Hung, OutOfTime };
    Kind kind;
    Outcome outcome;
  };

  /// Sends any request but `Describe`. After `timeout` seconds it has hung.
  Result<Answer> ask(const protocol::Request &request, double timeout);

  /// Asks for a time, and makes sure that a crash is this solution's fault.
  Result<Answer> run(const protocol::Request &request, double timeout);

  /// How many times were asked for, repeats after a crash included.
  int64_t timeRequests() const { return timings; }

private:
  Worker(Command command, Problem firstProblem, Deadline deadline)
      : command(std::move(command)), firstProblem(std::move(firstProblem)),
        deadline(deadline) {}

  /// If there is a reply, it is left in `reply`.
  Result<Answer> exchange(const protocol::Request &request, double timeout);
  Result<protocol::Description> askDescription(const Problem &problem);
  Result<Answer> attempt(const protocol::Request &request, double timeout);
  Error badReply(const protocol::Request &request, std::string_view cause);

  Command command;
  Problem firstProblem;
  Deadline deadline;
  Process process;
  std::string reply;
  std::optional<protocol::Description> firstDescription;
  std::optional<std::pair<Problem, Size>> loaded;
  bool hasRunTrials = false, lastCrashed = false;
  std::optional<protocol::Request> lastPassed;
  int64_t timings = 0;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_WORKER_H
