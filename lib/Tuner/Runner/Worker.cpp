// Runs candidates in another process, where they may crash or hang.

#include "Worker.h"

#include <csignal>
#include <cstring>
#include <poll.h>
#include <spawn.h>
#include <sys/socket.h>
#include <sys/wait.h>

namespace gemm::tuner {

/// For the steps that run no candidate.
constexpr double kSetUpSeconds = 300;
constexpr int kPollMilliseconds = 50;

static std::string describeEnd(int status) {
  if (WIFSIGNALED(status))
    return concat("signal ", WTERMSIG(status), " (",
                  strsignal(WTERMSIG(status)), ')');
  return concat("exit status ", WEXITSTATUS(status));
}

Status Worker::spawn() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    return systemError("connect to a worker");
  Descriptor ours(ends[0]), theirs(ends[1]);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, *theirs, kWorkerSocket);
  posix_spawn_file_actions_adddup2(&files, STDERR_FILENO, STDOUT_FILENO);
  // Terminals and job schedulers signal every process; that is not a crash.
  sigset_t blocked;
  sigemptyset(&blocked);
  for (int number : {SIGINT, SIGTERM, SIGHUP})
    sigaddset(&blocked, number);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK);

  std::string name = "gemm-tune", flag = kWorkerFlag, number = concat(device);
  std::array<char *, 4> arguments{name.data(), flag.data(), number.data()};
  int code = posix_spawn(&process, "/proc/self/exe", &files, &attributes,
                         arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  if (code != 0)
    return systemError("start a worker", {}, code);
  socket = std::move(ours);
  return {};
}

Status Worker::start() {
  if (socket.isOpen())
    return {};
  GEMM_TRY(spawn());
  Outcome greeting = ask(Request::Action::Greet,
                         Trial{.config = KernelConfig()}, kSetUpSeconds);
  if (greeting.passed() || deadline.hasPassed())
    return {};
  stop();
  return Error{"a worker could not start: " + greeting.failure};
}

int Worker::stop() {
  if (!socket.isOpen())
    return 0;
  kill(process, SIGKILL);
  int status = 0;
  waitpid(process, &status, 0);
  socket = Descriptor();
  loaded.reset();
  hasRunTrials = false;
  return status;
}

Outcome Worker::ask(Request::Action action, const Trial &trial,
                    double timeout) {
  Request request{action,
                  trial.type.input,
                  trial.type.transA,
                  trial.type.transB,
                  trial.size,
                  PacketText(trial.config.name()),
                  trial.repeats,
                  trial.hopelessUs};
  send(*socket, &request, sizeof request, MSG_NOSIGNAL);

  // Counting polls leaves out any time for which the job was suspended.
  pollfd ready{.fd = *socket, .events = POLLIN};
  for (double waited = 0; poll(&ready, 1, kPollMilliseconds) <= 0;) {
    waited += kPollMilliseconds / 1e3;
    if (waited >= timeout || deadline.hasPassed()) {
      stop();
      return Outcome::failed(
          concat("hang: no answer in ", formatFixed(timeout, 1), " s"));
    }
  }
  Reply reply;
  if (recv(*socket, &reply, sizeof reply, 0) != sizeof reply)
    return Outcome::failed("crash: " + describeEnd(stop()));
  return {reply.timeUs, reply.spread, reply.samples, reply.failure.str()};
}

bool Worker::compile(const ProblemType &type, const KernelConfig &config,
                     double timeout) {
  if (deadline.hasPassed() || !start().ok())
    return true;
  loaded.reset();
  Outcome outcome = ask(Request::Action::Compile, {type, {}, config}, timeout);
  if (!outcome.passed())
    stop();
  return !outcome.failure.starts_with("hang");
}

Result<Worker::Answer> Worker::attempt(const Trial &trial, double timeout) {
  auto failed = [&](Answer::Kind kind, Outcome outcome) {
    // A faulty kernel may have damaged the inputs, the context or the heap.
    if (!outcome.failure.starts_with("build error"))
      stop();
    return Answer{deadline.hasPassed() ? Answer::Kind::OutOfTime : kind,
                  std::move(outcome)};
  };
  GEMM_TRY(start());
  if (loaded != std::pair(trial.type, trial.size)) {
    Outcome load = ask(Request::Action::Load, trial, kSetUpSeconds);
    if (!load.passed())
      return failed(Answer::Kind::SizeRefused, load);
    loaded = {trial.type, trial.size};
  }
  Outcome outcome = ask(Request::Action::Run, trial, timeout);
  hasRunTrials = socket.isOpen();
  return outcome.passed() ? Answer{Answer::Kind::Finished, outcome}
                          : failed(Answer::Kind::Finished, outcome);
}

Result<Worker::Answer> Worker::run(const Trial &trial, double timeout) {
  bool isUsed = hasRunTrials;
  GEMM_TRY_ASSIGN(Answer answer, attempt(trial, timeout));
  // An earlier kernel may be to blame for a crash: only a fresh worker's
  // counts.
  if (isUsed && answer.kind != Answer::Kind::OutOfTime &&
      answer.outcome.failure.starts_with("crash"))
    return attempt(trial, timeout);
  return answer;
}

} // namespace gemm::tuner
