// A subcommand of gemm-select, or a translation of gemm-translate.

#ifndef GEMM_LIB_COMMANDS_COMMAND_H
#define GEMM_LIB_COMMANDS_COMMAND_H

#include "Flags.h"

namespace gemm {

/// Writes to standard error.
struct Console : Listener {
  void note(const std::string &text) override;
  void warn(const Error &warning) override;
  /// The command will exit with 2.
  void error(const Error &error) override;

  bool hasErrors = false;
};

class Command {
public:
  virtual ~Command() = default;
  virtual void declare(Flags &flags) = 0;
  /// The exit status: 0, or 1 for a verdict of "no". An error exits with 2.
  virtual Result<int> run() = 0;

  Console console;
};

struct CommandInfo {
  /// "query" for a subcommand; "--emit-c" for a translation.
  const char *name;
  const char *summary;
  /// Shown by --help: whole command lines, and anything else worth knowing.
  std::string example;
  std::function<std::unique_ptr<Command>()> create = {};
};

void addCommand(CommandInfo info);

/// Define one at namespace scope to add command `T`.
template <typename T>
struct RegisterCommand {
  RegisterCommand(const char *name, const char *summary, const char *example) {
    addCommand({name, summary, example, [] { return std::make_unique<T>(); }});
  }
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_COMMAND_H
