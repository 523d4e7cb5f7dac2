// Tunes and compiles linalg models for the host's processor.

#include "Jobs.h"
#include "gemm/Cpu/Passes.h"
#include "mlir/InitAllPasses.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/InitLLVM.h"
#include "llvm/Support/TargetSelect.h"

namespace cl = llvm::cl;

namespace gemm::cpu {
namespace {

struct Arguments {
  cl::SubCommand tuning{"tune", "Time the GEMMs of a model, and build rules"},
      compiling{"compile", "Compile a model with such rules"},
      serving{"runner", "Be a runner for gemm-tune"},
      printing{"schedule", "Print the default schedule"};

  cl::opt<std::string> model{cl::Positional, cl::Required,
                             cl::desc("MODEL.mlir"), cl::sub(tuning),
                             cl::sub(compiling)};
  cl::opt<std::string> output{
      "o",
      cl::Required,
      cl::value_desc("path"),
      cl::desc("The rules; or the code, as .so, .o, .s or .mlir"),
      cl::sub(tuning),
      cl::sub(compiling)};
  cl::opt<std::string> schedule{"schedule",
                                cl::value_desc("file"),
                                cl::desc("A transform schedule of your own"),
                                cl::sub(tuning),
                                cl::sub(compiling),
                                cl::sub(serving)};
  cl::opt<std::string> solutions{"solutions", cl::value_desc("csv"),
                                 cl::desc("The tiles and parameters to try"),
                                 cl::sub(tuning), cl::sub(serving)};
  cl::list<std::string> shapes{
      "shapes", cl::CommaSeparated, cl::value_desc("8x128,..."),
      cl::desc("Values for the arguments' dynamic dimensions"),
      cl::sub(tuning)};
  cl::list<unsigned> dynamic{
      "dynamic",
      cl::CommaSeparated,
      cl::list_init<unsigned>({1, 512}),
      cl::value_desc("least,most"),
      cl::desc("The range of other dynamic dimensions (1,512)"),
      cl::sub(tuning)};
  cl::opt<unsigned> seconds{
      "time-limit", cl::init(60), cl::value_desc("seconds"),
      cl::desc("For compiling and timing (60)"), cl::sub(tuning)};
  cl::opt<unsigned> maxSolutions{
      "max-solutions", cl::init(8), cl::value_desc("count"),
      cl::desc("Keep at most this many for each type (8)"), cl::sub(tuning)};
  cl::opt<std::string> rules{"rules", cl::Required, cl::value_desc("file"),
                             cl::desc("What `tune` wrote"), cl::sub(compiling)};
  cl::opt<bool> strict{"strict",
                       cl::desc("Fail if a contraction gets no choice"),
                       cl::sub(compiling)};
};

Status run(const Arguments &given, const std::string &program) {
  Space space{given.schedule, given.solutions};
  for (const std::string &input :
       {given.model.getValue(), given.rules.getValue(), space.schedule,
        space.solutions})
    if (llvm::sys::fs::equivalent(input, given.output))
      return Error{"the output would replace this input", input};
  if (given.serving)
    return serve(space);
  if (given.tuning)
    return tune({program,
                 given.model,
                 given.output,
                 space,
                 {given.shapes.begin(), given.shapes.end()},
                 {given.dynamic.begin(), given.dynamic.end()},
                 given.seconds,
                 given.maxSolutions});
  if (given.compiling)
    return compile(
        {given.model, given.rules, given.schedule, given.output, given.strict});
  if (!given.printing)
    return Error{
        "expected one of the commands tune, compile, runner and schedule"};
  llvm::outs() << readSchedule({})->contents;
  return {};
}

} // namespace
} // namespace gemm::cpu

int main(int argc, char **argv) {
  llvm::InitLLVM llvm(argc, argv);
  llvm::InitializeNativeTarget();
  llvm::InitializeNativeTargetAsmPrinter();
  mlir::registerAllPasses();
  cl::HideUnrelatedOptions(llvm::ArrayRef<const cl::OptionCategory *>());
  gemm::cpu::Arguments arguments;
  cl::ParseCommandLineOptions(
      argc, argv,
      "Tunes and compiles linalg models for this processor. For example:\n\n"
      "  gemm-cpu tune model.mlir --shapes 1x16/128 -o rules.mlir\n"
      "  gemm-cpu compile model.mlir --rules rules.mlir -o model.so\n");
  gemm::Status status = gemm::cpu::run(
      arguments, llvm::sys::fs::getMainExecutable(argv[0], nullptr));
  if (!status.ok())
    llvm::errs() << status.error().str() << '\n';
  return status.ok() ? 0 : 2;
}
