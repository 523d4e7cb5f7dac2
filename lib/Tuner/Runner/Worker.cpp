// Runs candidates in a runner's process, where they may crash or hang.

#include "Worker.h"

#include "Progress.h"

namespace gemm::tuner {

using protocol::Description;
using protocol::Request;

/// For the steps that run no candidate.
constexpr double kSetUpSeconds = 300, kPatienceSeconds = 15;
constexpr int kMostLoads = 3;

Error Worker::badReply(const Request &request, std::string_view cause) {
  process.stop();
  std::string subject =
      request.action == Request::Action::Describe
          ? "'describe' for " + request.problem.str()
      : request.action == Request::Action::Prepare
          ? "'prepare' for " + quote(request.solution)
          : concat(quote(request.solution), " at ", request.size);
  return {concat("the runner's reply to ", subject, ": ", cause)};
}

Result<Worker::Answer> Worker::exchange(const Request &request,
                                        double timeout) {
  using enum Answer::Kind;
  Request theirs = request;
  if (firstDescription && firstDescription->isRowMajor)
    std::swap(theirs.size.m, theirs.size.n);
  process.send(encode(theirs));
  bool mayForgetToFlush =
      request.action == Request::Action::Describe && !command.isOurs;
  Process::Wait wait = process.receive(
      reply, mayForgetToFlush ? kPatienceSeconds : timeout, deadline);
  if (mayForgetToFlush && wait == Process::Wait::TimedOut &&
      !deadline.hasPassed()) {
    note("still waiting for the runner's first reply; it must flush each line");
    wait = process.receive(reply, timeout - kPatienceSeconds, deadline);
  }
  while (wait == Process::Wait::GotLine && trim(reply).empty() &&
         !deadline.hasPassed())
    wait = process.receive(reply, timeout, deadline);
  if (wait == Process::Wait::TooLong)
    return badReply(request, concat("the line is longer than the limit of ",
                                    protocol::kMostLineBytes >> 20, " MiB"));
  if (wait == Process::Wait::GotLine && !trim(reply).empty())
    return Answer{Replied};

  bool hasEnded = wait == Process::Wait::Ended;
  std::string ending = hasEnded ? process.finish() : process.stop();
  if (deadline.hasPassed())
    return Answer{OutOfTime,
                  Outcome::failed("no answer within the time limit")};
  if (hasEnded)
    return Answer{Crashed, Outcome::failed("crash: " + ending)};
  return Answer{Hung, Outcome::failed(concat("hang: no answer in ",
                                             formatFixed(timeout, 1), " s"))};
}

Result<Description> Worker::askDescription(const Problem &problem) {
  Request request{Request::Action::Describe, problem};
  GEMM_TRY_ASSIGN(Answer answer, exchange(request, kSetUpSeconds));
  if (answer.kind != Answer::Kind::Replied)
    return Error{concat(command.isOurs ? "a worker could not start: "
                                       : "the runner did not describe itself: ",
                        answer.outcome.failure)};
  Result<Description> description = protocol::decodeDescription(reply);
  if (description.ok())
    return description;
  return command.isOurs
             ? Error{"a worker could not start: " + description.error().message}
             : badReply(request, description.error().message);
}

Status Worker::start() {
  if (process.isRunning())
    return {};
  loaded.reset();
  hasRunTrials = false;
  GEMM_TRY(process.start(command));
  GEMM_TRY_ASSIGN(firstDescription, askDescription(firstProblem));
  return {};
}

Result<Description> Worker::describe(const Problem &problem) {
  GEMM_TRY(start());
  return problem == firstProblem ? *firstDescription : askDescription(problem);
}

Result<Worker::Answer> Worker::ask(const Request &request, double timeout) {
  if (Status started = start(); !started.ok())
    return deadline.hasPassed() ? Result(Answer{Answer::Kind::OutOfTime})
                                : started.error();
  loaded = request.action == Request::Action::Time ? loaded : std::nullopt;
  GEMM_TRY_ASSIGN(Answer answer, exchange(request, timeout));
  if (answer.kind != Answer::Kind::Replied)
    return answer;
  Result<Outcome> outcome = decodeOutcome(reply, request);
  if (!outcome.ok())
    return badReply(request, outcome.error().message);
  // It would be taken for the next request's.
  if (!trim(process.unread()).empty())
    return badReply(
        request,
        "it has more than one line; print other text to standard error");
  if (outcome->wantsRestart)
    process.stop();
  return Answer{Answer::Kind::Replied, *outcome};
}

Result<Worker::Answer> Worker::attempt(const Request &request, double timeout) {
  if (Status started = start(); !started.ok())
    return deadline.hasPassed() ? Result(Answer{Answer::Kind::OutOfTime})
                                : started.error();
  if (firstDescription->loads &&
      loaded != std::pair(request.problem, request.size)) {
    Request load = request;
    load.action = Request::Action::Load;
    // A runner may run kernels to find the right result, and avoid those that
    // killed it before.
    Answer answer{Answer::Kind::Crashed};
    for (int tries = 0;
         tries < kMostLoads && answer.kind == Answer::Kind::Crashed; ++tries) {
      GEMM_TRY_ASSIGN(answer, ask(load, kSetUpSeconds));
    }
    answer.outcome.skipsSize = true;
    if (answer.kind != Answer::Kind::Replied || !answer.outcome.passed())
      return answer;
    loaded = {request.problem, request.size};
  }
  ++timings;
  Result<Answer> answer = ask(request, timeout);
  hasRunTrials = process.isRunning();
  return answer;
}

Result<Worker::Answer> Worker::run(const Request &request, double timeout) {
  bool isUsed = hasRunTrials && process.isRunning();
  GEMM_TRY_ASSIGN(Answer answer, attempt(request, timeout));
  // An earlier kernel may be to blame for a crash: only a fresh worker's
  // counts.
  if (isUsed && answer.kind == Answer::Kind::Crashed) {
    GEMM_TRY_ASSIGN(answer, attempt(request, timeout));
  }

  // If the device is lost, every solution would be recorded as failing.
  bool crashed = answer.kind == Answer::Kind::Crashed;
  if (std::exchange(lastCrashed, crashed) && crashed && lastPassed) {
    GEMM_TRY_ASSIGN(Answer again, attempt(*lastPassed, kSetUpSeconds));
    if (again.kind == Answer::Kind::Crashed)
      return Error{concat("the runner now fails a trial that passed before (",
                          again.outcome.failure, ')')};
  }
  if (answer.kind == Answer::Kind::Replied && answer.outcome.passed())
    lastPassed = request;
  return answer;
}

} // namespace gemm::tuner
