// The C interface's arguments, checked and put in column-major terms.

#include "Arguments.h"

#include "Overlap.h"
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

template <typename T>
T infoOf(cl_mem buffer, cl_mem_info name) {
  T value{};
  clGetMemObjectInfo(buffer, name, sizeof(T), static_cast<void *>(&value),
                     nullptr);
  return value;
}

/// A sub-buffer is a part of its parent. Buffers over the caller's memory are
/// parts of that, for which the owner is null.
std::pair<cl_mem, Footprint> footprintOf(const Stored &stored, int64_t batch,
                                         int64_t elementBytes) {
  const GemmMatrix &matrix = stored.matrix;
  auto origin = reinterpret_cast<intptr_t>(
      infoOf<void *>(matrix.buffer, CL_MEM_HOST_PTR));
  cl_mem owner = origin ? nullptr : matrix.buffer;
  if (auto *parent = infoOf<cl_mem>(matrix.buffer, CL_MEM_ASSOCIATED_MEMOBJECT);
      parent && owner) {
    owner = parent;
    origin = intptr_t(infoOf<size_t>(matrix.buffer, CL_MEM_OFFSET));
  }
  return {owner,
          {origin + matrix.offset * elementBytes, stored.length * elementBytes,
           stored.lines, matrix.leadingDim * elementBytes, batch,
           batch > 1 ? matrix.batchStride * elementBytes : 0}};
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
  for (const auto &[name, matrix, length, lines, isTouched] :
       storedMatricesOf(arguments)) {
    if (!isTouched)
      continue;
    if (!matrix.buffer ||
        infoOf<cl_context>(matrix.buffer, CL_MEM_CONTEXT) != context)
      return Error{concat(name, " is not a buffer of the run time's context")};
    auto flags = infoOf<cl_mem_flags>(matrix.buffer, CL_MEM_FLAGS);
    bool isC = &matrix == &arguments.c;
    if (isC && (flags & CL_MEM_READ_ONLY))
      return Error{"C is a read-only buffer"};
    if ((flags & CL_MEM_WRITE_ONLY) && (!isC || arguments.beta != 0))
      return Error{concat(name, " is a write-only buffer, but is to be read")};
  }
  return {};
}

Status checkOverlaps(const GemmArguments &arguments, int elementBytes) {
  auto [a, b, c] = storedMatricesOf(arguments);
  if (!c.isTouched)
    return {};
  auto [owner, output] = footprintOf(c, arguments.batch, elementBytes);
  if (overlapsItself(output))
    return Error{"the batch stride of C makes its matrices overlap"};
  for (const Stored &stored : {a, b})
    if (stored.isTouched)
      if (auto [itsOwner, input] =
              footprintOf(stored, arguments.batch, elementBytes);
          itsOwner == owner && overlap(input, output))
        return Error{concat("C overlaps ", stored.name)};
  return {};
}

Status checkBufferSizes(const GemmArguments &arguments, int elementBytes) {
  for (const auto &[name, matrix, length, lines, isTouched] :
       storedMatricesOf(arguments)) {
    if (!isTouched)
      continue;
    auto bytes = infoOf<size_t>(matrix.buffer, CL_MEM_SIZE);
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
