// Finds the command that the arguments name, and runs it.

#include "Command.h"

#include "gemm/Commands/Main.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/raw_ostream.h"

#include <map>

namespace gemm {

static constexpr int kErrorStatus = 2;

static std::map<std::string, CommandInfo, std::less<>> &commands() {
  static std::map<std::string, CommandInfo, std::less<>> byName;
  return byName;
}

void addCommand(CommandInfo info) { commands()[info.name] = std::move(info); }

void Console::note(const std::string &text) { llvm::errs() << text << '\n'; }

void Console::warn(const Error &warning) { note(warning.str("warning")); }

void Console::error(const Error &error) {
  note(error.str());
  hasErrors = true;
}

namespace {

struct Tool {
  const char *name, *summary, *usage, *example;
  /// Whether its commands are flags, which may stand anywhere.
  bool takesFlag;

  void printHelp(llvm::raw_ostream &out) const {
    out << summary << "\n\nUsage: " << name << ' ' << usage << "\n\n";
    for (const auto &[command, info] : commands())
      if (command.starts_with("--") == takesFlag)
        out << "  " << llvm::left_justify(command, takesFlag ? 18 : 10)
            << info.summary << '\n';
    out << "\nAdd --help to any of these for its options. For example:\n\n  "
        << example << '\n';
  }

  int run(const CommandInfo &info, std::vector<const char *> arguments) const {
    // LLVM would take a name that starts with a dash for an option.
    llvm::StringRef word = llvm::StringRef(info.name).ltrim('-');
    cl::SubCommand subcommand(word, info.summary);
    Flags flags(subcommand);
    std::unique_ptr<Command> command = info.create();
    command->declare(flags);
    std::string example = concat("\nEXAMPLE:\n\n  ", info.example, '\n');
    cl::extrahelp help(example);
    arguments.insert(arguments.begin(), {name, word.data()});
    if (!cl::ParseCommandLineOptions(int(arguments.size()), arguments.data(),
                                     "", &llvm::errs()))
      return kErrorStatus;
    Status checked = flags.finish();
    Result<int> status = checked.ok() ? command->run() : checked.error();
    if (status.ok())
      return command->console.hasErrors ? kErrorStatus : *status;
    llvm::errs() << (status.error().file.empty() ? concat(name, ": ") : "")
                 << status.error().str() << '\n';
    return kErrorStatus;
  }

  int main(int argc, char **argv) const {
    llvm::InitLLVM llvm(argc, argv);
    std::vector<const char *> arguments(argv + 1, argv + argc);
    for (size_t index = 0;
         index < arguments.size() && (takesFlag || index == 0); ++index) {
      std::string word = arguments[index];
      // Like LLVM's tools, take a flag with one dash or two.
      auto command = commands().find(takesFlag && !word.starts_with("--") &&
                                             word.starts_with('-')
                                         ? '-' + word
                                         : word);
      if (command == commands().end() ||
          command->first.starts_with("--") != takesFlag)
        continue;
      arguments.erase(arguments.begin() + index);
      return run(command->second, std::move(arguments));
    }

    std::string_view first = arguments.empty() ? "" : arguments.front();
    if (first == "--version") {
      llvm::outs() << name << ' ' << GEMM_VERSION << '\n';
      return 0;
    }
    if (first == "--help" || first == "-h" || first == "help") {
      printHelp(llvm::outs());
      return 0;
    }
    llvm::errs() << name << ": error: expected one of the commands below"
                 << (first.empty() ? "" : ", got " + quote(first)) << "\n\n";
    printHelp(llvm::errs());
    return kErrorStatus;
  }
};

} // namespace

int selectMain(int argc, char **argv) {
  return Tool{
      "gemm-select", "Builds and examines the rules that choose a GEMM kernel.",
      "COMMAND [options]", "gemm-select build results.csv -o rules.mlir",
      /*takesFlag=*/false}
      .main(argc, argv);
}

int translateMain(int argc, char **argv) {
  return Tool{"gemm-translate", "Translates between gemm IR and other formats.",
              "TRANSLATION [options] INPUT [-o OUTPUT]",
              "gemm-translate --emit-c rules.mlir -o rules.h",
              /*takesFlag=*/true}
      .main(argc, argv);
}

} // namespace gemm
