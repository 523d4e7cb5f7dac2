// A child process that is spoken to in lines.

#include "Process.h"

#include "Protocol/Messages.h"

#include <algorithm>
#include <csignal>
#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <thread>

namespace gemm::tuner {

Status Process::start(const Command &command) {
  std::array<int, 2> to{-1, -1}, from{-1, -1};
  bool isConnected =
      pipe2(to.data(), O_CLOEXEC) == 0 && pipe2(from.data(), O_CLOEXEC) == 0;
  Descriptor theirInput(to[0]), theirOutput(from[1]);
  input = Descriptor(to[1]);
  output = Descriptor(from[0]);
  if (!isConnected)
    return systemError("connect to a worker");
  // One that never reads must not make us wait.
  fcntl(*input, F_SETFL, O_NONBLOCK);

  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_adddup2(&files, *theirInput, STDIN_FILENO);
  posix_spawn_file_actions_adddup2(&files, *theirOutput, STDOUT_FILENO);
  // Terminals and job schedulers signal every process; that is not a crash.
  sigset_t blocked;
  sigemptyset(&blocked);
  for (int number : {SIGINT, SIGTERM, SIGHUP})
    sigaddset(&blocked, number);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigmask(&attributes, &blocked);
  isOurs = command.isOurs;
  posix_spawnattr_setflags(&attributes, isOurs ? POSIX_SPAWN_SETSIGMASK
                                               : POSIX_SPAWN_SETPGROUP);

  std::vector<std::string> words = command.arguments;
  std::vector<char *> arguments(words.size() + 1);
  std::ranges::transform(words, arguments.begin(),
                         [](std::string &word) { return word.data(); });
  int code = posix_spawnp(&id, command.program.c_str(), &files, &attributes,
                          arguments.data(), environ);
  posix_spawn_file_actions_destroy(&files);
  posix_spawnattr_destroy(&attributes);
  received.clear();
  if (code == 0)
    return {};
  id = 0;
  return systemError("start " + command.arguments.front(), {}, code);
}

void Process::send(std::string_view line) {
  // If the process has ended, the next `receive` says so. Its SIGPIPE is taken
  // here, since one from our own output should still end this program.
  sigset_t broken, before;
  sigemptyset(&broken);
  sigaddset(&broken, SIGPIPE);
  pthread_sigmask(SIG_BLOCK, &broken, &before);
  if (timespec none{}; write(*input, line.data(), line.size()) < 0)
    sigtimedwait(&broken, nullptr, &none);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

Process::Wait Process::receive(std::string &line, double seconds,
                               const Deadline &deadline) {
  constexpr int kPollMilliseconds = 50;
  size_t end = received.find('\n');
  // Counting polls leaves out any time for which the job was suspended.
  for (double waited = 0; end == received.npos;) {
    if (received.size() > protocol::kMostLineBytes)
      return Wait::TooLong;
    if (waited >= seconds || (waited > 0 && deadline.hasPassed()))
      return Wait::TimedOut;
    pollfd ready{.fd = *output, .events = POLLIN};
    double start = now();
    int events = poll(&ready, 1, kPollMilliseconds);
    waited += std::min(now() - start, kPollMilliseconds / 1e3);
    if (events <= 0)
      continue;
    std::array<char, 1 << 16> chunk;
    ssize_t count = read(*output, chunk.data(), chunk.size());
    if (count <= 0)
      return Wait::Ended;
    received.append(chunk.data(), count);
    end = received.find('\n', received.size() - count);
  }
  line = received.substr(0, end);
  received.erase(0, end + 1);
  return Wait::GotLine;
}

std::string Process::stop() {
  if (!isRunning())
    return {};
  kill(isOurs ? id : -id, SIGKILL);
  int status = 0;
  waitpid(std::exchange(id, 0), &status, 0);
  input = Descriptor();
  output = Descriptor();
  if (WIFSIGNALED(status))
    return concat("signal ", WTERMSIG(status), " (",
                  strsignal(WTERMSIG(status)), ')');
  return concat("exit status ", WEXITSTATUS(status));
}

std::string Process::finish() {
  constexpr double kGraceSeconds = 0.4;
  input = Descriptor();
  siginfo_t ended{};
  for (double end = now() + kGraceSeconds;
       isRunning() && !isOurs && now() < end &&
       waitid(P_PID, id, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
       ended.si_pid == 0;)
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  return stop();
}

} // namespace gemm::tuner
