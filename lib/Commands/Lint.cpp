// gemm-select lint and shrink: the parts of a library that decide nothing.

#include "gemm/Formats/Tensile/Lint.h"
#include "Inputs.h"
#include "LogicOutput.h"
#include "Output.h"
#include "gemm/Support/Text.h"

namespace gemm {
namespace {

using tensile::Finding;

class Lint : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, logic.load());
    for (Library &library : libraries) {
      GEMM_TRY(requireSelector(library, logic.path()));
      for (Finding &finding : tensile::shrink(library))
        findings.emplace_back(library.name, std::move(finding));
    }
    GEMM_TRY(asJson ? printAsJson() : printAsText());
    return findings.empty() ? 0 : 1;
  }

private:
  Status printAsText() const {
    std::string text;
    int64_t removable = 0;
    for (const auto &[library, finding] : findings) {
      text += concat(library, ": ", finding.text, " [", nameOf(finding.kind),
                     "]\n");
      removable += finding.removed;
    }
    text += countOf(std::ssize(findings), "finding");
    if (!findings.empty())
      text += concat("; gemm-select shrink removes ", removable,
                     " without changing a decision");
    return writeFile("-", text + '\n');
  }

  Status printAsJson() const {
    return printJson([&](llvm::json::OStream &json) {
      json.array([&] {
        for (const auto &[library, finding] : findings)
          json.value(llvm::json::Object{{"library", jsonText(library)},
                                        {"kind", nameOf(finding.kind)},
                                        {"message", jsonText(finding.text)},
                                        {"removable", finding.removed}});
      });
    });
  }

  /// Each with the name of its library.
  std::vector<std::pair<std::string, Finding>> findings;

  LogicFlags logic{flags};
  cl::opt<bool> asJson{
      "json", cl::sub(flags),
      cl::desc("Print an array with an object for each finding")};
};

class Shrink : public Command {
public:
  Result<int> run() override {
    GEMM_TRY_ASSIGN(LogicFolder folder, LogicFolder::loadRules(path));
    std::string summary;
    for (Library &library : folder.libraries)
      summary += shrink(library);
    GEMM_TRY(folder.save(output));
    llvm::errs() << summary;
    return 0;
  }

private:
  /// Returns a line that tells what went.
  std::string shrink(Library &library) const {
    int64_t solutions = std::ssize(library.solutions),
            rows = countRules(*library.selector).exactEntries;
    int64_t kept = std::ranges::count(tensile::shrink(library, {lossy}), false,
                                      &Finding::removed);
    return concat(library.name, ": removed ",
                  solutions - std::ssize(library.solutions), " of ",
                  countOf(solutions, "solution"), " and ",
                  rows - countRules(*library.selector).exactEntries, " of ",
                  countOf(rows, "row"),
                  kept ? concat("; --lossy would remove ", kept,
                                " more that some size still gets")
                       : "",
                  '\n');
  }

  cl::opt<std::string> path{cl::Positional, cl::init("-"), cl::sub(flags),
                            cl::desc("LOGIC")};
  cl::opt<std::string> output{
      "o", cl::sub(flags), cl::init("-"), cl::value_desc("path"),
      cl::desc("Where to write: a .yaml or .mlir file, or a folder")};
  cl::opt<bool> lossy{"lossy", cl::sub(flags),
                      cl::desc("Also remove the illegal and shadowed rows that "
                               "some size still gets")};
};

RegisterCommand<Lint>
    lint("lint", "Report unused or duplicate solutions, and useless rows",
         "gemm-select lint logic.yaml\n\nThe exit status is 1 if there is a "
         "finding.");
RegisterCommand<Shrink>
    shrink("shrink", "Remove what lint reports, without changing a decision",
           "gemm-select shrink logic.yaml -o smaller.yaml");

} // namespace
} // namespace gemm
