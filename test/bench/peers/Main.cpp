// Times the run time, CLBlast and cuBLAS in one process, and checks them.

#include "Contender.h"

#include "gemm/Formats/Workload.h"
#include "gemm/Runtime/Elements.h"
#include "gemm/Runtime/KernelConfig.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <iostream>

using namespace gemm;
using namespace gemm::bench;

namespace {

constexpr const char *kUsage =
    R"(usage: gemm-bench-peers SIZES.csv [--type f32] [--max-gflop G] [--every N]
                        [--selector LIBRARY.so]... [--solution NAME]...

Prints microseconds per call as CSV, and a summary on standard error.
$GEMM_DEVICE chooses the device. See docs/reference/figures.md.)";

constexpr int kRounds = 5;
/// Calls are timed back to back, in bursts of about this long.
constexpr double kBurstUs = 2000;

struct Options {
  std::string sizes;
  ElementType element = ElementType::F32;
  double maxGflop = INFINITY;
  int64_t every = 1;
  Lineup lineup;
};

Result<Options> parseOptions(const std::vector<std::string> &words) {
  if (words.size() % 2 == 0 || words[0].starts_with('-'))
    return Error{kUsage};
  Options options{words[0]};
  for (size_t i = 1; i < words.size(); i += 2) {
    const std::string &flag = words[i], &value = words[i + 1];
    if (flag == "--type" && parseElementType(value))
      options.element = *parseElementType(value);
    else if (flag == "--max-gflop" && parseDouble(value))
      options.maxGflop = *parseDouble(value);
    else if (flag == "--every" && parseInteger(value) > 0)
      options.every = *parseInteger(value);
    else if (flag == "--selector")
      options.lineup.selectors.push_back(value);
    else if (flag == "--solution")
      options.lineup.solutions.push_back(value);
    else
      return Error{concat("cannot use ", flag, ' ', value, '\n', kUsage)};
  }
  return options;
}

Result<std::vector<Problem>> readProblems(const Options &options) {
  GEMM_TRY_ASSIGN(CallList list, readCalls(options.sizes));
  std::vector<Problem> problems;
  int64_t seen = 0;
  for (const Call &call : list.calls) {
    ProblemType type = call.type.resolve(ProblemType::of(options.element));
    if (type.input == options.element && call.size.inDomain() &&
        call.size.flops() <= options.maxGflop * 1e9 &&
        seen++ % options.every == 0)
      problems.push_back({type, call.size});
  }
  if (problems.empty())
    return Error{"there is no size to run", options.sizes};
  return problems;
}

/// Microseconds per call, by the host's clock, so that launches count.
Result<double> timeBurst(Contender &contender, const Problem &problem,
                         int calls) {
  auto start = std::chrono::steady_clock::now();
  for (int call = 0; call < calls; ++call)
    GEMM_TRY(contender.enqueue(problem));
  GEMM_TRY(contender.finish());
  std::chrono::duration<double, std::micro> elapsed =
      std::chrono::steady_clock::now() - start;
  return elapsed.count() / calls;
}

/// This first call also builds and warms up.
Status check(Contender &contender, const Problem &problem,
             const std::vector<Probe> &probes) {
  const auto &[type, size] = problem;
  size_t width = bytesOf(type.output);
  contender.poison(size.m * size.n * size.batch * width);
  GEMM_TRY(timeBurst(contender, problem, 1));
  for (const auto &[index, expected] : probes) {
    alignas(double) char bytes[sizeof(double)] = {};
    contender.read(index * width, width, bytes);
    double actual = readElement(type.output, bytes, 0);
    // cuBLAS may round the parts of a split k to the output's type.
    double allowed =
        toleranceOf(type, size.k, std::abs(expected) + std::sqrt(size.k));
    if (!(std::abs(actual - expected) <= allowed))
      return Error{concat(contender.name, " is wrong at ", type, ' ', size,
                          ": ", actual, " for ", expected)};
  }
  return {};
}

