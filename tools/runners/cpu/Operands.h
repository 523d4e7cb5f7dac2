// The matrices of one size, and the check of a product of them.

#ifndef GEMM_TOOLS_RUNNERS_CPU_OPERANDS_H
#define GEMM_TOOLS_RUNNERS_CPU_OPERANDS_H

#include "gemm/Model/Problem.h"

#include <memory>

namespace gemm::cpu {

/// The C interface of `c += b * a`, which takes three memref descriptors.
using Kernel = void (*)(void *a, void *b, void *c);

class Operands {
public:
  /// Null for a type that is not f32 or f64.
  static std::unique_ptr<Operands> create(const ProblemType &type,
                                          const Size &size);
  virtual ~Operands() = default;

  /// Runs `kernel` on each matrix of the batch.
  virtual void multiply(Kernel kernel) = 0;

  /// Whether `kernel` gets every element right, and writes nothing else.
  virtual bool isRight(Kernel kernel) = 0;
};

} // namespace gemm::cpu

#endif // GEMM_TOOLS_RUNNERS_CPU_OPERANDS_H
