// Running a selector's picks at the edges of their ranges.

#include "Verify.h"

#include "KnownAnswer.h"
#include "gemm/Support/Text.h"

#include <set>

namespace gemm {
namespace {

/// No operand of a checked size has more elements.
constexpr double kMostElements = 1 << 26;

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

Status verifySize(Dispatcher &dispatcher, const cl::CommandQueue &queue,
                  const Size &size) {
  GEMM_TRY_ASSIGN(LazyKernel * pick, dispatcher.selected(size));
  if (!pick)
    return Error{concat("the selector has no solution for ", size)};
  const Result<Kernel> &kernel = dispatcher.build(*pick);
  KnownAnswer trial(dispatcher.type, size);
  Status status = kernel.ok() ? trial.run(*kernel, dispatcher.context, queue)
                              : kernel.error();
  if (status.ok())
    status = trial.check();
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
