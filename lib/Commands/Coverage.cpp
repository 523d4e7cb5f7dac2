// gemm-select coverage: which of an application's calls a library was tuned
// for.

#include "CoverageOutput.h"
#include "Inputs.h"
#include "Routing.h"
#include "gemm/Formats/Logic.h"
#include "gemm/Support/Text.h"
#include "llvm/ADT/StringExtras.h"

#include <mutex>

namespace gemm {
namespace {

class CoverageCommand : public Command {
public:
  Result<int> run() override {
    GEMM_TRY(readLogs());
    GEMM_TRY_ASSIGN(std::vector<Library> libraries, load(logicPaths));
    findings.coverage = coverageOf(findings.problems, libraries, gpu.target());
    if (!findings.coverage.exactByArchitecture.empty())
      warn({"the logic is for several architectures, and each problem is shown "
            "on the one that serves it best; choose one with --arch"});
    std::vector<Library> others;
    if (!otherPaths.empty()) {
      GEMM_TRY_ASSIGN(others, load(otherPaths));
      findings.other = coverageOf(findings.problems, others, gpu.target());
    }

    if (!csvPath.empty())
      GEMM_TRY(writeFile(csvPath,
                         untunedAsCsv(findings.problems, findings.coverage)));
    if (!exactPath.empty())
      GEMM_TRY(writeFile(
          exactPath, untunedAsExactList(findings.problems, findings.coverage)));
    if (csvPath != "-" && exactPath != "-")
      GEMM_TRY((asJson ? printCoverageJson : printCoverageText)(findings, top));
    return 0;
  }

private:
  Status readLogs() {
    std::vector<Call> calls;
    for (const std::string &path : logPaths) {
      GEMM_TRY_ASSIGN(CallList list, readCallsWithWarnings(path));
      llvm::move(list.calls, std::back_inserter(calls));
      llvm::append_range(findings.skipped, list.skipped);
      findings.skippedCount += list.skippedCount;
    }
    findings.problems = distinctProblems(std::move(calls));
    for (const Call &problem : findings.problems)
      types.insert(problem.type);
    return {};
  }

  /// Keeps only the libraries that the logs' calls can reach.
  Result<std::vector<Library>> load(const std::vector<std::string> &paths) {
    std::mutex mutex;
    std::set<std::string> architectures;
    bool hasTarget = false;
    auto isWanted = [&](const Library &library) {
      for (const std::string &name : tensile::architecturesOf({&library, 1})) {
        std::lock_guard lock(mutex);
        architectures.insert(name);
        hasTarget |= gpu.target().matches(library);
      }
      return mightServe(library, gpu.target(), types);
    };

    std::vector<Library> libraries;
    for (const std::string &path : paths) {
      Result<tensile::LogicFiles> files =
          loadLogicFiles(path, {.lookupOnly = true, .wanted = isWanted});
      if (!files.ok() && paths.size() == 1)
        return files.error();
      if (!files.ok())
        files = tensile::LogicFiles{.errors = {files.error()}};
      for (const Error &error : files->errors)
        reportError(findings.unreadable.emplace_back(error));
      for (Library &library : files->libraries) {
        GEMM_TRY(requireSelector(library, path));
        libraries.push_back(std::move(library));
      }
    }
    if (!architectures.empty() && !hasTarget)
      warn({concat("no logic is for the GPU that --arch and --compute-units "
                   "describe; there is logic for ",
                   llvm::join(architectures, ", ")),
            paths.front()});
    return libraries;
  }

  CoverageFindings findings;
  std::set<TypePattern> types;

  cl::list<std::string> logicPaths{cl::Positional, cl::sub(flags),
                                   cl::OneOrMore, cl::desc("LOGIC...")};
  cl::list<std::string> logPaths{
      "log", cl::sub(flags), cl::OneOrMore, cl::value_desc("file"),
      cl::desc("A rocBLAS or hipBLASLt log, a TunableOp file or a sizes CSV; "
               "may be repeated")};
  TargetFlags gpu{flags};
  cl::list<std::string> otherPaths{
      "against", cl::sub(flags), cl::value_desc("logic"),
      cl::desc(
          "Show what this other version gains and loses; may be repeated")};
  cl::opt<std::string> csvPath{
      "untuned-csv", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Write the untuned problems as a sizes CSV")};
  cl::opt<std::string> exactPath{
      "untuned-exact", cl::sub(flags), cl::value_desc("file"),
      cl::desc("Write them as Tensile's list of Exact sizes")};
  cl::opt<unsigned> top{
      "top", cl::sub(flags), cl::init(UINT_MAX), cl::value_desc("count"),
      cl::desc("List only this many problems; the totals are still of all")};
  cl::opt<bool> asJson{"json", cl::sub(flags),
                       cl::desc("Print one JSON object")};
};

RegisterCommand<CoverageCommand> coverageCommand(
    "coverage", "Show which of a log's calls a library was tuned for",
    "gemm-select coverage Logic/asm_full --arch gfx90a --log app.log \\\n"
    "    --top 20 --untuned-csv untuned.csv");

} // namespace
} // namespace gemm
