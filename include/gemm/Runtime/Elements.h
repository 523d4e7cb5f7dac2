// Matrix elements of f16, bf16, f32 and f64 on the host.

#ifndef GEMM_RUNTIME_ELEMENTS_H
#define GEMM_RUNTIME_ELEMENTS_H

#include "gemm/Model/Problem.h"

namespace gemm {

double readElement(ElementType type, const void *data, size_t index);

/// The 16-bit types round towards zero.
void writeElement(ElementType type, void *data, size_t index, double value);

/// Element `index` of op(A) op(B), when all three are packed, added up in f64.
double productAt(const ProblemType &type, const Size &size, const void *a,
                 const void *b, int64_t index);

/// The error to allow in an element of C that should be `expected`, when it is
/// a sum of `k` products of random numbers from -1 to 1.
double toleranceOf(const ProblemType &type, int64_t k, double expected);

} // namespace gemm

#endif // GEMM_RUNTIME_ELEMENTS_H
