// Checking a kernel against the host's sums.

#ifndef GEMM_LIB_RUNTIME_KNOWNANSWER_H
#define GEMM_LIB_RUNTIME_KNOWNANSWER_H

#include "Padder.h"

#include <random>

namespace gemm {

/// Packed operands of random numbers, and a C that starts as NaN.
class KnownAnswer {
public:
  KnownAnswer(const ProblemType &type, const Size &size);

  /// Waits for the result. Fails only if the device does.
  Status run(const Kernel &kernel, const cl::Context &context,
             const cl::CommandQueue &queue, Padder *padder = nullptr);
  /// All of C must be written, and its corners and a sample must be right.
  Status check();

private:
  std::vector<char> filled(int64_t elements, bool isRandom);
  Status checkElement(int64_t index) const;

  const ProblemType &type;
  Size size;
  std::minstd_rand random;
  std::vector<char> a, b, c;
};

/// `Kernel::build`, but a kernel that gets a small product wrong is an error.
/// The verdict is kept beside the program in the cache.
Result<Kernel> buildChecked(const cl::Context &context,
                            const cl::Device &device, const ProblemType &type,
                            const KernelConfig &config);
/// The same check, of an odd size through the padding.
Status checkPadded(const cl::Context &context, const cl::Device &device,
                   const ProblemType &type, const KernelConfig &config);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_KNOWNANSWER_H
