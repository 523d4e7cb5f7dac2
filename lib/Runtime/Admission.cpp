#include "Admission.h"

namespace gemm {

/// A buffer over the caller's memory may start at any element of it.
static int64_t hostAddressOf(cl_mem buffer) {
  void *address = nullptr;
  if (buffer)
    clGetMemObjectInfo(buffer, CL_MEM_HOST_PTR, sizeof address,
                       static_cast<void *>(&address), nullptr);
  return reinterpret_cast<intptr_t>(address);
}

Alignments alignmentsOf(const GemmCall &call, const ProblemType &type) {
  auto alignmentOf = [&](const Matrix &matrix) {
    int64_t bits = 16 | matrix.offset | matrix.leadingDim |
                   (call.size.batch > 1 ? matrix.batchStride : 0) |
                   hostAddressOf(matrix.buffer) / bytesOf(type.input);
    return int(bits & -bits);
  };
  return {alignmentOf(call.a), alignmentOf(call.b)};
}

} // namespace gemm
