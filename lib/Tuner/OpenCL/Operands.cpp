// The matrices of a trial on the device, and the check of its result.

#include "Operands.h"

#include "Runtime/Enqueue.h"
#include "gemm/Support/Text.h"

#include <algorithm>
#include <cmath>

namespace gemm::tuner {
namespace {

constexpr const char *kSource =
#include "operands.cl.inc"
    ;

/// In elements. It keeps the matrices as well aligned as their buffers.
constexpr int64_t kGuard = 4096;
constexpr int64_t kChunk = 2048;
constexpr size_t kMostGroupItems = 64;

struct Verdict {
  cl_int overran = 0, isWrong = 0;
  cl_uint row = 0, column = 0, batch = 0;
  cl_float found = 0, expected = 0;
};

/// Of A, B and C, with their guard bands.
std::array<double, 3> bytesOfMatrices(const ProblemType &type,
                                      const Size &size) {
  auto bytes = [&](int64_t rows, int64_t columns) {
    return (double(rows * columns) * double(size.batch) + 2 * kGuard) *
           bytesOf(type.input);
  };
  return {bytes(size.m, size.k), bytes(size.k, size.n), bytes(size.m, size.n)};
}

template <typename T>
Result<cl::Buffer> upload(const cl::Context &context, std::span<T> values) {
  cl_int status = CL_SUCCESS;
  cl::Buffer buffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR,
                    values.size_bytes(), values.data(), &status);
  GEMM_TRY(checkCl(status, "copy the reference to the device"));
  return buffer;
}

} // namespace

Status checkFits(const ProblemType &type, const Size &size,
                 const DeviceInfo &device) {
  auto [a, b, c] = bytesOfMatrices(type, size);
  if (std::max({a, b, c}) <= double(device.maxBufferBytes) &&
      a + b + c <= double(device.globalBytes))
    return {};
  return Error{concat("its matrices need ", formatFixed((a + b + c) / 1e9, 1),
                      " GB, more than the device can allocate")};
}

Status Operands::buildKernels() {
  if (kernels.contains(type.input))
    return {};
  std::string macro = nameOf(type.input);
  std::ranges::transform(macro, macro.begin(), ::toupper);
  std::string options =
      concat("-D", macro, " -DGUARD=", kGuard, " -DCHUNK=", kChunk, 'u');
  cl::Program program(context, kSource);
  GEMM_TRY(checkCl(program.build(options.c_str()), "build the checker"));
  kernels[type.input] = {
      {program, "lay_out"}, {program, "compare"}, {program, "poison"}};
  return {};
}

Status Operands::reserve() {
  std::array needed = bytesOfMatrices(type, size);
  bool fits = true;
  for (size_t i = 0; i < matrices.size(); ++i)
    fits &= needed[i] <= double(matrices[i].bytes);
  if (fits)
    return {};

  // The largest A, B and C of different sizes may not fit together, so all go.
  matrices = {};
  for (size_t i = 0; i < matrices.size(); ++i) {
    cl_int status = CL_SUCCESS;
    cl::Buffer buffer(context, CL_MEM_READ_WRITE, size_t(needed[i]), nullptr,
                      &status);
    GEMM_TRY(checkCl(status, "allocate a matrix"));
    matrices[i] = {buffer, int64_t(needed[i])};
  }
  return {};
}

Status Operands::poison(const cl::Buffer &buffer, int64_t first,
                        int64_t count) {
  // NVIDIA's `clEnqueueFillBuffer` faults or hangs beyond 4 GiB.
  int64_t words = bytesOf(type.input) / 2;
  cl::Kernel &kernel = kernels[type.input].poison;
  GEMM_TRY(setArguments(kernel, buffer(), cl_ulong(first * words),
                        cl_ulong(count * words)));
  return runOnColumns(kernel, count * words, 1);
}

