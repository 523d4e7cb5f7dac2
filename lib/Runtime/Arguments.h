// The C interface's arguments, checked and put in column-major terms.

#ifndef GEMM_LIB_RUNTIME_ARGUMENTS_H
#define GEMM_LIB_RUNTIME_ARGUMENTS_H

#include "gemm-c/Runtime.h"
#include "gemm/Runtime/Kernel.h"

namespace gemm {

Result<ProblemType> problemTypeOf(GemmType type, GemmTranspose transA,
                                  GemmTranspose transB);

struct Request {
  ProblemType type;
  GemmCall call;
};

/// A row-major product becomes the column-major one of the transposes. One with
/// an alpha of 0 gets a k of 0.
Result<Request> requestOf(const GemmArguments &arguments);

/// Checks the buffers that valid `arguments` would touch: first that they are
/// buffers of `context` that allow it, then that they are large enough, and
/// then that C shares no element with itself or the others.
Status checkBuffers(const GemmArguments &arguments, cl_context context);
Status checkBufferSizes(const GemmArguments &arguments, int elementBytes);
Status checkOverlaps(const GemmArguments &arguments, int elementBytes);

} // namespace gemm

#endif // GEMM_LIB_RUNTIME_ARGUMENTS_H
