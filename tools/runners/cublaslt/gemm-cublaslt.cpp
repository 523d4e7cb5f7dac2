// A runner for gemm-tune that times cuBLASLt's algorithms.

#include "Algorithms.h"
#include "Protocol/Runner.h"
#include "Race.h"
#include "gemm/Support/Text.h"

#include "gemm/Support/Files.h"
#include <getopt.h>

using namespace gemm;
using namespace gemm::lt;
using protocol::Outcome;
using protocol::Request;

namespace {

constexpr const char *kUsage =
    R"(Usage: gemm-cublaslt [--cold] [--workspace MIB] [--race RULES.so TYPE SIZES.csv]

A runner that times cuBLASLt's algorithms, for f32, f16, bf16 and f8:

  gemm-tune --runner gemm-cublaslt --type f16_TN --box 16:8192 --multiple-of 8 \
      --time-limit 60 -o results.csv

  --cold       keep the operands out of the cache
  --workspace  what an algorithm may use (32)
  --race       time compiled rules against the heuristic instead
)";

class LtRunner : public protocol::Runner {
public:
  LtRunner(const Gpu &gpu, Bench &bench, bool isCold)
      : gpu(gpu), bench(bench), isCold(isCold) {}

  Result<protocol::Description> describe(const Problem &problem) override {
    int driver = 0;
    cudaDriverGetVersion(&driver);
    GEMM_TRY_ASSIGN(std::vector<Solution> solutions,
                    listSolutions(gpu, problem));
    return protocol::Description{
        {gpu.properties.name, gpu.properties.multiProcessorCount},
        concat("CUDA ", driver),
        concat("cuBLASLt ", cublasLtGetVersion(), " with ",
               gpu.workspaceBytes >> 20, " MiB", isCold ? " cold" : ""),
        std::move(solutions)};
  }

  Outcome time(const Request &request) override {
    if (loaded != std::pair(request.problem, request.size)) {
      loaded.reset();
      if (Status status = bench.load(request.problem, request.size);
          !status.ok())
        return Outcome::skipped(status.error().message);
      loaded = {request.problem, request.size};
      heuristic = bench.matmul()->heuristics(1);
    }
    const Matmul &matmul = *bench.matmul();
    if (heuristic.empty())
      return Outcome::skipped("cuBLASLt has no kernel for it");
    cublasLtMatmulAlgo_t algorithm = heuristic.front();
    if (request.solution != kHeuristic &&
        !(gemmLtAlgorithmNamed(&matmul.call, request.solution.c_str(),
                               &algorithm) &&
          gemmLtAccepts(&matmul.call, &algorithm)))
      return Outcome::failed("cuBLASLt refuses it");

    Result<Outcome> outcome = sample(algorithm, request);
    if (outcome.ok())
      return *outcome;
    // A fault in a kernel spoils the context for good.
    return {.failure = outcome.error().message,
            .wantsRestart = cudaDeviceSynchronize() != cudaSuccess};
  }

private:
  Result<Outcome> sample(const cublasLtMatmulAlgo_t &algorithm,
                         const Request &request) {
    // Noise matters less in a long run, and time more.
    constexpr double kEnoughUs = 1500;
    GEMM_TRY_ASSIGN(Bench::Launches launches, bench.capture(algorithm));
    std::vector<double> timings;
    for (double total = 0; std::ssize(timings) < request.repeats &&
                           (timings.size() < 2 || total < kEnoughUs);) {
      GEMM_TRY_ASSIGN(timings.emplace_back(), bench.time(launches));
      total += timings.back() * launches.count;
    }
    return Outcome::of(std::move(timings));
  }

  const Gpu &gpu;
  Bench &bench;
  bool isCold;
  std::optional<std::pair<Problem, Size>> loaded;
  /// Its choice for the loaded size, if it has one.
  std::vector<cublasLtMatmulAlgo_t> heuristic;
};

Status run(int argc, char **argv) {
  constexpr int64_t kMostMiB = 1 << 16;
  constexpr std::array<option, 5> kOptions{
      {{"cold", no_argument, nullptr, 'c'},
       {"workspace", required_argument, nullptr, 'w'},
       {"race", no_argument, nullptr, 'r'},
       {"help", no_argument, nullptr, 'h'}}};
  bool isCold = false, races = false;
  int64_t workspaceMiB = 32;
  for (int code;
       (code = getopt_long(argc, argv, "h", kOptions.data(), nullptr)) != -1;) {
    if (code == 'h')
      return writeFile("-", kUsage);
    if (code == '?')
      return Error{"see gemm-cublaslt --help"};
    isCold |= code == 'c';
    races |= code == 'r';
    if (code == 'w')
      workspaceMiB = parseInteger(optarg).value_or(-1);
  }
  if (workspaceMiB < 0 || workspaceMiB > kMostMiB)
    return Error{concat("--workspace takes a whole number up to ", kMostMiB)};
  if (argc - optind != (races ? 3 : 0))
    return Error{"wrong number of arguments; see gemm-cublaslt --help"};

  GEMM_TRY_ASSIGN(Gpu gpu, Gpu::open(size_t(workspaceMiB) << 20));
  Bench bench(gpu, isCold);
  return races ? race(bench, argv[optind], argv[optind + 1], argv[optind + 2])
               : LtRunner(gpu, bench, isCold).serve();
}

} // namespace

int main(int argc, char **argv) {
  Status status = run(argc, argv);
  if (!status.ok())
    std::fputs((status.error().str() + '\n').c_str(), stderr);
  return status.ok() ? EXIT_SUCCESS : EXIT_FAILURE;
}
