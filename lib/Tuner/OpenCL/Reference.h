// Random operands whose product is cheap to know.

#ifndef GEMM_LIB_TUNER_OPENCL_REFERENCE_H
#define GEMM_LIB_TUNER_OPENCL_REFERENCE_H

#include "gemm/Model/Problem.h"

#include <vector>

namespace gemm::tuner {

/// Each row of op(A) is one of a few random lines of length k, times a random
/// signed power of two; so is each column of op(B). Every element of C is then
/// one of a few dot products, scaled, and the host can afford to compute those
/// in double at any size. Reading a wrong row changes the line or the scale.
struct Reference {
  Reference(ElementType element, const Size &size);

  int64_t linesOfA, linesOfB;
  /// Line after line. The element type holds every value exactly.
  std::vector<float> a, b;
  /// The dot product of lines i of A and j of B, at i + j * linesOfA.
  std::vector<double> products;
  /// Rounding explains an error up to absolute + relative * |product|.
  double absoluteTolerance, relativeTolerance;
};

} // namespace gemm::tuner

#endif // GEMM_LIB_TUNER_OPENCL_REFERENCE_H
