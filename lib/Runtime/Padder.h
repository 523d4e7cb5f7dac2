// Lets tensor cores take 16-bit operands of any alignment, through a copy.

#ifndef GEMM_LIB_RUNTIME_PADDER_H
#define GEMM_LIB_RUNTIME_PADDER_H

#include "Admission.h"

#include <mutex>

namespace gemm {

/// The size that a call has for its kernel once it is padded.
Size paddedSizeOf(const Size &size, const ProblemType &type);
/// What both operands then have.
inline constexpr Alignments kPaddedAlignments{8, 8};

/// Whether the call needs padding for tensor cores, and they would repay it.
bool isWorthPadding(const GemmCall &call, const ProblemType &type,
                    const DeviceInfo &device);

/// Any thread may use it.
class Padder {
public:
  static Result<std::unique_ptr<Padder>> build(const cl::Context &context,
                                               const cl::Device &device,
                                               const ProblemType &type);

  /// Enqueues the copy into `workspace`, and gives the call that reads it. A
  /// kernel of a tensor-core family may run that, if it takes the padded size.
  Result<GemmCall> enqueue(std::span<const cl_event> waitList,
                           cl_command_queue queue, GemmCall call,
                           Workspace &workspace, cl::Event *done = nullptr);

private:
  cl::Context context;
  ProblemType type;
  cl::Kernel kernel;
  size_t groupSize = 0;
  /// A kernel object holds its arguments until it is enqueued.
  std::mutex mutex;
};

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_PADDER_H
