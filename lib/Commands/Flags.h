// Binds a command's flags to the fields of its job's options.

#ifndef GEMM_LIB_COMMANDS_FLAGS_H
#define GEMM_LIB_COMMANDS_FLAGS_H

#include "Driver/Inputs.h"
#include "llvm/Support/CommandLine.h"

namespace gemm {

namespace cl = llvm::cl;

class Flags {
public:
  /// A subcommand of their own keeps the flags apart from the hundreds in LLVM.
  explicit Flags(cl::SubCommand &command) : command(command) {}

  /// An empty `name` makes the flag positional. A vector may be given again and
  /// again. `modifiers` are LLVM's, such as `cl::Required`.
  template <typename T, typename... Modifiers>
  void add(llvm::StringRef name, T &target, const char *valueName,
           const char *help, const Modifiers &...modifiers) {
    using Parsed = typename ParsedAs<T>::Type;
    constexpr bool kIsList = requires { target.emplace_back(); };
    using Option =
        std::conditional_t<kIsList, cl::list<Parsed>, cl::opt<Parsed>>;
    auto option = std::make_shared<Option>(
        name, name.empty() ? cl::Positional : cl::NormalFormatting,
        cl::sub(command), cl::value_desc(valueName), cl::desc(help),
        modifiers...);
    option->setCallback([&target](const Parsed &value) {
      if constexpr (kIsList)
        target.emplace_back(value);
      else
        target = T(value);
    });
    options.push_back(std::move(option));
  }
  void add(llvm::StringRef name, auto &target, const char *help) {
    add(name, target, "", help);
  }

  // The flags that several commands share.
  void addOutput(std::string &path, const char *help);
  /// The positional LOGIC, and which of its rules to use.
  void addLogic(LogicOptions &logic);
  /// What results may leave unsaid. The command adds their inputs.
  void addResults(ResultsOptions &results);
  void addHardware(Hardware &hardware);

  /// Lets --format speak of these inputs. The first role that it is told of is
  /// that of the command's main input.
  void reads(Role role, Input &input);
  void reads(Role role, std::vector<Input> &inputs);
  /// After parsing, gives the inputs the formats that were stated.
  Status applyFormats();

private:
  template <typename T>
  struct ParsedAs {
    using Type = std::conditional_t<
        std::is_same_v<T, Input>, std::string,
        std::conditional_t<std::is_same_v<T, int64_t>, unsigned, T>>;
  };
  template <typename T>
  struct ParsedAs<std::optional<T>> : ParsedAs<T> {};
  template <typename T>
  struct ParsedAs<std::vector<T>> : ParsedAs<T> {};

  void addReader(Role role, std::function<void(const Format *)> setFormat);

  cl::SubCommand &command;
  std::vector<std::shared_ptr<void>> options;
  std::vector<std::string> statedFormats;
  std::vector<std::pair<Role, std::function<void(const Format *)>>> readers;
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_FLAGS_H
