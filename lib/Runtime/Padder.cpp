#include "Padder.h"

#include "Enqueue.h"
#include "ProgramCache.h"

#include <numeric>

namespace gemm {
namespace {

/// Elements in 16 bytes.
constexpr int64_t kRun = 8;

/// Mirrors `Copy` in kernels/padding.cl.
struct Copy {
  cl_long offset, leadingDim, batchStride;
  cl_uint length, lines, runsPerLine, runs;
};

/// An operand as it lies in memory: `count` matrices of `lines` runs of
/// neighbours.
struct Operand {
  Matrix matrix;
  int64_t length, lines, count;
  /// In elements, of where its lines start and end.
  int alignment;

  bool needsCopy() const { return alignment < kRun; }
  int64_t runsPerLine() const { return roundUp(length, kCacheLine) / kRun; }
  /// A double, since it may pass 2^63.
  double runs() const {
    return needsCopy() ? double(runsPerLine()) * double(lines) * double(count)
                       : 0;
  }

  Copy copy() const {
    return {
        matrix.offset,   matrix.leadingDim, count > 1 ? matrix.batchStride : 0,
        cl_uint(length), cl_uint(lines),    cl_uint(runsPerLine()),
        cl_uint(runs())};
  }

  Matrix copiedTo(cl_mem buffer, int64_t firstRun) const {
    int64_t leadingDim = runsPerLine() * kRun;
    return needsCopy() ? Matrix{buffer, firstRun * kRun, leadingDim,
                                count > 1 ? leadingDim * lines : 0}
                       : matrix;
  }
};

std::array<Operand, 2> operandsOf(const GemmCall &call,
                                  const ProblemType &type) {
  Alignments alignments = alignmentsOf(call, type);
  auto operand = [&](const Matrix &matrix, int alignment, bool isAlongK,
                     int64_t lanes) {
    int64_t length = isAlongK ? call.size.k : lanes;
    return Operand{matrix, length, isAlongK ? lanes : call.size.k,
                   matrix.batchStride ? call.size.batch : 1,
                   int(std::gcd(alignment, length))};
  };
  return {
      operand(call.a, alignments[0], type.transA != Transpose::N, call.size.m),
      operand(call.b, alignments[1], type.transB == Transpose::N, call.size.n)};
}

} // namespace

Size paddedSizeOf(const Size &size, const ProblemType &type) {
  Size padded = size;
  for (Dim dim : {type.transA == Transpose::N ? Dim::M : Dim::K,
                  type.transB == Transpose::N ? Dim::K : Dim::N})
    padded[dim] = roundUp(size[dim], kRun);
  return padded;
}

bool isWorthPadding(const GemmCall &call, const ProblemType &type,
                    const DeviceInfo &device) {
  // A thin or a small product is over before its copy would be.
  constexpr int64_t kLeastExtent = 32;
  constexpr double kLeastFlops = 2.5e8, kMostRuns = 1 << 26;
  const Size &size = call.size;
  if (bytesOf(type.input) != 2 || device.nvidiaArch < 80 ||
      std::min({size.m, size.n, size.k}) < kLeastExtent ||
      size.flops() < kLeastFlops)
    return false;
  auto [a, b] = operandsOf(call, type);
  // Kernels that load pairs of elements get twice as far in that time.
  int width = std::min(a.alignment, b.alignment);
  return width < kRun && size.flops() >= kLeastFlops * std::min(width, 2) &&
         a.runs() + b.runs() <= kMostRuns;
}

Result<std::unique_ptr<Padder>> Padder::build(const cl::Context &context,
                                              const cl::Device &device,
                                              const ProblemType &type) {
  constexpr size_t kMostItems = 256;
  GEMM_TRY_ASSIGN(
      cl::Program program,
      buildProgram(context, device, paddingSource(), defaultCacheFolder()));
  auto padder = std::make_unique<Padder>();
  padder->context = context;
  padder->type = type;
  cl_int status = CL_SUCCESS;
  padder->kernel = cl::Kernel(program, "pad", &status);
  GEMM_TRY(checkCl(status, "create the padding kernel"));
  padder->groupSize = std::min(
      kMostItems,
      padder->kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device));
  return padder;
}

Result<GemmCall> Padder::enqueue(std::span<const cl_event> waitList,
                                 cl_command_queue queue, GemmCall call,
                                 Workspace &workspace, cl::Event *done) {
  auto [a, b] = operandsOf(call, type);
  auto runs = std::max<int64_t>(int64_t(a.runs() + b.runs()), 1);
  GEMM_TRY_ASSIGN(
      cl_mem copies,
      workspace.padded.reserve(context, runs * kRun * bytesOf(type.input)));

  std::lock_guard lock(mutex);
  GEMM_TRY(setArguments(kernel, a.copy(), b.copy(), call.a.buffer,
                        call.b.buffer, copies));
  GEMM_TRY(
      launchOn(queue, kernel,
               {groupSize, {size_t(divideUp(runs, int64_t(groupSize))), 1, 1}},
               waitList, done));
  call.a = a.copiedTo(copies, 0);
  call.b = b.copiedTo(copies, int64_t(a.runs()));
  return call;
}

} // namespace gemm
