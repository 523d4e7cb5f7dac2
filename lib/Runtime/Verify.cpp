// Running a selector's picks at the edges of their ranges.

#include "Verify.h"

#include "gemm/Runtime/Elements.h"
#include "gemm/Support/Text.h"

#include <cmath>
#include <random>
#include <set>

namespace gemm {
namespace {

/// No operand of a checked size has more elements.
constexpr double kMostElements = 1 << 26;
/// Elements of C that are compared with the host's sums, besides the corners.
constexpr int kSamples = 200;

bool isAffordable(const Size &size) {
  auto [m, n, k, batch] = size;
  return double(std::max({m * n, m * k, n * k})) * double(batch) <=
         kMostElements;
}

class EdgeFinder {
public:
  EdgeFinder(const Selector &selector, int64_t maxExtent)
      : selector(selector), maxExtent(maxExtent) {}

  /// Walks the line through `size` along `dim`, in steps that grow. A `grain`
  /// of 16 shows the edges among kernels that need aligned sizes.
  void walk(Size size, Dim dim, int64_t grain) {
    size[dim] = grain;
    while (size[dim] + grain <= maxExtent) {
      Size next = size;
      next[dim] = std::min(size[dim] + (size[dim] / grain / 4 + 1) * grain,
                           maxExtent / grain * grain);
      if (!isAffordable(next))
        return;
      if (selector.pick(size) != selector.pick(next))
        bisect(size, next, dim, grain);
      size = next;
    }
  }

  std::vector<Size> sizes() const {
    std::set<Size> distinct{Size{}};
    for (const auto &[kind, sides] : edges)
      distinct.insert(sides.begin(), sides.end());
    return {distinct.begin(), distinct.end()};
  }

private:
  void bisect(Size low, Size high, Dim dim, int64_t grain) {
    while (high[dim] - low[dim] > grain) {
      Size middle = low;
      middle[dim] += (high[dim] - low[dim]) / grain / 2 * grain;
      (selector.pick(middle) == selector.pick(low) ? low : high) = middle;
    }
    auto &kept =
        edges
            .try_emplace({dim, selector.pick(low), selector.pick(high)},
                         std::array{low, high})
            .first->second;
    if (high.flops() < kept[1].flops())
      kept = {low, high};
  }

  const Selector &selector;
  int64_t maxExtent;
  /// The cheapest edge for each dimension and pair of picks.
  std::map<std::tuple<Dim, int, int>, std::array<Size, 2>> edges;
};

/// Packed operands of random numbers, and a C that starts as NaN.
class Trial {
public:
  Trial(const ProblemType &type, const Size &size)
      : type(type), size(size), a(filled(size.m * size.k, true)),
        b(filled(size.k * size.n, true)), c(filled(size.m * size.n, false)) {}

  Status run(const Kernel &kernel, const cl::Context &context,
             const cl::CommandQueue &queue) {
    auto upload = [&](std::vector<char> &bytes) {
      return cl::Buffer(context, CL_MEM_COPY_HOST_PTR, bytes.size(),
                        bytes.data());
    };
    cl::Buffer onDevice[] = {upload(a), upload(b), upload(c)};
    if (!onDevice[0]() || !onDevice[1]() || !onDevice[2]())
      return Error{"cannot allocate the operands"};
    GemmCall call = GemmCall::packed(type, size, onDevice[0](), onDevice[1](),
                                     onDevice[2]());
    if (!kernel.accepts(call))
      return Error{"the size does not meet its `requires`"};
    Workspace workspace;
    GEMM_TRY(kernel.enqueue(queue(), call, workspace));
    GEMM_TRY(checkCl(
        queue.enqueueReadBuffer(onDevice[2], true, 0, c.size(), c.data()),
        "read the result"));
    return check();
  }

private:
  std::vector<char> filled(int64_t elements, bool isRandom) {
    std::uniform_real_distribution<float> uniform(-1, 1);
    std::vector<char> bytes(elements * size.batch * bytesOf(type.input));
    for (int64_t i = 0; i < elements * size.batch; ++i)
      writeElement(type.input, bytes.data(), i,
                   isRandom ? uniform(random) : NAN);
    return bytes;
  }

  Status check() {
    int64_t count = size.m * size.n * size.batch;
    for (int64_t index = 0; index < count; ++index)
      if (std::isnan(readElement(type.output, c.data(), index)))
        return checkElement(index);
    for (int64_t corner : {int64_t{0}, size.m - 1, count - size.m, count - 1})
      GEMM_TRY(checkElement(corner));
    for (int sample = 0; sample < kSamples; ++sample)
      GEMM_TRY(checkElement(int64_t(random() % count)));
    return {};
  }

  Status checkElement(int64_t index) const {
    double expected = productAt(type, size, a.data(), b.data(), index);
    double actual = readElement(type.output, c.data(), index);
    if (std::abs(actual - expected) <= toleranceOf(type, size.k, expected))
      return {};
    return Error{concat("C[", index % size.m, ", ", index / size.m % size.n,
                        "] is ", actual, ", not ", expected)};
  }

  const ProblemType &type;
  Size size;
  std::minstd_rand random;
  std::vector<char> a, b, c;
};

Status verifySize(Dispatcher &dispatcher, const cl::CommandQueue &queue,
                  const Size &size) {
  GEMM_TRY_ASSIGN(LazyKernel * pick, dispatcher.selected(size));
  if (!pick)
    return Error{concat("the selector has no solution for ", size)};
  const Result<Kernel> &kernel = dispatcher.build(*pick);
  Status status =
      kernel.ok()
          ? Trial(dispatcher.type, size).run(*kernel, dispatcher.context, queue)
          : kernel.error();
  if (!status.ok())
    return Error{
        concat(pick->name, " fails at ", size, ": ", status.error().message)};
  return {};
}

} // namespace

std::vector<Size> findEdges(const Selector &selector, int64_t maxExtent) {
  std::vector<int64_t> anchors{1};
  for (int64_t extent = 4; extent <= maxExtent; extent *= 4)
    anchors.insert(anchors.end(), {extent - 1, extent});
  EdgeFinder finder(selector, maxExtent);
  for (int64_t first : anchors)
    for (int64_t second : anchors)
      for (int64_t grain : {1, 16}) {
        finder.walk({1, first, second}, Dim::M, grain);
        finder.walk({first, 1, second}, Dim::N, grain);
        finder.walk({first, second, 1}, Dim::K, grain);
        finder.walk({first, first, second}, Dim::Batch, grain);
      }
  return finder.sizes();
}

Result<int64_t> verifyPicks(Dispatcher &dispatcher, int64_t maxExtent) {
  cl_int status = CL_SUCCESS;
  cl::CommandQueue queue(dispatcher.context, dispatcher.device, 0, &status);
  GEMM_TRY(checkCl(status, "create a queue"));
  std::vector<Size> sizes = findEdges(dispatcher.currentSelector(), maxExtent);
  for (const Size &size : sizes)
    GEMM_TRY(verifySize(dispatcher, queue, size));
  return std::ssize(sizes);
}

} // namespace gemm