/// The median burst of each contender. They take turns, starting with another
/// in each round, so that a drifting clock rate favours none.
Result<std::vector<double>> race(const Contenders &contenders,
                                 const Problem &problem,
                                 const Operands &operands) {
  std::vector<Probe> probes = operands.probesOf(problem);
  std::vector<int> calls;
  for (const auto &contender : contenders) {
    GEMM_TRY(check(*contender, problem, probes));
    GEMM_TRY_ASSIGN(double once, timeBurst(*contender, problem, 1));
    calls.push_back(int(std::ceil(kBurstUs / once)));
  }
  std::vector<std::array<double, kRounds>> bursts(contenders.size());
  for (size_t round = 0; round < kRounds; ++round)
    for (size_t turn = 0; turn < contenders.size(); ++turn) {
      size_t i = (turn + round) % contenders.size();
      // An untimed call pays for the switch between CUDA's and OpenCL's
      // contexts.
      GEMM_TRY(timeBurst(*contenders[i], problem, 1));
      GEMM_TRY_ASSIGN(bursts[i][round],
                      timeBurst(*contenders[i], problem, calls[i]));
    }
  std::vector<double> medians;
  for (auto &times : bursts) {
    std::ranges::sort(times);
    medians.push_back(times[kRounds / 2]);
  }
  return medians;
}

/// `times` has a row for each problem and a column for each contender.
void summarize(const Contenders &contenders,
               const std::vector<Problem> &problems,
               const std::vector<std::vector<double>> &times, size_t own,
               size_t other) {
  auto speedup = [&](size_t row) {
    return times[row][other] / times[row][own];
  };
  // Under this, much of what is compared is the host's cost of a launch.
  constexpr double kLongUs = 50;
  double logSum = 0, longLogSum = 0;
  size_t worst = 0;
  int64_t longCount = 0;
  for (size_t row = 0; row < times.size(); ++row) {
    logSum += std::log(speedup(row));
    if (times[row][other] > kLongUs) {
      longLogSum += std::log(speedup(row));
      ++longCount;
    }
    worst = speedup(row) < speedup(worst) ? row : worst;
  }
  std::cerr << concat(
      contenders[own]->name, " against ", contenders[other]->name, ": geomean ",
      formatFixed(std::exp(logSum / double(times.size())), 3), ", worst ",
      formatFixed(speedup(worst), 3), " at ", problems[worst].size, ' ',
      problems[worst].type.layout(),
      longCount
          ? concat("; ",
                   formatFixed(std::exp(longLogSum / double(longCount)), 3),
                   " on the ", countOf(longCount, "size"),
                   " where that takes over ", kLongUs, " us")
          : "",
      '\n');
}

Status run(const std::vector<std::string> &words) {
  GEMM_TRY_ASSIGN(Options options, parseOptions(words));
  GEMM_TRY_ASSIGN(cl::Device device, findDevice());
  DeviceInfo info = describeDevice(device);
  GEMM_TRY(checkSupported(ProblemType::of(options.element), info));
  GEMM_TRY_ASSIGN(std::vector<Problem> problems, readProblems(options));
  Operands operands(problems);
  GEMM_TRY_ASSIGN(
      Contenders contenders,
      openClContenders(device, operands, options.element, options.lineup));
#ifdef GEMM_HAS_CUBLAS
  if (info.nvidiaArch)
    contenders.push_back(cublasContender(operands));
#endif
  std::cerr << concat(countOf(std::ssize(problems), "size"), " on ", info.name,
                      ", driver ", info.driver, '\n');

  std::cout << "m,n,k,batch,problem,default_kernel";
  for (const auto &contender : contenders)
    std::cout << ',' << contender->name;
  std::cout << '\n';
  std::vector<std::vector<double>> times;
  for (const Problem &problem : problems) {
    GEMM_TRY_ASSIGN(times.emplace_back(), race(contenders, problem, operands));
    auto [m, n, k, batch] = problem.size;
    std::cout << concat(m, ',', n, ',', k, ',', batch, ',', problem.type, ',',
                        contenders[0]->kernelFor(problem));
    for (double time : times.back())
      std::cout << ',' << formatFixed(time, 2);
    std::cout << '\n' << std::flush;
  }
  for (size_t own = 0; own <= options.lineup.selectors.size(); ++own)
    for (size_t other = own + 1; other < contenders.size(); ++other)
      summarize(contenders, problems, times, own, other);
  return {};
}

} // namespace

int main(int argc, char **argv) {
  Status status = run({argv + 1, argv + argc});
  if (!status.ok())
    std::cerr << status.error().str() << '\n';
  return status.ok() ? 0 : 1;
}
