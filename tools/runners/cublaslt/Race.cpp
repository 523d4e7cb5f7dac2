// Races compiled rules against cuBLASLt's heuristic.

#include "Race.h"

#include "Algorithms.h"
#include "gemm/Formats/Workload.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <dlfcn.h>

namespace gemm::lt {

/// The two take turns, so that a drift in the clocks favours neither.
static Result<std::array<double, 2>>
timesOf(Bench &bench, const std::array<cublasLtMatmulAlgo_t, 2> &rivals) {
  constexpr int kRounds = 11;
  GEMM_TRY_ASSIGN(Bench::Launches first, bench.capture(rivals[0]));
  GEMM_TRY_ASSIGN(Bench::Launches second, bench.capture(rivals[1]));
  std::array<std::vector<double>, 2> timings;
  for (int round = 0; round < kRounds; ++round)
    for (int turn : {round % 2, 1 - round % 2}) {
      GEMM_TRY_ASSIGN(timings[turn].emplace_back(),
                      bench.time(turn == 0 ? first : second));
    }
  return std::array{protocol::Outcome::of(timings[0]).timeUs,
                    protocol::Outcome::of(timings[1]).timeUs};
}

Status race(Bench &bench, const std::string &rules, const std::string &type,
            const std::string &sizes) {
  GEMM_TRY_ASSIGN(ProblemType problem, parseProblemType(type));
  GEMM_TRY_ASSIGN(CallList list, readCalls(sizes));
  void *library = dlopen(rules.c_str(), RTLD_NOW);
  if (!library)
    return Error{dlerror()};
  auto rank =
      reinterpret_cast<GemmLtRank>(dlsym(library, (type + "_rank").c_str()));
  auto solutionName = reinterpret_cast<GemmLtSolutionName>(
      dlsym(library, (type + "_solution_name").c_str()));
  if (!rank || !solutionName)
    return Error{concat("there are no rules named ", quote(type)), rules};

  std::puts("m,n,k,batch,ours,heuristic,ours_us,heuristic_us");
  double logSum = 0;
  std::pair<double, Size> worst{INFINITY, {}};
  for (const Call &call : list.calls) {
    auto [m, n, k, batch] = call.size;
    GEMM_TRY(bench.load({problem}, call.size));
    const Matmul &matmul = *bench.matmul();
    std::vector<cublasLtMatmulAlgo_t> heuristic = matmul.heuristics(1);
    cublasLtMatmulAlgo_t ours;
    if (heuristic.empty() ||
        gemmLtChoose(&matmul.call, rank, solutionName, m, n, k, batch, &ours) !=
            CUBLAS_STATUS_SUCCESS)
      return Error{concat("cuBLASLt has no kernel for ", call.size), sizes,
                   call.line};
    Result<std::array<double, 2>> timed =
        timesOf(bench, {ours, heuristic.front()});
    if (!timed.ok())
      return Error{concat(nameOf(ours), " or ", nameOf(heuristic.front()),
                          " at ", call.size, ": ", timed.error().message),
                   sizes, call.line};
    const std::array<double, 2> &times = *timed;
    std::puts(concat(m, ',', n, ',', k, ',', batch, ',', nameOf(ours), ',',
                     nameOf(heuristic.front()), ',', formatFixed(times[0], 3),
                     ',', formatFixed(times[1], 3))
                  .c_str());
    logSum += std::log(times[1] / times[0]);
    worst = std::min(worst, {times[1] / times[0], call.size});
  }
  std::fputs(
      concat(type, " on ", countOf(std::ssize(list.calls), "size"), ": ",
             formatFixed(std::exp(logSum / double(list.calls.size())), 3),
             " times the heuristic's speed, worst ",
             formatFixed(worst.first, 2), " at ", worst.second, '\n')
          .c_str(),
      stderr);
  return {};
}

} // namespace gemm::lt
