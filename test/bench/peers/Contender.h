// A GEMM library under test.

#ifndef GEMM_TEST_BENCH_PEERS_CONTENDER_H
#define GEMM_TEST_BENCH_PEERS_CONTENDER_H

#include "Operands.h"
#include "gemm/Runtime/Device.h"

#include <memory>

namespace gemm::bench {

/// Holds the operands on its device, and computes C = op(A) op(B).
class Contender {
public:
  explicit Contender(std::string name) : name(std::move(name)) {}
  virtual ~Contender() = default;

  /// Does not wait.
  virtual Status enqueue(const Problem &problem) = 0;
  virtual Status finish() = 0;
  /// Fills the start of C with NaN.
  virtual void poison(size_t bytes) = 0;
  virtual void read(size_t offset, size_t bytes, void *to) = 0;
  /// Empty if the library does not say.
  virtual std::string kernelFor(const Problem &problem) { return {}; }

  const std::string name;
};
using Contenders = std::vector<std::unique_ptr<Contender>>;

struct Lineup {
  /// Shared libraries made from generated headers.
  std::vector<std::string> selectors;
  /// Kernels to run at every size where they are legal.
  std::vector<std::string> solutions;
};

/// The run time with its default, then with each of `lineup`, and then CLBlast
/// if it is installed and takes this type.
Result<Contenders> openClContenders(const cl::Device &device,
                                    const Operands &operands,
                                    ElementType element, const Lineup &lineup);

/// Runs on the first CUDA device.
std::unique_ptr<Contender> cublasContender(const Operands &operands);

} // namespace gemm::bench

#endif // GEMM_TEST_BENCH_PEERS_CONTENDER_H
