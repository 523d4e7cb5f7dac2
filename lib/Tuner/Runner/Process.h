// A child process that is spoken to in lines.

#ifndef GEMM_LIB_TUNER_RUNNER_PROCESS_H
#define GEMM_LIB_TUNER_RUNNER_PROCESS_H

#include "Deadline.h"
#include "Descriptor.h"

#include <vector>

namespace gemm::tuner {

struct Command {
  /// A path, or a name to find on the `PATH`.
  std::string program;
  /// From its name on.
  std::vector<std::string> arguments;
  /// Ours end with this process. Others get a process group, so that whatever
  /// they start is stopped with them.
  bool isOurs = false;

  static Command inShell(std::string text) {
    return {"/bin/sh", {"sh", "-c", std::move(text)}};
  }
};

class Process {
public:
  Process() = default;
  Process(const Process &) = delete;
  ~Process() { finish(); }

  Status start(const Command &command);
  bool isRunning() const { return id != 0; }

  void send(std::string_view line);

  enum class Wait { GotLine, Ended, TimedOut, TooLong };
  /// Takes the next line of its output, if that comes within `seconds`.
  Wait receive(std::string &line, double seconds, const Deadline &deadline);
  /// What it has printed beyond the lines that were taken.
  const std::string &unread() const { return received; }

  /// Kills it, and says how it ended, such as "exit status 1".
  std::string stop();
  /// The same, after closing its input and giving it a moment to clean up.
  std::string finish();

private:
  pid_t id = 0;
  bool isOurs = false;
  Descriptor input, output;
  std::string received;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_RUNNER_PROCESS_H
