// Checks and times algorithms at one size after another.

#include "Bench.h"

#include <algorithm>

namespace gemm::lt {

/// By the size alone, so that all algorithms are timed alike.
static int launchesFor(const Matmul &matmul) {
  constexpr double kMostLaunches = 12, kTimingUs = 150;
  // About what a large GPU does in a microsecond.
  constexpr double kBytesPerUs = 3e6;
  double operationsPerUs = matmul.elements.inputBytes == 4 ? 5e7 : 6e8;
  auto [m, n, k, batch] = matmul.size;
  double bytes = (double(m + n) * double(k) + double(m) * double(n)) *
                 double(batch * matmul.elements.inputBytes);
  double leastUs =
      std::max(matmul.size.flops() / operationsPerUs, bytes / kBytesPerUs);
  return int(std::min(std::ceil(kTimingUs / leastUs), kMostLaunches));
}

static size_t fillerBytesFor(const Gpu &gpu) {
  return 2 * size_t(gpu.properties.l2CacheSize);
}

Status Bench::load(const Problem &problem, const Size &size) {
  loaded.reset();
  for (Owned<cudaEvent_t> &event : events)
    if (cudaEvent_t made = nullptr; !event) {
      GEMM_TRY(check(cudaEventCreate(&made), "create an event"));
      event.reset(made, cudaEventDestroy);
    }
  if (isCold && !cacheFiller) {
    GEMM_TRY_ASSIGN(cacheFiller, allocate(fillerBytesFor(gpu)));
  }
  GEMM_TRY_ASSIGN(Matmul matmul, Matmul::describe(gpu, problem, size));
  launchCount = launchesFor(matmul);
  GEMM_TRY(operands.load(matmul, isCold ? launchCount : 1));
  loaded = std::move(matmul);
  return {};
}

Status Bench::enqueue(const cublasLtMatmulAlgo_t &algorithm) {
  cudaStream_t stream = gpu.stream.get();
  auto record = [&](const Owned<cudaEvent_t> &event) {
    return check(
        cudaEventRecordWithFlags(event.get(), stream, cudaEventRecordExternal),
        "record an event");
  };
  if (isCold)
    GEMM_TRY(check(
        cudaMemsetAsync(cacheFiller.get(), 1, fillerBytesFor(gpu), stream),
        "empty the cache"));
  GEMM_TRY(record(events[0]));
  for (int launch = 0; launch < launchCount; ++launch)
    GEMM_TRY(operands.launch(*loaded, algorithm, isCold ? launch : 0));
  return record(events[1]);
}

Result<Bench::Launches> Bench::capture(const cublasLtMatmulAlgo_t &algorithm) {
  GEMM_TRY(operands.checkProduct(*loaded, algorithm));
  cudaStream_t stream = gpu.stream.get();
  GEMM_TRY(check(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal),
                 "capture a graph"));
  Status enqueued = enqueue(algorithm);
  cudaGraph_t graph = nullptr;
  GEMM_TRY(check(cudaStreamEndCapture(stream, &graph), "capture a graph"));
  Owned<cudaGraph_t> owner(graph, cudaGraphDestroy);
  GEMM_TRY(enqueued);
  cudaGraphExec_t executable = nullptr;
  GEMM_TRY(check(cudaGraphInstantiate(&executable, graph, 0),
                 "instantiate a graph"));
  GEMM_TRY(check(cudaGraphUpload(executable, stream), "upload a graph"));
  return Launches{{executable, cudaGraphExecDestroy}, launchCount};
}

Result<double> Bench::time(const Launches &launches) {
  GEMM_TRY(check(cudaGraphLaunch(launches.graph.get(), gpu.stream.get()),
                 "launch a graph"));
  GEMM_TRY(check(cudaStreamSynchronize(gpu.stream.get()), "run the kernel"));
  float milliseconds = 0;
  GEMM_TRY(check(
      cudaEventElapsedTime(&milliseconds, events[0].get(), events[1].get()),
      "read the timer"));
  return 1e3 * milliseconds / launches.count;
}

} // namespace gemm::lt
