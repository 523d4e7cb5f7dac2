// The C interface's arguments, checked and put in column-major terms.

#include "Arguments.h"

#include "gemm/Support/Text.h"

namespace gemm {
namespace {

/// Offsets and strides stay below this, as the copy engine of Hopper demands.
constexpr int64_t kMaxStride = int64_t{1} << 38;

/// A matrix as it lies in memory: `lines` runs of `length` neighbours.
struct Stored {
  const char *name;
  const GemmMatrix &matrix;
  int64_t length, lines;
  bool isTouched;
};

std::array<Stored, 3> storedMatricesOf(const GemmArguments &call) {
  bool writes = call.m > 0 && call.n > 0 && call.batch > 0;
  bool reads = writes && call.k > 0 && call.alpha != 0;
  auto stored = [&](const char *name, const GemmMatrix &matrix,
                    GemmTranspose transpose, int64_t rows, int64_t columns,
                    bool isTouched) {
    if ((transpose == GemmNoTrans) != (call.order == GemmColumnMajor))
      std::swap(rows, columns);
    return Stored{name, matrix, rows, columns, isTouched};
  };
  return {stored("A", call.a, call.transA, call.m, call.k, reads),
          stored("B", call.b, call.transB, call.k, call.n, reads),
          stored("C", call.c, GemmNoTrans, call.m, call.n, writes)};
}

Status checkRange(const char *what, const char *owner, int64_t value,
                  int64_t least, int64_t most) {
  if (value >= least && value <= most)
    return {};
  return Error{concat(what, owner, " must be from ", least, " to ", most,
                      ", not ", value)};
}

Status checkLayout(const Stored &stored, int64_t batch) {
  const GemmMatrix &matrix = stored.matrix;
  GEMM_TRY(
      checkRange("the offset of ", stored.name, matrix.offset, 0, kMaxStride));
  GEMM_TRY(checkRange("the leading dimension of ", stored.name,
                      matrix.leadingDim, stored.length, kMaxStride));
  return checkRange("the batch stride of ", stored.name,
                    batch > 1 ? matrix.batchStride : 0, 0, kMaxStride);
}

/// Whether each matrix of a batch shares an element with the next.
bool overlapsNext(const Stored &stored) {
  int64_t stride = stored.matrix.batchStride, step = stored.matrix.leadingDim;
  int64_t line = std::min(stride / step, stored.lines - 1);
  return stride - line * step < stored.length ||
         (line + 1 < stored.lines &&
          (line + 1) * step - stride < stored.length);
}

Matrix matrixOf(const GemmMatrix &matrix) {
  return {matrix.buffer, matrix.offset, matrix.leadingDim, matrix.batchStride};
}

} // namespace

Result<ProblemType> problemTypeOf(GemmType type, GemmTranspose transA,
                                  GemmTranspose transB) {
  GEMM_TRY(checkRange("type", "", type, GemmF32, GemmBF16));
  GEMM_TRY(checkRange("transA", "", transA, GemmNoTrans, GemmConjTrans));
  GEMM_TRY(checkRange("transB", "", transB, GemmNoTrans, GemmConjTrans));
  using enum ElementType;
  return ProblemType::of(std::array{F32, F64, F16, BF16}[type],
                         transA == GemmNoTrans ? Transpose::N : Transpose::T,
                         transB == GemmNoTrans ? Transpose::N : Transpose::T);
}

Result<Request> requestOf(const GemmArguments &arguments) {
  GEMM_TRY_ASSIGN(
      ProblemType type,
      problemTypeOf(arguments.type, arguments.transA, arguments.transB));
  GEMM_TRY(
      checkRange("order", "", arguments.order, GemmRowMajor, GemmColumnMajor));
  Size size{arguments.m, arguments.n, arguments.k, arguments.batch};
  for (Dim dim : kDims)
    GEMM_TRY(checkRange(nameOf(dim), "", size[dim], 0, kMaxExtent));
  std::array<Stored, 3> matrices = storedMatricesOf(arguments);
  for (const Stored &stored : matrices)
    GEMM_TRY(checkLayout(stored, size.batch));
  if (matrices[2].isTouched && size.batch > 1 && overlapsNext(matrices[2]))
    return Error{"the batch stride of C makes its matrices overlap"};

  GemmCall call{size,
                arguments.alpha,
                arguments.beta,
                matrixOf(arguments.a),
                matrixOf(arguments.b),
                matrixOf(arguments.c)};
  if (arguments.order == GemmRowMajor) {
    std::swap(call.size.m, call.size.n);
    std::swap(call.a, call.b);
    std::swap(type.transA, type.transB);
  }
  if (!matrices[0].isTouched) {
    call.size.k = 0;
    call.alpha = 0;
    call.a = call.b = {};
  }
  return Request{std::move(type), call};
}

Status checkBuffers(const GemmArguments &arguments, cl_context context) {
  for (const Stored &stored : storedMatricesOf(arguments)) {
    cl_context owner = nullptr;
    if (stored.isTouched && stored.matrix.buffer)
      clGetMemObjectInfo(stored.matrix.buffer, CL_MEM_CONTEXT,
                         sizeof(cl_context), static_cast<void *>(&owner),
                         nullptr);
    if (stored.isTouched && owner != context)
      return Error{
          concat(stored.name, " is not a buffer of the run time's context")};
  }
  return {};
}

Status checkBufferSizes(const GemmArguments &arguments, int elementBytes) {
  for (const auto &[name, matrix, length, lines, isTouched] :
       storedMatricesOf(arguments)) {
    if (!isTouched)
      continue;
    size_t bytes = 0;
    clGetMemObjectInfo(matrix.buffer, CL_MEM_SIZE, sizeof bytes, &bytes,
                       nullptr);
    // A double cannot overflow, and is exact for any buffer that exists.
    double needed = (double(matrix.offset + length) +
                     double(lines - 1) * double(matrix.leadingDim) +
                     double(arguments.batch - 1) * double(matrix.batchStride)) *
                    elementBytes;
    if (needed > double(bytes))
      return Error{concat(name, " needs ", formatFixed(needed, 0),
                          " bytes, but its buffer has ", bytes)};
  }
  return {};
}

} // namespace gemm
