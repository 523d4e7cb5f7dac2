// Keeps a device busy while the host enqueues the launches to be timed.

#include "Stall.h"

#include <algorithm>

namespace gemm::tuner {

constexpr const char *kStallSource = R"(
kernel void spin(global uint *sink, uint turns) {
  uint state = turns;
  for (uint turn = 0; turn < turns; ++turn)
    state = state * state + turn;
  *sink = state;
})";

Result<double> microsecondsSpanning(const cl::Event &first,
                                    const cl::Event &last) {
  cl_ulong start = 0, end = 0;
  GEMM_TRY(checkCl(first.getProfilingInfo(CL_PROFILING_COMMAND_START, &start),
                   "read the timer"));
  GEMM_TRY(checkCl(last.getProfilingInfo(CL_PROFILING_COMMAND_END, &end),
                   "read the timer"));
  // A run between two ticks of the timer still took time.
  return std::max(double(int64_t(end - start)) / 1e3, 1.0);
}

Status Stall::spin(const cl::CommandQueue &queue, cl_uint turns,
                   cl::Event *event) {
  kernel.setArg(0, sink);
  kernel.setArg(1, turns);
  return checkCl(
      queue.enqueueNDRangeKernel(kernel, cl::NullRange, 1, 1, nullptr, event),
      "hold the queue");
}

Status Stall::calibrate(const cl::CommandQueue &queue) {
  constexpr cl_uint kTurns = 100'000;
  cl::Context context = queue.getInfo<CL_QUEUE_CONTEXT>();
  kernel =
      cl::Kernel(cl::Program(context, kStallSource, /*build=*/true), "spin");
  sink = cl::Buffer(context, CL_MEM_WRITE_ONLY, sizeof(cl_uint));
  // The first launch may include compiling.
  GEMM_TRY(spin(queue, kTurns, nullptr));
  cl::Event event;
  GEMM_TRY(spin(queue, kTurns, &event));
  GEMM_TRY(checkCl(queue.finish(), "hold the queue"));
  GEMM_TRY_ASSIGN(double took, microsecondsSpanning(event, event));
  turnsPerMicrosecond = kTurns / took;
  return {};
}

Status Stall::enqueue(const cl::CommandQueue &queue, double microseconds) {
  if (turnsPerMicrosecond == 0)
    GEMM_TRY(calibrate(queue));
  return spin(queue, cl_uint(microseconds * turnsPerMicrosecond), nullptr);
}

} // namespace gemm::tuner
