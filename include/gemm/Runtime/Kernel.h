// Building one kernel configuration, and running a GEMM with it.

#ifndef GEMM_RUNTIME_KERNEL_H
#define GEMM_RUNTIME_KERNEL_H

#include "gemm/Runtime/Device.h"
#include "gemm/Runtime/KernelConfig.h"

#include <memory>

namespace gemm {

/// A column-major matrix, or a batch of them. All counts are in elements.
struct Matrix {
  cl_mem buffer = nullptr;
  int64_t offset = 0;
  int64_t leadingDim = 0;
  int64_t batchStride = 0;
};

/// C = alpha op(A) op(B) + beta C. With a beta of 0, C is not read.
struct GemmCall {
  Size size;
  double alpha = 1, beta = 0;
  Matrix a, b, c;

  /// Operands that start their buffers and have no padding.
  static GemmCall packed(const ProblemType &type, const Size &size, cl_mem a,
                         cl_mem b, cl_mem c);
};

/// The first and last commands of one GEMM, which are often the same.
struct Launch {
  cl::Event first, last;
};

/// Scratch memory, mostly for split-k, which grows on demand. GEMMs that share
/// one must not overlap: keep one for each in-order queue.
class Workspace {
private:
  friend class Kernel;
  friend class Padder;
  struct Area {
    cl::Buffer buffer;
    int64_t bytes = 0;

    /// Null if no bytes are needed.
    Result<cl_mem> reserve(const cl::Context &context, int64_t needed,
                           bool zeroed = false);
  };
  Area sums, counters, tensorMaps, padded;
};

/// $GEMM_CACHE_DIR, or else gemmselect in the user's cache folder.
std::string defaultCacheFolder();

/// A built program. Copies share it, and any thread may use them.
class Kernel {
public:
  /// Loads the program from `cacheFolder`, or compiles and stores it there. An
  /// empty or unwritable folder means no caching. Threads and processes may
  /// build at once. An error holds the compiler's log.
  static Result<Kernel>
  build(const cl::Context &context, const cl::Device &device,
        const ProblemType &type, const KernelConfig &config,
        const std::string &cacheFolder = defaultCacheFolder());

  /// Whether the call meets the configuration's `requires`, and its addresses
  /// and strides are as well aligned as its sizes must be.
  bool accepts(const GemmCall &call) const;

  /// Enqueues a call that this kernel accepts, and does not wait. Events are
  /// made only if `launch` is given, as it must be on an out-of-order queue.
  Status enqueue(cl_command_queue queue, const GemmCall &call,
                 Workspace &workspace, Launch *launch = nullptr) const;
  /// The same, to start once the events of `waitList` are complete.
  Status enqueueAfter(std::span<const cl_event> waitList,
                      cl_command_queue queue, const GemmCall &call,
                      Workspace &workspace, Launch *launch = nullptr) const;

private:
  struct State;
  explicit Kernel(std::shared_ptr<State> state) : state(std::move(state)) {}
  std::shared_ptr<State> state;
};

} // namespace gemm

#endif // GEMM_RUNTIME_KERNEL_H
