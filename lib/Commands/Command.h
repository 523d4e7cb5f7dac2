// A subcommand of gemm-select, or a translation of gemm-translate.

#ifndef GEMM_LIB_COMMANDS_COMMAND_H
#define GEMM_LIB_COMMANDS_COMMAND_H

#include "gemm/Support/Result.h"
#include "llvm/Support/CommandLine.h"

#include <functional>
#include <memory>

namespace gemm {

namespace cl = llvm::cl;

/// Only the command that was asked for is constructed, so options are plain
/// members. Declare each with `cl::sub(flags)`.
class Command {
public:
  virtual ~Command() = default;

  /// The exit status: 0, or 1 for a verdict of "no". An error exits with 2.
  virtual Result<int> run() = 0;

protected:
  cl::SubCommand &flags = currentFlags();

private:
  static cl::SubCommand &currentFlags();
};

struct CommandInfo {
  /// "query" for a subcommand; "--emit-c" for a translation.
  const char *name;
  const char *summary;
  /// Shown by --help: whole command lines, and anything else worth knowing.
  const char *example;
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

/// Writes a warning to standard error.
void warn(const Error &warning);

/// Writes an error that the command carries on from. It will exit with 2.
void reportError(const Error &error);

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_COMMAND_H