Status Operands::runOnColumns(const cl::Kernel &kernel, int64_t rows,
                              int64_t columns) {
  size_t groups = (rows + kChunk - 1) / kChunk * columns;
  size_t items = std::min(kMostGroupItems,
                          kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(
                              queue.getInfo<CL_QUEUE_DEVICE>()));
  return checkCl(
      queue.enqueueNDRangeKernel(kernel, cl::NullRange, groups * items, items),
      "launch the checker");
}

Status Operands::layOut(const cl::Buffer &matrix, int64_t extent, bool kIsDown,
                        std::vector<float> &lines) {
  GEMM_TRY(poison(matrix, 0, kGuard));
  GEMM_TRY(poison(matrix, kGuard + extent * size.k * size.batch, kGuard));
  GEMM_TRY_ASSIGN(cl::Buffer source, upload(context, std::span(lines)));
  cl_uint rows = kIsDown ? size.k : extent, columns = kIsDown ? extent : size.k;
  cl::Kernel &kernel = kernels[type.input].layOut;
  GEMM_TRY(setArguments(kernel, matrix(), rows, columns, cl_int(kIsDown),
                        source(), cl_uint(lines.size() / size.k)));
  GEMM_TRY(runOnColumns(kernel, rows, columns * size.batch));
  return checkCl(queue.finish(), "fill a matrix");
}

Status Operands::bindComparison(const Reference &reference) {
  std::vector<double> wide = reference.products;
  std::vector<float> narrow(wide.begin(), wide.end());
  GEMM_TRY_ASSIGN(products, type.input == ElementType::F64
                                ? upload(context, std::span(wide))
                                : upload(context, std::span(narrow)));
  Verdict clean;
  GEMM_TRY_ASSIGN(verdict, upload(context, std::span(&clean, 1)));
  return setArguments(kernels[type.input].compare, matrices[2].buffer(),
                      cl_uint(size.m), cl_uint(size.n), cl_uint(size.batch),
                      products(), cl_uint(reference.linesOfA),
                      cl_uint(reference.linesOfB),
                      cl_float(reference.absoluteTolerance),
                      cl_float(reference.relativeTolerance), verdict());
}

Status Operands::load(const ProblemType &newType, const Size &newSize) {
  type = newType;
  size = newSize;
  GEMM_TRY(buildKernels());
  GEMM_TRY(reserve());
  Reference reference(type.input, size);
  GEMM_TRY(layOut(matrices[0].buffer, size.m, type.transA != Transpose::N,
                  reference.a));
  GEMM_TRY(layOut(matrices[1].buffer, size.n, type.transB == Transpose::N,
                  reference.b));
  GEMM_TRY(bindComparison(reference));
  // Some drivers allocate at first use: let that fail here, not in a trial.
  GEMM_TRY(poisonOutput());
  return checkCl(queue.finish(), "allocate a matrix");
}

GemmCall Operands::call() const {
  GemmCall call = GemmCall::packed(type, size, matrices[0].buffer(),
                                   matrices[1].buffer(), matrices[2].buffer());
  call.a.offset = call.b.offset = call.c.offset = kGuard;
  return call;
}

Status Operands::poisonOutput() {
  return poison(matrices[2].buffer, 0,
                size.m * size.n * size.batch + 2 * kGuard);
}

Status Operands::checkOutput() {
  Verdict found;
  GEMM_TRY(checkCl(queue.enqueueFillBuffer(verdict, cl_int{0}, 0, sizeof found),
                   "clear the verdict"));
  GEMM_TRY(
      runOnColumns(kernels[type.input].compare, size.m, size.n * size.batch));
  GEMM_TRY(checkCl(
      queue.enqueueReadBuffer(verdict, CL_TRUE, 0, sizeof found, &found),
      "read the verdict"));
  if (found.overran)
    return Error{"it wrote outside C"};
  if (!found.isWrong)
    return {};
  return Error{concat("row ", found.row, " of column ", found.column,
                      size.batch > 1 ? concat(" of matrix ", found.batch) : "",
                      " is ",
                      std::isnan(found.found) ? "unwritten or NaN"
                                              : formatFixed(found.found, 7),
                      " but should be ", formatFixed(found.expected, 7))};
}

} // namespace gemm::tuner
