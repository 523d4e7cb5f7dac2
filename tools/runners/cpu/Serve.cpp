// The runner: each solution is a dynamic matmul under the schedule, in the JIT.

#include "Compiler.h"
#include "Cpu/PlainMatmul.h"
#include "Formats/Native/SolutionColumns.h"
#include "Host.h"
#include "Jobs.h"
#include "Linalg/ChoiceAttr.h"
#include "Operands.h"
#include "Protocol/Runner.h"
#include "gemm/Cpu/Passes.h"
#include "gemm/Support/Text.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/xxhash.h"

#include <chrono>

using namespace mlir;

namespace gemm::cpu {
namespace {

using protocol::Outcome;
using protocol::Request;

double microsecondsFor(Operands &operands, Kernel kernel, int64_t calls) {
  auto start = std::chrono::steady_clock::now();
  for (int64_t call = 0; call < calls; ++call)
    operands.multiply(kernel);
  std::chrono::duration<double, std::micro> took =
      std::chrono::steady_clock::now() - start;
  return took.count() / double(calls);
}

class ScheduleRunner : public protocol::Runner {
public:
  explicit ScheduleRunner(const Space &space)
      : space(space), compiler(space.schedule) {}

  Result<protocol::Description>
  describe(const protocol::Problem &problem) override {
    GEMM_TRY_ASSIGN(SourceFile schedule, readSchedule(space.schedule));
    GEMM_TRY_ASSIGN(std::vector<Solution> solutions, solutionsFor(problem));
    return protocol::Description{
        hostDevice(), "LLVM " LLVM_VERSION_STRING,
        "v" + llvm::utohexstr(llvm::xxh3_64bits(schedule.contents)), solutions,
        /*loads=*/true};
  }

  Outcome prepare(const Request &request) override {
    Result<Kernel> kernel = kernelFor(request);
    return kernel.ok() ? Outcome() : Outcome::failed(kernel.error().str());
  }

  Outcome load(const Request &request) override {
    // Beyond these, matrices may not fit and sums are no longer exact.
    constexpr double kMostElements = 1 << 28;
    constexpr int64_t kMostDepth = 1 << 20;
    auto [m, n, k, batch] = request.size;
    if ((double(m * n) + double((m + n) * k)) * double(batch) > kMostElements ||
        k > kMostDepth)
      return Outcome::skipped("the matrices are too large");
    operands.reset();
    operands = Operands::create(request.problem.type, request.size);
    loaded = {request.problem, request.size};
    return operands ? Outcome()
                    : Outcome::skipped("the type is not f32 or f64");
  }

  Outcome time(const Request &request) override {
    // Long enough to hide the clock, and too short to be interrupted often.
    constexpr double kBurstUs = 100;
    if (!operands || loaded != std::pair(request.problem, request.size))
      if (Outcome outcome = load(request); !outcome.passed())
        return outcome;
    Result<Kernel> kernel = kernelFor(request);
    if (!kernel.ok())
      return Outcome::failed(kernel.error().str());
    if (!operands->isRight(*kernel))
      return Outcome::failed("wrong result");

    double rough = microsecondsFor(*operands, *kernel, 1);
    auto calls = int64_t(kBurstUs / std::max(rough, 0.01)) + 1;
    std::vector<double> timings;
    do
      timings.push_back(microsecondsFor(*operands, *kernel, calls));
    while (std::ssize(timings) < request.repeats &&
           (request.hopelessUs == 0 ||
            std::ranges::min(timings) < request.hopelessUs ||
            rough < kBurstUs));
    // Other work on the machine can only slow a burst down.
    Outcome outcome = Outcome::of(timings);
    outcome.timeUs = std::ranges::min(timings);
    return outcome;
  }

private:
  Result<std::vector<Solution>>
  solutionsFor(const protocol::Problem &problem) const {
    if (problem.labels.contains(kTypeLabel) ||
        !Operands::create(problem.type, {}))
      return std::vector<Solution>();
    if (space.solutions.empty())
      return searchSpaceFor(problem.type);
    GEMM_TRY_ASSIGN(SourceFile file, readFile(space.solutions));
    GEMM_TRY_ASSIGN(file, asText(std::move(file)));
    SolutionCatalog catalog;
    std::vector<Error> warnings;
    GEMM_TRY(catalog.readTable(file, {}, warnings));
    if (!warnings.empty())
      return warnings.front();
    std::vector<Solution> solutions;
    for (const std::string &name : catalog.names())
      catalog.fillIn(solutions.emplace_back(Solution{name}), name, {});
    return solutions;
  }

  Result<OwningOpRef<ModuleOp>> moduleFor(const ProblemType &type,
                                          const Solution &solution) {
    compiler.context.loadDialect<func::FuncDialect, linalg::LinalgDialect>();
    ImplicitLocOpBuilder builder(UnknownLoc::get(&compiler.context),
                                 &compiler.context);
    OwningOpRef<ModuleOp> module = ModuleOp::create(builder.getLoc());
    Type matrix = RankedTensorType::get(
        {ShapedType::kDynamic, ShapedType::kDynamic},
        type.input == ElementType::F32 ? Type(builder.getF32Type())
                                       : builder.getF64Type());
    builder.setInsertionPointToStart(module->getBody());
    auto function = func::FuncOp::create(
        builder, "kernel",
        builder.getFunctionType({matrix, matrix, matrix}, matrix));
    builder.setInsertionPointToStart(function.addEntryBlock());
    Operation *matmul = buildMatmul(
        builder, builder.getLoc(), function.getArgument(0), type.transA,
        function.getArgument(1), type.transB, function.getArgument(2));
    func::ReturnOp::create(builder, matmul->getResults());
    GEMM_TRY(setChoice(matmul, Library(), solution, {}));
    return module;
  }

  Result<Kernel> compile(const Request &request) {
    GEMM_TRY_ASSIGN(std::vector<Solution> solutions,
                    solutionsFor(request.problem));
    auto solution =
        std::ranges::find(solutions, request.solution, &Solution::name);
    if (solution == solutions.end())
      return Error{"there is no solution " + quote(request.solution)};
    GEMM_TRY_ASSIGN(OwningOpRef<ModuleOp> module,
                    moduleFor(request.problem.type, *solution));
    bool isInPlace = true;
    GEMM_TRY(compiler.lower(*module, [&](ModuleOp buffers) {
      isInPlace =
          buffers.lookupSymbol<func::FuncOp>("kernel").getNumResults() == 0;
    }));
    if (!isInPlace)
      return Error{"the schedule must leave the result in the matmul's output"};
    GEMM_TRY_ASSIGN(std::unique_ptr<ExecutionEngine> engine,
                    compiler.load(*module));
    llvm::Expected<void *> address = engine->lookup("_mlir_ciface_kernel");
    if (!address)
      return Error{llvm::toString(address.takeError())};
    engines.push_back(std::move(engine));
    return reinterpret_cast<Kernel>(*address);
  }

  Result<Kernel> kernelFor(const Request &request) {
    std::pair key(request.problem.type, request.solution);
    if (!kernels.contains(key))
      kernels.emplace(key, compile(request));
    return kernels.at(key);
  }

  Space space;
  Compiler compiler;
  std::vector<std::unique_ptr<ExecutionEngine>> engines;
  std::map<std::pair<ProblemType, std::string>, Result<Kernel>> kernels;
  std::unique_ptr<Operands> operands;
  std::pair<protocol::Problem, Size> loaded;
};

} // namespace

Status serve(const Space &space) { return ScheduleRunner(space).serve(); }

} // namespace gemm::cpu
