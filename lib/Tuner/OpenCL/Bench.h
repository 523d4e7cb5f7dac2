// Builds, checks and times kernels in this process.

#ifndef GEMM_LIB_TUNER_OPENCL_BENCH_H
#define GEMM_LIB_TUNER_OPENCL_BENCH_H

#include "Operands.h"
#include "Stall.h"
#include "Tuner/Runner/Trial.h"

namespace gemm::tuner {

class Bench {
public:
  static Result<Bench> open(const cl::Device &device);

  /// Gets compiling done ahead of time, into the caches on disk.
  Status compile(const ProblemType &type, const KernelConfig &config);
  Status load(const ProblemType &type, const Size &size) {
    return operands.load(type, size);
  }
  /// The request's size must be loaded.
  Outcome run(const KernelConfig &config, const protocol::Request &request);

private:
  struct Built {
    Result<Kernel> kernel;
    bool hasRun = false;
  };

  Bench(cl::Device device, const cl::Context &context,
        const cl::CommandQueue &queue);
  Built &build(const ProblemType &type, const KernelConfig &config);
  /// Microseconds for each of `launches` GEMMs run back to back.
  Result<double> time(const Kernel &kernel, int launches);
  Result<Outcome> sample(Built &built, const protocol::Request &request,
                         double warmUpUs);

  cl::Device device;
  bool isGpu;
  cl::Context context;
  cl::CommandQueue queue;
  Operands operands;
  Workspace workspace;
  Stall stall;
  std::map<std::pair<ProblemType, KernelConfig>, Built> programs;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_BENCH_H
