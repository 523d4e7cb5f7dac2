// Collects a model's sizes, and hands them to gemm-tune and gemm-select.

#include "Compiler.h"
#include "Jobs.h"
#include "gemm/Formats/IRFile.h"
#include "gemm/Linalg/Passes.h"
#include "gemm/Support/Text.h"
#include "llvm/Support/Program.h"

#include <filesystem>

namespace gemm::cpu {

Status execute(const std::vector<std::string> &arguments) {
  llvm::ErrorOr<std::string> program =
      llvm::sys::findProgramByName(arguments.front());
  std::string problem = program ? "" : program.getError().message();
  if (program && llvm::sys::ExecuteAndWait(
                     *program, llvm::to_vector_of<llvm::StringRef>(arguments),
                     std::nullopt, {}, 0, 0, &problem) == 0)
    return {};
  return Error{concat(arguments.front(), " failed", problem.empty() ? "" : ": ",
                      problem)};
}

static std::string quoteForShell(std::string_view word) {
  std::string quoted = "'";
  for (char letter : word)
    quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
  return quoted + "'";
}

/// Gives their number.
static Result<int64_t> collectSizes(const TuneOptions &options,
                                    const std::string &path) {
  constexpr int64_t kDraws = 1500;
  Compiler compiler(options.space.schedule);
  GEMM_TRY_ASSIGN(mlir::OwningOpRef<mlir::ModuleOp> model,
                  compiler.read(options.model));
  GEMM_TRY(compiler.run(
      createCollectWorkloadPass(
          {.output = path,
           .dynamic = {options.dynamic.begin(), options.dynamic.end()},
           .shapes = {options.shapes.begin(), options.shapes.end()},
           .asWritten = true,
           .draws = kDraws}),
      *model));
  GEMM_TRY_ASSIGN(SourceFile sizes, readFile(path));
  int64_t count = std::ranges::count(sizes.contents, '\n') - 1;
  if (count == 0)
    return Error{"the model has no GEMM to tune", options.model};
  return count;
}

Status tune(const TuneOptions &options) {
  using std::filesystem::path;
  GEMM_TRY(checkSuitsIR(options.output));
  std::string sizes = path(options.output).replace_extension(".sizes.csv"),
              results = path(options.output).replace_extension(".results.csv");
  GEMM_TRY_ASSIGN(int64_t count, collectSizes(options, sizes));

  std::string runner = quoteForShell(options.program) + " runner";
  for (const auto &[flag, file] :
       {std::pair(" --schedule ", options.space.schedule),
        std::pair(" --solutions ", options.space.solutions)})
    if (!file.empty())
      runner += flag + quoteForShell(file);
  path folder = path(options.program).parent_path();
  // A kernel lives in the process that compiled it, so more would not help.
  GEMM_TRY(execute({folder / "gemm-tune", "--runner", runner, "--sizes", sizes,
                    "--jobs", "1", "--time-limit", concat(options.seconds),
                    "-o", results}));
  // Exact entries slow every call, and random sizes never come again.
  constexpr int64_t kMostWorthEntries = 200;
  return execute({folder / "gemm-select", "build", results, "--tolerance",
                  count > kMostWorthEntries ? "10" : "0.02", "--max-solutions",
                  concat(options.maxSolutions), "-o", options.output});
}

} // namespace gemm::cpu
