// The matrices of a trial on the device, and the check of its result.

#ifndef GEMM_LIB_TUNER_OPENCL_OPERANDS_H
#define GEMM_LIB_TUNER_OPENCL_OPERANDS_H

#include "Reference.h"
#include "gemm/Runtime/Kernel.h"

#include <map>

namespace gemm::tuner {

/// Says why the matrices of `size` do not fit on `device`.
Status checkFits(const ProblemType &type, const Size &size,
                 const DeviceInfo &device);

/// Buffers last from size to size, and no matrix crosses to the host.
class Operands {
public:
  Operands(cl::Context context, cl::CommandQueue queue)
      : context(std::move(context)), queue(std::move(queue)) {}

  /// Fills A and B at random, between guard bands of NaNs.
  Status load(const ProblemType &type, const Size &size);
  GemmCall call() const;

  /// Fills C and its guard bands with NaNs.
  Status poisonOutput();
  /// Says which element of C is wrong, or that a guard band was written to.
  Status checkOutput();

private:
  struct Storage {
    cl::Buffer buffer;
    int64_t bytes = 0;
  };
  struct Kernels {
    cl::Kernel layOut, compare, poison;
  };

  Status buildKernels();
  Status reserve();
  Status poison(const cl::Buffer &buffer, int64_t first, int64_t count);
  Status layOut(const cl::Buffer &matrix, int64_t extent, bool kIsDown,
                std::vector<float> &lines);
  Status bindComparison(const Reference &reference);
  Status runOnColumns(const cl::Kernel &kernel, int64_t rows, int64_t columns);

  cl::Context context;
  cl::CommandQueue queue;
  std::map<ElementType, Kernels> kernels;
  ProblemType type;
  Size size;
  /// A, B and C.
  std::array<Storage, 3> matrices;
  cl::Buffer products, verdict;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_OPERANDS_H
