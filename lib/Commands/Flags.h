// Binds a command's flags to the fields of its job's options.

#ifndef GEMM_LIB_COMMANDS_FLAGS_H
#define GEMM_LIB_COMMANDS_FLAGS_H

#include "Driver/Inputs.h"
#include "llvm/Support/CommandLine.h"

#include <variant>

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
    if constexpr (std::is_same_v<T, Input> ||
                  std::is_same_v<T, std::vector<Input>>)
      inputs.push_back({&target});
  }
  void add(llvm::StringRef name, auto &target, const char *help) {
    add(name, target, "", help);
  }

  // The flags that several commands share.
  void addOutput(std::string &path, const char *help) {
    addOutput("o", path, help);
  }
  void addOutput(llvm::StringRef name, std::string &path, const char *help);
  /// For a command that edits `input`. No other input may be an output.
  void letOutputReplace(const Input &input) { edited = &input; }
  /// The positional LOGIC, and which of its rules to use.
  void addLogic(LogicOptions &logic);
  /// What results may leave unsaid. The command adds their inputs.
  void addResults(ResultsOptions &results);
  void addHardware(Hardware &hardware);

  /// Lets --format speak of these inputs, and --column and its kin unless they
  /// are logic. The first role that it is told of is
  /// that of the command's main input.
  void reads(Role role, auto &target) { addReader(role, {&target}); }

  /// After parsing: gives the inputs the formats and the meaning that were
  /// stated, and refuses an output that would destroy one.
  Status finish();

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

  /// A list of inputs is empty until the arguments are parsed.
  struct Inputs {
    std::variant<Input *, std::vector<Input> *> target;
    std::span<Input> all() const;
  };

  void addReader(Role role, Inputs inputs);
  void addTableMeaning();
  Status applyFormats();
  Status applyTableMeaning();
  Status checkOutputs() const;

  cl::SubCommand &command;
  std::vector<std::shared_ptr<void>> options;
  std::vector<std::string> statedFormats;
  /// By the name of each of `TableMeaning::kOptions`.
  std::map<std::string, std::vector<std::string>> statedMeaning;
  bool isRowMajor = false;
  std::vector<std::pair<Role, Inputs>> readers;
  std::vector<Inputs> inputs;
  std::vector<const std::string *> outputs;
  const Input *edited = nullptr;
};

} // namespace gemm

#endif // GEMM_LIB_COMMANDS_FLAGS_H
